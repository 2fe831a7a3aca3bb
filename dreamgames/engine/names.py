"""Players' names."""

import unicodedata
from collections.abc import Sequence

from dreamgames.errors import IllegalActionError, SetupError, brief
from dreamgames.wording import listed, name_key, showable, tidy

MAX_NAME = 24
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def checked_name(name: object, most: int = MAX_NAME) -> str:
    if not isinstance(name, str):
        raise SetupError(f"A player's name is text, not {brief(name)}.")
    clean = tidy(name[:1000])
    if len(clean) > most or len(name) > 1000:
        raise SetupError(f"The name {brief(clean)} is too long: the limit is {most} characters.")
    if not showable(clean):
        raise SetupError(f"The name {brief(clean)} holds a control character, which cannot be shown.")
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in clean):
        raise SetupError("A player's name is empty. Give every player a name.")
    return clean


def check_distinct(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name_key(name) in seen:
            raise SetupError(f"Two players are called {name!r}. Give each a different name.")
        seen.add(name_key(name))


def seat_of(names: Sequence[str], name: object) -> int:
    if isinstance(name, str):
        if name in names:
            return names.index(name)
        keys = [name_key(each) for each in names]
        if (key := name_key(name[:1000])) in keys:
            return keys.index(key)
    raise IllegalActionError(f"Nobody called {brief(name)} is playing. The players are {listed(names)}.")
