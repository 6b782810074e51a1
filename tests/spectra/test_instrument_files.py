"""The readers against real files, and against what independent readers and vendors made of them."""

import csv

import numpy as np
import pytest
from reading import RAW, cause_of, scan_of

from tfe_mapper.errors import InputError
from tfe_mapper.spectra.readers.detectors import step_ratio
from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.spectra.samples import Averaging, make_samples

LEAF = "svc_sig/series_preserved/BNL13004_000.sig"


@pytest.fixture
def spectra(shared_data):
    return shared_data / "spectra"


def test_without_corrections_every_file_gives_the_independent_readers_values(spectra):
    rows = list(csv.DictReader((spectra / "expected.csv").read_text().splitlines()))
    assert len(rows) > 80
    for row in rows:
        found = read_scans([spectra / row["file"]], RAW)
        if row["quantity"] == "none" or "NOT PHYSICAL" in row["note"]:
            with pytest.raises(InputError, match=r"holds radiance|physically impossible"):
                make_samples(found, None, Averaging())
            continue
        result = make_samples(found, None, Averaging("none")).spectra
        nm = result.wavelengths_nm
        assert (result.quantity, len(nm)) == (row["quantity"], int(row["bands"])), row["file"]
        ends = [float(row["first_nm"]), float(row["last_nm"])]
        assert nm[[0, -1]] == pytest.approx(ends, abs=0.01), row["file"]
        # The reference for emissivity used older radiation constants.
        tolerance = 1e-4 if row["quantity"] == "emissivity" else 1e-6
        for key in (key for key in row if key.startswith("r_") and row[key]):
            band = np.abs(nm - float(key[2:])).argmin()
            assert nm[band] == pytest.approx(float(row[f"nm_{key[2:]}"]), abs=0.01)
            assert result.values[0, band] == pytest.approx(float(row[key]), abs=tolerance), row


@pytest.mark.parametrize("number", range(5))
def test_svc_matching_follows_the_vendors(spectra, number):
    raw = spectra / f"svc_sig/series_preserved/BNL13004_00{number}.sig"
    ours = scan_of(raw)
    vendors = scan_of(spectra / f"svc_sig/series_removed_matched/BNL13004_00{number}_moc.sig")
    _, own, theirs = np.intersect1d(ours.wavelengths_nm, vendors.wavelengths_nm, True, True)
    assert len(own) > 970
    assert np.abs(ours.values[own] - vendors.values[theirs]).max() < 0.0025
    assert ours.matched
    assert not scan_of(raw, RAW).matched


def test_a_matched_file_is_cut_but_not_matched_again(spectra):
    path = spectra / "svc_sig/preserved_matched/ACSA_T_A_SH_20160630_001.sig"
    ours = scan_of(path)
    vendors = scan_of(next((spectra / "svc_sig/removed_matched").glob("ACSA*")))
    assert np.array_equal(ours.wavelengths_nm, vendors.wavelengths_nm)
    assert np.abs(ours.values - vendors.values).max() < 0.002


def test_a_file_that_was_cut_but_not_matched_is_matched_at_its_step(spectra, tmp_path):
    header, body = (spectra / LEAF).read_text().split("data=")
    lines = body.strip().splitlines()
    cuts = [(0, 990)] * 512 + [(990, 1900)] * 256 + [(1900, 3000)] * 256
    kept = [x for x, (low, high) in zip(lines, cuts, strict=True) if low < float(x[:6]) <= high]
    path = tmp_path / "cut.sig"
    path.write_text(header.replace("Preserve", "Remove @ 990,1900") + "data=\n" + "\n".join(kept))
    wanted = scan_of(spectra / LEAF).values
    assert np.abs(scan_of(path, RAW).values - wanted).max() > 0.014
    assert np.abs(scan_of(path).values - wanted).max() < 0.006


def test_saturation_is_flagged(spectra):
    assert "saturation" in scan_of(spectra / LEAF).flags[0]
    assert not scan_of(spectra / "svc_sig/gps/HR.020824.0000.sig").flags


