"""A scene, the part of it to work on, and the points at which to read it."""

from dataclasses import dataclass

from ...bands.scalings import SCALINGS
from ...bands.sensors import SENSORS
from ...parameters import (
    Choice,
    Extent,
    Flag,
    InputLayers,
    InputRaster,
    InputRasters,
    InputScene,
    InputTable,
    Number,
    Several,
    Side,
    SunAngles,
    Text,
    advanced,
    parameter,
)
from ..job import TableSource
from .places import GridParameters, SurveyParameters


@dataclass(frozen=True, kw_only=True)
class SceneParameters(GridParameters):
    """A scene, what its files leave unsaid, and its masks."""

    scene: tuple[str, ...] = parameter(
        InputScene(),
        "Scenes",
        "Surface reflectance: a Sentinel-2, Landsat or HLS product (its folder, archive, metadata "
        "file or any one band), a multi-band raster, or a hyperspectral cube. Several dates or "
        "tiles, or a folder of them, fill each other's holes.",
    )
    date: str | None = advanced(
        Text(),
        "Date to show",
        "The date of one of several scenes, such as 2024-03-18. If not set: the latest.",
    )
    scaling: str | None = advanced(
        Choice(tuple(SCALINGS)),
        "Scaling of the scene's numbers",
        "How a raster's numbers become reflectance. Products state their own.",
    )
    sensor: str | None = advanced(
        Choice(tuple(SENSORS)),
        "Sensor",
        "Needed where the bands have no names, or names such as B1 to B7 that several sensors use.",
    )
    band_order: tuple[str, ...] = advanced(
        Several(Text()),
        "Band order",
        "The names of a raster's bands, in order, such as B02,B03,B04,SCL. A dash skips one.",
        default=(),
    )
    wavelengths: tuple[str, ...] = advanced(
        Several(Text()),
        "Wavelengths",
        "For any other sensor: each band's centre in nm, in order, and its width if you know it, "
        "such as 475/32,560/27,668/14. A dash skips one.",
        default=(),
    )
    covariates: tuple[str, ...] = advanced(
        InputRasters(),
        "Covariates",
        "Other rasters to learn from, on any grid, such as a magnetic survey. Each goes by its "
        "file's name.",
        default=(),
    )
    dem: str | None = advanced(
        InputRaster(),
        "Elevation model (DEM)",
        "Heights of the pit as it was on the scene's date, on any grid. Cast shadow and slopes "
        "that the sun barely reaches are masked as shadow, and the rest corrected for their light.",
    )
    sun: tuple[float, float] | None = advanced(
        SunAngles(),
        "Sun's elevation and azimuth",
        "For a DEM, where the scene states none: degrees above the horizon, and clockwise from "
        "true north, such as 48 159.",
    )
    dem_unit: str | None = advanced(
        Choice(("m", "ft")),
        "Unit of the DEM's heights",
        "If not set: the unit that it states, or else that of its CRS.",
    )
    exclude: tuple[TableSource, ...] = advanced(
        InputLayers(),
        "Ground to exclude",
        "Roads, sumps and plant, as layers of polygons or lines. Any pixel that they touch gets no "
        "grade and no sample.",
        default=(),
    )
    exclude_width: float | None = advanced(
        Number(0.01, 1000),
        "Width of excluded lines (m)",
        "From edge to edge, for the lines that have no width of their own.",
    )
    exclude_width_column: str | None = advanced(
        Text(), "Column of the lines' widths", "If not set: the column 'width', if there is one."
    )
    mask_shadow: bool = advanced(
        Flag(),
        "Mask cloud shadow",
        "Leave out what the quality layer calls shadow, unless it looks like sunlit ore.",
        default=True,
    )
    mask_vegetation: bool = advanced(
        Flag(), "Mask vegetation", "Leave out pixels above the NDVI threshold.", default=True
    )
    mask_water: bool = advanced(Flag(), "Mask water", "Leave out open water.", default=True)
    ndvi_threshold: float = advanced(
        Number(0, 1), "NDVI where vegetation starts", "Bare ground reaches about 0.25.", default=0.3
    )


@dataclass(frozen=True, kw_only=True)
class RegionParameters(GridParameters):
    """The part of a scene to work on."""

    area: TableSource | None = parameter(
        InputTable("polygon"),
        "Area",
        "Polygons, such as the pit's outline, that limit the work.",
        default=None,
    )
    extent: str | None = advanced(
        Extent(),
        "Extent",
        "A rectangle that limits the work: xmin,xmax,ymin,ymax in the scene's CRS, or followed "
        "by its own, as in [EPSG:4326].",
    )


@dataclass(frozen=True, kw_only=True)
class PointParameters(SurveyParameters, SceneParameters):
    """A scene, and the points at which to read it."""

    points: TableSource = parameter(
        InputTable("point"),
        "Sample points",
        "A point layer, or a table with coordinates. It may hold the intervals of drill holes.",
    )
    window: int | str = advanced(
        Side(),
        "Window round each point",
        "1 reads the pixel under each point. 3, 5 and so on, or a length such as 30m, average the "
        "clear pixels in a square round it. The model keeps this, and maps such means.",
        default=1,
    )
