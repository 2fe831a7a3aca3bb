"""The house style of every chart. matplotlib loads at the first figure, and pyplot never does.

ax = axes(ax)                       # the caller's axes, or new ones
label(ax, "Turns in a game", x="Turns", y="Chance")
return figure_of(ax)                # shows itself as a cell's result
"""

import textwrap
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from dreamgames.errors import SetupError, brief
from dreamgames.render.images import CSS_DPI
from dreamgames.render.lettering import with_fonts
from dreamgames.render.palette import COLOURS, CREAM, GRID, INK, MUTED

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

SIZE = (6.4, 3.4)
NARROW = 4.6
# An ordinary letter of a label, in inches.
_LETTER = 0.072
EXACT = "#f29ac2"
# Colour and marker of each set of observations drawn over an exact answer.
OVERLAYS = (
    (COLOURS["teal"].dark, "o"),
    (COLOURS["violet"].dark, "D"),
    (COLOURS["orange"].dark, "s"),
    (COLOURS["blue"].dark, "^"),
)
TITLE: dict[str, Any] = {"color": INK, "fontsize": 12, "fontweight": "bold", "parse_math": False}


def new_figure(width: float = SIZE[0], height: float = SIZE[1]) -> "Figure":
    """An empty figure, in inches. Give each of its axes to `style`."""
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    from dreamgames.render.chart import Chart

    layout = ConstrainedLayoutEngine(w_pad=0.08, h_pad=0.08)
    return Chart(figsize=(width, height), dpi=CSS_DPI, facecolor=CREAM, layout=layout)


def axes(ax: "Axes | None" = None, width: float = SIZE[0], height: float = SIZE[1]) -> "Axes":
    """`ax`, or the axes of a new figure, in the house style."""
    from matplotlib.axes import Axes

    if ax is not None and not isinstance(ax, Axes):
        raise SetupError(f"ax= takes matplotlib axes, not {brief(ax)}.")
    return style(new_figure(width, height).add_subplot() if ax is None else ax)


def style(ax: "Axes") -> "Axes":
    ax.set_facecolor(CREAM)
    ax.spines[["top", "right", "left"]].set_visible(False)
    ax.spines["bottom"].set_color(MUTED)
    ax.tick_params(colors=MUTED, labelcolor=INK, labelsize=9.5)
    ax.tick_params(axis="y", length=0)
    ax.grid(axis="y", color=GRID, linewidth=1)
    ax.set_axisbelow(True)
    return ax


def inches_of(ax: "Axes") -> float:
    """The width of the whole figure."""
    return ax.figure.figure.get_figwidth()


def is_narrow(ax: "Axes") -> bool:
    """Whether the figure is too narrow for anything to stand beside its plot, as on a phone."""
    return inches_of(ax) < NARROW


def label(ax: "Axes", title: str, x: str = "", y: str = "") -> None:
    """The title and the axes' names, always as plain text."""
    ax.set_title(title, loc="left", pad=9, **TITLE)
    ax.set_xlabel(x, color=MUTED, fontsize=10, parse_math=False)
    ax.set_ylabel(y, color=MUTED, fontsize=10, parse_math=False)


def wrapped(title: str) -> str:
    """A title in lines that fit a figure of the usual width."""
    return textwrap.fill(title, 54, max_lines=3, placeholder="…")


def _letters(line: str) -> float:
    """About how many ordinary letters are as wide."""
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in line)
    return len(line) + wide + sum(each.isupper() for each in line) / 4 + sum(map(line.count, "MWmw")) / 4


def _inches(words: str) -> float:
    return _LETTER * max(map(_letters, words.splitlines()), default=0)


def folded(words: str, letters: float) -> str:
    """All the `words`, in lines no wider than that many ordinary letters."""
    lines, most = words, len(words)
    while most > 1 and _inches(lines) > _LETTER * letters:
        most = min(most - 1, int(letters))
        lines = textwrap.fill(words, max(1, most))
    return lines


