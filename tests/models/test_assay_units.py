"""From assays as laboratories and analysers give them, to a model and its contained metal."""

import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.features.from_table import bands_to_learn, holds_spectra
from tfe_mapper.models.model_file import load_model
from tfe_mapper.models.samples import select_samples
from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.spectra.samples import Averaging, make_samples
from tfe_mapper.tables.assays import read_grades
from tfe_mapper.tables.files import read_table, write_table


def test_fractions_are_asked_about_and_then_kept_as_such(train, saved, assays, tmp_path):
    fractions = assays.pop("TFe_pct") / 100
    with pytest.raises(InputError, match=r"Name the column 'TFe \(fraction\)'"):
        train(saved({**assays, "TFe": fractions}), "TFe")
    train(saved({**assays, "TFe (fraction)": fractions}), "TFe", use_location=False)
    target = load_model(tmp_path / "model.tfem").target
    assert (target.label, target.unit, target.possible) == ("TFe", "fraction", (0, 0.724))


@pytest.mark.parametrize(
    ("case", "assays", "grade", "unit"),
    [
        *(("lab-certificates", lab, 44.96, "%") for lab in ("als", "bv", "sgs")),
        *(("pxrf-ppm", n, 449_600, "ppm") for n in ("niton", "niton_mixed_units", "vanta_repeats")),
    ],
)
def test_assays_keep_their_unit_through_an_import(shared_data, tmp_path, case, assays, grade, unit):
    folder = shared_data / "cases" / case
    scans = read_scans([folder / "spectra.csv"], Reading())
    samples = make_samples(scans, read_table(folder / f"{assays}.csv"), Averaging())
    write_table(samples.table, tmp_path / "a.csv")
    iron = read_grades(read_table(tmp_path / "a.csv"), "Fe")
    assert (len(iron.values), iron.unit, samples.without_spectrum) == (14, unit, [])
    assert iron.values[:4] == pytest.approx(np.array([44.96, 62.07, 30.62, 62]) * grade / 44.96)


def test_scans_that_tsg_numbered_find_their_assays(shared_data):
    folder = shared_data / "cases" / "tsg-ids"
    scans = read_scans([folder / "export.csv"], Reading())
    table = make_samples(scans, read_table(folder / "assays.csv"), Averaging()).table
    assert (table.ids[0], table.numbers("TFe").tolist()) == ("R101", [31.5, 44.2, 58])


@pytest.mark.parametrize(("case", "count"), [("summary-rows", 30), ("sieve-columns", 82)])
def test_only_samples_and_bands_are_learned_from(shared_data, case, count):
    table = read_table(shared_data / "cases" / case / "table.csv")
    assert not holds_spectra(table, None)
    readings = bands_to_learn(table, "TFe_pct")
    assert all(name.startswith("B") for name in readings.features.names)
    assert len(select_samples(readings, "TFe_pct").ids) == count
