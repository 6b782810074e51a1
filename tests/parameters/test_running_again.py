"""What a run replaces, removes and keeps of the files that it finds."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import rasterio
from blank_reports import blank_reports
from matplotlib.figure import Figure
from small_mine import SAMPLED, TARGET, SmallMine

from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.reports.legend import Legend
from tfe_mapper.reports.map_page import write_map_page
from tfe_mapper.reports.page import render_page
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Blocks, Extract, Map, Prepare, Train

pyogrio = pytest.importorskip("pyogrio")

MAP = {"pit.tif", "pit.qml", "pit.tfe-run"}
WHOLE = {"pit_status.tif", "pit_status.qml", "pit_private_assays.json"}
EVIDENCE = {"pit_report.html", "pit_residuals.gpkg", "pit_residuals.qml"}
MODEL = {"pit_model.tfem"}


def names(folder):
    return {path.name for path in folder.iterdir()}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        for function in ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY"):
            database.create_function(function, 1, bool)  # the index's triggers name them
        return [database.execute(statement).fetchall() for statement in statements][-1]


class Pit:
    """The small mine's inputs, and a folder in which `assays-to-map` has run."""

    def __init__(self, mine, folder):
        self.mine, self.folder, self.scene, self.points = mine, folder, mine.scene(), mine.points()
        self.map = folder / "pit.tif"

    def tool(self, **given):
        usual = {"points": self.points, "target": TARGET, "learner": "plsr", "output": self.map}
        return AssaysToMap(scene=self.scene, **usual | given)

    def remap(self, listener=None, **given):
        usual = {"model": self.folder / "pit_model.tfem", "output": self.map}
        Map(scene=self.scene, **usual | given).run(listener)

    def blocks(self, name, cutoff=30):
        zones, output = self.mine.area(SAMPLED), self.folder / name
        return Blocks(grade=self.map, zones=zones, cutoff=cutoff, output=output).run().output


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    pit = Pit(SmallMine(tmp_path_factory.mktemp("inputs")), tmp_path_factory.mktemp("first"))
    with pytest.MonkeyPatch.context() as patch:
        blank_reports(patch, lambda trained, *_: render_page(trained.model.assessment.verdict, []))
        patch.setattr(
            "tfe_mapper.reports.map_page.write_map_page", lambda _, page, *__: page.touch()
        )
        pit.tool().run()
        yield pit


@pytest.fixture
def pit(first_run, tmp_path):
    """A copy, with other times and in another place."""
    copy = shutil.copytree(first_run.folder, tmp_path / "copy", copy_function=shutil.copyfile)
    return Pit(first_run.mine, copy)


def assert_refused_at_once(tool, folder, recorder, cause):
    before = contents(folder)
    with pytest.raises(OutputError, match=cause):
        tool.run(recorder)
    assert not recorder.fractions and contents(folder) == before


@pytest.mark.parametrize("receipt", [True, False])
def test_our_own_files_are_replaced_wherever_they_were_copied(pit, recorder, receipt):
    if not receipt:
        (pit.folder / "pit.tfe-run").unlink()
    for name in ("pit.qml", "pit_report.html"):  # as git does for a colleague on Windows
        (pit.folder / name).write_text(
            (pit.folder / name).read_text("utf-8"), "utf-8", None, "\r\n"
        )
    sql(pit.folder / "pit_residuals.gpkg", "PRAGMA journal_mode = WAL")  # as QGIS does
    pit.tool(legend_cutoffs=[31.25]).run(recorder)
    assert names(pit.folder) == MAP | WHOLE | EVIDENCE | MODEL
    assert "31.25" in (pit.folder / "pit.qml").read_text("utf-8")


@pytest.mark.parametrize(
    "name",
    ["pit_report.html", "pit_status.tif", "pit_model.tfem", "pit_residuals.gpkg", "pit.tfe-run"],
)
def test_a_file_of_the_users_stops_the_run(pit, tmp_path, recorder, name):
    folder = tmp_path / "theirs"
    folder.mkdir()
    (folder / name).write_text("<html>my notes</html>")
    tool = pit.tool(output=folder / "pit.tif")
    assert_refused_at_once(
        replace(tool, seed=1), folder, recorder, f"{name}, which you did not name"
    )


def test_a_model_that_was_trained_under_a_companions_name_is_the_users(pit, tmp_path, recorder):
    table = Extract(scene=pit.scene, points=pit.points, output=tmp_path / "table.csv").run().output
    model = tmp_path / "theirs" / "pit_model.tfem"
    Train(table=table, target=TARGET, learner="plsr", output=model).run()
    tool = pit.tool(output=model.with_name("pit.tif"))
    assert_refused_at_once(tool, model.parent, recorder, "pit_model.tfem, which you did not name")


def reword(path):
    path.write_bytes(path.read_bytes().replace(b"usable", b"checked"))


