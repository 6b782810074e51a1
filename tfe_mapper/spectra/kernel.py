"""A recipe's fast path, for the millions of spectra in a cube."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ..computing.matrix_products import product
from .operations import Operation
from .recipes import Recipe, View

Kernel = Callable[[np.ndarray], np.ndarray]


def recipe_kernel(recipe: Recipe) -> Kernel:
    """``Recipe.matrix`` for float32 spectra without gaps on the recipe's one grid, as columns."""
    views = [list(_kernels(view)) for view in recipe.views[0]]

    def run(spectra: np.ndarray) -> np.ndarray:
        done: dict[str, np.ndarray] = {}  # views often begin alike
        results = []
        for kernels in views:
            result = spectra
            for steps, kernel in kernels:
                result = done[steps] = done[steps] if steps in done else kernel(result)
            results.append(result)
        return np.vstack(results)

    return run


def _kernels(view: View) -> Iterator[tuple[str, Kernel]]:
    """Each kernel, with all the steps up to its end. A run of linear steps is one product."""
    matrix = None
    for count, operation in enumerate(view.chain, start=1):
        steps = " ".join(map(str, view.steps[:count]))
        if not operation.is_linear:
            yield steps, partial(_on_columns, operation)
            continue
        matrix = operation.apply(np.eye(len(operation.input_nm_)) if matrix is None else matrix)
        if count == len(view.chain) or not view.chain[count].is_linear:
            yield steps, partial(product, np.ascontiguousarray(matrix.T, np.float32))
            matrix = None


def _on_columns(operation: Operation, spectra: np.ndarray) -> np.ndarray:
    return operation.apply(spectra.T).T.astype(np.float32, copy=False)
