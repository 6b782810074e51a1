"""The ``fetch-scenes`` tool."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError, NetworkError, ParameterError
from ..parameters import InputTable, Number, OutputFolder, Text, advanced, parameter
from ..progress import caution, stage
from ..translation import listing, mark, tr
from ..workflow.job import Job, TableSource
from ..workflow.parameters.places import SurveyParameters
from .tool import ProjectLayer, Tool

if TYPE_CHECKING:
    from ..fetching.outcomes import Outcome
    from ..fetching.site import FetchSite

_MOST_CAUSES = 3


@dataclass(frozen=True)
class FetchScenesResult:
    """The folder; how many dates of the span have a stack, and how many of those are new; how many
    could not be read; and the clearest stack."""

    output: Path
    scenes: int
    fetched: int
    failed: int
    clearest: Path
    report: Path
    layers: tuple[ProjectLayer, ...]


@dataclass(frozen=True, kw_only=True)
class FetchScenes(SurveyParameters, Tool[FetchScenesResult]):
    """Find the clear satellite scenes of a pit, and download only the pit.

    Give the pit's outline or the assays, and a span of dates. Each date on which the pit itself is
    clear becomes one reflectance stack. Give the folder to the other tools as their scene. A second
    run into the same folder fetches only what is missing.

    The site's outline is sent to the catalogue, as the rectangle round it, with the dates. No assay
    is sent. Unless you name a catalogue, they go to Earth Search (Element 84) and Planetary
    Computer (Microsoft). Both are free, and need no account.
    """

    name = "fetch-scenes"
    label = mark("Fetch scenes")
    group = "imagery"
    first_screen = ("area", "points", "crs", "start", "end", "max_cloud", "output")

    start: str = parameter(Text(), "First date", "Such as 2025-03-01. Dates are in UTC.")
    end: str = parameter(Text(), "Last date", "Such as 2025-04-30. It is included.")
    area: TableSource | None = parameter(
        InputTable("polygon"),
        "Area",
        "The pit's outline. Give this, the points, or both.",
        default=None,
    )
    points: TableSource | None = parameter(
        InputTable("point"),
        "Sample points",
        "Their ground is fetched too. Without an area, the ground among them is the pit.",
        default=None,
    )
    max_cloud: float = parameter(
        Number(0, 100),
        "Most cloud over the pit (%)",
        "Of the pit, not of the whole scene. Snow and ground that was not seen count as cloud.",
        default=30,
    )
    clearest: int | None = advanced(
        Number(1, 1000, whole=True),
        "Only the clearest dates",
        "How many dates to keep. If not set: all that are clear enough.",
    )
    catalogue: str | None = advanced(
        Text(),
        "Catalogue",
        "The address of a STAC API. If not set: Earth Search, with Planetary Computer for Landsat "
        "and for the dates that Earth Search lacks.",
    )
    collection: str | None = advanced(
        Text(),
        "Collection",
        "Such as landsat-c2-l2. If not set: Sentinel-2, or Landsat where the span has none.",
    )
    output: Path = parameter(OutputFolder(), "Folder of scenes", "Where the stacks go.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.area is None and self.points is None:
            raise ParameterError("Give the pit's outline (--area) or the assays (--points).")

    def execute(self, job: Job) -> FetchScenesResult:
        from ..fetching.finding import find_passes
        from ..fetching.outcomes import FETCHED
        from ..fetching.web import Web
        from ..reports.fetch_report import fetch_report
        from ..tables.dates import typed_day
        from ..workflow.fetching import Fetch

        start, end = typed_day(self.start, "--start"), typed_day(self.end, "--end")
        if end < start:
            raise ParameterError(
                "The last date (--end), {end}, is before the first (--start), {start}.",
                start=start,
                end=end,
            )
        site, report = self._site(job), self.output / f"{self.name}.html"
        job.outputs.reserve(report, named=False)
        job.outputs.check()
        catalogue, collection = (
            each and each.strip() for each in (self.catalogue, self.collection)
        )
        with closing(Web()) as web:
            with stage(0, 0.1):
                offer = find_passes(web, catalogue, collection, site, start, end)
            with stage(0.1, 1):
                fetch = Fetch(job, self.output, site, offer)
                outcomes = fetch.run(self.max_cloud / 100, self.clearest)
        stacks, failed = self._judged(outcomes)
        job.write_text(fetch_report(outcomes, offer.sensor, self.max_cloud), report)
        new, best = sum(each.state == FETCHED for each in outcomes), next(iter(stacks))
        name = tr("{name} (simulated)", name=best.stem) if stacks[best].simulated else best.stem
        layers = (ProjectLayer(tr("The clearest date"), name, best, True),)
        return FetchScenesResult(self.output, len(stacks), new, failed, best, report, layers)

    def _site(self, job: Job) -> "FetchSite":
        from ..fetching.site import FetchSite
        from ..tables.geometries import polygons_crs
        from ..tables.locations import locate
        from ..workflow.placing import read_outlines, read_samples

        samples = None if self.points is None else read_samples(job, self, self.points)
        ground = None if samples is None else locate(samples)
        area = None if self.area is None else read_outlines(job, self, self.area, ground)
        if area is not None and samples is None and self.crs and not polygons_crs(area):
            area = replace(area, crs=self.crs)
        return FetchSite.of(area, samples)

    def _judged(self, outcomes: "list[Outcome]") -> "tuple[dict[Path, Outcome], int]":
        """The stacks, the clearest first, and how many dates failed. Refuse a run without any."""
        stacks = {each.stack: each for each in outcomes if each.stack}
        failed = {each.date: each.cause for each in outcomes if each.cause}
        if failed:
            causes = list(dict.fromkeys(map(str, failed.values())))[:_MOST_CAUSES]
            if any(each.is_passing for each in failed.values()):
                causes.append(tr("Run again to try them anew."))
            sentence = tr(
                "These dates could not be fetched: {dates}. {causes}",
                dates=listing(sorted(failed)),
                causes=" ".join(causes),
            )
            if not stacks:
                raise NetworkError(sentence)
            caution(sentence)
        if not stacks:
            hidden, day = min((each.cover.hidden, each.date) for each in outcomes if each.cover)
            raise InputError(
                "The pit is clear enough on none of the {count} dates. At best, on {date}, "
                "{hidden:.0f} % is under cloud or snow, or not seen. Widen the span of dates, or "
                "allow more cloud (--max-cloud).",
                count=len(outcomes),
                date=day,
                hidden=100 * hidden,
            )
        return stacks, len(failed)
