"""Satellite bands as a model's inputs: finding them in a table, and knowing their scale."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import limits
from ..bands.scalings import REFLECTANCE, REFLECTANCE_RANGE, SCALINGS
from ..bands.sensors import SENSORS, Bands, default_bands, find_bands, match_bands
from ..errors import InputError
from ..scenes.status import (
    BANDS_COLUMN,
    LABORATORY,
    MEASURED_IN_COLUMN,
    SCALING_COLUMN,
    SENSOR_COLUMN,
)
from ..tables.table import Table
from ..translation import listing, tr

MOST_BANDS = 1000
_FILL_BELOW = -9000  # -9999, -32768 and the like
_FILL_REFLECTANCE = 7  # as in a scene, no correction gives more
_OTHER_SCALE = 20  # times; scalings lie at least 100 apart, and ore is a tenth as bright as sand


@dataclass(frozen=True)
class BandInputs:
    """The bands that a model takes.

    Attributes
    ----------
    sensor
        None where it is unknown.
    scaling
        That of the training table, whose values were converted to reflectance. None where it is
        unknown; the model then takes the values as they stood.
    lowest, typical, highest
        Each band's least, median and greatest value among the samples.
    from_laboratory
        Whether the bands were resampled from laboratory spectra.
    """

    bands: tuple[str, ...]
    sensor: str | None
    scaling: str | None
    lowest: tuple[float, ...]
    typical: tuple[float, ...]
    highest: tuple[float, ...]
    from_laboratory: bool

    def __post_init__(self) -> None:
        lengths = set(map(len, (set(self.bands), self.lowest, self.typical, self.highest)))
        if lengths != {len(self.bands)} or not 0 < len(self.bands) <= MOST_BANDS:
            raise ValueError("the bands do not fit their ranges")
        if self.sensor not in (None, *SENSORS) or self.scaling not in (None, *SCALINGS):
            raise ValueError("the sensor or the scaling is unknown")

    @property
    def n_columns(self) -> int:
        """The number of bands."""
        return len(self.bands)

    def ranged(self, matrix: np.ndarray) -> "BandInputs":
        """The same bands, with the value ranges of these rows."""
        low, middle, high = map(tuple, np.nanpercentile(matrix, [0, 50, 100], axis=0).tolist())
        return replace(self, lowest=low, typical=middle, highest=high)

    def read(self, table: Table, sensor: str | None, scaling: str | None) -> np.ndarray:
        """These bands of another table, on the model's scale."""
        found = table_bands(table, sensor, also=self.bands)
        values = _values(table, match_bands(self.bands, self.sensor, found, table.name))
        if not np.isfinite(values).all(axis=1).any():
            return values
        if self.scaling:
            evident = scaling or _evident_scaling(table, values)
            values = to_reflectance(values, evident or self.scaling, table.name)
        here, there = np.nanmedian(np.abs(values)), np.median(np.abs(self.typical))
        if max(here, there) > _OTHER_SCALE * min(here, there):
            raise InputError(
                tr(
                    "The bands of {table} are near {here:.4g}, but the model's are near "
                    "{there:.4g}: they are on another scale. Set the scaling (--scaling), here "
                    "and when training.",
                    table=table.name,
                    here=here,
                    there=there,
                )
            )
        return values


def table_bands(table: Table, sensor: str | None, also: Sequence[str] = ()) -> Bands:
    """A table's band columns. Those named in ``also`` count even if no sensor has such a band."""
    stated = [name.casefold() for name in table.values_of(SENSOR_COLUMN)]
    known = [name for name in SENSORS if any(each.startswith(name) for each in stated)]
    if len({*known, sensor} - {None}) > 1:
        raise InputError(
            tr(
                "{table} is of {sensors}, by its 'sensor' column and the sensor given. A model "
                "takes one sensor's bands.",
                table=table.name,
                sensors=listing(sorted({*known, *filter(None, [sensor])})),
            )
        )
    found = find_bands(table.columns, sensor or next(iter(known), None))
    own = [name for name in (*_listed_bands(table), *also) if name not in found.columns]
    columns = {name: column for name in own if (column := table.find(name))}
    columns = {n: c for n, c in columns.items() if c not in found.columns.values()}
    return Bands(found.sensor, found.columns | columns)


