"""``plan-blend`` against closed forms, brute force and draws of correlated errors."""

import itertools
import re
from contextlib import suppress

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.spatial.distance import cdist
from scipy.stats import norm

from tfe_mapper.errors import Cancelled, InputError, ParameterError
from tfe_mapper.planning.alike_errors import OF_BLOCKS
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import PlanBlend

PILES = {"tonnes": [5000, 8000, 3000], "Fe": [62, 55, 58], "SiO2": [4, 9, 5]}
PHOSPHORUS = {"P (ppm)": [500, 900, 1200]}
Z_90 = norm.ppf(0.95)


@pytest.fixture
def blend(tmp_path, recorder):
    """The takes, and the result."""

    def run(sources, tonnes, limits, **options):
        sources = Table.of(sources) if isinstance(sources, dict) else sources
        given = {"sources": sources, "tonnes": tonnes, "limits": limits} | options
        result = PlanBlend(output=tmp_path / "blend.csv", **given).run(recorder)
        return read_table(result.output).numbers("take_t"), result

    return run


def random_sources(count, seed):
    rng = np.random.default_rng(seed)
    iron = rng.uniform(20, 60, count)
    return {
        "tonnes": rng.uniform(500, 3000, count).round(),
        "Fe": iron,
        "SiO2": 95 - 1.4 * iron + rng.normal(0, 4, count),
        "Fe_low": iron - rng.uniform(1, 4, count),
        "Fe_high": iron + 2,
        "x": 500_000 + rng.uniform(0, 600, count),
        "y": 4_500_000 + rng.uniform(0, 600, count),
    }


def cheapest_by_trying_every_set(sources, total_t, smallest_t):
    rows = [38 - sources["Fe"], sources["SiO2"] - 42]
    costs = []
    for used in itertools.product([0, 1], repeat=len(sources["cost"])):
        spans = np.transpose([np.multiply(used, smallest_t), used * sources["tonnes"]])
        if (spans[:, 0] <= spans[:, 1]).all() and spans[:, 0].sum() <= total_t <= spans[:, 1].sum():
            found = linprog(sources["cost"], rows, [0, 0], [np.ones(len(used))], [total_t], spans)
            costs += [found.fun] * found.success
    return min(costs, default=None)


def test_two_piles_mix_by_the_lever_rule(blend):
    takes, result = blend({"tonnes": [9000, 9000], "Fe": [62, 55]}, 7000, "Fe>=57")
    assert takes.tolist() == [2000, 5000]
    assert (result.grades, result.chance, result.cost) == ((57,), None, None)


def test_middling_ore_goes_before_rich_ore_thinned_with_poor(blend):
    takes, _ = blend({"tonnes": [1000] * 4, "Fe": [60, 20, 42, 38]}, 2000, "Fe>=40")
    assert takes.tolist() == [0, 0, 1000, 1000]


def test_of_two_like_sources_the_surer_is_taken(blend):
    sources = {"tonnes": [10] * 3, "Fe": [40] * 3, "Fe_low": [30, 39, 32], "Fe_high": [50, 41, 48]}
    assert blend(sources, 10, "Fe>=40")[0].tolist() == [0, 10, 0]


@pytest.mark.parametrize(("iron", "expected"), [([50, 60, 40], [0, 0, 10]), (None, [0, 10, 0])])
def test_with_penalties_alone_the_iron_or_else_the_clean_ore_is_spared(blend, iron, expected):
    sources = {"tonnes": [10] * 3, "SiO2": [2, 5, 3]} | ({"TFe": iron} if iron else {})
    assert blend(sources, 10, "SiO2<=6")[0].tolist() == expected


@pytest.mark.parametrize("name", ["cost", "Cost ($/t)", "COST_PER_T", "cost_usd_t", "custo"])
def test_a_cost_column_counts_unasked(blend, name):
    takes, result = blend(PILES | {name: [1, 5, 2]}, 6000, "Fe>=56")
    assert takes.tolist() == [5000, 0, 1000] and result.cost == 7000


def test_tonnes_and_costs_may_be_typed_with_their_signs(blend):
    typed = {"tonnes": ["5000 t", "8000 t", "3000t"], "cost": ["$1", "$ 5.00", "$2/t"]}
    assert blend(PILES | typed, 6000, "Fe>=56")[1].cost == 7000
    assert blend(PILES | {"cost": [None] * 3}, 6000, "Fe>=56")[1].cost is None


