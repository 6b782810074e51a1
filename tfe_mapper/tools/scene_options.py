"""The parameters that all tools on scenes share."""

import math
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..bands.scalings import SCALINGS
from ..bands.sensors import SENSORS
from ..errors import ParameterError
from ..parameters import (
    Choice,
    Crs,
    Extent,
    Flag,
    InputScene,
    InputTable,
    Number,
    Several,
    Text,
    parameter,
)
from ..translation import tr
from .tool import Job, TableSource

if TYPE_CHECKING:
    from ..geo.grid import Region
    from ..scenes.masks import Masks
    from ..scenes.scene import Scene
    from ..tables.table import Table


@dataclass(frozen=True, kw_only=True)
class SceneOptions:
    """A scene, what its files leave unsaid, and its masks."""

    scene: str = parameter(
        InputScene(),
        "Scene",
        "A Sentinel-2 Level-2A or Landsat 8/9 Level-2 product (its folder, archive, metadata "
        "file or any one band), or a multi-band raster.",
    )
    scaling: str | None = parameter(
        Choice(tuple(SCALINGS)),
        "Scaling of the scene's numbers",
        "How a raster's numbers become reflectance. Products state their own.",
        default=None,
        advanced=True,
    )
    sensor: str | None = parameter(
        Choice(tuple(SENSORS)),
        "Sensor",
        "Needed where the band names, such as B1 to B7, could be either sensor's.",
        default=None,
        advanced=True,
    )
    band_order: tuple[str, ...] = parameter(
        Several(Text()),
        "Band order",
        "The names of a raster's bands, in order, such as B02,B03,B04,SCL. A dash skips one.",
        default=(),
        advanced=True,
    )
    mask_shadow: bool = parameter(
        Flag(),
        "Mask cloud shadow",
        "Leave out what the quality layer calls shadow, unless it looks like sunlit ore.",
        default=True,
        advanced=True,
    )
    mask_vegetation: bool = parameter(
        Flag(),
        "Mask vegetation",
        "Leave out pixels above the NDVI threshold.",
        default=True,
        advanced=True,
    )
    mask_water: bool = parameter(
        Flag(),
        "Mask water",
        "Leave out open water.",
        default=True,
        advanced=True,
    )
    ndvi_threshold: float = parameter(
        Number(0, 1),
        "NDVI where vegetation starts",
        "Bare ground reaches about 0.25.",
        default=0.3,
        advanced=True,
    )

    def open_scene(self, job: Job) -> "Scene":
        """Open the scene, and keep the run from overwriting any of its files."""
        from ..scenes.opening import open_scene

        scene = open_scene(self.scene, self.scaling, self.sensor, self.band_order)
        job.outputs.protect(scene.files)
        return scene

    def masks(self) -> "Masks":
        """The masks as they are switched."""
        from ..scenes.masks import Masks

        return Masks(
            shadow=self.mask_shadow,
            vegetation=self.mask_vegetation,
            water=self.mask_water,
            ndvi=self.ndvi_threshold,
        )


@dataclass(frozen=True, kw_only=True)
class RegionOptions:
    """The part of a scene to work on."""

    area: TableSource | None = parameter(
        InputTable("polygon"),
        "Area",
        "Polygons, such as the pit's outline, that limit the work.",
        default=None,
    )
    extent: str | None = parameter(
        Extent(),
        "Extent",
        "A rectangle that limits the work: xmin,xmax,ymin,ymax in the scene's CRS, or followed "
        "by its own, as in [EPSG:4326].",
        default=None,
        advanced=True,
    )

    def region(self, job: Job, scene: "Scene") -> "Region":
        """The scene's pixels that lie in both the area and the extent."""
        from ..geo.grid import Region

        bounds = _bounds(self.extent, scene.grid.crs) if self.extent else None
        if self.area is None:
            return Region.within(scene.grid, bounds) if bounds else Region.of(scene.grid)
        from shapely.geometry import box

        from ..tables.geometries import outline

        polygon = outline(job.read_table(self.area), scene.grid.crs)
        return Region.of(
            scene.grid, polygon.intersection(box(*bounds or scene.grid.bounds)).buffer(0)
        )


@dataclass(frozen=True, kw_only=True)
class PointOptions(SceneOptions):
    """A scene, and the points at which to read it."""

    points: TableSource = parameter(
        InputTable("point"),
        "Sample points",
        "A point layer, or a table with coordinates.",
    )
    crs: str | None = parameter(
        Crs(),
        "CRS of the points",
        "Needed where the points do not state theirs, such as EPSG:32651.",
        default=None,
        advanced=True,
    )
    window: int = parameter(
        Number(1, 15, whole=True),
        "Window, in pixels a side",
        "1 reads the pixel under each point; 3, 5 and so on average the clear pixels round it.",
        default=1,
        advanced=True,
    )

    def extracted(self, job: Job, scene: "Scene") -> "Table":
        """Every point, with its status and the scene's reflectance."""
        from ..features.from_scene import extract

        if self.window % 2 == 0:
            raise ParameterError(
                tr(
                    "The window (--window) is {window}, but must be odd, to centre on the point.",
                    window=self.window,
                )
            )
        return extract(scene, self.masks(), job.read_table(self.points), self.crs, self.window)


def _bounds(extent: str, crs: str) -> tuple[float, ...]:
    """West, south, east and north of an extent, in ``crs``."""
    import numpy as np

    from ..geo.coordinates import Points

    numbers, _, own_crs = extent.strip().removesuffix("]").partition("[")
    try:
        west, east, south, north = map(float, re.split(r"[,;\s]+", numbers.strip(" ()")))
    except ValueError:
        west = east = south = north = math.nan
    if not (0 < east - west < math.inf and 0 < north - south < math.inf):
        raise ParameterError(
            tr(
                "The extent (--extent) is '{extent}', but must be xmin,xmax,ymin,ymax, each "
                "minimum below its maximum.",
                extent=extent,
            )
        )
    # Straight edges bend in another CRS, so the corners alone would not do.
    lattice = np.meshgrid(np.linspace(west, east, 9), np.linspace(south, north, 9))
    xy = Points(np.reshape(lattice, (2, -1)).T, own_crs or None).to(crs).xy
    return (*np.fmin.reduce(xy), *np.fmax.reduce(xy))
