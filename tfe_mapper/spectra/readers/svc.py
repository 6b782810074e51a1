"""Spectra Vista ``.sig`` files."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...errors import InputError
from .detectors import STEP_LEFT, close_step, is_plausible
from .scan import SATURATED, Reading, Scan, ascending, cut_short, decimal_degrees, gps_position
from .text import field_number, header_fields, number_rows, split_at

_CUTS_NM = (990.0, 1900.0)
# Both detectors respond poorly at the very ends of their overlap.
_OVERLAP_MARGIN_NM = 5.0
_FULL_RANGE_ENDS_NM = 2490.0
_WAVELENGTH, _REFERENCE, _TARGET, _PERCENT = range(4)


def read_sig(path: Path, text: str, reading: Reading) -> list[Scan]:
    """Read a file; with corrections, its overlaps are cut and its first two detectors matched."""
    header, body = split_at(r"^data[ \t]*=", text)
    fields = header_fields(header, "=")
    rows = number_rows(body, 4)
    _refuse_cut_file(rows[:, _WAVELENGTH], fields.get("instrument", ""), body)
    factors = fields.get("factors", "")
    matched = bool(re.search(r"Matching Type: *(Radiance|Reflectance)", factors))
    detectors = np.split(rows, np.flatnonzero(np.diff(rows[:, _WAVELENGTH]) < 0) + 1)
    if len(detectors) > 3 or min(map(len, detectors)) < 2:
        raise InputError("Its wavelengths are out of order. Copy it again from its source.")
    flags: tuple[str, ...] = ()
    if reading.corrections and len(detectors) > 1:
        if not matched and detectors[1][0, _WAVELENGTH] < np.mean(_CUTS_NM):
            matched = _match(*detectors[:2])
            flags = () if matched else (STEP_LEFT,)
        rows = _without_overlap(detectors)
    scan = Scan(
        path.stem,
        path,
        *ascending(rows[:, _WAVELENGTH], rows[:, _PERCENT] / 100),
        position=gps_position(_degrees(fields, "longitude"), _degrees(fields, "latitude")),
        flags=flags + (SATURATED,) * _is_saturated(fields.get("error", "")),
        matched=matched,
        simulated="SIMULATED" in fields.get("comm", ""),
    )
    cut = re.search(r"Remove @ *(\d{3,4})", factors)
    if reading.corrections and cut and not matched and not flags:
        scan = close_step(scan, float(cut[1]), vertex_nm=scan.wavelengths_nm[0], power=1)
        scan = replace(scan, matched=STEP_LEFT not in scan.flags)
    return [scan]


def _refuse_cut_file(wavelengths: np.ndarray, instrument: str, body: str) -> None:
    """The header has no row count, but a full-range instrument's own grid reaches 2500 nm."""
    is_resampled = len(np.unique(np.diff(wavelengths).round(3))) == 1
    may_end_early = is_resampled and body.rstrip(" ").endswith(("\n", "\r"))
    is_full_range = re.search(r"HR-?(1024|768|640)", instrument)
    if is_full_range and wavelengths[-1] < _FULL_RANGE_ENDS_NM and not may_end_early:
        raise cut_short()


def _is_saturated(errors: str) -> bool:
    """Whether the reference or the target has a detector's bit set; sound scans can have one."""
    return any(int(code) & 0b111 for code in re.findall(r"\d{1,5}", errors))


def _match(first: np.ndarray, second: np.ndarray) -> bool:
    """Scale the first detector in place, by a gain that runs from 1 to what the overlap shows."""
    wavelengths = first[:, _WAVELENGTH]
    low, high = second[0, _WAVELENGTH], wavelengths[-1]
    margin = min(_OVERLAP_MARGIN_NM, (high - low) / 4)
    overlap = np.linspace(low + margin, high - margin)

    def level(rows: np.ndarray, column: int) -> float:
        return np.interp(overlap, rows[:, _WAVELENGTH], rows[:, column]).mean()

    reference, target = (level(first, c) / level(second, c) for c in (_REFERENCE, _TARGET))
    if not (is_plausible(reference) and is_plausible(target)):
        return False
    share = (wavelengths - wavelengths[0]) / (high - wavelengths[0])
    first[:, _PERCENT] *= (1 + (reference - 1) * share) / (1 + (target - 1) * share)
    return True


def _without_overlap(detectors: list[np.ndarray]) -> np.ndarray:
    rows = detectors[0]
    for following in detectors[1:]:
        low, high = following[0, _WAVELENGTH], rows[:, _WAVELENGTH].max(initial=0)
        cut = np.clip(min(_CUTS_NM, key=lambda usual: abs(usual - low)), low, high)
        kept = rows[rows[:, _WAVELENGTH] <= cut], following[following[:, _WAVELENGTH] > cut]
        rows = np.vstack(kept)
    return rows


def _degrees(fields: dict[str, str], key: str) -> float:
    """The target's coordinate, which follows the reference's."""
    found = re.findall(r"(\d{4,5}[.,]\d{1,9}) ?([NSEW])", fields.get(key, ""))
    if not found:
        return np.nan
    size, side = found[-1]
    return decimal_degrees(field_number(size)) * (-1 if side in "SW" else 1)
