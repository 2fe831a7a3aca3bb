"""Which notebook a person means by `3`, `lesson 3`, `Play` or `lessons\\03-….ipynb`."""

import difflib
import re
from collections.abc import Iterable

from dreamgames.errors import SetupError, brief


def _words(name: str) -> list[str]:
    bare = name.strip().lower().removesuffix(".ipynb")
    words = re.findall(r"[0-9]+|[^\W\d_]+", bare)
    return [word.lstrip("0") if word.isdigit() else word.removesuffix("s") for word in words]


def _in_order(typed: list[str], words: list[str]) -> bool:
    rest = iter(words)
    return all(word in rest for word in typed)


def choose(typed: str, names: Iterable[str]) -> str:
    """The one of `names` that `typed` points to. A student's notebook comes before the teacher's."""
    names = sorted(names)
    wanted = _words(typed[:500])
    if wanted[:1] == ["notebook"]:
        wanted = wanted[1:]
    notebooks = [name for name in names if name.endswith(".ipynb")]
    students = [name for name in notebooks if not name.startswith("teacher/")]
    for found in (
        [name for name in names if _words(name) == wanted],
        [name for name in students if _in_order(wanted, _words(name))],
        [name for name in notebooks if _in_order(wanted, _words(name))],
    ):
        if wanted and len(found) == 1:
            return found[0]
        if wanted and found:
            raise SetupError(f"{brief(typed)} could mean any of these:\n  " + "\n  ".join(found))
    stems = {name.rpartition("/")[2].removesuffix(".ipynb"): name for name in reversed(notebooks)}
    near = [stems[stem] for stem in difflib.get_close_matches(typed[:500].lower(), stems, 1)]
    hint = f"Did you mean {near[0]}?" if near else "The notebooks are:\n  " + "\n  ".join(notebooks)
    raise SetupError(f"There is no notebook called {brief(typed)}. {hint}")
