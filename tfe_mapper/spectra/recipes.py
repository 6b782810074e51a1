"""A recipe bound to its wavelength grids: from raw spectra to the matrix that learners see."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .. import limits
from ..errors import InputError, ParameterError, TfeMapperError
from ..progress import checkpoint, warn
from ..translation import tr
from .grids import MOST_BANDS, measured_bands, onto_grid, within
from .operations import Operation, bound_chain
from .presets import FUSIONS
from .projection import Projection, learn_projection
from .quantities import ABSORBANCE, PROCESSED, REFLECTANCE
from .recipe_text import Step, parse_recipe, spelled_out
from .table import Spectra

MOST_PRODUCTS = 16_000  # holds the 14,448 of Bao et al. (2022), and opens in a spreadsheet
MOST_COLUMNS = 60_000
MOST_CELLS = 2 * limits.TABLE_CELLS
_CELLS_AT_ONCE = 2_000_000


@dataclass(frozen=True, eq=False)
class WavelengthGrid:
    """The wavelengths at which one table's spectra enter a recipe.

    ``domain`` is ``visnir`` or ``thermal``, by the wavelengths before trimming, whichever table
    held them. ``most_bands`` is how many bands each view is averaged down to, to fit an
    outer product.
    """

    wavelengths_nm: np.ndarray
    domain: str
    most_bands: int | None = None

    def __post_init__(self) -> None:
        nm = self.wavelengths_nm
        if nm.dtype != np.float64 or nm.ndim != 1 or not 0 < len(nm) <= MOST_BANDS:
            raise ValueError(f"a grid has 1 to {MOST_BANDS} float64 wavelengths")
        if not (np.diff(nm, prepend=0, append=1e7) > 0).all():
            raise ValueError("a grid's wavelengths do not ascend")
        if self.most_bands is not None and not 0 < self.most_bands <= MOST_BANDS:
            raise ValueError("a grid is averaged to an impossible number of bands")
        if self.domain not in ("visnir", "thermal"):
            raise ValueError("a grid's domain is unknown")


@dataclass(frozen=True, eq=False)
class View:
    """One domain's spectra through one chain of steps."""

    grid: WavelengthGrid
    steps: list[Step]
    chain: list[Operation]

    @property
    def wavelengths_nm(self) -> np.ndarray:
        """The wavelengths that it puts out."""
        return self.chain[-1].output_nm_ if self.chain else self.grid.wavelengths_nm

    @property
    def quantity(self) -> str:
        """``reflectance``, ``absorbance`` or, after any other change of scale, ``processed``."""
        changes = [step.name for step in self.steps if step.changes_quantity]
        return {(): REFLECTANCE, ("absorbance",): ABSORBANCE}.get(tuple(changes), PROCESSED)

    def transform(self, values: np.ndarray) -> np.ndarray:
        """Process reflectance that lies on the grid; a row of NaN stays NaN."""
        processed = np.full((len(values), len(self.wavelengths_nm)), np.nan)
        whole = np.flatnonzero(np.isfinite(values).all(axis=1))
        widest = max([values.shape[1], *(len(each.output_nm_) for each in self.chain)])
        at_once = _CELLS_AT_ONCE // widest
        for start in range(0, len(whole), at_once):
            rows = whole[start : start + at_once]
            part = values[rows]
            for operation in self.chain:
                checkpoint()
                part = operation.apply(part)
            processed[rows] = part
        return processed


