from dataclasses import replace

import numpy as np
import pytest
import rasterio
from affine import Affine

from benchmarks.mines import Site
from tfe_mapper.maps.assay_file import assay_file, assay_text
from tfe_mapper.maps.map_info import MapInfo
from tfe_mapper.tables.cells import as_objects
from tfe_mapper.tables.table import Table

INFO = MapInfo(
    label="TFe",
    unit="%",
    grade_range=(10.0, 50.0),
    rmse=1.5,
    r2=0.8,
    verdict="usable",
    sample_count=82,
    coverage=0.9,
    scene="a scene",
    scene_date="2022-09-20",
    simulated=False,
)
GRID = Affine(10, 0, 500_000, 0, -10, 4_500_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return Site(0, tmp_path_factory.mktemp("mine"))


@pytest.fixture
def make_map(tmp_path):
    """Write a grade map with bounds ``reach`` either side; ``ours=False`` leaves out its tags."""

    def make(grade, name="map.tif", reach=2.0, grid=GRID, crs="EPSG:32651", ours=True, **info):
        grade = np.asarray(grade, dtype="float32")
        bands = np.array([grade] if reach is None else [grade, grade - reach, grade + reach])
        count, height, width = bands.shape
        shape = {"count": count, "height": height, "width": width, "dtype": "float32"}
        path = tmp_path / name
        if assays := info.pop("assays", None):
            assay_file(path).write_text(assay_text(assays))
            info["assay_seal"] = assays.seal
        with rasterio.open(path, "w", crs=crs, transform=grid, nodata=-9999, **shape) as file:
            file.write(np.nan_to_num(bands, nan=-9999))
            if ours:
                file.update_tags(**replace(INFO, **info).tags())
        return path

    return make


@pytest.fixture
def layer():
    """A table of shapes."""

    def make(shapes, crs="EPSG:32651", **columns):
        geometries = as_objects([shape and shape.wkb for shape in shapes])
        return Table.of({"n": range(len(shapes)), **columns}, geometries=geometries, crs=crs)

    return make
