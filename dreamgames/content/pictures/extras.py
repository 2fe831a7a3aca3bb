"""Hats, animals and other things seen only in snapshots. Hats are drawn round a head at the origin."""

from dreamgames.content.pictures import props
from dreamgames.content.pictures.pen import (
    AQUA,
    BISCUIT,
    BUTTER,
    COCOA,
    ICE,
    LEAF,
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
    oval,
    path,
    scattered,
    shine,
    sign,
    tube,
)
from dreamgames.render.palette import GOLD, INK
from dreamgames.render.svg import placed

SLATE = "#54467a"

SWEATBAND = tube("M-10.5 -5.5Q0 -9.5 10.5 -5.5", WHITE, 2.2)
SUN_HAT = (
    oval(0, -8, 17, 3.6, BUTTER)
    + path("M-9 -9C-10 -21 10 -21 9 -9Q0 -6 -9 -9Z", BUTTER)
    + line("M-8 -10.5Q0 -8 8 -10.5", RED, 2)
)
CROWN = path("M-7 -11L-9 -21L-4 -17L0 -23L4 -17L9 -21L7 -11Z", YELLOW) + disc(0, -14.5, 1.4, RED)
WIZARD_HAT = (
    oval(0, -9, 16, 3.4, PURPLE)
    + path("M-9 -10Q-4 -28 9 -29Q4 -23 9 -10Q0 -7 -9 -10Z", PURPLE)
    + sign("star", 0, -15, 0.4, YELLOW)
)
PIRATE_HAT = (
    line("M-10 -4L10 1", width=0.8)
    + oval(4.5, 1, 3, 2.8, INK)
    + path("M-17 -7Q-12 -9 -10 -15Q0 -24 10 -15Q12 -9 17 -7Q0 -4 -17 -7Z", SLATE)
    + line("M-3.5 -15.5L3.5 -9.5M3.5 -15.5L-3.5 -9.5", WHITE, 1.6)
)
PINEAPPLE_TOP = path("M-5 -11L-12 -20L-5 -18L-6 -26L-2 -21L0 -29L2 -21L6 -26L5 -18L12 -20L5 -11Z", LEAF)
PINEAPPLE_SUIT = path(
    "M-7 -24.5Q0 -21 7 -24.5C17 -14 11 -4 0 -4C-11 -4 -17 -14 -7 -24.5Z", YELLOW
) + both_sides(line("M-7 -21L8 -8M-10 -15L0 -6M1 -21L10 -13", ORANGE, 0.9))
GLASSES_3D = (
    box(-10, -3, 20, 7, WHITE, 1.5) + box(-8.2, -1.5, 6.6, 4, RED, 1) + box(1.6, -1.5, 6.6, 4, AQUA, 1)
)
SUNGLASSES = (
    both_sides(path("M1 -2H9Q9 4 5 4T1 -2Z", SLATE)) + line("M-11 -2H11") + shine("M-7 1l2 -2M3 1l2 -2", 0.8)
)
SNORKEL = tube("M2 7Q15 10 14 -2V-15", YELLOW, 1.8) + box(-9.5, -3.5, 19, 8, "#ffffff55", 3.5)

