"""The games on the shelf, by kind. A part is a module in the game's folder, loaded when first needed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from dreamgames.content.themes import Theme
from dreamgames.render import svg

if TYPE_CHECKING:
    from dreamgames.widgets.game_panel import GamePanel
    from dreamgames.widgets.game_settings import GameSettings
    from dreamgames.widgets.screen import Screen

# The colours and shapes of the players in a guide's pictures.
EXAMPLE_PLAYERS = (("pink", "heart"), ("teal", "star"), ("gold", "diamond"))


class GuideStep(NamedTuple):
    """`art` is SVG, 240 by 170."""

    art: str
    heading: str
    words: str


@dataclass(frozen=True)
class GameBox:
    """What is on a game's box and in its leaflet, and what the lobby asks about it.

    `lid` is SVG the size of the board. `bots` maps each label to a strategy. With `timed`, the lobby
    offers a short evening and the variants, and with `has_pairs` a choice of looks.
    `variant_names` says what sets a game apart from the rulebook's.
    """

    blurb: str
    lid: Callable[[Theme], str]
    guide: Callable[[Theme], Sequence[GuideStep]]
    keys: str
    bots: Mapping[str, str]
    play_again: str
    timed: bool = False
    has_pairs: bool = False
    note_on_saves: str = ""
    variants: Callable[[Theme], Sequence[GuideStep]] = lambda _: ()
    variant_names: Callable[[Any], Sequence[str]] = lambda _: ()


class ShelvedGame:
    """
    >>> ShelvedGame("heartthrob").box.play_again
    'Another game'
    """

    def __init__(self, kind: str) -> None:
        self._package = f"dreamgames.games.{kind.replace('-', '_')}"

    def _part(self, name: str) -> ModuleType:
        return import_module(f"{self._package}.{name}")

    @property
    def box(self) -> GameBox:
        box: GameBox = self._part("box").BOX
        return box

    def new_panel(self, screen: "Screen", settings: "GameSettings") -> "GamePanel[Any]":
        panel: GamePanel[Any] = self._part("panel").PANEL(screen, settings)
        return panel

    @property
    def charts(self) -> ModuleType:
        """It has `score_chart(game, ax)`, and perhaps `reading_chart`."""
        return self._part("charts")

    @property
    def phone(self) -> ModuleType:
        return self._part("phone")

    @property
    def printables(self) -> ModuleType:
        return self._part("printables")


def close_up(art: str, x: float, y: float, width: float) -> str:
    """The part of `art` that is `width` wide from (x, y), to fill a guide's picture."""
    scale = 240 / width
    return svg.placed(art, -x * scale, -y * scale, scale)
