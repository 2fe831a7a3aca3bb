"""Small pictures of the judges. The words beside them say all that they do."""

from dreamgames.render import svg
from dreamgames.render.html import Markup
from dreamgames.render.palette import COLOURS, CREAM, GOLD, INK

_EDGE = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round"'
# A fox, an owl and a cat: the colour, the head, and what is drawn on it.
_MASKS = (
    (
        "orange",
        "M10 6L30 22H50L70 6L74 44L40 74L6 44Z",
        f'<path d="M6 44Q30 44 40 66Q50 44 74 44L40 74Z" fill="{CREAM}" {_EDGE}/>'
        f'<circle cx="40" cy="69" r="4" fill="{INK}"/>',
    ),
    (
        "violet",
        "M8 8Q24 20 40 18Q56 20 72 8Q80 74 40 74Q0 74 8 8Z",
        "".join(f'<circle cx="{x}" cy="38" r="14" fill="{CREAM}" {_EDGE}/>' for x in (26, 54))
        + f'<path d="M34 49H46L40 63Z" fill="{GOLD}" {_EDGE}/>',
    ),
    (
        "teal",
        "M12 8L30 22H50L68 8L72 46Q70 72 40 72Q10 72 8 46Z",
        f'<path d="M35 51H45L40 57Z" fill="{CREAM}" {_EDGE}/>'
        f'<path d="M2 52L26 55M4 63L26 59M78 52L54 55M76 63L54 59" {_EDGE}/>',
    ),
)


def mask(judge: int) -> Markup:
    colour, head, face = _MASKS[judge]
    eyes = f'<path d="M18 36Q27 30 34 40Q24 45 18 36ZM62 36Q53 30 46 40Q56 45 62 36Z" fill="{INK}"/>'
    body = f'<path d="{head}" fill="{COLOURS[colour].main}" {_EDGE}/>{face}{eyes}'
    return svg.image(svg.document(80, 80, body))
