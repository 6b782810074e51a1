"""What became of each date."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from ..errors import NetworkError
from ..translation import mark
from .mosaics import Cover

FETCHED, KEPT = mark("fetched"), mark("already here")
CLOUDY, UNSEEN = mark("too cloudy"), mark("not seen")
SURPLUS, FAILED = mark("not among the clearest"), mark("failed")


@dataclass(frozen=True)
class Outcome:
    """A date, how its pit was seen, and its stack or why it has none."""

    date: date
    state: str
    cover: Cover | None = None
    stack: Path | None = None
    cause: NetworkError | None = None
    simulated: bool = False


def rank(cover: Cover | None, day: date) -> tuple[float, int]:
    """The key that puts the clearest first, and of those that are alike the latest."""
    return round(cover.hidden + cover.shadow, 2) if cover else float("inf"), -day.toordinal()
