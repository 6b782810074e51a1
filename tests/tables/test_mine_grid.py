import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.progress import listening
from tfe_mapper.tables.locations import with_points
from tfe_mapper.tables.mine_grid import fit_mine_grid
from tfe_mapper.tables.table import Table

ZONE = "EPSG:32651"
# A square of 1000 feet, whose x points north on the map.
IN_GRID = np.array([[0, 0], [1000, 0], [0, 1000], [1000, 1000]], float)
ON_MAP = (500_000, 4_000_000) + np.array([[0, 0], [0, 1], [-1, 0], [-1, 1]]) * 304.8
INSIDE, ITS_PLACE = np.array([[500.0, 250]]), np.array([[499_923.8, 4_000_152.4]])


def control(in_grid=IN_GRID, on_map=ON_MAP, names="local_x local_y x y", crs=ZONE):
    columns = dict(zip(names.split(), np.column_stack([in_grid, on_map]).T, strict=True))
    return Table.of(columns | ({"crs": [crs] * len(on_map)} if crs else {}))


@pytest.mark.parametrize(
    "points",
    [
        control(),
        control(IN_GRID[:2], ON_MAP[:2]),
        control(names="Mine_E Mine_N UTM_E UTM_N"),
        control(names="x y Easting Northing"),
        control(on_map=Points(ON_MAP, ZONE).to("EPSG:4326").xy, names="x y lon lat", crs=None),
        with_points(control().without(["x", "y", "crs"]), Points(ON_MAP, ZONE)),
    ],
)
def test_a_grid_is_shifted_turned_and_scaled(points):
    assert fit_mine_grid(points).to_map(INSIDE).to(ZONE).xy == pytest.approx(ITS_PLACE, abs=1e-3)


def test_the_misfit_is_reported(recorder):
    # No such fit can take up a stretch along x that is a squeeze along y.
    errors = np.sign(ON_MAP - ON_MAP.mean(axis=0)) * (0.3, -0.3)
    with listening(recorder):
        fit_mine_grid(control(on_map=ON_MAP + errors))
    assert "0.304800, turned 90.0000°" in recorder.warnings[0]
    assert "misfit is 0.42 m" in recorder.warnings[0]


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (control(on_map=ON_MAP + 100 * np.eye(4, 2, -3)), r"\(RMS\): #4 50.00 m"),
        (control(IN_GRID[:2] * 2, ON_MAP[:2]), "scale of 0.152400"),
        (control(IN_GRID[:, ::-1]), "mirrored"),
        (control(IN_GRID[:1], ON_MAP[:1]), "two or more"),
        (control(names="a b x y"), "local_x and local_y"),
        (control(crs=None), "which CRS"),
    ],
)
def test_unsound_control_points_are_refused(points, cause):
    with pytest.raises(InputError, match=cause):
        fit_mine_grid(points)


@pytest.mark.parametrize(
    ("places", "is_in_grid"),
    [
        (Points(INSIDE, None), True),
        (Points(INSIDE, ZONE), True),
        (Points(INSIDE, "EPSG:4326"), True),
        (Points(ITS_PLACE, None), False),
        (Points(ITS_PLACE, ZONE), False),
        (Points(Points(ITS_PLACE, ZONE).to("EPSG:4326").xy, None), False),
        (Points(ITS_PLACE, ZONE).to("EPSG:4326"), False),
    ],
)
def test_files_in_map_coordinates_may_be_mixed_in(places, is_in_grid):
    for crs in (ZONE, "EPSG:4326"):
        grid = fit_mine_grid(control(on_map=Points(ON_MAP, ZONE).to(crs).xy, crs=crs))
        assert grid.holds(places, "file") == is_in_grid
