"""``@pytest.mark.proves(Train, "area")`` says that a test shows what a parameter does.

The claim is checked: the test runs once more with the parameter ignored, and must then fail.
A required parameter cannot be ignored, so there the tool only has to run.
The mark may also stand on a ``pytest.param`` case, where it speaks for that case alone.
"""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from blank_reports import blank_reports
from small_mine import SmallMine


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """The small mine, whose training reports are left blank."""
    blank_reports(monkeypatch)
    return SmallMine(tmp_path)


def claims(marks):
    """The tools and parameters that these marks name, each pair once."""
    named = (mark.args for mark in marks if mark.name == "proves")
    return list(dict.fromkeys((tool, name) for tool, *names in named for name in names))


def with_cases(marks):
    """A test's marks, and those on its ``pytest.param`` cases."""
    for mark in marks:
        yield mark
        cases = mark.args[-1] if mark.name == "parametrize" else ()
        for case in cases if isinstance(cases, list | tuple) else ():  # spare an iterator
            if isinstance(case, type(pytest.param())):
                yield from case.marks


@pytest.fixture(scope="module")
def proven():
    """Every claim in this folder, whichever of its tests were selected."""
    return {
        claim
        for path in Path(__file__).parent.glob("test_*_parameters.py")
        for test in vars(import_module(path.stem)).values()
        for claim in claims(with_cases(getattr(test, "pytestmark", ())))
    }


def pytest_generate_tests(metafunc):
    optional = [
        pytest.param(
            (tool, name),
            id=f"{tool.name} ignoring {name}",
            marks=pytest.mark.ignoring(tool, name),
        )
        for tool, name in claims(with_cases(metafunc.definition.iter_markers()))
        if not {each.name: each for each in tool.parameters()}[name].required
    ]
    if optional:
        metafunc.parametrize(
            "_watched", [pytest.param(None, id="as given"), *optional], indirect=True
        )


def pytest_collection_modifyitems(items):
    # Every case was crossed with every claim of its test, but answers only for its own.
    items[:] = [
        item
        for item in items
        if all(mark.args in claims(item.iter_markers()) for mark in item.iter_markers("ignoring"))
    ]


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
