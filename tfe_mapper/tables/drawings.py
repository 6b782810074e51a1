"""Outlines as they are drawn in CAD or Google Earth: closed lines, among labels and symbols."""

import re
from dataclasses import replace
from itertools import chain, compress
from typing import Any

import numpy as np
from shapely.geometry import Point, box

from ..errors import InputError
from ..geo.coordinates import Points, parse_crs
from ..geo.grid import described_bounds
from ..progress import caution, checkpoint
from ..translation import listing
from .cells import cell_line
from .convex import convex_rings
from .geometries import (
    enclosed_ground,
    extremes,
    layer_type,
    polygons_crs,
    refuse_no_polygons,
    shapes,
    with_shapes,
)
from .table import Table
from .vector_layers import CAD_LAYER

# The fields that GDAL gives a DXF.
_KIND, _ON_PAPER, _TEXT, _HANDLE = "SubClasses", "PaperSpace", "Text", "EntityHandle"
_UNREAD_AREA = re.compile(rb"\n *0\r?\n(REGION|MPOLYGON|3DSOLID)\r?(?=\n)")


def is_cad(table: Table) -> bool:
    """Whether it is a DXF drawing, which has no way to state a CRS."""
    is_dxf = table.path is not None and table.path.suffix.lower() == ".dxf"
    return is_dxf and {CAD_LAYER, _KIND, _TEXT, _HANDLE} <= table.columns.keys()


def as_polygon_layer(table: Table) -> Table:
    """The rows that enclose ground, as polygons; other features are named and left out.

    A row that has no geometry at all stays.
    """
    if convex_rings(table) and not is_cad(table):
        return table
    drawn = shapes(table)
    if layer_type(table) in ("Polygon", "MultiPolygon") and not is_cad(table):
        return with_shapes(table, drawn, table.crs)  # with any open ring closed
    outlines = list(map(enclosed_ground, drawn))
    kept = np.array([bool(each) or not shape for each, shape in zip(outlines, drawn, strict=True)])
    if is_cad(table):
        kept = _cad_outlines(table, outlines)
        report_unread(table)
    refuse_no_polygons(table, list(compress(outlines, kept)))
    if table.geometries is None and kept.all():
        return table
    layer, is_used = with_shapes(table, outlines, polygons_crs(table)).take(kept), kept
    if is_cad(table):
        _report_layers(layer)
        layer, is_label = _labelled(_without_copies(_exploded(layer)), _texts(table), drawn)
        is_used = kept | is_label
    if not is_used.all():
        caution(
            "{count} features of {table} are no outlines, and are left out: {names}. Close any "
            "line that should be one.",
            count=np.count_nonzero(~is_used),
            table=table.name,
            names=listing(compress(described(table, drawn), ~is_used)),
        )
    return layer


def with_prj(drawing: Table) -> Table:
    """A drawing in the CRS of a .prj file of its name, as GIS programs keep it."""
    prj = drawing.path and drawing.path.with_suffix(".prj")
    if drawing.crs or not prj or not prj.is_file():
        return drawing
    return replace(drawing, crs=parse_crs(prj.read_text("utf-8-sig", "replace")).to_string())


def in_crs_of(drawing: Table, ground: Points) -> Table:
    """A drawing in the CRS of some ground, or in its UTM zone; refuse it if it lies elsewhere."""
    bounds = Points(extremes(shapes(drawing)), None).bounds
    for places in (ground, ground.in_metres()):
        if box(*places.bounds).intersects(box(*bounds)):
            caution(
                "{table} states no CRS, and is taken to be in {crs:.80}.",
                table=drawing.name,
                crs=places.crs,
            )
            return replace(drawing, crs=places.crs)
    raise InputError(
        "{table} states no CRS, and lies at {x:.0f}, {y:.0f}, outside {bounds}. Assign it a CRS in "
        "QGIS or by a .prj file of its name. For a mine's own grid, give control points "
        "(--local-grid).",
        table=drawing.name,
        x=bounds[0],
        y=bounds[1],
        bounds=described_bounds(ground.bounds, str(ground.crs)),
    )


