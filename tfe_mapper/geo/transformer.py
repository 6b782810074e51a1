"""A host's own way from one CRS to another, such as that of a QGIS project.

Like the listener, it is ambient. A host can set it where numpy and rasterio are missing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np

# Moves rows of x and y from one CRS to another, or gives None to leave that to rasterio.
Transformer: TypeAlias = Callable[["np.ndarray", str, str], "np.ndarray | None"]

_transformer: ContextVar[Transformer | None] = ContextVar("transformer", default=None)


@contextmanager
def transforming(transformer: Transformer) -> Iterator[None]:
    """Offer every reprojection in the block to ``transformer`` first."""
    token = _transformer.set(transformer)
    try:
        yield
    finally:
        _transformer.reset(token)


def moved_by_host(xy: "np.ndarray", source: str, target: str) -> "np.ndarray | None":
    """The positions as the host moves them; None if it does not."""
    transformer = _transformer.get()
    return transformer(xy, source, target) if transformer else None
