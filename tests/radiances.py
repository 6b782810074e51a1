"""Thermal radiance by the textbook, in W/m2/sr/um."""

import numpy as np
from scipy import constants

THERMAL_GRID_NM = np.arange(7500, 13501, 20)


def blackbody(celsius, nm=THERMAL_GRID_NM):
    """Planck's law."""
    metres, kelvin, h, c = nm * 1e-9, celsius + 273.15, constants.h, constants.c
    return 2e-6 * h * c**2 / metres**5 / np.expm1(h * c / (metres * constants.k * kelvin))


ROOM = 0.9 * blackbody(20)
SKY = blackbody(-20) * (0.8 + 0.2 * np.sin(THERMAL_GRID_NM / 17))  # it has lines


def leaving(celsius, downwelling, emissivity):
    """What a surface emits and reflects."""
    return emissivity * blackbody(celsius) + (1 - emissivity) * downwelling
