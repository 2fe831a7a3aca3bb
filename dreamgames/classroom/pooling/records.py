"""What a pool holds. None of it has room for a name."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.engine.spinners import Face, Spin
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.wording import counted

MAX_BYTES = 20 * 2**20
PASTED = "Pasted text"
# The observation that holds a student's vote, and is no part of their play.
HUNCH = "hunch"
Number = int | float
Prediction = Number | str | tuple[Number, ...]


class PoolError(DreamGamesError):
    """A file or pasted text cannot be pooled. The pool is unchanged."""


class NothingToPool(PoolError):
    """A file or pasted text holds no code, spin or game."""


class NotPooled(SaveError):
    """A sound game has no result for a class: it is unfinished, or a variant."""


class ReadingChoice(NamedTuple):
    """One way to read a sheet: words for a button, and the options of `Pool.add_file` that select it."""

    label: str
    columns: Mapping[str, str] | None = None
    players: int | None = None
    six_is_clock: bool | None = None


class ColumnsError(PoolError):
    """A sheet cannot be read without help. `question` says what is unsure, and each of `choices` answers it.

    `table` counts from 1 through all that was given, and `columns` are its headers by letter. `row` is the
    one in doubt, or 0.
    """

    def __init__(
        self,
        name: str,
        question: str,
        choices: Sequence[ReadingChoice],
        columns: Mapping[str, str],
        table: int,
        row: int,
    ) -> None:
        super().__init__(name, question, choices, columns, table, row)
        self.name, self.question, self.choices = name, question, tuple(choices)
        self.columns, self.table, self.row = dict(columns), table, row

    def __str__(self) -> str:
        lines = [f"{self.name} is ambiguous. {self.question} Try again with one of these:"]
        for choice in self.choices:
            options = [f"{key}={value!r}" for key, value in choice._asdict().items() if value is not None]
            lines.append(f"  {choice.label}: {', '.join(options[1:]) or 'no options'}")
        return "\n".join(lines)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:6]


def _in_full(rules: Rules) -> str:
    spinners = [sorted(map(str, faces)) for faces in rules.spinners]
    return f"{rules.hours}.{_digest(spinners)}.{_digest([rules.locket, rules.ring])}"


_CLASSIC = _in_full(CLASSIC)


@lru_cache(maxsize=64)
def rules_id(rules: Rules) -> str:
    """Empty for the classic rules, else "hours.spinners.board". The order of a spinner's faces is free."""
    return "" if _in_full(rules) == _CLASSIC else _in_full(rules)


def _parts(identity: str) -> list[str]:
    return (identity or _CLASSIC).split(".")


def same_spinners(one: str, other: str) -> bool:
    return one == other or _parts(one)[1] == _parts(other)[1]


def rules_label(identity: str) -> str:
    """
    >>> rules_label(rules_id(CLASSIC)), rules_label(rules_id(Rules(hours=6)))
    ('classic', '6 hours')
    """
    if not identity:
        return "classic"
    (hours, *own), (_, *classic) = _parts(identity), _parts("")
    changed = [
        f"{noun} {a}" for noun, a, b in zip(("spinners", "board"), own, classic, strict=True) if a != b
    ]
    return ", ".join([counted(int(hours), "hour"), *changed])


class GameResult(NamedTuple):
    """A finished game of Dream Date. `winners` are places in the turn order, from 1.

    `cards` and `bots` (a strategy, or "" for a person) go by place, and are empty if they are not known.
    """

    players: int
    turns: int
    winners: tuple[int, ...]
    cards: tuple[int, ...] = ()
    id: str = ""
    rules: str = ""
    bots: tuple[str, ...] = ()


class Score(NamedTuple):
    """One person's right guesses in a game of Heartthrob."""

    right: int
    out_of: int


class HeartthrobResult(NamedTuple):
    """A finished game of Heartthrob: each person's right guesses."""

    id: str
    out_of: int
    rights: tuple[int, ...]


class Skipped(NamedTuple):
    """`row` is as a spreadsheet shows it, or a line of text. It is 1 for a whole file."""

    file: str
    row: int
    why: str


@dataclass(frozen=True)
class Entry:
    """What one game, activity or sheet brings. `lesson` is 0 for all but an activity.

    Only a sheet has `single_faces`, which it did not pair, or `moves` without their faces, or is
    `tallied`, which loses the order spun.
    """

    id: str
    lesson: int = 0
    rules: str = ""
    spins: tuple[Spin, ...] = ()
    games: tuple[GameResult, ...] = ()
    heartthrob_games: tuple[HeartthrobResult, ...] = ()
    prediction: Prediction | None = None
    observations: Mapping[str, tuple[Number, ...]] = field(default_factory=dict)
    single_faces: tuple[Face, ...] = ()
    tallied: bool = False
    moves: tuple[int, ...] = ()

    @property
    def trials(self) -> int:
        """The rows of a lesson's play, which travel as a list of observations for each column."""
        return max((len(values) for name, values in self.observations.items() if name != HUNCH), default=0)

    @property
    def size(self) -> int:
        played = (self.spins, self.single_faces, self.moves, self.games, self.heartthrob_games)
        return sum(map(len, [*played, *self.observations.values()])) + (self.prediction is not None)


@dataclass(frozen=True)
class GameGroup:
    """The games with one set of rules and number of players. `own_rules` says if they are the pool's."""

    rules: str
    own_rules: bool
    players: int
    each: tuple[GameResult, ...] = field(repr=False)

    @property
    def games(self) -> int:
        return len(self.each)

    @property
    def turns(self) -> list[int]:
        return [game.turns for game in self.each]

    @property
    def mean_turns(self) -> float:
        return fmean(self.turns)

    @property
    def wins(self) -> list[float]:
        """By place, with a shared win split."""
        ways = Counter(game.winners for game in self.each)
        return [
            float(sum(Fraction(count, len(winners)) for winners, count in ways.items() if place in winners))
            for place in range(1, self.players + 1)
        ]

    @property
    def mean_cards(self) -> list[float]:
        """By place, over the games whose cards are known; empty if none are."""
        return [fmean(place) for place in zip(*(game.cards for game in self.each if game.cards), strict=True)]
