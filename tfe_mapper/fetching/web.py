"""Requests to strangers' servers: only HTTP, with limits, and with no address in any error.

An address may hold a token, and the libraries quote addresses. So their errors are neither shown
nor chained, and a message names only the host.
"""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http.client import responses
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests

from .. import __version__, limits
from ..errors import NetworkError
from ..translation import mark, tr
from .proxy import proxy_of_host
from .waiting import awaited, keep_out_of_logs, pause

CONNECT_S, SILENCE_S = 15, 40  # Planetary Computer gives up on a search after 30 s
FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.5, 30
_RETRIES, _RETRIES_WITHOUT_REPLY, _RETRY_FOR_S = 6, 3, 75
_BUSY = (408, 429, 500, 502, 503, 504)
_MOST_REDIRECTS = 5
_MOST_BYTES = 50 * limits.MEGABYTE
GARBLED = mark("its reply was cut short, or is of another kind")


@dataclass(frozen=True, repr=False)
class Reply:
    """An answer from ``address``, where any redirects ended. Status 0 has a cause in its place."""

    address: str
    status: int = 0
    content: Any = None
    cause: str = ""
    location: str = ""
    retry_after_s: float = 0

    @property
    def is_passing(self) -> bool:
        """Whether it is a failure that asking again may mend."""
        return not self.status or self.status in _BUSY

    def checked(self) -> "Reply":
        """Itself, if it is a success."""
        if 200 <= self.status < 300:
            return self
        cause = self.cause or f"HTTP {self.status} {responses.get(self.status, '')}".strip()
        raise failure(self.address, cause, is_passing=self.is_passing)


class Web:
    """One run's connections. Threads may share it."""

    def __init__(self) -> None:
        keep_out_of_logs()
        self._session = _Session()
        self._session.headers["User-Agent"] = f"tfe-mapper/{__version__}"

    def close(self) -> None:
        """Hang up."""
        self._session.close()

    def json(self, address: str, body: object = None) -> Reply:
        """Get a JSON object, or post one to get it."""
        return self._followed(address, body, 0)

    def start(self, address: str, size_bytes: int) -> Reply:
        """Get a file's first bytes."""
        return self._followed(address, None, size_bytes)

    def _followed(self, address: str, body: object, size_bytes: int) -> Reply:
        for _ in range(_MOST_REDIRECTS + 1):
            if not is_web_address(address):
                raise NetworkError("Not opened, since it is no web address (http or https).")
            reply = self._retried(address, body, size_bytes)
            if not reply.location:
                return reply
            address = reply.location
        raise failure(address, tr("too many redirects"))

    def _retried(self, address: str, body: object, size_bytes: int) -> Reply:
        ask = partial(self._asked, address, proxy_for(address), body, size_bytes)
        reply, end = awaited(ask), time.monotonic() + _RETRY_FOR_S
        for retry in range(_RETRIES):
            is_hopeless = not reply.status and retry >= _RETRIES_WITHOUT_REPLY
            if not reply.is_passing or is_hopeless or time.monotonic() > end:
                break
            pause(min(max(FIRST_PAUSE_S * 2**retry, reply.retry_after_s), _LONGEST_PAUSE_S))
            reply = awaited(ask)
        return reply

    def _asked(self, address: str, proxy: str, body: object, size_bytes: int) -> Reply:
        try:
            with self._session.request(
                "GET" if body is None else "POST",
                address,
                json=body,
                headers={"Range": f"bytes=0-{size_bytes - 1}"} if size_bytes else {},
                proxies=dict.fromkeys(("http", "https", "all"), proxy),
                timeout=(CONNECT_S, SILENCE_S),
                stream=True,
            ) as response:
                return _reply(response, size_bytes)
        except Exception as error:  # noqa: BLE001
            return Reply(address, cause=_cause(error))


class _Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Leave redirects to us: each needs its check and its proxy, and a search its body."""


def is_web_address(address: object) -> bool:
    """Whether it names a server by HTTP, and so no file, bucket or path of GDAL's."""
    with suppress(ValueError):
        is_http = isinstance(address, str) and address.lower().startswith(("http://", "https://"))
        return is_http and bool(host_of(str(address)))
    return False


def host_of(address: str) -> str:
    """All that may be shown of an address."""
    return urlsplit(address).hostname or ""


def proxy_for(address: str) -> str:
    """The host's proxy, or else the system's; empty for none. GDAL is given the same."""
    if (own := proxy_of_host(address)) is not None:
        return own
    return requests.utils.select_proxy(address, requests.utils.get_environ_proxies(address)) or ""


def failure(address: str, cause: str, *, is_passing: bool = False) -> NetworkError:
    """The error for an address that could not be read."""
    error = NetworkError("Could not read from {host}: {cause}.", host=host_of(address), cause=cause)
    error.is_passing = is_passing
    return error


def _reply(response: requests.Response, size_bytes: int) -> Reply:
    address, status, headers = response.url, response.status_code, response.headers
    if response.is_redirect:
        return Reply(address, status, location=urljoin(address, headers["Location"]))
    if not response.ok:
        asked = headers.get("Retry-After", "")
        return Reply(address, status, retry_after_s=int(asked) if asked.isdecimal() else 0)
    content = bytearray()
    for chunk in response.iter_content(1 << 16):
        content += chunk
        if len(content) > (size_bytes or _MOST_BYTES):
            break
    found = bytes(content) if size_bytes else json.loads(content)
    if len(content) < size_bytes or not isinstance(found, bytes | dict):
        raise ValueError("not what was asked for")
    return Reply(address, status, found)


def _cause(error: Exception) -> str:
    errors = requests.exceptions
    if isinstance(error, errors.SSLError):
        return tr("its certificate is not trusted")
    if isinstance(error, errors.ProxyError | errors.InvalidSchema):  # as SOCKS is, without PySocks
        return tr("the proxy does not let it through")
    if isinstance(error, errors.Timeout):
        return tr("no answer in time")
    if isinstance(error, errors.ConnectionError):
        return tr("no connection; check the network and the proxy")
    return tr(GARBLED)
