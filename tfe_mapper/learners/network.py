"""A fitted extreme learning machine as plain data, and its evaluation.

Scaling and batch normalisation are folded into the weights, so a pixel's value depends on that
pixel alone.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..computing.matrix_products import product
from .layers import AnchoredLayer, DippedLayer, Layer, RadialLayer, SoftLayer, require_floats

Kernel = Callable[..., np.ndarray]
Added = np.ndarray | float

MOST_LAYERS = 2
LOG_OFFSET = 0.05  # of a band's mean: keeps the logarithm of a black pixel finite
ROWS_AT_ONCE = 512
# Read-out weights longer than these, in target spreads, magnify float32 rounding too much: of any
# nodes, and of dipped ones. float64 takes more than twice as long.
FLOAT32_READ_OUT, FLOAT32_DIPPED_READ_OUT = 1000, 50_000


def row_batches(X: np.ndarray) -> list[np.ndarray]:
    """Split rows into batches whose hidden outputs take little memory."""
    return np.split(X, range(ROWS_AT_ONCE, len(X), ROWS_AT_ONCE))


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
class HiddenLayers:
    """The path from the bands to the outputs of the last hidden layer."""

    inputs: Inputs
    layers: tuple[Layer | SoftLayer | RadialLayer | AnchoredLayer, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.layers) <= MOST_LAYERS:
            raise ValueError(f"a network has 1 to {MOST_LAYERS} layers, not {len(self.layers)}")
        if [layer.weights.shape[1] for layer in self.layers] != self.sizes[:-1]:
            raise ValueError("a layer does not fit the one before it")

    @property
    def sizes(self) -> list[int]:
        """The number of bands, then of each layer's nodes."""
        return [self.inputs.centre.size, *(layer.size for layer in self.layers)]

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

    def apply(self, nodes: np.ndarray, added: Added = 0.0) -> np.ndarray:
        """Read out (nodes, width) values, in their precision; ``added`` joins the sum."""
        sums = product(self.weights.astype(nodes.dtype), nodes)
        sums += self.offset + added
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

    def predict(self, X: np.ndarray, added: Added = 0.0) -> np.ndarray:
        """Predict rows of bands, in float64. ``added`` is what other nodes give for each."""
        batches = zip(row_batches(X), row_batches(np.broadcast_to(added, len(X))), strict=True)
        sums = [self.read_out.apply(self.hidden.transform(rows).T, more) for rows, more in batches]
        return self.mean + self.spread * np.concatenate(sums)

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (bands, width) to float32 (width,), for one thread."""
        length, last = np.linalg.norm(self.read_out.weights), self.hidden.layers[-1]
        network, dtype = self, np.float32 if length <= FLOAT32_READ_OUT else np.float64
        is_broad = isinstance(last, AnchoredLayer) and not last.may_round_below_zero
        if is_broad and FLOAT32_READ_OUT < length <= FLOAT32_DIPPED_READ_OUT:
            network, dtype = self._dipped(), np.float32
        nodes = network.hidden.kernel(width, dtype)

        def run(bands: np.ndarray, added: Added = 0.0) -> np.ndarray:
            grades = self.mean + self.spread * network.read_out.apply(nodes(bands), added)
            return grades.astype(np.float32, copy=False)

        return run

    def _dipped(self) -> "Network":
        """The same function, with the peaks of its anchored nodes moved into the offset."""
        *first, last = self.hidden.layers
        dipped = DippedLayer(**vars(last))
        radial, by_band = np.split(self.read_out.weights, [last.bias.size])
        read_out = replace(
            self.read_out,
            weights=np.r_[-radial * dipped.peaks, by_band],
            offset=self.read_out.offset + float(radial @ dipped.peaks),
        )
        return replace(
            self, hidden=replace(self.hidden, layers=(*first, dipped)), read_out=read_out
        )
