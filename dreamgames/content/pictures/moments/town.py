"""Ice cream, the movies and the costume ball."""

from dreamgames.content.pictures import extras, places, props, scenery
from dreamgames.content.pictures.moments.stars import Moment, Stars, at
from dreamgames.content.pictures.pen import (
    AQUA,
    BUTTER,
    COCOA,
    ICE,
    LILAC,
    MINT,
    ORANGE,
    PETAL,
    PINK,
    PURPLE,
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
    mirrored,
    oval,
    path,
    scattered,
    tube,
)
from dreamgames.render.palette import GOLD, INK
from dreamgames.render.svg import placed, text


def _tall_order(stars: Stars) -> str:
    tower = placed(props.cone(COCOA, MINT, YELLOW, LILAC, PINK), 0, 3, 0.9, 4)
    return (
        places.parlour()
        + at(stars.walker.posed("down out", "wow", "wide", right=tower, tilt=8), 44, 114)
        + at(
            stars.partner.posed("down wave", "laugh", right=placed(props.cone(PINK), 0, 0, 0.7, 12)), 115, 114
        )
    )


def _sundae(stars: Stars) -> str:
    return (
        places.parlour("#c9f3e4", AQUA)
        + placed(stars.walker.posed("wave down", "grin", left=extras.SPOON, tilt=7), 37, 122, 1.8)
        + placed(stars.partner.posed("down wave", "calm", right=extras.SPOON, tilt=-7), 123, 122, 1.8)
        + box(-4, 102, 168, 22, WHITE)
        + flat(box(0, 113, 160, 7, RED))
        + placed(extras.SUNDAE, 80, 109, 1.6)
        + placed(stars.joy, 80, 30)
    )


def _dropped_scoop(stars: Stars) -> str:
    return (
        scenery.meadow("day")
        + flat(oval(80, 114, 100, 14, BUTTER))
        + at(stars.walker.posed("wave down", "laugh", left=placed(props.cone(MINT), 0, 0, 0.8, -12)), 36, 112)
        + at(
            stars.partner.posed("cheek out", "wow", right=placed(props.cone(), 0, 0, 0.8, 60), tilt=8),
            80,
            112,
        )
        + placed(extras.PUPPY, 135, 115, 1.35)
        + placed(props.scoop(PINK), 133, 79, 1.25, 10)
    )


def _van(stars: Stars) -> str:
    return (
        scenery.meadow("sunset")
        + scenery.wash("#b7a9cc", 94)
        + placed(extras.VAN, 120, 108, 0.96)
        + scattered(extras.notes(PURPLE), ((84, 30), (142, 34)))
        + placed(stars.walker.posed("low up", "grin", "kick"), 19, 114, 1.2, 8)
        + placed(stars.partner.posed("low out", "grin", "jump"), 53, 112, 1.2, 8)
    )


def _in_3d(stars: Stars) -> str:
    planet = disc(48, 26, 9, ORANGE) + line("M34 30Q50 30 62 21", BUTTER, 2)
    space = (
        box(22, 8, 116, 66, "#5149ad", 3)
        + planet
        + scattered(scenery.sparkle(), ((72, 16), (80, 50), (124, 48)))
    )
    return (
        places.cinema(space)
        + placed(extras.ROCKET, 104, 25, 1.3, 62)
        + places.seats(84)
        + at(stars.walker.posed("up down", "grin", "sit", hat=extras.GLASSES_3D), 50, 124)
        + at(
            stars.partner.posed("down wave", "grin", "sit", right=props.DRINK, hat=extras.GLASSES_3D),
            110,
            124,
        )
        + placed(props.POPCORN, 80, 120)
    )


def _scary_bit(stars: Stars) -> str:
    kernels = ((80, 66), (72, 54), (88, 50), (66, 40), (96, 34), (120, 20), (40, 18), (14, 54), (146, 50))
    return (
        scenery.rays("#4a3480", "#5d449c", 80, 24)
        + placed(extras.GHOST, 80, 24, 1.4, -6)
        + places.seats(78)
        + placed(stars.walker.posed("up out", "wow", "jump"), 40, 122, 1.75, -4)
        + placed(stars.partner.posed("cheek cheek", "wow", "sit"), 122, 124, 1.75, 3)
        + placed(props.POPCORN, 80, 114, 1.15, 8)
        + scattered(props.KERNEL, kernels, 1.2)
    )


def _red_carpet(stars: Stars) -> str:
    bulbs = scattered(disc(0, 0, 1.5, YELLOW), ((x, y) for x in range(32, 130, 12) for y in (6, 26)))
    rope = tube("M0 92Q14 100 26 80", RED, 2) + tube("M26 78V100", GOLD, 2) + disc(26, 76, 3, GOLD)
    return (
        scenery.rays("#3d3582", "#6857b0", 80, 110)
        + scenery.wash(LILAC, 90)
        + path("M44 90H116L144 122H16Z", RED)
        + box(26, 2, 108, 28, RED, 4)
        + box(31, 9.5, 98, 13, WHITE, 2)
        + bulbs
        + flat(text("PREMIERE", 80, 20, 11))
        + rope
        + placed(mirrored(rope), 160, 0)
        + at(stars.walker.posed(f"wave {stars.inner}", "grin", hat=extras.SUNGLASSES), 59, 114)
        + at(stars.partner.posed(f"{stars.inner} up", "wink", "kick"), 101, 114)
        + scattered(scenery.sparkle(), ((14, 54), (148, 44), (144, 68)), 2.4)
    )


