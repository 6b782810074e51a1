"""What turns areas into tonnes."""

from dataclasses import dataclass

from ...parameters import Number, parameter

THICKNESS_M = Number(0.001, 1000)
DENSITY_T_M3 = Number(0.1, 25)


@dataclass(frozen=True, kw_only=True)
class TonnageParameters:
    """The bench that lies under the surface."""

    thickness: float | None = parameter(
        THICKNESS_M,
        "Thickness (m)",
        "The depth to be dug, in metres. With a density, it gives tonnes.",
        default=None,
    )
    density: float | None = parameter(
        DENSITY_T_M3,
        "Density (t/m3)",
        "The dry bulk density, in tonnes per cubic metre.",
        default=None,
    )
