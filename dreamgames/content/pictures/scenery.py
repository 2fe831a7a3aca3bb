"""Skies, plants and weather for a stage 160 wide and 120 tall."""

from dreamgames.content.pictures.pen import (
    AQUA,
    BUTTER,
    COCOA,
    GRASS,
    LEAF,
    LILAC,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    around,
    box,
    disc,
    flat,
    line,
    oval,
    path,
    puff,
    scattered,
    tube,
)
from dreamgames.render.palette import INK
from dreamgames.render.svg import placed

CLOUD = flat(box(-15, -4, 30, 8, WHITE, 4), disc(-4, -4, 6.5, WHITE), disc(5, -3, 5, WHITE))
SUN = around(line("M0 -11V-14", ORANGE, 1.8), 10) + disc(0, 0, 8, YELLOW)
TREE = (
    box(-3, -24, 6, 24, WOOD, 1)
    + puff(LEAF, (-10, -30, 10), (10, -30, 10), (0, -41, 12), (0, -28, 9))
    + scattered(disc(0, 0, 2, RED), ((-10, -30), (2, -42), (9, -28)))
)
PINE = (
    box(-2, -6, 4, 6, COCOA)
    + path("M0 -34L8 -22H5L11 -13H8L14 -5H-14L-8 -13H-11L-5 -22H-8Z", "#35a183")
    + path("M0 -34L6 -25L2 -26L0 -23.5L-2 -26L-6 -25Z", WHITE)
)
PALM = (
    tube("M0 0Q-2 -25 6 -46", WOOD, 4)
    + "".join(
        placed(path("M0 0Q12 -12 25 1Q12 -2 0 0Z", LEAF), 6, -46, turn=turn)
        for turn in (20, -25, -75, -130, -175, 150)
    )
    + scattered(disc(0, 0, 2.8, COCOA), ((3, -43), (9, -43)))
)
PARTY_COLOURS = (PINK, YELLOW, AQUA, ORANGE, LILAC)

_SKIES = {
    "day": ("#a5defa", "#bde8fc", "#d8f2fd"),
    "dawn": ("#ffd9e6", "#ffe6d6", "#fff3cf"),
    "sunset": ("#f590b8", "#ffb095", "#ffd58f"),
    "night": ("#3d3582", "#4f4499", "#6857b0"),
    "rain": ("#a9b7d8", "#bcc9e3", "#d2dcee"),
}


def sparkle(colour: str = WHITE) -> str:
    return flat(path("M0 -4Q.7 -.7 4 0Q.7 .7 0 4Q-.7 .7 -4 0Q-.7 -.7 0 -4Z", colour))


def wash(colour: str, top: float = 0) -> str:
    """Colour from `top` down to the foot of the stage."""
    return flat(box(0, top, 160, 120 - top, colour))


def sky(time: str) -> str:
    bands = "".join(wash(colour, 24 * band) for band, colour in enumerate(_SKIES[time]))
    if time == "night":
        stars = ((10, 12), (34, 26), (55, 8), (84, 18), (108, 7), (120, 30), (152, 38), (14, 44))
        moon = path("M142 7A10 10 0 1 0 151 21A8.5 8.5 0 0 1 142 7Z", BUTTER)
        return bands + scattered(sparkle(BUTTER), stars, 0.6) + flat(moon)
    if time == "sunset":
        return bands + flat(disc(80, 62, 34, "#ffe2a0"), disc(80, 62, 25, BUTTER))
    clouds = placed(CLOUD, 24, 18) + placed(CLOUD, 100, 12, 0.7)
    return bands + clouds + (placed(SUN, 141, 17, 0.9) if time == "day" else placed(CLOUD, 142, 28))


def meadow(time: str) -> str:
    far, near = ("#437f84", "#57a07f") if time == "night" else ("#b5e58f", GRASS)
    tufts = scattered(line("M-2 0l-1 -3M0 0v-4M2 0l1 -3", LEAF), ((9, 98), (30, 115), (132, 116), (151, 96)))
    return (
        sky(time)
        + flat(path("M0 66Q35 48 75 66Q120 46 160 62V120H0Z", far), path("M0 80Q80 66 160 80V120H0Z", near))
        + tufts
    )


def bunting() -> str:
    flags = (
        placed(
            path("M-5 0H5L0 10Z", PARTY_COLOURS[step % 5]),
            8 + 16 * step,
            11 - (step - 4.5) ** 2 * 0.36,
            turn=(4.5 - step) * 2.5,
        )
        for step in range(10)
    )
    return line("M0 2Q80 20 160 2", INK, 0.8) + "".join(flags)


def confetti(count: int = 26, colours: tuple[str, ...] = PARTY_COLOURS) -> str:
    """Flecks spread evenly, but not in rows, over the top of the stage."""
    return flat(
        *(
            placed(
                oval(0, 0, 2, 1.2, colours[step % len(colours)]),
                step * 61 % 157 + 2,
                step * step * 37 % 83 + 4,
                turn=step * 50,
            )
            for step in range(count)
        )
    )


def rays(ground: str, beam: str, x: float, y: float) -> str:
    return wash(ground) + flat(placed(around(path("M0 0L-17 -130H17Z", beam), 12), x, y))
