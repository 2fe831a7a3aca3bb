"""The clock: its dial, its hand and the times it tells."""

from dreamgames.content.board.geometry import Box, Dial, polar
from dreamgames.content.board.paint import (
    BRONZE,
    PALE_GOLD,
    SMALL_BOARD_TEXT,
    SMALLEST_TEXT,
    Paint,
    line,
    ornament,
    rounded,
    sector,
)
from dreamgames.render.palette import CREAM, GOLD, INK, LIT, SHAPES
from dreamgames.render.svg import placed, text

ALARM = "#c4101f"
_RADIUS = 62
# The band of hours darkens from the start of the evening to midnight.
_DUSK = ((255, 214, 102), (247, 110, 150), (150, 62, 176), (52, 23, 95))


def hour_angle(hours: int, hour: float) -> float:
    return 360 - (hours - hour) * 360 / max(hours, 12)


def _numeral(to_go: int) -> int:
    return 12 - to_go % 12


def hour_label(hours: int, hour: int) -> str:
    to_go = hours - hour
    if to_go <= 0:
        return "midnight"
    return f"{_numeral(to_go)} {'a.m.' if to_go > 12 else 'o’clock'}"


def _dusk(share: float) -> str:
    place = share * (len(_DUSK) - 1)
    index = min(int(place), len(_DUSK) - 2)
    mixed = (round(a + (b - a) * (place - index)) for a, b in zip(*_DUSK[index : index + 2], strict=True))
    return "#" + "".join(f"{channel:02x}" for channel in mixed)


def _numerals(hours: int, paint: Paint) -> str:
    steps = max(hours, 12)
    size = SMALL_BOARD_TEXT if paint.small else 14 if steps == 12 else SMALLEST_TEXT
    # A long evening or a small board has room to number only some of the hours.
    every = (3 if steps == 12 else steps) if paint.small else 2 if steps > 16 else 1
    reach = 38 if paint.small else 43
    parts = []
    for to_go in range(1, steps):
        x, y = polar(reach, -360 * to_go / steps)
        if to_go % every or to_go > steps - every:
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="1.2" fill="{INK}"/>')
            continue
        colour = INK if to_go <= hours else "#a596a8"
        parts.append(text(str(_numeral(to_go)), x, y + size * 0.36, size, fill=colour))
    parts.append(f'<circle cy="{-reach}" r="{size * 0.74:.1f}" fill="{paint.deep}"/>')
    parts.append(text("12", 0, size * 0.35 - reach, size, fill=PALE_GOLD))
    return "".join(parts)


def clock_art(dial: Dial, hours: int, paint: Paint) -> str:
    """The clock without its hand. A coloured band marks the hours of the evening."""
    band = "".join(
        f'<path d="{sector(_RADIUS - 1, hour_angle(hours, hour), hour_angle(hours, hour + 1))}" '
        f'fill="{_dusk((hour + 1) / hours)}" stroke="{CREAM}" stroke-width="1.4"/>'
        for hour in range(hours)
    )
    plate = Box(0, -73, 42, 9.5, 9.5)
    sign = (
        rounded(plate, f'fill="{"#fff" if paint.paper else paint.deep}" stroke="{GOLD}" stroke-width="1.5"')
        + ornament(SHAPES["moon"], -31, -73, 5.5, GOLD)
        + text("Midnight", 7, -68.8, SMALLEST_TEXT, fill=paint.lettering)
    )
    body = (
        f'<circle r="68" {paint.shadow(4)}/>'
        f'<circle r="68" fill="{paint.fill("gold")}" stroke="{BRONZE}" stroke-width="1.2"/>'
        f'<circle r="{_RADIUS}" fill="#eee6ee" stroke="{BRONZE}"/>{band}'
        f'<circle r="54" fill="{paint.fill("pearl")}"/>'
        f'<circle r="30" fill="none" stroke="{paint.edge}" stroke-dasharray="1 3.7" stroke-linecap="round"/>'
        + _numerals(hours, paint)
        + ("" if paint.small else sign)
    )
    return placed(body, dial.x, dial.y, dial.radius / _RADIUS)


def alarm_art(radius: float) -> str:
    """Rays and a red rim for a clock on the origin, when one spin could strike midnight."""
    rays = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*polar(77, angle), *polar(88 - angle % 30 / 3, angle))
        for angle in range(45, 316, 15)
    )
    # The rim is open at the top, where the sign is.
    rim = "M{:.1f} {:.1f}A66 66 0 1 1 {:.1f} {:.1f}".format(*polar(66, 34), *polar(66, -34))
    body = line(rays, INK, 7) + line(rays, LIT, 4) + line(rim, LIT, 13) + line(rim, ALARM, 8)
    return placed(body, 0, 0, radius / _RADIUS)


def clock_hand(radius: float) -> str:
    """The hand, pivoting on the origin and pointing straight up. It stops short of the numerals."""
    outline = "M0 -35L7.5 -20L2.6 -22L3.4 8L0 13L-3.4 8L-2.6 -22L-7.5 -20Z"
    body = (
        line(outline, "#fff", 3)
        + f'<path d="{outline}" fill="{INK}"/>'
        + f'<circle r="5.5" fill="{GOLD}" stroke="{INK}" stroke-width="1.8"/>'
    )
    return placed(body, 0, 0, radius / _RADIUS)
