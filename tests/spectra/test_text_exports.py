"""Simulated text exports, laid out as spectrometers' programs write them."""

import numpy as np
import pytest
from instruments import NM, lamp, ore, rows, written
from reading import assert_ore, cause_of, scan_of

from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import ImportSpectra

ORE, ABSORBANCE = ore(NM), -np.log10(ore(NM))


def avasoft(title, unit, values):
    return (
        "\nIntegration time [ms]:   6.00\nAveraging Nr. [scans]: 10\n"
        f"Wave   ;Sample   ;Dark     ;Reference;{title}\n"
        f"[nm]   ;[counts] ;[counts] ;[counts] ;{unit}\n\n"
        + rows(NM, ORE * lamp(NM), 0, lamp(NM), values, separator=";  ")
    )


def jasco(x_units, y_units, axis, values):
    return (
        f"TITLE\tdiffuse reflectance\nXUNITS\t{x_units}\nYUNITS\t{y_units}\nFIRSTX\t{axis[-1]}\n"
        f"Start wavelength\t2500\nNPOINTS\t{len(NM)}\nXYDATA\n{rows(axis[::-1], values[::-1])}\n"
        "##### Extended Information\nData interval\t10 nm\n"
    )


ONE_SPECTRUM = {
    "AvaSoft": avasoft("Reflectance", "[%]", 100 * ORE),
    "AvaSoft with decimal commas": avasoft("Reflectance", "[%]", 100 * ORE).replace(".", ","),
    "AvaSoft's absorbance": avasoft("Absorbance", "[A.U.]", ABSORBANCE),
    "JASCO": jasco("NANOMETERS", "REFLECTANCE", NM, 100 * ORE),
    "JASCO's absorbance": jasco("1/CM", "ABSORBANCE", 1e7 / NM, ABSORBANCE),
    "OceanView": "Data from ore.txt Node\n\nXAxis mode: Wavelengths\nNumber of Pixels: 216\n"
    f">>>>>Begin Spectral Data<<<<<\n{rows(NM, 100 * ORE)}>>>>>End Spectral Data<<<<<\n",
    "Shimadzu": f'"ore - RawData"\n"Wavelength nm.","R%"\n{rows(NM, 100 * ORE, separator=",")}',
    "Shimadzu's absorbance": f'"Wavelength nm."\t"Abs."\n{rows(NM, ABSORBANCE)}',
    "splib06": "USGS library\nline 17 to end:  3-columns of data:\n"
    "     wavelength    reflectance    standard deviation\n(-1.23e34 is a deleted number)\n"
    "-----\nOre W1R1Fa AREF\ncopy of record 12\n   -1.23e34   -1.23e34   0\n"
    + rows(NM / 1000, ORE, 0.001, separator="      "),
    "titles in a comment": f"# wavelength(nm) reflectance\n{rows(NM, ORE, separator=' ')}",
    "a count above the rows": f"216\n{rows(NM, ORE, separator='  ')}\nOre, under 45 um\n",
    "a .sed saved as CSV": "Measurement: REFLECTANCE,,,\nData:,,,\n"
    "Wvl,Norm. DN (Ref.),Norm. DN (Target),Reflect. %\n"
    + rows(NM, lamp(NM), ORE * lamp(NM), 100 * ORE, separator=","),
    "both quantities": f"nm,Absorbance,Reflectance\n{rows(NM, ABSORBANCE, ORE, separator=',')}",
}
TWO_SPECTRA = {
    "Cary": "a,,b,,\nWavelength (nm),%R,Wavelength (nm),Abs,\n"
    + rows(NM, 100 * ORE, NM, ABSORBANCE, separator=",", end=",")
    + "\na,\nCollection Time: 1/2/2024 10:00\n",
    "ENVI": "ENVI ASCII Plot File [Thu May 2]\nColumn 1: X Axis\nColumn 2: a~~1\nColumn 3: b~~2\n"
    + rows(NM / 1000, ORE, ORE, separator="  "),
    "names above": "a\ta\tb\tb\nnm\t%R\tnm\t%R\n" + rows(NM, 100 * ORE, NM, 100 * ORE),
    "names below": "nm\tAbs\tAbs\n\ta\tb\n" + rows(NM, ABSORBANCE, ABSORBANCE),
    "TSG": f"Wavelength_(nm),000001:a,000002:b\n{rows(NM, ORE, ORE, separator=',')}",
    "a row of units": "Wavelength;a;b\nnm;log(1/R);log(1/R)\n"
    + rows(NM, ABSORBANCE, ABSORBANCE, separator=";"),
}


