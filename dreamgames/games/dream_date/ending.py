"""What there is to look at after midnight: the cards, a replay, and luck against choices."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.engine.dream_date import MAX_PLAYERS, SpinAction
from dreamgames.games.dream_date import finale
from dreamgames.games.dream_date.keepsake import keepsake
from dreamgames.games.keepsake import file_name
from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.chart_box import ChartBox
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.pace import Pace
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause

PAGES = {"cards": "The cards", "replay": "Replay", "luck": "Luck or skill?"}
# From this width the review has its two charts side by side, as games.css has it.
_TWO_UP = 760


class Ending:
    """`replay` is called with a number of actions while the replay is open, and with None when it shuts."""

    def __init__(
        self,
        screen: Screen,
        settings: GameSettings,
        pace: Pace,
        after: kit.Widget,
        replay: Callable[[int | None], None],
        undo: Callable[[], None],
    ) -> None:
        self._screen, self._settings, self._pace, self._replay = screen, settings, pace, replay
        self._is_open = False
        self._reviewing = screen.task()
        self._pages = ButtonGroup(
            screen, "Show", PAGES, "cards", partial(settings.set_trait, "ending_page"), "small-choice"
        )
        settings.watch(self._show_page, "ending_page")
        self._count, self._album = kit.markup(), kit.markup()
        self._review = ChartBox(screen, 6.2, halved_from=_TWO_UP)
        self._whose = [
            screen.button("", partial(self._show_album, seat), "small toggle repeat")
            for seat in range(MAX_PLAYERS)
        ]
        self._keepsake = kit.markup(css="keepsake")
        self._make = screen.switch("Make a keepsake", lambda _: self._show_keepsake(), "make")
        whose = kit.row(kit.row(*self._whose, css="whose"), self._make, self._keepsake, css="spread")
        self._cards = kit.column(self._count, whose, self._album, css="finale")
        self.slider = kit.field(ipywidgets.IntSlider(description="Replay, action by action"))
        screen.observe(self.slider, lambda steps: replay(steps) if self._pages.value == "replay" else None)
        self._undo = screen.button("Undo a mistyped spin", undo, "small")
        self.widget = kit.column(
            kit.row(after, self._undo, self._pages.widget, css="spread"), self._cards, self._review.widget
        )
        self.close()

    def open(self, game: DreamDate) -> None:
        self.game, self._is_open, self._make.on = game, False, False
        self._count.value = self._timed(finale.count(game))
        seats = finale.short_seats(game)
        for index, button in enumerate(self._whose):
            kit.show(button, index < len(seats))
            button.description = f"{seats[index].name}’s cards" if index < len(seats) else ""
        self._show_album(game.seat_of(game.winners[0]), finale.verdict_beat(game) + 0.9)
        spins = [step.action for step in game.steps[-2:] if isinstance(step.action, SpinAction)]
        kit.show(self._undo, game.can_take_back and spins[-1].real)
        self.slider.max = self.slider.value = len(game.steps)
        self._settings.ending_page = "cards"
        self._is_open = True
        self._show_page()
        kit.show(self.widget)

    def close(self) -> None:
        self._reviewing.cancel()
        self._is_open = self._make.on = False
        self._pages.set("cards")
        self._count.value = self._album.value = self._keepsake.value = ""
        self._review.clear()
        kit.show(self.widget, False)
        kit.show(self.slider, False)

    def _timed(self, markup: Markup) -> Markup:
        return tag("div", markup, style=f"--beat:{self._pace.speed.value}s")

    def _show_album(self, seat: int, beat: float = 0.3) -> None:
        self._album.value = self._timed(finale.turned_cards(self.game, seat, beat))
        for index, button in enumerate(self._whose):
            button.on = index == seat
        self._seat = seat
        self._show_keepsake()

    def _show_keepsake(self) -> None:
        """Only on request, as the page is larger than all the rest of the ending."""
        if not self._make.on:
            self._keepsake.value = ""
            return
        game, player = self.game, self.game.players[self._seat]
        self._keepsake.value = kit.printable("it", file_name(game.title, player), keepsake(game, self._seat))
        self._screen.announce(f"{player}’s keepsake is ready to download or print.")

    def _show_page(self) -> None:
        if not self._is_open:
            return
        page = self._settings.ending_page
        self._pages.set(page)
        kit.show(self._cards, page == "cards")
        kit.show(self._review.widget, page == "luck")
        kit.show(self.slider, page == "replay")
        self._replay(self.slider.value if page == "replay" else None)
        if page == "luck" and not self._review.widget.value:
            self._review.clear(tag("p", "Going back over the evening…"))
            self._reviewing.start(self._draw_review)

    async def _draw_review(self) -> None:
        await pause(0.05)
        from dreamgames.games.dream_date.review_charts import both_charts

        self._review.show(partial(both_charts, self.game))
