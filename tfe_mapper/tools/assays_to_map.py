"""``assays-to-map``: ``extract``, ``train`` and ``map`` in one step."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..parameters import Output, OutputTable, parameter
from ..progress import stage, warn
from ..translation import mark
from ..workflow.job import Job
from ..workflow.parameters.maps import MapParameters, MapResult
from ..workflow.parameters.models import (
    TrainingParameters,
    TrainingResult,
    group_parameter,
    target_parameter,
)
from ..workflow.parameters.scenes import PointParameters
from ..workflow.parameters.spectra import recipe_parameter
from .tool import Tool

if TYPE_CHECKING:
    from ..models.training import Training
    from ..scenes.scene import Scene
    from ..tables.table import Table


@dataclass(frozen=True)
class AssaysToMapResult(MapResult, TrainingResult):
    """The model's verdict and scores, and the map."""

    model: Path
    samples: Path | None


@dataclass(frozen=True, kw_only=True)
class AssaysToMap(TrainingParameters, MapParameters, PointParameters, Tool[AssaysToMapResult]):
    """Make a grade map from assayed points and a scene.

    It reads the scene under each point, learns from the spectra and the positions together, and
    maps the clear pixels that its validation speaks for, with 90 % bounds. Read the report's
    verdict before you use the map. If the model is unusable or the assays seem misplaced, it stops
    and leaves the report.

    Bring surface reflectance from near the assays' date: Sentinel-2, Landsat, a drone mosaic or a
    hyperspectral cube. Give the pit's outline as the area, so that validation imitates a map of
    it. Without one, only the ground that the samples cover is graded.
    """

    name = "assays-to-map"
    label = mark("Assays to map")
    group = "start"

    target: str = target_parameter("points")
    group_by: str | None = group_parameter("points")
    recipe: str | None = recipe_parameter(None)  # optional, so that saved Processing models hold
    model: Path = parameter(
        Output(extensions=("tfem",), beside="_model.tfem"), "Model", "For mapping other dates."
    )
    samples: Path | None = parameter(
        OutputTable(),
        "Points with reflectance",
        "Every point, with its status and reflectance.",
        default=None,
    )

    def execute(self, job: Job) -> AssaysToMapResult:
        from ..maps.scene_grading import fit_to_scene
        from ..models.model_file import save_model
        from ..reports.map_section import map_section
        from ..workflow.extracting import area_of, extract_points, masks_of, region_of, scene_of
        from ..workflow.mapping import map_scene
        from ..workflow.training import write_evidence

        scene = scene_of(job, self)
        area = area_of(job, self, scene)
        region = region_of(scene, area, self.extent)
        with stage(0, 0.1):
            table = extract_points(job, self, scene)
        with stage(0.1, 0.5):
            training, misplacement = self._accepted_model(job, scene, table, area)
        if self.samples:
            job.write_table(table, self.samples)
        model = training.model
        save_model(model, job.outputs.stage(self.model))
        with stage(0.5, 0.85):
            grading = fit_to_scene(model, scene, region, masks=masks_of(self))
            mapped, tally = map_scene(job, self, grading, region)
        with stage(0.85, 1):
            cutoffs, span = self.legend_cutoffs, self.legend_range
            section = map_section(job.outputs.stage(self.output), model, tally, cutoffs, span)
            trained = write_evidence(job, self, training, [section], misplacement)
        both = asdict(trained) | asdict(mapped)
        return AssaysToMapResult(**both, model=self.model, samples=self.samples)

    def _accepted_model(
        self, job: Job, scene: "Scene", table: "Table", area: "Table | None"
    ) -> "tuple[Training, str]":
        """A model fit to map, and any doubt of its positions. A refused one leaves its evidence."""
        from ..features.from_table import bands_to_learn
        from ..models.grading import why_unusable
        from ..models.samples import select_samples
        from ..workflow.extracting import better_shift
        from ..workflow.training import announce, train_model

        shift = better_shift(self, scene, table, self.target)
        misplacement = shift.sentence() if shift else ""
        try:
            recipe = self.recipe or "default"
            readings = bands_to_learn(table, self.target, self.bands, recipe=recipe)
            samples = select_samples(readings, self.target, None, self.group_by, self.keep_suspects)
        except InputError as error:  # misplaced points may all be masked
            raise InputError(f"{misplacement} {error}".strip()) from None
        with stage(0, 0.9):
            training = train_model(self, samples, area)
        refusal = misplacement or why_unusable(training.model)
        if refusal and not self.allow_unusable:
            with stage(0.9, 1):
                report = self._leave_evidence(job, table, training, misplacement)
            raise InputError(
                "{refusal} The report, {report}, has the evidence. No map or model was written: "
                "any that bears its name is an earlier run's.",
                refusal=refusal,
                report=report,
            )
        if misplacement:
            warn(misplacement)
            return training.misplaced(), misplacement
        announce(training)
        return training, ""

    def _leave_evidence(
        self, job: Job, table: "Table", training: "Training", misplacement: str
    ) -> Path:
        """Land a refused model's report and tables. An earlier map or model keeps its own."""
        from ..workflow.training import write_evidence

        given = self
        if any(each.exists() for each in (self.output, self.model, self.status)):
            apart: dict[str, Any] = {
                name: self.beside_output(f"_refused_{name}{path.suffix.replace('.shp', '.gpkg')}")
                for name in ("report", "residuals", "samples")
                if (path := getattr(self, name))
            }
            given = replace(self, **apart)
        if given.samples:
            job.write_table(table, given.samples)
        write_evidence(job, given, training, misplacement=misplacement)
        job.outputs.commit()
        return given.report
