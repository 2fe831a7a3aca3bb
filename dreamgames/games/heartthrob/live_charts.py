"""The charts of a game under way, drawn for the panel's width once a click has had its answer."""

from collections.abc import Callable, Sequence

from dreamgames.engine.heartthrob_view import RevealedRound
from dreamgames.games.heartthrob import charts
from dreamgames.render import figures
from dreamgames.render.images import CSS_DPI
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause


class LiveCharts:
    """`points` goes beside the table, and `readings` under it."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.points, self.readings = kit.markup(css="points"), kit.markup(css="readings")
        self._drawn: dict[kit.Widget, object] = {}

    def clear(self) -> None:
        self.points.value = self.readings.value = ""
        self._drawn.clear()

    @property
    def _width(self) -> int:
        """The side column's, as in heartthrob.css, where a projector's larger type scales the chart up."""
        width = self._screen.width
        return min(width, 480) if self._screen.narrow else round(min(max(280, width * 0.36), 420))

    async def draw(self, game: Heartthrob, rounds: Sequence[RevealedRound]) -> None:
        width, players = self._width, len(game.seats)
        begun = [each for each in rounds if each.picks]
        # The second chart is slower to draw, so it waits for the end of a round.
        whole = [each for each in rounds if len(each.picks) == players]

        def points() -> str:
            figure = charts.compact_points(game, begun, width, 160)
            return kit.chart(figure, charts.POINTS, charts.points_table(game, begun))

        def readings() -> str:
            if not whole:
                return ""
            ax = figures.axes(None, width / CSS_DPI, 2 + 0.25 * players)
            return kit.chart(
                charts.readings_chart(game, ax, whole), charts.READINGS, charts.readings_table(game, whole)
            )

        await self._renew(self.points, (width, begun), points)
        await self._renew(self.readings, (width, whole), readings)

    async def _renew(self, widget: kit.Widget, subject: object, draw: Callable[[], str]) -> None:
        if self._drawn.get(widget) != subject:
            await pause(0.05)
            widget.value, self._drawn[widget] = draw(), subject
