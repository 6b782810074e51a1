"""The learners that the papers compare with: BP, RBF and PLSR, fitted by scikit-learn."""

import warnings
from dataclasses import dataclass

import numpy as np
from sklearn.cluster import kmeans_plusplus
from sklearn.cross_decomposition import PLSRegression
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import RidgeCV
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from ..progress import checkpoint
from .estimator import Learner, mean_and_spread
from .layers import Layer
from .network import HiddenLayers, Inputs, Network, ReadOut
from .predictors import Gaussians, Linear

INNER_FOLDS = 5
RBF_WIDTHS = (0.5, 1.0, 2.0, 4.0)  # in root-mean-square distances between the samples
RBF_RIDGES = np.logspace(-5, 2, 15)
_WORK_BETWEEN_CHECKPOINTS = 4e8  # multiplications, roughly


@dataclass(eq=False, repr=False)
class BackPropagation(Learner):
    """A network with one hidden layer of tanh nodes, all of whose weights are trained.

    Xu et al. (2023) give no settings. The layer has the 20 nodes of their ELM. Bands and target
    are standardised, the weights decay by ``penalty``, and L-BFGS follows the back-propagated
    gradient, which on tens of rows is steadier than plain descent.
    """

    hidden_size: int = 20
    penalty: float = 2.0
    iterations: int = 200
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Network:
        scaler, (mean, spread) = StandardScaler().fit(X), mean_and_spread(y)
        bands, target = scaler.transform(X), (y - mean) / spread
        work = self.hidden_size * (len(X) + 200) * (X.shape[1] + 40)
        at_once = int(np.clip(_WORK_BETWEEN_CHECKPOINTS / work, 5, max(self.iterations, 5)))
        network = MLPRegressor(
            hidden_layer_sizes=(self.hidden_size,),
            activation="tanh",
            solver="lbfgs",
            alpha=self.penalty,
            warm_start=True,
            random_state=self.random_state,
        )
        for done in range(0, self.iterations, at_once):
            checkpoint()
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", ConvergenceWarning)  # the budget is deliberate
                network.set_params(max_iter=min(at_once, self.iterations - done))
                network.fit(bands, target)
        (weights, read_out), (bias, offset) = network.coefs_, network.intercepts_
        layer = Layer(np.ascontiguousarray(weights.T) / scaler.scale_, bias)
        hidden = HiddenLayers(Inputs(scaler.mean_, logarithmic=False), (layer,))
        return Network(hidden, ReadOut(read_out.ravel(), float(offset[0])), mean, spread)


@dataclass(eq=False, repr=False)
class RadialBasis(Learner):
    """A network of Gaussian nodes on the standardised bands, under a ridge read-out.

    Xu et al. (2023) give no settings. The nodes sit on up to ``hidden_size`` samples, spread out
    by k-means++ seeding. Their common width and the ridge are chosen by leave-one-out error.
    """

    hidden_size: int = 50
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Gaussians | Linear:
        scaler = StandardScaler().fit(X)
        bands = scaler.transform(X)
        if not np.ptp(X, axis=0).any():
            return Linear(ReadOut(np.zeros(X.shape[1]), float(y.mean())))
        count = min(self.hidden_size, len(X))
        centres, _ = kmeans_plusplus(bands, count, random_state=self.random_state, n_local_trials=1)
        squares = euclidean_distances(bands, centres, squared=True)
        fits = {}
        for width in np.sqrt(2 * bands.var(axis=0).sum()) * np.array(RBF_WIDTHS):
            checkpoint()
            fits[width] = RidgeCV(alphas=RBF_RIDGES).fit(np.exp(-squares / width**2), y)
        width, ridge = max(fits.items(), key=lambda fit: fit[1].best_score_)
        return Gaussians(
            Inputs(scaler.mean_, logarithmic=False),
            1 / (scaler.scale_ * width),
            centres / width,
            ReadOut(ridge.coef_, float(ridge.intercept_)),
        )


@dataclass(eq=False, repr=False)
class PartialLeastSquares(Learner):
    """PLSR on centred, unscaled bands, as in R's ``pls`` package, which Bao et al. (2022) used.

    The number of components, ``n_components_``, is that from 1 to ``most_components`` with the
    least error in a five-fold cross-validation of the training rows.
    """

    most_components: int = 15
    random_state: int | None = None

    def _fit(self, X: np.ndarray, y: np.ndarray) -> Linear:
        errors = np.zeros(self.most_components)
        if len(X) > 1:
            folds = KFold(min(INNER_FOLDS, len(X)), shuffle=True, random_state=self.random_state)
            for train, test in folds.split(X):
                weights, offsets = _nested_fits(X[train], y[train], self.most_components)
                errors += ((X[test] @ weights + offsets - y[test, None]) ** 2).sum(axis=0)
        self.n_components_ = int(errors.argmin()) + 1
        weights, offsets = _nested_fits(X, y, self.n_components_)
        return Linear(ReadOut(weights[:, -1].copy(), float(offsets[-1])))


def _nested_fits(X: np.ndarray, y: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """The weights (bands by ``most``) and offsets of PLSR with 1, 2, ... components, in one fit."""
    checkpoint()
    means, terms = X.mean(axis=0), np.zeros((X.shape[1], most))
    centred, target = X - means, y - y.mean()
    if np.ptp(y) and np.ptp(X, axis=0).any() and (target @ centred).any():
        # scikit-learn divides by zero once the bands are used up; a sketch shows when that is.
        sketch = centred @ np.random.default_rng(0).normal(size=terms.shape)
        count = min(np.linalg.matrix_rank(sketch, 1e-9 * np.abs(sketch).max()), len(X) - 1)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ". residual is constant")  # an exact fit
            pls = PLSRegression(n_components=count, scale=False).fit(centred, target)
        terms[:, :count] = pls.x_rotations_ * pls.y_loadings_
    weights = terms.cumsum(axis=1)
    return weights, y.mean() - means @ weights
