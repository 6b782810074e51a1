"""A recipe as text, such as ``savgol(50) absorbance + savgol(50, 1) pca(99.9)``.

Steps run from left to right. ``+`` starts another view of the raw spectra, and the views are set
side by side. ``visnir.`` or ``thermal.`` before a step keeps it to that domain. ``correlation``
and ``pca`` learn from samples, so they come last and act on all views at once.
"""

import re
from dataclasses import dataclass
from typing import Any

from ..errors import ParameterError
from ..parameters import Choice, Kind, Number
from ..tables.cells import cell_text
from ..translation import listing, tr
from .presets import PRESETS

MOST_STEPS = 24
MOST_COMPONENTS = 200

_NM = Number(0, 1e6)
_WAVELETS = (
    "haar",
    *(f"db{order}" for order in range(1, 21)),
    *(f"sym{order}" for order in range(2, 21)),
    *(f"coif{order}" for order in range(1, 6)),
)
# Each step's example, how many arguments it needs, and the kinds of all that it takes.
_GRAMMAR: dict[str, tuple[str, int, tuple[Kind, ...]]] = {
    "trim": ("trim(400-2450)", 2, (_NM, _NM)),
    "ranges": ("ranges(700-1000, 2100-2400)", 2, (_NM,) * 24),
    "wavelet": ("wavelet(db4, 4)", 0, (Choice(_WAVELETS), Number(1, 12, whole=True))),
    "savgol": (
        "savgol(50, 1)",
        0,
        (Number(0.1, 1e4), Number(0, 2, whole=True), Number(2, 5, whole=True)),
    ),
    "absorbance": ("absorbance(0.01)", 0, (Number(0, 1),)),
    "snv": ("snv", 0, ()),
    "continuum": ("continuum", 0, ()),
    "resample": ("resample(25)", 1, (Number(0.1, 1e4),)),
    "bins": ("bins(200)", 1, (Number(1, 20_000, whole=True),)),
    "correlation": ("correlation(0.8)", 0, (Number(0, 1),)),
    "pca": ("pca(99.9)", 0, (Number(1, 100), Number(1, MOST_COMPONENTS, whole=True))),
}
_LEARNED = ("correlation", "pca")
_TOKEN = re.compile(r"(?:(visnir|thermal)\.)?([a-z]+)\s*(?:\(([^()]*)\))?|\+|[^\s,]+")


@dataclass(frozen=True)
class Step:
    """One step; ``domain`` is None where it serves both."""

    name: str
    arguments: tuple[Any, ...] = ()
    domain: str | None = None

    def __str__(self) -> str:
        arguments = ", ".join(map(cell_text, self.arguments))
        return f"{self.name}({arguments})" if arguments else self.name

    @property
    def ranges_nm(self) -> tuple[tuple[float, float], ...]:
        """The arguments of ``trim`` or ``ranges``, in pairs."""
        return tuple(zip(self.arguments[::2], self.arguments[1::2], strict=True))

    @property
    def changes_quantity(self) -> bool:
        """Whether reflectance is no longer reflectance after it."""
        is_derivative = self.name == "savgol" and any(self.arguments[1:2])
        return is_derivative or self.name in ("absorbance", "snv", "continuum")


@dataclass(frozen=True)
class Steps:
    """A parsed recipe: the steps of each view, then those that learn, with their arguments."""

    views: tuple[tuple[Step, ...], ...]
    learned: dict[str, tuple[Any, ...]]

    def of_domain(self, domain: str) -> list[list[Step]]:
        """Each view's steps that serve a domain."""
        return [[step for step in view if step.domain in (None, domain)] for view in self.views]


def spelled_out(recipe: str) -> str:
    """The text with each preset's name replaced by its steps."""
    return " ".join(filter(None, (PRESETS.get(word, word) for word in recipe.casefold().split())))


def parse_recipe(text: str) -> Steps:
    """Read a recipe's text, or raise a ``ParameterError`` that shows the faulty step."""
    tokens = list(_TOKEN.finditer(text[: 100 * MOST_STEPS]))
    if len(tokens) > MOST_STEPS or len(text) > 100 * MOST_STEPS:
        raise ParameterError("A recipe has at most {count} steps.", count=MOST_STEPS)
    views: list[list[Step]] = [[]]
    learned: dict[str, tuple[Any, ...]] = {}
    for token in tokens:
        step = None if token[0] == "+" else _step(token)
        learns = step is not None and step.name in _LEARNED
        if "pca" in learned or (learned and (not learns or token[2] in learned)):
            raise ParameterError(
                "In the recipe, '{step}' comes too late. End with correlation, then pca, "
                "each at most once.",
                step=token[0].strip(),
            )
        if step is None:
            views.append([])
        elif learns:
            learned[step.name] = step.arguments
        else:
            views[-1].append(step)
    return Steps(tuple(map(tuple, views)), learned)


def _step(token: re.Match[str]) -> Step:
    domain, name, given = token.groups("")
    if name not in _GRAMMAR or (domain and name in _LEARNED):
        raise ParameterError(
            "The recipe has no step '{step}'. Give a preset ({presets}), or steps such as: "
            "{steps}.",
            step=token[0].strip(),
            presets=listing(PRESETS),
            steps=" ".join(example for example, *_ in _GRAMMAR.values()),
        )
    example, needed, kinds = _GRAMMAR[name]
    parts = [part.strip() for part in re.split(r",|(?<=[\d ])-", given)] if given.strip() else []
    try:
        if not needed <= len(parts) <= len(kinds):
            raise ValueError(tr("another number of values"))
        arguments = tuple(kind.parse(part) for kind, part in zip(kinds, parts, strict=False))
        if name in ("trim", "ranges") and not _are_ranges(arguments):
            raise ValueError(tr("ranges in nm, each from low to high"))
    except ValueError as expected:
        raise ParameterError(
            "The recipe's step '{step}' needs {expected}, as in {example}.",
            step=token[0].strip(),
            expected=expected,
            example=example,
        ) from None
    return Step(name, arguments, domain or None)


def _are_ranges(ends: tuple[float, ...]) -> bool:
    return len(ends) % 2 == 0 and all(map(float.__lt__, ends[::2], ends[1::2]))
