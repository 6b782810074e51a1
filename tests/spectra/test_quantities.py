"""Absorbance is converted, wherever a table says that it holds it, and asked about otherwise."""

import numpy as np
import pytest
from instruments import NM, ore, written
from reading import assert_ore, cause_of, scan_of

from tfe_mapper.errors import InputError
from tfe_mapper.features.from_table import bands_to_learn
from tfe_mapper.spectra.quantities import quantity_in, without_quantity
from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.spectra.table import spectra_of
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Predict, Preprocess, Resample, Train

ORES = np.outer([1, 0.8, 1.2], ore(NM))
ABSORBANCE = -np.log10(ORES)
MAGNETITE = np.full_like(ORES, 0.02)


def table_file(
    folder, values, name="scans.csv", corner="id", header="{:g}", title="", nm=NM, **more
):
    columns = {corner: [f"S{row}" for row in range(len(values))], **more}
    columns |= {header.format(band): cells for band, cells in zip(nm, values.T, strict=True)}
    cells = np.broadcast_arrays(*(np.array(each, str) for each in columns.values()))
    return written(
        folder / name, title + "\n".join(map(",".join, [columns, *zip(*cells, strict=True)]))
    )


LABELLED = {
    "the file's name": {"name": "lab_absorbance.csv"},
    "a short name": {"name": "ores_abs.csv"},
    "the corner": {"corner": "wavelength (nm) / absorbance"},
    "a title": {"title": "Ores of March: log(1/R)\n\n"},
    "a Chinese title": {"title": "吸光度\n"},
    "a Portuguese title": {"title": "Absorbância\n"},
    "the headers": {"header": "A{:g}"},
    "long headers": {"header": "Absorbance_{:g}"},
    "the quantity column": {"Quantity": "Absorbance", "name": "reflectance.csv"},
    "another column": {"Units": "log(1/R)"},
}


@pytest.mark.parametrize("label", LABELLED)
def test_absorbance_is_converted_on_import_and_in_a_table_given_directly(tmp_path, label):
    path = table_file(tmp_path, ABSORBANCE, **LABELLED[label])
    scan = scan_of(path)
    assert (scan.name, scan.flags) == ("S0", ("converted from absorbance",))
    assert_ore(scan)
    spectra = spectra_of(read_table(path))
    assert spectra.quantity == "reflectance"
    assert spectra.values == pytest.approx(ORES)


