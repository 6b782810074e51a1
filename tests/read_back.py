"""Reading back what the tools write."""

import html
import re
import zipfile

import numpy as np
import rasterio

from tfe_mapper.maps.map_info import MapInfo
from tfe_mapper.models.format import TAGS
from tfe_mapper.plain import from_plain, to_plain


def read_bands(path):
    """A raster's bands, with NaN for no value."""
    with rasterio.open(path) as raster:
        return raster.read(masked=True).astype(float).filled(np.nan)


def info_of(path):
    """What a map's tags say of it."""
    with rasterio.open(path) as raster:
        return MapInfo.from_tags(raster.tags())


def text_of(report):
    """A report's words, as a browser shows them."""
    body = report.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


def members(path):
    """The files within a model's file, by name."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def restored(value, kind=None):
    """A part of a model, as its file would give it back."""
    arrays = []
    return from_plain(kind or type(value), to_plain(value, TAGS, arrays), TAGS, arrays)
