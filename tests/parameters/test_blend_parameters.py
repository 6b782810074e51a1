"""``plan-blend``, on two stockpiles."""

import pytest
from scipy.stats import norm
from small_lab import output_of, report_of, run, write_csv

from tfe_mapper.tools import PlanBlend


@pytest.fixture
def piles(tmp_path):
    """Each is known to within 2 of its grade, at 90 %."""
    grades = {"Fe": [60, 50], "Fe_low": [58, 48], "Fe_high": [62, 52]}
    sources = write_csv(tmp_path / "piles.csv", {"tonnes": 1000, **grades, "haul_km": [1, 4]})
    return {"sources": sources, "tonnes": 1000, "limits": "Fe>=52"}


def takes(folder, **options):
    return output_of(PlanBlend, folder, **options).numbers("take_t").tolist()


@pytest.mark.proves(PlanBlend, "sources", "tonnes", "limits", "output")
def test_the_blend_has_its_tonnes_and_grade(piles, tmp_path):
    assert takes(tmp_path, **piles) == [200, 800]


@pytest.mark.proves(PlanBlend, "min_take")
def test_no_take_is_below_the_smallest(piles, tmp_path):
    assert takes(tmp_path, min_take=300, **piles) == [300, 700]


@pytest.mark.proves(PlanBlend, "cost")
def test_any_column_may_be_the_cost(piles, tmp_path):
    assert takes(tmp_path, cost="haul_km", **piles) == [1000, 0]


@pytest.mark.proves(PlanBlend, "confidence", "correlation")
def test_piles_that_err_as_one_need_their_lower_bounds_to_meet_the_limit(piles, tmp_path):
    assert takes(tmp_path, confidence=0.95, correlation=1, **piles) == pytest.approx([400, 600])


@pytest.mark.proves(PlanBlend, "correlation")
def test_independent_errors_add_in_quadrature(piles, tmp_path):
    result = run(PlanBlend, tmp_path, correlation=0, **piles | {"tonnes": 2000, "limits": "Fe>=54"})
    assert result.chance == pytest.approx(norm.cdf(norm.ppf(0.95) / 2**0.5))


@pytest.mark.proves(PlanBlend, "report")
def test_the_report_says_what_to_take(piles, tmp_path):
    assert "Take 1,000 t from 2 of the 2 sources" in report_of(PlanBlend, tmp_path, **piles)
