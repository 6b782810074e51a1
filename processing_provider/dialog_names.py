"""Parameters and tools, named in help, messages and reports as QGIS's dialogs name them."""

import re
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import Any

from ..tfe_mapper.tools import TOOLS
from ..tfe_mapper.tools.tool import Tool
from ..tfe_mapper.translation import spelling, tr

_OPTION = re.compile(r"(?<![\w/-])--[a-z-]+", re.ASCII)
_TOOL_LABELS = {tool.name: tool.label for tool in TOOLS}
# Translations have their own quotation marks and brackets.
_QUOTED_TOOL = re.compile(f"(?<=['\u2018\u201c])(?:{'|'.join(_TOOL_LABELS)})(?=['\u2019\u201d])")
_LABEL_AND_OPTION = re.compile(r"{label} ?[(\uff08]{option}[)\uff09]")
_SAID_TWICE = re.compile(r"\b(\w[\w -]*) \(('\1')\)", re.IGNORECASE)  # limits ('Limits')


def dialog_names(tool: type[Tool[Any]]) -> AbstractContextManager[None]:
    """While this lasts, text has labels for ``--options``: the tool's own, or else another's."""
    return spelling(partial(_respelled, tool))


def _respelled(tool: type[Tool[Any]], text: str) -> str:
    def label_of(option: re.Match[str]) -> str:
        labels = _labels(tool)
        if label := labels.get(option[0]):
            return f"'{tr(label)}'"
        label = labels.get(option[0].replace("--no-", "--"))
        return tr("switch off '{label}'", label=tr(label)) if label else option[0]

    text, options = _OPTION.subn(label_of, _LABEL_AND_OPTION.sub("'{label}'", text))
    text = _SAID_TWICE.sub(r"\2", text) if options else text
    return _QUOTED_TOOL.sub(lambda name: tr(_TOOL_LABELS[name[0]]), text)


@cache
def _labels(tool: type[Tool[Any]]) -> dict[str, str]:
    return {each.option: each.label for owner in (*TOOLS, tool) for each in owner.parameters()}
