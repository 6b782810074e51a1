import ast
from string import Formatter

import pytest

from scripts.update_catalogues import CATALOGUES, ROOT, TRANSLATES, read_catalogue, source_strings

SOURCES = source_strings()


def placeholders(text):
    return sorted({(name, spec) for _, name, spec, _ in Formatter().parse(text) if name})


def test_both_languages_are_there():
    assert [path.stem for path in CATALOGUES] == ["tfe_mapper_pt_BR", "tfe_mapper_zh_CN"]


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_string_is_translated_with_its_placeholders(path):
    catalogue = read_catalogue(path)
    assert [text for text in SOURCES if not catalogue.get(text)] == []
    assert [text for text in SOURCES if placeholders(text) != placeholders(catalogue[text])] == []
    assert [text for text in SOURCES if len(text) > 40 and catalogue[text] == text] == []
    assert catalogue.keys() == set(SOURCES)


def test_no_message_bypasses_the_catalogues():
    def has_words(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        texts = [part.value for part in parts if isinstance(part, ast.Constant)]
        return any(character.isalpha() for text in texts for character in str(text))

    paths = [*ROOT.glob("tfe_mapper/*/**/*.py"), *ROOT.glob("processing_provider/*.py")]
    bare = [
        f"{path.name}:{node.lineno}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and node.args
        if (name := getattr(node.func, "id", "")) == "Paragraph"
        or (TRANSLATES.fullmatch(name) and isinstance(node.args[0], ast.JoinedStr))
        if has_words(node.args[0])
    ]
    assert bare == []


def test_whatever_fills_in_a_message_is_known_to_the_catalogues():
    def is_filled_in(call):
        text = getattr(call.args[0], "value", None)
        return isinstance(text, str) and any(f"{{{each.arg}" in text for each in call.keywords)

    unknown = [
        f"{path.name}:{node.lineno}"
        for package in ("tfe_mapper", "processing_provider")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and node.args and is_filled_in(node)
        if node.args[0].value not in SOURCES
    ]
    assert unknown == []
