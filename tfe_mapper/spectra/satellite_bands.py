"""What a satellite's bands would read from lab spectra."""

import re
from dataclasses import dataclass

import numpy as np

from ..bands.sensors import LANDSAT, SENSORS, SENTINEL_2
from ..errors import InputError
from ..progress import checkpoint
from ..tables.table import Table
from ..translation import listing
from .readers.layouts import axis_column
from .table import Spectra

_SENTINEL_2_NAMES = tuple(band.name for band in SENSORS[SENTINEL_2].bands)
_LANDSAT_NAMES = tuple(band.name for band in SENSORS[LANDSAT].bands)
# The bands' lower edges, centres of weight and upper edges in nm, for the filters of ESA and NASA.
_BANDS = {
    "sentinel-2a": (
        _SENTINEL_2_NAMES,
        (433, 460, 543, 649, 697, 734, 774, 783, 854, 935, 1569, 2113),
        (442.7, 492.7, 559.8, 664.6, 704.1, 740.5, 782.8, 832.8, 864.7, 945.1, 1613.7, 2202.4),
        (452, 524, 578, 680, 711, 747, 792, 900, 875, 955, 1658, 2286),
    ),
    "sentinel-2b": (
        _SENTINEL_2_NAMES,
        (432, 459, 542, 650, 697, 732, 770, 782, 854, 934, 1564, 2093),
        (442.2, 492.3, 558.9, 664.9, 703.8, 739.1, 779.7, 832.9, 864.0, 943.2, 1610.4, 2185.7),
        (452, 524, 577, 680, 711, 746, 790, 900, 874, 953, 1658, 2276),
    ),
    "sentinel-2c": (
        _SENTINEL_2_NAMES,
        (434, 456, 543, 651, 699, 733, 775, 786, 856, 937, 1566, 2101),
        (444.2, 489.0, 560.6, 666.5, 707.1, 741.1, 784.7, 834.6, 865.6, 947.2, 1612.0, 2191.3),
        (454, 521, 578, 682, 715, 749, 795, 900, 876, 957, 1656, 2283),
    ),
    "landsat-8": (
        _LANDSAT_NAMES,
        (435, 452, 533, 636, 851, 1567, 2107),
        (443.0, 482.6, 561.3, 654.6, 864.6, 1609.1, 2201.2),
        (451, 512, 590, 673, 879, 1651, 2294),
    ),
    "landsat-9": (
        _LANDSAT_NAMES,
        (435, 452, 533, 636, 850, 1565, 2105),
        (442.8, 482.3, 560.9, 654.3, 864.6, 1608.4, 2201.1),
        (450, 512, 589, 673, 879, 1651, 2295),
    ),
}
# A filter's response falls from full to none over about this share of its width.
_EDGE_SHARE = 0.15
# One filter is far from flat, and just where clays absorb: its dip's centre, half width and depth.
_DIPS = {("sentinel-2c", "B12"): (2200.0, 40.0, 0.16)}
_POINTS = 1000
_WIDEST_GAP_NM = 40.0
_LEAST_COVERED = 0.98
_MOST_BANDS = 500


@dataclass(frozen=True, eq=False)
class Response:
    """A band's sensitivity at ascending wavelengths."""

    wavelengths_nm: np.ndarray
    sensitivity: np.ndarray

    @classmethod
    def between(cls, low_nm: float, high_nm: float) -> "Response":
        """A flat top with sloping sides, which pass half height at the edges."""
        side = _EDGE_SHARE * (high_nm - low_nm) / 2
        corners = [low_nm - side, low_nm + side, high_nm - side, high_nm + side]
        return cls(np.array(corners), np.array([0.0, 1, 1, 0]))

    def dipped(self, centre_nm: float, half_width_nm: float, depth: float) -> "Response":
        """The response with a V-shaped dip."""
        points, weights = self.sampled()
        inside = np.clip(1 - np.abs(points - centre_nm) / half_width_nm, 0, None)
        return Response(points, weights * (1 - depth * inside))

    def centred_on(self, centre_nm: float) -> "Response":
        """The response, tilted so that its centre of weight lies there."""
        points, weights = self.sampled()
        offsets = points - points @ weights
        tilt = (centre_nm - points @ weights) / (offsets**2 @ weights)
        return Response(points, weights * (1 + tilt * offsets))

    def sampled(self) -> tuple[np.ndarray, np.ndarray]:
        """Evenly spaced wavelengths, with weights that sum to 1."""
        lit = np.flatnonzero(self.sensitivity > 0)
        ends = self.wavelengths_nm.take([lit[0] - 1, lit[-1] + 1], mode="clip")
        points = np.linspace(ends[0], ends[1], _POINTS)
        weights = np.interp(points, self.wavelengths_nm, self.sensitivity.clip(min=0))
        return points, weights / weights.sum()

    @property
    def edges_nm(self) -> tuple[float, float]:
        """Where the sensitivity passes half of its peak."""
        points, weights = self.sampled()
        bright = points[weights >= weights.max() / 2]
        return float(bright[0]), float(bright[-1])


