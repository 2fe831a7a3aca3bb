"""Hairstyles, head coverings and hats, drawn round a skull 72 wide whose top is at -48."""

from typing import NamedTuple

from dreamgames.content.portraits.faces import Skin
from dreamgames.content.portraits.pen import (
    WHITE,
    arc,
    both,
    darker,
    dot,
    edged,
    fill,
    lighter,
    line,
    ring,
    scallops,
)
from dreamgames.render.palette import CREAM, GOLD

# Each colour with the shine on it.
HAIR_COLOURS = {
    "black": ("#231a26", "#544a63"),
    "dark": ("#3d251f", "#73493a"),
    "brown": ("#6b4026", "#9e683f"),
    "auburn": ("#8e3620", "#c5603a"),
    "ginger": ("#d2622a", "#f59a52"),
    "sandy": ("#b98548", "#e3b775"),
    "blond": ("#e3ae4a", "#fbe193"),
    "pink": ("#e0488f", "#ff97c4"),
    "blue": ("#2a56b8", "#62a0f2"),
    "purple": ("#6437a8", "#a078e0"),
    "teal": ("#0d7f80", "#43bdb4"),
    "red": ("#b82438", "#e8636e"),
    "navy": ("#25346e", "#5468ad"),
}


class Style(NamedTuple):
    """`hairline` runs from ear to ear and `outline` returns over the top.

    `ropes` and `back_ropes` are the centre lines of locs or braids, and `ties` are dots of colour.
    """

    words: str
    hairline: str
    outline: str
    shine: str = ""
    back: str = ""
    ropes: str = ""
    back_ropes: str = ""
    plaited: bool = False
    partings: str = ""
    ties: str = ""
    ears: bool = True
    drape: str = ""
    cloth: bool = False


def _coils(*rings: tuple[float, float, float, float, float, float, int]) -> str:
    curls = ("q1-5 6-3", "q4 3 6-2", "q-3-4 2-6")
    points = [point for each in rings for point in arc(*each)]
    return "".join(f"M{x - 2:g} {y:g}{curls[index % 3]}" for index, (x, y) in enumerate(points))


_NEAT = "M-35 3L-33-15Q-28-20-27-30Q0-35 27-30Q28-20 33-15L35 3"
_ROUND = "M-36 2C-33-22-20-33 0-33S33-22 36 2"
_PARTED = "M-36 3C-31-14-10-18 0-35C10-18 31-14 36 3"
_SIDE = "M-36 5C-30-14 2-15 15-34Q22-14 36 3"
_CLOSE = "L38-4C45-71-45-71-38-4z"
_FULL = "L41 0C52-76-52-76-41 0z"
_RINGLETS = scallops([(-35, -4), (-30, -19), (-17, -24), (-2, -25), (13, -26), (28, -20), (35, -4)], "M")
_COMBED = both("M8-41Q22-38 31-24M12-48Q24-46 31-37")