TROPHY = (
    both_sides(tube("M6 -19C15 -21 13 -10 4 -10", GOLD, 1.2))
    + box(-2, -9, 4, 9, GOLD)
    + path("M-8 -22H8C9 -3 -9 -3 -8 -22Z", YELLOW)
    + box(-6, -2, 12, 4, COCOA, 1)
    + sign("star", 0, -15.5, 0.38, WHITE)
)
SPOON = tube("M0 3V-7", WHITE, 1) + oval(0, -10, 2.6, 3.6, WHITE)
MUG = (
    line("M3 -4q5 2 0 5")
    + box(-3.5, -6, 7, 8, WHITE, 2)
    + line("M-1 -8q-2 -2 0 -4t0 -4", WHITE)
    + line("M-2 -4.4H2", COCOA, 1.4)
)
LANTERN = (
    flat(disc(0, 7, 11, YELLOW), opacity=0.35)
    + line("M0 0V3")
    + box(-3, 3, 6, 8, YELLOW, 1.5)
    + line("M-3 3H3M-3 11H3", width=1.8)
)
TOASTING_STICK = line("M-2 2L13 -9", COCOA, 1.3) + placed(box(-3, -2.4, 6, 4.8, WHITE, 1.6), 13, -9, turn=-36)
SPADE = tube("M0 3V-7", RED, 1.4) + path("M-4 -7V-12Q0 -19 4 -12V-7Z", RED)
CARROT = path("M0 0L-2 8L1 5L4 7Z", LEAF) + path("M-2.5 0L1 -14L3 0Q0 2 -2.5 0Z", ORANGE)
SUNDAE = (
    placed(box(-2, -14, 4, 14, BISCUIT, 1), 7, -24, turn=25)
    + placed(props.scoop(COCOA), -7, -20)
    + placed(props.scoop(MINT), 7, -20)
    + placed(props.scoop(PINK), 0, -26)
    + placed(props.CHERRY, 0, -36)
    + path("M-15 -17H15Q13 -7 2 -6V-3L8 0H-8L-2 -3V-6Q-13 -7 -15 -17Z", ICE)
    + shine("M-10 -14Q-8 -10 -4 -9")
)
CAKE = (
    box(-12, -13, 24, 13, BISCUIT, 2)
    + line("M-11 -4H11", RED, 1.5)
    + path("M-12 -9V-13Q-12 -16 -9 -16H9Q12 -16 12 -13V-9q-3 4 -6 0q-3 4 -6 0q-3 4 -6 0q-3 4 -6 0Z", PINK)
    + scattered(props.CHERRY, ((-7, -17), (0, -17), (7, -17)), 0.8)
    + tube("M-16 1H16", WHITE, 1)
)
ANT = line("M-3 -3L-4 0M0 -3V0M1 -3L3 0M0 -4L-1 -9M5 -7L7 -9", width=0.8) + flat(
    oval(-4, -4, 2.7, 2, INK), disc(0, -4, 1.6, INK), disc(3.6, -5, 2.4, INK), disc(4.3, -5.5, 0.8, WHITE)
)
PUPPY = (
    tube("M7 -5Q15 -6 14 -14", BISCUIT, 2)
    + path("M-6 -14H4Q12 -6 9 0H-7Z", BISCUIT)
    + scattered(oval(0, 0, 3, 1.8, WHITE), ((-5, -1), (1.5, -1)))
    + oval(-2, -18, 8, 7, BISCUIT)
    + placed(both_sides(path("M4 -6C12 -9 13 5 8 3Z", COCOA) + flat(disc(3, -1, 1.1, INK))), -2, -18)
    + oval(-2, -12, 1.7, 2.6, PINK)
    + oval(-2, -15, 3.4, 2.2, WHITE)
    + oval(-2, -16, 1.1, 0.7, INK)
)
GULL = (
    path("M-2 0Q-4 -12 -15 -13Q-12 -3 -6 2Z", ICE)
    + path("M10 -4L17 -2L10 0Z", ORANGE)
    + path("M-15 -1L-7 0L4 -3C6 -9 13 -6 11 -1Q6 9 -9 4Z", WHITE)
    + path("M2 0Q4 -11 -4 -17Q-7 -7 -4 1", WHITE)
    + flat(disc(8.3, -3.5, 0.9, INK))
)
ROCKET = (
    path("M-4 10L0 23L4 10Z", ORANGE)
    + both_sides(path("M5 0L11 8V14L4 10Z", RED))
    + path("M0 -20Q11 -8 5 11H-5Q-11 -8 0 -20Z", WHITE)
    + path("M0 -20Q4 -16 5.5 -11H-5.5Q-4 -16 0 -20Z", RED)
    + disc(0, -3, 3.5, AQUA)
)
GHOST = path("M-10 12V1L-17 -5L-10 -5C-9 -18 9 -18 10 -5L17 -5L10 1V12L5 8L0 13L-5 8Z", WHITE) + flat(
    both_sides(oval(3.5, -6, 1.5, 2.2, INK)), oval(0, 0, 2.2, 3, INK)
)
CAMPFIRE = (
    flat(disc(0, -10, 24, YELLOW), opacity=0.25)
    + path("M0 -25Q3 -18 6 -16L8 -19C17 2 -15 4 -9 -15L-6 -12Q-6 -19 0 -25Z", ORANGE)
    + flat(path("M0 -14C10 -1 -9 0 0 -14Z", YELLOW))
    + both_sides(tube("M-10 1L10 -3", WOOD, 2.6))
)
WHEEL = disc(0, 0, 8, SLATE) + disc(0, 0, 3.5, WHITE)
VAN = (
    placed(props.cone(PINK), -4, -56, 1.3, -12)
    + path("M-38 -8V-46Q-38 -52 -32 -52H20Q25 -52 27 -46L32 -30Q40 -28 40 -20V-8Z", BUTTER)
    + path("M-38 -22H40V-8H-38Z", MINT)
    + path("M14 -46H21L26 -30H14Z", ICE)
    + box(-31, -45, 38, 20, PETAL, 2)
    + scattered(props.cone(YELLOW), ((-23, -30), (-1, -30)), 0.55)
    + placed(props.cone(COCOA), -12, -30, 0.55)
    + disc(37, -18, 2.4, YELLOW)
    + scattered(WHEEL, ((-21, -7), (23, -7)))
)


def riding_hat(colour: str) -> str:
    return path("M-12 -5C-13 -21 13 -21 12 -5Z", colour) + path("M-12 -5Q4 -9 16 -4Q4 -3 -12 -5Z", SLATE)


def bobble_hat(colour: str) -> str:
    return (
        disc(0, -19, 3.4, WHITE)
        + path("M-12 -6C-12 -21 12 -21 12 -6Z", colour)
        + tube("M-11.5 -5.5Q0 -9 11.5 -5.5", WHITE, 2.8)
    )


def cape(colour: str) -> str:
    return path("M-7 -25H7Q16 -16 18 -4Q0 0 -18 -4Q-16 -16 -7 -25Z", colour)


def fish(colour: str) -> str:
    return (
        path("M-5 0L-12 -5V5Z", colour)
        + oval(0, 0, 8, 5.5, colour)
        + line("M-1 -4Q-3 0 -1 4", WHITE, 1.6)
        + flat(disc(4, -1, 1, INK))
    )


def firework(colour: str) -> str:
    return flat(around(line("M0 -5V-11", colour, 1.5) + disc(0, -14.5, 1.1, colour), 12))


def notes(colour: str) -> str:
    return flat(
        line("M2 0V-10L10 -12V-2", colour, 1.4), oval(0, 0, 2.7, 2.1, colour), oval(8, -2, 2.7, 2.1, colour)
    )
