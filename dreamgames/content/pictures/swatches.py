"""Pictures for choosing looks: a pair on its stand, and a small sample of each choice."""

from dataclasses import replace

from dreamgames.content.looks import HAIRS, SKINS, Looks
from dreamgames.content.pictures.cast import hair_behind
from dreamgames.content.pictures.figures import Figure, piece
from dreamgames.content.pictures.pen import disc, inked
from dreamgames.render import svg
from dreamgames.render.palette import COLOURS


def pair_picture(theme: str, colour: str, shape: str, looks: Looks | None) -> str:
    return svg.document(56, 64, svg.placed(piece(theme, colour, shape, "pair", looks), 28, 54))


def swatch(figure: Figure, feature: str, word: str) -> str:
    """A square picture of `figure` with that one change, or of the colour alone."""
    figure = replace(figure, look=figure.look._replace(**{feature: word}))
    if feature in ("skin", "hair"):
        body = disc(0, 0, 14, (SKINS if feature == "skin" else HAIRS)[word])
    elif feature == "clothes":
        body = svg.placed(figure.posed(), 0, 18, 0.72)
    else:
        body = hair_behind(figure.look, COLOURS[figure.colour].main) + figure.head("smile")
    return svg.document(40, 40, svg.placed(inked(body), 20, 20))
