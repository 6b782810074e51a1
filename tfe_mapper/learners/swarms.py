"""Swarm searches: the sparrow search, its modified form, and particle swarm optimisation.

Equation numbers are those of Xu et al. (2023). A fitness takes a row of positions for each
member and returns one value for each; lower is better.
"""

import math
from collections.abc import Callable

import numpy as np

from ..progress import checkpoint

Fitness = Callable[[np.ndarray], np.ndarray]

DISCOVERER_SHARE = 0.2
SENTINEL_SHARE = 0.1
LEVY_INDEX = 1.5
LEVY_STEP = 0.05  # of the width of the bounds
WANDERING_SHARE = 0.4  # of a position's numbers, in each move
INERTIA = (0.8, 0.4)  # at the first and the last iteration
OWN_PULL, SWARM_PULL = 2.4, 1.6
TOP_SPEED = 0.2  # of the width of the bounds


class Swarm:
    """Members that each remember the best position that they have been to.

    Attributes
    ----------
    positions, scores
        Each member's best position so far, and its fitness.
    """

    def __init__(
        self,
        fitness: Fitness,
        start: np.ndarray,
        bounds: tuple[np.ndarray, np.ndarray],
        rng: np.random.Generator,
    ) -> None:
        self.fitness, self.rng = fitness, rng
        self.lower, self.upper = bounds
        self.positions = np.clip(start, self.lower, self.upper)
        self.scores = fitness(self.positions)

    def search(self, iterations: int, goal: float = -math.inf) -> np.ndarray:
        """Move until the best fitness is below ``goal``; return it for each iteration."""
        convergence = []
        for iteration in range(iterations):
            checkpoint()
            self._move(iteration, iterations)
            convergence.append(self.scores.min())
            if convergence[-1] < goal:
                break
        return np.array(convergence)

    def _move(self, iteration: int, iterations: int) -> None:
        raise NotImplementedError

    def _visit(self, members: np.ndarray, places: np.ndarray) -> None:
        """Score ``places``, clipped in place to the bounds, and keep those that are better."""
        np.clip(places, self.lower, self.upper, out=places)
        scores = self.fitness(places)
        better = scores < self.scores[members]
        self.positions[members[better]] = places[better]
        self.scores[members[better]] = scores[better]


class SparrowSearch(Swarm):
    """The sparrow search algorithm (SSA): discoverers lead, followers join, sentinels flee."""

    def _move(self, iteration: int, iterations: int) -> None:
        ranked = np.argsort(self.scores, kind="stable")
        discoverers, followers = np.split(ranked, [math.ceil(DISCOVERER_SHARE * len(ranked))])
        sentinels = self.rng.permutation(ranked)[: math.ceil(SENTINEL_SHARE * len(ranked))]
        self._visit(discoverers, self._discover(discoverers, iterations))
        self._visit(followers, self._follow(followers, discoverers))
        self._visit(sentinels, self._flee(sentinels))

    def _discover(self, members: np.ndarray, iterations: int) -> np.ndarray:
        """Equation 4."""
        here, column = self.positions[members], (len(members), 1)
        if self.rng.random() >= self.rng.uniform(0.5, 1):
            return here + self.rng.normal(size=column)
        rank = np.arange(1, len(members) + 1).reshape(column)
        return here * np.exp(-rank / ((1 - self.rng.random(column)) * iterations))

    def _follow(self, members: np.ndarray, discoverers: np.ndarray) -> np.ndarray:
        """Equations 5 and 6; the pseudo-inverse of a row of signs is its transpose over d."""
        rank = np.arange(len(discoverers), len(self.scores))[:, None] + 1
        count = np.count_nonzero(rank <= len(self.scores) / 2)
        near, far = np.split(self.positions[members], [count])
        leader = self.positions[discoverers[self.scores[discoverers].argmin()]]
        signs = self.rng.choice((-1.0, 1.0), near.shape)
        joined = leader + (np.abs(near - leader) * signs).mean(axis=1, keepdims=True)
        flown = np.exp((self.positions[self.scores.argmax()] - far) / rank[count:] ** 2)
        return np.vstack([joined, flown * self.rng.normal(size=(len(far), 1))])

    def _flee(self, members: np.ndarray) -> np.ndarray:
        """Equation 7."""
        here, scores = self.positions[members], self.scores[members, None]
        best, worst = self.positions[[self.scores.argmin(), self.scores.argmax()]]
        inwards = best + self.rng.normal(size=here.shape) * np.abs(here - best)
        lead = np.minimum(scores - self.scores.max(), -1e-12)
        away = here + self.rng.uniform(-1, 1, scores.shape) * np.abs(here - worst) / lead
        return np.where(scores > self.scores.min(), inwards, away)


