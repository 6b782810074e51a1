"""Work on all cores, in order, with a bounded queue, progress and cancel."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from itertools import islice
from typing import TypeVar

from ..memory import affordable_threads
from ..progress import Listener, checkpoint, listening, track
from .environment import gdal_environment

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_THREADS = 8  # each costs about 35 MB, and compressing the output keeps further cores busy
_POLL_S = 0.1


class _Stop(Listener):
    """Makes ``checkpoint`` stop a worker once nobody waits for its result."""

    stopped = False

    def is_cancelled(self) -> bool:
        return self.stopped


def core_count() -> int:
    """How many threads to use."""
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(len(allowed) or os.cpu_count() or 1, _MOST_THREADS, affordable_threads())


def in_order(
    work: Callable[[Item], Result], items: Sequence[Item], threads: int | None = None
) -> Generator[Result, None, None]:
    """Yield ``work(item)`` for each item. Closing the generator stops the threads."""
    threads, stop = threads or core_count(), _Stop()

    def run(item: Item) -> Result:
        with listening(stop), gdal_environment():
            return work(item)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="tfe-mapper")
    submitted = (pool.submit(copy_context().run, run, item) for item in items)
    try:
        queue: deque[Future[Result]] = deque(islice(submitted, threads + 2))
        for _ in track(items):
            while not wait([queue[0]], _POLL_S).done:
                checkpoint()
            queue.extend(islice(submitted, 1))
            yield queue.popleft().result()
    finally:
        stop.stopped = True
        pool.shutdown(cancel_futures=True)


class _BlasLimit:
    """BLAS's thread count is the process's, so the last of overlapping runs restores it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._runs = 0
        self._restore = ExitStack()

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:
            if not self._runs:
                self._hold()
            self._runs += 1
        try:
            yield
        finally:
            with self._lock:
                self._runs -= 1
                if not self._runs:
                    self._restore.close()

    def _hold(self) -> None:
        from threadpoolctl import threadpool_limits

        # threadpoolctl lets only the thread that set a limit lift it, and that run may end first.
        owner = self._restore.enter_context(ThreadPoolExecutor(1))
        limit = ExitStack()
        self._restore.callback(owner.submit, limit.close)
        owner.submit(lambda: limit.enter_context(threadpool_limits(1, user_api="blas"))).result()


single_threaded_blas = _BlasLimit().held