def columns_for(ax: "Axes", names: Sequence[str]) -> int:
    """The most columns that a legend of `names` can have across the figure."""
    for columns in range(len(names), 1, -1):
        widths = [max(each) + 0.42 for each in np.array_split([*map(_inches, names)], columns)]
        if sum(widths) <= inches_of(ax):
            return columns
    return 1


def legend(ax: "Axes", **options: Any) -> None:
    """A legend whose labels are plain text. `options` go to `Axes.legend`."""
    for text in ax.legend(**{"frameon": False, "fontsize": 9.5, "labelcolor": INK, **options}).get_texts():
        text.set_parse_math(False)


def legend_below_title(ax: "Axes", handles: list[Any]) -> None:
    """A legend that can hide nothing, as it stands between the title and the plot."""
    columns = len(handles) if len(handles) <= 3 else 2
    ax.set_title(ax.get_title("left"), loc="left", pad=10 + 16 * -(-len(handles) // columns), **TITLE)
    place = {"loc": "lower left", "bbox_to_anchor": (0, 1), "borderaxespad": 0.2, "borderpad": 0}
    legend(ax, handles=handles, ncols=columns, handlelength=1.6, handletextpad=0.5, **place)


def dots(ax: "Axes", x: Any, y: Any, index: int, name: str, *, crowded: bool = False) -> "Line2D":
    """The `index`th set of observations, in its own colour and shape."""
    colour, marker = OVERLAYS[index % len(OVERLAYS)]
    return ax.plot(
        x, y, marker, color=colour, markersize=3.5 if crowded else 6.5, label=name, clip_on=False, zorder=3
    )[0]


def percent_axis(ax: "Axes", axis: str = "y") -> None:
    (ax.yaxis if axis == "y" else ax.xaxis).set_major_formatter(lambda share, _: f"{share * 100:.4g}%")


def whole_number_axis(ax: "Axes", axis: str = "x") -> None:
    from matplotlib.ticker import MaxNLocator

    most = min(13, round(2 * inches_of(ax))) if axis == "x" else 13
    ticks = MaxNLocator(nbins=most, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
    (ax.yaxis if axis == "y" else ax.xaxis).set_major_locator(ticks)


def _wrap_labels(ax: "Axes") -> None:
    """The title and the name under the plot have the room that the words at its left leave."""
    from matplotlib.text import Text

    left = max((_inches(each.get_text()) for each in ax.get_yticklabels()), default=0)
    letters = max(14, (inches_of(ax) - left - (0.45 if ax.get_ylabel() else 0.22)) / _LETTER)
    ax.xaxis.label.set_text(folded(ax.get_xlabel(), letters))
    # `set_title` would forget how far the title stands from the plot.
    for text in ax.get_children():
        if isinstance(text, Text) and text.get_text() == ax.get_title("left"):
            text.set_text(folded(text.get_text(), letters / 1.38))


def figure_of(ax: "Axes", description: str = "") -> "Figure":
    """The whole figure that holds `ax`. `description` becomes the picture's alternative text."""
    from dreamgames.render.chart import Chart

    figure = ax.figure.figure
    if isinstance(figure, Chart):
        figure.description = description or figure.description
        for each in figure.axes:
            _wrap_labels(each)
    return with_fonts(figure)


def under(ax: "Axes", points: int) -> dict[str, Any]:
    """A compact legend's place, that far below the plot and in the middle of the figure."""
    from matplotlib.transforms import blended_transform_factory, offset_copy

    frame = blended_transform_factory(ax.figure.transSubfigure, ax.transAxes)
    below = offset_copy(frame, ax.figure.figure, y=-points, units="points")
    place = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "bbox_transform": below, "borderaxespad": 0}
    return place | {"handlelength": 1.3, "columnspacing": 1, "handletextpad": 0.5, "borderpad": 0}