def test_decimal_commas_and_gps(spectra):
    german, english = map(scan_of, sorted((spectra / "svc_sig/locale").iterdir()))
    assert np.array_equal(german.values, english.values)
    assert german.position == pytest.approx((13 + 32.049 / 60, 52 + 25.9748 / 60))
    assert scan_of(spectra / "svc_sig/gps/ACPL_D2_P1_T_1_000.sig").position[0] < -92
    assert scan_of(spectra / "sed/darwin.sed").position == (126.31747, 72.3567)
    assert scan_of(spectra / LEAF).position is None


def test_asd_splices_close_and_leave_the_middle_detector_alone(spectra):
    path = spectra / "asd_binary/v6sample00001.asd"
    raw, corrected = scan_of(path, RAW), scan_of(path)
    assert abs(raw.values[651] - raw.values[650]) > 0.05
    assert abs(corrected.values[651] - corrected.values[650]) < 0.001
    for join_nm in (1000, 1800):
        assert step_ratio(corrected, join_nm) == pytest.approx(1, abs=0.001)
    nm = raw.wavelengths_nm
    untouched = (nm <= 725) | ((nm > 1000) & (nm <= 1800)) | (nm >= 1950)
    assert np.array_equal(raw.values[untouched], corrected.values[untouched])


def viewspec_text(spectra, kind):
    body = (spectra / "asd_text/ribb00003.asd.txt").read_text().replace(";", "\t")
    return (
        "\nText conversion of header file C:\\ribb00003.asd\n ------\n\0\0\0\n"
        + "VNIR dark signal subtracted\n" * 30
        + "xmin = 350 xmax= 2500\nJoin between VNIR and SWIR1 was 1000 nm\n"
        f"Join between SWIR1 and SWIR2 was 1830 nm\nSpectrum file is {kind} data\n\n{body}"
    )


def test_viewspec_text_with_its_header_equals_the_binary_file(spectra, tmp_path):
    path = tmp_path / "export.txt"
    path.write_text(viewspec_text(spectra, "reflectance"))
    text, binary = scan_of(path), scan_of(spectra / "asd_binary/ribb00003.asd")
    assert text.name == binary.name
    wanted = np.where(binary.values > -99, binary.values, np.nan)
    assert text.values == pytest.approx(wanted, abs=1e-9, nan_ok=True)
    path.write_text(viewspec_text(spectra, "raw"))
    assert "not reflectance" in cause_of(path)


def test_a_real_export_of_ten_series_of_six(spectra):
    found = read_scans([spectra / "asd_text/provaascii.txt"], Reading())
    table = make_samples(found, None, Averaging(keep_odd_scans=True)).table
    assert table.ids == [f"K{number:04}" for number in range(1, 11)]
    assert table.values_of("scans") == ["6"]


def test_a_real_sed_file_without_its_ratio(spectra, tmp_path):
    header, body = (spectra / "sed/darwin.sed").read_text().split("Data:\n")
    rows = [line.rpartition("\t")[0] for line in body.splitlines()]
    (tmp_path / "energy.sed").write_text(header + "Data:\n" + "\n".join(rows))
    ours, its_own = scan_of(tmp_path / "energy.sed"), scan_of(spectra / "sed/darwin.sed")
    assert ours.values[:600] == pytest.approx(its_own.values[:600], rel=0.01)


def test_an_aster_header_may_run_over_lines(spectra, tmp_path):
    source = next((spectra / "ecostress").glob("*ward76*"))
    text = source.read_text("latin-1").replace("\nMeasurement", "\nand so on\n\nMeasurement")
    (tmp_path / "old.txt").write_text(text.replace("Information: none", "Information:\nnone"))
    assert np.array_equal(scan_of(tmp_path / "old.txt").values, scan_of(source).values)


@pytest.mark.parametrize(
    "pattern",
    [LEAF, "sed/darwin.sed", "asd_binary/soil.asd", "ecostress/*ward76*", "svc_sig/resampled/*"],
)
def test_a_truncated_file_is_named_as_such(spectra, tmp_path, pattern):
    source = next(spectra.glob(pattern))
    data = source.read_bytes()
    for size in (len(data) // 3, len(data) * 9 // 10):
        (tmp_path / source.name).write_bytes(data[:size].rstrip())
        assert "cut short" in cause_of(tmp_path / source.name)
