"""The things people hold, each of which gives away one tag. A prop is about 60 across."""

from typing import NamedTuple

from dreamgames.content.portraits.faces import Skin
from dreamgames.content.portraits.pen import DARK, WHITE, both, dot, edged, fill, line, moved, ring
from dreamgames.render.palette import CREAM, GOLD

_RED, _BLUE, _GREEN, _YELLOW, _PINK = "#e8404a", "#2f7fe0", "#35a853", "#ffd93b", "#ff8fb3"
_WOOD, _BARK, _SLATE = "#e6b877", "#8a562c", "#38344a"


class Prop(NamedTuple):
    """A prop with a `handle` is held in a fist, and any other rests in the hand."""

    tag: str
    words: str
    art: str
    handle: bool = False


def _book(y: int, x: int, colour: str) -> str:
    return edged(f"M{x} {y}h46v11h-46q-5-5 0-11", colour, colour, 3) + fill(
        f"M{x + 8} {y + 2}h39v7h-39z", CREAM
    )


def _juggling_ball(x: int, y: int, colour: str) -> str:
    quarters = f"M{x} {y}v-12a12 12 0 0 1 12 12h-24a12 12 0 0 0 12 12z"
    return edged(ring(x, y, 13), colour, WHITE) + fill(quarters, _YELLOW)


def _muzzle(y: int) -> str:
    return line(both(f"M8 {y}h0"), DARK, 6) + line(f"M-7 {y - 1}h0m16 0h0", WHITE)


