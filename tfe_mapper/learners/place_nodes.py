"""The default network's nodes on places, which take the form of kriging."""

from dataclasses import dataclass

import numpy as np

from .kriging import Kriging, fit_kriging, solve_kriging


@dataclass(frozen=True, eq=False)
class PlaceTerm:
    """What a solved network leaves to its nodes on places.

    Attributes
    ----------
    spectral, unexplained
        For each place, the sum of the other nodes, and the rest of its target.
    variance, noise
        Of the term itself and of the assays, on the target's scale.
    """

    xy_m: np.ndarray
    spectral: np.ndarray
    unexplained: np.ndarray
    range_m: float
    variance: float
    noise: float


def place_nodes(left: PlaceTerm, xy_m: np.ndarray, target: np.ndarray) -> Kriging:
    """Nodes on every place, and on some more whose assays have no spectrum.

    What the spectra would have given there is kriged, and so those assays count as noisier.
    """
    values, noise = left.unexplained, np.full(len(left.xy_m), left.noise)
    if len(target):
        spectral = fit_kriging(left.xy_m, left.spectral).predict(xy_m)
        values = np.r_[values, target - spectral]
        noise = np.r_[noise, np.full(len(target), left.noise + left.spectral.var())]
    places = np.vstack([left.xy_m, xy_m])
    return solve_kriging(places, values, left.range_m, noise / left.variance)
