"""Skin, face shapes, expressions and small extras. The origin is between the eyes."""

from typing import NamedTuple

from dreamgames.content.portraits.pen import DARK, WHITE, both, edged, fill, flipped, line, mix, ring
from dreamgames.render.palette import GOLD


class Skin(NamedTuple):
    base: str
    shade: str
    lip: str
    crease: str


SKINS = tuple(
    Skin(base, mix(base, shadow, 0.24), lip, mix(base, shadow, 0.6))
    for base, shadow, lip in (
        ("#fde0cf", "#c4645a", "#e2837f"),
        ("#f9d2b6", "#b85c48", "#dc7a72"),
        ("#f3c9a0", "#a85838", "#d6766a"),
        ("#e9b78c", "#96452c", "#cb6a5e"),
        ("#dba577", "#803824", "#bc5c52"),
        ("#c98f61", "#692a1a", "#a94d46"),
        ("#b57a4f", "#521e14", "#96413c"),
        ("#9e6641", "#3e140e", "#823632"),
        ("#875436", "#2a0a08", "#6b2a2a"),
        ("#764831", "#180404", "#542022"),
    )
)

JAWS = {
    "oval": "V8C35 32 17 49 0 49S-35 32-36 8",
    "square": "V10C36 24 33 31 26 38S11 50 0 50S-19 45-26 38S-36 24-36 10",
    "heart": "V5C35 28 13 49 0 49S-35 28-36 5",
    "round": "V6C39 33 20 47 0 47S-39 33-36 6",
    "angular": "V6L33 25Q31 34 12 48Q0 54-12 48Q-31 34-33 25L-36 6",
    "long": "V6C34 34 18 52 0 52S-34 34-36 6",
}

NOSES = (
    "M-4 18q4 4 8 0",
    "M2 6q1 7 3 11q-1 3-6 3",
    "M-6 17q0 2 3 2q3 3 6 0q3 0 3-2",
    "M3 10q5 9-1 10h-4",
)

# The upper lid, the lower lid back to its start, and the width of the iris.
EYES = (
    ("M7.5 4C9-5 21-5 24 3", "Q16 9 7.5 4", 9.6),
    ("M7.5 4C10-3.5 20-4 24.5 1.5", "Q18 8.5 7.5 4", 8.8),
    ("M8 4C8-6 22-6 23.5 3", "Q17 10 8 4", 10.4),
)


class Expression(NamedTuple):
    words: str
    mouth: str
    left_brow: str = "easy"
    right_brow: str = "easy"
    shut: int = 0
    gaze: float = 0


EXPRESSIONS = {
    "grin": Expression("a wide grin", "grin"),
    "smile": Expression("a warm smile", "smile"),
    "beam": Expression("a bright smile", "beam", "high", "high"),
    "smirk": Expression("a smirk", "smirk", "level", "high", gaze=1),
    "wink": Expression("a wink", "slant", "high", "level", shut=1),
    "shy": Expression("a shy smile", "small", "soft", "soft", gaze=-1.5),
    "laugh": Expression("a big laugh", "laugh", "high", "high", shut=2),
    "cheer": Expression("a delighted look", "laugh", "high", "easy"),
    "charm": Expression("a lopsided grin", "slant", "easy", "high"),
    "cheeky": Expression("a cheeky wink", "tongue", "high", "easy", shut=1),
    "calm": Expression("a quiet smile", "small", "level", "level"),
}

_BROWS = {
    "easy": "M8-10Q17-15 25-9Q17-12 8-9z",
    "high": "M8-12Q17-19 25-11Q17-16 8-11z",
    "level": "M8-9Q18-13 25-9Q18-10 8-8z",
    "soft": "M8-12Q16-16 25-9Q16-13 8-11z",
}

_THROAT = "#571626"
_TONGUE = "#f0747f"


def head(jaw: str, skin: Skin, ears: bool) -> str:
    lobes = line(both("M37 4l-1 7"), skin.shade, 12) + line(both("M40 4q-3 2-2 7"), skin.crease, 1.2)
    return (
        (lobes if ears else "")
        + fill(f"M-36-14C-36-60 36-60 36-14{JAWS[jaw]}z", skin.base)
        + fill("M36-14V6Q35 24 24 36Q34 14 29-20z", skin.shade, 0.5)
        + line(both("M20 18l5-1"), "#f4505e", 10, 0.13)
        + line("M-1 12v2M-27 12l5-1", "#ffe9d6", 3, 0.16)
    )


