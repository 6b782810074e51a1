"""How stored numbers become reflectance from 0 to 1."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

REFLECTANCE = "reflectance"


@dataclass(frozen=True)
class Scaling:
    """Reflectance is the stored number times ``gain``, plus ``offset``."""

    gain: float
    offset: float = 0.0

    def checked(self) -> "Scaling":
        """Itself, if it could give reflectance; else raise ValueError."""
        if not (1e-6 <= self.gain <= 1e3 and abs(self.offset) <= 10):
            raise ValueError(f"impossible scale {self.gain} and offset {self.offset}")
        return self

    @cached_property
    def whole_terms(self) -> tuple[int, int, int]:
        """The same as ``(stored * a + b) / c``.

        Whole terms round only once, so that 1234 becomes the float32 that prints as 0.1234.
        """
        gain, offset = (Fraction(n).limit_denominator(10**7) for n in (self.gain, self.offset))
        divisor = math.lcm(gain.denominator, offset.denominator)
        return int(gain * divisor), int(offset * divisor), divisor

    def to_reflectance(self, stored: Any) -> Any:
        """Convert a float or an array of floats."""
        factor, shift, divisor = map(float, self.whole_terms)
        return (stored * factor + shift) / divisor


UNSCALED = Scaling(1)
SCALINGS = {
    REFLECTANCE: UNSCALED,
    "x10000": Scaling(1e-4),
    "x10000+1000": Scaling(1e-4, -0.1),  # Sentinel-2 from baseline 04.00, as ESA stores it
    "landsat": Scaling(2.75e-5, -0.2),  # Collection 2 Level-2
    "percent": Scaling(0.01),
    "x65535": Scaling(1 / 65535),  # Copernicus Browser, 16-bit
    "x255": Scaling(1 / 255),  # Copernicus Browser, 8-bit
    "x32768": Scaling(1 / 32768),  # Metashape
    "x1000": Scaling(1e-3),  # ASTER
}
