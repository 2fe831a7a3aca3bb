"""A game's lid and its short illustrated guide, as HTML."""

from collections.abc import Sequence
from functools import cache

from dreamgames.content import board
from dreamgames.content.themes import Theme
from dreamgames.games.shelf import GuideStep, ShelvedGame
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.tabletop.registry import GAMES


@cache
def lid(kind: str, theme: Theme) -> Markup:
    box = ShelvedGame(kind).box
    return svg.image(svg.document(board.WIDTH, board.HEIGHT, box.lid(theme))) + tag("p", box.blurb)


def _cards(steps: Sequence[GuideStep], *, numbered: bool) -> Markup:
    cards = []
    for number, step in enumerate(steps, 1):
        picture = svg.image(svg.document(240, 170, step.art))
        heading = tag("h4", f"{number}. {step.heading}" if numbered else step.heading)
        cards.append(tag("li", picture, tag("div", heading, tag("p", step.words)), css="dg-card"))
    return tag("ol", *cards, css="dg-guide") if numbered else tag("ul", *cards, css="dg-guide dg-variants")


@cache
def guide(kind: str, theme: Theme) -> Markup:
    box = ShelvedGame(kind).box
    parts = [tag("h3", f"How to play {GAMES[kind].title_in(theme)}"), _cards(box.guide(theme), numbered=True)]
    if variants := box.variants(theme):
        parts += [tag("h3", "Other ways to play"), _cards(variants, numbered=False)]
    return join([*parts, tag("p", tag("b", "Keys."), f" Space presses the button in focus. {box.keys}")])
