import csv
import json
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest
import rasterio.shutil
from scene_samples import BANDS, SOIL, real, soil, whole, write_bands, write_raster

from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.features.from_scene import extract
from tfe_mapper.progress import listening
from tfe_mapper.scenes.masks import Masks
from tfe_mapper.scenes.opening import open_scene
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Prepare


def copied(shared_data, name, folder):
    source = real(shared_data, name)
    copy = shutil.copytree(source, folder / source.name, copy_function=shutil.copyfile)
    for path in (copy, *copy.rglob("*")):
        path.chmod(0o755)
    return copy


def packed(folder, kind, base):
    return Path(shutil.make_archive(base, kind, folder.parent, folder.name))


def assert_same(scene, expected):
    assert (scene.name, scene.date, scene.grid) == (expected.name, expected.date, expected.grid)
    assert scene.quality.keys() == expected.quality.keys()
    np.testing.assert_array_equal(whole(scene).measured(), whole(expected).measured())


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("brumadinho", "2019-01-30"),
        ("colombia", "2019-12-01"),
        ("sahara", "2020-02-19"),
        ("farmland", "2023-08-20"),
        ("ireland", "2022-10-05"),
        ("ocean", "2021-01-22"),
    ],
)
def test_extract_agrees_with_gdallocationinfo(shared_data, name, date):
    product = real(shared_data, name)
    with (shared_data / "imagery" / "expected.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["product"].endswith(product.name)]
    points = Table.of({axis: [float(row[axis]) for row in rows] for axis in ("lon", "lat")})
    table = extract(open_scene(product), Masks(), points)
    for position, row in enumerate(rows):
        column = table.find(row["band"], f"SR_{row['band']}")
        assert table.columns[column][position] == float(row["reflectance"])
    status = dict(zip((row["quality"] for row in rows), table.texts("status"), strict=True))
    assert {status.get(code) for code in ("8", "9", "22280")} <= {"masked: cloud", None}
    assert status.get("6", "masked: water") == "masked: water"
    assert table.values_of("scene_date") == [date]


def test_every_way_to_name_a_safe(shared_data, tmp_path):
    safe = real(shared_data, "planetary")
    archive = packed(safe, "zip", tmp_path / "矿 山 #1")
    band = next(safe.rglob("*B05_60m.tif"))
    flat = tmp_path / "flat"
    flat.mkdir()
    for file in (safe / "MTD_MSIL2A.xml", *safe.rglob("R*m/*.tif")):
        shutil.copyfile(file, flat / file.name)
    expected = open_scene(safe)
    assert len(expected.layers) == 12
    for source in (
        *(safe.parent, safe / "MTD_MSIL2A.xml", safe / "manifest.safe", band, archive, flat),
        flat / band.name,
        f"/vsizip/{archive}/{band.relative_to(safe.parent)}",
        f"SENTINEL2_L2A:{safe}/MTD_MSIL2A.xml:10m:EPSG_32707",
        f"SENTINEL2_L2A:/vsizip/{archive}/{safe.name}/MTD_MSIL2A.xml:10m:EPSG_32707",
    ):
        assert_same(open_scene(source), expected)


def test_every_way_to_name_a_landsat_product(shared_data, tmp_path):
    folder = real(shared_data, "colombia")
    with tarfile.open(tmp_path / "scene.tar", "w") as archive:
        archive.add(folder, ".")
    expected = open_scene(folder)
    for source in (tmp_path / "scene.tar", *folder.glob("*MTL.*"), *folder.glob("*SR_B4.TIF")):
        assert_same(open_scene(source), expected)


def test_the_mtl_places_bands_that_lost_their_georeferencing(shared_data, tmp_path):
    archive = shutil.copy(real(shared_data, "*/as-published/*20190130*"), tmp_path)
    assert_same(open_scene(archive), open_scene(real(shared_data, "brumadinho")))
    assert len(list(tmp_path.iterdir())) == 1


def test_two_products_in_one_folder_are_told_apart(shared_data, tmp_path):
    for file in real(shared_data, "l8-l2sp-brumadinho/georeferenced").glob("*/*"):
        shutil.copyfile(file, tmp_path / file.name)
    with pytest.raises(InputError, match="more than one product"):
        open_scene(tmp_path)
    for pattern in ("*20190130*MTL.txt", "*20190130*B3.TIF"):
        chosen = open_scene(next(tmp_path.glob(pattern)))
        assert_same(chosen, open_scene(real(shared_data, "brumadinho")))


def test_a_stack_in_a_products_folder_is_itself(shared_data, tmp_path):
    folder = copied(shared_data, "brumadinho", tmp_path)
    stack = write_raster(folder / f"{folder.name}_SR_B2_B7.tif", soil(), BANDS)
    assert tuple(open_scene(stack, "x10000").layers) == BANDS
    assert len(open_scene(folder).layers) == 6


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("s2-l1c-zip/*.zip", r"Level-1 product \(L1C\)"),
        ("l9-l1tp-tar/*.tar", r"Level-1 product \(L1TP\)"),
        ("s2-metadata-only/*.SAFE", "no band files"),
        ("s2c-metadata/*.xml", "no band files"),
        ("s2-stack-12band-unnamed/38D*", "--band-order"),
        ("s2-stack-named-offset-left-in/*.tif", "--scaling"),
        ("srf/L8_OLI.csv", "cannot be read as a raster"),
    ],
)
def test_what_cannot_be_used_is_refused_with_the_cause(shared_data, pattern, cause):
    with pytest.raises(InputError, match=cause):
        open_scene(real(shared_data, pattern))


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_a_truncated_archive(shared_data, tmp_path, kind):
    archive = packed(real(shared_data, "brumadinho"), kind, tmp_path / "scene")
    archive.write_bytes(archive.read_bytes()[:700_000])
    with pytest.raises(InputError, match="truncated or damaged"):
        open_scene(archive)


