"""Reading one file, for the tests of the readers."""

import pytest
from instruments import ore

from tfe_mapper.spectra.readers.files import read_scans
from tfe_mapper.spectra.readers.scan import Reading

RAW = Reading(corrections=False)


def scan_of(path, reading=None):
    found = read_scans([path], reading or Reading())
    assert not found.refused
    return found.items[0]


def cause_of(path, reading=None):
    found = read_scans([path], reading or Reading())
    assert not found.items
    ((name, cause),) = found.refused
    assert name == path.name
    return cause


def assert_ore(scan, tolerance=1e-6):
    __tracebackhide__ = True
    assert scan.quantity == "reflectance"
    assert scan.wavelengths_nm[[0, -1]] == pytest.approx([350, 2500], abs=5)
    assert scan.values == pytest.approx(ore(scan.wavelengths_nm), abs=tolerance)
