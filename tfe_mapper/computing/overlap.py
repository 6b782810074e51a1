"""Settings of the whole process, under runs that overlap."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


class SharedSetting:
    """The first run calls ``enter``, which stacks up its undoing; the last to end undoes it."""

    def __init__(self, enter: Callable[[ExitStack], None]) -> None:
        self._enter = enter
        self._lock = threading.Lock()
        self._runs = 0
        self._undo = ExitStack()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Enter this round a run."""
        with self._lock:
            if not self._runs:
                self._enter(self._undo)
            self._runs += 1
        try:
            yield
        finally:
            with self._lock:
                self._runs -= 1
                if not self._runs:
                    self._undo.close()
