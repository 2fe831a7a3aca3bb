"""The words that people use for a card pack's decks, tags and columns."""

import difflib
import re
import unicodedata

from dreamgames.content.tags import TAGS
from dreamgames.content.themes import DECK_TITLES
from dreamgames.errors import RulesError, brief
from dreamgames.wording import listed

_DECKS = {
    **{deck: deck for deck in DECK_TITLES},
    **{title.casefold(): deck for deck, title in DECK_TITLES.items()},
    "knownfor": "yellow",
    "famous for": "yellow",
    "ambitions": "green",
    "hobbies": "peach",
    "quirks": "purple",
}
_TAGS = {
    **{tag: tag for tag in TAGS},
    "sport": "sporty",
    "sports": "sporty",
    "art": "artsy",
    "arty": "artsy",
    "books": "bookish",
    "outdoor": "outdoorsy",
    "outdoors": "outdoorsy",
}
# A header's words, most telling first: "Card text" is the text, but "Card colour" is the deck.
_HEADERS = {
    "": "id no nr number author by name student notes note comment comments timestamp email",
    "tags": "tag tags label labels keyword keywords",
    "deck": "deck decks colour color category pile type kind suit",
    "text": "text texts wording words description sentence say says content",
    "card": "card cards trait traits personality",
}
_NO_TAGS = {"and", "none", "n", "a", "na", "nan", "null"}
# Longer cells are nobody's header, deck or tags, and are not worth searching.
_LONGEST = 200


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell[:_LONGEST]).casefold())


def deck_in(cell: str) -> str | None:
    """
    >>> deck_in("Hobbies:"), deck_in("Yellow deck"), deck_in("Green (ambition)"), deck_in("Hobby horse")
    ('peach', 'yellow', 'green', None)
    """
    words = [word for word in _words(cell) if word not in ("deck", "card", "cards", "the")]
    if whole := _DECKS.get(" ".join(words)):
        return whole
    for cut in range(1, min(len(words), 3)):
        first, second = (_DECKS.get(" ".join(part)) for part in (words[:cut], words[cut:]))
        if first and first == second:
            return first
    return None


def role_of(header: str) -> str | None:
    """What a column so headed holds: "deck", "text", "tags", or "card", which is the text at a pinch."""
    words = _words(header)
    return next((role for role, known in _HEADERS.items() if set(words) & set(known.split())), None) or None


def tag_words(cell: str) -> list[str]:
    return [word for word in _words(cell) if word not in _NO_TAGS]


def is_tags(cell: str) -> bool:
    words = tag_words(cell)
    return bool(words) and all(word in _TAGS for word in words)


def _hint(word: str, known: dict[str, str]) -> str:
    near = difflib.get_close_matches(word[:40].casefold(), known, n=1, cutoff=0.75)
    return f" Did you mean {near[0]!r}?" if near else ""


def checked_deck(cell: str) -> str:
    if deck := deck_in(cell):
        return deck
    decks = listed([f"{deck} ({title.lower()})" for deck, title in DECK_TITLES.items()], "or")
    problem = f"{brief(cell)} is not a deck." if cell else "the deck is missing."
    raise RulesError(problem + (_hint(cell, _DECKS) or f" Use {decks}."))


def checked_tags(cell: str) -> list[str]:
    for word in (words := tag_words(cell)):
        if word not in _TAGS:
            advice = f" The tags are {listed(TAGS)}. If it belongs to the text, put the text in quotes."
            raise RulesError(f"{brief(word)} is not a tag.{_hint(word, _TAGS) or advice}")
    return [_TAGS[word] for word in words]
