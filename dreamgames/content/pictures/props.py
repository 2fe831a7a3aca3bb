"""The things that go on dates. Handheld ones have their grip at the origin; the rest stand on it."""

from dreamgames.content.pictures.pen import (
    AQUA,
    BISCUIT,
    BLUE,
    BUTTER,
    COCOA,
    LEAF,
    LIME,
    ORANGE,
    PETAL,
    PINK,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    around,
    both_sides,
    box,
    disc,
    flat,
    line,
    oval,
    path,
    puff,
    shine,
    sign,
    tube,
)
from dreamgames.render.palette import GOLD, INK
from dreamgames.render.svg import placed

TENNIS_BALL = disc(0, 0, 4, LIME) + both_sides(line("M2.6 -2.3Q0.6 0 2.6 2.3", WHITE, 0.8))
CHERRY = line("M0 -2Q0 -5 3 -6") + disc(0, 0, 2.4, RED)
MELON = (
    path("M-9 -7A9 9 0 0 0 9 -7Z", LEAF)
    + path("M-6.8 -7A6.8 6.5 0 0 0 6.8 -7Z", "#ff7484")
    + line("M-3 -5v.6M0 -3.6v.6M3 -5v.6")
)
SANDWICH = (
    box(-8, -3, 16, 3, BISCUIT, 1.5)
    + tube("M-8 -4q2 2 4 0t4 0t4 0t4 0", LEAF, 1.4)
    + box(-7, -6.5, 14, 2, RED, 1)
    + path("M-8 -6C-8 -13 8 -13 8 -6Z", BISCUIT)
)
BASKET = (
    tube("M-10 -16C-10 -34 10 -34 10 -16", WOOD, 2)
    + placed(box(-3, -12, 6, 16, BUTTER, 3) + line("M-1 -8l2 -1M-1 -5l2 -1", WOOD), 5, -16, turn=22)
    + disc(-4, -19, 4.2, RED)
    + path("M-15 -16H15L12 -2Q11.5 0 9 0H-9Q-11.5 0 -12 -2Z", BISCUIT)
    + line("M-13 -10H13M-12 -5H12M-7 -15L-6 -1M0 -15V-1M7 -15L6 -1", WOOD)
    + box(-16.5, -18, 33, 4, WOOD, 2)
    + path("M-11 -18H5L-3 -7Z", WHITE)
    + flat(disc(-5.5, -15.5, 1.2, RED), disc(-0.5, -15.5, 1.2, RED), disc(-3, -11.5, 1.2, RED))
)
KERNEL = puff(BUTTER, (-1.2, 0, 1.5), (1.2, 0.3, 1.5), (0, -1.4, 1.5))
POPCORN = (
    puff(BUTTER, (-9, -23, 4), (-4.5, -27, 4.5), (2, -29, 4.5), (8.5, -24, 4.5), (0, -22, 6))
    + line("M-6 -25q2 -2 4 0M2 -28q2 -1 3 1M5 -23q2 -2 4 0", GOLD)
    + path("M-12 -21H12L9 0H-9Z", WHITE)
    + path("M-12 -21h4.8L-5.4 0H-9ZM-2.4 -21h4.8L1.8 0H-1.8ZM12 -21H7.2L5.4 0H9Z", RED)
    + sign("star", 0, -11, 0.6, YELLOW)
)
DRINK = (
    tube("M0 -12L1 -19L5 -21", PINK, 1.2)
    + path("M-5 -12H5L3.8 1H-3.8Z", AQUA)
    + box(-6, -14, 12, 2.6, WHITE, 1)
    + flat(disc(0, -5.5, 2.2, WHITE))
)
CLAPPER = (
    box(-13, -17, 26, 17, "#54467a", 2)
    + line("M-8 -11H8M-8 -6H3", WHITE, 1.4)
    + placed(
        box(0, -5, 26, 5, "#54467a", 1) + path("M5 -5h4l-3 5H2ZM13 -5h4l-3 5h-4ZM21 -5h4l-3 5h-4Z", WHITE),
        -13,
        -17,
        turn=-16,
    )
)
BEACH_BALL = (
    disc(0, 0, 8, WHITE)
    + path("M0 -8A8 8 0 0 0 0 8Q-8 0 0 -8Z", RED)
    + path("M0 -8A8 8 0 0 1 0 8Q8 0 0 -8Z", BLUE)
    + path("M0 -8Q-3.5 0 0 8Q3.5 0 0 -8Z", YELLOW)
)
PARASOL = (
    tube("M0 0V-43", WHITE, 1.5)
    + path(
        "M-24 -26C-20 -47 20 -47 24 -26Q19 -30 14 -26Q9 -30 5 -26"
        "Q0 -30 -5 -26Q-9 -30 -14 -26Q-19 -30 -24 -26Z",
        RED,
    )
    + both_sides(path("M0 -41.7Q12 -39 14 -26Q9 -30 5 -26Q5 -36 0 -41.7Z", WHITE))
)
CRAB = (
    both_sides(
        line("M5 -3L9 -2L10 0M4 -2L6 0.5M5 -6L9 -9M2.2 -8V-10")
        + path("M10 -8C5 -9 6 -14 8.5 -14.5L10 -11.5L12 -14C14.5 -12 13 -8 10 -8Z", RED)
    )
    + oval(0, -5, 6.5, 4.2, RED)
    + both_sides(disc(2.3, -11, 1.9, WHITE) + flat(disc(2.3, -11, 0.8, INK)))
    + line("M-2 -5Q0 -3 2 -5")
)
SANDCASTLE = (
    line("M0 -30V-42")
    + path("M0 -42L9 -39L0 -36Z", RED)
    + path("M-8 0V-31h4v3h2v-3h4v3h2v-3h4V0Z", BISCUIT)
    + box(-12, -13, 24, 13, BISCUIT)
    + both_sides(path("M10 0V-20h3v3h4v-3h3L21 0Z", "#f7d08c") + line("M15 -12v3", WOOD, 2))
    + path("M-4 0V-5A4 4 0 0 1 4 -5V0Z", WOOD)
    + sign("star", 0, -20, 0.4, PINK)
)
SNOWMAN = (
    both_sides(line("M8 -14L17 -21M14 -18.5L18 -18", COCOA, 1.4))
    + disc(0, -9, 10, WHITE)
    + disc(0, -24, 7.5, WHITE)
    + tube("M-6 -18Q0 -15 6 -18M4 -17L6 -11", RED, 2.2)
    + path("M0 -24.5L8 -22.5L0 -21.5Z", ORANGE)
    + flat(disc(-2.6, -26, 1, INK), disc(2.6, -26, 1, INK), disc(0, -11, 1, INK), disc(0, -6, 1, INK))
    + box(-5, -38, 10, 8, "#54467a", 1)
    + tube("M-7 -30H7", "#54467a", 1)
)


