"""Short text that people type, and the little phrases that every message needs."""

import unicodedata
from collections.abc import Sequence

# These reorder the text round them, or cannot stand in a page.
_UNSHOWABLE = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def tidy(text: str) -> str:
    """One spelling for the same text: composed, with single spaces and none at the ends."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").split())


def showable(text: str) -> bool:
    return not any(c in _UNSHOWABLE or unicodedata.category(c) in ("Cc", "Cs") for c in text)


def printable(text: str) -> str:
    """Without a terminal's control codes, or marks that reorder the text round them."""
    return "".join(character if showable(character) else "?" for character in text)


def name_key(name: str) -> str:
    """Names with the same key would be taken for each other."""
    folded = unicodedata.normalize("NFKC", tidy(name)).casefold()
    return "".join(c for c in folded if unicodedata.category(c) != "Cf")


def short_names(names: Sequence[str], most: int) -> list[str]:
    """Each name in at most `most` characters, and still unlike the others.

    >>> short_names(["Alexandra Jones", "Alexandra Brown", "Bartholomew the Great", "Jo"], 12)
    ['Alexandra J.', 'Alexandra B.', 'Bartholomew', 'Jo']
    >>> short_names(["Alexandra Jones", "Alexandra Johns"], 8)
    ['Al…Jones', 'Al…Johns']
    """

    def cut(text: str, room: int) -> str:
        return text if len(text) <= room else text[: room - 1].rstrip() + "…"

    def first_word(name: str) -> str:
        return cut(name.split()[0], most)

    def with_initial(name: str) -> str:
        return f"{cut(name.split()[0], most - 3)} {name.split()[-1][0]}."

    def both_ends(name: str) -> str:
        end = name.split()[-1][-(most - 3) :]
        return cut(name, most - len(end)) + end

    def numbered(name: str) -> str:
        number = str(names.index(name) + 1)
        return f"{cut(name, most - len(number) - 1)} {number}"

    short = {name: name if len(name) <= most else first_word(name) for name in names}
    for shorten in (with_initial, both_ends, numbered):
        taken = list(short.values())
        short |= {name: shorten(name) for name in names if len(name) > most and taken.count(short[name]) > 1}
    return [short[name] for name in names]


def shortened(names: Sequence[str], most: int) -> dict[str, str]:
    """`short_names`, to look up by the whole name."""
    return dict(zip(names, short_names(names, most), strict=True))


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """
    >>> listed(["Pink", "Teal", "Gold"])
    'Pink, Teal and Gold'
    """
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(2, "card")
    ('1 card', '2 cards')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    """With a full stop, unless they already end as a sentence does.

    >>> sentence("Over to Jo"), sentence("Over to Alexandra J."), sentence("Who is next?")
    ('Over to Jo.', 'Over to Alexandra J.', 'Who is next?')
    """
    return words if words.endswith(tuple(".?!…")) else f"{words}."
