"""A block of games played in step, one turn of them all at a time."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import turns_to_gain_each_hour
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import Codes, Source, outcomes_of
from dreamgames.lab.simulation.pieces import pieces_of

# Few enough to stay in the processor's cache, and enough to make NumPy's cost per call small.
BLOCK = 2**17
BLOCK_TURNS = 2**23
# Finished games idle along until they are this share of the block, because dropping them costs too.
IDLE_SHARE = 0.4
# Turns are counted in a byte, which is emptied this often.
BYTE_TURNS = 250
# About the most that playing a block takes, beside its rows.
WORKING_BYTES = 25 * 10**6


class BlockTurn(NamedTuple):
    """One player's turn in every game of a block, after the clock has moved.

    `number` counts from the game's beginning and from 1. `step` counts the simulated turns, from 0.
    `shared` is the table's hand in Together, and otherwise None.
    """

    place: int
    number: int
    step: int
    games: NDArray[np.intp]
    outcome: Codes
    hour: NDArray[np.int8]
    piece: Codes
    last_in_locket: Codes
    shared: Codes | None = None

    def of(self, games: slice) -> "BlockTurn":
        parts: list[Any] = [part[games] if isinstance(part, np.ndarray) else part for part in self]
        return BlockTurn(*parts)


# Writes where `turn.piece` ends up back into it.
Mover = Callable[[BlockTurn], None]


class GameRows(NamedTuple):
    """Finished games. `cards` and `dates` have a line for each place and a column for each game.

    `missing` is there only in Together: how many kinds of card nobody got.
    """

    turns: NDArray[np.int32]
    cards: NDArray[np.int8]
    dates: NDArray[np.int8]
    missing: NDArray[np.int8] | None = None

    @classmethod
    def blank(cls, players: int, games: int, together: bool = False) -> "GameRows":
        cards, dates = blank_array(2 * players * games, np.int8).reshape(2, players, games)
        return cls(
            blank_array(games, np.int32), cards, dates, blank_array(games, np.int8) if together else None
        )

    @staticmethod
    def bytes_each(players: int) -> int:
        return 4 + 2 * players

    def part(self, start: int, stop: int) -> "GameRows":
        missing = None if self.missing is None else self.missing[start:stop]
        return GameRows(self.turns[start:stop], self.cards[:, start:stop], self.dates[:, start:stop], missing)

    def standings(self, games: slice = slice(None)) -> NDArray[Any]:
        """Most cards, and then most date cards, as one number. In Together, whether the table won."""
        if self.missing is not None:
            return np.tile(self.missing[games] == 0, (len(self.cards), 1))
        return self.cards[:, games].view(np.uint8) * 16 + self.dates[:, games].view(np.uint8)

    def columns(self) -> dict[str, NDArray[Any]]:
        columns = {"turns": self.turns, **by_place("cards", self.cards), **by_place("dates", self.dates)}
        return columns if self.missing is None else {**columns, "missing": self.missing}


def blank_array(size: int, kind: DTypeLike) -> NDArray[Any]:
    # NumPy would ask for huge pages, which a virtual machine can be several times slower to supply.
    return np.frombuffer(bytearray(size * np.dtype(kind).itemsize), kind)


def by_place(name: str, lines: NDArray[Any]) -> dict[str, NDArray[Any]]:
    return {f"{name}_{place}": line for place, line in enumerate(lines, 1)}


@lru_cache(maxsize=8)
def mean_turns(rules: Rules) -> float:
    return float(sum(turns_to_gain_each_hour(rules.spinners, rules.hours)))


def block_size(rules: Rules) -> int:
    return min(BLOCK, int(BLOCK_TURNS / mean_turns(rules)))


def play_block(
    moment: StartingPoint, movers: Sequence[Mover], source: Source, rows: GameRows
) -> tuple[Codes, Codes]:
    """Fill `rows` with games played on from `moment`. What is drawn never depends on the movers.

    So the clock of a game of Together runs on after the win, while its players idle.

    Returns [place, game] twice: each piece at midnight, and as it last stood in the locket.
    """
    rules, size, players = moment.rules, len(rows.turns), len(movers)
    outcomes, pieces, tables = outcomes_of(rules), pieces_of(rules), tables_for(rules)
    # For each game: every player's piece, then each as it last stood in the locket, then any shared hand.
    start = [*map(pieces.code, moment.positions, moment.hands), *map(pieces.gifts_code, moment.hands)]
    start += [tables.hand({kind for hand in moment.hands for kind in hand})] * rules.together
    final = np.empty((len(start), size), np.uint16)
    final.T[:] = start
    rows.turns[:] = moment.turns
    games, state = np.arange(size), final
    hour, first_hour = np.full(size, moment.hour, np.int8), np.zeros(size, np.int8)
    place, number = moment.place, moment.turns

    def move(outcome: Codes) -> None:
        nonlocal place
        piece, last_in_locket = state[place], state[players + place]
        step = number - moment.turns_ended - 1
        shared = state[-1] if rules.together else None
        movers[place](BlockTurn(place, number, step, games, outcome, hour, piece, last_in_locket, shared))
        if shared is not None:
            shared |= pieces.held.take(piece)
        np.maximum(last_in_locket, piece, out=last_in_locket)
        place = (place + 1) % players

    if moment.pending:
        move(outcomes.lot(source(games)) + outcomes.code(moment.pending))
    playing = hour < rules.hours
    left = int(np.count_nonzero(playing))
    while left:
        played, floor = np.zeros(games.size, np.uint8), first_hour[: games.size]
        for _ in range(BYTE_TURNS):
            outcome = source(games)
            if left < games.size:
                outcome *= playing
            forward = (outcome >= outcomes.forward_from).view(np.int8)
            hour += forward
            hour += forward
            hour -= (outcome >= outcomes.back_from).view(np.int8)
            np.maximum(hour, floor, out=hour)
            if rules.together:
                playing &= state[-1] != tables.all_kinds
                outcome *= playing
            played += playing.view(np.uint8)
            number += 1
            move(outcome)
            np.less(hour, rules.hours, out=playing)
            left = int(np.count_nonzero(playing))
            if left <= games.size * (1 - IDLE_SHARE):
                break
        if state is final:
            rows.turns[:] += played
        else:
            rows.turns[games] += played
            over = (~playing).nonzero()[0]
            ended = games.take(over)
            for whole, part in zip(final, state, strict=True):
                whole[ended] = part.take(over)
        kept = playing.nonzero()[0]
        games, hour, state = games.take(kept), hour.take(kept), state.take(kept, axis=1)
        playing = np.ones(left, bool)
    ends = final[:players], final[players : 2 * players]
    pieces.count_cards(*ends, rows.cards, rows.dates)
    if rows.missing is not None:
        rows.missing[:] = len(tables.kinds) - np.bitwise_count(final[-1])
    return ends
