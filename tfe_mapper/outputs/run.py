"""The files of one run, from the check before the work to their landing."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from ..errors import OutputError
from ..progress import info, warn
from ..translation import listing
from . import geopackages, sidecars
from .earlier import Earlier
from .landing import land, refuse_held
from .receipts import SUFFIX, Entry, checksum, receipt_text
from .staging import Staging


class _Plan(NamedTuple):
    """What is to land, what must leave for it, and what to say afterwards."""

    staged: dict[Path, Path]
    leaving: list[Path]
    tell: Callable[[], None]


class Outputs:
    """Leaving the ``with`` block without an error lands all that was staged.

    Parameters
    ----------
    main
        The main output, which the others are named after.
    """

    def __init__(self, main: Path) -> None:
        self._main = _place(main)
        self._staging = Staging()
        self._inputs: list[Path] = []
        self._reserved: list[Path] = []
        self._named: list[Path] = []
        self._usual: list[Path] = []
        self._superseded: list[Path] = []
        self._branches: list[Outputs] = []
        self.has_landed = False

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        with ExitStack() as stack:
            for each in (self, *self._branches):
                stack.enter_context(each._staging)
            if error_type is None:
                self.commit()

    def branch(self, main: Path) -> "Outputs":
        """The files round another main output. They have their own receipt, and land with these."""
        branch = Outputs(main)
        branch._inputs = self._inputs
        self._branches.append(branch)
        return branch

    def protect(self, inputs: Iterable[str | Path]) -> None:
        """Never replace or remove these files."""
        self._inputs += map(Path, inputs)
        earlier = self._earlier()
        for path in self._reserved:
            earlier.refuse_input(path)

    def reserve(self, destination: Path, *, named: bool = True) -> None:
        """Announce a file that the run will write, under the user's name for it or under ours."""
        path = _place(destination)
        if path in self._reserved:
            raise OutputError("Two outputs are named {path}. Rename one.", path=destination)
        self._reserved.append(path)
        self._named += [path] if named else []
        self.stage(path)

    def is_named(self, destination: Path) -> bool:
        """Whether an announced file has its name from the user."""
        return _place(destination) in self._named

    def reserve_again(self, folder: Path, pattern: str) -> None:
        """Announce a folder's files anew: those on record, or else ours so named."""
        folder, earlier = folder.resolve(), self._earlier()
        recorded = [path for path in earlier.entries if folder in path.parents]
        self._reserved += recorded or filter(earlier.is_ours, folder.glob(pattern))

    def expect(self, place: Path) -> None:
        """Announce a usual place of a companion: one there is stale unless it is written anew."""
        self._usual.append(_place(place))

    def supersede(self, places: Iterable[Path]) -> None:
        """Announce where an earlier run's outputs would pass for this one's. They are told of."""
        self._superseded += map(_place, places)

    def check(self) -> None:
        """Refuse now, before the work, whatever would stop the announced files from landing."""
        earlier = self._earlier()
        written = [path for path in self._reserved if path.suffix != ".qml"]
        has_receipt = len(written) > 1 or bool(earlier.entries)
        stale = earlier.stale(earlier.companions(written))
        _make_room(earlier, written + [earlier.receipt] * has_receipt, stale)

    def stage(self, destination: Path) -> Path:
        """Where to write the file that will become ``destination``."""
        return self.stage_folder(destination.parent) / destination.name

    def stage_folder(self, folder: Path) -> Path:
        """Where to write the files that will appear in ``folder``."""
        return self._staging.folder(folder)

    def commit(self) -> None:
        """Land all that is staged. A run calls it for what must outlast its own failure."""
        plans = [each._plan() for each in (self, *self._branches)]
        staged = [each for plan in plans for each in plan.staged.items()]
        counts = Counter(path for path, _ in staged)
        if twice := [path for path in counts if counts[path] > 1]:
            raise OutputError("Two outputs are named {path}. Rename one.", path=twice[0])
        land(dict(staged), [path for plan in plans for path in plan.leaving])
        self.has_landed = True
        for plan in plans:
            plan.tell()

    def _plan(self) -> _Plan:
        earlier, staged = self._earlier(), self._staging.files()
        companions = earlier.companions(staged)
        stale = earlier.stale(companions)
        kept_styles = [
            path
            for path in staged
            if path.suffix == ".qml" and path.exists() and not earlier.style_may_go(path, staged)
        ]
        staged = {path: file for path, file in staged.items() if path not in kept_styles}
        if entries := self._entries(earlier, staged, stale, companions):
            staged[earlier.receipt] = self.stage(earlier.receipt)
            staged[earlier.receipt].write_text(receipt_text(earlier.receipt, entries), "ascii")
        leaving = _make_room(earlier, staged, stale)
        if earlier.entries and not entries:
            leaving.append(earlier.receipt)
        carried = {
            path: geopackages.carry_additions(path, file)
            for path, file in staged.items()
            if geopackages.is_geopackage(path)
        }
        described = [each for path in staged for each in sidecars.descriptions(path)]

        def tell() -> None:
            outdated = (*companions, *described, *self._superseded)
            left = [path for path in outdated if path.exists() and not earlier.is_input(path)]
            _tell(stale, left, kept_styles, carried)

        return _Plan(staged, leaving, tell)

    def _earlier(self) -> Earlier:
        return Earlier(self._main, self._named, self._usual, self._inputs)

    def _entries(
        self, earlier: Earlier, staged: dict[Path, Path], stale: list[Path], companions: list[Path]
    ) -> dict[Path, Entry]:
        """The new receipt. A companion that the user named is theirs once it is superseded."""
        kept = {
            path: entry
            for path, entry in earlier.entries.items()
            if not (path in staged or path in stale or (entry.named and path in companions))
        }
        return kept | {
            path: Entry(checksum(file), self._main.name, bool(earlier.named_as(path)))
            for path, file in staged.items()
            if self._main.parent in path.parents and path != self._main
            if path.suffix not in (".qml", SUFFIX)  # these speak for themselves
        }


def _make_room(earlier: Earlier, written: Collection[Path], stale: list[Path]) -> list[Path]:
    """The files that must leave for those ``written``, once it is sure that all may and can."""
    for path in written:
        for each in (path, *sidecars.parts(path)):
            earlier.refuse_replacing(each)
    leaving = [*stale, *earlier.sidecars_of({*written, *stale})]
    for path in leaving:
        refuse_held(path)
    return leaving


def _tell(
    removed: list[Path], left: list[Path], styles: list[Path], carried: dict[Path, list[str]]
) -> None:
    if removed:
        info("Removed, since they were of the earlier run: {files}.", files=_names(removed))
    if left:
        warn("These files were left, but describe the earlier output: {files}.", files=_names(left))
    if styles:
        warn(
            "These styles were kept, since they are yours or another layer's: {files}. Check that "
            "they still fit, or delete them and run again.",
            files=_names(styles),
        )
    for path, tables in carried.items():
        if tables:
            info("Kept in {name}: {tables}.", name=path.name, tables=listing(tables))


def _names(paths: Iterable[Path]) -> str:
    return listing(path.name for path in paths)


def _place(path: Path) -> Path:
    """One spelling of a destination. A link there is replaced, not followed."""
    return path.parent.resolve() / path.name
