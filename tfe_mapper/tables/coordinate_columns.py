"""Which columns hold coordinates, by their names.

A name is an axis among words that qualify it, as in ``XCOLLAR``, ``MGA94_E`` or ``北坐标``. Two
columns make a pair if the same words qualify both.
"""

import re
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..translation import listing
from .headings import is_filled, split_heading, worded_columns
from .table import Table
from .units import mass_fraction, stated_unit

_EAST = r"eastings?|east|l?este|东向?|横|e"
_NORTH = r"northings?|north|norte|北向?|纵|n"
_LONGITUDE, _LATITUDE = r"longitude|long?|lng|经度|东经", r"latitude|lat|纬度|北纬"
_OLD_DATUM = r"sad|psad|agd|nad ?27|ed ?50|xian|beijing|bj|西安|北京|54|80"
_SYSTEM = rf"(?:{_OLD_DATUM}|utm|mga|amg|gda|wgs|sirgas|nad|cgcs|gk|zone|z(?=\d)|84|2000)"
_SURVEYED = (
    rf"{_SYSTEM} ?\d{{0,5}}(?:(?<=\d)[ns])?|collar|colar|boca|孔口|point|sample|hole|location"
    r"|loc(?!al)|position|pos|grid|gps|map|world|nat|orig|actual|best|final|real"
)
_MIDDLE = r"midpoint|middle|mid|centroid|centre|center"
_DERIVED = rf"{_MIDDLE}|from|start|top|design|planned|plan"
_MINE_GRID = r"local|mine|mina|矿区|独立"
_IDLE = r"coordinates?|coordenadas?|coords?|坐标|decimal|degrees?|deg|dd|dms"
_WORD = f"{_IDLE}|({_SURVEYED}|{_DERIVED}|{_MINE_GRID})"
_WORDS = rf"(?: |{_IDLE}|{_SURVEYED}|{_DERIVED}|{_MINE_GRID}){{0,8}}"
_LETTER = r"[xy](?:pt|p|c)?"  # Datamine's XP, XPT and XC
_NAME = (
    rf"(?P<before>{_WORDS})(?:(?P<letter>{_LETTER})|(?:[xy] ?)?(?P<axis>{_LONGITUDE}|{_LATITUDE}"
    rf"|{_EAST}|{_NORTH})(?:坐标)?(?: ?[xy])?)(?P<after>{_WORDS})"
)
_ROUNDING = 2e-6  # of a coordinate: about a metre of a UTM easting

_Named = dict[tuple[str, str], str]  # the columns of one axis, by their kind and words


class Pair(NamedTuple):
    """The columns of east and north, and the words that qualify both."""

    x: str
    y: str
    kind: str  # "xy", "compass", "degrees", "initials", or Datamine's letters
    words: str

    @property
    def columns(self) -> list[str]:
        """East, then north."""
        return [self.x, self.y]

    @property
    def is_degrees(self) -> bool:
        """Whether it is named as longitude and latitude."""
        return self.kind == "degrees"

    @property
    def is_mine_grid(self) -> bool:
        """Whether it is named as a mine's own grid."""
        return bool(re.search(_MINE_GRID, self.words))

    @property
    def is_old_datum(self) -> bool:
        """Whether it names a datum that lies far from WGS 84."""
        return any(re.match(_OLD_DATUM, word) for word in self.words.split())

    @property
    def rank(self) -> tuple[bool, ...]:
        """The plainest names come first, and a mine's own grid last."""
        is_derived = bool(re.search(_DERIVED, self.words))
        is_middle = bool(re.search(_MIDDLE, self.words))
        is_plain = not self.words and self.kind in ("xy", "compass", "degrees")
        is_second = self.kind != "xy" if is_plain else self.kind == "initials"
        return self.is_mine_grid, is_derived, not is_middle, not is_plain, is_second


def wkt_column(table: Table) -> str | None:
    """The column that holds geometries as text."""
    return table.find("wkt", "wkt_geom", "geometry")


def coordinate_pairs(table: Table) -> list[Pair]:
    """Every pair of columns that is named as coordinates, the likeliest first."""
    axes: tuple[_Named, ...] = {}, {}
    for name in sorted(worded_columns(table), key=len):  # x itself beats X_coord
        if found := _axis(name):
            axes[found[0]].setdefault(found[1:], name)
    east, north = axes
    pairs = [Pair(east[key], north[key], *key) for key in east if key in north]
    for kinds in (("degrees",), ("xy", "compass", "initials")):  # as in UTM_X and Northing
        xs, ys = _unpaired(east, north, kinds), _unpaired(north, east, kinds)
        if len(xs) == len(ys) == 1 and max(len(east[xs[0]]), len(north[ys[0]])) > 2:
            pairs.append(Pair(east[xs[0]], north[ys[0]], *xs[0]))
    return sorted(pairs, key=lambda pair: (not is_filled(table, pair.x), pair.rank))


def named_pair(table: Table, x: str, y: str) -> Pair:
    """The pair that the user has named."""
    x, y = table.require(x), table.require(y)
    return Pair(x, y, *(_axis(x) or (0, "xy", ""))[1:])


def likeliest(table: Table, pairs: list[Pair]) -> Pair:
    """The first of some pairs; refuse a rival that is as likely and says otherwise."""
    first, *others = pairs
    rivals = [pair for pair in others if pair.rank == first.rank and _differ(table, first, pair)]
    if rivals:
        raise InputError(
            "{table} has several pairs of coordinates: {pairs}. Name the columns of east "
            "(--x-column) and north (--y-column).",
            table=table.name,
            pairs=listing(f"{pair.x}/{pair.y}" for pair in (first, *rivals)),
        )
    return first


def _unpaired(axis: _Named, other: _Named, kinds: tuple[str, ...]) -> list[tuple[str, str]]:
    """The names that lack their like on the other axis. A mere initial gives way."""
    keys = [key for key in axis if key not in other and key[0] in kinds]
    return [key for key in keys if key[0] != "initials"] or keys


def _differ(table: Table, first: Pair, second: Pair) -> bool:
    one, other = table.matrix(first.columns), table.matrix(second.columns)
    return bool((np.abs(one - other) > _ROUNDING * np.abs(one)).any())


def _axis(heading: str) -> tuple[int, str, str] | None:
    """0 for east or 1 for north, the kind of name, and the words that qualify it."""
    name, remark = split_heading(heading)
    match = re.fullmatch(_NAME, name)
    if not match or mass_fraction(stated_unit(heading)[1]):  # Y is yttrium too
        return None
    found = re.findall(_WORD, f"{match['before']} {match['after']}")
    found += re.findall(rf"\b(?:{_SURVEYED}|{_MINE_GRID})\b", remark)
    words = " ".join(sorted(word.replace(" ", "") for word in found if word))
    # Surveyors who call north X often say so, as in X (北).
    axis = match["axis"] or (re.fullmatch(f"{_EAST}|{_NORTH}", remark) and remark)
    if not axis:
        return "xy".index(match["letter"][0]), match["letter"][1:] or "xy", words
    kind = "initials" if name in ("e", "n") else "compass"  # N is nitrogen too
    kind = "degrees" if re.fullmatch(f"{_LONGITUDE}|{_LATITUDE}", axis) else kind
    return int(bool(re.fullmatch(f"{_NORTH}|{_LATITUDE}", axis))), kind, words
