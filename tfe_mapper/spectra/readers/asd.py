"""ASD FieldSpec, LabSpec and TerraSpec files: binary, and ViewSpec's text with a prose header."""

import re
import struct
from pathlib import Path

import numpy as np

from ...errors import InputError
from ...translation import mark, tr
from ..quantities import ABSORBANCE, REFLECTANCE, TRANSMITTANCE, USABLE, quantity_in
from ..values import DARK_ORE_ABSORBANCE, Labels, levels
from .detectors import close_step, step_ratio
from .scan import (
    SATURATED,
    Reading,
    Scan,
    ascending,
    cut_short,
    decimal_degrees,
    gps_position,
    interpreted,
    not_reflectance,
)
from .text import field_number, number_rows, split_at

# ViewSpec heads each column with the name of its file, and adds what it made of it.
EXPORTED_NAME = re.compile(r"(?i)\.asd(\.(ref|abs|mn|md|sco|pco|txt))*$")
_HEADER_BYTES = 484
_NUMBER_TYPES = {0: "<f4", 1: "<i4", 2: "<f8"}
_RAW = 0
_RATIO_TYPES = {_RAW: REFLECTANCE, 1: REFLECTANCE, 6: TRANSMITTANCE, 8: ABSORBANCE}
_OTHER_TYPES = {2: mark("radiance"), 4: mark("irradiance")}
# A bit for each of the three detectors, then one for each of the two coolers.
_ALARMS = {0b00111: SATURATED, 0b11000: "instrument reported a cooling fault"}
_USUAL_FIRST_JOIN_NM = 1000.0
_USUAL_SECOND_JOINS_NM = (1800.0, 1830.0)
_FIRST_VERTEX_NM = 725.0
_SECOND_VERTEX_NM = 1950.0


def read_asd(path: Path, reading: Reading) -> list[Scan]:
    """Read a binary file. From version 2 on it stores counts, and the white reference's too."""
    data = path.read_bytes()
    if not re.match(rb"ASD|asd|as[2-8]", data):
        raise InputError("It does not begin as an ASD file does. Copy it again from its source.")
    try:
        first_nm, step_nm, number_type = struct.unpack_from("<ffB", data, 191)
        (channels,) = struct.unpack_from("<H", data, 204)
        latitude, west = struct.unpack_from("<2d", data, 350)
        joins_nm = struct.unpack_from("<2f", data, 444)
        if number_type not in _NUMBER_TYPES:
            raise InputError("Its header is damaged. Copy it again from its source.")
        values, quantity = _ratio(data, np.dtype(_NUMBER_TYPES[number_type]), channels)
    except (struct.error, ValueError) as error:
        raise cut_short() from error
    scan = Scan(
        path.name if path.suffix[1:].isdigit() else path.stem,
        path,
        *ascending(first_nm + step_nm * np.arange(channels), values),
        quantity=quantity,
        position=gps_position(-decimal_degrees(west), decimal_degrees(latitude)),
        flags=tuple(flag for bits, flag in _ALARMS.items() if data[422] & bits),
    ).converted()
    return [spliced(scan, joins_nm) if reading.corrections else scan]


def read_viewspec(path: Path, text: str, reading: Reading) -> list[Scan]:
    """Read an export that has its header; one without is an ordinary table.

    The header describes the binary file, of which counts, reflectance or absorbance was exported.
    """
    header, rest = split_at(r"^Wavelength(?=[\t;, ])", text.replace("\0", ""))
    titles, body = split_at(r"[\r\n]", rest)
    separator = titles[0]
    names = [name.strip() for name in titles.split(separator) if name.strip()]
    rows = number_rows(body.replace(separator, " "), len(names) + 1)
    last = re.search(r"xmax *= *(\d+)", header)
    if last and rows[-1, 0] < float(last[1]) and not body.endswith("\n"):
        raise cut_short()
    wavelengths_nm, spectra = ascending(rows[:, 0], rows[:, 1:].T)
    joins_nm = [field_number(nm) for nm in re.findall(r"Join between .{9,20} was (\S+) nm", header)]
    position = gps_position(
        _stated_degrees(header, "Longitude"), _stated_degrees(header, "Latitude")
    )
    hinted = [quantity_in(name) or _exported_quantity(header, name) for name in names]
    refuse_counts(spectra, reading)
    scans = [
        Scan(EXPORTED_NAME.sub("", name), path, wavelengths_nm, values, position=position)
        for name, values in zip(names, spectra, strict=True)
    ]
    scans = interpreted(scans, Labels(path.name, names, [""] * len(names), hinted), reading)
    return [spliced(scan, tuple(joins_nm)) for scan in scans] if reading.corrections else scans


def refuse_counts(spectra: np.ndarray, reading: Reading) -> None:
    """ViewSpec writes no percent, so values beyond any absorbance are counts."""
    level = levels(spectra.reshape(1, -1), 50)[0]
    if level > DARK_ORE_ABSORBANCE[1] and not reading.full_scale:
        raise not_reflectance(tr("counts"))


def spliced(scan: Scan, joins_nm: tuple[float, ...] = ()) -> Scan:
    """Bring the outer detectors to the middle one, the steadiest, by a parabolic gain."""
    if len(joins_nm) < 2:
        steps = [abs(step_ratio(scan, join_nm) - 1) for join_nm in _USUAL_SECOND_JOINS_NM]
        joins_nm = _USUAL_FIRST_JOIN_NM, _USUAL_SECOND_JOINS_NM[np.nan_to_num(steps).argmax()]
    scan = close_step(scan, joins_nm[0], _FIRST_VERTEX_NM, power=2)
    return close_step(scan, joins_nm[1], _SECOND_VERTEX_NM, power=2)


def _exported_quantity(header: str, name: str) -> str:
    """What the header lets an export be; empty where only its values can tell."""
    stated = re.search(r"Spectrum file is (\w+)", header)
    if stated is None or ".asd.ref" in name.casefold():
        return ""
    has_reference = re.search(r"embedded reference|is compared to a white", header)
    quantity = quantity_in(stated[1])
    if quantity not in USABLE and not (stated[1] == "raw" and has_reference):
        raise not_reflectance(f"'{stated[1]}'")
    return quantity


def _ratio(data: bytes, number_type: np.dtype, channels: int) -> tuple[np.ndarray, str]:
    data_type = data[186]
    if data_type not in _RATIO_TYPES:
        raise not_reflectance(tr(_OTHER_TYPES.get(data_type, mark("values of an unknown kind"))))
    quantity = _RATIO_TYPES[data_type]
    target = np.frombuffer(data, number_type, channels, _HEADER_BYTES)
    if data[:3].upper() == b"ASD":
        if data_type == _RAW:
            raise not_reflectance(tr("counts"))
        return target.astype(float), quantity
    end = _HEADER_BYTES + target.nbytes
    has_reference, description_bytes = struct.unpack_from("<H16xH", data, end)
    if not has_reference:
        raise not_reflectance(tr("counts"))
    reference = np.frombuffer(data, number_type, channels, end + 20 + description_bytes)
    # Absorbance is only how the program showed these counts.
    return target / reference.astype(float), REFLECTANCE if quantity == ABSORBANCE else quantity


def _stated_degrees(header: str, axis: str) -> float:
    match = re.search(rf"GPS-{axis} is ([NSEW]) ?(\d{{3,5}}[.,]\d+)", header)
    if match is None:
        return np.nan
    return decimal_degrees(field_number(match[2])) * (-1 if match[1] in "SW" else 1)
