"""Each reader on small files of known values, which need no one else's data."""

import struct
from functools import partial

import numpy as np
import pytest
from instruments import (
    NM,
    asd,
    dp_set,
    ecostress,
    envi,
    lamp,
    ore,
    quartz,
    sed,
    sig,
    splib07,
    stepped,
    viewspec,
    written,
)
from radiances import blackbody
from reading import RAW, assert_ore, cause_of, scan_of

from tfe_mapper.errors import InputError
from tfe_mapper.spectra.emissivity import Temperatures
from tfe_mapper.spectra.readers import files
from tfe_mapper.spectra.readers.files import read_radiances, read_scans
from tfe_mapper.spectra.readers.scan import SATURATED, Reading
from tfe_mapper.tools import ImportSpectra

ORE, ABSORBANCE = ore(NM), -np.log10(ore(NM))
EMBEDDED = "raw data with embedded reference"


def signals(reference, target):
    return {"Wvl": NM, f"{reference} (Ref.)": lamp(NM), f"{target} (Target)": ORE * lamp(NM)}


SOUND = {
    "asd": asd,
    "asd of counts and their reference": partial(asd, version=b"as8", kind=0),
    "asd of counts shown as absorbance": partial(asd, kind=8),
    "asd 1": partial(asd, version=b"ASD"),
    "asd 1 of absorbance": partial(asd, version=b"ASD", kind=8, values=ABSORBANCE),
    "viewspec": viewspec,
    "viewspec of a raw file": partial(viewspec, kind=EMBEDDED),
    "viewspec of absorbance": partial(viewspec, kind="absorbance data", values=ABSORBANCE),
    "viewspec named absorbance": partial(viewspec, values=ABSORBANCE, name="ore.asd.abs"),
    "viewspec's ratio of radiance": partial(viewspec, kind="radiance data", name="ore.asd.ref"),
    "sig": sig,
    "sed": sed,
    "sed of fractions": partial(sed, columns={"Wvl": NM, "Reflect. [1.0]": ORE}),
    "sed with channels": partial(
        sed, columns={"Chan.#": np.arange(len(NM)), "Wvl": NM, "Tgt./Ref. %": 100 * ORE}
    ),
    "sed of absorbance": partial(sed, columns={"Wvl": NM, "-log Reflect.": ABSORBANCE}),
    "sed of counts": partial(sed, columns=signals("Norm. DN", "Norm. DN")),
    "sed of radiances": partial(sed, columns=signals("Rad.", "Rad.")),
    "ecostress": ecostress,
    "ecostress in wavenumbers": partial(ecostress, x=("Wavenumber (cm-1)", 1e7 / NM)),
    "ecostress in nm": partial(ecostress, x=("Wavelength (nanometers)", NM)),
    "ecostress of absorbance": partial(ecostress, y_units="Absorbance", values=ABSORBANCE),
    "splib07": splib07,
    "envi": envi,
    "envi in micrometres": partial(envi, x=("Micrometers", NM / 1000)),
    "envi in wavenumbers": partial(envi, x=("Wavenumber", 1e7 / NM)),
    "envi with a scale": partial(envi, values=255 * ORE, more="reflectance scale factor = 255"),
    "envi of absorbance": partial(
        envi, values=ABSORBANCE, more="z plot titles = {Wavelength, Absorbance}"
    ),
}
REFUSED = {
    "asd without a reference": (partial(asd, kind=0, referenced=False), "counts"),
    "asd 1 of counts": (partial(asd, version=b"ASD", kind=0), "counts"),
    "asd of radiance": (partial(asd, kind=2), "radiance"),
    "no asd": (partial(asd, version=b"PK3"), "does not begin"),
    "viewspec of counts": (partial(viewspec, kind=EMBEDDED, values=ORE * lamp(NM)), "counts"),
    "viewspec without a reference": (
        partial(viewspec, kind="raw data", compared="is not"),
        "'raw'",
    ),
    "viewspec of irradiance": (partial(viewspec, kind="irradiance data"), "'irradiance'"),
    "viewspec named radiance": (partial(viewspec, kind=EMBEDDED, name="ore.asd.rad"), "radiance"),
    "viewspec of unnamed absorbance": (partial(viewspec, values=ABSORBANCE), "--quantity"),
    "sig out of order": (partial(sig, detectors=[(350, 2506)] * 4), "out of order"),
    "sed of raw counts": (partial(sed, columns=signals("Raw Counts", "Raw Counts")), "Raw Counts"),
    "sed of unlike signals": (partial(sed, columns=signals("Irrad.", "Rad.")), "Rad. (Target)"),
    "ecostress of radiance": (partial(ecostress, y_units="Radiance"), "not reflectance"),
    "splib07 of another kind": (partial(splib07, title="Ore ASDFRb RTGC"), "'RTGC'"),
    "splib07 of no instrument": (partial(splib07, title="Ore"), "names no instrument"),
    "splib07 without its axis": (partial(splib07, title="Ore BECKb AREF"), "Wavelengths_BECK"),
    "splib07 cut": (partial(splib07, values=ORE[:-1]), "cut short"),
    "envi of radiance": (partial(envi, more="z plot titles = {nm, Radiance}"), "not reflectance"),
    "envi of an image": (partial(envi, more="bands = 3"), "no spectral library"),
    "envi of its axis alone": (partial(envi, values=NM), "no values"),
    "d&p in doubt": (lambda folder: [dp_set(folder, "abcd"), dp_set(folder, "efgh")][0], "any of"),
}


