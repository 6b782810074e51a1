"""Several assay columns in one run of ``train`` or ``assays-to-map``."""

import json
from unittest import mock

import numpy as np
import pytest
from proving import proves_for
from small_mine import (
    MAPPED,
    TARGET,
    grade_of,
    read_raster,
)

from tfe_mapper.cli import main
from tfe_mapper.errors import InputError, OutputError
from tfe_mapper.models.model_file import load_model
from tfe_mapper.progress import listening
from tfe_mapper.scenes.streaming import map_blocks
from tfe_mapper.tables.files import read_table
from tfe_mapper.tools import AssaysToMap, Train

SILICA = "SiO2_pct"
NOISE = np.random.default_rng(1).normal(0, 1, 40)


def run(mine, tool, target=(TARGET, SILICA), columns=None, **options):
    columns = columns or {SILICA: 100 - 1.5 * mine.assays}
    given = (
        {"table": mine.table(**columns)} if tool is Train else {"points": mine.points(**columns)}
    )
    output = mine.folder / ("pit.tfem" if tool is Train else "pit.tif")
    options = {"output": output, "residuals": mine.folder / "residuals.csv", **given, **options}
    return mine.run(tool, target=target, **options)


def folds_of(result):
    table = read_table(result.residuals)
    return dict(zip(table.ids, table.texts("fold"), strict=True))


def test_each_target_gets_its_own_true_map(mine):
    result, truth = run(mine, AssaysToMap), grade_of(mine.reflectance)
    assert [path.name for path in result.maps] == ["pit_TFe_pct.tif", "pit_SiO2_pct.tif"]
    assert result.output == result.maps[0] and not (mine.folder / "pit.tif").exists()
    for own, expected in zip(result.by_target.values(), (truth, 100 - 1.5 * truth), strict=True):
        mapped = read_raster(own.status)[0] == MAPPED
        assert mapped.sum() > 100
        assert read_raster(own.output)[0][mapped] == pytest.approx(expected[mapped], abs=0.1)
    assert result.by_target[SILICA].model.name == "pit_SiO2_pct_model.tfem"


def test_one_reading_serves_all_maps_and_each_is_as_it_would_be_alone(mine):
    silica = {SILICA: np.where(mine.columns < 20, 100 - 1.5 * mine.assays, "")}
    alone = run(mine, AssaysToMap, TARGET, silica, validation="random")
    with mock.patch("tfe_mapper.maps.writing.map_blocks", wraps=map_blocks) as reading:
        both = run(mine, AssaysToMap, [SILICA, TARGET], silica, validation="random")
    assert reading.call_count == 1 and both.mapped_pixels < alone.mapped_pixels
    for name in ("output", "status"):
        rasters = (read_raster(getattr(each, name)) for each in (alone, both.by_target[TARGET]))
        np.testing.assert_array_equal(*rasters)


@proves_for([Train, AssaysToMap], "target")
def test_blank_assays_leave_the_others_in_their_folds(mine, tool):
    rows = np.arange(40)
    columns = {
        TARGET: np.where(rows % 7 == 0, "", mine.assays),
        SILICA: np.where(rows % 5 == 1, "", 100 - 1.5 * mine.assays),
    }
    iron, silica = map(folds_of, run(mine, tool, columns=columns).by_target.values())
    shared = iron.keys() & silica.keys()
    assert (len(iron), len(silica), len(shared)) == (34, 32, 27)
    assert all(iron[name] == silica[name] for name in shared)


def test_a_target_in_too_few_of_the_folds_gets_its_own(mine, recorder):
    columns = {SILICA: mine.assays}
    folds = folds_of(run(mine, Train, TARGET, columns, validation="random"))
    few = [folds[f"S{row:02d}"] in "12" for row in range(40)]
    columns[SILICA] = np.where(few, 100 - 1.5 * mine.assays, "")
    with listening(recorder):
        result = run(mine, Train, columns=columns, validation="random")
    assert len(set(folds_of(result.by_target[SILICA]).values())) == 5
    assert any(text.startswith("SiO2_pct: Its assays lie") for text in recorder.warnings)


