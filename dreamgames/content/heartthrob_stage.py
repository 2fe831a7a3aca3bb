"""Heartthrob's table as a stage: the reveal's trays, scoreboard and spotlight, and the winners' banner."""

from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.content import heartthrob_table as table
from dreamgames.content.heartthrob_table import CARD_WIDTH, COLUMNS, HEIGHT, LEGIBLE, WIDTH, CardSlot
from dreamgames.content.themes import Theme
from dreamgames.engine.heartthrob_view import Candidate
from dreamgames.render import svg
from dreamgames.render.palette import CREAM, GOLD, INK, LIT, NIGHT
from dreamgames.wording import shortened

Point = tuple[float, float]
TRAY_TOP, TRAY_HEIGHT = 366, 96
BOARD_TOP = 470
BANNER_HEIGHT = 270
# A stand's picture, round the middle of its foot.
STAND = CardSlot(-130, -290, 260, 302)
BEAM_WIDTH = 264


class Place(NamedTuple):
    """Where a token lies, and whether its player's name fits beside it."""

    x: float
    y: float
    scale: float
    named: bool = False


def token(colour: str, shape: str) -> str:
    """A player's badge, of radius 29 round the origin."""
    return '<circle r="29" fill="#fff"/>' + svg.placed(svg.badge(colour, shape), 0, 0, 1.75)


def foot(stand: int) -> Point:
    box = table.portrait_box(1, stand)
    return COLUMNS[stand], box.y + box.height + 37


def delighted(theme: Theme, candidates: Sequence[Candidate], stand: int) -> str:
    x, y = foot(stand)
    return svg.placed(table.on_stand(theme, candidates, stand, table.portrait_box(1, stand), True), -x, -y)


def beam() -> str:
    """A spotlight's cone, from the origin down to the table. It is dull, as it dodges what is under it."""
    half, floor = BEAM_WIDTH / 2 - 6, TRAY_TOP - 22
    return f'<path d="M-80 0H80L{half} {floor}A{half} 20 0 0 1 {-half} {floor}Z" fill="#969078"/>'


def point(theme: Theme) -> str:
    """What flies to a player who was right."""
    shape = svg.placed(table.motif(theme, "#fff", 1), 0, 0, 4) + svg.placed(
        table.motif(theme, LIT, 1), 0, 0, 3.5
    )
    return shape + svg.text("+1", 0, 10, LEGIBLE)


def tray(lit: bool = False) -> str:
    """Where the guesses about one portrait gather, round its centre."""
    look = f'fill="#fff3c4" stroke="{GOLD}" stroke-width="4"' if lit else 'fill="#fff" fill-opacity=".13"'
    corner = f'x="{-CARD_WIDTH / 2 + 2}" y="{-TRAY_HEIGHT / 2 + 2}"'
    return f'<rect {corner} width="{CARD_WIDTH - 4}" height="{TRAY_HEIGHT - 4}" rx="18" {look}/>'


def tray_centre(stand: int) -> Point:
    return COLUMNS[stand], TRAY_TOP + TRAY_HEIGHT / 2


def in_tray(stand: int, index: int, count: int) -> Place:
    x, y = tray_centre(stand)
    if count <= 2:
        return Place(x - 82, y + (index - (count - 1) / 2) * 44, 0.7 if count == 2 else 0.95, named=True)
    if count <= 4:
        return Place(x + (index - (count - 1) / 2) * 55, y, 0.9)
    across = (count + 1) // 2
    row, column = divmod(index, across)
    in_row = count - across if row else across
    return Place(x + (column - (in_row - 1) / 2) * 52, y + (row - 0.5) * 43, 0.7)


def on_frame(stand: int, index: int, count: int) -> Place:
    """A portrait wears the tokens of those who picked it."""
    apart = min(42, 190 / max(1, count - 1))
    return Place(COLUMNS[stand] + (index - (count - 1) / 2) * apart, table.portrait_box(1, stand).y - 2, 0.66)


class Scoreboard:
    """The players side by side at the foot of the stage. On a `small` canvas a crowd goes without names."""

    def __init__(self, names: Sequence[str], small: bool) -> None:
        self._pitch = min(250, (WIDTH - 8) / len(names))
        self._count, self._size = len(names), LEGIBLE if small else min(22, self._pitch / 6.3)
        self._names = {} if small and len(names) > 4 else shortened(names)

    def _middle(self, seat: int) -> float:
        return WIDTH / 2 + (seat - (self._count - 1) / 2) * self._pitch

    def token(self, seat: int) -> Place:
        return Place(self._middle(seat) - 20, BOARD_TOP + (32 if self._names else 45), 0.7)

    def score(self, seat: int) -> Point:
        return self._middle(seat) + 21, self.token(seat).y

    def art(self, tokens: Sequence[str]) -> str:
        parts = [
            f'<path d="M0 {BOARD_TOP}H{WIDTH}V{HEIGHT - 18}q0 18 -18 18H18q-18 0 -18 -18Z" fill="#1c1038"/>'
        ]
        for seat, each in enumerate(tokens):
            x, y, scale, _ = self.token(seat)
            parts.append(f'<path d="M{x} {y}h42" stroke="#4a3580" stroke-width="41" stroke-linecap="round"/>')
            parts.append(svg.placed(each, x, y, scale))
        for seat, name in enumerate(self._names.values()):
            place = self._middle(seat), HEIGHT - 11
            parts.append(svg.text(name, *place, self._size, fill="#fff", width=self._pitch - 4))
        return "".join(parts)


def sealed_sheets(tokens: Sequence[str]) -> str:
    """Everyone's sheet in an envelope, before the first is opened."""
    envelope = (
        f'<rect x="-60" y="-38" width="120" height="76" rx="7" fill="{CREAM}" '
        f'stroke="{GOLD}" stroke-width="2"/>'
        f'<path d="M-57 -35L0 6L57 -35" fill="none" stroke="{INK}" stroke-opacity=".3" stroke-width="2"/>'
    )
    apart = min(170, 610 / (len(tokens) - 1))
    return "".join(
        svg.placed(
            envelope + svg.placed(each, 0, 5, 0.72),
            WIDTH / 2 + (seat - (len(tokens) - 1) / 2) * apart,
            tray_centre(0)[1],
            turn=(-5, 4, -2, 6)[seat % 4],
        )
        for seat, each in enumerate(tokens)
    )


def banner(theme: Theme, candidates: Sequence[Candidate]) -> str:
    """The three of them cheering, with room on the right for the winners."""
    box = CardSlot(-80, -176, 160, 176)
    stands = (
        svg.placed(table.on_stand(theme, candidates, stand, box, True), x, y, 1, turn)
        for stand, x, y, turn in ((0, 103, 208, -4), (1, 272, 202, 0), (2, 441, 208, 4))
    )
    dusk = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="18" fill="{NIGHT}" opacity=".35"/>'
    return table.backdrop(theme, BANNER_HEIGHT + 10) + dusk + "".join(stands)
