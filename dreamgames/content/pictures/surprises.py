"""The surprise gifts: four pictures of each kind, drawn round the origin at half size."""

from dreamgames.content.pictures import props
from dreamgames.content.pictures.emblems import checked_face, emblem, name_plate, plain
from dreamgames.content.pictures.pen import (
    AQUA,
    BISCUIT,
    BLUE,
    BUTTER,
    COCOA,
    ICE,
    LEAF,
    LILAC,
    LIME,
    MINT,
    ORANGE,
    PETAL,
    PINK,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    around,
    both_sides,
    box,
    disc,
    flat,
    framed,
    inked,
    line,
    oval,
    path,
    puff,
    scattered,
    shine,
    sign,
    tube,
)
from dreamgames.content.pictures.scenery import PARTY_COLOURS, rays, sparkle
from dreamgames.render.palette import GOLD
from dreamgames.render.svg import placed

_LEAF = path("M0 0Q3 -8 12 -7Q10 1 0 0Z", LEAF)
_SMILEY = both_sides(line("M1.5 -1Q3 -3 4.5 -1", WHITE)) + line("M-3 2Q0 5.5 3 2", WHITE)


def _atomiser() -> str:
    mist = scattered(disc(0, 0, 1.1, PINK), ((-16, -20), (-21, -24), (-22, -18), (-17, -15), (-26, -21)))
    return (
        flat(mist)
        + tube("M0 -19Q12 -23 17 -16", GOLD, 1.2)
        + path("M21 -8L18 4H26Z", GOLD)
        + placed(oval(0, 0, 5, 7, PURPLE) + shine("M-2 -3V1"), 20, -12, turn=-20)
        + box(-11, -22, 11, 6, GOLD, 2)
        + box(-9.5, -16, 9, 8, YELLOW, 1)
        + box(-15, 23, 20, 4, GOLD, 2)
        + oval(-5, 7, 19, 17, PETAL)
        + path("M-23.5 3Q-14 -2 -5 3T13.5 3C18 31 -28 31 -23.5 3Z", PINK)
        + placed(props.bloom(WHITE), -5, 13, 0.85)
        + shine("M-18 -1Q-15 -6 -10 -7", 2)
    )


def _moon_bottle() -> str:
    return (
        box(-4.5, -15, 9, 8, GOLD, 1)
        + sign("star", 0, -20, 0.85, YELLOW)
        + path("M-11 -8H11L21 4L10 26H-10L-21 4Z", PURPLE)
        + flat(
            path("M-10.5 -7.2L-20 4L-9.5 25.2L-12 4Z", LILAC),
            path("M10.5 -7.2L20 4L9.5 25.2L12 4Z", "#6740b4"),
        )
        + sign("moon", -0.5, 9, 0.9, BUTTER)
        + scattered(sparkle(), ((5, 3), (-6, -3), (4, 21)), 0.6)
    )


def _shell_bottle() -> str:
    return (
        box(-4, -17, 8, 8, GOLD, 1)
        + disc(0, -21, 5.5, WHITE)
        + box(-10, 20, 20, 6, MINT, 2.5)
        + path(
            "M-6 22L-21 9C-27 3 -21 -5 -16 -3C-16 -11 -8 -12 -6 -9Q0 -16 6 -9C8 -12 16 -11 16 -3"
            "C21 -5 27 3 21 9L6 22Z",
            AQUA,
        )
        + both_sides(line("M6 -8L1.5 20M16 -2L4 20", WHITE, 1.3))
        + scattered(disc(0, 0, 2.2, ICE), ((-17, -20), (15, -18), (21, -24)))
    )


def _lemon_bottle() -> str:
    slice_ = disc(0, 0, 8, YELLOW) + flat(
        disc(0, 0, 6.3, BUTTER), around(path("M0 -1L-2.2 -5H2.2Z", GOLD), 6)
    )
    return (
        flat(scattered(disc(0, 0, 1.1, ORANGE), ((-10, -22), (-15, -25), (-15, -19), (-20, -22))))
        + line("M4 -22H10", width=2)
        + oval(15, -22, 6, 4.5, ORANGE)
        + box(-4, -25, 8, 6, YELLOW, 1.5)
        + box(-6, -20, 12, 7, GOLD, 1.5)
        + box(-13, -13, 26, 39, WHITE, 6)
        + path("M-10.5 -4Q-5 -8 0 -4T10.5 -4V19Q10.5 23.5 6 23.5H-6Q-10.5 23.5 -10.5 19Z", LIME)
        + flat(scattered(disc(0, 0, 1.3, WHITE), ((-6, 0), (5, 2), (-6, 19), (0, 4), (-4, 10), (2, 13))))
        + placed(props.bow(LEAF), 0, -12, 0.65)
        + placed(slice_, 14, 18, 1.15)
    )


