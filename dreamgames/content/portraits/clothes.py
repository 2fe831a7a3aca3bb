"""Shoulders and what is worn on them. The picture ends at 132."""

from typing import NamedTuple

from dreamgames.content.portraits.faces import Skin
from dreamgames.content.portraits.pen import WHITE, both, darker, edged, fill, lighter, line
from dreamgames.render.palette import CREAM, GOLD

OUTFITS = {
    "jersey": "a team shirt",
    "track": "a tracksuit",
    "varsity": "a team jacket",
    "medal": "a medal",
    "dungarees": "paint-splashed dungarees",
    "stripes": "a striped top",
    "rollneck": "a roll-neck",
    "cardigan": "a cardigan",
    "tie": "a tank top and tie",
    "blazer": "a blazer",
    "bowtie": "a giant bow tie",
    "spots": "a spotty shirt",
    "backpack": "a backpack",
    "checks": "a checked shirt",
    "gilet": "a padded gilet",
    "hoodie": "a hoodie",
    "heart": "a heart jumper",
    "apron": "an apron",
    "denim": "a denim jacket",
}

_BODY = "M-76 133C-75 102-70 83-48 76L-17 65H17L48 76C70 83 75 102 76 133z"
_CREW = "M-18 66Q0 88 18 66"
_COLLAR = both("M16 60L0 78L14 88L25 68z")
_SIDES = both("M18 64L48 76C70 83 75 102 76 133H17Q22 100 18 64")
_DENIM = "#4577b8"


def _details(outfit: str, main: str, accent: str) -> tuple[str, str]:
    """The colour of the bottom layer, and everything on top of it."""
    deep = darker(main)
    collar = edged(_COLLAR, WHITE, "#d5cbd8", 1)
    match outfit:
        case "jersey":
            return main, (
                line(both("M26 72L50 80Q62 85 66 98") + _CREW, WHITE, 5) + line("M-8 97H9L-2 123", WHITE, 5.5)
            )
        case "track":
            return main, (
                fill("M-70 98L0 112L70 98L74 114L0 128L-74 114z", WHITE)
                + fill(both("M17 56L0 78L8 86L26 68z"), accent)
                + line("M0 79v54", deep, 3)
            )
        case "varsity":
            return CREAM, (
                fill("M-17 66L-48 76Q-54 100-50 133H50Q54 100 48 76L17 66Q0 88-17 66", main)
                + line(_CREW, deep, 8)
                + line(_CREW, WHITE)
                + line("M0 89v44", WHITE, 4.5, dash="0 12")
                + fill("M-29 91l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9z", GOLD)
            )
        case "medal":
            return main, (
                line(_CREW, deep, 4)
                + line("M-20 69L0 104L20 69", WHITE, 7)
                + line("M-20 69L0 104L20 69", "#e0344a", 2.5)
                + line("M0 111h0", "#d98f14", 26)
                + line("M0 111h0", "#ffd84d", 19)
            )
        case "dungarees":
            return CREAM, (
                line(_CREW, main, 4)
                + line(both("M31 74L25 102"), _DENIM, 9)
                + fill("M-33 99H33L37 133H-37z", _DENIM)
                + line("M-16 112l5-3M48 90h0M-50 98h0", "#ff5fa2", 8)
                + line("M8 120l7 2M-42 86h0" + both("M25 103h0"), "#ffd93b", 6)
                + line("M-6 124h0M12 107h0M-58 114l2 4", "#3fd6a4", 6)
            )
        case "stripes":
            return CREAM, line(
                "M-54 83Q0 97 54 83M-65 97Q0 111 65 97M-70 112Q0 125 70 112M-72 128Q0 138 72 128" + _CREW,
                main,
                5.5,
            )
        case "rollneck":
            return main, fill("M-18 56Q0 66 18 56L21 74Q0 88-21 74z", deep) + line(
                "M-17 66Q0 77 17 66", main, 1.5
            )
        case "cardigan":
            return CREAM, (
                fill("M-20 66L0 108L20 66L48 76C70 83 75 102 76 133H-76C-75 102-70 83-48 76z", main)
                + line("M-22 70L0 110L22 70M0 110v23", deep, 6)
                + line("M0 113h0m0 12h0", CREAM, 4)
                + collar
            )
        case "tie":
            return CREAM, (
                fill("M-22 67L0 102L22 67L46 75Q42 104 50 133H-50Q-42 104-46 75z", main)
                + fill("M-5 77H5L3 85L6 94L0 103L-6 94L-3 85z", darker(accent))
                + line(
                    "M-42 116l14-10 14 10 14-10 14 10 14-10 14 10l-14 10-14-10-14 10-14-10-14 10z",
                    lighter(main, 0.5),
                )
                + collar
            )
        case "blazer":
            return accent, line(_CREW, darker(accent), 3) + fill(_SIDES, main) + fill(
                both("M18 63L34 72L38 88L30 91L35 98L17 128z"), deep
            )
        case "bowtie":
            return main, (
                line(both("M36 75L33 133"), deep, 7)
                + collar
                + edged(both("M0 84L27 71Q33 85 27 99z"), "#e8304a", "#e8304a", 4)
                + line(both("M22 79h0m1 12h0m-10-6h0"), WHITE, 5)
                + line("M0 83v3", "#ad1a34", 10)
            )
        case "spots":
            return main, (
                line("M-46 88H50M-58 106H66M-66 124H70", accent, 10, dash="0 23")
                + fill(_COLLAR, WHITE)
                + line("M0 80v53", deep)
            )
        case "backpack":
            return main, (
                line(_CREW, deep, 6)
                + line(both("M40 76Q32 100 37 133"), "#54402f", 12)
                + line("M-34 106H34", "#54402f", 4)
                + line("M-3 106h6" + both("M35 92v3"), GOLD, 7)
            )
        case "checks":
            return main, (
                line(both("M24 74v59M47 81v52") + "M-61 94H61M-70 117H70", darker(main, 0.7), 9, 0.35)
                + line(both("M35 74v59M59 86v47") + "M-70 105H70", CREAM, 1.2, 0.7)
                + fill("M-12 76Q0 82 12 76L9 133H-9z", CREAM)
                + fill(both("M16 60L8 80L22 88L28 69z"), deep)
            )
        case "gilet":
            return accent, (
                line(_CREW, darker(accent), 4)
                + fill(both("M17 56Q28 58 31 69L51 77Q46 104 54 133H5V86Q18 76 17 56"), main)
                + line(both("M7 93q20 4 40-1M7 108q20 4 41-1M7 123q20 4 43-1"), deep)
            )
        case "hoodie":
            return main, (
                fill("M-16 56C-48 56-44 84 0 94C44 84 48 56 16 56Q18 72 0 80Q-18 72-16 56", deep)
                + line(both("M10 88q3 12 1 24"), WHITE, 2.5)
            )
        case "heart":
            return main, line(_CREW, deep, 6) + fill("M0 125C-30 106-14 88 0 101C14 88 30 106 0 125", CREAM)
        case "apron":
            return main, (
                line(_CREW, deep, 4)
                + line(both("M23 70L25 98"), CREAM, 5)
                + fill("M-28 96H28L38 133H-38z", CREAM)
                + fill("M0 123C-18 112-8 100 0 108C8 100 18 112 0 123", "#ee4f7b")
            )
        case _:
            return main, (
                line(_CREW, deep, 3)
                + fill(_SIDES, _DENIM)
                + fill(both("M17 59L34 72L33 90L18 81z"), lighter(_DENIM))
                + line(both("M30 101h18v12l-9 4-9-4zM23 92l-1 41"), "#f3cf85", 1.2)
            )


