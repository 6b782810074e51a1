"""Mapping a scene with a model."""

from functools import partial

from ..errors import InputError
from ..geo.coordinates import Points
from ..geo.grid import Region
from ..maps.scene_grading import SceneGrading
from ..maps.writing import write_map
from ..models.grading import refuse_unusable
from ..progress import info, stage, warn
from ..reports.legend import legend_of
from ..reports.styles import grade_style, status_style
from ..scenes.scene import SIMULATED_TAG
from ..scenes.status import Status
from ..translation import listing, tr
from .extracting import masks_of
from .job import Job
from .parameters.maps import MapParameters, MapResult


def map_scene(job: Job, given: MapParameters, grading: SceneGrading, region: Region) -> MapResult:
    """Write the map, its status raster, their styles and the page."""
    model, masks, whole = grading.model, masks_of(given), not given.grade_only
    about = grading.info(masks)
    if not given.allow_unusable:
        refuse_unusable(model)
    legend = legend_of(given.legend_cutoffs, given.legend_range)
    name, staged = model.target.axis_label, job.outputs.stage(given.output)
    with stage(0, 0.9 if given.page else 1, tr("Mapping {name}", name=about.scene)):
        counts = write_map(
            grading.scene,
            grading.matched.names,
            masks,
            region,
            partial(grading.grader, bounds=whole, keep_extrapolated=given.keep_extrapolated),
            staged,
            [name, "lower", "upper"] if whole else [name],
            about.tags() | ({SIMULATED_TAG: "yes"} if about.simulated else {}),
            job.outputs.stage(given.status) if whole else None,
        )
    _report(counts, given.keep_extrapolated)
    job.write_style(grade_style(about, legend), given.output)
    if whole:
        job.write_style(status_style(simulated=about.simulated), given.status)
    if given.page:
        from ..reports.map_page import write_map_page  # matplotlib is slow to load

        samples = Points(model.site.xy_m, model.site.crs) if model.site and model.site.crs else None
        write_map_page(staged, job.outputs.stage(given.page), legend, samples)
    mapped, extrapolated = counts[Status.MAPPED], counts[Status.EXTRAPOLATED]
    masked = sum(counts.values()) - mapped - extrapolated - counts[Status.NO_DATA]
    status = given.status if whole else None
    return MapResult(given.output, status, given.page, mapped, extrapolated, masked)


def _report(counts: dict[Status, int], keep_extrapolated: bool) -> None:
    shares = (f"{count:,} {tr(status.label)}" for status, count in counts.items() if count)
    info("Pixels: {counts}.", counts=listing(shares))
    if counts[Status.MAPPED]:
        return
    message = tr(
        "No clear pixel resembles the model's samples, so every grade would be extrapolated. "
        "The scene may show other ground, or be on another scale or offset (--scaling)."
    )
    if not keep_extrapolated:
        raise InputError(f"{message} {tr('To map it anyway, set --keep-extrapolated.')}")
    warn(message)
