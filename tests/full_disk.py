"""A disk that fills up."""

from contextlib import contextmanager

import pytest


@contextmanager
def room_for(size):
    """No file can grow past so many bytes. Where that cannot be had, the test is skipped."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
