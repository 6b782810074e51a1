"""A model's inputs among those of a scene or a table: by wavelength and width, else by name."""

from dataclasses import dataclass, replace

import numpy as np

from ..bands.band import WIDTH_RATIO, Band, Covariate, is_spectrum
from ..bands.naming import band_order_key, is_ambiguous
from ..bands.scalings import REFLECTANCE
from ..bands.sensors import SENSORS
from ..computing.matrix_products import product
from ..errors import InputError
from ..progress import warn
from ..spectra.grids import covered
from ..tables.table import folded
from ..translation import listing
from .features import Features

_SAME_NM = 0.01
_COARSER_DEM = 2.1


@dataclass(frozen=True, eq=False)
class Match:
    """The names that hold a model's inputs: its bands, then its covariates.

    ``weights`` interpolate another cube's bands to the model's; None where they are the same.
    """

    names: list[str]
    weights: np.ndarray | None = None

    def apply(self, values: np.ndarray) -> np.ndarray:
        """From values with a row for each name, to those with a row for each input."""
        if self.weights is None:
            return values
        count = self.weights.shape[1]
        bands = product(self.weights.astype(values.dtype), values[:count])
        return np.vstack([bands, values[count:]])


def match(wanted: Features, found: Features, source: str) -> Match:
    """Find a model's inputs, or refuse with the cause."""
    bands = (_spectrum if wanted.recipe else _bands)(wanted, found, source)
    covariates = [_covariate(each, found, source) for each in wanted.covariates]
    _check_light(wanted, found, source)
    return replace(bands, names=[*bands.names, *covariates])


def _check_light(wanted: Features, found: Features, source: str) -> None:
    """A model that has seen only level light misreads slopes; the reverse does no harm."""
    if wanted.dem_cell_m and (found.dem_cell_m or 0) > _COARSER_DEM * wanted.dem_cell_m:
        raise InputError(
            "The model was trained with a DEM of {ours:g} m cells, so its error does not hold with "
            "one of {theirs:g} m. Give a finer DEM (--dem), or train with this one.",
            ours=wanted.dem_cell_m,
            theirs=found.dem_cell_m,
        )
    if wanted.dem_cell_m and not found.dem_cell_m:
        raise InputError(
            "The model was trained on slopes that a DEM corrected for their light, so its error "
            "does not hold for {name}. Read the scene with a DEM (--dem) that fits it, or train "
            "without one.",
            name=source,
        )
    if found.dem_cell_m and not wanted.dem_cell_m:
        warn(
            "The model was trained without a DEM (--dem), and {name} is corrected by one. Train "
            "with it too, for the full gain and an error that is measured on such values.",
            name=source,
        )


def _bands(wanted: Features, found: Features, source: str) -> Match:
    partners = _partners(wanted, found)
    if missing := [band for band, name in zip(wanted.bands, partners, strict=True) if not name]:
        raise _mismatch(missing, wanted, found, source)
    stated = {band.name for band in found.bands if band.wavelength_nm}
    if any(
        not b.wavelength_nm and name in stated
        for b, name in zip(wanted.bands, partners, strict=True)
    ):
        warn(
            "The model does not know its bands' wavelengths, so those of {name} were matched by "
            "name alone. Check that both are of one sensor.",
            name=source,
        )
    return Match(partners)


def _partners(wanted: Features, found: Features) -> list[str]:
    """Each band's partner, or an empty name. No band serves twice."""
    # A satellite's bands that go by their colours are those of a stack with the same names.
    by_name = bool(wanted.sensor and SENSORS[wanted.sensor].is_numbered)
    free, partners = list(found.bands), []
    if wanted.scaling in (None, REFLECTANCE):  # a table's own column may have been a covariate
        free += [Band(each.name) for each in found.covariates]
    is_cube = is_spectrum(found.bands)
    for band in wanted.bands:
        fitting = (each for each in free if _fits(band, each, by_name, is_cube))
        partner = min(fitting, key=band.shift_nm, default=None)
        partners.append(free.pop(free.index(partner)).name if partner else "")
    return partners


