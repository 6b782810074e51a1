"""Which rows are samples, and not statistics, quality control or the header again."""

import re
from collections import Counter

from ..progress import warn
from ..translation import listing
from .cells import Row, cell_line
from .summaries import summaries_among
from .table import is_id_name

_CONTROLS = re.compile(
    r"(?i)(\w+ ){0,2}(duplicates|replicates|repeats|standards|blanks|checks|reference materials)|"
    r"prep wash|qa/?qc|quality control|duplicatas|duplicados|padrões|brancos|blancos|"
    r"controle? de (qualidade|calidad)|质量控制|质控样品?|重复样品?|标准物质|标准样品"
)


def sample_rows(body: list[Row], lines: list[int], names: list[str], source: str) -> list[int]:
    """The places of the samples among rows from these lines; a warning names the other rows."""
    id_column = next((place for place, name in enumerate(names) if is_id_name(name)), None)
    labels = [_label(row, id_column) for row in body]
    headers = {place for place, row in enumerate(body) if row == names}
    summaries = summaries_among(labels)
    if id_column is None:
        summaries -= _classes(body, labels, summaries)
    skipped = headers | summaries | _controls(body, labels, lines, headers)
    if skipped:
        warn(
            "These rows of {name} are not samples, and were skipped: {labels}.",
            name=source,
            labels=listing(labels[place] for place in sorted(skipped)),
        )
    return [place for place in range(len(body)) if place not in skipped]


def _label(row: Row, id_column: int | None) -> str:
    """The row's sample name, or else its first cell."""
    named = row[id_column] if id_column is not None and id_column < len(row) else None
    first = next(cell for cell in row if cell is not None) if named is None else named
    return cell_line(first)


def _classes(body: list[Row], labels: list[str], summaries: set[int]) -> set[int]:
    """The rows that only begin like statistics, in a column of classes: Alta, Média, Baixa."""
    others = [place for place in range(len(body)) if place not in summaries]
    if not summaries or all(re.search(r"\d", labels[place]) for place in others):
        return set()
    always = set.intersection(*(_filled(body[place]) for place in others))
    counts = Counter(labels)
    return {
        place
        for place in summaries
        if always <= _filled(body[place]) and (counts[labels[place]] > 1 or place < others[-1])
    }


def _filled(row: Row) -> set[int]:
    return {place for place, cell in enumerate(row) if cell is not None}


def _controls(body: list[Row], labels: list[str], lines: list[int], headers: set[int]) -> set[int]:
    """The rows under a heading such as "Pulp Duplicates", up to a heading, header or blank line."""
    found, is_control, has_rows = set(), False, False
    for place, row in enumerate(body):
        if row.count(None) == len(row) - 1:
            is_control, has_rows = bool(_CONTROLS.fullmatch(labels[place].strip(" :"))), False
        elif has_rows and (place in headers or lines[place] > lines[place - 1] + 1):
            is_control = False
        elif place not in headers:
            has_rows = True
        if is_control:
            found.add(place)
    return found