class ModifiedSparrowSearch(SparrowSearch):
    """MSSA: after each move, every sparrow tries a Levy flight or a random walk."""

    def _move(self, iteration: int, iterations: int) -> None:
        super()._move(iteration, iterations)
        size = len(self.positions)
        flying = self.rng.random(size) > 0.5
        one, other = self.rng.integers(size, size=(2, np.count_nonzero(~flying)))
        places = self.positions.copy()
        flights = levy_steps(self.rng, places[flying].shape)
        places[flying] += LEVY_STEP * (self.upper - self.lower) * flights  # equation 8
        walks = self.positions[one] - self.positions[other]
        places[~flying] += self.rng.random((len(walks), 1)) * walks  # equation 9
        self._visit(np.arange(size), places)


class ParticleSwarm(Swarm):
    """Particle swarm optimisation (PSO) with the settings of Bao et al. (2022)."""

    def _move(self, iteration: int, iterations: int) -> None:
        if iteration == 0:
            self._places, self._velocities = self.positions.copy(), np.zeros_like(self.positions)
        places, velocities = self._places, self._velocities
        leader = self.positions[self.scores.argmin()]
        velocities *= np.linspace(*INERTIA, iterations)[iteration]
        velocities += OWN_PULL * self.rng.random(places.shape) * (self.positions - places)
        velocities += SWARM_PULL * self.rng.random(places.shape) * (leader - places)
        limit = TOP_SPEED * (self.upper - self.lower)
        places += np.clip(velocities, -limit, limit, out=velocities)
        self._visit(np.arange(len(places)), places)


SWARMS = {"mssa": ModifiedSparrowSearch, "ssa": SparrowSearch, "pso": ParticleSwarm}


def wandered_mean(swarm: Swarm, rows: float, steps: int) -> np.ndarray:
    """The mean place of members that wander on, each move kept by its probability (Metropolis).

    The fitness is an error on so many rows, raised by a standard normal prior. Its best position
    fits their noise too, and the mean does not.
    """

    def likelihood(places: np.ndarray, scores: np.ndarray) -> np.ndarray:
        return (places**2).sum(axis=1) / 2 - rows * np.log(scores)

    here, rng, visited = swarm.positions.copy(), swarm.rng, []
    current = likelihood(here, swarm.scores)
    for _ in range(steps):
        # Such a move leaves the prior as it is, so only the likelihood decides.
        strides = rng.random((len(here), 1)) * (rng.random(here.shape) < WANDERING_SHARE)
        there = here * np.sqrt(1 - strides**2) + strides * rng.normal(size=here.shape)
        np.clip(there, swarm.lower, swarm.upper, out=there)
        offered = likelihood(there, swarm.fitness(there))
        moves = rng.exponential(size=len(here)) > current - offered
        here[moves], current[moves] = there[moves], offered[moves]
        visited.append(here.mean(axis=0))
    return np.mean(visited[steps // 3 :], axis=0)


def levy_steps(rng: np.random.Generator, shape: tuple[int, ...]) -> np.ndarray:
    """Draw heavy-tailed steps by Mantegna's method."""
    index = LEVY_INDEX
    top = math.gamma(1 + index) * math.sin(math.pi * index / 2)
    bottom = math.gamma((1 + index) / 2) * index * 2 ** ((index - 1) / 2)
    return rng.normal(size=shape) * (top / bottom / np.abs(rng.normal(size=shape))) ** (1 / index)
