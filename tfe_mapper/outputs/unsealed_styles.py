"""The styles of version 0.1.0, which have no seal to show an edit."""

import hashlib
import re
from itertools import pairwise

from .seals import without_returns

# What a run's data and language put into a style. Without it, a style was one of `_FORMS`.
_OF_THE_DATA = re.compile(
    r'(label|filter|suffix|fieldName|classificationM..|m..imumValue|<item value)="[^"]*"'
)
_FORMS = {
    "43c59de0",  # grade
    "a4261930",  # status
    "9f34932f",  # change
    "dd6a419d",  # change marks
    "a0683eb7",  # residuals
    "c037491c",  # points
    "0180baf1",  # planned samples
    "886027a9",  # outline
    "9266e2f8",  # blocks
    # Grade classes, at 1 to 20 cut-offs.
    *("c2bc3e96", "6ce39bf3", "b324fca8", "3fb0cdb4", "fa3f8e91", "a755e40c", "9a7787bb"),
    *("47c9fc7e", "9d5d2fa6", "eab3cbae", "abfc1e0b", "90ea7f2a", "f276e7cc", "4f0a202e"),
    *("8e1578fd", "907842ef", "936f6fee", "ebe770e5", "fa963a1a", "dcbeb7dd"),
}


def is_unedited(content: bytes) -> bool:
    """Whether a style has one of that version's forms, with a legend that agrees with itself."""
    style = without_returns(content).decode(errors="replace")
    form = hashlib.sha256(_OF_THE_DATA.sub("", style).encode()).hexdigest()[:8]
    return form in _FORMS and ("<colorrampshader" not in style or _is_plain_ramp(style))


def _is_plain_ramp(style: str) -> bool:
    """Its range is the same in both places, and each label is of its value."""

    def every(attribute: str) -> list[str]:
        return re.findall(f' {attribute}="([^"]*)"', style)

    try:
        names = [f"{float(value):g}" for value in every("value")]
    except ValueError:
        return False
    if names[-1] == "inf":
        between = map(" \u2013 ".join, pairwise(names[:-1]))
        names = [f"\u2264 {names[0]}", *between, f"&gt; {names[-2]}"]
    suffix = "".join(every("suffix"))
    same_range = every("classificationM..") == every("m..imumValue")
    return same_range and every("label") == [name + suffix for name in names]
