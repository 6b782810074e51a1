"""Which rows are samples, and not statistics, quality control or the header again."""

import re
from collections import Counter
from itertools import groupby

from ..progress import warn
from ..translation import listing
from .cells import Row, cell_text
from .headers import Header
from .table import is_id_name

_STATISTIC = (
    r"(sub-?|grand )?totals?|sum|mean|average|avg|median|m[ií]n(im(um|[oa]))?|m[aá]x(im(um|[oa]))?|"
    r"st(d|andard)?[ ._]*dev(iation)?|variance|soma|suma|média|mediana|promedio|"
    r"desv(io|iaci[oó]n)?[ .-]*(padr[aã]o|pad|est[aá]ndar|est|t[ií]pica)|vari[aâ]n(cia|za)|"
    r"[合总小]计|(加权|算术)?平均(值|数|品位)?|均值|最[大小高低](值|品位)?|中位数|中值|标准偏?差|方差"
)
_QUALIFIER = r"(weighted|overall|arithmetic|grade|value|valor|teor|ley|geral|general|ponderad[oa])"
_SUMMARY = re.compile(
    rf"(?i)({_QUALIFIER} )?({_STATISTIC})\.?( {_QUALIFIER}| of .+| ?[(\uff08].*)?[ :\uff1a]*|"
    r".+ (total|average|汇总|平均值)"  # a spreadsheet's subtotals
)
# These may as well name a sample, so they count only beside the others, or at the end.
_PERHAPS_SUMMARY = re.compile(
    r"(?i)(s\.?d|std|se|sem|rsd|c\.?v|dp|de|var|n|count|range|mode|moda|media|rango|amplitude|"
    rf"({_STATISTIC}|n) \D.*|.*\bpercentil.*|"
    r"contagem|skew(ness)?|kurtosis|q[13]|p\d0|\d\d%|变异系数|极差|计数|样品数)[ .:%()]*"
)
_CONTROLS = re.compile(
    r"(?i)(\w+ ){0,2}(duplicates|replicates|repeats|standards|blanks|checks|reference materials)|"
    r"prep wash|qa/?qc|qc|quality control|duplicatas|duplicados|padrões|brancos|blancos|"
    r"controle? de (qualidade|calidad)|质量控制|质控样品?|重复样品?|标准物质|标准样品"
)


def sample_rows(body: list[Row], header: Header, name: str) -> list[int]:
    """The places of the samples; the other rows are named in a warning."""
    id_column = next((place for place, each in enumerate(header.names) if is_id_name(each)), None)
    labels = [_label(row, id_column) for row in body]
    skipped = _summaries(body, labels, id_column is not None) | _controls(body, labels)
    skipped |= {place for place, row in enumerate(body) if _repeats_header(row, header)}
    if skipped:
        warn(
            "These rows of {name} are not samples, and were skipped: {labels}.",
            name=name,
            labels=listing(labels[place] for place in sorted(skipped)),
        )
    return [place for place in range(len(body)) if place not in skipped]


def _label(row: Row, id_column: int | None) -> str:
    """The row's sample name, or else its first cell."""
    named = row[id_column] if id_column is not None and id_column < len(row) else None
    return cell_text(next(cell for cell in (named, *row) if cell is not None))


def _summaries(body: list[Row], labels: list[str], has_ids: bool) -> set[int]:
    sure = {place for place, label in enumerate(labels) if _SUMMARY.fullmatch(label)}
    found = sure | {p for p, label in enumerate(labels) if _PERHAPS_SUMMARY.fullmatch(label)}
    if not has_ids:  # a first column of classes: Alta, Média, Baixa
        counts = Counter(labels)
        found = {place for place in found if counts[labels[place]] == 1 or None in body[place]}
    runs = (
        [place for _, place in run]
        for _, run in groupby(enumerate(sorted(found)), key=lambda pair: pair[1] - pair[0])
    )
    return {
        place
        for run in runs
        if sure.intersection(run) or (run[-1] == len(body) - 1 and _are_coded(labels[: run[0]]))
        for place in run
    }


def _are_coded(names: list[str]) -> bool:
    """Whether samples' names hold digits, so that a bare word stands out."""
    return bool(names) and all(re.search(r"\d", name) for name in names)


def _controls(body: list[Row], labels: list[str]) -> set[int]:
    """The rows under a heading such as "Pulp Duplicates", as far as the next heading."""
    found, is_control = set(), False
    for place, (row, label) in enumerate(zip(body, labels, strict=True)):
        if row.count(None) == len(row) - 1 and not re.search(r"\d", label):
            is_control = bool(_CONTROLS.fullmatch(label.strip(" :")))
        if is_control:
            found.add(place)
    return found


def _repeats_header(row: Row, header: Header) -> bool:
    """As where files were joined end to end."""
    cells = zip(row, header.names, strict=False)
    return len(row) - row.count(None) > 1 and all((cell or "") == name for cell, name in cells)
