"""One player's whole game, followed forwards from the start: the cards they end with and where they land."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.banded import Banded
from dreamgames.lab.exact.chain import Chain
from dreamgames.lab.exact.clock import TAIL, after_turns
from dreamgames.lab.exact.optimal import policy_for
from dreamgames.lab.exact.policies import TURNING, Policy, random_policy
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


def _passes(chain: Chain, policy: Policy, entries: Floats) -> Iterator[tuple[Ints, Floats, Banded]]:
    """Each batch of hands that can be held, once all its `entries` are in."""
    for batch in with_progress(chain.batches(rising=True), len(chain.hands), "Working out the odds"):
        if (hands := batch[entries[batch].any(axis=(1, 2, 3))]).size:
            moves = chain.moves(chain.choices(policy, hands))
            yield hands, moves, chain.equations(hands, moves)


def _pass_on(chain: Chain, hands: Ints, arrivals: Floats, entries: Floats) -> None:
    """Arrivals that take a card enter a bigger hand."""
    for index, space in np.argwhere(chain.new[hands]):
        entries[hands[index] | chain.bits[space], ..., space] += arrivals[index, ..., space]


def _flow(chain: Chain, policy: Policy, entries: Floats) -> _Flow:
    """Follow `entries[hand, row, hour, space]`, which are turns just ended, to midnight."""
    count, rows = entries.shape[:2]
    flow = _Flow(np.zeros((count, rows)), np.zeros(entries.shape[:3]), np.zeros((rows, chain.size)))
    struck = 1 - after_turns(chain.tables.rules, chain.players - 1).sum(axis=1)
    struck[: max(0, chain.hours - chain.players + 1)] = 0
    for hands, moves, equations in _passes(chain, policy, entries):
        entering = entries[hands]
        visits = equations.visits(entering[:, :, :-1].reshape(len(hands), rows, -1))
        visits = visits.reshape(len(hands), rows, chain.hours, chain.size)
        arrivals = chain.arrivals(visits, moves, chain.round)
        _pass_on(chain, hands, arrivals, entries)
        last = entering[:, :, -1] + arrivals[:, :, -1] * chain.stays[hands][:, None]
        flow.ended[hands] = last.sum(axis=2) + visits.sum(axis=3) @ struck
        flow.landed[...] += (arrivals - _unmoved(chain, visits)).sum(axis=(0, 2))
        if not chain.ring:
            flow.left[hands] = arrivals[..., -1]
    return flow


def _unmoved(chain: Chain, visits: Floats) -> Floats:
    """The arrivals that are really two clocks."""
    unmoved: Floats = np.tensordot(chain.tables.weights[:, 0], chain.round, 1).T @ visits
    return unmoved


@lru_cache(maxsize=16)
def _through_locket(rules: Rules, players: int, place: int) -> _Flow:
    chain = Chain(tables_for(rules), players, ring=False)
    policy, empty = random_policy(chain.tables), chain.hands[:1]
    start = np.zeros((1, 1, rules.hours, chain.size))
    start[0, 0, 0, 0] = 1
    first = chain.arrivals(start, chain.moves(chain.choices(policy, empty)), chain.clock_after(place - 1))
    entries = np.zeros((len(chain.hands), *first.shape[1:]))
    entries[empty] = first * chain.stays[0]
    _pass_on(chain, empty, first, entries)
    flow = _flow(chain, policy, entries)
    flow.left[empty] += first[..., -1]
    flow.landed[0, 1:] += first[0, 0, :, 1:].sum(axis=0)
    flow.landed[0, 0] = 0
    if place > rules.hours:
        flow.ended[0] += 1 - first.sum()
    return flow


@dataclass(frozen=True, eq=False)
class JourneyEnd:
    counts: Floats
    """[cards]: the chance of ending with so many."""
    holding: Floats
    """[bit of a hand]: the chance of ending with that kind."""


@lru_cache(maxsize=32)
def ending(rules: Rules, players: int, place: int, strategy: str) -> JourneyEnd:
    locket = _through_locket(rules, players, place)
    chain = Chain(tables_for(rules), players, ring=True)
    gifts, dates = np.arange(len(locket.ended)), chain.hands
    # On the ring, a row for each number of gifts brought along.
    entries = np.zeros((len(dates), len(rules.gifts) + 1, rules.hours + 1, chain.size))
    np.add.at(entries[0, :, :, 0], np.bitwise_count(gifts), locket.left[:, 0])
    ended = _flow(chain, policy_for(rules, players, strategy), entries).ended
    counts = np.zeros(len(chain.tables.kinds) + 1)
    np.add.at(counts, np.bitwise_count(gifts), locket.ended[:, 0])
    np.add.at(counts, np.bitwise_count(dates)[:, None] + np.arange(ended.shape[1]), ended)
    by_gifts = locket.ended[:, 0] + locket.left[:, 0].sum(axis=1)
    holding = [
        by_hand[hands & (1 << bit) != 0].sum()
        for by_hand, hands, kinds in ((ended.sum(axis=1), dates, rules.dates), (by_gifts, gifts, rules.gifts))
        for bit in range(len(kinds))
    ]
    return JourneyEnd(frozen(counts.clip(0, 1)), frozen(np.clip(holding, 0, 1)))


@lru_cache(maxsize=16)
def ever_landing(rules: Rules, players: int, place: int, strategy: str) -> Floats:
    """[position]: the chance that at least one move of the game ends there."""
    locket = _through_locket(rules, players, place)
    chain = Chain(tables_for(rules), players, ring=True)
    hours, size, spaces = rules.hours, chain.size, chain.spaces
    # Row j follows the games that have not yet landed on space j.
    entries = np.zeros((len(chain.hands), size, hours + 1, size))
    entries[0, :, :, 0] = locket.left[:, 0].sum(axis=0)
    landed = np.zeros(size)
    for hands, moves, equations in _passes(chain, policy_for(rules, players, strategy), entries):
        count, entering = len(hands), entries[hands]
        reach = equations.visits(np.tile(np.eye(hours * size), (count, 1, 1)))
        visits = entering[:, :, :-1].reshape(count, size, -1) @ reach
        # First landings on j are the entries at j that alone would account for every visit to j.
        from_target = reach.reshape(count, hours, size, -1).transpose(0, 2, 1, 3)
        returns = np.einsum("njabj->njba", from_target.reshape(count, size, hours, hours, size))
        at_target = np.einsum("njhj->njh", visits.reshape(count, size, hours, size))
        first = np.linalg.solve(returns, at_target[..., None]).transpose(0, 1, 3, 2)
        visits = (visits - (first @ from_target)[:, :, 0]).reshape(count, size, hours, size)
        arrivals = chain.arrivals(visits, moves, chain.round)
        _pass_on(chain, hands, arrivals, entries)
        last = entering[:, :, -1] + arrivals[:, :, -1] * chain.stays[hands][:, None]
        landed += first.sum(axis=(0, 2, 3)) + last[:, spaces, spaces].sum(axis=0)
    # No move in the locket goes back, so its expected landings are chances already.
    return frozen(np.concatenate([locket.landed[0, :-1], landed]).clip(0, 1))


def landing_on_turn(rules: Rules, players: int, place: int, strategy: str, turn: int) -> Floats:
    """[position]: the chance that the player has that turn, and its move ends there."""
    tables, policy = tables_for(rules), policy_for(rules, players, strategy)
    # [hour, position, dates held]
    shape = (rules.hours + 1, len(tables.positions), tables.all_dates + 1)
    chances, moved = np.zeros(shape), np.zeros(shape)
    chances[0, 0, 0] = 1
    for (number,) in with_progress(np.arange(turn)[:, None], turn, "Working out the odds", "turns"):
        clock = after_turns(rules, players - 1 if number else place - 1) @ tables.clock
        at, held = np.nonzero(chances[:-1].any(axis=0))
        spun = clock.transpose(0, 2, 1) @ chances[:-1, at, held]
        hours = np.arange(rules.hours + 1)[:, None]
        moved = np.zeros(shape)
        for steps in np.flatnonzero(tables.weights[:, 1:].any(axis=0)) + 1:
            moving = np.tensordot(tables.weights[:, steps], spun, 1)
            turned = moving * TURNING[policy[:, np.maximum(at - tables.house, 0), held, steps]]
            for ends, share in zip(tables.destinations[at, steps].T, (moving - turned, turned), strict=True):
                after = np.ravel_multi_index(
                    (hours, ends, held | tables.bits[ends] & tables.all_dates), shape
                )
                np.add.at(moved.reshape(-1), after.ravel(), share.ravel())
        chances = moved.copy()
        chances[:, at, held] += np.tensordot(tables.weights[:, 0], spun, 1)
    landed: Floats = moved.sum(axis=(0, 2))
    return landed


def house_turns(rules: Rules, players: int | None, place: int) -> Floats:
    """[own turn]: the chance of reaching the house then. With no `players`, midnight never comes."""
    tables = tables_for(rules)
    ends = np.eye(tables.house + 1)[tables.destinations[: tables.house, :, 0]]
    moves = np.einsum("tk,ske->tse", tables.weights, ends)
    if players is None:
        clock = later = np.ones((len(moves), 1, 1))
    else:
        clock, later = (after_turns(rules, others) @ tables.clock for others in (place - 1, players - 1))
    walking = np.zeros((clock.shape[1], tables.house))
    walking[0, 0] = 1
    arriving = [0.0]
    while walking.sum() > TAIL * sum(arriving):
        after = (clock.transpose(0, 2, 1) @ walking @ moves).sum(axis=0)
        arriving.append(after[:, -1].sum())
        walking, clock = after[: len(walking), :-1], later
    return np.array(arriving)
