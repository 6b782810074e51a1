"""A scene in one file, a stack or a cube: what it says of itself."""

import glob
import re
from collections.abc import Sequence
from pathlib import Path, PurePath

from ..bands.band import Band, band_number, is_counted
from ..bands.naming import fitting_sensors
from ..bands.scalings import UNSCALED
from ..bands.sensors import SENSORS, sensor_labelled
from ..geo.raster_files import RasterFile
from ..progress import warn
from ..translation import listing, tr
from .identities import Stated
from .labels import (
    baseline_labelled,
    is_level_2,
    is_product_id,
    iso_date,
    names_a_satellite,
    not_reflectance,
    refuse_radiance,
    refuse_unfit,
)
from .metadata import Metadata
from .products import describe_band
from .quality import UDM2_BANDS
from .scene import DATE_TAG, MASKED_TAG, NAME_TAG, SENSOR_TAG, StoredBand
from .stated import COVARIATE_TAG, SKIPPED, bad_bands, stated_bands
from .sun import sun_of_raster

BASELINE_TAG = "TFE_BASELINE"
UNMASKED = "no"  # under MASKED_TAG: as the satellite saw it, with its quality layers
_DATE_TAGS = (DATE_TAG, "PRODUCT_START_TIME", "SENSING_TIME", "start_time", "acquisition_time")


def stack_metadata(file: RasterFile, band_order: Sequence[str]) -> Metadata:
    """Its name, date and sensor. One that is not surface reflectance is refused."""
    name, tags = file.tags.get(NAME_TAG, PurePath(file.name).stem), file.header
    # Stacking tools name the bands after their files.
    labels = [each for each in (name, file.names[0]) if names_a_satellite(each)]
    is_corrected = NAME_TAG in file.tags or is_level_2(name)
    refuse_unfit(name, tags.get("product_type", ""), *([] if is_corrected else labels))
    if "reflectance_scale_factor" not in tags and NAME_TAG not in file.tags:
        refuse_radiance(
            name, name, tags.get("description", ""), tags.get("data_units", ""), file.units[0]
        )
    # Maxar delivers counts with their gains, unless its own correction was ordered.
    if (
        any("abscalfactor" in key for key in tags)
        and "ACOMP" not in " ".join(tags.values()).upper()
    ):
        raise not_reflectance(name, tr("the gains in its IMD file"))
    sensor = (
        file.tags.get(SENSOR_TAG)
        if NAME_TAG in file.tags
        else _labelled_sensor(name, stated_bands(file, band_order))
    )
    dated = [*(tags.get(key.lower(), "") for key in _DATE_TAGS), *filter(is_product_id, labels)]
    # Stacks that were prepared before masks were listed had those of their quality layer.
    masked = file.tags.get(MASKED_TAG, "cloud,shadow" if NAME_TAG in file.tags else "")
    baseline = file.tags.get(BASELINE_TAG, "")
    return Metadata(
        name=name,
        date=next(filter(None, map(iso_date, dated)), ""),
        baseline=float(baseline)
        if re.fullmatch(r"\d+\.?\d*", baseline)
        else baseline_labelled(name),
        sensor=sensor if sensor in SENSORS else None,
        sun=sun_of_raster(tags),
        masked=() if masked == UNMASKED else tuple(filter(None, masked.split(","))),
    )


def _labelled_sensor(name: str, bands: list[Band]) -> str | None:
    """A file's name settles whose its bands are where several sensors fit, or a stack's own."""
    sensor = sensor_labelled(name)
    if sensor is None or any(band.wavelength_nm for band in bands):
        return None
    if not SENSORS[sensor].is_numbered:
        return sensor
    numbered = [band.name for band in bands if band_number(band.name)[1]]
    without_prefix = [name for name in numbered if not band_number(name)[0]]
    has_its_spelling = any(band.name in numbered for band in SENSORS[sensor].bands)
    if has_its_spelling and not is_counted(without_prefix):
        return sensor  # so a band that it lacks is a fault
    fitting = fitting_sensors(numbered) if numbered and not is_counted(numbered) else []
    return sensor if sensor in fitting else None


def stack_layers(file: RasterFile, band_order: Sequence[str]) -> Stated:
    """What it states of each band. A bad band is marked as skipped."""
    layers, left_out = {}, []
    flagged = zip(stated_bands(file, band_order), bad_bands(file), file.band_tags, strict=True)
    for index, (band, is_bad, tags) in enumerate(flagged, start=1):
        layer = StoredBand(file, index, UNSCALED, is_covariate=COVARIATE_TAG in tags)
        layers[layer] = Band(SKIPPED) if is_bad else band
        left_out += [f"{band.wavelength_nm:.0f} nm" if band.wavelength_nm else index] * is_bad
    if left_out:
        warn(
            "Left out, as {name} lists them as bad bands: {bands}.",
            name=file.name,
            bands=listing(left_out),
        )
    return layers


def covariate_unit(layer: StoredBand) -> str:
    """The unit that ``prepare`` kept for a covariate."""
    return layer.file.band_tags[layer.index - 1].get("unit", "")


def planet_masks(file: RasterFile) -> dict[str, StoredBand]:
    """The layers of the usable-data mask that Planet delivers beside a stack."""
    path, (scene, is_planet, _) = Path(file.path), file.name.partition("_Analytic")
    found = sorted(path.parent.glob(f"{glob.escape(scene)}_udm2*.tif")) if is_planet else []
    found = [each for each in found if ("_clip" in each.name) == ("_clip" in file.name)]
    if not found or len((mask := describe_band(str(found[0]))).names) < max(UDM2_BANDS.values()):
        return {}
    return {name: StoredBand(mask, index, UNSCALED) for name, index in UDM2_BANDS.items()}
