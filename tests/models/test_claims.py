"""What ``assays-to-map`` claims and refuses, on a simulated mine whose truth is known."""

import re
from itertools import product

import numpy as np
import pytest
import rasterio
from blank_reports import blank_reports
from read_back import text_of

from benchmarks import claims
from tfe_mapper.errors import InputError
from tfe_mapper.scenes.status import Status
from tfe_mapper.simulation.mine import simulate_mine
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap

SPREAD = "Spread over the pit"


@pytest.fixture(scope="module")
def figures(tmp_path_factory):
    """Of one mine. The claims are of means over many, which ``benchmarks.claims`` measures."""
    with pytest.MonkeyPatch.context() as patch:
        blank_reports(patch)
        rows = claims.judge(simulate_mine(1), tmp_path_factory.mktemp("claims"))
    return dict(zip(product(claims.SAMPLINGS, claims.AREAS), rows, strict=True))


@pytest.fixture
def run(pit, tmp_path, recorder):
    def run(points=pit.files.assays, **options):
        return AssaysToMap(
            scene=pit.files.sentinel2,
            points=points,
            target="TFe_pct",
            learner="plsr",
            output=tmp_path / "map.tif",
            model=tmp_path / "model.tfem",
            report=tmp_path / "report.html",
            residuals=tmp_path / "residuals.csv",
            **options,
        ).run(recorder)

    return run


@pytest.fixture
def misplaced(pit, saved):
    """The assays, 120 m too far west and 160 m too far north."""
    table = read_table(pit.files.assays)
    return saved(table.columns | {"x": table.numbers("x") - 120, "y": table.numbers("y") + 160})


@pytest.mark.parametrize("area", claims.AREAS)
@pytest.mark.statistical
def test_the_claims_hold_over_all_that_is_graded(figures, area):
    _, error_over_claim, covered, graded, *_ = figures[SPREAD, area]
    assert error_over_claim <= 1.2
    assert 0.87 <= covered <= 0.985  # one mine may pass the mean's limit of 0.95
    assert graded >= 0.85


@pytest.mark.parametrize("area", claims.AREAS)
@pytest.mark.parametrize("sampling", [each for each in claims.SAMPLINGS if each != SPREAD])
@pytest.mark.statistical
def test_poor_sampling_neither_breaks_the_bounds_nor_calls_waste_ore(figures, sampling, area):
    *_, covered, graded, called_ore, waste = figures[sampling, area]
    assert covered >= 0.78  # one mine may miss the mean's limit of 0.85
    assert graded > 0.1
    assert called_ore <= 0.02 * waste


def test_the_report_opens_with_the_verdict_the_map_and_the_share_graded(pit, run):
    result = run(area=pit.mine.pit)
    text, page = text_of(result.report), result.report.read_text(encoding="utf-8")
    order = ["Usable:", "The map", "of the area is graded", "Why the rest is not", "Accuracy on"]
    order += ["Suspect assays", "Appendix: how it was validated", "Appendix: settings"]
    assert sorted(order, key=text.index) == order
    assert page.index("Usable:") < page.index("<img") < page.index("of the area is graded")
    assert text.index("kNNDM") > text.index("Appendix")

    with rasterio.open(result.status) as raster:
        status = raster.read(1)
    codes, counts = np.unique(status[status != Status.NO_DATA], return_counts=True)
    shares = dict(zip(map(Status, codes), 100 * counts / counts.sum(), strict=True))
    assert f"{shares.pop(Status.MAPPED):.0f} % of the area is graded" in text
    assert Status.FRINGE in shares
    for reason, share in shares.items():
        assert (f"{reason.label} {share:.1f} %" in text) == (share >= 0.05)


def test_misplaced_assays_stop_the_run_and_name_the_shift_that_mends_it(run, misplaced, tmp_path):
    for name in ("report.html", "residuals.csv"):
        (tmp_path / name).write_text("<body>Usable: an earlier run's")
    with pytest.raises(InputError, match=r"m east.*m north") as refusal:
        run(misplaced)
    shift = re.search(r"--shift (-?\d+,-?\d+)", str(refusal.value))[1]
    assert [float(each) for each in shift.split(",")] == pytest.approx([120, -160], abs=10)
    left = {path.name for path in tmp_path.iterdir() if path.suffix not in (".qml", ".tfe-run")}
    assert left == {misplaced.name, "report.html", "residuals.csv"}
    text = text_of(tmp_path / "report.html")
    assert "Misplaced: do not rely" in text and shift in text and "Usable" not in text
    assert np.isfinite(read_table(tmp_path / "residuals.csv").numbers("residual")).sum() > 40
    assert run(misplaced, shift=shift).verdict == "usable"


def test_misplaced_assays_may_be_allowed_and_are_then_warned_of(run, misplaced, recorder):
    result = run(misplaced, allow_unusable=True)
    assert result.mapped_pixels and result.model.exists()
    assert result.verdict in ("weak", "unusable")
    assert "--shift" in " ".join(recorder.warnings) and "Misplaced" in text_of(result.report)


def test_an_unusable_model_leaves_its_own_evidence_and_an_earlier_map(pit, run, saved, tmp_path):
    earlier = [tmp_path / name for name in ("map.tif", "model.tfem", "report.html")]
    for path in earlier:
        path.write_text("<body>Usable: an earlier run's")
    grades = np.random.default_rng(0).permutation(read_table(pit.table).numbers("TFe_pct"))
    with pytest.raises(InputError, match=r"unusable.*map_refused_report\.html.*earlier run's"):
        run(saved(read_table(pit.files.assays).columns | {"TFe_pct": grades}))
    text = text_of(tmp_path / "map_refused_report.html")
    assert "Usable" not in text and text.index("Unusable:") < text.index("What is likely wrong")
    residuals = read_table(tmp_path / "map_refused_residuals.csv")
    assert residuals.numbers("measured") == pytest.approx(grades)
    assert {text_of(path) for path in earlier} == {"Usable: an earlier run's"}
