"""Dream Date in the lobby: its lid, its choices and its illustrated guide."""

from collections.abc import Sequence

from dreamgames.content import board, pictures
from dreamgames.content.themes import Theme
from dreamgames.engine.board import HOUSE, START, Position
from dreamgames.engine.rules import CLASSIC
from dreamgames.games.shelf import EXAMPLE_PLAYERS, GameBox, GuideStep, close_up
from dreamgames.render import svg
from dreamgames.tabletop.narration import capital


def _board(theme: Theme, places: Sequence[Position], hour: int) -> str:
    pieces = [(*look, place) for look, place in zip(EXAMPLE_PLAYERS, places, strict=False)]
    return board.scene_art(CLASSIC, theme, pieces, hour, (3, "clock"))


def _lid(theme: Theme) -> str:
    return _board(theme, (Position("locket", 4), Position("ring", 7), START), 4)


def _guide(theme: Theme) -> list[GuideStep]:
    scene = _board(theme, (Position("locket", 4), Position("ring", 4), HOUSE), 7)
    prize = svg.placed(pictures.snapshot(theme.name, "beach", 1, *EXAMPLE_PLAYERS[0]), 0, 0, 1.5)
    date = theme.date
    return [
        GuideStep(
            close_up(scene, 92, 232, 420),
            "Spin both spinners",
            "Move the numbers’ total. One clock also adds an hour. With two clocks you stay put, and the "
            "clock goes back an hour.",
        ),
        GuideStep(
            close_up(scene, 380, 76, 290),
            "Cross the locket",
            f"{capital(theme.walker)} sets off alone. Stop on a gift to take its card. "
            f"{capital(theme.partner)} is waiting at the house, which needs no exact count.",
        ),
        GuideStep(
            close_up(scene, 0, 0, 470),
            f"Go out on {date}s",
            f"On the white path, spin and then choose either way round. Stop on a new {date} to take its "
            "card. Nobody holds two of a kind.",
        ),
        GuideStep(
            prize,
            "Beat the clock",
            f"At midnight the most cards wins, and {date} cards break a tie. Then turn your cards over!",
        ),
    ]


BOX = GameBox(
    blurb="Spin, move and collect until the clock strikes midnight.",
    lid=_lid,
    guide=_guide,
    keys="S spins, ← goes counterclockwise and → clockwise. U undoes, F skips bots, C is the coach.",
    bots={"Random bot": "random", "Greedy bot": "greedy", "Optimal bot": "optimal"},
    play_again="Rematch",
    timed=True,
    has_pairs=True,
)
