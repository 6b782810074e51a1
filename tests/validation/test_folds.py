import numpy as np
import pytest
from shapely.geometry import box

from tfe_mapper.validation.folds import holdout, link_groups, random_labels
from tfe_mapper.validation.ground import covered_ground
from tfe_mapper.validation.knndm import knndm

PIT = box(0, 0, 1000, 1000)


def clustered(seed, count=80):
    rng = np.random.default_rng(seed)
    cluster = np.arange(count) % 8
    return rng.uniform(100, 900, (8, 2))[cluster] + rng.normal(0, 8, (count, 2))


def test_groups_link_through_any_key():
    groups = link_groups([["a", "a", "b", "", ""], [1, 2, 2, 3, 4]], 5)
    assert groups.tolist() == [0, 0, 0, 1, 2]


@pytest.mark.parametrize("seed", range(5))
def test_no_group_is_ever_split(seed):
    groups = np.unique(np.random.default_rng(seed).integers(0, 40, 80), return_inverse=True)[1]
    xy = clustered(seed)[groups]
    spatial = knndm(xy, groups, PIT, seed)[0].labels
    for labels in (random_labels(groups, seed), holdout(groups, seed).labels, spatial):
        assert len(set(zip(groups, labels, strict=True))) == groups.max() + 1
    assert np.ptp(np.bincount(random_labels(groups, seed))) <= 1


def test_the_papers_holdout_is_62_and_20():
    assert np.bincount(holdout(np.arange(82), 0).tested).tolist() == [62, 20]


@pytest.mark.parametrize("count", [80, 2000])
def test_clustered_samples_are_held_out_as_far_as_the_map_lies(count):
    folds, distances = knndm(clustered(1, count), np.arange(count), PIT, 0)
    assert folds.method == "spatial"
    assert np.median(distances.from_samples) < 0.1 * np.median(distances.from_map)
    assert 0.5 < np.median(distances.from_held_out) / np.median(distances.from_map) < 2


def test_samples_on_a_grid_or_a_line_get_random_folds():
    grid = np.mgrid[50:1000:100, 50:1000:100].reshape(2, -1).T.astype(float)
    assert knndm(grid, np.arange(100), PIT, 0)[0].method == "spread"
    assert knndm(grid[:10], np.arange(10), covered_ground(grid[:10]), 0)[0].method == "spread"


def test_the_area_to_be_mapped_changes_the_folds():
    xy = np.random.default_rng(0).uniform(0, 1000, (80, 2))
    assert knndm(xy, np.arange(80), box(0, 0, 4000, 4000), 0)[0].method == "spatial"
