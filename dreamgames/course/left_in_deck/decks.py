"""Heartthrob's cards, counted by their tags."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.content.catalogue import theme_cards
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob_view import Trait

WANTED, OTHER = "sporty", "funny"
# The deck that the working and most of the questions use.
MAIN_DECK = "peach"
DECK_NAME = f"{DECK_TITLES[MAIN_DECK]} deck"


class TagCounts(NamedTuple):
    """How many cards there are in all, with the first tag, with the second, and with both."""

    total: int
    first: int
    second: int
    both: int

    @property
    def either(self) -> int:
        return self.first + self.second - self.both

    @property
    def regions(self) -> tuple[str, str, str, str]:
        """In a Venn diagram's order."""
        only_first, only_second = self.first - self.both, self.second - self.both
        return str(only_first), str(self.both), str(only_second), str(self.total - self.either)


def all_cards() -> tuple[Trait, ...]:
    return theme_cards("friends")


def deck_of(cards: Sequence[Trait], deck: str = MAIN_DECK) -> list[Trait]:
    return [card for card in cards if card.deck == deck]


def count_tags(cards: Sequence[Trait], first: str = WANTED, second: str = OTHER) -> TagCounts:
    def having(*tags: str) -> int:
        return sum(set(tags) <= set(card.tags) for card in cards)

    return TagCounts(len(cards), having(first), having(second), having(first, second))
