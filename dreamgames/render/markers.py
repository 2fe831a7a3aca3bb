"""Players' shapes in charts."""

from functools import cache
from typing import TYPE_CHECKING

from dreamgames.render.palette import SHAPES

if TYPE_CHECKING:
    from matplotlib.path import Path


@cache
def marker_of(shape: str) -> "Path":
    """A seat's shape as a matplotlib marker."""
    # fontTools turns SVG's arcs into curves.
    from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
    from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]
    from matplotlib.path import Path

    parse_path(SHAPES[shape], pen := RecordingPen())
    kinds = {"moveTo": Path.MOVETO, "lineTo": Path.LINETO, "curveTo": Path.CURVE4}
    points = [((x, -y), kinds[verb]) for verb, given in pen.value for x, y in given]
    corners, codes = zip(*points, (points[0][0], Path.CLOSEPOLY), strict=True)
    return Path(corners, codes)
