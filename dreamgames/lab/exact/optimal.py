"""The best strategy, and what any strategy is worth from any state.

Worth is the cards still to come. In Together it is the chance to win of a player who has every turn.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.exact import policies
from dreamgames.lab.exact.chain import PathChain
from dreamgames.lab.exact.policies import Policy
from dreamgames.lab.exact.progress import with_progress
from dreamgames.lab.exact.tables import TICKS, Floats, Ints, RuleTables, frozen, tables_for

# Ways closer than this are a tie. It is far above rounding, so platforms agree.
TIE = 1e-11
# What a card is worth beside a win in Together: just enough to settle ties, and to play on once it is lost.
_SPARE_CARD = 1e-9
_SETTLED = 2e-14
_ROUGHLY = 2e-6
_SWEEPS_UNCHECKED = 3
_SWEEP_BATCH = 200_000
_MOST_SWEEPS = 240
_MOST_IMPROVEMENTS = 50


@dataclass(frozen=True, eq=False)
class Solution:
    """A strategy, and what following it is worth to a player as their own turn ends."""

    tables: RuleTables
    players: int
    policy: Policy
    locket_policy: Policy
    locket: Floats
    """[gifts held, hour, locket space]"""
    ring: Floats
    """[dates held, hour, ring space]. In Together, it supposes that every gift is held."""


def solution(rules: Rules, players: int, strategy: str = "optimal") -> Solution:
    """A named strategy, solved once for these rules and this many players."""
    return _solution(rules, 1 if rules.together else players, policies.checked_strategy(strategy))


def policy_for(rules: Rules, players: int, strategy: str, *, ring: bool = True) -> Policy:
    """A named strategy's table for one path, which for `random` and `greedy` needs no solving."""
    name = policies.checked_strategy(strategy)
    if name == "optimal" and (ring or rules.picks):
        solved = solution(rules, players)
        return solved.policy if ring else solved.locket_policy
    return _simple_policy(rules, name == "greedy", ring)


@memory.cached
def _simple_policy(rules: Rules, greedy: bool, ring: bool) -> Policy:
    return (policies.greedy_policy if greedy else policies.random_policy)(tables_for(rules), ring)


@memory.cached
def _solution(rules: Rules, players: int, strategy: str) -> Solution:
    if strategy == "optimal":
        return solve(rules, players)
    return evaluate(rules, players, *(policy_for(rules, players, strategy, ring=on) for on in (True, False)))


def evaluate(rules: Rules, players: int, policy: Policy, locket_policy: Policy | None = None) -> Solution:
    """What any tables are worth. Nothing is cached."""
    tables, card = tables_for(rules), 0 if rules.together else 1
    if locket_policy is None:
        locket_policy = policies.random_policy(tables, ring=False)
    ring = _values(PathChain(tables, players, ring=True, card=card), policy)
    inner = PathChain(tables, players, ring=False, card=card)
    locket = _values(inner, locket_policy, _at_house(inner, ring, card))
    return Solution(tables, players, policy, locket_policy, frozen(locket[..., :-1]), frozen(ring))


def solve(rules: Rules, players: int) -> Solution:
    """The optimal strategy. Nothing is cached."""
    tables, card = tables_for(rules), _SPARE_CARD if rules.together else 1
    memory.check_room(2 * math.prod(policies.shape_of(tables)), "Solving these rules", memory.SMALLER_BOARD)
    policy, ring = _best(PathChain(tables, players, ring=True, card=card))
    inner = PathChain(tables, players, ring=False, card=card)
    if rules.picks:
        locket_policy, locket = _best(inner, _at_house(inner, ring, card))
    else:
        locket_policy = policies.random_policy(tables, ring=False)
        locket = _values(inner, locket_policy, _at_house(inner, ring, card))
    if rules.together:
        return evaluate(rules, players, policy, locket_policy)
    return Solution(tables, players, policy, locket_policy, frozen(locket[..., :-1]), frozen(ring))


def _at_house(locket: PathChain, ring: Floats, card: float) -> Floats:
    """[gifts held, hour]: what reaching the house is worth."""
    worth, rules = np.tile(ring[0, :, 0], (len(locket.hands), 1)), locket.tables.rules
    if rules.together:
        worth[:-1] *= card * len(rules.dates)
    return worth


