"""The tiles of one pass, joined on a site's grid."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..bands.scalings import Scaling
from ..errors import NetworkError
from ..geo.geotiff import NODATA
from ..geo.grid import Grid
from ..geo.workers import in_order
from ..scenes.quality import is_final, meanings
from ..scenes.scale import OFFSET_WITNESSES, offset_is_gone
from ..scenes.scene import says_simulated
from ..scenes.status import Status
from .finding import Pass
from .remote_files import RemoteHeader, read_layer
from .tiles import QUALITY_FILL, Tile, fill_of

CONNECTIONS = 6
_SATURATED = 65535  # kept as it is, since the masks know it


class Cover(NamedTuple):
    """Shares of a pit: under cloud or snow or not seen; in shadow; and, of the first, not seen.

    Shadow is apart, since quality layers take dark ore for it on every date.
    """

    hidden: float
    shadow: float
    unseen: float

    @classmethod
    def of(cls, one: Pass, layer: str, stored: np.ndarray) -> "Cover":
        """From a layer's numbers in the pit. A band shows no cloud, so the whole tile's is used."""
        unseen = float(np.mean(~_is_seen(layer, stored)))
        if layer not in QUALITY_FILL:
            return cls(unseen + (1 - unseen) * one.tiles[0].cloud, 0, unseen)
        status = meanings(layer)[stored.astype(np.uint16)]
        return cls(float(is_final(status).mean()), float(np.mean(status == Status.SHADOW)), unseen)


def telling_layer(layers: Sequence[str]) -> str:
    """The quality layer that marks cloud; without one, a band, which shows what was seen."""
    marking = (name for name in QUALITY_FILL if name in layers and name != "QA_RADSAT")
    return next(marking, layers[0])


def cover_of(one: Pass, layers: Sequence[str], grid: Grid, pit: np.ndarray) -> Cover:
    """How a pass saw the pit, by one layer alone."""
    layer, errors = telling_layer(layers), []
    stored = np.full(pit.sum(), fill_of(layer), np.uint16)
    for tile in one.tiles:
        try:
            read = read_layer(tile, layer, grid)[0][pit]
        except NetworkError as error:
            errors.append(error)
            continue
        stored = np.where(_is_seen(layer, stored), stored, read)
        if _is_seen(layer, stored).all():
            return Cover.of(one, layer, stored)
    if errors:
        raise errors[0]
    return Cover.of(one, layer, stored)


@dataclass(frozen=True, eq=False)
class _Part:
    """A tile, and the pixels that are its own."""

    tile: Tile
    pixels: np.ndarray
    scalings: Mapping[str, Scaling]


class Mosaic:
    """Each pixel comes whole from the best tile that has it, so a duplicate is never read."""

    def __init__(self, one: Pass, layers: Sequence[str], grid: Grid, pit: np.ndarray) -> None:
        self.layers, self.grid, self.simulated = layers, grid, False
        self._stored: dict[str, np.ndarray] = {}
        self._parts: list[_Part] = []
        self._holes = np.ones((grid.height, grid.width), bool)
        errors = []
        for tile in one.tiles:
            try:
                self._add(tile)
            except NetworkError as error:
                errors.append(error)
            if not self._holes.any():
                break
        if errors and self._holes[pit].any():
            raise errors[0]
        if self._holes[pit].all():
            raise NetworkError("Its bands hold nothing of the site.")

    @property
    def main_tile(self) -> Tile:
        """The tile that gave most."""
        return max(self._parts, key=lambda part: part.pixels.sum()).tile

    def values(self, rows: slice) -> np.ndarray:
        """Reflectance and quality codes of some rows, by layer."""
        values = np.full((len(self.layers), *self._holes[rows].shape), NODATA, np.float32)
        for name, layer in zip(self.layers, values, strict=True):
            stored = self._stored[name][rows].astype(np.float32)
            for part in self._parts:
                is_code = name in QUALITY_FILL
                scaled = stored if is_code else part.scalings[name].to_reflectance(stored)
                np.copyto(
                    layer, np.where(stored == _SATURATED, stored, scaled), where=part.pixels[rows]
                )
        return values

    def _add(self, tile: Tile) -> None:
        """Fill the holes, which stay holes until every layer has been read."""
        first, headers = telling_layer(self.layers), {}
        stored, headers[first] = read_layer(tile, first, self.grid)
        fresh = self._holes & _is_seen(first, stored)
        if not fresh.any():  # so one layer has shown, cheaply, that the tile adds nothing
            return
        self._keep(first, stored)
        others = [name for name in self.layers if name != first]
        reads = in_order(lambda name: read_layer(tile, name, self.grid), others, CONNECTIONS)
        with closing(reads):
            for name, (stored, headers[name]) in zip(others, reads, strict=True):
                self._keep(name, stored)
                if name not in QUALITY_FILL:
                    fresh &= _is_seen(name, stored)
        if fresh.any():
            self._parts.append(_Part(tile, fresh, self._scalings(tile, headers, fresh)))
            self._holes &= ~fresh
            self.simulated |= any(says_simulated(each.tags) for each in headers.values())

    def _keep(self, name: str, stored: np.ndarray) -> None:
        kept = self._stored.get(name)
        self._stored[name] = stored if kept is None else np.where(self._holes, stored, kept)

    def _scalings(
        self, tile: Tile, headers: Mapping[str, RemoteHeader], pixels: np.ndarray
    ) -> Mapping[str, Scaling]:
        """The tile's own, unless it is of those whose stated offset is often gone."""
        stated = {
            name: tile.metadata.scalings[name] for name in headers if name not in QUALITY_FILL
        }
        tagged = {name: headers[name].scaling for name in stated}
        if not tile.metadata.offset_in_doubt or tagged == stated:
            return stated
        witnesses = stated.keys() & OFFSET_WITNESSES or stated.keys()
        if offset_is_gone(np.concatenate([self._stored[name][pixels] for name in witnesses])):
            return {name: Scaling(each.gain) for name, each in stated.items()}
        raise NetworkError(
            "The catalogue says that the +1000 offset is still in {name}, which is often wrong of "
            "this collection, and the pixels cannot settle it. Try another collection "
            "(--collection) or catalogue (--catalogue).",
            name=tile.id,
        )


def _is_seen(layer: str, stored: np.ndarray) -> np.ndarray:
    if layer not in QUALITY_FILL:
        return stored != fill_of(layer)
    return meanings(layer)[stored.astype(np.uint16)] != Status.NO_DATA
