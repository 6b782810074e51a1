"""``@pytest.mark.proves(Train, "area")`` says that a test shows what a parameter does.

The claim is checked: the test runs once more with the parameter ignored, and must then fail.
A required parameter cannot be ignored, so there the tool only has to run.
"""

from dataclasses import replace

import pytest


def pytest_generate_tests(metafunc):
    claims = [
        pytest.param(
            (tool, name),
            id=f"{tool.name} ignoring {name}",
            marks=pytest.mark.ignoring,
        )
        for tool, *names in (mark.args for mark in metafunc.definition.iter_markers("proves"))
        for name in names
        if not {each.name: each for each in tool.parameters()}[name].required
    ]
    if claims:
        metafunc.parametrize(
            "_watched", [pytest.param(None, id="as given"), *claims], indirect=True
        )


@pytest.fixture(autouse=True)
def _watched(request, monkeypatch):
    """The claimed tools that have not run yet. One parameter may be dropped from their runs."""
    claimed = {mark.args[0] for mark in request.node.iter_markers("proves")}
    ignored_by, ignored = getattr(request, "param", None) or (None, None)
    for tool in claimed:

        def run(self, *arguments, _run=tool.run, **named):
            claimed.discard(type(self))
            unset = {ignored: None} if type(self) is ignored_by else {}
            return _run(replace(self, **unset), *arguments, **named)

        monkeypatch.setattr(tool, "run", run)
    return claimed


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    if call.when != "call" or report.skipped:
        return
    if item.get_closest_marker("ignoring"):
        report.outcome = "failed" if report.passed else "passed"
        report.longrepr = "It passes with the parameter ignored." if report.failed else None
    elif report.passed and item.funcargs["_watched"]:
        report.outcome, report.longrepr = "failed", "It does not run the tool that it names."
