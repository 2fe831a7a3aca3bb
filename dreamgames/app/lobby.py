"""The lobby: choose a game, a theme and the players, or resume."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Any

import ipywidgets

from dreamgames.app import how_to_play, lobby_links
from dreamgames.app.autosave_store import Autosave
from dreamgames.app.lobby_choices import Chair, LobbyChoices, evening_hours
from dreamgames.app.lobby_daily import DailyCard
from dreamgames.app.lobby_looks import DressingRoom
from dreamgames.app.player_list import USUAL_BOT, PlayerList
from dreamgames.app.setup import Setup
from dreamgames.content.looks import Looks
from dreamgames.content.themes import THEMES
from dreamgames.engine.rules import Rules
from dreamgames.games.dream_date.box import VARIANTS
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render.html import tag
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.seats import next_seat
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted


class Lobby:
    """It keeps no choice of its own: `choose` is given each change to them, and is to call `draw`.

    `extras` is a row for more buttons, beside Today's date.
    """

    def __init__(
        self,
        screen: Screen,
        choose: Callable[[dict[str, Any]], None],
        setup: Callable[[], Setup],
        start: Callable[[Setup], None],
        host: Callable[[Setup], None],
        resume: Callable[[Autosave], None],
        open_game: Callable[[AnyGame], None],
    ) -> None:
        def chooser(field: str) -> Callable[[object], None]:
            return lambda value: choose(self._with_company({field: value}))

        self._screen, self.setup = screen, setup
        self._players = PlayerList(screen, chooser("chairs"), self._dress)
        # The index of the chair that is in the dressing room.
        self._dressing: int | None = None
        self._game = ButtonGroup(screen, "Game", dict.fromkeys(GAMES, ""), "", chooser("kind"))
        themes = {name: name.capitalize() for name in THEMES}
        self._theme = ButtonGroup(screen, "Theme", themes, "", chooser("theme"))
        self._short = ButtonGroup(screen, "Evening", {False: "Full", True: "Short"}, False, chooser("short"))
        self._seed = kit.field(ipywidgets.Text(description="Seed", placeholder="Optional"), "seed inline")
        screen.observe(self._seed, chooser("seed"))
        self._more = screen.switch("More", lambda on: kit.show(self._seed, on), "more")
        kit.show(self._seed, False)
        self._variants = {
            key: ButtonGroup(
                screen, key.capitalize(), {value: way.name for value, way in ways.items()}, "", chooser(key)
            )
            for key, ways in VARIANTS.items()
        }
        self._about = {key: kit.markup(css="soft") for key in VARIANTS}
        self._daily, self.extras = DailyCard(screen, open_game), kit.row()
        self._lids = {kind: kit.markup() for kind in GAMES}
        self._boxes = {
            kind: kit.column(self._lids[kind], self._game.buttons[kind], css="box") for kind in GAMES
        }
        self._blurb = kit.markup(css="soft")
        self._evening = kit.column(
            kit.row(kit.markup("Evening", "topic"), self._short.widget),
            *(
                kit.row(kit.markup(key.capitalize(), "topic"), group.widget, self._about[key])
                for key, group in self._variants.items()
            ),
        )
        self._found: Sequence[Autosave] = ()
        self._saves = kit.field(ipywidgets.Dropdown(description="Carry on with"), "inline grow")
        self._go_on = screen.button("Resume", lambda: resume(self._found[self._saves.index]), "primary")
        self._chosen_save = kit.markup(css="chosen-save")
        screen.observe(self._saves, lambda _: self._show_chosen_save())
        self._resume = kit.row(self._saves, self._chosen_save, self._go_on, css="card resume hidden")
        theme = kit.row(kit.markup("Theme", "topic"), self._theme.widget, self._blurb)
        settings = kit.column(theme, self._evening, css="small-choice")
        buttons = kit.row(
            screen.button("Start", lambda: start(setup()), "primary big next grow"),
            screen.button("Play with phones", lambda: host(setup())),
            css="go-on",
        )
        left = kit.column(kit.row(*self._boxes.values(), css="boxes"), settings, css="card half")
        right = kit.column(self._players.widget, self._players.line_up, buttons, css="card half spread")
        self._links = kit.markup()
        others = kit.row(self._daily.widget, self.extras, self._seed, self._more, css="card others")
        self._front = kit.column(self._resume, kit.row(left, right, css="halves"), others, self._links)
        self.widget = kit.column(self._front, css="lobby fold")

    def _with_company(self, changes: dict[str, Any]) -> dict[str, Any]:
        """A bot sits down with someone who was alone, when they choose a game that needs two."""
        choices = self._choices.but(**changes)
        if len(choices.chairs) >= GAMES[choices.kind].fewest_players(choices.rules(self._rules)):
            return changes
        bot = next_seat([chair.seat for chair in choices.chairs], strategy=USUAL_BOT)
        return changes | {"chairs": (*choices.chairs, Chair.of(bot))}

    def draw(self, choices: LobbyChoices, rules: Rules, functions: Collection[str]) -> None:
        """`functions` names the bots that a cell has supplied."""
        self._choices, self._rules, theme = choices, rules, THEMES[choices.theme]
        played = choices.rules(rules)
        self._screen.set_theme(theme.name)
        self._game.set(choices.kind)
        self._theme.set(choices.theme)
        self._short.set(choices.short)
        self._seed.value = choices.seed
        if choices.seed:
            self._more.on = True
            kit.show(self._seed)
        for key, group in self._variants.items():
            group.set(getattr(played, key))
            self._about[key].value = tag("small", VARIANTS[key][group.value].blurb)
        moves = list(self._variants["moves"].buttons.values())
        self._variants["moves"].widget.children = moves[::-1] if choices.short else moves
        self._daily.dress(choices)
        for kind, button in self._game.buttons.items():
            self._lids[kind].value = how_to_play.lid(kind, theme)
            button.description = button.tooltip = GAMES[kind].title_in(theme)
            kit.set_class(self._boxes[kind], "chosen", kind == choices.kind)
        for short, button in self._short.buttons.items():
            hours = counted(evening_hours(rules, short), "hour")
            button.description = f"{'Short' if short else 'Full'}, {hours}"
            button.tooltip = f"Evening: {button.description}"
        self._blurb.value = tag("small", theme.blurb)
        kit.show(self._evening, ShelvedGame(choices.kind).box.timed)
        self._players.draw(choices, GAMES[choices.kind].fewest_players(played), functions)
        self._links.value = lobby_links.links(self._screen.page)
        if self._dressing is not None and self._dressing >= len(choices.chairs):
            self._dressing = None
        self._draw_room()

    @cached_property
    def _room(self) -> DressingRoom:
        """Its many buttons are made only for those who come in."""
        room = DressingRoom(self._screen, self._wear, self._leave_room)
        self.widget.children += (room.widget,)
        return room

    def _draw_room(self) -> None:
        if self._dressing is not None:
            self._room.draw(self._choices.chairs[self._dressing], THEMES[self._choices.theme])
        for page in self.widget.children:
            kit.show(page, (page is self._front) == (self._dressing is None))

    def _dress(self, index: int) -> None:
        self._dressing = index
        self._room.who.set(0)
        self._draw_room()
        self._screen.focus(self._room.who.buttons[0])
        self._screen.scroll_into_view()

    def _wear(self, looks: Looks | None) -> None:
        if self._dressing is not None:
            self._players.edit(self._dressing, "looks", looks)

    def _leave_room(self) -> None:
        if self._dressing is not None:
            self._players.focus_looks(self._dressing)
        self._dressing = None
        self._draw_room()

    def offer(self, found: Sequence[Autosave]) -> None:
        """On each arrival at the lobby, which is never in the dressing room."""
        self._dressing = None
        self._draw_room()
        self._found = found
        utc_offset = self._screen.page.utc_offset if self._screen.page else 0
        self._daily.look_up()
        others = " (another browser)" if any(each.mine for each in found) else ""
        labels = [each.label(utc_offset) + ("" if each.mine else others) for each in found]
        # A list goes by its labels, so two games saved in the same minute need different ones.
        self._saves.options = [
            f"{label} ({labels[:index].count(label) + 1})" if label in labels[:index] else label
            for index, label in enumerate(labels)
        ]
        self._saves.index = 0 if found else None
        kit.show(self._resume, found)
        # Lost focus goes to the first such button, which is Resume while there is a game to resume.
        kit.set_class(self._go_on, "next", bool(found))
        self._show_chosen_save()

    def _show_chosen_save(self) -> None:
        """A narrow list cuts its entries short, so the chosen one is written out under it."""
        self._chosen_save.value = self._saves.value or ""
