"""A model's validation in plain sentences."""

import numpy as np

from ..models.model import Model
from ..models.samples import Samples
from ..translation import mark, tr
from ..validation.knndm import Distances
from ..validation.scores import COVERAGE, NO_BETTER_THAN_CONTOURING, UNUSABLE

_FOLDS = {
    "spatial": mark(
        "Much of the map lies farther from the samples than they lie from each other, so "
        "neighbouring samples were held out together, to imitate that (kNNDM)."
    ),
    "spread": mark(
        "The samples are well spread over the area, so random folds imitate the map (kNNDM)."
    ),
    "group": mark("Whole groups of the column '{group}' were held out in turn."),
    "random": mark("The samples were held out in random folds."),
    "holdout": mark("Samples were held out at random, in the paper's proportion of 20 in 82."),
}


def verdict_sentence(model: Model) -> str:
    """The verdict and its grounds."""
    assessment, unit = model.assessment, model.target.unit
    kriging = assessment.kriging_scores
    figures = {
        "target": model.target.label,
        "error": amount(assessment.scores.rmse, unit),
        "mean": amount(assessment.mean_scores.rmse, unit),
        "kriging": kriging and amount(kriging.rmse, unit),
    }
    if assessment.verdict == UNUSABLE:
        return tr(
            "Unusable: do not rely on this model. It misses {target} by about {error} and explains "
            "{share:.0f} % of its variation. Simply guessing the mean misses by {mean}.",
            share=100 * max(assessment.scores.r2 or 0, 0),
            **figures,
        )
    if assessment.verdict == NO_BETTER_THAN_CONTOURING:
        return tr(
            "No better than contouring: the model misses {target} by about {error}, which beats "
            "guessing the mean ({mean}) but not contouring the assays alone ({kriging}).",
            **figures,
        )
    if kriging:
        return tr(
            "Usable: on samples that it had not seen, the model misses {target} by about {error}. "
            "Contouring the assays misses by {kriging}, and guessing the mean by {mean}.",
            **figures,
        )
    return tr(
        "Usable: on samples that it had not seen, the model misses {target} by about {error}. "
        "Guessing the mean misses by {mean}.",
        **figures,
    )


def location_advice(model: Model) -> str:
    """What to try where kriging wins; else empty."""
    if model.assessment.verdict != NO_BETTER_THAN_CONTOURING or model.location:
        return ""
    return tr(
        "Train again with 'Use the location too' (--use-location), which weighs the spectra and "
        "the contouring together."
    )


def bounds_sentence(model: Model) -> str:
    """What the bounds are, and how they did."""
    assessment = model.assessment
    text = tr(
        "The bounds lie {width} either side of a grade, and are meant to hold {share:.0f} % of "
        "true grades on ground like the samples.",
        width=amount(assessment.half_width, model.target.unit),
        share=100 * COVERAGE,
    )
    if assessment.measured_coverage is None:
        return text
    measured = tr(
        "Bounds set without a fold held {share:.0f} % of its assays.",
        share=100 * assessment.measured_coverage,
    )
    return f"{text} {measured}"


def folds_sentence(method: str, samples: Samples, repeats: int = 1) -> str:
    """How the samples were held out."""
    sentences = [
        tr(_FOLDS[method], group=samples.group_column),
        tr("Replicates and rows of one pixel were kept together."),
    ]
    if repeats > 1:
        sentences.append(tr("The scores are means over {count} splits.", count=repeats))
    return " ".join(sentences)


def distance_caution(distances: Distances | None) -> str:
    """A caution where the map lies much farther from the samples than any fold did."""
    if distances is None:
        return ""
    from_map, held_out = np.median(distances.from_map), np.median(distances.from_held_out)
    if from_map <= 2 * held_out:
        return ""
    return tr(
        "The map's pixels lie about {from_map:.0f} m from a sample, but held-out samples lay only "
        "{held_out:.0f} m from one. Far from the samples, the error may be larger than stated.",
        from_map=from_map,
        held_out=held_out,
    )


def amount(value: float, unit: str) -> str:
    """An error with its unit. "2 %" would read as a share of the grade."""
    digits = np.format_float_positional(value, 3, fractional=False, trim="-")
    return (
        tr("{number} percentage points", number=digits)
        if unit == "%"
        else f"{digits} {unit}".strip()
    )
