"""SNAP's BEAM-DIMAP product: ``NAME.dim``, beside a folder ``NAME.data`` of ENVI files."""

import re
from pathlib import Path

from ..bands.band import is_band_name
from ..bands.sensors import sensor_labelled
from ..geo.raster_files import describe
from .containers import opened
from .labels import baseline_labelled, iso_date, refuse_unfit
from .metadata import Metadata
from .products import Product, no_band_files
from .quality import QUALITY_LAYERS

_RENAMED = {"QUALITY_SCENE_CLASSIFICATION": "SCL"}
_HEAD_BYTES = 20_000


def dimap_folder(path: Path) -> Path | None:
    """The data folder of the product that a ``.dim``, that folder or a file in it belongs to."""
    folder = {".dim": path.with_suffix(".data"), ".img": path.parent, ".hdr": path.parent}.get(
        path.suffix.lower(), path
    )
    return folder if folder.suffix == ".data" and folder.is_dir() else None


def read_dimap(folder: Path) -> Product:
    """Each band's header states its scale and place. The ``.dim`` says what it was made from."""
    dim = folder.with_suffix(".dim")
    head = ""
    if dim.is_file():
        with dim.open(encoding="latin-1") as file:
            head = file.read(_HEAD_BYTES)
    said = dict(re.findall(r"<(DATASET_NAME|PRODUCT_TYPE)>([^<]*)", head))
    labels = " ".join([said.get("DATASET_NAME", ""), folder.stem])
    refuse_unfit(dim.name, said.get("PRODUCT_TYPE", ""), labels)
    with opened(folder, 0) as members:
        images = {each.place.stem.upper(): each for each in members if each.name.endswith(".img")}
    images = {_RENAMED.get(name, name): each for name, each in images.items()}
    if not any(map(is_band_name, images)):
        raise no_band_files(dim.name)
    rasters = {
        name: describe(each.gdal_path, ["ENVI"])
        for name, each in images.items()
        if is_band_name(name) or name in QUALITY_LAYERS
    }
    metadata = Metadata(
        name=folder.stem,
        date=iso_date(labels),
        sensor=sensor_labelled(labels),
        baseline=baseline_labelled(labels),
    )
    return Product(metadata, rasters, (dim, *(each.on_disk for each in members)))
