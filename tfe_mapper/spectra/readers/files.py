"""From the files and folders that a user names to scans, with an account of every other file."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from ... import limits
from ...errors import InputError
from ...progress import checkpoint, track
from ...tables.cells import cell_line
from ...tables.files import SHEET_SUFFIXES
from ...tables.sheets import WORKBOOK_SUFFIXES, parse_sheet, read_sheet, read_text, sheet_cells
from ...tables.table import Table
from ...translation import tr
from ..emissivity import Radiance, Retrieval, Temperatures, emissivity_of
from .asd import read_asd, read_viewspec
from .dp import COMPANION_SUFFIXES, read_sam
from .envi import read_envi
from .exports import export_table
from .libraries import read_ecostress, read_usgs
from .radiance_tables import table_radiances
from .scan import MOST_VALUES, NotSpectra, Reading, Scan
from .sed import read_sed
from .spectra_tables import table_scans
from .svc import read_sig

Item = TypeVar("Item", Scan, Radiance)

MOST_FILES = 20_000
INSTRUMENT_FILE_MEGABYTES = 20
_TABLE_SUFFIXES = (".asc", ".dpt", ".prn", ".tab", ".xy", *SHEET_SUFFIXES)
_TEXT_SUFFIXES = (".sig", ".sed", *_TABLE_SUFFIXES)
_HEAD_CHARACTERS = 4000
_TEXT_FORMATS = (
    (re.compile(r"/\*\*\* *(Spectra Vista|GER)"), read_sig),
    (re.compile(r"(?m)^Data:\s+(Wvl|Chan\S*)\t"), read_sed),
    (re.compile(r"Text conversion of header file"), read_viewspec),
    (re.compile(r"(?ims)^Y Units:.*^(First X Value|Additional Information):"), read_ecostress),
    (re.compile(r"\A\s*(splib0|s0)7\w* +Record="), read_usgs),
)
_OWN_COLUMNS = re.compile(r"\A[^\n]*,quantity,scans,flags,")


@dataclass
class Found(Generic[Item]):
    """What some files held.

    Attributes
    ----------
    refused
        Each file or scan that could not be used, and why.
    unrelated
        Each file in the folders that holds no spectra, and what shows that.
    """

    items: list[Item] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)
    unrelated: list[tuple[str, str]] = field(default_factory=list)


def read_scans(paths: Sequence[Path], reading: Reading) -> Found[Scan]:
    """Read the reflectance or emissivity in files and folders."""
    return _collect(paths, lambda path, named: _scans_in(path, reading, named))


def read_radiances(paths: Sequence[Path], unit: str | None, given: Temperatures) -> Found[Radiance]:
    """Read and calibrate the thermal measurements in files and folders."""

    def radiances_in(path: Path, named: bool) -> list[Radiance]:
        if path.suffix.lower() == ".sam":
            limits.refuse_large_file(path, INSTRUMENT_FILE_MEGABYTES)
            return [read_sam(path, given)]
        if path.suffix.lower() not in _TABLE_SUFFIXES:
            raise NotSpectra("It is neither a D&P sample (.sam) nor a table.")
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            return table_radiances(_table_in_workbook(path), path, unit, given)
        text = _text_of(path)
        if not named:
            _refuse_earlier_output(text)
        return table_radiances(_table_in(path, text), path, unit, given)

    return _collect(paths, radiances_in)


def _collect(paths: Sequence[Path], read: Callable[[Path, bool], list[Item]]) -> Found[Item]:
    found: Found[Item] = Found()
    files, named, values = _listed(paths), set(paths), 0
    for path, label in track(files.items()):
        if path.suffix.lower() in COMPANION_SUFFIXES:
            continue
        try:
            if not path.is_file():
                raise InputError("It is not a file, or it is a link to one that is gone.")
            with np.errstate(all="ignore"):  # a dead band divides by zero, and becomes a gap
                items = read(path, path in named)
        except InputError as error:
            is_unrelated = isinstance(error, NotSpectra) and path not in named
            (found.unrelated if is_unrelated else found.refused).append((label, str(error)))
        except OSError as error:
            found.refused.append((label, tr("It cannot be read: {cause}.", cause=error.strerror)))
        else:
            found.items += items
            values += sum(len(item.wavelengths_nm) for item in items)
            limits.refuse_above(MOST_VALUES, values, tr("values"), tr("The selection"))
    return found


def _listed(paths: Sequence[Path]) -> dict[Path, str]:
    """Each file once, in the order given, with what messages call it."""
    files: dict[Path, tuple[Path, str]] = {}
    for path in paths:
        if not path.exists():
            raise InputError("{path} does not exist.", path=path)
        for file in _walk(path) if path.is_dir() else [path]:
            label = str(file.relative_to(path)) if path.is_dir() else file.name
            files.setdefault(file.resolve(), (file, label))
            limits.refuse_above(MOST_FILES, len(files), tr("files"), tr("The selection"))
    return dict(files.values())


def _walk(folder: Path) -> Iterator[Path]:
    def visible(names: list[str]) -> list[str]:
        shown = (name for name in names if not name.startswith((".", "~$", "__MACOSX")))
        return sorted(shown, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(12), name))

    for parent, folders, names in os.walk(folder):
        checkpoint()
        folders[:] = visible(folders)
        yield from (Path(parent, name) for name in visible(names))


def _scans_in(path: Path, reading: Reading, named: bool) -> list[Scan]:
    suffix = path.suffix.lower()
    if suffix == ".hdr" and named:
        return read_envi(path.with_suffix("").with_suffix(".sli"), reading)
    if suffix == ".sli":
        return read_envi(path, reading)
    if suffix in WORKBOOK_SUFFIXES:
        return table_scans(_table_in_workbook(path), path, reading)
    if suffix in _TEXT_SUFFIXES:
        return _scans_in_text(path, reading, named)
    if suffix not in (".asd", ".sam") and not re.fullmatch(r"\.\d{3}", suffix):
        raise NotSpectra("Its extension is not that of a spectrometer file or a table.")
    limits.refuse_large_file(path, INSTRUMENT_FILE_MEGABYTES)
    if suffix == ".sam":
        retrieval = Retrieval() if reading.corrections else Retrieval(every_band=True)
        return [emissivity_of(read_sam(path, Temperatures()), retrieval)]
    return read_asd(path, reading)


def _scans_in_text(path: Path, reading: Reading, named: bool) -> list[Scan]:
    text = _text_of(path)
    head = text[:_HEAD_CHARACTERS]
    by_suffix = {".sig": read_sig, ".sed": read_sed}.get(path.suffix.lower())
    if reader := next((read for sign, read in _TEXT_FORMATS if sign.search(head)), by_suffix):
        limits.refuse_large_file(path, INSTRUMENT_FILE_MEGABYTES)
        return reader(path, text, reading)
    if not named:
        _refuse_earlier_output(head)
        if len(re.findall(r"\d[.,]\d|\d\d", text[: 25 * _HEAD_CHARACTERS])) < 10:
            raise NotSpectra("It is text with hardly any numbers.")
    return table_scans(_table_in(path, text), path, reading)


def _table_in(path: Path, text: str) -> Table:
    return export_table(path, text) or read_sheet(path)


def _table_in_workbook(path: Path) -> Table:
    """An export reads the same after a spreadsheet has saved it."""
    cells = sheet_cells(path)
    lines = ("\t".join(map(cell_line, row)) for row in cells.rows)
    if table := export_table(path, "\n".join([*lines, ""])):
        return replace(table, title=f"{cells.sheet}\n{table.title}")
    return parse_sheet(cells).table


def _text_of(path: Path) -> str:
    is_table = path.suffix.lower() in SHEET_SUFFIXES
    limits.refuse_large_file(
        path, limits.TABLE_MEGABYTES if is_table else INSTRUMENT_FILE_MEGABYTES
    )
    if not path.stat().st_size:
        raise InputError("It is empty. Copy it again from its source.")
    return read_text(path).replace("\r\n", "\n").replace("\r", "\n")


def _refuse_earlier_output(text: str) -> None:
    if _OWN_COLUMNS.match(text):
        raise NotSpectra("It is the output of an earlier import. Name it to import it again.")
