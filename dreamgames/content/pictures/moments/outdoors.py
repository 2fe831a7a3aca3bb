"""Picnics and the beach."""

from dreamgames.content.pictures import extras, places, props, scenery
from dreamgames.content.pictures.moments.stars import Moment, Stars, at
from dreamgames.content.pictures.pen import (
    AQUA,
    COCOA,
    GRASS,
    LEAF,
    MINT,
    ORANGE,
    PINK,
    RED,
    WHITE,
    YELLOW,
    disc,
    flat,
    line,
    mirrored,
    path,
    puff,
    scattered,
    sign,
    tube,
)
from dreamgames.render.svg import placed


def _feast(stars: Stars) -> str:
    return (
        places.park("day")
        + at(stars.walker.posed("wave low", "laugh", "sit", left=placed(props.MELON, -3, -1, 0.9)), 52, 110)
        + at(
            stars.partner.posed(
                "low wave", "grin", "sit", right=placed(props.SANDWICH, 3, 1, 0.85), hat=extras.SUN_HAT
            ),
            112,
            110,
        )
        + placed(props.BASKET, 82, 116, 0.95)
        + placed(stars.joy, 80, 34)
    )


def _ants(stars: Stars) -> str:
    return (
        places.park("dawn")
        + at(stars.walker.posed("cheek cheek", "wow", "sit"), 38, 106)
        + at(stars.partner.posed("down out", "wow", "sit", tilt=8), 78, 104)
        + placed(extras.CAKE, 130, 100, 1.5, -4)
        + scattered(extras.ANT, ((113, 115), (130, 114), (147, 113)), 1.3)
        + scattered(extras.ANT + placed(props.CHERRY, -1, -10), ((72, 118), (92, 117)), 1.1)
    )


def _kite(stars: Stars) -> str:
    kite = path("M0 -16L12 -3L0 18L-12 -3Z", YELLOW) + path("M0 -16V18L-12 -3H12Z", stars.shades.main)
    return (
        scenery.sky("sunset")
        + flat(path("M0 92Q70 74 160 100V120H0Z", GRASS))
        + placed(props.BASKET, 142, 114, 0.8)
        + line("M126 36Q128 56 142 54T154 72", width=0.8)
        + scattered(props.bow(AQUA), ((130, 49), (145, 55), (153, 67)), 0.4)
        + line("M112 61Q122 46 134 22", width=0.8)
        + placed(kite, 134, 22, 1.1, 28)
        + at(stars.walker.posed("out out", "laugh", "kick"), 34, 110, -5)
        + at(stars.partner.posed("out up", "grin", "jump"), 84, 109, 3)
    )


def _campfire(stars: Stars) -> str:
    stick = extras.TOASTING_STICK
    return (
        scenery.meadow("night")
        + path("M80 42L112 84H48Z", ORANGE)
        + path("M80 54L90 84H70Z", COCOA)
        + placed(extras.CAMPFIRE, 80, 112, 1.15)
        + at(stars.walker.posed("down low", "calm", "sit", right=stick), 32, 116)
        + at(stars.partner.posed("low down", "grin", "sit", left=mirrored(stick)), 128, 116)
        + placed(stars.joy, 80, 28)
    )


def _sandcastle(stars: Stars) -> str:
    return (
        places.shore("sunset")
        + placed(props.SANDCASTLE, 80, 110, 1.65)
        + at(stars.walker.posed("down wave", "grin", right=extras.SPADE), 25, 114)
        + at(stars.partner.posed("low down", "laugh", hat=extras.CROWN, tilt=-6), 135, 114)
        + placed(stars.joy, 76, 22)
    )


def _surf(stars: Stars) -> str:
    board = path("M-56 0Q0 -9 60 -3Q40 9 -54 6Z", YELLOW) + line("M-48 3Q0 3 48 -1", RED, 2)
    riders = (
        board
        + placed(stars.walker.posed("out low", "wow", "wide"), -22, 0, 1.35)
        + placed(stars.partner.posed("low up", "grin", "wide", hat=extras.SUNGLASSES), 22, -1, 1.35)
    )
    return (
        scenery.sky("day")
        + path("M-4 40C10 10 50 14 52 36C28 30 26 86 80 90Q130 96 164 84V124H-4Z", AQUA)
        + line("M6 60Q6 96 40 108M110 114q20 0 40 -8", WHITE, 1.6)
        + puff(WHITE, (4, 32, 7), (15, 24, 8), (29, 21, 8), (42, 25, 7), (50, 33, 5))
        + placed(riders, 90, 98, turn=6)
        + puff(WHITE, (30, 98, 6), (39, 103, 5), (22, 93, 4))
    )


def _gull(stars: Stars) -> str:
    return (
        places.shore("dawn")
        + placed(scenery.PALM, 4, 96, 1.2)
        + at(stars.partner.posed("chest chest", "laugh", hat=extras.SUN_HAT, tilt=-8), 44, 113)
        + at(stars.walker.posed("low up", "wow", "kick"), 88, 112, 5)
        + placed(props.SANDWICH, 145, 41, 1.1, -12)
        + placed(extras.GULL, 124, 32, 1.45, -10)
        + placed(props.CRAB, 137, 113, 1.3)
    )


def _snorkelling(stars: Stars) -> str:
    weed = tube("M0 0q-5 -7 0 -14t0 -14", LEAF, 2.5) + tube("M7 0q4 -5 0 -10t1 -9", MINT, 2.5)
    bubbles = ((62, 18), (68, 9), (128, 16), (134, 8), (12, 50))
    return (
        scenery.rays("#3fb4dc", "#5cc6e6", 80, -8)
        + flat(path("M0 108Q40 100 80 109T160 106V120H0Z", "#ffe5a6"))
        + scattered(weed, ((8, 116), (146, 116)), 1.2)
        + at(stars.walker.posed("out out", "smile", "jump", hat=extras.SNORKEL), 38, 98, 10)
        + at(stars.partner.posed("out up", "calm", "kick", hat=extras.SNORKEL), 120, 98, -12)
        + placed(extras.fish(ORANGE), 81, 88, 1.3)
        + placed(extras.fish(YELLOW), 94, 14, 0.9)
        + sign("star", 60, 111, 0.7, PINK, 20)
        + flat(scattered(disc(0, 0, 2.6, WHITE), bubbles), opacity=0.7)
    )


MOMENTS = {
    "picnic": (
        Moment("A feast for two", _feast),
        Moment("The ants took the cake!", _ants),
        Moment("Perfect kite weather", _kite),
        Moment("Marshmallows by moonlight", _campfire),
    ),
    "beach": (
        Moment("Our castle by the sea", _sandcastle),
        Moment("Surf’s up!", _surf),
        Moment("Stop that seagull!", _gull),
        Moment("Hello, little fish", _snorkelling),
    ),
}