def racket(colour: str) -> str:
    return (
        tube("M0 3V-9", WHITE, 1.8)
        + oval(0, -17, 7.5, 9.3, colour)
        + oval(0, -17, 5.3, 7.1, WHITE)
        + line("M-2.5 -23v12M0 -24v14M2.5 -23v12M-4.5 -20h9M-5 -17h10M-4.5 -14h9", INK, 0.4)
    )


def scoop(flavour: str) -> str:
    outline = "M-6 0C-8 -11 8 -11 6 0Q8.5 3 4.5 3Q2.5 5 0 3Q-2.5 5 -4.5 3Q-8.5 3 -6 0Z"
    return path(outline, flavour) + shine("M-3.8 -3Q-3 -5.5 -1 -6", 1.1)


def cone(*flavours: str) -> str:
    wafer = path("M-5.5 -8L0 6L5.5 -8Z", BISCUIT) + line("M-3 -5L1.8 0M3 -5L-1.8 0", WOOD, 0.7)
    scoops = "".join(placed(scoop(flavour), 0, -10 - 8 * level) for level, flavour in enumerate(flavours))
    return wafer + scoops + (placed(CHERRY, 0, -11 - 8 * len(flavours), 0.8) if flavours else "")


def ski(colour: str) -> str:
    return path("M-2.4 20V-13Q-2.4 -18 0 -21Q2.4 -18 2.4 -13V20Z", colour) + box(-2.4, 1, 4.8, 6, WHITE)


CROSSED_SKIS = placed(ski(BLUE), 0, 0, turn=-28) + placed(ski(RED), 0, 0, turn=28)