def repaint(path):
    with rasterio.open(path, "r+") as raster:
        raster.write(np.full((1, 2, 2), 3, "uint8"), window=((0, 2), (0, 2)))


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("pit_report.html", reword),
        ("pit_status.tif", repaint),
        ("pit_residuals.gpkg", lambda path: sql(path, "UPDATE pit_residuals SET id = id || '?'")),
    ],
)
def test_a_changed_file_is_the_users(pit, recorder, name, edit):
    edit(pit.folder / name)
    assert_refused_at_once(pit.tool(), pit.folder, recorder, f"{name}, which you did not name")
    edited = (pit.folder / name).read_bytes()
    pit.remap(
        recorder,
        model=shutil.copy(pit.folder / "pit_model.tfem", pit.folder.parent),
        grade_only=True,
    )
    assert (pit.folder / name).read_bytes() == edited and name in recorder.warnings[-1]


def test_naming_a_file_allows_it_to_be_replaced(pit):
    (pit.folder / "pit_status.tif").write_text("mine")
    pit.remap(status=pit.folder / "pit_status.tif")
    assert (pit.folder / "pit_status.tif").read_bytes().startswith(b"II")


def test_an_edited_style_is_kept_while_the_run_goes_on(pit, recorder):
    style = pit.folder / "pit.qml"
    edited = style.read_bytes().replace(b"#440154", b"#ff0000")
    style.write_bytes(edited)
    pit.remap(recorder, grade_only=True, legend_cutoffs=[30])
    assert style.read_bytes() == edited and "pit.qml" in recorder.warnings[-1]
    with rasterio.open(pit.map) as raster:
        assert raster.count == 1


def test_a_raster_keeps_its_style_beside_a_vector_of_its_name(pit):
    style = (pit.folder / "pit.qml").read_bytes()
    pit.blocks("pit.gpkg")
    assert (pit.folder / "pit.qml").read_bytes() == style
    pit.remap(area=pit.folder / "pit.gpkg", legend_cutoffs=[31.25])
    assert "31.25" in (pit.folder / "pit.qml").read_text("utf-8")
    assert {"pit.gpkg", "pit_blocks.html"} <= names(pit.folder)


def test_a_map_of_the_grade_alone_leaves_no_status_page_or_cache(pit, recorder):
    pit.remap(page=pit.folder / "pit.pdf")
    with (
        rasterio.Env(USE_RRD=True, GDAL_TIFF_INTERNAL_MASK=False),
        rasterio.open(pit.map, "r+") as raster,
    ):
        raster.build_overviews([2])
        raster.write_mask(False)
    assert {"pit.aux", "pit.tif.msk", "pit.pdf"} <= names(pit.folder)
    for name in ("pit.tif.ovr", "pit.tif.aux.xml", "pit_status.tif.aux.xml"):
        (pit.folder / name).touch()
    theirs = {"pit.tfw", "pit.prj", "pit.png", "pit_status.aux"}
    for name in theirs:
        (pit.folder / name).write_text("mine")
    pit.remap(recorder, grade_only=True)
    assert names(pit.folder) == MAP | EVIDENCE | MODEL | theirs
    assert "pit_report.html" in recorder.warnings[-1] and "pit.tfw" in recorder.warnings[-1]


def test_a_page_without_a_receipt_is_told_from_the_users_own_plot(pit):
    (pit.folder / "pit.tfe-run").unlink()
    for suffix in (".png", ".pdf"):
        write_map_page(pit.map, pit.folder / f"pit{suffix}", Legend())
        Figure().savefig(pit.folder / f"pit_page{suffix}")
    pit.remap()
    assert {path.name for path in pit.folder.glob("*.p??")} == {"pit_page.png", "pit_page.pdf"}


def test_a_page_that_the_receipt_does_not_list_is_another_maps(pit):
    write_map_page(pit.map, pit.folder / "pit.png", Legend())
    pit.remap()
    assert "pit.png" in names(pit.folder)


def test_another_tool_leaves_nothing_of_the_map_but_its_model(pit, recorder):
    Prepare(scene=pit.scene, output=pit.map).run(recorder)
    stems = ("pit_true_colour", "pit_iron_oxide_uncalibrated")
    previews = {stem + ending for stem in stems for ending in (".tif", ".qml")}
    assert names(pit.folder) == {"pit.tif", "pit.qml", "pit.tfe-run"} | previews | MODEL
    assert "multibandcolor" in (pit.folder / "pit.qml").read_text("utf-8")  # the stack's own
    assert "pit_model.tfem" in recorder.warnings[-1]


def test_files_under_names_of_the_users_choice_stay(pit, recorder):
    pit.tool(page=pit.folder / "march.png", samples=pit.folder / "pit_points.shp").run()
    chosen = names(pit.folder) - (MAP | WHOLE | EVIDENCE | MODEL)
    assert {"march.png", "pit_points.dbf"} <= chosen
    pit.remap(recorder, model=shutil.copy(pit.folder / "pit_model.tfem", pit.folder.parent))
    assert names(pit.folder) == MAP | WHOLE | MODEL | chosen
    assert "march.png" in recorder.warnings[-1]


