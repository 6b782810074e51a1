"""A host's own proxy, such as that in QGIS's options.

Like the listener, it is ambient. A host can set it where requests is missing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

# The proxy for an address, with its user and password; empty for none; None for the system's.
Proxy: TypeAlias = Callable[[str], str | None]

_proxy: ContextVar[Proxy | None] = ContextVar("proxy", default=None)


@contextmanager
def through_proxy(proxy: Proxy | None) -> Iterator[None]:
    """Ask ``proxy`` about every address that is opened in the block."""
    token = _proxy.set(proxy)
    try:
        yield
    finally:
        _proxy.reset(token)


def proxy_of_host(address: str) -> str | None:
    """What the host says of an address; None if it says nothing."""
    proxy = _proxy.get()
    return proxy(address) if proxy else None
