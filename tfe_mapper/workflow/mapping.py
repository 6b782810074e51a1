"""Mapping a scene with a model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from ..errors import InputError
from ..geo.grid import Region
from ..geo.outlines import rings_of
from ..maps.assay_file import assay_file, assay_text
from ..maps.map_assays import MapAssays
from ..maps.map_info import MapInfo
from ..maps.scene_grading import SceneGrading
from ..maps.writing import Draft, Tally, write_maps
from ..models.grading import refuse_unusable
from ..progress import info, stage, track, warn
from ..reports.legend import legend_of
from ..reports.map_facts import extrapolation_caution, mining_caution
from ..reports.styles import grade_style, status_style
from ..scenes.scene import simulated_tags
from ..scenes.status import EXTRAPOLATIONS, Status
from ..translation import listing, tr
from ..validation.scores import WEAK
from .date_output import dates_output, finish_dates
from .job import Job
from .opening import masks_of
from .parameters.maps import MapParameters, MapResult

_NOTABLE = 0.05


@dataclass(frozen=True, eq=False)
class Order:
    """A map that a run asks for: by which model, and to which files."""

    job: Job
    given: MapParameters
    grading: SceneGrading
    region: Region

    @cached_property
    def assays(self) -> MapAssays | None:
        """What will lie beside the map."""
        return None if self.given.grade_only else self.grading.assays()

    @cached_property
    def about(self) -> MapInfo:
        """What the map will say about itself."""
        given = self.given
        return replace(
            self.grading.info(masks_of(given)),
            hides_extrapolation=given.keep_extrapolated and given.grade_only,
            assay_seal=self.assays.seal if self.assays else None,
        )


def map_scene(job: Job, given: MapParameters, grading: SceneGrading, region: Region) -> MapResult:
    """Write the map, its status raster, their styles, its assays and the page."""
    order = Order(job, given, grading, region)
    with stage(0, 0.9 if given.page else 1):
        (tally,) = write_rasters([order])
    return finish_map(order, tally)


def write_rasters(orders: Sequence[Order]) -> list[Tally]:
    """Write some maps of one scene and region. Those that take the same bands share one reading."""
    by_bands: dict[tuple[str, ...], dict[Order, Draft]] = {}
    for order in orders:
        by_bands.setdefault(tuple(order.grading.matched.names), {})[order] = _draft(order)
        _write_assays(order)
    tallies: dict[Order, Tally] = {}
    first = orders[0]
    scene, masks = first.grading.scene, masks_of(first.given)
    info("Mapping {name}", name=scene.name)
    for bands, drafts in track(by_bands.items()):
        found = write_maps(scene, bands, masks, first.region, list(drafts.values()))
        tallies.update(zip(drafts, found, strict=True))
    return [tallies[order] for order in orders]


def _write_assays(order: Order) -> None:
    outputs, path = order.job.outputs, assay_file(order.given.output)
    outputs.expect(path)
    if order.assays:
        outputs.reserve(path, named=False)
        outputs.check()
        order.job.write_text(assay_text(order.assays), path)


def _draft(order: Order) -> Draft:
    given, grading, about, staged = order.given, order.grading, order.about, order.job.outputs.stage
    if not given.allow_unusable:
        refuse_unusable(grading.model)
    legend_of(given.legend_cutoffs, given.legend_range)  # refused before the work, if at all
    name, whole = grading.model.target.axis_label, not given.grade_only
    wanted = {"bounds": whole, "keep_extrapolated": given.keep_extrapolated}
    dates = dates_output(order.job, given.dates, grading.scene)
    return Draft(
        partial(grading.grader, **wanted),
        staged(given.output),
        [name, "lower", "upper"] if whole else [name],
        about.tags() | simulated_tags(about.simulated),
        staged(given.status) if whole else None,
        staged(dates) if dates else None,
        grading.fills.widen if grading.fills and whole else None,
        grading.vetting(**wanted),
    )


def finish_map(order: Order, tally: Tally) -> MapResult:
    """Report on a map's rasters, and write their styles and the page."""
    job, given, grading, region = order.job, order.given, order.grading, order.region
    about, model, whole = order.about, grading.model, not given.grade_only
    legend = legend_of(given.legend_cutoffs, given.legend_range)
    staged, dates = job.outputs.stage(given.output), dates_output(job, given.dates, grading.scene)
    _report(tally, about, given)
    job.write_style(grade_style(about, legend), given.output)
    if whole:
        job.write_style(status_style(simulated=about.simulated), given.status)
    finish_dates(job, dates, grading.scene, simulated=about.simulated)
    if given.page:
        from ..reports.map_context import MapContext
        from ..reports.map_page import write_map_page  # matplotlib is slow to load

        if region.polygon is None and grading.area:
            context = MapContext(grading.scene, grading.area.rings, is_validated=True)
        else:
            context = MapContext(grading.scene, rings_of(region.polygon) if region.polygon else [])
        samples = model.sample_points if given.page_samples else None
        write_map_page(staged, job.outputs.stage(given.page), legend, samples, context)
    counts = tally.pixels
    mapped, extrapolated = counts[Status.MAPPED], sum(counts[each] for each in EXTRAPOLATIONS)
    masked = sum(counts.values()) - mapped - extrapolated - counts[Status.NO_DATA]
    status = given.status if whole else None
    return MapResult(given.output, status, given.page, mapped, extrapolated, masked, dates)


def _report(tally: Tally, about: MapInfo, given: MapParameters) -> None:
    counts = tally.pixels
    shares = (f"{count:,} {tr(status.label)}" for status, count in counts.items() if count)
    info("Pixels: {counts}.", counts=listing(shares, most=len(Status)))
    for caution in filter(None, [extrapolation_caution(about), mining_caution(about)]):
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
