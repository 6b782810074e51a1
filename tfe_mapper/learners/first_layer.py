"""The default network's first layer, which is derived from the samples and never searched."""

import numpy as np
from scipy.linalg import block_diag
from sklearn.utils.extmath import randomized_svd

from .layers import SoftLayer
from .network import HiddenLayers, Inputs

SOFT_LIMIT = 5.0  # in standard deviations: a node levels off there, to tame strays
# Whitening does not amplify what holds less than these shares of the variance.
CONTRAST_FLOOR = 3e-3  # of one standardised band
STANDARDISED_FLOOR = 1e-2  # of all standardised bands
MEASURED_FLOOR = 1e-4  # of all bands as measured


def first_layer(
    X: np.ndarray, most_nodes: int, rng: np.random.Generator
) -> tuple[HiddenLayers, np.ndarray]:
    """Bands and their contrasts, softly limited; and each view's row of the nodes' shares in it.

    The four views of the samples are the bands standardised, the same whitened, the bands as
    measured, and those whitened. The search decides how much each view counts.
    """
    means, logarithmic = X.mean(axis=0), bool(X.min() >= 0)
    inputs = Inputs(np.where(means > 0, means, 1) if logarithmic else means, logarithmic)
    bands = inputs.apply(X.T).T
    middle, varies = bands.mean(axis=0), np.ptp(bands, axis=0) > 0
    bands = (bands - middle) * varies
    deviations = np.where(varies, bands.std(axis=0), np.inf)
    if 2 * X.shape[1] <= most_nodes:
        weights, views = _bands_and_contrasts(bands, deviations, rng)
    else:
        weights, views = _components_of_spectra(bands, deviations, most_nodes, rng)
    spreads = (bands @ weights.T).std(axis=0)
    # A node whose terms cancel on the samples holds nothing but rounding.
    live = spreads > 1e-6 * np.abs(weights) @ bands.std(axis=0)
    gains = np.divide(1 / SOFT_LIMIT, spreads, out=np.zeros_like(spreads), where=live)
    weights *= gains[:, None] * varies
    views *= live
    views /= views.sum(axis=1, keepdims=True) + np.finfo(float).tiny
    return HiddenLayers(inputs, (SoftLayer(weights, -weights @ middle),)), views


def _bands_and_contrasts(
    bands: np.ndarray, deviations: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A node for each band, and one for what sets it apart from the others (ZCA whitening)."""
    count = bands.shape[1]
    axes, shares = _principal_axes(bands / deviations, count, rng)
    contrasts = axes.T / np.sqrt(count * shares + CONTRAST_FLOOR) @ axes
    ones = np.ones(count)
    views = np.vstack([block_diag(ones, ones), block_diag(bands.var(axis=0), ones)])
    return np.vstack([np.eye(count), contrasts]) / deviations, views


def _components_of_spectra(
    bands: np.ndarray, deviations: np.ndarray, most_nodes: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Principal components, half of them standardised, where bands are too many for nodes."""
    axes, shares = _principal_axes(bands / deviations, (most_nodes + 1) // 2, rng)
    plain_axes, plain_shares = _principal_axes(bands, max(most_nodes // 2, 1), rng)
    views = block_diag(
        [shares, shares / (shares + STANDARDISED_FLOOR)],
        [plain_shares, plain_shares / (plain_shares + MEASURED_FLOOR)],
    )
    return np.vstack([axes / deviations, plain_axes]), views


def _principal_axes(
    centred: np.ndarray, most: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The leading axes, as rows, and their shares of the variance that they hold together."""
    count, seed = min(most, *centred.shape), rng.integers(2**32)
    _, lengths, axes = randomized_svd(centred, count, n_iter=2, random_state=seed)
    return axes, lengths**2 / (lengths @ lengths or 1)
