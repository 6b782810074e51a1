"""Two dates' reflectance of the same places, brought to one brightness.

``then`` and ``now`` have a row for each place and a column for each band, and no gaps.
"""

from dataclasses import dataclass

import numpy as np

FEWEST_PLACES = 10
LARGEST_GAIN = 1.8  # that light and weather explain; some scalings lie only twice apart
_CORE_SHARE = 0.55  # of the places, which must be unchanged
_STARTS, _TRIMMINGS, _WIDENINGS = 40, 3, 8
_MOST_BANDS_SEARCHED = 16
_REACH = 2.5  # times the typical misfit, beyond which a place has changed
_SHRINKAGE = 0.15  # few places cannot tell how the misfits of many bands go together
_ROUNDING = 1e-4  # of stored reflectance


@dataclass(frozen=True, eq=False)
class Brightness:
    """Each band's gain and offset, from one date's reflectance to another's."""

    gains: np.ndarray
    offsets: np.ndarray

    def apply(self, now: np.ndarray) -> np.ndarray:
        """Rows of bands as they would have read then."""
        return now * self.gains + self.offsets


def match_brightness(then: np.ndarray, now: np.ndarray) -> tuple[Brightness, np.ndarray]:
    """The match from ``now`` to ``then``, and which places are unchanged, and so were fitted."""
    some = np.s_[:, :: 1 + (then.shape[1] - 1) // _MOST_BANDS_SEARCHED]
    unchanged = _widened(then[some], now[some], _core(then[some], now[some]))
    return _fitted(then[unchanged], now[unchanged]), unchanged


def _fitted(then: np.ndarray, now: np.ndarray) -> Brightness:
    """Equal means and spreads. Least squares would take noise for contrast, and flatten it."""
    gains = _spreads(then) / _spreads(now)
    return Brightness(gains, then.mean(axis=0) - gains * now.mean(axis=0))


def _spreads(values: np.ndarray) -> np.ndarray:
    return np.hypot(values.std(axis=0), _ROUNDING)


def _core(then: np.ndarray, now: np.ndarray) -> np.ndarray:
    """The rows of the majority that one match fits best, found by trimming from many starts."""
    rng, size = np.random.default_rng(0), int(_CORE_SHARE * len(then)) + 1
    spreads = _spreads(then)

    def trimmed(kept: np.ndarray) -> tuple[float, np.ndarray]:
        for _ in range(_TRIMMINGS):
            match = _fitted(then[kept], now[kept])
            # Halfway between the dates' scales, or a gain near 0 would fit any uniform ground.
            misfits = (((match.apply(now) - then) / spreads) ** 2 / match.gains).sum(axis=1)
            kept = np.argsort(misfits)[:size]
        return misfits[kept].sum(), kept

    starts = (rng.choice(len(then), 3, replace=False) for _ in range(_STARTS))
    return min(map(trimmed, starts), key=lambda found: found[0])[1]


def _widened(then: np.ndarray, now: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """Which places misfit in the way that the kept ones do.

    By Mahalanobis distance, so that all degrees of patchy wetness come in, and other rock does not.
    """
    for _ in range(_WIDENINGS):
        misfits = _fitted(then[kept], now[kept]).apply(now) - then
        scatter = misfits[kept].T @ misfits[kept] / len(misfits[kept])
        scatter += np.diag(_SHRINKAGE * scatter.diagonal() + _ROUNDING**2)
        distances = np.sqrt((misfits * np.linalg.solve(scatter, misfits.T).T).sum(axis=1))
        kept = distances <= _REACH * max(np.median(distances[kept]), 1)
    return kept
