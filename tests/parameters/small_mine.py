"""A tiny mine whose right answers are known, for tests of the tools' parameters.

A test changes the ``mine`` fixture's arrays to plant what it needs, and calls ``mine.run``, which
writes the required inputs that the test did not give.
"""

from itertools import count

import numpy as np
import rasterio
from small_lab import write_csv

from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import Predict, Train

SIZE, PIXEL_M = 40, 10
CRS, WEST, NORTH = "EPSG:32651", 500_000, 4_550_000
SENTINEL_2 = ("B02", "B03", "B04", "B08", "B11", "B12")
LANDSAT = ("SR_B2", "SR_B3", "SR_B4", "SR_B5", "SR_B6", "SR_B7")
EITHER_SENSOR = ("B2", "B3", "B4", "B5", "B6", "B7")
RED, NIR, SIGNAL = 2, 3, 4  # places among the bands
TARGET = "TFe_pct"
PATCH = np.s_[30:37, 10:17]  # ground without samples, to plant things on
SAMPLED = np.s_[2:23, 2:38]  # the samples' hull
GAP = np.s_[8:12, 13:17]  # between samples, and so validated
MAPPED, EXTRAPOLATED, BEYOND_AREA, FRINGE = 1, 2, 9, 10

# Too bright to pass for dark ore, so that the quality layer's flags stand.
_TYPICAL = np.array([0.13, 0.17, 0.21, 0.23, 0.30, 0.27])
_OUTPUT_TYPES = {"train": "tfem", "prepare": "tif", "map": "tif", "assays-to-map": "tif"}


def grade_of(reflectance):
    """The truth, from 20 to 40 %: one band carries it, and the others are noise."""
    return 30 + 500 * (reflectance[SIGNAL] - _TYPICAL[SIGNAL])


def centres(rows, columns):
    return WEST + PIXEL_M * (columns + 0.5), NORTH - PIXEL_M * (rows + 0.5)


def in_grid(x, y):
    """In the mine's own grid, whose x points north, and y west."""
    return 1000 + y - NORTH, 5000 - (x - WEST)


def bounds(window):
    """West, east, south and north of a pair of slices."""
    rows, columns = window
    xs = [WEST + PIXEL_M * edge for edge in (columns.start, columns.stop)]
    return *xs, *(NORTH - PIXEL_M * edge for edge in (rows.stop, rows.start))


def extent(window):
    return ",".join(map(str, bounds(window)))


def inside(window):
    """Which of the scene's pixels lie in a pair of slices."""
    chosen = np.zeros((SIZE, SIZE), bool)
    chosen[window] = True
    return chosen


def read_raster(path):
    """A raster's bands, placed on the scene's grid, with NaN wherever it has no value."""
    with rasterio.open(path) as raster:
        top = round((NORTH - raster.bounds.top) / PIXEL_M)
        left = round((raster.bounds.left - WEST) / PIXEL_M)
        values = np.full((raster.count, SIZE, SIZE), np.nan)
        stored = raster.read(masked=True).astype(float).filled(np.nan)
        values[:, top : top + raster.height, left : left + raster.width] = stored
    return values


def read_pixels(path):
    """The rows and columns of a table's points; a pixel's centre is a whole number."""
    x, y = read_table(path).matrix(["x", "y"]).T
    return (NORTH - y) / PIXEL_M - 0.5, (x - WEST) / PIXEL_M - 0.5


class SmallMine:
    """A Sentinel-2 stack, and 40 exact assays on a lattice over its northern part."""

    def __init__(self, folder):
        self.folder, self._numbers = folder, count()
        noise = np.random.default_rng(0).uniform(-0.02, 0.02, (len(_TYPICAL), SIZE, SIZE))
        self.reflectance = (_TYPICAL[:, None, None] + noise).round(4)
        self.bands = SENTINEL_2
        self.scl = np.full((SIZE, SIZE), 5)
        self.rows, self.columns = np.mgrid[2:25:5, 2:SIZE:5].reshape(2, -1)
        self.assays = grade_of(self.sampled)

    @property
    def sampled(self):
        """The reflectance under the samples, a row a band."""
        return self.reflectance[:, self.rows, self.columns]

    def path(self, extension):
        """A file name that has not been used."""
        return self.folder / f"file{next(self._numbers)}.{extension}"

    def write_csv(self, columns):
        """A table; a single value fills its column, and a column of None is left out."""
        kept = {name: cells for name, cells in columns.items() if cells is not None}
        return write_csv(self.path("csv"), kept)

    def write_stack(self, layers, names=(), dtype="float32"):
        path = self.path("tif")
        transform = rasterio.Affine(PIXEL_M, 0, WEST, 0, -PIXEL_M, NORTH)
        with rasterio.open(
            path, "w", "GTiff", SIZE, SIZE, len(layers), CRS, transform, dtype
        ) as raster:
            raster.write(np.asarray(layers, dtype))
            for index, name in enumerate(names, start=1):
                raster.set_band_description(index, name)
        return path

    def scene(self):
        return self.write_stack([*self.reflectance, self.scl], [*self.bands, "SCL"])

    def area(self, window):
        west, east, south, north = bounds(window)
        ring = [(west, south), (east, south), (east, north), (west, north), (west, south)]
        corners = ", ".join(f"{x} {y}" for x, y in ring)
        return self.write_csv({"wkt": [f"POLYGON (({corners}))"], "crs": CRS})

    def control(self):
        """The points that tie the mine's own grid to the map."""
        x, y = np.array([[WEST, WEST + 400, WEST], [NORTH, NORTH, NORTH - 400]])
        local_x, local_y = in_grid(x, y)
        return self.write_csv({"local_x": local_x, "local_y": local_y, "x": x, "y": y, "crs": CRS})

    def points(self, **columns):
        """The assayed points, with more columns or other ones."""
        x, y = centres(self.rows, self.columns)
        ids = [f"S{number:02d}" for number in range(len(x))]
        return self.write_csv(
            {"id": ids, "x": x, "y": y, "crs": CRS, TARGET: self.assays} | columns
        )

    def table(self, values=None, bands=None, **columns):
        """The points with their reflectance, or with other values, a row a band."""
        values = self.sampled if values is None else values
        return self.points(**dict(zip(bands or self.bands, values, strict=True)) | columns)

    def model(self, **parameters):
        return self.run(Train, **parameters).output

    def predicted(self, model, **parameters):
        output = self.run(Predict, model=model, **parameters).output
        return read_table(output).numbers("predicted")

    def run(self, tool, **parameters):
        """Run a tool on this mine, with a quick learner and CSV tables unless told otherwise."""
        needed = {
            "scene": self.scene,
            "points": self.points,
            "table": self.table,
            "model": self.model,
            "target": lambda: TARGET,
            "output": lambda: self.path(_OUTPUT_TYPES.get(tool.name, "csv")),
        }
        preferred = {"learner": lambda: "plsr", "residuals": lambda: self.path("csv")}
        for each in tool.parameters():
            make = (needed if each.required else preferred).get(each.name)
            if make and each.name not in parameters:
                parameters[each.name] = make()
        return tool(**parameters).run()
