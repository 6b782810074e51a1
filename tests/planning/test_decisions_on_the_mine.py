"""Quick versions of ``benchmarks/decisions.py``, against the simulated truth."""

import numpy as np
import pytest
from rasterio.transform import xy
from shapely.geometry import box

from benchmarks.decisions import judge_blocks, judge_change, judge_plan, score_blocks
from benchmarks.digging import judge_aim, judge_lines
from benchmarks.grade_control import MINED, SHIFTED, UNCHANGED, verdicts
from tfe_mapper.scenes.status import Status
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Blocks, Change, Map, PlanSamples


@pytest.mark.statistical
def test_blocks_can_be_called_and_assays_settle_the_rest(site):
    first, drilled = judge_blocks(site)
    shares = first.shares()
    assert 0.8 < shares["Within the bounds"] < 0.98
    assert shares["Uncertain"] < 0.4 and shares["Firm calls wrong"] <= 0.03
    assert drilled.shares()["Uncertain"] <= 0.6 and drilled.shares()["Within the bounds"] > 0.8


def test_the_maps_own_assays_change_nothing(site):
    alone = score_blocks(site, site.mapped.output)
    again = score_blocks(site, site.mapped.output, points=site.mine.assays)
    np.testing.assert_array_equal([again.lower, again.upper], [alone.lower, alone.upper])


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


@pytest.mark.statistical
def test_dig_lines_class_the_ground_truly_and_know_their_loss(site):
    figures = judge_lines(site)
    assert figures["Graded ground in its true class (%)"] >= 88
    assert figures["Polygons"] < figures["Pieces by contouring"] / 3
    assert figures["Area lost to a mitred opening (%)"] < 0.1
    for name in ("Ore loss", "Dilution"):
        assert figures[f"{name}, expected (%)"] == pytest.approx(
            figures[f"{name}, true (%)"], abs=4
        )


@pytest.mark.statistical
def test_aimed_picks_settle_more_blocks_than_spread_or_random_ones(site):
    aimed, spread, random = (scores[0] for scores in list(judge_aim(site).values())[1:4])
    assert aimed > max(spread, random)


@pytest.mark.statistical
def test_reconciling_finds_a_stale_map_with_few_false_alarms(site):
    alarms = {
        case: list(verdicts(site, case, 60, draws=20)).count("retrain")
        for case in (UNCHANGED, SHIFTED, MINED)
    }
    assert alarms[UNCHANGED] <= 4 and min(alarms[SHIFTED], alarms[MINED]) >= 16
