"""A table's rows as a model's inputs. Only here is a user's own table guessed at."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from .. import limits
from ..bands.band import Band, Covariate, is_spectrum, wavelength_in
from ..bands.fill import (
    POSSIBLE_REFLECTANCE,
    could_be_reflectance,
    without_covariate_fill,
    without_fill,
)
from ..bands.naming import identify, is_ambiguous
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..errors import InputError
from ..progress import info, warn
from ..scenes.status import NOT_USED
from ..spectra.fusion import LabSamples
from ..spectra.recipes import plan_recipe
from ..spectra.table import Spectra, wavelength_columns
from ..tables.table import Table
from ..translation import listing, tr
from . import columns
from .features import MOST_BANDS, Features
from .matching import match

_DARKEST = 0.002
_FEWEST_BANDS = 3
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
        covariates = self.values.T[len(self.features.bands) :]
        for each, column in zip(self.features.covariates, covariates, strict=True):
            lacking = np.flatnonzero(np.isnan(column)).tolist()
            faults |= dict.fromkeys(lacking, tr("{name} is missing", name=each.name))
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
        bands, covariates = self.features.bands, self.features.covariates
        if not bands:
            matrix = planned.matrix(self.visnir, self.thermal)
            return replace(self, features=replace(self.features, recipe=planned), matrix=matrix)
        # A cube's model does not ask for the bands that its recipe trims off.
        kept = [band.wavelength_nm in planned.grids[0].wavelengths_nm for band in bands]
        features = replace(self.features, bands=tuple(compress(bands, kept)), recipe=planned)
        values = self.values[:, kept + [True] * len(covariates)]
        return replace(self, features=features, values=values, matrix=features.matrix(values))


def holds_spectra(table: Table, sensor: str | None) -> bool:
    """Whether a table is one of laboratory spectra, and not of bands; refuse one that is both."""
    bands = columns.offered(table, sensor)[0].bands
    if (bands and columns.is_declared(table)) or not (spectrum := wavelength_columns(table)):
        return False
    if len(named := [band.name for band in bands if band.name not in spectrum]) >= _FEWEST_BANDS:
        raise InputError(
            "{table} has both bands ({bands}) and columns headed like wavelengths ({spectrum}). "
            "List the columns to use (--bands), or choose the spectra (--fusion visnir).",
            table=table.name,
            bands=listing(named, most=4),
            spectrum=listing(spectrum, most=4),
        )
    return True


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
    recipe: str = "default",
) -> Readings:
    """The bands and covariates, or the chosen columns. A cube has a default recipe of its own."""
    found, column_of = columns.offered(table, sensor)
    target = table.find(target) or target
    if chosen:
        features, column_of = _chosen(table, chosen, found, column_of, scaling)
    else:
        features = replace(
            found, bands=tuple(b for b in found.usual().bands if column_of[b.name] != target)
        )
    if target in (column_of[name] for name in features.names):
        raise InputError("The target '{target}' cannot also be a band.", target=target)
    features = _with_values(table, features, column_of)
    if unused := [name for name in found.names if name not in features.names and name != target]:
        is_notable = {each.name for each in found.covariates} & set(unused)
        (warn if is_notable else info)(tr("Not used by the model: {names}.", names=listing(unused)))
    bands, covariates = _stored(
        table, [column_of[n] for n in features.names], len(features.covariates)
    )
    if features.bands:
        scaling = scaling or _evident_scaling(table, bands)
        features, bands = (
            replace(features, scaling=scaling),
            to_reflectance(bands, scaling, table.name),
        )
    values = np.hstack([bands, covariates])
    readings = Readings(table, features, values, values)
    if not (is_spectrum(features.bands) and columns.is_declared(table) and scaling):
        if recipe != "default":
            warn("The recipe (--recipe) is for spectra, so it is not used on these bands.")
        return readings
    spectra = Spectra(np.array([band.wavelength_nm for band in features.bands]), bands)
    return replace(readings, visnir=spectra).through(
        re.sub(r"(?i)\bdefault\b", "cube", recipe), "visnir"
    )


def spectra_to_grade(given: LabSamples, features: Features) -> Readings:
    """Raw spectra on any grid, through a model's recipe."""
    nothing = np.empty((len(given.table), 0))
    matrix = features.recipe.matrix(given.visnir, given.thermal) if features.recipe else nothing
    return Readings(given.table, features, nothing, matrix)


def bands_to_grade(
    table: Table, features: Features, sensor: str | None = None, scaling: str | None = None
) -> Readings:
    """A model's bands and covariates in another table, on the model's scale."""
    found, column_of = columns.offered(table, sensor)
    if any(map(is_ambiguous, found.bands)):  # bare numbers are taken to be the model's
        found, column_of = columns.offered(table, features.sensor)
    if columns.is_declared(table) and found.window_m != features.window_m:
        warn(
            "{table} was extracted with another window than the model's samples were, so the "
            "model's error may not hold for it. Use the same window (--window).",
            table=table.name,
        )
    found, column_of = _with_the_models_names(table, features, found, column_of)
    matched = match(features.on_sensor(sensor), found, table.name)
    used = [column_of[name] for name in matched.names]
    bands, covariates = _stored(table, used, len(features.covariates))
    if features.bands and np.isfinite(bands).all(axis=1).any():
        if features.scaling:
            scaling = scaling or _evident_scaling(table, bands) or features.scaling
            bands = to_reflectance(bands, scaling, table.name)
        _refuse_other_scale(bands, features, table.name)
    values = matched.apply(np.hstack([bands, covariates]).T).T
    return Readings(table, features, values, features.matrix(values))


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


