"""Work on all cores, in order, with a bounded queue, progress and cancel."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from contextvars import copy_context
from itertools import islice
from typing import TypeVar

from ..computing.overlap import SharedSetting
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


def _limit_blas(undo: ExitStack) -> None:
    from threadpoolctl import threadpool_limits

    # threadpoolctl lets only the thread that set a limit lift it, and that run may end first.
    owner = undo.enter_context(ThreadPoolExecutor(1))
    limit = ExitStack()
    undo.callback(owner.submit, limit.close)
    owner.submit(lambda: limit.enter_context(threadpool_limits(1, user_api="blas"))).result()


single_threaded_blas = SharedSetting(_limit_blas).held
