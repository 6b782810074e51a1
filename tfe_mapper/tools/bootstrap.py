"""The ``bootstrap`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..learners.catalogue import DEFAULT_LEARNER
from ..parameters import Number, OutputReport, OutputTable, advanced, parameter
from ..progress import stage
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.learners import learner_choice
from ..workflow.parameters.models import (
    AssayTableParameters,
    LearnerParameters,
    location_parameter,
    target_parameter,
)
from .tool import Tool

_TEST_SHARE = 0.25


@dataclass(frozen=True)
class BootstrapResult:
    """The scores, and the RMSE's mean and spread."""

    output: Path
    summary: Path
    report: Path
    rmse: float
    rmse_sd: float


@dataclass(frozen=True, kw_only=True)
class Bootstrap(LearnerParameters, AssayTableParameters, Tool[BootstrapResult]):
    """Show how much a learner's scores depend on which samples it is given.

    As in Xu et al. (2023), each resample trains on a random 75 % of the samples and tests on the
    rest.
    """

    name = "bootstrap"
    label = mark("Bootstrap the scores")
    group = "experiments"

    target: str = target_parameter("table")
    learner: str = parameter(
        learner_choice(), "Learner", "The learner to resample.", default=DEFAULT_LEARNER
    )
    use_location: bool = location_parameter(default=False)
    resamples: int = advanced(
        Number(2, 1000, whole=True), "Resamples", "How many splits.", default=50
    )
    output: Path = parameter(
        OutputTable(extensions=("csv", "gpkg")), "Scores", "A row for each resample."
    )
    summary: Path = parameter(
        OutputTable(extensions=("csv", "gpkg"), beside="_summary.csv"),
        "Spread of the scores",
        "Each score's mean, standard deviation and percentiles.",
    )
    report: Path = parameter(OutputReport(), "Report", "The scores, with plots.")

    def execute(self, job: Job) -> BootstrapResult:
        from ..learners.catalogue import layer_settings
        from ..models.cross_validation import FoldedSamples
        from ..models.experiments import learner_trial
        from ..reports.experiment_reports import (
            as_table,
            experiment_report,
            resample_rows,
            spread_rows,
            spread_section,
        )
        from ..validation.folds import repeated_holdouts
        from ..workflow.training import samples_of

        samples = samples_of(job, self, self.target)
        holdouts = repeated_holdouts(samples.groups, self.seed, self.resamples, _TEST_SHARE)
        splits = [FoldedSamples(samples, each) for each in holdouts]
        with stage(0, 0.95):
            settings = layer_settings(self.learner, self.hidden_sizes)
            trial = learner_trial(splits, self.learner, self.seed, self.use_location, **settings)
        spreads = spread_rows(trial)
        job.write_table(as_table(resample_rows(trial), samples), self.output)
        job.write_table(as_table(spreads, samples), self.summary)
        sections = [spread_section(trial, samples)]
        job.write_text(
            experiment_report(tr("Spread of the scores"), sections, [samples]), self.report
        )
        return BootstrapResult(self.output, self.summary, self.report, trial.rmse, spreads[0]["sd"])
