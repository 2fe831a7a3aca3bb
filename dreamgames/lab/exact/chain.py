"""One player's game on one path, as a Markov chain from the end of each of their turns to the next.

Other players matter only through the clock. A state is (cards held on this path, hour, space).
Cards are never lost, so hands are solved in order of size, and those of one size side by side.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.exact.banded import BandedEquations
from dreamgames.lab.exact.clock import after_turns
from dreamgames.lab.exact.policies import TURNING, Policy
from dreamgames.lab.exact.tables import TICKS, Floats, Ints, RuleTables

# Numbers in the band of one batch of hands: enough to keep NumPy busy, few enough to stay in the cache.
_BATCH = 400_000


class PathChain:
    """The ring, or the locket with the house as its last space and its way out."""

    def __init__(self, tables: RuleTables, players: int, *, ring: bool) -> None:
        rules, house = tables.rules, tables.house
        self.tables, self.players, self.ring, self.hours = tables, players, ring, rules.hours
        if ring:
            self.ends, self.bits = tables.destinations[house:] - house, tables.bits[house:]
        else:
            self.ends = np.minimum(tables.destinations[: house + 1], house)
            self.bits = tables.bits[: house + 1] >> len(rules.dates)
        self.size = len(self.bits)
        self.spaces = np.arange(self.size)
        self.hands = np.arange(1 << len(rules.dates if ring else rules.gifts))
        self.new = (self.bits & ~self.hands[:, None]) != 0
        """[hand, space]: landing there takes a card."""
        self.stays = ~self.new
        """[hand, space]: landing there keeps the hand and the path."""
        self.stays[:, -1] &= ring
        self.round = self.clock_after(players - 1)

        one_way = np.eye(self.size)[self.ends]
        by_tick = tables.weights.T[None, :, None, :, None] * one_way[:, :, :, None, :]
        self._clockwise = by_tick[:, :, 0].sum(axis=1).reshape(self.size, 1, -1)
        self._turning = (by_tick[:, :, 1] - by_tick[:, :, 0]).reshape(self.size, self.ends.shape[1], -1)
        padded = np.pad(self.round, ((0, 0), (players, players), (0, 0)))
        self._band = np.stack([padded[:, h : h + 2 * players + 1, h].T for h in range(self.hours)])

    def clock_after(self, others: int) -> Floats:
        """[tick, hour, later hour]: the clock after `others` turns and then a spin with that tick."""
        return after_turns(self.tables.rules, others) @ self.tables.clock

    def batches(self, *, rising: bool, most: int | None = None) -> Iterator[Ints]:
        """Every hand, in batches of one size of hand."""
        most = most or max(1, _BATCH // (self._band[..., 0].size * self.size**2))
        sizes = np.bitwise_count(self.hands)
        for size in np.unique(sizes)[:: 1 if rising else -1]:
            layer = self.hands[sizes == size]
            yield from np.array_split(layer, -(-len(layer) // most))

    def choices(self, policy: Policy, hands: Ints) -> NDArray[np.uint8]:
        """[space, hand, hour, steps] from a policy, with one hour standing for all if it ignores them."""
        if not self.ring:
            return np.zeros((self.size, len(hands), 1, self.ends.shape[1]), np.uint8)
        return (policy[:1] if policy.strides[0] == 0 else policy)[:, :, hands].transpose(1, 2, 0, 3)

    def moves(self, choices: NDArray[np.uint8]) -> Floats:
        """[hand, hour after the spin, tick, space, next space]: the chance of that tick and that move."""
        size, hands, hours, steps = choices.shape
        flat = TURNING[choices.reshape(size, -1, steps)] @ self._turning + self._clockwise
        moves = flat.reshape(size, hands, hours, len(TICKS), size).transpose(1, 2, 3, 0, 4)
        return np.broadcast_to(np.ascontiguousarray(moves), (hands, self.hours + 1, *moves.shape[2:]))

    def equations(self, hands: Ints, moves: Floats) -> BandedEquations:
        """The chain for as long as each hand stays as it is."""
        staying = moves[:, :-1] * self.stays[hands][:, None, None, None, :]
        blocks = self._band @ staying.reshape(len(hands), self.hours, len(TICKS), -1)
        return BandedEquations(blocks.reshape(*blocks.shape[:3], self.size, self.size))

    def prizes(self, hands: Ints, to_come: Floats) -> Floats:
        """[hand, hour, space]: where landing takes a card, that card and those to come after it."""
        after = to_come[hands[:, None] | self.bits, :, self.spaces]
        prizes: Floats = ((1 + after) * self.new[hands][..., None]).transpose(0, 2, 1)
        return prizes

    def solve(self, hands: Ints, choices: NDArray[np.uint8], prizes: Floats) -> Floats:
        """[hand, hour before midnight, space]: the expected prize on leaving the hand."""
        moves = self.moves(choices)
        by_tick = (moves @ prizes[:, :, None, :, None]).reshape(len(hands), -1, self.size)
        rewards = self.round.transpose(1, 2, 0).reshape(self.hours, -1) @ by_tick
        return self.equations(hands, moves).values(rewards.reshape(len(hands), -1, 1)).reshape(rewards.shape)

    def arrivals(self, visits: Floats, moves: Floats, clock: Floats) -> Floats:
        """[hand, row, hour, space]: where the next turn ends, from `visits` before midnight."""
        hands, rows = visits.shape[:2]
        spun = clock.transpose(2, 0, 1).reshape(-1, self.hours) @ visits
        spun = spun.reshape(hands, rows, self.hours + 1, -1).transpose(0, 2, 1, 3)
        ended: Floats = spun @ moves.reshape(hands, self.hours + 1, -1, self.size)
        return ended.transpose(0, 2, 1, 3)
