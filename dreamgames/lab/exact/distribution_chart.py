"""A distribution as bars, with observations, other distributions and normal curves laid over them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.exact.normal import NormalCurve
from dreamgames.lab.exact.sums import Value, simplest, spacing
from dreamgames.lab.exact.tables import Floats
from dreamgames.render import figures, palette
from dreamgames.render.numbers import decimal

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FEW_BARS, _MOST_BARS = 21, 110


class Dots(NamedTuple):
    """Observed numbers, or another distribution's values with their `chances`."""

    name: str
    numbers: NDArray[Any]
    chances: Floats | None = None


class Bins(NamedTuple):
    """Each bar is `width` wide, and holds so many `steps` from one possible value to the next."""

    edges: Floats
    width: Value
    steps: int


def round_width(least: float) -> Value:
    """The first of … 0.5, 1, 2, 5, 10, 20 … that is `least` or more."""
    power = Fraction(10) ** math.floor(math.log10(least))
    return simplest(next(step * power for step in (1, 2, 5, 10) if step * power >= least))


def bins_for(values: Sequence[Value], low: Value, high: Value, overlays: Sequence[Dots]) -> Bins:
    """From `low` to `high`, and round the observations too, unless they are wildly off."""
    step = spacing(values)
    if all(value.denominator == 1 for value in values) and high - low <= 2 * _FEW_BARS:
        step = 1
    offset = values[0] % step
    first, last = (low - offset) // step, (high - offset) // step
    room, bars = max(last - first, 10), float(_MOST_BARS)
    lowest, highest = first - room, last + room
    for dots in overlays:
        for end in np.quantile(dots.numbers, (0.002, 0.998), method="inverted_cdf", weights=dots.chances):
            if lowest <= (index := round((float(end) - offset) / step)) <= highest:
                first, last = min(first, index), max(last, index)
        if dots.chances is None:
            # A class's few games say nothing when spread over a hundred bars.
            bars = min(bars, max(_FEW_BARS, 2 * math.sqrt(dots.numbers.size)))
    steps = round_width(max(1, (last - first + 1) / (bars if last - first > 2 * _FEW_BARS else _MOST_BARS)))
    indices = np.arange(first // steps * steps, last + steps + 1, steps) - 0.5
    return Bins(float(offset) + float(step) * indices, steps * step, steps)


def draw(
    ax: "Axes",
    exact: Dots,
    bins: Bins,
    overlays: Sequence[Dots],
    curves: Sequence[tuple[str, NormalCurve]],
) -> list[Any]:
    """Returns what the legend shows."""
    edges, width = bins.edges, float(bins.width)
    middles, heights = edges[:-1] + width / 2, np.histogram(exact.numbers, edges, weights=exact.chances)[0]
    drawn: list[Any] = [ax.bar(middles, heights, width * 0.84, color=figures.EXACT, label=exact.name)]
    for index, dots in enumerate(overlays):
        counts = np.histogram(dots.numbers, edges, weights=dots.chances)[0]
        words, total = dots.name, 1
        if dots.chances is None:
            total, beyond = dots.numbers.size, dots.numbers.size - counts.sum()
            off = f", {beyond:,} off the chart" if beyond > total / 200 else ""
            words += f" (n = {total:,}{off})"
        seen = counts > 0
        drawn.append(
            figures.dots(ax, middles[seen], counts[seen] / total, index, words, crowded=len(middles) > 30)
        )
    # Where only every other number can come up, each bar holds the area of two.
    bar_holds = max(width, np.diff(exact.numbers).min() if exact.numbers.size > 1 else 0)
    for index, (name, curve) in enumerate(curves):
        along, density = curve.points()
        dashes = ("-", "-.", ":")[index % 3]
        drawn += ax.plot(along, density * bar_holds, dashes, color=palette.INK, linewidth=1.6, label=name)
    ax.set_xlim(edges[0] - width * 0.3, edges[-1] + width * 0.3)
    ax.set_ylim(bottom=0)
    figures.percent_axis(ax)
    if edges[-1] - edges[0] >= 5 or width >= 1:
        figures.whole_number_axis(ax)
    return drawn


def chance_label(bins: Bins) -> str:
    return f"Chance, in groups of {decimal(bins.width)}" if bins.steps > 1 else "Chance"
