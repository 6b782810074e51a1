"""Even rock, and shapes whose shadows are known, for the tests of DEMs and excluded ground."""

import numpy as np
import rasterio
from rasterio import Affine
from rasterio.warp import transform
from scene_samples import write_raster

from tfe_mapper.tools import Prepare

# On the zone's central meridian, grid north is true north.
CRS, WEST, NORTH = "EPSG:32651", 499_500, 4_550_000
ROCK = {"B02": 0.13, "B03": 0.17, "B04": 0.21, "B08": 0.23, "B11": 0.30, "B12": 0.27}


class Site:
    """A square scene of 10 m pixels. Places are metres east and north of its middle."""

    def __init__(self, folder, size=100, west=WEST, north=NORTH, crs=CRS):
        self.folder, self.size, self.crs = folder, size, crs
        self.place = Affine(10, 0, west, 0, -10, north)
        self.middle = west + 5 * size, north - 5 * size
        steps = 10 * np.arange(size) + 5 - 5 * size
        self.east, self.north = np.meshgrid(steps, -steps)

    def scene(self, name="scene.tif", bands=ROCK, **tags):
        values = np.multiply.outer(list(bands.values()), np.ones((self.size,) * 2)).astype("f4")
        placed = {"transform": self.place, "crs": self.crs}
        return str(write_raster(self.folder / name, values, bands, tags=tags, **placed))

    def dem(self, heights, cell=10, crs=None, reach_m=None, dtype="f4", **options):
        """``heights(east, north)`` on a grid whose ``cell`` is in the units of its CRS."""
        crs, reach_m = crs or self.crs, reach_m or 5 * self.size
        corners = np.add(self.middle, reach_m * np.array([[-1, -1], [-1, 1], [1, 1], [1, -1]]))
        xs, ys = transform(self.crs, crs, *corners.T)
        x, y = np.meshgrid(
            np.arange(min(xs) + cell / 2, max(xs), cell),
            np.arange(max(ys) - cell / 2, min(ys), -cell),
        )
        if crs != self.crs:
            x, y = np.reshape(transform(crs, self.crs, x.ravel(), y.ravel()), (2, *x.shape))
        values = np.asarray(heights(x - self.middle[0], y - self.middle[1]))[None].astype(dtype)
        place = Affine(cell, 0, min(xs), 0, -cell, max(ys))
        return str(
            write_raster(self.folder / "dem.tif", values, transform=place, crs=crs, **options)
        )

    def masked(self, listener=None, **parameters):
        """Which pixels ``prepare`` leaves without a value."""
        parameters = {"scene": parameters.get("scene") or self.scene()} | parameters
        result = Prepare(output=self.folder / "out.tif", **parameters).run(listener)
        with rasterio.open(result.output) as file:
            return file.read_masks(1) == 0
