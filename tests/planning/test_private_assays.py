"""A map is passed on without its assays, and the planning tools still count each of them once."""

import re
import shutil

import numpy as np
import pytest
import rasterio
from rasterio.transform import rowcol, xy
from rasterio.windows import Window
from scipy.optimize import linprog

from benchmarks.decisions import score_blocks
from tfe_mapper.errors import OutputError
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.maps.map_assays import MapAssays
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import AssaysToMap, Blocks, Map, Reconcile

COLUMNS = ["x", "y", "TFe_pct"]
PRIVATE = "first_private_assays.json"


@pytest.fixture
def lone(site, tmp_path):
    return shutil.copy(site.mapped.output, tmp_path / "renamed.tif")


@pytest.fixture(scope="module")
def at_home(site):
    return score_blocks(site, site.mapped.output)


def table(site, rows):
    return Table.of(dict(zip(COLUMNS, rows.T, strict=True)) | {"crs": [site.mine.crs] * len(rows)})


def new_assays(site):
    truth = site.mine.first.tfe_pct
    graded = np.argwhere(np.isfinite(site.band(site.mapped.output) + truth))
    rows, columns = np.random.default_rng(0).choice(graded, 30).T
    return np.c_[(*xy(site.mine.transform, rows, columns), truth[rows, columns])]


def assert_same(these, those):
    np.testing.assert_array_equal([these.lower, these.upper], [those.lower, those.upper])


def test_the_tags_and_the_style_hold_no_assay(site):
    with rasterio.open(site.mapped.output) as file:
        tags = str([file.tags(band) for band in range(file.count + 1)])
    text = tags + site.mapped.output.with_suffix(".qml").read_text(encoding="utf-8")
    numbers = np.array(re.findall(r"(?<![\w.#])\d+\.?\d*", text), float)
    x, y, grades = site.mine.assays.matrix(COLUMNS).T
    assert len(re.findall(r"[\d.]+", tags)) < len(grades) / 2
    assert not np.isin(grades[grades % 1 != 0], numbers).any()
    assert np.abs(numbers[:, None] - np.r_[x, y, x / 10, y / 10]).min() > 10


def test_the_narrowest_bounds_do_not_give_the_samples_away(site):
    with rasterio.open(site.mapped.output) as file:
        grade, lower, upper = file.read(masked=True).filled(np.nan)
        is_sampled = np.zeros(grade.shape, bool)
        is_sampled[rowcol(file.transform, *site.mine.assays.matrix(["x", "y"]).T)] = True
    middling = (grade > 24) & (grade < 46)
    widths, is_sampled = np.log(upper - lower)[middling], is_sampled[middling]
    line = np.c_[np.ones(len(widths)), grade[middling]]
    narrowest = line @ linprog(-line.sum(axis=0), line, widths, bounds=(None, None)).x
    guessed = np.argsort(widths - narrowest)[: is_sampled.sum()]
    assert len(guessed) > 30 and is_sampled[guessed].mean() < 0.2


def test_a_map_alone_gives_wider_bounds_and_says_what_to_do(site, lone, at_home, recorder):
    found = score_blocks(site, lone)
    is_graded = np.isfinite(found.mean)
    assert ((found.upper - found.lower) >= (at_home.upper - at_home.lower))[is_graded].all()
    assert found.shares()["Within the bounds"] >= at_home.shares()["Within the bounds"]
    given = {"zones": site.mine.blocks, "cutoff": 30, "output": lone.with_suffix(".csv")}
    report = Blocks(grade=lone, **given).run(recorder).report
    assert any("_private_assays.json" in each and "--points" in each for each in recorder.warnings)
    assert "_private_assays.json" in report.read_text(encoding="utf-8")


