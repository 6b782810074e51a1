"""The raster of each pixel's date, as an output of a tool."""

from pathlib import Path

from ..progress import info
from ..reports.styles import dates_style
from ..scenes.date_rasters import count_days
from ..scenes.filling import day_code
from ..scenes.scene import Scene
from ..translation import listing
from .job import Job


def dates_output(job: Job, path: Path, scene: Scene) -> Path | None:
    """Where it goes: always for a composite, and for one scene only if the user has named it."""
    return path if job.outputs.is_named(path) or (scene.parts and scene.date) else None


def finish_dates(job: Job, path: Path | None, scene: Scene, *, simulated: bool) -> None:
    """Style the raster, if there is one, and say how much each date gave."""
    if path:
        counts = count_days(job.outputs.stage(path))
        used = [scene.date, *(date for date in scene.dates[1:] if counts[day_code(date)])]
        job.write_style(dates_style(used, simulated=simulated), path)
        shares = (f"{date}: {counts[day_code(date)]:,}" for date in used)
        info("Pixels: {counts}.", counts=listing(shares))
