"""Charts that move. matplotlib takes too long over a frame, so these are written straight as SVG."""

import copy
import math
import textwrap
from collections.abc import Iterable

from dreamgames.render.html import Markup, tag

WIDTH, PHONE_WIDTH = 440, 300
LEFT, RIGHT, PLOT, LINE = 44, 26, 192, 16
# The room for a letter of a title, which is the widest kind.
_LETTER = 7.5
Point = tuple[float, float]


def round_ticks(low: float, high: float, most: int = 6) -> list[float]:
    """Round numbers that cover `low` to `high`.

    >>> round_ticks(0, 47)
    [0, 10, 20, 30, 40, 50]
    """
    rough = (high - low or 1) / most
    power = 10 ** math.floor(math.log10(rough))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= rough)
    first = math.floor(low / step + 1e-9)
    return [round(n * step, 9) for n in range(first, max(first + 1, math.ceil(high / step - 1e-9)) + 1)]


class Sketch:
    """Axes from `across` and `up`, both (low, high). A name in `css` is a class in lesson.css."""

    def __init__(self, title: str, x_label: str, across: Point, up: Point, panel_width: int) -> None:
        self._across, self._up = across, up
        self._width = WIDTH if panel_width >= WIDTH else PHONE_WIDTH
        self.letters = int(self._width / _LETTER)
        titles, labels = textwrap.wrap(title, self.letters), textwrap.wrap(x_label, self.letters * 5 // 4)
        self._floor = LINE * (len(titles) + 1) + PLOT
        self._height = self._floor + LINE * (max(1, len(labels)) + 2)
        self._parts = [
            tag("text", words, css="dg-s-title", x=4, y=LINE * line) for line, words in enumerate(titles, 1)
        ]
        for line, words in enumerate(labels, 3):
            y = self._floor + LINE * line - 3
            self._parts.append(tag("text", words, x=self._width / 2, y=y, text_anchor="middle"))

    def copy(self) -> "Sketch":
        twin = copy.copy(self)
        twin._parts = list(self._parts)
        return twin

    def _at(self, x: float, y: float) -> Point:
        (left, right), (low, high) = self._across, self._up
        share = min(1, max(0, (y - low) / (high - low)))
        return (
            round(LEFT + (x - left) / (right - left) * (self._width - LEFT - RIGHT), 1),
            round(self._floor - share * PLOT, 1),
        )

    def line(self, points: Iterable[Point], css: str) -> None:
        path = " ".join("{},{}".format(*self._at(*point)) for point in points)
        self._parts.append(tag("polyline", css=f"dg-s-{css}", points=path))

    def level(self, y: float, css: str) -> None:
        self.line([(x, y) for x in self._across], css)

    def bar(self, x: float, y: float, css: str) -> None:
        self.line([(x - 0.4, self._up[0]), (x - 0.4, y), (x + 0.4, y), (x + 0.4, self._up[0])], css)

    def write(
        self,
        words: str,
        x: float,
        y: float,
        anchor: str = "middle",
        nudge: Point = (0, 0),
        css: str = "label",
    ) -> None:
        left, top = self._at(x, y)
        self._parts.append(
            tag("text", words, css=f"dg-s-{css}", x=left + nudge[0], y=top + nudge[1], text_anchor=anchor)
        )

    def y_tick(self, y: float, words: str) -> None:
        self.level(y, "rule")
        self.write(words, self._across[0], y, "end", (-6, 4), "tick")

    def x_tick(self, x: float, *lines: str) -> None:
        for index, words in enumerate(lines):
            self.write(words, x, self._up[0], nudge=(0, 16 + 13 * index), css="tick")

    def html(self, words: str) -> Markup:
        box = f"0 0 {self._width} {self._height}"
        return tag("svg", *self._parts, css="dg-sketch", viewBox=box, role="img", aria_label=words)
