import numpy as np
import pytest

from tfe_mapper.bands.sensors import SENSORS
from tfe_mapper.errors import InputError
from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.spectra.satellite_bands import band_values, published_responses, read_responses
from tfe_mapper.spectra.table import Spectra, require_spectra
from tfe_mapper.tables.files import read_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools.resample import SATELLITES, Resample

CURVES = dict(zip(SATELLITES, ["S2A_MSI", "S2B_MSI", "S2C_MSI", "L8_OLI", "L9_OLI2"], strict=True))


def ramps(first_nm=400, last_nm=2500):
    """Two straight spectra, whose mean in any symmetric band is their value at its centre."""
    nm = np.arange(first_nm, last_nm + 1, 5.0)
    columns = Spectra(nm, np.array([nm / 5000, nm / 10_000])).columns()
    return Table.of({"id": ["a", "b"], "TFe": [30.0, 40.0], **columns})


@pytest.fixture(scope="module")
def real_spectra(shared_data):
    folders = ["usgs_splib07", "ecostress", "sed", "asd_binary"]
    folders += [f"svc_sig/{name}" for name in ("gps", "series_preserved", "removed_matched")]
    scans = read_scans([shared_data / "spectra" / name for name in folders], Reading()).items
    singles = [
        Spectra(s.wavelengths_nm, s.values[None]) for s in scans if s.wavelengths_nm[0] < 420
    ]
    return [require_spectra(read_table(shared_data / "assays/rocks-visnir.csv")), *singles]


@pytest.mark.parametrize("satellite", SATELLITES)
def test_within_0_005_of_the_agencies_curves(shared_data, real_spectra, satellite):
    curves = read_table(shared_data / f"imagery/srf/{CURVES[satellite]}.csv")
    responses = published_responses(satellite)
    assert list(responses) == [band.name for band in SENSORS[satellite.rstrip("-89abc")].bands]
    names, nm, weights = curves.columns.values()
    differences = []
    for spectra in real_spectra:
        for band, values in band_values(spectra, responses).items():
            own = names == band.removeprefix("SR_")
            for row, value in zip(spectra.values, values, strict=True):
                known = np.isfinite(row)
                spectrum = np.interp(nm[own], spectra.wavelengths_nm[known], row[known])
                differences.append(value - np.average(spectrum, weights=weights[own]))
    assert np.isfinite(differences).mean() > 0.99
    assert np.nanmax(np.abs(differences)) < 0.005


def test_the_table_says_what_its_bands_are(tmp_path):
    tool = Resample(table=ramps().labelled(True), sensor="landsat-8", output=tmp_path / "b.csv")
    table = read_table(tool.run().output)
    labels = [table.values_of(name) for name in ("sensor", "scaling", "measured_in", "TFe")]
    assert labels == [["landsat"], ["reflectance"], ["laboratory"], ["30", "40"]]
    assert table.numbers("SR_B5") == pytest.approx([864.6 / 5000, 864.6 / 10_000], abs=1e-6)
    assert not table.find("400")
    assert table.is_simulated
    assert "Simulated data" in tool.report.read_text(encoding="utf-8")


def test_uncovered_bands_are_left_out_and_reported(tmp_path, recorder):
    table = ramps(440, 1075)
    for nm in range(640, 700, 5):
        table.columns[str(nm)][1] = np.nan
    result = Resample(table=table, output=tmp_path / "b.csv").run(recorder)
    assert result.bands_left_out == "B01,B11,B12"
    assert "B01, B11, B12" in recorder.warnings[0]
    assert recorder.warnings[1].endswith(": b.")
    assert np.isnan(read_table(result.output).numbers("B04")).tolist() == [False, True]
    with pytest.raises(InputError, match="cover none of the bands"):
        Resample(table=ramps(1000, 1400), output=tmp_path / "c.csv").run()


def test_a_users_curves_get_the_sensors_band_names(shared_data, tmp_path):
    curves = shared_data / "imagery/srf/L9_OLI2.csv"
    tool = Resample(table=ramps(), response=curves, sensor="landsat-9", output=tmp_path / "b.csv")
    assert read_table(tool.run().output).numbers("SR_B7")[0] == pytest.approx(0.44022, abs=2e-5)


@pytest.mark.parametrize(
    "columns",
    [
        {"Band": ["red"], "Centre (um)": [0.65], "FWHM": [0.04]},
        {"band": ["red"], "from_nm": [630], "to_nm": [670]},
        {"band": ["red"] * 3, "wavelength": [670, 650, 630], "response": [0, 80, 0]},
        {"SR_WL": [630, 650, 670], "S2A_SR_AV_red": [0, 1, np.nan]},
    ],
)
def test_the_forms_of_a_response_file(columns):
    values = band_values(require_spectra(ramps()), read_responses(Table.of(columns)))
    assert values["red"] == pytest.approx([0.13, 0.065])


def test_a_response_file_of_no_known_form_is_refused():
    with pytest.raises(InputError, match="needs the columns"):
        read_responses(Table.of({"band": ["red"], "colour": [3]}))
    with pytest.raises(InputError, match="'red'"):
        read_responses(Table.of({"band": ["red"], "centre": [650], "fwhm": [0]}))
