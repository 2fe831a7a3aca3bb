"""The table at which the workshop's rules and cards are tried out."""

from collections.abc import Callable
from dataclasses import replace

from dreamgames.app.session import Session
from dreamgames.app.setup import Setup
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.seats import Seat


class Trial(Session):
    """One session for every trial, so that its panels are built once and its players stay seated."""

    def __init__(self, given: Setup, leave: Callable[[], None]) -> None:
        super().__init__(given)
        self.restores = False
        back = self.screen.button("Back to the workshop", leave, "small")
        self.bar.children = (self.bar.children[0], back, *self.bar.children[1:])
        self._wants_focus = False
        self.screen.on_page(lambda _: self.take_focus() if self._wants_focus else None)
        self._players: dict[str, tuple[Seat, ...]] = {}
        self.on_game.append(self._remember_players)

    def take_focus(self) -> None:
        """Now, or as soon as the browser shows the panel."""
        self._wants_focus = self.screen.page is None
        self.widget.focus()

    def _remember_players(self, game: AnyGame | None) -> None:
        if game is not None:
            self._players[game.kind] = game.seats

    def try_out(self, setup: Setup) -> None:
        """Start a game, or go back to the unfinished one if nothing has changed since it began."""
        if self.game and self.game.phase != "over" and _is_played_with(self.game, setup):
            return
        seated = self._players.get(setup.kind, ())
        if len(seated) >= GAMES[setup.kind].fewest_players(setup.rules):
            setup = replace(setup, players=seated)
        self.start_seated(setup)
        self.change_defaults(setup)


def _is_played_with(game: AnyGame, setup: Setup) -> bool:
    """The game on the table may have come from the lobby's Resume, with other rules."""
    same_options = all(getattr(setup, name) == value for name, value in game.options.items())
    return same_options and (game.kind, game.theme) == (setup.kind, setup.theme)
