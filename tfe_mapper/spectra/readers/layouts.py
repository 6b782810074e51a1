"""Tables with samples in rows or in columns, brought to one layout: a row a sample."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...bands.band import wavelength_header
from ...errors import InputError
from ...progress import checkpoint, warn
from ...tables.cells import as_objects, parse_number
from ...tables.summaries import summaries_among
from ...tables.table import Table
from ...tables.units import PERCENT
from ...translation import listing
from ..quantities import COUNTS, REFLECTANCE, USABLE, is_quantity, quantity_in, without_quantity
from ..table import QUANTITY_COLUMN, may_be_wavenumbers, wavelength_columns
from .scan import FEWEST_BANDS, NotSpectra
from .text import field_number

_UNIT_WORDS = {
    "cm-1": r"wave ?n|cm\W{0,2}1|1/cm|波数|n[uú]mero de onda",
    "um": r"(?<![a-z])[uµμ]m\b|micro|微米",
    "nm": r"(?<![a-z])nm\b|nano|纳米",
}
AXIS_TITLE = re.compile(
    r"(?i)\W*(wl|wvl?|sr_wl|(nano|micro)met(er|re)s?|nm|[uµμ]m|microns?|cm\W{0,2}1|1/cm)"
    r"\W*(nm|[uµμ]m)?\W*$|(wave|x)\W+(nm|[uµμ]m|cm\W{0,2}1)\W*$"
    r"|.{0,20}(wave ?(len|n)|lambda|λ|波长|波数|de onda)"
)
_VAGUE_AXIS_TITLE = re.compile(r"(?i)(x|bands?|wave|column_1)\b")
VALUE_TITLE = re.compile(r"(?i)(value|y)\W*(percent\W*)?")
_COUNTER_TITLE = re.compile(r"(?i)column_1|channel|chan\.?#?|index|band|pixel|no\.?|#")
_SIGNAL_TITLE = re.compile(
    r"(?i)(reference|ref|target|dark|white|(ir)?rad(iance)?|norm\W+dn|raw|counts"
    r"|std?|sd|standard dev\w*|error)\b|sample$"
)
_REPEAT_NUMBER = re.compile(r" \(\d+\)$")


def samples_in_rows(
    table: Table, path: Path, unit: str | None, *, thermal: bool = False
) -> tuple[Table, dict[str, float]]:
    """A table of either layout, with an id column; and the columns that are its wavelengths."""
    if _lacks_header(table):
        table = _with_header_as_row(table, path.stem)
    if axis := axis_column(table):
        table = _transposed(table, axis, _axis_unit(table, axis, unit, thermal))
    elif unit:
        table = _with_unit(table, unit)
    bands = wavelength_columns(table, thermal=thermal)
    if not bands:
        raise NotSpectra(
            "It has neither columns headed by wavelengths nor a column named 'wavelength'."
        )
    if not thermal and bands != wavelength_columns(table, thermal=True):
        raise _nm_or_wavenumbers()
    return (table if table.id_column else _named(table, path.stem, list(bands))), bands


def axis_column(table: Table) -> str | None:
    """The column of wavelengths, where the samples are in columns."""
    for name in filter(AXIS_TITLE.match, table.columns):
        # A corner such as "wavelength / absorbance" speaks of the header, not of its own column.
        is_corner = quantity_in(name) and wavelength_columns(table)
        if not is_corner and _is_axis(_numbers(table, name)):
            return name
    first = next(iter(table.columns))
    is_of_samples = table.id_column or (table.find("y") and len(table.columns) > 2)
    if is_of_samples or not _VAGUE_AXIS_TITLE.match(first) or not _is_axis(_numbers(table, first)):
        return None
    if wavelength_columns(table):
        raise InputError(
            "Both its header and its first column could be the wavelengths. Head that column "
            "'wavelength' or 'id'."
        )
    return first


def _is_axis(numbers: np.ndarray) -> bool:
    """Whether numbers run one way, but for detector overlaps, and are not the rows' numbers."""
    numbers = numbers[np.isfinite(numbers)]
    steps = np.diff(numbers)
    if len(numbers) < FEWEST_BANDS or (numbers[0] <= 1 and (steps == 1).all()):
        return False
    return bool(abs(np.sign(steps).mean()) > 0.9)


def unit_in(title: str) -> str | None:
    """The unit of wavelength that a title names."""
    return next((u for u, words in _UNIT_WORDS.items() if re.search(words, title.lower())), None)


def _axis_unit(table: Table, axis: str, given: str | None, thermal: bool) -> str | None:
    """The unit in the column's title, else the given one, unless only micrometres fit."""
    positions = _numbers(table, axis)
    low, high = np.nanmin(positions), np.nanmax(positions)
    unit = unit_in(axis) or ("um" if high < 100 and given else given)
    if unit is None and may_be_wavenumbers(low, high) and not (thermal and low > 1000):
        raise _nm_or_wavenumbers()
    return unit


def _nm_or_wavenumbers() -> InputError:
    return InputError(
        "Its wavelengths could be nm or wavenumbers. Set the unit (--wavelength-unit)."
    )


