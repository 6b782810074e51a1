"""What all tools share: checked parameters, safe outputs and one message for each failure."""

import dataclasses
import errno
import inspect
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, get_type_hints

from ..errors import Cancelled, MissingPackageError, OutputError, ParameterError, TfeMapperError
from ..memory import enough_memory
from ..outputs import Outputs
from ..outputs.receipts import has_companions
from ..parameters import Input, Output, OutputFolder, Parameter
from ..progress import Listener, checkpoint, listening
from ..translation import mark, tr
from ..workflow.job import Job

if TYPE_CHECKING:
    from ..tables.vectors import VectorFiles

Result = TypeVar("Result")
Own = TypeVar("Own", bound="Tool[Any]")

GROUPS = {
    "start": mark("Start here"),
    "imagery": mark("Satellite scenes"),
    "models": mark("Grade maps"),
    "planning": mark("Mine decisions"),
    "spectra": mark("Lab spectra"),
    "experiments": mark("Experiments"),
}


class ProjectLayer(NamedTuple):
    """One of a result's ``layers``, which QGIS opens in groups, top first."""

    group: str
    name: str
    path: Path
    visible: bool


@dataclass(frozen=True, kw_only=True)
class Tool(ABC, Generic[Result]):
    """A job that users can run from Processing, the command line or Python.

    A subclass declares its fields with ``parameter``, sets ``name``, ``label`` (marked for
    translation) and ``group``, and implements ``execute``. Its docstring is the users' help. Its
    result is a frozen dataclass of numbers, text, and paths named as the output parameters.

    A tool with many parameters names those of its dialog's ``first_screen``, in order, and those
    that only an experiment needs, which are ``hidden``.
    """

    name: ClassVar[str]
    label: ClassVar[str]
    group: ClassVar[str]
    first_screen: ClassVar[tuple[str, ...]] = ()
    hidden: ClassVar[tuple[str, ...]] = ()
    # The outputs that we named, and the user did not. A field, so that ``replace`` hands it on.
    _unnamed: tuple[Path, ...] = dataclasses.field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        for declared in self.parameters():
            object.__setattr__(self, declared.name, self._parsed(declared))

    @classmethod
    def parameters(cls) -> list[Parameter]:
        """The parameters as dialogs show them: inputs before outputs, required ones first."""
        declared = {
            field.name: Parameter(
                name=field.name,
                default=field.default,
                hidden=field.name in cls.hidden,
                **field.metadata,
            )
            for field in dataclasses.fields(cls)
            if field.metadata
        }
        first = [dataclasses.replace(declared.pop(n), advanced=False) for n in cls.first_screen]
        rest = sorted(declared.values(), key=lambda each: (not each.required, each.advanced))
        if first:
            rest = [dataclasses.replace(each, advanced=True) for each in rest]
        return sorted(first + rest, key=lambda each: isinstance(each.kind, Output))

    @classmethod
    def help(cls) -> list[str]:
        """The paragraphs of the help, in English."""
        return [
            " ".join(text.split()) for text in inspect.cleandoc(cls.__doc__ or "").split("\n\n")
        ]

    @classmethod
    def result_fields(cls) -> dict[str, Any]:
        """The name and type of each field of the result."""
        return get_type_hints(get_type_hints(cls.execute)["return"])

    def run(
        self, listener: Listener | None = None, vector_files: "VectorFiles | None" = None
    ) -> Result:
        """Do the job, or raise a ``TfeMapperError`` and leave every file as it was.

        Only a refused model leaves its report and residuals, and a download its whole stacks.

        Parameters
        ----------
        listener
            Receives progress and messages, and can cancel.
        vector_files
            Reads and writes vector layers in place of pyogrio, which QGIS lacks.
        """
        with explained_failures(), listening(listener), Outputs(self._main_output()) as outputs:
            self._prepare(outputs)
            try:
                result = self.execute(Job(outputs, vector_files))
                checkpoint()
            except (Cancelled, KeyboardInterrupt) as stop:
                if outputs.has_landed:
                    stop.args = (tr("Cancelled. The files that were whole are kept."),)
                raise
            return result

    @abstractmethod
    def execute(self, job: Job) -> Result:
        """Do the work, writing only through ``job``. Heavy packages are imported here."""

    def beside_output(self, ending: str) -> Path:
        """Where a secondary output goes if the user does not say."""
        output = vars(self)["output"]
        return output.with_name(output.stem + ending.format(tool=self.name))

    def branches(
        self: Own, job: Job, endings: Mapping[str, str], shared: Collection[str] = ()
    ) -> dict[str, tuple[Own, Job]]:
        """For each key, this run with outputs of its own: ``NAME_ENDING``. One keeps ``NAME``.

        The ``shared`` outputs stay with this run.
        """
        main = self._main_output()
        if len(endings) == 1:
            job.outputs.supersede(filter(has_companions, [_ended(main, *endings.values())]))
            return dict.fromkeys(endings, (self, job))
        job.outputs.supersede([main])
        outputs = [each.name for each in self.parameters() if isinstance(each.kind, Output)]
        runs = {}
        for key, ending in endings.items():
            paths: dict[str, Any] = dict.fromkeys(outputs)
            for name in set(outputs) - set(shared):
                if (path := getattr(self, name)) and path not in self._unnamed:
                    paths[name] = _ended(path, ending)
            tool = dataclasses.replace(self, **paths, _unnamed=())
            if not has_companions(paths["output"]):  # the user never typed these names
                tool = dataclasses.replace(tool, _unnamed=(*tool._unnamed, *paths.values()))
            own = job.outputs.branch(paths["output"])
            tool._prepare(own)
            runs[key] = tool, dataclasses.replace(job, outputs=own)
        return runs

    def _parsed(self, declared: Parameter) -> Any:
        value, kind = getattr(self, declared.name), declared.kind
        if value is None or (isinstance(value, str) and not value):
            if declared.required:
                raise _missing(declared)
            if isinstance(kind, Output) and kind.beside:
                path = self.beside_output(kind.beside)
                object.__setattr__(self, "_unnamed", (*self._unnamed, path))
                return path
            return declared.default
        try:
            parsed = kind.parse(value)
        except ValueError as expected:
            raise ParameterError(
                "{label} ({option}) is '{value}', but must be {expected}.",
                value=value,
                expected=expected,
                **_naming(declared),
            ) from None
        if declared.required and isinstance(parsed, tuple) and not parsed:
            raise _missing(declared)
        return parsed

    def _main_output(self) -> Path:
        """What the run's receipt is named after; in a folder of outputs, that is the tool."""
        output = vars(self).get("output") or Path(self.name)
        is_folder = any(isinstance(each.kind, OutputFolder) for each in self.parameters())
        return output / self.name if is_folder else output

    def _prepare(self, outputs: Outputs) -> None:
        for declared in self.parameters():
            value, kind = getattr(self, declared.name), declared.kind
            if isinstance(kind, Input) and value is not None:
                outputs.protect(kind.files(value))
            elif isinstance(kind, OutputFolder):
                outputs.stage_folder(value)
            elif isinstance(kind, Output):
                self._announce(outputs, kind, value)
        outputs.check()

    def _announce(self, outputs: Outputs, kind: Output, path: Path | None) -> None:
        for ending in filter(None, (kind.beside, *kind.usual)):
            outputs.expect(self.beside_output(ending))
        if path is None:
            return
        if kind.unless and kind.unless(self):
            outputs.expect(path)
        else:
            outputs.reserve(path, named=path not in self._unnamed)


@contextmanager
def explained_failures() -> Iterator[None]:
    """Turn a lack of memory or of a package, and a file's failure, into one message each."""
    try:
        with enough_memory():
            yield
    except ModuleNotFoundError as error:
        raise MissingPackageError(
            "The Python package {package} is missing. Run the tool 'Check the "
            "installation' (check), which says how to get it.",
            package=error.name,
        ) from error
    except OSError as error:
        raise _explained(error) from error


def _ended(path: Path, ending: str) -> Path:
    return path.with_stem(f"{path.stem}_{ending}")


def _missing(declared: Parameter) -> ParameterError:
    return ParameterError("{label} ({option}) is required.", **_naming(declared))


def _naming(declared: Parameter) -> dict[str, str]:
    return {"label": tr(declared.label), "option": declared.option}


def _explained(error: OSError) -> TfeMapperError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return OutputError("The disk is full. Free some space, or write to another disk.")
    if error.filename is None:
        return TfeMapperError("A file could not be read or written: {cause}", cause=error)
    path = error.filename2 or error.filename
    return TfeMapperError("Cannot use {path}: {cause}.", path=path, cause=error.strerror)