def _best(chain: PathChain, at_house: Floats | None = None) -> tuple[Policy, Floats]:
    to_come = np.zeros((len(chain.hands), chain.hours + 1, chain.size))
    policy = np.zeros(policies.shape_of(chain.tables, chain.ring), np.uint8)
    lookahead = _Lookahead(chain)
    batches = chain.batches(rising=False, most=lookahead.batch)
    for hands in with_progress(batches, len(chain.hands), "Solving the optimal strategy"):
        prizes = chain.prizes(hands, to_come)
        if at_house is not None:
            prizes[..., -1] = at_house[hands]
        to_come[hands] = _best_values(chain, lookahead, hands, prizes)
        worth = prizes + to_come[hands] * chain.stays[hands][:, None]
        policy[:, :, hands] = _choices(chain, worth, TIE).transpose(2, 0, 1, 3)
    return frozen(policy), to_come


def from_the_start(solved: Solution) -> list[float]:
    """The expected final cards of each place in the turn order."""
    chain = PathChain(solved.tables, solved.players, ring=False)
    empty = chain.hands[:1]
    to_come = np.pad(solved.locket, ((0, 0), (0, 0), (0, 1)))
    to_come[0, :, -1] = solved.ring[0, :, 0]
    worth = chain.prizes(empty, to_come)[0] + to_come[0] * ~chain.new[0]
    by_tick = np.einsum(
        "hte,he->th", chain.moves(chain.choices(solved.locket_policy, empty))[0, :, :, 0], worth
    )
    return [float((chain.clock_after(others)[:, 0] * by_tick).sum()) for others in range(solved.players)]


def _values(chain: PathChain, policy: Policy, at_house: Floats | None = None) -> Floats:
    to_come = np.zeros((len(chain.hands), chain.hours + 1, chain.size))
    for hands in with_progress(chain.batches(rising=False), len(chain.hands), "Working out the odds"):
        prizes = chain.prizes(hands, to_come)
        if at_house is not None:
            prizes[..., -1] = at_house[hands]
        to_come[hands, :-1] = chain.solve(hands, chain.choices(policy, hands), prizes)
    return to_come


