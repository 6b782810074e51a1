"""The benchmarks' inputs: real desert pixels, repeated to any size, with simulated assays."""

import shutil
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import rasterio
from rasterio.shutil import copy as copy_raster
from shapely.geometry import box

from tfe_mapper.learners.catalogue import DEFAULT_LEARNER
from tfe_mapper.tables.files import write_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract, Train

from .timing import ROOT

SHARED_DATA = ROOT.parent / "shared" / "data"
BANDS = ("B01", "B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12")
CRS, WEST, NORTH = "EPSG:32629", 200_000, 2_800_000
FULL_TILE = 10_980
_DESERT = SHARED_DATA / "imagery" / "s2-e84-cog-sahara" / "S2A_29RKH_20200219_0_L2A"
_METADATA = SHARED_DATA / "imagery" / "s2-safe-n0214-ocean"
_PIXEL_M = {"B01": 60, "B02": 10, "B03": 10, "B04": 10, "B08": 10}  # the others have 20
_JP2_BLOCKS = {10: 1024, 20: 640, 60: 192}
_CUBE_NM = np.linspace(440, 2200, 200).round(1)
_DESERT_NM = (443, 493, 560, 665, 704, 741, 783, 833, 865, 1614, 2202)


@dataclass(frozen=True)
class Inputs:
    """Makes each input in ``folder`` when it is first asked for.

    The assays have ``noise_pct``. Their grade levels off at both ends, unless ``straight``.
    """

    folder: Path
    noise_pct: float = 2
    straight: bool = False

    @cached_property
    def _desert(self) -> np.ndarray:
        bands = []
        for band in BANDS:
            with rasterio.open(_DESERT / f"{band}.tif") as raster:
                bands.append(raster.read(1, out_shape=(1098, 1098)))
        return np.array(bands)

    def stack(self, size: int, *, tiled: bool = True, filled_share: float = 1) -> Path:
        """A deflated uint16 GeoTIFF of 11 bands; beyond ``filled_share`` of its width is fill."""
        path = self.folder / f"stack_{size}_{tiled}_{filled_share}.tif"
        if not path.exists():
            blocks = {"tiled": True, "blockxsize": 512, "blockysize": 512} if tiled else {}
            options = {"compress": "deflate", "num_threads": "all_cpus", "bigtiff": "if_safer"}
            _write(path, self._desert, size, 10, filled_share, **blocks, **options)
            with rasterio.open(path, "r+") as raster:
                raster.descriptions = BANDS
        return path

    def cube(self, side: int) -> Path:
        """The desert's bands, joined by straight lines, and noisy, to compress as cubes do."""
        path, rng = self.folder / f"cube_{side}.tif", np.random.default_rng(0)
        if not path.exists():
            weights = np.array([np.interp(_CUBE_NM, _DESERT_NM, alone) for alone in np.eye(11)]).T
            with rasterio.open(self.stack(side)) as stack:
                bands, layout = stack.read(), stack.profile
            layout |= {
                "count": len(_CUBE_NM),
                "blockxsize": 256,
                "blockysize": 256,
                "interleave": "band",
            }
            with rasterio.open(path, "w", **layout) as cube:
                cube.scales = [1e-4] * cube.count
                for index, (nm, shares) in enumerate(zip(_CUBE_NM, weights, strict=True), start=1):
                    values = np.tensordot(shares, bands, 1) + rng.normal(0, 15, bands.shape[1:])
                    cube.write(values.clip(1).astype("uint16"), index)
                    cube.update_tags(index, wavelength=nm)
        return path

    def zipped_safe(self, filled_share: float = 1) -> tuple[Path, list[str]]:
        """A full tile as lossless JP2 in a zip, under a real product's XML; and its band files."""
        path = self.folder / f"tile_{filled_share}.zip"
        sizes = {band: _PIXEL_M.get(band, 20) for band in BANDS}
        names = {
            b: f"tile.SAFE/IMG_DATA/T22HBD_20210122T133229_{b}_{m}m.jp2" for b, m in sizes.items()
        }
        if not path.exists():
            plain, coded = self.folder / "band.tif", self.folder / "band.jp2"
            with zipfile.ZipFile(self.folder / "partial.zip", "w") as archive:
                archive.write(next(_METADATA.rglob("MTD_MSIL2A.xml")), "tile.SAFE/MTD_MSIL2A.xml")
                for pixels, (band, pixel_m) in zip(self._desert, sizes.items(), strict=True):
                    _write(plain, pixels[None], FULL_TILE * 10 // pixel_m, pixel_m, filled_share)
                    block = _JP2_BLOCKS[pixel_m]
                    lossless = {"reversible": True, "quality": 100, "driver": "JP2OpenJPEG"}
                    copy_raster(plain, coded, blockxsize=block, blockysize=block, **lossless)
                    archive.write(coded, names[band])
            shutil.move(self.folder / "partial.zip", path)
        finest_first = sorted(names, key=sizes.__getitem__)
        return path, [f"/vsizip/{path}/{names[band]}" for band in finest_first]

    def points(self, count: int, size: int) -> Path:
        """Points spread over a scene, with a simulated grade that follows its colour."""
        rng, path = np.random.default_rng(count), self.folder / f"points_{count}_{size}.csv"
        rows, columns = rng.integers(0, size, (2, count))
        logs = np.log(self._desert[:, rows % 1098, columns % 1098].astype(float))
        signal = logs[3] - logs[1] - 0.4 * logs[9]
        signal = (signal - signal.mean()) / signal.std()
        grades = 35 + (7 * signal if self.straight else 12 * np.tanh(signal))
        grades += rng.normal(0, self.noise_pct, count)
        places = {"x": WEST + 10 * columns + 5, "y": NORTH - 10 * rows - 5, "crs": [CRS] * count}
        table = Table.of({"id": np.arange(count), **places, "TFe_pct": grades.round(2)})
        write_table(table.labelled(True), path)
        return path

    def samples(self, count: int, size: int = 3000, **reading: object) -> Path:
        """Such points with their reflectance: in the stack, unless ``reading`` says otherwise."""
        key = zlib.crc32(repr((self, reading)).encode())
        path = self.folder / f"samples_{count}_{size}_{key}.csv"
        if not path.exists():
            reading = reading or {"scene": self.stack(size), "scaling": "x10000"}
            Extract(points=self.points(count, size), output=path, **reading).run()
        return path

    def model(
        self,
        learner: str = DEFAULT_LEARNER,
        size: int = 3000,
        *,
        count: int = 82,
        use_location: bool = True,
        **reading: object,
    ) -> Path:
        """One of our learners, trained on some samples and validated for the whole scene."""
        table = self.samples(count, size, **reading)
        path = self.folder / f"{learner}_{use_location}_{table.stem}.tfem"
        options = {"learner": learner, "area": self.whole(size), "use_location": use_location}
        return Train(table=table, target="TFe_pct", output=path, **options).run().output

    def whole(self, size: int) -> Path:
        """A scene's outline, so that all of it is graded."""
        path = self.folder / f"whole_{size}.csv"
        square = box(WEST, NORTH - 10 * size, WEST + 10 * size, NORTH)
        write_table(Table.of({"wkt": [square.wkt], "crs": [CRS]}), path)
        return path


def _write(
    path: Path, pixels: np.ndarray, size: int, pixel_m: int, filled_share: float, **options: object
) -> None:
    transform = rasterio.Affine(pixel_m, 0, WEST, 0, -pixel_m, NORTH)
    layout = {"width": size, "height": size, "count": len(pixels), "dtype": "uint16", "nodata": 0}
    with rasterio.open(path, "w", crs=CRS, transform=transform, **layout, **options) as raster:
        for top in range(0, size, 512):
            rows = np.arange(top, min(top + 512, size))
            strip = pixels.take(rows, axis=1, mode="wrap").take(range(size), axis=2, mode="wrap")
            strip[:, :, int(filled_share * size) :] = 0
            raster.write(strip, window=((top, top + len(rows)), (0, size)))
