import csv

import numpy as np
import pytest

from tfe_mapper.bands.naming import identify
from tfe_mapper.bands.scalings import SCALINGS
from tfe_mapper.bands.sensors import SENSORS
from tfe_mapper.errors import InputError
from tfe_mapper.features.features import Features
from tfe_mapper.features.matching import match


def features(names, sensor=None):
    sensor, bands = identify(names.split(), sensor)
    return Features(bands=tuple(bands.values()), sensor=sensor)


@pytest.mark.parametrize(
    ("names", "given", "sensor", "columns"),
    [
        ("id b11 B2 SCL QA60 B10", "sentinel-2", "sentinel-2", {"B02": "B2", "B11": "b11"}),
        ("B8a B2_median", None, "sentinel-2", {"B02": "B2_median", "B8A": "B8a"}),
        ("sr_b5 ST_B10 QA_PIXEL B2", None, "landsat", {"SR_B2": "B2", "SR_B5": "sr_b5"}),
        ("B05 B2", None, None, {"B2": "B2", "B5": "B05"}),
        ("B05 B2", "landsat", "landsat", {"SR_B2": "B2", "SR_B5": "B05"}),
        ("SWIR_1 Blue x", None, None, {"blue": "Blue", "swir1": "SWIR_1"}),
        ("band1 TFe input_B02 B13", None, None, {}),
    ],
)
def test_names_give_identities(names, given, sensor, columns):
    found, bands = identify(names.split(), given)
    assert (found, [(band.name, name) for name, band in bands.items()]) == (
        sensor,
        list(columns.items()),
    )


@pytest.mark.parametrize(
    ("names", "given", "cause"),
    [
        ("B2 B02 B12", None, "both name"),
        ("B8A B2", "landsat", "not all landsat"),
        ("SR_B2 B12", None, "one sensor's"),
    ],
)
def test_contradictory_names_are_refused(names, given, cause):
    with pytest.raises(InputError, match=cause):
        identify(names.split(), given)


def test_water_vapour_is_left_out_by_default():
    assert features("B08 B09 B11").usual().names == ["B08", "B11"]


@pytest.mark.parametrize(
    ("wanted", "sensor", "names", "matched"),
    [
        ("B11 B02", "sentinel-2", "b2 B3 B11", "B02 B11"),
        ("nir blue", "landsat", "SR_B2 SR_B5 SR_B6", "SR_B2 SR_B5"),
        ("nir blue", None, "BLUE NIR", "blue nir"),
        ("B2", None, "B1 B02", "B2"),
    ],
)
def test_bands_match_by_identity(wanted, sensor, names, matched):
    assert match(features(wanted, sensor), features(names), "it").names == matched.split()


@pytest.mark.parametrize(
    ("wanted", "sensor", "names", "cause"),
    [
        ("SR_B5", "landsat", "B05 B11", "trained on landsat"),
        ("B5", None, "B05 B11", "--sensor sentinel-2"),
        ("blue", None, "SR_B2 SR_B6", "--sensor landsat"),
        ("SR_B2", "landsat", "blue", "--sensor landsat"),
        ("B02 B08", "sentinel-2", "B02 B8A", "lacks B08"),
    ],
)
def test_mismatches_name_their_cause(wanted, sensor, names, cause):
    with pytest.raises(InputError, match=cause):
        match(features(wanted, sensor), features(names), "it")


@pytest.mark.parametrize(("sensor", "file"), [("sentinel-2", "S2A_MSI"), ("landsat", "L8_OLI")])
def test_centres_and_widths_are_those_of_the_response_curves(shared_data, sensor, file):
    with (shared_data / "imagery" / "srf" / f"{file}.csv").open() as curves:
        rows = list(csv.reader(curves))[1:]
    for band in SENSORS[sensor].bands:
        curve = np.array([r[1:] for r in rows if r[0] == band.name.removeprefix("SR_")], float)
        assert np.average(curve[:, 0], weights=curve[:, 1]) == pytest.approx(
            band.wavelength_nm, abs=0.2
        )
        bright = curve[curve[:, 1] >= curve[:, 1].max() / 2, 0]
        assert np.ptp(bright) + 1 == pytest.approx(band.width_nm, rel=0.05, abs=1.5)


@pytest.mark.parametrize(
    ("name", "stored"),
    [("x10000", 2000), ("x10000+1000", 3000), ("percent", 20), ("x255", 51), ("x65535", 13107)],
)
def test_named_scalings(name, stored):
    assert SCALINGS[name].to_reflectance(stored) == 0.2
