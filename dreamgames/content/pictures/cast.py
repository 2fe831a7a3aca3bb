"""Who each colour's two figures are, and how their hair is drawn round a head at the origin."""

from dreamgames.content.looks import HAIRS, FigureLook, Looks
from dreamgames.content.pictures.pen import both_sides, disc, line, oval, path, puff, tube
from dreamgames.content.themes import theme_named

# A boy and a girl for the classic theme, then a friend who takes one of their places in the other.
_CAST = {
    "pink": (
        FigureLook("tan", "black", "swoop"),
        FigureLook("peach", "chestnut", "bunches", "dress", "freckles"),
        FigureLook("brown", "black", "bob"),
    ),
    "teal": (
        FigureLook("fair", "ginger", "spikes", detail="freckles"),
        FigureLook("brown", "black", "buns", "dress"),
        FigureLook("honey", "dark", "curls"),
    ),
    "gold": (
        FigureLook("deep", "black", "curls"),
        FigureLook("honey", "black", "bob", "dress", "glasses"),
        FigureLook("fair", "chestnut", "plaits"),
    ),
    "violet": (
        FigureLook("peach", "sandy", "mop", detail="glasses"),
        FigureLook("tan", "dark", "waves", "dress"),
        FigureLook("deep", "black", "spikes"),
    ),
    "blue": (
        FigureLook("honey", "black", "spikes"),
        FigureLook("fair", "ginger", "plaits", "dress", "freckles"),
        FigureLook("tan", "dark", "cloud"),
    ),
    "orange": (
        FigureLook("peach", "chestnut", "curls"),
        FigureLook("deep", "dark", "cloud", "dress"),
        FigureLook("honey", "black", "mop", detail="glasses"),
    ),
    "green": (
        FigureLook("brown", "dark", "swoop", detail="glasses"),
        FigureLook("fair", "sandy", "buns", "dress"),
        FigureLook("peach", "black", "bunches"),
    ),
    "red": (
        FigureLook("fair", "dark", "mop"),
        FigureLook("brown", "black", "plaits", "dress"),
        FigureLook("tan", "chestnut", "swoop", detail="freckles"),
    ),
}
_SHORT_STYLES = ("swoop", "spikes", "curls", "mop")


def pair_of(theme: str, colour: str) -> Looks:
    """The walker and the partner of a player who has not chosen any."""
    boy, girl, friend = _CAST[colour]
    if theme_named(theme).name == "classic":
        return boy, girl
    return (boy, friend) if friend.style in _SHORT_STYLES else (friend, girl)


def hair_behind(look: FigureLook, ribbon: str) -> str:
    hair = HAIRS[look.hair]
    match look.style:
        case "bunches":
            bunch = path("M8 -8C16 -12 16 0 15 4Q14 8 15 11C8 10 9 2 8 -8Z", hair)
            return both_sides(bunch + disc(10.5, -7.5, 2.2, ribbon))
        case "buns":
            return both_sides(disc(9, -10.5, 5, hair) + line("M7 -13Q10 -14.5 12 -11.5", ribbon, 1.3))
        case "bob":
            return path("M-13.5 7C-16 -20 16 -20 13.5 7Q13 11 8 11H-8Q-13 11 -13.5 7Z", hair)
        case "waves":
            return path(
                "M-12 -4C-12 -17 12 -17 12 -4Q16 2 13.5 6Q17 15 8 16H-8Q-17 15 -13.5 6Q-16 2 -12 -4Z", hair
            )
        case "plaits":
            plait = puff(hair, (10.5, 5, 2.6), (11.5, 9, 2.4), (12, 12.5, 2), (12.5, 17, 1.4))
            return both_sides(plait + oval(12.3, 14.8, 2.2, 1.3, ribbon))
        case "cloud":
            sides = [(side * x, y, 5) for x, y in ((6, -9), (9.5, -3), (9, 4)) for side in (1, -1)]
            return puff(hair, (0, -10, 5), *sides)
    return ""


_FRINGES = {
    "crop": "M-11 -0.5C-13 -16.5 13 -16.5 11 -0.5L9 -3L8 -6Q0 -8 -8 -6L-9 -3Z",
    "swoop": "M-11 1C-14 -7 -11 -11 -8 -11C-5 -17 5 -14 10 -15Q11 -12 9.5 -10Q13 -7 11 1L8.5 -5.5"
    "Q0 -2.5 -6 -6.5Q-9 -4 -11 1Z",
    "spikes": "M-11 1L-13 -8L-10.5 -8L-10 -13L-6 -12L-3 -15.5L0 -13L5 -15.5L6 -12L11 -12L10.5 -9L13 -7"
    "L11 1L8 -5.5L5 -4L2 -6.5L-2 -4L-4 -6.5L-8 -5Z",
    "mop": "M-11.5 2C-17 -19 17 -19 11.5 2L8.5 -4.5L6 -3L3.5 -6L0 -3.5L-3 -6L-6 -3L-8.5 -4.5Z",
    "bob": "M-11.5 2C-14 -18 14 -18 11.5 2L9 -4H3L2 -7L1 -4H-9Z",
    "waves": "M-11.5 3C-15 -18 15 -18 11.5 3Q10 -4 5 -8Q0 -2 -8 -2.5Z",
}
# The second outline runs the other way round, which leaves an opening for the face.
_SCARF = (
    "M-13.5 2C-16 -19 16 -19 13.5 2Q13 8 9.5 11Q7 15 0 15Q-7 15 -9.5 11Q-13 8 -13.5 2Z"
    "M-9.8 1C-9.8 13 9.8 13 9.8 1Q8.5 -6 0 -7.5Q-8.5 -6 -9.8 1Z"
)
_PARTING = "M-11.5 1C-13 -17 13 -17 11.5 1Q9 -4 4 -4.5Q1 -5.5 0 -8Q-1 -5.5 -4 -4.5Q-9 -4 -11.5 1Z"


def hair_in_front(look: FigureLook, ribbon: str) -> str:
    hair = HAIRS[look.hair]
    if look.style == "headscarf":
        return path(_SCARF, hair) + line("M-8 -6.5Q0 -12.5 8 -6.5M-6 11.5Q1 14 8 9.5", "#ffffff88", 1)
    if look.style == "curls":
        curls = ((9.5, -4.5, 2.6), (7.5, -9, 3.8), (2.7, -11, 3.8), (3, -8, 3))
        return puff(hair, *((side * x, y, size) for x, y, size in curls for side in (1, -1)))
    fringe = path(_FRINGES.get(look.style, _PARTING), hair)
    if look.style in ("cloud", "bob", "waves"):
        return fringe + tube("M-10 -5.5C-6 -13 6 -13 10 -5.5", ribbon, 1.6)
    return fringe + line("M-7 -8.5Q-5 -10.5 -2 -11", "#ffffff55", 1.3)
