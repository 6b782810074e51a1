import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.features.from_table import bands_to_learn
from tfe_mapper.geo.coordinates import Points
from tfe_mapper.models.samples import select_samples
from tfe_mapper.spectra.table import wavelength_columns
from tfe_mapper.tables.files import read_table, write_table
from tfe_mapper.tables.table import Table
from tfe_mapper.tools import Extract, ImportSpectra
from tfe_mapper.validation.suspects import false_zeros

CELLS = ["<20", "< 0,5", "≤20", ">45 %", "＞45", "31.5"]


def selected(columns, **options):
    return select_samples(bands_to_learn(Table.of(columns), "TFe_pct"), "TFe_pct", **options)


def test_limits_are_kept_with_their_numbers(assays):
    assays["TFe_pct"][:3] = ["<20", ">45", "<0.01"]
    samples = selected(assays)
    assert samples.grades[:3].tolist() == [20, 45, 0.01]
    assert samples.limits.tolist() == [-1, 1, -1] + [0] * 57
    assert not samples.left_out and not samples.suspects


def test_limits_alone_are_refused(assays):
    assays["TFe_pct"][9:] = "<20"
    with pytest.raises(InputError, match=r"too few exact assays: 9.*other 51 are only limits"):
        selected(assays)


@pytest.mark.parametrize("extension", ["csv", "gpkg"])
@pytest.mark.parametrize("count", [6, 66])
def test_extract_carries_limits_through(pit, tmp_path, extension, count):
    if extension == "gpkg":
        pytest.importorskip("pyogrio")
    cells = CELLS * (count // 6) + pit.mine.assays.texts("TFe_pct")[count:]
    write_table(Table.of(pit.mine.assays.columns | {"TFe_pct": cells}), tmp_path / "assays.csv")
    output = tmp_path / f"points.{extension}"
    Extract(scene=pit.files.sentinel2, points=tmp_path / "assays.csv", output=output).run()
    assert read_table(output).texts("TFe_pct") == cells


@pytest.mark.parametrize("joined", [False, True])
def test_an_import_carries_limits_through(saved, tmp_path, joined):
    names, assayed = {"id": list("abcdef")}, {"TFe_pct": CELLS}
    spectra = {str(nm): np.linspace(0.1, 0.4, 6) + nm / 1e4 for nm in range(400, 2500, 50)}
    output = ImportSpectra(
        spectra=[saved(names | ({} if joined else assayed) | spectra, "scans.csv")],
        assays=saved(names | assayed) if joined else None,
        output=tmp_path / "spectra.csv",
    ).run()
    assert read_table(output.output).texts("TFe_pct") == CELLS


@pytest.mark.parametrize("count", [1, 15, 30])
def test_zeros_for_missing_are_suspects(assays, count):
    assays["TFe_pct"][:count] = 0
    samples = selected(assays)
    assert [name for name, _ in samples.left_out] == assays["id"][:count]
    assert samples.suspects == samples.left_out and "missing" in samples.suspects[0][1]
    kept = selected(assays, keep_suspects=True)
    assert len(kept.ids) == 60 and len(kept.suspects) == count


@pytest.mark.parametrize("seed", range(5))
def test_barren_rock_keeps_its_zeros_and_rich_rock_loses_them(seed):
    rng = np.random.default_rng(seed)
    inputs = rng.uniform(0, 1, (120, 4))
    truth = (60 * inputs[:, 0] - 12 + rng.normal(0, 2, 120)).clip(0)
    missing = rng.random(120) < 0.2
    suspect = false_zeros(np.where(missing, 0, truth), inputs)
    assert suspect[missing & (truth > 12)].all()
    assert not suspect[truth == 0].any()


@pytest.mark.parametrize(
    ("name", "target"), [("hidsag-mineral1", "Pyrite_pct"), ("rocks-visnir", "TFe_pct")]
)
def test_real_values_that_run_down_to_zero_stay(shared_data, name, target):
    table = read_table(shared_data / "assays" / f"{name}.csv")
    grades = table.numbers(target)
    grades[grades < np.quantile(grades, 0.15)] = 0
    assert not false_zeros(grades, table.matrix(wavelength_columns(table))).any()


@pytest.mark.parametrize("in_degrees", [False, True])
def test_assays_without_a_spectrum_count_by_their_position(assays, in_degrees):
    status = ["masked: cloud", "outside the scene", "used"] + ["masked: shadow"] * 5
    status += ["outside the scene", "no position"] + ["used"] * 50
    assays["B04"][2] = np.nan
    assays["TFe_pct"][3:7] = ["<20", 0, None, 3250]
    assays["id"][7] = "S59"
    assays["y"][8:10] = 454900, np.nan
    xy = np.column_stack([assays["x"], assays["y"]])
    if in_degrees:
        x, y = Points(xy, "EPSG:32651").to("EPSG:4326").xy.T
        assays |= {"x": x, "y": y, "crs": ["EPSG:4326"] * 60}
    samples = selected(assays | {"status": status, "scene": ["S2"] * 60})
    assert samples.by_position.ids == ["S0", "S1", "S2"]
    assert samples.by_position.xy_m == pytest.approx(xy[:3], abs=0.01)
    assert samples.by_position.grades.tolist() == assays["TFe_pct"][:3].tolist()
    assert len(samples.left_out) == 10 and samples.left_out[0] == ("S0", "masked: cloud")


def test_without_positions_none_count_by_position(assays):
    assays["B04"][0] = np.nan
    placed = selected({n: c for n, c in assays.items() if n not in ("x", "y")}).by_position
    assert (placed.ids, placed.xy_m.shape, placed.grades.shape) == ([], (0, 2), (0,))
