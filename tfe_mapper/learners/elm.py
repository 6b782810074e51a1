"""Extreme learning machines as scikit-learn estimators: ELM, VTELM, BNVTELM and MSSA-BNVTELM.

They are one implementation. The classes differ only in their default settings.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from ..errors import ParameterError
from ..progress import checkpoint
from .anchored_weights import AnchoredWeights
from .estimator import Learner, mean_and_spread
from .free_weights import FreeWeights
from .layers import MOST_NODES
from .location import Joint, PlacedGrades
from .network import MOST_LAYERS, Network
from .place_nodes import place_nodes
from .swarms import SWARMS, wandered_mean

Design = AnchoredWeights | FreeWeights
Search = Literal["mssa", "ssa", "pso"] | None

VALUES_AT_ONCE = 50_000  # networks are scored in stacks small enough to stay in the cache


@dataclass(eq=False, repr=False, kw_only=True)
class ELM(Learner):
    """An extreme learning machine: hidden layers that are not trained, under a solved read-out.

    Parameters
    ----------
    hidden_sizes
        The nodes in each hidden layer. An anchored network uses no more than it needs.
    activation, normalise
        Those of free weights; ``normalise`` puts batch normalisation before each activation.
        An anchored network is always normalised, and its searched gains make all three
        activations one.
    anchored
        Whether to derive the weights of two layers from the samples, and search only gains.
        Otherwise all weights are free, as in the papers.
    search, population, iterations
        The swarm. Without one, the first network drawn is kept.
    goal_rmse
        The search stops once the best fitness is below this.

    Attributes
    ----------
    fitness_
        The best fitness, in the target's unit: the training RMSE of free weights, or the error
        that an anchored network expects on new rows.
    convergence_
        After a search, the best fitness at each iteration.

    Examples
    --------
    >>> X = np.linspace(0, 1, 50)[:, None]
    >>> ELM(random_state=0).fit(X, X[:, 0] ** 2).predict([[0.5]]).round(3)
    array([0.25])
    """

    hidden_sizes: tuple[int, ...] = (20,)
    activation: Literal["sigmoid", "tanh", "dsig"] = "sigmoid"
    normalise: bool = False
    anchored: bool = False
    search: Search = None
    population: int = 40
    iterations: int = 30
    goal_rmse: float = 0.0
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Network:
        rng = np.random.default_rng(self.random_state)
        mean, spread = mean_and_spread(y)
        target, sizes = (y - mean) / spread, self._sizes()
        design: Design = (
            AnchoredWeights(X, target, sizes, rng)
            if self.anchored
            else FreeWeights(X, target, sizes, self.activation, self.normalise)
        )
        return Network(*design.build(self._searched(design, spread, rng)), mean, spread)

    def _searched(self, design: Design, spread: float, rng: np.random.Generator) -> np.ndarray:
        """The position to build: the best one, or for anchored weights the likely ones' mean."""
        fitness = partial(_in_stacks, design)
        if self.search is None:
            positions = design.draw(1, rng)
            self.fitness_ = spread * float(fitness(positions)[0])
            return positions[0]
        swarm = SWARMS[self.search](fitness, design.draw(self.population, rng), design.bounds, rng)
        self.convergence_ = spread * swarm.search(self.iterations, self.goal_rmse / spread)
        self.fitness_ = spread * float(swarm.scores.min())
        if isinstance(design, FreeWeights):
            return swarm.positions[swarm.scores.argmin()]
        return wandered_mean(swarm, design.evidence, self.iterations)

    def _sizes(self) -> tuple[int, ...]:
        sizes = tuple(self.hidden_sizes)
        depths = [2] if self.anchored else range(1, MOST_LAYERS + 1)
        if len(sizes) not in depths or not 1 <= min(sizes) <= max(sizes) <= MOST_NODES:
            raise ParameterError(
                "This network cannot have hidden layers of {sizes} nodes. Give as many layers "
                "as it has by default, of 1 to {most} nodes each.",
                sizes=sizes,
                most=MOST_NODES,
            )
        return sizes


@dataclass(eq=False, repr=False, kw_only=True)
class VTELM(ELM):
    """An :class:`ELM` with two hidden layers of different sizes."""

    hidden_sizes: tuple[int, ...] = (20, 30)


@dataclass(eq=False, repr=False, kw_only=True)
class BNVTELM(VTELM):
    """A :class:`VTELM` with batch normalisation before each activation."""

    normalise: bool = True


@dataclass(eq=False, repr=False, kw_only=True)
class MSSABNVTELM(BNVTELM):
    """The default learner: an anchored :class:`BNVTELM` under the modified sparrow search."""

    hidden_sizes: tuple[int, ...] = (64, 200)
    anchored: bool = True
    search: Search = "mssa"
    population: int = 20
    iterations: int = 14

    def fit_with_places(
        self, X: np.ndarray, y: np.ndarray, xy_m: np.ndarray, unseen: PlacedGrades
    ) -> Joint:
        """Learn from spectra and positions together; ``unseen`` has assays without a spectrum."""
        rng = np.random.default_rng(self.random_state)
        mean, spread = mean_and_spread(y)
        design = AnchoredWeights(X, (y - mean) / spread, self._sizes(), rng, xy_m)
        hidden, read_out, left = design.solve(self._searched(design, spread, rng))
        places = place_nodes(left, unseen.xy_m, (unseen.grades - mean) / spread)
        return Joint(Network(hidden, read_out, mean, spread), places)


def _in_stacks(design: Design, positions: np.ndarray) -> np.ndarray:
    scores = np.empty(len(positions))
    stack = max(VALUES_AT_ONCE // design.values_per_network, 1)
    for start in range(0, len(positions), stack):
        checkpoint()
        scores[start : start + stack] = design.fitness(positions[start : start + stack])
    return scores
