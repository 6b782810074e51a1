"""The blocks or stockpiles that a blend may take from, and its limits as they apply to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ...errors import InputError
from ...progress import caution
from ...tables.assays import grades_as_written, read_grades, refuse_unfit_unit
from ...tables.headings import worded_columns
from ...tables.locations import has_locations, locate
from ...tables.table import Table, folded
from ...tables.units import is_total_iron, stated_unit
from ...translation import listing, tr
from ...validation.bounds import RMSES_TO_BOUND
from ..block_names import block_names
from ..grade_columns import FIRST_MAP, GradeColumns, find_grade
from ..limits import Limit, is_penalty

_TONNES = ("tonnes", "tonnes_t", "tonnage", "toneladas", "吨数", "矿量")
_SMALLEST_TAKE = ("min_take_t", "min_take")
_ANOTHER_UNIT = 30  # times the grades
_CURRENCY, _PER_TONNE = re.compile(r"[A-Z]{0,2}\$|[€£¥￥]"), re.compile(r"(?<=[\d ])/?t$")
_COST = re.compile(r"(unit)?(cost|custo|costo|成本)([a-z]{3})?(per|/)?(t|tonne)?(\W.*)?")


class Origin(Enum):
    """Where the sources' grades come from: assays of each, a map, or the assays round each."""

    ASSAYED = auto()
    MAPPED = auto()
    KRIGED = auto()


@dataclass(frozen=True, eq=False)
class SourceLimit:
    """A limit, with each source's grade and the standard error on the side that could miss it.

    ``errors`` is None where no source has bounds.
    """

    limit: Limit
    grades: np.ndarray
    errors: np.ndarray | None

    @property
    def margins(self) -> np.ndarray:
        """How far each source lies on the right side of the limit."""
        return self.limit.margin(self.grades)


@dataclass(frozen=True, eq=False)
class Sources:
    """The rows of a table that can be taken from.

    Attributes
    ----------
    rows
        Their positions in the table.
    richness
        Higher for the ore that is to be spared.
    costs, cost_column
        The cost of a tonne and its column, if there is one.
    xy_m
        Their centres; NaN where that is unknown.
    left_out
        For each other row of the table, why.
    """

    rows: np.ndarray
    names: list[str]
    tonnes: np.ndarray
    smallest_t: np.ndarray
    limits: list[SourceLimit]
    richness: np.ndarray
    costs: np.ndarray | None
    cost_column: str | None
    xy_m: np.ndarray
    origin: Origin
    left_out: dict[int, str]


def read_sources(
    table: Table, limits: Sequence[Limit], cost_column: str | None, smallest_t: float
) -> Sources:
    """Keep the rows that have tonnes, every limited grade and, where it counts, a cost."""
    left_out: dict[int, str] = {}
    tonnes = _amounts(table, _tonnes_column(table), left_out)
    left_out |= dict.fromkeys(np.flatnonzero(tonnes <= 0).tolist(), tr("no tonnes"))
    cost_column = table.require(cost_column) if cost_column else _cost_column(table)
    costs = _amounts(table, cost_column, left_out) if cost_column else None
    columns = [find_grade(table, limit.name) for limit in limits]
    limits = [_on(limit, own) for limit, own in zip(limits, columns, strict=True)]
    grades = [_grades(table, *each, left_out) for each in zip(columns, limits, strict=True)]
    own_smallest_t = _smallest_takes(table, left_out)
    names = block_names(table, "source")
    left_out |= dict.fromkeys(_copies(table, names), tr("a copy of an earlier row"))
    rows = np.delete(np.arange(len(table)), list(left_out))
    if left_out:
        reasons = (f"{names[row]} ({left_out[row]})" for row in sorted(left_out))
        caution("Left out: {samples}.", samples=listing(reasons, most=8))
    if not len(rows):
        raise InputError(
            "No row of {table} has its tonnes, the limits' grades and, if used, a cost.",
            table=table.name,
        )
    kept, names = table.take(rows), [names[row] for row in rows]
    applied = [
        SourceLimit(limit, values[rows], _errors(kept, names, own, limit, values[rows]))
        for limit, own, values in zip(limits, columns, grades, strict=True)
    ]
    for each in applied:
        _check_unit(each)
    return Sources(
        rows=rows,
        names=names,
        tonnes=tonnes[rows],
        smallest_t=np.fmax(smallest_t, own_smallest_t[rows]),
        limits=applied,
        richness=_richness(kept, applied),
        costs=None if costs is None else costs[rows],
        cost_column=cost_column,
        xy_m=_centres_m(kept) if any(each.errors is not None for each in applied) else _none(kept),
        origin=_origin(kept),
        left_out=left_out,
    )


def _origin(table: Table) -> Origin:
    if not (column := table.find("unmapped")):
        return Origin.ASSAYED
    return Origin.MAPPED if (table.numbers(column) < 1).any() else Origin.KRIGED


