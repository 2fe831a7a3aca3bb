"""The board and the spinner, cut into pieces that a phone can move."""

from collections.abc import Sequence
from functools import lru_cache

from dreamgames.content import board, pictures
from dreamgames.content.board import Dial
from dreamgames.content.themes import Theme
from dreamgames.engine.dream_date import could_strike
from dreamgames.engine.dream_date_view import DreamDateView
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Face
from dreamgames.render import svg
from dreamgames.render.palette import LIT
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import Layer, PictureBlock
from dreamgames.rooms.blocks import Art, Block, art
from dreamgames.tabletop.seats import Seat

PIECE = 46


def _centred(body: str, radius: float) -> Art:
    return art(svg.document(2 * radius, 2 * radius, svg.placed(body, radius, radius)))


@lru_cache(maxsize=128)
def emblem(kind: str) -> Art:
    return _centred(f'<circle r="24" fill="{pictures.kind_colour(kind)}"/>{pictures.emblem(kind)}', 24)


@lru_cache(maxsize=16)
def _spinner(rules: Rules, theme: Theme) -> Art:
    return art(svg.document(board.SPINNER_WIDTH, board.SPINNER_HEIGHT, board.spinner_art(rules, theme)))


@lru_cache(maxsize=16)
def _board(rules: Rules, theme: Theme) -> Art:
    return art(svg.document(board.WIDTH, board.HEIGHT, board.board_art(rules, theme, small=True)))


def _steps_sign(steps: int) -> Art:
    return _centred(f'<circle r="18" fill="{LIT}"/>{svg.text(str(steps), 0, 9, board.SMALL_BOARD_TEXT)}', 18)


def _layer(picture: Art | None, x: float, y: float, size: float, turn: int = 0) -> Layer:
    return Layer(picture, round(x), round(y), round(size), turn)


def _arrows(rules: Rules, dials: Sequence[Dial], faces: Sequence[Face]) -> list[Layer]:
    layers = []
    for side, (x, y, radius) in enumerate(dials):
        index = rules.spinners[side].index(faces[side]) if side < len(faces) else 0
        turn = round(board.layout(rules).face_angle(side, index))
        layers.append(_layer(_centred(board.spinner_arrow(radius), radius), x, y, 2 * radius, turn=turn))
    return layers


def spinner(
    rules: Rules, theme: Theme, faces: Sequence[Face], spins: int, *, whirling: bool = False
) -> Block:
    """The arrows fly round whenever `spins` changes, and for as long as `whirling`."""
    box = (board.SPINNER_WIDTH, board.SPINNER_HEIGHT)
    alt = f"The spinner shows {' and '.join(map(str, faces))}" if faces else "The twin spinner"
    arrows = _arrows(rules, board.spinner_dials(), faces)
    return PictureBlock("spinner", _spinner(rules, theme), box, alt, arrows, spins, whirling)


def _spot(view: DreamDateView, name: str) -> tuple[float, float]:
    """Pieces that share a space stand in a row, which keeps inside the board."""
    position, gap = view.positions[name], PIECE * 0.85
    sharing = [other for other in view.players if view.positions[other] == position]
    x, y = board.layout(view.rules).point(position)
    span = gap * (len(sharing) - 1)
    left = min(max(x - span / 2, PIECE / 2), board.WIDTH - PIECE / 2 - span)
    return left + gap * sharing.index(name), y


def board_picture(
    view: DreamDateView, theme: Theme, seats: Sequence[Seat], alt: str, *, ticks: bool = False
) -> Block:
    """At this size a figure would be a speck, so each piece is its player's badge.

    `ticks` marks the cards that are held, as Together always does.
    """
    places = board.layout(view.rules)
    x, y, radius = places.clock
    hand = _centred(board.clock_hand(radius), radius)
    layers = [_layer(hand, x, y, 2 * radius, turn=round(places.hour_angle(view.hour)))]
    layers += _arrows(view.rules, places.spinners, view.spin or ())
    layers += [_layer(blocks.badge(seat), *_spot(view, seat.name), PIECE) for seat in seats]
    if view.rules.together or ticks:
        marks = board.collected_marks(view.rules, view.shared, view.lost)
        layers += [_layer(_centred(mark, 13), *at, 24 * scale) for mark, at, scale in marks]
    for way in view.options:
        (across, down), reach = places.point(way.position), places.radius(way.position)
        # On a picture card the ring sits above the name.
        layers.append(_layer(None, across, down - 12 * (reach > 30), min(66, 2 * reach + 22)))
    if view.rules.picks:
        layers += [_layer(_steps_sign(way.steps), *places.sign(way.position), 36) for way in view.options]
    if could_strike(view.rules, view.phase, view.hour):
        layers.append(_layer(_centred(board.alarm_art(radius), 95), x, y, 190))
    return PictureBlock("board", _board(view.rules, theme), (board.WIDTH, board.HEIGHT), alt, layers)
