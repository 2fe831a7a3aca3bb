"""The slow path: whole games in turn, with every strategy asked at every move, as at a real table."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, Direction, Position, destination, kind_at
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.lab.bots.strategies import Strategy, choose
from dreamgames.lab.simulation.block import GameRows, play_block
from dreamgames.lab.simulation.choices import ChoicesByGame
from dreamgames.lab.simulation.moment import StartingPoint
from dreamgames.lab.simulation.outcomes import FIRST, Codes, Source, outcomes_of


def outcomes_by_game(moment: StartingPoint, source: Source, rows: GameRows) -> Iterator[list[int]]:
    """Run only the clock, so that a seed gives this path the same spins as the fast ones."""
    turns: list[tuple[NDArray[np.intp], Codes]] = []
    notes = [lambda turn: turns.append((turn.games, turn.outcome))] * len(moment.players)
    play_block(moment, notes, source, rows)
    lengths = rows.turns - moment.turns_ended
    starts, outcomes = lengths.cumsum() - lengths, np.empty(lengths.sum(), np.uint16)
    for index, (games, outcome) in enumerate(turns):
        playing = outcome >= FIRST
        outcomes[starts[games[playing]] + index] = outcome[playing]
    return (outcomes[start : start + length].tolist() for start, length in zip(starts, lengths, strict=True))


def play_one_by_one(
    moment: StartingPoint,
    strategies: Sequence[Strategy],
    games: Iterable[list[int]],
    rows: GameRows,
    choices: ChoicesByGame,
) -> Iterator[int]:
    """Play each game's outcomes into `rows` and `choices`, and yield how many are ready after each game."""
    rules, names = moment.rules, moment.players
    spins = [(spin, spin.steps, spin.tick) for spin in outcomes_of(rules.spinners).spins]

    @cache
    def landing(position: Position, steps: int, direction: Direction) -> tuple[Position, str | None]:
        end = destination(rules, position, steps, direction)
        return end, kind_at(rules, end)

    for game, outcomes in enumerate(games):
        positions = dict(zip(names, moment.positions, strict=True))
        hands = dict(zip(names, moment.hands, strict=True))
        hour, turns = moment.hour, moment.turns
        for index, outcome in enumerate(outcomes):
            spin, steps, tick = spins[(outcome - FIRST) // 2]
            if index or not moment.pending:
                hour, turns = max(0, hour + tick), turns + 1
            if not steps:
                continue
            place = (moment.place + index) % len(names)
            me, direction = names[place], DIRECTIONS[0]
            if positions[me].path == "ring":
                table = dict(positions), dict(hands)
                coin = DIRECTIONS[outcome & 1]
                view = DreamDateView(me, names, "move", me, hour, turns, spin, *table, (), coin, rules)
                direction = choose(strategies[place], view)
                if direction == "counterclockwise":
                    choices.note_counterclockwise(game, index)
            positions[me], kind = landing(positions[me], steps, direction)
            if kind and kind not in hands[me]:
                hands[me] += (kind,)
        rows.cards[:, game] = [len(hand) for hand in hands.values()]
        rows.dates[:, game] = [sum(kind in rules.dates for kind in hand) for hand in hands.values()]
        yield game + 1
