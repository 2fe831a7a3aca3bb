"""What a Dream Date player can see, which is all that a strategy is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from dreamgames.engine import chance
from dreamgames.engine.board import (
    DIRECTIONS,
    Direction,
    Position,
    checked_direction,
    destination,
    kind_at,
    ways_to_go,
)
from dreamgames.engine.dream_date import MoveAction, Phase, State, out_of_reach, turn_order, winners
from dreamgames.engine.rules import Rules
from dreamgames.engine.rules_check import whole_number
from dreamgames.engine.spinners import Spin
from dreamgames.errors import IllegalActionError, brief

# A lot is one of so many, which any number of options up to six divides.
LOTS = 60


@dataclass(frozen=True, slots=True)
class Option:
    """One way to go: the `space` reached on a `path`, the `kind` of card there, and if it is a `new_card`.

    `needed` is `new_card`, unless the game is Together and somebody else holds that kind.
    The locket has only one direction, which counts as clockwise.
    """

    direction: Direction
    space: int
    kind: str | None
    new_card: bool
    steps: int = 0
    path: Literal["locket", "ring"] = "ring"
    needed: bool = False

    @property
    def position(self) -> Position:
        return Position(self.path, self.space)


@dataclass(frozen=True)
class DreamDateView:
    """The table as `me` sees it: no seed, no spin to come and no card's hidden side.

    `players` is in turn order. `spin` is the latest spin, and `turns` counts the spins so far.
    `coin` is a direction picked by a fair coin, for a strategy that cannot decide, and `any_of` picks
    among options in the same way.
    """

    me: str
    players: tuple[str, ...]
    phase: Phase
    turn: str
    hour: int
    turns: int
    spin: Spin | None
    positions: Mapping[str, Position]
    hands: Mapping[str, tuple[str, ...]]
    winners: tuple[str, ...]
    coin: Direction = field(repr=False)
    rules: Rules = field(repr=False)
    lot: int = field(default=0, repr=False)

    @property
    def position(self) -> Position:
        return self.positions[self.me]

    @property
    def cards(self) -> tuple[str, ...]:
        """The kinds that I hold."""
        return self.hands[self.me]

    @property
    def missing(self) -> tuple[str, ...]:
        """The dates that I do not hold yet."""
        return tuple(kind for kind in self.rules.dates if kind not in self.cards)

    @property
    def shared(self) -> tuple[str, ...]:
        """The kinds that somebody holds."""
        return tuple(kind for kind in self.rules.kinds if any(kind in hand for hand in self.hands.values()))

    @property
    def wanted(self) -> tuple[str, ...]:
        """The kinds that nobody holds, which Together is played for."""
        held = self.shared
        return tuple(kind for kind in self.rules.kinds if kind not in held)

    @property
    def lost(self) -> tuple[str, ...]:
        """In Together, the wanted gifts that no piece can reach any more."""
        return out_of_reach(self.rules, self.positions.values(), self.wanted) if self.rules.together else ()

    @property
    def scores(self) -> dict[str, int]:
        return {name: len(hand) for name, hand in self.hands.items()}

    @property
    def place(self) -> int:
        """My place in the turn order, from 1."""
        return self.players.index(self.me) + 1

    @property
    def hours_left(self) -> int:
        return self.rules.hours - self.hour

    @property
    def steps(self) -> int:
        """The latest spin's sum."""
        return self.spin.steps if self.spin else 0

    @property
    def options(self) -> tuple[Option, ...]:
        """While I have to choose: both directions, or in Take your pick every space in reach."""
        if self.phase != "move" or self.turn != self.me or self.spin is None:
            return ()
        ways = ways_to_go(self.rules, self.position, self.spin.distances(self.rules.picks))
        return tuple(self.going(*way) for way in ways)

    @property
    def clockwise(self) -> Option:
        """The spin's sum, that way."""
        return self.going("clockwise", self.steps)

    @property
    def counterclockwise(self) -> Option:
        return self.going("counterclockwise", self.steps)

    def going(self, direction: Direction, steps: int) -> Option:
        if self.phase != "move" or self.turn != self.me:
            raise IllegalActionError(f"{self.me} has no direction to choose just now.")
        found = option(self.rules, self.position, steps, direction, self.cards)
        spare = self.rules.together and found.needed and found.kind in self.shared
        return replace(found, needed=False) if spare else found

    def words_for(self, option: Option) -> str:
        """As in "clockwise", or in Take your pick "3 clockwise" and "3 forward"."""
        if not self.rules.picks:
            return option.direction
        return f"{option.steps} {'forward' if self.position.path == 'locket' else option.direction}"

    def any_of(self, options: Sequence[Option]) -> Option:
        """One of these options, each equally likely."""
        return options[self.lot % len(options)]


def option(rules: Rules, position: Position, steps: int, direction: Direction, held: Sequence[str]) -> Option:
    end = destination(rules, position, steps, direction)
    kind = kind_at(rules, end)
    new = kind is not None and kind not in held
    return Option(direction, end.space, kind, new, steps, end.path, needed=new)


def move_of(direction: object, steps: object = None) -> MoveAction:
    """The move that a caller means by an option, or by a direction and steps."""
    if isinstance(direction, Option):
        return move_of(direction.direction, (direction.steps or None) if steps is None else steps)
    if steps is None:
        return MoveAction(checked_direction(direction))
    if (number := whole_number(steps)) is None:
        raise IllegalActionError(f"Steps are a whole number, not {brief(steps)}.")
    return MoveAction(None if direction is None else checked_direction(direction), number)


def view_of(state: State, names: Sequence[str], seat: int) -> DreamDateView:
    order, lot = turn_order(state), chance.draw(state.seed, f"coin:{seat}", state.turns, LOTS)
    return DreamDateView(
        me=names[seat],
        players=tuple(names[each] for each in order),
        phase=state.phase,
        turn=names[state.turn],
        hour=state.hour,
        turns=state.turns,
        spin=state.spin,
        positions={names[each]: state.positions[each] for each in order},
        hands={names[each]: tuple(card.kind for card in state.hands[each]) for each in order},
        winners=tuple(names[each] for each in winners(state)),
        coin=DIRECTIONS[lot % 2],
        rules=state.rules,
        lot=lot,
    )
