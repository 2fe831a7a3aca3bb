"""A poseable figure about 50 tall with its feet at the origin, and the game pieces made of it."""

from dataclasses import dataclass

from dreamgames.content.looks import SKINS, FigureLook, Looks
from dreamgames.content.pictures import pen
from dreamgames.content.pictures.cast import hair_behind, hair_in_front, pair_of
from dreamgames.content.pictures.pen import WHITE, both_sides, disc, flat, line, mirrored, oval, path, tube
from dreamgames.content.themes import theme_named
from dreamgames.errors import SetupError
from dreamgames.render.palette import COLOURS, INK, SHAPES
from dreamgames.render.svg import badge, placed

# Where the right hand or foot goes; the left is its mirror image.
_HANDS = {
    "down": (10, -13),
    "low": (13, -16),
    "out": (17, -21),
    "up": (17, -32),
    "wave": (14, -26),
    "chest": (3, -15),
    "cheek": (9, -26),
}
_FEET = {
    "stand": ((-3.5, -1.5), (3.5, -1.5)),
    "wide": ((-7, -1.5), (7, -1.5)),
    "kick": ((-3, -1.5), (12, -7)),
    "jump": ((-10, -5), (10, -4)),
    "sit": ((-11, -7), (11, -7)),
    "ride": ((1, -1.5),),
}

_OPEN_EYE = flat(oval(4.5, 0.8, 1.55, 2.1, INK), disc(5, 0, 0.65, WHITE))
_HAPPY_EYE = line("M2.7 1.5Q4.5 -1.3 6.3 1.5", width=1.1)
_SMILE = line("M-2.6 5Q0 7.8 2.6 5")
_GRIN = flat(path("M-3.3 4.3H3.3C3.3 9.6 -3.3 9.6 -3.3 4.3Z", INK), oval(0, 7, 1.8, 1, "#ff7d94"))
_FACES = {
    "smile": both_sides(_OPEN_EYE) + _SMILE,
    "grin": both_sides(_OPEN_EYE) + _GRIN,
    "laugh": both_sides(_HAPPY_EYE) + _GRIN,
    "wink": mirrored(_OPEN_EYE) + _HAPPY_EYE + _GRIN,
    "calm": both_sides(line("M2.7 0.5Q4.5 2.8 6.3 0.5", width=1.1)) + _SMILE,
    "wow": both_sides(_OPEN_EYE + line("M3 -3.2Q5 -4 6.6 -2.4", width=0.7))
    + flat(oval(0, 6.3, 1.8, 2.3, INK)),
}
_DETAILS = {
    "plain": "",
    "glasses": pen.inked(both_sides(disc(4.7, 0.7, 3.7, "none")), line("M-1 0H1"), width=0.8),
    "freckles": flat(both_sides(disc(6, 4, 0.45, pen.WOOD) + disc(7.8, 3.6, 0.45, pen.WOOD))),
}


