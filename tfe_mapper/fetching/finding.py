"""Searching the catalogues, and sorting what they offer into passes of one sensor."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from shapely.geometry import box

from .. import limits
from ..bands.sensors import SENSORS
from ..errors import InputError, NetworkError
from ..geo.coordinates import WGS84
from ..progress import caution, info
from ..translation import listing, tr
from . import catalogue as services
from .catalogue import Catalogue, Query
from .site import FetchSite
from .tiles import FETCHED_SENSORS, MALFORMED, QUALITY_FILL, Tile, read_tile, time_of, touches
from .web import Web

_SENTINEL_2, _LANDSAT = ("sentinel-2-c1-l2a", "sentinel-2-l2a"), ("landsat-c2-l2",)
# One catalogue dates a tile by the start of its strip, another by the tile. An orbit is 100 min.
_ONE_PASS = timedelta(minutes=50)
_MOST_REASONS = 4

Source = tuple[Catalogue, str]


@dataclass(frozen=True, eq=False)
class Pass:
    """One satellite's tiles of a site on one orbit, duplicates included, the best first."""

    date: date
    tiles: tuple[Tile, ...]

    @property
    def key(self) -> str:
        """What changes when a catalogue gains or loses one of its tiles."""
        return " ".join(sorted({tile.id for tile in self.tiles}))


@dataclass(frozen=True)
class Offer:
    """Passes in order of time, whose tiles all have these bands and quality layers."""

    sensor: str
    layers: tuple[str, ...]
    passes: tuple[Pass, ...]

    def best_tiles(self) -> list[Tile]:
        """Every tile: each pass's best first, and of those the ones in the usual UTM zone."""
        zone = _usual_zone([each.tiles[0] for each in self.passes])
        places = {tile: place for each in self.passes for place, tile in enumerate(each.tiles)}
        return sorted(places, key=lambda tile: (places[tile], tile.crs != zone))


def find_passes(
    web: Web, address: str | None, collection: str | None, site: FetchSite, start: date, end: date
) -> Offer:
    """What a catalogue, or else the usual two, have of a site between two days."""
    left_out: Counter[str] = Counter()
    given = Catalogue(web, address) if address else None
    collection = collection or (given.addressed_collection if given else None)
    searched: list[Source] = []
    for sources in _given_rounds(given, collection) if given else _usual_rounds(web, collection):
        searched += sources
        if tiles := _search(sources, site, start, end, left_out, is_guess=not collection):
            break
    else:
        raise InputError(
            "No scene of the site from {start} to {end} can be had from {hosts} ({collections}). "
            "{cure}",
            start=start,
            end=end,
            hosts=listing({each.host: 0 for each, _ in searched}),
            collections=listing({name: 0 for _, name in searched}),
            cure=" ".join(_reasons(left_out)) or _cure(given, [name for _, name in searched]),
        )
    sensor = min((tile.sensor for tile in tiles), key=FETCHED_SENSORS.index)
    own = [tile for tile in tiles if tile.sensor == sensor]
    layers = _usual_layers(own)
    alike = [tile for tile in own if tile.assets.keys() >= set(layers)]
    left_out[tr("It is of another sensor than the others.")] = len(tiles) - len(own)
    left_out[tr("It lacks bands that the others have.")] = len(own) - len(alike)
    for reason in _reasons(left_out):
        caution(reason)
    return Offer(sensor, layers, tuple(_passes(alike, [each for each, _ in sources])))


def _reasons(left_out: Counter[str]) -> list[str]:
    return [
        tr("Items left out: {count}. {reason}", count=count, reason=reason)
        for reason, count in (+left_out).most_common(_MOST_REASONS)
    ]


def _cure(given: Catalogue | None, searched: list[str]) -> str:
    """What to try when no item was offered."""
    if given and (listed := given.collections()) and not set(listed) & set(searched):
        return tr("Choose one of its collections (--collection): {names}.", names=listing(listed))
    if given and not given.has_answered:
        return tr("It refuses every search. Give the address of a STAC API (--catalogue).")
    return tr("Check the site's CRS, the dates, the catalogue and the collection.")


def _names(collection: str | None) -> list[tuple[str, ...]]:
    """What to search, in order of preference. A round counts only if those before have nothing."""
    return [(collection,)] if collection else [_SENTINEL_2, _LANDSAT]


