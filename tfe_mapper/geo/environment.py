"""The one way into rasterio."""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import rasterio
from rasterio.crs import CRS
from rasterio.env import PROJDataFinder, hasenv, set_proj_data_search_path

_WHEEL_PROJ_DATA = PROJDataFinder().search_wheel()
_entering = threading.Lock()


@contextmanager
def gdal_environment(**options: object) -> Iterator[None]:
    """Enter this, on every thread, round each use of rasterio's files and CRSs."""
    with ExitStack() as stack:
        with _entering:
            is_outermost = not hasenv()
            stack.enter_context(rasterio.Env(**options))
            if is_outermost and _WHEEL_PROJ_DATA and _names_a_proj_database():
                _open_own_proj_database()
        yield


def _names_a_proj_database() -> bool:
    return "PROJ_DATA" in os.environ or "PROJ_LIB" in os.environ


def _open_own_proj_database() -> None:
    """A wheel's PROJ cannot read the older database that QGIS or PostGIS may point to.

    Every outermost ``Env`` points the whole process at that one again. So each thread opens the
    right one while it holds the lock, and keeps it.
    """
    set_proj_data_search_path(_WHEEL_PROJ_DATA)
    CRS.from_epsg(3857)
