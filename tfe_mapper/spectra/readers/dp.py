"""Designs & Prototypes FTIR files: ``.sam`` with its ``.cbb``, ``.wbb`` and ``.dwr``.

Only files of the Model 102 have been read. The Turbo FT's layout, the same header behind a
prefix of 12 bytes, is untested.
"""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...translation import listing
from ..emissivity import Radiance, ReferenceSignals, Temperatures, calibrated
from ..quantities import RADIANCE
from .scan import Scan, ascending, cut_short

_PLATE_SUFFIX = ".dwr"
COMPANION_SUFFIXES = (".cbb", ".wbb", _PLATE_SUFFIX)
_HEADER_BYTES = 1224
_TURBO_FT, _TURBO_FT_PREFIX_BYTES = 202, 12
_POINTS = 2048
_UNSET_C = -100.0


@dataclass(frozen=True, eq=False)
class _Record:
    wavelengths_nm: np.ndarray
    signal: np.ndarray
    warm_c: float | None
    cold_c: float | None
    plate_c: float | None
    plate_emissivity: float
    is_turbo_ft: bool


def read_sam(path: Path, given: Temperatures) -> Radiance:
    """Calibrate a sample with the blackbodies and the plate in its folder.

    The temperatures in the files' headers hold wherever none is ``given``.
    """
    sample = _read(path)
    cold, warm, plate = (_companion(path, suffix, sample) for suffix in COMPANION_SUFFIXES)
    stated = Temperatures(cold.cold_c, warm.warm_c, plate.plate_c, plate.plate_emissivity)
    flags = ("Turbo FT layout is untested",) * sample.is_turbo_ft
    scan = Scan(path.stem, path, sample.wavelengths_nm, sample.signal, RADIANCE, flags=flags)
    return calibrated(
        scan, ReferenceSignals(cold.signal, warm.signal, plate.signal), given.over(stated)
    )


def _read(path: Path) -> _Record:
    data = path.read_bytes()
    is_turbo_ft = data[16:20] == struct.pack("<i", _TURBO_FT)
    data = data[_TURBO_FT_PREFIX_BYTES * is_turbo_ft :]
    if not is_turbo_ft and not data.startswith(b"D&P\0"):
        raise InputError("It does not begin as a D&P file does. Copy it again from its source.")
    if len(data) < _HEADER_BYTES:
        raise cut_short()
    laser_um, slope, offset, length, zero_fill, coadds = struct.unpack_from(
        "<d16x2d4xi16xi8xi", data, 616
    )
    *celsius, plate_emissivity = struct.unpack_from("<4d", data, 720)
    points, start = _POINTS * zero_fill, _HEADER_BYTES + 2 * coadds * length
    if min(points, coadds, length) < 1 or not laser_um > 0:
        raise InputError("Its header is damaged. Copy it again from its source.")
    if len(data) < start + 4 * points:
        raise cut_short()
    nominal = np.arange(points) * 1e4 / (2 * laser_um) / points
    wavenumbers = nominal + 10 ** (slope * nominal + offset)
    signal = np.frombuffer(data, "<f4", points, start).astype(float)
    warm_c, cold_c, plate_c = (None if value == _UNSET_C else value for value in celsius)
    spectrum = ascending(1e7 / wavenumbers, signal)
    return _Record(*spectrum, warm_c, cold_c, plate_c, plate_emissivity, is_turbo_ft)


def _companion(path: Path, suffix: str, sample: _Record) -> _Record:
    file = _companion_file(path, suffix)
    try:
        record = _read(file)
    except InputError as error:
        raise InputError("It needs {name}. {cause}", name=file.name, cause=error) from error
    if not np.array_equal(record.wavelengths_nm, sample.wavelengths_nm):
        raise InputError(
            "Its bands differ from those of {name}. Measure both alike.", name=file.name
        )
    return record


def _companion_file(path: Path, suffix: str) -> Path:
    """The file of the same name, or the only one, or else by the times that name the files.

    Blackbodies are measured before their samples, and the plate just before or after.
    """
    files = sorted(file for file in path.parent.iterdir() if file.suffix.lower() == suffix)
    if not files:
        raise InputError(
            "Its folder has no {suffix} file, which the calibration needs.", suffix=suffix
        )
    stems = (path.stem, re.sub(r"[ _.-]\d+$", "", path.stem))
    namesakes = [file for stem in stems for file in files if file.stem == stem]
    if namesakes or len(files) == 1:
        return (namesakes or files)[0]
    moment = _moment(path)
    moments = {each: file for file in files if (each := _moment(file))}
    earlier = [each for each in moments if each <= moment or suffix == _PLATE_SUFFIX]
    if moment and earlier and len(moments) == len(files):
        return moments[min(earlier, key=lambda each: abs(each - moment))]
    raise InputError(
        "It could belong to any of {names}. Give its {suffix} file its name, or put each "
        "calibration with its samples in a folder of their own.",
        names=listing(file.name for file in files),
        suffix=suffix,
    )


def _moment(path: Path) -> int:
    """Minutes that order a name such as ``2013_06_04_1402``; 0 for any other name."""
    match = re.search(r"(20\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)", path.stem)
    year, month, day, hour, minute = map(int, match.groups() if match else "00000")
    return (((year * 12 + month) * 31 + day) * 24 + hour) * 60 + minute
