"""The columns that hold a target's grade and bounds: how they are named, and found again."""

from dataclasses import astuple, dataclass

from ..errors import InputError
from ..progress import warn
from ..tables.headings import worded_columns
from ..tables.table import Table
from ..tables.units import FRACTION, PERCENT, is_total_iron, label_and_unit, stated_unit
from .limits import best_matches

_UNIT_ENDINGS = {
    PERCENT: "_pct",
    FRACTION: "_frac",
    "ppm": "_ppm",
    "ppb": "_ppb",
    "g/t": "_gpt",
    "g/kg": "_g_kg",
    "mg/kg": "_mgkg",
}
_SHORT_LABEL_BYTES = 5  # with any ending, that makes the ten that a shapefile allows


@dataclass(frozen=True)
class GradeColumns:
    """The names of a grade's column, and of those of its 90 % bounds if it has any."""

    mean: str
    lower: str | None = None
    upper: str | None = None

    @classmethod
    def of(cls, label: str, unit: str, short: bool = False) -> "GradeColumns":
        """A target's columns; ``short`` ones fit in a shapefile.

        Examples
        --------
        >>> GradeColumns.of("SiO2", "%")
        GradeColumns(mean='SiO2_pct', lower='SiO2_low', upper='SiO2_high')
        """
        stem = _shortened(label) if short else label
        return cls(stem + _UNIT_ENDINGS.get(unit, ""), f"{stem}_low", f"{stem}_high")

    @property
    def names(self) -> list[str]:
        """Those that it has."""
        return list(filter(None, astuple(self)))

    @property
    def unit(self) -> str:
        """The unit that the grade's name states or implies."""
        return label_and_unit(self.mean)[1]


FIRST_MAP = GradeColumns("mean_grade", "lower", "upper")


def bounded_grades(table: Table) -> list[GradeColumns]:
    """The grades in a table that have bounds under their own label or name."""
    endings = ("_low", "_high")
    found = (
        GradeColumns(name, *(table.find(stated_unit(name)[0] + end, name + end) for end in endings))
        for name in worded_columns(table)
    )
    return [each for each in found if each.lower and each.upper]


def find_grade(table: Table, name: str) -> GradeColumns:
    """The columns of the grade that a limit names, in graded blocks or in a user's own table."""
    bounded = {each.mean: each for each in bounded_grades(table)}
    short = _shortened(stated_unit(name)[0])
    found = best_matches(name, worded_columns(table))
    found = found or [mean for mean in bounded if stated_unit(mean)[0].lower() == short.lower()]
    found = [each for each in found if each in bounded] or found
    if len(found) > 1:
        raise InputError(
            "{table} has two columns named '{name}'. Rename one.", table=table.name, name=name
        )
    is_graded = all(map(table.find, FIRST_MAP.names))
    if not found and is_graded and not bounded and is_total_iron(stated_unit(name)[0]):
        warn(
            "{table} does not say what its mean_grade measures. It is taken for {name}.",
            table=table.name,
            name=name,
        )
        return FIRST_MAP
    column = table.require(found[0] if found else name)
    if is_graded and column.lower() == FIRST_MAP.mean:
        return FIRST_MAP
    return bounded.get(column, GradeColumns(column))


def _shortened(label: str) -> str:
    return label.encode()[:_SHORT_LABEL_BYTES].decode(errors="ignore").rstrip(" _-")
