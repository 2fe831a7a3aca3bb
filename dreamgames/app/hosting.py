"""Open a room: the notebook stays the shared screen, and people play from their phones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from dreamgames.app.session import Session
from dreamgames.app.setup import DEFAULT_PLAYERS, Setup
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import theme_named
from dreamgames.engine.chance import checked_seed
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError, brief
from dreamgames.games.heartthrob.class_panel import ClassPanel
from dreamgames.rooms.adapters import listening_address
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.room import Room
from dreamgames.tabletop.registry import AnyGame, game_named
from dreamgames.tabletop.seats import Entrant
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

CLASS = "class"


class Host:
    """The host's panel, to be a cell's result."""

    def __init__(self, screen: Screen, finder: RoomFinder, game: Callable[[], AnyGame | None]) -> None:
        self._screen, self._finder, self._game = screen, finder, game
        self.widget: kit.Widget = screen.root

    @property
    def url(self) -> str | None:
        """The link for phones, or None if no room is open."""
        return self._finder.url

    @property
    def game(self) -> AnyGame | None:
        """The game on the table. There is none before the start, or in class mode."""
        return self._game()

    def close(self) -> None:
        """Send every phone out. A game goes on at the host's screen."""
        self._finder.close()

    def __repr__(self) -> str:
        return f"<{'An open room' if self.url else self._finder.problem or 'A closed room'}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # The link stays out of the saved notebook.
        return {**self.widget._repr_mimebundle_(**options), "text/plain": "dreamgames: run this cell to host"}


def _refuse(given: dict[str, Any], why: str) -> None:
    if given:
        raise SetupError(f"{why}, so {next(iter(given))}= cannot be used.")


def _host_class(given: dict[str, Any]) -> Host:
    seed = checked_seed(given.pop("seed", None))
    if given.get("theme") == "friends":
        del given["theme"]
    _refuse(given, "Class mode has its own players, cards and theme")
    screen = Screen(theme="friends")

    def entered(room: Room) -> None:
        panel = ClassPanel(screen, join_panel, room, CLASS, seed)
        screen.show(kit.column(join_panel.widget, panel.widget))
        panel.come_forward()

    finder = RoomFinder(screen, CLASS, entered)
    join_panel = JoinPanel(screen, finder, finder.open, tools=[screen.projector_button()])
    screen.show(join_panel.widget)
    finder.open()
    return Host(screen, finder, lambda: None)


def _host_game(game: AnyGame, given: dict[str, Any]) -> Host:
    _refuse(given, "This game is already set up")
    session = Session()
    session.take_up(game)
    session.hosting.open_room()
    return Host(session.screen, session.hosting.finder, lambda: session.game)


def _host_table(name: object, given: dict[str, Any]) -> Host:
    try:
        game = game_named(name)
    except SetupError:
        raise SetupError(f'Host "heartthrob", "dream-date", "class" or a game, not {brief(name)}.') from None
    setup = Setup(game.kind, **{"players": (), **given})
    seats = game.seats_for(setup.players, fewest=0, theme=setup.theme)
    # A mistake is an error in the cell, and not one for when everybody has joined.
    replace(setup, players=DEFAULT_PLAYERS).new_game()
    session = Session(replace(setup, players=seats if len(seats) > 1 else DEFAULT_PLAYERS))
    session.to_lobby()
    session.hosting.gather_for_cell(setup, seats)
    return Host(session.screen, session.hosting.finder, lambda: session.game)


def host(
    game: str | AnyGame = "heartthrob",
    *,
    players: Sequence[Entrant] | None = None,
    seed: int | None = None,
    rules: Rules | None = None,
    theme: str | None = None,
    cards: CardPack | None = None,
    network: bool | str = False,
) -> Host:
    """Open a room for "heartthrob", "dream-date", "class", or a game made or loaded in code.

    Phones join by the QR code that the result shows, or by its `.url`. `players` are seated beforehand:
    bots, and people who may take their seat from a phone. On a laptop, `network=True` opens this room, and
    nothing else, to the local network; an address such as "192.168.1.20" says where.
    """
    if not isinstance(network, bool | str):
        raise SetupError(f"network= takes True or one of this computer's addresses, not {brief(network)}.")
    address = listening_address(None if network is True else network) if network else None
    theme = None if theme is None else theme_named(theme).name
    options = {"players": players, "seed": seed, "rules": rules, "theme": theme, "cards": cards}
    given = {name: value for name, value in options.items() if value is not None}
    if isinstance(game, AnyGame):
        hosted = _host_game(game, given)
    elif isinstance(game, str) and game.strip().casefold() == CLASS:
        hosted = _host_class(given)
    else:
        hosted = _host_table(game, given)
    if address and hosted._finder.room:
        hosted._finder.room.listen(address)
    return hosted
