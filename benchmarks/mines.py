"""A simulated mine on disk, and the product's maps of it beside its truth."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import rasterio

from tfe_mapper.simulation.grid import PIXEL_M, refined
from tfe_mapper.simulation.mine import Mine, MineFiles, simulate_mine, write_mine
from tfe_mapper.tables.table import Table
from tfe_mapper.tools.assays_to_map import AssaysToMap, AssaysToMapResult

ASSAY_ERROR_PCT = 0.8  # as the mine's own assays have
CUTOFF_PCT = 30

Figures = dict[str, float]


@dataclass(frozen=True)
class Site:
    """One seed's mine on disk, with the maps that the product makes of it."""

    seed: int
    folder: Path

    @cached_property
    def mine(self) -> Mine:
        return simulate_mine(self.seed)

    @cached_property
    def files(self) -> MineFiles:
        return write_mine(self.mine, self.folder)

    @cached_property
    def mapped(self) -> AssaysToMapResult:
        return self.map_from(self.mine.assays, "first")

    def map_from(self, assays: Table, name: str, **options: object) -> AssaysToMapResult:
        """Run the whole job on the first date."""
        return AssaysToMap(
            target="TFe_pct",
            area=self.mine.pit,
            output=self.folder / f"{name}.tif",
            residuals=self.folder / "residuals.csv",
            allow_unusable=True,
            **{"scene": self.files.sentinel2, "points": assays, **options},
        ).run()

    def band(self, path: Path) -> np.ndarray:
        """Band 1 of an output, on the mine's whole grid, with NaN for no value."""
        return on_mine_grid(self.mine, path)[0]


def on_mine_grid(mine: Mine, path: Path) -> np.ndarray:
    """An output's bands on the truth's grid, with NaN for no value."""
    with rasterio.open(path) as file:
        factor = round(file.res[0] / PIXEL_M)
        values = file.read(masked=True, out_dtype=float).filled(np.nan)
        corner = file.bounds.left, file.bounds.top
        top, left = map(int, rasterio.transform.rowcol(mine.transform, *corner, op=round))
    whole = np.full((len(values), *mine.mined.shape), np.nan)
    _, height, width = values.shape
    whole[:, top : top + factor * height, left : left + factor * width] = [
        refined(band, factor) for band in values
    ]
    return whole


def assays_at(mine: Mine, rows: np.ndarray, columns: np.ndarray, grades: np.ndarray) -> Table:
    """A table of assays at some of a mine's pixels."""
    x, y = rasterio.transform.xy(mine.transform, rows, columns)
    return Table.of({"x": x, "y": y, "crs": [mine.crs] * len(grades), "TFe_pct": grades})
