"""One self-contained HTML page, built from a few kinds of block. All text is escaped."""

import base64
import io
import math
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .. import __version__
from ..progress import cautions_of_run, checkpoint
from ..translation import tr
from .templating import render

if TYPE_CHECKING:  # matplotlib takes half a second to load, and some pages have no plot
    from matplotlib.figure import Figure

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#999999")
# matplotlib's settings and fonts belong to the process, and two runs may draw at once.
_DRAWING = threading.Lock()


@dataclass(frozen=True)
class Paragraph:
    """Text. A ``tone`` of good, caution or bad sets it in a coloured box."""

    text: str
    tone: str = ""


@dataclass(frozen=True)
class Rows:
    """A table; floats are shown to four significant digits."""

    header: Sequence[str]
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Plot:
    """A figure with its caption. Half-width plots pair up side by side."""

    figure: "Figure"
    caption: str

    @property
    def is_wide(self) -> bool:
        """Whether it fills the page's width."""
        return self.figure.get_figwidth() > 6

    def svg_uri(self) -> str:
        """The figure as an image whose text the browser sets, in any script."""
        checkpoint()
        buffer = io.BytesIO()
        with drawing():
            self.figure.savefig(buffer, format="svg", metadata={"Date": None, "Creator": None})
        return _svg_uri(buffer.getvalue())


@dataclass(frozen=True)
class Sketch:
    """A picture that is already SVG, with its caption."""

    svg: str
    caption: str
    is_wide: bool = False

    def svg_uri(self) -> str:
        """The picture as an image."""
        return _svg_uri(self.svg.encode())


def _svg_uri(svg: bytes) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode()


@dataclass(frozen=True)
class Section:
    """A heading and what stands under it."""

    heading: str
    blocks: Sequence[Paragraph | Rows | Plot | Sketch]


@contextmanager
def drawing() -> Iterator[None]:
    """Enter this to save a figure."""
    from matplotlib import rc_context

    with _DRAWING, rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        yield


def new_plot(x_label: str, y_label: str, *, wide: bool = False) -> tuple["Figure", Any]:
    """A figure and its axes in the reports' look. Pass users' text through ``literal``."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9.2 if wide else 4.6, 3.7))
    left = 0.085 if wide else 0.17
    figure.subplots_adjust(left=left, right=0.96, bottom=0.15, top=0.95)
    axes = figure.add_subplot()
    axes.set(xlabel=literal(x_label), ylabel=literal(y_label))
    axes.set_prop_cycle(color=COLOURS)
    axes.spines[["top", "right"]].set_visible(False)
    axes.locator_params(nbins=6)
    return figure, axes


def literal(text: str) -> str:
    """Keep matplotlib from reading users' text as a formula."""
    return text.replace("$", r"\$")


def number(value: Any) -> str:
    """A value as reports show it.

    >>> number(-0.0), number(25340.2)
    ('0', '25,340')
    """
    if not isinstance(value, float):
        return "" if value is None else str(value)
    if not math.isfinite(value):
        return "\u2013"
    return f"{value:,.0f}" if abs(value) >= 1e4 else f"{value or 0:.4g}"


def render_page(title: str, sections: Sequence[Section], *, simulated: bool = False) -> str:
    """The HTML of a report. The run's own cautions come first, in one box of lines."""
    lines = "\n".join(cautions_of_run())
    cautions = Section("", [Paragraph(lines, "caution")] if lines else [])
    return render(
        "page.html",
        title=title,
        sections=[cautions, *sections],
        notice=tr("Simulated data: these figures describe no real mine or sample.") * simulated,
        footer=f"TFE Mapper {__version__}",
        number=number,
        kind=lambda block: type(block).__name__,
    )
