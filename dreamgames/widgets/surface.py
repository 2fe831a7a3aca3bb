"""An ipycanvas that is crisp, survives a reload, and draws SVG art as cached sprites."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipycanvas
import ipywidgets

from dreamgames.render import svg
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

# Pixels to a unit. The stylesheet scales the canvas down again.
DENSITY = 2


@contextmanager
def _batch(canvas: Any) -> Iterator[None]:
    """`hold_canvas`, mended. This is the only use of ipycanvas's private names."""
    manager = canvas._canvas_manager
    # A reloaded page has not been told which canvas is current.
    manager._current_canvas = None
    try:
        with ipycanvas.hold_canvas():
            yield
    finally:
        # An exception would leave caching on, with half a frame in the cache.
        manager._caching, manager._commands_cache, manager._buffers_cache = False, [], []


class Sprite:
    """Art kept on a hidden canvas, with its origin `left` and `top` units inside its box.

    Closing a canvas kills the others on the page, so a sprite is given new art instead of being replaced.
    """

    def __init__(self, width: float, height: float, left: float = 0, top: float = 0) -> None:
        self.box = (-left, -top, width, height)
        self._image = ipywidgets.Image(format="svg+xml")
        self.canvas = ipycanvas.Canvas(
            width=round(width * DENSITY), height=round(height * DENSITY), layout=self._image.layout
        )
        self._art: str | None = None
        self.stale = True
        self.set("")

    def set(self, art: str) -> None:
        if art != self._art:
            self._art, self.stale = art, True
            left, top, width, height = self.box
            body = svg.placed(art, -left * DENSITY, -top * DENSITY, DENSITY)
            self._image.value = svg.document(width * DENSITY, height * DENSITY, body).encode()

    def refresh(self) -> None:
        if self.stale:
            self.canvas.clear()
            self.canvas.draw_image(self._image, 0, 0, self.canvas.width, self.canvas.height)
            self.stale = False


class Surface:
    """`paint` draws a whole frame, in units, from its owner's state. It is called again after a reload."""

    def __init__(self, screen: Screen, width: int, height: int, paint: Callable[[], None]) -> None:
        self.canvas = kit.styled(ipycanvas.Canvas(width=width * DENSITY, height=height * DENSITY), "canvas")
        self._paint = paint
        self._sprites: list[Sprite] = []
        self._guard = screen.guard
        self.canvas.on_client_ready(screen.guard(self._start_again))
        screen.on_page(lambda _: self._start_again())

    def sprite(self, width: float, height: float, left: float = 0, top: float = 0) -> Sprite:
        self._sprites.append(Sprite(width, height, left, top))
        return self._sprites[-1]

    def on_press(self, callback: Callable[[float, float], object]) -> None:
        """A click or a tap, in units. static/bridge/pointer.js turns taps into mouse presses."""
        self.canvas.on_mouse_down(self._guard(lambda x, y: callback(x / DENSITY, y / DENSITY)))

    def _start_again(self) -> None:
        for sprite in self._sprites:
            sprite.stale = True
        self.repaint()

    def repaint(self) -> None:
        try:
            with _batch(self.canvas):
                self.canvas.set_transform(DENSITY, 0, 0, DENSITY, 0, 0)
                # `clear` would wipe the page's copy at once, while a new sprite may still be loading.
                self.canvas.clear_rect(0, 0, self.canvas.width, self.canvas.height)
                self._paint()
        except BaseException:
            for sprite in self._sprites:
                sprite.stale = True
            raise

    @contextmanager
    def moved(
        self, x: float, y: float, scale: float = 1, turn: float = 0, alpha: float = 1
    ) -> Iterator[None]:
        """Draw with the origin at `x`, `y`, turned clockwise by degrees."""
        cos, sin = (round(scale * f(math.radians(turn)), 3) for f in (math.cos, math.sin))
        self.canvas.save()
        self.canvas.transform(cos, sin, -sin, cos, round(x, 1), round(y, 1))
        if alpha < 1:
            self.canvas.global_alpha = max(0.0, round(alpha, 2))
        yield
        self.canvas.restore()

    def stamp(
        self, sprite: Sprite, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, alpha: float = 1
    ) -> None:
        sprite.refresh()
        with self.moved(x, y, scale, turn, alpha):
            self.canvas.draw_image(sprite.canvas, *sprite.box)

    def bring_forward(self, sprite: Sprite, areas: Sequence[tuple[float, float, float, float]]) -> None:
        """Stamp `sprite` again, but only inside `areas`: each a left, a top, a width and a height."""
        if areas:
            with self.moved(0, 0):
                self.canvas.begin_path()
                for area in areas:
                    self.canvas.rect(*(round(measure, 1) for measure in area))
                self.canvas.clip()
                self.stamp(sprite)

    def write(
        self, words: str, x: float, y: float, size: float, fill: str, width: float, bold: bool = True
    ) -> None:
        """A centred line on the baseline `y`. The browser squeezes it rather than let it pass `width`."""
        self.canvas.font = f"{'bold ' if bold else ''}{size:.1f}px {svg.FONT}"
        self.canvas.text_align = "center"
        self.canvas.fill_style = fill
        self.canvas.fill_text(words, x, y, width)

    def disc(self, x: float, y: float, radius: float, fill: str, alpha: float = 1) -> None:
        with self.moved(x, y, alpha=alpha):
            self.canvas.fill_style = fill
            self.canvas.fill_circle(0, 0, round(radius, 1))

    def ring(self, x: float, y: float, radius: float, colour: str, width: float) -> None:
        self.canvas.stroke_style, self.canvas.line_width = colour, width
        self.canvas.stroke_circle(round(x, 1), round(y, 1), round(radius, 1))

    def outline(self, x: float, y: float, across: float, down: float, colour: str, width: float) -> None:
        self.canvas.stroke_style, self.canvas.line_width, self.canvas.line_join = colour, width, "round"
        self.canvas.stroke_rect(x, y, across, down)

    def pill(self, words: str, x: float, y: float, size: float, fill: str, ink: str) -> None:
        """A label centred on `x`, `y`."""
        width = svg.text_width(words, size)
        self.canvas.line_cap = "round"
        for colour, height in ((ink, size * 1.5 + 3), (fill, size * 1.5)):
            self.canvas.stroke_style, self.canvas.line_width = colour, height
            self.canvas.stroke_line(x - width / 2 + size * 0.4, y, x + width / 2 - size * 0.4, y)
        self.write(words, x, y + size * 0.35, size, ink, width)

    def veil(self, colour: str, alpha: float) -> None:
        """Dim whatever has been drawn so far."""
        with self.moved(0, 0, alpha=alpha):
            self.canvas.global_composite_operation, self.canvas.fill_style = "source-atop", colour
            self.canvas.fill_rect(0, 0, self.canvas.width, self.canvas.height)