STYLES = {
    "quiff": Style(
        "a {} quiff",
        "M-35 4L-32-15Q-27-21-27-31Q0-24 26-33Q27-21 32-15L35 4",
        "L39-4C42-22 44-38 36-48C34-64 18-71 2-70S-20-66-33-70Q-34-62-29-55C-46-46-42-20-39-4z",
        "M-14-35Q-24-44-21-58M2-35Q-2-52-12-61M17-38Q16-54 4-62M28-42Q28-50 24-55",
    ),
    "curtains": Style(
        "{} curtains",
        "M-36 5L-33-7C-14-10-17-35 0-33C17-35 14-10 33-7L36 5",
        "L40-2Q49-6 46-22C43-52 22-66 0-57C-22-66-43-52-46-22Q-49-6-40-2z",
        both("M5-42C22-46 21-22 36-15M9-52Q32-52 39-26"),
    ),
    "buzz": Style(
        "a {} buzz cut", _NEAT, "L38-4Q42-32 34-44Q24-56 0-56T-34-44Q-42-32-38-4z",
        both("M5-40v-1M15-39v-1M25-37v-1M10-47v-1M20-46v-1M32-30v-1") + "M0-49v-1",
    ),
    "flattop": Style(
        "a {} flat-top",
        _NEAT,
        "L38-4L40-60Q40-68 30-69Q0-73-30-69Q-40-68-40-60L-38-4z",
        "M-29-58v9m12-13v8m12-9v10m12-10v7m12-6v9m11-6v7M-37-22l5-5",
    ),
    "curls": Style(
        "{} curls", _RINGLETS, scallops(arc(0, -20, 44, 44, -22, 202, 11)) + "z",
        _coils((0, -20, 34, 33, 10, 170, 6), (0, -22, 18, 17, 40, 140, 2)),
    ),
    "fade": Style(
        "short {} coils",
        _NEAT,
        "L38-4" + scallops(arc(0, -29, 39, 34, 0, 180, 11)) + "L-38-4z",
        _coils((0, -30, 29, 24, 20, 160, 5), (0, -30, 14, 11, 40, 140, 1)),
    ),
    "afro": Style(
        "a {} afro", _ROUND, _CLOSE, _coils((0, -20, 49, 46, -5, 185, 8), (0, -20, 31, 29, 45, 135, 3)),
        scallops(arc(0, -18, 59, 57, -50, 230, 17), "M"),
    ),
    "spikes": Style(
        "spiky {} hair",
        "M-35 4L-32-16L-26-29L-18-25L-13-31L-3-25L3-32L13-26L18-32L27-28L32-16L35 4",
        "L39-4L42-30L48-40L39-43L41-57L29-55L25-69L14-61L5-74L-4-62L-17-71L-21-58L-35-62L-34-48L-47-44"
        "L-41-32L-39-4z",
        "M-25-38l-4-11M-11-40l-3-17M4-41l1-19M18-40l4-15M30-36l4-9",
    ),
    "parting": Style(
        "side-parted {} hair",
        "M-35 4L-32-16Q-25-22-22-33C-6-22 14-23 29-27Q29-19 33-14L35 4",
        "L39-4Q44-20 43-34C46-56 6-72-22-54C-44-52-44-24-39-4z",
        "M-17-42Q6-30 33-37M-15-50Q10-56 30-46M-27-44Q-35-37-36-25",
    ),
    "sweep": Style(
        "a swept {} fringe",
        "M-36 5L-34-9Q-16-11-5-22L-8-14Q12-18 22-31Q26-16 33-11L36 5",
        "L40-3C50-26 44-50 27-54L30-62L18-58C-12-70-42-52-44-24Q-45-16-50-12L-42-9z",
        "M16-42Q-2-25-30-20M12-51Q-18-52-33-32M28-43Q37-34 38-20",
    ),
    "crop": Style(
        "a {} crop",
        "M-35 4L-32-15L-28-23L-19-21L-16-27L-12-21L2-22L5-28L9-22L28-23L32-15L35 4",
        "L39-4C43-22 44-40 33-50Q20-62 2-59L-6-64L-8-58C-44-57-44-26-39-4z",
        "M-26-32q1-10 9-16M-7-34q0-10 6-16M15-32q3-9-1-17M29-31q1-6-3-12",
    ),
    "tousle": Style(
        "tousled {} hair",
        "M-35 4L-32-14Q-25-18-24-28Q-18-19-7-17Q-11-23-9-29Q2-18 16-19Q11-24 12-30Q20-22 31-19L35 4",
        "L40-4Q46-16 43-26L50-31Q42-34 41-42Q38-56 24-58L26-67Q16-61 8-64Q-8-70-22-59Q-30-57-39-60"
        "L-36-49Q-46-40-44-28L-49-22L-42-19L-39-4z",
        "M-18-47q0 10 7 14M-4-55q2 17 16 20M14-52q8 15 19 19M-29-45q-7 8-6 17",
    ),
    "surfer": Style(
        "shaggy {} hair",
        "M-35 4L-32-10Q-20-16-15-33Q-11-21-1-17L-3-25Q10-14 24-15L20-21Q27-17 32-12L35 4",
        "L41-3L52-1Q45-8 46-18L51-20Q44-26 43-34C36-60 8-68-12-58C-36-62-44-42-44-30Q-45-22-51-17L-45-15"
        "Q-45-6-51 0L-41-3z",
        "M-6-43Q8-27 33-24M0-53Q24-52 35-35M-21-48Q-24-30-37-20",
        "M-42-10Q-44 10-51 18L-42 19Q-42 28-46 34L-35 31L-32 41L-20 36H20L32 41L35 31L46 34Q42 28 42 19"
        "L51 18Q44 10 42-10",
    ),
    "twists": Style(
        "short {} twists", _NEAT, "L38-4C50-80-50-80-38-4z",
        ropes="M-22-47q-14 2-17 16M-12-55q-12-4-21 5M-4-57q-4-6-13-4M4-56q5-7 13-4M14-53q13-3 20 6"
        "M24-44q13 3 15 16M-16-43q-10 6-10 18M-5-47q-8 10-7 21M4-46q-2 10 2 20M13-44q9 6 10 19",
    ),
    "locs": Style(
        "{} locs", _ROUND, _FULL,
        ropes=both("M5-52Q44-54 47-2M4-43Q34-42 38-10M5-36Q24-34 28-19"),
        back_ropes=both("M42-24Q54 10 53 44M38-10Q46 24 43 56M32 10Q36 34 32 52M23 30v16"),
    ),
    "toplocs": Style(
        "tied-up {} locs", _NEAT, _CLOSE, both("M24-35Q20-45 10-50M8-37L4-49"),
        back_ropes=both("M3-52Q4-72 16-72M5-52Q20-70 33-60M6-50Q30-60 40-44") + "M0-52Q-4-66-1-75",
        ties="M-7-55H7",
    ),
    "cornrows": Style(
        "{} cornrows", _NEAT, _CLOSE,
        ropes=both("M7-35L5-53M20-34Q20-44 15-51M32-25Q34-38 26-46"), plaited=True,
        partings=both("M13-33Q13-45 10-54M26-30Q28-42 21-50") + "M0-33V-55",
    ),
    "topknot": Style("a {} topknot", _NEAT, _CLOSE, both("M25-35Q20-45 9-50M8-38L4-48"), ring(3, -63, 13)),
    "turban": Style(
        "a {} turban",
        "M-37 6Q-28-20 0-33Q28-20 37 6",
        "Q47 2 46-22C46-52 20-70 0-72C-20-70-46-52-46-22Q-47 2-37 6z",
        "M0-34Q18-46 30-56M-42-12Q-22-42 20-63M-42-28Q-24-52 8-68M9-37Q32-27 42-10M19-44Q35-37 43-26",
        cloth=True,
    ),
    "long": Style(
        "long {} hair", _PARTED, "L44 20C58-82-58-82-44 20z", _COMBED + both("M42 2Q46 40 43 66"),
        "M-45-14Q-54 40-54 90H54Q54 40 45-14", ears=False,
    ),
    "waves": Style(
        "long {} waves", _SIDE, "L45 10C56-40 36-62 14-57C-30-72-56-36-45 10z",
        "M8-43Q-8-27-32-19M4-52Q-26-51-37-30M22-45Q36-36 39-16" + both("M44 8q9 14 3 27t5 28"),
        "M-44-20C-60 0-50 12-58 28S-52 50-61 64Q-66 82-46 90H46Q66 82 61 64C52 50 66 44 58 28S60 0 44-20",
        ears=False,
    ),
    "bob": Style(
        "a {} bob",
        "M-32 26Q-33 0-31-17Q-18-20 8-19L11-27L14-19Q24-19 31-17Q33 0 32 26",
        "v8L46 14C60-82-60-82-46 14L-32 34z",
        "M-30-33q5-12 15-15M-14-30q1-11 7-17M24-30q0-9-6-16" + both("M41-12q4 24-1 44"),
        "M-46-10C-56 30-50 48-24 47H24C50 48 56 30 46-10", ears=False,
    ),
    "lob": Style(
        "flicked {} hair", _SIDE, "L44 8C54-40 34-62 14-56C-30-70-54-36-44 8z",
        "M8-43Q-8-27-32-19M4-51Q-26-50-36-30M22-45Q34-36 38-16" + both("M42 14q-1 24 6 34"),
        "M-45-10C-50 20-44 38-60 44Q-52 62-20 54H20Q52 62 60 44C44 38 50 20 45-10", ears=False,
    ),
    "bun": Style("a {} bun", _PARTED, _FULL, _COMBED + "M-9-68q9-7 18 0", ring(0, -64, 17), ties="M-9-57H9"),
    "buns": Style(
        "two {} buns", _PARTED, _FULL, _COMBED + both("M32-61q12-3 14 9"),
        ring(-36, -52, 17) + ring(36, -52, 17)
    ),
    "ponytail": Style(
        "a {} ponytail", _SIDE, _FULL, "M8-42Q-8-27-30-19M4-50Q-22-48-32-32M42-58Q60-48 55-16T58 24",
        "M18-52C34-82 72-66 67-24S68 24 60 48C38 32 46 0 38-24", ties="M26-53l7 7",
    ),
    "puffs": Style(
        "{} puffs", _ROUND, _CLOSE, _coils((-42, -50, 12, 12, 30, 210, 2), (42, -50, 12, 12, -30, 150, 2)),
        scallops(arc(-41, -49, 22, 22, 0, 360, 10), "M") + scallops(arc(41, -49, 22, 22, 0, 360, 10), "M"),
        ties=both("M22-48l10 11"),
    ),
    "braids": Style(
        "long {} braids", _PARTED, _FULL, back="M-42-10V70H42V-10",
        ropes=both("M4-52C46-52 50-10 52 30T55 88M4-42C38-38 42-10 43 30T44 96"), plaited=True, ears=False,
    ),
    "plaits": Style(
        "{} plaits", _PARTED, _FULL, _COMBED + both("M33 30" + "l5 5 5-5m-10 11" * 5),
        "M-40 0Q-47 16-43 30H43Q47 16 40 0", ties=both("M34 83h8"),
        drape=both("M33 22" + "q-6 6 0 12" * 5 + "q-6 10 5 17q11-7 5-17" + "q7-6 0-12" * 5),
    ),
    "ringlets": Style(
        "long {} curls", _RINGLETS, scallops(arc(0, -18, 44, 44, -22, 202, 9)) + "z",
        _coils((0, 8, 49, 58, -40, 220, 11)), scallops(arc(0, 8, 58, 66, -70, 250, 15), "M"), ears=False,
    ),
    "pixie": Style(
        "a {} pixie cut",
        "M-35 12Q-35-2-32-9C-12-10 8-18 18-31Q24-16 32-11Q35 0 35 12",
        "L40-3C50-30 40-54 22-55C-10-74-56-48-40-3z",
        "M11-41Q-6-23-32-18M8-51Q-22-50-34-30M25-44Q35-36 37-20",
    ),
    "hijab": Style(
        "a {} hijab",
        "M-35 8C-35-20-18-32 0-32S35-20 35 8",
        "L45 8C54-80-54-80-45 8z",
        "M-38-16C-28-50 28-50 38-16M40 26Q28 64-22 68M36 56Q16 84-22 80M-40 26Q-34 46-18 55",
        drape="M-45 4Q-47 36-37 54Q-52 70-44 80Q-10 104 26 86Q54 74 38 54Q47 36 45 4z",
        ears=False, cloth=True,
    ),
}  # fmt: skip