def published_responses(satellite: str) -> dict[str, Response]:
    """The bands of a Level-2 product, such as those of ``sentinel-2a`` or ``landsat-9``."""
    responses = {}
    for name, low, centre, high in zip(*_BANDS[satellite], strict=True):
        flat, dip = Response.between(low, high), _DIPS.get((satellite, name))
        responses[name] = (flat.dipped(*dip) if dip else flat).centred_on(centre)
    return responses


def read_responses(table: Table) -> dict[str, Response]:
    """A user's bands: rows of band, wavelength and response; a column a band; or a row a band."""
    band = table.find("band", "band_name", "name")
    responses = _by_rows(table, band) if band else _by_columns(table)
    if not 0 < len(responses) <= _MOST_BANDS:
        raise InputError(
            "{table} needs the columns band, wavelength and response; or band, centre and "
            "fwhm; or wavelength and a column a band, for at most {most} bands. Its columns "
            "are: {columns}.",
            table=table.name,
            most=_MOST_BANDS,
            columns=listing(table.columns),
        )
    return {name: _checked(response, name, table) for name, response in responses.items()}


def band_values(spectra: Spectra, responses: dict[str, Response]) -> dict[str, np.ndarray]:
    """Each band's weighted mean of each spectrum; NaN where it does not cover the band."""
    values = {name: np.full(len(spectra), np.nan) for name in responses}
    alike: dict[bytes, list[int]] = {}
    for row, measured in enumerate(np.isfinite(spectra.values)):
        alike.setdefault(measured.tobytes(), []).append(row)
    sampled = {name: response.sampled() for name, response in responses.items()}
    for pattern, rows in alike.items():
        checkpoint()
        measured = np.frombuffer(pattern, dtype=bool)
        block = spectra.values[rows][:, measured]
        for name, (points, weights) in sampled.items():
            shares = _shares(spectra.wavelengths_nm[measured], points, weights)
            if shares.sum() >= _LEAST_COVERED:
                values[name][rows] = block @ shares / shares.sum()
    return values


def _shares(grid: np.ndarray, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weight of each measured band, when the spectrum runs straight between them."""
    if len(grid) < 2:
        return np.zeros(len(grid))
    right = np.searchsorted(grid, points).clip(1, len(grid) - 1)
    steps = grid[right] - grid[right - 1]
    along = (points - grid[right - 1]) / steps
    covered = weights * ((along >= 0) & (along <= 1) & (steps <= _WIDEST_GAP_NM))
    lower = np.bincount(right - 1, covered * (1 - along), len(grid))
    return lower + np.bincount(right, covered * along, len(grid))


def _by_rows(table: Table, band: str) -> dict[str, Response]:
    def column(pattern: str) -> np.ndarray | None:
        name = next((name for name in table.columns if re.match(pattern, name.casefold())), None)
        return table.numbers(name) if name else None

    names = np.array(table.texts(band))
    axis, sensitivity = column("wave|wl|nm"), column("resp|srf|rsr|sensitiv")
    if axis is not None and sensitivity is not None:
        rows = {name: names == name for name in [*dict.fromkeys(names.tolist())][: _MOST_BANDS + 1]}
        return {name: Response(axis[own], sensitivity[own]) for name, own in rows.items()}
    centres, widths = column("cent"), column("fwhm|width|bandwidth")
    low, high = column("from|min|low|start"), column("to|max|high|upper|end")
    if (low is None or high is None) and centres is not None and widths is not None:
        low, high = centres - widths / 2, centres + widths / 2
    if low is None or high is None:
        return {}
    return dict(zip(names.tolist(), map(Response.between, low, high), strict=True))


def _by_columns(table: Table) -> dict[str, Response]:
    axis = axis_column(table)
    if axis is None:
        return {}
    # ESA heads its columns S2A_SR_AV_B1.
    return {
        name.rpartition("_SR_AV_")[2]: Response(
            table.numbers(axis), np.nan_to_num(table.numbers(name))
        )
        for name in table.without([axis]).columns
    }


def _checked(response: Response, name: str, table: Table) -> Response:
    wavelengths, sensitivity = response.wavelengths_nm, response.sensitivity
    is_sound = np.isfinite(wavelengths + sensitivity).all() and (sensitivity > 0).any()
    if not (name and is_sound and len(np.unique(wavelengths)) == len(wavelengths) > 1):
        raise InputError(
            "In {table}, the band '{name}' has a cell that is no number, a repeated "
            "wavelength or no response. Mend it.",
            table=table.name,
            name=name,
        )
    order = np.argsort(wavelengths)
    to_nm = 1000 if wavelengths.max() < 100 else 1
    return Response(wavelengths[order] * to_nm, sensitivity[order])
