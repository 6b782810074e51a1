"""Refusing reflectance that was read on another scale or offset than the model's.

Sentinel-2's offset, left in or taken out twice, shifts every band by 0.1. Ore then passes for
waste that the model knows well. It is a slip to be mended, and must not be matched away.
"""

from dataclasses import dataclass

import numpy as np

from ..bands.scalings import UNSCALED, Scaling
from ..errors import InputError
from ..features.brightness import FEWEST_PLACES, match_brightness
from ..progress import warn
from ..translation import tr
from .model import Model

FEWEST_TO_TELL = 3
_OFFSET, _TOLERANCE = 0.1, 0.035  # haze and wet ground shift some bands, but not all alike
_OTHER_SCALE = 4
_MOST_ROWS = 4000
_LEAST_SHARE = 0.01
_AS_WELL = 0.8  # of the rows that fit as they are, which must fit less the offset
_CLEARLY, _GAINED_SHARE = 1.5, 0.15  # the rows gained by it, over those lost and over all that fit
_SLACK = 0.3  # of a band's range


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
    shifts = np.median(now - then, axis=0)
    is_offset = any(np.allclose(shifts, each, atol=_TOLERANCE) for each in (_OFFSET, -_OFFSET))
    if len(then) >= FEWEST_PLACES:
        # Dimmer light can take 0.1 off bright ground, or hide an offset, but it leaves black black.
        match = match_brightness(then, now)[0]
        black = np.median(match.offsets / np.sqrt(match.gains))
        least = _TOLERANCE if is_offset else _OFFSET - _TOLERANCE
        is_offset = abs(black) > least and abs(np.median(shifts)) > _TOLERANCE
    if is_offset or max(levels) > _OTHER_SCALE * min(levels):
        raise InputError(
            "At the model's own samples, {name} reads about {now:.3g} where they read "
            "{then:.3g}: its values are on another scale or offset than the model's. Check "
            "the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000. "
            "If both are right, one scene is too hazy: choose a clearer date.",
            name=name,
            now=levels[0],
            then=levels[1],
        )


def check_for_offset(light: Light, values: np.ndarray, name: str, is_strict: bool) -> None:
    """Refuse rows of any ground that would resemble the samples clearly better less an offset.

    Ore alone with the offset cannot be told from waste alone without it, so a tie only warns.
    """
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
    for offset in filter(possible.get, possible):
        given, mended = (_fits(light, values, reflectance - each) for each in (0, offset))
        gained, lost, alike = (
            (mended & ~given).sum(),
            (given & ~mended).sum(),
            (given | mended).sum(),
        )
        if mended.sum() < max(FEWEST_TO_TELL, _LEAST_SHARE * len(values), _AS_WELL * given.sum()):
            continue
        message = tr(
            "{name} may be on another offset than the model: {given} of {count} places resemble "
            "its samples, and {mended} would with {change:+.1f} in every band. Check the scaling "
            "(--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.",
            name=name,
            given=given.sum(),
            count=len(values),
            mended=mended.sum(),
            change=-offset,
        )
        if is_strict and gained >= max(FEWEST_TO_TELL, _CLEARLY * lost, _GAINED_SHARE * alike):
            raise InputError(
                f"{message} {tr('If it is right, take it as it stands (--no-match-brightness).')}"
            )
        warn(message)


def _fits(light: Light, values: np.ndarray, reflectance: np.ndarray) -> np.ndarray:
    """Which rows, with this reflectance, resemble the samples and keep within their range."""
    model = light.model
    low, high = light.of(np.array([model.inputs.lowest, model.inputs.highest]))
    high += _SLACK * (high - low)  # the brightest waste is seldom sampled
    within = ((reflectance >= low) & (reflectance <= high)).mean(axis=1) > 0.95
    if within.any():
        matrix = model.inputs.matrix(light.into(values, reflectance)[within])
        within[within] = model.applicability.holds(matrix)
    return within


def _darkest(reflectance: np.ndarray) -> float:
    """Of the darkest bands, less a few stray values."""
    return float(np.percentile(np.percentile(reflectance, 1, axis=0), 10))
