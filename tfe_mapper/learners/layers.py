"""The kinds of hidden layer, as plain data, each with its evaluation into reused buffers.

The default network's two kinds need only roots and divisions, which cost a fifth of a tanh.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..computing.matrix_products import product

MOST_NODES = 1000


def require_floats(array: np.ndarray, *shape: int) -> None:
    if array.shape != shape or array.dtype != np.float64 or not array.size:
        raise ValueError(f"expected float64 values of shape {shape}, not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError("a value is not finite")


@dataclass(frozen=True, eq=False)
class Layer:
    """Additive nodes: ``tanh(weights @ x + bias)``."""

    weights: np.ndarray
    bias: np.ndarray

    def __post_init__(self) -> None:
        if not 0 < self.bias.size <= MOST_NODES:
            raise ValueError(f"a layer has 1 to {MOST_NODES} nodes, not {self.bias.size}")
        require_floats(self.bias, self.bias.size)
        require_floats(self.weights, self.bias.size, self.weights.size // self.bias.size)

    @property
    def size(self) -> int:
        """The number of its outputs."""
        return self.bias.size

    def activation(self, nodes: np.ndarray) -> Callable[[], object]:
        """Bind the activation to a buffer, which it changes in place."""
        return lambda: np.tanh(nodes, out=nodes)

    def step(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        """Bind the layer to buffers. ``source`` ends in a row of ones and a spare row."""
        matrix = np.column_stack([self.weights, self.bias]).astype(nodes.dtype)
        activate = self.activation(nodes)

        def run() -> None:
            product(matrix, source[:-1], out=nodes)
            activate()

        return run


@dataclass(frozen=True, eq=False)
class RadialLayer(Layer):
    """Radial nodes: ``tanh(sqrt(gains @ (x - weights) ** 2 + bias))``."""

    gains: np.ndarray

    def __post_init__(self) -> None:
        super().__post_init__()
        require_floats(self.gains, self.weights.shape[1])
        if self.gains.min() < 0 or self.bias.min() < 0:
            raise ValueError("a radial node has a negative gain or bias")

    @property
    def may_round_below_zero(self) -> bool:
        """Whether rounding could turn a square negative, for inputs within [-1, 1]."""
        return bool(self.bias.min() < 1e-6 * self.gains.sum())

    def step(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        squares = self._squares(source, nodes, self.bias, np.ones_like(self.bias))
        activate, may_be_negative = self.activation(nodes), self.may_round_below_zero

        def run() -> None:
            squares()
            if may_be_negative:
                np.abs(nodes, out=nodes)
            np.sqrt(nodes, out=nodes)
            activate()

        return run

    def _squares(
        self, source: np.ndarray, nodes: np.ndarray, bias: np.ndarray | float, scales: np.ndarray
    ) -> Callable[[], None]:
        """Bind ``scales * (squared distances + bias)``, expanded into one matrix product."""
        constant = self.weights**2 @ self.gains + bias
        terms = [-2 * self.weights * self.gains, constant, np.ones_like(constant)]
        matrix = (scales[:, None] * np.column_stack(terms)).astype(nodes.dtype)
        gains, squares = self.gains.astype(nodes.dtype), np.empty_like(source[:-2])

        def run() -> None:
            product(gains, np.square(source[:-2], out=squares), out=source[-1])
            product(matrix, source, out=nodes)

        return run


@dataclass(frozen=True, eq=False)
class SoftLayer(Layer):
    """Additive nodes: ``u / sqrt(1 + u ** 2)``, where ``u = weights @ x + bias``."""

    def activation(self, nodes: np.ndarray) -> Callable[[], object]:
        roots = np.empty_like(nodes)

        def run() -> None:
            np.add(np.square(nodes, out=roots), 1, out=roots)
            np.divide(nodes, np.sqrt(roots, out=roots), out=nodes)

        return run


@dataclass(frozen=True, eq=False)
class AnchoredLayer(RadialLayer):
    """Radial nodes ``1 / (1 + sqrt(gains @ (x - weights) ** 2 + bias))``, then band nodes.

    A band node gives the distance from one of the first inputs to a knot. ``knots`` has a column
    for each such input.
    """

    knots: np.ndarray

    def __post_init__(self) -> None:
        super().__post_init__()
        count, inputs = self.knots.shape
        require_floats(self.knots, min(count, MOST_NODES // inputs), min(inputs, self.gains.size))

    @property
    def size(self) -> int:
        return self.bias.size + self.knots.size

    def step(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        radial, by_band = self._radial(source, nodes[: self.bias.size]), nodes[self.bias.size :]
        knots = self.knots.astype(nodes.dtype)[..., None]
        bands, by_knot = source[: knots.shape[1]], by_band.reshape(*self.knots.shape, -1)

        def run() -> None:
            radial()
            np.abs(np.subtract(bands, knots, out=by_knot), out=by_knot)

        return run

    def activation(self, nodes: np.ndarray) -> Callable[[], object]:
        return lambda: np.divide(1, np.add(nodes, 1, out=nodes), out=nodes)

    def _radial(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        return super().step(source, nodes)


@dataclass(frozen=True, eq=False)
class DippedLayer(AnchoredLayer):
    """The same, with each radial node as the share by which it lies below its peak.

    Broad nodes hardly leave their peaks, and float32 would spend its digits on what they share.
    """

    @property
    def peaks(self) -> np.ndarray:
        """What each radial node of the anchored layer gives at its centre."""
        return 1 / (1 + np.sqrt(self.bias))

    def _radial(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        # With d the squared distance times the squared peak, and r the root of the bias times the
        # peak, that share is d / (d + r + sqrt(d + r ** 2)), in which nothing cancels.
        squares = self._squares(source, nodes, 0.0, self.peaks**2)
        root = (np.sqrt(self.bias) * self.peaks).astype(nodes.dtype)[:, None]
        sums = np.empty_like(nodes)

        def run() -> None:
            squares()
            np.sqrt(np.add(nodes, root**2, out=sums), out=sums)
            np.add(np.add(sums, root, out=sums), nodes, out=sums)
            np.divide(nodes, sums, out=nodes)

        return run
