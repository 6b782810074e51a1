"""A mine's own grid, tied to the map by control points: shifted, turned and scaled alike."""

from dataclasses import dataclass

import numpy as np

from ..computing.averages import rms
from ..errors import InputError
from ..geo.coordinates import WGS84, Points, is_on_earth, parse_crs
from ..progress import caution
from ..translation import listing, tr
from .coordinate_columns import Pair, coordinate_pairs, wkt_column
from .locations import locate
from .table import Table

_MOST_MISFIT_M = 10  # a pixel of Sentinel-2, and twice what a handheld receiver errs by
_UNITS_M, _SCALE_TOLERANCE = np.array([1, 0.3048, 0.001]), 0.03
_SITE_M = 50_000


@dataclass(frozen=True)
class MineGrid:
    """With places as complex numbers, ``on_map = origin + factor * in_grid``.

    Attributes
    ----------
    middle
        The middle of the control points, in the grid.
    fitted_in, crs
        The CRS of ``origin``, which is true in metres, and that in which places come out.
    """

    origin: complex
    factor: complex
    middle: complex
    fitted_in: str
    crs: str

    def to_map(self, xy: np.ndarray) -> Points:
        """Where places in the grid lie."""
        moved = self.origin + self.factor * _complex(xy)
        return Points(np.column_stack([moved.real, moved.imag]), self.fitted_in).to(self.crs)

    def from_map(self, places: Points) -> Points:
        """Places on the map, in the grid."""
        moved = (_complex(places.laid_on(self.fitted_in).xy) - self.origin) / self.factor
        return Points(np.column_stack([moved.real, moved.imag]), None)

    def holds(self, places: Points, name: str) -> bool:
        """Whether some coordinates are the grid's, and say so. Mines keep files of both kinds.

        They are if the grid puts them on the site and their own CRS does not: programs give one
        to any layer. Those without a CRS are tried as degrees, which lie near any grid's origin.
        """
        if not places.placed.any():
            return False
        middle = np.median(places.xy[places.placed], axis=0, keepdims=True)
        as_grid = abs(self.factor * (_complex(middle)[0] - self.middle)) < _SITE_M
        on_map = (
            Points(middle, places.crs if is_on_earth(places.crs) else WGS84).to(self.fitted_in).xy
        )
        as_map = abs(_complex(on_map)[0] - self.origin - self.factor * self.middle) < _SITE_M
        if is_in_grid := as_grid and not as_map:
            caution("{table} is taken to be in the mine grid.", table=name)
        else:
            caution("{table} is taken to be in map coordinates, not in the mine grid.", table=name)
        return bool(is_in_grid)


def fit_mine_grid(control: Table, crs: str | None = None) -> MineGrid:
    """Fit the grid by least squares, and report its misfit.

    ``crs`` is that of all map coordinates that state none.
    """
    pair = _grid_columns(control)
    rest = control.without(pair.columns)
    mapped = locate(rest, require_crs=False)
    if mapped.crs is None and crs is None:
        raise InputError(
            "{table} does not say which CRS its map coordinates are in. Add a 'crs' column, with "
            "a code such as EPSG:32651.",
            table=control.name,
        )
    mapped = mapped if mapped.crs else locate(rest, crs)
    in_metres = mapped.in_metres()
    in_grid, on_map = _complex(control.matrix(pair.columns)), _complex(in_metres.xy)
    whole = np.isfinite(in_grid + on_map)
    if not whole.all():
        ids = listing(np.array(control.ids)[~whole])
        caution("These control points lack a coordinate, and are left out: {ids}.", ids=ids)
    in_grid, on_map = in_grid[whole], on_map[whole]
    if min(len(set(in_grid)), len(set(on_map))) < 2:
        raise InputError("{table} needs two or more control points, apart.", table=control.name)
    origin, factor, misfits_m = _fit(in_grid, on_map)
    # Near a straight line, a mirrored fit may be a little better by chance.
    if misfits_m.max() > 1 + 3 * _fit(in_grid.conj(), on_map)[2].max():
        raise InputError(
            "The mine grid of {table} is mirrored, as where X is north. Swap the names of its "
            "columns '{x}' and '{y}', and give east as x in every other file too (--x-column).",
            table=control.name,
            x=pair.x,
            y=pair.y,
        )
    _judge(control.take(whole), factor, misfits_m)
    return MineGrid(
        origin,
        factor,
        in_grid.mean(),
        str(in_metres.crs),
        parse_crs(crs or str(mapped.crs)).to_string(),
    )


def _grid_columns(control: Table) -> Pair:
    """The pair that is named as the grid's, or else the smallest beside another position."""
    pairs = coordinate_pairs(control)
    grids = [pair for pair in pairs if not pair.is_degrees]
    if grids and (len(pairs) > 1 or control.geometries is not None or wkt_column(control)):
        sizes = {pair: np.nansum(np.abs(control.matrix(pair.columns))) for pair in grids}
        return min(grids, key=lambda pair: (not pair.is_mine_grid, sizes[pair]))
    raise InputError(
        "{table} must give each control point twice: in the mine grid, as local_x and local_y, "
        "and on the map, as x, y and crs. Its columns are: {columns}.",
        table=control.name,
        columns=listing(control.columns),
    )


def _fit(in_grid: np.ndarray, on_map: np.ndarray) -> tuple[complex, complex, np.ndarray]:
    arms = in_grid - in_grid.mean()
    factor = np.vdot(arms, on_map - on_map.mean()) / np.vdot(arms, arms)
    origin = on_map.mean() - factor * in_grid.mean()
    return origin, factor, np.abs(origin + factor * in_grid - on_map)


def _judge(control: Table, factor: complex, misfits_m: np.ndarray) -> None:
    ids, has_spare = control.ids, len(control) > 2
    worst = listing(f"{ids[row]} {misfits_m[row]:.2f} m" for row in np.argsort(-misfits_m))
    fit = tr(
        "The mine grid of {table} is fitted to {count} control points, with a scale of "
        "{scale:.6f}, turned {angle:.4f}° anticlockwise from UTM.",
        table=control.name,
        count=len(control),
        scale=abs(factor),
        angle=np.angle(factor, deg=True),
    )
    if has_spare:
        misfit = tr("Its misfit is {rms:.2f} m (RMS): {points}.", rms=rms(misfits_m), points=worst)
        is_sound = misfits_m.max() <= _MOST_MISFIT_M
    else:
        misfit = tr("Two points leave a misfit of 0 m, right or wrong. A third would check them.")
        is_sound = np.abs(abs(factor) / _UNITS_M - 1).min() <= _SCALE_TOLERANCE
    if not is_sound:
        cure = tr("No surveyed grid is like that. Check the control points' coordinates.")
        raise InputError(" ".join([fit, *[misfit] * has_spare, cure]))
    caution(f"{fit} {misfit}")


def _complex(xy: np.ndarray) -> np.ndarray:
    return xy[:, 0] + 1j * xy[:, 1]
