"""The default network: its weights are anchored to the samples, and only gains are searched.

Each node of the second layer is centred on a sample. A position holds a few settings, then a gain
for each first-layer node, all in standard deviations of their priors, so that the origin is a
sound network already and a sparrow leaves it only for a reason.
"""

import math

import numpy as np
from scipy.linalg import block_diag
from sklearn.utils.extmath import randomized_svd

from .network import HiddenLayers, Inputs, Layer, RadialLayer, ReadOut
from .read_out import ridge_read_out, sequential_errors

# The mean and standard deviation of the logarithm of each setting. A node's gain has (0, 1).
PRIORS = np.array(
    [
        (-2.0, 2.0),  # the second layer's gain on the normalised squared distance
        (-7.0, 3.5),  # its bias, on the same scale: a small one is rough, a large one smooth
        (-1.0, 2.5),  # the ridge, as noise over signal
        (-1.0, 2.0),  # the weights of the first layer's other three views against its first
        (-2.0, 2.5),
        (-2.0, 2.5),
    ]
)
REACH = 4.0  # the bounds of a position
SEARCH_ROWS = 160  # a fitness costs the cube of this
# Second-layer nodes per root of rows times first-layer nodes. More only slow a map down.
NODE_DENSITY = 1.5
LEAST_BIAS = 1e-4  # rounds the cusp of the root, which would magnify float32 rounding
MOST_BIAS = 4.0  # beyond it, every node would be saturated
LEAST_RIDGE = 1e-10
# The mean squared difference of two scans' standardised bands; two samples differ by about 2.
SAME_SAMPLE = 0.02

SOFT_LIMIT = 4.0  # a first-layer node is tanh(standard deviations / this), to tame strays
# Whitening does not amplify what holds less than these shares of the variance.
CONTRAST_FLOOR = 3e-3  # of one standardised band
STANDARDISED_FLOOR = 1e-2  # of all standardised bands
MEASURED_FLOOR = 1e-4  # of all bands as measured


class AnchoredWeights:
    """Networks of at most ``hidden_sizes`` nodes for a standardised ``target``."""

    def __init__(
        self,
        X: np.ndarray,
        target: np.ndarray,
        hidden_sizes: tuple[int, ...],
        rng: np.random.Generator,
    ) -> None:
        X, target = merge_replicates(X, target)
        order = rng.permutation(len(X))  # so that any first rows are a fair sample
        self.X, self.target = X[order], target[order]
        self.first, self.views = _first_layer(self.X, hidden_sizes[0], rng)
        outputs = self.first.transform(self.X)
        enough = math.ceil(NODE_DENSITY * math.sqrt(outputs.size))
        self.nodes = min(hidden_sizes[1], enough)
        self.candidates = outputs[: 2 * self.nodes].copy()
        self.variances, self.searched = outputs.var(axis=0), outputs[:SEARCH_ROWS].copy()
        upper = np.full(len(PRIORS) + outputs.shape[1], REACH)
        self.bounds = -upper, upper
        self.values_per_network = len(self.searched) ** 2

    def draw(self, count: int, rng: np.random.Generator) -> np.ndarray:
        """Draw starting positions. All keep the nodes' gains at 1, and the first is the origin."""
        positions = np.zeros((count, len(self.bounds[0])))
        positions[1:, : len(PRIORS)] = rng.normal(size=(count - 1, len(PRIORS)))
        return positions

    def fitness(self, positions: np.ndarray) -> np.ndarray:
        """Each network's error on rows that it has not seen, raised by its prior's doubt."""
        gains, bias, ridge = self._settings(positions)
        rows = len(self.searched)
        similarity = _similarity(self.searched, gains, bias)
        errors = sequential_errors(similarity, ridge, self.target[:rows])
        return errors * np.exp((positions**2).sum(axis=1) / (2 * rows))

    def build(self, positions: np.ndarray, scores: np.ndarray) -> tuple[HiddenLayers, ReadOut]:
        """The layers and read-out at the mean of the positions, weighted by their probability."""
        shares = (scores.min() / scores) ** len(self.searched)
        gains, bias, (ridge,) = self._settings((shares @ positions / shares.sum())[None])
        (similarity,) = _similarity(self.candidates, gains, bias)
        # The candidates that most resemble an earlier one get no node.
        kept = np.argsort(np.tril(similarity, -1).max(axis=1), kind="stable")[: self.nodes]
        second = RadialLayer(self.candidates[kept], np.repeat(bias, len(kept)), gains[0])
        hidden = HiddenLayers(self.first.inputs, (*self.first.layers, second))
        penalty = similarity[np.ix_(kept, kept)]
        return hidden, ridge_read_out(hidden.transform(self.X), penalty, self.target, ridge)

    def _settings(self, positions: np.ndarray) -> tuple[np.ndarray, ...]:
        """The second layer's gains and bias, and the ridge, of each position."""
        settings, nodes = np.split(positions, [len(PRIORS)], axis=1)
        values = np.exp(PRIORS[:, 0] + PRIORS[:, 1] * settings)
        gain, bias, ridge = values[:, :3].T
        gains = (self.views[0] + values[:, 3:] @ self.views[1:]) * np.exp(nodes)
        # The layer's batch normalisation: the mean squared distance between rows becomes 1.
        gains /= 2 * (gains @ self.variances)[:, None] + 1e-12
        bias = np.minimum(gain * (bias + LEAST_BIAS), MOST_BIAS)
        signal = np.tanh(np.sqrt(gain + bias)) - np.tanh(np.sqrt(bias))
        return gain[:, None] * gains, bias, ridge * signal + LEAST_RIDGE


def _similarity(rows: np.ndarray, gains: np.ndarray, bias: np.ndarray) -> np.ndarray:
    """For each network, one minus the output for each row of a node centred on each row."""
    squares = (rows * (-2 * gains[:, None])) @ rows.T
    lengths = gains @ (rows**2).T + bias[:, None] / 2
    squares += lengths[:, None]
    squares += lengths[..., None]
    np.tanh(np.sqrt(squares, out=squares), out=squares)
    return np.subtract(1, squares, out=squares)


def merge_replicates(X: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Average the assays of one pixel, then the scans of one assay.

    Left apart, they would pass for proof that the assays have no noise. The result does not
    depend on the order of the rows.
    """
    rows = np.ascontiguousarray(X).view(f"V{X.shape[1] * X.itemsize}").ravel()
    _, first, pixel = np.unique(rows, return_index=True, return_inverse=True)
    X, target = X[first], np.bincount(pixel, target) / np.bincount(pixel)

    standard = X / np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), np.inf)
    order = np.lexsort([standard.sum(axis=1), target])
    X, target = X[order], target[order]
    apart = (np.diff(standard[order], axis=0) ** 2).mean(axis=1) > SAME_SAMPLE
    starts = np.flatnonzero(np.append(True, apart | (np.diff(target) > 1e-9)))
    return np.add.reduceat(X, starts) / np.diff(starts, append=len(X))[:, None], target[starts]


def _first_layer(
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
    return HiddenLayers(inputs, (Layer(weights, -weights @ middle),)), views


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
