"""The ``plan-samples`` tool."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import ParameterError
from ..parameters import (
    Flag,
    InputFile,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    advanced,
    parameter,
)
from ..progress import stage, warn
from ..translation import mark, tr
from ..workflow.job import Job, TableSource
from ..workflow.parameters.places import SurveyParameters
from ..workflow.parameters.scenes import RegionParameters, SceneParameters
from .tool import Tool


@dataclass(frozen=True)
class PlanSamplesResult:
    """The plan, and the estimated share of the clear ground that is applicable, from 0 to 1."""

    output: Path
    report: Path
    spacing_m: float
    applicable_before: float
    applicable_after: float


@dataclass(frozen=True, kw_only=True)
class PlanSamples(SurveyParameters, RegionParameters, SceneParameters, Tool[PlanSamplesResult]):
    """Choose where to assay next, or first.

    It picks the pixels in an area that most enlarge the ground that can be mapped, and that span
    its spectra. They are kept apart, and off masked ground and edges. Give the samples or the
    model that you have; give neither for a first campaign.

    The picks are ranked, so a crew that stops early has taken the best. With a DEM they keep off
    steep ground. Without one they know nothing of slopes: draw the area round the ground that is
    safe to walk.
    """

    name = "plan-samples"
    label = mark("Plan samples")
    group = "planning"

    count: int = parameter(
        Number(1, 1000, whole=True),
        "Number of samples",
        "How many pixels to pick.",
        default=20,
    )
    points: TableSource | None = parameter(
        InputTable("point"),
        "Existing samples",
        "Points that are already sampled or planned. They need no assays.",
        default=None,
    )
    model: Path | None = parameter(
        InputFile(("tfem",)),
        "Existing model",
        "A .tfem file, whose area of applicability is to be enlarged.",
        default=None,
    )
    five_point: bool = parameter(
        Flag(),
        "Five-point pattern",
        "Give each pixel five points: its centre, and halfway to each corner.",
        default=False,
    )
    spacing: float | None = advanced(
        Number(0, 1e6),
        "Least spacing (m)",
        "The least distance between samples, old or new. Without it, one suits the area.",
    )
    max_slope: float | None = advanced(
        Number(1, 90),
        "Steepest slope (degrees)",
        "With a DEM, no pixel is picked of which any part is steeper. If not set: 20.",
    )
    seed: int = advanced(
        Number(0, 2**31 - 1, whole=True), "Seed", "The same seed gives the same plan.", default=0
    )
    output: Path = parameter(OutputTable(), "Planned samples", "The points to sample, best first.")
    report: Path = parameter(
        OutputReport(), "Sampling report", "What each further sample is expected to gain."
    )

    def execute(self, job: Job) -> PlanSamplesResult:
        from ..models.model_file import load_model
        from ..planning.campaign import Likeness, existing_samples, plan_campaign
        from ..planning.candidates import draw_ground
        from ..reports.campaign_report import campaign_report
        from ..reports.styles import planned_style
        from ..workflow.extracting import area_of, masks_of, region_of, scene_of
        from ..workflow.placing import read_samples

        scene, masks = scene_of(job, self), masks_of(self)
        region = region_of(scene, area_of(job, self, scene), self.extent)
        if self.area is None and self.extent is None:
            warn("No area (--area) was given, so the picks may lie anywhere in the scene.")
        if self.max_slope and not self.dem:
            raise ParameterError("The steepest slope (--max-slope) needs a DEM (--dem).")
        model = load_model(self.model) if self.model else None
        likeness = Likeness.of(scene, model)
        with stage(0, 0.1):
            points = None if self.points is None else read_samples(job, self, self.points)
            if points is None and (self.shift or self.collars is not None or self.depth):
                warn(
                    "The shift (--shift), collars (--collars) and depths (--depth) are not used: "
                    "they are those of existing samples (--points)."
                )
            existing = existing_samples(likeness, masks, model, points)
        with stage(0.1, 0.7, tr("Reading {name}", name=scene.name)):
            ground = draw_ground(scene, likeness.names, masks, region, self.seed, self.max_slope)
        with stage(0.7, 0.9):
            campaign = plan_campaign(ground, scene.grid, existing, self.count, self.spacing)
        simulated = scene.simulated or bool(model and model.simulated)
        table = campaign.table(self.five_point).labelled(simulated)
        job.write_table(table, self.output, planned_style(simulated=simulated))
        job.write_text(campaign_report(campaign, simulated=simulated), self.report)
        before, after = campaign.applicable[[0, -1]].tolist()
        return PlanSamplesResult(self.output, self.report, campaign.spacing_m, before, after)
