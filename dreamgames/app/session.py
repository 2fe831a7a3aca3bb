"""A whole evening in one cell: the lobby, the games, the tally, and the way back after any interruption."""

import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython

from dreamgames.app import how_to_play
from dreamgames.app.album import pages as album_pages
from dreamgames.app.album.corner import AlbumCorner
from dreamgames.app.autosave_store import Autosave, AutosaveStore
from dreamgames.app.evening import Drawer, Evening, EveningStore
from dreamgames.app.hosting_session import Hosting
from dreamgames.app.lobby import Lobby
from dreamgames.app.lobby_choices import Chair, LobbyChoices, lobby_seats
from dreamgames.app.saving import SavePage
from dreamgames.app.setup import Setup, checked_kind
from dreamgames.app.wins_tonight import WinsTonight
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import THEMES, theme_named
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError
from dreamgames.games.shelf import ShelvedGame
from dreamgames.games.styles import GAME_STYLES
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.render.html import tag
from dreamgames.storage.files import packaged
from dreamgames.tabletop import saves
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.registry import AnyGame
from dreamgames.tabletop.save_format import Record
from dreamgames.tabletop.seats import Entrant, Seat
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.game_panel import GamePanel
from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.screen import Screen

_STYLES = packaged("dreamgames.app", "lobby.css") + packaged("dreamgames.app", "bar.css")
NEEDS_A_BROWSER = (
    "The game is played in a browser. Run `dreamgames` in a terminal to open it, "
    "or call dg.play() in a Jupyter notebook."
)