def _chosen(
    table: Table,
    chosen: Sequence[str],
    found: Features,
    column_of: dict[str, str],
    scaling: str | None,
) -> tuple[Features, dict[str, str]]:
    """The features behind some names. A column that is no band is a covariate."""
    limits.refuse_above(MOST_BANDS, len(chosen), tr("bands"), table.name)
    by_column = {column_of[each.name]: each for each in found.bands}
    own = {name: table.find(name) for name in chosen}
    named = identify([name for name in chosen if own[name] not in by_column], found.sensor)[1]
    aliases = match(replace(found, bands=tuple(named.values()), covariates=()), found, table.name)
    picked = {*own.values(), *(column_of[name] for name in aliases.names)}
    bands = [band for column, band in by_column.items() if column in picked]
    rest = (
        table.require(name) for name in chosen if name not in named and own[name] not in by_column
    )
    declared, covariates = {column_of[each.name]: each for each in found.covariates}, []
    has_bands = bool(bands)
    for column in dict.fromkeys(rest):
        if column not in declared and not has_bands and _is_own_band(table, column, scaling):
            bands.append(Band(column, wavelength_in(column)))
        else:
            covariates.append(declared.get(column, Covariate(column)))
        column_of = {column: column} | column_of
    features = replace(found, bands=tuple(bands), covariates=tuple(covariates))
    if not has_bands and any(band.wavelength_nm for band in bands):
        is_laboratory = is_spectrum(
            [Band("", wavelength_in(n)) for n in table.columns if wavelength_in(n)]
        )
        features = replace(features, from_laboratory=found.from_laboratory or is_laboratory)
    return features, column_of


def _is_own_band(table: Table, column: str, scaling: str | None) -> bool:
    """Whether a column is headed by a wavelength, or all its values could be reflectance."""
    values = SCALINGS[scaling or REFLECTANCE].to_reflectance(without_fill(table.matrix([column])))
    fits = np.isfinite(values).any() and could_be_reflectance(values, 1)
    return bool(wavelength_in(column) or (fits and np.nanmedian(values) >= _DARKEST))


def _with_values(table: Table, features: Features, column_of: dict[str, str]) -> Features:
    """Less the inputs that no row has, which would spoil every row."""
    limits.refuse_above(MOST_BANDS, len(features.names), tr("bands"), table.name)
    stored = _stored(table, [column_of[name] for name in features.names], len(features.covariates))
    empty = list(compress(features.names, np.isnan(np.hstack(stored)).all(axis=0)))
    if empty == features.names:
        raise InputError(
            "{table} has no band or wavelength columns with values. Run 'extract' first, name "
            "the columns as B02, SR_B2 or blue, or list them (--bands). Its columns are: "
            "{columns}.",
            table=table.name,
            columns=listing(table.columns),
        )
    if empty:
        warn("Left out, as they hold no numbers: {names}.", names=listing(empty))
    bands = tuple(each for each in features.bands if each.name not in empty)
    covariates = tuple(each for each in features.covariates if each.name not in empty)
    return replace(features, bands=bands, covariates=covariates)


def _with_the_models_names(
    table: Table, model: Features, found: Features, column_of: dict[str, str]
) -> tuple[Features, dict[str, str]]:
    """Where a table does not say what a column is, its name makes it the model's."""
    known = {column_of[band.name]: band for band in found.bands}
    if model.recipe and not known:
        known = {column: Band(column, nm) for column, nm in wavelength_columns(table).items()}
    for band in () if model.recipe else model.bands:
        column = table.find(band.name)
        if column and (
            column not in known or not (known[column].wavelength_nm or is_ambiguous(known[column]))
        ):
            known[column] = band
    covariates = {column_of[each.name]: each for each in found.covariates}
    for each in model.covariates:
        if (column := table.find(each.name)) and column not in known:
            covariates.setdefault(column, each)
    covariates = {column: each for column, each in covariates.items() if column not in known}
    found = replace(found, bands=tuple(known.values()), covariates=tuple(covariates.values()))
    return found, dict(zip(found.names, [*known, *covariates], strict=True))


def _stored(table: Table, used: list[str], covariates: int) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of some bands, and of the covariates that follow them, with NaN for fill."""
    numbers = table.matrix(used) if used else np.empty((len(table), 0))
    bands, others = np.hsplit(numbers, [len(used) - covariates])
    return without_fill(bands), without_covariate_fill(others)


def _evident_scaling(table: Table, stored: np.ndarray) -> str | None:
    stated = table.values_of(columns.SCALING)
    is_stated = len(stated) == 1 and stated[0] in SCALINGS
    if is_stated and stated[0] != REFLECTANCE:
        return stated[0]
    return REFLECTANCE if could_be_reflectance(stored, 0.5 if is_stated else 0.97) else None


def _refuse_other_scale(values: np.ndarray, features: Features, table: str) -> None:
    here, there = (
        np.nanmedian(np.abs(values)),
        np.median(np.abs(features.typical[: len(features.bands)])),
    )
    if max(here, there) > _OTHER_SCALE * min(here, there):
        raise InputError(
            "The bands of {table} are near {here:.4g}, but the model's are near "
            "{there:.4g}: they are on another scale. Set the scaling (--scaling), here "
            "and when training.",
            table=table,
            here=here,
            there=there,
        )
