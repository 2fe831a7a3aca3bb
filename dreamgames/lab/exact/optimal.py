"""The strategy with the most expected final cards, and what any strategy is worth from any state."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.exact import policies
from dreamgames.lab.exact.chain import PathChain
from dreamgames.lab.exact.policies import Policy
from dreamgames.lab.exact.progress import with_progress
from dreamgames.lab.exact.tables import Floats, Ints, RuleTables, frozen, tables_for

# Directions closer than this are a tie. It is far above rounding, so platforms agree.
TIE = 1e-11
_SETTLED = 2e-14
_SWEEP_BATCH = 50_000
_MOST_SWEEPS = 120
_MOST_IMPROVEMENTS = 50


@dataclass(frozen=True, eq=False)
class Solution:
    """A strategy, and the cards that a player who follows it can still expect as their own turn ends."""

    tables: RuleTables
    players: int
    policy: Policy
    """[hour after the spin, ring space, dates held, steps]: `CLOCKWISE`, `COUNTERCLOCKWISE` or `COIN`."""
    locket: Floats
    """[gifts held, hour, locket space]"""
    ring: Floats
    """[dates held, hour, ring space]"""


def solution(rules: Rules, players: int, strategy: str = "optimal") -> Solution:
    """A named strategy, solved once for these rules and this many players."""
    return _solution(rules, players, policies.checked_strategy(strategy))


def policy_for(rules: Rules, players: int, strategy: str) -> Policy:
    """A named strategy's table alone, which for `random` and `greedy` needs no solving."""
    name = policies.checked_strategy(strategy)
    if name == "optimal":
        return _solution(rules, players, name).policy
    return (policies.greedy_policy if name == "greedy" else policies.random_policy)(tables_for(rules))


@memory.cached
def _solution(rules: Rules, players: int, strategy: str) -> Solution:
    if strategy == "optimal":
        return solve(rules, players)
    return evaluate(rules, players, policy_for(rules, players, strategy))


def evaluate(rules: Rules, players: int, policy: Policy) -> Solution:
    """What any policy table is worth. Nothing is cached."""
    chain = PathChain(tables_for(rules), players, ring=True)
    return _with_locket(chain, policy, _values(chain, policy))


def solve(rules: Rules, players: int) -> Solution:
    """The optimal strategy. Nothing is cached."""
    states = math.prod(policies.shape_of(tables_for(rules)))
    memory.check_room(2 * states, "Solving these rules", memory.SMALLER_BOARD)
    chain = PathChain(tables_for(rules), players, ring=True)
    to_come = np.zeros((len(chain.hands), chain.hours + 1, chain.size))
    policy = np.zeros(policies.shape_of(chain.tables), np.uint8)
    lookahead = _Lookahead(chain)
    batches = chain.batches(rising=False, most=lookahead.batch)
    for hands in with_progress(batches, len(chain.hands), "Solving the optimal strategy"):
        prizes = chain.prizes(hands, to_come)
        to_come[hands] = _best_values(chain, lookahead, hands, prizes)
        worth = prizes + to_come[hands] * chain.stays[hands][:, None]
        policy[:, :, hands] = _choices(chain, worth, TIE).transpose(2, 0, 1, 3)
    return _with_locket(chain, frozen(policy), to_come)


def from_the_start(solved: Solution) -> list[float]:
    """The expected final cards of each place in the turn order."""
    chain = PathChain(solved.tables, solved.players, ring=False)
    empty, ends = chain.hands[:1], chain.ends[0, :, 0]
    to_come = np.pad(solved.locket, ((0, 0), (0, 0), (0, 1)))
    to_come[0, :, -1] = solved.ring[0, :, 0]
    worth = chain.prizes(empty, to_come)[0] + to_come[0] * ~chain.new[0]
    by_tick = solved.tables.weights @ worth[:, ends].T
    return [float((chain.clock_after(others)[:, 0] * by_tick).sum()) for others in range(solved.players)]


