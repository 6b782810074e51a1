"""Windarling's blast holes, parted into those that grade some blocks and those that judge them."""

from dataclasses import dataclass

import numpy as np
from shapely.geometry import box

from tfe_mapper.tables.geometries import with_shapes
from tfe_mapper.tables.table import Table

from .inputs import SHARED_DATA

WINDARLING = SHARED_DATA / "assays" / "windarling.csv"
HOLES_GIVEN = 400
_BLOCK_M, _FEWEST_OTHERS = 20, 5
_CRS, _ORIGIN_M = "EPSG:32750", (720_000, 6_670_000)  # the table's own grid is a local one


@dataclass(frozen=True)
class Draw:
    """Some holes, the blocks that hold enough of the others, and those others block by block."""

    given: Table
    zones: Table
    others: list[Table]

    @classmethod
    def of(cls, holes: Table, seed: int) -> "Draw":
        """Give the tool a seed's choice of the holes."""
        xy = holes.matrix(["x", "y"]) + _ORIGIN_M
        holes = Table.of(holes.columns | {"x": xy[:, 0], "y": xy[:, 1], "crs": [_CRS] * len(xy)})
        given, others = np.split(np.random.default_rng(seed).permutation(len(xy)), [HOLES_GIVEN])
        corners = xy[others] // _BLOCK_M * _BLOCK_M
        found, counts = np.unique(corners, axis=0, return_counts=True)
        kept = found[counts >= _FEWEST_OTHERS]
        squares = [box(*corner, *corner + _BLOCK_M) for corner in kept]
        return cls(
            holes.take(given),
            with_shapes(Table.of({"n": range(len(kept))}), squares, _CRS),
            [holes.take(others[(corners == corner).all(axis=1)]) for corner in kept],
        )

    def means(self, column: str) -> np.ndarray:
        """Each block's grade, by its other holes."""
        return np.array([each.numbers(column).mean() for each in self.others])

    def standard_errors(self, column: str) -> np.ndarray:
        """Those of the ``means``."""
        return np.array([e.numbers(column).std(ddof=1) / np.sqrt(len(e)) for e in self.others])
