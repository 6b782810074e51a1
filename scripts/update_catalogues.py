"""Bring i18n/*.ts in line with the source: ``python -m scripts.update_catalogues``.

Qt's own extractor cannot see the tools' docstrings and parameters, so the strings are found here.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tfe_mapper.tools import TOOLS

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted((ROOT / "i18n").glob("*.ts"))
TRANSLATES = re.compile(
    r"tr|mark|info|warn|caution|Cancelled|NotSpectra|"
    r"(Input|Output|Parameter|Network|MissingPackage|TfeMapper)Error"
)


def _translation_calls() -> Iterator[ast.Call]:
    """Every call in the plugin that translates its first argument."""
    for package in ("tfe_mapper", "processing_provider"):
        for path in sorted((ROOT / package).rglob("*.py")):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and TRANSLATES.fullmatch(
                    getattr(node.func, "id", "")
                ):
                    yield node


def source_strings() -> list[str]:
    """All the text that users see, in English."""
    texts = [call.args[0] for call in _translation_calls()]
    strings = {str(text.value) for text in texts if isinstance(text, ast.Constant)}
    for tool in TOOLS:
        strings.update(tool.help(), *((each.label, each.help) for each in tool.parameters()))
    return sorted(strings)


def read_catalogue(path: Path) -> dict[str, str]:
    """Each source string's translation; empty where there is none yet."""
    messages = ElementTree.parse(path).iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write_catalogue(path: Path, translations: dict[str, str]) -> None:
    """Write today's strings, dropping those that are gone and marking new ones unfinished."""
    root = ElementTree.Element("TS", version="2.1", language=path.stem.removeprefix("tfe_mapper_"))
    root.append(ElementTree.Comment(" Machine-translated. Corrections are welcome. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "TfeMapper"
    for source in source_strings():
        message, text = ElementTree.SubElement(context, "message"), translations.get(source)
        ElementTree.SubElement(message, "source").text = source
        state = {} if text else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = text
    ElementTree.indent(root, space="")
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    for catalogue in CATALOGUES:
        write_catalogue(catalogue, read_catalogue(catalogue))