@dataclass(frozen=True, eq=False)
class Recipe:
    """Pre-processing and fusion as a model stores them. Make one with ``plan_recipe``.

    Attributes
    ----------
    text
        The steps, spelled out, so that a change to a preset never changes a saved model.
    fusion
        One of ``FUSIONS``.
    grids
        One for each table that the fusion uses, VIS-NIR first.
    """

    text: str
    fusion: str
    grids: tuple[WavelengthGrid, ...]

    def __post_init__(self) -> None:
        if len(self.grids) != len(FUSIONS.get(self.fusion, ())) or not self.grids:
            raise ValueError("the grids do not fit the fusion")
        try:
            columns = self.n_columns
        except TfeMapperError as error:
            raise ValueError(str(error)) from error
        if columns > MOST_COLUMNS:
            raise ValueError(f"a recipe gives at most {MOST_COLUMNS} columns, not {columns}")

    @cached_property
    def views(self) -> list[list[View]]:
        """The views of each grid."""
        return [_views(self.text, grid) for grid in self.grids]

    @property
    def n_columns(self) -> int:
        """The width of ``matrix``."""
        widths = map(_width, self.views)
        return math.prod(widths) if self.fusion == "outer-product" else sum(widths)

    @property
    def blocks(self) -> np.ndarray:
        """For each column, the number of its view, or of its pair of views."""
        sizes = [[len(view.wavelengths_nm) for view in views] for views in self.views]
        numbers = [np.repeat(np.arange(len(each)), each) for each in sizes]
        if self.fusion == "outer-product":
            return np.add.outer(len(sizes[1]) * numbers[0], numbers[1]).ravel()
        return np.concatenate([len(sizes[0]) * at + each for at, each in enumerate(numbers)])

    def reflectance(self, visnir: Spectra | None, thermal: Spectra | None) -> list[np.ndarray]:
        """The raw reflectance on each grid; NaN in a row with too wide a gap."""
        used = zip(_used(self.fusion, visnir, thermal), self.grids, strict=True)
        return [onto_grid(each.as_reflectance(), grid.wavelengths_nm) for each, grid in used]

    def matrix(self, visnir: Spectra | None, thermal: Spectra | None) -> np.ndarray:
        """Do all that learns nothing, row by row, to raw spectra on any grid.

        Spectra that do not cover the recipe's range are refused. A row with too wide a gap in
        any domain is NaN throughout.
        """
        rows = len(_used(self.fusion, visnir, thermal)[0])
        widest = max(self.n_columns, *(len(grid.wavelengths_nm) for grid in self.grids))
        limits.refuse_above(MOST_CELLS // widest, rows, tr("rows"), tr("The table of spectra"))
        domains = [
            np.hstack([view.transform(values) for view in views])
            for views, values in zip(self.views, self.reflectance(visnir, thermal), strict=True)
        ]
        if self.fusion == "outer-product":
            return np.einsum("rv,rt->rvt", *domains).reshape(rows, self.n_columns)
        matrix = np.hstack(domains)
        matrix[np.isnan(matrix).any(axis=1)] = np.nan
        return matrix

    def fit(self, matrix: np.ndarray, target: np.ndarray) -> Projection:
        """Learn the band choice and the PCA from training rows of ``matrix``, none of them NaN."""
        return learn_projection(parse_recipe(self.text).learned, matrix, target, self.blocks)

    def importances(
        self, projection: Projection, importances: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Carry the features' importances back: ascending wavelengths in nm, and each one's share.

        The total is kept. A product of two bands gives half to each.
        """
        shares = projection.column_importances(importances)
        if self.fusion == "outer-product":
            halves = shares.reshape(_width(self.views[0]), -1) / 2
            shares = np.concatenate([halves.sum(axis=1), halves.sum(axis=0)])
        bands = np.concatenate([view.wavelengths_nm for views in self.views for view in views])
        wavelengths_nm, places = np.unique(bands, return_inverse=True)
        return wavelengths_nm, np.bincount(places, shares)


def plan_recipe(
    recipe: str, fusion: str, visnir: Spectra | None, thermal: Spectra | None
) -> Recipe:
    """Bind a preset, or a recipe's text, to the grids of the training spectra."""
    text = spelled_out(recipe)
    used = _used(fusion, visnir, thermal)
    grids = [_grid(text, spectra) for spectra in used]
    widths = [_width(_views(text, grid)) for grid in grids]
    if fusion == "outer-product":
        grids = _fit_outer_product(grids, widths, len(parse_recipe(text).views), len(used[0]))
    else:
        limits.refuse_above(MOST_COLUMNS, sum(widths), tr("columns"), tr("The recipe's result"))
    return Recipe(text, fusion, tuple(grids))


def _used(fusion: str, visnir: Spectra | None, thermal: Spectra | None) -> list[Spectra]:
    if fusion == "thermal" and thermal is None and visnir is not None and visnir.is_thermal:
        return [visnir]
    used = [{"visnir": visnir, "thermal": thermal}[table] for table in FUSIONS[fusion]]
    if used[-1] is None and fusion != "visnir":
        raise ParameterError(
            "The fusion '{fusion}' needs thermal spectra. Give their table (--thermal).",
            fusion=fusion,
        )
    if used[0] is None or (len(used) == 2 and used[0].is_thermal):
        raise InputError(
            "The fusion '{fusion}' needs VIS-NIR spectra in the main table (--table), with a "
            "column a wavelength.",
            fusion=fusion,
        )
    return [spectra for spectra in used if spectra is not None]


def _grid(text: str, spectra: Spectra) -> WavelengthGrid:
    """Trim first of all, so that later spectra need not cover what is trimmed off."""
    wavelengths_nm = measured_bands(spectra).astype(float)
    if not wavelengths_nm.size:
        raise InputError(
            "The spectra have no band in common. Bring them onto one grid with 'import-spectra'."
        )
    for view in parse_recipe(text).of_domain(spectra.domain):
        for step in view:
            if step.name == "trim":
                wavelengths_nm = wavelengths_nm[within(wavelengths_nm, step.ranges_nm)]
    return WavelengthGrid(wavelengths_nm, spectra.domain)


def _views(text: str, grid: WavelengthGrid) -> list[View]:
    binning = [Step("bins", (grid.most_bands,))] if grid.most_bands else []
    views = [steps + binning for steps in parse_recipe(text).of_domain(grid.domain)]
    return [View(grid, steps, bound_chain(steps, grid.wavelengths_nm)) for steps in views]


def _width(views: list[View]) -> int:
    return sum(len(view.wavelengths_nm) for view in views)


def _fit_outer_product(
    grids: list[WavelengthGrid], widths: list[int], views: int, rows: int
) -> list[WavelengthGrid]:
    """Average bands, those of the finer domain first, until the product is small enough."""
    most = min(MOST_PRODUCTS, limits.TABLE_CELLS // max(rows, 1))
    if math.prod(widths) <= most:
        return grids
    allowed = max(math.isqrt(most), most // min(widths))
    warn(
        "The outer product of {first} x {second} bands is too large, so neighbouring bands "
        "were averaged, to at most {allowed} in each domain.",
        first=widths[0],
        second=widths[1],
        allowed=allowed,
    )
    return [
        replace(grid, most_bands=max(allowed // views, 1)) if width > allowed else grid
        for grid, width in zip(grids, widths, strict=True)
    ]
