"""The files that GIS programs read along with a layer's own."""

from pathlib import Path

RASTERS, VECTORS = (".tif", ".tiff"), (".gpkg", ".shp", ".geojson")
_SHAPEFILE_PARTS = (".shx", ".dbf", ".prj", ".qpj", ".cpg")
_SHAPEFILE_INDEXES = (".qix", ".sbn", ".sbx", ".fbn", ".fbx", ".ain", ".aih", ".idm")
_RASTER_CACHES = (
    *(".aux.xml", ".aux", ".ovr", ".ovr.aux.xml"),
    *(".msk", ".msk.ovr", ".msk.aux.xml", ".vat.dbf", ".vat.cpg"),
)
_DATABASE_LOGS = ("-wal", "-shm", "-journal")
_DESCRIPTIONS = {".csv": (".csvt",), **dict.fromkeys(RASTERS, (".tfw", ".tifw"))}


def parts(layer: Path) -> list[Path]:
    """The other files of a shapefile."""
    return list(map(layer.with_suffix, _SHAPEFILE_PARTS if _kind(layer) == ".shp" else ()))


def caches(layer: Path) -> list[Path]:
    """What programs derive from a layer. Left behind, it would show the old pixels or rows."""
    if _kind(layer) == ".shp":
        return list(map(layer.with_suffix, _SHAPEFILE_INDEXES))
    endings = {".gpkg": (*_DATABASE_LOGS, ".aux.xml"), **dict.fromkeys(RASTERS, _RASTER_CACHES)}
    found = [layer.with_name(layer.name + ending) for ending in endings.get(_kind(layer), ())]
    return found + _erdas_pyramids(layer)


def descriptions(layer: Path) -> list[Path]:
    """What users write to describe a file: its column types, or its world file."""
    return list(map(layer.with_suffix, _DESCRIPTIONS.get(_kind(layer), ())))


def styles(layer: Path) -> list[Path]:
    """Where QGIS looks for a layer's style; nowhere, for a file that is no layer."""
    return [layer.with_suffix(".qml")] if _kind(layer) in (*RASTERS, *VECTORS) else []


def layers_of(style: Path) -> list[Path]:
    """The layers that a style can serve: rasters and vectors of one name share the file."""
    suffixes = RASTERS if b"<rasterrenderer" in style.read_bytes() else VECTORS
    return [style.with_suffix(each) for suffix in suffixes for each in (suffix, suffix.upper())]


def _erdas_pyramids(layer: Path) -> list[Path]:
    """``pit.aux`` may be any program's, but pyramids name the raster that they are of."""
    path = layer.with_suffix(".aux")
    if _kind(layer) not in RASTERS or not path.is_file():
        return []
    with path.open("rb") as file:
        head = file.read(1 << 16)
    return [path] if head.startswith(b"EHFA_HEADER_TAG") and bytes(Path(layer.name)) in head else []


def _kind(layer: Path) -> str:
    return layer.suffix.lower()
