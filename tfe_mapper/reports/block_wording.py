"""Grades, tonnes and their sources, as the reports on blocks and dig polygons put them."""

import math

import numpy as np

from ..planning.calling.tonnage import Bench
from ..planning.estimating.targets import BlockTarget
from ..translation import tr
from .map_facts import map_facts
from .page import Paragraph, Section

_TONNES_DIGITS = 3  # a thickness or a density is seldom known to more


def rounded_tonnes(tonnes: float) -> str:
    """Tonnes to three digits.

    >>> rounded_tonnes(12_345_678), rounded_tonnes(0.41234), rounded_tonnes(0)
    ('12,300,000', '0.412', '0')
    """
    return f"{float(f'{tonnes:.{_TONNES_DIGITS}g}'):,.15g}" if math.isfinite(tonnes) else "\u2013"


def with_bounds(mean: float, lower: float, upper: float) -> str:
    """A grade, with its bounds in brackets."""

    def shown(grade: float) -> str:
        return f"{grade:,.0f}" if abs(grade) >= 100 else f"{grade:#.3g}"

    if math.isnan(mean):
        return "\u2013"
    return shown(mean) + (
        "" if math.isnan(lower) else f" ({shown(lower)}\u2013\u2060{shown(upper)})"
    )


def bench_sentence(bench: Bench) -> str:
    """The thickness and density that tonnes rest on."""

    def span(values: np.ndarray) -> str:
        return "\u2013".join(f"{value:g}" for value in np.unique([values.min(), values.max()]))

    return tr(
        "Tonnes rest on a thickness of {thickness} m and a density of {density} t/m³, and are "
        "rounded to three digits.",
        thickness=span(bench.thickness_m),
        density=span(bench.density_t_m3),
    )


def source_section(target: BlockTarget) -> Section:
    """A target's map and assays."""
    evidence = target.evidence
    facts = map_facts(evidence.grade_map) if evidence.grade_map else []
    if evidence.assay_count or not facts:
        facts.append(tr("Assays used: {count}.", count=evidence.assay_count))
    heading = tr("Where {name} comes from", name=target.label or tr("the grade"))
    return Section(heading, [Paragraph(fact) for fact in facts])
