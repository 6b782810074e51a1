"""A way round a fault of QGIS's batch dialog.

It lists each row's report without the time that the results viewer requires, and so opens an
error window for every row.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from processing.core.ProcessingResults import resultsList


@contextmanager
def batch_reports_listed() -> Iterator[None]:
    """While this lasts, a report that comes without a time gets the present one."""
    add_result = resultsList.addResult

    def add_timed(*given: Any, **named: Any) -> None:
        if not given:
            named.setdefault("timestamp", time.localtime())
        add_result(*given, **named)

    resultsList.addResult = add_timed
    try:
        yield
    finally:
        resultsList.addResult = add_result
