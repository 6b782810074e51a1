"""Knowing our files by their form, where no seal or receipt speaks for them.

Version 0.1.0 wrote neither, and a file may be copied without its receipt. The form shows a file
that another program made or saved, but not every changed word or value.
"""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .geopackages import is_geopackage, layer_content
from .receipts import SUFFIX, is_receipt

_LARGEST_BYTES = 1 << 28
_REPORT = re.compile(
    rb"<!DOCTYPE html>\n<html>\n<head>\n(<meta [^<]*>\n)+<title>[^<]*</title>\n"
    rb"<style>[^<]*</style>\n</head>\n<body>\n"
    rb'(<(h1|h2|p class="\w*"|figcaption)>[^<]*</\w+>\n|<tr>(<t[hd]>[^<]*</t[hd]>)*</tr>\n'
    rb'|</?(table|figure)( class="wide")?>\n|<img src="data:image/svg[^<]*>\n)*'
    rb"<footer>TFE Mapper 0\.1\.0</footer>\n</body>\n</html>\n?"
)
# What a run's data and language put into a style. Without it, 0.1.0 had these ten.
_OF_THE_DATA = re.compile(
    rb'(label|filter|suffix|fieldName|classificationM..|m..imumValue|<item value)="[^"]*"'
)
_STYLES = {
    "1098d5e4",  # grade
    "48ea2755",  # grade classes
    "84b8d260",  # status
    "f5e29785",  # change
    "dd879772",  # change marks
    "50fe9d9a",  # residuals
    "03ece326",  # points
    "cf312fdc",  # planned samples
    "e009aa0b",  # outline
    "98e375dc",  # blocks
}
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
        headers = [",".join(map(str, rows[0])) for rows in layer_content(path)]
        return any(
            _RESIDUAL_COLUMNS.fullmatch(each) or (of_demo and ",simulated" in each)
            for each in headers
        )
    content, suffix = path.read_bytes(), path.suffix.lower()
    if of_demo and suffix in _DEMO_DATA and re.search(rb"SIMULATED|,simulated\b", content):
        return suffix != ".csv" or b"\r" not in content
    return suffix in _FORMS and _FORMS[suffix](content)


def _is_report(content: bytes) -> bool:
    return bool(_REPORT.fullmatch(content.replace(b"\r\n", b"\n")))


def _is_style(content: bytes) -> bool:
    return _style_form(content) in _STYLES


def _style_form(content: bytes) -> str:
    form = _OF_THE_DATA.sub(b"", content)
    if b'"DISCRETE"' in form:  # the classes' colours depend on their number
        form = re.sub(rb'color="#\w+"', b"", form)
    return hashlib.sha256(b"".join(dict.fromkeys(form.splitlines()))).hexdigest()[:8]


def _is_table(content: bytes) -> bool:
    return bool(_TABLE_HEADERS.match(content))  # a spreadsheet would end its lines otherwise


def _is_raster(content: bytes) -> bool:
    return bool(_RASTER_BANDS.search(content))


def _is_model(content: bytes) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(content)) as archive:
        undated = all(member.date_time == _ZIP_EPOCH for member in archive.infolist())
        return undated and "model.json" in archive.namelist()
    return False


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
    ".qml": _is_style,
    ".csv": _is_table,
    ".tif": _is_raster,
    ".tfem": _is_model,
    ".png": _is_png_page,
    ".pdf": _is_pdf_page,
    SUFFIX: is_receipt,
}
