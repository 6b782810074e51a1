import csv
import shutil
import struct

import numpy as np
import pytest
from radiances import ROOM, SKY, blackbody, leaving
from radiances import THERMAL_GRID_NM as NM

from tfe_mapper.errors import InputError
from tfe_mapper.spectra.emissivity import Temperatures
from tfe_mapper.spectra.readers.dp import read_sam
from tfe_mapper.spectra.table import require_spectra
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Emissivity

TRUE = 0.97 - 0.2 * np.exp(-(((NM - 9300) / 350) ** 2))


def run(tmp_path, spectra, **options):
    if isinstance(spectra, dict):
        path = tmp_path / "radiance.csv"
        header = ",".join(["wavenumber", *spectra])
        np.savetxt(
            path, np.c_[(1e7 / NM, *spectra.values())], "%.9g", ",", header=header, comments=""
        )
        spectra = path
    return read_table(
        Emissivity(spectra=spectra, output=tmp_path / "e.csv", **options).run().output
    )


def error(table):
    spectra = require_spectra(table)
    assert spectra.quantity == "emissivity"
    return np.abs(spectra.values - np.interp(spectra.wavelengths_nm, NM, TRUE)).max()


@pytest.fixture
def sets(shared_data):
    return shared_data / "spectra/dp_ftir"


def test_real_sets_give_the_reference_values_and_the_impossible_one_is_left_out(
    sets, tmp_path, recorder
):
    tool = Emissivity(spectra=sets, output=tmp_path / "e.csv", radiance=tmp_path / "l.csv")
    table, radiance = read_table(tool.run(recorder).output), read_table(tool.radiance)
    spectra = require_spectra(table)
    assert spectra.values.shape == (3, 154)
    assert "2013_06_04_1402.sam" in recorder.warnings[0]
    assert table.values_of("temperature_method") == ["smoothness"]
    for row in csv.DictReader((sets.parent / "expected_dp_radiance.csv").read_text().splitlines()):
        name, nm = row["file"].split("/")[1], float(row["nm"])
        is_band = np.abs(radiance.numbers("wavelength_nm") - nm) < 0.01
        found = radiance.take(is_band & (radiance.columns["scan"] == name))
        for column in ("sample_W_m2_sr_um", "downwelling_W_m2_sr_um"):
            assert found.numbers(column) == pytest.approx([float(row[column])], rel=1e-3)
        if float(row["emissivity"]) > 0:
            sample, band = table.ids.index(name), np.abs(spectra.wavelengths_nm - nm).argmin()
            assert table.numbers("temperature_k")[sample] == float(row["sample_K"])
            assert spectra.values[sample, band] == pytest.approx(float(row["emissivity"]), abs=1e-4)


@pytest.mark.parametrize(
    "options",
    [{}, {"method": "maximum-emissivity"}, {"temperature_c": -8.05}, {"temperature_c": 30}],
)
def test_the_impossible_set_is_refused_by_every_method(sets, tmp_path, options):
    with pytest.raises(InputError, match=r"1402\.sam.*physically impossible"):
        run(tmp_path, sets / "2013_06_04_1402", **options)
    assert not list(tmp_path.iterdir())


def test_sets_in_one_folder_find_their_own_calibration(sets, tmp_path):
    for file in sets.glob("*/*"):
        shutil.copyfile(file, tmp_path / file.name)
    for own in sets.glob("*/*.sam"):
        mixed, apart = (read_sam(path, Temperatures()) for path in (tmp_path / own.name, own))
        np.testing.assert_array_equal(mixed.downwelling, apart.downwelling)
    with pytest.raises(InputError, match="could belong to any"):
        read_sam((tmp_path / own.name).rename(tmp_path / "ore.sam"), Temperatures())


def test_the_turbo_ft_layout_is_flagged_as_untested(sets, tmp_path):
    for file in (sets / "2013_06_03_1311").iterdir():
        data = bytes(12) + b"D&P\0" + struct.pack("<i", 202) + file.read_bytes()[8:]
        (tmp_path / file.name).write_bytes(data)
    assert "untested" in read_sam(next(tmp_path.glob("*.sam")), Temperatures()).scan.flags[0]


def test_a_table_of_signal_is_calibrated(tmp_path):
    radiances = {
        "Cold blackbody": blackbody(15),
        "hot": blackbody(70),
        "gold plate": leaving(25, ROOM, 0.05),
        "T1": leaving(60, ROOM, TRUE),
    }
    signals = {name: 40 + NM / 100 * radiance for name, radiance in radiances.items()}
    known = {"cold_c": 15, "warm_c": 70, "plate_c": 25}
    table = run(tmp_path, signals, temperature_c=60, **known)
    assert (table.ids, table.texts("temperature_method")) == (["T1"], ["given"])
    assert error(table) < 1e-4
    with pytest.raises(InputError, match="--cold-c"):
        run(tmp_path, signals)
    with pytest.raises(InputError, match="physically impossible"):
        run(tmp_path, signals, temperature_c=52, **known)


@pytest.mark.parametrize(("sky", "method"), [(SKY, "smoothness"), (ROOM, "maximum-emissivity")])
def test_the_temperature_is_estimated_outdoors_and_indoors(tmp_path, sky, method):
    table = run(tmp_path, {"downwelling": sky, "T1": leaving(55, sky, TRUE)})
    assert table.texts("temperature_method") == [method]
    assert table.numbers("temperature_k") == pytest.approx([328.15], abs=0.1)
    assert error(table) < 0.002


def test_smoothness_is_refused_without_sky_lines(tmp_path):
    with pytest.raises(InputError, match="sharp lines"):
        run(tmp_path, {"downwelling": ROOM, "T1": leaving(55, ROOM, TRUE)}, method="smoothness")


def test_the_assays_give_each_sample_its_temperature_and_replicates(tmp_path):
    assays = tmp_path / "assays.csv"
    assays.write_text("id,TFe,temperature_c,simulated\nA,12.5,50,yes\nB,9,65,yes\n")
    heated = {
        "A_1": leaving(50, ROOM, TRUE),
        "A_2": leaving(50, ROOM, TRUE),
        "B_1": leaving(65, ROOM, TRUE),
    }
    table = run(tmp_path, {"downwelling": ROOM, **heated}, assays=assays)
    assert (table.texts("scans"), table.texts("TFe")) == (["2", "1"], ["12.5", "9"])
    assert table.is_simulated
    assert error(table) < 1e-4
