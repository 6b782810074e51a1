"""Damaged copies of valid files give spectra or a named cause, never a traceback."""

import random
import re
import struct
from contextlib import suppress
from functools import partial

import numpy as np
import pytest
from instruments import asd, dp_set, ecostress, envi, sed, sig, splib07, viewspec, written

from tfe_mapper.errors import InputError
from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading
from tfe_mapper.spectra.samples import Averaging, make_samples

# What writes the files, and the one to damage.
VALID = {
    "svc": (sig, "*.sig"),
    "svc cut": (partial(sig, factors="Remove @ 990,1900"), "*.sig"),
    "asd": (asd, "*.asd"),
    "asd 1": (partial(asd, version=b"ASD"), "*.000"),
    "viewspec": (viewspec, "*.txt"),
    "sed": (sed, "*.sed"),
    "ecostress": (ecostress, "*.txt"),
    "usgs": (splib07, "*/*.txt"),
    "usgs axis": (splib07, "*.txt"),
    "envi": (envi, "*.sli"),
    "envi header": (envi, "*.hdr"),
    "d&p": (dp_set, "*.sam"),
    "d&p plate": (dp_set, "*.dwr"),
}
ROWS = "".join(f"{nm}\t0.{nm}\t0.{nm + 7}\n" for nm in range(970, 1840, 10))
WRITTEN = {
    "columns": f"Wavelength (nm)\ta00000.asd\ta00001.asd\n{ROWS}",
    "no header": ROWS,
    "rows": "id,TFe,400,500,600,700\na,31.5,0.1,0.2,0.3,0.4\nb,40,0.2,0.3,0.4,0.5\n",
    "export": f"Integration: 6\nXUNITS\tnm\nWave\ta\tb\n[nm]\t[Abs]\t[%R]\n{ROWS}End\n",
}
WORDS = [
    b"",
    b"0",
    b"-1",
    b"nan",
    b"inf",
    b"1e999",
    b"9" * 30,
    b"x",
    b"{",
    b'"',
    b"\n",
    b"\0",
    b",",
]
NUMBERS = [0, -1, 2**31 - 1, 1e308, 1e-308, float("nan"), float("inf")]


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 6])):
        at = rng.randrange(1 + min(len(data), rng.choice([60, 800, 1500, len(data)])))
        lines = data.split(b"\n")
        match rng.randrange(7):
            case 0:
                del data[at:]
            case 1:
                data[at : at + 4] = rng.randbytes(4)
            case 2:
                del data[at : at + rng.randrange(200)]
            case 3:
                number = rng.choice(NUMBERS)
                packed = struct.pack("<i" if isinstance(number, int) else "<d", number)
                data[at - at % 4 : at - at % 4 + len(packed)] = packed
            case 4:
                lines.insert(rng.randrange(len(lines)), rng.choice(lines))
                data = bytearray(b"\n".join(lines))
            case _:
                data[at:] = re.sub(
                    rb"[\w.]+", rng.choice(WORDS), data[at:], count=rng.choice([1, 3])
                )
    return bytes(data)


def file_to_damage(kind, folder):
    if kind in WRITTEN:
        return written(folder / "table.txt", WRITTEN[kind])
    write, pattern = VALID[kind]
    write(folder)
    return next(folder.glob(pattern))


def check(folder):
    found = read_scans([folder], Reading())
    assert found.items or found.refused or found.unrelated
    with suppress(InputError):
        spectra = make_samples(found, None, Averaging()).spectra
        assert (np.diff(spectra.wavelengths_nm) > 0).all()
        assert not np.isinf(spectra.values).any()
    return found


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("kind", [*VALID, *WRITTEN])
def test_seeded_damage(tmp_path, kind):
    path = file_to_damage(kind, tmp_path)
    valid, rng = path.read_bytes(), random.Random(kind)
    assert check(tmp_path).items
    for _ in range(20):
        path.write_bytes(damaged(valid, rng))
        check(tmp_path)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_an_enormous_value_becomes_a_gap(tmp_path):
    path = asd(tmp_path)
    data = bytearray(path.read_bytes())
    struct.pack_into("<d", data, 484, 1e308)
    path.write_bytes(data)
    assert np.isnan(check(tmp_path).items[0].values[0])
