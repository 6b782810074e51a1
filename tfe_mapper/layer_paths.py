"""A path that names one layer or sheet of its file, as in QGIS: ``FILE|layername=NAME``."""

from pathlib import Path

_BEFORE_LAYER = "|layername="


def file_and_layer(source: Path | str) -> tuple[Path, str | None]:
    """The file, and the layer if one is named."""
    file, _, layer = str(source).partition(_BEFORE_LAYER)
    return Path(file), layer or None


def layer_path(file: Path, layer: str | None) -> Path:
    """The path of a file's layer, or of the whole file."""
    return Path(f"{file}{_BEFORE_LAYER}{layer}") if layer else file