def mask(colour: str) -> str:
    """A feathered mask, centred between the eyes."""
    plume = path("M0 0C-5 -6 -3 -12 0 -15C3 -12 5 -6 0 0Z", "{}") + line("M0 0V-10", INK, 0.6)
    plumes = (
        placed(plume.format(fill), 5, -2, turn=turn) for fill, turn in ((AQUA, -28), (YELLOW, 32), (PINK, 2))
    )
    return (
        "".join(plumes)
        + path("M0 -3Q6 -7 15 -6C15 7 5 9 0 3.5C-5 9 -15 7 -15 -6Q-6 -7 0 -3Z", colour)
        + both_sides(path("M3 1Q6 -3.5 11 -1.5Q8.5 4 3 1Z", WHITE))
        + sign("diamond", 0, -2, 0.25, YELLOW)
    )


def horse_head(coat: str, mane: str) -> str:
    """Facing right, with the base of the neck at the origin."""
    return (
        puff(mane, (2, -26, 4.5), (-3, -21, 4.5), (-6, -14, 4.2), (-8, -7, 4))
        + path(
            "M-8 2Q-5 -14 2 -24L3 -33L8 -27Q13 -26 16 -21"
            "L23 -14C26 -8 19 -3 15 -7L10 -10Q8 -4 10 4Q0 8 -8 2Z",
            coat,
        )
        + path("M20 -17L23 -14C26 -8 19 -3 15 -7L13.5 -8Q14 -15 20 -17Z", PETAL)
        + path("M5 -26Q12 -32 15 -23Q9 -22 5 -26Z", mane)
        + flat(oval(10, -18.5, 1.5, 1.9, INK), disc(10.5, -19.2, 0.6, WHITE), disc(20.5, -12.5, 0.8, INK))
        + line("M16.5 -9.5Q18 -7.5 20 -8", width=0.8)
    )


def horse(coat: str = WOOD, mane: str = COCOA, saddle: str = RED, *, leaping: bool = False) -> str:
    """Facing right, with its saddle 30 above the origin."""
    hooves = (
        ((-31, -9), (-26, -4), (31, -13), (27, -7)) if leaping else ((-10, -2), (-17, -2), (8, -2), (15, -2))
    )
    legs = (
        tube(f"M{14 if x > 0 else -15} -18Q{x * 0.85:g} -14 {x} {y}", coat, 4.4)
        + box(x - 3.3, y - 1, 6.6, 4, COCOA, 1.5)
        for x, y in hooves
    )
    return (
        path("M-19 -26C-32 -34 -30 -16 -37 -12C-25 -8 -23 -17 -19 -22Z", mane)
        + "".join(legs)
        + box(-22, -30, 46, 19, coat, 9.5)
        + placed(horse_head(coat, mane), 14, -24)
        + flat(box(0, -27, 23.4, 15.4, coat, 8))
        + path("M-14 -30H3V-22Q3 -18 -1 -18H-10Q-14 -18 -14 -22Z", saddle)
        + line("M-11 -21H0", YELLOW, 1.2)
    )


def bloom(colour: str, heart: str = YELLOW) -> str:
    """A five-petalled flower of radius 8, centred on the origin."""
    return around(disc(0, -4.6, 3.5, colour), 5) + disc(0, 0, 2.8, heart)


def balloon(colour: str) -> str:
    return line("M0 0Q3 -8 0 -16", width=0.7) + oval(0, -24, 7, 8.5, colour) + shine("M-4 -25Q-4 -29 -1 -30")


def bow(colour: str) -> str:
    loop = path("M0 0L7 9L8 5.5L11 5Z", colour) + path("M0 0C6 -10 13 -7 11 -1C10 3 5 2 0 0Z", colour)
    return both_sides(loop) + disc(0, 0, 2.4, colour)


def wrapped_sweet(colour: str, wrapper: str) -> str:
    twist = path("M7 0L16 -7Q18 -4 16.5 -2Q19 0 16.5 2Q18 4 16 7Z", wrapper)
    stripes = line("M-3 -6.5Q-6 0 -3 6.5M3 -6.5Q0 0 3 6.5", WHITE, 2)
    return both_sides(twist) + oval(0, 0, 10, 8, colour) + stripes + oval(0, 0, 10, 8, "none")
