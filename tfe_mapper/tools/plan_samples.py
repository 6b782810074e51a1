"""The ``plan-samples`` tool."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..bands.sensors import default_bands, match_bands
from ..errors import InputError
from ..parameters import (
    Crs,
    Flag,
    InputFile,
    InputTable,
    Number,
    OutputReport,
    OutputTable,
    parameter,
)
from ..progress import info, stage, warn
from ..scenes.status import STATUS_COLUMN, USED
from ..translation import mark, tr
from .scene_options import RegionOptions, SceneOptions
from .tool import Job, TableSource, Tool

if TYPE_CHECKING:
    from ..models.model import Model
    from ..planning.campaign import Existing
    from ..scenes.scene import Scene


@dataclass(frozen=True)
class PlanSamplesResult:
    """The plan, and the estimated share of the clear ground that is applicable, from 0 to 1."""

    output: Path
    report: Path
    spacing_m: float
    applicable_before: float
    applicable_after: float


@dataclass(frozen=True, kw_only=True)
class PlanSamples(RegionOptions, SceneOptions, Tool[PlanSamplesResult]):
    """Choose where to assay next, or first.

    It picks the pixels in an area that most enlarge the ground that can be mapped, and that span
    its spectra. They are kept apart, and off masked ground and edges. Give the samples or the
    model that you have; give neither for a first campaign.

    The picks are ranked, so a crew that stops early has taken the best. They know nothing of
    slopes: draw the area round the ground that is safe to walk.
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
    spacing: float | None = parameter(
        Number(0, 1e6),
        "Least spacing (m)",
        "The least distance between samples, old or new. Without it, one suits the area.",
        default=None,
        advanced=True,
    )
    crs: str | None = parameter(
        Crs(),
        "CRS of the points",
        "Needed where the existing samples do not state theirs.",
        default=None,
        advanced=True,
    )
    seed: int = parameter(
        Number(0, 2**31 - 1, whole=True),
        "Seed",
        "The same seed gives the same plan.",
        default=0,
        advanced=True,
    )
    output: Path = parameter(OutputTable(), "Planned samples", "The points to sample, best first.")
    report: Path = parameter(
        OutputReport(),
        "Sampling report",
        "What each further sample is expected to gain.",
        default=None,
    )

    def execute(self, job: Job) -> PlanSamplesResult:
        from ..models.model_file import load_model
        from ..planning.campaign import plan_campaign
        from ..planning.candidates import draw_ground
        from ..reports.campaign_report import campaign_report
        from ..reports.styles import planned_style

        scene = self.open_scene(job)
        region = self.region(job, scene)
        if self.area is None and self.extent is None:
            warn(tr("No area (--area) was given, so the picks may lie anywhere in the scene."))
        model = load_model(self.model) if self.model else None
        bands = _model_bands(model, scene) if model else default_bands(scene.layers)
        with stage(0, 0.1):
            existing = self._existing(job, scene, bands, model)
        with stage(0.1, 0.7, tr("Reading {name}", name=scene.name)):
            ground = draw_ground(scene, bands, self.masks(), region, self.seed)
        with stage(0.7, 0.9):
            campaign = plan_campaign(ground, scene.grid, existing, self.count, self.spacing)
        simulated = scene.simulated or bool(model and model.simulated)
        table = campaign.table(self.five_point).labelled(simulated)
        job.write_table(table, self.output, planned_style(simulated=simulated))
        job.write_text(campaign_report(campaign, simulated=simulated), self.report)
        before, after = campaign.applicable[[0, -1]].tolist()
        return PlanSamplesResult(self.output, self.report, campaign.spacing_m, before, after)

    def _existing(
        self, job: Job, scene: "Scene", bands: list[str], model: "Model | None"
    ) -> "Existing":
        import numpy as np

        from ..features.from_scene import extract
        from ..geo.coordinates import Points
        from ..planning.campaign import Existing
        from ..tables.locations import locate

        site = model.site if model else None
        places = [Points(site.xy_m, site.crs)] if site and site.crs else []
        spectra = np.empty((0, len(bands)))
        if self.points is not None:
            table = extract(scene, self.masks(), job.read_table(self.points), self.crs)
            used = np.array(table.texts(STATUS_COLUMN)) == USED
            spectra = table.matrix(bands)[used]
            places.append(locate(table))
            (info if used.all() else warn)(
                tr(
                    "{used} of the {count} existing samples lie on clear ground in this scene.",
                    used=len(spectra),
                    count=len(table),
                )
            )
        return Existing(model.applicability if model else None, spectra, places)


def _model_bands(model: "Model", scene: "Scene") -> list[str]:
    """The scene's bands in the model's order. Its verdict and date do not matter here."""
    from ..features.from_table import BandInputs

    inputs = model.inputs
    if not isinstance(inputs, BandInputs) or inputs.from_laboratory or not inputs.scaling:
        raise InputError(
            tr(
                "The model was not trained on a scene's reflectance, so it cannot say which ground "
                "is sampled. Give the existing samples (--points) instead."
            )
        )
    return match_bands(inputs.bands, inputs.sensor, scene.bands, scene.name)
