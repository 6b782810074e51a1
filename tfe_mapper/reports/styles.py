"""Layer styles, as QML that QGIS 3.22 and later read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

import numpy as np

from ..features.columns import STATUS
from ..maps.map_info import MapInfo
from ..scenes.filling import day_code
from ..scenes.status import USED, Status
from ..translation import tr
from .legend import DIVERGING_RAMP, GRADE_RAMP, Legend, captioned, rounded_outward
from .templating import render

_INK, _WARNING = "#1f2328", "#f0529c"
_POINT_CLASSES = 5
_DATE_COLOURS = ("#e31a1c", "#ff7f00", "#f781bf", "#8c510a", "#000000", "#fdbf6f")
_RUST_RAMP = ("#ffffd4", "#fed98e", "#fe9929", "#d95f0e", "#993404")  # from ColorBrewer
# Colour and opacity. None is near the grades' purple, blue, green or yellow, and ground that is
# mapped or has no data is clear.
_STATUS_LOOKS = {
    Status.MAPPED: ("#ffffff", 0),
    Status.EXTRAPOLATED: (_WARNING, 220),
    Status.FRINGE: ("#fbb9d8", 220),
    Status.BEYOND_AREA: ("#d8c3b0", 170),
    Status.CLOUD: ("#bfbfbf", 240),
    Status.SHADOW: ("#5e5550", 240),
    Status.VEGETATION: ("#a8793e", 220),
    Status.WATER: ("#b3cdff", 240),
    Status.SNOW: ("#e4d9ff", 240),
    Status.SATURATED: ("#ff6a13", 240),
    Status.EXCLUDED: ("#a50f15", 220),
    Status.NO_DATA: ("#ffffff", 0),
}


@dataclass(frozen=True)
class _Rule:
    """A legend entry of a vector layer: which features, in QGIS's expressions, and their look."""

    label: str
    symbol: dict[str, object]
    condition: str = ""


def grade_style(info: MapInfo, legend: Legend) -> str:
    """Band 1 of a grade map."""
    suffix = captioned(info.unit, info.label, simulated=info.simulated)
    low, high = legend.span(info.grade_range)
    if not legend.cutoffs:
        return _ramp(GRADE_RAMP, low, high, suffix)
    items = [(top, colour, f"{name} {suffix}") for top, colour, name in legend.classes()]
    return render("ramp.qml", kind="DISCRETE", items=items, low=low, high=high, suffix=suffix)


def status_style(*, simulated: bool = False) -> str:
    """A status raster, to lie over its grade map."""
    entries = [(int(status), *look, tr(status.label)) for status, look in _STATUS_LOOKS.items()]
    return _palette(entries, simulated)


def dates_style(dates: Sequence[str], *, simulated: bool = False) -> str:
    """A raster of dates. The first is the map's own, and clear; the others tint what they fill."""
    looks = [("#ffffff", 0), *((colour, 130) for colour, _ in zip(cycle(_DATE_COLOURS), dates[1:]))]
    entries = [(day_code(date), *look, date) for date, look in zip(dates, looks, strict=True)]
    return _palette(sorted(entries, reverse=True), simulated)


def true_colour_style(white: float, bands: tuple[int, ...] = (1, 2, 3)) -> str:
    """Red, green and blue bands of reflectance, stretched alike so that hues stay true."""
    return render("colours.qml", bands=bands, low=0, high=white)


def iron_oxide_style(low: float, high: float, *, simulated: bool = False) -> str:
    """An index, in colours that cannot be taken for a grade map's."""
    suffix = captioned(tr("red / blue, uncalibrated"), simulated=simulated)
    return _ramp(_RUST_RAMP, *rounded_outward(low, high), suffix)


def change_style(reach: float, label: str, unit: str, *, simulated: bool = False) -> str:
    """Band 1 of a change map: white at no change, and full colour at ``reach`` either way."""
    _, high = rounded_outward(0, reach)
    return _ramp(DIVERGING_RAMP, -high, high, captioned(unit, label, simulated=simulated))


def change_marks_style(*, simulated: bool = False) -> str:
    """The marks of a change map. Laid over it, they veil what lies within the error."""
    entries = [
        (-1, DIVERGING_RAMP[0], 255, tr("Fell by more than the error")),
        (0, "#d9d9d9", 150, tr("Within the error")),
        (1, DIVERGING_RAMP[-1], 255, tr("Rose by more than the error")),
    ]
    return _palette(entries, simulated)


def residual_style(rmse: float, unit: str, *, simulated: bool = False) -> str:
    """Points with a ``residual`` column, predicted minus measured, in steps of the RMSE."""
    one, two = (f"{times * rmse:.3g}" for times in (1, 2))
    near, far = (f"{size} {unit}".strip() for size in (one, two))
    classes = [
        (tr("Too low by over {size}", size=far), f"residual < -{two}", 4),
        (tr("Too low by over {size}", size=near), f"-{two} <= residual AND residual < -{one}", 3),
        (tr("Within {size}", size=near), f"abs(residual) <= {one}", 2),
        (tr("Too high by over {size}", size=near), f"{one} < residual AND residual <= {two}", 3),
        (tr("Too high by over {size}", size=far), f"residual > {two}", 4),
    ]
    rules = [
        _Rule(label, _marker(colour, size_mm), condition)
        for (label, condition, size_mm), colour in zip(classes, DIVERGING_RAMP, strict=True)
    ]
    left_out = _Rule(tr("Not used"), _marker(_INK, 2.0, "cross2"), "residual IS NULL")
    return _features("marker", [*rules, left_out], simulated)