def test_a_renamed_map_and_a_clip_find_the_file_in_their_folder(site, lone, at_home):
    shutil.copy(site.folder / PRIVATE, lone.parent)
    assert_same(score_blocks(site, lone), at_home)
    with rasterio.open(lone) as whole:
        shape = {"width": whole.width // 2, "height": whole.height}
        with rasterio.open(lone.with_name("west.tif"), "w", **whole.profile | shape) as clip:
            clip.write(whole.read(window=Window(0, 0, **shape)))
            clip.update_tags(**whole.tags())
    result = Reconcile(
        grade=clip.name, points=site.mine.assays, target="TFe_pct", output=lone.with_suffix(".csv")
    ).run()
    assert result.output.read_text().count("the model learned from it") == len(site.mine.assays)


def test_a_stale_foreign_or_damaged_file_is_not_used(site, lone):
    alone, text = score_blocks(site, lone), (site.folder / PRIVATE).read_text()
    retyped = [re.sub(r"\d+\.\d+\]", f"{n}]", text, count=1) for n in (70.0, 1e300, 10**400)]
    damaged = [*retyped, text[:900], "[]", "\xff", "[" * 100_000, text + " " * 6_000_000]
    for number, content in enumerate(damaged):
        lone.with_name(f"{number}_private_assays.json").write_text(content, "latin-1")
    assert_same(score_blocks(site, lone), alone)


def test_a_map_alone_knows_its_assays_in_a_table_that_has_grown(site, lone):
    old, new = site.mine.assays.matrix(COLUMNS), new_assays(site)
    grown = table(site, np.r_[new[:10], old[::-1], new[10:]])
    expected = score_blocks(site, site.mapped.output, points=table(site, new))
    assert_same(score_blocks(site, lone, points=grown), expected)
    result = Reconcile(grade=lone, points=grown, target="TFe_pct", output=lone.with_suffix(".csv"))
    assert result.run().samples_used == len(new)


def test_a_slipped_position_that_training_left_out_does_not_hide_the_rest(site, tmp_path):
    rows, output = site.mine.assays.matrix(COLUMNS), tmp_path / "pit.tif"
    rows[30, :2] = 0
    given = {"points": table(site, rows), "target": "TFe_pct"}
    files = {"output": output, "residuals": tmp_path / "residuals.csv"}
    AssaysToMap(scene=site.files.sentinel2, **files, **given).run()
    output.with_name("pit_private_assays.json").unlink()
    result = Reconcile(grade=output, output=tmp_path / "scored.csv", **given).run()
    assert result.output.read_text().count("the model learned from it") == len(rows) - 1


def test_the_checksums_of_two_maps_do_not_tell_which_assay_was_added(site):
    rows = site.mine.assays.matrix(COLUMNS)

    def checksum(some):
        return MapAssays.of(Points(some[:, :2], site.mine.crs), some[:, 2], 1, True).seal.checksum

    of_the_first = {(checksum(rows[:n]) - checksum(rows[1:n])) % 2**32 for n in range(40, 50)}
    assert len(of_the_first) == 10


def test_a_map_whose_tag_cannot_be_read_says_so(site, lone, recorder):
    with rasterio.open(lone, "r+") as file:
        file.update_tags(TFE_MAPPER=file.tags()["TFE_MAPPER"].replace("assay_seal", "assays"))
    Blocks(grade=lone, zones=site.mine.blocks, cutoff=30, output=lone.with_suffix(".csv")).run(
        recorder
    )
    assert any("this version cannot read" in each for each in recorder.warnings)


def test_most_of_its_own_assays_do_not_pass_for_a_test_of_a_map_alone(site, lone):
    def used(rows):
        given = {"points": table(site, rows), "output": lone.with_suffix(".csv")}
        return Reconcile(grade=lone, target="TFe_pct", **given).run().samples_used

    assert (used(site.mine.assays.matrix(COLUMNS)[3:]), used(new_assays(site))) == (0, 30)


def test_the_file_goes_with_its_map_and_replaces_none_of_the_users(site, tmp_path):
    given = {"model": site.mapped.model, "scene": site.files.sentinel2, "area": site.mine.pit}
    path, output = tmp_path / "pit_private_assays.json", tmp_path / "pit.tif"
    Map(output=output, **given).run()
    assert path.read_bytes() == (site.folder / PRIVATE).read_bytes()
    output.with_suffix(".tfe-run").unlink()
    Map(output=output, grade_only=True, **given).run()
    assert not path.exists()
    path.write_text("{}")
    with pytest.raises(OutputError, match=path.name):
        Map(output=output, **given).run()
