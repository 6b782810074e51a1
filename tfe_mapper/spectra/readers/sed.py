"""Spectral Evolution ``.sed`` files."""

import re
from pathlib import Path

import numpy as np

from ...translation import listing
from ..quantities import ABSORBANCE, REFLECTANCE, TRANSMITTANCE, quantity_in
from .detectors import STEP_LEFT
from .scan import Reading, Scan, ascending, gps_position, not_reflectance
from .text import field_number, header_fields, number_rows, require_count, split_at

_RATIO_TITLE = re.compile(r"(?i)(reflect|transm|tgt\./ref).*(%|\[1[.,]0\])")
# Raw counts are not among these: they depend on each scan's integration time.
_COMPARABLE_SIGNALS = ("Norm. DN", "Rad.", "Irrad.")


def read_sed(path: Path, text: str, reading: Reading) -> list[Scan]:
    """Read the instrument's own ratio or absorbance, or else the target over the reference."""
    header, rest = split_at(r"^Data:\s*", text)
    fields = header_fields(header, ":")
    title_row, body = split_at(r"[\r\n]", rest)
    titles = [title.strip() for title in title_row.strip().split("\t")]
    rows = number_rows(body, len(titles))
    require_count(fields.get("channels"), rows)
    columns = dict(zip(titles, rows.T, strict=True))
    values, quantity, flags = _ratio(columns)
    if quantity == REFLECTANCE and "transm" in fields.get("measurement", "").casefold():
        quantity = TRANSMITTANCE
    longitude, latitude = (field_number(fields.get(key, "")) for key in ("longitude", "latitude"))
    scan = Scan(
        path.stem,
        path,
        *ascending(columns.get("Wvl", rows[:, 0]), values),
        quantity=quantity,
        position=gps_position(longitude, latitude),
        flags=flags,
    ).converted()
    return [scan.without_repeats() if reading.corrections else scan]


def _ratio(columns: dict[str, np.ndarray]) -> tuple[np.ndarray, str, tuple[str, ...]]:
    """The values, their quantity and their flags. A column's title gives its scale."""
    for title in filter(_RATIO_TITLE.match, columns):
        quantity = TRANSMITTANCE if "transm" in title.casefold() else REFLECTANCE
        return columns[title] / (100 if "%" in title else 1), quantity, ()
    for title, values in columns.items():
        if quantity_in(title) == ABSORBANCE:
            return values, ABSORBANCE, ()
    for signal in _COMPARABLE_SIGNALS:
        target, reference = (columns.get(f"{signal} ({role})") for role in ("Target", "Ref."))
        if target is not None and reference is not None:
            # The instrument's own ratio also matches its detectors, at joins that no file states.
            return target / reference, REFLECTANCE, ("target over reference", STEP_LEFT)
    raise not_reflectance(listing(f"'{title}'" for title in list(columns)[1:]))
