"""A catalogue and its files on 127.0.0.1, and tiles to put there.

Like the real services at their worst, it ignores every condition of a search.
"""

import json
import re
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import numpy as np
import rasterio
from rasterio.io import MemoryFile
from rasterio.transform import Affine
from rasterio.warp import transform, transform_bounds

EARTH_SEARCH, PLANETARY_COMPUTER = "/v1", "/api/stac/v1"
CRS, WEST, NORTH = "EPSG:32651", 500_040, 4_230_000
SIDE = 240  # pixels of 10 m


@dataclass
class Fault:
    """Spoils ``count`` requests whose line matches: with a status, a redirect, "cut" or "hang"."""

    pattern: str
    what: object
    count: float = float("inf")


class Stub(ThreadingHTTPServer):
    """``items`` are by root, ``files`` by path, and ``pages`` are played in place of any items.

    Files under /signed need the latest token. It also acts as a proxy, but only to itself.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.earth_search = self.url + EARTH_SEARCH
        self.planetary_computer = self.url + PLANETARY_COMPUTER
        self.items = {EARTH_SEARCH: [], PLANETARY_COMPUTER: []}
        self.roots = {EARTH_SEARCH: {"id": "stub"}, PLANETARY_COMPUTER: {"id": "microsoft-pc"}}
        self.files, self.pages, self.faults, self.page_size = {}, [], [], 100
        self.requests, self.bodies, self.proxy_logins = [], [], set()
        self.tokens, self.sent_bytes, self.has_ranges = 0, 0, True
        self.closing, self.lock = threading.Event(), threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up."""

    @property
    def token(self):
        return f"se=2030&sig=SECRET{self.tokens}"

    def asked(self, pattern):
        """The requests so far that match."""
        return [line for line in self.requests if re.search(pattern, line)]

    def add(self, name, day, layers, root=EARTH_SEARCH, collection="sentinel-2-c1-l2a", **said):
        """An item of Sentinel-2 as ESA stores it, from GeoTIFFs by their assets' keys."""
        folder = f"/{'signed' if root == PLANETARY_COMPUTER else 'files'}/{name}"
        self.files |= {f"{folder}/{key}.tif": content for key, content in layers.items()}
        with MemoryFile(next(iter(layers.values()))) as memory, memory.open() as file:
            west, south, east, north = transform_bounds(file.crs, "EPSG:4326", *file.bounds)
            epsg = file.crs.to_epsg()
        ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
        properties = {
            "datetime": day if "T" in day else f"{day}T02:40:00Z",
            "platform": "sentinel-2a",
            "proj:epsg": epsg,
            "s2:processing_baseline": "05.09",
        }
        item = {
            "type": "Feature",
            "stac_version": "1.0.0",
            "id": name,
            "collection": collection,
            "geometry": {"type": "Polygon", "coordinates": [ring]},
            "properties": properties | {key.replace("__", ":"): v for key, v in said.items()},
            "assets": {key: {"href": f"{self.url}{folder}/{key}.tif"} for key in layers},
        }
        self.items[root].append(item)
        return item

    def add_product(self, product, **said):
        """A simulated product of Sentinel-2, by the finest file of each band."""
        files = sorted(Path(product).rglob("*0m.tif"), key=lambda path: path.parent, reverse=True)
        layers = {path.name.split("_")[2]: path.read_bytes() for path in files}
        day = "-".join(re.findall(r"_(\d{4})(\d\d)(\d\d)", Path(product).name)[0])
        return self.add(Path(product).stem, day, layers, **said)

    def recorded(self, path):
        """A recorded reply, with every address moved here."""
        text = json.dumps(json.loads(path.read_bytes())["reply"])
        text = re.sub(r"https://\w+\.blob\.core\.windows\.net", f"{self.url}/signed", text)
        return json.loads(re.sub(r"https?://(?!127\.0\.0\.1)[^/\"]+", self.url, text))


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def log_message(self, *_):
        pass

    def do_GET(self):
        stub, address = self.server, urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        line = f"{self.command} {self.path} {self.headers.get('Range', '')}"
        with stub.lock:
            stub.requests.append(line)
            stub.proxy_logins.add(self.headers.get("Proxy-Authorization"))
            fault = next((f for f in stub.faults if f.count and re.search(f.pattern, line)), None)
            self.fault = fault and fault.what
            if fault:
                fault.count -= 1
        if self.fault == "hang":
            stub.closing.wait()
            self.close_connection = True
        elif isinstance(self.fault, int):
            self._send(self.fault, f"No: {self.path}".encode())
        elif self.fault not in (None, "cut"):
            self._send(302, Location=self.fault)
        else:
            self._answer(address.path, address.query, body)

    do_POST = do_HEAD = do_GET

    def _answer(self, path, query, body):
        stub = self.server
        if path in stub.roots:
            self._json(stub.roots[path])
        elif (root := path.removesuffix("/collections")) in stub.roots:
            names = {item["collection"] for item in stub.items[root]}
            self._json({"collections": [{"id": name} for name in sorted(names)]})
        elif path.endswith("/search"):
            self._search(path.removesuffix("/search"), body or parse_qs(query))
        elif path.startswith("/api/sas/v1/token/"):
            stub.tokens += 1
            self._json({"msft:expiry": "2030-01-01T00:00:00Z", "token": stub.token})
        elif path.startswith("/signed") and query != stub.token:
            self._send(403, f"Signature did not match: {query}".encode())
        elif path not in stub.files:
            self._send(404, b'{"code": "NotFound", "description": "Not Found"}')
        elif (span := re.findall(r"\d+", self.headers.get("Range", ""))) and stub.has_ranges:
            content, first = stub.files[path], int(span[0])
            part = content[first : int(span[1]) + 1]
            self._send(
                206, part, Content_Range=f"bytes {first}-{first + len(part) - 1}/{len(content)}"
            )
        else:
            self._send(200, stub.files[path])

    def _search(self, root, body):
        stub = self.server
        stub.bodies.append(body)
        if stub.pages:
            self._json(stub.pages.pop(0))
            return
        first = body.get("next", 0)
        page = stub.items[root][first : first + stub.page_size]
        link = {"rel": "next", "method": "POST", "href": f"{stub.url}{root}/search", "merge": True}
        is_more = first + len(page) < len(stub.items[root])
        self._json(
            {"features": page, "links": [link | {"body": {"next": first + len(page)}}] * is_more}
        )

    def _json(self, content):
        self._send(200, json.dumps(content).encode())

    def _send(self, status, content=b"", **headers):
        self.send_response(status)
        for name, value in (headers | {"Content_Length": len(content)}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.close_connection = self.fault == "cut"
            self.server.sent_bytes += len(content)
            self.wfile.write(content[: len(content) // 2] if self.fault == "cut" else content)


def geotiff(values, pixel_m=10, west=WEST, north=NORTH, crs=CRS, scaling=None):
    """The bytes of a tiled file."""
    height, width = values.shape
    grid = {"crs": crs, "transform": Affine(pixel_m, 0, west, 0, -pixel_m, north)}
    with rasterio.Env(), MemoryFile() as memory:
        with memory.open("GTiff", width, height, 1, dtype=values.dtype, tiled=True, **grid) as file:
            if scaling:
                file.scales, file.offsets = scaling[:1], scaling[1:]
            file.write(values, 1)
        return memory.read()


def tile(red, cloud=0.0, **where):
    """Red, as one number or as pixels, and SCL with a share of ``pit``'s rows under cloud."""
    red = np.full((SIDE, SIDE), red, np.uint16) if np.isscalar(red) else red
    scl = np.where(red[::2, ::2] > 0, 5, 0).astype(np.uint8)
    scl[35 : 35 + round(50 * cloud)] = 9
    return {"red": geotiff(red, **where), "scl": geotiff(scl, 20, **where | {"scaling": None})}


def pit(folder, west=WEST + 700, north=NORTH - 700, side_m=1000, crs=CRS):
    """A square outline, as a CSV file. By default it lies amid ``tile``."""
    east, south = west + side_m, north - side_m
    ring = f"{west} {north},{east} {north},{east} {south},{west} {south},{west} {north}"
    path = Path(folder) / "pit.csv"
    path.write_text(f'wkt,crs\n"POLYGON(({ring}))",{crs}\n')
    return path


def pit_at(folder, longitude, latitude, crs):
    """An outline of 200 m, and where a ``tile`` must lie to hold it."""
    (x,), (y,) = np.round(transform("EPSG:4326", crs, [longitude], [latitude]), -2).tolist()
    return pit(folder, x - 100, y + 100, 200, crs), {
        "west": x - 1200,
        "north": y + 1200,
        "crs": crs,
    }


def band(stack, name="B04"):
    """One band of a stack, with NaN for no data."""
    with rasterio.open(stack) as file:
        return file.read(file.descriptions.index(name) + 1, masked=True).filled(np.nan)
