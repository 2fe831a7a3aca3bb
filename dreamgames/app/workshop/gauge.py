"""A card that shows one measure of the rules, and catches up with edits in the background."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from dreamgames.app.workshop.measures import GaugeReading
from dreamgames.render import figures
from dreamgames.render.html import Markup, tag
from dreamgames.render.images import chart_image
from dreamgames.widgets import kit
from dreamgames.widgets.chart_box import ChartBox
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background, pause

_WIDTH, _HEIGHT = 3.5, 1.2
# Drawing takes the kernel's own thread, so it waits for the edits that are already on their way.
_BREATH = 0.04


class Gauge:
    """A measure starts on a thread `patience` seconds after the last edit. With 0 it is read at once."""

    def __init__(self, screen: Screen, title: str, patience: float, *controls: kit.Widget) -> None:
        self.reading: GaugeReading | None = None
        self._screen, self._title, self._patience = screen, title, patience
        self._task = screen.task()
        # A thread each, so that a long solve holds up no other gauge.
        self._worker = ThreadPoolExecutor(1, "dreamgames-workshop")
        self._headline = kit.markup(css="headline")
        self._chart = ChartBox(screen, _WIDTH, "plot", halved_from=484, thirds_from=730)
        heading = kit.markup(tag("h3", title, " ", tag("span", "working…", css="dg-working")), "grow")
        self.widget = kit.column(
            kit.row(heading, *controls), self._headline, self._chart.widget, css="card gauge"
        )

    def follow(self, measure: Callable[[], GaugeReading]) -> None:
        at_once = None if self._patience else self._say(measure())
        kit.set_class(self.widget, "stale", at_once is None)

        async def work() -> None:
            await pause(self._patience or _BREATH)
            reading = at_once or await in_background(self._worker, measure)
            self._chart.show(partial(self._picture, reading))
            self._say(reading)
            kit.set_class(self.widget, "stale", False)

        self._task.start(work)

    def _picture(self, reading: GaugeReading, inches: float) -> Markup:
        ax = figures.axes(None, inches, _HEIGHT)
        reading.draw(ax)
        alt = f"{self._title}: {reading.sentence}"
        method = tag("p", reading.method, css="dg-soft")
        behind = kit.details("The same as a table", kit.table(reading.table, alt), method)
        return chart_image(figures.figure_of(ax), alt) + behind

    def _say(self, reading: GaugeReading) -> GaugeReading:
        self.reading = reading
        beside = tag("span", f"{reading.precision}. Classic: {reading.classic}", css="dg-soft")
        words = tag("span", reading.words, tag("br"), beside)
        self._headline.value = tag("p", tag("b", reading.figure), " ", words)
        return reading
