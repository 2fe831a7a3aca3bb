"""What is laid over the board: large names for a phone, the cards collected, and a player's route."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import count, pairwise

from dreamgames.content.board.geometry import HEIGHT, WIDTH, Box, Point
from dreamgames.content.board.paint import SMALL_BOARD_NAME, Paint, caption, line, rounded
from dreamgames.content.board.places import layout
from dreamgames.content.board.tracks import HOUSE
from dreamgames.content.themes import Theme
from dreamgames.engine.board import Position, all_positions, kind_at
from dreamgames.engine.events import Moved
from dreamgames.engine.rules import Rules
from dreamgames.render.palette import INK, NIGHT, Shades
from dreamgames.render.svg import placed, text, text_width

_LINE = SMALL_BOARD_NAME - 2
_TICK = '<circle r="13" fill="#1f7a3a" stroke="#fff" stroke-width="2.5"/>' + line(
    "M-6 0L-2 5L6 -5", "#fff", 3.5
)
_CROSS = '<circle r="13" fill="#b3121f" stroke="#fff" stroke-width="2.5"/>' + line(
    "M-5 -5L5 5M5 -5L-5 5", "#fff", 3.5
)


@lru_cache(maxsize=16)
def name_tags(rules: Rules, theme: Theme) -> dict[Box, list[str]]:
    """Each is wider than its card, so on a crowded board one that would cover another is left out."""
    cards = zip(layout(rules).ring[1:], rules.ring[1:], strict=True)
    named = [(HOUSE, [theme.house])]
    named += [(box, caption(kind, SMALL_BOARD_NAME, 140, 2)) for box, kind in cards if not box.is_disc]
    tags: dict[Box, list[str]] = {}
    for box, lines in named:
        across = max(text_width(words, SMALL_BOARD_NAME) for words in lines) / 2 + 1
        down = len(lines) * _LINE / 2 + 2
        x = min(max(box.x, across + 2), WIDTH - across - 2)
        tag = Box(x, min(box.y + box.half_height - 6, HEIGHT - down - 2), across, down, 7)
        if all(tag.gap(other) > 0 for other in tags):
            tags[tag] = lines
    return tags


def name_tags_art(rules: Rules, theme: Theme, paint: Paint) -> str:
    parts = []
    for tag, lines in name_tags(rules, theme).items():
        parts.append(rounded(tag, f'fill="#fff" stroke="{paint.deep}" stroke-width="1.5"'))
        for row, words in enumerate(lines, 1):
            parts.append(text(words, tag.x, tag.y - tag.half_height + _LINE * row - 1, SMALL_BOARD_NAME))
    return "".join(parts)


def collected_marks(
    rules: Rules, held: Collection[str], lost: Collection[str]
) -> list[tuple[str, Point, float]]:
    """A tick for each space whose card is `held`, and a cross if it is `lost`, with its place and scale."""
    places, parts = layout(rules), []
    for space in all_positions(rules):
        if (kind := kind_at(rules, space)) and (kind in held or kind in lost):
            (x, y), radius = places.point(space), places.radius(space)
            mark = _TICK if kind in held else _CROSS
            parts.append((mark, (x - radius * 0.75, y - radius * 0.65), min(1.15, radius / 24)))
    return parts


def collected_art(rules: Rules, held: Collection[str], lost: Collection[str]) -> str:
    return "".join(placed(mark, *at, scale) for mark, at, scale in collected_marks(rules, held, lost))


def _lanes(moves: Sequence[Moved]) -> list[int]:
    """For each move, the outermost lane that no earlier move has used on the same stretch."""
    used: defaultdict[int, set[frozenset[Position]]] = defaultdict(set)
    lanes = []
    for move in moves:
        stretch = {frozenset(pair) for pair in pairwise(move.route)}
        lanes.append(next(lane for lane in count() if not used[lane] & stretch))
        used[lanes[-1]] |= stretch
    return lanes


def _inwards(point: Point, inset: float) -> complex:
    """The date path runs about 50 units inside the board's edge."""
    across, down = WIDTH / 2, HEIGHT / 2
    x, y = point[0] - across, point[1] - down
    return complex(across + x * (1 - inset / (across - 50)), down + y * (1 - inset / (down - 50)))


def _arrow(spots: Sequence[complex], shades: Shades, width: float) -> str:
    tip, heading = spots[-1], (spots[-1] - spots[-2]) / (abs(spots[-1] - spots[-2]) or 1)
    left, right = (tip - heading * complex(1, side) * (4 + 1.5 * width) for side in (-0.6, 0.6))
    outline = "".join(
        "M" + "L".join(f"{at.real:.0f} {at.imag:.0f}" for at in part) for part in (spots, (left, tip, right))
    )
    return line(outline, "#fff", width + 3) + line(outline, shades.main, width)


def route_art(rules: Rules, moves: Sequence[tuple[str, Moved]], shades: Shades) -> str:
    """Dims the board and draws each move along its path. A label that is not empty goes where it ends."""
    places, width = layout(rules), 4.5 if len(moves) > 1 else 9
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" rx="20" fill="{NIGHT}" opacity=".3"/>']
    lanes = _lanes([move for _, move in moves])
    outermost, gap = -20 if len(moves) > 1 else 0, min(11, 70 / (max(lanes, default=0) + 1))
    spots: list[complex] = []
    for (_, move), lane in zip(moves, lanes, strict=True):
        inset = outermost + gap * lane
        ahead = [_inwards(places.point(space), inset * (space.path == "ring")) for space in move.route]
        spots = [*spots[-1:], *ahead]
        parts.append(_arrow(spots, shades, width))
    for label, move in moves:
        if label:
            disc = f'<circle r="18" fill="#fff" stroke="{shades.dark}" stroke-width="4"/>'
            parts.append(placed(disc + text(label, 0, 8, 22, fill=INK), *places.sign(move.route[-1])))
    return "".join(parts)
