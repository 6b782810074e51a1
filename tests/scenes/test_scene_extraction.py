import csv

import numpy as np
import pytest
from scene_samples import BANDS, points_at, real, soil, whole, write_raster

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.features.from_scene import extract
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract


@pytest.fixture
def run(tmp_path, recorder):
    """Extract from soil with a cloud on row 10 and fill on row 20."""
    values = np.concatenate([soil(), np.full((1, 40, 50), 5, "uint16")])
    values[6, 10], values[:, 20] = 9, 0
    scene = write_raster(tmp_path / "s.tif", values, [*BANDS, "SCL"])

    def extracted(points, output="out.csv", **options):
        output = tmp_path / output
        tool = Extract(scene=scene, scaling="x10000", points=points, output=output, **options)
        return tool.run(recorder), read_table(output)

    return extracted


def test_every_point_comes_out_in_order(run, recorder):
    cells = [(3, 4), (10, 4), (20, 4), (-1, 4), (np.nan, np.nan), (3.2, 4.2)]
    result, table = run(points_at(*cells, id=["007", "b", "c", "d", "e", "007"]))
    assert list(table.columns) == [
        *("id", "x", "y", "crs", "status", "sensor", "scaling", "scene", "scene_date", "pixel"),
        *BANDS,
    ]
    assert table.texts("status") == [
        *("used", "masked: cloud", "masked: no data", "outside the scene", "no position", "used")
    ]
    assert table.texts("pixel") == ["r3c4", "r10c4", "r20c4", "", "", "r3c4"]
    red = soil()[2, :, 4] / 1e4
    np.testing.assert_array_equal(table.numbers("B04"), [red[3], red[10], *[np.nan] * 3, red[3]])
    assert (result.used, result.masked, result.outside, result.no_position) == (2, 2, 1, 1)
    assert "duplicate ids: 007" in recorder.warnings[0]


def test_a_window_averages_its_clear_pixels_and_links_overlaps(run):
    _, table = run(points_at((0, 0), (9, 4), (7, 6), (5, 8), (5, 11)), window=3)
    red = soil()[2] / 1e4
    assert table.numbers("B04")[:2] == pytest.approx([red[:2, :2].mean(), red[8:10, 3:6].mean()])
    assert table.texts("pixel") == ["r0c0", "r5c8", "r5c8", "r5c8", "r5c11"]
    with pytest.raises(ParameterError, match="must be odd"):
        run(points_at((0, 0)), window=2)


def test_a_point_layer_keeps_its_places(run, tmp_path):
    pytest.importorskip("pyogrio")
    _, first = run(points_at((3, 4), (5, 6)), "a.gpkg")
    _, again = run(tmp_path / "a.gpkg", "b.geojson")
    assert again.texts("B04") == again.texts("input_B04") == first.texts("B04")


def test_the_users_own_band_columns_step_aside(run):
    _, table = run(points_at((3, 4), B2=[7], red=[8], status=["mined"]))
    assert [table.texts(f"input_{name}") for name in ("B2", "red", "status")] == [
        *(["7"], ["8"], ["mined"])
    ]


def test_a_stack_keeps_and_lists_names_of_its_own(tmp_path):
    names = ["VNIR 1", "VNIR;2", "红"]
    path = write_raster(tmp_path / "s.tif", soil()[:3] / 1e4, names, tags={"SIMULATED": "yes"})
    table = read_table(
        Extract(scene=path, points=points_at((1, 1)), output=tmp_path / "o.csv").run().output
    )
    assert table.is_simulated
    assert table.texts("bands") == ['["VNIR 1", "VNIR;2", "\\u7ea2"]']
    assert table.matrix(names)[0] == pytest.approx(soil()[:3, 1, 1] / 1e4)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"x": [4499955], "y": [500045], "crs": ["EPSG:32651"]}, "swapped"),
        ({"x": [500045], "y": [4499955], "crs": ["EPSG:32650"]}, "were EPSG:32651"),
        ({"lon": [10], "lat": [50]}, "right scene"),
        ({"lon": [np.nan], "lat": [np.nan]}, "has a position"),
        ({"x": [500045], "y": [4499955]}, "--crs"),
    ],
)
def test_no_point_inside_names_the_cause(run, tmp_path, columns, cause):
    with pytest.raises(InputError, match=cause):
        run(Table.of(columns))
    assert [path.name for path in tmp_path.iterdir()] == ["s.tif"]


def test_the_salinity_points_give_the_published_table(shared_data):
    assays = shared_data / "assays"
    scene = open_scene(assays / "salinity-landsat.tif")
    table = extract(scene, Masks(), read_table(assays / "salinity-points.csv"))
    expected = read_table(assays / "salinity-table.csv").matrix(scene.layers)
    np.testing.assert_allclose(table.matrix(scene.layers), expected, atol=1e-6)


def test_written_values_are_short_and_equal_those_of_a_map(shared_data, tmp_path):
    scene = open_scene(real(shared_data, "brumadinho"))
    block = whole(scene)
    positions = block.clear[::20]
    x, y = scene.grid.centres(*block.indices(positions))
    Extract(
        scene=real(shared_data, "brumadinho"),
        points=Table.of({"x": x, "y": y}),
        crs=scene.grid.crs,
        output=tmp_path / "o.csv",
    ).run()
    with (tmp_path / "o.csv").open() as file:
        cells = np.array([[row[band] for band in scene.layers] for row in csv.DictReader(file)])
    assert max(map(len, cells.ravel())) <= len("-0.1234567")
    np.testing.assert_array_equal(cells.astype(float).astype("f4").T, block.reflectance(positions))
