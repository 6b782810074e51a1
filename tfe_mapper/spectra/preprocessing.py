"""A recipe run on a whole table, to look at and to export."""

from dataclasses import dataclass

import numpy as np

from ..bands.band import wavelength_header
from ..errors import InputError
from ..tables.assays import Grades
from ..tables.table import Table
from ..translation import listing, tr
from .correlation import require_correlatable
from .fusion import LabSamples
from .projection import Projection, learn_projection
from .quantities import ABSORBANCE, PROCESSED
from .recipe_text import parse_recipe
from .recipes import Recipe, plan_recipe
from .table import QUANTITY_COLUMN, wavelength_columns

_DIGITS = 8


@dataclass(frozen=True, eq=False)
class Preprocessed:
    """Every sample's row of the recipe's ``matrix``, with PCA, and what to tell the user."""

    samples: LabSamples
    recipe: Recipe
    matrix: np.ndarray
    projection: Projection
    cautions: list[str]

    @property
    def whole(self) -> np.ndarray:
        """Which rows have a result."""
        return np.isfinite(self.matrix[:, 0])

    @property
    def scores(self) -> np.ndarray:
        """Each row's principal components."""
        return self.projection.transform(self.matrix)

    def spectra_table(self) -> Table:
        """The samples with their spectra as they are before PCA, and a ``quantity``."""
        views = [view for views in self.recipe.views for view in views]
        quantities = {view.quantity for view in views}
        # Absorbance is read back as reflectance, which an offset would shift.
        offsets = [s.arguments for view in views for s in view.steps if s.name == ABSORBANCE]
        is_plain = len(quantities) == 1 and self.recipe.fusion != "outer-product"
        is_plain &= not any(map(any, offsets))
        quantity = [quantities.pop() if is_plain else PROCESSED] * len(self.matrix)
        kept = self.projection.kept
        bands = zip(np.array(self._headers())[kept].tolist(), self.matrix.T[kept], strict=True)
        return self._own_columns().with_columns(
            {QUANTITY_COLUMN: quantity, **{name: _rounded(band) for name, band in bands}}
        )

    def scores_table(self) -> Table:
        """The samples with ``PC1``, ``PC2`` and so on."""
        numbered = enumerate(self.scores.T, start=1)
        return self._own_columns().with_columns({f"PC{n}": _rounded(pc) for n, pc in numbered})

    def _own_columns(self) -> Table:
        table = self.samples.table
        return table.without([*wavelength_columns(table), table.find(QUANTITY_COLUMN) or ""])

    def _headers(self) -> list[str]:
        """``350``; ``2:350`` in a second view; ``350*8000`` for a product."""
        several = len(self.recipe.views[0]) > 1
        domains = [
            [
                f"{number}:" * several + wavelength_header(nm)
                for number, view in enumerate(views, start=1)
                for nm in view.wavelengths_nm
            ]
            for views in self.recipe.views
        ]
        if self.recipe.fusion == "outer-product":
            return [f"{first}*{second}" for first in domains[0] for second in domains[1]]
        if len(domains) == 2 and set(domains[0]) & set(domains[1]):
            domains[1] = [f"thermal:{name}" for name in domains[1]]
        return [name for names in domains for name in names]


def preprocess(
    samples: LabSamples, text: str, fusion: str | None, grades: Grades | None
) -> Preprocessed:
    """Run a recipe on all samples. PCA is added if it has none; band choice needs ``grades``."""
    samples.require_spectra()
    spectra = samples.visnir, samples.thermal
    recipe = plan_recipe(text, fusion or samples.default_fusion, *spectra)
    matrix = recipe.matrix(*spectra)
    rows, cautions = np.isfinite(matrix[:, 0]), []
    if not rows.any():
        raise InputError("Every spectrum has too wide a gap. Trim off the gaps' range.")
    if not rows.all():
        ids = listing(np.array(samples.table.ids)[~rows], most=100)
        cautions.append(
            tr(
                "These samples lack a spectrum, or have too wide a gap, so are blank: {ids}.",
                ids=ids,
            )
        )
    learned = {"pca": (), **parse_recipe(recipe.text).learned}
    target = np.zeros(len(rows)) if grades is None else grades.values
    if "correlation" in learned and grades is None:
        del learned["correlation"]
        cautions.append(tr("All bands were kept: choosing them needs a target (--target)."))
    elif "correlation" in learned and grades is not None:
        rows = require_correlatable(rows, grades)
        cautions.append(
            tr(
                "The bands were chosen on all samples, which flatters any later test on them. "
                "Give train the raw spectra and this recipe: it chooses inside each fold."
            )
        )
    projection = learn_projection(learned, matrix[rows], target[rows], recipe.blocks)
    cautions += filter(None, [projection.note])
    return Preprocessed(samples, recipe, matrix, projection, cautions)


def _rounded(column: np.ndarray) -> np.ndarray:
    """Drop digits that no instrument measures, which would double the file."""
    largest = np.nanmax(np.abs(column), initial=1e-30)
    return column.round(_DIGITS - int(np.floor(np.log10(largest))))
