"""Assays that join a grade map, or stand in for one."""

from dataclasses import dataclass

from ...parameters import Column, InputTable, parameter
from ..job import TableSource
from .maps import MapErrorParameters
from .places import SurveyParameters


@dataclass(frozen=True, kw_only=True)
class EvidenceParameters(SurveyParameters, MapErrorParameters):
    """What tells of the grade, beside the map."""

    points: TableSource | None = parameter(
        InputTable("point"),
        "Assays",
        "Samples or holes, new or old. Those that the map already rests on are not counted twice.",
        default=None,
    )
    target: str | None = parameter(
        Column("points"),
        "Assay column",
        "The assays' grade, such as TFe_pct. If not set: the column that the map was made from.",
        default=None,
    )
