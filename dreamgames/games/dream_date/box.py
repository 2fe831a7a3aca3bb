"""Dream Date in the lobby: its lid, its choices and its illustrated guide."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.content import board, pictures
from dreamgames.content.themes import Theme
from dreamgames.engine.board import HOUSE, START, Position
from dreamgames.engine.rules import CLASSIC
from dreamgames.games.shelf import EXAMPLE_PLAYERS, GameBox, GuideStep, close_up
from dreamgames.render import svg
from dreamgames.render.palette import CREAM, GOLD, INK, LIT, NIGHT
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital


class Variant(NamedTuple):
    name: str
    blurb: str


# Each key of the rules that changes the game, with its values. The rulebook's comes first.
VARIANTS = {
    "moves": {
        "sum": Variant("The total", "Move both spinners’ total."),
        "pick": Variant("Take your pick", "Move by either spinner, or by both."),
    },
    "goal": {
        "most": Variant("Most cards", "Whoever has most at midnight wins."),
        "together": Variant("Together", "Find every kind of card as one team."),
    },
}


def daily_name(theme: Theme) -> str:
    return f"Today’s {theme.date}"


def variant_names(game: DreamDate) -> list[str]:
    """What sets a game apart from the rulebook's."""
    if game.day:
        return [f"{daily_name(game.words)}, {game.day.day} {game.day:%B %Y}"]
    changed = (key for key in VARIANTS if getattr(game.rules, key) != getattr(CLASSIC, key))
    return [VARIANTS[key][getattr(game.rules, key)].name for key in changed]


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


def _variants(theme: Theme) -> list[GuideStep]:
    places, sky = board.layout(CLASSIC), f'<rect width="240" height="170" fill="{NIGHT}"/>'
    lit = ""
    for steps in (2, 3, 5):
        space = Position("locket", steps)
        ring = f'<circle r="{places.radius(space) + 4:.0f}" fill="none" stroke="{LIT}" stroke-width="7"/>'
        sign = (
            f'<circle r="15" fill="{LIT}" stroke="{INK}" stroke-width="2"/>{svg.text(str(steps), 0, 8, 22)}'
        )
        lit += svg.placed(ring, *places.point(space)) + svg.placed(sign, *places.sign(space))
    hand = "".join(
        svg.placed(
            f'<circle r="24" fill="{pictures.kind_colour(kind)}"/>{pictures.emblem(kind)}',
            *(39 + 54 * (index % 4) + 27 * (index > 7), 32 + 53 * (index // 4)),
        )
        for index, kind in enumerate(CLASSIC.kinds)
    )
    calendar = (
        f'<rect x="55" y="18" width="130" height="134" rx="14" fill="{CREAM}" '
        f'stroke="{GOLD}" stroke-width="5"/>'
        + svg.text("Today", 120, 52, 26)
        + svg.placed(pictures.piece(theme.name, *EXAMPLE_PLAYERS[0], "pair"), 120, 134, 1.35)
    )
    return [
        GuideStep(
            close_up(_board(theme, (START,), 0) + lit, 400, 76, 270),
            "Take your pick",
            "Spin 2 and 3, and you may move 2, 3 or 5, in the locket too. Every space in reach lights up.",
        ),
        GuideStep(
            sky + hand,
            "Together",
            "You all win if you hold every kind of card by midnight. Nobody can go back for a gift!",
        ),
        GuideStep(
            sky + calendar,
            daily_name(theme),
            "Together, alone, with your pick. Everyone gets the same spins today, and they can be won.",
        ),
    ]


BOX = GameBox(
    blurb="Spin, move and collect until the clock strikes midnight.",
    lid=_lid,
    guide=_guide,
    keys="S spins, ← goes counterclockwise and → clockwise, and 1 to 6 take your pick. "
    "U undoes, F skips bots, C is the coach and T the statistics.",
    bots={"Random bot": "random", "Greedy bot": "greedy", "Optimal bot": "optimal"},
    play_again="Rematch",
    timed=True,
    has_pairs=True,
    variants=_variants,
    variant_names=variant_names,
)
