"""The place of a chart in a panel. It has the chart drawn for the room there, so its words can be read."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from math import inf

from dreamgames.render.html import Markup
from dreamgames.render.images import CSS_DPI
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background

Draw = Callable[[float], Markup]
# In CSS pixels, a card's padding and border.
_EDGES = 28
_NARROWEST = 2.4


class ChartBox:
    """Put `widget` in the panel, and give `show` a function that draws for a width in inches:

        box = ChartBox(screen, 6.4)
        box.show(lambda inches: kit.chart(draw(figures.axes(None, inches, 3)), alt, table))

    It gets `usual`, or less if the panel has less room, and is called again when that changes. If the chart
    shares its row, `halved_from` and `thirds_from` are the `screen.width`s from which it has only that part.

    The picture stretches to fill the box. Words of 9 points are 12 px, so it must not shrink by more than 8%.
    `figures.is_narrow(ax)` says when to arrange things for a phone, and titles wrap by themselves.
    """

    def __init__(
        self,
        screen: Screen,
        usual: float,
        css: str = "",
        *,
        halved_from: float = inf,
        thirds_from: float = inf,
    ) -> None:
        self._screen, self._usual, self._halved_from, self._thirds_from = (
            screen,
            usual,
            halved_from,
            thirds_from,
        )
        self.widget = kit.markup(css=css)
        self._draw: Draw | None = None
        self._drawn_for = 0.0
        screen.on_resize(self._refit)

    @property
    def inches(self) -> float:
        width = self._screen.width
        room = width / (3 if width >= self._thirds_from else 2 if width >= self._halved_from else 1) - _EDGES
        return min(self._usual, max(_NARROWEST, round(room / CSS_DPI, 1)))

    def show(self, draw: Draw) -> None:
        self._draw, self._drawn_for = draw, self.inches
        self.widget.value = draw(self.inches)

    async def show_from(self, worker: Executor, draw: Draw) -> None:
        """As `show`, but drawn on another thread."""
        inches = self.inches
        self.widget.value = await in_background(worker, partial(draw, inches))
        self._draw, self._drawn_for = draw, inches
        self._refit()

    def clear(self, instead: str = "") -> None:
        self._draw, self.widget.value = None, instead

    def _refit(self) -> None:
        if self._draw and self._drawn_for != self.inches:
            self.show(self._draw)
