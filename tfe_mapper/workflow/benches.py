"""Each block's thickness and density, from the parameters or from its own cells."""

import numpy as np

from ..errors import InputError, ParameterError
from ..parameters import Number
from ..planning.block_names import block_names
from ..planning.calling.tonnage import Bench
from ..tables.table import Table
from ..translation import listing
from .parameters.tonnage import DENSITY_T_M3, THICKNESS_M, TonnageParameters


def bench_of(
    given: TonnageParameters,
    zones: Table,
    thickness_field: str | None = None,
    density_field: str | None = None,
) -> Bench | None:
    """What lies under the polygons; None where no tonnes are wanted."""
    thickness = _per_block(zones, thickness_field, given.thickness, THICKNESS_M)
    density = _per_block(zones, density_field, given.density, DENSITY_T_M3)
    if thickness is None and density is None:
        return None
    if thickness is None or density is None:
        raise ParameterError(
            "Tonnes need both a thickness (--thickness) and a density (--density)."
        )
    return Bench(thickness, density)


def _per_block(
    zones: Table, field: str | None, given: float | None, allowed: Number
) -> np.ndarray | None:
    """A value for each block, from its own cell or else from the parameter."""
    if field is None:
        return None if given is None else np.full(len(zones), given)
    values = zones.numbers(field)
    if given is not None:
        values[[not text for text in zones.texts(field)]] = given
    unfit = ~((values >= allowed.minimum) & (values <= allowed.maximum))
    if unfit.any():
        raise InputError(
            "The column '{field}' must hold a number from {low:g} to {high:g}, but does not "
            "for these blocks: {ids}.",
            field=field,
            low=allowed.minimum,
            high=allowed.maximum,
            ids=listing(np.array(block_names(zones))[unfit]),
        )
    return values