def test_of_blends_that_cost_the_same_the_one_that_spares_rich_ore(blend):
    assert blend(PILES | {"cost": [3, 3, 3]}, 6000, "Fe>=50")[0].tolist() == [0, 6000, 0]


@pytest.mark.parametrize("seed", range(6))
def test_a_smallest_take_costs_no_more_than_brute_force_finds(blend, seed):
    sources = random_sources(7, seed) | {"cost": np.random.default_rng(seed).uniform(1, 9, 7)}
    if (least := cheapest_by_trying_every_set(sources, 4000, 900)) is None:
        with pytest.raises(InputError, match="No blend"):
            blend(sources, 4000, "Fe>=38 SiO2<=42", min_take=900)
        return
    takes, result = blend(sources, 4000, "Fe>=38 SiO2<=42", min_take=900)
    assert result.cost == pytest.approx(least, rel=1e-6) and takes[takes > 0].min() >= 900


def test_thousands_of_sources_keep_every_rule_and_nearly_the_least_cost(blend):
    sources = random_sources(3000, 0) | {"cost": np.random.default_rng(1).uniform(1, 9, 3000)}
    free = blend(sources, 200_000, "Fe>=48 SiO2<=26")[1]
    takes, result = blend(sources, 200_000, "Fe>=48 SiO2<=26", min_take=1500)
    assert takes.sum() == pytest.approx(200_000) and (takes <= sources["tonnes"]).all()
    assert takes[takes > 0].min() >= 1500
    assert takes @ sources["Fe"] >= 48 * 200_000 - 0.01
    assert takes @ sources["SiO2"] <= 26 * 200_000 + 0.01
    large = {name: cells[sources["tonnes"] >= 1500] for name, cells in sources.items()}
    floor = blend(large, 200_000, "Fe>=48 SiO2<=26")[1].cost
    assert free.cost < floor <= result.cost < 1.001 * floor


@pytest.mark.parametrize("cells", [[3000, None, 4000], ["3000 t", "-", "a 4000 t train"]])
def test_a_source_may_have_its_own_smallest_take(blend, cells):
    takes, _ = blend(PILES | {"min_take": cells}, 7000, "Fe>=57")
    assert takes.tolist() == [3000, 4000, 0]


def test_a_no_data_code_is_no_bargain(blend, recorder):
    assert blend(PILES | {"cost": [-999, 5, 2]}, 6000, "Fe>=50")[0].tolist() == [0, 3000, 3000]
    assert "no-data code" in recorder.warnings[0]


def test_a_row_pasted_twice_holds_its_tonnes_once(blend):
    piles = {"pile": ["A"] * 3, "bench": [1, 1, 2], "tonnes": [10] * 3, "Fe": [60] * 3}
    with pytest.raises(InputError, match="hold 20 t"):
        blend(piles | {"cost": [None] * 3}, 30, "Fe>=50")


@pytest.mark.parametrize("count", [30, 2500])
def test_the_chance_is_that_of_correlated_errors(blend, count):
    sources = random_sources(count, 0)
    total_t = sources["tonnes"].sum()
    shares, xy = sources["tonnes"] / total_t, np.c_[sources["x"], sources["y"]]
    alike = OF_BLOCKS.shared + OF_BLOCKS.near * np.exp(-cdist(xy, xy) / OF_BLOCKS.range_m)
    np.fill_diagonal(alike, 1)
    parts = shares * (sources["Fe"] - sources["Fe_low"]) / Z_90
    limit = shares @ sources["Fe"] - np.sqrt(parts @ alike @ parts)
    result = blend(sources, total_t, f"Fe>={limit}")[1]
    assert result.chance == pytest.approx(norm.cdf(1), abs=0.005 if count > 30 else 1e-6)


def test_a_blend_on_its_limit_has_an_even_chance_and_says_how_to_better_it(blend, recorder):
    bounds = {"Fe_low": [60, 53, 56], "Fe_high": [64, 57, 60]}
    assert blend(PILES | bounds, 9000, "Fe>=58 SiO2<=60")[1].chances == (0.5, None)
    assert "50 %" in recorder.warnings[0] and "--confidence" in recorder.warnings[0]