def _mouth(kind: str, skin: Skin, lip: str) -> str:
    if kind in ("grin", "beam", "slant"):
        shape, teeth = {
            "grin": ("M-15 27Q0 30 15 27C11 43-11 43-15 27z", "M-13 28Q0 31 13 28L11 33Q0 37-11 33z"),
            "beam": ("M-13 28Q0 30 13 28C8 40-8 40-13 28z", "M-12 29Q0 31 12 29Q9 35 0 35T-12 29"),
            "slant": ("M-11 30Q3 30 15 26C11 39-4 41-11 30z", "M-10 31Q3 31 14 27Q10 35 1 35Q-7 35-10 31"),
        }[kind]
        return edged(shape, _THROAT, lip) + fill(teeth, WHITE)
    if kind == "laugh":
        return (
            edged("M-13 27Q0 29 13 27C12 46-12 46-13 27z", _THROAT, lip)
            + fill("M-12 28Q0 30 12 28L10 32Q0 34-10 32z", WHITE)
            + fill("M-7 38Q0 33 7 38Q0 43-7 38", _TONGUE)
        )
    lips, parting = {
        "smile": ("M-12 29Q-3 28 0 30Q3 28 12 29C7 40-7 40-12 29", "M-13 28Q0 38 13 28"),
        "small": ("M-9 30Q-3 28 0 30Q3 28 9 30C6 39-6 39-9 30", "M-10 29Q0 36 10 29"),
        "smirk": ("M-9 31Q2 29 12 28C8 39-4 39-9 31", "M-9 31Q4 35 13 27m-1-1l3 2"),
        "tongue": ("M-2 33L9 31C13 43 0 45-2 33", "M-13 28Q0 38 13 28"),
    }[kind]
    return fill(lips, _TONGUE if kind == "tongue" else lip) + line(parting, mix(lip, "#20040c", 0.6), 1.6)


def _eyes(expression: Expression, shape: int, iris: str, lashes: bool) -> str:
    upper, lower, width = EYES[shape]
    shut = "M8 4Q16-4 24 4"
    lash = "l3-3" if lashes else ""
    if expression.shut == 2:
        return line(both(shut + lash), DARK, 2.6)
    centres = [-15.5 + expression.gaze] + ([] if expression.shut else [15.5 + expression.gaze])
    irises = "".join(f"M{x:g} 1.8h0" for x in centres)
    return (
        fill(flipped(upper + lower) if expression.shut else both(upper + lower), WHITE)
        + line(irises, iris, width)
        + line(irises, DARK, 5)
        + line(flipped(upper + lash) + (shut if expression.shut else upper) + lash, DARK, 2.3)
        + line("".join(f"M{x + 2:g} .4h0" for x in centres), WHITE, 2.8)
    )


def features(
    expression: Expression, skin: Skin, *, eyes: int, iris: str, nose: int, brow: str, lashes: bool
) -> str:
    """Eyes, brows, nose and mouth. Long lashes come with finer brows and brighter lips."""
    lip = mix(skin.lip, "#d81e5b", 0.2) if lashes else mix(skin.lip, skin.base, 0.4)
    brows = flipped(_BROWS[expression.left_brow]) + _BROWS[expression.right_brow]
    return (
        _eyes(expression, eyes, iris, lashes)
        + edged(brows, brow, brow, 1 if lashes else 2.4)
        + line(NOSES[nose], skin.crease, 1.8)
        + _mouth(expression.mouth, skin, lip)
    )


def extra(name: str, jaw: str, skin: Skin, accent: str) -> str:
    """Glasses, freckles and the like."""
    # Dark wire would vanish on the deepest skin.
    wire = GOLD if skin in SKINS[7:] else DARK
    square = both("M5-3q0-4 5-4h15q5 0 5 5q0 15-12 15Q5 13 5-3")
    return {
        "specs": line(
            ring(-17, 2, 12.5) + ring(17, 2, 12.5) + "M-4 0q4-3 8 0" + both("M30 0l6-2"), wire, 1.7
        ),
        "glasses": line(square + "M-5-1h10" + both("M30-3h6"), mix(accent, wire, 0.55), 2.5),
        "freckles": line(both("M14 15h0m5 3h0m2-5h0m4 4h0M8 12h0"), skin.crease, 1.7),
        "dimples": line(both("M17 25l2 2"), skin.crease, 1.4),
        "mole": line("M-21 24h0", mix(skin.crease, DARK, 0.5), 2.4),
        "stud": line("M-39 14h0", "#ffe9a0", 4.5),
        "hoops": line(ring(-39, 21, 6.5) + ring(39, 21, 6.5), GOLD, 2.2),
        "aid": line("M39-3q7-1 7 9", "#1670d8", 4.5) + line("M39-2l-1 9", WHITE, 1.4),
        "stubble": fill(f"M36 4{JAWS[jaw]}Q-30 28-19 31Q-14 43 0 42Q14 43 19 31Q30 28 36 4", DARK, 0.2),
        "beard": fill("M37 4C38 36 20 54 0 54S-38 36-37 4Q-31 34-14 42Q0 47 14 42Q31 34 37 4", DARK)
        + fill(both("M0 24Q8 21 18 25Q8 28 0 26z"), DARK),
        "paint": line("M-27 19l7-2m-4 8h0", "#19b8c9", 4),
        "pencil": line("M37 2L57-20", GOLD, 4.5) + line("M56-19l2-2", _TONGUE, 4.5),
    }[name]