def _title(column: str) -> str:
    """A column's name as the user wrote it, before repeats were numbered."""
    return _REPEAT_NUMBER.sub("", column)


def _numbers(table: Table, name: str) -> np.ndarray:
    """A column whose title may repeat, as those of replicates and of their wavelengths do."""
    checkpoint()
    return table.only(name).numbers(name)


def _transposed(table: Table, axis: str, unit: str | None) -> Table:
    positions = _numbers(table, axis)
    samples = _without_summaries(_sample_columns(table, axis), table.name)
    names = list(map(_sample_name, samples))
    columns = {"id": as_objects(names)}
    if set(quantities := list(map(quantity_in, names))) <= set(USABLE):
        columns[QUANTITY_COLUMN] = as_objects(quantities)
    spectra = np.column_stack([_numbers(table, sample) for sample in samples])
    for row, (position, values) in enumerate(zip(positions, spectra, strict=True), start=1):
        if position > 0:  # where two detectors share a wavelength, the first is kept
            columns.setdefault(f"{wavelength_header(position)}{unit or ''}", values)
        elif np.isfinite(values).any():
            raise InputError("Data row {row} has values but no wavelength. Mend it.", row=row)
    return Table(columns, name=table.name, path=table.path, title=table.title)


def _sample_columns(table: Table, axis: str) -> list[str]:
    """All but the wavelengths, a channel counter, and the signals exported beside their ratio."""
    for repeat in (name for name in table.columns if _title(name) == axis):
        if not np.array_equal(_numbers(table, repeat), _numbers(table, axis), equal_nan=True):
            raise InputError("Its samples differ in wavelengths. Save each in its own file.")
    samples = [
        name
        for name in table.without([axis]).columns
        if not (AXIS_TITLE.match(_title(name)) or _COUNTER_TITLE.fullmatch(name))
    ]
    bare = {name: quantity_in(name) for name in samples if is_quantity(_title(name))}
    ratios = [name for name in bare if bare[name] == REFLECTANCE]
    ratios = ratios or [name for name in bare if bare[name] in USABLE]
    if ratios := ratios or list(filter(VALUE_TITLE.fullmatch, samples)):
        samples = [name for name in samples if name in ratios or not _is_by_product(name)]
    if not samples:
        raise NotSpectra("It has wavelengths but no values.")
    return samples


def _sample_name(column: str) -> str:
    return _title(column).removesuffix(f" ({PERCENT})")


def _without_summaries(columns: list[str], source: str) -> list[str]:
    """Less the mean and the like of the spectra, unless there is nothing else."""
    summaries = summaries_among([without_quantity(_sample_name(name)) for name in columns])
    if len(summaries) in (0, len(columns)):
        return columns
    warn(
        "These columns of {name} are not samples, and were skipped: {labels}.",
        name=source,
        labels=listing(columns[place] for place in sorted(summaries)),
    )
    return [column for place, column in enumerate(columns) if place not in summaries]


def _is_by_product(title: str) -> bool:
    return bool(_SIGNAL_TITLE.match(title) or is_quantity(title) or quantity_in(title) == COUNTS)


def _header_numbers(table: Table) -> list[float]:
    return [field_number(_title(name)) for name in table.columns]


def _lacks_header(table: Table) -> bool:
    """Whether the supposed header is numbers, the first of which the first column continues."""
    first, *values = _header_numbers(table)
    if not values or not np.isfinite([first, *values]).all():
        return False
    return begins_evenly(np.append(first, _numbers(table, next(iter(table.columns)))))


def begins_evenly(axis: np.ndarray) -> bool:
    """Whether untitled numbers are wavelengths from the first on, which is then no header's."""
    return _is_axis(axis) and abs(axis[1] - axis[0]) < 10 * abs(axis[2] - axis[1])


def _with_header_as_row(table: Table, file_name: str) -> Table:
    columns = [
        np.append(number, _numbers(table, name))
        for number, name in zip(_header_numbers(table), table.columns, strict=True)
    ]
    names = untitled_columns(len(columns), file_name)
    return Table(dict(zip(names, columns, strict=True)), name=table.name, title=table.title)


def untitled_columns(count: int, file_name: str, unit: str = "") -> list[str]:
    """Names for a column of wavelengths and the spectra beside it."""
    numbered = [f"{file_name} #{number}" for number in range(1, count)]
    return [f"wavelength {unit}".strip(), *(["value"] if count == 2 else numbered)]


def _with_unit(table: Table, unit: str) -> Table:
    """Add a unit to the headers that are bare numbers."""
    names = [name + unit * bool(np.isfinite(parse_number(name, "."))) for name in table.columns]
    return replace(table, columns=dict(zip(names, table.columns.values(), strict=True)))


def _named(table: Table, file_name: str, bands: list[str]) -> Table:
    """Name the rows by a first column of text or without a title, or else by the file."""
    first = next(iter(table.columns))
    if first not in bands and (table.columns[first].dtype == object or first == "column_1"):
        named = table.without([first]).with_columns({"id": table.texts(first)})
        return replace(named, title=first) if quantity_in(first) else named
    return table.with_columns({"id": [f"{file_name} {row}" for row in table.ids]})