@pytest.mark.parametrize("program", ONE_SPECTRUM)
def test_one_spectrum_is_named_by_its_file(tmp_path, program):
    found = read_scans([written(tmp_path / "R101.txt", ONE_SPECTRUM[program])], Reading())
    assert [scan.name for scan in found.items] == ["R101"], found.refused
    assert_ore(found.items[0])


@pytest.mark.parametrize("program", TWO_SPECTRA)
def test_several_spectra_keep_their_names(tmp_path, program):
    found = read_scans([written(tmp_path / "export.csv", TWO_SPECTRA[program])], Reading())
    assert [scan.name for scan in found.items] == ["a", "b"], found.refused
    for scan in found.items:
        assert_ore(scan)


def test_bare_wavenumbers_are_asked_about_and_the_answer_spares_other_files(tmp_path):
    path = written(tmp_path / "opus.dpt", rows(1e7 / NM, ORE, separator=","))
    assert "--wavelength-unit" in cause_of(path)
    written(tmp_path / "avasoft.txt", ONE_SPECTRUM["AvaSoft"])
    written(tmp_path / "splib06.asc", ONE_SPECTRUM["splib06"])
    found = read_scans([tmp_path], Reading(wavelength_unit="cm-1"))
    assert len(found.items) == 3
    for scan in found.items:
        assert_ore(scan)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (avasoft("Transmittance", "[%]", 100 * ORE), "not reflectance"),
        (avasoft("Scope", "[counts]", 100 * ORE), "counts"),
        (jasco("NANOMETERS", "TRANSMITTANCE", NM, 100 * ORE), "transmittance"),
        (ONE_SPECTRUM["AvaSoft"][:-20], "cut short"),
        (f"nm,a,b\n{rows(NM, ORE, ORE, separator=',')}TFe,31.5,44.2\n", "no wavelength"),
        (f"Assays\nid,TFe\n{rows(NM, 100 * ORE, separator=',')}", "named 'wavelength'"),
        (f"nm,a\n{rows(NM, ORE, separator=',')}".replace(".", ","), "decimal commas"),
    ],
    ids=range(7),
)
def test_other_contents_are_refused(tmp_path, text, cause):
    assert cause in cause_of(written(tmp_path / "export.txt", text))


@pytest.mark.parametrize("cell", ["", "#N/A", "nan"])
@pytest.mark.parametrize("row", [0, 100, -1])
def test_a_gap_costs_no_other_sample_its_band(tmp_path, cell, row):
    lines = rows(NM, ORE, ORE, separator=",").splitlines()
    lines[row] = f"{lines[row].rpartition(',')[0]},{cell}"
    path = written(tmp_path / "export.csv", "\n".join(["nm,a,b", *lines]))
    assert np.array_equal(scan_of(path).wavelengths_nm, NM)
    assert NM[np.isnan(read_scans([path], Reading()).items[1].values)] == [NM[row]]


def test_an_empty_last_column_costs_no_sample_its_name(tmp_path):
    path = written(tmp_path / "export.csv", "nm,a,b\n" + rows(NM, ORE, separator=",", end=","))
    assert [scan.name for scan in read_scans([path], Reading()).items] == ["a", "b"]


def test_the_spectral_geologists_ids_match_their_assays(tmp_path):
    spectra = written(tmp_path / "export.csv", TWO_SPECTRA["TSG"])
    assays = written(tmp_path / "assays.csv", "id,TFe\nb,44.2\na,31.5\n")
    result = ImportSpectra(spectra=spectra, assays=assays, output=tmp_path / "out.csv").run()
    table = read_table(result.output)
    assert (table.ids, table.texts("TFe")) == (["a", "b"], ["31.5", "44.2"])
