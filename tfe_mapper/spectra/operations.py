"""What each step does to a spectrum. A map does not wait for scikit-learn to load."""

from dataclasses import dataclass, field
from math import factorial, log
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from ..errors import InputError
from ..install.packages import require_pywavelets
from ..progress import checkpoint
from .grids import MOST_BANDS, within
from .recipe_text import Step

DARKEST = 1e-4  # reflectance below any instrument's noise; it keeps logarithms and ratios finite
MOST_WINDOW_BANDS = 501
_MEDIAN_OF_NORMAL = 0.6745


@dataclass(eq=False, repr=False)
class Operation:
    """A step on rows of spectra without gaps.

    Parameters
    ----------
    wavelengths_nm
        The ascending wavelengths of the columns; None counts them 0, 1, 2 and so on.

    Attributes
    ----------
    input_nm_, output_nm_
        The wavelengths before and after the step, once it is bound.
    """

    wavelengths_nm: ArrayLike | None = field(default=None, kw_only=True)
    is_linear: ClassVar[bool] = False

    def bind(self, X: np.ndarray, y: ArrayLike | None = None) -> None:
        """Settle the wavelengths, and whatever the step learns."""
        given = range(X.shape[1]) if self.wavelengths_nm is None else self.wavelengths_nm
        self.input_nm_ = np.array(given, dtype=float)
        if self.input_nm_.shape != X.shape[1:] or (np.diff(self.input_nm_) <= 0).any():
            raise ValueError(f"wavelengths_nm must be {X.shape[1]} ascending numbers.")
        self.output_nm_ = self._fit(X, y)

    def apply(self, X: np.ndarray) -> np.ndarray:
        """Treat each row, unchecked."""
        raise NotImplementedError

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        """Prepare the step, and return the wavelengths that it puts out."""
        return self.input_nm_


@dataclass(eq=False, repr=False)
class Ranges(Operation):
    """Keep the bands within some ranges, ends included. One range trims the spectra."""

    ranges_nm: tuple[tuple[float, float], ...] = ((0.0, 1e6),)
    is_linear = True

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        self.kept_ = within(self.input_nm_, self.ranges_nm)
        return self.input_nm_[self.kept_]

    def apply(self, X: np.ndarray) -> np.ndarray:
        return X[:, self.kept_]


@dataclass(eq=False, repr=False)
class WaveletDenoising(Operation):
    """Shrink the wavelet details softly by Donoho and Johnstone's universal threshold.

    Each spectrum's noise is judged from the median size of its finest details.
    """

    wavelet: str = "db4"
    levels: int = 4

    def apply(self, X: np.ndarray) -> np.ndarray:
        require_pywavelets()
        import pywt

        # Level by level, since wavedec warns at the depths that Xu et al. (2023) search.
        smooth, details = np.array(X), []
        for _ in range(self.levels):
            smooth, detail = pywt.dwt(smooth, self.wavelet, "symmetric")
            details.append(detail)
        noise = np.median(np.abs(details[0]), axis=1, keepdims=True) / _MEDIAN_OF_NORMAL
        threshold = noise * np.sqrt(2 * np.log(X.shape[1]))
        shrunk = [detail - np.clip(detail, -threshold, threshold) for detail in reversed(details)]
        return pywt.waverec([smooth, *shrunk], self.wavelet, "symmetric")[:, : X.shape[1]]


