"""The whole board, empty or with a game on it."""

import random
from collections.abc import Sequence
from functools import lru_cache

from dreamgames.content.board.clock import clock_art, clock_hand
from dreamgames.content.board.date_path import date_path_art
from dreamgames.content.board.geometry import HEIGHT, WIDTH, Box
from dreamgames.content.board.locket import gift_key, locket_art
from dreamgames.content.board.marks import name_tags_art
from dreamgames.content.board.paint import PALE_GOLD, SPARKLE, Paint, ornament, paint_for, rounded
from dreamgames.content.board.places import SPINNER_CORNER, layout
from dreamgames.content.board.spinner import spinner_arrow, twin_spinner
from dreamgames.content.pictures import piece
from dreamgames.content.themes import Theme
from dreamgames.engine.board import Position
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face
from dreamgames.render.palette import GOLD
from dreamgames.render.svg import placed

_BOARD = Box(WIDTH / 2, HEIGHT / 2, WIDTH / 2, HEIGHT / 2, 20)
_BRIGHT_STARS = (
    (380, 100, 10), (241, 92, 6), (519, 92, 6), (660, 102, 7), (104, 272, 7), (134, 290, 4), (622, 288, 10),
    (652, 258, 5), (588, 312, 5), (256, 412, 7), (501, 416, 6), (380, 284, 8),
    (738, 22, 8), (738, 538, 8), (22, 538, 8),
)  # fmt: skip


def _skyline(paint: Paint) -> str:
    """The town where the dates happen, rising from behind the bottom of the path."""
    scatter = random.Random(3).random
    walls, windows, x = "", "", 66
    while x < 680:
        width, top = 14 + 6 * int(3 * scatter()), 446 + int(30 * scatter())
        roof = f"l{width / 2:g} -9l{width / 2:g} 9" if scatter() < 0.4 else f"h{width}"
        walls += f"M{x} 500V{top}{roof}V500Z"
        for row in range(top + 5, 488, 8):
            lit = (left for left in range(x + 3, x + width - 3, 6) if scatter() < 0.45)
            windows += "".join(f"M{left} {row}h2.5v3.5h-2.5Z" for left in lit)
        x += width
    return (
        f'<path d="{walls}" fill="{paint.deep}" opacity=".42"/>'
        f'<path d="{windows}" fill="{PALE_GOLD}" opacity=".85"/>'
    )


def _sky(paint: Paint) -> str:
    frame = rounded(_BOARD, f'fill="none" stroke="{GOLD}" stroke-width="1.5"', 3.5)
    parts = [rounded(_BOARD, f'fill="{paint.fill("sky")}"'), frame]
    if not paint.paper:
        scatter = random.Random(12).random
        for _ in range(320):
            x, y = 10 + (WIDTH - 20) * scatter(), 10 + (HEIGHT - 20) * scatter()
            parts.append(
                f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{0.5 + scatter() ** 2:.1f}" fill="#fff" '
                f'opacity="{0.3 + 0.6 * scatter():.1f}"/>'
            )
        parts.append(_skyline(paint))
    return "".join(parts + [ornament(SPARKLE, x, y, radius, PALE_GOLD) for x, y, radius in _BRIGHT_STARS])


@lru_cache(maxsize=16)
def board_art(rules: Rules, theme: Theme, *, paper: bool = False, small: bool = False) -> str:
    """Everything that never moves.

    `paper` is on white, to spare a printer's ink. `small` is for a phone, with names in large type.
    """
    places, paint = layout(rules), paint_for(theme, "board", paper=paper, small=small)
    return (
        paint.gradients()
        + _sky(paint)
        + locket_art(rules, places.locket, theme, paint)
        + date_path_art(rules.ring, places.ring, theme, paint)
        + clock_art(places.clock, rules.hours, paint)
        + placed(twin_spinner(rules, paint), *SPINNER_CORNER)
        + gift_key(rules.gifts, paint)
        + (name_tags_art(rules, theme, paint) if small else "")
    )


def scene_art(
    rules: Rules,
    theme: Theme,
    pieces: Sequence[tuple[str, str, Position]],
    hour: int,
    spin: tuple[Face, ...] | None = None,
) -> str:
    """The board with its hand, its arrows and each seat's (colour, shape, position)."""
    places = layout(rules)
    clock = places.clock
    parts = [
        board_art(rules, theme),
        placed(clock_hand(clock.radius), *clock[:2], turn=places.hour_angle(hour)),
    ]
    for spinner, dial in enumerate(places.spinners):
        index = rules.spinners[spinner].index(spin[spinner]) if spin and spinner < len(spin) else 0
        parts.append(placed(spinner_arrow(dial.radius), *dial[:2], turn=places.face_angle(spinner, index)))
    feet = places.spread([position for _, _, position in pieces])
    figures = []
    for seat, (colour, shape, position) in enumerate(pieces):
        if position.path == "ring":
            figures.append((feet[seat], piece(theme.name, colour, shape, "pair")))
        else:
            figures.append((places.waiting(seat, len(pieces)), piece(theme.name, colour, shape, "partner")))
            figures.append((feet[seat], piece(theme.name, colour, shape, "walker")))
    figures.sort(key=lambda figure: figure[0][1])
    return "".join(parts + [placed(art, *foot, places.piece_scale) for foot, art in figures])