def _roses() -> str:
    rose = puff(RED, (-3, -2, 4.3), (3, -2, 4.3), (0, 2.5, 4.8)) + line(
        "M0 0q2 -2 -1 -2.5q-4 2 -1 5q5 2 6 -3", "#9e1620", 0.9
    )
    return (
        both_sides(placed(_LEAF, 13, -10))
        + path("M-21 -5L0 -12L21 -5L3 18L7 27H-7L-3 18Z", BUTTER)
        + scattered(rose, ((-8, -17), (7, -18), (-13, -6), (13, -7), (0, -6)))
        + path("M-21 -3L4 6L3 18H-3Z", WHITE)
        + path("M21 -3L-5 7L-3 18H3Z", PETAL)
        + placed(props.bow(PINK), 0, 17, 0.85)
    )


def _sunflower() -> str:
    petal = path("M0 -6Q-6 -12 0 -18Q6 -12 0 -6Z", YELLOW)
    return (
        tube("M0 0V18", LEAF, 2)
        + placed(both_sides(_LEAF), 0, 16, 1.2)
        + placed(around(petal, 12) + disc(0, 0, 8.5, COCOA) + _SMILEY, 0, -10, turn=-8)
        + path("M-9 20H9L7 28H-7Z", ORANGE)
        + box(-11, 17, 22, 4.5, ORANGE, 1.5)
    )


def _tulips() -> str:
    tulips = (
        placed(
            tube("M0 0V-22", LEAF, 1.4)
            + path("M-6 -35L-3 -31L0 -36L3 -31L6 -35C10 -17 -10 -17 -6 -35Z", fill),
            0,
            y,
            turn=turn,
        )
        for fill, turn, y in ((YELLOW, -32, 11), (PURPLE, 32, 11), (PINK, 0, 8))
    )
    return (
        "".join(tulips)
        + placed(both_sides(_LEAF), 0, 5, 1.25)
        + tube("M9 8C22 5 21 22 10 21", BLUE, 2)
        + path("M-12 3H9Q7 8 11 14Q15 27 6 27H-6Q-15 27 -11 14Q-7 8 -12 3Z", BLUE)
        + flat(scattered(disc(0, 0, 1.6, WHITE), ((-4, 9), (4, 11), (-6, 18), (1, 17), (7, 21), (-2, 23))))
    )


def _daisies() -> str:
    daisy = around(oval(0, -4.4, 1.9, 3.3, WHITE), 8) + disc(0, 0, 2.5, YELLOW)
    wing = oval(3.5, -2.5, 3.5, 4, ORANGE) + oval(3, 3, 2.6, 2.8, PINK)
    garland = placed(_LEAF, 8, -16, 0.8, 5) + placed(daisy, 0, -19)
    return (
        line("M-19 0A19 19 0 1 0 19 0A19 19 0 1 0 -19 0", LEAF, 2.5)
        + around(garland, 6)
        + placed(
            both_sides(wing + line("M0 -3L1.5 -8", width=0.6)) + line("M0 -3V4", width=1.8), 0, 0, turn=15
        )
    )


def _chocolates() -> str:
    round_one = disc(0, 0, 4.6, COCOA) + line("M-3 1l1.5 -3l1.5 4l1.5 -4l1.5 3", BUTTER, 0.8)
    square_one = box(-4.2, -4.2, 8.4, 8.4, WOOD, 2) + oval(0, 0, 1.6, 2.4, BISCUIT)
    white_one = disc(0, 0, 4.6, WHITE) + disc(0, 0, 1.6, RED)
    lid = box(-22, -10, 44, 20, RED, 3) + box(-3, -10, 6, 20, YELLOW) + placed(props.bow(YELLOW), 0, -2)
    return (
        placed(lid, 0, -14, turn=-9)
        + box(-24, -4, 48, 29, RED, 3)
        + box(-21.5, -1.5, 43, 24, GOLD, 2)
        + scattered(round_one, ((-15.5, 5), (15.5, 5), (5.2, 16)))
        + scattered(square_one, ((-5.2, 5), (-15.5, 16), (15.5, 16)))
        + scattered(white_one, ((5.2, 5), (-5.2, 16)))
    )


