"""Tennis, riding and skiing."""

from dataclasses import replace

from dreamgames.content.pictures import extras, places, props, scenery
from dreamgames.content.pictures.figures import Figure
from dreamgames.content.pictures.moments.stars import Moment, Stars, at
from dreamgames.content.pictures.pen import (
    BISCUIT,
    BLUE,
    COCOA,
    GRASS,
    ICE,
    LILAC,
    MINT,
    PINK,
    PURPLE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    box,
    disc,
    flat,
    line,
    oval,
    path,
    puff,
    scattered,
    sign,
    tube,
)
from dreamgames.render.palette import INK
from dreamgames.render.svg import placed


def _rally(stars: Stars) -> str:
    walker = stars.walker.posed(
        "low wave", "grin", "kick", right=placed(props.racket(RED), 0, 0, 0.9, 25), hat=extras.SWEATBAND
    )
    partner = stars.partner.posed("low up", "wink", "jump", left=placed(props.racket(BLUE), 0, 0, 0.9, -50))
    return (
        places.court("day")
        + at(walker, 32, 112, -4)
        + at(partner, 124, 106, 2)
        + line("M62 24Q72 14 84 18M66 29Q74 22 83 24", WHITE, 1.6)
        + placed(props.TENNIS_BALL, 93, 25, 1.5)
    )


def _champions(stars: Stars) -> str:
    return (
        places.court("sunset", "#e58a68")
        + scenery.confetti()
        + box(24, 104, 112, 20, WHITE, 3)
        + sign("star", 80, 112, 0.6, YELLOW)
        + at(stars.walker.posed("up up", "laugh", tilt=-6), 48, 104)
        + at(stars.partner.posed("up up", "laugh", tilt=6), 112, 104)
        + placed(extras.TROPHY, 80, 52, 1.8)
    )


def _ball_machine(stars: Stars) -> str:
    machine = (
        placed(box(0, -6, 24, 12, ICE, 2) + box(21, -8, 5, 16, YELLOW, 2), 22, 92, turn=-35)
        + scattered(props.TENNIS_BALL, ((11, 78), (20, 77), (15, 72)))
        + box(5, 80, 26, 27, PURPLE, 5)
        + line("M11 87l4 2M25 87l-4 2M12 94q6 5 12 0", WHITE, 1.6)
        + scattered(extras.WHEEL, ((10, 108), (26, 108)), 0.6)
    )
    balls = ((49, 62), (50, 42), (66, 26), (92, 16), (118, 22), (56, 110), (104, 114), (150, 108))
    return (
        places.court("dawn", "#6fa8e8")
        + machine
        + at(stars.walker.posed("cheek cheek", "wow", "wide"), 78, 112, 4)
        + at(
            stars.partner.posed("out up", "wow", "jump", right=placed(props.racket(RED), 0, 0, 0.8, -20)),
            121,
            110,
            1,
        )
        + scattered(props.TENNIS_BALL, balls, 1.15)
    )


def _rain(stars: Stars) -> str:
    spots = ((step * 43 % 160, step * 29 % 104) for step in range(70))
    drops = "".join(f"M{x} {y}l-2 6" for x, y in spots if y < 26 or abs(x - 80) > 48)
    return (
        places.court("rain")
        + line(drops, WHITE, 1.2)
        + flat(oval(80, 110, 52, 7, ICE))
        + placed(props.PARASOL, 80, 92, 2)
        + placed(
            stars.walker.posed("low low", "laugh", "kick", left=placed(props.racket(RED), 0, 0, 0.8, -60)),
            60,
            111,
            1.35,
        )
        + placed(stars.partner.posed("low out", "grin"), 99, 111, 1.35)
        + placed(stars.joy, 140, 50)
    )


def _rider(stars: Stars, figure: str, coat: str = WOOD, mane: str = COCOA, *, leaping: bool = False) -> str:
    return props.horse(coat, mane, stars.shades.light, leaping=leaping) + placed(figure, -7, -19, 0.85)


def _room_for_two(stars: Stars) -> str:
    hat = extras.riding_hat(stars.shades.main)
    return (
        places.paddock("day")
        + placed(props.horse(saddle=stars.shades.light), 84, 115, 1.7)
        + placed(stars.walker.posed("up low", "laugh", "ride", hat=hat), 50, 80, 1.2, -8)
        + placed(stars.partner.posed("down out", "grin", "ride", hat=hat), 79, 80, 1.2)
        + placed(stars.joy, 14, 34)
    )


def _clear_round(stars: Stars) -> str:
    rider = stars.partner.posed("up out", "laugh", "ride", hat=extras.riding_hat(stars.shades.main))
    poles = "".join(
        tube(f"M42 {y}H86", WHITE, 3) + line(f"M48 {y}h6M61 {y}h6M74 {y}h6", RED, 3) for y in (98, 108)
    )
    return (
        scenery.meadow("dawn")
        + scenery.bunting()
        + poles
        + tube("M40 92V116M88 92V116", BLUE, 3)
        + placed(_rider(stars, rider, WHITE, LILAC, leaping=True), 62, 95, 1.3, -10)
        + placed(stars.walker.posed("up up", "grin", "jump"), 132, 118, 1.3)
    )


