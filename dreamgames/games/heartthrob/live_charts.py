"""The charts of a game under way, drawn once a click has had its answer."""

from collections.abc import Sequence

from dreamgames.engine.heartthrob_view import RevealedRound
from dreamgames.games.heartthrob import charts
from dreamgames.render import figures
from dreamgames.render.html import Markup
from dreamgames.render.images import CSS_DPI
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.widgets import kit
from dreamgames.widgets.chart_box import ChartBox, Draw
from dreamgames.widgets.screen import NARROW, Screen
from dreamgames.widgets.tasks import pause


class LiveCharts:
    """`points` goes beside the table, and `readings` under it, among the statistics."""

    def __init__(self, screen: Screen) -> None:
        self.points = ChartBox(screen, 4.2, "points", thirds_from=NARROW + 1)
        self.readings = ChartBox(screen, 4.8, "readings")
        self._drawn: dict[ChartBox, Sequence[RevealedRound]] = {}

    def clear(self) -> None:
        self.points.clear()
        self.readings.clear()
        self._drawn.clear()

    async def draw(self, game: Heartthrob, rounds: Sequence[RevealedRound], statistics: bool) -> None:
        players = len(game.seats)
        begun = [each for each in rounds if each.picks]
        # The second chart is slower to draw, so it waits for the end of a round.
        whole = [each for each in rounds if len(each.picks) == players]

        def points(inches: float) -> Markup:
            figure = charts.compact_points(game, begun, inches * CSS_DPI, min(152, 50 + 24 * players))
            return kit.chart(figure, charts.POINTS, charts.points_table(game, begun))

        def readings(inches: float) -> Markup:
            if not whole:
                return Markup()
            figure = charts.readings_chart(game, figures.axes(None, inches, 2 + 0.25 * players), whole)
            return kit.chart(figure, charts.READINGS, charts.readings_table(game, whole))

        await self._renew(self.points, begun, points)
        if statistics:
            await self._renew(self.readings, whole, readings)

    async def _renew(self, box: ChartBox, rounds: Sequence[RevealedRound], draw: Draw) -> None:
        if self._drawn.get(box) != rounds:
            await pause(0.05)
            box.show(draw)
            self._drawn[box] = rounds
