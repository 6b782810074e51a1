"""Pixels that a raster hides by GDAL's mask band or by an alpha band. They are read as NaN."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import islice
from typing import Any

import numpy as np
from rasterio.enums import ColorInterp, MaskFlags

_ALPHA_SAMPLE_SHAPE = (8, 8)
_OPAQUE = (1, 255, 4095, 32767, 65535)


@dataclass(frozen=True)
class MaskBands:
    """What hides a file's pixels, apart from its nodata value.

    Attributes
    ----------
    alpha
        Its alpha band. GDAL takes that for the mask only in small whole-number pictures.
    owners
        For each band, the band whose mask it has; empty where there is no mask.
    """

    alpha: int | None = None
    owners: tuple[int, ...] = ()

    @classmethod
    def of(cls, dataset: Any) -> "MaskBands | None":
        """Those of an open file; None where it has none."""
        flags = [set(each) for each in dataset.mask_flag_enums]
        has_mask = any(
            each not in ({MaskFlags.all_valid}, {MaskFlags.nodata}) and MaskFlags.alpha not in each
            for each in flags
        )
        is_shared = all(MaskFlags.per_dataset in each for each in flags)
        owners = tuple(1 if is_shared else index for index in dataset.indexes if has_mask)
        labels = zip(dataset.indexes, dataset.descriptions, dataset.colorinterp, strict=True)
        alphas = [
            index
            for index, name, colour in islice(labels, 1, None)
            if (name or "").lower() == "alpha"
            or (colour == ColorInterp.alpha and not _is_picture(dataset, index))
        ]
        return cls(max(alphas, default=None), owners) if alphas or owners else None

    def hidden_in(
        self, bands: list[np.ndarray], dataset: Any, indexes: Sequence[int], **part: Any
    ) -> list[np.ndarray]:
        """A part of some bands as floats, with NaN where they are hidden."""
        bands = [band.astype(with_nan(band.dtype), copy=False) for band in bands]
        if self.alpha:
            transparent = ~(dataset.read(self.alpha, **part) > 0)
            for band in bands:
                np.putmask(band, transparent, np.nan)
        if self.owners:
            owners = [self.owners[index - 1] for index in indexes]
            masked = {each: dataset.read_masks(each, **part) == 0 for each in set(owners)}
            for band, owner in zip(bands, owners, strict=True):
                np.putmask(band, masked[owner], np.nan)
        return bands

    def as_vrt(self, dataset: Any, nodata: float | None) -> str:
        """The file with NaN for all that has no value, as the warper heeds one kind of gap."""

        def source(band: int | str, rule: str) -> str:
            path = f"<SourceFilename>{escape(dataset.name, quote=False)}</SourceFilename>"
            return f"<ComplexSource>{path}<SourceBand>{band}</SourceBand>{rule}</ComplexSource>"

        bands = ""
        for index in dataset.indexes:
            masks = (self.alpha, f"mask,{self.owners[index - 1]}" if self.owners else None)
            factors = "".join(source(each, "<LUT>0:nan,1e-30:1</LUT>") for each in masks if each)
            derived = ' subClass="VRTDerivedRasterBand"><PixelFunctionType>mul</PixelFunctionType'
            bands += (
                f'<VRTRasterBand dataType="Float32"{derived if factors else ""}>'
                "<NoDataValue>nan</NoDataValue>"
                + source(index, "" if nodata is None else f"<NODATA>{nodata!r}</NODATA>")
                + f"{factors}</VRTRasterBand>"
            )
        return (
            f'<VRTDataset rasterXSize="{dataset.width}" rasterYSize="{dataset.height}">'
            f"<SRS>{escape(dataset.crs.to_wkt())}</SRS>"
            f"<GeoTransform>{','.join(map(repr, dataset.transform.to_gdal()))}</GeoTransform>"
            f"{bands}</VRTDataset>"
        )


def _is_picture(dataset: Any, index: int) -> bool:
    """GDAL marks any fourth band of bytes as alpha. A true one is mostly clear or opaque."""
    if index != 4:
        return False
    stored = dataset.read(index, out_shape=_ALPHA_SAMPLE_SHAPE)
    shown = stored[stored > 0]
    return bool(2 * np.count_nonzero(np.isin(shown, _OPAQUE)) < len(shown))


def with_nan(dtype: Any) -> np.dtype:
    """The smallest float that holds every number of a type."""
    return np.promote_types(dtype, np.float32)
