"""The short illustrated guide to each game, and the games' box lids."""

from collections.abc import Sequence
from functools import cache

from dreamgames.content import board, heartthrob_table, pictures, portraits
from dreamgames.content.themes import Theme
from dreamgames.engine.board import HOUSE, START, Position
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.engine.rules import CLASSIC
from dreamgames.render import svg
from dreamgames.render.palette import BLUSH, CREAM, GOLD, NIGHT
from dreamgames.table.narration import capital

_PLAYERS = (("pink", "heart"), ("teal", "star"), ("gold", "diamond"))
_KEYS = {
    "dream-date": "S spins, ← goes counterclockwise and → clockwise. U undoes, F skips bots, C is the coach.",
    "heartthrob": "1, 2 and 3 fill in a line of your sheet. N goes on, and F deals the remaining cards.",
}


def _board(theme: Theme, places: Sequence[Position], hour: int) -> str:
    pieces = [(*look, place) for look, place in zip(_PLAYERS, places, strict=False)]
    return board.scene_art(CLASSIC, theme, pieces, hour, (3, "clock"))


def _trio(theme: Theme) -> list[Candidate]:
    faces = portraits.cast(theme.name)
    return [Candidate(faces[i].name, (), faces[i].description, (), faces[i].id) for i in (0, 7, 17)]


def _close_up(art: str, x: float, y: float, width: float) -> str:
    return svg.placed(art, -x * 240 / width, -y * 240 / width, 240 / width)


@cache
def lid(kind: str, theme: Theme) -> str:
    if kind == "dream-date":
        art = _board(theme, (Position("locket", 4), Position("ring", 7), START), 4)
    else:
        art = heartthrob_table.bare_table(theme, 1, _trio(theme))
    return svg.image(svg.document(board.WIDTH, board.HEIGHT, art))


def _dream_date(theme: Theme) -> list[tuple[str, str, str]]:
    scene = _board(theme, (Position("locket", 4), Position("ring", 4), HOUSE), 7)
    prize = svg.placed(pictures.snapshot(theme.name, "beach", 1, *_PLAYERS[0]), 0, 0, 1.5)
    date = theme.date
    return [
        (
            _close_up(scene, 92, 232, 420),
            "Spin both spinners",
            "Move the numbers’ total. One clock also adds an hour. With two clocks you stay put, and the "
            "clock goes back an hour.",
        ),
        (
            _close_up(scene, 380, 76, 290),
            "Cross the locket",
            f"{capital(theme.walker)} sets off alone. Stop on a gift to take its card. "
            f"{capital(theme.partner)} is waiting at the house, which needs no exact count.",
        ),
        (
            _close_up(scene, 0, 0, 470),
            f"Go out on {date}s",
            f"On the white path, spin and then choose either way round. Stop on a new {date} to take its "
            "card. Nobody holds two of a kind.",
        ),
        (
            prize,
            "Beat the clock",
            f"At midnight the most cards wins, and {date} cards break a tie. Then turn your cards over!",
        ),
    ]


def _heartthrob(theme: Theme) -> list[tuple[str, str, str]]:
    trio = _trio(theme)
    stage = heartthrob_table.reveal_table(theme, 1, trio)
    sheet = f'<rect width="240" height="170" fill="{NIGHT}"/>'
    sheet += f'<rect x="18" y="18" width="204" height="134" rx="8" fill="{CREAM}"/>'
    sheet += f'<rect x="24" y="26" width="192" height="38" rx="6" fill="{BLUSH}"/>'
    for row, (look, words) in enumerate(zip(_PLAYERS, ("My pick:", "Teal:", "Gold:"), strict=True)):
        sheet += svg.placed(svg.badge(*look), 44, 45 + row * 40, 0.9)
        sheet += svg.text(f"{words} {trio[row % 2].name}", 66, 51 + row * 40, 17, anchor="start", width=146)
    circle = '<ellipse cx="118" cy="125" rx="94" ry="19" fill="none" stroke="#d8132f" stroke-width="3"/>'
    decks = "".join(
        svg.placed(heartthrob_table.blank_card(deck, 150, 84), 14 + 21 * i, 8 + 23 * i)
        for i, deck in enumerate(("yellow", "green", "peach", "purple"))
    )
    return [
        (
            _close_up(stage, 0, 0, 760),
            f"Meet three {theme.candidates}",
            "In round 1 you have only their faces and names to go on.",
        ),
        (
            sheet,
            "Pick and guess in secret",
            "Mark your own favourite, then guess who each other player will pick.",
        ),
        (
            sheet
            + circle
            + svg.placed(f'<circle r="20" fill="{GOLD}"/>{svg.text("+1", 0, 7, 20)}', 214, 142),
            "Reveal and score",
            "Each right guess is circled and scores a point. Your own pick scores nothing.",
        ),
        (
            f'<rect width="240" height="170" fill="{NIGHT}"/>{decks}{svg.text("?", 152, 146, 48)}',
            "Learn more, think again",
            "Rounds 2 and 3 each deal two more cards to all three. The highest total wins. Bots have tastes "
            "that you can learn.",
        ),
    ]


@cache
def guide(kind: str, theme: Theme) -> str:
    steps = _dream_date(theme) if kind == "dream-date" else _heartthrob(theme)
    title = theme.dream_date if kind == "dream-date" else theme.heartthrob
    cards = "".join(
        f'<li class="dg-card">{svg.image(svg.document(240, 170, art))}'
        f"<h4>{number}. {heading}</h4><p>{words}</p></li>"
        for number, (art, heading, words) in enumerate(steps, 1)
    )
    keys = f"<p><b>Keys.</b> Space presses the button in focus. {_KEYS[kind]}</p>"
    return f'<h3>How to play {title}</h3><ol class="dg-guide">{cards}</ol>{keys}'
