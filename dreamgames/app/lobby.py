"""The lobby: choose a game, a theme and the players, or resume."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import ipywidgets

from dreamgames.app import how_to_play
from dreamgames.app.autosave_store import describe
from dreamgames.app.seating import PlayerList
from dreamgames.app.setup import KINDS, Setup
from dreamgames.content.themes import THEMES
from dreamgames.engine.rules import checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.table.autosave import Autosave
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted


def _seed(typed: str) -> int | None:
    if typed.strip() and not re.fullmatch(r"[+-]?\d{1,38}", typed.strip()):
        raise SetupError(
            f"A seed is a whole number, such as 7, not {brief(typed)}. Leave it empty for a new game."
        )
    return int(typed) if typed.strip() else None


class Lobby:
    def __init__(
        self,
        screen: Screen,
        given: Setup,
        start: Callable[[Setup], None],
        host: Callable[[Setup], None],
        resume: Callable[[Autosave], None],
    ) -> None:
        self._screen = screen
        self.seating = PlayerList(screen)
        self.game = ButtonGroup(screen, "Game", dict.fromkeys(KINDS, ""), given.kind, lambda _: self.redraw())
        self.theme = ButtonGroup(
            screen, "Theme", {t: t.capitalize() for t in THEMES}, given.theme, lambda _: self.redraw()
        )
        self._short = ButtonGroup(screen, "Evening", {False: "Full", True: "Short"}, False)
        self._seed = kit.field(ipywidgets.Text(description="Seed", placeholder="Optional"), "seed")
        self._lids = {kind: kit.html() for kind in KINDS}
        self._boxes = {
            kind: kit.column(self._lids[kind], self.game.buttons[kind], css="box") for kind in KINDS
        }
        self._blurb = kit.html(css="soft")
        self._evening = kit.row(kit.html("Evening", "topic"), self._short.widget)
        self._found: Sequence[Autosave] = ()
        self._saves = kit.field(ipywidgets.Dropdown(description="Carry on with"), "inline grow")
        go_on = screen.button("Resume", lambda: resume(self._found[self._saves.index]), "primary")
        self._resume = kit.row(self._saves, go_on, css="card resume hidden")
        settings = kit.column(
            kit.row(kit.html("Theme", "topic"), self.theme.widget, self._blurb),
            self._evening,
            kit.styled(self._seed, "inline"),
            css="small-choice",
        )
        buttons = kit.row(
            screen.button("Start", lambda: start(self.setup()), "primary big next grow"),
            screen.button("Play with phones", lambda: host(self.setup())),
        )
        left = kit.column(kit.row(*self._boxes.values(), css="boxes"), settings, css="card half")
        right = kit.column(self.seating.widget, self.seating.line_up, buttons, css="card half spread")
        self.widget = kit.column(self._resume, kit.row(left, right, css="halves"), css="lobby fold")
        self.fill(given)

    def fill(self, given: Setup) -> None:
        self._given, self._rules = given, checked_rules(given.rules)
        self.game.set(given.kind)
        self.theme.set(given.theme)
        self._short.set(False)
        for short, button in self._short.buttons.items():
            button.description = f"{'Short' if short else 'Full'}, {counted(self._hours(short), 'hour')}"
            button.tooltip = f"Evening: {button.description}"
        self._seed.value = "" if given.seed is None else str(given.seed)
        self.seating.seat(given.players)

    def _hours(self, short: bool) -> int:
        return max(1, self._rules.hours // 2) if short else self._rules.hours

    def setup(self) -> Setup:
        return replace(
            self._given,
            kind=self.game.value,
            players=self.seating.entrants(),
            theme=self.theme.value,
            seed=_seed(self._seed.value),
            rules=self._rules.replace(hours=self._hours(self._short.value)),
        )

    def redraw(self) -> None:
        theme = THEMES[self.theme.value]
        self._screen.set_theme(theme.name)
        for kind, title in zip(KINDS, (theme.dream_date, theme.heartthrob), strict=True):
            self._lids[kind].value = how_to_play.lid(kind, theme)
            self.game.buttons[kind].description = self.game.buttons[kind].tooltip = title
            kit.set_class(self._boxes[kind], "chosen", kind == self.game.value)
        self._blurb.value = f"<small>{theme.blurb}</small>"
        kit.show(self._evening, self.game.value == "dream-date")
        self.seating.set_game(self.game.value, theme.name)

    def offer(self, found: Sequence[Autosave], page: Page) -> None:
        self._found = found
        others = " (another browser)" if any(each.mine for each in found) else ""
        labels = [describe(each, page) + ("" if each.mine else others) for each in found]
        # A list goes by its labels, so two games saved in the same minute need different ones.
        self._saves.options = [
            f"{label} ({labels[:index].count(label) + 1})" if label in labels[:index] else label
            for index, label in enumerate(labels)
        ]
        self._saves.index = 0 if found else None
        kit.show(self._resume, found)
