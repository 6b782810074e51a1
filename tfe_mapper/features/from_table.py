"""A table's columns as bands and covariates. Only here is a user's own table guessed at."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from .. import limits
from ..bands.band import FEWEST_IN_A_SPECTRUM, Band, Covariate, is_spectrum, named_band
from ..bands.fill import (
    POSSIBLE_REFLECTANCE,
    could_be_reflectance,
    without_covariate_fill,
    without_fill,
)
from ..bands.naming import identify, is_ambiguous
from ..bands.plausibility import impossible_reflectance, too_low
from ..bands.scalings import REFLECTANCE, SCALINGS
from ..errors import InputError
from ..progress import info, warn
from ..spectra.table import Spectra, band_numbers, wavelength_columns
from ..tables.table import Table
from ..translation import listing, tr
from . import columns
from .features import Features
from .matching import match
from .readings import Readings

_DARKEST = 0.002
_FEWEST_BANDS = 3
_OTHER_SCALE = 20  # times; scalings lie at least 100 apart, and ore is a tenth as bright as sand


def holds_spectra(table: Table, sensor: str | None) -> bool:
    """Whether a table is one of laboratory spectra, and not of bands; refuse one that is both."""
    bands = columns.offered(table, sensor)[0].bands
    if (bands and columns.is_declared(table)) or not (spectrum := wavelength_columns(table)):
        return False
    named = [band.name for band in bands if band.name not in spectrum]
    if len(named) >= _FEWEST_BANDS and not _is_long(spectrum):
        raise InputError(
            "{table} has both bands ({bands}) and columns headed like wavelengths ({spectrum}). "
            "List the columns to use (--bands), or choose the spectra (--fusion visnir).",
            table=table.name,
            bands=listing(named, most=4),
            spectrum=listing(spectrum, most=4),
        )
    return True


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
        usual = tuple(band for band in found.usual().bands if column_of[band.name] != target)
        features = replace(found, bands=usual)
    used = [column_of[name] for name in features.names]
    if target in used:
        raise InputError("The target '{target}' cannot also be a band.", target=target)
    if unused := [name for name in found.names if column_of[name] not in (*used, target)]:
        is_notable = any(each.name in unused for each in found.covariates)
        (warn if is_notable else info)(tr("Not used by the model: {names}.", names=listing(unused)))
    stored = np.hstack(_stored(table, used, len(features.covariates)))
    features, values = _with_values(features, stored, table)
    bands = values[:, : len(features.bands)]
    if features.bands:
        features = replace(features, scaling=scaling or _evident_scaling(table, bands, found))
        bands[:] = to_reflectance(bands, features.scaling, table.name)
        _refuse_too_low(table, features.bands, bands, features.scaling)
    readings = Readings(table, features, values, values)
    if not (is_spectrum(features.bands) and columns.is_declared(table) and features.scaling):
        if recipe != "default":
            warn("The recipe (--recipe) is for spectra, so it is not used on these bands.")
        return readings
    spectra = Spectra(np.array([band.wavelength_nm for band in features.bands]), bands)
    return replace(readings, visnir=spectra).through(
        re.sub(r"(?i)\bdefault\b", "cube", recipe), "visnir"
    )


def bands_to_grade(
    table: Table, features: Features, sensor: str | None = None, scaling: str | None = None
) -> Readings:
    """A model's bands and covariates in another table, on the model's scale."""
    found, column_of = columns.offered(table, sensor)
    if any(map(is_ambiguous, found.bands)):  # bare numbers are taken to be the model's
        found, column_of = columns.offered(table, features.sensor)
    if features.window_m not in (None, found.window_m) and columns.is_declared(table):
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
            scaling = scaling or _evident_scaling(table, bands, found) or features.scaling
            bands = to_reflectance(bands, scaling, table.name)
            own = {band.name: band for band in found.bands}
            _refuse_too_low(table, [own[n] for n in matched.names if n in own], bands, scaling)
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
    """The features behind some names. Beside known bands, any other column is a covariate."""
    limits.refuse_above(limits.BANDS, len(chosen), tr("bands"), table.name)
    by_column = {column_of[each.name]: each for each in found.bands}
    others = [name for name in chosen if table.find(name) not in by_column]
    named = identify(others, found.sensor)[1]
    aliases = match(replace(found, bands=tuple(named.values()), covariates=()), found, table.name)
    picked = {*map(table.find, chosen), *(column_of[name] for name in aliases.names)}
    bands = [band for column, band in by_column.items() if column in picked]
    rest = list(dict.fromkeys(table.require(name) for name in others if name not in named))
    own = (
        []
        if bands or columns.is_declared(table)
        else [c for c in rest if _may_be_band(table, c, scaling)]
    )
    declared = {column_of[each.name]: each for each in found.covariates}
    is_laboratory = bool(own) and _is_long(
        [n for n in table.columns if named_band(n).wavelength_nm]
    )
    features = replace(
        found,
        bands=(*bands, *map(named_band, own)),
        covariates=tuple(declared.get(c, Covariate(c)) for c in rest if c not in own),
        from_laboratory=found.from_laboratory or is_laboratory,
    )
    return features, {column: column for column in rest} | column_of


def _is_long(wavelengths: Collection[str]) -> bool:
    return len(wavelengths) >= FEWEST_IN_A_SPECTRUM


def _may_be_band(table: Table, column: str, scaling: str | None) -> bool:
    """Any column may, unless a scaling is given that does not make reflectance of it."""
    values = without_fill(table.matrix([column]))
    return not scaling or could_be_reflectance(SCALINGS[scaling].to_reflectance(values), 0.97)


def _with_values(
    features: Features, stored: np.ndarray, table: Table
) -> tuple[Features, np.ndarray]:
    """Less the inputs that no row has, which would spoil every row."""
    is_empty = np.isnan(stored).all(axis=0)
    empty = np.array(features.names)[is_empty].tolist()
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
    return replace(features, bands=bands, covariates=covariates), stored[:, ~is_empty]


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
    numbers = band_numbers(table, used) if used else np.empty((len(table), 0))
    bands, others = np.hsplit(numbers, [len(used) - covariates])
    return without_fill(bands), without_covariate_fill(others)


def _evident_scaling(table: Table, stored: np.ndarray, found: Features) -> str | None:
    """A stray value among known bands is a slip. In other columns it shows that they are none."""
    stated = table.values_of(columns.SCALING)
    is_stated = len(stated) == 1 and stated[0] in SCALINGS
    if is_stated and stated[0] != REFLECTANCE:
        return stated[0]
    share = 0.5 if is_stated else 0.97 if found.bands else 1
    return REFLECTANCE if could_be_reflectance(stored, share) else None


def _refuse_too_low(
    table: Table, bands: Sequence[Band], values: np.ndarray, scaling: str | None
) -> None:
    """Only bands of known light are judged, as an index may be negative. A scene already was."""
    if not scaling or columns.is_declared(table):
        return
    known = [at for at, band in enumerate(bands) if band.nominal_nm]
    if cause := too_low([bands[at] for at in known], values[:, known]):
        raise impossible_reflectance(table.name, scaling, cause)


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
