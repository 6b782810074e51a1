import pytest

from tfe_mapper.tools import TOOLS


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_every_parameter_has_a_test(tool, proven):
    assert [each.name for each in tool.parameters() if (tool, each.name) not in proven] == []
