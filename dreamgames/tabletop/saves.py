"""Opening a save. Its actions are played again, so that only a legal game can come out."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from dreamgames.errors import DreamGamesError, SaveError, brief
from dreamgames.lab.bots.strategies import Strategy
from dreamgames.storage import files
from dreamgames.tabletop import save_format
from dreamgames.tabletop.registry import GAMES, AnyGame
from dreamgames.tabletop.save_format import FUNCTION, SAVE, Record, SavedSeat
from dreamgames.tabletop.seats import Bot, Seat

FORMAT, MAX_BYTES = SAVE.key, SAVE.max_bytes
Strategies = Mapping[str, Strategy]


def checked_record(fields: object, name: str) -> Record:
    record = SAVE.checked(Record, fields, name)
    if record.game not in GAMES:
        raise SaveError(f"{name} cannot be opened: there is no game called {brief(record.game)}.")
    return record


def read_record(data: bytes, name: str) -> Record:
    return checked_record(save_format.fields_in(data, name), name)


def _entrant(seat: SavedSeat, game: type[AnyGame], strategies: Strategies) -> Seat:
    strategy: str | Strategy | None = seat.bot
    if seat.bot is not None and seat.bot.startswith(FUNCTION):
        strategy = strategies.get(seat.name) if game.bots_have_strategies else "greedy"
        if strategy is None:
            warnings.warn(
                f"{seat.name} was played by a Python function, which a save never holds, so a person plays "
                f"that seat now. To bring the bot back, load with strategies={{{seat.name!r}: function}}.",
                stacklevel=2,
            )
    checked = None if strategy is None else Bot(strategy).strategy
    return Seat(seat.name, seat.colour, seat.shape, checked, seat.looks)


def checked_game(record: Record, name: str, strategies: Strategies | None = None) -> AnyGame:
    game = GAMES[record.game]
    try:
        if not isinstance(strategies or {}, Mapping):
            raise SaveError(f"strategies= takes {{name: function}}, not {brief(strategies)}.")
        return game.from_record(record, [_entrant(seat, game, strategies or {}) for seat in record.seats])
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be opened. {problem}") from None


def read_save(data: bytes, name: str, strategies: Strategies | None = None) -> AnyGame:
    """A game from the bytes of a file or an upload."""
    return checked_game(read_record(data, name), name, strategies)


def load(path: files.FilePath, *, strategies: Strategies | None = None) -> AnyGame:
    """Open a save. A save holds no code, so a bot that was a function needs `strategies={name: function}`."""
    return read_save(files.read_bytes(path, MAX_BYTES, SaveError), Path(path).name, strategies)
