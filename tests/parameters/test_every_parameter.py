from importlib import import_module
from pathlib import Path

import pytest

from tfe_mapper.tools import TOOLS

PROVEN = {
    (mark.args[0], name)
    for path in Path(__file__).parent.glob("test_*_parameters.py")
    for test in vars(import_module(path.stem)).values()
    for mark in getattr(test, "pytestmark", ())
    if mark.name == "proves"
    for name in mark.args[1:]
}


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_every_parameter_has_a_test(tool):
    assert [each.name for each in tool.parameters() if (tool, each.name) not in PROVEN] == []
