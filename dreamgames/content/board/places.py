"""Where everything on the board is, for drawing it and for moving pieces over it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from dreamgames.content.board import clock, spinner
from dreamgames.content.board.date_path import HOUSE_NAME, name_strip
from dreamgames.content.board.geometry import HEIGHT, WIDTH, Box, Dial, Point
from dreamgames.content.board.locket import start_plate
from dreamgames.content.board.tracks import locket_stops, ring_boxes
from dreamgames.engine.board import HOUSE, START, Position
from dreamgames.engine.rules import Rules

SPINNER_CORNER = (WIDTH / 2 - spinner.SPINNER_WIDTH / 2, 297)
DOORSTEP = (54, 58)

# Where the feet of one to four pieces go, before scaling. Later seats stand in front.
_WALKERS: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-12, 0), (12, 0)),
    ((-22, -2), (22, -2), (0, 5)),
    ((-30, -4), (30, -4), (-10.5, 6), (10.5, 6)),
)
_PAIRS: tuple[tuple[Point, ...], ...] = (
    ((0, 0),),
    ((-21, 0), (21, 0)),
    ((-36, -2), (36, -2), (0, 0)),
    ((-50, -2), (50, -2), (-17, 0), (17, 0)),
)
# The steps that a group may take to stand clear of the names, shortest first. It steps down or up by choice.
_NUDGES = sorted(
    product(range(-16, 17, 4), range(-30, 21, 2)), key=lambda step: 3 * step[0] ** 2 + step[1] ** 2
)


class Layout:
    """The board's measurements under one set of rules. Angles are degrees clockwise from straight up."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.locket = tuple(locket_stops(rules.locket))
        self.ring = tuple(ring_boxes(rules.ring))
        self.clock = Dial(170, 394, 62)
        left, top = SPINNER_CORNER
        self.spinners = tuple(Dial(left + x, top + y, radius) for x, y, radius in spinner.spinner_dials())
        smallest = min(box.radius for box in (*self.ring, *(stop.box for stop in self.locket)))
        self.piece_scale = min(0.92, 0.48 + smallest * 0.032)
        cards = [
            (box, kind) for box, kind in zip(self.ring[1:], rules.ring[1:], strict=True) if not box.is_disc
        ]
        self.names = (HOUSE_NAME, start_plate(self.locket[0].box), *(name_strip(*card) for card in cards))
        self._fans: dict[tuple[Position, int, bool], list[Point]] = {}

    def _box(self, position: Position) -> Box:
        return self.ring[position.space] if position.path == "ring" else self.locket[position.space].box

    def point(self, position: Position) -> Point:
        """The middle of a space."""
        box = self._box(position)
        return DOORSTEP if box is self.ring[0] else (box.x, box.y)

    def radius(self, position: Position) -> float:
        """The radius of a circle about `point` that lies inside the space."""
        box = self._box(position)
        return 40 if box is self.ring[0] else box.radius

    def sign(self, position: Position) -> Point:
        """Where a small label about a space goes: on its upper right, and inside the board."""
        (x, y), radius = self.point(position), self.radius(position)
        return min(x + radius * 0.75 + 6, WIDTH - 24), max(y - radius * 0.75 - 6, 21)

    def waiting(self, seat: int, seats: int) -> Point:
        """The foot of a seat's partner, on the lawn beside the house."""
        step = 19 if seats > 3 else 24
        return 119 + (seat - (seats - 1) / 2) * step, 76

    def spread(self, positions: Sequence[Position]) -> list[Point]:
        """The foot of each seat's piece, fanned out where several share a space."""
        feet: dict[int, Point] = {}
        lawn_free = all(position.path == "ring" for position in positions)
        for position in set(positions):
            seats = [seat for seat, other in enumerate(positions) if other == position]
            if (group := (position, len(seats), lawn_free)) not in self._fans:
                self._fans[group] = self._clear_of_names(self._fan(*group))
            feet.update(zip(seats, self._fans[group], strict=True))
        return [feet[seat] for seat in range(len(positions))]

    def names_behind(self, feet: Sequence[Point], margin: float = 0) -> list[Box]:
        """The names that pieces with these feet would cover, or come within `margin` of."""
        scale = self.piece_scale
        bodies = [Box(x, y - 22 * scale, 21 * scale, 29 * scale, 8 * scale) for x, y in feet]
        return [name for name in self.names if any(name.gap(body) < margin for body in bodies)]

    def _clear_of_names(self, feet: list[Point]) -> list[Point]:
        tried = (self._on_board([(x + dx, y + dy) for x, y in feet]) for dx, dy in _NUDGES)
        return next((each for each in tried if not self.names_behind(each)), self._on_board(feet))

    def _fan(self, position: Position, count: int, lawn_free: bool) -> list[Point]:
        scale = self.piece_scale
        x, y = self.point(position)
        y += min(self.radius(position) * 0.35, 12)
        if position == HOUSE and lawn_free:
            x += 20 * (count - 1)
        elif position in (START, HOUSE):
            # A group here stands clear of the first space, or of the partners still waiting.
            x -= 5 * (count - 1)
        offsets = (_PAIRS if position.path == "ring" else _WALKERS)[count - 1]
        return [(x + dx * scale, y + dy * scale) for dx, dy in offsets]

    def _on_board(self, feet: Sequence[Point]) -> list[Point]:
        """A group at the edge steps inwards together."""
        scale, (xs, ys) = self.piece_scale, zip(*feet, strict=True)
        across = max(0, 24 * scale + 2 - min(xs)) + min(0, WIDTH - 24 * scale - 2 - max(xs))
        down = max(0, 58 * scale + 2 - min(ys)) + min(0, HEIGHT - 8 * scale - 2 - max(ys))
        return [(x + across, y + down) for x, y in feet]

    def hour_angle(self, hour: float) -> float:
        """Where the hand points once `hour` hours of the evening have passed: 360 at midnight."""
        return clock.hour_angle(self._rules.hours, hour)

    def hour_label(self, hour: int) -> str:
        """The time once `hour` hours of the evening have passed."""
        return clock.hour_label(self._rules.hours, hour)

    def face_angle(self, spinner: int, index: int) -> float:
        """The middle of a face's sector."""
        return 360 * index / len(self._rules.spinners[spinner])


@lru_cache(maxsize=32)
def layout(rules: Rules) -> Layout:
    return Layout(rules)
