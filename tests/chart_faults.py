"""Whether a chart's words fit it."""

from itertools import combinations

from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.text import Text

SMALLEST_POINTS = 9


def words_drawn(figure):
    drawn = {}

    class Noting(RendererAgg):
        def open_group(self, s, gid=None):
            if gid in texts:
                drawn[gid] = texts[gid]

    canvas = FigureCanvasAgg(figure)
    figure.draw_without_rendering()
    texts = {str(id(text)): text for text in figure.findobj(Text)}
    for gid, text in texts.items():
        text.set_gid(gid)
    figure.draw(Noting(*canvas.get_width_height(), figure.dpi))
    return list(drawn.values())


def chart_faults(figure):
    """Words that are too small, run past the edge, or lie on other words."""
    boxes = [(text, Text.get_window_extent(text).padded(-1)) for text in words_drawn(figure)]
    assert boxes
    faults = [f"small: {text.get_text()}" for text, _ in boxes if text.get_fontsize() < SMALLEST_POINTS]
    faults += [
        f"cut: {text.get_text()}"
        for text, box in boxes
        if not (figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max))
    ]
    # The box of slanting words is much larger than they are.
    level = [(text, box) for text, box in boxes if not text.get_rotation() % 90]
    return faults + [
        f"overlap: {one.get_text()} and {other.get_text()}"
        for (one, box), (other, other_box) in combinations(level, 2)
        if box.overlaps(other_box)
    ]
