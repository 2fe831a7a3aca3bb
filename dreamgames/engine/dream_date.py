"""Dream Date as a pure function from a state and an action to the next state and its events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from dreamgames.engine import chance
from dreamgames.engine.board import START, Direction, Position, kind_at, route, ways_to_go
from dreamgames.engine.events import (
    Completed,
    Event,
    GiftsLost,
    Midnight,
    Moved,
    OpeningSpun,
    OpeningTied,
    Spun,
    Starts,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.rules_check import face_of, gifts_ahead
from dreamgames.engine.spinners import Face, Spin, next_hour, rank
from dreamgames.errors import IllegalActionError, brief
from dreamgames.wording import listed

T = TypeVar("T")
Phase = Literal["opening", "spin", "move", "over"]

MIN_PLAYERS, MAX_PLAYERS = 2, 4
PILE = 4


class Card(NamedTuple):
    """`face` is the picture on the hidden side, from 0 to 3."""

    kind: str
    face: int


@dataclass(frozen=True, slots=True)
class SpinAction:
    """One face in the opening, two afterwards. `real` faces were read from real spinners."""

    faces: tuple[Face, ...]
    real: bool = False


@dataclass(frozen=True, slots=True)
class MoveAction:
    """The locket needs no `direction`. Without `steps`, the piece moves the spin's sum."""

    direction: Direction | None
    steps: int | None = None


Action = SpinAction | MoveAction


@dataclass(frozen=True, slots=True, repr=False)
class State:
    """Players are seats, counted in the order entered. It holds secrets, so it has no `repr`."""

    rules: Rules
    seed: int
    phase: Phase
    turn: int
    first: int | None
    positions: tuple[Position, ...]
    hands: tuple[tuple[Card, ...], ...]
    contenders: tuple[int, ...]
    opening: tuple[Face, ...] = ()
    opening_spins: int = 0
    hour: int = 0
    turns: int = 0
    spin: Spin | None = None
    past: chance.Past = ()


class Step(NamedTuple):
    """An action, the state after it, and what happened on the way."""

    action: Action
    state: State
    events: tuple[Event, ...]


def new_game(rules: Rules, players: int, seed: int, first: int | None = None) -> State:
    if players == 1:
        first = 0
    return State(
        rules=rules,
        seed=seed,
        phase="opening" if first is None else "spin",
        turn=first or 0,
        first=first,
        positions=(START,) * players,
        hands=((),) * players,
        contenders=tuple(range(players)),
    )


def _draw(state: State, purpose: str, index: int, choices: int) -> int:
    return chance.draw(chance.seed_for(state.seed, state.past, purpose, index), purpose, index, choices)


def draws_used(state: State) -> dict[str, int]:
    """How much chance the game has used, by purpose."""
    taken = Counter(f"pile:{card.kind}" for hand in state.hands for card in hand)
    return {"opening": state.opening_spins, "spins": state.turns, **taken}


