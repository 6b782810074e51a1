"""A simulated scene as a Sentinel-2 Level-2A product of baseline 05.09, with GeoTIFF bands."""

from pathlib import Path

import numpy as np

from ..bands.sensors import SENSORS, SENTINEL_2
from .acquisition import Acquisition, native_pixel_m
from .geotiff import write_geotiff
from .grid import PIXEL_M, coarsened
from .quality import flag_pixels, scene_classes

_TILE = "T51SWC"
_QUANTIFICATION, _OFFSET = 10_000, -1000
_BANDS = [band.name for band in SENSORS[SENTINEL_2].bands]
_FOLDERS = {
    10: [band for band in _BANDS if native_pixel_m(band) == 10],
    20: [band for band in _BANDS if band not in ("B08", "B09")] + ["SCL"],
    60: [band for band in _BANDS if band != "B08"] + ["SCL"],
}
# In the order of their ids. B10 has an id but no Level-2A file.
_PHYSICAL_BANDS = ["B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B8A", "B9", "B10", "B11", "B12"]

_METADATA = """\
<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- SIMULATED by TFE Mapper. No satellite recorded this product. -->
<n1:Level-2A_User_Product
    xmlns:n1="https://psd-14.sentinel2.eo.esa.int/PSD/User_Product_Level-2A.xsd">
  <n1:General_Info>
    <Product_Info>
      <PRODUCT_START_TIME>{date}T02:35:51.024Z</PRODUCT_START_TIME>
      <PRODUCT_STOP_TIME>{date}T02:35:51.024Z</PRODUCT_STOP_TIME>
      <PRODUCT_URI>{name}</PRODUCT_URI>
      <PROCESSING_LEVEL>Level-2A</PROCESSING_LEVEL>
      <PRODUCT_TYPE>S2MSI2A</PRODUCT_TYPE>
      <PROCESSING_BASELINE>05.09</PROCESSING_BASELINE>
      <Datatake datatakeIdentifier="SIMULATED">
        <SPACECRAFT_NAME>Sentinel-2A</SPACECRAFT_NAME>
        <DATATAKE_TYPE>INS-NOBS</DATATAKE_TYPE>
        <DATATAKE_SENSING_START>{date}T02:35:51.024Z</DATATAKE_SENSING_START>
      </Datatake>
      <Query_Options completeSingleTile="false">
        <PRODUCT_FORMAT>SAFE_COMPACT</PRODUCT_FORMAT>
      </Query_Options>
      <Product_Organisation>
        <Granule_List>
          <Granule granuleIdentifier="SIMULATED" imageFormat="GeoTIFF">
{images}
          </Granule>
        </Granule_List>
      </Product_Organisation>
    </Product_Info>
    <Product_Image_Characteristics>
      <Special_Values>
        <SPECIAL_VALUE_TEXT>NODATA</SPECIAL_VALUE_TEXT>
        <SPECIAL_VALUE_INDEX>0</SPECIAL_VALUE_INDEX>
      </Special_Values>
      <Special_Values>
        <SPECIAL_VALUE_TEXT>SATURATED</SPECIAL_VALUE_TEXT>
        <SPECIAL_VALUE_INDEX>65535</SPECIAL_VALUE_INDEX>
      </Special_Values>
      <QUANTIFICATION_VALUES_LIST>
        <BOA_QUANTIFICATION_VALUE unit="none">{quantification}</BOA_QUANTIFICATION_VALUE>
      </QUANTIFICATION_VALUES_LIST>
      <BOA_ADD_OFFSET_VALUES_LIST>
{offsets}
      </BOA_ADD_OFFSET_VALUES_LIST>
      <Spectral_Information_List>
{bands}
      </Spectral_Information_List>
    </Product_Image_Characteristics>
  </n1:General_Info>
  <n1:Quality_Indicators_Info>
    <Cloud_Coverage_Assessment>{cloud_pct:.2f}</Cloud_Coverage_Assessment>
  </n1:Quality_Indicators_Info>
</n1:Level-2A_User_Product>
"""
_TILE_METADATA = """\
<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- SIMULATED by TFE Mapper. No satellite recorded this product. -->
<n1:Level-2A_Tile_ID
    xmlns:n1="https://psd-14.sentinel2.eo.esa.int/PSD/S2_PDI_Level-2A_Tile_Metadata.xsd">
  <n1:Geometric_Info>
    <Tile_Angles>
      <Mean_Sun_Angle>
        <ZENITH_ANGLE unit="deg">{zenith_deg}</ZENITH_ANGLE>
        <AZIMUTH_ANGLE unit="deg">{azimuth_deg}</AZIMUTH_ANGLE>
      </Mean_Sun_Angle>
    </Tile_Angles>
  </n1:Geometric_Info>
</n1:Level-2A_Tile_ID>
"""


def write_sentinel2(scene: Acquisition, folder: Path) -> Path:
    """Write the .SAFE folder inside ``folder``, and return it. Names are short, for Windows."""
    day = f"{scene.overpass.date:%Y%m%d}"
    product = folder / f"S2A_MSIL2A_{day}_SIMULATED.SAFE"
    images = []
    for pixel_m, layers in _FOLDERS.items():
        for layer in layers:
            stem = f"{_TILE}_{day}T023551_{layer}_{pixel_m}m"
            images.append(f"GRANULE/L2A_SIMULATED/IMG_DATA/R{pixel_m}m/{stem}")
            write_geotiff(product / f"{images[-1]}.tif", {layer: _stored(scene, layer, pixel_m)})
    metadata = _METADATA.format(
        name=product.name,
        date=scene.overpass.date,
        images="\n".join(f"{'':12}<IMAGE_FILE>{image}</IMAGE_FILE>" for image in images),
        quantification=_QUANTIFICATION,
        offsets="\n".join(
            f'{"":8}<BOA_ADD_OFFSET band_id="{number}">{_OFFSET}</BOA_ADD_OFFSET>'
            for number in range(len(_PHYSICAL_BANDS))
        ),
        bands="\n".join(
            f'{"":8}<Spectral_Information bandId="{number}" physicalBand="{band}"/>'
            for number, band in enumerate(_PHYSICAL_BANDS)
        ),
        cloud_pct=100 * flag_pixels(scene, 20).thin_cloud.mean(),
    )
    (product / "MTD_MSIL2A.xml").write_bytes(metadata.encode())
    sun = scene.overpass.sun
    tile = _TILE_METADATA.format(zenith_deg=90 - sun.elevation_deg, azimuth_deg=sun.azimuth_deg)
    (product / "GRANULE/L2A_SIMULATED/MTD_TL.xml").write_bytes(tile.encode())
    return product


def _stored(scene: Acquisition, layer: str, pixel_m: int) -> np.ndarray:
    if layer == "SCL":
        return scene_classes(scene, pixel_m)
    reflectance = coarsened(scene.reflectance[layer], pixel_m // PIXEL_M)
    return np.rint(reflectance * _QUANTIFICATION - _OFFSET).astype(np.uint16)