PROPS = {
    "football": Prop(
        "sporty",
        "a football",
        edged(ring(0, 0, 26), WHITE, _SLATE, 1.5)
        + fill(
            "M0-10L10-3L6 8H-6L-10-3zM-9-24L0-19L9-24Q0-28-9-24"
            + both("M20-16L18-6L26 1Q26-9 20-16M21 15L11 15L8 25Q17 22 21 15"),
            _SLATE,
        )
        + line("M0-10v-9" + both("M10-3l8-3M6 8l5 7"), _SLATE, 1.5),
    ),
    "basketball": Prop(
        "sporty",
        "a basketball",
        edged(ring(0, 0, 27), "#f58226", "#6e2c10")
        + line("M0-27v54M-27 0h54" + both("M18-20Q4 0 18 20"), "#6e2c10", 1.7),
    ),
    "racket": Prop(
        "sporty",
        "a tennis racket",
        fill("M0-50C27-50 25-6 0-2C-25-6-27-50 0-50", WHITE, 0.6)
        + line("M0-50v47M-17-38h34M-19-28h38M-16-18h32" + both("M9-47v40"), _SLATE, 0.8)
        + line("M0-50C27-50 25-6 0-2C-25-6-27-50 0-50M-10-6L0 12L10-6", _RED, 4)
        + line("M0 12v28", _SLATE, 7)
        + dot(6, -22, 7, "#c8e62c"),
        True,
    ),
    "trophy": Prop(
        "sporty",
        "a trophy with a runner on it",
        line(both("M16-24C36-28 30-2 12-2"), "#d98f14", 4)
        + edged("M-19-31H19Q20 2 4 7V16H12V22H-12V16H-4V7Q-20 2-19-31", "#ffd04a", "#d98f14")
        + line("M-14 25h28", _BARK, 8)
        + line("M1-18l-3 8l6 3l-1 6M-2-10l-3 5h-5M-7-15l3-3h5l4 4l4-2", _BARK, 2.2)
        + dot(3, -23, 3, _BARK),
    ),
    "palette": Prop(
        "artsy",
        "a paint palette",
        edged("M-30 2C-30-30 28-34 30-4C31 10 14 4 14 14C14 32-30 30-30 2", _WOOD, _BARK, 1.5)
        + dot(-19, 3, 5.5, _RED)
        + dot(-12, -11, 5.5, _BLUE)
        + dot(3, -15, 5.5, WHITE)
        + dot(17, -9, 5.5, _GREEN)
        + dot(-10, 15, 5, "#9a4fe0"),
    ),
    "brush": Prop(
        "artsy",
        "a big paintbrush",
        line("M4-44q14-14 20-4", "#e8308a", 7)
        + line("M0 40V-12", _BARK, 7)
        + line("M0-8v-9", "#d7dbe8", 10)
        + edged("M-5-19C-16-32-2-38 3-48C12-36 13-26 5-19z", _WOOD, _BARK, 1)
        + fill("M-9-30Q-7-38 3-49Q11-39 11-29Q6-24 2-30Q-3-25-9-30", "#e8308a")
        + line("M17-24h0m4 11h0", "#e8308a", 5),
        True,
    ),
    "camera": Prop(
        "artsy",
        "a camera",
        edged("M-27-11H-12L-8-19H8L12-11H27V21H-27z", _SLATE, _SLATE, 5)
        + line("M-26-8H26", "#d7dbe8", 7)
        + edged(ring(0, 6, 13), "#2a5ea8", WHITE, 3.5)
        + line("M-4 2h0", WHITE, 5)
        + line("M-23-16h5", _RED, 4),
    ),
    "canvas": Prop(
        "artsy",
        "a painting",
        edged("M-25-28H25V24H-25z", WHITE, _BARK, 5)
        + line("M-14-14Q0-26 2-8T15-4", _BLUE, 7)
        + dot(-9, 6, 9, _RED)
        + fill("M2 18L10 0L19 18z", _GREEN)
        + dot(14, -17, 5, GOLD),
    ),
    "novel": Prop(
        "bookish",
        "a thick book",
        edged("M-20-27L-15-33H25V20L20 26z", CREAM, "#7a1730")
        + edged("M-21-27H19V26H-21z", "#b82848", "#7a1730")
        + line("M-15-26v51", "#7a1730")
        + line("M-8-17H12V-3H-8zM-5 6H9M-3 12H7", _YELLOW),
    ),
    "open": Prop(
        "bookish",
        "an open book",
        edged("M-33-14H33V23H5Q0 27-5 23H-33z", "#1f5aa8", "#1f5aa8", 3)
        + edged(both("M0-14Q12-24 30-19V18Q12 14 0 22z"), WHITE, "#b9b0c4", 1)
        + line(both("M6-9q8-5 18-3M6-1q8-5 18-3M6 7q8-5 18-3"), "#7d7490", 1.6)
        + line("M0 20l-2 11", _RED, 3),
    ),
    "stack": Prop(
        "bookish",
        "a stack of books",
        _book(13, -24, "#1f5aa8")
        + _book(-1, -20, _RED)
        + _book(-15, -26, "#1d8a56")
        + _book(-29, -21, "#e09a14"),
    ),
    "reader": Prop(
        "bookish",
        "a half-read novel",
        edged(both("M0-16Q10-28 27-27V0H0z"), WHITE, "#b9b0c4", 1)
        + edged(both("M0-14L31-22V18L0 26z"), "#1d8a70", "#0d5546")
        + line("M0-13v38", "#0d5546", 5)
        + line("M9-6l15-4M9 1l15-4M-23-9l14 4v13l-14-4z", _YELLOW),
    ),
    "chicken": Prop(
        "funny",
        "a rubber chicken",
        line("M-5-44v-5m6 4l1-7m4 9l4-5M-9-22v4", _RED, 6)
        + edged(
            "M-9-32C-10-48 11-48 10-32L6-12C22 4 16 24 5 34H-5C-18 22-18 2-4-12z", _YELLOW, "#c98a10", 1.5
        )
        + fill("M-7-38L-23-39L-11-31L-21-23L-6-27z", "#f5701a")
        + dot(0, -35, 4.5, WHITE)
        + dot(-1, -35, 2, DARK)
        + line("M0 0q12 2 6 13M-3 34l-4 9m10-9l4 9", "#e0821a", 2.5),
        True,
    ),
    "juggle": Prop(
        "funny",
        "juggling balls",
        line("M-8-5q-5-8-3-17M24-8q5-8 4-16M0-54q-1-6 1-11", WHITE, 2.5)
        + _juggling_ball(0, 8, _RED)
        + _juggling_ball(9, -36, _BLUE)
        + _juggling_ball(14, -78, "#8a3fd8"),
    ),
    "puppet": Prop(
        "funny",
        "a sock puppet",
        fill("M-22-18H4V2L-20 0L-10-8z", "#8a1630")
        + edged(
            "M-4 60L-2 8C-26 8-28-2-20-3L-4-7L-24-13C-34-26-10-32 4-31Q24-28 23-2L24 60z",
            "#7ccf3f",
            "#3c7d1c",
            1.5,
        )
        + line("M0 18H21M0 32H21M0 46H21", WHITE, 5)
        + line("M12-32l3-10m1 12l9-7m-6 11l9-2", "#f5701a", 4)
        + line("M-10-32h0M2-33h0", WHITE, 13)
        + line("M-11-30h0M2-35h0", DARK, 5),
    ),
    "disguise": Prop(
        "funny",
        "joke glasses on a stick",
        line("M0 40V-4", _BARK, 4)
        + edged(ring(-13, -24, 11) + ring(13, -24, 11), WHITE, DARK, 3)
        + line("M-9-22h0M16-27h0", DARK, 7)
        + line(both("M6-40q9-6 18 0"), DARK, 5)
        + fill(both("M0-10C14-14 16-2 27-10C24 4 8 4 0-3"), DARK)
        + dot(0, -14, 7.5, _RED),
        True,
    ),
    "binoculars": Prop(
        "outdoorsy",
        "binoculars",
        line(both("M11-21v4") + "M-8-4H8", _SLATE, 12)
        + edged(both("M6-15H18L27 12H3z"), "#3d6b3a", "#27482a", 3)
        + edged(ring(-15, 12, 11) + ring(15, 12, 11), "#9fe0ff", _SLATE, 4.5)
        + line("M-20 11q1-4 5-4M10 11q1-4 5-4", WHITE),
    ),
    "boot": Prop(
        "outdoorsy",
        "a walking boot",
        line("M5-27H21", _RED, 10)
        + edged("M-1-25Q12-19 26-24L27 17H-29C-33-2-14 1-7-8z", "#c98440", "#6e3e18")
        + fill("M-29 16C-32 2-22 1-17-1Q-11 6-12 16zM27 16V-2Q12 0 12 16z", _BARK)
        + line("M-3-18l9 2M-5-11l9 3M-10-5l8 4", _YELLOW, 2.5)
        + line("M-28 18H26", _SLATE, 7)
        + line("M-26 22H26", _SLATE, 5, dash="2 8"),
    ),
    "map": Prop(
        "outdoorsy",
        "a trail map",
        edged("M-30-22L-10-27L10-21L30-27V21L10 27L-10 21L-30 26z", "#fdf3cf", _BARK, 1.5)
        + fill("M-10-27L10-21V27L-10 21z", _WOOD, 0.5)
        + fill("M-27 2L-17-17L-9-4L-3-13L6 2z", "#2c8a4a")
        + line("M-22 17Q16 20 19-6", _RED, 2, dash="3 5")
        + line("M15-18l8 8m0-8l-8 8", _RED, 3),
    ),
    "compass": Prop(
        "outdoorsy",
        "a compass",
        line(ring(0, -28, 5), "#b9791a", 3)
        + edged(ring(0, 1, 23), WHITE, "#d99a24", 6)
        + line("M0-18v3m0 32v3" + both("M19 1h-3"), _SLATE)
        + fill("M11-14L5 5L-5-3z", _RED)
        + fill("M-11 16L5 5L-5-3z", _BLUE),
    ),
    "lantern": Prop(
        "outdoorsy",
        "a camping lantern",
        line("M-13-18C-20-46 20-46 13-18", _SLATE, 2.5)
        + edged("M-12-16Q-24 2-12 18H12Q24 2 12-16z", "#fff3b0", "#1f6b42", 2.5)
        + fill("M0-10C12 4 8 14 0 14S-10 4 0-10", "#f58226")
        + line("M-13-18H13M-5-24H5M-15 22H15", "#1f6b42", 9),
    ),
    "kitten": Prop(
        "caring",
        "a kitten",
        line("M12 22Q34 18 28-2", "#d9772a", 6)
        + line("M0 10v6", "#e88a36", 32)
        + edged("M-19-13L-19-34L-6-25H6L19-34V-13C27 14-27 14-19-13", "#f7a552", "#c4661e", 1.5)
        + fill(both("M16-29v10l-7-4z") + "M-3-6H3L0-2z", "#f0647f")
        + _muzzle(-11)
        + line(both("M0-2q2 4 5 1M13-4l13-2M13-1l12 3"), "#6e2c10", 1)
        + line(both("M7 17v6"), CREAM, 8),
    ),
    "puppy": Prop(
        "caring",
        "a puppy",
        line("M0 10v6", "#dba868", 34)
        + edged(ring(0, -11, 19), "#f5d29c", "#b9834a", 1.2)
        + fill(both("M10-29C30-32 34-2 23 0Q14-6 10-29"), _BARK)
        + line("M-3-2H3", WHITE, 14)
        + line("M0 3v4", "#f0647f", 6)
        + line("M-2-6H2", DARK, 5)
        + line(both("M0-5q1 8 7 4"), DARK, 1.2)
        + _muzzle(-15)
        + line(both("M8 18v6"), CREAM, 9),
    ),
    "rabbit": Prop(
        "caring",
        "a rabbit",
        edged("M-14 2C-28 34 28 34 14 2z" + both("M3-18C0-54 24-54 14-16"), WHITE, "#b9b0c4", 1.2)
        + edged(ring(0, -6, 18), WHITE, "#b9b0c4", 1.2)
        + line(both("M9-26l2-13") + "M-1-1H1", _PINK, 4)
        + _muzzle(-8)
        + line(both("M0 1q2 4 5 2M5 17v7"), "#8d8299", 1.2),
    ),
    "seedling": Prop(
        "caring",
        "a seedling",
        line("M0 0V-22", "#1f7a3a", 3)
        + edged("M0-12Q-24-8-24-30Q-2-32 0-12M0-20Q0-42 23-40Q24-18 0-20", "#52c462", "#1f7a3a", 1.5)
        + fill("M-17 2H17L13 28H-13z", "#d96a3a")
        + line("M-17 1H17", "#b34c24", 8)
        + fill("M0 21C-13 13-6 5 0 11C6 5 13 13 0 21", CREAM),
    ),
    "cupcake": Prop(
        "caring",
        "a cupcake to share",
        edged("M-19 2H19L14 26H-14z", "#58c4e0", "#227a9a", 1.5)
        + line("M0 6v18" + both("M10 6L7 24"), "#227a9a", 1.5)
        + edged(
            "M-18 4C-28 2-24-10-16-10C-18-20-8-22 0-24C8-22 18-20 16-10C24-10 28 2 18 4z",
            "#ffd3e2",
            "#e0608f",
            1.5,
        )
        + line("M-16-10Q0-4 12-9", "#e0608f", 1.5)
        + fill("M0-20C-18-31-8-42 0-34C8-42 18-31 0-20", _RED),
    ),
}


def held(name: str, skin: Skin, forearm: str) -> str:
    """The prop with the hand that holds it. `forearm` has its wrist at the origin."""
    prop = PROPS[name]
    if name == "puppet":
        return prop.art
    if prop.handle:
        return (
            moved(forearm, "translate(10 32)rotate(-16)scale(.9)")
            + prop.art
            + edged("M-6 13Q4 8 12 14Q22 26 14 35Q4 39-6 35Q-11 24-6 13", skin.base, skin.crease, 1)
            + line("M-8 19h10M-8 25h10M-7 30h9", skin.crease, 1.1)
        )
    fingers = "M10 35Q-4 33-12 25M11 31L2 20M15 30L11 17M19 32Q22 26 20 19"
    hand = line(fingers, skin.crease, 8) + line(fingers, skin.base, 6.4) + line("M10 33h4", skin.base, 15)
    return moved(forearm, "translate(13 34)rotate(-16)scale(.9)") + prop.art + hand
