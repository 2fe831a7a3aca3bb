"""The slow path: whole games in turn, with every strategy asked at every move, as at a real table."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import DIRECTIONS, Direction, Position, destination, kind_at, ways_to_go
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.engine.spinners import Spin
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
    codes, picks, together = outcomes_of(rules), rules.picks, rules.together
    spins = [(spin, spin.steps, spin.tick) for spin in codes.spins]

    @cache
    def landing(position: Position, direction: Direction, steps: int) -> tuple[Position, str | None]:
        end = destination(rules, position, steps, direction)
        return end, kind_at(rules, end)

    @cache
    def ways(position: Position, spin: Spin) -> list[tuple[Position, str | None]]:
        return [landing(position, *way) for way in ways_to_go(rules, position, spin.distances(picks))]

    for game, outcomes in enumerate(games):
        positions = dict(zip(names, moment.positions, strict=True))
        hands = dict(zip(names, moment.hands, strict=True))
        hour, turns, wanted = moment.hour, moment.turns, set(rules.kinds).difference(*moment.hands)
        for index, outcome in enumerate(outcomes):
            if together and not wanted:
                break
            spin, steps, tick = spins[(outcome - FIRST) // codes.lots]
            if index or not moment.pending:
                hour, turns = max(0, hour + tick), turns + 1
            if not steps:
                continue
            place = (moment.place + index) % len(names)
            me, way = names[place], 0
            if len(ends := ways(positions[me], spin)) > 1:
                table, lot = (dict(positions), dict(hands)), outcome % codes.lots
                coin = DIRECTIONS[lot & 1]
                view = DreamDateView(me, names, "move", me, hour, turns, spin, *table, (), coin, rules, lot)
                move = choose(strategies[place], view)
                direction = move.direction or "clockwise"
                if picks:
                    way = ends.index(landing(positions[me], direction, move.steps or steps))
                else:
                    way = DIRECTIONS.index(direction)
                if way:
                    choices.note(game, index, way)
            positions[me], kind = ends[way]
            if kind and kind not in hands[me]:
                hands[me] += (kind,)
                wanted.discard(kind)
        rows.cards[:, game] = [len(hand) for hand in hands.values()]
        rows.dates[:, game] = [sum(kind in rules.dates for kind in hand) for hand in hands.values()]
        if rows.missing is not None:
            rows.turns[game], rows.missing[game] = turns, len(wanted)
        yield game + 1
