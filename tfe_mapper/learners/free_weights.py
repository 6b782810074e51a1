"""The papers' networks: every weight and bias is free, and the fitness is the training RMSE."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from .layers import Layer
from .network import HiddenLayers, Inputs, ReadOut
from .read_out import least_squares, least_squares_errors

# Each activation is shift + height * tanh(slope * x); these are (shift, height, slope).
ACTIVATIONS = {"sigmoid": (0.5, 0.5, 0.5), "tanh": (0.0, 1.0, 1.0), "dsig": (0.0, 1.0, 0.5)}
# Far below any real variance: it only keeps a constant node finite.
VARIANCE_FLOOR = 1e-12


class FreeWeights:
    """Networks whose position is all their weights, in [-1, 1], and biases, in [0, 1].

    ``target`` is standardised; the bands are scaled to [-1, 1] here.
    """

    def __init__(
        self,
        X: np.ndarray,
        target: np.ndarray,
        hidden_sizes: tuple[int, ...],
        activation: str,
        normalise: bool,
    ) -> None:
        low, high = X.min(axis=0), X.max(axis=0)
        self.inputs = Inputs((low + high) / 2, logarithmic=False)
        self.gains = np.divide(2, high - low, out=np.zeros_like(low), where=high > low)
        self.bands = self.inputs.apply(X.T) * self.gains[:, None]
        self.target, self.normalise = target, normalise
        self.shift, self.height, self.slope = ACTIVATIONS[activation]
        self.shapes = [(nodes, inputs) for inputs, nodes in pairwise((X.shape[1], *hidden_sizes))]
        counts = [count for nodes, inputs in self.shapes for count in (nodes * inputs, nodes)]
        lower = np.repeat([-1.0, 0.0] * len(hidden_sizes), counts)
        self.bounds = lower, np.ones_like(lower)
        self.cuts = np.cumsum(counts)[:-1]
        self.values_per_network = len(X) * max(hidden_sizes)

    def draw(self, count: int, rng: np.random.Generator) -> np.ndarray:
        """Draw starting positions."""
        return rng.uniform(*self.bounds, (count, len(self.bounds[0])))

    def fitness(self, positions: np.ndarray) -> np.ndarray:
        """The training RMSE of each position's network."""
        *_, (_, _, outputs) = self._forward(positions)
        return least_squares_errors(outputs, self.target)

    def build(self, position: np.ndarray) -> tuple[HiddenLayers, ReadOut]:
        """The layers and read-out of a position."""
        layers, scale, shift = [], self.gains, 0.0
        passes = list(self._forward(position[None]))
        for (weights,), (bias,), _ in passes:
            layers.append(Layer(weights * scale, bias[:, 0] + shift * weights.sum(axis=1)))
            scale, shift = np.array(self.height), self.shift
        solved = least_squares(passes[-1][2][0], self.target)
        read_out = ReadOut(self.height * solved, float(self.shift * solved.sum()))
        return HiddenLayers(self.inputs, tuple(layers)), read_out

    def _forward(self, positions: np.ndarray) -> Iterator[tuple[np.ndarray, ...]]:
        """Yield each layer's weights and bias as its tanh sees them, and its outputs."""
        parts = np.split(positions, self.cuts, axis=1)
        outputs = self.bands
        for shape, weights, bias in zip(self.shapes, parts[::2], parts[1::2], strict=True):
            weights, bias = weights.reshape(-1, *shape), bias[..., None]
            # All networks share the bands, so their first layers are one large product.
            stacked = weights.reshape(-1, shape[1]) if outputs is self.bands else weights
            net = (stacked @ outputs).reshape(len(weights), shape[0], -1)
            gain = self.slope
            if self.normalise:  # subtracting the mean cancels the bias (equations 14 and 15)
                bias = -net.mean(axis=2, keepdims=True)
            net += bias
            if self.normalise:
                variance = np.einsum("snr,snr->sn", net, net)[..., None] / net.shape[2]
                gain = gain / np.sqrt(variance + VARIANCE_FLOOR)
            net *= gain
            outputs = np.tanh(net, out=net)
            outputs *= self.height
            outputs += self.shift
            yield weights * gain, bias * gain, outputs
