"""The linear programme of a blend: how much to take from each source."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, linprog, milp
from scipy.sparse import bmat, csr_matrix, diags, identity

from ...progress import checkpoint

_WHOLE = 1000.0  # the blend in the solver's units, which keeps its tolerances far below a tonne
_NOTHING = 1e-7
# How many sources' choice between nothing and the smallest take is searched, in turn. A search
# cannot be cancelled, so each is kept short.
_SEARCHED = (40, 200, 1000)
_SEARCH = {"node_limit": 2000, "time_limit": 3.0, "mip_rel_gap": 0.0}


@dataclass(frozen=True, eq=False)
class Programme:
    """Takes that add up to ``total_t``, and whose mean of each row of ``margins`` is not negative.

    Each is nothing, or lies from its ``smallest_t`` to its ``available_t``. With ``or_less``, they
    may add up to less.
    """

    total_t: float
    available_t: np.ndarray
    smallest_t: np.ndarray
    margins: np.ndarray
    or_less: bool = False

    def keeping(self, limits: list[int]) -> "Programme":
        """The programme with only these rows of its margins."""
        return replace(self, margins=self.margins[limits])

    def in_any_amounts(self) -> "Programme":
        """The programme without smallest takes."""
        return replace(self, smallest_t=np.zeros(len(self.smallest_t)))

    def is_possible(self) -> bool:
        """Whether any takes will do."""
        # Equal prices would leave the solver wandering among ties.
        return self.cheapest(np.linspace(0, 1, len(self.available_t))) is not None

    def most_tonnes(self) -> float:
        """The largest blend, up to the total, that keeps the margins."""
        takes = replace(self, or_less=True).cheapest(-np.ones(len(self.available_t)))
        return 0.0 if takes is None else float(takes.sum())

    def cheapest(self, prices: np.ndarray) -> np.ndarray | None:
        """The takes of least total price, in tonnes; None if there are none."""
        checkpoint()
        unit_t = self.total_t / _WHOLE
        least, most = self.smallest_t / unit_t, np.minimum(self.available_t / unit_t, _WHOLE)
        most[most < least] = 0
        sizes = np.abs(self.margins).mean(axis=1, keepdims=True)
        totals = np.outer([1, -1], np.ones(len(most)))
        rows = np.vstack([self.margins / np.where(sizes > 0, sizes, 1), totals])
        floors = np.r_[np.zeros(len(sizes)), 0 if self.or_less else _WHOLE, -_WHOLE]
        takes = _solved(prices, rows, floors, least, most)
        if takes is None:
            return None
        return np.where(takes > _NOTHING, np.minimum(takes * unit_t, self.available_t), 0)


def _solved(
    prices: np.ndarray, rows: np.ndarray, floors: np.ndarray, least: np.ndarray, most: np.ndarray
) -> np.ndarray | None:
    """Without smallest takes, all but a few sources are taken whole or not at all. Those whose
    price is nearest to tipping them are then searched, and the others stay as they are."""
    spans = np.column_stack([np.zeros(len(most)), most])
    # The prices often run almost along a limit, and then the simplex method now and then gives up.
    solver = {"method": "highs-ipm", "options": {"presolve": False}}
    free = linprog(prices, -rows, -floors, bounds=spans, **solver)
    if not free.success:
        return None
    is_taken = free.x > _NOTHING
    is_short = is_taken & (free.x < least - _NOTHING)
    if not is_short.any():
        return free.x
    regrets = np.abs(free.lower.marginals + free.upper.marginals)
    order = np.argsort(np.where(is_short, -1, regrets), kind="stable")
    order = order[most[order] > 0]
    # Taken and untaken sources in turn, since making room needs both.
    turns = np.where(is_taken[order], is_taken[order].cumsum(), (~is_taken[order]).cumsum())
    order = order[np.argsort(turns, kind="stable")]
    for count in _SEARCHED:
        checkpoint()
        searched, takes = order[:count], free.x.copy()
        takes[searched] = 0
        part = prices[searched], rows[:, searched], floors - rows @ takes
        if (found := _searched(*part, least[searched], most[searched])) is not None:
            takes[searched] = found
            return takes
        if count >= len(order):
            break
    return None


def _searched(
    prices: np.ndarray, rows: np.ndarray, floors: np.ndarray, least: np.ndarray, most: np.ndarray
) -> np.ndarray | None:
    """The mixed-integer programme: beside each take stands a switch that says if it is made."""
    count = len(prices)
    takes, zeros = identity(count), np.zeros(count)
    matrix = bmat([[csr_matrix(rows), None], [takes, diags(-least)], [-takes, diags(most)]])
    found = milp(
        np.r_[prices, zeros],
        constraints=LinearConstraint(matrix, np.r_[floors, zeros, zeros]),
        integrality=np.repeat([0, 1], count),
        bounds=Bounds(0, np.r_[most, zeros + 1]),
        options=dict(_SEARCH),
    )
    if found.x is None:
        return None
    is_on = found.x[count:].round()  # a switch may be a hair from off, and let a crumb through
    spans = Bounds(least * is_on, most * is_on)
    return milp(prices, constraints=LinearConstraint(rows, floors), bounds=spans).x