def test_the_first_target_scores_as_it_does_alone_and_errors_are_related(mine):
    columns = {TARGET: mine.assays + NOISE, SILICA: 100 - 1.5 * (mine.assays + NOISE) + NOISE[::-1]}
    alone, both = run(mine, Train, TARGET, columns), run(mine, Train, columns=columns)
    assert (alone.output.name, alone.by_target, alone.rmse) == ("pit.tfem", {}, both.rmse)
    residuals = [read_table(each.residuals).numbers("residual") for each in both.by_target.values()]
    low, high = load_model(both.output).related_errors[SILICA]
    assert -1 < low < np.corrcoef(residuals)[0, 1] < high < -0.5


@pytest.mark.parametrize(
    ("typed", "files"),
    [
        ("tfe_pct, SiO2_pct", ["pit_TFe_pct", "pit_SiO2_pct"]),
        ("TFe_pct SiO2_pct", ["pit_TFe_pct", "pit_SiO2_pct"]),
        ("P, %", ["pit"]),
        (["P, %", "../Al", "p, %"], ["pit_P_pct", "pit_Al"]),
    ],
)
def test_columns_are_listed_in_any_way(mine, typed, files):
    columns = dict.fromkeys([SILICA, "P, %", "../Al"], mine.assays / 2)
    result = run(mine, Train, typed, columns)
    assert [each.output.stem for each in result.by_target.values() or [result]] == files


def test_only_an_unusable_first_target_stops_the_run(mine, recorder):
    with pytest.raises(InputError, match=r"^SiO2_pct: The model is unusable"):
        run(mine, AssaysToMap, [SILICA, TARGET], {SILICA: 50 + NOISE})
    assert not list(mine.folder.glob("pit*.tif"))
    with listening(recorder):
        result = run(mine, AssaysToMap, columns={SILICA: 50 + NOISE})
    assert list(result.by_target) == [TARGET] and len(result.maps) == 1
    assert any(text.startswith("SiO2_pct: The model is unusable") for text in recorder.warnings)
    left = {path.name for path in mine.folder.glob("pit_SiO2*")}
    assert left == {"pit_SiO2_pct_report.html", "pit_SiO2_pct.tfe-run"}


def test_runs_replace_their_own_files_and_no_others(mine):
    yours = mine.folder / "pit_SiO2_pct.tif"
    yours.write_text("kriged by hand")
    with pytest.raises(OutputError, match="which you did not name"):
        run(mine, AssaysToMap)
    assert [path.name for path in mine.folder.glob("pit*")] == [yours.name]
    yours.unlink()
    for target in ([TARGET, SILICA], [TARGET, SILICA], TARGET):
        run(mine, AssaysToMap, target, samples=mine.folder / "samples.csv")
    assert yours.exists() and (mine.folder / "pit.tif").exists()


@pytest.mark.parametrize(
    ("counts", "left"), [((1, 2), "pit.tfem"), ((2, 1), f"pit_{TARGET}.tfem"), ((2, 2), None)]
)
def test_an_output_that_another_count_of_targets_leaves_is_told_of(mine, recorder, counts, left):
    with listening(recorder):
        for count in counts:
            run(mine, Train, (TARGET, SILICA)[:count], learner="plsr")
    told = [each for each in recorder.warnings if "earlier output" in each]
    assert [each.rpartition(": ")[2] for each in told] == [f"{left}."] * bool(left)


def test_the_command_prints_each_targets_result(mine, capsys):
    table, output = mine.table(SiO2_pct=100 - mine.assays), mine.path("tfem")
    files = ["--table", table, "--output", output, "--residuals", mine.path("csv")]
    command = ["train", *map(str, files), "--learner", "plsr", "--target", TARGET]
    main([*command, "--json"])
    assert "by_target" not in json.loads(capsys.readouterr().out)
    main([*command, SILICA])
    assert "SiO2_pct.verdict: usable" in capsys.readouterr().out
