"""Work in progress: rules that may not hold together yet, and cards that may be dropped."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from dreamgames.content.card_check import MAX_CARDS, checked_card
from dreamgames.content.card_pack import CardPack, pack_of
from dreamgames.content.catalogue import theme_cards
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine import rules_check
from dreamgames.engine.board import Position
from dreamgames.engine.heartthrob import DECKS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.engine.rules import CLASSIC, Rules, changes_in
from dreamgames.engine.spinners import CLOCK, typed_spinner
from dreamgames.errors import DreamGamesError, RulesError, SettingError
from dreamgames.storage.documents import Fields, Format

# The copy that the browser keeps has a version, and no "format".
DRAFT = Format("draft", "a draft")
MAX_TYPED = 400
_DAMAGE = (DreamGamesError, ValueError, TypeError, LookupError)

IDEAS = {
    "The classic game": CLASSIC,
    "A short evening": Rules(hours=5),
    "Clocks everywhere": Rules(spinners=[[2, 4, 6, CLOCK, CLOCK], [1, 3, 5, CLOCK, CLOCK]]),
    "Tortoise and hare": Rules(spinners=[[1, 1, 1, 2, 2, CLOCK], [1, 1, 2, 9, 12, CLOCK]]),
    "Evenly spaced dates": Rules(
        ring=["house", *(space for kind in CLASSIC.dates for space in ("", kind, ""))]
    ),
    "Straight to the house": Rules(locket=["perfume", "flowers", "candy"]),
}


def _fields_in(text: str) -> Fields:
    kept = DRAFT.parse(text.encode(errors="replace"), "The draft")
    return DRAFT.upgrade(kept, kept.get("version"), "The draft") if isinstance(kept, dict) else {}


def index_of(position: Position) -> int:
    """Where a space stands in its path's list. The locket's list leaves out the start."""
    return position.space - (position.path == "locket")


@dataclass(frozen=True)
class RulesDraft:
    """`hours` and `spinners` are as typed. `rules` has as much as works, and `problem` says why not all."""

    rules: Rules
    hours: int
    spinners: tuple[str, ...]
    problem: str = ""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules, rules.hours, tuple(" ".join(map(str, faces)) for faces in rules.spinners))

    def typed(self, hours: int, spinners: Sequence[str]) -> Self:
        draft = replace(self, hours=hours, spinners=tuple(spinners), problem="")
        try:
            return replace(
                draft, rules=self.rules.replace(hours=hours, spinners=list(map(typed_spinner, spinners)))
            )
        except SettingError as problem:
            why = f"{problem.part}: {problem.why}" if problem.part else problem.why
            draft = replace(draft, problem=why[0].upper() + why[1:])
        with suppress(RulesError):
            draft = replace(draft, rules=self.rules.replace(hours=hours))
        return draft

    def with_variant(self, key: str, value: str) -> Self:
        """`key` is "moves" or "goal"."""
        return replace(self, rules=self.rules.replace(**{key: value}))

    def spaces(self, path: str) -> list[str]:
        return list(self.rules.locket if path == "locket" else self.rules.ring)

    def with_path(self, path: str, spaces: Sequence[str]) -> Self:
        """A board that breaks a limit is refused outright, as there is nothing half typed to keep."""
        try:
            return replace(self, rules=self.rules.replace(**{path: spaces}))
        except SettingError as problem:
            name = "locket" if path == "locket" else "outer path"
            raise RulesError(f"The {name} stays as it was: {problem.why}") from None

    def stored(self) -> str:
        typed = {"hours": self.hours, "spinners": self.spinners}
        return json.dumps({"version": DRAFT.version, "rules": changes_in(self.rules), **typed})

    @classmethod
    def restored(cls, text: str) -> Self | None:
        with suppress(*_DAMAGE):
            kept = _fields_in(text)
            first, second = (str(typed)[:MAX_TYPED] for typed in kept["spinners"])
            hours = rules_check.checked_hours(kept["hours"])
            return cls.of(Rules(**kept["rules"])).typed(hours, (first, second))
        return None


@dataclass(frozen=True)
class CardsDraft:
    """Every card in view. `dropped` holds those left out of the pack."""

    cards: tuple[Trait, ...]
    dropped: frozenset[Trait] = frozenset()

    @classmethod
    def of(cls, theme: str) -> Self:
        return cls(()).with_decks(theme_cards(theme))

    @property
    def kept(self) -> list[Trait]:
        return [card for deck in DECKS for card in self.deck(deck) if card not in self.dropped]

    def deck(self, deck: str) -> list[Trait]:
        return [card for card in self.cards if card.deck == deck]

    def with_decks(self, cards: Iterable[Trait]) -> Self:
        """As in a game, the new cards replace their own decks and leave the others."""
        new = dict.fromkeys(Trait(card.deck, card.text, card.tags) for card in cards)
        decks = {card.deck for card in new}
        others = [card for card in self.cards if card.deck not in decks]
        return replace(self, cards=(*new, *others), dropped=self.dropped.intersection(others))

    def with_card(self, deck: str, text: str, tags: Sequence[str], instead_of: Trait | None = None) -> Self:
        """A new card goes first, and a mended one keeps its place."""
        try:
            card = checked_card(deck, text, tags)
        except RulesError as problem:
            raise RulesError(f"That card cannot be used: {problem}") from None
        others = (other for other in self.deck(deck) if other != instead_of)
        if any(other.text.casefold() == card.text.casefold() for other in others):
            raise RulesError(f"The {DECK_TITLES[deck].lower()} deck has that card already.")
        if instead_of in self.cards:
            cards = tuple(card if other == instead_of else other for other in self.cards)
            dropped = frozenset(card if other == instead_of else other for other in self.dropped)
            return replace(self, cards=cards, dropped=dropped)
        if len(self.kept) >= MAX_CARDS:
            raise RulesError(f"A pack holds up to {MAX_CARDS:,} cards. Drop one first.")
        return replace(self, cards=(card, *self.cards))

    def without(self, card: Trait) -> Self:
        cards = tuple(other for other in self.cards if other != card)
        return replace(self, cards=cards, dropped=self.dropped - {card})

    def toggled(self, cards: Sequence[Trait]) -> Self:
        """Drop these cards, or bring them back if all are dropped."""
        back = self.dropped.issuperset(cards)
        return replace(self, dropped=self.dropped.difference(cards) if back else self.dropped.union(cards))

    def pack(self) -> CardPack:
        if not (kept := self.kept):
            raise RulesError("Every card is dropped. Keep or write at least three in one deck.")
        return pack_of(kept)

    def stored(self) -> str:
        cards = [[card.deck, card.text, card.tags, card in self.dropped] for card in self.cards]
        return json.dumps({"version": DRAFT.version, "cards": cards})

    @classmethod
    def restored(cls, text: str) -> Self | None:
        with suppress(*_DAMAGE):
            kept = _fields_in(text)
            cards = {checked_card(deck, words, tags): out for deck, words, tags, out in kept["cards"]}
            return cls(tuple(cards), frozenset(card for card, out in cards.items() if out))
        return None
