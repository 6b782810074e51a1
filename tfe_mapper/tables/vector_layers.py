"""Which of a vector file's layers are read, whatever library reads them."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path

import numpy as np

from .. import limits
from ..errors import InputError
from ..progress import caution
from ..translation import listing
from .table import Table, refuse_large_table

CAD_LAYER = "Layer"
_KML_LOOKS = ("altitudeMode", "tessellate", "extrude", "visibility", "drawOrder", "icon")
_GPX_LAYERS = ("waypoints", "tracks", "routes")  # the other two repeat their vertices


def read_layers(
    path: Path, names: list[str], wanted: str | None, read: Callable[[int], Table]
) -> Table:
    """The wanted layer, or else what the file is kept for.

    ``read`` takes a layer's position among the ``names``.
    """
    suffix = path.suffix.lower()
    if suffix in (".kml", ".kmz") and wanted in (None, *names):  # each folder is a layer
        folders = [(name, read(at)) for at, name in enumerate(names) if wanted in (None, name)]
        table = _filled_columns(_placemarks(_stacked(folders, path)))
    elif wanted is None and set(_GPX_LAYERS) <= set(names):
        table = _filled_columns(_waypoints({n: read(names.index(n)) for n in _GPX_LAYERS}))
    elif suffix == ".dxf" and names == ["entities"] and wanted not in (None, *names):
        drawing = read(0)  # GDAL keeps its layers in a field
        layer = choose_layer(path, drawing.values_of(CAD_LAYER), wanted)
        table = drawing.take(np.array(drawing.texts(CAD_LAYER)) == layer)
    else:
        table = read(names.index(choose_layer(path, names, wanted)))
    if not len(table):
        raise InputError("{name} has no features. Check its selection and filter.", name=path.name)
    return table


def choose_layer(path: Path, layers: list[str], wanted: str | None) -> str:
    """The layer to read; refuse to guess among several."""
    layers = [name for name in layers if name != "layer_styles"]
    if wanted in layers or (wanted is None and len(layers) == 1):
        return wanted or layers[0]
    raise InputError(
        "{name} holds the layers {layers}. Name one, as in '{name}|layername=NAME'.",
        name=path.name,
        layers=listing(layers),
    )


def refuse_large_drawing(path: Path) -> None:
    """These formats are parsed whole before their features can be counted."""
    if path.suffix.lower() in (".dxf", ".kml", ".kmz", ".gpx"):
        limits.refuse_large_file(path, limits.TABLE_MEGABYTES)


def _stacked(folders: list[tuple[str, Table]], path: Path) -> Table:
    """The rows of all folders, each with its folder's name if there are several."""
    filled = [(name, table) for name, table in folders if len(table)]
    if len(filled) < 2:
        return filled[0][1] if filled else Table({})
    tables = [table.with_columns({"folder": [name] * len(table)}) for name, table in filled]
    header = list(dict.fromkeys(chain.from_iterable(table.columns for table in tables)))
    refuse_large_table(sum(map(len, tables)), len(header), path.name)
    columns = [[cell for table in tables for cell in _cells(table, name)] for name in header]
    shapes = [wkb for table in tables for wkb in _shapes(table)]
    return Table.from_cells(header, columns, shapes, crs=tables[0].crs, name=path.name, path=path)


def _placemarks(table: Table) -> Table:
    """GDAL also gives the frame of each image that is laid over the ground."""
    is_image = np.array(list(map(bool, _cells(table, "icon"))), bool)
    if is_image.any():
        names = listing(np.array(table.ids)[is_image])
        caution("The images in {name} are left out: {names}.", name=table.name, names=names)
    return table.take(~is_image).without(_KML_LOOKS)


def _cells(table: Table, name: str) -> list[str | None]:
    texts = table.texts(name) if name in table.columns else [""] * len(table)
    return [text or None for text in texts]


def _shapes(table: Table) -> list[bytes | None]:
    return [None] * len(table) if table.geometries is None else table.geometries.tolist()


def _waypoints(layers: dict[str, Table]) -> Table:
    """A receiver's waypoints, or else the outlines that were walked with it."""
    first, *others = [name for name, table in layers.items() if len(table)] or layers
    if len(layers[first]) and others:
        caution(
            "Only the {read} of {name} are read, and not its {others}. For those, give "
            "'{name}|layername={other}'.",
            read=first,
            name=layers[first].name,
            others=listing(others),
            other=others[0],
        )
    return layers[first]


def _filled_columns(table: Table) -> Table:
    """GDAL gives every field that the format knows, used or not."""
    return table.without([name for name in table.columns if not any(_cells(table, name))])
