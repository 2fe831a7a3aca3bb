"""The snapshots that a player brings home from their dates."""

from dreamgames.content.looks import Looks
from dreamgames.content.pictures import props
from dreamgames.content.pictures.emblems import checked_face, emblem, name_plate, plain
from dreamgames.content.pictures.figures import figures_of
from dreamgames.content.pictures.moments import outdoors, sport, town
from dreamgames.content.pictures.moments.stars import Stars
from dreamgames.content.pictures.pen import PINK, RED, WHITE, YELLOW, disc, framed, sign
from dreamgames.content.pictures.places import plain_stage
from dreamgames.content.pictures.scenery import confetti
from dreamgames.content.themes import theme_named
from dreamgames.render.palette import COLOURS
from dreamgames.render.svg import badge, placed

_MOMENTS = sport.MOMENTS | outdoors.MOMENTS | town.MOMENTS
_HEARTS = sign("heart", -3, 2, 0.65, RED, -15) + sign("heart", 7, -6, 0.42, PINK, 18)
_STARS = sign("star", -3, 2, 0.6, YELLOW, -15) + sign("star", 7, -6, 0.38, WHITE, 18)

# A title, then arms, mood and legs, for dates that have no pictures of their own.
_POSES = (
    ("Wish you were here", "wave down", "smile", "stand"),
    ("Jumping for joy", "up up", "laugh", "jump"),
    ("What a surprise!", "cheek cheek", "wow", "wide"),
    ("Best day ever", "out low", "wink", "sit"),
)


def _posing(stars: Stars, kind: str, face: int) -> str:
    _, arms, mood, legs = _POSES[face]
    balloon = placed(props.balloon(stars.shades.main), 0, 0, 0.9, 10) if face == 3 else ""
    other_arms = " ".join(reversed(arms.split()))
    return (
        plain_stage(kind)
        + (confetti() if face == 1 else "")
        + placed(emblem(kind), 80, 24, 0.8)
        + placed(stars.walker.posed(arms, mood, legs), 42, 89, 1.45)
        + placed(stars.partner.posed(other_arms, mood, legs, right=balloon), 118, 89, 1.45)
        + name_plate(kind, 80, 103, 144)
    )


def snapshot(theme: str, kind: str, face: int, colour: str, shape: str, looks: Looks | None = None) -> str:
    """One of a date's four snapshots, 160 by 120, starring the player's own pair."""
    face = checked_face(face)
    walker, partner = figures_of(theme, colour, shape, looks)
    joy, inner = (_HEARTS, "low") if theme_named(theme).name == "classic" else (_STARS, "down")
    stars = Stars(walker, partner, COLOURS[colour], joy, inner)
    moments = _MOMENTS.get(plain(kind))
    picture = moments[face].draw(stars) if moments else _posing(stars, kind, face)
    # A costume or a car can hide the shape on the pair's clothes.
    owner = placed(disc(0, 0, 17, WHITE) + badge(colour, shape), 10, 10, 0.45)
    return framed(160, 120, picture, owner)


def snapshot_title(kind: str, face: int) -> str:
    return _MOMENTS.get(plain(kind), _POSES)[checked_face(face)][0]
