"""Waiting for the network without keeping Cancel waiting, and without a trace in any log."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from ..progress import checkpoint

Result = TypeVar("Result")

_THREAD = "tfe-mapper-network"
_POLL_S = 0.05
_LOGGING_ADDRESSES = ("rasterio", "urllib3")


def awaited(call: Callable[[], Result]) -> Result:
    """The result of a call that may block. It must write nothing, since a cancel abandons it."""
    checkpoint()
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:  # noqa: BLE001
            future.set_exception(error)

    threading.Thread(target=run, name=_THREAD, daemon=True).start()
    while not wait([future], _POLL_S).done:
        checkpoint()
    return future.result()


def pause(seconds: float) -> None:
    """Sleep, unless the user cancels."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        checkpoint()
        time.sleep(min(left, _POLL_S))


def keep_out_of_logs() -> None:
    """Drop what libraries log during awaited calls, since they quote tokens and passwords."""
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(_LOGGING_ADDRESSES):
            logging.getLogger(name).addFilter(_is_of_another_thread)


def _is_of_another_thread(record: logging.LogRecord) -> bool:
    return threading.current_thread().name != _THREAD
