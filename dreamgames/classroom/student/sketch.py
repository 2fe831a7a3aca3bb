"""Charts that move. matplotlib takes too long over a frame, so these are written straight as SVG."""

import math
from collections.abc import Iterable

from dreamgames.render.html import Markup, tag

WIDTH, HEIGHT = 440, 270
LEFT, RIGHT, TOP, BOTTOM = 48, 26, 30, 48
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
    """Axes from `across` and `up`, both (low, high). A name in `css` is a class in static/lesson.css."""

    def __init__(self, title: str, x_label: str, across: Point, up: Point) -> None:
        self._across, self._up = across, up
        self._parts = [
            tag("text", title, css="dg-s-title", x=4, y=16),
            tag("text", x_label, x=WIDTH / 2, y=HEIGHT - 3, text_anchor="middle"),
        ]

    def _at(self, x: float, y: float) -> Point:
        (left, right), (low, high) = self._across, self._up
        share = min(1, max(0, (y - low) / (high - low)))
        return (
            round(LEFT + (x - left) / (right - left) * (WIDTH - LEFT - RIGHT), 1),
            round(HEIGHT - BOTTOM - share * (HEIGHT - TOP - BOTTOM), 1),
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
        box = f"0 0 {WIDTH} {HEIGHT}"
        return tag("svg", *self._parts, css="dg-sketch", viewBox=box, role="img", aria_label=words)