def seeded_spin(state: State) -> SpinAction:
    """The spin that the seed holds for this turn, however often it is undone."""
    left, right = state.rules.spinners
    if state.phase == "opening":
        return SpinAction((left[_draw(state, "opening", state.opening_spins, len(left))],))
    index = _draw(state, "spins", state.turns, len(left) * len(right))
    return SpinAction((left[index // len(right)], right[index % len(right)]))


def real_spin(state: State, typed: Sequence[object]) -> SpinAction:
    """A spin read from real spinners, checked against their faces."""
    _check_can_spin(state)
    if state.phase == "opening" and len(typed) != 1:
        raise IllegalActionError("The opening spin uses the first spinner only: give one face.")
    if state.phase == "spin" and len(typed) != 2:
        raise IllegalActionError('A turn spins both spinners: give two faces, as in spin(3, "clock").')
    faces = []
    for value, spinner, side in zip(typed, state.rules.spinners, ("first", "second"), strict=False):
        face = face_of(value)
        if face is None or face not in spinner:
            known = listed([str(each) for each in dict.fromkeys(spinner)])
            raise IllegalActionError(f"The {side} spinner has no face {brief(value)}. Its faces are {known}.")
        faces.append(face)
    return SpinAction(tuple(faces), real=True)


def apply(state: State, action: Action) -> Step:
    if isinstance(action, MoveAction):
        _check_not_over(state)
        if state.phase != "move":
            raise IllegalActionError(
                "Spin first. A move is chosen after a spin that has more than one space in reach."
                if state.rules.picks
                else "Spin first. A direction is chosen after a spin, and only on the ring."
            )
        assert state.spin is not None
        action = checked_move(state.rules, state.positions[state.turn], state.spin, action)
        return Step(action, *_move(state, action.direction, action.steps or state.spin.steps))
    _check_can_spin(state)
    if state.phase == "opening":
        return Step(action, *_opening_spin(state, action.faces[0]))
    return Step(action, *_spin(state, Spin(*action.faces)))


def checked_move(rules: Rules, position: Position, spin: Spin, move: MoveAction) -> MoveAction:
    """The move in the one spelling that a history holds, which has steps only in Take your pick."""
    steps, allowed = spin.steps if move.steps is None else move.steps, spin.distances(rules.picks)
    if steps not in allowed:
        choices = listed([str(each) for each in allowed], "or")
        raise IllegalActionError(f"The steps for this spin are {choices}, not {brief(steps)}.")
    if position.path == "ring" and move.direction is None:
        raise IllegalActionError('On the ring a move needs a direction: "clockwise" or "counterclockwise".')
    return MoveAction(move.direction if position.path == "ring" else None, steps if rules.picks else None)


def _check_not_over(state: State) -> None:
    if state.phase == "over" and state.rules.together and winners(state):
        raise IllegalActionError("Every kind of card is collected: the game is over.")
    if state.phase == "over":
        raise IllegalActionError("The clock has struck midnight: the game is over.")


def _check_can_spin(state: State) -> None:
    _check_not_over(state)
    if state.phase == "move" and state.rules.picks:
        raise IllegalActionError("Choose a move first: one of the view's options.")
    if state.phase == "move":
        raise IllegalActionError('Choose a direction first: move "clockwise" or "counterclockwise".')


def _opening_spin(state: State, face: Face) -> tuple[State, tuple[Event, ...]]:
    spun = OpeningSpun(state.turn, face)
    faces = (*state.opening, face)
    state = replace(state, opening=faces, opening_spins=state.opening_spins + 1)
    if len(faces) < len(state.contenders):
        return replace(state, turn=state.contenders[len(faces)]), (spun,)
    best = max(faces, key=rank)
    tied = tuple(seat for seat, each in zip(state.contenders, faces, strict=True) if each == best)
    # A first spinner with one kind of face would tie for ever, so the first player entered starts.
    if len(tied) > 1 and len(set(state.rules.spinners[0])) > 1:
        return replace(state, turn=tied[0], contenders=tied, opening=()), (spun, OpeningTied(tied))
    return replace(state, phase="spin", turn=tied[0], first=tied[0]), (spun, Starts(tied[0]))


def _spin(state: State, spin: Spin) -> tuple[State, tuple[Event, ...]]:
    spun = Spun(state.turn, spin, state.hour, next_hour(state.hour, spin))
    state = replace(state, phase="move", spin=spin, hour=spun.hour, turns=state.turns + 1)
    events: tuple[Event, ...] = ()
    at = state.positions[state.turn]
    if spin.steps == 0:
        state, events = _end_turn(state)
    elif len(ways := ways_to_go(state.rules, at, spin.distances(state.rules.picks))) == 1:
        direction, steps = ways[0]
        state, events = _move(state, direction if at.path == "ring" else None, steps)
    return state, (spun, *events)


def _move(state: State, direction: Direction | None, steps: int) -> tuple[State, tuple[Event, ...]]:
    seat, lost_before = state.turn, lost_gifts(state)
    spaces = route(state.rules, state.positions[seat], steps, direction or "clockwise")
    kind = kind_at(state.rules, spaces[-1])
    hand = state.hands[seat]
    taken = False
    if kind is not None and all(card.kind != kind for card in hand):
        pile = chance.pile(state.seed, state.past, f"pile:{kind}", range(PILE))
        hand, taken = (*hand, Card(kind, pile[PILE - cards_left(state, kind)])), True
    state, events = _end_turn(
        replace(
            state,
            positions=with_item(state.positions, seat, spaces[-1]),
            hands=with_item(state.hands, seat, hand),
        )
    )
    if lost := tuple(kind for kind in lost_gifts(state) if kind not in lost_before):
        events = (GiftsLost(lost), *events)
    return state, (Moved(seat, spaces, direction, kind, taken), *events)


def _end_turn(state: State) -> tuple[State, tuple[Event, ...]]:
    if state.rules.together and not wanted(state):
        over = replace(state, phase="over")
        return over, (Completed(winners(over)),)
    if state.hour == state.rules.hours:
        over = replace(state, phase="over")
        return over, (Midnight(winners(over)),)
    return replace(state, phase="spin", turn=(state.turn + 1) % len(state.positions)), ()


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def could_strike(rules: Rules, phase: Phase, hour: int) -> bool:
    """Whether the spin to come could strike midnight. Rules always allow a spin that gains an hour."""
    return phase == "spin" and hour == rules.hours - 1


def cards_left(state: State, kind: str) -> int:
    return PILE - sum(card.kind == kind for hand in state.hands for card in hand)


def shared(state: State) -> tuple[str, ...]:
    """The kinds that somebody holds, in the board's order."""
    held = {card.kind for hand in state.hands for card in hand}
    return tuple(kind for kind in state.rules.kinds if kind in held)


def wanted(state: State) -> tuple[str, ...]:
    """The kinds that nobody holds."""
    held = shared(state)
    return tuple(kind for kind in state.rules.kinds if kind not in held)


def lost_gifts(state: State) -> tuple[str, ...]:
    """In Together, the gifts that nobody holds and no piece can reach any more."""
    return out_of_reach(state.rules, state.positions, wanted(state)) if state.rules.together else ()


def out_of_reach(rules: Rules, positions: Iterable[Position], kinds: Sequence[str]) -> tuple[str, ...]:
    """The gifts among `kinds` that no piece can land on. A piece never returns to the locket."""
    ahead = [gifts_ahead(rules.distances, rules.locket, at.space) for at in positions if at.path == "locket"]
    return tuple(kind for kind in kinds if kind in rules.gifts and not any(kind in each for each in ahead))


def standing(state: State, seat: int) -> tuple[int, int]:
    """A player's cards, then their date cards, which break a tie."""
    hand = state.hands[seat]
    return len(hand), sum(card.kind in state.rules.dates for card in hand)


def winners(state: State) -> tuple[int, ...]:
    if state.phase != "over":
        return ()
    if state.rules.together:
        return () if wanted(state) else tuple(range(len(state.hands)))
    standings = [standing(state, seat) for seat in range(len(state.hands))]
    return tuple(seat for seat, each in enumerate(standings) if each == max(standings))


def turn_order(state: State) -> tuple[int, ...]:
    """Seats from the first player on; the order entered until the opening spin is decided."""
    players = len(state.positions)
    return tuple(((state.first or 0) + place) % players for place in range(players))
