"""A chart as a picture, for a panel, a notebook's output or paper."""

import io
import warnings
from typing import TYPE_CHECKING

from dreamgames.render.html import Markup, image

if TYPE_CHECKING:
    from matplotlib.figure import Figure

CSS_DPI = 96


def png_of(figure: "Figure", scale: float = 2) -> bytes:
    """`scale` is image pixels to a CSS pixel, so the default is crisp on a high-density screen."""
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        # A name in a script that matplotlib's font lacks is still readable in the table.
        warnings.filterwarnings("ignore", message=r"Glyph \d+|Matplotlib currently does not support")
        figure.savefig(buffer, format="png", dpi=CSS_DPI * scale, metadata={"Software": None})
    return buffer.getvalue()


def chart_image(figure: "Figure", alt: str, css: str = "dg-chart", scale: float = 2) -> Markup:
    """For a page whose stylesheet knows the class `css`."""
    return image(png_of(figure, scale), "image/png", alt, css)


def notebook_image(figure: "Figure", description: str = "") -> Markup:
    """It shrinks to fit. Its text is `description`, else the figure's own, else its titles."""
    titles = ". ".join(ax.get_title("left") or ax.get_title() for ax in figure.axes)
    alt = description or getattr(figure, "description", "") or titles or "Chart"
    width, style = round(figure.get_figwidth() * CSS_DPI), "max-width:100%;height:auto;border-radius:10px"
    return image(png_of(figure), "image/png", alt, width=width, style=style)
