"""Folders of real products, and several dates of a simulated mine."""

import shutil
from datetime import timedelta

import numpy as np
import pytest
from blank_reports import blank_reports
from read_back import read_bands

from tfe_mapper.scenes.composite import composite
from tfe_mapper.scenes.folders import scenes_at
from tfe_mapper.simulation.mine import simulate_mine
from tfe_mapper.simulation.passes import CLEAR_SKY, another_pass
from tfe_mapper.simulation.sentinel2_product import write_sentinel2
from tfe_mapper.tools import AssaysToMap, Prepare
from tfe_mapper.workflow.opening import open_each

BRUMADINHO = "imagery/l8-l2sp-brumadinho"


@pytest.mark.parametrize(
    "name",
    ["s2-safe-n0400-ireland", "s2-pc-safe-tif", "s2-e84-cog-sahara", "l8-l2sp-colombia"],
)
def test_one_product_stays_one_scene(shared_data, name):
    outer = shared_data / "imagery" / name
    for folder in (outer, next(each for each in outer.iterdir() if each.is_dir())):
        assert scenes_at(str(folder)) == [str(folder)]


def test_two_real_products_give_one_composite_however_they_are_kept(shared_data, tmp_path):
    folders, flat = shared_data / BRUMADINHO / "georeferenced", tmp_path / "flat"
    flat.mkdir()
    files = [shutil.copyfile(each, flat / each.name) for each in folders.glob("*/*")]
    ways = (folders, flat, shared_data / BRUMADINHO / "as-published", files)
    tools = [Prepare(scene=way, output=tmp_path / "both.tif") for way in ways]
    first, *others = (
        [(s.name, s.date, s.grid, s.bands, [*s.quality]) for s in composite(open_each(t)).sources]
        for t in tools
    )
    assert others == [first] * 3
    result = tools[0].run()
    # The earlier crop starts 900 m farther west.
    days = read_bands(result.dates)[0]
    assert days.shape == (300, 430)
    assert (days[:, :30] == 20190114).all()
    assert (days[:, 30:] == 20190130).all()
    later = Prepare(scene=max(folders.iterdir()), output=tmp_path / "later.tif").run()
    np.testing.assert_array_equal(read_bands(result.output)[:, :, 30:], read_bands(later.output))
    assert later.dates is None


def test_a_download_folder_gives_each_product_once_and_the_later_processing_leads(
    shared_data, tmp_path
):
    [product] = (shared_data / "imagery" / "s2-pc-safe-tif").glob("*.SAFE")
    shutil.make_archive(tmp_path / product.name, "zip", product.parent, product.name)
    later = tmp_path / product.name.replace("N0212", "N0300")
    for copy in (tmp_path / product.stem / product.name, later):
        shutil.copytree(product, copy, copy_function=shutil.copyfile)
    metadata = later / "MTD_MSIL2A.xml"
    text = metadata.read_text("utf-8").replace("N0212", "N0300").replace(">02.12<", ">03.00<")
    metadata.write_text(text, "utf-8")
    scenes = open_each(Prepare(scene=tmp_path, output=tmp_path / "stack.tif"))
    assert [each.name for each in composite(scenes).sources] == [later.stem, product.stem]


@pytest.mark.statistical
def test_three_dates_grade_what_cloud_hid_on_one(tmp_path, monkeypatch):
    blank_reports(monkeypatch)
    mine = simulate_mine(40)
    date, truth = mine.first.overpass.date, mine.first.tfe_pct
    clouds = {0: (0, 200), 5: (-500, 100), 10: (400, 300)}
    passes = [another_pass(mine, date - timedelta(days), at) for days, at in clouds.items()]
    for each in passes:
        write_sentinel2(each, tmp_path / "scenes")
    given = {"points": mine.assays, "target": "TFe_pct", "output": tmp_path / "map.tif"}
    result = AssaysToMap(scene=tmp_path / "scenes", residuals=tmp_path / "r.csv", **given).run()
    grade, lower, upper = read_bands(result.output)
    hidden = another_pass(mine, date, CLEAR_SKY).clear_rock
    hidden &= passes[0].cloud + passes[0].cloud_shadow > 0
    graded = hidden & np.isfinite(grade)
    assert graded.sum() >= 0.9 * hidden.sum() > 500
    assert np.sqrt(np.mean((grade - truth)[graded] ** 2)) < 1.15 * result.rmse
    assert ((lower <= truth) & (truth <= upper))[graded].mean() > 0.85
