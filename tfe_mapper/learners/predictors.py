"""Every kind of fitted model, as plain data that holds nothing of scikit-learn.

A predictor has ``n_features``, ``predict(X)`` for rows of features, and ``kernel(width)``, which
makes one thread's fast path from float32 (features, width) to float32 (width,).
"""

from dataclasses import dataclass

import numpy as np

from ..computing.matrix_products import product
from .layers import MOST_NODES, require_floats
from .network import HiddenLayers, Inputs, Kernel, Network, ReadOut, row_batches
from .trees import Trees


@dataclass(frozen=True, eq=False)
class Blended:
    """A weighted mean of a network and of trees, which split on ``tree_inputs``."""

    network: Network
    tree_inputs: HiddenLayers
    trees: Trees
    tree_share: float

    def __post_init__(self) -> None:
        sizes = self.tree_inputs.sizes
        if (sizes[0], sizes[-1]) != (self.n_features, self.trees.n_features):
            raise ValueError("the trees do not fit the network")
        if not 0 <= self.tree_share <= 1:
            raise ValueError("the trees' share is not between 0 and 1")

    @property
    def n_features(self) -> int:
        """The number of bands."""
        return self.network.n_features

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Predict rows of bands, in float64."""
        # The trees see what they would see in a map, or a rounding could change their branch.
        batches = (self.tree_inputs.transform(rows.astype(np.float32)) for rows in row_batches(X))
        by_trees = np.concatenate([self.trees.predict(nodes) for nodes in batches])
        return self._mix(self.network.predict(X), by_trees)

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (bands, width) to float32 (width,), for one thread."""
        network, trees = self.network.kernel(width), self.trees.kernel(width)
        nodes = self.tree_inputs.kernel(width)
        return lambda bands: self._mix(network(bands), trees(nodes(bands).astype(np.float32)))

    def _mix(self, by_network: np.ndarray, by_trees: np.ndarray) -> np.ndarray:
        return by_network + self.tree_share * (by_trees - by_network)


@dataclass(frozen=True)
class Linear:
    """A read-out of the bands themselves."""

    read_out: ReadOut

    @property
    def n_features(self) -> int:
        """The number of bands."""
        return self.read_out.weights.size

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Predict rows of bands, in float64."""
        return self.read_out.apply(np.asarray(X, dtype=float).T)

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (bands, width) to float32 (width,), for one thread."""
        exact = np.empty((self.n_features, width))  # large weights of opposite sign nearly cancel

        def run(bands: np.ndarray) -> np.ndarray:
            np.copyto(exact, bands)
            return self.read_out.apply(exact).astype(np.float32)

        return run


@dataclass(frozen=True)
class Gaussians:
    """A read-out of the nodes ``exp(-|gains * inputs(x) - centre| ** 2)``."""

    inputs: Inputs
    gains: np.ndarray
    centres: np.ndarray
    read_out: ReadOut

    def __post_init__(self) -> None:
        require_floats(self.gains, self.n_features)
        require_floats(self.centres, min(self.read_out.weights.size, MOST_NODES), self.n_features)
        require_floats(self.read_out.weights, len(self.centres))

    @property
    def n_features(self) -> int:
        """The number of bands."""
        return self.inputs.centre.size

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Predict rows of bands, in float64."""
        return np.concatenate([self._exact(len(part))(part.T) for part in row_batches(X)])

    def kernel(self, width: int) -> Kernel:
        """Make the fast path, from float32 (bands, width) to float32 (width,), for one thread."""
        exact = self._exact(width)
        return lambda bands: exact(bands).astype(np.float32)

    def _exact(self, width: int) -> Kernel:
        """Work in float64, since broad nodes are nearly alike and their weights nearly cancel."""
        lengths = (self.centres**2).sum(axis=1)
        matrix = np.column_stack([2 * self.centres, -lengths, -np.ones_like(lengths)])
        terms, nodes = np.ones((self.n_features + 2, width)), np.empty((len(lengths), width))

        def run(bands: np.ndarray) -> np.ndarray:
            scaled = self.inputs.apply(bands, terms[:-2])
            scaled *= self.gains[:, None]
            np.einsum("bw,bw->w", scaled, scaled, out=terms[-1])
            return self.read_out.apply(np.exp(product(matrix, terms, out=nodes), out=nodes))

        return run


Predictor = Network | Trees | Blended | Linear | Gaussians
