"""Short text that people type, and the little phrases that every message needs."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

# Wherever a player's whole name does not fit, it has this one short form.
SHORT_NAME = 12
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


def short_names(names: Sequence[str], most: int = SHORT_NAME) -> list[str]:
    """Each name in at most `most` characters, in a form that could not be any of the others.

    >>> short_names(["Alexandra Jones", "Alexandra Brown", "Bartholomew the Great", "Jo"])
    ['Alexandra J.', 'Alexandra B.', 'Bartholomew', 'Jo']
    >>> short_names(["Samantha Brown-Jones", "Samantha Black"])
    ['Samantha Br.', 'Samantha Bl.']
    >>> short_names(["Alexandra Jones", "Alexandra Johns"], 8)
    ['Al…Jones', 'Al…Johns']
    """

    def cut(text: str, room: int) -> str:
        return text if len(text) <= room else text[: room - 1].rstrip() + "…"

    def forms(name: str) -> Iterator[str]:
        first, *rest = name.split()
        yield cut(first, most)
        for word in reversed(rest):
            for letters in (1, 2, 3):
                yield f"{first} {word[:letters]}."
        if rest:
            yield f"{cut(first, most - 3)} {rest[-1][0]}."
        end = name.split()[-1][-(most - 3) :]
        yield cut(name, most - len(end)) + end

    def could_be(form: str, name: str) -> bool:
        words = (".*".join(re.escape(name_key(piece)) for piece in word.split("…")) for word in form.split())
        return bool(re.match(r".*\b".join(words).removesuffix(r"\."), name_key(name)))

    def short(place: int, name: str) -> str:
        others = [*names[:place], *names[place + 1 :]]
        fitting = (form for form in forms(name) if len(form) <= most)
        numbered = f"{cut(name, most - len(str(place + 1)) - 1)} {place + 1}"
        return next((form for form in fitting if not any(could_be(form, each) for each in others)), numbered)

    return [name if len(name) <= most else short(place, name) for place, name in enumerate(names)]


def shortened(names: Sequence[str], most: int = SHORT_NAME) -> dict[str, str]:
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
