"""A game's lid and its short illustrated guide, as HTML."""

from functools import cache

from dreamgames.content import board
from dreamgames.content.themes import Theme
from dreamgames.games.shelf import ShelvedGame
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.tabletop.registry import GAMES


@cache
def lid(kind: str, theme: Theme) -> Markup:
    box = ShelvedGame(kind).box
    return svg.image(svg.document(board.WIDTH, board.HEIGHT, box.lid(theme))) + tag("p", box.blurb)


@cache
def guide(kind: str, theme: Theme) -> Markup:
    box = ShelvedGame(kind).box
    cards = []
    for number, step in enumerate(box.guide(theme), 1):
        picture, heading = svg.image(svg.document(240, 170, step.art)), tag("h4", f"{number}. {step.heading}")
        cards.append(tag("li", picture, heading, tag("p", step.words), css="dg-card"))
    title = tag("h3", f"How to play {GAMES[kind].title_in(theme)}")
    keys = tag("p", tag("b", "Keys."), f" Space presses the button in focus. {box.keys}")
    return join([title, tag("ol", *cards, css="dg-guide"), keys])
