"""Result codes: what a finished game or a lesson's activity hands to the teacher."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import singledispatch
from numbers import Real
from typing import SupportsFloat

from dreamgames.classroom.pooling.cells import face_in
from dreamgames.classroom.pooling.payloads import entry_in, payload_of
from dreamgames.classroom.pooling.records import (
    Entry,
    GameResult,
    HeartthrobResult,
    NotPooled,
    Number,
    PoolError,
    Prediction,
    rules_id,
)
from dreamgames.engine import dream_date, heartthrob
from dreamgames.engine.events import Spun
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SaveError, brief
from dreamgames.lab.bots.strategies import strategy_named
from dreamgames.storage import codes
from dreamgames.tabletop import resume_codes
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.tabletop.save_format import Record
from dreamgames.tabletop.saves import checked_game

VERSION = 1
Spins = Iterable[Sequence[int | str]]
Predicted = SupportsFloat | str | Iterable[SupportsFloat] | None
Observations = Mapping[str, Iterable[SupportsFloat]]


def new_id() -> str:
    """A random id for an activity. Keep it, so that the activity's later codes replace its earlier ones."""
    return secrets.token_hex(5)


@singledispatch
def finished_entries(game: Game) -> list[Entry]:
    """An entry for each game finished at this table."""
    raise PoolError(f"Expected a game of Dream Date or Heartthrob, not {brief(game)}.")


@finished_entries.register
def _dream_date_entries(game: DreamDate) -> list[Entry]:
    if game.phase != "over":
        return []
    if game.rules.is_variant:
        raise NotPooled("Take your pick and Together are not pooled: a class pools the rulebook’s game.")
    state = game.state
    order = dream_date.turn_order(state)
    strategies = [game.seats[seat].strategy or "" for seat in order]
    # A function's name could be its author's.
    bots = tuple(each if isinstance(each, str) else "custom" for each in strategies)
    result = GameResult(
        players=len(order),
        turns=state.turns,
        winners=tuple(sorted(order.index(seat) + 1 for seat in dream_date.winners(state))),
        cards=tuple(len(state.hands[seat]) for seat in order),
        id=game.id,
        rules=rules_id(game.rules),
        bots=bots if any(bots) else (),
    )
    spins = tuple(event.spin for step in game.steps for event in step.events if isinstance(event, Spun))
    return [Entry(game.id, rules=result.rules, spins=spins, games=(result,))]


@finished_entries.register
def _heartthrob_entries(game: Heartthrob) -> list[Entry]:
    finished = game.state.game - (game.phase != "over")
    return [_heartthrob_entry(game, number) for number in range(1, finished + 1)]


def _heartthrob_entry(game: Heartthrob, number: int) -> Entry:
    rounds = heartthrob.rounds_of(game.state, number)
    people = [index for index, seat in enumerate(game.seats) if not seat.is_bot]
    rights = tuple(sum(each.points(seat) for each in rounds) for seat in people)
    guessing = HeartthrobResult(f"{game.id}.{number}", len(rounds) * (len(game.seats) - 1), rights)
    return Entry(guessing.id, heartthrob_games=(guessing,))


def result_code(game: Game) -> str:
    """The code for a game that has just ended. It holds no names, and counts once beside the game's save."""
    entries = finished_entries(game)
    if game.phase != "over":
        raise PoolError("This game is not over yet, so it has no result code.")
    return codes.encode("R", VERSION, payload_of(entries[-1]))


def _number(value: object, what: str) -> Number:
    if hasattr(value, "item") and not isinstance(value, Iterable):
        value = value.item()
    if not isinstance(value, Real) or value < -(10**9) or not value <= 10**9:
        raise PoolError(f"{what} must be a number no larger than a billion, not {brief(value)}.")
    number = float(value)
    return int(number) if number.is_integer() else float(f"{number:.6g}")


def _numbers(values: object, what: str) -> tuple[Number, ...]:
    if not isinstance(values, Iterable):
        raise PoolError(f"{what} must be a list of numbers, not {brief(values)}.")
    return tuple(_number(value, what) for value in values)


def _prediction(value: Predicted) -> Prediction | None:
    if value is None or isinstance(value, str):
        return value or None
    if isinstance(value, Iterable):
        return _numbers(value, "A prediction") or None
    return _number(value, "A prediction")