HATS = {
    "beret": "a beret",
    "band": "a sweatband",
    "bucket": "a bucket hat",
    "beanie": "a bobble hat",
    "propeller": "a propeller cap",
    "party": "a party hat",
}


def _ropes(path: str, colour: str, shine: str, plaited: bool) -> str:
    if plaited:
        return line(path, colour, 10, dash="1 6") + line(path, shine, 3, dash="1 6")
    return line(path, colour, 10) + line(path, shine, 2, dash="5 5")


def behind(style: Style, colour: str) -> str:
    main, shine = HAIR_COLOURS[colour]
    deep = darker(main, 0.14)
    return fill(style.back, deep) + _ropes(style.back_ropes, deep, shine, style.plaited)


def shadow(style: Style, skin: Skin) -> str:
    # Cut square and short of the ends, or it would show on hair that covers the ears.
    return line(style.hairline, skin.shade, 4, dash="0 1 18 9").replace(
        "/>", ' pathLength="20" stroke-linecap="butt"/>'
    )


def in_front(style: Style, colour: str, skin: Skin, accent: str) -> str:
    main, shine = HAIR_COLOURS[colour]
    return (
        fill(style.hairline + style.outline, main)
        + line(style.shine, shine)
        + _ropes(style.ropes, main, shine, style.plaited)
        + line(style.partings, skin.shade, 1.5)
        + line(style.ties, accent, 5)
    )