def extracted_style(*, simulated: bool = False) -> str:
    """Points with a status, which says whether the scene could be read under them."""
    is_used = f"\"{STATUS}\" = '{USED}'"
    rules = [
        _Rule(tr("Sample"), _marker("#ffffff", 2.0), is_used),
        _Rule(tr("Not used"), _marker(_WARNING, 2.6, "cross_fill"), f"NOT {is_used}"),
    ]
    return _features("marker", rules, simulated)


def predicted_style(
    assayed: tuple[float, float], label: str, unit: str, *, simulated: bool = False
) -> str:
    """Points by their ``predicted`` grade, in a map's colours, where that is ``applicable``."""
    steps = np.linspace(*rounded_outward(*assayed), _POINT_CLASSES + 1)[1:-1]
    cutoffs = tuple(sorted({float(f"{step:.3g}") for step in steps}))
    above = ["", *(f' AND "predicted" > {cutoff:g}' for cutoff in cutoffs)]
    up_to = [*(f' AND "predicted" <= {cutoff:g}' for cutoff in cutoffs), ""]
    rules = [
        _Rule(f"{name} {unit} {label}", _marker(colour, 2.8), f'"applicable"{low}{high}')
        for (_, colour, name), low, high in zip(
            Legend(cutoffs).classes(), above, up_to, strict=True
        )
    ]
    doubted = tr("Extrapolated, or without a grade")
    rules.append(_Rule(doubted, _marker(_WARNING, 2.6, "cross_fill"), 'NOT "applicable"'))
    return _features("marker", rules, simulated)


def planned_style(*, simulated: bool = False) -> str:
    """Planned samples, with a ``rank`` and a ``position`` column; the centres show their rank."""
    centre = "\"position\" = 'centre'"
    rules = [
        _Rule(tr("Planned sample"), _marker("#d55e00", 3.6, "diamond"), centre),
        _Rule(tr("Corner of a five-point pattern"), _marker("#d55e00", 1.2), f"NOT {centre}"),
    ]
    return _features("marker", rules, simulated, labels=f'if({centre}, "rank", NULL)')


def outline_style(label: str = "", *, simulated: bool = False) -> str:
    """A polygon, such as the pit, that hides nothing under it."""
    symbol = {**_fill(_INK, 0, "no"), "outline_width": 0.6, "outline_style": "dash"}
    return _features("fill", [_Rule(label or tr("Outline"), symbol)], simulated)


def blocks_style(
    looks: Mapping[tuple[str, str], tuple[str, str]], *, simulated: bool = False
) -> str:
    """Blocks by their ``class`` and ``call``, labelled with their ``mean_grade`` where it fits."""
    rules = [
        _Rule(label, _fill(colour, 215), f"{_is_class(name)} AND coalesce(\"call\", '') = '{call}'")
        for (name, call), (colour, label) in looks.items()
    ]
    labels = 'format_number("mean_grade", if(abs("mean_grade") >= 5, 1, 3))'
    return _features("fill", rules, simulated, labels)


def dig_style(looks: Mapping[str, tuple[str, str]], *, simulated: bool = False) -> str:
    """Dig polygons by their ``class``, each of which has a colour and a label."""
    rules = [
        _Rule(label, {**_fill(colour, 150), "outline_width": 0.4}, _is_class(name))
        for name, (colour, label) in looks.items()
    ]
    return _features("fill", rules, simulated, labels='"id"', winding=True)


def blend_style(*, simulated: bool = False, kind: str = "fill") -> str:
    """Sources by their ``take_share``, labelled with their ``take_t``; ``kind`` may be "marker"."""
    classes = [
        (tr("Take all"), "#d55e00", 220, '"take_share" >= 1'),
        (tr("Take part"), "#f0c05a", 220, '"take_t" > 0 AND "take_share" < 1'),
        (tr("Leave"), "#ffffff", 40, '"take_t" = 0'),
    ]
    rules = [
        _Rule(label, _fill(colour, alpha) if kind == "fill" else _marker(colour, 3.6), condition)
        for label, colour, alpha, condition in classes
    ]
    labels = """if("take_t" > 0, format_number("take_t", 0) || ' t', NULL)"""
    return _features(kind, rules, simulated, labels)


def _ramp(ramp: tuple[str, ...], low: float, high: float, suffix: str) -> str:
    values = np.linspace(low, high, len(ramp)).tolist()
    labels = [f"{value:g} {suffix}" for value in values]
    items = list(zip(values, ramp, labels, strict=True))
    return render("ramp.qml", kind="INTERPOLATED", items=items, low=low, high=high, suffix=suffix)


def _palette(entries: list[tuple[int, str, int, str]], simulated: bool) -> str:
    shown = [(*look, captioned(label, simulated=simulated)) for *look, label in entries]
    return render("palette.qml", entries=shown)


def _features(
    kind: str, rules: list[_Rule], simulated: bool, labels: str = "", winding: bool = False
) -> str:
    """The label of a ``winding`` polygon goes wherever it has room, and not on its centroid."""
    shown = [replace(rule, label=captioned(rule.label, simulated=simulated)) for rule in rules]
    return render("features.qml", kind=kind, rules=shown, labels=labels, winding=winding)


def _is_class(name: str) -> str:
    return f"\"class\" = '{name}'"


def _marker(colour: str, size_mm: float, shape: str = "circle") -> dict[str, object]:
    return {"name": shape, "color": _rgba(colour), "outline_color": _rgba(_INK), "size": size_mm}


def _fill(colour: str, alpha: int, pattern: str = "solid") -> dict[str, object]:
    look = {"color": _rgba(colour, alpha), "style": pattern}
    return {**look, "outline_color": _rgba(_INK), "outline_width": 0.2}


def _rgba(colour: str, alpha: int = 255) -> str:
    return ",".join(map(str, [*bytes.fromhex(colour[1:]), alpha]))