def _hat_thief(stars: Stars) -> str:
    thief = props.horse_head(BISCUIT, WHITE) + placed(extras.SUN_HAT, 8, -21, 0.65, 12)
    return (
        scenery.sky("sunset")
        + scenery.wash(GRASS, 84)
        + path("M-4 16L30 -2L68 16V110H-4Z", RED)
        + box(4, 24, 54, 84, COCOA, 3)
        + placed(thief, 24, 80, 1.9)
        + box(2, 78, 58, 32, RED)
        + line("M6 82H56V106H6ZL56 106M56 82L6 106", WHITE, 2)
        + at(
            stars.walker.posed("low cheek", "wow", "wide", left=placed(extras.CARROT, 0, 0, 0.8, -35)),
            95,
            114,
        )
        + at(stars.partner.posed("chest chest", "laugh", tilt=10), 135, 114)
    )


def _starlight_trail(stars: Stars) -> str:
    walker = stars.walker.posed("down out", "calm", "ride")
    partner = stars.partner.posed("out low", "smile", "ride", left=extras.LANTERN)
    return (
        scenery.meadow("night")
        + flat(oval(80, 112, 90, 11, "#b9a18c"))
        + placed(_rider(stars, walker, "#b7b3c9", WHITE), 38, 108, 1.25)
        + placed(_rider(stars, partner), 110, 115, 1.25)
        + placed(stars.joy, 70, 22)
    )


def _wrapped_up(figure: Figure) -> Figure:
    """The same figure in ski trousers."""
    return replace(figure, look=figure.look._replace(clothes="trousers"))


def _skier(stars: Stars, *, first: bool, mood: str) -> str:
    pole = line("M0 -3L-9 17M-10 13L-5 16", INK, 1.1)
    figure = _wrapped_up(stars.walker if first else stars.partner)
    skis = tube("M-18 0H15Q20 0 22 -4", YELLOW if first else RED, 1.6)
    return (
        figure.posed("low out", mood, "wide", left=pole, right=pole, hat=extras.bobble_hat(stars.shades.main))
        + skis
    )


def _downhill(stars: Stars) -> str:
    return (
        places.slope("day")
        + puff(WHITE, (10, 88, 6), (18, 91, 5), (4, 82, 4))
        + placed(_skier(stars, first=True, mood="grin"), 40, 96, 1.4, 13)
        + placed(_skier(stars, first=False, mood="wink"), 100, 108, 1.45, 13)
    )


def _chairlift(stars: Stars) -> str:
    hat = extras.bobble_hat(stars.shades.main)
    skis = placed(props.ski(YELLOW), -5, 2, 0.55, -25) + placed(props.ski(YELLOW), 5, 2, 0.55, 25)
    return (
        scenery.sky("dawn")
        + flat(path("M-10 120L20 70L50 104L90 84L112 98L140 62L180 120Z", "#b4c2f0"))
        + flat(path("M20 70L32 84L21 81L11 85ZM140 62L152 79L140 75L127 79Z", WHITE))
        + scattered(scenery.PINE, ((10, 126), (28, 130), (146, 126)), 0.8)
        + line("M0 14L160 0", width=1.8)
        + tube("M80 7V18M36 84V28Q36 18 46 18H114Q124 18 124 28V84", ICE, 2)
        + box(36, 64, 88, 20, WOOD, 3)
        + box(32, 82, 96, 6, BISCUIT, 3)
        + placed(skis + stars.walker.posed("up down", "grin", hat=hat), 60, 102, 1.35)
        + placed(
            skis + _wrapped_up(stars.partner).posed("down wave", "calm", hat=hat, tilt=-9), 99, 102, 1.35
        )
        + placed(stars.joy, 142, 48)
    )


def _snowball(stars: Stars) -> str:
    ball = (
        placed(props.ski(RED), -20, 18, 1, -130)
        + placed(props.ski(RED), 20, 18, 1, 130)
        + placed(stars.walker.posed("up up", "wow"), 0, 21, 1.4)
        + disc(0, 10, 24, WHITE)
        + line("M-16 12q2 10 12 14M4 0q8 1 11 8M2 16q6 0 8 -4", "#bcd9f4", 1.8)
    )
    return (
        places.slope("sunset")
        + placed(_skier(stars, first=False, mood="laugh"), 34, 98, 1.3, 8)
        + placed(ball, 104, 74, 1.1, 20)
        + scattered(disc(0, 0, 2.5, WHITE), ((68, 62), (74, 52), (140, 106)))
    )


def _northern_lights(stars: Stars) -> str:
    hat = extras.bobble_hat(stars.shades.main)
    glow = flat(
        line("M-5 24Q30 0 70 16T165 8", MINT, 13), line("M-5 12Q40 -8 80 4T165 -2", PINK, 8), opacity=0.5
    )
    return (
        places.slope("night")
        + glow
        + placed(props.CROSSED_SKIS, 146, 98, 0.9)
        + placed(props.SNOWMAN, 80, 108, 1.6)
        + placed(stars.walker.posed("down chest", "calm", right=extras.MUG, hat=hat), 36, 114, 1.4)
        + placed(
            _wrapped_up(stars.partner).posed("chest down", "smile", left=extras.MUG, hat=hat), 121, 114, 1.4
        )
    )


MOMENTS = {
    "tennis": (
        Moment("What a rally!", _rally),
        Moment("Doubles champions", _champions),
        Moment("The ball machine wins", _ball_machine),
        Moment("Rain stopped play", _rain),
    ),
    "horseback riding": (
        Moment("Room for two", _room_for_two),
        Moment("A clear round!", _clear_round),
        Moment("Hey, that’s my hat!", _hat_thief),
        Moment("The starlight trail", _starlight_trail),
    ),
    "skiing": (
        Moment("Race you to the bottom!", _downhill),
        Moment("On top of the world", _chairlift),
        Moment("That’s how I roll", _snowball),
        Moment("Cocoa with a cool friend", _northern_lights),
    ),
}
