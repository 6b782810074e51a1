"""The refusals that users see. A message gives the value, the cause and the cure."""

from .translation import tr


class TfeMapperError(Exception):
    """Any refusal; every interface shows it as one message, without a traceback."""

    def __init__(self, text: str, /, **values: object) -> None:
        super().__init__(tr(text, **values))


class ParameterError(TfeMapperError):
    """A parameter is missing, out of bounds or at odds with another."""


class InputError(TfeMapperError):
    """An input is damaged, ambiguous, too large or unfit for the job."""


class OutputError(TfeMapperError):
    """An output cannot be written, or would destroy an input."""


class NetworkError(TfeMapperError):
    """A catalogue or its files could not be read. ``is_passing`` if that may soon mend."""

    is_passing = False


class MissingPackageError(TfeMapperError):
    """A Python package that the job needs is not installed."""


class Cancelled(TfeMapperError):
    """The user stopped the run."""
