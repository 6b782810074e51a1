"""The largest inputs accepted. Each lies well above what a mine or a lab brings."""

from pathlib import Path

from .errors import InputError

MEGABYTE = 1_000_000

TABLE_MEGABYTES = 250
TABLE_ROWS = 200_000
TABLE_COLUMNS = 20_000
LAYER_COLUMNS = 1_990  # GeoPackage and shapefile hold no more
TABLE_CELLS = 25_000_000
BANDS = 1000  # of a scene, or among a model's inputs
TRAINING_ROWS = 20_000
MODEL_MEGABYTES = 250
DIG_CELLS = 5_000_000  # 33 km square, at a width of 30 m
POLYGON_CROSSINGS = 50_000  # of one polygon with itself
SITE_KILOMETRES = 40  # from side to side, of the ground that is fetched
SITE_PIXELS = 25_000_000  # holds that at 10 m, with the margin, in a neighbouring UTM zone
FETCHED_DATES = 500


def refuse_above(limit: int, count: int, what: str, name: object) -> None:
    """Refuse an input that has more of ``what`` (a translated plural) than the limit."""
    if count > limit:
        raise InputError(
            "{name} has more than {limit} {what}, which is the limit. Split it, or keep only "
            "what the job needs.",
            name=name,
            limit=f"{limit:,}",
            what=what,
        )


def refuse_large(size_bytes: int, megabytes: int, name: str) -> None:
    """Refuse content by its size."""
    refuse_above(megabytes, -(-size_bytes // MEGABYTE), "MB", name)


def refuse_large_file(path: Path, megabytes: int) -> None:
    """Refuse a file by its size, before it is read."""
    refuse_large(path.stat().st_size, megabytes, path.name)
