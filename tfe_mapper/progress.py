"""Progress, messages and cancelling.

Like a logger, the listener is ambient, so that estimators keep scikit-learn's signatures. It
belongs to the calling thread: two runs at once never meet, and worker threads report nothing.
"""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import TypeVar

from .errors import Cancelled, TfeMapperError
from .translation import tr

Item = TypeVar("Item")


class Listener:
    """Receives a run's progress. This one ignores it; hosts override what they show."""

    def advance(self, fraction: float) -> None:
        """The run is this far along, from 0 to 1."""

    def info(self, message: str) -> None:
        """Something worth a line in the log."""

    def warn(self, message: str) -> None:
        """Something that the user should check."""

    def is_cancelled(self) -> bool:
        """Whether the run should stop."""
        return False


@dataclass(frozen=True)
class _Span:
    """The share of the whole run that the current step fills."""

    listener: Listener
    start: float = 0.0
    end: float = 1.0
    warned: set[str] | None = None
    cautions: list[str] | None = None
    subject: str = ""

    def at(self, fraction: float) -> float:
        return self.start + fraction * (self.end - self.start)


_SILENT = _Span(Listener())
_span: ContextVar[_Span] = ContextVar("span", default=_SILENT)


@contextmanager
def _within(span: _Span) -> Iterator[None]:
    token = _span.set(span)
    try:
        yield
    finally:
        _span.reset(token)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    """Send everything in the block to ``listener``; None keeps the current one."""
    span = _Span(listener, warned=set()) if listener else _span.get()
    with _within(replace(span, cautions=list(_span.get().cautions or ()))):
        yield


@contextmanager
def stage(start: float, end: float, message: str = "") -> Iterator[None]:
    """Run a step that fills ``start`` to ``end`` of the enclosing one."""
    checkpoint()
    if message:
        info(message)
    outer = _span.get()
    with _within(replace(outer, start=outer.at(start), end=outer.at(end))):
        yield
    outer.listener.advance(outer.at(end))


def uncounted() -> AbstractContextManager[None]:
    """Run a step that adds no progress, since it is brief or of unknown length."""
    return stage(0, 0)


@contextmanager
def about(subject: str) -> Iterator[None]:
    """Begin the block's messages, and its refusal, with the name of what they are about."""
    try:
        with _within(replace(_span.get(), subject=f"{subject}: ")):
            yield
    except TfeMapperError as refusal:
        if not isinstance(refusal, Cancelled):
            refusal.args = (f"{subject}: {refusal}",)
        raise


def track(items: Collection[Item]) -> Iterator[Item]:
    """Iterate, giving each item an equal share of the current step and stopping on cancel."""
    span = _span.get()
    for done, item in enumerate(items):
        checkpoint()
        end = span.at((done + 1) / len(items))
        part = replace(span, start=span.at(done / len(items)), end=end)
        _span.set(part)
        try:
            yield item
        finally:
            if _span.get() is part:  # an abandoned loop may be collected long after its run
                _span.set(span)
        span.listener.advance(end)


def checkpoint() -> None:
    """Raise :class:`Cancelled` if the user has asked to stop."""
    if _span.get().listener.is_cancelled():
        raise Cancelled("Cancelled. Nothing was written.")


def info(text: str, /, **values: object) -> None:
    """Log a line, translated."""
    span = _span.get()
    span.listener.info(span.subject + tr(text, **values))


def warn(text: str, /, **values: object) -> None:
    """Ask the user to check something, in their language, and only once in a run."""
    span = _span.get()
    message = span.subject + tr(text, **values)
    if span.warned is not None and message not in span.warned:
        span.warned.add(message)
        span.listener.warn(message)


def caution(text: str, /, **values: object) -> None:
    """Warn, and have the run's reports say the same."""
    warn(text, **values)
    if (noted := _span.get().cautions) is not None:
        noted.append(tr(text, **values))


def cautions_of_run() -> list[str]:
    """What ``caution`` has said so far, each once."""
    return list(dict.fromkeys(_span.get().cautions or ()))
