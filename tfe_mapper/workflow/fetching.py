"""Filling a folder with a site's clear dates."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

import numpy as np

from ..bands.sensors import SENSORS
from ..errors import NetworkError
from ..fetching.finding import Offer, Pass
from ..fetching.ledger import Ledger
from ..fetching.mosaics import CONNECTIONS, Cover, Mosaic, cover_of, telling_layer
from ..fetching.outcomes import CLOUDY, FAILED, FETCHED, KEPT, SURPLUS, UNSEEN, Outcome, rank
from ..fetching.remote_files import read_remote_header
from ..fetching.site import FetchSite
from ..fetching.stacks import earlier_stacks, stack_name, write_stack
from ..fetching.tiles import QUALITY_FILL
from ..geo.grid import Grid
from ..geo.workers import in_order
from ..progress import caution, info, stage, track
from ..reports.styles import true_colour_style
from ..translation import listing, tr
from .job import Job

_LEDGER = "fetch-scenes.json"
_MOST_FAILURES_IN_A_ROW = 3
_WHITE = 0.4  # one stretch for all dates, so that haze and wet ground show


class _Patience:
    """A service that is down is not asked for every date."""

    def __init__(self) -> None:
        self._failures: list[NetworkError] = []

    def check(self) -> None:
        if len(self._failures) >= _MOST_FAILURES_IN_A_ROW:
            raise self._failures[-1]

    def note(self, error: NetworkError | None) -> None:
        if error is None:
            self._failures = []
        elif error.is_passing:
            self._failures.append(error)


class Fetch:
    """One run. Each stack lands as soon as it is whole, so that an interrupted run is not lost."""

    def __init__(self, job: Job, folder: Path, site: FetchSite, offer: Offer) -> None:
        self._job, self._folder, self._site, self._offer = job, folder, site, offer
        self._earlier, self._patience = earlier_stacks(folder), _Patience()
        self._ledger = Ledger(folder / _LEDGER, site)

    def run(self, most_hidden: float, most_dates: int | None) -> list[Outcome]:
        """Every date's outcome, the clearest first."""
        self._grid = self._common_grid()
        self._pit = self._site.pit_pixels(self._grid)
        if telling_layer(self._offer.layers) not in QUALITY_FILL:
            caution(
                "The items have no quality layer, so the pit's own cloud is unknown. Dates go by "
                "the catalogue's figure for the whole tile, or count as clear without one. Look "
                "at each stack before you use it."
            )
        outcomes = self._kept()
        _tell_of_cloudy(outcomes.values(), most_hidden)
        wanted = [each for each in self._offer.passes if each.date not in outcomes]
        with stage(0, 0.3, tr("Looking at the pit in {count} passes", count=len(wanted))):
            covers = dict(self._covers(wanted, outcomes))
        clear = []
        for one in sorted(covers, key=lambda each: rank(covers[each], each.date)):
            is_unseen = covers[one].unseen == 1
            if is_unseen or covers[one].hidden > most_hidden:
                state = UNSEEN if is_unseen else CLOUDY
                outcomes.setdefault(one.date, Outcome(one.date, state, covers[one]))
            else:
                clear.append(one)
        for path in (self._ledger.path, *dict.fromkeys(self._path(each.date) for each in clear)):
            self._job.outputs.reserve(path, named=False)
        self._job.outputs.check()
        with stage(0.3, 1):
            for one in track(clear):
                if one.date not in outcomes or not outcomes[one.date].stack:
                    is_wanted = _clearer(outcomes, covers[one], one.date) < (most_dates or np.inf)
                    surplus = Outcome(one.date, SURPLUS, covers[one])
                    outcomes[one.date] = self._fetched(one, covers[one]) if is_wanted else surplus
        self._job.write_text(self._ledger.text(), self._ledger.path)
        self._tell_of_others({each.stack for each in outcomes.values() if each.stack})
        return sorted(outcomes.values(), key=lambda each: rank(each.cover, each.date))

    def _path(self, day: date) -> Path:
        return self._folder / stack_name(day, self._offer.sensor)

    def _is_of_sensor(self, path: Path) -> bool:
        return path.name.endswith(f"_{self._offer.sensor}.tif")

    def _common_grid(self) -> Grid:
        """That of the earlier stacks while the site fits it; else the site on a tile's pixels."""
        earlier = [each.grid for path, each in self._earlier.items() if self._is_of_sensor(path)]
        if fitting := [grid for grid in dict.fromkeys(earlier) if self._site.fits(grid)]:
            return max(fitting, key=earlier.count)
        red = SENSORS[self._offer.sensor].colours["red"].name  # one of the finest
        layer, errors = red if red in self._offer.layers else self._offer.layers[0], []
        for tile in self._offer.best_tiles():
            try:
                self._patience.check()
                return self._site.grid_like(read_remote_header(tile, layer).grid)
            except NetworkError as error:
                self._patience.note(error)
                errors.append(error)
        raise errors[0]

    def _kept(self) -> dict[date, Outcome]:
        """The dates whose stacks need no fetching."""
        kept = {}
        for day in dict.fromkeys(each.date for each in self._offer.passes):
            stack = self._earlier.get(self._path(day))
            passes = [each for each in self._offer.passes if each.date == day]
            if stack is None or stack.grid != self._grid:
                continue
            if cover := stack.cover(self._offer, passes, self._pit):
                kept[day] = Outcome(day, KEPT, cover, self._path(day), simulated=stack.simulated)
        return kept

    def _covers(
        self, passes: list[Pass], outcomes: dict[date, Outcome]
    ) -> Iterator[tuple[Pass, Cover]]:
        """How each pass saw the pit. One that cannot be read becomes its date's outcome."""

        def look(one: Pass) -> Cover | NetworkError:
            try:
                if known := self._ledger.get(one):
                    return known
                self._patience.check()
                cover = cover_of(one, self._offer.layers, self._grid, self._pit)
            except NetworkError as error:
                self._patience.note(error)
                return error
            self._patience.note(None)
            return cover

        with closing(in_order(look, passes, CONNECTIONS)) as looks:
            for one, found in zip(passes, looks, strict=True):
                if isinstance(found, Cover):
                    self._ledger.note(one, found)
                    yield one, found
                else:
                    outcomes[one.date] = Outcome(one.date, FAILED, cause=found)

    def _fetched(self, one: Pass, cover: Cover) -> Outcome:
        path = self._path(one.date)
        staged = self._job.outputs.stage(path)
        info("Fetching {date}", date=one.date)
        try:
            self._patience.check()
            mosaic = Mosaic(one, self._offer.layers, self._grid, self._pit)
            write_stack(mosaic, one, staged)
        except NetworkError as error:
            staged.unlink(missing_ok=True)
            self._patience.note(error)
            return Outcome(one.date, FAILED, cover, cause=error)
        self._patience.note(None)
        self._style(path)
        self._job.write_text(self._ledger.text(), self._ledger.path)
        self._job.outputs.commit()
        return Outcome(one.date, FETCHED, cover, path, simulated=mosaic.simulated)

    def _style(self, path: Path) -> None:
        colours, layers = SENSORS[self._offer.sensor].colours, self._offer.layers
        names = [colours[each].name for each in ("red", "green", "blue")]
        if set(names) <= set(layers):
            bands = tuple(layers.index(name) + 1 for name in names)
            self._job.write_style(true_colour_style(_WHITE, bands), path)

    def _tell_of_others(self, own: set[Path]) -> None:
        """The other tools read the whole folder."""
        others = {path: each for path, each in self._earlier.items() if path not in own}
        unfit = [
            path.name
            for path, each in others.items()
            if not (self._is_of_sensor(path) and self._site.fits(each.grid))
        ]
        if unfit:
            caution(
                "These stacks in the folder are of another area or sensor: {files}. Fetch their "
                "dates again, or move them away before you give the folder as the scene.",
                files=listing(unfit),
            )
        if own and (later := [path.name for path in others if path > max(own)]):
            caution(
                "The folder also holds later stacks: {files}. A map of the folder is of its "
                "latest date, unless you give another (--date).",
                files=listing(later),
            )
        elif len(others) > len(unfit):
            info(
                "The folder also holds {count} stacks of other dates.",
                count=len(others) - len(unfit),
            )


def _tell_of_cloudy(kept: Iterable[Outcome], most_hidden: float) -> None:
    if cloudy := [each.date for each in kept if each.cover and each.cover.hidden > most_hidden]:
        caution(
            "The stacks of {dates} show more cloud over the pit than is now allowed (--max-cloud). "
            "They stay in the folder until you delete them.",
            dates=listing(cloudy),
        )


def _clearer(outcomes: dict[date, Outcome], cover: Cover, day: date) -> int:
    """How many stacks are clearer than a pass."""
    stacks = (each for each in outcomes.values() if each.stack)
    return sum(rank(each.cover, each.date) < rank(cover, day) for each in stacks)
