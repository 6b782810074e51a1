"""Dig polygons for mine-planning software: a drawing and centroids, in the mine's coordinates."""

import math
from dataclasses import dataclass

import numpy as np
from shapely.geometry import Polygon

from ...geo.coordinates import Points, parse_crs
from ...geo.outlines import polygon_rings
from ...tables.dxf import DrawnPolygon, dxf_text
from ...tables.geometries import moved_polygons, shapes
from ...tables.mine_grid import MineGrid
from ...tables.table import Table

_CAD_COLOURS = {"waste": 5, "low_grade": 2}  # blue and yellow
_CAD_RED = 1
_TEXT_OF_SMALLEST = 0.15


@dataclass(frozen=True, eq=False)
class SetOut:
    """A table's polygons on a plane: in a projection or, where ``crs`` is None, in a mine grid."""

    table: Table
    polygons: list[Polygon]
    centres: np.ndarray
    crs: str | None
    elevation: float

    @classmethod
    def of(cls, table: Table, mine_grid: MineGrid | None, elevation: float) -> "SetOut":
        """From polygons with an ``id`` and a ``class``. Degrees become UTM."""
        polygons, crs = shapes(table), table.crs
        if mine_grid:
            polygons, crs = (
                moved_polygons(polygons, lambda xy: mine_grid.from_map(Points(xy, table.crs))),
                None,
            )
        elif parse_crs(str(crs)).is_geographic:
            crs = plane = str(Points(_centres(polygons[:1]), crs).in_metres().crs)
            polygons = moved_polygons(polygons, lambda xy: Points(xy, table.crs).to(plane))
        return cls(table, polygons, _centres(polygons), crs, elevation)

    def centroids(self) -> Table:
        """A row for each polygon, with a point inside it."""
        names = ("x", "y") if self.crs else ("local_x", "local_y")
        place = dict(zip(names, self.centres.round(3).T, strict=True))
        place["z"] = np.full(len(self.table), self.elevation)
        columns = {"id": self.table.columns["id"], **place, **self.table.columns}
        return Table.of(columns | ({"crs": [self.crs] * len(self.table)} if self.crs else {}))

    def drawing(self) -> str:
        """The text of a DXF file, with a layer for each class."""
        layers = [name.replace(" ", "_") for name in self.table.texts("class")]
        mark = " SIMULATED" * self.table.is_simulated
        drawn = [
            DrawnPolygon(layer, polygon_rings(polygon), name + mark, centre)
            for layer, polygon, name, centre in zip(
                layers, self.polygons, self.table.ids, self.centres.tolist(), strict=True
            )
        ]
        colours = {layer: _CAD_COLOURS.get(layer, _CAD_RED) for layer in layers}
        height = _TEXT_OF_SMALLEST * math.sqrt(min(each.area for each in self.polygons))
        return dxf_text(drawn, colours, self.elevation, round(height, 3))


def _centres(polygons: list[Polygon]) -> np.ndarray:
    """Each centroid; or, where that lies outside its polygon or near its edge, a point inside."""
    centres = []
    for polygon in polygons:
        centroid, inside = polygon.centroid, polygon.representative_point()
        room, other_room = (polygon.boundary.distance(each) for each in (centroid, inside))
        is_inside = polygon.contains(centroid) and room > other_room / 2
        centres.append((centroid if is_inside else inside).coords[0])
    return np.array(centres)
