"""The charts of simulated results."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.simulation.estimates import CHUNK, Estimate, as_percent, mean_of, share_of
from dreamgames.render import figures, palette
from dreamgames.render.palette import COLOURS, CREAM, INK

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SIMULATED = COLOURS["teal"]
MOST_BARS = 110
_LONGEST = 28


def named_legend(ax: "Axes", handles: Sequence[Any], names: Sequence[str], **options: Any) -> None:
    """Some versions of matplotlib drop a label that begins with an underscore, so names go in afterwards."""
    figures.legend(ax, handles=handles, labels=["name"] * len(names), **options)
    legend = ax.get_legend()
    assert legend is not None
    for text, name in zip(legend.get_texts(), names, strict=True):
        text.set_text(name)


def bars(
    ax: "Axes | None",
    title: str,
    labels: Sequence[str],
    values: Sequence[Estimate],
    even: float | None = None,
    *,
    as_shares: bool = False,
) -> "Figure":
    """A bar and its interval for each label. With `even`, the values are shares of wins."""
    names = [figures.folded(label, _LONGEST) for label in labels]
    each_bar = 0.13 + 0.17 * max(name.count("\n") + 1 for name in names)
    ax = figures.axes(ax, height=max(2.4, 1.2 + each_bar * len(labels)))
    lines = range(len(labels))
    ends = [each.high if math.isfinite(each.high) else each for each in values]
    as_shares = as_shares or even is not None
    words = [as_percent(each) if as_shares else repr(each) for each in values]
    ax.barh(lines, values, 0.62, color=SIMULATED.main)
    for line, value, end, text in zip(lines, values, ends, words, strict=True):
        ax.plot([max(0, value.low), end], [line, line], "|-", color=INK, linewidth=1.4, markersize=7)
        ax.annotate(
            text,
            (end, line),
            (7, 0),
            textcoords="offset points",
            va="center",
            color=INK,
            fontsize=9.5,
            bbox={"facecolor": CREAM, "edgecolor": "none", "pad": 1},
        )
    ax.set_yticks(lines, names, parse_math=False)
    ax.set_ylim(len(labels) - 0.45, -0.55)
    ax.set_xlim(0, 1.33 * max(ends) or 1)
    ax.grid(axis="y", visible=False)
    name = "Mean, with its 95% interval"
    if as_shares:
        ax.set_xticks([tick for tick in ax.get_xticks() if tick <= min(1, ax.get_xlim()[1])])
        figures.percent_axis(ax, "x")
        name = "Share of games, with its 95% interval"
    if even is not None:
        ax.axvline(even, color=palette.MUTED, linestyle="--", linewidth=1.2)
        name = "Share of wins, with its 95% interval. Dashed: an even share"
    figures.label(ax, title, name)
    told = "; ".join(f"{label}: {text}" for label, text in zip(labels, words, strict=True))
    return figures.figure_of(ax, f"{title}. {told}.")


def histogram(ax: "Axes | None", title: str, unit: str, values: NDArray[Any]) -> "Figure":
    ax, mean = figures.axes(ax), mean_of(values)
    low, size = int(values.min()), int(values.max()) + 1
    # In pieces, as counting makes a wider copy of what it counts.
    counts = np.zeros(size, np.int64)
    for start in range(0, len(values), CHUNK):
        counts += np.bincount(values[start : start + CHUNK], minlength=size)
    # A rare very long game would squeeze the rest into a corner.
    high = int(np.searchsorted(counts.cumsum(), 0.999 * len(values)))
    width = math.ceil((high - low + 1) / MOST_BARS)
    starts = np.arange(low, high + 1, width)
    shares = np.add.reduceat(counts[: starts[-1] + width], starts) / len(values)
    ax.bar(starts + (width - 1) / 2, shares, 0.84 * width, color=SIMULATED.main)
    ax.axvline(mean, color=INK, linestyle="--", linewidth=1.2, label=f"Mean {mean!r}")
    figures.label(ax, title, unit, "Share" if width == 1 else f"Share, in groups of {width:,}")
    figures.percent_axis(ax)
    figures.whole_number_axis(ax)
    figures.legend(ax)
    return figures.figure_of(ax, f"{title}. From {low:,} to {len(counts) - 1:,}, with mean {mean!r}.")


def settling(ax: "Axes | None", labels: Sequence[str], wins: NDArray[np.float64]) -> "Figure":
    """Each place's share of wins so far, in a narrowing band."""
    ax, games, lines = figures.axes(ax), wins.shape[1], []
    counts = np.unique(np.geomspace(min(10, games), games, 150).round().astype(int))
    for line, (colour, marker) in zip(wins, figures.OVERLAYS, strict=False):
        sums = zip(line.cumsum()[counts - 1], (line**2).cumsum()[counts - 1], counts, strict=True)
        shares = [share_of(*each) for each in sums]
        ax.fill_between(
            counts, [s.low for s in shares], [s.high for s in shares], color=colour, alpha=0.1, lw=0
        )
        lines += ax.plot(counts, shares, color=colour, marker=marker, markersize=4.5, markevery=0.12)
    ax.set_xscale("log")
    ax.xaxis.set_major_formatter(lambda count, _: f"{count:,.0f}")
    ax.tick_params(axis="x", which="minor", labelbottom=False)
    ax.set_ylim(bottom=0)
    title = "Win shares as the games add up"
    figures.label(ax, title, "Games so far. Bands are 95% intervals", "Share of wins")
    figures.percent_axis(ax)
    named_legend(ax, lines, [figures.folded(label, _LONGEST) for label in labels], loc="upper right", ncols=2)
    return figures.figure_of(ax, title)
