"""How features travel with a table: the columns that ``extract`` adds, written and read back."""

import json
from itertools import compress
from typing import Any

from .. import limits
from ..bands.band import Band, Covariate, is_band_name, named_band, wavelength_header
from ..bands.naming import identify
from ..bands.sensors import SENSORS, sensor_labelled
from ..errors import InputError
from ..progress import warn
from ..spectra.table import wavelength_columns
from ..tables.table import Table
from ..translation import listing, tr
from .features import Features

STATUS = "status"
SENSOR = "sensor"
SCALING = "scaling"
SCENE = "scene"
DATE = "scene_date"
PIXEL = "pixel"
NOT_MASKED = "not_masked"
BALLPARK = "ballpark"
BANDS = "bands"
BANDS_NM = "bands_nm"
COVARIATES = "covariates"
WINDOW = "window_m"
DEM_CELL = "dem_cell_m"
_OF_ANY_SCENE = (STATUS, SENSOR, SCALING, SCENE, DATE, PIXEL)
OF_EXTRACT = (
    *_OF_ANY_SCENE,
    NOT_MASKED,
    BALLPARK,
    BANDS,
    BANDS_NM,
    COVARIATES,
    WINDOW,
    DEM_CELL,
)
# What ``resample`` adds, so that a model of powders does not silently map a scene.
MEASURED_IN, LABORATORY = "measured_in", "laboratory"


def declaration(features: Features) -> dict[str, Any]:
    """The cells that say what the sensor and the columns' names leave unsaid."""
    bands, names = features.bands, [band.name for band in features.bands]
    has_own_light = not features.sensor and all(band.wavelength_nm for band in bands)
    if has_own_light:
        are_evident = names == [wavelength_header(band.wavelength_nm or 0) for band in bands]
    else:
        are_evident = all(map(is_band_name, names))
    lists = {
        BANDS: not are_evident and names,
        BANDS_NM: has_own_light and [[band.wavelength_nm, band.width_nm] for band in bands],
        COVARIATES: {each.name: each.unit for each in features.covariates},
    }
    cells = {column: json.dumps(items) for column, items in lists.items() if items}
    lengths_m = {WINDOW: features.window_m, DEM_CELL: features.dem_cell_m}
    return {**cells, **{column: metres for column, metres in lengths_m.items() if metres}}


def is_declared(table: Table) -> bool:
    """Whether ``extract`` made the table, so that nothing about it has to be guessed."""
    kept = list(filter(table.find, _OF_ANY_SCENE))  # a user may have deleted a few
    return bool(table.find(BANDS_NM)) or len(kept) > len(_OF_ANY_SCENE) / 2


def offered(table: Table, sensor: str | None) -> tuple[Features, dict[str, str]]:
    """The features that a table declares or names, and each one's column. The scale is unknown."""
    sensor = _sensor(table, sensor)
    try:
        listed: list[Band | Covariate]
        names, light = _cell(table, BANDS, list), _cell(table, BANDS_NM, list)
        if light:
            names = names or [wavelength_header(centre) for centre, _ in light]
            listed = [Band(name, *nm) for name, nm in zip(names, light, strict=True)]
        else:
            listed = [named_band(str(name)) for name in names]
        listed += [
            Covariate(name, str(unit)) for name, unit in _cell(table, COVARIATES, dict).items()
        ]
        window_m = _cell(table, WINDOW, float)
    except (TypeError, ValueError) as error:
        raise _damaged(table) from error
    sensor, by_column = (None, {}) if light else identify(list(table.columns), sensor)
    if not (by_column or names) and is_declared(table):
        listed[:0] = [Band(wavelength_header(nm), nm) for nm in wavelength_columns(table).values()]
    inputs: dict[str, Band | Covariate] = {**by_column}
    for column, each in _placed(table, listed).items():
        inputs.setdefault(column, each)
    limits.refuse_above(limits.BANDS, len(inputs), tr("bands"), table.name)
    features = Features(
        bands=tuple(each for each in inputs.values() if isinstance(each, Band)),
        covariates=tuple(each for each in inputs.values() if isinstance(each, Covariate)),
        sensor=sensor,
        scaling=None,
        window_m=window_m or None,
        dem_cell_m=_coarsest_dem_m(table),
        from_laboratory=LABORATORY in table.values_of(MEASURED_IN),
    )
    return features, {each.name: column for column, each in inputs.items()}


def _coarsest_dem_m(table: Table) -> float | None:
    cells_m = table.numbers(DEM_CELL).tolist() if table.find(DEM_CELL) else []
    return max((each for each in cells_m if each > 0), default=None)


def _placed(table: Table, listed: list[Band | Covariate]) -> dict[str, Band | Covariate]:
    """Each input by its column. A spreadsheet may have rounded or respelled a wavelength."""
    by_name = [
        each.name if each.name in table.columns else table.find(each.name) for each in listed
    ]
    headers = {} if all(by_name) else wavelength_columns(table)
    free = {column: nm for column, nm in headers.items() if column not in by_name}
    placed, missing = {}, []
    for each, column in zip(listed, by_name, strict=True):
        if column is None and isinstance(each, Band) and each.wavelength_nm:
            shifts = {name: abs(nm - each.wavelength_nm) for name, nm in free.items()}
            column = min(
                (name for name in shifts if shifts[name] <= 0.5),
                key=shifts.__getitem__,
                default=None,
            )
            free.pop(column or "", None)
        if column:
            placed[column] = each
        else:
            missing.append(each.name)
    if missing:
        warn(
            "{table} lists {names} among its inputs, but has no such column.",
            table=table.name,
            names=listing(missing),
        )
    return placed


def not_masked(table: Table) -> set[str]:
    """The masks that could not be applied to some row's scene."""
    return {mask for cell in table.values_of(NOT_MASKED) for mask in cell.split()}


def _sensor(table: Table, given: str | None) -> str | None:
    labels = map(str.casefold, table.values_of(SENSOR))
    stated = {label if label in SENSORS else sensor_labelled(label) for label in labels}
    sensors = sorted(filter(None, {*stated, given}))
    if len({SENSORS[name].bands for name in sensors}) > 1:
        raise InputError(
            "{table} is of {sensors}, by its 'sensor' column and the sensor given. A model "
            "takes one sensor's bands.",
            table=table.name,
            sensors=listing(sensors),
        )
    return next(iter(sensors), None)


def _cell(table: Table, column: str, kind: type) -> Any:
    """What a column says on every row. One of the user's own with that name says nothing."""
    texts = table.texts(column) if table.find(column) else []
    # A note under the table is blank here, and no row of another window.
    is_extracted = table.texts(SCALING) if table.find(SCALING) else texts
    cells = set(compress(texts, is_extracted))
    try:
        said = [json.loads(cell, parse_int=float) for cell in cells if cell]
    except ValueError:
        if is_declared(table):
            raise
        return kind()
    if not said or not isinstance(said[0], kind):
        return kind()
    if len(said) > 1 or ("" in cells and column == WINDOW):
        raise InputError(
            "The rows of {table} differ in the column '{column}', so they were not read alike. "
            "Extract them all with the same sensor, covariates and window.",
            table=table.name,
            column=column,
        )
    return said[0]


def _damaged(table: Table) -> InputError:
    return InputError(
        "The columns of {table} that describe its bands are cut short or edited. Run 'extract' "
        "again, and save it as CSV or GeoPackage.",
        table=table.name,
    )