@pytest.mark.parametrize("share", [0, 0.01, 0.6, 0.95])
@pytest.mark.parametrize(("name", "band"), [("brumadinho", "*B4.TIF"), ("ocean", "*B04_10m.jp2")])
def test_a_truncated_band_is_named(shared_data, tmp_path, name, band, share):
    folder = copied(shared_data, name, tmp_path)
    file = next(folder.rglob(band))
    file.write_bytes(file.read_bytes()[: int(share * file.stat().st_size)])
    with pytest.raises(InputError, match=file.name):
        Prepare(scene=folder, output=tmp_path / "out.tif").run()
    assert list(tmp_path.iterdir()) == [folder]


def test_no_band_of_a_product_is_overwritten(shared_data, tmp_path):
    folder = copied(shared_data, "planetary", tmp_path)
    for pattern in ("*B02_10m.tif", "*B02_60m.tif", "*AOT_10m.tif"):
        with pytest.raises(OutputError, match="also an input"):
            Prepare(scene=folder, output=next(folder.rglob(pattern))).run()


def stac_item(folder, offset=-0.1, href="", **properties):
    asset = {"href": href, "raster:bands": [{"scale": 0.0001, "offset": offset}]}
    item = {
        "type": "Feature",
        "stac_version": "1.0.0",
        "id": "item",
        "properties": {"platform": "sentinel-2b", **properties},
        "assets": dict.fromkeys(BANDS, asset),
    }
    (folder / "item.json").write_text(json.dumps(item))


def mean_spectrum(scene):
    return whole(scene).measured().mean(axis=1)


def test_one_band_brings_those_in_the_folder_of_another_pixel_size(tmp_path):
    for index, (name, band) in enumerate(zip(BANDS, soil(), strict=True)):
        (folder := tmp_path / ("10m" if index < 4 else "20m")).mkdir(exist_ok=True)
        write_raster(folder / f"{name}.tif", band[None])
    scene = open_scene(tmp_path / "10m" / f"{BANDS[0]}.tif", "x10000")
    assert [band.name for band in scene.bands] == list(BANDS)


def test_a_stac_offset_is_applied_and_its_links_are_not_followed(tmp_path):
    other = write_raster(tmp_path / "elsewhere.tif", soil()[:1] * 2)
    (folder := tmp_path / "item").mkdir()
    write_bands(folder, soil() + 1000)
    stac_item(folder, href=str(other))
    assert mean_spectrum(open_scene(folder)) == pytest.approx(SOIL / 1e4, abs=1e-3)


def test_a_doubtful_stac_offset_is_settled_by_the_pixels_or_the_user(tmp_path, recorder):
    stac_item(tmp_path, **{"earthsearch:boa_offset_applied": False})
    write_bands(tmp_path, soil() // 2)
    with listening(recorder):
        assert mean_spectrum(open_scene(tmp_path)) == pytest.approx(SOIL / 2e4, abs=1e-3)
    assert "has been removed" in recorder.warnings[0]
    write_bands(tmp_path, soil() + 1000)
    with pytest.raises(InputError, match="--scaling"):
        open_scene(tmp_path)
    assert mean_spectrum(open_scene(tmp_path, "x10000+1000")) == pytest.approx(SOIL / 1e4, abs=1e-3)


def test_a_neighbours_metadata_is_not_taken_for_the_bands_own(shared_data, tmp_path):
    write_bands(tmp_path, soil(), "T51TWF_20200101T023551_{}_10m.tif")
    shutil.copyfile(real(shared_data, "s2c-metadata/*.xml"), tmp_path / "MTD_MSIL2A.xml")
    with pytest.raises(InputError, match="--scaling"):
        open_scene(tmp_path)


def test_a_band_file_cannot_point_at_other_data(tmp_path):
    (folder := tmp_path / "item").mkdir()
    write_bands(folder, soil())
    target = write_raster(tmp_path / "elsewhere.tif", soil()[:1])
    rasterio.shutil.copy(target, folder / "B04.tif", driver="VRT")
    with pytest.raises(InputError, match=r"B04\.tif cannot be read"):
        open_scene(folder, "x10000")


def test_copernicus_browser_files(tmp_path):
    pattern = "2023-09-28-00_00_2023-09-28-23_59_Sentinel-2_L2A_{}_(Raw).tiff"
    for name, band in zip(BANDS, (soil() * 6.5535).astype("uint16"), strict=True):
        path = write_raster(tmp_path / pattern.format(name), np.array([band, band * 0 + 1]))
    scene = open_scene(path)
    assert (scene.sensor, scene.date) == ("sentinel-2", "2023-09-28")
    assert mean_spectrum(scene) == pytest.approx(SOIL / 1e4, abs=1e-3)


def test_bands_of_other_ground_are_refused(tmp_path):
    write_bands(tmp_path, soil())
    write_raster(tmp_path / "B11.tif", soil()[:1, :20])
    with pytest.raises(InputError, match=r"B11\.tif does not cover"):
        open_scene(tmp_path, "x10000")
