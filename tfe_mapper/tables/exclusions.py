"""Ground to leave out, as mines draw it: outlines, and centre lines with a width."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np
from shapely.geometry import LineString, Point, Polygon

from ..errors import InputError
from ..geo.coordinates import Points
from ..geo.mending import mended
from ..progress import caution, checkpoint
from ..translation import listing
from .drawings import described, is_cad, is_on_paper, report_unread
from .geometries import is_closed, moved_lines, moved_polygons, parts_of, shapes
from .table import Table

_WIDEST_M = 1000
_WIDTH_COLUMNS = ("width", "width_m", "width_ft", "road_width")
_IN_FEET = re.compile(r"(?i)(?<![a-z])(ft|feet|foot)(?![a-z])")


@dataclass(frozen=True, eq=False)
class Drawn:
    """A layer's areas and lines, in its own coordinates."""

    areas: list[Any]
    lines: list[np.ndarray]
    widths_m: list[float]

    def in_metres(self, move: Callable[[np.ndarray], Points], name: str) -> list[Any]:
        """All as polygons, where ``move`` puts coordinates in a CRS of metres."""
        areas = [mended(area, name) for area in moved_polygons(self.areas, move)]
        return [*areas, *map(_strip, moved_lines(self.lines, move), self.widths_m)]


def read_drawn(table: Table, width_m: float | None, width_column: str | None) -> Drawn:
    """Sort a layer's features into areas and lines; name those that are neither.

    A line's width is in its own row, or else ``width_m``.
    """
    drawn, is_drawing = shapes(table), is_cad(table)
    found, is_used, unmeasured, filled = Drawn([], [], []), np.zeros(len(table), bool), [], []
    own_m, on_paper = _own_widths_m(table, width_column), is_on_paper(table)
    for row, shape in enumerate(drawn):
        for part in parts_of(shape) if shape and not on_paper[row] else ():
            if isinstance(part, Point):
                continue
            is_used[row], width = True, width_m if np.isnan(own_m[row]) else own_m[row]
            if isinstance(part, Polygon):
                found.areas.append(part)
                continue
            xy = np.array(part.coords)[:, :2]
            # CAD has no polygons. Elsewhere, a closed line with a width is a ring road.
            if is_closed(part) and (not width or (is_drawing and (xy[0] == xy[-1]).all())):
                found.areas.append(Polygon(xy))
                filled.append(row)
            elif width and 0 < width <= _WIDEST_M:
                found.lines.append(xy)
                found.widths_m.append(float(width))
            else:
                unmeasured.append(row)
    _report(table, described(table, drawn), is_used, unmeasured, filled)
    return found


def _report(
    table: Table, names: list[str], is_used: np.ndarray, unmeasured: list[int], filled: list[int]
) -> None:
    if not is_used.any():
        raise InputError("{table} holds no polygons or lines to exclude.", table=table.name)
    if unmeasured:
        raise InputError(
            "These lines of {table} have no width above 0 and up to {most} m: {names}. Correct "
            "their cells, or give the width of lines (--exclude-width) or its column "
            "(--exclude-width-column).",
            table=table.name,
            most=_WIDEST_M,
            names=listing(names[row] for row in dict.fromkeys(unmeasured)),
        )
    if filled:
        caution(
            "These lines of {table} are closed, so all that they enclose is excluded: {names}.",
            table=table.name,
            names=listing(names[row] for row in dict.fromkeys(filled)),
        )
    if not is_used.all():
        caution(
            "These features of {table} are neither polygons nor lines, and exclude nothing: "
            "{names}.",
            table=table.name,
            names=listing(compress(names, ~is_used)),
        )
    if is_cad(table):
        report_unread(table)


def _own_widths_m(table: Table, named: str | None) -> np.ndarray:
    """NaN for a blank cell, and an impossible width for one that holds no number."""
    column = table.find(named) if named else table.find(*_WIDTH_COLUMNS)
    if column is None:
        return np.full(len(table), np.nan)
    texts = [re.sub(r"(?i)(?<=\d)\s*(m|ft)$", "", text) for text in table.texts(column)]
    widths = Table.of({column: texts}, name=table.name).numbers(column)
    in_feet = [bool(_IN_FEET.search(f"{column} {text}")) for text in table.texts(column)]
    widths[np.isnan(widths) & (np.array(texts) != "")] = -1
    return np.where(widths == 0, np.nan, widths * np.where(in_feet, 0.3048, 1))


def _strip(line: np.ndarray, width_m: float) -> Any:
    checkpoint()
    return LineString(line).buffer(width_m / 2, 8)