def hat(name: str, colour: str) -> str:
    deep = darker(colour)
    return {
        "beret": fill("M-40-32C-62-46-34-72 6-70S70-40 42-29Q0-46-40-32", colour)
        + line("M-38-33Q0-47 40-31M6-69l2-7", deep, 5),
        "band": line("M-36-20Q0-34 36-20", WHITE, 10) + line("M-38-19Q0-35 38-19", colour, 3),
        "bucket": fill("M-44-28C-44-62-30-66 0-66S44-62 44-28z", "#d9c48a")
        + fill("M-43-34Q0-43 43-34Q52-26 55-13Q0-33-55-13Q-52-26-43-34", "#b89f5e")
        + line("M-41-36Q0-45 41-36", "#4a6b35", 5),
        "beanie": fill("M-44-30C-46-80 46-80 44-30z", colour)
        + dot(0, -71, 9, CREAM)
        + line("M-38-27Q0-40 38-27", deep, 16)
        + line("M-38-27Q0-40 38-27", lighter(colour), 4, dash="0 8"),
        "propeller": fill("M-43-26C-46-76 46-76 43-26z", "#e8404a")
        + fill("M-20-30Q-20-58 0-64Q20-58 20-30z", GOLD)
        + line("M-41-25Q0-35 41-25", "#2670d0", 8)
        + line("M0-63v-9", "#2670d0", 4)
        + edged(both("M0-72q26-11 27 0q-1 8-27 0"), "#2fb36a", WHITE, 1),
        "party": fill("M4-49L35-73L39-34Q19-35 4-49", colour)
        + line("M18-48h0m13 5h0m-4-14h0", WHITE, 4.5)
        + dot(35, -72, 5, GOLD),
    }[name]
