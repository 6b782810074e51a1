"""The steps that treat each spectrum by itself, as scikit-learn transformers."""

from . import operations
from .transformer import Transformer


class Ranges(operations.Ranges, Transformer):
    """The steps ``trim`` and ``ranges``."""


class WaveletDenoising(operations.WaveletDenoising, Transformer):
    """The step ``wavelet``."""


class SavitzkyGolay(operations.SavitzkyGolay, Transformer):
    """The step ``savgol``."""


class Absorbance(operations.Absorbance, Transformer):
    """The step ``absorbance``."""


class StandardNormalVariate(operations.StandardNormalVariate, Transformer):
    """The step ``snv``."""


class ContinuumRemoval(operations.ContinuumRemoval, Transformer):
    """The step ``continuum``."""


class Resampling(operations.Resampling, Transformer):
    """The step ``resample``."""


class Binning(operations.Binning, Transformer):
    """The step ``bins``."""
