"""A game's charts, whichever game it is."""

from typing import TYPE_CHECKING

from dreamgames.errors import SetupError, brief
from dreamgames.games.shelf import ShelvedGame
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.registry import GAMES
from dreamgames.wording import listed

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def _drawn(chart: str, game: object, ax: "Axes | None") -> "Figure":
    kinds = [kind for kind in GAMES if hasattr(ShelvedGame(kind).charts, chart)]
    if not isinstance(game, Game) or game.kind not in kinds:
        names = listed([GAMES[kind].name for kind in kinds], "or")
        raise SetupError(f"{chart} takes a game of {names}, not {brief(game)}.")
    figure: Figure = getattr(ShelvedGame(game.kind).charts, chart)(game, ax)
    return figure


def score_chart(game: Game, ax: "Axes | None" = None) -> "Figure":
    """Dream Date: each player's cards turn by turn, with the clock. Heartthrob: points by round."""
    return _drawn("score_chart", game, ax)


def reading_chart(game: Game, ax: "Axes | None" = None) -> "Figure":
    """Who read whom best in Heartthrob: each player's right guesses about each other player."""
    return _drawn("reading_chart", game, ax)
