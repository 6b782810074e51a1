"""``emissivity`` has to find the spectrum from which its input was worked out."""

import numpy as np
import pytest
from radiances import ROOM, SKY, blackbody, leaving
from radiances import THERMAL_GRID_NM as NM
from small_lab import output_of, write_csv

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Emissivity

TRUE = 0.92 - 0.2 * np.exp(-(((NM - 9300) / 350) ** 2))
CLEAR = (NM >= 8000) & (NM <= 13000)


def retrieved(folder, spectra, **options):
    path = write_csv(folder / "measured.csv", {"wavelength (nm)": NM, **spectra})
    return output_of(Emissivity, folder, spectra=path, **options)


def heated(folder, sky=ROOM, **options):
    return retrieved(folder, {"downwelling": sky, "ore": leaving(60, sky, TRUE)}, **options)


def spectrum(table):
    return table.matrix(map(str, NM[CLEAR]))[0]


@pytest.mark.proves(Emissivity, "temperature_c")
def test_a_given_temperature_is_not_estimated(tmp_path):
    table = heated(tmp_path, temperature_c=60)
    assert table.texts("temperature_method") == ["given"]
    assert spectrum(table) == pytest.approx(TRUE[CLEAR], abs=1e-4)


@pytest.mark.proves(Emissivity, "method")
def test_the_method_overrules_the_skys_lines(tmp_path):
    for method, peak in {"smoothness": 0.92, "maximum-emissivity": 0.97}.items():
        table = heated(tmp_path, SKY, method=method)
        assert table.texts("temperature_method") == [method]
        assert spectrum(table).max() == pytest.approx(peak, abs=0.005)


@pytest.mark.proves(Emissivity, "maximum_emissivity")
def test_the_true_maximum_gives_the_true_temperature(tmp_path):
    table = heated(tmp_path, maximum_emissivity=0.92)
    assert table.numbers("temperature_k") == pytest.approx([333.15], abs=0.1)
    assert spectrum(table) == pytest.approx(TRUE[CLEAR], abs=0.002)


@pytest.mark.proves(Emissivity, "cold_c", "warm_c", "plate_c", "plate_emissivity")
def test_the_blackbodies_and_the_plate_calibrate_a_signal(tmp_path):
    radiances = {
        "cold": blackbody(15),
        "warm": blackbody(70),
        "plate": leaving(45, ROOM, 0.2),
        "ore": leaving(60, ROOM, TRUE),
    }
    signals = {name: 40 + NM / 100 * radiance for name, radiance in radiances.items()}
    known = {"cold_c": 15, "warm_c": 70, "plate_c": 45, "plate_emissivity": 0.2}
    table = retrieved(tmp_path, signals, temperature_c=60, **known)
    assert spectrum(table) == pytest.approx(TRUE[CLEAR], abs=1e-4)


@pytest.mark.proves(Emissivity, "from_nm", "to_nm")
@pytest.mark.parametrize(("first", "last"), [(9000, 11000), (7600, 13400)])
def test_the_range_can_be_narrowed_or_widened(tmp_path, first, last):
    table = heated(tmp_path, temperature_c=60, from_nm=first, to_nm=last)
    assert [int(nm) for nm in table.columns if nm.isdigit()] == list(range(first, last + 1, 20))


@pytest.mark.proves(Emissivity, "radiance")
def test_the_radiance_table_holds_the_sample_and_the_sky(tmp_path):
    heated(tmp_path, temperature_c=60, radiance=tmp_path / "radiance.csv")
    columns = ["wavelength_nm", "sample_W_m2_sr_um", "downwelling_W_m2_sr_um"]
    expected = np.c_[NM, leaving(60, ROOM, TRUE), ROOM][CLEAR]
    assert read_table(tmp_path / "radiance.csv").matrix(columns) == pytest.approx(expected, 1e-4)


@pytest.mark.proves(Emissivity, "wavelength_unit")
def test_a_column_headed_wavelength_may_hold_wavenumbers(tmp_path):
    columns = {"wavelength": 1e7 / NM, "downwelling": ROOM, "ore": leaving(60, ROOM, TRUE)}
    # A band at 4000 leaves it in doubt whether the numbers are nm.
    columns = {name: np.r_[4000 if name == "wavelength" else 0.1, v] for name, v in columns.items()}
    path = write_csv(tmp_path / "measured.csv", columns)
    table = output_of(Emissivity, tmp_path, spectra=path, temperature_c=60, wavelength_unit="cm-1")
    assert table.numbers("9300") == pytest.approx([0.72], abs=1e-4)
