"""Small pictures of the bots. The words beside them say all that they do."""

from dreamgames.render import svg
from dreamgames.render.html import Markup
from dreamgames.render.palette import COLOURS, CREAM, GOLD, INK

_EDGE = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round"'


def robot(number: int, panel: str) -> Markup:
    return svg.image(robot_art(number, panel))


def robot_art(number: int, panel: str) -> str:
    """`panel` is written on its chest. Its colour tells bots apart, and says nothing of their kind."""
    shades = list(COLOURS.values())[number % len(COLOURS)]
    body = (
        f'<path d="M40 8V16" {_EDGE}/><circle cx="40" cy="6" r="4" fill="{GOLD}" {_EDGE}/>'
        f'<rect x="4" y="50" width="72" height="32" rx="8" fill="{shades.main}" {_EDGE}/>'
        f'<rect x="16" y="15" width="48" height="33" rx="10" fill="{shades.light}" {_EDGE}/>'
        f'<circle cx="30" cy="29" r="4" fill="{INK}"/><circle cx="50" cy="29" r="4" fill="{INK}"/>'
        f'<path d="M32 39Q40 44 48 39" fill="none" {_EDGE}/>'
        f'<rect x="9" y="56" width="62" height="20" rx="4" fill="{CREAM}" {_EDGE}/>'
        + svg.text(panel, 40, 71, 15, width=56)
    )
    return svg.document(80, 84, body)
