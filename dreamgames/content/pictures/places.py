"""Where each date happens, on a stage 160 by 120, and the pictures of the dates on the board."""

from collections.abc import Callable

from dreamgames.content.pictures import props
from dreamgames.content.pictures.emblems import emblem, kind_colour, name_plate, plain
from dreamgames.content.pictures.pen import (
    AQUA,
    BLUE,
    BUTTER,
    COCOA,
    ICE,
    LILAC,
    MINT,
    PETAL,
    PINK,
    PURPLE,
    RED,
    WHITE,
    YELLOW,
    both_sides,
    box,
    flat,
    framed,
    line,
    oval,
    path,
    scattered,
    tube,
)
from dreamgames.content.pictures.scenery import PALM, PINE, TREE, confetti, meadow, rays, sky, sparkle, wash
from dreamgames.render.palette import GOLD
from dreamgames.render.svg import placed


def court(time: str, surface: str = "#5fbf9a") -> str:
    mesh = "".join(f"M{x} 64v18" for x in range(16, 148, 6)) + "M10 70H150M10 76H150M10 82H150"
    return (
        meadow(time)
        + flat(path("M24 72H136L175 120H-15Z", surface))
        + line("M32 74L4 114H156L128 74ZM80 82V114M16 98H144", WHITE, 1.3)
        + line(mesh, "#ffffffcc", 0.7)
        + tube("M10 63H150", WHITE, 2)
        + tube("M10 60V84M150 60V84", PURPLE, 2)
    )


def parlour(wall: str = PETAL, awning: str = PINK) -> str:
    stripes = (box(x, 0, 8, 92, WHITE) for x in range(4, 160, 20))
    tiles = (
        box(x + row % 2 * 10, 92 + row * 10, 10, 10, awning) for row in range(3) for x in range(0, 160, 20)
    )
    scallops = (
        path(f"M{x} -2h20V9a10 7 0 0 1 -20 0Z", WHITE if x % 40 else awning) for x in range(0, 160, 20)
    )
    return (
        wash(wall)
        + wash(WHITE, 92)
        + flat(*stripes, *tiles, opacity=0.45)
        + line("M0 92H160")
        + "".join(scallops)
    )


def paddock(time: str) -> str:
    posts = "".join(path(f"M{x} 86V65l2.5 -3l2.5 3V86Z", WHITE) for x in range(6, 160, 24))
    return meadow(time) + tube("M-2 70H162M-2 79H162", WHITE, 2) + posts


def park(time: str) -> str:
    checks = "M42 88L28 115M67 88L62 115M93 88L98 115M118 88L132 115M25 94H135M15 107H145"
    rug = "M28 86H132L153 117H7Z"
    gingham = path(rug, WHITE) + line(checks, "#ee4b5a77", 5) + path(rug, "none")
    return meadow(time) + placed(TREE, 16, 82, 1.15) + gingham


def slope(time: str) -> str:
    peaks = path("M-10 80L34 26L62 58L102 18L170 86V120H-10Z", "#93a9e6")
    caps = path("M34 26L48 42L39 39L34 46L29 39L20 43ZM102 18L121 37L110 35L103 43L96 34L85 35Z", WHITE)
    snow = path("M-2 68Q70 72 162 94V122H-2Z", ICE if time == "night" else WHITE)
    drifts = line("M6 96Q30 99 48 106M108 110Q130 112 150 117", "#bcd9f4", 1.6)
    return sky(time) + flat(peaks, caps) + snow + drifts + placed(PINE, 12, 76) + placed(PINE, 148, 96, 1.1)


def curtains(colour: str) -> str:
    drape = path("M82 -2H52Q54 36 73 54Q65 74 67 96H82Z", colour) + line(
        "M63 0Q64 30 76 52M73 0Q73 30 79 50", "#3b1d3f44"
    )
    return placed(both_sides(drape + tube("M72 54H82", GOLD, 2)), 80, 0)


def seats(y: float) -> str:
    return "".join(
        box(x, y, 30, 40, "#d63a55", 8) + flat(box(x + 5, y + 5, 20, 30, "#ee6276", 5))
        for x in range(-15, 160, 32)
    )


