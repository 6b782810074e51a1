"""A table's rows as a model's inputs. Only here is a user's own table guessed at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import limits
from ..bands.band import Band
from ..bands.fill import POSSIBLE_REFLECTANCE, could_be_reflectance, without_fill
from ..bands.naming import identify, is_ambiguous
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..errors import InputError
from ..scenes.status import NOT_USED
from ..spectra.fusion import LabSamples
from ..spectra.recipes import plan_recipe
from ..spectra.table import Spectra
from ..tables.table import Table
from ..translation import listing, tr
from . import columns
from .features import MOST_BANDS, Features
from .matching import match

_DARKEST = 0.002
_OTHER_SCALE = 20  # times; scalings lie at least 100 apart, and ore is a tenth as bright as sand


@dataclass(frozen=True, eq=False)
class Readings:
    """A table, and what a model reads of each row; NaN where there is nothing to read.

    Attributes
    ----------
    values
        A column for each of the features' names.
    matrix
        What a calibration gets: the values, or the spectra after the recipe.
    """

    table: Table
    features: Features
    values: np.ndarray
    matrix: np.ndarray
    visnir: Spectra | None = None
    thermal: Spectra | None = None

    @property
    def faults(self) -> dict[int, str]:
        """The rows that ``extract`` masked or that lack a value, each with its reason."""
        gaps = np.flatnonzero(~np.isfinite(self.matrix).all(axis=1)).tolist()
        faults = dict.fromkeys(gaps, tr("reflectance is missing"))
        if self.table.find(columns.STATUS):
            statuses = enumerate(self.table.texts(columns.STATUS))
            faults |= {row: status for row, status in statuses if status in NOT_USED}
        return faults

    def take(self, rows: np.ndarray) -> "Readings":
        """The rows picked by an index or a mask."""
        spectra = (each and each.take(rows) for each in (self.visnir, self.thermal))
        table, values, matrix = self.table.take(rows), self.values[rows], self.matrix[rows]
        return Readings(table, self.features, values, matrix, *spectra)

    def through(self, recipe: str, fusion: str) -> "Readings":
        """The same spectra, through another recipe or fusion."""
        planned = plan_recipe(recipe, fusion, self.visnir, self.thermal)
        matrix = planned.matrix(self.visnir, self.thermal)
        return replace(self, features=replace(self.features, recipe=planned), matrix=matrix)


def spectra_to_learn(given: LabSamples, recipe: str, fusion: str | None) -> Readings:
    """Laboratory spectra, through a recipe."""
    nothing, features = np.empty((len(given.table), 0)), Features(from_laboratory=True)
    raw = Readings(given.table, features, nothing, nothing, given.visnir, given.thermal)
    return raw.through(recipe, fusion or given.default_fusion)


def bands_to_learn(
    table: Table,
    target: str,
    chosen: Sequence[str] = (),
    sensor: str | None = None,
    scaling: str | None = None,
) -> Readings:
    """The band columns, or the chosen ones: as reflectance, if their scale is known."""
    target = table.find(target) or target
    found, column_of = _offered(table, sensor, chosen)
    if chosen:
        named = identify(chosen, found.sensor)[1]
        bands = (*named.values(), *(Band(name) for name in chosen if name not in named))
    else:
        bands = tuple(band for band in found.usual().bands if column_of[band.name] != target)
    limits.refuse_above(MOST_BANDS, len(bands), tr("bands"), table.name)
    used = [column_of[name] for name in match(replace(found, bands=bands), found, table.name)]
    if target in used:
        raise InputError("The target '{target}' cannot also be a band.", target=target)
    stored = without_fill(table.matrix(used)) if used else np.empty((len(table), 0))
    filled = np.flatnonzero(np.isfinite(stored).any(axis=0))  # an empty band spoils no row
    if not len(filled):
        raise InputError(
            "{table} has no band or wavelength columns with values. Run 'extract' first, name "
            "the columns as B02, SR_B2 or blue, or list them (--bands). Its columns are: "
            "{columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    scaling = scaling or _evident_scaling(table, stored)
    values = to_reflectance(stored[:, filled], scaling, table.name)
    kept = tuple(bands[place] for place in filled)
    return Readings(table, replace(found, bands=kept, scaling=scaling), values, values)


def spectra_to_grade(given: LabSamples, features: Features) -> Readings:
    """Raw spectra on any grid, through a model's recipe."""
    nothing = np.empty((len(given.table), 0))
    matrix = features.recipe.matrix(given.visnir, given.thermal) if features.recipe else nothing
    return Readings(given.table, features, nothing, matrix)


def bands_to_grade(
    table: Table, features: Features, sensor: str | None = None, scaling: str | None = None
) -> Readings:
    """A model's bands in another table, on the model's scale."""
    found, column_of = _offered(table, sensor, features.names)
    if any(map(is_ambiguous, found.bands)):  # bare numbers are taken to be the model's
        found, column_of = _offered(table, features.sensor, features.names)
    used = [column_of[name] for name in match(features.on_sensor(sensor), found, table.name)]
    values = without_fill(table.matrix(used))
    if np.isfinite(values).all(axis=1).any():
        if features.scaling:
            scaling = scaling or _evident_scaling(table, values) or features.scaling
            values = to_reflectance(values, scaling, table.name)
        _refuse_other_scale(values, features, table.name)
    return Readings(table, features, values, values)


def to_reflectance(stored: np.ndarray, scaling: str | None, name: str) -> np.ndarray:
    """Convert stored values, with NaN for fill; refuse a scaling that gives no reflectance."""
    if scaling is None:
        return stored
    values = SCALINGS[scaling].to_reflectance(stored)
    if not could_be_reflectance(values) or np.nanmedian(values) < _DARKEST:
        raise InputError(
            "With the scaling '{scaling}', the bands of {name} would be near {typical:.4g}, "
            "which is not reflectance. Set the right scaling; the choices are {choices}.",
            scaling=scaling,
            name=name,
            typical=np.nanmedian(values),
            choices=listing(SCALINGS),
        )
    return np.where(np.abs(values) < POSSIBLE_REFLECTANCE[1], values, np.nan)


def _offered(
    table: Table, sensor: str | None, also: Sequence[str]
) -> tuple[Features, dict[str, str]]:
    """The table's bands, and the columns named in ``also`` even if no sensor has such a band."""
    found, column_of = columns.offered(table, sensor)
    own = {name: table.find(name) for name in also if name not in column_of}
    added = {name: c for name, c in own.items() if c and c not in column_of.values()}
    return replace(found, bands=(*found.bands, *map(Band, added))), column_of | added


def _evident_scaling(table: Table, stored: np.ndarray) -> str | None:
    stated = table.values_of(columns.SCALING)
    is_stated = len(stated) == 1 and stated[0] in SCALINGS
    if is_stated and stated[0] != REFLECTANCE:
        return stated[0]
    return REFLECTANCE if could_be_reflectance(stored, 0.5 if is_stated else 0.97) else None


def _refuse_other_scale(values: np.ndarray, features: Features, table: str) -> None:
    here, there = np.nanmedian(np.abs(values)), np.median(np.abs(features.typical))
    if max(here, there) > _OTHER_SCALE * min(here, there):
        raise InputError(
            "The bands of {table} are near {here:.4g}, but the model's are near "
            "{there:.4g}: they are on another scale. Set the scaling (--scaling), here "
            "and when training.",
            table=table,
            here=here,
            there=there,
        )
