"""Strategies that a student builds with three sliders instead of code."""

from collections.abc import Collection
from typing import NamedTuple

from dreamgames.classroom.lessons.spins import Space
from dreamgames.engine.dream_date_view import DreamDateView, Option
from dreamgames.engine.rules import Rules
from dreamgames.lab.bots.strategies import Strategy

MOST = 10
LABELS = (
    "Points for a card now",
    "Points for the probability of a card next turn",
    "Points for stopping close to an outing that I need",
)


def winning_moves(
    ring: tuple[str, ...], space: int, wanted: Collection[str], moves: Collection[int]
) -> list[int]:
    """The moves from `space` that reach a wanted outing, one way or the other."""
    return [
        move
        for move in moves
        if move and any(ring[(space + way * move) % len(ring)] in wanted for way in (1, -1))
    ]


class Recipe(NamedTuple):
    """Points, from 0 to `MOST`, for a card now, for the chance of one next turn, and for being near one."""

    now: int
    next_turn: int
    near: int

    def strategy(self, rules: Rules) -> Strategy:
        """Go the way that scores more points, and toss a coin on a tie."""
        ring, (now, next_turn, near) = rules.ring, self
        moves, size = tuple(Space(rules).moves.items()), len(rules.ring)
        cells = sum(ways for _, ways in moves)

        def points(option: Option, missing: tuple[str, ...]) -> float:
            away = {
                (at - option.space) % size
                for at, kind in enumerate(ring)
                if kind in missing and kind != option.kind
            }
            away |= {size - each for each in away}
            chance = sum(ways for move, ways in moves if move % size in away) / cells
            return now * option.new_card + next_turn * chance + near / min(away, default=size)

        def yours(view: DreamDateView) -> str:
            one, other = (points(option, view.missing) for option in view.options)
            return view.coin if abs(one - other) < 1e-9 else view.options[one < other].direction

        return yours
