"""Chance as a hash of seed, purpose and index, so a save goes on the same under any later Python."""

import hashlib
import operator
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple, SupportsIndex, TypeVar

from dreamgames.errors import SetupError, brief

T = TypeVar("T")

# Too many to search from a phone, and few enough to survive JavaScript's numbers in an editor.
SEED_BITS = 48
MAX_SEED_BITS = 128


def draw(seed: int, purpose: str, index: int, choices: int) -> int:
    """One of `range(choices)`, each equally likely, and always the same for the same arguments."""
    digest = hashlib.sha256(f"{seed}:{purpose}:{index}".encode()).digest()
    return int.from_bytes(digest, "big") % choices


def fraction(seed: int, purpose: str, index: int) -> float:
    """A number from 0 up to 1."""
    return draw(seed, purpose, index, 2**53) / 2**53


def shuffled(seed: int, purpose: str, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(draw(seed, purpose, index, len(left))) for index in range(len(items))]


class EarlierSeed(NamedTuple):
    """A seed that a game has left behind. For each purpose in `used`, it supplies that many first draws."""

    seed: int
    used: tuple[tuple[str, int], ...]


Past = tuple[EarlierSeed, ...]


def past_after(past: Past, seed: int, used: Mapping[str, int]) -> Past:
    """The past of a game that leaves `seed` behind, with so many draws `used` for each purpose."""
    kept = []
    covered = dict.fromkeys(used, 0)
    for earlier in (*past, EarlierSeed(seed, tuple(used.items()))):
        # An undo may have handed draws back.
        counts = {purpose: min(count, used.get(purpose, 0)) for purpose, count in earlier.used}
        supplied = {purpose: count for purpose, count in counts.items() if count > covered.get(purpose, 0)}
        if supplied:
            kept.append(EarlierSeed(earlier.seed, tuple(supplied.items())))
            covered |= supplied
    return tuple(kept)


def seed_for(seed: int, past: Past, purpose: str, index: int) -> int:
    """The seed that supplies one draw."""
    return next((earlier.seed for earlier in past if index < dict(earlier.used).get(purpose, 0)), seed)


def pile(seed: int, past: Past, purpose: str, cards: Sequence[T]) -> list[T]:
    """`cards` in the order drawn. Those drawn in the `past` keep their places; `seed` shuffles the rest."""
    drawn: list[T] = []
    left = list(cards)
    for earlier in past:
        count = dict(earlier.used).get(purpose, 0) - len(drawn)
        if count > 0:
            drawn += shuffled(earlier.seed, purpose, left)[:count]
            left = [card for card in left if card not in drawn]
    return drawn + shuffled(seed, purpose, left)


def next_seed(seed: int) -> int:
    """The seed of the rematch, so that a seeded evening repeats as a whole."""
    return draw(seed, "rematch", 0, 2**SEED_BITS)


def checked_seed(seed: object) -> int:
    """`seed` as a whole number, or a fresh one for None."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):
        raise SetupError(f"A seed is a whole number, not {brief(seed)}.")
    number = operator.index(seed)
    if number.bit_length() > MAX_SEED_BITS:
        raise SetupError("That seed is too long: use a whole number of up to 38 digits.")
    return number
