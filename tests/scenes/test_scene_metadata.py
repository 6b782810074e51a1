import random
import re
from contextlib import suppress

import pytest
from scene_samples import real

from tfe_mapper.bands.scalings import SCALINGS
from tfe_mapper.errors import InputError
from tfe_mapper.scenes.metadata import read_mtl, read_safe, read_stac
from tfe_mapper.scenes.opening import open_scene

SAFE, MTL, STAC = "s2c-metadata/*.xml", "l8-l2sp-colombia/*/*MTL.txt", "s2-e84-v1*/*/*.json"
FILES = [
    (read_safe, SAFE, "x10000+1000"),
    (read_safe, "s2-metadata-only/*/MTD_MSIL2A.xml", "x10000+1000"),
    (read_safe, "s2-safe-n0214-ocean/*/MTD_MSIL2A.xml", "x10000"),
    (read_mtl, MTL, "landsat"),
    (read_mtl, "l8-l2sp-colombia/*/*MTL.xml", "landsat"),
    (read_mtl, "l8-l2sp-colombia/*/*MTL.json", "landsat"),
    (read_stac, STAC, "x10000"),
]
JUNK = [b"", b"0", b"-1", b"nan", b"1e999", b"null", b"[]", b"{}", b'""', b"\xff", b"9" * 400]
TELLING = re.compile(
    rb"(?:OFFSET|QUANTIF|band_id|PRODUCT_[UTS]|LEVEL|ACQUIRED|_MULT_|UTM_Z|CELL|"
    rb'scale|offset|platform|baseline|raster:bands|"id|assets|properties)'
    rb'[^=:>\n]*[=:>]\s*("[^"<\n]*"|[^<,\n]*)'
)


@pytest.mark.parametrize(("read", "pattern", "scaling"), FILES)
def test_real_metadata_gives_the_scaling(shared_data, read, pattern, scaling):
    path = real(shared_data, pattern)
    for content in (path.read_bytes(), b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")):
        assert set(read(content, path.name).scalings.values()) == {SCALINGS[scaling]}


@pytest.mark.parametrize(("read", "pattern", "scaling"), FILES)
def test_fuzzed_metadata_is_read_or_refused(shared_data, read, pattern, scaling):
    path = real(shared_data, pattern)
    content, rng = path.read_bytes(), random.Random(0)
    values, refused = [match.span(1) for match in TELLING.finditer(content)], 0
    for _ in range(100):
        start, end = rng.choice(values)
        try:
            metadata = read(content[:start] + rng.choice(JUNK) + content[end:], path.name)
        except InputError:
            refused += 1
        else:
            assert all(
                0 < each.to_reflectance(65535.0) < 1e9 for each in metadata.scalings.values()
            )
    assert refused
    for _ in range(30):  # a file cut short never gives another scaling
        with suppress(InputError):
            metadata = read(content[: rng.randrange(len(content))], path.name)
            assert set(metadata.scalings.values()) == {SCALINGS[scaling]}


@pytest.mark.parametrize(
    ("read", "pattern", "old", "new", "cause"),
    [
        (read_safe, SAFE, b"?>", b'?><!DOCTYPE a [<!ENTITY b "c">]>', "DOCTYPE"),
        (read_safe, SAFE, b">10000</BOA", b">0</BOA", "damaged"),
        (read_safe, SAFE, b'band_id="3"', b'band_id="2"', "'B04' is missing"),
        (read_mtl, MTL, b"2.75e-05", b"nan", "impossible scale"),
        (read_mtl, MTL, b"LANDSAT_8", b"LANDSAT_3", "'LANDSAT_3' is missing"),
        (read_stac, STAC, b"{", b"[" * 100_000, "damaged"),
        (read_stac, STAC, b"S2MSI2A", b"S2MSI1C", "Level-1"),
    ],
    ids=lambda value: value[:12] if isinstance(value, bytes) else None,
)
def test_kept_cases(shared_data, read, pattern, old, new, cause):
    path = real(shared_data, pattern)
    with pytest.raises(InputError, match=cause):
        read(path.read_bytes().replace(old, new, 1), path.name)


def test_oversized_metadata_is_refused(tmp_path):
    (tmp_path / "MTD_MSIL2A.xml").write_bytes(b" " * 11_000_000)
    with pytest.raises(InputError, match="more than 10 MB"):
        open_scene(tmp_path)