def _values(chain: PathChain, policy: Policy, at_house: Floats | None = None) -> Floats:
    to_come = np.zeros((len(chain.hands), chain.hours + 1, chain.size))
    for hands in with_progress(chain.batches(rising=False), len(chain.hands), "Working out the odds"):
        prizes = chain.prizes(hands, to_come)
        if at_house is not None:
            prizes[..., -1] = at_house
        to_come[hands, :-1] = chain.solve(hands, chain.choices(policy, hands), prizes)
    return to_come


def _with_locket(ring: PathChain, policy: Policy, to_come: Floats) -> Solution:
    locket = _values(PathChain(ring.tables, ring.players, ring=False), policy, at_house=to_come[0, :, 0])
    return Solution(ring.tables, ring.players, policy, frozen(locket[..., :-1]), frozen(to_come))


class _Lookahead:
    """One round ahead with the better direction each time. Arrays are [space, hour, hand]."""

    def __init__(self, chain: PathChain) -> None:
        # Moves that offer the same two spaces are one choice.
        pairs, same = np.unique(np.sort(chain.ends, axis=2), axis=1, return_inverse=True)
        weights = chain.tables.weights @ np.eye(pairs.shape[1])[same.ravel()]
        used = weights.any(axis=0)
        self.weights = weights[:, used]
        self.one, self.other = pairs[:, used, 0], pairs[:, used, 1]
        self.round = chain.round.transpose(1, 0, 2).reshape(chain.hours, -1)
        self.numbers = self.one.size * (chain.hours + 1)
        self.batch = max(1, _SWEEP_BATCH // self.numbers)
        # Asking the system for this memory at every pass would take longer than the arithmetic.
        self._scratch = np.empty((2, self.batch * self.numbers))

    def __call__(self, worth: Floats) -> Floats:
        size, _, hands = worth.shape
        flat = worth.reshape(size, -1)
        one, other = (room[: hands * self.numbers].reshape(*self.one.shape, -1) for room in self._scratch)
        flat.take(self.one, axis=0, out=one, mode="clip")
        flat.take(self.other, axis=0, out=other, mode="clip")
        return self.round @ (self.weights @ np.maximum(one, other, out=one)).reshape(size, -1, hands)


def _best_values(chain: PathChain, lookahead: _Lookahead, hands: Ints, prizes: Floats) -> Floats:
    """[hand, hour, space]. Looking ever further ahead is quickest for a game of ordinary length.

    In a long game that settles slowly, so exact solves and better choices then take turns.
    """
    fixed = np.ascontiguousarray(prizes.T)
    stays = np.ascontiguousarray(np.broadcast_to(chain.stays[hands].T[:, None], fixed.shape), float)
    values = np.zeros(fixed.shape)

    def settled() -> bool:
        ahead = lookahead(fixed + values * stays)
        change = np.abs(ahead - values[:, :-1]).max()
        values[:, :-1] = ahead
        return bool(change < _SETTLED)

    if not any(settled() for _ in range(_MOST_SWEEPS)):
        for _ in range(_MOST_IMPROVEMENTS):
            choices = _choices(chain, (fixed + values * stays).T, 0)
            for index in np.arange(len(hands))[:, None]:
                values[:, :-1, index] = chain.solve(hands[index], choices[:, index], prizes[index]).T
            if any(settled() for _ in range(_MOST_SWEEPS // 10)):
                break
    return values.T


def _choices(chain: PathChain, worth: Floats, tie: float) -> NDArray[np.uint8]:
    """[space, hand, hour, steps], from the `worth[hand, hour, space]` of landing."""
    by_space = np.ascontiguousarray(worth.transpose(2, 0, 1))
    turns = by_space[chain.ends[..., 1]] > (by_space + tie)[chain.ends[..., 0]]
    return turns.transpose(0, 2, 3, 1).astype(np.uint8)
