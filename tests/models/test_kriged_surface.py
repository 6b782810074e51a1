"""The kriging of a window, against the plain sum over the assays at every pixel."""

import numpy as np
import pytest
from rasterio import Affine
from rasterio.windows import Window

from tfe_mapper.geo.grid import Grid
from tfe_mapper.learners.kriging import solve_kriging
from tfe_mapper.maps.kriged_surface import KrigedSurface

SIDE = 200
NORTH_UP = Affine(10, 0, 512_000, 0, -10, 4_550_000)
OBLIQUE = Affine(9, 2, 512_000, 3, -20, 4_550_000)


def surface(count, range_m, noise, transform=NORTH_UP):
    """Assays of pure noise with a spread of 1, which is the roughest ground there is."""
    rng, grid = np.random.default_rng(count), Grid("EPSG:32651", transform, SIDE, SIDE)
    xy_m = grid.centres(*rng.uniform(20, 150, (2, count))).T
    kriging = solve_kriging(xy_m, rng.normal(size=count), range_m, np.full(count, noise))
    return KrigedSurface(kriging, grid, lambda xy: xy)


@pytest.mark.parametrize("transform", [NORTH_UP, OBLIQUE])
@pytest.mark.parametrize(
    ("count", "range_m", "noise"), [(9, 5, 0), (82, 100, 0), (82, 3000, 0.002), (450, 400, 0.05)]
)
def test_every_pixel_has_its_kriged_value(count, range_m, noise, transform):
    kriged = surface(count, range_m, noise, transform)
    exact = kriged.kriging.predict(kriged.grid.centres(*np.indices((SIDE, SIDE)).reshape(2, -1)).T)
    np.testing.assert_allclose(kriged.over(Window(0, 0, SIDE, SIDE)), exact, rtol=0, atol=3e-4)


@pytest.mark.parametrize("window", [Window(31, 65, 70, 33), Window(199, 199, 1, 1)])
def test_the_window_changes_no_value(window):
    kriged = surface(450, 400, 0.05)
    whole = kriged.over(Window(0, 0, SIDE, SIDE)).reshape(SIDE, SIDE)
    np.testing.assert_allclose(kriged.over(window), whole[window.toslices()].ravel(), atol=2e-5)
