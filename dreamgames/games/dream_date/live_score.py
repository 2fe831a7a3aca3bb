"""The score chart beside the board, for those who ask for the statistics."""

from dreamgames.engine.dream_date import Step
from dreamgames.games.dream_date import charts
from dreamgames.render import figures
from dreamgames.render.images import CSS_DPI, chart_image
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

# The side column's share of the panel and its least width, as games.css has them.
SIDE_SHARE, NARROWEST_SIDE = 0.4, 266
PROJECTOR_ZOOM = 1.5


class LiveScore:
    """`beside` goes under the hands, which are its legend. `below` has the table."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.beside, self.below = kit.markup(css="score"), kit.markup()
        self._drawn: tuple[Step | None, float, int] | None = None

    def clear(self) -> None:
        self._drawn, self.beside.value, self.below.value = None, "", ""

    def draw(self, game: DreamDate, steps: int, *, tight: bool) -> None:
        screen = self._screen
        if game.phase != "over" and game.state_after(steps).phase == "move":
            # The chart waits for the end of the turn.
            steps -= 1
        room = screen.width if screen.narrow else max(NARROWEST_SIDE, screen.width * SIDE_SHARE)
        width = min(900, max(NARROWEST_SIDE, room / PROJECTOR_ZOOM if screen.large else room))
        height = 180 - 15 * (len(game.seats) > 2) - 30 * (tight or screen.large)
        drawing = (game.steps[steps - 1] if steps else None, width, height)
        if drawing == self._drawn:
            return
        self._drawn = drawing
        ax, table = figures.axes(None, width / CSS_DPI, height / CSS_DPI), charts.cards_table(game, steps)
        self.beside.value = chart_image(charts.corner_chart(game, ax, steps), charts.ALT)
        self.below.value = kit.details("The score chart as a table", kit.table(table, charts.ALT))
