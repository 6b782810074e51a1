import numpy as np
import pytest

from tfe_mapper.errors import InputError, ParameterError
from tfe_mapper.tables.files import read_table

BANDS = ("B02", "B04", "B11")


def test_every_row_comes_out_in_order(train, predict, assays, saved):
    model = train(saved(assays)).output
    assays["B04"][1], assays["B02"][2], assays["B11"][3] = np.nan, 0.9, 1.2
    assays["status"] = ["masked: cloud"] + ["used"] * 59
    table = predict(model, saved(assays))
    lower, predicted, upper = (table.numbers(name) for name in ("lower", "predicted", "upper"))
    assert table.ids == assays["id"]
    assert np.flatnonzero(np.isnan(predicted)).tolist() == [0, 1]
    assert table.texts("applicable")[:5] == ["False"] * 4 + ["True"]
    assert table.texts("note")[0] == "masked: cloud"
    assert (lower[3], predicted[3]) == (0, 0)  # the line would go far below zero
    measured = table.numbers("TFe_pct")
    assert lower[2] <= measured.min() and upper[2] >= measured.max()
    assert 0.85 < np.mean(((lower <= measured) & (measured <= upper))[4:]) < 1


def test_bands_are_matched_by_identity_and_scale(train, predict, assays, saved):
    model = train(saved(assays)).output
    expected = predict(model, saved({name: assays[name] for name in BANDS})).numbers("predicted")
    stored = {name.replace("0", "").lower(): assays[name] * 1e4 + 1000 for name in BANDS[::-1]}
    other = predict(model, saved(stored), scaling="x10000+1000")
    assert other.numbers("predicted") == pytest.approx(expected, abs=1e-4)
    with pytest.raises(InputError, match="scaling"):
        predict(model, saved(stored))
    with pytest.raises(InputError, match="lacks B11"):
        predict(model, saved({name: assays[name] for name in BANDS[:2]}))
    with pytest.raises(InputError, match="landsat"):
        predict(model, saved({f"SR_B{n}": assays["B02"] for n in range(1, 8)}))


@pytest.mark.parametrize("scaling", [None, "x10000"])
def test_a_table_of_digital_numbers_predicts_as_it_trained(train, predict, assays, saved, scaling):
    numbers = saved(assays | {name: assays[name] * 1e4 for name in BANDS}, "numbers.csv")
    model = train(numbers, scaling=scaling).output
    table = predict(model, numbers)
    assert np.mean(np.abs(table.numbers("predicted") - table.numbers("TFe_pct"))) < 1.2
    if scaling is None:
        with pytest.raises(InputError, match="another scale"):
            predict(model, saved(assays))


def test_an_unusable_model_is_refused_unless_allowed(train, predict, assays, saved):
    table = saved(assays | {"TFe_pct": assays["TFe_pct"][::-1]})
    model = train(table).output
    with pytest.raises(InputError, match="unusable"):
        predict(model, table)
    assert len(predict(model, table, allow_unusable=True)) == 60


def test_raw_spectra_predict_on_another_grid(train, predict, shared_data, saved):
    rocks = shared_data / "assays" / "rocks-visnir.csv"
    result = train(rocks, learner="mssa-bnvtelm", group_by="assay_group")
    assert result.verdict == "usable"
    expected, table = predict(result.output, rocks), read_table(rocks)
    assert "1000" not in expected.columns
    nm, finer = np.arange(420, 2501, 5), np.arange(420, 2501, 2)
    percent = [100 * np.interp(finer, nm, row) for row in table.matrix(map(str, nm))]
    columns = dict(zip((f"{each / 1000:g}" for each in finer), np.transpose(percent), strict=True))
    again = predict(result.output, saved(columns)).numbers("predicted")
    assert again == pytest.approx(expected.numbers("predicted"), abs=0.15 * result.rmse)
    with pytest.raises(InputError, match="2500"):
        predict(result.output, saved(dict(list(columns.items())[:700])))
    with pytest.raises(InputError):
        predict(result.output, shared_data / "assays" / "rocks-tir.csv")


def test_a_fused_model_needs_both_tables(train, predict, shared_data):
    visnir, thermal = (shared_data / "assays" / f"rocks-{name}.csv" for name in ("visnir", "tir"))
    result = train(visnir, "SiO2_pct", thermal=thermal, fusion="outer-product")
    assert (result.samples_used, result.samples_left_out) == (77, 42)
    table = predict(result.output, visnir, thermal=thermal)
    errors = table.numbers("predicted") - table.numbers("SiO2_pct")
    assert np.sqrt(np.nanmean(errors**2)) < result.rmse < 0.8 * result.mean_rmse
    with pytest.raises(ParameterError, match="--thermal"):
        predict(result.output, visnir)
