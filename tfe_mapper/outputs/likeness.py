"""Knowing our files by their form, where no seal or receipt speaks for them.

Version 0.1.0 wrote neither, and a file may be copied without its receipt. The form shows a file
that another program made or saved, but not every changed word or value.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from operator import itemgetter
from pathlib import Path
from typing import Any

from .geopackages import is_geopackage, layer_content
from .receipts import SUFFIX, is_receipt
from .seals import without_returns
from .unsealed_styles import is_unedited

ABOUT_ASSAYS = (
    "The places and grades of a map's assays, rounded, which TFE Mapper plans by. Keep this in the "
    "map's folder, and pass it on only to those who may see the assays."
)
_LARGEST_BYTES = 1 << 28
_REPORT = re.compile(
    rb"<!DOCTYPE html>\n<html>\n<head>\n(<meta [^<]*>\n)+<title>[^<]*</title>\n"
    rb"<style>[^<]*</style>\n</head>\n<body>\n"
    rb'(<(h1|h2|p class="\w*"|figcaption)>[^<]*</\w+>\n|<tr>(<t[hd]>[^<]*</t[hd]>)*</tr>\n'
    rb'|</?(table|figure)( class="wide")?>\n|<img src="data:image/svg[^<]*>\n)*'
    rb"<footer>TFE Mapper 0\.1\.0</footer>\n</body>\n</html>\n?"
)
_TABLE_HEADERS = re.compile(
    rb"(\xef\xbb\xbf)?(domain,r,from_nm,[a-z_,]*thermal_peak_nm|visnir_nm,thermal_nm,r,mean"
    rb"|score,mean,sd,p5,median,p95|.*\bPC1(,PC\d+)*)(,simulated)?\n"
)
_RASTER_BANDS = re.compile(rb'sample="0" role="description">(status|beyond the error)</Item>')
_RESIDUAL_COLUMNS = re.compile(
    r"fid,(geom,)?id,fold,measured,predicted,residual(,limit)?(,simulated)?"
)
_A4_PNG = b"IHDR" + (2338).to_bytes(4, "big") + (1654).to_bytes(4, "big")
_ZIP_EPOCH = (1980, 1, 1, 0, 0, 0)


def looks_ours(path: Path, within: Path) -> bool:
    """Whether a file in a run's folder has the form of one that we write without being told to."""
    if path.stat().st_size > _LARGEST_BYTES:
        return False
    of_demo = within in path.parents and "SIMULATED" in str(path.relative_to(within))
    if is_geopackage(path):
        layers = [(",".join(map(str, names)), rows) for names, *rows in layer_content(path)]
        return any(
            _are_residuals(header, rows) or (of_demo and ",simulated" in header)
            for header, rows in layers
        )
    content, suffix = path.read_bytes(), path.suffix.lower()
    if of_demo and suffix in _DEMO_DATA and re.search(rb"SIMULATED|,simulated\b", content):
        return suffix != ".csv" or b"\r" not in content
    return suffix in _FORMS and _FORMS[suffix](content)


def _is_report(content: bytes) -> bool:
    return bool(_REPORT.fullmatch(without_returns(content)))


def _are_residuals(header: str, rows: list[tuple[Any, ...]]) -> bool:
    """No row has been taken out, and each still adds up."""
    if not _RESIDUAL_COLUMNS.fullmatch(header):
        return False
    grades = itemgetter(*map(header.split(",").index, ("measured", "predicted", "residual")))
    return all(row[0] == number for number, row in enumerate(rows, 1)) and all(
        None in (measured, predicted) or residual in (predicted - measured, 0)  # 0 within a limit
        for measured, predicted, residual in map(grades, rows)
    )


def _is_table(content: bytes) -> bool:
    return bool(_TABLE_HEADERS.match(content))  # a spreadsheet would end its lines otherwise


def _is_raster(content: bytes) -> bool:
    return bool(_RASTER_BANDS.search(content))


def _is_model(content: bytes) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        undated = all(member.date_time == _ZIP_EPOCH for member in archive.infolist())
        return undated and "model.json" in archive.namelist()
    return False


def _are_assays(content: bytes) -> bool:
    return ABOUT_ASSAYS.encode() in content


def _is_png_page(content: bytes) -> bool:
    return content[12:24] == _A4_PNG and b"Software\0Matplotlib" in content[:200]


def _is_pdf_page(content: bytes) -> bool:
    """Its first stream draws our name. A reader that saves notes adds a second end."""
    with suppress(zlib.error):
        drawn = zlib.decompressobj().decompress(content.partition(b"stream\n")[2], _LARGEST_BYTES)
        text = b"".join(re.findall(rb"\(([^()]*)\)", drawn))
        return b"TFE Mapper " in text and content.count(b"%%EOF") == 1
    return False


_DEMO_DATA = (".csv", ".tif", ".xml", ".txt", ".sig")
_FORMS: dict[str, Callable[[bytes], bool]] = {
    ".html": _is_report,
    ".qml": is_unedited,
    ".csv": _is_table,
    ".tif": _is_raster,
    ".tfem": _is_model,
    ".json": _are_assays,
    ".png": _is_png_page,
    ".pdf": _is_pdf_page,
    SUFFIX: is_receipt,
}