def test_a_receipt_from_elsewhere_reaches_nothing_outside_its_folder(pit):
    receipt = json.loads((pit.folder / "pit.tfe-run").read_text())
    outside = shutil.copy(pit.folder / "pit_status.tif", pit.folder.parent / "kept.tif")
    entry = receipt["files"]["pit_status.tif"]
    receipt["files"] |= {"../kept.tif": entry, str(outside): entry}
    (pit.folder / "pit.tfe-run").write_text(json.dumps(receipt))
    Prepare(scene=pit.scene, output=pit.map).run()
    assert outside.exists()


def test_a_refusal_stands_apart_from_an_earlier_map_until_a_run_succeeds(pit):
    before = contents(pit.folder)
    del before["pit.tfe-run"]
    shuffled = pit.mine.points(**{TARGET: np.random.default_rng(1).permutation(pit.mine.assays)})
    with pytest.raises(InputError, match=r"pit_refused_report\.html"):
        pit.tool(points=shuffled).run()
    assert before.items() < contents(pit.folder).items()
    assert "unusable" in (pit.folder / "pit_refused_report.html").read_text("utf-8")
    pit.tool().run()
    assert names(pit.folder) == MAP | WHOLE | EVIDENCE | MODEL


def test_a_geopackage_keeps_its_project_and_styles(pit):
    path = pit.blocks("blocks.gpkg")
    style = {"f_table_name": "blocks", "styleQML": "<qgis>mine</qgis>"}
    values = [np.array([text], object) for text in style.values()]
    pyogrio.raw.write(str(path), None, values, list(style), layer="layer_styles", append=True)
    sql(
        path,
        "CREATE TABLE qgis_projects(name TEXT PRIMARY KEY, metadata BLOB, content BLOB)",
        "INSERT INTO qgis_projects VALUES ('pit', '{}', x'504b')",
        "CREATE VIEW [ore 'n' \"waste\"] AS SELECT class FROM blocks",
    )
    pit.blocks("blocks.gpkg", cutoff=90)
    assert sql(path, "SELECT name, content FROM qgis_projects") == [("pit", b"PK")]
    assert sql(path, "SELECT * FROM [ore 'n' \"waste\"]") == [("waste",)]
    assert read_table(path).texts("class") == ["waste"]
    assert pyogrio.raw.read(path, "layer_styles")[3][1].tolist() == ["<qgis>mine</qgis>"]


def test_residuals_that_hold_a_project_are_replaced_but_never_removed(pit):
    path = pit.folder / "pit_residuals.gpkg"
    sql(path, "CREATE TABLE qgis_projects AS SELECT 'pit' name")
    pit.tool().run()
    Prepare(scene=pit.scene, output=pit.map).run()
    assert sql(path, "SELECT * FROM qgis_projects") == [("pit",)]


@pytest.mark.parametrize("layers", [["geology"], ["mine", "roads"]])
def test_a_geopackage_with_another_layer_is_refused(pit, recorder, layers):
    path = pit.folder / "mine.gpkg"
    for layer in layers:
        pyogrio.raw.write(str(path), None, [np.arange(2)], ["n"], layer=layer, append=True)
    tool = Extract(scene=pit.scene, points=pit.points, output=path)
    assert_refused_at_once(tool, pit.folder, recorder, ", ".join(layers))


def test_a_geopackage_that_is_being_written_is_not_taken_for_empty(pit):
    with closing(sqlite3.connect(pit.blocks("blocks.gpkg"))) as database:
        database.execute("BEGIN EXCLUSIVE")
        with pytest.raises(OutputError, match="open in a program"):
            pit.blocks("blocks.gpkg")


def test_a_replaced_shapefile_keeps_no_index_of_its_old_rows(pit):
    path, first = pit.folder / "points.shp", read_table(pit.points).matrix(["x", "y"])[:2]
    Extract(scene=pit.scene, points=pit.points, output=path).run()
    meta, _, shapes, fields = pyogrio.raw.read(path, max_features=2)
    layer = {"crs": meta["crs"], "geometry_type": "Point", "SPATIAL_INDEX": "YES"}
    pyogrio.raw.write(str(path), shapes, fields[:1], ["id"], **layer)
    assert path.with_suffix(".qix").exists()
    for suffix in (".sbn", ".sbx", ".qpj", ".shp.xml"):
        path.with_suffix(suffix).touch()
    Extract(scene=pit.scene, points=pit.points, output=path).run()
    (west, north), _ = first
    assert len(pyogrio.raw.read(path, bbox=(west - 1, north - 1, west + 1000, north + 1))[2]) == 8
    left = {"".join(each.suffixes) for each in pit.folder.glob("points.*")}
    assert left == {".shp", ".shx", ".dbf", ".prj", ".cpg", ".shp.xml", ".qml", ".tfe-run"}


@pytest.mark.parametrize("name", ["points.dbf", "points.prj"])
def test_a_part_without_its_shapefile_is_the_users(pit, recorder, name):
    (pit.folder / name).write_text("of my own table or grid")
    tool = Extract(scene=pit.scene, points=pit.points, output=pit.folder / "points.shp")
    assert_refused_at_once(tool, pit.folder, recorder, name)
