"""Dream Date worked out in plain Python by playing every spin through the real engine."""

from collections import Counter
from dataclasses import replace
from functools import cache

from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import DIRECTIONS, HOUSE, START
from dreamgames.engine.dream_date_view import view_of
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import spin_chances
from dreamgames.lab.bots.strategies import STRATEGIES

NAMES = ("A", "B", "C", "D")
C = "clock"
SMALL = {"spinners": [[1, 2, C], [1, C, 3]], "locket": ["g", "", "h"], "ring": ["house", "a", "", "b", ""]}
ODD_RULES = {
    "small": Rules(hours=3, **SMALL),
    "one hour": Rules(hours=1, **SMALL),
    "no gifts": Rules(2, [[1, C], [1, 2, C]], ["", ""], ["house", "a", "b", ""]),
    "no locket": Rules(3, [[1, 2, C], [2, C]], [], ["house", "", "a", "b", "c"]),
    "no dates": Rules(2, [[1, C], [1, C]], ["g", "h", "g"], ["house", "", ""]),
    "only the house": Rules(2, [[1, C], [2, C]], ["g"], ["house"]),
    "no cards": Rules(2, [[1, C], [2, C]], [], ["house"]),
    "repeated dates": Rules(3, [[1, C], [1, 2, C]], ["g"], ["house", "a", "b", "a", ""]),
    "a spinner with no clock": Rules(4, [[1, 1, 2], [1, C]], ["", "g"], ["house", "a", "", "", "b"]),
    "a spinner of clocks": Rules(2, [[C, C], [1, 2, 4, C]], ["g"], ["house", "a", "", "b"]),
    "moves that lap the ring": Rules(3, [[4, 7, C], [20, C]], ["g"], ["house", "a", "b", ""]),
    "a date out of reach": Rules(3, [[2, C], [2, 4, C]], ["g", "h"], ["house", "a", "b", ""]),
}


def plain(state, seat):
    """The state with all that cannot matter to `seat` wiped, so that equal futures merge."""
    hand = tuple(sorted(engine.Card(card.kind, 0) for card in state.hands[seat]))
    count = len(state.hands)
    return replace(
        state,
        turns=0,
        spin=state.spin if state.phase == "move" else None,
        positions=engine.with_item((START,) * count, seat, state.positions[seat]),
        hands=engine.with_item(((),) * count, seat, hand),
    )


@cache
def after_spins(state, seat):
    """(chance, spin, state) for every spin."""
    results = []
    for spin, chance in spin_chances(state.rules.spinners).items():
        after = engine.apply(state, engine.SpinAction(tuple(spin))).state
        if after.phase == "move" and after.turn != seat:
            after = engine.apply(after, engine.MoveAction("clockwise")).state
        results.append((float(chance), spin, plain(after, seat)))
    return results


@cache
def moved(state, direction, seat):
    return plain(engine.apply(state, engine.MoveAction(direction)).state, seat)


@cache
def after_turn(state, seat, strategy):
    """(chance, where `seat` landed or None, state) once the turn is over."""
    results = Counter()
    for chance, spin, after in (
        [(1, state.spin, state)] if state.phase == "move" else after_spins(state, seat)
    ):
        ends = [after]
        if after.phase == "move":
            views = [replace(view_of(after, NAMES, after.turn), coin=coin) for coin in DIRECTIONS]
            ends = [moved(after, STRATEGIES[strategy](view), seat) for view in views]
        for end in ends:
            landed = end.positions[seat] if state.turn == seat and spin.steps else None
            results[landed, end] += chance / len(ends)
    return [(chance, landed, end) for (landed, end), chance in results.items()]


def play_out(state, seat, strategy, remember=False):
    """The chances of final hands, lengths, first landings by space, and landings and arrivals by own turn.

    First landings are right only with `remember`, which is slower.
    """
    found = {name: Counter() for name in ("hands", "turns", "ever", "by turn", "house")}
    # States go by number, because hashing one costs more than all the rest.
    states, numbers = [state], {state: 0}

    def numbered(end):
        if end not in numbers:
            numbers[end] = len(states)
            states.append(end)
        return numbers[end]

    @cache
    def steps_from(now):
        return [(*step, numbered(step[-1])) for step in after_turn(states[now], seat, strategy)]

    live, turns, own = {(0, frozenset()): 1.0}, 0, 0
    while sum(live.values()) > 1e-13:
        turns += 1
        own += states[next(iter(live))[0]].turn == seat
        following = Counter()
        for (now, seen), weight in live.items():
            for chance, landed, end, number in steps_from(now):
                share = weight * chance
                if landed:
                    found["by turn"][own, landed] += share
                    found["ever"][landed] += share * (landed not in seen)
                    found["house"][own] += share * (landed == HOUSE and landed not in seen)
                if end.phase == "over":
                    found["hands"][frozenset(card.kind for card in end.hands[seat])] += share
                    found["turns"][turns] += share
                else:
                    # Locket spaces cannot be landed on twice, so only the ring's are remembered.
                    following[
                        number, seen | {landed} if remember and landed and landed.path == "ring" else seen
                    ] += share
        live = following
    return found


def best_cards(start, seat):
    """The most expected final cards from `start`, by looking further and further ahead."""
    choices, waiting = {}, [start]
    while waiting:
        if (state := waiting.pop()) not in choices:
            choices[state] = [
                (
                    chance,
                    [moved(after, way, seat) for way in DIRECTIONS] if after.phase == "move" else [after],
                )
                for chance, _, after in (after_spins(state, seat) if state.phase != "over" else ())
            ]
            waiting += [end for _, ends in choices[state] for end in ends]
    number = {state: index for index, state in enumerate(choices)}
    rows = [[(chance, [number[end] for end in ends]) for chance, ends in row] for row in choices.values()]
    values, change = [float(len(state.hands[seat])) for state in choices], 1
    while change > 1e-14:
        change = 0
        for index in reversed(range(len(rows))):
            if rows[index]:
                value = sum(chance * max(values[end] for end in ends) for chance, ends in rows[index])
                change, values[index] = max(change, abs(value - values[index])), value
    return values[0]
