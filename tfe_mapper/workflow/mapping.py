"""Mapping a scene with a model."""

from dataclasses import replace
from functools import partial

from ..errors import InputError
from ..geo.grid import Region
from ..geo.outlines import rings_of
from ..maps.map_info import MapInfo
from ..maps.scene_grading import SceneGrading
from ..maps.writing import Tally, write_map
from ..models.grading import refuse_unusable
from ..progress import info, stage, warn
from ..reports.legend import legend_of
from ..reports.map_facts import extrapolation_caution
from ..reports.styles import grade_style, status_style
from ..scenes.scene import SIMULATED_TAG
from ..scenes.status import EXTRAPOLATIONS, Status
from ..translation import listing, tr
from ..validation.scores import WEAK
from .date_output import dates_output, finish_dates
from .extracting import masks_of
from .job import Job
from .parameters.maps import MapParameters, MapResult

_NOTABLE = 0.05


def map_scene(
    job: Job, given: MapParameters, grading: SceneGrading, region: Region
) -> tuple[MapResult, Tally]:
    """Write the map, its status raster, their styles and the page."""
    model, masks, whole = grading.model, masks_of(given), not given.grade_only
    about = replace(
        grading.info(masks),
        hides_extrapolation=given.keep_extrapolated and not whole,
        assays=grading.assays(region) if whole else None,
    )
    if not given.allow_unusable:
        refuse_unusable(model)
    legend = legend_of(given.legend_cutoffs, given.legend_range)
    name, staged = model.target.axis_label, job.outputs.stage(given.output)
    wanted = {"bounds": whole, "keep_extrapolated": given.keep_extrapolated}
    dates = dates_output(given, grading.scene)
    with stage(0, 0.9 if given.page else 1, tr("Mapping {name}", name=about.scene)):
        tally = write_map(
            grading.scene,
            grading.matched.names,
            masks,
            region,
            partial(grading.grader, **wanted),
            staged,
            [name, "lower", "upper"] if whole else [name],
            about.tags() | ({SIMULATED_TAG: "yes"} if about.simulated else {}),
            job.outputs.stage(given.status) if whole else None,
            dates_path=job.outputs.stage(dates) if dates else None,
            widen=grading.fills.widen if grading.fills and whole else None,
            vetting=grading.vetting(**wanted),
        )
    _report(tally, about, given)
    job.write_style(grade_style(about, legend), given.output)
    if whole:
        job.write_style(status_style(simulated=about.simulated), given.status)
    finish_dates(job, dates, grading.scene, simulated=about.simulated)
    if given.page:
        from ..reports.map_context import MapContext
        from ..reports.map_page import write_map_page  # matplotlib is slow to load

        context = MapContext(
            grading.scene, [] if region.polygon is None else rings_of(region.polygon)
        )
        write_map_page(staged, job.outputs.stage(given.page), legend, model.sample_points, context)
    counts = tally.pixels
    mapped, extrapolated = counts[Status.MAPPED], sum(counts[each] for each in EXTRAPOLATIONS)
    masked = sum(counts.values()) - mapped - extrapolated - counts[Status.NO_DATA]
    status = given.status if whole else None
    return MapResult(given.output, status, given.page, mapped, extrapolated, masked, dates), tally


def _report(tally: Tally, about: MapInfo, given: MapParameters) -> None:
    counts = tally.pixels
    shares = (f"{count:,} {tr(status.label)}" for status, count in counts.items() if count)
    info("Pixels: {counts}.", counts=listing(shares, most=len(Status)))
    if caution := extrapolation_caution(about):
        warn(caution)
    if about.verdict == WEAK:
        warn("The model is weak: the map shows broad trends at best.")
    if counts[Status.MAPPED]:
        if given.area is not None and counts[Status.BEYOND_AREA] > _NOTABLE * counts[Status.MAPPED]:
            warn(
                "Some of the area lies beyond the ground that the model was validated for, so it "
                "is extrapolated. To grade it, train on samples from there too."
            )
        return
    message = (
        tr(
            "No clear pixel resembles the model's samples, so every grade would be extrapolated. "
            "The scene may show other ground, or be on another scale or offset (--scaling)."
        )
        if counts[Status.EXTRAPOLATED] or counts[Status.FRINGE]
        else tr(
            "No clear pixel lies in the ground that the model was validated for, so every grade "
            "would be extrapolated. Train a model on assays from this ground."
        )
    )
    if not given.keep_extrapolated:
        raise InputError(f"{message} {tr('To map it anyway, set --keep-extrapolated.')}")
    warn(message)
