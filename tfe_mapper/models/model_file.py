"""The ``.tfem`` file: a zip of ``model.json`` and the NumPy arrays that it refers to."""

import io
import json
import zipfile
import zlib
from pathlib import Path
from tokenize import TokenError

import numpy as np

from .. import limits
from ..errors import InputError
from ..plain import from_plain, refuse_unknown_fields, to_plain
from .format import TAGS, VERSION, migrated
from .model import Model

FORMAT = "tfe-mapper-model"
_DOCUMENT = "model.json"
_DOCUMENT_MEGABYTES = 2
_MOST_ARRAYS = 1000
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, SyntaxError, TokenError),
    *(AttributeError, ValueError, TypeError, LookupError, ArithmeticError),
)


def save_model(model: Model, path: Path) -> None:
    """Write a model; the same model gives the same bytes."""
    arrays: list[np.ndarray] = []
    document = {"format": FORMAT, "version": VERSION, "model": to_plain(model, TAGS, arrays)}
    members = {_DOCUMENT: json.dumps(document, indent=1, allow_nan=False).encode()}
    for position, array in enumerate(arrays):
        buffer = io.BytesIO()
        np.save(buffer, array, allow_pickle=False)
        members[f"{position}.npy"] = buffer.getvalue()
    limits.refuse_large(sum(map(len, members.values())), limits.MODEL_MEGABYTES, path.name)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)


def load_model(path: Path) -> Model:
    """Read a model. Whoever made the file, it runs no code and takes bounded memory."""
    limits.refuse_large_file(path, limits.MODEL_MEGABYTES)
    content = io.BytesIO(path.read_bytes())
    try:
        with zipfile.ZipFile(content) as archive:
            members = archive.infolist()
            limits.refuse_large(
                sum(each.file_size for each in members), limits.MODEL_MEGABYTES, path.name
            )
            limits.refuse_large(
                archive.getinfo(_DOCUMENT).file_size, _DOCUMENT_MEGABYTES, path.name
            )
            document = json.loads(_read(archive, _DOCUMENT))
            _refuse_other_format(document["format"], document["version"], path)
            refuse_unknown_fields(document, "format", "version", "model")
            count = min(len(members) - 1, _MOST_ARRAYS)
            arrays = [_array(_read(archive, f"{position}.npy")) for position in range(count)]
            return from_plain(Model, migrated(document["model"], document["version"]), TAGS, arrays)
    except _DAMAGE as error:
        raise InputError(
            "{name} is damaged, or is not a TFE Mapper model ({cause:.120}). Copy it again, or "
            "train it anew.",
            name=path.name,
            cause=str(error),
        ) from error


def _refuse_other_format(name: object, version: int, path: Path) -> None:
    if name != FORMAT or version < 1:
        raise ValueError("unknown format")
    if version > VERSION:
        raise InputError(
            "{name} was saved by a newer TFE Mapper (format {version}; this one reads up to "
            "{known}). Upgrade TFE Mapper.",
            name=path.name,
            version=version,
            known=VERSION,
        )


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    """A member, inflated no further than the size that it declares."""
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("unknown compression")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _array(content: bytes) -> np.ndarray:
    """An array over the bytes that are there, whatever size its header claims."""
    file = io.BytesIO(content)
    np.lib.format.read_magic(file)
    shape, fortran_order, dtype = np.lib.format.read_array_header_1_0(file)
    if dtype.kind not in "biuf" or max(shape, default=0) > len(content):
        raise ValueError("an array is not of plain numbers")
    array = np.frombuffer(content, dtype, offset=file.tell())
    if not np.isfinite(array).all():
        raise ValueError("an array is not finite")
    return array.reshape(shape, order="F" if fortran_order else "C")
