"""A STAC catalogue: its search, page by page, and the token that its files may need."""

import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

from ..errors import ParameterError
from ..translation import tr
from .web import GARBLED, Reply, Web, failure, host_of, is_web_address

EARTH_SEARCH = "https://earth-search.aws.element84.com/v1"
PLANETARY_COMPUTER = "https://planetarycomputer.microsoft.com/api/stac/v1"

_PAGE_ITEMS, _MOST_PAGES = 100, 300  # a Sentinel-2 item is 23 kB
_SIGNING_ID, _SIGNED_HOSTS = "microsoft-pc", ".blob.core.windows.net"
# A token may last only 45 minutes. Its own age is used, since this computer's clock may be out.
_TOKEN_LIFE_S = 30 * 60
_EXPIRED = (401, 403)
_NO_SUCH_COLLECTION = (400, 404, 422)


@dataclass(frozen=True)
class Query:
    """West, south, east and north in degrees, and the first and last day in UTC."""

    bounds: tuple[float, ...]
    start: date
    end: date

    @property
    def span(self) -> str:
        """The days as full timestamps, since some catalogues refuse a bare date."""
        return f"{self.start}T00:00:00Z/{self.end}T23:59:59Z"


class Catalogue:
    """The catalogue at an address, which may be that of its search or of a collection.

    Threads may share it.
    """

    def __init__(self, web: Web, address: str) -> None:
        if not is_web_address(address):
            raise ParameterError(
                "The catalogue (--catalogue) must be the address of a STAC API, and begin with "
                "https:// or http://."
            )
        parts = urlsplit(address)
        self.host, self._web = host_of(address), web
        root, _, within = re.sub(r"(/search)?/*$", "", parts.path).partition("/collections/")
        self._root = parts._replace(path=root.removesuffix("/collections"))
        self.addressed_collection = within.partition("/")[0]
        self.has_answered = False
        self._signs: bool | None = None
        self._tokens: dict[str, tuple[str, float]] = {}
        self._lock = threading.Lock()

    def collections(self) -> list[str]:
        """The names that it lists. A search needs no such list, so it may have none."""
        reply = self._web.json(self._address("collections"))
        try:
            return [str(each["id"]) for each in reply.content["collections"]]
        except (KeyError, TypeError):
            return []

    def search(self, collection: str, query: Query, *, is_guess: bool) -> Iterator[Any]:
        """Every item that it offers, whether or not that meets the query.

        It is not asked about cloud: its figure is the whole tile's, and says little of a pit.
        """
        reply = self._first_page(collection, query)
        if is_guess and reply.status in _NO_SUCH_COLLECTION:
            return
        body, asked = _search_body(collection, query), []
        for _ in range(_MOST_PAGES):
            page = reply.checked().content
            if not isinstance(page.get("features"), list):
                raise failure(reply.address, tr(GARBLED))
            self.has_answered = True
            yield from page["features"]
            following = _next_request(reply, body)
            if following is None or following in asked:
                return
            asked.append(following)
            reply = self._web.json(*following)
        raise failure(reply.address, tr("its pages do not end; give a shorter span of dates"))

    def open(self, address: str, collection: str, size_bytes: int) -> Reply:
        """The start of one of its files, at an address that lets the rest be read too."""
        host = host_of(address)
        is_its_own = host == self.host or host.endswith(_SIGNED_HOSTS)
        if not (self._signs and is_its_own) or urlsplit(address).query:
            return self._web.start(address, size_bytes).checked()
        token = self._token(collection)
        reply = self._web.start(f"{address}?{token}", size_bytes)
        if reply.status in _EXPIRED:
            reply = self._web.start(f"{address}?{self._token(collection, token)}", size_bytes)
        return reply.checked()

    def _first_page(self, collection: str, query: Query) -> Reply:
        if self._signs is None:
            self._signs = (
                self._web.json(self._root.geturl()).checked().content.get("id") == _SIGNING_ID
            )
        body = _search_body(collection, query)
        reply = self._web.json(self._address("search"), body)
        if reply.status not in (405, 501):  # only GET is required of a catalogue
            return reply
        plain = body | {"collections": collection, "bbox": ",".join(map(str, query.bounds))}
        return self._web.json(self._address("search", urlencode(plain)))

    def _address(self, page: str, query: str = "") -> str:
        """It keeps the root's own query, which may be a key."""
        query = f"{self._root.query}&{query}".strip("&")
        return self._root._replace(path=f"{self._root.path}/{page}", query=query).geturl()

    def _token(self, collection: str, refused: str | None = None) -> str:
        """Planetary Computer's, which is free. All threads share it until old or refused."""
        with self._lock:
            token, renew_at = self._tokens.get(collection, ("", 0))
            if token == refused or time.time() > renew_at:
                address = urljoin(self._root.geturl(), f"/api/sas/v1/token/{collection}")
                token = str(self._web.json(address).checked().content.get("token", ""))
                self._tokens[collection] = token, time.time() + _TOKEN_LIFE_S
            return token


def _search_body(collection: str, query: Query) -> dict[str, Any]:
    return {
        "collections": [collection],
        "bbox": list(query.bounds),
        "datetime": query.span,
        "limit": _PAGE_ITEMS,
    }


def _next_request(reply: Reply, first_body: dict[str, Any]) -> tuple[str, Any] | None:
    """The address of the next page, and what to post there."""
    try:
        links = reply.content.get("links") or ()
        link = next((each for each in links if each.get("rel") == "next"), None)
        if link is None:
            return None
        is_post = link.get("method", "GET").upper() == "POST"
        body = link.get("body") or {}
        body = first_body | body if link.get("merge") or not body else body
        return urljoin(reply.address, link["href"]), body if is_post else None
    except (AttributeError, KeyError, TypeError, ValueError):
        pass  # its text could quote the link
    raise failure(reply.address, tr(GARBLED))
