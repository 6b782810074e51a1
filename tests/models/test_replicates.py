import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.features.from_table import bands_to_learn
from tfe_mapper.models.samples import select_samples
from tfe_mapper.progress import listening
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import ImportSpectra
from tfe_mapper.validation.replicates import link_replicates

BANDS = ("B02", "B03", "B04", "B08", "B11", "B12")
SEEDS = range(5)


def scans(seed, repeats=(4,) * 30, step=0.01, scatter=0.05, shuffled=True):
    """Each row's sample and its count within it, and columns with random grades."""
    rng = np.random.default_rng(seed)
    sample = np.repeat(np.arange(len(repeats)), repeats)
    count = np.concatenate([np.arange(each) for each in repeats])
    order = rng.permutation(len(sample)) if shuffled else np.arange(len(sample))
    sample, count = sample[order], count[order]
    spectra = rng.uniform(0.3, 0.5, (len(repeats), 6))[sample]
    spectra += rng.normal(0, scatter, spectra.shape)
    grades = (rng.uniform(15, 55, len(repeats)) / step).round() * step
    columns = {"id": np.arange(len(sample)), "TFe_pct": grades[sample]}
    return sample, count, columns | dict(zip(BANDS, spectra.T, strict=True))


def groups_of(columns):
    return select_samples(bands_to_learn(Table.of(columns), "TFe_pct"), "TFe_pct").groups


def assert_linked(columns, sample, merged=0):
    """No sample is split, and at most ``merged`` are joined to another."""
    groups = groups_of(columns)
    assert len(set(zip(sample, groups, strict=True))) == len(set(sample))
    assert len(set(groups)) >= len(set(sample)) - merged


NAMES = {
    "brackets": lambda s, c: f"K{s:02d}" + (f" ({c + 1})" if c else ""),
    "word": lambda s, c: f"A{s}_rep{c + 1}",
    "letter": lambda s, c: f"A{s}{'abcd'[c]}",
    "colon": lambda s, c: f"GCH-{s:04d}:{c + 1:02d}",
    "file": lambda s, c: f"ore{s}{c:05d}.asd",
    "prefix": lambda s, c: f"{c}_pit_{s}",
    "bare first": lambda s, c: f"BH1-{s:02d}" + "b" * c,
}


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize("repeats", [(4,) * 30, (2,) * 4 + (1,) * 70], ids=["all", "some"])
def test_names_show_replicates_even_among_whole_percents(name, repeats):
    sample, count, columns = scans(0, repeats, step=1)
    assert_linked(columns | {"id": list(map(name, sample, count))}, sample)


@pytest.mark.parametrize("name", [NAMES["word"], NAMES["letter"]])
def test_named_replicates_need_not_assay_exactly_alike(name):
    sample, count, columns = scans(1)
    columns["TFe_pct"] += np.random.default_rng(0).normal(0, 0.7, 120).round(2)
    assert_linked(columns | {"id": list(map(name, sample, count))}, sample)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("cell", ["ore {}".format, int])
def test_a_column_beside_a_running_id_shows_replicates(seed, cell):
    sample, _, columns = scans(seed, step=1)
    assert_linked(columns | {"bag": list(map(cell, sample))}, sample)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "design",
    [
        {},
        {"step": 0.1},
        {"repeats": (2,) * 20 + (1,) * 60},
        {"step": 1, "scatter": 0.002},
        {"step": 1, "scatter": 0.012},
        {"step": 1, "shuffled": False},
    ],
)
def test_assays_show_replicates_that_have_no_names(seed, design):
    sample, _, columns = scans(seed, **design)
    assert_linked(columns, sample, merged=len(set(sample)) - len(set(columns["TFe_pct"])))


def test_rounded_assays_that_all_tie_show_replicates():
    sample, _, columns = scans(0, step=1)
    others = np.random.default_rng(9).integers(1, 12, (3, 30))[:, sample]
    assert_linked(columns | dict(zip(("SiO2", "CaO", "MgO"), others, strict=True)), sample)