def checked_spins(spins: Spins, rules: Rules) -> tuple[Spin, ...]:
    checked = []
    for spin in spins:
        faces = [face_in(str(face)) for face in spin] if isinstance(spin, Iterable) else []
        left, right = faces if len(faces) == 2 else (None, None)
        if left is None or right is None or left not in rules.spinners[0] or right not in rules.spinners[1]:
            raise PoolError(f"{brief(spin)} is not a spin of these spinners: give the left and right faces.")
        checked.append(Spin(left, right))
    return tuple(checked)


def short_id(given: object) -> str:
    """The same ten digits for the same id, and nothing of what it said."""
    if not isinstance(given, str) or not given:
        raise PoolError(f"An id is text, such as new_id() gives, not {brief(given)}.")
    return hashlib.sha256(given.encode(errors="replace")).hexdigest()[:10]


def activity_entry(
    lesson: int,
    id: str,
    rules: Rules | None,
    prediction: Predicted,
    spins: Spins,
    games: Iterable[Game | GameResult],
    observations: Observations | None,
) -> Entry:
    if not isinstance(lesson, int) or not 1 <= lesson <= 1000:
        raise PoolError(f"A lesson is a number from 1, not {brief(lesson)}.")
    rules = checked_rules(rules)
    results: list[GameResult] = []
    heartthrob_games: list[HeartthrobResult] = []
    for game in games:
        if isinstance(game, GameResult):
            results.append(game._replace(rules=game.rules or rules_id(rules)))
        else:
            for each in finished_entries(game):
                results += each.games
                heartthrob_games += each.heartthrob_games
    lists = {name: _numbers(values, "An observation") for name, values in (observations or {}).items()}
    entry = Entry(
        short_id(id),
        lesson,
        rules_id(rules),
        checked_spins(spins, rules),
        tuple(results),
        tuple(heartthrob_games),
        _prediction(prediction),
        {name: values for name, values in lists.items() if values},
    )
    try:
        return entry_in(payload_of(entry))
    except ValueError:
        raise PoolError(
            "This activity does not fit a result code. A prediction in words and a list's name have up to "
            "40 characters, and a game has 2 to 4 players with winners among their places."
        ) from None


def activity_code(
    lesson: int,
    *,
    id: str,
    rules: Rules | None = None,
    prediction: Predicted = None,
    spins: Spins = (),
    games: Iterable[Game | GameResult] = (),
    observations: Observations | None = None,
) -> str:
    """The code for a student's part in a lesson so far. In a pool, a longer one with this `id` replaces it.

    `prediction` is a number, a list of numbers or the label of a choice. `games` brings each finished
    game's result but not its spins, to keep the code short; a game not yet finished brings nothing.

    >>> code = activity_code(1, id=new_id(), prediction=5, spins=[(3, "clock")], observations={"hits": [0]})
    >>> entry_of_code(code).observations
    {'hits': (0,)}
    """
    entry = activity_entry(lesson, id, rules, prediction, spins, games, observations)
    return codes.encode("R", VERSION, payload_of(entry))


def entry_of_code(code: str) -> Entry:
    _, payload = codes.decode(code, "R", VERSION)
    try:
        return entry_in(payload)
    except ValueError:
        raise SaveError("This result code is damaged inside.") from None


def entries_of_record(record: Record, name: str) -> list[Entry]:
    # Nobody plays on here, so any function can stand in for one that a save could not hold.
    stand_ins = {seat.name: strategy_named("greedy") for seat in record.seats}
    try:
        game = checked_game(record, name, stand_ins)
    except SaveError:
        # The cause could quote a player's name.
        raise SaveError(f"{name} holds a game that cannot be played through.") from None
    if not (entries := finished_entries(game)):
        raise NotPooled("This game is not finished.")
    return entries


def entries_of_code(kind: str, code: str) -> list[Entry]:
    """What a result code or a resume code brings. Raises SaveError."""
    if kind == "R":
        return [entry_of_code(code)]
    codes.decode(code, kind, resume_codes.VERSION)
    try:
        record = resume_codes.record_in(code)
    except SaveError:
        raise SaveError("This resume code is damaged inside.") from None
    return entries_of_record(record, "This resume code")
