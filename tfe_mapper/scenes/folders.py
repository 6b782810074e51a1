"""The scenes in a folder: products, archives of them, and stacks."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..bands.band import is_band_name
from ..geo.raster_files import describe
from ..progress import warn
from ..translation import listing
from .containers import is_archive, opened
from .dimap import dimap_folder
from .labels import band_in_text, is_auxiliary
from .opening import data_beside, product_root
from .products import describe_band, is_band_file
from .scene import FILLED_TAG, NAME_TAG, PREVIEW_TAG

_DEPTH = 7  # a product's own, and a folder to hold it
_FEWEST_BANDS = 3
_STACKS, _OTHER_RASTERS = (".tif", ".tiff", ".jp2", ".hdr"), (".vrt", ".asc", ".nc", ".h5", ".hdf")


def scenes_at(source: str) -> list[str]:
    """The scenes that a folder holds. One product, or anything but a folder, is its own scene."""
    folder = Path(source)
    if not folder.is_dir() or folder.suffix.upper() == ".SAFE" or dimap_folder(folder):
        return [source]
    with opened(folder, _DEPTH) as members:
        files = [each.on_disk for each in members if not dimap_folder(each.on_disk.parent)]
    products = _products(files)
    if len(products) == 1 and next(iter(products))[0] == folder:
        return [source]
    loose = [file for file in files if not _is_in_product(file, products, folder)]
    found = {file: _is_scene(file) for file in loose if _may_be_scene(file)}
    scenes = [file for file, is_scene in found.items() if is_scene]
    if len(scenes) + len(products) > 1:  # a composite of these dates is no further date
        scenes = [file for file in scenes if not _is_composite(file)] or scenes
    if (scenes or products) and (others := [file.name for file in found if file not in scenes]):
        warn(
            "Not read, as they are not single-date scenes: {names}.", names=listing(others, most=20)
        )
    if not scenes and len(products) < 2:
        return [source]
    return list(map(str, [*map(_way_in, products.values()), *scenes]))


def _products(files: list[Path]) -> dict[tuple[Path, str], list[Path]]:
    """Band files by their product's folder and what their names share."""
    families: dict[tuple[Path, str], list[Path]] = {}
    for file in files:
        if is_band_file(file.name):
            families.setdefault((product_root(file), band_in_text(file.stem)[1]), []).append(file)
    bands = {key: _bands(own) for key, own in families.items()}
    most: dict[Path, int] = {}
    for (root, _), own in bands.items():
        most[root] = max(most.get(root, 0), len(own))
    # Stray files, such as a user's clip of two bands, do not make a product.
    kept = [key for key, own in bands.items() if len(own) >= max(_FEWEST_BANDS, most[key[0]] / 2)]
    if (
        len(kept) > 1
        and sum(len(bands[key]) for key in kept)
        == len(_bands(file for key in kept for file in families[key]))
        and len({family for _, family in kept}) == 1
    ):
        parted = [file for key in kept for file in families[key]]  # one product, in subfolders
        return {(Path(os.path.commonpath(parted)), kept[0][1]): parted}
    return {key: families[key] for key in kept}


def _bands(files: Iterable[Path]) -> set[str]:
    names = {band_in_text(file.stem)[0].upper() for file in files}
    return {name for name in names if not is_auxiliary(name)}


def _way_in(bands: list[Path]) -> Path:
    """The product's folder if its bands lie in several, or else a band, which tells it apart."""
    if len({file.parent for file in bands}) > 1:
        return Path(os.path.commonpath(list(map(product_root, bands))))
    return next(file for file in bands if _bands([file]))


def _is_in_product(file: Path, products: Iterable[tuple[Path, str]], folder: Path) -> bool:
    return any(
        file.name.startswith(family or "/") or (root != folder and root in file.parents)
        for root, family in products
    )


def _may_be_scene(file: Path) -> bool:
    return is_archive(file) or file.suffix.lower() in (".dim", *_STACKS, *_OTHER_RASTERS)


def _is_scene(file: Path) -> bool:
    """Whether a file looks like bands of reflectance, and not like a map, a DEM or a picture."""
    if is_archive(file):
        with opened(file, 0) as members:
            return any(is_band_file(each.name) for each in members)
    if file.suffix.lower() in _OTHER_RASTERS:  # a VRT that the user did not name may point anywhere
        return False
    if file.suffix.lower() == ".dim":
        return True
    raster = (
        describe(str(data_beside(file)), ["ENVI", "EHdr"])
        if file.suffix.lower() == ".hdr"
        else None
    )
    raster = raster or describe_band(str(file))
    count = len(raster.names)
    if PREVIEW_TAG in raster.tags:
        return False
    if set(raster.dtypes) == {"uint8"} and (count <= 4 or "udm" in file.name):
        return False
    has_band_names = all(map(is_band_name, raster.names))
    return count > _FEWEST_BANDS or (count > 1 and (has_band_names or NAME_TAG in raster.tags))


def _is_composite(file: Path) -> bool:
    return file.suffix.lower() in (".tif", ".tiff") and FILLED_TAG in describe_band(str(file)).tags