def _drive_in(stars: Stars) -> str:
    film = box(46, 3, 68, 36, BUTTER, 2) + placed(props.horse(leaping=True), 80, 36, 0.5)
    return (
        scenery.meadow("night")
        + tube("M56 38V70M104 38V70", WOOD, 2)
        + film
        + at(stars.walker.posed("wave down", "laugh", left=placed(props.POPCORN, 0, 2, 0.5), tilt=6), 58, 110)
        + at(stars.partner.posed("down wave", "grin", tilt=-5), 101, 110)
        + scattered(box(-8, 0, 16, 14, extras.SLATE, 4), ((42, 105), (118, 105)))
        + path("M24 110V100Q24 88 40 88H120Q136 88 136 100V110Z", stars.shades.main)
        + scattered(disc(0, 0, 5.5, BUTTER), ((38, 99), (122, 99)))
        + box(60, 96, 40, 10, WHITE, 4)
        + line("M68 97v8M76 97v8M84 97v8M92 97v8")
        + tube("M22 110H138", ICE, 3)
        + placed(stars.joy, 132, 56)
    )


def _masks(stars: Stars) -> str:
    def masked(colour: str) -> str:
        eyes = flat(both_sides(disc(4.6, 0, 1.2, INK)))
        return placed(props.mask(colour), 0, -0.5, 0.8) + eyes

    return (
        places.ballroom()
        + at(
            stars.walker.posed(f"out {stars.inner}", "smile", hat=masked(AQUA), cape=extras.cape(RED)),
            58,
            113,
        )
        + at(
            stars.partner.posed(f"{stars.inner} out", "grin", hat=masked(YELLOW), cape=extras.cape(PETAL)),
            102,
            113,
        )
    )


def _dance(stars: Stars) -> str:
    fills = scenery.PARTY_COLOURS
    floor = (box(x * 20, 94 + row * 13, 20, 13, fills[(x + 2 * row) % 5]) for x in range(8) for row in (0, 1))
    ball = (
        line("M80 0V8")
        + disc(80, 18, 10, ICE)
        + line("M71 14H89M71 22H89M80 8Q72 18 80 28Q88 18 80 8", PURPLE, 0.7)
    )
    return (
        scenery.rays("#b8479c", "#d266b4", 80, 18)
        + "".join(floor)
        + ball
        + at(stars.walker.posed("up out", "grin", "jump", hat=extras.PIRATE_HAT), 52, 110, -8)
        + at(
            stars.partner.posed("out up", "laugh", "kick", hat=extras.WIZARD_HAT, cape=extras.cape(PURPLE)),
            106,
            112,
            7,
        )
        + scattered(extras.notes(BUTTER), ((8, 30), (142, 30)))
    )


def _pineapples(stars: Stars) -> str:
    walker = stars.walker.posed("wave out", "wow", hat=extras.PINEAPPLE_TOP, tilt=5)
    partner = stars.partner.posed("out wave", "laugh", hat=extras.PINEAPPLE_TOP, tilt=-5)
    return (
        places.ballroom("#f7b9d6", PURPLE)
        + scenery.confetti(18)
        + at(walker + extras.PINEAPPLE_SUIT, 48, 114)
        + at(partner + extras.PINEAPPLE_SUIT, 112, 114)
    )


def _midnight(stars: Stars) -> str:
    dial = disc(0, 0, 13, BUTTER) + around(line("M0 -9.5V-11"), 12) + line("M0 0V-8M0 0L-2.5 -5", width=1.4)
    balustrade = "".join(oval(x, 96, 3.5, 11, PETAL) for x in range(6, 160, 13)) + box(-2, 82, 164, 5, WHITE)
    return (
        scenery.wash("#3d3582")
        + placed(extras.firework(PINK), 22, 22, 1.2)
        + placed(extras.firework(YELLOW), 62, 15, 0.8)
        + placed(extras.firework(MINT), 100, 20)
        + path("M118 90V30L136 4L154 30V90Z", LILAC)
        + placed(dial, 136, 42)
        + balustrade
        + box(-2, 104, 164, 20, LILAC)
        + placed(
            stars.walker.posed(f"up {stars.inner}", "laugh", hat=extras.CROWN, cape=extras.cape(RED)),
            44,
            115,
            1.45,
        )
        + placed(
            stars.partner.posed(
                f"{stars.inner} wave", "smile", hat=extras.CROWN, cape=extras.cape(WHITE), tilt=-7
            ),
            84,
            115,
            1.45,
        )
        + placed(stars.joy, 12, 56)
    )


MOMENTS = {
    "ice cream": (
        Moment("A very tall order", _tall_order),
        Moment("One sundae, two spoons", _sundae),
        Moment("Oops! Lucky puppy", _dropped_scoop),
        Moment("Follow that van!", _van),
    ),
    "movies": (
        Moment("Blast-off in 3D", _in_3d),
        Moment("The scary bit", _scary_bit),
        Moment("Stars of the red carpet", _red_carpet),
        Moment("A night at the drive-in", _drive_in),
    ),
    "costume ball": (
        Moment("Guess who?", _masks),
        Moment("The pirate and the wizard", _dance),
        Moment("You came as one too?", _pineapples),
        Moment("A minute to midnight", _midnight),
    ),
}
