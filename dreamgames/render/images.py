"""A chart as a picture, for a panel, a notebook's output or paper.

It is SVG whose words stay text, so the reader's browser draws emoji and any script with its own fonts.
"""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from urllib.parse import quote

from dreamgames.render.html import Markup, tag

if TYPE_CHECKING:
    from matplotlib.figure import Figure

CSS_DPI = 96
# matplotlib makes room for DejaVu Sans. Verdana is as wide, and other systems' faces are narrower.
_FONTS = "DejaVu Sans,Verdana,sans-serif"
_MOST_SHAPES = 3000
# matplotlib's settings are global, and some panels draw on a thread.
_DRAWING = threading.Lock()
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@contextmanager
def _crowds_as_pixels(figure: "Figure") -> Iterator[None]:
    """Thousands of separate shapes would make a picture that is slow to send and to show."""
    import numpy as np

    crowded = []
    for ax in figure.axes:
        marks = sum(np.size(line.get_xdata()) for line in ax.lines if line.get_marker() != "None")
        dots = sum(max(np.size(each.get_offsets()) // 2, len(each.get_paths())) for each in ax.collections)
        if marks + dots + len(ax.patches) + len(ax.lines) > _MOST_SHAPES:
            crowded += [
                each for each in (*ax.lines, *ax.collections, *ax.patches) if not each.get_rasterized()
            ]
    for artist in crowded:
        artist.set_rasterized(True)
    try:
        yield
    finally:
        for artist in crowded:
            artist.set_rasterized(False)


def _lean(element: re.Match[str]) -> str:
    """A tag in fewer bytes. A tenth of a point is close enough for a coordinate."""
    written = re.sub(r"(\d\d\.\d)\d+", r"\1", " ".join(element[0].split()))
    return re.sub(r"""font-family: 'DejaVu Sans'[^;"]*;? ?| transform="rotate\(-?0 [^)]*\)["]""", "", written)


def svg_of(figure: "Figure") -> str:
    from matplotlib import rc_context

    drawing = io.StringIO()
    # With a fixed salt, the ids are the same from one turn to the next, which a socket compresses.
    settings = rc_context({"svg.hashsalt": "dg", "svg.fonttype": "none", "svg.image_inline": True})
    with _DRAWING, settings, warnings.catch_warnings(), _crowds_as_pixels(figure):
        warnings.filterwarnings("ignore", message=r"Glyph \d+|Matplotlib currently does not support")
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(drawing, format="svg", dpi=2 * CSS_DPI, metadata=unsigned)
    picture = _NOT_IN_XML.sub("", drawing.getvalue().partition("<svg")[2])
    return re.sub(r"<[^>]*>(\s*\n\s*)?", _lean, f'<svg font-family="{_FONTS}"{picture}')


def chart_image(figure: "Figure", alt: str, css: str = "dg-chart", **attributes: object) -> Markup:
    """For a page whose stylesheet knows the class `css`. It is not in base 64, which compresses badly."""
    source = "data:image/svg+xml," + quote(svg_of(figure), safe=" /=:;,()")
    return tag("img", css=css, alt=alt, src=source, **attributes)


def notebook_image(figure: "Figure", description: str = "") -> Markup:
    """It shrinks to fit. Its text is `description`, else the figure's own, else its titles."""
    titles = ". ".join(ax.get_title("left") or ax.get_title() for ax in figure.axes)
    alt = description or getattr(figure, "description", "") or titles or "Chart"
    width = round(figure.get_figwidth() * CSS_DPI)
    # A cell's output is never told its width. With too little, it scrolls and stays legible.
    style = f"max-width:100%;min-width:{round(0.93 * width)}px;height:auto;border-radius:10px"
    return tag("div", chart_image(figure, alt, "", width=width, style=style), style="overflow-x:auto")
