"""``import-spectra``, and the parameters that ``emissivity`` shares with it."""

import numpy as np
import pytest
from proving import proves_for
from radiances import ROOM, THERMAL_GRID_NM, leaving
from small_lab import output_of, report_of, write_csv

from tfe_mapper.tools import Emissivity, ImportSpectra

IMPORTS = (ImportSpectra, Emissivity)
NM = np.arange(400, 2401, 100)
ASSAYS = {"id": ["north", "south"], "TFe_pct": [30, 40], "SiO2_pct": [55, 45]}


def scans(tool, folder, levels, name="scans.csv"):
    """The options with which a tool finds a flat spectrum at each of the named levels."""
    if tool is ImportSpectra:
        return {"spectra": write_csv(folder / name, {"wavelength (nm)": NM, **levels})}
    radiances = {scan: leaving(60, ROOM, level) for scan, level in levels.items()}
    columns = {"wavelength (nm)": THERMAL_GRID_NM, "downwelling": ROOM, **radiances}
    return {"spectra": write_csv(folder / name, columns), "temperature_c": 60}


def imported(tool, folder, levels, **options):
    """The table, and the level of each of its samples."""
    table = output_of(tool, folder, **scans(tool, folder, levels), **options)
    return table, table.numbers("1000" if tool is ImportSpectra else "10000").round(4)


@proves_for(IMPORTS, "spectra", "output")
def test_it_writes_a_row_a_sample(tool, tmp_path):
    table, levels = imported(tool, tmp_path, {"north": 0.8, "south": 0.9})
    assert table.ids == ["north", "south"]
    assert levels == pytest.approx([0.8, 0.9])


@proves_for(IMPORTS, "assays")
def test_it_joins_the_assays(tool, tmp_path):
    assays = write_csv(tmp_path / "assays.csv", ASSAYS)
    given = {"south_1": 0.7, "south_2": 0.9, "north_1": 0.6}
    table, levels = imported(tool, tmp_path, given, assays=assays)
    assert dict(zip(table.numbers("TFe_pct"), levels, strict=True)) == pytest.approx(
        {30: 0.6, 40: 0.8}
    )


@proves_for(IMPORTS, "replicates")
def test_it_averages_by_the_stated_rule(tool, tmp_path):
    given = {"ore_001": 0.7, "ore_002": 0.8}
    assert imported(tool, tmp_path, given, replicates="counter")[1] == pytest.approx([0.75])
    assert imported(tool, tmp_path, given, replicates="none")[1] == pytest.approx([0.7, 0.8])


@proves_for(IMPORTS, "scans_per_sample")
def test_it_averages_runs_of_scans(tool, tmp_path):
    given = {"ore_001": 0.6, "ore_002": 0.62, "ore_003": 0.9, "ore_004": 0.92}
    assert imported(tool, tmp_path, given, scans_per_sample=2)[1] == pytest.approx([0.61, 0.91])


@proves_for(IMPORTS, "keep_odd_scans")
def test_it_keeps_an_odd_scan_on_request(tool, tmp_path):
    given = {"ore_1": 0.9, "ore_2": 0.9, "ore_3": 0.9, "ore_4": 0.5}
    assert imported(tool, tmp_path, given, replicates="counter")[1] == pytest.approx([0.9])
    table, levels = imported(tool, tmp_path, given, replicates="counter", keep_odd_scans=True)
    assert levels == pytest.approx([0.8])
    assert "disagree" in table.texts("flags")[0]


@proves_for(IMPORTS, "target", "report")
def test_it_plots_the_chosen_grade(tool, tmp_path):
    options = scans(tool, tmp_path, {"north": 0.8, "south": 0.9})
    assays = write_csv(tmp_path / "assays.csv", ASSAYS)
    page = report_of(tool, tmp_path, assays=assays, target="SiO2_pct", **options)
    assert "class of SiO2" in page
    assert "class of TFe" not in page


def read_as(folder, unit):
    """Import headers from 625 to 4000, which could be nm or wavenumbers."""
    columns = {"id": "ore", **{number: number / 5000 for number in range(625, 4001, 25)}}
    options = {"wavelength_unit": unit, "thermal_quantity": "reflectance"}
    return output_of(
        ImportSpectra, folder, spectra=write_csv(folder / "scans.csv", columns), **options
    )


@pytest.mark.proves(ImportSpectra, "wavelength_unit")
def test_numbers_in_doubt_can_be_wavenumbers(tmp_path):
    assert read_as(tmp_path, "cm-1").texts("16000") == ["0.125"]


def test_numbers_in_doubt_can_be_nm(tmp_path):
    assert read_as(tmp_path, "nm").texts("625 nm") == ["0.125"]


@pytest.mark.proves(ImportSpectra, "full_scale")
def test_the_full_scale_becomes_one(tmp_path):
    levels = imported(ImportSpectra, tmp_path, {"north": 51, "south": 102}, full_scale=255)[1]
    assert levels == pytest.approx([0.2, 0.4])


@pytest.mark.proves(ImportSpectra, "quantity")
def test_absorbance_becomes_reflectance(tmp_path):
    levels = imported(ImportSpectra, tmp_path, {"north": 1, "south": 0.5}, quantity="absorbance")[1]
    assert levels == pytest.approx([0.1, 0.3162])


@pytest.mark.proves(ImportSpectra, "thermal_quantity")
@pytest.mark.parametrize("quantity", ["reflectance", "emissivity"])
def test_thermal_spectra_are_labelled_as_told(tmp_path, quantity):
    path = write_csv(tmp_path / "scans.csv", {"wavelength (nm)": THERMAL_GRID_NM, "ore": 0.45})
    table = output_of(ImportSpectra, tmp_path, spectra=path, thermal_quantity=quantity)
    assert (table.texts("quantity"), table.texts("10000")) == ([quantity], ["0.45"])


@pytest.mark.proves(ImportSpectra, "corrections")
def test_without_corrections_the_detectors_overlap_as_stored(tmp_path):
    first = [f"{nm} 100 30 30" for nm in range(400, 1011, 10)]
    second = [f"{nm} 100 33 33" for nm in range(975, 1900, 10)]
    path = tmp_path / "ore.sig"
    path.write_text("\n".join(["/*** Spectra Vista SIG Data ***/", "data=", *first, *second, ""]))
    stored = output_of(ImportSpectra, tmp_path, spectra=path, corrections=False)
    assert stored.matrix(["980", "985", "1000"])[0] == pytest.approx([0.3, 0.33, 0.3])
    corrected = output_of(ImportSpectra, tmp_path, spectra=path)
    assert not corrected.find("985", "1000")
    assert corrected.matrix(["990", "995"])[0] == pytest.approx([0.33, 0.33], abs=0.003)
