"""Jobs for ``fetch-scenes``, from a catalogue on loopback. They time our work, not a network."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tests.stac_stub import NORTH, WEST, Stub, geotiff, pit
from tfe_mapper.bands.sensors import SENSORS, SENTINEL_2

_TILE_M = 12_000
_PIXELS_M = dict.fromkeys(("B02", "B03", "B04", "B08"), 10) | {"B01": 60, "B09": 60}


class _NewFolder:
    """A new folder each time it is named, since a second run would fetch nothing."""

    def __init__(self, parent: Path) -> None:
        self._parent = parent

    def __str__(self) -> str:
        return tempfile.mkdtemp(dir=self._parent)


@contextmanager
def fetching_jobs() -> Iterator[list[tuple[str, str, dict[str, object]]]]:
    """The usual job, then ten times its dates, and ten times its area."""
    random, layers = np.random.default_rng(0), {}
    for band in SENSORS[SENTINEL_2].bands:
        pixel_m = _PIXELS_M.get(band.name, 20)
        shape = (_TILE_M // pixel_m,) * 2
        layers[band.name] = geotiff(random.integers(2000, 4000, shape, np.uint16), pixel_m)
    layers["SCL"] = geotiff(np.full((_TILE_M // 20,) * 2, 5, np.uint8), 20)
    days = np.datetime64("2023-01-01") + 5 * np.arange(60)
    with Stub() as stub, tempfile.TemporaryDirectory() as scratch:
        for day in map(str, days):
            stub.add(day, day, layers)
        jobs = []
        for count, side_km in ((6, 3), (60, 3), (6, 9.5)):
            folder = Path(tempfile.mkdtemp(dir=scratch))
            given = {
                "area": pit(folder, WEST + 1000, NORTH - 1000, 1000 * side_km),
                "start": days[0],
                "end": days[count - 1],
                "catalogue": stub.earth_search,
                "output": _NewFolder(folder),
            }
            jobs.append(("fetch-scenes", f"{count} dates, {side_km} km a side", given))
        yield jobs