@dataclass(eq=False, repr=False)
class SavitzkyGolay(Operation):
    """Smooth, or differentiate per nm, by a polynomial fitted within ``width_nm`` of spectrum.

    The fit uses the true wavelengths, so the grid may be uneven. On an even one it equals SciPy's
    ``savgol_filter``. A window too narrow for the polynomial is widened.
    """

    width_nm: float = 50.0
    derivative: int = 0
    order: int = 2
    is_linear = True

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        nm, half = self.input_nm_, self.width_nm / 2 + 1e-6
        # Near the ends the window stops sliding, and keeps its size.
        innermost = (
            nm[np.searchsorted(nm, nm[0] + half, "right") - 1],
            nm[np.searchsorted(nm, nm[-1] - half)],
        )
        centres = np.clip(nm, *innermost)
        starts = np.searchsorted(nm, centres - half)
        sizes = np.searchsorted(nm, centres + half, "right") - starts
        fewest = min(self.order + 1, len(nm))
        widened = np.clip(np.arange(len(nm)) - fewest // 2, 0, len(nm) - fewest)
        self.starts_ = np.where(sizes < fewest, widened, starts)
        self.sizes_ = np.maximum(sizes, fewest)
        if self.sizes_.max() > MOST_WINDOW_BANDS:
            raise InputError(
                "A savgol window of {width:g} nm holds more than {count} bands. Narrow it, or "
                "put resample before it.",
                width=self.width_nm,
                count=MOST_WINDOW_BANDS,
            )
        return nm

    def apply(self, X: np.ndarray) -> np.ndarray:
        bands = np.arange(X.shape[1])
        by_band = np.ascontiguousarray(X.T)
        parts = np.array_split(bands, -(-len(bands) // 200))
        return np.vstack([self._weights(part) @ by_band for part in parts]).T

    def _weights(self, bands: np.ndarray) -> Any:
        from scipy import sparse

        checkpoint()
        nm, sizes = self.input_nm_, self.sizes_[bands]
        inside = np.arange(sizes.max()) < sizes[:, None]
        window = (self.starts_[bands, None] + np.arange(sizes.max())) * inside
        offsets = (nm[window] - nm[bands, None]) * inside
        reach = np.abs(offsets).max(axis=1, keepdims=True) + 1e-12
        powers = (offsets / reach)[..., None] ** np.arange(self.order + 1) * inside[..., None]
        weights = np.linalg.pinv(powers)[:, self.derivative]
        weights *= factorial(self.derivative) / reach**self.derivative
        layout = (weights[inside], window[inside], np.append(0, sizes.cumsum()))
        return sparse.csr_matrix(layout, shape=(len(bands), len(nm)))


@dataclass(eq=False, repr=False)
class Absorbance(Operation):
    """Apparent absorbance, ``log10(1 / (R + offset))``. An offset tames the noise of dark bands."""

    offset: float = 0.0

    def apply(self, X: np.ndarray) -> np.ndarray:
        return np.log(np.maximum(X, DARKEST) + self.offset) / -log(10)  # log10 is far slower


@dataclass(eq=False, repr=False)
class StandardNormalVariate(Operation):
    """Give each spectrum a mean of 0 and a standard deviation of 1; a flat one becomes 0."""

    def apply(self, X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=1, keepdims=True)
        spread = np.sqrt((centred**2).sum(axis=1, keepdims=True) / max(X.shape[1] - 1, 1))
        return centred / np.where(spread > 1e-12, spread, np.inf)


@dataclass(eq=False, repr=False)
class ContinuumRemoval(Operation):
    """Divide each spectrum by its upper convex hull."""

    def apply(self, X: np.ndarray) -> np.ndarray:
        from sklearn.isotonic import isotonic_regression

        values, widths = np.maximum(X, DARKEST), np.diff(self.input_nm_)
        hulls = values.copy()
        for hull in hulls if len(widths) else ():
            checkpoint()
            # The hull's slopes are the falling sequence nearest to the spectrum's slopes.
            slopes = isotonic_regression(
                np.diff(hull) / widths, sample_weight=widths, increasing=False
            )
            hull[1:] = hull[0] + np.cumsum(slopes * widths)
        return values / hulls


@dataclass(eq=False, repr=False)
class Resampling(Operation):
    """Average over each interval between multiples of ``step_nm``, and name it by its centre."""

    step_nm: float = 25.0
    is_linear = True

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        low, high = self.input_nm_[[0, -1]]
        first, last = np.ceil(low / self.step_nm - 0.5), np.floor(high / self.step_nm - 0.5)
        if last - first >= MOST_BANDS:
            raise InputError(
                "Resampling to {step:g} nm gives more than {count} bands. Take a wider step.",
                step=self.step_nm,
                count=MOST_BANDS,
            )
        edges = np.arange(first, last + 2) * self.step_nm if first <= last else [low, high]
        self.edges_nm_ = np.clip(edges, low, high)
        return np.add(edges[:-1], edges[1:]) / 2

    def apply(self, X: np.ndarray) -> np.ndarray:
        nm, edges = self.input_nm_, self.edges_nm_
        if len(nm) == 1:
            return X.copy()
        # The exact area under the spectrum, drawn with straight lines, up to each edge.
        band = np.clip(np.searchsorted(nm, edges) - 1, 0, len(nm) - 2)
        trapezoids = (X[:, :-1] + X[:, 1:]) * (np.diff(nm) / 2)
        beyond = edges - nm[band]
        slopes = (X[:, band + 1] - X[:, band]) / np.diff(nm)[band]
        areas = (trapezoids.cumsum(axis=1) - trapezoids)[:, band]
        areas += beyond * (X[:, band] + slopes * beyond / 2)
        return np.diff(areas, axis=1) / np.diff(edges)


@dataclass(eq=False, repr=False)
class Binning(Operation):
    """Average neighbouring bands until at most ``most_bands`` are left."""

    most_bands: int = 200
    is_linear = True

    def _fit(self, X: np.ndarray, y: ArrayLike | None) -> np.ndarray:
        count = min(self.most_bands, X.shape[1])
        self.bounds_ = np.arange(count + 1) * X.shape[1] // count
        return self.apply(self.input_nm_[None])[0]

    def apply(self, X: np.ndarray) -> np.ndarray:
        return np.add.reduceat(X, self.bounds_[:-1], axis=1) / np.diff(self.bounds_)


_OPERATIONS: dict[str, type[Operation]] = {
    "trim": Ranges,
    "ranges": Ranges,
    "wavelet": WaveletDenoising,
    "savgol": SavitzkyGolay,
    "absorbance": Absorbance,
    "snv": StandardNormalVariate,
    "continuum": ContinuumRemoval,
    "resample": Resampling,
    "bins": Binning,
}


def bound_chain(steps: list[Step], wavelengths_nm: np.ndarray) -> list[Operation]:
    """The operations of some steps, each set to the wavelengths that the one before puts out."""
    chain = []
    for each in steps:
        kind: Any = _OPERATIONS[each.name]
        arguments = (each.ranges_nm,) if kind is Ranges else each.arguments
        chain.append(operation := kind(*arguments, wavelengths_nm=wavelengths_nm))
        operation.bind(np.zeros((1, len(wavelengths_nm))))
        wavelengths_nm = operation.output_nm_
    return chain
