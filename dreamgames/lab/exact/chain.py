"""One player's game on one path, as a Markov chain from the end of each of their turns to the next.

Other players matter only through the clock. A state is (cards held on this path, hour, space).
Cards are never lost, so hands are solved in order of size, and those of one size side by side.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.exact.banded import BandedEquations
from dreamgames.lab.exact.clock import after_turns
from dreamgames.lab.exact.policies import SHARES, Policy
from dreamgames.lab.exact.tables import TICKS, Floats, Ints, RuleTables

# Numbers in the band of one batch of hands: enough to keep NumPy busy, few enough to stay in the cache.
_BATCH = 400_000


class PathChain:
    """The ring, or the locket with the house as its last space and its way out.

    The prize for a card is `card`. In Together, there is a prize of 1 more for the card that ends the game.
    """

    def __init__(self, tables: RuleTables, players: int, *, ring: bool, card: float = 1) -> None:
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
        completes = (self.bits | self.hands[:, None]) == self.hands[-1]
        self._prize = card + completes * (rules.together and (ring or not rules.dates))
        self.stays = ~self.new
        """[hand, space]: landing there keeps the hand and the path."""
        self.stays[:, -1] &= ring
        self.round = self.clock_after(players - 1)
        padded = np.pad(self.round, ((0, 0), (players, players), (0, 0)))
        self._band = np.stack([padded[:, h : h + 2 * players + 1, h].T for h in range(self.hours)])

    @cached_property
    def _ways(self) -> tuple[Floats, Floats]:
        """By space, the chances of each tick and next space: the first way's, and each other's less that."""
        _, moves, ways = self.ends.shape
        first = np.einsum("tm,sme->ste", self.tables.weights, np.eye(self.size)[self.ends[..., 0]])
        others = np.zeros((self.size, moves, ways - 1, len(TICKS), self.size))
        space, move, way = np.indices(others.shape[:3])
        others[space, move, way, :, self.ends[..., 1:]] += self.tables.weights.T[move]
        others[space, move, way, :, self.ends[..., :1]] -= self.tables.weights.T[move]
        return first.reshape(self.size, 1, -1), others.reshape(self.size, moves * (ways - 1), -1)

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
        """[space, hand, hour, move] from a policy, with one hour standing for all if it ignores them."""
        return (policy[:1] if policy.strides[0] == 0 else policy)[:, :, hands].transpose(1, 2, 0, 3)

    def moves(self, choices: NDArray[np.uint8]) -> Floats:
        """[hand, hour after the spin, tick, space, next space]: the chance of that tick and that move."""
        (size, hands, hours, _), (first, others) = choices.shape, self._ways
        flat = SHARES[:, 1 : self.ends.shape[2]][choices].reshape(size, hands * hours, -1) @ others + first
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
        prizes: Floats = ((self._prize[hands][..., None] + after) * self.new[hands][..., None]).transpose(
            0, 2, 1
        )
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
