"""The file beside a map that holds its assays, so that the map can be passed on without them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..geo.coordinates import Points
from ..limits import MEGABYTE
from ..outputs.likeness import ABOUT_ASSAYS
from ..progress import caution
from .grade_map import GradeMap
from .map_assays import AssaySeal, MapAssays

_ENDING = "_private_assays.json"
_LARGEST_BYTES = 5 * MEGABYTE  # several times what the most training rows take
_OF_DAMAGE = (OSError, ValueError, TypeError, LookupError, ArithmeticError, RecursionError)


def assay_file(grade_path: Path) -> Path:
    """Where a map's assays are written."""
    return grade_path.with_name(grade_path.stem + _ENDING)


def assay_text(assays: MapAssays) -> str:
    """What to write there."""
    rows = np.c_[assays.points.xy, assays.grades].tolist()
    return json.dumps({"about": ABOUT_ASSAYS, "crs": assays.points.crs, "x, y, grade": rows}) + "\n"


def assays_of(
    grade_map: GradeMap, given: tuple[Points, np.ndarray] | None = None
) -> MapAssays | None:
    """Those that a map was made from: from its folder, or else from among some ``given``."""
    if not (grade_map.info and (seal := grade_map.info.assay_seal)):
        return None
    if found := _beside(seal, grade_map.files) or (given and seal.found_among(*given)):
        return found
    caution(
        "{name} is parted from the assays that it was made from, so its gaps are less sure, and "
        "new assays cannot be told from its own. Copy the file ending in {ending}, which was "
        "written with it, into its folder; or give the whole table that it was made from "
        "(--points).",
        name=grade_map.name,
        ending=_ENDING,
    )
    return None


def _beside(seal: AssaySeal, map_files: Iterable[str]) -> MapAssays | None:
    """From whichever file in a map's folder fits its seal, so that a renamed map or a clip finds
    them too, and a stale or foreign file is never used."""
    for folder in dict.fromkeys(Path(each).parent for each in map_files):
        for path in folder.glob(f"*{_ENDING}"):
            with suppress(*_OF_DAMAGE), np.errstate(invalid="raise", over="raise"):
                if path.stat().st_size > _LARGEST_BYTES:
                    continue
                rows = np.array(json.loads(path.read_bytes())["x, y, grade"], float)
                if found := seal.found_among(Points(rows[:, :2], seal.crs), rows[:, 2]):
                    return found
    return None