def _fits(band: Band, other: Band, by_name: bool, is_cube: bool) -> bool:
    if band.wavelength_nm and other.wavelength_nm:
        # Some band of a cube lies near any centre, so a width has to vouch for it.
        is_vouched = band.width_nm or not is_cube or band.shift_nm(other) < _SAME_NM
        return bool(is_vouched) and band.is_like(other)
    same_name = band.name.casefold() == other.name.casefold()
    return (
        same_name
        and is_ambiguous(band) == is_ambiguous(other)
        and (by_name or not band.wavelength_nm)
    )


def _spectrum(wanted: Features, found: Features, source: str) -> Match:
    """A cube is interpolated to the model's wavelengths, as laboratory spectra are."""
    with_nm = sorted((band for band in found.bands if band.wavelength_nm), key=band_order_key)
    source_nm, grid_nm = (
        np.array([band.wavelength_nm for band in with_nm], float),
        wanted.spectrum_nm,
    )
    if (missed := grid_nm[~covered(source_nm, grid_nm)]).size:
        raise InputError(
            "The model reads a spectrum of {count} bands from {low:.0f} to {high:.0f} nm, but "
            "{name} has no band near {missed} nm. Give a cube that covers them, or train a model "
            "on this one.",
            count=len(grid_nm),
            low=grid_nm[0],
            high=grid_nm[-1],
            name=source,
            missed=listing((f"{nm:.0f}" for nm in missed), most=6),
        )
    ours, theirs = ([b.width_nm for b in each if b.width_nm] for each in (wanted.bands, with_nm))
    widths = [np.median(each) for each in (ours, theirs) if each]
    if widths and max(widths) > WIDTH_RATIO * min(widths):
        raise InputError(
            "The model's bands are about {ours:.3g} nm wide, and those of {name} {theirs:.3g} nm, "
            "so they see absorptions differently. Train a model on this sensor.",
            ours=widths[0],
            name=source,
            theirs=widths[1],
        )
    nearest = np.abs(source_nm[:, None] - grid_nm).argmin(axis=0)
    if np.abs(source_nm[nearest] - grid_nm).max() < _SAME_NM:
        return Match([with_nm[place].name for place in nearest])
    weights = np.array([np.interp(grid_nm, source_nm, alone) for alone in np.eye(len(with_nm))])
    used = np.flatnonzero(weights.any(axis=1))
    return Match([with_nm[place].name for place in used], weights[used].T)


def _covariate(wanted: Covariate, found: Features, source: str) -> str:
    partner = next((c for c in found.covariates if folded(c.name) == folded(wanted.name)), None)
    if partner is None:
        raise InputError(
            "{name} lacks the covariate '{covariate}', which the model needs. Give a scene a "
            "raster of that name (--covariates), or a table such a column.",
            name=source,
            covariate=wanted.name,
        )
    if len({wanted.unit.casefold(), partner.unit.casefold()} - {""}) > 1:
        raise InputError(
            "The model learned '{covariate}' in {ours}, but here it is in {theirs}. Convert it.",
            covariate=wanted.name,
            ours=wanted.unit,
            theirs=partner.unit,
        )
    return partner.name


def _mismatch(missing: list[Band], wanted: Features, found: Features, source: str) -> InputError:
    if wanted.sensor and found.sensor and wanted.sensor != found.sensor:
        return InputError(
            "The model was trained on {sensor} bands, but {name} is {other}, whose bands see "
            "other wavelengths. Use {sensor} data, or train a model on {other}.",
            sensor=wanted.sensor,
            name=source,
            other=found.sensor,
        )
    sensor = wanted.sensor or found.sensor
    if all(_partners(wanted.on_sensor(sensor), found.on_sensor(sensor))):
        return InputError(
            "The model's bands are {wanted} and those of {name} are {found}, but the sensor "
            "of one is unknown. If both are {sensor}, set the sensor (--sensor {sensor}).",
            wanted=listing(wanted.names),
            name=source,
            found=listing(found.names),
            sensor=sensor,
        )
    return InputError(
        "{name} lacks {missing}, which the model needs: no band is known to have that centre and "
        "width, or that name. Its bands are: {found}. State their wavelengths (--wavelengths) if "
        "they are unknown, supply what is missing, or train a model on the bands that it has.",
        name=source,
        missing=listing(missing),
        found=listing(found.bands) or "-",
    )
