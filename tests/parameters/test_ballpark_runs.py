"""A ballpark transformation, from the points to the report of a later tool."""

import pytest
from blank_reports import blank_reports
from small_mine import SmallMine

from tfe_mapper.progress import cautions_of_run, listening
from tfe_mapper.tools import AssaysToMap, Extract, Train

XIAN = "+proj=utm +zone=51 +ellps=IAU76"


@pytest.fixture
def reported(tmp_path, monkeypatch):
    """The mine, with reports that hold only the run's cautions."""
    blank_reports(monkeypatch, lambda *_: " ".join(cautions_of_run()))
    return SmallMine(tmp_path)


def test_training_on_extracted_points_repeats_the_caution(reported):
    table = reported.run(Extract, points=reported.points(crs=XIAN)).output
    assert "ballpark" in reported.run(Train, table=table).report.read_text(encoding="utf-8")


def test_a_mine_wholly_on_one_old_datum_gets_no_caution(reported, monkeypatch, recorder):
    monkeypatch.setattr("small_mine.CRS", XIAN)
    with listening(recorder):
        result = reported.run(AssaysToMap, area=reported.area((slice(0, 30), slice(0, 40))))
    assert result.mapped_pixels and not [each for each in recorder.warnings if "ballpark" in each]