def test_replicates_of_a_limit_share_a_fold_but_other_limits_do_not():
    sample, count, columns = scans(0)
    columns["TFe_pct"] = np.where(sample < 10, "<20", columns["TFe_pct"].astype(str))
    assert_linked(columns | {"id": list(map(NAMES["letter"], sample, count))}, sample)


def test_one_warning_says_what_was_linked_and_why(recorder):
    sample, count, columns = scans(0, shuffled=False)
    with listening(recorder):
        groups_of(columns | {"id": list(map(NAMES["letter"], sample, count))})
    (warning,) = recorder.warnings
    assert "120 rows" in warning and "30 samples" in warning
    assert "'id'" in warning and "A0a, A0b" in warning


def test_many_scans_of_few_samples_are_too_few():
    sample, _, columns = scans(0, (25,) * 5)
    with pytest.raises(InputError, match="too few usable samples: 5"):
        groups_of(columns | {"bag": [f"ore {each}" for each in sample]})


ROUNDINGS = {
    "whole": np.round,
    "fives": lambda g: 5 * np.round(g / 5),
    "two labs": lambda g: np.where(np.arange(len(g)) % 2, g.round(), g.round(2)),
    "converted": lambda g: (0.6994 * g.round()).round(2),
    "figures": lambda g: np.array([float(f"{each:.2g}") for each in np.exp(g / 14)]),
    "half the limit": lambda g: np.where(g < 28, 14, g.round(2)),
    "limits": lambda g: np.where(g < 28, "<28", g.round(1).astype(str)),
    "sorted": lambda g: np.sort(g.round()),
}


@pytest.mark.parametrize("rounded", ROUNDINGS.values(), ids=ROUNDINGS)
@pytest.mark.parametrize("rows", [80, 2000])
def test_assays_that_merely_tie_link_nothing(rounded, rows, recorder):
    _, _, columns = scans(rows, (1,) * rows)
    grades = 35 + 90 * (columns["B04"] - 0.4) + np.random.default_rng(0).normal(0, 2, rows)
    columns |= {"TFe_pct": rounded(grades), "rock": np.where(grades > 30, "ore", "waste")}
    columns["Fe2O3_pct"] = (Table.of(columns).numbers("TFe_pct") / 0.6994).round(2)
    if rounded is not ROUNDINGS["sorted"]:
        columns["id"] = [f"BH{row // 20}-{row % 20:02d}" for row in range(rows)]
    with listening(recorder):
        assert len(set(groups_of(columns))) == rows
    assert not recorder.warnings


@pytest.mark.parametrize("name", ["bb250", "g150", "mg112", "sp231", "ssp460"])
def test_real_rounded_assays_link_nothing(shared_data, name):
    table = read_table(shared_data / "assays" / f"limesoda-{name}.csv")
    rows, inputs = np.arange(len(table)), table.matrix(list(table.columns)[-10:])
    for target in (column for column in table.columns if column.endswith("_pct")):
        _, reasons = link_replicates(rows, table, target, table.numbers(target), 0 * rows, inputs)
        assert not reasons


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("cases/replicate-ids/numbered.csv", "TFe_pct"),
        ("cases/replicate-ids/running-id.csv", "TFe_pct"),
        ("assays/hidsag-geochem.csv", "Si_pct"),
    ],
)
@pytest.mark.statistical
def test_repeated_scans_do_not_make_a_model_usable(train, shared_data, path, target):
    assert train(shared_data / path, target, learner="mssa-bnvtelm").verdict == "unusable"


def test_replicates_stay_together_after_an_import(train, shared_data, tmp_path):
    scanned = shared_data / "cases" / "replicates-leak" / "scans.csv"
    table = ImportSpectra(spectra=[scanned], output=tmp_path / "spectra.csv").run().output
    assert train(table, "TFe", learner="mssa-bnvtelm").verdict == "unusable"
