"""Living within a limit on memory, such as ``ulimit -v`` and batch systems set.

A library that meets the limit may hang, abort, or blame a sound file. So a run does not start
without room for the libraries, and a failure near the limit is named for what it is.
"""

import ctypes
import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .errors import TfeMapperError
from .limits import MEGABYTE

_THREAD_MB = 250  # a stack, a heap and BLAS's buffer, which are reserved whether used or not
_NEAR_MB = 50
_M_ARENA_MAX = -8  # in glibc's malloc.h


@dataclass(frozen=True)
class _Limit:
    """A limit, the least that a small job needs, and the line of /proc that counts against it."""

    megabytes: int
    least_megabytes: int
    counter: str

    @property
    def is_near(self) -> bool:
        used_kb = re.findall(rf"{self.counter}:\s*(\d+)", Path("/proc/self/status").read_text())
        return self.megabytes - int(used_kb[0]) * 1024 / MEGABYTE < _NEAR_MB


def _limits() -> list[_Limit]:
    if sys.platform != "linux":
        return []
    import resource

    kinds = ((resource.RLIMIT_AS, 750, "VmPeak"), (resource.RLIMIT_DATA, 450, "VmData"))
    return [
        _Limit(size // MEGABYTE, least, counter)
        for kind, least, counter in kinds
        if (size := resource.getrlimit(kind)[0]) != resource.RLIM_INFINITY
    ]


def affordable_threads() -> int:
    """How many threads the limits leave room for."""
    rooms = (max(limit.megabytes - limit.least_megabytes, 0) for limit in _limits())
    return min((1 + room // _THREAD_MB for room in rooms), default=sys.maxsize)


def economise() -> None:
    """Let all threads share one heap, and under a limit keep libraries to one thread's memory.

    A heap for each thread keeps returning pages and faulting them in again. This comes before the
    libraries load and changes the whole process, so it is for the command line only.
    """
    if _limits():
        os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)


@contextmanager
def enough_memory() -> Iterator[None]:
    """Refuse a limit that is too low, and turn any want of memory into one message."""
    limits = _limits()
    for limit in limits:
        if limit.megabytes < limit.least_megabytes:
            raise TfeMapperError(
                "Memory is limited to {limit} MB, and TFE Mapper needs at least {least} MB. "
                "Raise the limit (ulimit).",
                limit=limit.megabytes,
                least=limit.least_megabytes,
            )
    try:
        yield
    except Exception as error:
        is_own_finding = isinstance(error, TfeMapperError) and error.__cause__ is None
        if _says_so(error) or (not is_own_finding and any(each.is_near for each in limits)):
            raise TfeMapperError(
                "There is not enough memory for this job. Close other programs, raise any limit "
                "on memory (ulimit), or split the job."
            ) from error
        raise


def _says_so(error: BaseException | None) -> bool:
    """Whether Python, the system or GDAL gave memory as the error's cause."""
    return error is not None and (
        type(error).__name__ == "CPLE_OutOfMemoryError"
        or isinstance(error, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM)
        or _says_so(error.__cause__)
    )
