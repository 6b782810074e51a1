"""The blend: MSSA-BNVTELM with extremely randomised trees."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from .elm import MSSABNVTELM
from .estimator import Learner
from .forest import ExtraTrees
from .layers import RadialLayer, SoftLayer
from .network import HiddenLayers, Network
from .predictors import Blended

TREE_INPUTS = 16
# What a staircase of trees adds to the error, as a share of the target's variance.
STAIRCASE = 0.15


@dataclass(eq=False, repr=False, kw_only=True)
class Blend(Learner):
    """The default network, averaged with trees that split on the nodes of its first layer.

    Each counts by the inverse of its expected squared error, so that the trees hardly count
    where the network is nearly exact.
    """

    n_estimators: int = 100
    population: int = MSSABNVTELM.population
    iterations: int = MSSABNVTELM.iterations
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Blended:
        machine = MSSABNVTELM(
            population=self.population, iterations=self.iterations, random_state=self.random_state
        ).fit(X, y)
        network, self.convergence_ = machine.predictor_, machine.convergence_
        inputs = _strongest_nodes(network)
        forest = ExtraTrees(self.n_estimators, min_samples_leaf=2, random_state=self.random_state)
        forest.fit(inputs.transform(X), y)
        error = (machine.fitness_ / network.spread) ** 2
        return Blended(network, inputs, forest.predictor_, error / (2 * error + STAIRCASE))


def _strongest_nodes(network: Network) -> HiddenLayers:
    """The first-layer nodes to which the search gave the largest gains."""
    first, second = network.hidden.layers
    kept = np.argsort(-cast(RadialLayer, second).gains, kind="stable")[:TREE_INPUTS]
    return HiddenLayers(network.hidden.inputs, (SoftLayer(first.weights[kept], first.bias[kept]),))
