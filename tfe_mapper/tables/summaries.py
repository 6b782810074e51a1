"""Which of a table's labels head statistics of its samples, or their detection limits."""

import re
from itertools import groupby

from .headers import LIMITS

_MEAN = r"mean|average|avg|média|promedio"
_STATISTIC = (
    rf"{_MEAN}|(sub-?|grand )?totals?|sum|median|m[ií]n(im(um|[oa]))?|m[aá]x(im(um|[oa]))?|"
    r"st(d|andard)?[ ._]*dev(iation|\.?[sp])?|variance|soma|suma|mediana|"
    r"desv(io|iaci[oó]n)?[ .-]*(padr[aã]o|pad|est[aá]ndar|est|t[ií]pica)|vari[aâ]n(cia|za)|"
    r"[合总小]\s*计|(加权|算术)?平\s*均\s*(值|数|品位)?|均值|最[大小高低](值|品位)?|中位数|中值|"
    r"标准偏?差|方差"
)
_QUALIFIER = r"(weighted|overall|arithmetic|grade|value|valor|teor|ley|geral|general|ponderad[oa])"
_SUMMARY = re.compile(
    rf"(?i)(({_QUALIFIER} )?({_STATISTIC})\.?( {_QUALIFIER}| of .+| ?[(\uff08](n ?=.*|\D*))?|"
    rf"({_MEAN}) \D+|{LIMITS})[ :\uff1a]*"
)
_SUBTOTAL_ENDINGS = (" total", " average", " 汇总", " 平均值")
# These may as well name a sample, so they count only beside the others, or at the end.
_PERHAPS_SUMMARY = re.compile(
    r"(?i)(s\.?d|std|se|sem|rsd|c\.?v|dp|de|var|n( samples)?|count|range|mode|moda|media|rango|"
    rf"amplitude|({_STATISTIC}) \D.*|.*\bpercentil.*|"
    r"contagem|skew(ness)?|kurtosis|\d\d%|变异系数|极差|计数|样品数)[ .:%()]*"
)
# Usually a point's name, so it counts only after the others, and where no sample is named so.
_QUANTILE = re.compile(r"(?i)q[13]|p\d0")
_CODE = re.compile(r"(?i)[pq]\d+")


def summaries_among(labels: list[str]) -> set[int]:
    """The places of the labels that are no sample's."""
    distinct = set(labels)

    def places(found: set[str]) -> set[int]:
        return {place for place, label in enumerate(labels) if label in found} if found else set()

    sure = places(set(filter(_SUMMARY.fullmatch, distinct)))
    subtotals = places({name for name in distinct if name.lower().endswith(_SUBTOTAL_ENDINGS)})
    if 2 * len(subtotals - sure) < len(labels) - len(sure):  # else samples are named so
        sure |= subtotals
    found = sure | places(set(filter(_PERHAPS_SUMMARY.fullmatch, distinct)))
    if sure and all(_QUANTILE.fullmatch(code) for code in filter(_CODE.fullmatch, distinct)):
        quantiles = places(set(filter(_QUANTILE.fullmatch, distinct)))
        found |= quantiles if min(quantiles, default=0) > min(sure) else set()
    runs = (
        [place for _, place in run]
        for _, run in groupby(enumerate(sorted(found)), key=lambda pair: pair[1] - pair[0])
    )
    return {
        place
        for run in runs
        if sure.intersection(run) or (run[-1] == len(labels) - 1 and _are_coded(labels[: run[0]]))
        for place in run
    }


def _are_coded(names: list[str]) -> bool:
    """Whether samples' names hold digits, so that a bare word stands out."""
    return bool(names) and all(re.search(r"\d", name) for name in names)
