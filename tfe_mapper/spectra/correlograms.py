"""The correlation of a grade with each band, and with each product of two domains' bands."""

from dataclasses import dataclass

import numpy as np

from ..errors import ParameterError
from ..progress import track
from ..tables.assays import Grades
from ..tables.table import Table
from .correlation import BandRange, best_regions, pearson, require_correlatable
from .fusion import LabSamples
from .recipes import View, plan_recipe


@dataclass(frozen=True, eq=False)
class Correlogram:
    """Pearson's ``r`` and the ``mean`` value, with an axis for each of the ``views``.

    ``rows`` says which samples were used, and ``regions`` where the correlation is best.
    """

    views: list[View]
    r: np.ndarray
    mean: np.ndarray
    rows: np.ndarray
    regions: list[BandRange]

    @property
    def domain(self) -> str:
        """``visnir``, ``thermal`` or ``outer-product``."""
        return self.views[0].grid.domain if len(self.views) == 1 else "outer-product"


def correlograms(
    samples: LabSamples, text: str, grades: Grades, threshold: float
) -> list[Correlogram]:
    """One for each table of spectra, then one for their outer product if there are two."""
    samples.require_spectra()
    spectra = samples.visnir, samples.thermal
    fusions = [name for name, each in zip(("visnir", "thermal"), spectra, strict=True) if each]
    found = []
    for fusion in track(fusions + ["outer-product"] * (len(fusions) - 1)):
        recipe = plan_recipe(text, fusion, *spectra)
        if len(recipe.views[0]) > 1:
            raise ParameterError(
                "The recipe '{recipe}' sets several views side by side. Correlate one at a "
                "time: give only the steps between two '+' signs.",
                recipe=recipe.text,
            )
        views, matrix = [each[0] for each in recipe.views], recipe.matrix(*spectra)
        rows = require_correlatable(np.isfinite(matrix[:, 0]), grades)
        axes_nm = tuple(view.wavelengths_nm for view in views)
        shape, used = tuple(map(len, axes_nm)), matrix[rows]
        r = pearson(used, grades.values[rows]).reshape(shape)
        mean = used.mean(axis=0).reshape(shape)
        found.append(Correlogram(views, r, mean, rows, best_regions(r, axes_nm, threshold)))
    return found


def bands_table(found: list[Correlogram]) -> Table:
    """A row for each band of each domain."""
    rows = [
        (each.domain, nm, each.views[0].quantity, r, mean, each.rows.sum())
        for each in found
        if len(each.views) == 1
        for nm, r, mean in zip(each.views[0].wavelengths_nm, each.r, each.mean, strict=True)
    ]
    return _table(("domain", "wavelength_nm", "quantity", "r", "mean", "samples"), rows)


def products_table(product: Correlogram) -> Table:
    """A row for each pair of a VIS-NIR and a thermal band."""
    axes = np.meshgrid(*(view.wavelengths_nm for view in product.views), indexing="ij")
    names = ("visnir_nm", "thermal_nm", "r", "mean")
    return Table.of(dict(zip(names, map(np.ravel, (*axes, product.r, product.mean)), strict=True)))


def ranges_table(found: list[Correlogram]) -> Table:
    """A row for each of the best ranges; a product's has a thermal range too."""
    rows = []
    for each in found:
        for region in each.regions:
            ends = zip(region.ranges_nm, region.peak_nm, strict=True)
            places = [nm for span, peak in ends for nm in (*span, peak)]
            rows.append((each.domain, region.r, *(places + [np.nan] * 3)[:6]))
    names = [f"{axis}{end}_nm" for axis in ("", "thermal_") for end in ("from", "to", "peak")]
    return _table(("domain", "r", *names), rows)


def _table(names: tuple[str, ...], rows: list) -> Table:
    return Table.of({name: [row[at] for row in rows] for at, name in enumerate(names)})
