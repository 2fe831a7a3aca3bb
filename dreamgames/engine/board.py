"""Where a move on Dream Date's board ends, and what lies there."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from dreamgames.engine.rules import Rules
from dreamgames.errors import IllegalActionError, brief

Direction = Literal["clockwise", "counterclockwise"]
DIRECTIONS: Final[tuple[Direction, Direction]] = ("clockwise", "counterclockwise")


class Position(NamedTuple):
    path: Literal["locket", "ring"]
    space: int


START = Position("locket", 0)
HOUSE = Position("ring", 0)


def all_positions(rules: Rules) -> list[Position]:
    """The start, the locket's spaces, then the ring from the house."""
    return [
        *(Position("locket", space) for space in range(len(rules.locket) + 1)),
        *(Position("ring", space) for space in range(len(rules.ring))),
    ]


def destination(rules: Rules, position: Position, steps: int, direction: Direction = "clockwise") -> Position:
    """Where `steps` lead. In the locket there is one way, and the house needs no exact count."""
    if position.path == "locket":
        space = position.space + steps
        return Position("locket", space) if space <= len(rules.locket) else HOUSE
    signed = steps if direction == "clockwise" else -steps
    return Position("ring", (position.space + signed) % len(rules.ring))


def route(rules: Rules, position: Position, steps: int, direction: Direction) -> tuple[Position, ...]:
    """Every space of a move, from where it begins to where it ends."""
    if position.path == "locket":
        steps = min(steps, len(rules.locket) + 1 - position.space)
    return tuple(destination(rules, position, step, direction) for step in range(steps + 1))


def ways_to_go(rules: Rules, position: Position, distances: Sequence[int]) -> list[tuple[Direction, int]]:
    """A direction and steps for each option, clockwise first and then shortest first.

    The rulebook always offers both directions on the ring. In Take your pick, each space in reach is
    offered once, by its shortest walk.
    """
    directions = DIRECTIONS if position.path == "ring" else DIRECTIONS[:1]
    ways = [(direction, steps) for direction in directions for steps in distances]
    if not rules.picks:
        return ways
    shortest: dict[Position, tuple[Direction, int]] = {}
    for direction, steps in sorted(ways, key=lambda way: way[1]):
        shortest.setdefault(destination(rules, position, steps, direction), (direction, steps))
    return [way for way in ways if way in shortest.values()]


def kind_at(rules: Rules, position: Position) -> str | None:
    """The gift or date on a space, or None on a plain one, the start and the house."""
    if position.space == 0:
        return None
    kind = rules.locket[position.space - 1] if position.path == "locket" else rules.ring[position.space]
    return kind or None


def checked_direction(value: object) -> Direction:
    word = value.casefold().replace("-", "").replace(" ", "") if isinstance(value, str) else None
    if word == "clockwise":
        return "clockwise"
    if word in ("counterclockwise", "anticlockwise"):
        return "counterclockwise"
    raise IllegalActionError(f'A direction is "clockwise" or "counterclockwise", not {brief(value)}.')
