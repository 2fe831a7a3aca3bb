"""What the two games' panels share: following a game, and acting out each change in turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.pace import Pace
from dreamgames.widgets.screen import Screen
from dreamgames.widgets.tasks import pause

G = TypeVar("G", bound=Game)
_PANELS: "WeakSet[GamePanel[Any]]" = WeakSet()


class GamePanel(ABC, Generic[G]):
    """Shows any game that it is given, whoever acts on it: its buttons, a cell, a bot or a phone.

    `remote` returns the names that play from elsewhere. `after` is a row for buttons to show at the end,
    `new_pictures` a hidden one for what the game added to the album, and `turn_extras` a hidden one for
    buttons under the prompt.
    """

    game: G
    widget: kit.Widget

    def __init__(self, screen: Screen, settings: GameSettings | None = None) -> None:
        self.screen, self.settings = screen, settings or GameSettings(screen)
        self.pace = Pace(screen, self.settings)
        self.remote: Callable[[], Collection[str]] = tuple
        self.after = kit.row()
        self.new_pictures = kit.row(css="new-pictures hidden")
        self.turn_extras = kit.row(css="hidden")
        self._director = screen.task()
        self._extras = screen.task()
        self._applause = screen.task()
        self._behind = False
        self._stop_watching: Callable[[], None] | None = None
        self._on_finished: list[Callable[[G], object]] = []
        self._on_shown: list[Callable[[], object]] = []
        _PANELS.add(self)
        self.settings.watch(self._share_settings, *self.settings.trait_names(with_game=True))

    def _share_settings(self) -> None:
        """A cell that is run again leaves its old panel unseen on the same game, where it plays the bots."""
        for other in list(_PANELS):
            if other is not self and self.is_open and other.is_open and other.game is self.game:
                other.settings.update(self.settings.trait_values(with_game=True))

    @property
    def is_open(self) -> bool:
        return self._stop_watching is not None

    def _options_menu(self, *more: kit.Widget) -> tuple[kit.Widget, kit.Widget]:
        """The Options switch, and the row that it opens."""
        row = kit.row(self.pace.speed.widget, *more, css="options")
        kit.show(row, self.settings.options_open)
        self.settings.watch(lambda: kit.show(row, self.settings.options_open), "options_open")
        return self.settings.switch("options_open", "Options", key="o"), row

    def guess_settings(self, game: G) -> None:
        """Set whatever a saved game's own history says about how it was being played."""

    def open(self, game: G) -> None:
        self.close()
        self.game = game
        self.settings.follow(game)
        self.screen.set_theme(game.theme)
        self._stop_watching = game.watch(self.screen.guard(self._game_changed))
        self._reset()
        self.refresh()

    def close(self) -> None:
        self._director.cancel()
        self._extras.cancel()
        self._stop_applause()
        self.pace.skipping = False
        if self._stop_watching:
            self._stop_watching()
            self.settings.follow(None)
        self._stop_watching = None

    def refresh(self) -> None:
        """Catch up with the game."""
        if self.is_open and not self._director.running:
            self._extras.cancel()
            self._director.start(self._catch_up)

    def _game_changed(self) -> None:
        self._behind = True
        self._stop_applause()
        self.refresh()

    async def _catch_up(self) -> None:
        self._behind = True
        while self._behind:
            self._behind = False
            await self._direct()

    async def _offer_more(self) -> None:
        # Not at once, or a key pressed once too often would start the next game over this one's ending.
        await pause(4)
        self._point_to_rematch(True)

    def _point_to_rematch(self, on: bool) -> None:
        for button in self.after.children[:1]:
            kit.set_class(button, "next", on)

    def _stop_applause(self) -> None:
        self._applause.cancel()
        self._point_to_rematch(False)

    def on_finished(self, callback: Callable[[G], object]) -> None:
        """Call back when the screen has shown a game's end."""
        self._on_finished.append(self.screen.guard(callback))

    def on_shown(self, callback: Callable[[], object]) -> None:
        """Call back whenever the screen has caught up with an action."""
        self._on_shown.append(self.screen.guard(callback))

    def _tell_shown(self, finished: bool = False) -> None:
        for shown in list(self._on_shown):
            shown()
        if finished:
            self._applause.start(self._offer_more)
            for callback in list(self._on_finished):
                callback(self.game)

    @abstractmethod
    def _reset(self) -> None:
        """Show a newly opened game as it stands."""

    @abstractmethod
    async def _direct(self) -> None:
        """Act out what the screen has not shown yet, and return once it has caught up."""


def prompt(title: str, advice: str, seat: Seat | None = None) -> Markup:
    """Whose turn it is, and what to do."""
    words = tag("div", tag("h3", title), tag("p", advice))
    if seat is None:
        return tag("div", words, css="dg-prompt")
    return tag("div", kit.badge(seat), words, css="dg-prompt", style=kit.shades(seat))
