"""From a table to its samples, and from those to a model with its evidence."""

from pathlib import Path

from ..features.from_table import bands_to_learn, holds_spectra
from ..features.readings import Readings, spectra_to_learn
from ..learners.catalogue import layer_settings
from ..models.model import Model
from ..models.model_file import save_model
from ..models.samples import Samples, select_samples
from ..models.training import train
from ..progress import info, stage, warn
from ..reports.findings import verdict_sentence
from ..reports.styles import residual_style
from ..reports.training_report import cautions, training_report
from ..spectra.fusion import lab_samples
from ..tables.table import Table
from ..translation import tr
from ..validation.scores import USABLE
from .job import Job
from .parameters.models import AssayTableParameters, TrainingParameters, TrainingResult


def readings_of(job: Job, given: AssayTableParameters, target: str) -> Readings:
    """The table's spectra through the recipe, or else its bands."""
    table, thermal = job.read_table(given.table), job.read_if_given(given.thermal)
    asks_for_spectra = thermal is not None or given.fusion
    if not given.bands and (asks_for_spectra or holds_spectra(table, given.sensor)):
        lab = lab_samples(table, thermal, given.thermal_quantity, [target])
        if lab.visnir or lab.thermal:
            return spectra_to_learn(lab, given.recipe, given.fusion)
    if asks_for_spectra:
        warn(
            "The model takes bands, so no thermal spectra (--thermal) or fusion (--fusion) is used."
        )
    return bands_to_learn(table, target, given.bands, given.sensor, given.scaling, given.recipe)


def samples_of(job: Job, given: AssayTableParameters, target: str) -> Samples:
    """The table's rows that can be learned from."""
    readings = readings_of(job, given, target)
    return select_samples(readings, target, given.crs, given.group_by, given.keep_suspects)


def train_model(
    job: Job, given: TrainingParameters, samples: Samples, area: Table | None, path: Path
) -> tuple[Model, TrainingResult]:
    """Validate and fit a model, and write it with its residuals and its report."""
    with stage(0, 0.8):
        training = train(
            samples,
            given.learner,
            given.seed,
            validation=given.validation,
            area=area,
            use_location=given.use_location,
            **layer_settings(given.learner, given.hidden_sizes),
        )
    model, assessment = training.model, training.model.assessment
    scores, kriging = assessment.scores, assessment.kriging_scores
    (info if assessment.verdict == USABLE else warn)(verdict_sentence(model))
    for caution in cautions(training):
        warn(caution)
    save_model(model, job.outputs.stage(path))
    style = residual_style(scores.rmse, model.target.unit, simulated=model.simulated)
    job.write_table(training.residual_table(), given.residuals, style)
    with stage(0.8, 1, tr("Writing the report")):
        job.write_text(training_report(training), given.report)
    return model, TrainingResult(
        verdict=assessment.verdict,
        rmse=scores.rmse,
        r2=scores.r2,
        mae=scores.mae,
        rpiq=scores.rpiq,
        mean_rmse=assessment.mean_scores.rmse,
        kriging_rmse=kriging.rmse if kriging else None,
        bounds_half_width=assessment.half_width,
        folds=assessment.folds,
        samples_used=assessment.sample_count,
        samples_left_out=len(samples.left_out),
        report=given.report,
        residuals=given.residuals,
    )
