"""Drawings, waypoints, holes and mine grids, as files and as layers of the project."""

import numpy as np
import pytest
from drawn_files import (
    hatch,
    label,
    mesh,
    placemark,
    polyline,
    square,
    write_dxf,
    write_gpx,
    write_kml,
)
from qgis.core import QgsVectorLayer
from tfe_mapper_qgis.processing_provider.vector_files import QgisFiles
from tfe_mapper_qgis.tfe_mapper.geo.coordinates import Points
from toolbox import write_raster

from scripts.build_models import Chain

ZONE, WEST, SOUTH = "EPSG:32651", 500_000, 4_000_000


def even_raster(path, **bands):
    """100 m square, with one value in each band."""
    arrays = {name: np.full((10, 10), value) for name, value in bands.items()}
    return write_raster(path, arrays, (WEST, SOUTH + 100), ZONE)


def in_degrees(corners):
    return Points(np.add(corners, (WEST, SOUTH)), ZONE).to("EPSG:4326").xy.tolist()


def dxf(folder, *more):
    small, large = square(WEST, SOUTH, 10), square(WEST + 50, SOUTH, 20)
    labels = label("A", WEST + 5, SOUTH + 5), label("B", WEST + 55, SOUTH + 5)
    return write_dxf(
        folder / "a.dxf", *labels, polyline(small), hatch(small), polyline(large), *more
    )


def dxf_with_mesh(folder):
    return dxf(folder, mesh(square(WEST, SOUTH, 5)))


def kml(folder):
    small, large = (in_degrees(square(0, 0, side)) for side in (10, 20))  # left open
    marks = placemark("Gate", Point=small[:1]), placemark("B", Point=small[:1], Polygon=large)
    return write_kml(folder / "a.kml", ore=[placemark("A", Polygon=small)], none=[], waste=marks)


@pytest.fixture
def graded(run, tmp_path, log):
    def graded(zones, name="out.gpkg"):
        grade, output = even_raster(tmp_path / "grade.tif", grade=40), tmp_path / name
        run("blocks", log, GRADE=grade, ZONES=zones, CUTOFF=30, OUTPUT=str(output))
        return QgisFiles().read(output, None)

    return graded


@pytest.mark.parametrize(("write", "output"), [(dxf_with_mesh, "(new).gpkg"), (kml, "-new!.gpkg")])
def test_a_drawings_outlines_are_graded(graded, tmp_path, log, write, output):
    blocks = graded(str(write(tmp_path)), output)
    assert blocks.ids == ["A", "B"] and blocks.crs
    assert blocks.numbers("area_m2") == pytest.approx([100, 400], rel=1e-4)
    assert any("no outlines" in warning for warning in log.warnings)


def test_a_projects_layer_of_polylines_is_graded(graded, tmp_path, project, log):
    lines = QgsVectorLayer(f"{dxf(tmp_path)}|layername=entities|geometrytype=LineString", "lines")
    assert graded(project.addMapLayer(lines)).numbers("area_m2").tolist() == [100, 400]
    assert any("has 2 of the 5 features in a.dxf" in warning for warning in log.warnings)


def test_a_kml_layer_brings_the_blocks_that_qgis_puts_apart(graded, tmp_path, project):
    ring = in_degrees([*square(0, 0, 10), (0, 0)])
    marks = placemark("A", Polygon=ring), placemark("B", Point=ring[:1], Polygon=ring)
    path = write_kml(tmp_path / "a.kml", ore=marks, waste=[placemark("C", Polygon=ring)])
    plain = QgsVectorLayer(f"{path}|layername=ore|geometrytype=Polygon", "ore")
    assert plain.featureCount() == 1 and graded(project.addMapLayer(plain)).ids == ["A", "B"]


def test_a_model_composites_holes_whose_collars_are_waypoints(run, tmp_path):
    scene = even_raster(tmp_path / "s.tif", B02=0.13, B03=0.17, B04=0.21, B08=0.23, B11=0.3)
    first, second = in_degrees([(15, 15), (55, 55)])
    collars = write_gpx(tmp_path / "a.gpx", H1=first, H2=second)
    assays = tmp_path / "assays.csv"
    assays.write_text("Hole,From,To,TFe\nH2,0,4,50\nH1,1,4,10\nH1,0,1,30\n")
    chain, output = Chain(), tmp_path / "out.gpkg"
    given = {"SCENE": scene, "POINTS": str(assays), "COLLARS": str(collars), "DEPTH": "0,4"}
    chain.add_step("holes", "tfemapper:extract", (0, 0)).take(**given).give("OUTPUT", (0, 0))
    run(chain.model, **{chain.model.destinationParameterDefinitions()[0].name(): str(output)})
    holes = QgisFiles().read(output, None)
    assert (holes.ids, holes.texts("TFe")) == (["H2", "H1"], ["50", "15"])
    assert holes.texts("status") == ["used", "used"]


def test_a_layer_in_a_mine_grid_is_placed_whatever_crs_it_was_given(run, tmp_path, project):
    scene = even_raster(tmp_path / "s.tif", B02=0.13, B03=0.17, B04=0.21, B08=0.23, B11=0.3)
    points, control, output = (tmp_path / f"{name}.csv" for name in ("points", "control", "out"))
    points.write_text("id,a,b\nS1,15,25\nS2,35,25\n")
    rows = f"0,0,{WEST},{SOUTH},{ZONE}\n90,0,{WEST + 90},{SOUTH},{ZONE}\n"
    control.write_text(f"local_x,local_y,x,y,crs\n{rows}")
    uri = f"{points.as_uri()}?xField=b&yField=a&crs={ZONE}"
    layer = project.addMapLayer(QgsVectorLayer(uri, "points", "delimitedtext"))
    told = {"X_COLUMN": "a", "Y_COLUMN": "b", "LOCAL_GRID": str(control)}
    run("extract", SCENE=scene, POINTS=layer, OUTPUT=str(output), **told)
    xy = QgisFiles().read(output, None).matrix("xy") - (WEST, SOUTH)
    assert xy == pytest.approx(np.array([[15, 25], [35, 25]]), abs=1e-6)
