"""A fitted extreme learning machine as plain data, and its evaluation.

Scaling, batch normalisation and the choice of activation are folded into the weights, so every
node is a tanh and a pixel's value depends on that pixel alone.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Kernel = Callable[[np.ndarray], np.ndarray]

MAX_LAYERS = 2
MAX_NODES = 1000
LOG_OFFSET = 0.05  # of a band's mean: keeps the logarithm of a black pixel finite
ROWS_AT_ONCE = 512
# Read-out weights longer than this, in target spreads, magnify float32 rounding too much.
FLOAT32_READ_OUT = 1000


def row_batches(X: np.ndarray) -> list[np.ndarray]:
    """Split rows into batches whose hidden outputs take little memory."""
    return np.split(X, range(ROWS_AT_ONCE, len(X), ROWS_AT_ONCE))


def require_floats(array: np.ndarray, *shape: int) -> None:
    if array.shape != shape or array.dtype != np.float64 or not array.size:
        raise ValueError(f"expected float64 values of shape {shape}, not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError("a value is not finite")


@dataclass(frozen=True, eq=False)
class Inputs:
    """Centres the bands, as differences from ``centre`` or as logarithms of ratios to it."""

    centre: np.ndarray
    logarithmic: bool

    def __post_init__(self) -> None:
        require_floats(self.centre, self.centre.size)
        if self.logarithmic and self.centre.min() <= 0:
            raise ValueError("a band's centre is not positive")

    def apply(self, bands: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
        """Transform band-major values, in the precision of ``out``."""
        out = np.empty(bands.shape) if out is None else out
        centre = self.centre.astype(out.dtype)[:, None]
        if not self.logarithmic:
            return np.subtract(bands, centre, out=out)
        np.divide(bands, centre, out=out)
        np.maximum(out, np.zeros_like(out[0]), out=out)  # twice as fast as against a scalar
        out += LOG_OFFSET
        return np.log(out, out=out)


@dataclass(frozen=True, eq=False)
class Layer:
    """Additive nodes: ``tanh(weights @ x + bias)``."""

    weights: np.ndarray
    bias: np.ndarray

    def __post_init__(self) -> None:
        if not 0 < self.bias.size <= MAX_NODES:
            raise ValueError(f"a layer has 1 to {MAX_NODES} nodes, not {self.bias.size}")
        require_floats(self.bias, self.bias.size)
        require_floats(self.weights, self.bias.size, self.weights.size // self.bias.size)

    def step(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        """Bind the layer to buffers. ``source`` ends in a row of ones and a spare row."""
        matrix = np.column_stack([self.weights, self.bias]).astype(nodes.dtype)

        def run() -> None:
            np.matmul(matrix, source[:-1], out=nodes)
            np.tanh(nodes, out=nodes)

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

    def step(self, source: np.ndarray, nodes: np.ndarray) -> Callable[[], None]:
        """Expand the square, so that all distances come from one matrix product."""
        constant = self.weights**2 @ self.gains + self.bias
        terms = [-2 * self.weights * self.gains, constant, np.ones_like(constant)]
        matrix = np.column_stack(terms).astype(nodes.dtype)
        gains, squares = self.gains.astype(nodes.dtype), np.empty_like(source[:-2])
        # Inputs lie within [-1, 1], which bounds the rounding that could turn a square negative.
        may_round_below_zero = self.bias.min() < 1e-6 * self.gains.sum()

        def run() -> None:
            np.matmul(gains, np.square(source[:-2], out=squares), out=source[-1])
            np.matmul(matrix, source, out=nodes)
            if may_round_below_zero:
                np.abs(nodes, out=nodes)
            np.tanh(np.sqrt(nodes, out=nodes), out=nodes)

        return run


@dataclass(frozen=True, eq=False)
class HiddenLayers:
    """The path from the bands to the outputs of the last hidden layer."""

    inputs: Inputs
    layers: tuple[Layer | RadialLayer, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.layers) <= MAX_LAYERS:
            raise ValueError(f"a network has 1 to {MAX_LAYERS} layers, not {len(self.layers)}")
        if [layer.weights.shape[1] for layer in self.layers] != self.sizes[:-1]:
            raise ValueError("a layer does not fit the one before it")

    @property
    def sizes(self) -> list[int]:
        """The number of bands, then of each layer's nodes."""
        return [self.inputs.centre.size, *(layer.bias.size for layer in self.layers)]

    def kernel(self, width: int, dtype: type = np.float64) -> Kernel:
        """Make a function from (bands, width) to (nodes, width), which reuses its result."""
        buffers: list[np.ndarray] = [np.ones((size + 2, width), dtype) for size in self.sizes]
        steps = [
            layer.step(source, nodes[:-2])
            for layer, source, nodes in zip(self.layers, buffers, buffers[1:], strict=False)
        ]

        def run(bands: np.ndarray) -> np.ndarray:
            self.inputs.apply(bands, buffers[0][:-2])
            for step in steps:
                step()
            return buffers[-1][:-2]

        return run

    def transform(self, X: np.ndarray) -> np.ndarray:
        """The last layer's outputs, a row for each row of ``X``."""
        return self.kernel(len(X))(X.T).T


@dataclass(frozen=True, eq=False)
class ReadOut:
    """``weights @ nodes + offset``, plus a parabola in that sum which is flat beyond ``reach``.

    ``bend`` holds the parabola's coefficients, highest power first.
    """

    weights: np.ndarray
    offset: float
    bend: tuple[float, float, float] = (0.0, 0.0, 0.0)
    reach: float = 0.0

    def __post_init__(self) -> None:
        require_floats(self.weights, self.weights.size)
        require_floats(np.array([self.offset, *self.bend, self.reach], float), 5)

    def apply(self, nodes: np.ndarray) -> np.ndarray:
        """Read out (nodes, width) values, in their precision."""
        sums = self.weights.astype(nodes.dtype) @ nodes
        sums += self.offset
        if self.reach:
            held = np.clip(sums, -self.reach, self.reach)
            sums += (self.bend[0] * held + self.bend[1]) * held + self.bend[2]
        return sums


@dataclass(frozen=True, eq=False)
class Network:
    """Hidden layers and a read-out, which gives the target in ``spread``s from its ``mean``."""

    hidden: HiddenLayers
    read_out: ReadOut
    mean: float
    spread: float

    def __post_init__(self) -> None:
        require_floats(self.read_out.weights, self.hidden.sizes[-1])
        require_floats(np.array([self.mean, self.spread], float), 2)

    @property
    def n_features(self) -> int:
        """The number of bands."""
        return self.hidden.sizes[0]

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Predict rows of bands, in float64."""
        sums = [self.read_out.apply(self.hidden.transform(part).T) for part in row_batches(X)]
        return self.mean + self.spread * np.concatenate(sums)

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (bands, width) to float32 (width,), for one thread."""
        delicate = np.linalg.norm(self.read_out.weights) > FLOAT32_READ_OUT
        nodes = self.hidden.kernel(width, np.float64 if delicate else np.float32)

        def run(bands: np.ndarray) -> np.ndarray:
            grades = self.mean + self.spread * self.read_out.apply(nodes(bands))
            return grades.astype(np.float32, copy=False)

        return run