class Sleeve(NamedTuple):
    colour: str
    spots: str = ""
    stripes: str = ""

    def pattern(self, middle: str) -> str:
        """The spots or stripes, along a line down the middle of an arm."""
        if self.stripes:
            return line(middle, self.stripes, 25, dash="5.5 9").replace("/>", ' stroke-linecap="butt"/>')
        return line(middle, self.spots, 10, dash="0 21") if self.spots else ""

    def forearm(self) -> str:
        """Down from a wrist at the origin. Its edge makes it show against the chest."""
        return edged("M-12 9h24-24v-7h24l6 90h-36l6-83", self.colour, darker(self.colour), 1.5)


def sleeve(outfit: str, main: str, accent: str) -> Sleeve:
    jackets = {"cardigan": main, "blazer": main, "denim": _DENIM}
    colour = jackets.get(outfit) or _details(outfit, main, accent)[0]
    return Sleeve(colour, accent if outfit == "spots" else "", main if outfit == "stripes" else "")


def without_left_arm(body: str) -> str:
    """`shoulders`, cut off at the ribs. An inner viewport clips with no need for an id."""
    return f'<svg x="-53" width="140" height="140" viewBox="-53 0 140 140">{body}</svg>'


def shoulders(outfit: str, main: str, accent: str, skin: Skin) -> str:
    base, details = _details(outfit, main, accent)
    return (
        fill(_BODY, base)
        + fill("M-16 30V58Q-16 64-19 66Q0 90 19 66Q16 64 16 58V30z", skin.base)
        + fill("M-16 30V54Q0 68 16 59V30z", skin.shade)
        + details
        + line(both("M55 108l1 25"), "#203", 2, 0.18)
    )
