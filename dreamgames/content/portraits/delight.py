"""How a person looks on being picked: a beam or a wink, a blush, and the theme's hearts or stars."""

from dreamgames.content.portraits.faces import Expression
from dreamgames.content.portraits.pen import WHITE, both, edged, line, moved
from dreamgames.render.palette import SHAPES

_BEAMING = Expression("beaming", "laugh", "high", "high", shut=2)
_WINKING = Expression("winking", "grin", "high", "easy", shut=1)
_COLOURS = {"heart": "#f0245c", "star": "#ffc400"}
# Across, down, size and lean. They keep to the edges, clear of the face.
_PLACES = (
    (-74, -60, 2.1, -18),
    (76, -62, 1.8, 16),
    (-46, -76, 1, -8),
    (85, -28, 1.1, 22),
    (-87, -29, 1, -24),
)

BLUSH = line(both("M21 18l5-1"), "#ff3d6e", 13, 0.42) + line(both("M19 20l2-4m4 4l2-4"), WHITE, 1.2, 0.7)


def expression(at_rest: Expression) -> Expression:
    """Whoever is already laughing winks, so that everybody's eyes and mouth change."""
    return _WINKING if at_rest.mouth == "laugh" else _BEAMING


def flutter(motif: str) -> str:
    shape = edged(SHAPES[motif], _COLOURS[motif], WHITE, 1.3)
    return "".join(
        moved(shape, f"translate({x} {y})rotate({lean})scale({size})") for x, y, size, lean in _PLACES
    )