class _Lookahead:
    """One round ahead with the best way each time. Arrays are [space, hand, hour].

    It finds the better direction for each distance, then the best distance for each move that has several.
    """

    def __init__(self, chain: PathChain) -> None:
        tables, size = chain.tables, chain.size

        def shifts(steps: int) -> tuple[int, int]:
            """On the ring, distances that offer the same two spaces are one."""
            shortest = min(steps % size, -steps % size) if chain.ring else min(steps, size)
            return shortest, -shortest if chain.ring else shortest

        self.shifts = sorted(set(map(shifts, tables.rules.distances)))
        by_rows: dict[tuple[int, ...], Floats] = {
            (row,): np.zeros(len(TICKS)) for row in range(len(self.shifts))
        }
        for move, weights in zip(tables.moves, tables.weights.T, strict=True):
            if weights.any():
                rows = tuple(sorted({self.shifts.index(shifts(steps)) for steps in move}))
                by_rows[rows] = by_rows.get(rows, 0) + weights
        self.several = list(by_rows)[len(self.shifts) :]
        self.weights = np.array(list(by_rows.values())).T
        # The path with a margin at each end, so that a move is a slice of it.
        self.margin = self.shifts[-1][0]
        wide = np.arange(-self.margin, size + self.margin)
        self.wide = wide % size if chain.ring else wide.clip(0, size - 1)
        self.round = np.pad(chain.round, ((0, 0), (0, 1), (0, 0))).transpose(0, 2, 1)
        self.batch = max(1, _SWEEP_BATCH // (len(by_rows) * size * (chain.hours + 1)))

    def sweeper(self, fixed: NDArray[Any], stays: NDArray[Any]) -> Callable[[NDArray[Any]], NDArray[Any]]:
        """A function from values to those of a round earlier, in the precision of `fixed`."""
        size, kind = len(fixed), fixed.dtype
        weights, later = self.weights.astype(kind, order="C"), self.round.astype(kind, order="C")
        # Asking the system for this memory at every pass would take longer than the arithmetic.
        wide = np.empty((len(self.wide), *fixed.shape[1:]), kind)
        best, spun = (
            np.empty((weights.shape[1], *fixed.shape), kind),
            np.empty((len(TICKS), fixed.size), kind),
        )
        worth, margin = wide[self.margin : self.margin + size], self.margin
        ends = [[wide[margin + shift : margin + shift + size] for shift in pair] for pair in self.shifts]
        pairs = [(one, other, row) for (one, other), row in zip(ends, best, strict=False)]
        for row, (first, second, *third) in zip(best[len(ends) :], self.several, strict=True):
            pairs += [(best[first], best[second], row), *((row, best[each], row) for each in third)]
        margins = [(self.wide[part], wide[part]) for part in (slice(margin), slice(margin + size, None))]
        by_tick = spun.reshape(len(TICKS), -1, fixed.shape[2])

        def sweep(values: NDArray[Any]) -> NDArray[Any]:
            np.add(np.multiply(values, stays, out=worth), fixed, out=worth)
            for spaces, part in margins:
                worth.take(spaces, axis=0, out=part, mode="clip")
            for one, other, row in pairs:
                np.maximum(one, other, out=row)
            np.matmul(weights, best.reshape(len(best), -1), out=spun)
            ahead: NDArray[Any] = by_tick[0] @ later[0]
            ahead += by_tick[1] @ later[1]
            ahead += by_tick[2] @ later[2]
            return ahead.reshape(fixed.shape)

        return sweep


def _settle(sweep: Callable[[Any], Any], values: Any, within: float, most: int) -> tuple[Any, bool]:
    for _ in range(most // _SWEEPS_UNCHECKED):
        for _ in range(_SWEEPS_UNCHECKED):
            before, values = values, sweep(values)
        if np.abs(values - before).max() < within:
            return values, True
    return values, False


def _best_values(chain: PathChain, lookahead: _Lookahead, hands: Ints, prizes: Floats) -> Floats:
    """[hand, hour, space]. Looking ever further ahead is quickest for a game of ordinary length.

    The first passes are in single precision, which is twice as quick. In a long game the values settle
    slowly, so exact solves and better choices then take turns.
    """
    fixed = np.ascontiguousarray(prizes.transpose(2, 0, 1))
    stays = np.broadcast_to(chain.stays[hands].T[..., None], fixed.shape).astype(float, order="C")
    rough = lookahead.sweeper(fixed.astype(np.float32), stays.astype(np.float32))
    values = _settle(rough, np.zeros(fixed.shape, np.float32), _ROUGHLY, _MOST_SWEEPS // 2)[0].astype(float)
    sweep = lookahead.sweeper(fixed, stays)
    values, settled = _settle(sweep, values, _SETTLED, _MOST_SWEEPS // 2)
    for _ in range(_MOST_IMPROVEMENTS):
        if settled:
            break
        choices = _choices(chain, (fixed + values * stays).transpose(1, 2, 0), 0)
        for index in np.arange(len(hands))[:, None]:
            solved = chain.solve(hands[index], choices[:, index], prizes[index])
            values[:, index, :-1] = solved.transpose(2, 0, 1)
        values, settled = _settle(sweep, values, _SETTLED, _MOST_SWEEPS // 20)
    found: Floats = values.transpose(1, 2, 0)
    return found


def _choices(chain: PathChain, worth: Floats, tie: float) -> NDArray[np.uint8]:
    """[space, hand, hour, move], from the `worth[hand, hour, space]` of landing. A tie goes to the first."""
    by_space = np.ascontiguousarray(worth.transpose(2, 0, 1))
    to_beat, ways = (by_space + tie)[chain.ends[..., 0]], chain.ends.shape[2]
    choices = np.zeros(to_beat.shape, np.uint8)
    for way in range(1, ways):
        there = by_space[chain.ends[..., way]]
        np.maximum(choices, (there > to_beat).view(np.uint8) * np.uint8(2**way - 1), out=choices)
        if way < ways - 1:
            np.maximum(to_beat, np.add(there, tie, out=there), out=to_beat)
    return choices.transpose(0, 2, 3, 1)
