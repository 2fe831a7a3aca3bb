"""How people like to play. Controls follow these settings, so whatever is stored can be put back."""

import contextlib
import json
from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from dreamgames.errors import SaveError
from dreamgames.storage.documents import Format
from dreamgames.storage.store import Store
from dreamgames.tabletop.game import Game
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

SPEEDS = {1.7: "Slow", 1.0: "Normal", 0.45: "Fast", 0.0: "Instant"}
NO_DISK = "Autosave to disk is not working, but play goes on."
_FORMAT = Format("dreamgames-game-settings", "a game’s settings", 2**14)
_GAMES_KEPT = 300


class GameSettings(traitlets.HasTraits):
    """To remember one more thing, add a trait with a JSON value. A session stores them all.

    Those tagged `with_game` are also stored with each game, and come back wherever that game is resumed.
    """

    real_spinners = traitlets.Bool(False).tag(with_game=True)
    coach = traitlets.Bool(False).tag(with_game=True)
    speed = traitlets.Enum(list(SPEEDS), 1.0).tag(with_game=True)
    sound = traitlets.Bool(False)
    projector = traitlets.Bool(False)
    options_open = traitlets.Bool(False)
    statistics = traitlets.Bool(False)
    ending_page = traitlets.Enum(["cards", "replay", "routes", "luck"], "cards")

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen
        self._game: Game | None = None
        self._store = Store(
            screen, "game-settings", "settings:", max_bytes=_FORMAT.max_bytes, no_disk=NO_DISK
        )
        self.watch(self._keep_with_game, *self.trait_names(with_game=True))

    def watch(self, callback: Callable[[], object], *names: str) -> None:
        """Call back when one of the settings `names` changes, or any if there are none."""
        self.observe(self._screen.guard(lambda _: callback()), list(names) or traitlets.All)

    def tie(self, name: str, switch: kit.Widget) -> kit.Widget:
        traitlets.link((self, name), (switch, "on"))
        return switch

    def switch(self, name: str, label: str, css: str = "", *, key: str = "") -> kit.Widget:
        return self.tie(name, self._screen.switch(label, lambda _: None, css, key=key))

    def update(self, stored: Mapping[str, Any]) -> None:
        """Whatever this version does not know is passed over."""
        with self.hold_trait_notifications():
            for name in self.trait_names():
                with contextlib.suppress(KeyError, traitlets.TraitError):
                    setattr(self, name, stored[name])

    def follow(self, game: Game | None) -> None:
        """Take up a game's own settings, if it has any, and store changes with it."""
        self._game = None
        stored = self.stored_with(game) if game else {}
        self.update(stored)
        self._game = game
        if self._unusual():
            self._keep_with_game()

    def _usual(self) -> dict[str, Any]:
        return {name: trait.default_value for name, trait in self.traits(with_game=True).items()}

    def _unusual(self) -> dict[str, Any]:
        usual, now = self._usual(), self.trait_values(with_game=True)
        return {name: value for name, value in now.items() if value != usual[name]}

    def stored_with(self, game: Game) -> Mapping[str, Any]:
        if game.settings:
            return {name: game.settings.get(name, value) for name, value in self._usual().items()}
        try:
            in_browser = self._store.in_browser().get(game.id, "").encode(errors="replace")
            return _FORMAT.read(in_browser or self._store.on_disk(game.id), game.id)
        except SaveError:
            return {}

    def _keep_with_game(self) -> None:
        if self._game is not None:
            self._game.settings = self._unusual()
            self._store.keep(self._game.id, json.dumps(_FORMAT.wrap(self.trait_values(with_game=True))))
            with contextlib.suppress(SaveError):
                for old in self._store.ids_on_disk()[_GAMES_KEPT:]:
                    self._store.forget(old)
