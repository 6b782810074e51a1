"""Another date, judged and matched by what it reads at the model's own samples."""

import math
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..features.brightness import FEWEST_PLACES, LARGEST_GAIN, Brightness, match_brightness
from ..progress import info, warn
from ..tables.dates import STALE_AFTER_DAYS, date_readings, days_apart
from ..translation import listing, tr
from .model import Model
from .offsets import FEWEST_TO_TELL, Light, refuse_shifted_samples

MATCHED, UNMATCHED = "matched", "unmatched"
_SAME = 1e-4  # reflectance, as it is stored and as tables round it
_OWN_SHARE = 0.9  # other masks alter some windows' means
_MANY_CHANGED = 0.15
_SLIGHT_RMSES = 2
_MOST_ADDED_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class DateMatch:
    """How a scene compares with the model's own.

    Attributes
    ----------
    is_own
        Whether its values at the samples are the model's; None where too few lie clear in it.
    brightness
        A gain and an offset for each of the model's inputs, on its scale; None leaves them be.
    added_error
        The RMS error, in the target's unit, that the other date adds once it is matched.
    state
        ``MATCHED``; ``UNMATCHED``, though it is known to differ; or empty.
    is_as_assayed
        Whether no sample's ground has been mined, where several dates were compared to tell.
    """

    is_own: bool | None = None
    brightness: Brightness | None = None
    added_error: float = 0.0
    state: str = ""
    is_as_assayed: bool | None = None


def shows_assayed_ground(model: Model, found: DateMatch, scene: str, date: str) -> bool:
    """Whether the assays still hold where they lie: by the date, else the values, else the name."""
    site = model.site
    if found.is_as_assayed is not None:
        return found.is_as_assayed
    if site and site.dates and date:
        # Between campaigns the ground was mined, unless a look at it has shown otherwise.
        return date in site.dates and not (_spans_campaigns(site.dates) and model.spectra_alone)
    if found.is_own is not None:
        return found.is_own
    return not (site and site.scenes and scene) or scene in site.scenes


def _spans_campaigns(dates: Collection[str]) -> bool:
    if len(dates) == 1:
        return False
    days = date_readings(dates)[0]  # a spreadsheet may have respelled them
    return bool((days_apart(days[:, None], days) > STALE_AFTER_DAYS).any())


def is_same(then: np.ndarray, now: np.ndarray) -> np.ndarray:
    """Which rows of reflectance are one measurement, to the decimals that either is given to."""
    rounded = [
        0.5 * 10.0**-decimals
        for decimals in (2, 3)
        for values in (then, now)
        if np.allclose(values, values.round(decimals), rtol=0, atol=1e-7)
    ]
    return (np.abs(now - then) <= _SAME + max(rounded, default=0)).all(axis=1)


def are_other_dates(model: Model, dates: Collection[str]) -> bool:
    """Whether some of these dates are known not to be the calibration's."""
    return bool(model.site and model.site.dates and set(dates) - {"", *model.site.dates})


def calibration_dates(model: Model) -> str:
    """For a message."""
    return listing(sorted(model.site.dates) if model.site else ()) or tr("unknown")


def compare_dates(
    light: Light, samples: np.ndarray, now: np.ndarray, name: str, is_wanted: bool
) -> DateMatch:
    """Compare some samples' inputs with the clear reflectance now at them; match it if wanted."""
    then, site = light.of(samples), light.model.site
    if len(then) < FEWEST_TO_TELL:
        return DateMatch()
    same = is_same(then, now)
    # Each of several scenes gave the model only some of its samples.
    is_one_of_several = site and len(site.scenes) > 1 and same.sum() >= FEWEST_TO_TELL
    if same.mean() >= _OWN_SHARE or is_one_of_several:
        return DateMatch(is_own=True)
    refuse_shifted_samples(then, now, name)
    if not is_wanted or len(then) < FEWEST_PLACES:
        return DateMatch(is_own=False, state=UNMATCHED)
    match, unchanged = match_brightness(then, now)
    gain = float(np.median(match.gains))
    if max(gain, 1 / gain) > LARGEST_GAIN:
        raise InputError(
            "At the model's own samples, {name} has {contrast:.2g} times their contrast, which is "
            "more than light and weather explain. Check the scaling (--scaling) of both, choose a "
            "clearer date, or train a model on this one.",
            name=name,
            contrast=1 / gain,
        )
    added_error = _added_error(light, samples, match.apply(now), unchanged, name)
    info(
        "Matched the brightness of {name} to the model's on {count} samples, leaving out "
        "{changed} whose ground has changed. The bands' gains are {low:.2f} to {high:.2f}. The "
        "other date adds an error of {error:.2g}, by which the bounds are widened.",
        name=name,
        count=unchanged.sum(),
        changed=(~unchanged).sum(),
        low=match.gains.min(),
        high=match.gains.max(),
        error=added_error,
    )
    if (~unchanged).mean() > _MANY_CHANGED:
        warn(
            "In {name}, {changed} of {count} samples have changed more than the light explains. "
            "Check that they were mined: haze or wet ground over part of a scene looks the same, "
            "and there the bounds do not hold.",
            name=name,
            changed=(~unchanged).sum(),
            count=len(unchanged),
        )
    return DateMatch(False, _for_inputs(light, match), added_error, MATCHED)


def warn_unmatched(model: Model, name: str) -> None:
    """Say that another date is taken as it stands."""
    warn(
        "{name} is of another date or scene than the model's ({dates}), and its brightness was "
        "not matched. Slight haze or wet ground can shift every grade beyond its bounds.",
        name=name,
        dates=calibration_dates(model),
    )


def warn_unknown_light(name: str) -> None:
    """Say that nothing shows whether a scene is the model's own."""
    warn(
        "None of the model's samples can be found clear in {name}, so its brightness cannot be "
        "matched. The bounds hold only if the model was trained on this date. A match needs "
        "samples with positions and a CRS (--crs).",
        name=name,
    )


def _added_error(
    light: Light, samples: np.ndarray, matched: np.ndarray, unchanged: np.ndarray, name: str
) -> float:
    """How far the grades of unchanged ground still move; refuse where that is too far."""
    model = light.model
    before, after = (
        model.calibration.predict(model.inputs.matrix(values))
        for values in (samples, light.into(samples, matched))
    )
    moves, rmse = after - before, model.assessment.scores.rmse
    # A move too slight to be told from error counts as error, whatever its cause.
    counted = moves[(unchanged & np.isfinite(moves)) | (np.abs(moves) < _SLIGHT_RMSES * rmse)]
    # The match has seen these samples, so it suits them better than other ground.
    optimism = (unchanged.sum() + 2) / max(unchanged.sum() - 2, 1)
    error = math.sqrt(optimism * np.mean(counted**2)) if len(counted) else math.inf
    if error > (most := _MOST_ADDED_SHARE * max(before.std(), rmse)):
        raise InputError(
            "Even with its brightness matched, {name} moves the grades at the model's samples by "
            "{error:.2g} (RMS), where {most:.2g} is the most that leaves them of use. Haze or wet "
            "ground is too patchy, or most of the ground has changed. Choose another date, train "
            "a model on this one, or take it as it stands (--no-match-brightness).",
            name=name,
            error=error,
            most=most,
        )
    return error


def _for_inputs(light: Light, match: Brightness) -> Brightness:
    """The same match on the model's scale, leaving its covariates alone."""
    zeros = np.zeros((1, len(light.is_band)))
    gains = np.ones(len(light.is_band))
    gains[light.is_band] = match.gains
    return Brightness(gains, light.into(zeros, match.apply(light.of(zeros)))[0])
