"""One test that proves the same parameters of several tools."""

import pytest


def proves_for(tools, *names):
    """Run a test once for each tool, as its argument ``tool``, claiming these parameters."""
    return pytest.mark.parametrize(
        "tool",
        [pytest.param(t, id=t.name, marks=pytest.mark.proves(t, *names)) for t in tools],
    )
