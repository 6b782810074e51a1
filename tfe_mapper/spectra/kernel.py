"""A recipe's fast path, for the millions of spectra in a cube."""

from collections.abc import Callable
from itertools import groupby

import numpy as np

from .recipes import Recipe, View

Operation = Callable[[np.ndarray], np.ndarray]


def recipe_kernel(recipe: Recipe) -> Operation:
    """``Recipe.matrix`` for float32 spectra without gaps on the recipe's one grid, as columns."""
    views = [_operations(view) for view in recipe.views[0]]

    def run(spectra: np.ndarray) -> np.ndarray:
        done = {"": spectra}  # views often begin alike
        results = []
        for operations in views:
            result = spectra
            for steps, operation in operations:
                result = done[steps] = done[steps] if steps in done else operation(result)
            results.append(result)
        return np.vstack(results)

    return run


def _operations(view: View) -> list[tuple[str, Operation]]:
    """Each operation, with all the steps up to its end. A run of linear steps is one product."""
    operations: list[tuple[str, Operation]] = []
    steps = ""
    for is_linear, run in groupby(
        zip(view.steps, view.chain, strict=True), lambda s: s[1].is_linear
    ):
        matrix = None
        for step, transformer in run:
            steps += f"{step} "
            if is_linear:
                matrix = np.eye(transformer.n_features_in_) if matrix is None else matrix
                matrix = transformer.transform(matrix)
            else:
                operations.append((steps, transformer.transform_columns))
        if matrix is not None and not np.array_equal(matrix, np.eye(len(matrix))):
            operations.append((steps, np.ascontiguousarray(matrix.T, np.float32).__matmul__))
    return operations
