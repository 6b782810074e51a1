"""The columns that say which hole a row belongs to, and how deep it lies."""

import re
from dataclasses import dataclass

import numpy as np

from .cells import parse_number
from .headings import is_filled, split_heading, worded_columns
from .table import Table

_HOLE = re.compile(
    r"(?:id|nome|cod|codigo|numero|num|no?)?(?:d[oe])?"
    r"(?:(?:drill|bore|blast)?hole|bh|dh|ddh|collar|furo|sondagem|sondaje|pozo|taladro)"
    r"(?:id|no|nr|num|number|name|code)?"
    r"|(?:钻孔|炮孔|爆孔|孔|工程)(?:编号|号|名称|名)|钻孔"
)
_DOWN = r"(?:depth|dep|prof|profundidade|sample|samp|assay|interval|geol|m|深度|孔深|采样|位置)*"
_START = r"from|topo?|start|de|desde|ini(?:cio|cial)?|depth1|自|从|起[始点]?|顶深?"
_END = r"to|bottom|base|end|ate|hasta|fim|final|depth2|至|到|终?止|终点|底深?"
_FROM, _TO = (re.compile(f"{_DOWN}(?:{words}){_DOWN}") for words in (_START, _END))
_LENGTH = re.compile(rf"{_DOWN}(?:length|len|comprimento|样长|长度)m?|interval")
_DEPTH = re.compile(r"(?:sample|mid)?(?:depth|interval|prof|profundidade|(?:采样|取样)?深度)")
_HEIGHT = re.compile(r"(?:mid|coord)?(?:z|zp|zpt|rl|elev|elevation|cota|高程|标高)(?:坐标)?")
_RANGE = re.compile(r"([\d.,]+) ?(?:[-~\u2013]|to|a) ?([\d.,]+) ?(?:c?m|ft)?")
_THIN = 1e-6


@dataclass(frozen=True, eq=False)
class Intervals:
    """Each row's depths down its hole, in the table's unit; NaN where they are unsound.

    Attributes
    ----------
    columns
        The table's columns of depths, under ``top``, ``bottom``, ``length`` or ``range``.
    have_lengths
        False where the table gives heights, or one depth a row, which only put the rows in order.
    """

    top: np.ndarray
    bottom: np.ndarray
    columns: dict[str, str]
    have_lengths: bool = True

    @property
    def sound(self) -> np.ndarray:
        """Which rows have depths."""
        return np.isfinite(self.top)


def hole_column(table: Table) -> str | None:
    """The column that is named as that of the holes."""
    return _column(table, _HOLE)


def read_intervals(table: Table) -> Intervals | None:
    """The rows' depths, if the table gives any."""
    patterns = {"top": _FROM, "bottom": _TO, "length": _LENGTH}
    found = {end: name for end, pattern in patterns.items() if (name := _column(table, pattern))}
    ends = {end: table.numbers(name) for end, name in found.items() if len(found) > 1}
    if "top" in ends:
        top = np.abs(ends["top"])
        if "bottom" not in ends:
            return _checked(top, top + np.abs(ends["length"]), found)
        as_depths = _checked(top, np.abs(ends["bottom"]), found)
        return as_depths or _checked(-ends["top"], -ends["bottom"], found, have_lengths=False)
    lone = found.get("top") or found.get("bottom") or _column(table, _DEPTH)
    ranges = [_RANGE.fullmatch(text) for text in table.texts(lone)] if lone else []
    if lone and any(ranges):
        texts = [match.groups() if match else ("", "") for match in ranges]
        top, bottom = np.transpose([[parse_number(text) for text in pair] for pair in texts])
        return _checked(top, bottom, {"range": lone})
    return _levels(table, lone)


def hole_names(table: Table, column: str, intervals: Intervals | None) -> list[str]:
    """Each row's hole. One that is named on its first row only goes on while the rows go down."""
    names = table.texts(column)
    if intervals is not None:
        for row in np.flatnonzero(np.diff(intervals.top) > 0).tolist():
            names[row + 1] = names[row + 1] or names[row]
    return names


def _levels(table: Table, depth: str | None) -> Intervals | None:
    """One depth or height a row, where that varies down a hole and so is not the collar's."""
    hole = hole_column(table)
    names = table.texts(hole) if hole else [""] * len(table)
    for column in filter(None, (depth, hole and _column(table, _HEIGHT))):
        levels = np.abs(table.numbers(column)) if column == depth else -table.numbers(column)
        stated = {pair for pair in zip(names, levels.tolist(), strict=True) if np.isfinite(pair[1])}
        if len(stated) > len(dict(stated)):
            return _checked(levels, levels + _THIN, {"top": column}, have_lengths=False)
    return None


def _column(table: Table, pattern: re.Pattern[str]) -> str | None:
    names = (
        n for n in worded_columns(table) if pattern.fullmatch(split_heading(n)[0].replace(" ", ""))
    )
    return next((name for name in names if is_filled(table, name)), None)


def _checked(
    top: np.ndarray, bottom: np.ndarray, columns: dict[str, str], have_lengths: bool = True
) -> Intervals | None:
    sound = bottom > top
    top, bottom = np.where(sound, [top, bottom], np.nan)
    return Intervals(top, bottom, columns, have_lengths) if sound.any() else None
