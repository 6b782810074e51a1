"""Tables of spectra in either layout, as people save them."""

import numpy as np
import pytest

from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading

NM = np.arange(400, 2501, 100.0)
THERMAL_NM = np.linspace(8000, 12500, len(NM))
VALUES = np.array([0.05 + NM / 1e4, 0.5 - NM / 8e3])


def text_of(rows, separator=",", mark="."):
    def cell(value):
        return value if isinstance(value, str) else f"{value:.10g}".replace(".", mark)

    return "\n".join(separator.join(map(cell, row)) for row in rows) + "\n"


def in_columns(title, axis=NM, values=VALUES, names=("a", "b")):
    return [[title, *names], *zip(axis, *values, strict=True)]


def in_rows(headers=NM, values=VALUES, title="id"):
    return [[title, *headers], ["a", *values[0]], ["b", *values[1]]]


def read(tmp_path, text, name="spectra.csv", **reading):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read_scans([tmp_path / name], Reading(**reading))


SAVED = {
    "rows": text_of(in_rows()),
    "rows without an id title": text_of(in_rows(title="")),
    "rows in um and percent": text_of(in_rows(NM / 1000, 100 * VALUES), ";", ","),
    "rows with units": text_of(in_rows([f"{nm:g} nm" for nm in NM], title="Ore")),
    "rows with thousands points": text_of(
        in_rows([f"{nm:,.0f}".replace(",", ".") for nm in NM]), ";", ","
    ),
    "rows with exponents": text_of(in_rows([f"{nm:.3E}" for nm in NM])),
    "rows sorted by x": text_of(
        [[x, *row] for x, row in zip(["x", 500, 600], in_rows(), strict=True)]
    ),
    "columns, wavelengths last": text_of([[*row[1:], row[0]] for row in in_columns("nm")]),
    "columns after a counter": text_of(
        [[n or "Channel", *row] for n, row in enumerate(in_columns("Wavelength"))]
    ),
    "columns": text_of(in_columns("Wavelength")),
    "columns from pandas": text_of(in_columns("")),
    "columns descending": text_of(in_columns("nm", NM[::-1], VALUES[:, ::-1]), "\t"),
    "columns in um": text_of(in_columns("λ (µm)", NM / 1000, 100 * VALUES), ";", ","),
    "columns in wavenumbers": text_of(in_columns("Wavenumber (cm-1)", 1e7 / NM)),
    "columns under a title": "Ore spectra, March\n\n" + text_of(in_columns("波长")),
    "a wavelength column each": text_of(
        [["nm", "a", "nm", "b"], *zip(NM, VALUES[0], NM, VALUES[1], strict=True)]
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_spectra(tmp_path, form):
    found = read(tmp_path, SAVED[form])
    assert [scan.name for scan in found.items] == ["a", "b"], found.refused
    for scan, values in zip(found.items, VALUES, strict=True):
        assert scan.wavelengths_nm == pytest.approx(NM, abs=0.01)
        assert scan.values == pytest.approx(values)


@pytest.mark.parametrize(
    "rows",
    [
        [*zip(NM, VALUES[0], strict=True)],
        in_columns("Wavelength", values=100 * VALUES[:1], names=["Reflectance (%)"]),
        in_columns("nm", NM, [NM * 9, NM * 2, VALUES[0]], ["Reference", "Target", "Reflectance"]),
    ],
)
def test_a_single_spectrum_is_named_by_its_file(tmp_path, rows):
    (scan,) = read(tmp_path, text_of(rows, "\t"), "ore 7.txt").items
    assert scan.name == "ore 7"
    assert scan.values == pytest.approx(VALUES[0])


def test_samples_with_numbers_for_names(tmp_path):
    found = read(tmp_path, text_of(in_columns("wavelength", names=("001", "502"))))
    assert [scan.name for scan in found.items] == ["001", "502"]


def test_a_workbook(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in in_columns("Wavelength"):
        book.active.append(row)
    book.save(tmp_path / "spectra.xlsx")
    assert read_scans([tmp_path], Reading()).items[1].values == pytest.approx(VALUES[1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of(in_rows(values=VALUES * 30_000)), "neither fractions nor percent"),
        (text_of(in_columns("nm", names=("a radiance", "b radiance"))), "not reflectance"),
        (text_of(in_columns("nm", names=("a.asd.rad", "b.asd.rad"))), "not reflectance"),
        (text_of(in_columns("nm", NM, 90 * VALUES, ("a.asd", "b.asd"))), "counts"),
        (text_of(in_columns("nm", NM, VALUES[:1], ["Transmittance"])), "not reflectance"),
        ("Radiance of ores\n" + text_of(in_rows()), "not reflectance"),
        (text_of(in_rows(THERMAL_NM, 10 + VALUES)), "thermal radiance"),
        (text_of(in_rows(THERMAL_NM, 0.45 + VALUES / 10)), "--thermal-quantity"),
        (text_of(in_rows(np.round(1e7 / THERMAL_NM))), "--wavelength-unit"),
        (text_of([["x", "y", "TFe"], *[[x, 20, 30.5] for x in NM]]), "wavelength"),
        (text_of(in_columns("", NM, [*VALUES, VALUES[0]], (401, 502, 603))), "Head that column"),
        (text_of([["id", "TFe"], *[[row, 30.5] for row in range(400, 440)]]), "wavelength"),
    ],
)
def test_doubt_and_other_quantities_are_refused(tmp_path, text, cause):
    found = read(tmp_path, text)
    assert not found.items
    assert cause in found.refused[0][1]


def test_parameters_settle_the_doubt(tmp_path):
    text = text_of(in_rows(1e7 / THERMAL_NM, 1000 * VALUES))
    reading = {"wavelength_unit": "cm-1", "full_scale": 1000, "thermal_quantity": "emissivity"}
    scan = read(tmp_path, text, **reading).items[0]
    assert scan.quantity == "emissivity"
    assert scan.wavelengths_nm == pytest.approx(THERMAL_NM, abs=0.01)
    assert scan.values == pytest.approx(VALUES[0])
