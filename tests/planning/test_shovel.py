"""The search for classes that a shovel can follow, and their polygons."""

from itertools import product

import numpy as np
import pytest
from scipy import ndimage, optimize, sparse
from shapely.geometry import Polygon, box
from shapely.ops import unary_union

from tfe_mapper.planning.digging.shovel import cheapest_classes, has_neck
from tfe_mapper.planning.digging.tracing import Patches


def rough_costs(seed, size, class_count):
    """Patches that are mostly narrower than the width, and some forbidden cells."""
    random = np.random.default_rng(seed)
    costs = ndimage.gaussian_filter(random.normal(size=(class_count, size, size + 3)), (0, 1, 1))
    costs[0] += 0.1
    costs[1:, random.random(costs.shape[1:]) < 0.004] = np.inf
    return costs


@pytest.mark.parametrize(("side", "class_count"), [(2, 3), (3, 3), (3, 4), (4, 3), (5, 3), (6, 3)])
def test_polygons_are_valid_wide_and_fit_together(side, class_count):
    for seed in range(3 if side < 5 else 1):
        costs = rough_costs(seed, 16 + 4 * side, class_count)
        allowed, classes = np.isfinite(costs[1]), cheapest_classes(costs, side)
        for kind in range(class_count):  # so the gaps between polygons are no slivers either
            mask = np.pad(classes, side) == kind
            assert np.array_equal(ndimage.binary_opening(mask, np.ones((side, side))), mask)
        patches = Patches(classes, allowed, side)
        kinds, polygons = zip(*((k, Polygon(r[0], r[1:])) for k, r in patches.rings()), strict=True)
        for polygon in polygons:
            assert polygon.is_valid and polygon.area >= side**2
            # A neck would part the core in two.
            assert polygon.buffer(-0.499 * side).geom_type == "Polygon"
            assert polygon.buffer(-0.499 * side).buffer(0.72 * side).contains(polygon)
        areas, union = [each.area for each in polygons], unary_union(polygons)
        assert union.area == pytest.approx(sum(areas))
        forbidden = unary_union([box(x, y, x + 1, y + 1) for y, x in np.argwhere(~allowed)])
        assert union.intersection(forbidden).area == 0
        totals = patches.totals(np.ones(classes.shape))
        assert totals[1:] == pytest.approx(np.bincount(kinds, areas, class_count)[1:])


def least_cost(costs, side):
    """The exact optimum if necks were allowed: a cell needs a square, and a square its cells."""
    count, height, width = costs.shape
    corners = list(product(range(height - side + 1), range(width - side + 1)))
    pairs = [
        ((top + down) * width + left + across, square)
        for square, (top, left) in enumerate(corners)
        for down, across in product(range(side), repeat=2)
    ]
    cells, squares = (
        sparse.kron(sparse.eye(count), sparse.eye(size, format="csr")[list(at)])
        for at, size in zip(zip(*pairs, strict=True), (height * width, len(corners)), strict=True)
    )
    one_class = sparse.hstack([sparse.eye(height * width)] * count)
    rules = sparse.bmat([[-cells, squares], [sparse.eye(costs.size), -cells.T @ squares]])
    one_class = sparse.hstack([one_class, sparse.csr_matrix((height * width, squares.shape[1]))])
    prices = np.r_[costs.ravel(), np.zeros(squares.shape[1])]
    constraints = [
        optimize.LinearConstraint(rules, ub=0),
        optimize.LinearConstraint(one_class, 1, 1),
    ]
    return optimize.milp(prices, constraints=constraints, integrality=1, bounds=(0, 1)).fun


def test_the_search_comes_near_the_exact_optimum():
    found, exact, whole_squares = np.zeros(3)
    for seed in range(3):
        margin = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(15, 15)), 1.5)
        margin /= margin.std()
        losses = np.logaddexp(0, [3 * margin, -3 * margin])
        classes = cheapest_classes(np.array([np.full(margin.shape, 100), *losses]), 3)
        found += np.choose(classes - 1, losses).sum()
        exact += least_cost(losses, 3)
        whole_squares += losses.reshape(2, 5, 3, 5, 3).sum(axis=(2, 4)).min(axis=0).sum()
    assert exact <= found + 1e-6
    assert found < 1.1 * exact < whole_squares / 1.1


@pytest.mark.parametrize(
    ("shared_cells", "is_neck"), [(3, False), (2, True), (1, True), (0, False)]
)
def test_squares_that_share_less_than_a_side_make_a_neck(shared_cells, is_neck):
    mask = np.zeros((6, 7), bool)
    mask[:3, :3] = mask[3 - shared_cells : 6 - shared_cells, 3:6] = True
    assert has_neck(mask, 3) == is_neck