def _cad_outlines(drawing: Table, outlines: list[Any]) -> np.ndarray:
    """Beside closed polylines, hatches only fill them, and circles and symbols only mark."""
    closed = np.array(list(map(bool, outlines))) & ~is_on_paper(drawing)
    # Old drawings do not say what kind an entity is.
    polylines = closed & [not kind or "Polyline" in kind for kind in drawing.texts(_KIND)]
    return polylines if polylines.any() else closed


def is_on_paper(drawing: Table) -> np.ndarray:
    """Which features belong to the printed sheet, such as its frame, and not to the ground."""
    if _ON_PAPER not in drawing.columns:
        return np.zeros(len(drawing), bool)
    return drawing.numbers(_ON_PAPER) == 1


def report_unread(drawing: Table) -> None:
    """GDAL passes over some kinds of area without a word."""
    text = drawing.path.read_bytes() if drawing.path and drawing.path.is_file() else b""
    if kinds := _UNREAD_AREA.findall(text):
        caution(
            "{count} features of {table} cannot be read: {kinds}. Export them as polylines.",
            count=len(kinds),
            table=drawing.name,
            kinds=listing(sorted(map(bytes.decode, set(kinds)))),
        )


def described(table: Table, drawn: list[Any]) -> list[str]:
    """What a message calls each feature, given its shape."""
    names = table.ids
    if is_cad(table):
        cells = zip(table.texts(CAD_LAYER), _texts(table), table.texts(_HANDLE), names, strict=True)
        names = [f"{layer}/{text or handle or row}" for layer, text, handle, row in cells]
    kinds = (shape.geom_type if shape else "-" for shape in drawn)
    return [f"{name} ({kind})" for name, kind in zip(names, kinds, strict=True)]


def _report_layers(blocks: Table) -> None:
    if len(layers := blocks.values_of(CAD_LAYER)) > 1:
        caution(
            "The outlines on all of these layers count: {layers}. To take one, name it as in "
            "'{name}|layername=NAME'.",
            layers=listing(layers),
            name=blocks.name,
        )


def _exploded(blocks: Table) -> Table:
    """A row for each outline, since GDAL gives all that was inserted together as one feature."""
    parts = [getattr(shape, "geoms", [shape]) for shape in shapes(blocks)]
    rows = np.repeat(np.arange(len(blocks)), list(map(len, parts)))
    return with_shapes(blocks.take(rows), list(chain.from_iterable(parts)), blocks.crs)


def _without_copies(blocks: Table) -> Table:
    """An outline pasted over itself cannot be seen in CAD, and would double its tonnes."""
    drawn: list[Any] = shapes(blocks)
    forms = [(*each.bounds, *each.centroid.coords[0], each.length) for each in drawn]
    is_first = np.zeros(len(blocks), bool)
    is_first[np.unique(np.round(forms, 6), axis=0, return_index=True)[1]] = True
    if not is_first.all():
        caution(
            "These outlines of {table} repeat another, and are left out: {names}.",
            table=blocks.name,
            names=listing(compress(described(blocks, drawn), ~is_first)),
        )
    return blocks.take(is_first)


def _labelled(blocks: Table, texts: list[str], drawn: list[Any]) -> tuple[Table, np.ndarray]:
    """Each outline, named by any text that is written inside it; and which texts name one."""
    rows = np.flatnonzero([isinstance(shape, Point) for shape in drawn] & (np.array(texts) != ""))
    is_label = np.zeros(len(drawn), bool)
    if not len(rows):
        return blocks, is_label
    (x, y), names = np.transpose([drawn[row].coords[0][:2] for row in rows]), []
    for outline in filter(None, shapes(blocks)):
        checkpoint()
        west, south, east, north = outline.bounds
        near = rows[(west <= x) & (x <= east) & (south <= y) & (y <= north)]
        inside = [row for row in near if outline.contains(drawn[row])]
        is_label[inside] = True
        names.append(listing((texts[row] for row in inside), most=3) or None)
    return blocks.with_columns({"name": names}), is_label


def _texts(drawing: Table) -> list[str]:
    return list(map(cell_line, drawing.texts(_TEXT)))
