"""An entry as plain JSON, version 1: the inside of a result code, and of a stored pool.

It is a list of id, lesson, rules, spins, games, Heartthrob games, prediction and observations,
with empty items left off the end. A spin is two base-21 digits, and the clock is 0.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Annotated, NamedTuple

from pydantic import Field, StrictInt, TypeAdapter

from dreamgames.classroom.pooling.records import Entry, GameResult, HeartthrobResult
from dreamgames.engine.dream_date import MAX_PLAYERS, MIN_PLAYERS
from dreamgames.engine.spinners import CLOCK, Face, Spin

MAX_TURNS = 100_000
_FACES: dict[str, Face] = {"0": CLOCK, **{digit: n for n, digit in enumerate("123456789abcdefghijk", 1)}}
_SPINS = {left + right: Spin(_FACES[left], _FACES[right]) for left, right in product(_FACES, repeat=2)}
_DIGITS = {spin: digits for digits, spin in _SPINS.items()}

_Id = Annotated[str, Field(pattern=r"^[0-9a-z.]{0,40}$")]
_RulesId = Annotated[str, Field(pattern=r"^([0-9]{1,2}(\.[0-9a-f]{6}){2})?$")]
_Small = Annotated[StrictInt, Field(ge=0, le=1000)]
_Word = Annotated[str, Field(max_length=40)]
_Number = Annotated[StrictInt, Field(ge=-(10**9), le=10**9)] | Annotated[float, Field(ge=-1e9, le=1e9)]


class _Game(NamedTuple):
    players: Annotated[StrictInt, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    turns: Annotated[StrictInt, Field(ge=1, le=MAX_TURNS)]
    winners: tuple[_Small, ...]
    cards: tuple[_Small, ...] = ()
    id: _Id = ""
    rules: _RulesId = ""
    bots: tuple[_Word, ...] = ()


class _EntryPayload(NamedTuple):
    id: _Id
    lesson: _Small = 0
    rules: _RulesId = ""
    spins: str = ""
    games: tuple[_Game, ...] = ()
    heartthrob_games: tuple[tuple[_Id, _Small, tuple[_Small, ...]], ...] = ()
    prediction: _Word | _Number | tuple[_Number, ...] | None = None
    observations: dict[_Word, tuple[_Number, ...]] | None = None


_CHECKER = TypeAdapter(_EntryPayload)


def _trimmed(items: Sequence[object]) -> list[object]:
    kept = [list(item) if isinstance(item, tuple) else item for item in items]
    while kept[-1] in (None, "", [], {}):
        kept.pop()
    return kept


def digits_of(faces: Iterable[Face]) -> str:
    return "".join(map({face: digit for digit, face in _FACES.items()}.__getitem__, faces))


def faces_of(digits: str) -> tuple[Face, ...]:
    return tuple(map(_FACES.__getitem__, digits))


def payload_of(entry: Entry) -> list[object]:
    return _trimmed(
        [
            entry.id,
            entry.lesson,
            entry.rules,
            "".join(map(_DIGITS.__getitem__, entry.spins)),
            [_trimmed(game) for game in entry.games],
            [[each.id, each.out_of, list(each.rights)] for each in entry.heartthrob_games],
            entry.prediction,
            {name: list(values) for name, values in entry.observations.items()},
        ]
    )


def _checked_game(game: _Game) -> GameResult:
    winners = tuple(sorted(set(game.winners)))
    if not winners or winners[0] < 1 or winners[-1] > game.players:
        raise ValueError("a winner is not a place in the turn order")
    if not {len(game.cards), len(game.bots)} <= {0, game.players}:
        raise ValueError("cards and bots need an item for each player")
    return GameResult(*game)._replace(winners=winners)


def entry_in(payload: object) -> Entry:
    """Raises ValueError for anything that `payload_of` could not have written."""
    found = _CHECKER.validate_python(payload)
    try:
        spins = tuple(_SPINS[found.spins[at : at + 2]] for at in range(0, len(found.spins), 2))
    except KeyError:
        raise ValueError("a spin is not two faces") from None
    heartthrob_games = tuple(HeartthrobResult(*each) for each in found.heartthrob_games)
    if not found.id or any(max(each.rights, default=0) > each.out_of for each in heartthrob_games):
        raise ValueError("it has no id, or more right guesses than guesses")
    games, observations = tuple(map(_checked_game, found.games)), found.observations or {}
    return Entry(*found[:3], spins, games, heartthrob_games, found.prediction, observations)
