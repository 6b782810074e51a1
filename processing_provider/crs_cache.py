"""A way round a fault of QGIS's cache of CRSs.

A cached CRS is emptied when the thread that first made it ends, as an idle one does after half a
minute. Layers then lose their CRS, and files are written without one, until QGIS is restarted.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from qgis.core import QgsCoordinateReferenceSystem
from qgis.PyQt.QtCore import QCoreApplication, QThread


@contextmanager
def lasting_crs() -> Iterator[None]:
    """Off the main thread, take no CRS from the cache, and leave none in it."""
    _forget()
    try:
        yield
    finally:
        _forget()


def _forget() -> None:
    if QThread.currentThread() != QCoreApplication.instance().thread():
        QgsCoordinateReferenceSystem.invalidateCache()
