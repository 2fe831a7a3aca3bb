"""The ids and names of students and classes. A name is only a label."""

import re
import secrets
import unicodedata
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from dreamgames.engine.names import checked_name
from dreamgames.errors import SetupError
from dreamgames.wording import name_key

MAX_STUDENT_NAME = 80
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")]


def new_id() -> str:
    return secrets.token_hex(5)


def student_name(name: object) -> str:
    """A whole name as a register has it, which can be far longer than a player's."""
    return checked_name(name, MAX_STUDENT_NAME)


def _stored_name(name: str) -> str:
    try:
        return student_name(name)
    except SetupError as problem:
        raise ValueError(str(problem).rstrip(".")) from None


Name = Annotated[str, AfterValidator(_stored_name)]


def unaccented(name: str) -> str:
    """In lower case."""
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(each for each in letters if not unicodedata.combining(each)).translate(_PLAIN)


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    """The same whatever a name's case, accents or order.

    >>> name_words("O’Neil-Roy,  ÉMILE") == name_words("emile oneil roy")
    True
    """
    return tuple(sorted(re.findall(r"[^\s,.;_‐–-]+", re.sub("['’‘ʼ`]", "", unaccented(name)))))


@lru_cache(maxsize=4096)
def sort_key(name: str) -> tuple[str, str]:
    """As a register is sorted: accents and case only break ties, and numbers go by their size.

    >>> sorted(["Zoe", "Oscar", "Ömer", "émile", "Phone 10", "Phone 9", "Łucja"], key=sort_key)
    ['émile', 'Łucja', 'Ömer', 'Oscar', 'Phone 9', 'Phone 10', 'Zoe']
    """
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(24), unaccented(name)), name


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name).strip("-").lower()
