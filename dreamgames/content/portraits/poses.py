"""How people sit, and what they do with the hand that holds nothing.

The prop is on the right and the free arm on the left. The painter mirrors some people afterwards.
"""

from typing import NamedTuple

from dreamgames.content.portraits.clothes import Sleeve
from dreamgames.content.portraits.faces import Skin
from dreamgames.content.portraits.looks import Look
from dreamgames.content.portraits.pen import WHITE, darker, edged, fill, line, moved

# Each has its wrist at the origin and its thumb on the right. Creases run clockwise, or they cut holes.
_OPEN = (
    "M-8 3Q-13-6-14-18L-22-33c-2-5 4-8 7-3l6 11-4-19c-1-6 7-7 8-1l3 18 1-21c0-6 8-5 8 0v21l5-17c2-5 9-3 7 2"
    "L14-17l7-6c5-3 8 2 5 5Q16-6 8 3M2-7q0-6 6-9"
)
_FLAT = (
    "M-8 3Q-14-8-14-20l-1-15c0-5 6-5 7 0v11-18c0-5 7-5 7 0v17-20c0-5 7-5 7 0v20l1-16c0-5 7-5 7 0"
    "L13-18l6-8c3-4 8 0 6 4Q18-6 8 3"
)
_THUMB = (
    "M-8 3Q-16-6-13-17Q-7-25-7-32l-2-9c-1-7 7-8 10-2q3 7 2 16h10c5 0 5 7 0 7H1h13c5 0 5 7 0 7H1h12"
    "c5 0 5 7-1 7H2h9c5 0 4 6-2 6L8 3"
)
_PEACE = (
    "M-8 3Q-16-6-16-20c0-6 7-6 7-2q0-6 4-6l-4-20c-1-6 7-7 8-1l4 20 6-19c2-6 10-3 8 2l-5 22Q18-10 8 3"
    "M-9-22v7q-3 4-6 0M-5-28q4 1 3 7M1-7q0-4 4-7H0c-5 1-6-6-1-7l12-2"
)
_FIST = "M-8 3Q-17-8-16-22c0-6 8-7 8-2v7-9c0-6 8-6 8 0v8-8c0-6 8-6 8 0v9-7c1-5 8-4 8 1v7Q18-7 8 3"


class Arm(NamedTuple):
    """A forearm that rises from below the picture. `wrist` places it, hand and all."""

    hand: str
    wrist: str
    flourish: str = ""


class Pose(NamedTuple):
    """`frame`, `head` and `prop` are transforms. `turn` moves the features, to look to one side.

    A `frame` must leave the foot of the body, at 133, below the picture.
    """

    frame: str
    head: str
    prop: str = "translate(59 85)rotate(6)"
    turn: int = 0
    arm: Arm | None = None
    elbow_up: bool = False
    aloft: bool = False


POSES = {
    "wave": Pose(
        "matrix(.94 0 0 .94 9 8)",
        "rotate(7 0 50)",
        "translate(54 88)rotate(6)",
        -2,
        Arm(_OPEN, "translate(-76 64)rotate(-10)", "M-27-45q3-8 9-11m33-1q7 2 10 7"),
    ),
    "thumb": Pose("", "rotate(-6 0 50)", turn=2, arm=Arm(_THUMB, "translate(-66 106)rotate(8)")),
    "peace": Pose(
        "", "rotate(-10 0 50)", "translate(58 87)rotate(4)", 0, Arm(_PEACE, "translate(-63 84)rotate(-8)")
    ),
    "chin": Pose(
        "translate(4 4)",
        "rotate(-13 0 50)",
        "translate(56 86)rotate(6)",
        2,
        Arm(_FIST, "translate(-29 80)rotate(20)"),
    ),
    "heart": Pose(
        "", "rotate(12 0 50)", "translate(58 89)rotate(3)", -2, Arm(_FLAT, "translate(-44 120)rotate(52)")
    ),
    "elbow": Pose(
        "matrix(.92 0 0 .92 13 10)", "rotate(-7 0 50)", "translate(51 88)rotate(6)", 3, elbow_up=True
    ),
    "lean": Pose("translate(2 12)rotate(-9 0 100)", "rotate(-4 0 50)", "translate(61 75)rotate(12)", 4),
    "aloft": Pose("matrix(.9 0 0 .9-19 13)", "rotate(-9 0 50)", "translate(84 16)rotate(6)", 4, aloft=True),
}

_BY_EXPRESSION = {
    "grin": ("wave", "thumb", "aloft", "lean"),
    "smile": ("chin", "wave", "heart", "lean"),
    "beam": ("aloft", "wave", "peace", "heart"),
    "smirk": ("elbow", "chin", "lean"),
    "wink": ("thumb", "peace", "elbow"),
    "shy": ("heart", "elbow", "chin"),
    "laugh": ("heart", "elbow", "aloft"),
    "cheer": ("aloft", "wave", "peace"),
    "charm": ("elbow", "lean", "thumb"),
    "cheeky": ("peace",),
    "calm": ("chin",),
}


def pose_for(look: Look, number: int) -> Pose:
    """One of the poses that go with the person's expression."""
    names = _BY_EXPRESSION[look.expression]
    return POSES[names[(number + number // 4) % len(names)]]


def behind_head(skin: Skin, sleeve: Sleeve) -> str:
    """An arm with its elbow in the air, from the shoulder to the hand that the head hides."""
    return (
        line("M-66 5l30 11", skin.shade, 19)
        + fill("M-53 140C-52 100-96 66-116 6Q-121-16-98-14L-58-5l-7 24-15-3Q-64 56-26 69z", sleeve.colour)
        + sleeve.pattern("M-47 94Q-82 62-101 2")
        + line("M-80 16l-9-5M-58-4l-6 22", darker(sleeve.colour), 3)
    )


def raised(skin: Skin, sleeve: Sleeve) -> str:
    """The bent arm that holds a prop aloft."""
    return (
        line("M93 50l3 12", skin.base, 16)
        + fill("M48 76Q70 82 88 100L84 60h24q14 50 10 66Q112 146 60 130z", sleeve.colour)
        + sleeve.pattern("M98 78l5 46")
        + line("M85 63h23M88 100l2 8", darker(sleeve.colour), 3)
    )


def in_front(arm: Arm, skin: Skin, sleeve: Sleeve) -> str:
    hand = edged(arm.hand, skin.base, skin.crease, 1.1)
    return moved(
        hand + sleeve.forearm() + sleeve.pattern("M0 19v70") + line(arm.flourish, WHITE, 3), arm.wrist
    )
