"""A whole evening in one cell: the lobby, the games, the tally and the autosave."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from dreamgames.app import how_to_play
from dreamgames.app.autosave_store import AutosaveStore
from dreamgames.app.lobby import Lobby
from dreamgames.app.saving import SavePage
from dreamgames.app.setup import Setup, checked_kind
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import THEMES, theme_named
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError
from dreamgames.games.dream_date.panel import DreamDatePanel
from dreamgames.games.heartthrob.panel import HeartthrobPanel
from dreamgames.storage.files import packaged
from dreamgames.table import saves
from dreamgames.table.autosave import Autosave
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Entrant, Seat
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.game_panel import GamePanel
from dreamgames.widgets.screen import Screen

AnyGame = DreamDate | Heartthrob


class Session:
    """For a room: `banner` is a box above the game, `remote` the names on phones, and `on_game` hears of
    every game opened, and of None on the way back to the lobby.
    """

    def __init__(self, given: Setup | None = None) -> None:
        self.screen = screen = Screen(
            packaged("dreamgames.games", "games.css") + packaged("dreamgames.app", "lobby.css")
        )
        self.game: AnyGame | None = None
        self.panel: GamePanel[Any] | None = None
        self.remote: Collection[str] = ()
        self.on_game: list[Callable[[AnyGame | None], object]] = []
        self.banner = kit.column(css="banner")
        self._given = given or Setup()
        self._lobby: Lobby | None = None
        self._panels: dict[str, GamePanel[Any]] = {}
        self._tally: dict[str, int] = {}
        self._seats: dict[str, Seat] = {}
        self._stop_keeping: Callable[[], None] = lambda: None
        self._autosaves = AutosaveStore(screen)
        self._save_page = SavePage(screen, self._open_read)
        self._guide, self._title, self._wins = kit.html(), kit.html(), kit.html(css="grow")
        self._back = screen.button("Back", self._close_drawer, "primary next", key="escape")
        self._drawer = kit.column(self._guide, self._save_page.widget, kit.row(self._back), css="hidden")
        self._page = kit.column()
        self._save = screen.button("Save", self._show_saving, "small")
        self._leave = screen.button("Lobby", self.to_lobby, "small")
        guide = screen.button("How to play", self._show_guide, "small", key="h")
        self.bar = kit.row(
            self._title, self._wins, guide, self._save, screen.projector_button(), self._leave, css="bar"
        )
        screen.show(self.bar, self.banner, self._drawer, self._page)
        screen.on_page(self._page_loaded)

    @property
    def widget(self) -> kit.Widget:
        return self.screen.root

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {**self.widget._repr_mimebundle_(**options), "text/plain": "dreamgames: run this cell to play"}

    def show(self, *widgets: kit.Widget) -> None:
        """Put a page under the bar. Earlier pages stay there, hidden, so that they come back at once."""
        self._page.children = [*self._page.children, *(w for w in widgets if w not in self._page.children)]
        for widget in self._page.children:
            kit.show(widget, widget in widgets)
        kit.show(self._leave, self._lobby is None or self._lobby.widget not in widgets)
        self._close_drawer()

    def to_lobby(self) -> None:
        was_playing = self.game is not None
        self._put_away()
        if self._lobby is None:
            self._lobby = Lobby(self.screen, self._given, self.start, self._host, self._resume)
        self._lobby.redraw()
        self._lobby.offer(self._autosaves.resumable(), self.screen.page or Page())
        self._show_title("dreamgames")
        self.show(self._lobby.widget)
        if was_playing:
            self._autosaves.mark_playing(False)
        self._tell(None)

    def change_defaults(self, given: Setup) -> None:
        """What the lobby shows at its next visit."""
        self._given = given
        if self._lobby is not None:
            self._lobby.fill(given)

    def start(self, setup: Setup) -> None:
        game = setup.new_game()
        game.earlier_wins = dict(self._tally)
        self.open(game)

    def open(self, game: AnyGame) -> None:
        self._put_away()
        if game.kind not in self._panels:
            self._panels[game.kind] = self._new_panel(game)
        self.game, self.panel = game, self._panels[game.kind]
        self._seats |= {seat.name: seat for seat in game.seats}
        self._tally = game.tally
        self._show_title(game.title)
        self._stop_keeping = game.watch(self.screen.guard(self._keep))
        self._autosaves.begin(game)
        self._tell(game)
        self.show(self.panel.widget)
        self.panel.open(game)
        self.screen.scroll_into_view()

    def take_up(self, game: AnyGame) -> None:
        """Open a game that began elsewhere. If a room was playing it, the same phones carry on."""
        from dreamgames.app.hosting_table import TableHost

        self.open(game)
        self.change_defaults(replace(self._given, kind=game.kind, players=game.seats, theme=game.theme))
        TableHost.rejoin(self, game)

    def _tell(self, game: AnyGame | None) -> None:
        for callback in list(self.on_game):
            callback(game)

    def _new_panel(self, game: AnyGame) -> GamePanel[Any]:
        panel = DreamDatePanel(self.screen) if isinstance(game, DreamDate) else HeartthrobPanel(self.screen)
        again = "Rematch" if isinstance(game, DreamDate) else "Another game"
        panel.remote = lambda: self.remote
        panel.after.children = [
            self.screen.button(again, self._rematch, "primary"),
            self.screen.button("Back to the lobby", self.to_lobby),
        ]
        panel.on_finished(self._count_win)
        return panel

    def _put_away(self) -> None:
        self._stop_keeping()
        if self.panel and self.game:
            self.panel.close()
            self._tally = self.game.tally
        self.game = self.panel = None

    def _keep(self) -> None:
        self._autosaves.keep()
        if self.game and self.game.phase != "over" and self.game.tally != self._tally:
            # The last turn has been undone.
            self._count_win(self.game)
        if not kit.has_class(self._drawer, "hidden"):
            self._save_page.show(self.game)

    def _count_win(self, game: AnyGame) -> None:
        self._tally = game.tally
        self._show_title(game.title)

    def _rematch(self) -> None:
        if isinstance(self.game, DreamDate) and self.game.phase == "over":
            self.open(self.game.rematch())
        elif isinstance(self.game, Heartthrob):
            self.game.next_game()

    def _host(self, setup: Setup) -> None:
        from dreamgames.app.hosting import host_in

        host_in(self, setup)

    def _resume(self, found: Autosave) -> None:
        self._open_read(lambda: saves.checked_game(found.record, "That autosave", None))

    def _open_read(self, read: Callable[[], AnyGame]) -> None:
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always", UserWarning)
            game = read()
        # Games won since this one was put aside still count.
        earlier = Counter(game.earlier_wins)
        game.earlier_wins = dict(earlier | (Counter(self._tally) - (Counter(game.tally) - earlier)))
        self.take_up(game)
        if told := [str(note.message) for note in notes if note.category is UserWarning]:
            self.screen.notify(" ".join(told), "info")

    def _page_loaded(self, page: Page) -> None:
        if self.game is not None:
            self._autosaves.begin(self.game)
        elif page.in_app and (found := self._autosaves.interrupted(page)):
            self._resume(found)
        elif self._lobby is not None:
            self._lobby.offer(self._autosaves.resumable(), page)

    def _show_title(self, title: str) -> None:
        self._title.value = f"<h2>{title}</h2>"
        wins = "".join(
            f"<li>{kit.name_tag(self._seats[name]) if name in self._seats else escape(name)} {count}</li>"
            for name, count in sorted(self._tally.items(), key=lambda each: -each[1])
            if count
        )
        self._wins.value = f'<div class="dg-tally">{f"Wins tonight <ul>{wins}</ul>" if wins else ""}</div>'
        self._save.description = "Save" if self.game else "Open a game"

    def _open_drawer(self, part: kit.Widget) -> None:
        for each in (self._guide, self._save_page.widget):
            kit.show(each, each is part)
        kit.show(self._drawer)
        kit.show(self._page, False)
        self.screen.focus(self._back)

    def _close_drawer(self) -> None:
        kit.show(self._drawer, False)
        kit.show(self._page)
        self._save_page.show(None)

    def _show_guide(self) -> None:
        if self.game:
            self._guide.value = how_to_play.guide(self.game.kind, self.game.words)
        else:
            lobby, given = self._lobby, self._given
            kind, theme = (lobby.game.value, lobby.theme.value) if lobby else (given.kind, given.theme)
            self._guide.value = how_to_play.guide(kind, THEMES[theme])
        self._open_drawer(self._guide)

    def _show_saving(self) -> None:
        self._save_page.show(self.game)
        self._open_drawer(self._save_page.widget)


def play(
    game: str | AnyGame | None = None,
    *,
    players: Sequence[Entrant] | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
    theme: str | None = None,
    cards: CardPack | None = None,
) -> Session:
    """Play in a notebook, as a cell's result. Its `.game` is the game on the table.

    With no game this is the lobby. "dream-date" or "heartthrob" starts at once, against a bot unless
    `players` says otherwise. A game made or loaded in code is shown as it stands.
    """
    options: dict[str, Any] = {
        "players": players,
        "seed": seed,
        "rules": rules,
        "theme": theme,
        "cards": cards,
    }
    given = {name: value for name, value in options.items() if value is not None}
    if isinstance(game, DreamDate | Heartthrob):
        if given:
            raise SetupError(f"This game is already set up, so {next(iter(given))}= cannot change it.")
        session = Session()
        session.take_up(game)
        return session
    given["theme"] = theme_named(theme or "classic").name
    setup = Setup(**given) if game is None else Setup(checked_kind(game), **given)
    # Made first, so that a mistake is an error in the cell and no half-built panel.
    first = None if game is None else setup.new_game()
    session = Session(setup)
    if first is None:
        session.to_lobby()
        session.screen.invite_focus()
    else:
        session.open(first)
    return session
