"""The best strategy, and what any strategy is worth from any state.

Worth is the cards still to come. In Together it is the chance to win of a player who has every turn.
"""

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
from dreamgames.lab.exact.tables import TICKS, Floats, Ints, RuleTables, frozen, tables_for

# Ways closer than this are a tie. It is far above rounding, so platforms agree.
TIE = 1e-11
# What a card is worth beside a win in Together: just enough to settle ties, and to play on once it is lost.
_SPARE_CARD = 1e-9
_SETTLED = 2e-14
_SWEEP_BATCH = 50_000
_MOST_SWEEPS = 120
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
    """One round ahead with the best way each time. Arrays are [space, hour, hand].

    It finds the better direction for each distance, then the best distance for each move that has several.
    """

    def __init__(self, chain: PathChain) -> None:
        tables = chain.tables
        # Distances that offer the same two spaces are one.
        distances = sorted(tables.rules.distances)
        pairs, same = np.unique(np.sort(chain.walks[:, distances], axis=2), axis=1, return_inverse=True)
        row_of = dict(zip(distances, same.ravel().tolist(), strict=True))
        by_rows: dict[tuple[int, ...], Floats] = {
            (row,): np.zeros(len(TICKS)) for row in range(pairs.shape[1])
        }
        for move, weights in zip(tables.moves, tables.weights.T, strict=True):
            if weights.any():
                rows = tuple(sorted({row_of[steps] for steps in move}))
                by_rows[rows] = by_rows.get(rows, 0) + weights
        self.several, self.weights = (
            list(by_rows)[pairs.shape[1] :],
            np.array(list(by_rows.values())).T.copy(),
        )
        self.one, self.other = np.ascontiguousarray(pairs.T)
        self.round = chain.round.transpose(1, 0, 2).reshape(chain.hours, -1)
        self.batch = max(1, _SWEEP_BATCH // (self.one.size * (chain.hours + 1)))
        # Asking the system for this memory at every pass would take longer than the arithmetic.
        self._scratch = np.empty((len(self.one) + len(by_rows)) * chain.size * (chain.hours + 1) * self.batch)

    def __call__(self, worth: Floats) -> Floats:
        (size, _, hands), distances = worth.shape, len(self.one)
        flat, rows = worth.reshape(size, -1), distances + self.weights.shape[1]
        room = self._scratch[: rows * flat.size].reshape(rows, *flat.shape)
        other, best = room[:distances], room[distances:]
        flat.take(self.one, axis=0, out=best[:distances], mode="clip")
        flat.take(self.other, axis=0, out=other, mode="clip")
        np.maximum(best[:distances], other, out=best[:distances])
        for row, (first, second, *third) in zip(best[distances:], self.several, strict=True):
            np.maximum(best[first], best[second], out=row)
            if third:
                np.maximum(row, best[third[0]], out=row)
        ahead: Floats = self.round @ (self.weights @ best.transpose(1, 0, 2)).reshape(size, -1, hands)
        return ahead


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
