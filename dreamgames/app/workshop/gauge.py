"""A card that shows one measure of the rules, and catches up with edits in the background."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from html import escape

from dreamgames.app.workshop.measures import Measure
from dreamgames.render import figures
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import in_background, pause

INCHES = (3.0, 1.25)
# Drawing takes the kernel's own thread, so it waits for the edits that are already on their way.
_BREATH = 0.04


class Gauge:
    """A measure starts on a thread `patience` seconds after the last edit. With 0 it is read at once."""

    def __init__(self, screen: Screen, title: str, patience: float, *controls: kit.Widget) -> None:
        self.reading: Measure | None = None
        self._screen, self._title, self._patience = screen, title, patience
        self._task = screen.task()
        # A thread each, so that a long solve holds up no other gauge.
        self._worker = ThreadPoolExecutor(1, "dreamgames-workshop")
        self._headline, self._chart = kit.html(css="headline"), kit.html(css="plot")
        heading = kit.html(f'<h3>{title} <span class="dg-working">working…</span></h3>', "grow")
        self.widget = kit.column(kit.row(heading, *controls), self._headline, self._chart, css="card gauge")

    def follow(self, measure: Callable[[], Measure]) -> None:
        at_once = None if self._patience else self._say(measure())
        kit.set_class(self.widget, "stale", at_once is None)

        async def work() -> None:
            await pause(self._patience or _BREATH)
            reading = at_once or await in_background(self._worker, measure)
            ax = figures.axes(None, *INCHES)
            reading.draw(ax)
            chart = kit.chart(figures.figure_of(ax), f"{self._title}: {reading.sentence}", reading.table)
            method = f'<p class="dg-soft">{escape(reading.method)}</p></details>'
            self._chart.value = str(chart).replace("</details>", method)
            self._say(reading)
            kit.set_class(self.widget, "stale", False)

        self._task.start(work)

    def _say(self, reading: Measure) -> Measure:
        self.reading = reading
        self._headline.value = (
            f"<p><b>{reading.figure}</b> <span>{reading.words}<br>"
            f'<span class="dg-soft">{reading.precision}. Classic: {reading.classic}</span></span></p>'
        )
        return reading
