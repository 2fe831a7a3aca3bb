"""The lobby's list of players."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

import ipywidgets

from dreamgames.app.lobby_choices import OWN_BOT, PERSON, Chair, LobbyChoices
from dreamgames.content.pictures.swatches import pair_picture
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render import svg
from dreamgames.render.html import tag
from dreamgames.render.palette import COLOURS, SHAPES
from dreamgames.tabletop.registry import GAMES
from dreamgames.tabletop.seats import next_seat
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

# With more players than this, there is no room for their figures.
LINE_UP = 4
USUAL_BOT = "greedy"


def _list(values: Collection[str]) -> kit.Widget:
    return kit.field(ipywidgets.Dropdown(options={each.capitalize(): each for each in values}), "bare")


def _dressed(chair: Chair, look: str, value: str) -> Chair:
    """A name that is only the colour's follows the colour."""
    follows = look == "colour" and chair.name in ("", chair.colour.capitalize())
    return chair.but(**{look: value}, name=value.capitalize() if follows else chair.name)


class PlayerRow:
    """`edit` is told the field of the chair that has been changed, and its new value.

    `stand` is the player's place in the line-up.
    """

    def __init__(
        self,
        screen: Screen,
        place: int,
        edit: Callable[[str, str], None],
        remove: Callable[[], None],
        dress: Callable[[], None],
    ) -> None:
        self._drawing = False
        self._badge = kit.markup()
        self.name = kit.field(ipywidgets.Text(), "bare grow")
        self._colour, self._shape = _list(COLOURS), _list(SHAPES)
        self._played_by = kit.styled(_list([PERSON]), "played-by")
        self.remove = screen.button("×", remove, "small", name=f"Remove player {place}")
        self.pair = kit.markup()
        self.dress = screen.button("Looks", dress, "small", name=f"Looks of player {place}")
        self.stand = kit.column(self.pair, self.dress, css="box stand")

        def changed(field: str, value: str) -> None:
            if not self._drawing:
                edit(field, value)

        boxes = {
            "name": self.name,
            "colour": self._colour,
            "shape": self._shape,
            "played_by": self._played_by,
        }
        for field, box in boxes.items():
            box.description = f"Player {place}: {'person or bot' if field == 'played_by' else field}"
            screen.observe(box, partial(changed, field))
        self.widget = kit.row(self._badge, *boxes.values(), self.remove, css="chair")

    def draw(self, chair: Chair, bots: Mapping[str, str], has_function: bool) -> None:
        options = {"Person": PERSON, **bots} | ({"Your own bot": OWN_BOT} if has_function else {})
        # The chair keeps a strategy that this game does not offer, for the next game that does.
        stand_in = PERSON if chair.played_by == OWN_BOT else USUAL_BOT
        self._drawing = True
        self._badge.value = kit.badge(chair.seat)
        self.name.value, self._colour.value, self._shape.value = chair.name, chair.colour, chair.shape
        self._played_by.options = options
        self._played_by.value = chair.played_by if chair.played_by in options.values() else stand_in
        self._drawing = False


class PlayerList:
    """`choose` is given the chairs after each change, and is to call `draw`. `dress` is given an index."""

    def __init__(
        self, screen: Screen, choose: Callable[[tuple[Chair, ...]], None], dress: Callable[[int], None]
    ) -> None:
        self._screen, self._choose, self._dress = screen, choose, dress
        self._chairs: tuple[Chair, ...] = ()
        self._rows: list[PlayerRow] = []
        self.line_up = kit.row(css="line-up")
        self._list, self._limit = kit.column(css="chairs"), kit.markup(css="soft")
        self._add = [
            screen.button("Add a person", partial(self._add_chair, None), "small"),
            screen.button("Add a bot", partial(self._add_chair, USUAL_BOT), "small"),
        ]
        heading = kit.markup(tag("h3", "Who is playing?"))
        self.widget = kit.column(heading, self._list, kit.row(*self._add, self._limit))

    def draw(self, choices: LobbyChoices, fewest: int, functions: Collection[str]) -> None:
        game, box, chairs = GAMES[choices.kind], ShelvedGame(choices.kind).box, choices.chairs
        self._chairs = chairs
        for index in range(len(self._rows), len(chairs)):
            edit, remove = partial(self.edit, index), partial(self._remove, index)
            self._rows.append(PlayerRow(self._screen, index + 1, edit, remove, partial(self._dress, index)))
        for chair, row in zip(chairs, self._rows, strict=False):
            row.draw(chair, box.bots, chair.own_bot in functions)
            row.remove.disabled = len(chairs) <= fewest
        for button in self._add:
            button.disabled = len(chairs) >= game.max_players
        self._limit.value = f"{fewest} to {game.max_players} players"
        self._list.children = [row.widget for row in self._rows[: len(chairs)]]
        lined_up = self._rows[: len(chairs)] if len(chairs) <= LINE_UP else []
        for chair, row in zip(chairs, lined_up, strict=False):
            row.pair.value = svg.image(pair_picture(choices.theme, chair.colour, chair.shape, chair.looks))
            kit.show(row.dress, box.has_pairs)
        self.line_up.children = [row.stand for row in lined_up]
        kit.show(self.line_up, lined_up)

    def focus_looks(self, index: int) -> None:
        self._screen.focus(self._rows[index].dress)

    def _add_chair(self, strategy: str | None) -> None:
        seat = next_seat([chair.seat for chair in self._chairs], strategy=strategy)
        self._choose((*self._chairs, Chair.of(seat)))
        self._screen.focus(self._rows[len(self._chairs) - 1].name)

    def _remove(self, index: int) -> None:
        self._choose(self._chairs[:index] + self._chairs[index + 1 :])

    def edit(self, index: int, field: str, value: Any) -> None:
        chairs = list(self._chairs)
        if field in ("colour", "shape"):
            # Taking someone's colour or shape swaps with them.
            given_up = getattr(chairs[index], field)
            chairs = [
                _dressed(each, field, given_up) if getattr(each, field) == value else each for each in chairs
            ]
            chairs[index] = _dressed(chairs[index], field, value)
        else:
            chairs[index] = chairs[index].but(**{field: value})
        self._choose(tuple(chairs))
