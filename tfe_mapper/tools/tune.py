"""The ``tune`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import ParameterError
from ..install.packages import PYWAVELETS, require_pywavelets
from ..learners.catalogue import DEFAULT_LEARNER
from ..parameters import Choice, Number, OutputReport, OutputTable, Several, advanced, parameter
from ..progress import stage, warn
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.learners import learner_choice
from ..workflow.parameters.models import (
    AreaParameters,
    AssayTableParameters,
    target_parameter,
    validation_parameter,
)
from .tool import Tool

_EXPERIMENTS = ("layers", "search", "wavelet")


@dataclass(frozen=True)
class TuneResult:
    """The scores, and the best settings of the experiments that ran."""

    output: Path
    report: Path
    hidden_sizes: str | None = None
    search: str | None = None
    wavelet: str | None = None
    wavelet_level: int | None = None


@dataclass(frozen=True, kw_only=True)
class Tune(AreaParameters, AssayTableParameters, Tool[TuneResult]):
    """Repeat the searches for settings of Xu et al. (2023) on your own samples.

    'layers' tries 5-40 by 5-50 hidden nodes. 'search' sets the sparrow search (SSA) against the
    modified one (MSSA). 'wavelet', for laboratory spectra, tries db2-db6 at 2-8 levels. Unlike in
    the paper, every error is of held-out samples.
    """

    name = "tune"
    label = mark("Tune the network and the denoising")
    group = "experiments"

    target: str = target_parameter("table")
    experiments: tuple[str, ...] = parameter(
        Several(Choice(_EXPERIMENTS)), "Experiments", "If not set: all that apply.", default=()
    )
    learner: str = advanced(
        learner_choice(("vtelm", DEFAULT_LEARNER, "mssa-bnvtelm-published")),
        "Learner",
        "The network whose layers are sized. Xu et al. take vtelm; the others need minutes.",
        default="vtelm",
    )
    runs: int = advanced(
        Number(1, 50, whole=True),
        "Runs",
        "Average this many differently seeded networks.",
        default=5,
    )
    validation: str = validation_parameter()
    output: Path = parameter(
        OutputTable(extensions=("csv", "gpkg")), "Scores", "A row for each setting tried."
    )
    report: Path = parameter(OutputReport(), "Report", "The scores, with plots.")

    def execute(self, job: Job) -> TuneResult:
        from ..models import experiments
        from ..models.cross_validation import FoldedSamples, choose_folds
        from ..reports import experiment_reports, tuning_report
        from ..workflow.training import area_to_imitate, samples_of

        samples = samples_of(job, self, self.target)
        recipe = samples.readings.features.recipe
        if "wavelet" in self.experiments and recipe is None:
            raise ParameterError("The wavelet search needs laboratory spectra, not bands.")
        if "wavelet" in self.experiments:
            require_pywavelets()
        wanted = self.experiments or _EXPERIMENTS
        ground_m = samples.ground_m(area_to_imitate(job, self, samples))
        folds = choose_folds(samples, self.validation, ground_m, self.seed)[0]
        folded, found = FoldedSamples(samples, folds), []
        if "layers" in wanted:
            with stage(0, 0.4, tr("Sizing the hidden layers")):
                errors = experiments.layer_grid(folded, self.learner, self.seed, self.runs)
                found.append(tuning_report.layers(errors, self.learner))
        if "search" in wanted:
            with stage(0.4, 0.7, tr("SSA against MSSA")):
                race = experiments.search_race(folded, self.seed, self.runs)
                found.append(tuning_report.searches(race))
        if "wavelet" in wanted and recipe and _can_search_wavelets():
            with stage(0.7, 0.95, tr("Wavelet denoising")):
                denoised = experiments.wavelet_search(folded, recipe.fusion)
                found.append(tuning_report.wavelets(denoised))
        rows = [row for each in found for row in each.rows]
        job.write_table(experiment_reports.as_table(rows, samples), self.output)
        title = tr("Settings tried for {target}", target=samples.target.label)
        page = experiment_reports.experiment_report(title, [f.section for f in found], [samples])
        job.write_text(page, self.report)
        best = {name: value for each in found for name, value in each.best.items()}
        return TuneResult(self.output, self.report, **best)


def _can_search_wavelets() -> bool:
    if not PYWAVELETS.loads:
        warn("The wavelet search is left out, since the Python package PyWavelets is missing.")
    return PYWAVELETS.loads