@pytest.mark.statistical
@pytest.mark.parametrize("confidence", [None, 0.8])
def test_the_chance_holds_for_piles_that_were_chosen_by_their_noisy_assays(blend, confidence):
    """By the bounds alone, these would be given 50 % and 80 %, and meet it far less often."""
    rng, given, met = np.random.default_rng(0), [], []
    for _ in range(400):
        truth = rng.normal(55, 4, 40)
        assays = rng.normal(truth, 2)
        piles = {"tonnes": [10] * 40, "Fe": assays, "Fe_low": assays - 2 * Z_90}
        piles["Fe_high"] = assays + 2 * Z_90
        with suppress(InputError):  # a draw may be too poor
            takes, result = blend(piles, 50, "Fe>=57", confidence=confidence, correlation=0)
            given.append(result.chance)
            met.append(takes @ truth >= 57 * 50)
    assert len(met) >= (390 if confidence else 400)
    assert np.mean(met) == pytest.approx(np.mean(given), abs=0.08)
    assert np.mean(given) >= confidence if confidence else np.mean(given) < 0.35


@pytest.mark.parametrize(("unmapped", "doubts_the_poor"), [(0, True), (1, False)])
def test_a_maps_poor_blocks_read_too_rich_but_kriged_ones_do_not(blend, unmapped, doubts_the_poor):
    blocks = random_sources(30, 0) | {"unmapped": [unmapped] * 30}
    poor, rich = (blend(blocks, 9000, limit)[1].chance for limit in ("Fe>=30", "Fe>=50"))
    assert rich == 0.5 and (poor < 0.45 if doubts_the_poor else poor == 0.5)


@pytest.mark.parametrize("seed", range(4))
def test_a_confidence_is_met_with_little_to_spare(blend, seed):
    result = blend(random_sources(60, seed), 20_000, "Fe>=45", confidence=0.9)[1]
    assert 0.9 <= result.chance < 0.93 and result.grades[0] > 45


def test_a_confidence_spreads_a_blend_whose_best_source_is_too_unsure(blend):
    """Each pile's lower bound is 58, and that of the mean of four is 59."""
    piles = {"tonnes": [10] * 9, "Fe": [60] * 9, "Fe_low": [58] * 9, "Fe_high": [62] * 9}
    takes, _ = blend(piles, 10, "Fe>=58.9", confidence=0.95, correlation=0)
    assert takes[takes > 0].tolist() == [2.5] * 4


def test_the_nearest_at_a_confidence_lets_errors_cancel_and_can_be_had(blend):
    piles = {"tonnes": [10] * 4, "Fe": [60] * 4, "Fe_low": [58] * 4, "Fe_high": [62] * 4}
    piles["SiO2"], options = [5] * 4, {"confidence": 0.95, "correlation": 0}
    with pytest.raises(InputError, match="With the other limits kept") as refusal:
        blend(piles, 40, "Fe>=59.5 SiO2<=6", **options)
    nearest = float(re.findall(r"is Fe>=([\d.]+)\. ", str(refusal.value))[0])
    assert nearest == pytest.approx(59, abs=0.01)
    assert blend(piles, 40, f"Fe>={nearest}", **options)[1].chance == pytest.approx(0.95, abs=0.002)


def test_bounds_may_follow_the_grades_whole_name(blend):
    pile = {"tonnes": [10], "TFe_pct": [60], "TFe_pct_low": [58], "TFe_pct_high": [62]}
    assert blend(pile, 10, "Fe>=58")[1].chance == pytest.approx(0.95)


def test_a_source_without_a_bound_is_not_taken_for_exact(blend):
    piles = {"tonnes": [10, 10, 10, 10], "Fe": [58, 62, 63, 64], "Fe_low": [None, 62, 63, 62]}
    piles["Fe_high"] = [None, 62, 63, 66]
    take_t, result = blend(piles, 10, "Fe>=58", correlation=1)
    assert take_t[0] == 10 and result.chance == pytest.approx(0.5)
    assert blend(piles | {"Fe_low": [None, 62, 63, 64]}, 10, "Fe>=58")[1].chance is None


