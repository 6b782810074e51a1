"""Distances between rows, and rows that span the rest."""

import numpy as np

from ..progress import checkpoint


def pairwise_distances(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The Euclidean distance from each row to each of the others."""
    centre = others.mean(axis=0)  # map coordinates are large, and their squares would cancel
    rows, others = rows - centre, others - centre
    squares = (rows**2).sum(axis=1)[:, None] - 2 * rows @ others.T + (others**2).sum(axis=1)
    return np.sqrt(np.maximum(squares, 0, out=squares), out=squares)


def spanning_rows(rows: np.ndarray, count: int) -> np.ndarray:
    """The positions of ``count`` rows, each the farthest from those before it."""
    if len(rows) <= count:
        return np.arange(len(rows))
    rows = rows - rows.mean(axis=0)
    norms = (rows**2).sum(axis=1)
    chosen, nearest = [int(norms.argmin())], np.full(len(rows), np.inf)
    while len(chosen) < count:
        checkpoint()
        last = chosen[-1]
        np.minimum(nearest, norms - 2 * rows @ rows[last] + norms[last], out=nearest)
        nearest[last] = -np.inf
        chosen.append(int(nearest.argmax()))
    return np.array(chosen)


def cell_means(
    places: np.ndarray, rows: np.ndarray, side: float | np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mean of the rows in each cell of a lattice that holds any, and their counts."""
    cells = np.floor(places / side)
    order = np.lexsort(cells.T)
    firsts = np.flatnonzero(np.diff(cells[order], axis=0, prepend=np.inf).any(axis=1))
    counts = np.diff(firsts, append=len(rows))
    return np.add.reduceat(rows[order], firsts) / counts[:, None], counts
