"""Polygons graded for every target, called and weighed; and the columns that say so."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from ...errors import OutputError
from ...progress import caution, info, stage, track, warn
from ...tables.table import Table
from ...translation import listing
from ..block_names import block_names
from ..estimating.estimates import BlockEstimates
from ..estimating.evidence import Evidence
from ..estimating.rings import Rings
from ..estimating.target_errors import error_correlation
from ..estimating.targets import BlockTarget
from ..grade_columns import FIRST_MAP, GradeColumns, bounded_grades
from ..limits import Limit
from .calls import Calls, Hurdle, make_calls
from .tonnage import BASIS, Bench, Tonnage, estimate_tonnage

_CALL_COLUMNS = ("class", "call", "grade_call", "p_ore", "doubt", "area_m2", "above_m2", "unmapped")
_TONNAGE_COLUMNS = ("tonnes", "metal_t", "metal_low", "metal_high", "basis")


@dataclass(frozen=True, eq=False)
class CalledBlocks:
    """All that is known of some polygons. The first target is the main one.

    Attributes
    ----------
    cutoffs
        Those on the main target, from that of ore to that of the richest class.
    limits
        All that ore must meet, with the first cut-off.
    rings
        The polygons, in the CRS of the main target's ground.
    """

    estimates: dict[BlockTarget, BlockEstimates]
    cutoffs: list[Limit]
    limits: list[Limit]
    calls: Calls
    tonnage: Tonnage | None
    rings: Rings

    @property
    def main(self) -> BlockTarget:
        """The target that the cut-offs, ``mean_grade`` and the metal are of."""
        return next(iter(self.estimates))

    @property
    def simulated(self) -> bool:
        """Whether any grade is of simulated data."""
        return any(each.evidence.simulated for each in self.estimates)

    def columns(self, short: bool = False) -> dict[str, Any]:
        """The new columns. ``short`` names fit in a shapefile."""
        main, calls, tonnage = self.estimates[self.main], self.calls, self.tonnage
        columns = {
            **_grade_columns(FIRST_MAP, main),
            "class": calls.classes,
            "call": calls.call,
            **({"grade_call": calls.grade_call} if len(self.cutoffs) > 1 else {}),
            "p_ore": calls.p_ore,
            "doubt": calls.doubt,
            "area_m2": main.area_m2,
            "above_m2": next(iter(main.above_m2.values()), np.full(len(main.mean), np.nan)),
            "unmapped": main.unmapped,
        }
        for target, estimates in self.estimates.items():
            own = GradeColumns.of(target.label, target.unit, short)
            if own.lower in columns:
                raise OutputError(
                    "A shapefile cannot tell the columns of {names} apart. Save as GeoPackage.",
                    names=listing(each.name for each in self.estimates),
                )
            columns |= _grade_columns(own, estimates) if target.label else {}
        if tonnage is None:
            return columns
        metal = {"metal_t": main.mean, "metal_low": main.lower, "metal_high": main.upper}
        return {
            **columns,
            "tonnes": tonnage.tonnes.round(3),
            **{
                n: tonnage.metal_t(g).round(6) for n, g in metal.items() if not self.main.is_penalty
            },
            "basis": [BASIS] * len(main.mean),
        }

    def joined_to(self, zones: Table, short: bool = False) -> Table:
        """The polygons' own table with the new columns. None of an earlier run passes for new."""
        columns = self.columns(short)
        if earlier := _earlier_columns(zones):
            if short:  # cut to ten letters, input_metal_t and input_metal_low would be one
                info("Left out, as columns of an earlier run: {names}.", names=listing(earlier))
                zones = zones.without(earlier)
            else:
                zones = zones.with_columns(dict.fromkeys(earlier, columns["p_ore"])).without(
                    earlier
                )
        return zones.with_columns(columns).labelled(self.simulated)


