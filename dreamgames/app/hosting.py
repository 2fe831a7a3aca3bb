"""Open a room: the notebook stays the shared screen, and people play from their phones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from dreamgames.app.hosting_table import TableHost
from dreamgames.app.session import AnyGame, Session
from dreamgames.app.setup import DEFAULT_PLAYERS, Setup, checked_kind
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import theme_named
from dreamgames.engine.chance import checked_seed
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError, brief
from dreamgames.rooms.address import listening_address
from dreamgames.rooms.class_panel import ClassPanel
from dreamgames.rooms.join_panel import JoinPanel
from dreamgames.rooms.seating import MOST
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.seats import Entrant, Seat, seats_for
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen


class Host:
    """The host's panel, to be a cell's result."""

    def __init__(self, widget: kit.Widget, join_panel: JoinPanel, game: Callable[[], AnyGame | None]) -> None:
        self.widget, self._join_panel, self._game = widget, join_panel, game

    @property
    def url(self) -> str | None:
        """The link for phones, or None if no room is open."""
        return self._join_panel.url

    @property
    def game(self) -> AnyGame | None:
        """The game on the table. There is none before the start, or in class mode."""
        return self._game()

    def close(self) -> None:
        """Send every phone out. A game goes on at the host's screen."""
        self._join_panel.close()

    def __repr__(self) -> str:
        return f"<{'An open room' if self.url else self._join_panel.problem or 'A closed room'}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        # The link stays out of the saved notebook.
        return {**self.widget._repr_mimebundle_(**options), "text/plain": "dreamgames: run this cell to host"}


def _seats(setup: Setup) -> Sequence[Seat]:
    return seats_for(setup.players, "This game", 0, MOST[setup.kind])


def host_in(session: Session, setup: Setup) -> None:
    """The lobby's button. Its stock players stay behind, as phones bring their own names."""
    seats = _seats(setup)
    untouched = seats == _seats(Setup(setup.kind, DEFAULT_PLAYERS))
    named = [seat for seat in seats if seat.is_bot or seat.name.casefold() != seat.colour]
    TableHost.of(session).gather(setup, () if untouched else named)


def _refuse(given: dict[str, Any], why: str) -> None:
    if given:
        raise SetupError(f"{why}, so {next(iter(given))}= cannot be used.")


def _host_class(given: dict[str, Any]) -> Host:
    seed = checked_seed(given.pop("seed", None))
    if given.get("theme") == "friends":
        del given["theme"]
    _refuse(given, "Class mode has its own players, cards and theme")
    screen = Screen()
    panel = ClassPanel(screen, seed, [screen.projector_button()])
    screen.show(panel.widget)
    panel.open()
    return Host(screen.root, panel.join_panel, lambda: None)


def _host_table(game: str | AnyGame, given: dict[str, Any]) -> Host:
    if isinstance(game, DreamDate | Heartthrob):
        _refuse(given, "This game is already set up")
        table = TableHost.of(Session())
        table.take_up(game)
    else:
        try:
            kind = checked_kind(game)
        except SetupError:
            raise SetupError(
                f'Host "heartthrob", "dream-date", "class" or a game, not {brief(game)}.'
            ) from None
        setup = Setup(kind, **{"players": (), **given})
        seats = _seats(setup)
        # A mistake is an error in the cell, and not one for when everybody has joined.
        replace(setup, players=DEFAULT_PLAYERS).new_game()
        session = Session(replace(setup, players=seats if len(seats) > 1 else DEFAULT_PLAYERS))
        session.to_lobby()
        table = TableHost.of(session)
        table.gather(setup, seats)
    return Host(table.session.widget, table.join_panel, lambda: table.session.game)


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
    in_class = isinstance(game, str) and game.strip().casefold() == "class"
    hosted = _host_class(given) if in_class else _host_table(game, given)
    if address and hosted.url:
        hosted._join_panel.listen(address)
    return hosted
