"""Closed-form read-outs, and the errors by which a swarm ranks them."""

from dataclasses import dataclass

import numpy as np

from .network import ReadOut

# Directions this much weaker than the strongest hold nothing but rounding.
RANK_TOLERANCE = 3e-7
RIDGE_DOUBT = 0.7  # the standard deviation of a ridge's logarithm
BEND_REACH = 1.5  # in standard deviations of the predictions
BEND_RIDGE = 30.0  # as much as this many rows that show no bend

_STEPS = np.linspace(-2, 2, 17)


def least_squares(outputs: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Read-out weights by pseudo-inverse, for ``outputs`` of shape (nodes, rows)."""
    return np.linalg.lstsq(outputs.T, target, rcond=RANK_TOLERANCE)[0]


def least_squares_errors(outputs: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The RMSE that :func:`least_squares` leaves, for a stack of networks' outputs."""
    gram = outputs @ outputs.transpose(0, 2, 1)
    damping = RANK_TOLERANCE**2 * (np.einsum("snn->s", gram) + 1)
    _, solved = _factorise(gram, damping, (outputs @ target)[:, None])
    return np.sqrt(np.maximum(target @ target - (solved[:, 0] ** 2).sum(axis=1), 0) / len(target))


def sequential_errors(similarity: np.ndarray, ridge: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The error to expect of ridge read-outs, for a stack of (rows, rows) similarities.

    This is the restricted marginal likelihood, in the target's unit: the geometric mean of the
    errors made in predicting each row from the rows before it. It cannot be won by memorising.
    """
    pivots, solved = _factorise(similarity, ridge, np.stack([np.ones_like(target), target]))
    ones, values = solved[:, 0], solved[:, 1]
    freedom = max(len(target) - 1, 1)
    weight = (ones**2).sum(axis=1)
    misfit = (values**2).sum(axis=1) - (ones * values).sum(axis=1) ** 2 / weight
    volume = np.exp((2 * np.log(pivots).sum(axis=1) + np.log(weight / len(target))) / freedom)
    return np.sqrt(np.maximum(misfit, 1e-30) / freedom * volume)


def _factorise(
    matrices: np.ndarray, ridge: np.ndarray, vectors: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The diagonal of each Cholesky factor L of matrix + ridge, and inverse(L) @ vectors.

    NumPy has no stacked triangular solve, but factorising the bordered matrix performs one.
    """
    count, size, _ = matrices.shape
    full = size + vectors.shape[-2]
    bordered = np.zeros((count, full, full))
    bordered[:, :size, :size] = matrices
    bordered[:, size:, :size] = vectors
    diagonal = np.einsum("snn->sn", bordered)
    diagonal[:, :size] += ridge[:, None]
    diagonal[:, size:] = 1e100
    factors = np.linalg.cholesky(bordered)
    return np.einsum("snn->sn", factors)[:, :size], factors[:, size:, :size]


@dataclass(frozen=True, eq=False)
class RidgeSolution:
    """Read-out weights, with each row's sum as it would be without that row."""

    weights: np.ndarray
    offset: float
    left_out: np.ndarray
    ridge: float
    noise: float


def ridge_solution(
    outputs: np.ndarray, penalty: np.ndarray, target: np.ndarray, ridge: float
) -> RidgeSolution:
    """Solve a read-out for (rows, nodes) ``outputs``, at a cost of ``ridge * w @ penalty @ w``.

    The solutions for ridges around the given one are averaged by their likelihood.
    """
    strengths, axes = np.linalg.eigh(penalty)
    kept = strengths > 1e-14 * strengths[-1]
    basis = axes[:, kept] / np.sqrt(strengths[kept])
    means, centred = outputs.mean(axis=0), target - target.mean()
    scores, lengths, axes = np.linalg.svd((outputs - means) @ basis, full_matrices=False)
    moments = centred @ scores

    ridges = ridge * np.exp(RIDGE_DOUBT * _STEPS)[:, None]
    inverses = 1 / (lengths**2 + ridges)
    misfit = np.maximum(centred @ centred - inverses @ (lengths * moments) ** 2, 1e-30)
    deviance = (len(target) - 1) * np.log(misfit) - np.log(ridges * inverses).sum(axis=1)
    deviance += _STEPS**2
    shares = np.exp((deviance.min() - deviance) / 2)
    shares /= shares.sum()
    inverse = shares @ inverses

    weights = basis @ ((inverse * lengths * moments) @ axes)
    fitted_shares = inverse * lengths**2
    leverage = 1 / len(target) + scores**2 @ fitted_shares
    errors = (centred - scores @ (fitted_shares * moments)) / np.maximum(1 - leverage, 1e-12)
    return RidgeSolution(
        weights=weights,
        offset=float(target.mean() - means @ weights),
        left_out=target - errors,
        ridge=float(np.exp(shares @ np.log(ridges[:, 0]))),
        noise=float(shares @ misfit) / max(len(target) - 1, 1),
    )


def bent_read_out(weights: np.ndarray, solved: RidgeSolution, target: np.ndarray) -> ReadOut:
    """Add a cautious parabola, fitted to the left-out errors: a ridge under-reads rich samples."""
    unit = float(solved.left_out.std()) or 1.0
    powers = np.clip(solved.left_out / unit, -BEND_REACH, BEND_REACH)[:, None] ** [2, 1]
    means = powers.mean(axis=0)
    powers -= means
    moments = (target - solved.left_out) @ powers
    square, line = np.linalg.solve(powers.T @ powers + BEND_RIDGE * np.eye(2), moments)
    bend = float(square) / unit**2, float(line) / unit, float(-means @ [square, line])
    return ReadOut(weights, solved.offset, bend, BEND_REACH * unit)