def call_blocks(
    targets: Sequence[BlockTarget],
    zones: Table,
    cutoffs: Sequence[float] = (),
    bench: Bench | None = None,
) -> CalledBlocks:
    """Grade and call polygons, by cut-offs on the first target and by every target's limits."""
    main = targets[0]
    ordered = sorted(cutoffs, reverse=main.is_penalty)
    steps = [Limit(main.name, main.is_penalty, value, main.unit) for value in ordered]
    limits = {target: list(target.limits) for target in targets}
    limits[main] = list(dict.fromkeys(steps[:1] + limits[main]))
    marked = [each.value for each in limits[main][:1] + steps[1:]]
    laid, estimates = {}, {}
    with stage(0, 0.7):
        for target in track(targets):
            laid[target] = target.evidence.lay(zones)
            areas_above = marked[:1] if target is main else []
            estimates[target] = target.evidence.estimate(laid[target], areas_above)
    of_ore = [(target, limit) for target in targets for limit in limits[target]]
    calls = make_calls(
        [Hurdle(limit, estimates[target]) for target, limit in of_ore],
        [Hurdle(step, estimates[main]) for step in steps[1:]],
        lambda first, second: _correlation(*of_ore[first], *of_ore[second]),
        names_limits=len(steps) != 1 or len(of_ore) > 1,
    )
    tonnage = None
    if bench:
        with stage(0.7, 1):
            tonnage = estimate_tonnage(main, laid[main], estimates[main], bench, marked)
    if not (areas_m2 := estimates[main].area_m2).all():
        ids = compress(block_names(zones), areas_m2 == 0)
        warn("These blocks have no polygon with any area: {ids}.", ids=listing(ids))
    for target in targets:
        _warn_of_mismatch(target, estimates[target], limits[target] + steps * (target is main))
    return CalledBlocks(
        estimates,
        steps,
        [limit for _, limit in of_ore],
        calls,
        tonnage,
        laid[main].rings,
    )


def _correlation(
    target: BlockTarget, limit: Limit, other: BlockTarget, other_limit: Limit
) -> float:
    """Of the errors in two limits' margins, at the cautious end of its range."""
    sign = 1 if limit.is_upper == other_limit.is_upper else -1
    if target is other:
        return sign
    return min(sign * end for end in error_correlation(target.evidence, other.evidence))


def _warn_of_mismatch(
    target: BlockTarget, estimates: BlockEstimates, limits: Sequence[Limit]
) -> None:
    grade_map = target.evidence.grade_map
    if grade_map and (estimates.unmapped == 1).all():
        warn("No block lies on mapped ground. Check the blocks' CRS and the map's extent.")
    if not limits:
        warn("{name} has no limit (--limits), so it plays no part in the calls.", name=target.name)
    for limit in limits:
        _warn_if_out_of_range(target.evidence, estimates.mean, limit.value)


def _warn_if_out_of_range(evidence: Evidence, means: np.ndarray, cutoff: float) -> None:
    is_from_elsewhere = evidence.grade_map is not None and evidence.grade_map.info is None
    if is_from_elsewhere and (means <= cutoff).any() and (means >= cutoff).any():
        return  # without reading the whole map for its range
    low, high = evidence.grade_range
    if low <= cutoff <= high:
        return
    values = {"cutoff": cutoff, "low": low, "high": high}
    if is_from_elsewhere:
        caution(
            "The cut-off {cutoff:g} lies outside the grades of {name}, which run from "
            "{low:.4g} to {high:.4g}. Check its unit.",
            name=evidence.name,
            **values,
        )
    else:
        caution(
            "The cut-off {cutoff:g} lies outside the assays, which run from {low:.4g} "
            "to {high:.4g}. Check its unit.",
            **values,
        )


def _grade_columns(names: GradeColumns, estimates: BlockEstimates) -> dict[str, np.ndarray]:
    return dict(zip(names.names, (estimates.mean, estimates.lower, estimates.upper), strict=True))


def _earlier_columns(zones: Table) -> list[str]:
    """Those that an earlier run added, if these polygons are its output."""
    if not {*FIRST_MAP.names, "class", "unmapped"} <= zones.columns.keys():
        return []
    own = [name for each in (FIRST_MAP, *bounded_grades(zones)) for name in each.names]
    own += [*_CALL_COLUMNS, *(_TONNAGE_COLUMNS if "basis" in zones.columns else ())]
    return [name for name in zones.columns if name in own and not name.startswith("input_")]
