"""The blocks whose call is in doubt, as ``blocks`` wrote them, and the worth of their assays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import special

from ...errors import InputError
from ...progress import caution
from ...tables.geometries import polygons
from ...tables.table import Table
from ...translation import listing
from ...validation.bounds import RMSES_TO_BOUND
from ..block_names import block_names


@dataclass(frozen=True, eq=False)
class Doubt:
    """One block.

    Attributes
    ----------
    margin
        How many standard errors its grade lies from the cut-off.
    stake
        Its tonnes, or else its area, times that error.
    """

    name: str
    polygon: Any
    p_ore: float
    unmapped: float
    margin: float
    stake: float

    def worth(self, explained: np.ndarray) -> np.ndarray:
        """The loss that a better call should save, once shares of the variance are explained."""
        move = np.sqrt(explained).clip(1e-6)
        errors = self.margin / move
        density = np.exp(-(errors**2) / 2) / np.sqrt(2 * np.pi)
        return self.stake * move * (density - errors * special.ndtr(-errors))


def read_doubts(blocks: Table, crs: str) -> list[Doubt]:
    """The blocks that have a ``doubt``, in ``crs``. One without an estimate is wholly in doubt."""
    if not (blocks.find("p_ore") and blocks.find("doubt")):
        raise InputError(
            "{table} has no columns p_ore and doubt. Give the output of 'blocks'.",
            table=blocks.name,
        )
    outlines, in_doubt = polygons(blocks, crs), np.array(blocks.texts("doubt")) != ""
    if not in_doubt.any():
        raise InputError("No block of {table} is in doubt.", table=blocks.name)
    ids, is_drawn = np.array(block_names(blocks)), np.array(list(map(bool, outlines)))
    if (in_doubt & ~is_drawn).any():
        undrawn = listing(ids[in_doubt & ~is_drawn])
        caution("These blocks have no polygon with any area: {ids}.", ids=undrawn)
    p_ore = blocks.numbers("p_ore")
    # Doubt of a higher cut-off does not show in p_ore, but still lies within the bounds.
    margins = np.abs(special.ndtri(np.nan_to_num(p_ore, nan=0.5).clip(0, 1))).clip(
        0, RMSES_TO_BOUND
    )
    spans = _column(blocks, "upper") - _column(blocks, "lower")
    sizes = _column(blocks, "tonnes" if blocks.find("tonnes") else "area_m2")
    stakes = _largest_if_unknown(sizes) * _largest_if_unknown(spans) / (2 * RMSES_TO_BOUND)
    unmapped = np.nan_to_num(_column(blocks, "unmapped"))
    return [
        Doubt(str(ids[row]), outlines[row], p_ore[row], unmapped[row], margins[row], stakes[row])
        for row in np.flatnonzero(in_doubt & is_drawn)
    ]


def _column(blocks: Table, name: str) -> np.ndarray:
    return blocks.numbers(name) if blocks.find(name) else np.full(len(blocks), np.nan)


def _largest_if_unknown(values: np.ndarray) -> np.ndarray:
    is_known = values > 0
    return np.where(is_known, values, values[is_known].max() if is_known.any() else 1)
