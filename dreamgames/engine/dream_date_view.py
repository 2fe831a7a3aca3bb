"""What a Dream Date player can see, which is all that a strategy is given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dreamgames.engine import chance
from dreamgames.engine.board import DIRECTIONS, Direction, Position, destination, kind_at
from dreamgames.engine.dream_date import Phase, State, turn_order, winners
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.errors import IllegalActionError


@dataclass(frozen=True, slots=True)
class Option:
    """One way to go: the ring `space` reached, the `kind` of date there, and whether it is a `new_card`."""

    direction: Direction
    space: int
    kind: str | None
    new_card: bool


@dataclass(frozen=True)
class DreamDateView:
    """The table as `me` sees it: no seed, no spin to come and no card's hidden side.

    `players` is in turn order. `spin` is the latest spin, and `turns` counts the spins so far.
    `coin` is a direction picked by a fair coin, for a strategy that cannot decide.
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
        """How far the latest spin moves a piece."""
        return self.spin.steps if self.spin else 0

    @property
    def options(self) -> tuple[Option, ...]:
        """Clockwise and counterclockwise while I have to choose; otherwise nothing."""
        if self.phase != "move" or self.turn != self.me:
            return ()
        return tuple(option(self.rules, self.position, self.steps, way, self.cards) for way in DIRECTIONS)

    @property
    def clockwise(self) -> Option:
        return self._option(0)

    @property
    def counterclockwise(self) -> Option:
        return self._option(1)

    def _option(self, index: int) -> Option:
        if not (options := self.options):
            raise IllegalActionError(f"{self.me} has no direction to choose just now.")
        return options[index]


def option(rules: Rules, position: Position, steps: int, direction: Direction, held: Sequence[str]) -> Option:
    end = destination(rules, position, steps, direction)
    kind = kind_at(rules, end)
    return Option(direction, end.space, kind, kind is not None and kind not in held)


def view_of(state: State, names: Sequence[str], seat: int) -> DreamDateView:
    order = turn_order(state)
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
        coin=DIRECTIONS[chance.draw(state.seed, f"coin:{seat}", state.turns, 2)],
        rules=state.rules,
    )
