"""Heartthrob's portraits: 60 for each theme, drawn as SVG."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from dreamgames.content.portraits.backdrops import apart
from dreamgames.content.portraits.looks import LOOKS, Look
from dreamgames.content.portraits.painter import HEIGHT, WIDTH, backdrop_choices, describe, paint
from dreamgames.content.portraits.props import PROPS
from dreamgames.content.themes import theme_named
from dreamgames.engine.heartthrob import STANDS
from dreamgames.errors import SetupError, brief
from dreamgames.render.svg import document

__all__ = ["HEIGHT", "WIDTH", "Portrait", "cast", "portrait_art", "portrait_picture"]


@dataclass(frozen=True)
class Portrait:
    """One candidate. `description` is the picture's alt text, and `tags` are hidden from players."""

    id: str
    name: str
    tags: tuple[str, ...]
    description: str


@cache
def _cast(theme: str) -> tuple[Portrait, ...]:
    return tuple(
        Portrait(f"face-{number:02}", look.name, (PROPS[look.prop].tag,), describe(look))
        for number, look in enumerate(LOOKS[theme], 1)
    )


def cast(theme: str) -> tuple[Portrait, ...]:
    """A theme's portraits, in the order of their ids."""
    return _cast(theme_named(theme).name)


def _place(theme: str, portrait_id: str) -> int:
    ids = [portrait.id for portrait in cast(theme)]
    if portrait_id not in ids:
        raise SetupError(f"There is no portrait {brief(portrait_id)}. They run from {ids[0]} to {ids[-1]}.")
    return ids.index(portrait_id)


def _sitter(theme: str, portrait_id: str) -> tuple[Look, int]:
    place = _place(theme, portrait_id)
    # Numbering runs on from one theme to the next, so that they do not share backdrops.
    return LOOKS[theme][place], list(LOOKS).index(theme) * len(LOOKS[theme]) + place


def _backdrop(theme: str, portrait_id: str, table: Iterable[str]) -> str:
    ids = sorted({portrait_id, *table})
    if len(ids) > STANDS:
        raise SetupError(f"A table has {STANDS} portraits, not {len(ids)}.")
    return apart(*(backdrop_choices(*_sitter(theme, each)) for each in ids))[ids.index(portrait_id)]


def portrait_art(theme: str, portrait_id: str, table: Iterable[str] = (), *, delighted: bool = False) -> str:
    """An SVG fragment that fills `WIDTH` by `HEIGHT` from the origin, with no name, frame or ids.

    `table` has the ids of the portraits shown together, in any order, which get clearly different backdrops.
    `delighted` is the same person, in the same place, on being picked.
    """
    words = theme_named(theme)
    backdrop = _backdrop(words.name, portrait_id, table)
    return paint(*_sitter(words.name, portrait_id), backdrop, words.motif if delighted else "")


def portrait_picture(
    theme: str, portrait_id: str, table: Iterable[str] = (), *, delighted: bool = False
) -> str:
    """`portrait_art` as a whole SVG document, labelled with the name and description."""
    portrait = cast(theme)[_place(theme, portrait_id)]
    label = f"{portrait.name}: {portrait.description}"
    return document(WIDTH, HEIGHT, portrait_art(theme, portrait_id, table, delighted=delighted), label)
