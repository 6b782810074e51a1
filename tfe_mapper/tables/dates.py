"""Dates as users type them, and as spreadsheets save them."""

import datetime
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress

import numpy as np

from ..errors import InputError, ParameterError
from ..progress import warn
from ..translation import listing
from .table import Table, folded

STALE_AFTER_DAYS = 30  # within which a bench is taken to be still in place
NO_DATE = np.datetime64("NaT", "D")

_DATE_NAME = re.compile(
    r"(?i)(^|[ _-])(date|data|datum|fecha)($|[ _(-])|date$|^date|sampled|collected|日期|采样时间"
)
_OF_SAMPLING = re.compile(r"(?i)sampl|collect|amostr|colet|muestr|采样|取样")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_SERIAL = re.compile(r"[3-6]\d{4}(\.\d*)?")  # a spreadsheet's count of days, from 1982 to 2091
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_UNSAID = datetime.datetime(4, 1, 15)  # a month alone stands for its middle


def date_column(table: Table) -> str | None:
    """The column that says when each sample was taken, if any does."""
    own = [name for name in table.columns if not folded(name).endswith(folded("scene_date"))]
    named = sorted(filter(_DATE_NAME.search, own), key=lambda name: not _OF_SAMPLING.search(name))
    for name in named:
        if any(parse_date(text, day_first=True) for text in table.values_of(name)):
            return name
    texts = (name for name in own if table.columns[name].dtype == object)
    return next((name for name in texts if _are_iso(table.values_of(name))), None)


def read_dates(table: Table, near: Collection[str] = ()) -> np.ndarray:
    """Each row's day, or ``NO_DATE``.

    A column that fits both day/month and month/day is refused, unless only one of the two puts
    it ``near`` some ISO dates.
    """
    if (column := date_column(table)) is None:
        return np.full(len(table), NO_DATE)
    texts = np.array(table.texts(column), object)
    readings = date_readings(texts)
    if len(readings) > 1 and near:
        readings = _nearer(readings, np.array(list(near), "datetime64[D]"))
    if len(readings) > 1:
        row = np.flatnonzero((readings[0] > readings[1]) | (readings[0] < readings[1]))[0]
        raise InputError(
            "In the column '{column}' of {table}, {text} may be {one} or {other}. Write the dates "
            "with the year first, as in {one}.",
            column=column,
            table=table.name,
            text=texts[row],
            one=readings[0][row],
            other=readings[1][row],
        )
    if unread := sorted(set(texts[np.isnat(readings[0])]) - {""}):
        warn(
            "In the column '{column}', these are no dates: {texts}.",
            column=column,
            texts=listing(unread),
        )
    return readings[0]


def date_readings(texts: Collection[str]) -> list[np.ndarray]:
    """Some cells as days: once, or twice where both day/month and month/day fit them all."""
    distinct = set(texts)
    day_first, month_first = (
        {text: parse_date(text, day_first=order) for text in distinct} for order in (True, False)
    )
    # The parser turns a date round that does not fit its order, and such a date shows the order.
    telling = [
        int(numbers[1]) > 12
        for text in distinct
        if (numbers := re.match(r"\s*(\d\d?)[-/. ](\d\d?)[-/. ]", text)) and day_first[text]
        if max(map(int, numbers.groups())) > 12
    ]
    orders = [day_first] * (any(telling) or not telling or day_first == month_first)
    if day_first != month_first and not (telling and all(telling)):
        orders.append(month_first)
    return [np.array([order[text] for text in texts], "datetime64[D]") for order in orders]


def typed_day(text: str, option: str) -> datetime.date:
    """The date given for an option, which must name one day beyond doubt."""
    readings = [each[0].item() for each in date_readings([text.strip()])]
    has_day = re.search(r"\d{8}", text) or len(re.findall(r"\d+|[A-Za-z]{3,}", text)) >= 3
    if len(readings) > 1 or readings[0] is None or not has_day:
        raise ParameterError(
            "The date '{value}' ({option}) does not name one day. Write it with the year first, "
            "such as 2025-03-01.",
            value=text,
            option=option,
        )
    return readings[0]


def parse_date(text: str, *, day_first: bool) -> datetime.date | None:
    """One date in any usual spelling. It must name its year and month."""
    from dateutil import parser as date_parser  # slow to load

    text = re.sub("[年月]", "-", unicodedata.normalize("NFKC", text)).replace("日", " ").strip("- ")
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + datetime.timedelta(int(float(text)))
    if re.fullmatch(r"\d{1,7}|\d*\.\d*", text):  # a year alone, or a measurement
        return None
    day_first = day_first and not re.match(r"(19|20)\d\d(\D|[01]\d[0-3]\d)", text)
    with suppress(ValueError, ArithmeticError):
        day = date_parser.parse(text, default=_UNSAID, dayfirst=day_first, ignoretz=True).date()
        return day if 1900 < day.year < 2200 else None
    return None


def days_apart(days: np.ndarray | str, other: np.ndarray | str) -> np.ndarray:
    """Between days or ISO dates, whichever is first; NaN where one is unknown."""
    gap = np.asarray(days, "datetime64[D]") - np.asarray(other, "datetime64[D]")
    return np.abs(gap / np.timedelta64(1, "D"))


def _are_iso(texts: list[str]) -> bool:
    return bool(texts) and all(map(_ISO.match, texts))


def _nearer(readings: list[np.ndarray], near: np.ndarray) -> list[np.ndarray]:
    """The reading that lies clearly nearer some dates, or else both."""
    gaps = [np.nanmax(days_apart(each[:, None], near).min(axis=1)) for each in readings]
    is_clear = 2 * min(gaps) < max(gaps)
    return [readings[int(np.argmin(gaps))]] if is_clear else readings
