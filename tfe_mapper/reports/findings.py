"""A model's validation in plain sentences."""

import numpy as np

from ..features.columns import not_masked
from ..models.diagnostics import doubted_assays, stale_assays
from ..models.model import Model
from ..models.samples import Samples
from ..models.training import Training
from ..scenes.masks import lacking_sentences
from ..translation import mark, tr
from ..validation.bounds import COVERAGE
from ..validation.knndm import Distances
from ..validation.scores import NO_BETTER_THAN_CONTOURING, UNUSABLE, USABLE, WEAK

_ENOUGH_SAMPLES = 40
_NARROW = 0.1  # the grades' standard deviation over their mean
_VERDICTS = {
    USABLE: mark("usable"),
    NO_BETTER_THAN_CONTOURING: mark("no better than contouring"),
    WEAK: mark("weak"),
    UNUSABLE: mark("unusable"),
}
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
    "holdout": mark("Samples were held out at random, 20 in 82 as in Xu et al. (2023)."),
}


def verdict_name(verdict: str) -> str:
    """A verdict in the user's language."""
    return tr(_VERDICTS[verdict])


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
    if assessment.verdict == WEAK:
        return tr(
            "Weak: the model's skill is slight, or not shown beyond chance. It misses {target} by "
            "about {error} and explains {share:.0f} % of its variation. Simply guessing the mean "
            "misses by {mean}. Use it for broad trends only.",
            share=100 * (assessment.scores.r2 or 0),
            **figures,
        )
    if assessment.verdict == NO_BETTER_THAN_CONTOURING:
        return tr(
            "No better than contouring: the model misses {target} by about {error}, which beats "
            "guessing the mean ({mean}) but hardly, if at all, contouring the assays alone "
            "({kriging}).",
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


def error_sentences(model: Model) -> str:
    """How sure the error is, and what it is for other dates."""
    assessment, alone, unit = model.assessment, model.spectral_assessment, model.target.unit
    sentences = []
    if assessment.rmse_range:
        low, high = assessment.rmse_range
        sentences.append(
            tr(
                "That error is itself an estimate from {count} samples: it may be anything from "
                "{low} to {high}.",
                count=assessment.sample_count,
                low=amount(low, ""),
                high=amount(high, unit),
            )
        )
    if alone:
        sentences.append(
            tr(
                "Other dates, and rows without a position, are graded from the spectra alone, "
                "which miss by about {error} ({verdict}).",
                error=amount(alone.scores.rmse, unit),
                verdict=verdict_name(alone.verdict),
            )
        )
    return " ".join(sentences)


def cautions(training: Training) -> list[str]:
    """What the reader must know besides the verdict."""
    model, table = training.model, training.samples.table
    projection = model.calibration.projection
    sentences = (
        *(training.notes or [_location_advice(model)]),
        *lacking_sentences(not_masked(table)),
        stale_assays(table),
        distance_caution(training.distances),
        projection.note if projection else "",
    )
    return list(filter(None, sentences))


def likely_faults(training: Training) -> list[str]:
    """Why a weak or unusable model may be so, as far as its samples show."""
    samples, assessment = training.samples, training.model.assessment
    if assessment.verdict not in (WEAK, UNUSABLE):
        return []
    groups, suspects = samples.groups.max() + 1, len(doubted_assays(training))
    faults = []
    if suspects:
        faults.append(tr("{count} assays are suspect: see their list below.", count=suspects))
    if groups < _ENOUGH_SAMPLES:
        faults.append(tr("There are only {count} separate samples; 80 is usual.", count=groups))
    if samples.grades.std() < _NARROW * abs(samples.grades.mean()):
        faults.append(tr("The assays hardly vary. Sample both rich and poor ground."))
    if assessment.folds in ("spatial", "group"):
        faults.append(
            tr("What holds in one group of samples fails in the next. Spread the samples out.")
        )
    if training.model.inputs.from_laboratory:
        return [*faults, tr("Check that each assay is joined to its own sample's spectrum.")]
    return [
        *faults,
        tr("Check that each assay has its own position, in the right CRS and datum."),
        tr("Check that the scene shows the assayed surface, not dust, water or a later bench."),
        tr("A pixel cannot explain what varies inside it. Assay composites of a pixel's size."),
    ]


def _location_advice(model: Model) -> str:
    if model.assessment.verdict != NO_BETTER_THAN_CONTOURING or model.location:
        return ""
    return tr(
        "Train again with 'Use the location too' (--use-location), which learns from the spectra "
        "and the positions together."
    )


def bounds_sentence(model: Model) -> str:
    """What the bounds are, and how they did."""
    assessment = model.assessment
    text = tr(
        "The bounds usually lie {width} from a grade, and are meant to hold {share:.0f} % of true "
        "grades. They follow the errors at each grade, and widen where ground is less like the "
        "samples.",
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