@pytest.mark.parametrize("kind", SOUND)
def test_every_kind_of_file_gives_the_ore(tmp_path, kind):
    scan = scan_of(SOUND[kind](tmp_path), RAW)
    assert scan.name in ("ore", "ore.000")
    assert_ore(scan)


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_not_reflectance_is_refused_with_its_cause(tmp_path, kind):
    write, cause = REFUSED[kind]
    assert cause in cause_of(write(tmp_path))


@pytest.mark.parametrize(
    "write",
    [
        partial(asd, kind=6),
        partial(sed, measurement="TRANSMITTANCE"),
        partial(ecostress, y_units="Transmittance (percent)"),
        partial(splib07, title="Ore ASDFRb TRAN"),
    ],
)
def test_transmittance_keeps_its_name(tmp_path, write):
    assert scan_of(write(tmp_path)).quantity == "transmittance"


@pytest.mark.parametrize("write", [asd, viewspec, sig, sed])
def test_the_targets_position(tmp_path, write):
    assert scan_of(write(tmp_path)).position == pytest.approx((-43.5, -20.25))


@pytest.mark.parametrize("write", [asd, viewspec, sig, sed, ecostress, envi, dp_set])
@pytest.mark.parametrize("share", [0.4, 0.9])
def test_a_truncated_file_is_named_as_such(tmp_path, write, share):
    path = write(tmp_path)
    data = path.read_bytes()
    assert "cut short" in cause_of(written(path, data[: int(share * len(data))].rstrip()))


@pytest.mark.parametrize("write", [sig, sed, ecostress])
def test_a_damaged_row_is_quoted(tmp_path, write):
    path = write(tmp_path)
    lines = path.read_text().splitlines()
    lines[-5] = "rubbish"
    assert "reads 'rubbish'" in cause_of(written(path, "\n".join(lines)))


@pytest.mark.parametrize("write", [sig, sed])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "gbk", "cp1252"])
def test_text_in_any_encoding_with_decimal_commas(tmp_path, write, encoding):
    path = write(tmp_path)
    header, mark, body = path.read_text().partition("350")
    text = header.replace("\n", "\nnote: minério\n", 1) + mark + body.replace(".", ",")
    renamed = tmp_path / f"矿 石{path.suffix.upper()}"
    assert_ore(scan_of(written(renamed, text.replace("\n", "\r\n").encode(encoding))))


@pytest.mark.parametrize(
    ("alarms", "flags"),
    [
        (0, ()),
        *((detector, (SATURATED,)) for detector in (1, 2, 4)),
        (8, ("instrument reported a cooling fault",)),
        (16 + 2, (SATURATED, "instrument reported a cooling fault")),
    ],
)
def test_an_asd_files_alarms_are_flagged(tmp_path, alarms, flags):
    assert scan_of(asd(tmp_path, alarms=alarms)).flags == flags


