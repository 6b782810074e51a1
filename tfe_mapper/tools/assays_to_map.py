"""``assays-to-map``: ``extract``, ``train`` and ``map`` in one step."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..parameters import Output, OutputTable, parameter
from ..progress import stage, uncounted, warn
from ..translation import mark, tr
from ..workflow.job import Job
from ..workflow.parameters.learners import learner_parameter
from ..workflow.parameters.maps import MapParameters, MapResult
from ..workflow.parameters.models import (
    TrainingParameters,
    TrainingResult,
    group_parameter,
    targets_parameter,
)
from ..workflow.parameters.scenes import PointParameters
from ..workflow.parameters.spectra import recipe_parameter
from .tool import Tool

if TYPE_CHECKING:
    from ..geo.grid import Region
    from ..maps.writing import Tally
    from ..models.samples import Samples
    from ..models.training import Training
    from ..scenes.scene import Scene
    from ..tables.table import Table
    from ..workflow.mapping import Order


@dataclass(frozen=True)
class AssaysToMapResult(MapResult, TrainingResult):
    """The model's verdict and scores, and the map.

    With several targets these are the first one's. ``maps`` has every map, and ``by_target`` the
    result of each target that was mapped.
    """

    model: Path
    samples: Path | None
    maps: tuple[Path, ...] = ()
    by_target: dict[str, "AssaysToMapResult"] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class AssaysToMap(TrainingParameters, MapParameters, PointParameters, Tool[AssaysToMapResult]):
    """Make a grade map from assayed points and a scene.

    It reads the scene under each point, learns from the spectra and the positions together, and
    maps the clear pixels that its validation speaks for, with 90 % bounds. Read the report's
    verdict before you use the map. If the model is unusable or the assays seem misplaced, it stops
    and leaves the report. Of several assay columns, only the first stops it; another that is
    unusable gets its report and no map.

    Bring surface reflectance from near the assays' date: Sentinel-2, Landsat, a drone mosaic or a
    hyperspectral cube. Give the pit's outline as the area, so that validation imitates a map of
    it. Without one, only the ground that the samples cover is graded.
    """

    name = "assays-to-map"
    label = mark("Assays to map")
    group = "models"
    first_screen = ("scene", "points", "crs", "target", "area", "output")
    hidden = ("hidden_sizes", "validation", "seed")

    target: tuple[str, ...] = targets_parameter("points")
    group_by: str | None = group_parameter("points")
    learner: str = learner_parameter(lists_experiments=False)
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
        from ..workflow.extracting import better_shift, extract_points
        from ..workflow.mapping import write_rasters
        from ..workflow.opening import scene_of
        from ..workflow.regions import area_of, region_of
        from ..workflow.targets import file_endings, for_each, target_columns, train_on_same_folds

        scene = scene_of(job, self)
        area = area_of(job, self, scene)
        region = region_of(scene, area, self.extent)
        with stage(0, 0.1):
            table = extract_points(job, self, scene)
        targets = target_columns(self.target, table)
        runs, first = self.branches(job, file_endings(targets), shared=["samples"]), targets[0]
        with stage(0.1, 0.15):
            shift = better_shift(self, scene, table, first)
            misplacement = shift.sentence() if shift else ""
            samples = for_each(targets, lambda target: self._samples(table, target, misplacement))
        with stage(0.15, 0.45):
            trainings = train_on_same_folds(self, samples, area)

        def accept(target: str) -> "Order | None":
            given, own_job = runs[target]
            if refusal := given._refusal(own_job, table, trainings[target], misplacement):
                if target != first:
                    warn(refusal)
                    return None
                job.outputs.commit()
                raise InputError(refusal)
            order, trainings[target] = given._order(
                own_job, scene, region, trainings[target], misplacement
            )
            return order

        def finish(target: str) -> AssaysToMapResult:
            evidence = trainings[target], misplacement, trainings
            return runs[target][0]._finished(orders[target], tallies[target], *evidence)

        with stage(0.45, 0.5):
            orders = {name: order for name, order in for_each(targets, accept).items() if order}
        with stage(0.5, 0.85):
            tallies = dict(zip(orders, write_rasters(list(orders.values())), strict=True))
        with stage(0.85, 1):
            results = for_each(orders, finish)
        self._write_samples(job, table)
        return replace(
            results[first],
            samples=self.samples,
            maps=tuple(each.output for each in results.values()),
            by_target=results if len(targets) > 1 else {},
        )

    def _samples(self, table: "Table", target: str, misplacement: str) -> "Samples":
        from ..features.from_table import bands_to_learn
        from ..models.samples import select_samples

        try:
            readings = bands_to_learn(table, target, self.bands, recipe=self.recipe or "default")
            return select_samples(readings, target, None, self.group_by, self.keep_suspects)
        except InputError as error:  # misplaced points may all be masked
            raise InputError(f"{misplacement} {error}".strip()) from None

    def _write_samples(self, job: Job, table: "Table") -> None:
        from ..reports.styles import extracted_style

        if self.samples:
            job.write_table(table, self.samples, extracted_style(simulated=table.is_simulated))

    def _order(
        self, job: Job, scene: "Scene", region: "Region", training: "Training", misplacement: str
    ) -> "tuple[Order, Training]":
        """Save an accepted model and fit it to the scene. The evidence is then that of its map."""
        from ..maps.scene_grading import fit_to_scene
        from ..models.model_file import save_model
        from ..workflow.mapping import Order
        from ..workflow.opening import masks_of
        from ..workflow.training import announce

        if misplacement:
            warn(misplacement)
            training = training.misplaced()
        grading = fit_to_scene(
            training.model, scene, region, masks=masks_of(self), allow_unusable=self.allow_unusable
        )
        save_model(training.model, job.outputs.stage(self.model))
        if training.model.location and not grading.model.location:
            with uncounted():
                training = training.without_location()
        if not misplacement:
            announce(training)
        return Order(job, self, grading, region), training

    def _finished(
        self,
        order: "Order",
        tally: "Tally",
        training: "Training",
        misplacement: str,
        trainings: "dict[str, Training]",
    ) -> AssaysToMapResult:
        """Style one target's map, and write its report."""
        from ..reports.map_section import map_section
        from ..reports.targets_section import targets_sections
        from ..workflow.mapping import finish_map
        from ..workflow.training import write_evidence

        job, legend = order.job, (self.legend_cutoffs, self.legend_range)
        mapped = finish_map(order, tally)
        section = map_section(job.outputs.stage(self.output), training.model, tally, *legend)
        outcome = [section, *targets_sections(trainings)]
        both = asdict(write_evidence(job, self, training, outcome, misplacement)) | asdict(mapped)
        return AssaysToMapResult(**both, model=self.model, samples=None, maps=(self.output,))

    def _refusal(self, job: Job, table: "Table", training: "Training", misplacement: str) -> str:
        """Why a model may not map, if so. It leaves evidence, and an earlier map keeps its own."""
        from ..models.grading import why_unusable
        from ..workflow.training import write_evidence

        refusal = misplacement or why_unusable(training.model)
        if not refusal or self.allow_unusable:
            return ""
        given = self
        if any(each.exists() for each in (self.output, self.model, self.status)):
            apart: dict[str, Any] = {
                name: self.beside_output(f"_refused_{name}{path.suffix.replace('.shp', '.gpkg')}")
                for name in ("report", "residuals", "samples")
                if (path := getattr(self, name))
            }
            given = replace(self, **apart)
        given._write_samples(job, table)
        write_evidence(job, given, training, misplacement=misplacement)
        return tr(
            "{refusal} The report, {report}, has the evidence. No map or model was written: "
            "any that bears its name is an earlier run's.",
            refusal=refusal,
            report=given.report,
        )