def read_bands(
    table: Table, target: str, chosen: Sequence[str], sensor: str | None, scaling: str | None
) -> tuple[BandInputs, np.ndarray]:
    """The bands of a training table, and their values: as reflectance, if the scale is known."""
    found = table_bands(table, sensor, also=chosen)
    if chosen:
        named = find_bands(chosen, found.sensor).columns
        wanted = [*named, *(name for name in chosen if name not in named.values())]
    else:
        wanted = default_bands(b for b, column in found.columns.items() if column != target)
    columns = match_bands(wanted, found.sensor, found, table.name)
    if target in columns:
        raise InputError(tr("The target '{target}' cannot also be a band.", target=target))
    values = _values(table, columns) if columns else np.empty((len(table), 0))
    filled = np.isfinite(values).any(axis=0)  # a band that no row has spoils no row
    if not filled.any():
        raise InputError(
            tr(
                "{table} has no band or wavelength columns with values. Run 'extract' first, name "
                "the columns as B02, SR_B2 or blue, or list them (--bands). Its columns are: "
                "{columns}.",
                table=table.name,
                columns=listing(table.columns),
            )
        )
    bands, values = tuple(np.array(wanted)[filled].tolist()), values[:, filled]
    limits.refuse_above(MOST_BANDS, len(bands), tr("bands"), table.name)
    scaling = scaling or _evident_scaling(table, values)
    values = to_reflectance(values, scaling, table.name) if scaling else values
    blank, laboratory = (0.0,) * len(bands), LABORATORY in table.values_of(MEASURED_IN_COLUMN)
    return BandInputs(bands, found.sensor, scaling, blank, blank, blank, laboratory), values


def to_reflectance(values: np.ndarray, scaling: str, name: str) -> np.ndarray:
    """Convert stored values, with NaN for fill; refuse a scaling that gives no reflectance."""
    reflectance = SCALINGS[scaling].to_reflectance(values)
    typical = np.nanmedian(reflectance)
    if not 0.002 <= typical <= REFLECTANCE_RANGE[1]:
        raise InputError(
            tr(
                "With the scaling '{scaling}', the bands of {name} would be near {typical:.4g}, "
                "which is not reflectance. Set the right scaling; the choices are {choices}.",
                scaling=scaling,
                name=name,
                typical=typical,
                choices=listing(SCALINGS),
            )
        )
    return np.where(np.abs(reflectance) > _FILL_REFLECTANCE, np.nan, reflectance)


def _values(table: Table, columns: Sequence[str]) -> np.ndarray:
    """Band values, with NaN for fill, whether that is a code or a row of zeros."""
    values = table.matrix(columns)
    values[(values < _FILL_BELOW) | np.isin(values, (-99, -999, 65535))] = np.nan
    if len(columns) > 1:
        values[(values == 0).all(axis=1)] = np.nan
    return values


def _evident_scaling(table: Table, values: np.ndarray) -> str | None:
    stated = table.values_of(SCALING_COLUMN)
    if len(stated) == 1 and stated[0] in SCALINGS:
        low, high = REFLECTANCE_RANGE
        if stated[0] != REFLECTANCE or low <= np.nanmedian(values) <= high:
            return stated[0]
    low, typical, high = np.nanpercentile(values, [3, 50, 97])
    fits = REFLECTANCE_RANGE[0] <= low and typical >= 0.002 and high <= REFLECTANCE_RANGE[1]
    return REFLECTANCE if fits else None


def _listed_bands(table: Table) -> list[str]:
    """The names that ``extract`` lists for a stack with band names of its own."""
    try:
        names = json.loads("".join(table.values_of(BANDS_COLUMN)[:1]))
    except ValueError:
        return []
    return list(map(str, names)) if isinstance(names, list) else []
