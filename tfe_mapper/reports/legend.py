"""How grades become colours, alike in QGIS and on paper. Every ramp is colour-blind safe."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..errors import ParameterError
from ..translation import listing, tr

# Viridis, which also reads in grey; and ColorBrewer's purple to orange, for falls and rises.
GRADE_RAMP = (
    *("#440154", "#472d7b", "#3b528b", "#2c728e", "#21918c"),
    *("#28ae80", "#5ec962", "#addc30", "#fde725"),
)
DIVERGING_RAMP = ("#542788", "#998ec3", "#f7f7f7", "#f1a340", "#b35806")
_MOST_CUTOFFS = 20


@dataclass(frozen=True)
class Legend:
    """The user's choice of legend: classes at ``cutoffs``, or else a continuous ramp.

    The ramp spans ``fixed_range``, or else the model's assays. Neither depends on the scene, so
    that one colour means one grade on every date.
    """

    cutoffs: tuple[float, ...] = ()
    fixed_range: tuple[float, float] | None = None

    def span(self, grade_range: tuple[float, float]) -> tuple[float, float]:
        """The grades at the ends of the ramp."""
        return self.fixed_range or rounded_outward(*grade_range)

    def classes(self) -> list[tuple[float, str, str]]:
        """Each class's highest grade, colour and range in words, from the lowest class up."""
        first, last = self.cutoffs[0], self.cutoffs[-1]
        between = [f"{low:g} \u2013 {high:g}" for low, high in pairwise(self.cutoffs)]
        names = [f"\u2264 {first:g}", *between, f"> {last:g}"]
        colours = spread(GRADE_RAMP, len(names))
        return list(zip((*self.cutoffs, math.inf), colours, names, strict=True))


def legend_of(cutoffs: tuple[float, ...], ends: tuple[float, ...]) -> Legend:
    """The legend that a user asks for; refuse one that cannot be drawn."""
    cutoffs = tuple(sorted(set(cutoffs)))
    if len(cutoffs) > _MOST_CUTOFFS:
        raise ParameterError("Give at most {most} cut-offs (--legend-cutoffs).", most=_MOST_CUTOFFS)
    if not ends:
        return Legend(cutoffs)
    if cutoffs:
        raise ParameterError(
            "Give the legend cut-offs (--legend-cutoffs) or a fixed range "
            "(--legend-range), not both. Classes are already the same on every date."
        )
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise ParameterError(
            "The legend's range (--legend-range) is '{value}', but must be a low and a "
            "high grade, such as 15,45.5.",
            value=listing(f"{end:g}" for end in ends),
        )
    return Legend(fixed_range=(ends[0], ends[1]))


def rounded_outward(low: float, high: float) -> tuple[float, float]:
    """A range widened to round numbers, and never empty."""
    step = 10.0 ** math.floor(math.log10((high - low or abs(high) or 1) / 8))
    first = math.floor(round(low / step, 9))
    return first * step, max(math.ceil(round(high / step, 9)), first + 1) * step


def spread(ramp: tuple[str, ...], count: int) -> list[str]:
    """Colours at even steps along a ramp, with both ends."""
    channels = np.array([list(bytes.fromhex(colour[1:])) for colour in ramp]).T
    places = np.linspace(0, len(ramp) - 1, count)
    mixed = np.rint([np.interp(places, range(len(ramp)), channel) for channel in channels])
    return ["#" + bytes(colour).hex() for colour in mixed.T.astype(int).tolist()]


def captioned(*words: str, simulated: bool) -> str:
    """A legend's entry, which says so if the data is simulated."""
    text = " ".join(filter(None, words))
    return tr("{text} (simulated)", text=text) if simulated else text
