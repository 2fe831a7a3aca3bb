"""The limits on Heartthrob's cards."""

from collections.abc import Sequence

from dreamgames.content.tags import TAGS
from dreamgames.engine.heartthrob import DECKS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.errors import RulesError, brief
from dreamgames.wording import listed, showable, tidy

MAX_TEXT = 100
MAX_CARDS = 1000
MAX_BYTES = 2 * 2**20


def checked_card(deck: str, text: str, tags: Sequence[str] = ()) -> Trait:
    deck, text = tidy(deck).casefold(), tidy(text)
    if deck not in DECKS:
        raise RulesError(f"{brief(deck)} is not a deck. The decks are {listed(DECKS)}.")
    if not text:
        raise RulesError("the card's text is empty.")
    if not showable(text):
        raise RulesError("the card's text holds a control character, which cannot be shown.")
    if len(text) > MAX_TEXT:
        raise RulesError(f"the text has {len(text)} characters, and a card holds {MAX_TEXT}.")
    clean = tuple(dict.fromkeys(tidy(tag).casefold() for tag in tags))
    for tag in clean:
        if tag not in TAGS:
            raise RulesError(f"{brief(tag)} is not a tag. The tags are {listed(TAGS)}.")
    return Trait(deck, text, clean)
