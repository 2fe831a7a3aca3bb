"""Chance as a hash of seed, purpose and index, so a save goes on the same under any later Python."""

import hashlib
import operator
import secrets
from collections.abc import Sequence
from typing import SupportsIndex, TypeVar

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