def test_a_confidence_that_cannot_be_had_is_named(blend):
    sources = {"tonnes": [10], "Fe": [60], "Fe_low": [58], "Fe_high": [62]}
    with pytest.raises(InputError, match=r"can be had is Fe>=5(8|7\.99\d)\. .*--confidence"):
        blend(sources, 10, "Fe>=59", confidence=0.95)
    with pytest.raises(InputError, match=r"Fe>=60\. That is even without the confidence"):
        blend(sources, 10, "Fe>=61", confidence=0.95)
    with pytest.raises(ParameterError, match="needs the sources' 90 % bounds"):
        blend(PILES, 10, "Fe>=59", confidence=0.95)


@pytest.mark.parametrize(
    ("tonnes", "limits", "options", "said"),
    [
        (
            9000,
            "Fe>=63 SiO2<=9",
            {},
            r"Fe>=63\. The nearest that can be had is Fe>=59\.888\.$",
        ),
        (9000, "Fe>=61", {}, r"Fe>=59\.888\. Up to 6666 t can meet"),
        (20_000, "Fe>=58", {}, r"tonnage.*hold 16000 t\. Up to 14666 t"),
        (20_000, "Fe>=63", {}, r"hold 16000 t.*Fe>=63.*Fe>=62\."),
        (9000, "Fe>=63 SiO2<=3", {}, r"Fe>=59\.888.*SiO2<=4\.8889"),
        (9000, "Fe>=50 Fe<=57 SiO2<=6", {}, r"meet Fe<=57, SiO2<=6 together.*58\.334.*6\.9524"),
        (1000, "Fe>=56 Fe<=57", {"min_take": 700}, "honours the smallest take"),
    ],
)
def test_an_impossible_blend_names_what_binds(blend, tmp_path, tonnes, limits, options, said):
    with pytest.raises(InputError, match=said):
        blend(PILES, tonnes, limits, **options)
    assert not list(tmp_path.iterdir())


def test_each_nearest_value_can_be_had_and_nothing_stricter(blend):
    limits = {"SiO2": "SiO2<=5", "P (ppm)": "P_pct<=0.068"}
    with pytest.raises(InputError) as refusal:
        blend(PILES | PHOSPHORUS, 9000, list(limits.values()))
    nearest = re.findall(r"nearest is ([^<]+)<=([\d.]+)\.", str(refusal.value))
    assert [name for name, _ in nearest] == list(limits)
    for name, value in nearest:
        eased, stricter = (limits | {name: f"{name}<={float(value) * f}"} for f in (1, 0.9999))
        assert blend(PILES | PHOSPHORUS, 9000, list(eased.values()))[1].tonnes == 9000
        with pytest.raises(InputError):
            blend(PILES | PHOSPHORUS, 9000, list(stricter.values()))


def test_every_row_comes_out_and_those_left_out_say_why(blend, tmp_path, recorder):
    path = tmp_path / "piles.csv"
    rows = ["A;1000;60,5;<0,01", "B;1000;;0,02", "C;n/a;70;0,02", "D;0;65;0,02", "E;900;61;>0,2"]
    path.write_text("\n".join(["Stocks in May", "Stockpile;Tonnes;Fe %;P %", *rows]))
    takes, result = blend(path, 500, "TFe_pct>=55 P_ppm<=100")
    assert takes.tolist() == [500, 0, 0, 0, 0]
    assert list(map(bool, read_table(result.output).texts("left_out"))) == [False] + [True] * 4
    assert all(f"{name} (" in recorder.warnings[-1] for name in "BCDE")


def test_a_limit_in_another_unit_is_questioned(blend, recorder):
    blend(PILES | {"P": [0.05, 0.09, 0.12]}, 1000, "Fe>=55 P<=700")
    assert [text.startswith("P<=700 lies far") for text in recorder.warnings] == [True]


def test_a_name_stays_text_in_the_report(blend):
    result = blend(PILES | {"id": ["<b>A", "B", "C"]}, 16_000, "Fe>=50")[1]
    assert "&lt;b&gt;A" in result.report.read_text(encoding="utf-8")


def test_the_search_answers_cancel(blend, recorder, tmp_path):
    recorder.cancel_after = 3
    with pytest.raises(Cancelled):
        blend(random_sources(500, 0), 9000, "Fe>=45", min_take=1000, confidence=0.9)
    assert not list(tmp_path.iterdir())
