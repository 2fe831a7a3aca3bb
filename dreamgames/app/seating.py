"""The lobby's list of players."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from dreamgames.engine import dream_date, heartthrob
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.table.seats import Bot, Entrant, Player, Seat, seats_for
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

PERSON = "person"
PLAYED_BY: dict[str, dict[str, object]] = {
    "dream-date": {
        "Person": PERSON,
        "Random bot": "random",
        "Greedy bot": "greedy",
        "Optimal bot": "optimal",
    },
    "heartthrob": {"Person": PERSON, "Bot": "greedy"},
}
MOST = {"dream-date": dream_date.MAX_PLAYERS, "heartthrob": heartthrob.MAX_PLAYERS}
FEWEST = dream_date.MIN_PLAYERS


def _list(options: object) -> kit.Widget:
    return kit.field(ipywidgets.Dropdown(options=options), "bare")


class PlayerRow:
    def __init__(
        self, screen: Screen, changed: Callable[["PlayerRow"], None], remove: Callable[["PlayerRow"], None]
    ) -> None:
        self.badge = kit.html()
        self.name = kit.field(ipywidgets.Text(), "bare grow")
        self.colour = _list({each.capitalize(): each for each in COLOURS})
        self.shape = _list({each.capitalize(): each for each in SHAPES})
        self.played_by = kit.styled(_list(PLAYED_BY["dream-date"]), "played-by")
        self.remove = screen.button("×", partial(remove, self), "small", name="Remove")
        self.looks = ("", "")
        self._own_bot: dict[str, object] = {}
        for box in (self.colour, self.shape):
            screen.observe(box, lambda _: changed(self))
        parts = (self.badge, self.name, self.colour, self.shape, self.played_by, self.remove)
        self.widget = kit.row(*parts, css="chair")

    def dress(self, colour: str, shape: str) -> None:
        # A name that is only the colour's follows the colour.
        if self.name.value in ("", self.looks[0].capitalize()):
            self.name.value = colour.capitalize()
        self.looks = colour, shape
        self.badge.value = kit.badge(Seat("", colour, shape))

    def sit(self, seat: Seat, game: str) -> None:
        self.name.value = seat.name
        self.dress(seat.colour, seat.shape)
        self.show_looks()
        self.offer(game, seat.strategy)

    def show_looks(self) -> None:
        self.colour.value, self.shape.value = self.looks

    def offer(self, game: str, strategy: object) -> None:
        if callable(strategy):
            self._own_bot = {"Your own bot": strategy}
        self.played_by.options = options = PLAYED_BY[game] | self._own_bot
        known = strategy in options.values()
        self.played_by.value = PERSON if strategy is None else strategy if known else "greedy"

    def number(self, place: int) -> None:
        boxes = {
            "name": self.name,
            "colour": self.colour,
            "shape": self.shape,
            "person or bot": self.played_by,
        }
        for what, box in boxes.items():
            box.description = f"Player {place}: {what}"
        self.remove.tooltip = f"Remove player {place}"

    def entrant(self) -> Player | Bot:
        colour, shape = self.looks
        if self.played_by.value == PERSON:
            return Player(self.name.value, colour=colour, shape=shape)
        return Bot(self.played_by.value, name=self.name.value, colour=colour, shape=shape)


class PlayerList:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._game = screen, "dream-date"
        self._chairs: list[PlayerRow] = []
        self._spare: list[PlayerRow] = []
        self._busy = False
        self._theme = "classic"
        self.line_up = kit.html()
        self._list, self._limit = kit.column(css="chairs"), kit.html(css="soft")
        self._add = [
            screen.button("Add a person", partial(self._add_chair, None), "small"),
            screen.button("Add a bot", partial(self._add_chair, "greedy"), "small"),
        ]
        self.widget = kit.column(
            kit.html("<h3>Who is playing?</h3>"), self._list, kit.row(*self._add, self._limit)
        )

    def seat(self, players: Sequence[Entrant]) -> None:
        self._spare += reversed(self._chairs)
        self._chairs, self._game = [], "dream-date"
        for seat in seats_for(players, "The lobby", FEWEST, max(MOST.values())):
            self._take_chair(seat)

    def entrants(self) -> list[Player | Bot]:
        return [chair.entrant() for chair in self._chairs]

    def set_game(self, game: str, theme: str) -> None:
        self._game, self._theme = game, theme
        for chair in self._chairs:
            chair.offer(game, chair.played_by.value)
        self._arrange()

    def _take_chair(self, seat: Seat) -> None:
        chair = (
            self._spare.pop() if self._spare else PlayerRow(self._screen, self._looks_changed, self._remove)
        )
        self._busy = True
        chair.looks = ("", "")
        chair.sit(seat, self._game)
        self._busy = False
        self._chairs.append(chair)

    def _add_chair(self, strategy: str | None) -> None:
        colour = next(each for each in COLOURS if all(chair.looks[0] != each for chair in self._chairs))
        shape = next(each for each in SHAPES if all(chair.looks[1] != each for chair in self._chairs))
        self._take_chair(Seat(colour.capitalize(), colour, shape, strategy))
        self._arrange()
        self._screen.focus(self._chairs[-1].name)

    def _remove(self, chair: PlayerRow) -> None:
        if chair in self._chairs:
            self._chairs.remove(chair)
            self._spare.append(chair)
            self._arrange()

    def _looks_changed(self, chair: PlayerRow) -> None:
        """Taking someone's colour or shape swaps with them."""
        if self._busy:
            return
        self._busy, before, wanted = True, chair.looks, (chair.colour.value, chair.shape.value)
        for other in self._chairs:
            swapped = (
                old if has == new else has for has, old, new in zip(other.looks, before, wanted, strict=True)
            )
            other.dress(*(wanted if other is chair else swapped))
            other.show_looks()
        self._busy = False
        self._show_line_up()

    def _show_line_up(self) -> None:
        pairs = "".join(kit.pair(self._theme, *chair.looks) for chair in self._chairs)
        room = len(self._chairs) <= dream_date.MAX_PLAYERS
        self.line_up.value = f'<div class="dg-line-up">{pairs}</div>' if room else ""

    def _arrange(self) -> None:
        for place, chair in enumerate(self._chairs, 1):
            chair.number(place)
            chair.remove.disabled = len(self._chairs) <= FEWEST
        for button in self._add:
            button.disabled = len(self._chairs) >= MOST[self._game]
        self._limit.value = f"{FEWEST} to {MOST[self._game]} players"
        self._list.children = [chair.widget for chair in self._chairs]
        self._show_line_up()
