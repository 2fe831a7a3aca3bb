"""Your own personality cards for Heartthrob."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from dreamgames.content.card_check import MAX_BYTES, MAX_CARDS
from dreamgames.content.themes import DECK_TITLES
from dreamgames.engine.heartthrob import DECKS, STANDS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.errors import RulesError, SetupError, brief
from dreamgames.render.html import Markup, tag
from dreamgames.storage import files
from dreamgames.wording import counted


@dataclass(frozen=True, repr=False)
class CardPack:
    """Cards that replace the theme's decks. A deck with no card here stays as the theme has it."""

    cards: tuple[Trait, ...]

    @classmethod
    def load(cls, path: files.FilePath) -> "CardPack":
        """Read a CSV, TSV or xlsx file with a row for each card: its deck, its text and any tags."""
        return read_pack(files.read_bytes(path, MAX_BYTES, RulesError), Path(path).name)

    def save(self, path: files.FilePath) -> None:
        """Write a CSV file that a spreadsheet opens, and `load` reads back."""
        from dreamgames.content.card_pack_file import pack_text

        files.write_atomically(path, pack_text(self.cards), RulesError)

    def __repr__(self) -> str:
        counts = Counter(card.deck for card in self.cards)
        decks = ", ".join(f"{counts[deck]} {deck}" for deck in DECKS if counts[deck])
        return f"<CardPack of {counted(len(self.cards), 'card')}: {decks}>"

    def _repr_html_(self) -> str:
        cards = (card_image(card) for deck in DECKS for card in self.cards if card.deck == deck)
        style = "display:flex;flex-wrap:wrap;gap:6px;max-height:460px;overflow:auto"
        return tag(
            "div", *cards, tabindex=0, role="region", aria_label=counted(len(self.cards), "card"), style=style
        )


def card_image(card: Trait) -> Markup:
    """The card as it lies on the table, as an HTML image."""
    from dreamgames.content.heartthrob_table import CARD_WIDTH, card_art
    from dreamgames.render import svg

    picture = svg.document(CARD_WIDTH, 96, card_art(card, CARD_WIDTH, 96))
    return svg.image(picture, f"{DECK_TITLES[card.deck]}: {card.text}")


def pack_of(cards: Iterable[Trait]) -> CardPack:
    """A pack of checked cards, numbered in the order given."""
    numbered = tuple(Trait(c.deck, c.text, c.tags, f"own-{index:04}") for index, c in enumerate(cards, 1))
    if len(numbered) > MAX_CARDS:
        raise RulesError(f"A pack holds up to {MAX_CARDS:,} cards, and this has {len(numbered):,}.")
    for deck, count in Counter(card.deck for card in numbered).items():
        if count < STANDS:
            title = DECK_TITLES[deck].lower()
            raise RulesError(f"The {deck} deck ({title}) needs at least {STANDS} cards, and has {count}.")
    return CardPack(numbered)


def read_pack(data: bytes, name: str) -> CardPack:
    from dreamgames.content.card_pack_file import read_cards

    cards = read_cards(data, name)
    try:
        return pack_of(cards)
    except RulesError as problem:
        raise RulesError(f"{name}: {problem}") from None


def checked_pack(cards: object) -> CardPack | None:
    """What a caller passed as `cards=`: None means the theme's own."""
    if cards is not None and not isinstance(cards, CardPack):
        raise SetupError(f'cards= takes dg.CardPack.load("cards.csv"), not {brief(cards)}.')
    return cards