def _copies(table: Table, names: list[str]) -> list[int]:
    """Named rows that were pasted twice, and would promise tonnes that are not there."""
    if len(set(names)) == len(names):
        return []
    firsts: dict[tuple[str, ...], int] = {}
    rows = enumerate(zip(names, *map(table.texts, table.columns), strict=True))
    return [row for row, cells in rows if firsts.setdefault(cells, row) != row]


def _tonnes_column(table: Table) -> str:
    if column := table.find(*_TONNES):
        return column
    raise InputError(
        "{table} has no column 'tonnes'. Add one or, for graded blocks, grade them again with a "
        "thickness and a density. Its columns are: {columns}.",
        table=table.name,
        columns=listing(table.columns, most=25),
    )


def _cost_column(table: Table) -> str | None:
    found = [name for name in table.columns if _COST.fullmatch(folded(name))]
    found = list(filter(table.values_of, found))
    if len(found) > 1:
        raise InputError(
            "{table} has several costs: {columns}. Name the one to use (--cost).",
            table=table.name,
            columns=listing(found),
        )
    return found[0] if found else None


def _smallest_takes(table: Table, left_out: dict[int, str]) -> np.ndarray:
    """A cell without a number asks for none; one that cannot be read must not be passed over."""
    if not (column := table.find(*_SMALLEST_TAKE)):
        return np.zeros(len(table))
    faults: dict[int, str] = {}
    smallest_t, texts = _amounts(table, column, faults), table.texts(column)
    left_out |= {row: why for row, why in faults.items() if re.search(r"\d", texts[row])}
    return smallest_t


def _amounts(table: Table, column: str, left_out: dict[int, str]) -> np.ndarray:
    """Tonnes or costs, which people type as ``5000 t`` or ``$14.50``, all in one currency."""
    texts = table.texts(column)
    if len({sign for text in texts for sign in _CURRENCY.findall(text)}) <= 1:
        bare = [_PER_TONNE.sub("", _CURRENCY.sub("", text)).strip() for text in texts]
        if bare != texts:
            table = Table.from_cells([column], [[each or None for each in bare]], name=table.name)
    amounts = grades_as_written(table, column, column, unit="")
    for row, why in amounts.faults.items():
        left_out.setdefault(row, f"{column}: {why if texts[row] else tr('blank')}")
    return amounts.values


def _on(limit: Limit, columns: GradeColumns) -> Limit:
    return limit if columns == FIRST_MAP else limit.on(columns.mean, columns.unit)


def _grades(
    table: Table, columns: GradeColumns, limit: Limit, left_out: dict[int, str]
) -> np.ndarray:
    """Under an upper limit, a cell such as ``<0.01`` counts as its number: the safe side."""
    grades = read_grades(table, columns.mean)
    refuse_unfit_unit(grades, table)
    is_safe = grades.limits == (-1 if limit.is_upper else 1)
    for row, why in grades.faults.items():
        if not is_safe[row]:
            left_out.setdefault(row, f"{columns.mean}: {why}")
    return grades.stated


def _check_unit(applied: SourceLimit) -> None:
    low, high, value = applied.grades.min(), applied.grades.max(), applied.limit.value
    if value > 0 and high > 0 and not low / _ANOTHER_UNIT < value < high * _ANOTHER_UNIT:
        caution(
            "{limit} lies far from the sources, which run from {low:.4g} to {high:.4g}. Check its "
            "unit.",
            limit=applied.limit,
            low=low,
            high=high,
        )


def _errors(
    table: Table, names: list[str], columns: GradeColumns, limit: Limit, grades: np.ndarray
) -> np.ndarray | None:
    column = columns.upper if limit.is_upper else columns.lower
    if column is None:
        return None
    reach = (table.numbers(column) - grades) * (1 if limit.is_upper else -1)
    is_known = reach >= 0
    if not is_known.all():
        usual = reach[reach > 0]  # a grade that is stated as exact says nothing of another's error
        if not len(usual):
            return None
        caution(
            "These sources have no bound in {column}, and are taken to be as unsure as the others "
            "usually are: {ids}.",
            column=column,
            ids=listing(np.array(names)[~is_known]),
        )
        reach[~is_known] = np.median(usual)
    return reach / RMSES_TO_BOUND


def _richness(table: Table, limits: Sequence[SourceLimit]) -> np.ndarray:
    """The grade that has a least value; else the iron; else the lack of the first penalty."""
    wanted = [each for each in limits if not (each.limit.is_upper or is_penalty(each.limit.name))]
    if wanted:
        return max(wanted, key=lambda each: _is_iron(each.limit.name)).grades
    for name in filter(_is_iron, worded_columns(table)):
        grades = read_grades(table, name).values
        if np.isfinite(grades).any():
            return np.nan_to_num(grades, nan=np.nanmean(grades))
    return -limits[0].grades if limits[0].limit.is_upper else limits[0].grades


def _is_iron(name: str) -> bool:
    return is_total_iron(stated_unit(name)[0])


def _centres_m(table: Table) -> np.ndarray:
    if not has_locations(table):
        return _none(table)
    return locate(table, require_crs=False).in_metres().xy


def _none(table: Table) -> np.ndarray:
    return np.full((len(table), 2), np.nan)
