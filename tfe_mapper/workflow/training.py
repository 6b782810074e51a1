"""From a table to its samples, and from those to a model with its evidence."""

from collections.abc import Sequence

from ..features.columns import BALLPARK
from ..features.from_table import bands_to_learn, holds_spectra
from ..features.readings import Readings, spectra_to_learn
from ..geo.coordinates import caution_of_ballpark
from ..learners.catalogue import layer_settings
from ..models.samples import Samples, select_samples
from ..models.training import Training, train
from ..progress import info, stage, warn
from ..reports.findings import cautions, verdict_sentence
from ..reports.page import Section
from ..reports.styles import residual_style
from ..reports.training_report import training_report
from ..spectra.fusion import lab_samples
from ..tables.holes import are_seen_from_above, one_row_a_hole
from ..tables.table import Table
from ..translation import tr
from ..validation.folds import Folds
from ..validation.scores import USABLE
from .job import Job
from .parameters.models import (
    AreaParameters,
    AssayTableParameters,
    TrainingParameters,
    TrainingResult,
)
from .placing import read_outlines, read_placed


def tables_of(job: Job, given: AssayTableParameters) -> tuple[Table, Table | None]:
    """The table of samples, and that of their thermal spectra."""
    return read_placed(job, given, given.table), job.read_if_given(given.thermal)


def readings_in(
    table: Table, thermal: Table | None, given: AssayTableParameters, target: str
) -> Readings:
    """The table's spectra through the recipe, or else its bands."""
    for datums in table.values_of(BALLPARK):
        caution_of_ballpark(datums)
    asks_for_spectra = thermal is not None or given.fusion
    if not given.bands and (asks_for_spectra or holds_spectra(table, given.sensor)):
        lab = lab_samples(table, thermal, given.thermal_quantity, [target])
        if lab.visnir or lab.thermal:
            return spectra_to_learn(lab, given.recipe, given.fusion)
    if asks_for_spectra:
        warn(
            "The model takes bands, so no thermal spectra (--thermal) or fusion (--fusion) is used."
        )
    told = target, given.bands, given.sensor, given.scaling, given.recipe
    readings = bands_to_learn(table, *told)
    if are_seen_from_above(table, readings.matrix) and (holes := one_row_a_hole(table, given.crs)):
        return bands_to_learn(holes, *told)
    return readings


def samples_of(job: Job, given: AssayTableParameters, target: str) -> Samples:
    """The table's rows that can be learned from."""
    return samples_in(*tables_of(job, given), given, target)


def samples_in(
    table: Table, thermal: Table | None, given: AssayTableParameters, target: str
) -> Samples:
    """As ``samples_of``, from tables that have been read."""
    readings = readings_in(table, thermal, given, target)
    return select_samples(readings, target, given.crs, given.group_by, given.keep_suspects)


def area_to_imitate(job: Job, given: AreaParameters, samples: Samples) -> Table | None:
    """The polygons that the samples are to map, if any."""
    return None if given.area is None else read_outlines(job, given, given.area, samples.points)


def train_model(
    given: TrainingParameters, samples: Samples, area: Table | None, shared: Folds | None = None
) -> Training:
    """Validate and fit a model."""
    return train(
        samples,
        given.learner,
        given.seed,
        validation=given.validation,
        area=area,
        use_location=given.use_location,
        shared=shared,
        **layer_settings(given.learner, given.hidden_sizes),
    )


def announce(training: Training) -> None:
    """Log the verdict, and what goes with it."""
    model = training.model
    (info if model.assessment.verdict == USABLE else warn)(verdict_sentence(model))
    for caution in cautions(training):
        warn(caution)


def write_evidence(
    job: Job,
    given: TrainingParameters,
    training: Training,
    outcome: Sequence[Section] = (),
    misplacement: str = "",
) -> TrainingResult:
    """Write a model's residuals and its report, with the ``outcome`` of its use."""
    model, assessment, samples = training.model, training.model.assessment, training.samples
    scores, kriging = assessment.scores, assessment.kriging_scores
    style = residual_style(scores.rmse, model.target.unit, simulated=model.simulated)
    job.write_table(training.residual_table(), given.residuals, style)
    with stage(0, 1, tr("Writing the report")):
        job.write_text(training_report(training, outcome, misplacement), given.report)
    rmse_low, rmse_high = assessment.rmse_range or (scores.rmse, scores.rmse)
    return TrainingResult(
        verdict=assessment.verdict,
        rmse=scores.rmse,
        rmse_low=rmse_low,
        rmse_high=rmse_high,
        r2=scores.r2,
        mae=scores.mae,
        rpiq=scores.rpiq,
        mean_rmse=assessment.mean_scores.rmse,
        kriging_rmse=kriging.rmse if kriging else None,
        spectra_alone_rmse=model.spectral_rmse,
        bounds_half_width=assessment.half_width,
        folds=assessment.folds,
        samples_used=assessment.sample_count,
        samples_left_out=len(samples.left_out),
        samples_by_position=len(samples.by_position.ids) if model.location else 0,
        report=given.report,
        residuals=given.residuals,
    )