def test_saturation_reaches_the_user(tmp_path, recorder):
    asd(tmp_path / "asd", alarms=2)
    sig(tmp_path / "svc", error="0, 4")
    ImportSpectra(spectra=tmp_path, output=tmp_path / "out.csv").run(recorder)
    (warning,) = (each for each in recorder.warnings if "saturation" in each)
    assert "asd/ore.asd, svc/ore.sig" in warning


@pytest.mark.parametrize(
    ("write", "joins"), [(partial(asd, joins=(1000, 1750)), (1000, 1750)), (viewspec, (1000, 1830))]
)
def test_asd_splices_close_at_the_joins_in_the_header(tmp_path, write, joins):
    stored = stepped(NM, 1.1, 0.9, joins)
    values = scan_of(write(tmp_path, values=stored)).values
    untouched = (NM <= 725) | ((joins[0] < NM) & (joins[1] >= NM)) | (NM >= 1950)
    assert values[untouched] == pytest.approx(stored[untouched])
    assert values[joins[0] == NM] == pytest.approx(0.35, abs=1e-4)
    assert values[joins[1] + 10 == NM] == pytest.approx(0.35, abs=0.006)


def test_a_step_too_large_for_drift_is_left_and_flagged(tmp_path):
    scan = scan_of(asd(tmp_path, values=stepped(NM, 0.3)))
    assert scan.values == pytest.approx(stepped(NM, 0.3), abs=1e-4)
    assert scan.flags == ("detector step not corrected",)


def test_svc_detectors_are_matched_and_cut(tmp_path):
    path = sig(tmp_path, drift=1.1)
    raw, matched = scan_of(path, RAW), scan_of(path)
    assert raw.values.max() == pytest.approx(0.385, abs=1e-4)
    assert_ore(matched, 0.002)
    assert (raw.matched, matched.matched) == (False, True)
    assert np.diff(matched.wavelengths_nm).min() >= 2
    assert {990, 992, 1897, 1905} <= set(matched.wavelengths_nm)
    assert not {987, 995, 1900, 1902} & set(matched.wavelengths_nm)


def test_svc_detectors_that_were_cut_are_matched_at_their_step(tmp_path):
    cut = ((350, 991), (992, 1900), (1905, 2506))
    path = sig(tmp_path, 1.1, "Remove @ 990,1900, Matching Type: None", detectors=cut)
    assert_ore(scan_of(path), 0.001)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"drift": 1.1, "factors": "Preserve, Matching Type: Radiance @ 976 - 1010"}, ()),
        ({"drift": 3.0}, ("detector step not corrected",)),
    ],
)
def test_svc_detectors_that_are_matched_or_too_far_apart_are_only_cut(tmp_path, options, flags):
    path = sig(tmp_path, **options)
    scan = scan_of(path)
    assert np.array_equal(scan.values[:100], scan_of(path, RAW).values[:100])
    assert scan.flags == flags


def test_a_ratio_that_the_instrument_did_not_give_is_flagged(tmp_path):
    assert "target over reference" in scan_of(SOUND["sed of counts"](tmp_path)).flags
    assert not scan_of(sed(tmp_path)).flags


def test_a_librarys_folder_and_its_deleted_bands(tmp_path):
    splib07(tmp_path, values=np.where(NM == 1400, -1.23e34, ORE))
    found = read_scans([tmp_path], Reading())
    assert NM[np.isnan(found.items[0].values)] == [1400]
    assert "bands of other files" in found.unrelated[0][1]


