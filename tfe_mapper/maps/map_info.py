"""What a grade map says about itself. It travels with every copy and clip, so it holds no assay.

Band 1 of a map is the grade; bands 2 and 3, where present, are its lower and upper bounds.
"""

import json
import math
from dataclasses import dataclass, field

from ..plain import from_plain, to_plain
from .map_assays import AssaySeal

INFO_TAG = "TFE_MAPPER"


@dataclass(frozen=True, kw_only=True)
class MapInfo:
    """The meaning and error of a map.

    Attributes
    ----------
    label, unit
        What is mapped, such as ``TFe`` and ``%``. The unit may be empty.
    column
        The assays' column, such as ``TFe_pct``; empty in the first release's maps.
    grade_range
        The range of the assays behind the model, rounded outward.
    unmapped_range
        What ground without a grade may hold, where that is more than ``grade_range``.
    rmse, r2, verdict, sample_count
        The model's cross-validation. The RMSE includes ``added_error``.
    coverage
        The share of true grades that the bounds are meant to hold.
    scene, scene_date
        The scene's name and ISO date; the date is empty where it is unknown.
    calibration_dates
        Those of the scenes that the model was trained on, where they are known.
    brightness, added_error
        ``matched`` to the calibration's scene, with the RMS error that remains of the other date;
        ``unmatched``, though it differs; or empty, for its own scene and where that is unknown.
    with_location, has_area
        Whether the assays' positions counted, and whether only validated ground was graded.
    hides_extrapolation
        Whether extrapolated grades stand in it with no bounds or status to show them.
    filled_from, may_be_mined
        The other dates that were given to fill the scene's holes, and the share of the graded
        ground that is so filled and may have been mined in between.
    not_masked
        The masks that the scene lacked the layers for.
    error_reach
        The share of the held-out errors' variance that reaches far, and its range in metres.
    samples_alike
        The mean correlation of two samples' errors, which is higher where they cluster.
    related_errors
        For each column learned in the same run, the range of its errors' correlation with these.
    assay_seal
        By which it knows the model's assays. A map of the grade alone has none.
    """

    label: str
    unit: str
    grade_range: tuple[float, float]
    rmse: float
    r2: float
    verdict: str
    sample_count: int
    coverage: float
    scene: str
    scene_date: str
    simulated: bool
    not_masked: tuple[str, ...] = ()
    calibration_dates: tuple[str, ...] = ()
    brightness: str = ""
    added_error: float = 0.0
    with_location: bool = False
    has_area: bool = False
    hides_extrapolation: bool = False
    unmapped_range: tuple[float, float] | None = None
    column: str = ""
    filled_from: tuple[str, ...] = ()
    may_be_mined: float = 0.0
    error_reach: tuple[float, float] | None = None
    samples_alike: float = 0.0
    assay_seal: AssaySeal | None = None
    related_errors: dict[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def validated_rmse(self) -> float:
        """The RMSE on the calibration's own date."""
        return math.sqrt(max(self.rmse**2 - self.added_error**2, 0))

    def tags(self) -> dict[str, str]:
        """The GeoTIFF tags that carry this."""
        return {INFO_TAG: json.dumps(to_plain(self, _TYPES, []))}

    @classmethod
    def from_tags(cls, tags: dict[str, str]) -> "MapInfo | None":
        """Read it back; None for a raster that this product did not make, or cannot read."""
        try:
            return from_plain(cls, json.loads(tags[INFO_TAG]), _TYPES, [])
        except (KeyError, TypeError, ValueError):
            return None


_TYPES: dict[type, str] = {MapInfo: "MapInfo", AssaySeal: "AssaySeal"}
