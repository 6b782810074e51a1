"""A parameter: its kind, label, help and default."""

import dataclasses
from dataclasses import MISSING, dataclass
from typing import Any

from .files import Output
from .values import Choice, Kind, Several


@dataclass(frozen=True)
class Parameter:
    """One parameter of a tool. The label and help are English; pass them through ``tr``.

    Dialogs fold an ``advanced`` one away, and leave out a ``hidden`` one, which is still accepted.
    """

    name: str
    kind: Kind
    label: str
    help: str
    advanced: bool
    default: Any
    hidden: bool = False

    @property
    def required(self) -> bool:
        """Whether the user must give a value."""
        return self.default is MISSING

    @property
    def option(self) -> str:
        """Its spelling on the command line."""
        return "--" + self.name.replace("_", "-")

    @property
    def item_kind(self) -> Kind:
        """The kind of its value, or of each of several."""
        return self.kind.item if isinstance(self.kind, Several) else self.kind

    @property
    def choices(self) -> tuple[str, ...]:
        """The keys that it takes one or several of; empty for any other kind."""
        return self.item_kind.options if isinstance(self.item_kind, Choice) else ()

    @property
    def default_text(self) -> str:
        """Its default as a user would type it."""
        if isinstance(self.default, bool):
            return "on" if self.default else "off"
        values = self.default if isinstance(self.default, tuple) else (self.default,)
        return ",".join(
            f"{value:g}" if isinstance(value, float) else str(value) for value in values
        )


def parameter(
    kind: Kind, label: str, help: str, *, default: Any = MISSING, advanced: bool = False
) -> Any:
    """Declare a field of a tool. It is required unless it has a default or a usual place."""
    if isinstance(kind, Output) and kind.beside:
        default, advanced = None, True
    declared = {"kind": kind, "label": label, "help": help, "advanced": advanced}
    return dataclasses.field(default=default, metadata=declared)


def advanced(kind: Kind, label: str, help: str, default: Any = None) -> Any:
    """Declare an optional field that dialogs keep out of sight."""
    return parameter(kind, label, help, default=default, advanced=True)
