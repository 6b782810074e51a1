"""Refusing reflectance that was read on another scale or offset than the model's.

Sentinel-2's offset, left in or taken out twice, shifts every band by 0.1. Ore then passes for
waste that the model knows well. It is a slip to be mended, and must not be matched away.
"""

from dataclasses import dataclass

import numpy as np

from ..bands.scalings import UNSCALED, Scaling
from ..errors import InputError
from ..features.brightness import FEWEST_PLACES, match_brightness
from .model import Model

FEWEST_TO_TELL = 3
_OFFSET, _TOLERANCE = 0.1, 0.035  # haze and wet ground shift some bands, but not all alike
_OTHER_SCALE = 4
_MOST_ROWS = 4000
_LEAST_SHARE = 0.01
_NEARER = 1.5  # times


@dataclass(frozen=True, eq=False)
class Light:
    """Which of a model's inputs are reflectance, and how the model has it scaled."""

    model: Model
    is_band: np.ndarray
    scaling: Scaling = UNSCALED

    def of(self, values: np.ndarray) -> np.ndarray:
        """The reflectance in rows of the model's inputs."""
        return self.scaling.to_reflectance(values[:, self.is_band])

    def into(self, values: np.ndarray, reflectance: np.ndarray) -> np.ndarray:
        """Rows of the model's inputs, with other reflectance."""
        values = values.astype(float)
        values[:, self.is_band] = (reflectance - self.scaling.offset) / self.scaling.gain
        return values


def refuse_shifted_samples(then: np.ndarray, now: np.ndarray, name: str) -> None:
    """Refuse reflectance at the samples that is offset from, or a multiple of, their own."""
    levels = np.median(now), np.median(then)
    is_offset = _is_offset(np.median(now - then, axis=0))
    if len(then) >= FEWEST_PLACES:
        # Dimmer light can take 0.1 off bright ground, or hide an offset, but it leaves black black.
        match = match_brightness(then, now)[0]
        black = np.median(match.offsets / np.sqrt(match.gains))
        is_offset = abs(black) > _OFFSET - _TOLERANCE or (is_offset and abs(black) > _TOLERANCE)
    if is_offset or max(levels) > _OTHER_SCALE * min(levels):
        raise InputError(
            "At the model's own samples, {name} reads about {now:.3g} where they read "
            "{then:.3g}: its values are on another scale or offset than the model's. Check "
            "the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.",
            name=name,
            now=levels[0],
            then=levels[1],
        )


def refuse_shifted_ground(light: Light, values: np.ndarray, name: str) -> None:
    """Refuse rows of any ground that would resemble the samples far better without an offset."""
    values = values[np.isfinite(values).all(axis=1)]
    values = values[:: 1 + len(values) // _MOST_ROWS]
    if len(values) < FEWEST_TO_TELL:
        return
    model, reflectance = light.model, light.of(values)
    ours, theirs = _darkest(light.of(np.array([model.inputs.lowest]))), _darkest(reflectance)
    # No ground is darker than black, which rules most offsets out.
    possible = {
        _OFFSET: theirs > _OFFSET - _TOLERANCE,
        -_OFFSET: theirs < -_TOLERANCE / 2 or ours > _OFFSET - _TOLERANCE,
    }

    def unlikeness(offset: float) -> np.ndarray:
        matrix = model.inputs.matrix(light.into(values, reflectance - offset))
        return np.nan_to_num(model.applicability.dissimilarity(matrix), nan=np.inf)

    for offset in filter(possible.get, possible):
        given, mended = unlikeness(0), unlikeness(offset)
        alike = np.minimum(given, mended) <= model.applicability.threshold
        better = np.count_nonzero(alike & (_NEARER * mended < given))
        if better >= max(FEWEST_TO_TELL, _LEAST_SHARE * len(values), alike.sum() / 2):
            raise InputError(
                "{name} would resemble the model's samples far better with {change:+.1f} in every "
                "band: its values seem to be on another offset than the model's. Check the "
                "scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.",
                name=name,
                change=-offset,
            )


def _is_offset(shifts: np.ndarray) -> bool:
    return any(np.allclose(shifts, each, atol=_TOLERANCE) for each in (_OFFSET, -_OFFSET))


def _darkest(reflectance: np.ndarray) -> float:
    """Of the darkest bands, less a few stray values."""
    return float(np.percentile(np.percentile(reflectance, 1, axis=0), 10))
