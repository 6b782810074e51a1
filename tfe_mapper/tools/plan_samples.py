"""The ``plan-samples`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from ..geo.grid import Region
    from ..models.model import Model
    from ..scenes.scene import Scene
    from ..tables.table import Table


@dataclass(frozen=True)
class PlanSamplesResult:
    """The plan, and the estimated share of the clear ground that is applicable, from 0 to 1.

    Picks that are aimed at blocks have no such shares.
    """

    output: Path
    report: Path
    spacing_m: float
    applicable_before: float | None
    applicable_after: float | None


@dataclass(frozen=True, kw_only=True)
class PlanSamples(SurveyParameters, RegionParameters, SceneParameters, Tool[PlanSamplesResult]):
    """Choose where to assay next, or first.

    It picks the pixels in an area that most enlarge the ground that can be mapped, and that span
    its spectra. They are kept apart, and off masked ground and edges. Give the samples or the
    model that you have; give neither for a first campaign.

    Or give graded blocks: the picks then go where they best settle the calls that are in doubt,
    also under cloud and in shade.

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
    blocks: TableSource | None = parameter(
        InputTable("polygon"),
        "Graded blocks to settle",
        "The output of 'blocks'. The picks aim at those whose call is most in doubt.",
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
        from ..geo.laying import corners
        from ..models.model_file import load_model
        from ..workflow.opening import scene_of
        from ..workflow.placing import read_outlines, read_samples
        from ..workflow.regions import area_of, region_of

        if self.max_slope and not self.dem:
            raise ParameterError("The steepest slope (--max-slope) needs a DEM (--dem).")
        scene = scene_of(job, self, for_picks=True)
        region = region_of(scene, area_of(job, self, scene), self.extent)
        model = load_model(self.model) if self.model else None
        points = None if self.points is None else read_samples(job, self, self.points)
        if points is None and (self.shift or self.collars is not None or self.depth):
            warn(
                "The shift (--shift), collars (--collars) and depths (--depth) are not used: "
                "they are those of existing samples (--points)."
            )
        if self.blocks is None:
            return self._spread(job, scene, region, model, points)
        blocks = read_outlines(job, self, self.blocks, corners(scene.grid))
        return self._aimed(job, blocks, scene, region, model, points)

    def _spread(
        self,
        job: Job,
        scene: "Scene",
        region: "Region",
        model: "Model | None",
        points: "Table | None",
    ) -> PlanSamplesResult:
        from ..planning.sampling.campaign import Likeness, existing_samples, plan_campaign
        from ..planning.sampling.candidates import draw_ground
        from ..reports.campaign_report import campaign_report
        from ..workflow.opening import masks_of

        if self.area is None and self.extent is None:
            warn("No area (--area) was given, so the picks may lie anywhere in the scene.")
        likeness, masks = Likeness.of(scene, model), masks_of(self)
        with stage(0, 0.1):
            existing = existing_samples(likeness, masks, model, points)
        with stage(0.1, 0.7, tr("Reading {name}", name=scene.name)):
            ground = draw_ground(scene, likeness.names, masks, region, self.seed, self.max_slope)
        with stage(0.7, 0.9):
            campaign = plan_campaign(ground, scene.grid, existing, self.count, self.spacing)
        simulated = scene.simulated or bool(model and model.simulated)
        self._write_picks(job, campaign.table(self.five_point), simulated)
        job.write_text(campaign_report(campaign, simulated=simulated), self.report)
        before, after = campaign.applicable[[0, -1]].tolist()
        return PlanSamplesResult(self.output, self.report, campaign.spacing_m, before, after)

    def _aimed(
        self,
        job: Job,
        blocks: "Table",
        scene: "Scene",
        region: "Region",
        model: "Model | None",
        points: "Table | None",
    ) -> PlanSamplesResult:
        from ..planning.sampling.aiming import aim_campaign
        from ..planning.sampling.campaign import sampled_places
        from ..planning.sampling.doubts import read_doubts
        from ..planning.sampling.spots import Sight
        from ..reports.campaign_report import aimed_report
        from ..workflow.opening import masks_of

        doubts = read_doubts(blocks, scene.grid.crs)
        is_limited = self.area is not None or self.extent is not None
        sight = Sight(scene, masks_of(self), region if is_limited else None, self.max_slope)
        with stage(0.1, 0.9):
            campaign = aim_campaign(
                doubts, sight, sampled_places(model, points), self.count, self.spacing
            )
        simulated = scene.simulated or blocks.is_simulated
        self._write_picks(job, campaign.table(self.five_point), simulated)
        job.write_text(aimed_report(campaign, len(doubts), simulated=simulated), self.report)
        return PlanSamplesResult(self.output, self.report, campaign.spacing_m, None, None)

    def _write_picks(self, job: Job, picks: "Table", simulated: bool) -> None:
        from ..reports.styles import planned_style

        job.write_table(picks.labelled(simulated), self.output, planned_style(simulated=simulated))