def test_envi_byte_order_offset_gaps_and_axis_row(tmp_path):
    um = np.array([0.4, 0.5, 0.7, 0.6, 0.8])
    stored = np.array([um, [0.1, 0.2, 0.4, 0.3, -1.23e34]], dtype=">f4")
    (tmp_path / "lib.sli").write_bytes(b"12345678" + stored.tobytes())
    (tmp_path / "lib.hdr").write_text(
        "ENVI\nSamples = 5\nlines = 2\nbands = 1\nheader offset = 8\ndata type = 4\n"
        "byte order = 1\nwavelength units = Micrometers\nspectra names = {axis,\n ore}\n"
        "wavelength = {0.4, 0.5,\n 0.7, 0.6, 0.8}\nbbl = {0, 1, 1, 1, 1}\n"
    )
    (scan,) = read_scans([tmp_path], Reading()).items
    assert (scan.name, scan.wavelengths_nm.tolist()) == ("ore", [400, 500, 600, 700, 800])
    assert scan.values == pytest.approx([np.nan, 0.2, 0.3, 0.4, np.nan], nan_ok=True)


def test_an_envi_library_of_whole_numbers_is_named_by_its_header(tmp_path):
    path = envi(tmp_path, (10_000 * ORE).round(), number_type=(2, "<i2"))
    scan = scan_of(path.with_suffix(".hdr"))
    assert_ore(scan, 1e-4)
    assert scan.flags == ("scale taken as 10000",)


@pytest.mark.parametrize(("write", "suffix"), [(envi, ".hdr"), (dp_set, ".cbb")])
def test_a_missing_companion_is_named(tmp_path, write, suffix):
    path = write(tmp_path)
    path.with_suffix(suffix).unlink()
    assert suffix in cause_of(path)


@pytest.mark.parametrize("turbo", [False, True])
def test_a_dp_set_gives_its_emissivity_and_temperature(tmp_path, turbo):
    scan = scan_of(dp_set(tmp_path, turbo=turbo))
    assert scan.quantity == "emissivity"
    assert scan.wavelengths_nm[[0, -1]] == pytest.approx([8000, 13000], abs=60)
    assert scan.values == pytest.approx(quartz(scan.wavelengths_nm), abs=0.002)
    assert scan.temperature_k == pytest.approx(328.15, abs=0.1)
    assert any("untested" in flag for flag in scan.flags) == turbo


def test_dp_samples_take_the_calibration_of_their_time(tmp_path):
    for hour, gain in (("09", 1), ("10", 2)):
        dp_set(tmp_path, [f"2024_05_01_{hour}{minute}" for minute in (50, 10, 12, 55)], gain=gain)
    found = read_radiances([tmp_path], None, Temperatures())
    assert len(found.items) == 2
    for radiance in found.items:
        window = (radiance.wavelengths_nm > 8000) & (radiance.wavelengths_nm < 13000)
        room = 0.9 * blackbody(20, radiance.wavelengths_nm[window])
        assert radiance.downwelling[window] == pytest.approx(room, rel=1e-3)


def test_a_dp_companion_that_does_not_fit_is_named(tmp_path):
    path = dp_set(tmp_path)
    other = dp_set(tmp_path / "other", laser_um=0.8).with_suffix(".wbb").read_bytes()
    damaged = other[:680] + struct.pack("<i", 0) + other[684:]
    for data, cause in [(other, "bands differ"), (damaged, "damaged"), (b"text", "not begin")]:
        written(path.with_suffix(".wbb"), data)
        assert cause in cause_of(path)
        assert "ore.wbb" in cause_of(path)


def test_every_file_of_a_folder_is_accounted_for(tmp_path):
    asd(tmp_path)
    others = {"photo.jpg": b"\xff\xd8", "notes.txt": "New lamp", "empty.sig": "", ".hidden.sig": ""}
    for name, content in {**others, "out.csv": "id,quantity,scans,flags,400\n"}.items():
        written(tmp_path / name, content)
    found = read_scans([tmp_path], Reading())
    assert [scan.name for scan in found.items] == ["ore"]
    assert [name for name, _ in found.refused] == ["empty.sig"]
    assert [name for name, _ in found.unrelated] == ["notes.txt", "out.csv", "photo.jpg"]


def test_limits(tmp_path, monkeypatch):
    with (tmp_path / "huge.sig").open("wb") as file:
        file.truncate(21_000_000)
    assert "20 MB" in cause_of(tmp_path / "huge.sig")
    dp_set(tmp_path)
    monkeypatch.setattr(files, "MOST_FILES", 3)
    with pytest.raises(InputError, match="more than 3 files"):
        read_scans([tmp_path], Reading())