def _lollipop() -> str:
    swirl = "M0 0a2.5 2.5 0 0 1 5 0a7.5 7.5 0 0 1 -15 0a12.5 12.5 0 0 1 25 0"
    arms = (placed(line(swirl, fill, 3.4), 0, 0, turn=turn) for fill, turn in ((PINK, 0), (AQUA, 180)))
    head = disc(0, 0, 17, BUTTER) + "".join(arms) + disc(0, 0, 17, "none") + shine("M-12 -6Q-10 -11 -5 -13")
    return placed(
        tube("M0 0V27", WHITE, 2.5) + placed(head, 0, -10) + placed(props.bow(PURPLE), 0, 13, 0.9),
        0,
        0,
        turn=12,
    )


def _jelly_beans() -> str:
    fills = (RED, LIME, PURPLE, YELLOW, PINK, AQUA, ORANGE)
    beans = (
        placed(
            tube("M-1.7 0Q0 1.4 1.7 0", fills[step % 7], 3),
            -11 + step % 4 * 7.3,
            20 - step // 4 * 7,
            turn=step * 67,
        )
        for step in range(16)
    )
    return (
        disc(0, -23, 3.5, PINK)
        + box(-18, -13, 36, 39, "#f2fbff", 9)
        + "".join(beans)
        + box(-15, -20, 30, 8, PINK, 3)
        + line("M-9 -18v4M-3 -18v4M3 -18v4M9 -18v4", WHITE)
    )


def _candyfloss() -> str:
    return placed(
        path("M-7 0L0 28L7 0Z", WHITE)
        + line("M-4 10L4 7M-2.5 17L2.5 15", BLUE, 1.8)
        + puff(PINK, (-12, -6, 9), (12, -6, 9), (-8, -16, 8), (6, -18, 9), (0, -2, 9), (0, -10, 8))
        + line("M-14 -9Q-12 -15 -6 -14M2 -21Q8 -23 10 -17M-9 0Q0 6 11 -1M-4 -7Q3 -4 8 -10", PETAL, 1.8),
        0,
        0,
        turn=-10,
    ) + placed(props.wrapped_sweet(AQUA, YELLOW), 18, 19, 0.5, -30)


_GIFTS = {
    "perfume": (
        ("Petal Mist", "#fde3ee", _atomiser),
        ("Midnight Sparkle", "#dccdf8", _moon_bottle),
        ("Mermaid’s Secret", "#cdf3f0", _shell_bottle),
        ("Lemon Drizzle", "#fff0b8", _lemon_bottle),
    ),
    "flowers": (
        ("An armful of roses", "#ffdcdc", _roses),
        ("A sunny sunflower", "#cde9fd", _sunflower),
        ("A jug of tulips", "#dff5cf", _tulips),
        ("A daisy crown", "#e2d5fb", _daisies),
    ),
    "candy": (
        ("Fancy chocolates", "#ffe2c8", _chocolates),
        ("A giant lollipop", "#d2f5e4", _lollipop),
        ("Jelly bean jackpot", "#ffeeb0", _jelly_beans),
        ("A candyfloss cloud", "#d5e6ff", _candyfloss),
    ),
}
_WRAPPINGS = (
    ("Tied with a bow", PETAL, YELLOW),
    ("Wrapped in sunshine", BUTTER, RED),
    ("Just what I wanted!", ICE, WHITE),
    ("Don’t shake it!", "#ffe2c8", PURPLE),
)


def _present(kind: str, face: int) -> str:
    paper, ribbon = PARTY_COLOURS[face], _WRAPPINGS[face][2]
    return (
        box(-17, -11, 34, 23, paper, 2)
        + box(-19, -17, 38, 7, paper, 2)
        + box(-3, -17, 6, 29, ribbon)
        + placed(props.bow(ribbon), 0, -19)
        + placed(disc(0, 0, 22, WHITE) + emblem(kind), 0, 1.5, 0.4)
    )


def surprise(kind: str, face: int) -> str:
    """One of a gift's four surprises, 120 by 120."""
    face = checked_face(face)
    if gifts := _GIFTS.get(plain(kind)):
        _, ground, draw = gifts[face]
        gift, plate = draw(), ""
    else:
        ground, gift, plate = _WRAPPINGS[face][1], _present(kind, face), name_plate(kind, 60, 101, 112)
    glints = scattered(sparkle(), ((12, 14), (108, 12), (10, 100), (110, 106)), 1.6)
    picture = placed(inked(gift, width=0.95), 60, 60, 1.9)
    return framed(120, 120, rays(ground, "#ffffff70", 60, 60), glints, picture, plate)


def surprise_title(kind: str, face: int) -> str:
    return _GIFTS.get(plain(kind), _WRAPPINGS)[checked_face(face)][0]
