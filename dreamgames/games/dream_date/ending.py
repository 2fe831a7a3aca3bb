"""What there is to look at after midnight: the cards, a replay, best play and the statistics."""

from collections.abc import Callable, Iterable
from functools import partial

import ipywidgets

from dreamgames.engine.dream_date import MAX_PLAYERS, SpinAction, standing
from dreamgames.games.dream_date import finale, todays_date
from dreamgames.games.dream_date.keepsake import keepsake
from dreamgames.games.dream_date.streak import Streak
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

PAGES = {"cards": "The cards", "routes": "Best play", "replay": "Replay", "luck": "Statistics"}
# From this width the review has its charts side by side, as ending.css has it.
_TWO_UP = 760


class Ending:
    """`replay` is called with a number of actions while the replay is open, and with None when it shuts."""

    def __init__(
        self,
        screen: Screen,
        settings: GameSettings,
        pace: Pace,
        after: kit.Widget,
        new_pictures: kit.Widget,
        streak: Streak,
        replay: Callable[[int | None], None],
        undo: Callable[[], None],
    ) -> None:
        self._screen, self._settings, self._pace, self._replay = screen, settings, pace, replay
        self._streak, self._is_open = streak, False
        self._reviewing = screen.task()
        self._pages = ButtonGroup(
            screen, "Show", PAGES, "cards", partial(settings.set_trait, "ending_page"), "small-choice"
        )
        settings.watch(self._show_page, "ending_page")
        self._count, self._album = kit.markup(), kit.markup()
        self._review = ChartBox(screen, 6.2, halved_from=_TWO_UP)
        self._share, self._routes = kit.markup(), todays_date.Routes(screen)
        self._whose = {
            seat: screen.button("The shared hand", partial(self._choose, seat), "small toggle repeat")
            for seat in (None, *range(MAX_PLAYERS))
        }
        self._keepsake = kit.markup(css="keepsake")
        self._make = screen.switch("Make a keepsake", lambda _: self._make_keepsake(), "make")
        whose = kit.row(
            kit.row(*self._whose.values(), css="whose"), self._make, self._keepsake, css="spread hand-tools"
        )
        self._cards = kit.column(self._count, self._share, whose, self._album, new_pictures, css="finale")
        self.slider = kit.field(ipywidgets.IntSlider(description="Replay, action by action"))
        screen.observe(self.slider, lambda steps: replay(steps) if self._pages.value == "replay" else None)
        self._undo = screen.button("Undo a mistyped spin", undo, "small")
        menu = kit.row(kit.styled(after, "after"), self._undo, self._pages.widget, css="spread ending-menu")
        self.widget = kit.column(menu, self._cards, self._routes.widget, self._review.widget, css="ending")
        self.close()

    def open(self, game: DreamDate) -> None:
        self.game, self._is_open, self._make.on = game, False, False
        self._count.value = self._timed(finale.count(game))
        kit.set_class(self._cards, "alone", len(game.seats) == 1)
        kit.set_class(self._cards, "triumph", game.rules.together and bool(game.winners))
        self._share.value = self._timed(todays_date.share(game, self._streak)) if game.day else ""
        kit.show(self._pages.buttons["routes"], game.day)
        seats = finale.short_seats(game)
        for index, button in self._whose.items():
            kit.show(
                button, len(seats) > 1 and (game.rules.together if index is None else index < len(seats))
            )
            if index is not None and index < len(seats):
                button.description = f"{seats[index].name}’s cards"
        self._chosen = False
        first = None if game.rules.together else self._best_of(map(game.seat_of, game.winners))
        self._show_album(first, finale.verdict_beat(game) + 0.9)
        spins = [step.action for step in game.steps[-2:] if isinstance(step.action, SpinAction)]
        kit.show(self._undo, game.can_take_back and spins[-1].real)
        self.slider.max = self.slider.value = len(game.steps)
        self._settings.ending_page = "cards"
        self._is_open = True
        self._review.clear()
        self._show_page()
        kit.show(self.widget)

    def close(self) -> None:
        self._reviewing.cancel()
        self._is_open = self._make.on = False
        self._pages.set("cards")
        self._count.value = self._album.value = self._keepsake.value = self._share.value = ""
        self._review.clear()
        self._routes.clear()
        kit.show(self.widget, False)
        kit.show(self.slider, False)

    def _timed(self, markup: Markup) -> Markup:
        return tag("div", markup, style=f"--beat:{self._pace.speed.value}s")

    def _best_of(self, seats: Iterable[int]) -> int:
        """People come before bots."""
        game = self.game
        return max(seats, key=lambda seat: (not game.seats[seat].is_bot, standing(game.state, seat)))

    def _choose(self, seat: int | None) -> None:
        self._chosen = True
        self._show_album(seat)

    def _make_keepsake(self) -> None:
        """A winning bot's cards are turned over first, but the keepsake is for a person."""
        if not self._chosen and self._seat is not None:
            person = self._best_of(range(len(self.game.seats)))
            if person != self._seat:
                self._show_album(person)
                return
        self._show_keepsake()

    def _show_album(self, seat: int | None, beat: float = 0.3) -> None:
        self._album.value = self._timed(finale.turned_cards(self.game, seat, beat))
        for index, button in self._whose.items():
            button.on = index == seat
        self._seat = seat
        self._show_keepsake()

    def _show_keepsake(self) -> None:
        """Only on request, as the page is larger than all the rest of the ending."""
        if not self._make.on:
            self._keepsake.value = ""
            return
        game = self.game
        player = "Together" if self._seat is None else game.players[self._seat]
        self._keepsake.value = kit.printable("it", file_name(game.title, player), keepsake(game, self._seat))
        self._screen.announce("The keepsake is ready to download or print.")

    def _show_page(self) -> None:
        if not self._is_open:
            return
        page = self._settings.ending_page
        if page == "routes" and not self.game.day:
            page = "cards"
        self._pages.set(page)
        self._routes.show(self.game if page == "routes" else None)
        kit.show(self._cards, page == "cards")
        kit.show(self._review.widget, page == "luck")
        kit.show(self.slider, page == "replay")
        self._replay(self.slider.value if page == "replay" else None)
        if page == "luck" and not self._review.widget.value:
            self._review.clear(tag("p", "Going back over the evening…"))
            self._reviewing.start(self._draw_review)

    async def _draw_review(self) -> None:
        await pause(0.05)
        from dreamgames.games.dream_date.review_charts import statistics

        self._review.show(partial(statistics, self.game))