def test_a_sheets_name_is_a_label(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    book.active.title = "Absorbance"
    for row in [("Wavelength", "S0"), *zip(NM, ABSORBANCE[0], strict=True)]:
        book.active.append(row)
    book.save(tmp_path / "lab.xlsx")
    assert_ore(scan_of(tmp_path / "lab.xlsx"))


def test_each_row_has_its_own_quantity(tmp_path):
    stored = np.array([ABSORBANCE[0], 100 * ORES[1], (1 - ORES[2]) ** 2 / (2 * ORES[2])])
    path = table_file(tmp_path, stored, quantity=["Abs", "%R", "Kubelka-Munk"])
    assert spectra_of(read_table(path)).values == pytest.approx(ORES)


def test_dark_absorbance_is_not_taken_for_percent_and_codes_are_gaps(tmp_path):
    stored = np.where(NM == 400, -9999, -np.log10(MAGNETITE))
    spectra = spectra_of(read_table(table_file(tmp_path, stored, "absorbance.csv")))
    assert spectra.values == pytest.approx(np.where(NM == 400, np.nan, MAGNETITE), nan_ok=True)


WET = np.outer([1, 0.9, 1.1], 0.4 - 0.08 * np.exp(-(((NM - 1930) / 60) ** 2)))[:, NM >= 1100]
IN_DOUBT = {
    "absorbance": (ABSORBANCE, {}),
    "of bright ore": (-np.log10(2 * ORES), {}),
    "of grey rock": (-np.log10(0.13 + ORES / 10), {}),
    "of magnetite": (-np.log10(MAGNETITE), {}),
    "without the visible": (-np.log10(WET), {"nm": NM[NM >= 1100]}),
    "under a wrong title": (ABSORBANCE, {"title": "NIR reflectance spectra\n"}),
    "reflectance under a wrong name": (ORES, {"name": "absorbance.csv"}),
    "dark reflectance under a wrong name": (MAGNETITE, {"name": "pit_abs.csv"}),
    "one sample named like it": (ORES, {"id": ["S0", "ABS", "S2"]}),
    "under both names": (ORES, {"name": "absorbance_to_reflectance.csv"}),
}


@pytest.mark.parametrize("kind", IN_DOUBT)
def test_values_that_do_not_bear_out_their_labels_are_asked_about(tmp_path, kind):
    values, labels = IN_DOUBT[kind]
    path = table_file(tmp_path, values, **labels)
    assert "--quantity" in cause_of(path)
    with pytest.raises(InputError, match="reflectance or absorbance"):
        spectra_of(read_table(path))
    scan = read_scans([path], Reading(quantity="absorbance")).items[0]
    assert scan.values == pytest.approx(10 ** -values[0])


def test_a_blue_mineral_is_reflectance_on_the_tables_word_or_among_ores(tmp_path):
    blue = 0.65 - ORES
    stated = table_file(tmp_path, blue, quantity="reflectance")
    assert spectra_of(read_table(stated)).values == pytest.approx(blue)
    among = np.vstack([ORES, blue[:1]])
    assert spectra_of(read_table(table_file(tmp_path, among))).values == pytest.approx(among)


@pytest.mark.parametrize(
    ("values", "labels", "cause"),
    [
        (100 * ORES, {"quantity": "absorbance"}, "do not fit"),
        (-ABSORBANCE, {"quantity": "absorbance"}, "do not fit"),
        (ORES, {"title": "Absorbance, first derivative\n"}, "not reflectance"),
        (ORES, {"name": "radiance.csv"}, "not reflectance"),
    ],
)
def test_other_quantities_are_refused_in_a_table_given_directly(tmp_path, values, labels, cause):
    with pytest.raises(InputError, match=cause):
        spectra_of(read_table(table_file(tmp_path, values, **labels)))


@pytest.mark.parametrize("name", ["ABS-12", "ABS_north", "Absaroka", "slabs", "R101", "pit 3 km"])
def test_a_samples_name_is_no_quantity(name):
    assert (quantity_in(name), without_quantity(name)) == ("", name)


def test_chosen_bands_are_converted_too(tmp_path):
    table = read_table(table_file(tmp_path, ABSORBANCE, "absorbance.csv", TFe=[30, 40, 50]))
    readings = bands_to_learn(table, "TFe", ["550", "900"])
    assert readings.values == pytest.approx(ORES[:, np.isin(NM, [550, 900])])


def test_chosen_bands_are_not_converted_by_a_wrong_name(tmp_path):
    table = read_table(table_file(tmp_path, ORES, "absorbance.csv", TFe=[30, 40, 50]))
    with pytest.raises(InputError, match="reflectance or absorbance"):
        bands_to_learn(table, "TFe", ["550", "900"])


def test_names_that_end_like_units_stay_apart(tmp_path):
    names = ["S1(T)", "S1 (M)", "201901:7"]
    scans = read_scans([table_file(tmp_path, ORES, id=names)], Reading()).items
    assert [scan.name for scan in scans] == names


def test_a_workbook_of_an_export_keeps_its_samples_and_not_their_mean(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    header = [(None, "S0", "S1", "Mean"), ("Wavelength (nm)", *["Absorbance"] * 3)]
    for row in [*header, *zip(NM, *ABSORBANCE, strict=True)]:
        book.active.append(row)
    book.save(tmp_path / "lab.xlsx")
    scans = read_scans([tmp_path / "lab.xlsx"], Reading()).items
    assert [scan.name for scan in scans] == ["S0", "S1"]
    assert_ore(scans[0])


def test_resampled_bands_are_reflectance_and_say_so(tmp_path, recorder):
    path = table_file(tmp_path, ABSORBANCE, quantity="absorbance")
    bands = read_table(Resample(table=path, output=tmp_path / "bands.csv").run(recorder).output)
    assert bands.numbers("B11") == pytest.approx([0.35, 0.28, 0.42], abs=1e-5)
    assert bands.values_of("quantity") == ["reflectance"]
    assert any("converted to reflectance" in message for message in recorder.messages)


def test_absorbance_with_an_offset_is_not_read_back(tmp_path):
    tool = Preprocess(
        table=table_file(tmp_path, ORES), recipe="absorbance(0.01)", output=tmp_path / "out.csv"
    )
    with pytest.raises(InputError, match="processed"):
        spectra_of(read_table(tool.run().output))


def test_a_model_of_absorbance_grades_reflectance(tmp_path):
    grades, nm = np.linspace(20, 60, 20), NM[::20]
    ores = np.outer(1.6 - grades / 50, ore(nm))
    table = table_file(tmp_path, -np.log10(ores), "absorbance.csv", nm=nm, TFe=grades)
    model = tmp_path / "model.tfem"
    options = {"learner": "plsr", "recipe": "none", "residuals": tmp_path / "residuals.csv"}
    Train(table=table, target="TFe", output=model, **options).run()
    table = table_file(tmp_path, ores, nm=nm)
    graded = Predict(model=model, table=table, output=tmp_path / "graded.csv").run().output
    assert read_table(graded).numbers("predicted") == pytest.approx(grades, abs=0.5)
