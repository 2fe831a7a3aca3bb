"""A lesson's blocks as HTML that needs no MathJax, script or font. `stylesheet()` goes with it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from dreamgames.classroom.questions import rich_text
from dreamgames.classroom.questions.model import Bars, Block, Drawing, Grid, Maths, Question, Rich, Tree, Venn
from dreamgames.classroom.questions.rich_text import line as line_html
from dreamgames.render import diagrams, svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.prose import inline, items, plain
from dreamgames.render.tables import Row, Table
from dreamgames.storage.files import packaged

__all__ = ["html_of", "inline", "items", "line_html", "note", "plain", "prompt_html", "said", "stylesheet"]

_FRACTION = re.compile(r"(?<![\w.,/])([0-9](?:[0-9.,]*[0-9])?)/([0-9](?:[0-9.,]*[0-9])?)(?![0-9/])")
# A screen reader and a copy both get the slash.
_STACKED = Markup(
    '<span class="dg-frac"><span>{}</span><span class="dg-slash">/</span><span>{}</span></span>'
)


@dataclass(frozen=True)
class SentDrawing(Drawing):
    """One that came in a code or a file. It is only ever shown as an image, in which nothing can run."""


def stylesheet() -> str:
    """The styles of the blocks. They follow the kit's colours in a panel, and have their own on paper."""
    return packaged("dreamgames.classroom.questions", "maths.css") + diagrams.stylesheet()


def note(words: str, kind: str = "") -> Markup:
    """`kind` is "right", "wrong", "hint" or "ponder"."""
    return tag("p", inline(words), css=f"dg-note dg-{kind or 'plain'}")


def said(words: str, kind: str = "") -> Markup:
    """A note in a question's own words, such as a hint, which can have code and LaTeX."""
    return tag("p", line_html(words), css=f"dg-note dg-{kind or 'plain'}")


def html_of(blocks: Iterable[Block]) -> Markup:
    return tag("div", *map(_block, blocks), css="dg-prose")


def prompt_html(question: Question) -> Markup:
    """With its picture."""
    return html_of([Rich(question.prompt), *question.picture])


def _block(block: Block) -> Markup:
    match block:
        case str():
            return tag("p", inline(block))
        case Rich():
            return rich_text.paragraphs(block.text)
        case SentDrawing():
            return tag("div", svg.image(block.svg, block.words), css="dg-drawing")
        case Drawing():
            return tag("div", svg.inline(block.svg), css="dg-drawing")
        case Maths():
            return tag("p", _stacked(inline(block.text)), css="dg-maths")
        case Grid() | Tree() | Venn():
            return diagrams.diagram_html(block)
        case Bars():
            return _bars(block)


def _stacked(line: Markup) -> Markup:
    parts, start = [], 0
    for fraction in _FRACTION.finditer(line):
        parts += [line[start : fraction.start()], _STACKED.format(*fraction.groups())]
        start = fraction.end()
    return join([*parts, line[start:]])


def _bars(bars: Bars) -> Markup:
    longest = max((length for _, length, _ in bars.rows), default=0) or 1
    rows = []
    for index, (label, length, words) in enumerate(bars.rows):
        bar = tag("i", style=f"width:{55 * length / longest:.1f}%")
        rows.append(Row([inline(label), bar + inline(words)], "dg-picked" if index in bars.marked else ""))
    return Table((), rows, inline(bars.caption)).html("dg-bars")
