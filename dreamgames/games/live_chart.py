"""A chart that is sent again and again while a game goes on."""

import io
import re
import warnings
from typing import TYPE_CHECKING
from urllib.parse import quote

from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Table
from dreamgames.widgets import kit

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def live_chart(figure: "Figure", alt: str, table: Table) -> Markup:
    """As `kit.chart`, but in SVG and not in base 64, which a socket compresses to a fraction of a PNG."""
    from matplotlib import rc_context

    drawing = io.StringIO()
    # With a fixed salt, the ids are the same from one turn to the next.
    with rc_context({"svg.hashsalt": "dg", "svg.fonttype": "path"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", message=r"Glyph \d+|Matplotlib currently does not support")
        figure.savefig(drawing, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    # A tenth of a point is close enough for a coordinate.
    compact = re.sub(r"(\d\d\.\d)\d+", r"\1", " ".join(drawing.getvalue().split()))
    source = "data:image/svg+xml," + quote(compact, safe=" /=:;,()")
    picture = tag("img", css="dg-chart", alt=alt, src=source)
    return picture + kit.details("The same as a table", kit.table(table, alt))
