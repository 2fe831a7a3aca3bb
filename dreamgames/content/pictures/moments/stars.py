"""The two who star in a snapshot."""

from collections.abc import Callable
from typing import NamedTuple

from dreamgames.content.pictures.figures import Figure
from dreamgames.render.palette import Shades
from dreamgames.render.svg import placed


class Stars(NamedTuple):
    walker: Figure
    partner: Figure
    shades: Shades
    # What floats over a happy pair: hearts on a date, stars on an outing.
    joy: str
    # The pose of the arms between them: "low" joins their hands, "down" does not.
    inner: str


class Moment(NamedTuple):
    title: str
    draw: Callable[[Stars], str]


def at(figure: str, x: float, y: float = 110, turn: float = 0) -> str:
    """A figure at the usual size for a snapshot."""
    return placed(figure, x, y, 1.55, turn)