class Session:
    """For a room: `banner` is a box above the game, `remote` the names on phones, and `on_game` hears of
    every game opened, and of None on the way back to the lobby.

    While it `restores`, Carry on takes it back to the tab's game or lobby, whatever its cell has opened.
    """

    def __init__(self, given: Setup | None = None) -> None:
        self.screen = screen = Screen(GAME_STYLES + _STYLES + album_pages.STYLES)
        self.game: AnyGame | None = None
        self.given_game: AnyGame | None = None
        self.panel: GamePanel[Any] | None = None
        self.remote: Collection[str] = ()
        self.on_game: list[Callable[[AnyGame | None], object]] = []
        self.restores = True
        self.banner = kit.column(css="banner")
        self.settings = GameSettings(screen)
        self.autosaves = AutosaveStore(screen)
        self.album = AlbumCorner(screen, partial(self._show_drawer, "album"))
        self._evenings, self._recalled = EveningStore(screen), False
        self._tonight = WinsTonight()
        self._lobby: Lobby | None = None
        self._panels: dict[str, GamePanel[Any]] = {}
        # The bots that cells have supplied, by name. Nothing stored can hold them.
        self._functions: dict[str, Strategy] = {}
        self._stop_keeping: Callable[[], None] = lambda: None
        self._drawer: Drawer = None
        self.change_defaults(given or Setup())
        self._cells_choices = self._choices
        self._build()
        self.settings.watch(lambda: screen.set_large(self.settings.projector), "projector")
        self.settings.watch(self._remember)
        self.settings.watch(self._keep_settings, *self.settings.trait_names(with_game=True))
        screen.on_page(self._page_loaded)
        self.hosting = Hosting(self)

    def _build(self) -> None:
        screen = self.screen
        self._save_page = SavePage(screen, self._open_record)
        self._guide, self._title, self._wins = kit.markup(), kit.markup(), kit.markup(css="grow")
        self._back = screen.button("Back", partial(self._show_drawer, None), "primary next", key="escape")
        back = kit.row(self._back, css="go-on")
        self._drawer_box = kit.column(
            self._guide, self._save_page.widget, self.album.widget, back, css="hidden"
        )
        self._page = kit.column()
        self._clear = screen.button("Clear the wins", self._clear_wins, "small hidden")
        guide = screen.button("How to play", partial(self._show_drawer, "guide"), "small icon help", key="h")
        self._save = screen.button("Save", partial(self._show_drawer, "save"), "small icon saving")
        projector = self.settings.tie("projector", screen.projector_button())
        sound = self.settings.switch("sound", "Sound", "icon sound", key="m")
        self._leave = screen.button("Lobby", self.to_lobby, "small icon home")
        tools = guide, self._save, sound, projector, self._leave
        self.bar = kit.row(self._title, self._wins, self._clear, *tools, css="bar")
        screen.show(self.bar, self.banner, self._drawer_box, self._page)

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
        self._show_drawer(None)

    # The lobby

    def to_lobby(self) -> None:
        self._put_away()
        if self._lobby is None:
            self._lobby = Lobby(
                self.screen,
                self._choose,
                self._chosen,
                self.start_seated,
                self.hosting.gather,
                self._resume,
                self.open,
            )
            self._lobby.extras.children += (self.album.button,)
        self.album.count()
        self._draw_lobby()
        self._lobby.offer(self.autosaves.resumable())
        self._draw_bar()
        self.show(self._lobby.widget)
        self.autosaves.leave()
        self._tell(None)

    def change_defaults(self, given: Setup) -> None:
        """What the lobby shows at its next visit."""
        self._given, self._choices = given, LobbyChoices.of(given)
        self._note_functions(lobby_seats(given))
        self._draw_lobby()

    def _note_functions(self, seats: Iterable[Seat]) -> None:
        self._functions |= {seat.name: seat.strategy for seat in seats if callable(seat.strategy)}

    def _choose(self, changes: dict[str, Any]) -> None:
        self._choices = self._choices.but(**changes)
        self._draw_lobby()

    def _draw_lobby(self) -> None:
        if self._lobby is not None and self.game is None:
            self._lobby.draw(self._choices, checked_rules(self._given.rules), self._functions)
        self._remember()

    def _chosen(self) -> Setup:
        return self._choices.setup(self._given, self._functions)

    def start_seated(self, setup: Setup) -> None:
        """Start a game in which any phones in the room keep their seats."""
        if not self.hosting.start(setup):
            self.start(setup)

    # The game on the table

    def start(self, setup: Setup) -> None:
        self.open(setup.new_game())

    def open(self, game: AnyGame) -> None:
        is_new = game is not self.game
        self._put_away()
        if is_new:
            self._tonight.add_to(game)
        self.game, self.panel = game, self._panel_for(game)
        self._note_functions(game.seats)
        self._count_wins(game)
        self._stop_keeping = game.watch(self.screen.guard(self._keep))
        self.autosaves.begin(game)
        self._tell(game)
        self.show(self.panel.widget)
        self.panel.open(game)
        self.screen.scroll_into_view()

    def take_up(self, game: AnyGame) -> None:
        """Open a game that began elsewhere. If a room was playing it, the same phones carry on."""
        self.open(game)
        # A game for one leaves the lobby's players where they are.
        if len(game.seats) > 1:
            self.change_defaults(replace(self._given, kind=game.kind, players=game.seats, theme=game.theme))
        self.hosting.rejoin(game)

    def _tell(self, game: AnyGame | None) -> None:
        for callback in list(self.on_game):
            callback(game)

    def _panel_for(self, game: AnyGame) -> GamePanel[Any]:
        if game.kind not in self._panels:
            shelved = ShelvedGame(game.kind)
            self._panels[game.kind] = panel = shelved.new_panel(self.screen, self.settings)
            panel.remote = lambda: self.remote
            panel.after.children = [
                self.screen.button(shelved.box.play_again, self._rematch, "primary"),
                self.screen.button("Back to the lobby", self.to_lobby),
            ]
            panel.on_finished(self._count_wins)
            panel.on_finished(lambda finished: self.album.celebrate(finished, panel.new_pictures))
        return self._panels[game.kind]

    def _put_away(self) -> None:
        self._stop_keeping()
        if self.panel and self.game:
            self.panel.close()
            self._tonight.count(self.game)
            kit.show(self.panel.new_pictures, False)
            self.album.store.collect(self.game)
        self.game = self.panel = None

    def _keep(self) -> None:
        self.autosaves.keep()
        if self.game and self.game.phase != "over":
            # The last turn may have been undone.
            self._count_wins(self.game)
            if self.panel:
                kit.show(self.panel.new_pictures, False)
        elif self.game:
            # The win is kept at once, but the bar waits for the screen to show it.
            self._tonight.count(self.game)
            self._remember()
        if self._drawer == "save":
            self._save_page.show(self.game)

    def _keep_settings(self) -> None:
        if self.game:
            self.autosaves.keep()

    def _rematch(self) -> None:
        if self.game and self.game.phase == "over" and not self.hosting.rematch():
            following = self.game.play_again()
            if following is not self.game:
                self.open(following)

    def _resume(self, found: Autosave) -> None:
        self._open_record(found.record, "That autosave", found.is_old)

    def _open_record(self, record: Record, name: str, is_old: bool = False) -> None:
        game = self._game_in(record, name)
        self._put_away()
        self._tonight.cleared |= is_old
        self._panel_for(game).guess_settings(game)
        self.take_up(game)

    def _game_in(self, record: Record, name: str) -> AnyGame:
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always", UserWarning)
            game = saves.checked_game(record, name, self._functions)
        if told := [str(note.message) for note in notes if note.category is UserWarning]:
            self.screen.notify(" ".join(told), "info")
        return game

    # The bar, and the pages that it opens

    def _count_wins(self, game: Game) -> None:
        self._tonight.count(game)
        self._draw_bar()

    def _clear_wins(self) -> None:
        self._tonight.clear()
        self._draw_bar()

    def _draw_bar(self) -> None:
        self._title.value = tag("h2", self.game.title if self.game else "dreamgames")
        if self.game and len(self.game.seats) == 1:
            # With nobody to beat, the place of the wins goes to what is being played.
            names = ShelvedGame(self.game.kind).box.variant_names(self.game)
            self._wins.value = tag("p", " · ".join(names), css="dg-tally")
        else:
            self._wins.value = self._tonight.markup()
        kit.show(self._clear, self._tonight.wins and not self.game)
        kit.set_class(self.screen.root, "at-play", self.game is not None)
        self._save.description = "Save" if self.game else "Open a game"
        self._remember()

    def _show_drawer(self, drawer: Drawer) -> None:
        self._drawer, about = drawer, self.game or self._choices
        if drawer == "album":
            self.album.open(about.kind, THEMES[about.theme])
        else:
            self.album.close()
        if drawer == "guide":
            self._guide.value = how_to_play.guide(about.kind, THEMES[about.theme])
        self._save_page.show(self.game if drawer == "save" else None)
        kit.show(self._guide, drawer == "guide")
        kit.show(self._save_page.widget, drawer == "save")
        kit.show(self._drawer_box, drawer)
        kit.show(self._page, not drawer)
        if drawer:
            self.screen.focus(self._back)
            # A long page would otherwise open wherever the last one was scrolled to.
            self.screen.scroll_into_view(self.bar)
        self._remember()

    # Coming back

    def _remember(self) -> None:
        """Not before the stored evening has been recalled, or this one would take its place."""
        if self._recalled and self.screen.page:
            wins, seats = self._tonight.wins, self._tonight.seats
            evening = Evening(
                settings=self.settings.trait_values(),
                given=self._cells_choices,
                lobby=self._choices,
                wins=wins,
                cleared=self._tonight.cleared,
                winners=[Chair.of(seats[name]) for name in wins if name in seats],
                drawer=self._drawer,
                playing_given_game=self.game is not None and self.game is self.given_game,
            )
            self._evenings.keep(evening, self.screen.page)

    def _page_loaded(self, page: Page) -> None:
        try:
            if not self._recalled:
                self._recall(page)
        finally:
            self._recalled = True
        self.album.count()
        if self.game is not None:
            self.autosaves.begin(self.game)
        else:
            self.autosaves.leave()
            if self._lobby is not None:
                self._lobby.offer(self.autosaves.resumable())
        self._draw_lobby()
        self._draw_bar()

    def _recall(self, page: Page) -> None:
        own = self._evenings.in_tab(page)
        interrupted = self.autosaves.interrupted(page)
        if page.carrying_on and self.restores and (own or interrupted):
            self._carry_on(own, interrupted)
        elif evening := own or self._evenings.latest(page):
            games_own = self.settings.stored_with(self.game) if self.game else {}
            self.settings.update({**evening.settings, **games_own, "ending_page": self.settings.ending_page})
            so_far = Counter({} if evening.cleared else self._tonight.wins)
            self._recall_wins(evening)
            self._tonight.wins = dict(Counter(evening.wins) | so_far)
            if self.game is not None:
                self._tonight.add_to(self.game)
                self._tonight.count(self.game)
            elif evening.given == self._cells_choices:
                self._choices = evening.lobby

    def _recall_wins(self, evening: Evening) -> None:
        self._tonight.wins, self._tonight.cleared = dict(evening.wins), evening.cleared
        self._tonight.seats |= {each.name: each.seat for each in evening.winners}

    def _carry_on(self, evening: Evening | None, interrupted: Autosave | None) -> None:
        game = self._game_in(interrupted.record, "The game that was being played") if interrupted else None
        if self.game is not None:
            self._put_away()
            self.autosaves.discard()
            if game is None:
                self.to_lobby()
        if evening:
            # Before the game opens, or a bot might not wait for its real spin.
            self.settings.follow(game)
            self.settings.update(evening.settings)
            self._recall_wins(evening)
        if game and interrupted:
            self._tonight.cleared |= interrupted.is_old
            given = self.given_game
            if evening and evening.playing_given_game and given and given.kind == game.kind:
                # Later cells go on acting on the game that shows.
                given.become(game)
                game = given
            self.take_up(game)
        if evening:
            self.settings.update(evening.settings)
            self._choices = evening.lobby
            self._show_drawer(evening.drawer)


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
    if isinstance(game, Game):
        if given:
            raise SetupError(f"This game is already set up, so {next(iter(given))}= cannot change it.")
        session = Session()
        session.given_game = game
        session.take_up(game)
    else:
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
    if not hasattr(get_ipython(), "kernel"):
        print(NEEDS_A_BROWSER)
    return session