def cinema(film: str = "") -> str:
    return wash("#4a3480") + box(22, 8, 116, 66, ICE, 3) + film + curtains("#d63a55")


def shore(time: str) -> str:
    ripples = scattered(line("M0 0q3 3 6 0q3 3 6 0", WHITE), ((12, 66), (56, 71), (104, 65), (138, 72)))
    tide = "M-4 84Q20 76 44 83T92 83T164 80"
    return (
        sky(time)
        + wash("#4a76c4" if time == "night" else AQUA, 58)
        + ripples
        + line(tide, WHITE, 7)
        + flat(path(f"{tide}V120H-4Z", "#e3c096" if time == "night" else "#ffe5a6"))
    )


def ballroom(wall: str = "#6b46b8", drapes: str = PINK) -> str:
    windows = "".join(path(f"M{x} 78V42a11 11 0 0 1 22 0V78Z", "#ffffff22") for x in (33, 69, 105))
    candles = (box(x - 1.2, 11, 2.4, 7, WHITE) + flat(oval(x, 8, 1.5, 2.4, YELLOW)) for x in (64, 72, 88, 96))
    chandelier = tube("M80 0V25M64 19Q70 29 80 22Q90 29 96 19M72 19Q80 26 88 19", GOLD, 1.3) + "".join(
        candles
    )
    floor = wash("#f6cf8a", 90) + flat(oval(80, 108, 62, 10, BUTTER)) + line("M0 90H160")
    glints = scattered(sparkle(YELLOW), ((44, 14), (118, 18), (28, 62), (134, 66)))
    return wash(wall) + flat(windows) + floor + curtains(drapes) + chandelier + glints


_SCENES: dict[str, Callable[[], str]] = {
    "tennis": lambda: (
        court("day")
        + placed(props.racket(BLUE), 74, 105, 2.9, 36)
        + placed(props.racket(RED), 86, 105, 2.9, -36)
        + placed(props.TENNIS_BALL, 80, 28, 2.9, 25)
    ),
    "ice cream": lambda: (
        parlour()
        + placed(props.cone(COCOA), 38, 96, 2.3, -14)
        + placed(props.cone(YELLOW), 122, 96, 2.3, 14)
        + placed(props.cone(MINT, PINK), 80, 97, 2.6)
    ),
    "horseback riding": lambda: paddock("day") + placed(props.horse(), 78, 108, 1.7),
    "picnic": lambda: (
        park("day")
        + placed(props.BASKET, 82, 102, 2.3)
        + placed(props.MELON, 34, 109, 1.8)
        + placed(props.SANDWICH, 128, 112, 1.7)
    ),
    "skiing": lambda: (
        slope("day")
        + confetti(20, (WHITE,))
        + placed(props.CROSSED_SKIS, 58, 66, 2.3)
        + placed(props.SNOWMAN, 117, 112, 1.5)
    ),
    "movies": lambda: (
        cinema()
        + seats(92)
        + placed(props.CLAPPER, 106, 88, 1.9, 8)
        + placed(props.POPCORN, 58, 110, 2.6, -6)
    ),
    "beach": lambda: (
        shore("day")
        + placed(PALM, 8, 92, 1.1)
        + placed(props.PARASOL, 74, 108, 2, 10)
        + placed(props.BEACH_BALL, 122, 96, 2)
        + placed(props.CRAB, 40, 112, 1.5)
    ),
    "costume ball": lambda: (
        ballroom()
        + tube("M46 78L36 114", GOLD, 3)
        + placed(props.mask(LILAC), 80, 76, 3.1, -6)
        + scattered(sparkle(BUTTER), ((30, 36), (128, 100)), 1.8)
    ),
}


def plain_stage(kind: str) -> str:
    return rays(kind_colour(kind), "#ffffff66", 80, 56)


def date_scene(kind: str) -> str:
    """The picture of a date on the board, 120 by 90."""
    if scene := _SCENES.get(plain(kind)):
        return framed(120, 90, placed(scene(), 0, 0, 0.75))
    stage = placed(plain_stage(kind), 0, 0, 0.75)
    return framed(120, 90, stage, placed(emblem(kind), 60, 29, 1.2), name_plate(kind, 60, 71, 112))
