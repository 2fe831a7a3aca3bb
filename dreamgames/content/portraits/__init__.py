"""Heartthrob's portraits: 60 for each theme, drawn as SVG."""

from dataclasses import dataclass
from functools import cache

from dreamgames.content.portraits.looks import LOOKS
from dreamgames.content.portraits.painter import HEIGHT, WIDTH, describe, paint
from dreamgames.content.portraits.props import PROPS
from dreamgames.content.themes import theme_named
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


def portrait_art(theme: str, portrait_id: str) -> str:
    """An SVG fragment that fills `WIDTH` by `HEIGHT` from the origin, with no name, frame or ids."""
    place = _place(theme, portrait_id)
    name = theme_named(theme).name
    # Numbering runs on from one theme to the next, so that they do not share backdrops.
    return paint(LOOKS[name][place], list(LOOKS).index(name) * len(LOOKS[name]) + place)


def portrait_picture(theme: str, portrait_id: str) -> str:
    """A whole SVG document, labelled with the name and description."""
    portrait = cast(theme)[_place(theme, portrait_id)]
    label = f"{portrait.name}: {portrait.description}"
    return document(WIDTH, HEIGHT, portrait_art(theme, portrait_id), label)