@dataclass(frozen=True)
class Figure:
    look: FigureLook
    colour: str
    shape: str

    @property
    def skin(self) -> str:
        return SKINS[self.look.skin]

    def head(self, mood: str, hat: str = "") -> str:
        """The face and fringe, centred on the origin."""
        return "".join((
            both_sides(disc(10.8, 1.8, 2, self.skin)),
            oval(0, 0, 11, 10.3, self.skin),
            flat(both_sides(oval(7.2, 4.6, 2.1, 1.4, "#ff6b81")), opacity=0.45),
            _FACES[mood],
            hair_in_front(self.look, COLOURS[self.colour].main),
            _DETAILS[self.look.detail],
            hat,
        ))  # fmt: skip

    def _legs(self, legs: str) -> str:
        dark = COLOURS[self.colour].dark
        cloth, width, shoe = (self.skin, 2.6, dark) if self.look.clothes == "dress" else (dark, 3.8, WHITE)
        return "".join(
            tube(f"M{2.8 if x > 0 else -2.8} -11L{x} {y - 1}", cloth, width)
            + placed(oval(0, 0, 3.3, 1.9, shoe), x * 1.15, y, turn=0 if y > -3 else -5 * x)
            for x, y in _FEET[legs]
        )

    def _clothes(self) -> str:
        shades = COLOURS[self.colour]
        if self.look.clothes == "dress":
            cloth = path("M-5 -25H5L6 -17L10.5 -8Q0 -4.5 -10.5 -8L-6 -17Z", shades.main)
            cloth += line("M-8.5 -9.5Q0 -6.8 8.5 -9.5", shades.light, 1.3)
        else:
            cloth = path("M-5.5 -25H5.5Q7.5 -18 7.2 -10.5Q0 -9 -7.2 -10.5Q-7.5 -18 -5.5 -25Z", shades.main)
        return cloth + flat(placed(path(SHAPES[self.shape], WHITE), 0, -17, 0.42))

    def _arm(self, pose: str) -> str:
        x, y = _HANDS[pose]
        elbow = (10, -16) if pose in ("chest", "cheek") else ((6 + x) / 2 + 1, (y - 21) / 2 + 1)
        return tube(f"M6 -21.5Q{elbow[0]:g} {elbow[1]:g} {x} {y}", COLOURS[self.colour].main, 3)

    def _hand(self, pose: str, held: str) -> str:
        x, y = _HANDS[pose]
        return (placed(held, x, y) if held else "") + disc(x, y, 2.2, self.skin)

    def posed(
        self,
        arms: str = "down down",
        mood: str = "smile",
        legs: str = "stand",
        *,
        left: str = "",
        right: str = "",
        hat: str = "",
        cape: str = "",
        tilt: float = 0,
    ) -> str:
        """`left` and `right` are held in the hands as we see them; `hat` is drawn round the head's centre."""
        left_arm, right_arm = arms.split()
        return "".join((
            cape,
            placed(hair_behind(self.look, COLOURS[self.colour].main), 0, -34, turn=tilt),
            self._legs(legs),
            mirrored(self._arm(left_arm)) + self._arm(right_arm),
            self._clothes(),
            placed(self.head(mood, hat), 0, -34, turn=tilt),
            mirrored(self._hand(left_arm, left and mirrored(left))) + self._hand(right_arm, right),
        ))  # fmt: skip


def figures_of(theme: str, colour: str, shape: str, looks: Looks | None = None) -> tuple[Figure, Figure]:
    """A player's walker and partner."""
    for noun, name, known in (("colour", colour, COLOURS), ("shape", shape, SHAPES)):
        if name not in known:
            raise SetupError(f"There is no {noun} called {name!r}. Choose from {', '.join(known)}.")
    walker, partner = looks or pair_of(theme, colour)
    return Figure(walker, colour, shape), Figure(partner, colour, shape)


def _stand(colour: str, radius: float) -> str:
    shades = COLOURS[colour]
    side = path(f"M{-radius} -4V1A{radius} 4.5 0 0 0 {radius} 1V-4Z", shades.main)
    return side + oval(0, -4, radius, 4, shades.light)


def piece(theme: str, colour: str, shape: str, figure: str, looks: Looks | None = None) -> str:
    """The "walker", "partner" or "pair" on a stand whose foot is centred on the origin."""
    walker, partner = figures_of(theme, colour, shape, looks)
    if figure == "walker":
        body = _stand(colour, 13) + placed(walker.posed("down low", "grin", "wide"), 0, -5)
    elif figure == "partner":
        body = _stand(colour, 13) + placed(partner.posed("down wave", "smile"), 0, -5)
    elif figure == "pair":
        body = _stand(colour, 19)
        inner = "low" if theme_named(theme).name == "classic" else "down"
        body += placed(walker.posed(f"down {inner}", "grin"), -9.2, -5, 0.82)
        body += placed(partner.posed(f"{inner} down", "laugh"), 9.2, -5, 0.82)
    else:
        raise SetupError(f"There is no figure called {figure!r}. Choose walker, partner or pair.")
    return pen.sticker(pen.inked(body)) + placed(badge(colour, shape), 0, 1.6, 0.42)
