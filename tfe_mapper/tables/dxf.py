"""Outlines as a DXF drawing of release 12, the form that mine-planning programs all read.

GDAL's driver is not used: that of QGIS 3.22 declares inches, it does not flag a ring as closed, and
it writes polygons as hatches unless a setting of the whole process is changed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

_Group = tuple[int, object]
_HOLES = "{layer}_holes"
_CLOSED, _CENTRED, _MIDDLE = 1, 1, 2


@dataclass(frozen=True, eq=False)
class DrawnPolygon:
    """Closed rings of x and y, the outer first, with a label. The layer and label are ASCII."""

    layer: str
    rings: Sequence[np.ndarray]
    label: str
    label_xy: Sequence[float]


def dxf_text(
    polygons: Sequence[DrawnPolygon], colours: Mapping[str, int], z: float, text_height: float
) -> str:
    """A closed polyline for each ring. DXF has no holes, so those get layers of their own.

    ``colours`` has AutoCAD's number of a colour for each layer.
    """
    layers = {each.layer: colours[each.layer] for each in polygons}
    holed = (each.layer for each in polygons if len(each.rings) > 1)
    layers |= {_HOLES.format(layer=layer): colours[layer] for layer in holed}
    layers["labels"] = 7
    groups: list[_Group] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    groups += [(0, "ENDSEC"), (0, "SECTION"), (2, "TABLES")]
    groups += [(0, "TABLE"), (2, "LTYPE"), (70, 1), (0, "LTYPE"), (2, "CONTINUOUS"), (70, 0)]
    groups += [(3, "Solid line"), (72, 65), (73, 0), (40, 0.0), (0, "ENDTAB")]
    groups += [(0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer, colour in layers.items():
        groups += [(0, "LAYER"), (2, layer), (70, 0), (62, colour), (6, "CONTINUOUS")]
    groups += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    entities = (_lines(_entities(each, z, text_height)) for each in polygons)
    return "".join([_lines(groups), *entities, _lines([(0, "ENDSEC"), (0, "EOF")])])


def _entities(polygon: DrawnPolygon, z: float, text_height: float) -> Iterator[_Group]:
    for position, ring in enumerate(polygon.rings):
        layer = _HOLES.format(layer=polygon.layer) if position else polygon.layer
        yield from [(0, "POLYLINE"), (8, layer), (66, 1), *_point(0, 0, z), (70, _CLOSED)]
        for x, y in ring[:-1].tolist():
            yield from [(0, "VERTEX"), (8, layer), *_point(x, y, z)]
        yield from [(0, "SEQEND"), (8, layer)]
    x, y = polygon.label_xy
    yield from [(0, "TEXT"), (8, "labels"), *_point(x, y, z), (40, text_height), (1, polygon.label)]
    yield from [(72, _CENTRED), *_point(x, y, z, first=11), (73, _MIDDLE)]


def _point(x: float, y: float, z: float, first: int = 10) -> list[_Group]:
    return [(first, f"{x:.4f}"), (first + 10, f"{y:.4f}"), (first + 20, f"{z:.4f}")]


def _lines(groups: Iterable[_Group]) -> str:
    return "".join(f"{code:3d}\n{value}\n" for code, value in groups)
