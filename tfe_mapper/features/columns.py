"""How features travel with a table: the columns that ``extract`` adds, written and read back."""

import json
from dataclasses import replace
from typing import Any

from ..bands.band import Band, is_band_name
from ..bands.naming import identify
from ..bands.sensors import SENSORS, sensor_labelled
from ..errors import InputError
from ..tables.table import Table
from ..translation import listing
from .features import Features

STATUS = "status"
SENSOR = "sensor"
SCALING = "scaling"
SCENE = "scene"
DATE = "scene_date"
PIXEL = "pixel"
BANDS = "bands"
# What ``resample`` adds, so that a model of powders does not silently map a scene.
MEASURED_IN, LABORATORY = "measured_in", "laboratory"


def declaration(features: Features) -> dict[str, Any]:
    """The cells that say what the sensor and the columns' names leave unsaid."""
    names = [band.name for band in features.bands]
    return {} if all(map(is_band_name, names)) else {BANDS: json.dumps(names)}


def offered(table: Table, sensor: str | None) -> tuple[Features, dict[str, str]]:
    """The features that a table declares or names, and each one's column. The scale is unknown."""
    sensor, by_column = identify(list(table.columns), _sensor(table, sensor))
    for name in _listed(table, BANDS):
        if column := table.find(str(name)):
            by_column.setdefault(column, Band(str(name)))
    features = Features(bands=tuple(by_column.values()), sensor=sensor, scaling=None)
    laboratory = LABORATORY in table.values_of(MEASURED_IN)
    columns = {band.name: column for column, band in by_column.items()}
    return replace(features, from_laboratory=laboratory), columns


def _sensor(table: Table, given: str | None) -> str | None:
    labels = map(str.casefold, table.values_of(SENSOR))
    stated = {label if label in SENSORS else sensor_labelled(label) for label in labels}
    sensors = sorted(filter(None, {*stated, given}))
    if len(sensors) > 1:
        raise InputError(
            "{table} is of {sensors}, by its 'sensor' column and the sensor given. A model "
            "takes one sensor's bands.",
            table=table.name,
            sensors=listing(sensors),
        )
    return next(iter(sensors), None)


def _listed(table: Table, column: str) -> list[Any]:
    """A column's JSON list. A column of the user's own may have the same name."""
    try:
        items = json.loads("".join(table.values_of(column)[:1]))
    except ValueError:
        return []
    return items if isinstance(items, list) else []
