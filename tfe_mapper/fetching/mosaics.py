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
from ..scenes.scene import SIMULATED_TAG
from ..scenes.status import Status
from .finding import Pass
from .remote_files import Header, read_layer
from .tiles import QUALITY_FILL, Tile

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
    def of(cls, layer: str, codes: np.ndarray) -> "Cover":
        """From a quality layer's codes in the pit."""
        status = meanings(layer)[codes.astype(np.uint16)]
        masks = is_final(status), status == Status.SHADOW, status == Status.NO_DATA
        return cls(*(float(each.mean()) for each in masks))


def cloud_layer(layers: Sequence[str]) -> str | None:
    """The quality layer that marks cloud, if there is one."""
    return next((name for name in QUALITY_FILL if name in layers and name != "QA_RADSAT"), None)


def cover_of(one: Pass, layers: Sequence[str], grid: Grid, pit: np.ndarray) -> Cover:
    """How a pass saw the pit, by its quality layer alone; without one, by the catalogue's word."""
    layer = cloud_layer(layers)
    if layer is None:
        return Cover(one.tiles[0].cloud, 0, 0)
    codes, errors = np.full(pit.sum(), QUALITY_FILL[layer], np.uint16), []
    for tile in one.tiles:
        try:
            read = read_layer(tile, layer, grid)[0][pit]
        except NetworkError as error:
            errors.append(error)
            continue
        codes = np.where(_is_seen(layer, codes), codes, read)
        if _is_seen(layer, codes).all():
            return Cover.of(layer, codes)
    if errors:
        raise errors[0]
    return Cover.of(layer, codes)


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
        fresh, cloud = self._holes.copy(), cloud_layer(self.layers)
        if cloud:  # alone at first, since it shows cheaply whether the tile adds anything
            codes, _ = read_layer(tile, cloud, self.grid)
            fresh &= _is_seen(cloud, codes)
            if not fresh.any():
                return
            self._keep(cloud, codes)
        others = [name for name in self.layers if name != cloud]
        reads = in_order(lambda name: read_layer(tile, name, self.grid), others, CONNECTIONS)
        headers: dict[str, Header] = {}
        with closing(reads):
            for name, (stored, headers[name]) in zip(others, reads, strict=True):
                self._keep(name, stored)
                if name not in QUALITY_FILL:
                    fresh &= stored != 0
        if fresh.any():
            self._parts.append(_Part(tile, fresh, self._scalings(tile, headers, fresh)))
            self._holes &= ~fresh
            self.simulated |= any(
                each.tags.get(SIMULATED_TAG) == "yes" for each in headers.values()
            )

    def _keep(self, name: str, stored: np.ndarray) -> None:
        kept = self._stored.get(name)
        self._stored[name] = stored if kept is None else np.where(self._holes, stored, kept)

    def _scalings(
        self, tile: Tile, headers: Mapping[str, Header], pixels: np.ndarray
    ) -> Mapping[str, Scaling]:
        """The tile's own, unless it is of those whose stated offset is often gone."""
        stated = {
            name: tile.metadata.scalings[name] for name in headers if name not in QUALITY_FILL
        }
        tagged = {name: Scaling(headers[name].scale, headers[name].offset) for name in stated}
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


def _is_seen(layer: str, codes: np.ndarray) -> np.ndarray:
    return meanings(layer)[codes.astype(np.uint16)] != Status.NO_DATA
