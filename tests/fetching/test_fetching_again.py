"""A second run, and what an interrupted one keeps."""

import numpy as np
import pytest
from stac_stub import NORTH, SIDE, WEST, Fault, band, pit, tile

from tfe_mapper import cli
from tfe_mapper.errors import Cancelled, OutputError
from tfe_mapper.scenes.opening import open_scene


@pytest.fixture
def first(stub, fetch):
    stub.add("clear", "2023-09-05", tile(3000))
    stub.add("cloudy", "2023-09-10", tile(3000, cloud=1))
    result = fetch()
    stub.requests.clear()
    return result


def test_a_second_run_reads_only_the_new_date(stub, fetch, first, dates):
    again = fetch()
    assert (again.scenes, again.fetched) == (1, 0) and not stub.asked("files")
    stub.add("new", "2023-09-15", tile(3000))
    again = fetch()
    assert (again.scenes, again.fetched, dates()) == (2, 1, [5, 15])
    assert not stub.asked("clear|cloudy")


def test_a_deleted_stack_is_fetched_again_and_a_changed_one_is_not_replaced(fetch, first):
    content = first.clearest.read_bytes()
    first.clearest.unlink()
    assert fetch().fetched == 1 and first.clearest.read_bytes() == content
    first.clearest.write_bytes(content[:-100])
    with pytest.raises(OutputError, match="2023-09-05_sentinel-2"):
        fetch()
    assert first.clearest.read_bytes() == content[:-100]


def test_a_smaller_area_keeps_the_stacks_but_judges_the_cloud_anew(
    fetch, first, tmp_path, folder, stub
):
    stub.add("north-cloudy", "2023-09-15", tile(3000, cloud=0.5))
    assert fetch().scenes == 1
    result = fetch(area=pit(tmp_path, WEST + 700, NORTH - 1300, 300))
    assert (result.scenes, result.fetched) == (2, 1)
    assert len({open_scene(each).grid for each in folder.glob("*.tif")}) == 1


def test_a_moved_area_is_fetched_anew_and_other_dates_are_named(
    stub, fetch, first, tmp_path, recorder
):
    stub.add("august", "2023-08-05", tile(3000))
    fetch(start="2023-08-01")
    result = fetch(area=pit(tmp_path, WEST + 1000))
    assert result.fetched == 1 and open_scene(result.clearest).grid.bounds[0] == WEST + 500
    assert "another area or sensor: 2023-08-05_sentinel-2.tif" in recorder.warnings[-1]


def test_stacks_that_a_run_would_not_have_fetched_are_named(stub, fetch, first, recorder):
    stub.add("later", "2023-09-25", tile(3000, cloud=0.2))
    assert fetch().scenes == 2 and not recorder.warnings
    fetch(end="2023-09-20")
    assert "later stacks: 2023-09-25_sentinel-2.tif" in recorder.warnings[0]
    fetch(max_cloud=10)
    assert "2023-09-25 show more cloud" in recorder.warnings[1]


def test_a_tile_that_appears_later_fills_its_date(stub, fetch):
    red = np.full((SIDE, SIDE), 3000, np.uint16)
    red[:80] = 0
    stub.add("most", "2023-09-05", tile(red))
    assert np.isnan(band(fetch().clearest)).any() and fetch().fetched == 0
    stub.add("rest", "2023-09-05", tile(3000 - red))
    assert band(fetch().clearest) == pytest.approx(0.2)


def test_a_date_that_fails_spares_the_others_and_is_tried_again(stub, fetch, dates, recorder):
    for day in (10, 20):
        stub.add(f"day{day}", f"2023-09-{day}", tile(3000))
    stub.faults = [Fault("day20/red", 404)]
    assert (fetch().failed, dates()) == (1, [10])
    assert "2023-09-20. Could not read from 127.0.0.1: HTTP 404" in recorder.warnings[0]
    stub.faults = []
    assert (fetch().fetched, dates()) == (1, [10, 20])


def test_cancel_answers_in_mid_read_and_keeps_only_whole_stacks(
    stub, fetch, folder, dates, recorder
):
    for day in (10, 20, 30):
        stub.add(f"day{day}", f"2023-09-{day}", tile(3000))
    stub.faults = [Fault("HEAD.*day20/red", "hang")]
    recorder.is_cancelled = lambda: bool(stub.faults and stub.asked("HEAD.*day20/red"))
    with pytest.raises(Cancelled, match="files that were whole are kept"):
        fetch()
    assert dates() == [30] and not list(folder.glob(".*"))
    stub.faults = []
    assert fetch().fetched == 2


def test_ctrl_c_says_that_whole_stacks_are_kept(stub, tmp_path, folder, dates, monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    stub.add("one", "2023-09-10", tile(3000))
    monkeypatch.setattr("tfe_mapper.reports.fetch_report.fetch_report", interrupt)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    given = {"area": pit(tmp_path), "start": "2023-09-01", "end": "2023-09-30", "output": folder}
    given["catalogue"] = stub.earth_search
    status = cli.main(["fetch-scenes", *(f"--{name}={value}" for name, value in given.items())])
    assert (status, dates()) == (cli.EXIT_CANCELLED, [10]) and "are kept" in capsys.readouterr().err
