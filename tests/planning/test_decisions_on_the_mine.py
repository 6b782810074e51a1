"""Quick versions of ``benchmarks/decisions.py``, against the simulated truth."""

import numpy as np
import pytest
from rasterio.transform import xy
from shapely.geometry import box

from benchmarks.decisions import Site, judge_blocks, judge_change, judge_plan
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools.blocks import Blocks
from tfe_mapper.tools.change import Change
from tfe_mapper.tools.map import Map
from tfe_mapper.tools.plan_samples import PlanSamples


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(0, tmp_path_factory.mktemp("mine"))


@pytest.mark.statistical
def test_blocks_bounds_hold_the_truth_where_narrowed_ones_would_not(site):
    counts = judge_blocks(site)
    assert counts["of them, truth within the bounds"] >= 0.9 * counts["Blocks with a grade"] > 90
    assert counts["of them, within bounds / root of pixels"] < 0.7 * counts["Wholly mapped"]
    assert counts["of them, wrongly"] <= 0.02 * counts["Called ore or waste"]
    assert counts["Called ore or waste"] > 40


@pytest.mark.statistical
def test_change_finds_the_mined_ground_with_few_false_alarms(site):
    counts = judge_change(site)
    assert counts["of them, false alarms"] < 0.1 * counts["Unchanged pixels"]
    assert counts["of those 10, found"] > 0.7 * counts["Changed by 10 % or more"]


@pytest.mark.statistical
def test_planned_picks_map_more_than_random_ones(site):
    planned, random = judge_plan(site, 30, 15)["Graded share of the clear pit (%)"]
    assert planned > random


def test_a_models_plan_enlarges_the_area_that_map_uses(site):
    options = {"scene": site.files.sentinel2, "area": site.mine.pit, "model": site.mapped.model}
    plan = PlanSamples(count=10, output=site.folder / "next.csv", **options).run()
    status = site.band(site.mapped.status)
    like = np.isin(status, (Status.MAPPED, Status.FRINGE)).sum()
    share = like / (like + (status == Status.EXTRAPOLATED).sum())
    assert plan.applicable_before == pytest.approx(share, abs=0.01)
    assert plan.applicable_after > plan.applicable_before
    assert read_table(plan.output).is_simulated


def test_extrapolated_ground_decides_nothing(site, layer):
    options = {"model": site.mapped.model, "area": site.mine.pit, "keep_extrapolated": True}
    later = Map(scene=site.files.sentinel2_later, output=site.folder / "kept.tif", **options).run()
    doubtful = site.band(later.status) == Status.EXTRAPOLATED
    change = Change(before=site.mapped.output, after=later.output, output=site.folder / "kc.tif")
    marks = site.band(change.run().marks)[doubtful]
    assert set(marks[~np.isnan(marks)]) == {0}
    centres = zip(*xy(site.mine.transform, *np.nonzero(doubtful)), strict=True)
    zones = layer([box(x - 4, y - 4, x + 4, y + 4) for x, y in centres])
    blocks = Blocks(grade=later.output, zones=zones, cutoff=30, output=site.folder / "kb.csv").run()
    assert blocks.uncertain_blocks == doubtful.sum() > 100
    assert not read_table(blocks.output).numbers("unmapped").any()
