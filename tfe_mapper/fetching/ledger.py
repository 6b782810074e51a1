"""How clear each pass was found, so that a second run need not look at a cloudy one again."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from .finding import Pass
from .mosaics import Cover
from .site import FetchSite


class Ledger:
    """It holds for one pit. One that is missing, damaged or another pit's is empty."""

    def __init__(self, path: Path, site: FetchSite) -> None:
        self.path = path
        self._pit = hashlib.sha256(site.crs.encode() + site.pit.wkb).hexdigest()
        self._covers: dict[str, Cover] = {}
        with suppress(OSError, ValueError, TypeError, LookupError, AttributeError):
            saved = json.loads(path.read_bytes())
            covers = saved["passes"].items() if saved["pit"] == self._pit else ()
            self._covers = {key: Cover(*map(float, shares)) for key, shares in covers}

    def get(self, one: Pass) -> Cover | None:
        """What was found of a pass with the same tiles."""
        return self._covers.get(one.key)

    def note(self, one: Pass, cover: Cover) -> None:
        """Remember a pass."""
        self._covers[one.key] = cover

    def text(self) -> str:
        """The content of its file."""
        return json.dumps({"pit": self._pit, "passes": self._covers}, sort_keys=True) + "\n"
