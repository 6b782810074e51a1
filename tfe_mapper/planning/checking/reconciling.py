"""An earlier map scored against assays taken since, overall and by month."""

from dataclasses import dataclass

import numpy as np

from ...computing.averages import rms
from ...maps.grade_map import GradeMap
from ...models.censoring import plausible
from ...validation.bounds import standard_error
from .checks import Checks
from .drift import ERROR_UNKNOWN, HOLDS, RETRAIN, TOO_FEW, Misses

_FALSE_ALARMS, _FALSE_ALARMS_OF_A_MONTH = 0.025, 0.01


@dataclass(frozen=True)
class CallCounts:
    """Which side of a cut-off the map and the assays fall on, as counts of assays."""

    ore: int
    called_ore: int
    lost: int
    diluting: int

    @property
    def ore_loss(self) -> float | None:
        """The share of the ore that the map calls waste."""
        return self.lost / self.ore if self.ore else None

    @property
    def dilution(self) -> float | None:
        """The share of what the map calls ore that is waste."""
        return self.diluting / self.called_ore if self.called_ore else None


@dataclass(frozen=True)
class Score:
    """Of the exact assays of one period; None where there is nothing to score."""

    count: int
    bias: float | None
    rmse: float | None
    coverage: float | None
    calls: CallCounts | None


@dataclass(frozen=True)
class Verdict:
    """What to do and, for ``RETRAIN``, the fault, with the month if only the latest shows it."""

    key: str
    fault: str | None = None
    month: str | None = None


@dataclass(frozen=True)
class Reconciliation:
    """``by_month`` runs from the earliest, such as ``2024-03``; undated assays come last, as ''."""

    overall: Score
    by_month: dict[str, Score]
    verdict: Verdict


def reconcile(checks: Checks, grade_map: GradeMap) -> Reconciliation:
    """Score and judge."""
    months = np.where(np.isnat(checks.days), "", np.datetime_as_string(checks.days, "M"))
    dated = sorted(set(months[checks.is_used].tolist()) - {""})
    periods = {month: checks.is_used & (months == month) for month in (*dated, "")}
    by_month = {month: _score(checks, rows) for month, rows in periods.items() if rows.any()}
    verdict = _verdict(checks, {month: periods[month] for month in dated}, grade_map)
    return Reconciliation(_score(checks, checks.is_used), by_month if dated else {}, verdict)


def _verdict(checks: Checks, months: dict[str, np.ndarray], grade_map: GradeMap) -> Verdict:
    """Good early months must not hide a bad latest one, so it is judged too."""
    trained_on = grade_map.info.sample_count if grade_map.info else None
    errors = _errors(checks)
    misses = _misses(checks, errors, checks.is_used)
    if fault := misses.fault(trained_on, _FALSE_ALARMS):
        return Verdict(RETRAIN, fault)
    if len(months) > 1:
        latest = _misses(checks, errors, months[max(months)])
        if fault := latest.fault(trained_on, _FALSE_ALARMS_OF_A_MONTH):
            return Verdict(RETRAIN, fault, max(months))
    if not misses.is_enough():
        return Verdict(TOO_FEW)
    return Verdict(HOLDS if np.isfinite(misses.claimed).all() else ERROR_UNKNOWN)


def _score(checks: Checks, rows: np.ndarray) -> Score:
    calls = None
    if checks.cutoff is not None:
        is_known, *sides = checks.ore_sides(checks.cutoff)
        is_ore, is_called = (side[rows & is_known] for side in sides)
        counts = (is_ore, is_called, is_ore & ~is_called, ~is_ore & is_called)
        calls = CallCounts(*(int(each.sum()) for each in counts))
    exact = rows & (checks.limits == 0)
    if not exact.any():
        return Score(0, None, None, None, calls)
    errors, coverage = checks.errors[exact], checks.covered[exact].mean()
    bias, rmse = float(errors.mean()), rms(errors)
    return Score(len(errors), bias, rmse, None if np.isnan(coverage) else float(coverage), calls)


def _errors(checks: Checks) -> np.ndarray:
    """Leaving out assays such as ``<20`` would hide a map that reads 40 there."""
    mapped = np.where(checks.is_used, checks.mapped, np.nan)
    if not checks.limits[checks.is_used].any():
        return checks.errors
    return mapped - plausible(mapped, checks.assays, checks.limits, 0, np.inf, seed=0)


def _misses(checks: Checks, errors: np.ndarray, rows: np.ndarray) -> Misses:
    """Assays in one pixel share its error, so they count once."""
    _, first, own = np.unique(checks.pixels[rows], return_index=True, return_inverse=True)
    means = np.bincount(own, errors[rows]) / np.bincount(own)
    claimed = standard_error(checks.lower, checks.upper)[rows][first]
    return Misses(means, claimed, checks.xy_m[rows][first])
