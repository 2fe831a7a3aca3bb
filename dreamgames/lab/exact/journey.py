"""One player's whole game, followed forwards from the start: the cards they end with and where they land."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.lab import memory
from dreamgames.lab.exact.banded import BandedEquations
from dreamgames.lab.exact.chain import PathChain
from dreamgames.lab.exact.clock import TAIL, after_turns
from dreamgames.lab.exact.optimal import policy_for
from dreamgames.lab.exact.policies import SHARES, Policy
from dreamgames.lab.exact.progress import with_progress
from dreamgames.lab.exact.tables import Floats, Ints, frozen, tables_for


@dataclass(frozen=True, eq=False)
class _Flow:
    """Where some chance goes on one path. Rows are followed side by side and never mix."""

    ended: Floats
    """[hand, row]: midnight finds the player on this path."""
    left: Floats
    """[hand, row, hour]: the player reaches the house."""
    landed: Floats
    """[row, space]: the expected turns that end there."""


class _Entries:
    """The chance of each hand's first state: a turn that just took its last card, or that reached the path.

    Only the spaces that can be entered are kept, and only until the hand is followed, as the whole
    array for a large board would not fit in a small computer.
    """

    def __init__(self, chain: PathChain, rows: int) -> None:
        self.chain, self.rows = chain, rows
        self._by_hand: dict[int, dict[int, Floats]] = {}

    def add(self, hand: int, space: int, chances: Floats) -> None:
        """`chances` is [row, hour]."""
        if chances.any():
            by_space = self._by_hand.setdefault(hand, {})
            by_space[space] = by_space.get(space, 0) + chances

    def pass_on(self, hands: Ints, arrivals: Floats) -> None:
        """Arrivals that take a card enter a bigger hand."""
        for index, space in np.argwhere(self.chain.new[hands]).tolist():
            self.add(int(hands[index] | self.chain.bits[space]), space, arrivals[index, ..., space])

    def passes(self, policy: Policy) -> Iterator[tuple[Ints, Floats, Floats, BandedEquations]]:
        """Each batch of hands, once all its entries are in, with those as [hand, row, hour, space]."""
        chain = self.chain
        for batch in with_progress(chain.batches(rising=True), len(chain.hands), "Working out the odds"):
            if (hands := batch[[hand in self._by_hand for hand in batch.tolist()]]).size:
                entering = np.zeros((len(hands), self.rows, chain.hours + 1, chain.size))
                for index, hand in enumerate(hands.tolist()):
                    for space, chances in self._by_hand.pop(hand).items():
                        entering[index, ..., space] = chances
                moves = chain.moves(chain.choices(policy, hands))
                yield hands, entering, moves, chain.equations(hands, moves)


def _flow(entries: _Entries, policy: Policy) -> _Flow:
    """Follow `entries` to midnight."""
    chain, rows = entries.chain, entries.rows
    shape = len(chain.hands), rows
    flow = _Flow(np.zeros(shape), np.zeros((*shape, chain.hours + 1)), np.zeros((rows, chain.size)))
    struck = 1 - after_turns(chain.tables.rules, chain.players - 1).sum(axis=1)
    struck[: max(0, chain.hours - chain.players + 1)] = 0
    for hands, entering, moves, equations in entries.passes(policy):
        visits = equations.visits(entering[:, :, :-1].reshape(len(hands), rows, -1))
        visits = visits.reshape(len(hands), rows, chain.hours, chain.size)
        arrivals = chain.arrivals(visits, moves, chain.round)
        entries.pass_on(hands, arrivals)
        last = entering[:, :, -1] + arrivals[:, :, -1] * chain.stays[hands][:, None]
        flow.ended[hands] = last.sum(axis=2) + visits.sum(axis=3) @ struck
        flow.landed[...] += (arrivals - _unmoved(chain, visits)).sum(axis=(0, 2))
        if not chain.ring:
            flow.left[hands] = arrivals[..., -1]
    return flow


def _unmoved(chain: PathChain, visits: Floats) -> Floats:
    """The arrivals that are really two clocks."""
    unmoved: Floats = np.tensordot(chain.tables.weights[:, 0], chain.round, 1).T @ visits
    return unmoved


@memory.cached
def _through_locket(rules: Rules, players: int, place: int, strategy: str) -> _Flow:
    chain = PathChain(tables_for(rules), players, ring=False)
    policy, empty = policy_for(rules, players, strategy, ring=False), chain.hands[:1]
    start = np.zeros((1, 1, rules.hours, chain.size))
    start[0, 0, 0, 0] = 1
    first = chain.arrivals(start, chain.moves(chain.choices(policy, empty)), chain.clock_after(place - 1))
    entries = _Entries(chain, rows=1)
    for space in np.flatnonzero(chain.stays[0]).tolist():
        entries.add(0, space, first[0, ..., space])
    entries.pass_on(empty, first)
    flow = _flow(entries, policy)
    flow.left[empty] += first[..., -1]
    flow.landed[0, 1:] += first[0, 0, :, 1:].sum(axis=0)
    flow.landed[0, 0] = 0
    if place > rules.hours:
        flow.ended[0] += 1 - first.sum()
    return flow


@memory.cached
def final_hands(rules: Rules, players: int, place: int, strategy: str) -> Floats:
    """[hand]: the chance of holding just those cards at midnight."""
    locket = _through_locket(rules, players, place, strategy)
    chain = PathChain(tables_for(rules), players, ring=True)
    # On the ring, a row for each set of gifts brought along.
    entries = _Entries(chain, rows=len(locket.ended))
    entries.add(0, 0, locket.left[:, 0])
    by_gifts_and_dates = _flow(entries, policy_for(rules, players, strategy)).ended.T.copy()
    by_gifts_and_dates[:, 0] += locket.ended[:, 0]
    return frozen(by_gifts_and_dates.ravel().clip(0, 1))


def card_counts(rules: Rules, players: int, place: int, strategy: str) -> Floats:
    """[cards]: the chance of ending with so many."""
    chances = final_hands(rules, players, place, strategy)
    return np.bincount(np.bitwise_count(np.arange(len(chances))), chances).astype(float).clip(0, 1)


def holding(rules: Rules, players: int, place: int, strategy: str) -> dict[str, float]:
    """The chance of ending with each kind."""
    chances, tables = final_hands(rules, players, place, strategy), tables_for(rules)
    hands = np.arange(len(chances))
    return {
        kind: min(1.0, float(chances[hands & tables.hand([kind]) != 0].sum()))
        for kind in rules.gifts + rules.dates
    }


@memory.cached
def ever_landing(rules: Rules, players: int, place: int, strategy: str) -> Floats:
    """[position]: the chance that at least one move of the game ends there."""
    locket = _through_locket(rules, players, place, strategy)
    chain = PathChain(tables_for(rules), players, ring=True)
    hours, size, spaces = rules.hours, chain.size, chain.spaces
    memory.check_room(2 * 8 * (hours * size) ** 2, "Working out every landing", memory.SMALLER_BOARD)
    # Row j follows the games that have not yet landed on space j.
    entries = _Entries(chain, rows=size)
    entries.add(0, 0, np.tile(locket.left[:, 0].sum(axis=0), (size, 1)))
    landed = np.zeros(size)
    for hands, entering, moves, equations in entries.passes(policy_for(rules, players, strategy)):
        count = len(hands)
        reach = equations.visits(
            np.broadcast_to(np.eye(hours * size, dtype=bool), (count, *[hours * size] * 2))
        )
        visits = entering[:, :, :-1].reshape(count, size, -1) @ reach
        # First landings on j are the entries at j that alone would account for every visit to j.
        from_target = reach.reshape(count, hours, size, -1).transpose(0, 2, 1, 3)
        returns = np.einsum("njabj->njba", from_target.reshape(count, size, hours, hours, size))
        at_target = np.einsum("njhj->njh", visits.reshape(count, size, hours, size))
        first = np.linalg.solve(returns, at_target[..., None]).transpose(0, 1, 3, 2)
        visits = (visits - (first @ from_target)[:, :, 0]).reshape(count, size, hours, size)
        del reach, from_target, returns
        arrivals = chain.arrivals(visits, moves, chain.round)
        entries.pass_on(hands, arrivals)
        last = entering[:, :, -1] + arrivals[:, :, -1] * chain.stays[hands][:, None]
        landed += first.sum(axis=(0, 2, 3)) + last[:, spaces, spaces].sum(axis=0)
    # No move in the locket goes back, so its expected landings are chances already.
    return frozen(np.concatenate([locket.landed[0, :-1], landed]).clip(0, 1))


def landing_on_turn(rules: Rules, players: int, place: int, strategy: str, turn: int) -> Floats:
    """[position]: the chance that the player has that turn, and its move ends there."""
    tables = tables_for(rules)
    inner, outer = (PathChain(tables, players, ring=ring) for ring in (False, True))
    policies = [policy_for(rules, players, strategy, ring=ring) for ring in (False, True)]
    locket, ring = _at_the_start(inner), np.zeros((len(outer.hands), rules.hours + 1, outer.size))
    for (number,) in with_progress(np.arange(turn)[:, None], turn, "Working out the odds", "turns"):
        clock = inner.clock_after(players - 1 if number else place - 1)
        locket, inside = _one_turn(inner, policies[0], locket, clock)
        ring, outside = _one_turn(outer, policies[1], ring, clock)
        ring[0, :, 0] += locket[..., -1].sum(axis=0)
        locket[..., -1] = 0
        outside[0] += inside[-1]
    return np.concatenate([inside[:-1], outside])


def _at_the_start(locket: PathChain) -> Floats:
    chances = np.zeros((len(locket.hands), locket.hours + 1, locket.size))
    chances[0, 0, 0] = 1
    return chances


def _one_turn(chain: PathChain, policy: Policy, chances: Floats, clock: Floats) -> tuple[Floats, Floats]:
    """`chances[hand, hour, space]` after another turn, and by space the chance that its move ends there."""
    held, at = np.nonzero(chances[:, :-1].any(axis=1))
    # [tick, hour, state]
    spun, weights = clock.transpose(0, 2, 1) @ chances[held, :-1, at].T, chain.tables.weights
    after, hours = np.zeros(chances.shape), np.arange(chain.hours + 1)[:, None]
    for move in np.flatnonzero(weights[:, 1:].any(axis=0)) + 1:
        moving, choices = np.tensordot(weights[:, move], spun, 1), policy[:, at, held, move]
        for way, ends in enumerate(chain.ends[at, move].T):
            states = np.ravel_multi_index((held | chain.bits[ends], hours, ends), after.shape)
            np.add.at(after.reshape(-1), states.ravel(), (moving * SHARES[choices, way]).ravel())
    landed = after.sum(axis=(0, 1))
    after[held, :, at] += np.tensordot(weights[:, 0], spun, 1).T
    return after, landed


def house_turns(rules: Rules, players: int | None, place: int, strategy: str = "greedy") -> Floats:
    """[own turn]: the chance of reaching the house then. With no `players`, midnight never comes."""
    chain = PathChain(tables_for(rules), players or 1, ring=False)
    moves = chain.moves(chain.choices(policy_for(rules, chain.players, strategy, ring=False), chain.hands))
    clock, later = chain.clock_after(place - 1), chain.round
    if players is None:
        clock = later = np.broadcast_to(np.eye(*later.shape[1:]), later.shape)
    walking, arriving = _at_the_start(chain)[:, :-1], [0.0]
    while walking.sum() > TAIL * sum(arriving):
        after = chain.arrivals(walking[:, None], moves, clock)[:, 0]
        arriving.append(after[..., -1].sum())
        walking, clock = np.zeros(walking.shape), later
        entered = (chain.hands[:, None] | chain.bits[:-1], slice(None), chain.spaces[:-1])
        np.add.at(walking, entered, after[:, :-1, :-1].transpose(0, 2, 1))  # type: ignore[arg-type]
    return np.array(arriving)