def _given_rounds(given: Catalogue, collection: str | None) -> Iterator[list[Source]]:
    """Last comes a catalogue's only collection. Among several, a guess could be of Level 1."""
    for names in _names(collection):
        yield [(given, name) for name in names]
    listed = [] if collection else given.collections()
    if len(listed) == 1 and listed[0] not in _SENTINEL_2 + _LANDSAT:
        yield [(given, listed[0])]


def _usual_rounds(web: Web, collection: str | None) -> list[list[Source]]:
    first = Catalogue(web, services.EARTH_SEARCH)
    second = Catalogue(web, services.PLANETARY_COMPUTER)
    # Earth Search's Landsat charges the reader, and only it has Sentinel-2's Collection 1.
    return [
        [(first, name) for name in names if name not in _LANDSAT]
        + [(second, name) for name in names if name != _SENTINEL_2[0]]
        for names in _names(collection)
    ]


def _search(
    sources: Sequence[Source],
    site: FetchSite,
    start: date,
    end: date,
    left_out: Counter[str],
    *,
    is_guess: bool,
) -> list[Tile]:
    """The tiles of all that answer. Where one fails, the others' silence proves nothing."""
    west, south, east, north = (round(edge, 5) for edge in site.bounds_in(WGS84))
    query = Query((west, south, east - 360 * (east > 180), north), start, end)
    tiles, days, failed = [], set(), {}
    for catalogue, collection in sources:
        if catalogue in failed:
            continue
        info("Searching {collection} at {host}", collection=collection, host=catalogue.host)
        try:
            items = catalogue.search(collection, query, is_guess=is_guess)
            for tile in _meeting(items, (catalogue, collection), query, left_out):
                tiles.append(tile)
                days.add(tile.time.date())
                limits.refuse_above(limits.FETCHED_DATES, len(days), tr("dates"), f"{start}/{end}")
        except NetworkError as error:
            failed[catalogue] = error
    if failed and not tiles:
        raise next(iter(failed.values()))
    for cause in failed.values():
        caution("{cause} Some dates may be missing; run again later.", cause=cause)
    return tiles


def _meeting(
    items: Iterator[dict], source: Source, query: Query, left_out: Counter[str]
) -> Iterator[Tile]:
    """The items that do meet the query, each once: catalogues ignore conditions in silence."""
    (west, south, east, north), collection, seen = query.bounds, source[1], set()
    ground = box(west, south, east + 360 * (east < west), north)
    for item in items:
        try:
            is_new = item["id"] not in seen and (item.get("collection") or collection) == collection
            if (
                is_new
                and query.start <= time_of(item).date() <= query.end
                and touches(item, ground)
            ):
                seen.add(item["id"])
                yield read_tile(item, *source)
        except InputError as error:
            left_out[str(error)] += 1
        except MALFORMED:
            left_out[tr("It is no valid STAC item.")] += 1


def _usual_layers(tiles: list[Tile]) -> tuple[str, ...]:
    """The layers that most tiles have together, so that every date serves the same model."""
    counts = Counter(frozenset(tile.assets) for tile in tiles)
    usual = max(counts, key=lambda names: (counts[names], len(names)))
    order = [*(band.name for band in SENSORS[tiles[0].sensor].bands), *QUALITY_FILL]
    return tuple(name for name in order if name in usual)


def _usual_zone(tiles: list[Tile]) -> str:
    zones = Counter(tile.crs for tile in tiles)
    return max(sorted(zones), key=zones.__getitem__)


def _passes(tiles: list[Tile], catalogues: list[Catalogue]) -> Iterator[Pass]:
    usual_zone = _usual_zone(tiles)

    def merit(tile: Tile) -> tuple[object, ...]:
        return (
            not tile.metadata.offset_in_doubt,
            -catalogues.index(tile.catalogue),
            tile.crs == usual_zone,
            tile.metadata.baseline or 0,
            tile.generated,
            tile.collection == _SENTINEL_2[0],
            tile.id,
        )

    groups: list[list[Tile]] = []
    latest: dict[str, list[Tile]] = {}
    for tile in sorted(tiles, key=lambda each: each.time):
        if tile.satellite not in latest or tile.time - latest[tile.satellite][0].time > _ONE_PASS:
            groups.append([])
            latest[tile.satellite] = groups[-1]
        latest[tile.satellite].append(tile)
    for group in groups:
        yield Pass(group[0].time.date(), tuple(sorted(group, key=merit, reverse=True)))
