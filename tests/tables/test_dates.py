"""Dates in every usual spelling."""

import numpy as np
import pytest

from tfe_mapper.errors import InputError
from tfe_mapper.progress import listening
from tfe_mapper.tables.dates import date_column, read_dates
from tfe_mapper.tables.table import Table


def days_of(*cells, near=()):
    return read_dates(Table.of({"Date": list(cells)}), near).astype(str).tolist()


@pytest.mark.parametrize(
    "spelling",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y-%m-%dT09:30:00Z", "%Y年%m月%d日", "%Y.%m.%d"),
        *(
            "%d/%m/%Y",
            "%m/%d/%Y",
            "%d.%m.%Y",
            "%d/%m/%y",
            "%m/%d/%Y 14:05",
            "%d-%b-%y",
            "%B %d, %Y",
        ),
    ],
)
def test_a_column_reads_the_same_in_any_spelling(spelling):
    days = np.datetime64("2021-01-01") + np.random.default_rng(0).integers(0, 1500, 30)
    cells = [
        spelling.replace("%B", f"{day:%B}").replace("%b", f"{day:%b}") for day in days.tolist()
    ]
    for field, part in {
        "%Y": np.s_[:4],
        "%y": np.s_[2:4],
        "%m": np.s_[5:7],
        "%d": np.s_[8:],
    }.items():
        cells = [cell.replace(field, str(day)[part]) for cell, day in zip(cells, days, strict=True)]
    assert days_of(*cells) == days.astype(str).tolist()


def test_a_spreadsheets_count_of_days_is_a_date():
    assert days_of(45197.0, 45197.5) == ["2023-09-28"] * 2


def test_day_and_month_are_never_guessed():
    with pytest.raises(InputError, match="03/10/2023 may be 2023-10-03 or 2023-03-10"):
        days_of("03/10/2023", "")
    with pytest.raises(InputError, match="may be"):
        days_of("03/10/2023", near=["2023-03-12", "2023-10-01"])
    assert days_of("03/10/2023", near=["2023-09-28", "2024-03-18"]) == ["2023-10-03"]


def test_a_cell_that_is_no_date_is_named(recorder):
    with listening(recorder):
        assert days_of("2023-09-28", "pending", "") == ["2023-09-28", "NaT", "NaT"]
    assert "pending" in recorder.warnings[0]


def test_the_day_of_sampling_comes_before_the_laboratorys():
    day = ["2023-09-28"]
    assert date_column(Table.of({"Assay date": day, "SampleDate": day})) == "SampleDate"
    assert date_column(Table.of({"Sampled by": ["May"], "when": day})) == "when"
    assert date_column(Table.of({"scene_date": day, "data": [31.5]})) is None
