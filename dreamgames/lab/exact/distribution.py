"""The chances of a whole number: turns, steps, cards or points."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact import observations
from dreamgames.render import figures, images, palette
from dreamgames.render.numbers import Number, percent, readable_fractions
from dreamgames.render.tables import Table, chart_card

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_ROWS, _SUMMARY_ROWS, _MOST_BARS = 21, 11, 110
_ROUNDING = 1e-13


@dataclass(frozen=True, repr=False)
class Distribution:
    """Each of `values`, in rising order, has the chance at the same place in `chances`.

    >>> die = Distribution.of({face: Fraction(1, 6) for face in range(1, 7)})
    >>> die[3], die.at_least(5), die.mean, die.median
    (Fraction(1, 6), Fraction(1, 3), Fraction(7, 2), 3)

    `simulated` gets the same quantity from a simulation.
    """

    values: tuple[int, ...]
    chances: tuple[Number, ...]
    _: KW_ONLY
    title: str = "Chances"
    unit: str = "Value"
    note: str = ""
    simulated: Callable[[Any], NDArray[Any]] | None = field(default=None, compare=False)

    @classmethod
    def of(cls, chances: Mapping[int, Number], **words: Any) -> "Distribution":
        values = tuple(sorted(value for value, chance in chances.items() if chance > 0))
        return cls(values, tuple(chances[value] for value in values), **words)

    @classmethod
    def counting(cls, chances: NDArray[np.float64], **words: Any) -> "Distribution":
        """From the chances of 0, 1, 2 and so on."""
        values = np.flatnonzero(chances > 0)
        return cls(tuple(values.tolist()), tuple(chances[values].tolist()), **words)

    def __getitem__(self, value: float) -> Number:
        return self.chance(value)

    def __iter__(self) -> Iterator[int]:
        return iter(self.values)

    def __len__(self) -> int:
        return len(self.values)

    def items(self) -> list[tuple[int, Number]]:
        return list(zip(self.values, self.chances, strict=True))

    def chance(self, value: float) -> Number:
        return self.between(value, value)

    def between(self, low: float, high: float) -> Number:
        """The chance of a value from `low` to `high`, both included."""
        if _number(low) > _number(high):
            raise SetupError(f"between() takes the lower number first: between({high}, {low}).")
        inside = (chance for value, chance in self.items() if low <= value <= high)
        return min(sum(inside, self.chances[0] * 0), type(self.chances[0])(1))

    def at_least(self, value: float) -> Number:
        return self.between(value, math.inf)

    def at_most(self, value: float) -> Number:
        return self.between(-math.inf, value)

    @cached_property
    def mean(self) -> Number:
        return self._total([value * chance for value, chance in self.items()])

    @cached_property
    def variance(self) -> Number:
        mean = self.mean
        return self._total([(value - mean) ** 2 * chance for value, chance in self.items()])

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.variance)

    @property
    def mode(self) -> int:
        """The likeliest value; the lowest, if several are as likely."""
        top = max(self.chances) - self._slack
        return next(value for value, chance in self.items() if chance >= top)

    @property
    def median(self) -> int:
        return self.percentile(50)

    def percentile(self, percent: float) -> int:
        """The lowest value with at least `percent` in 100 at or below it."""
        if not 0 <= _number(percent) <= 100:
            raise SetupError(f"A percentile is from 0 to 100, not {brief(percent)}.")
        index = bisect_left(self._running, Fraction(str(percent)) / 100 - self._slack)
        return self.values[min(index, len(self) - 1)]

    @cached_property
    def _running(self) -> list[Number]:
        return list(accumulate(self.chances))

    @property
    def _slack(self) -> float:
        return 0 if isinstance(self.chances[0], Fraction) else _ROUNDING

    @property
    def _is_long(self) -> bool:
        """Too many values to list, or a tail of ones that all but never happen."""
        return len(self) > _MOST_ROWS or (len(self) > _SUMMARY_ROWS + 2 and self.chances[-1] < 1e-12)

    def _total(self, terms: list[Number]) -> Number:
        return math.fsum(terms) if self._slack else sum(terms)

    def summary(self) -> str:
        return (
            f"Mean {float(self.mean):,.2f}, standard deviation {self.sd:,.2f}, mode {self.mode:,}, median "
            f"{self.median:,}. At least 90% of the time: {self.percentile(5):,} to {self.percentile(95):,}. "
            f"{self.note}"
        ).strip()

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each value: `chance`, `at_most`, and `exact` where the chances are fractions."""
        import pandas as pd

        columns: dict[str, Any] = {"chance": np.array(self.chances, float)}
        columns["at_most"] = np.array(self._running, float).clip(max=1)
        if not self._slack:
            columns["exact"] = self.chances
        return pd.DataFrame(columns, index=pd.Index(self.values, name=self.unit.lower()))

    def plot(self, *observed: object, ax: "Axes | None" = None, **labelled: object) -> "Figure":
        """The chances as bars, with a dot for the share of each simulation or list of observations.

        A keyword names its dots, as in `plot(simulation, ours=[41, 52, 38])`.
        """
        ax, sources = observations.named(ax, observed, labelled)
        samples = [(name, self._sampled(source)) for name, source in sources]
        edges = self._edges([numbers for _, numbers in samples])
        width, mean = round(edges[1] - edges[0]), float(self.mean)
        middles = edges[:-1] + width / 2
        heights = np.histogram(self.values, edges, weights=np.array(self.chances, float))[0]

        ax = figures.axes(ax)
        drawn: list[Any] = [ax.bar(middles, heights, width * 0.84, color=figures.EXACT, label="Exact")]
        for index, (name, numbers) in enumerate(samples):
            counts = np.histogram(numbers, edges)[0]
            seen, beyond = counts > 0, numbers.size - counts.sum()
            off = f", {beyond:,} off the chart" if beyond > numbers.size / 200 else ""
            words, shares = f"{name} (n = {numbers.size:,}{off})", counts[seen] / numbers.size
            drawn.append(figures.dots(ax, middles[seen], shares, index, words, crowded=len(middles) > 30))
        drawn.append(ax.axvline(mean, color=palette.MUTED, ls="--", lw=1.2, label=f"Mean {mean:,.2f}"))
        figures.label(
            ax, figures.wrapped(self.title), self.unit, "Chance" + f", in groups of {width:,}" * (width > 1)
        )
        figures.percent_axis(ax)
        figures.whole_number_axis(ax)
        ax.set_xlim(edges[0] - width * 0.3, edges[-1] + width * 0.3)
        ax.set_ylim(bottom=0)
        figures.legend_below_title(ax, drawn)
        return figures.figure_of(ax, f"{self.title}. {self.summary()}")

    def _edges(self, samples: list[NDArray[Any]]) -> NDArray[Any]:
        """The bars' edges, round all but the rarest values and any observation that is wildly off."""
        low, high = self.values[0], self.values[-1]
        if self._is_long:
            low, high = self.percentile(0.01), self.percentile(99.9)
        room = max(high - low, 10)
        lowest, highest = low - room, high + room
        for numbers in samples:
            for end in np.quantile(numbers, (0.002, 0.998), method="nearest"):
                if lowest <= end <= highest:
                    low, high = min(low, int(end)), max(high, int(end))
        # A class's few games say nothing when spread over a hundred bars.
        bars = min([_MOST_BARS, *(max(_MOST_ROWS, 2 * math.sqrt(numbers.size)) for numbers in samples)])
        width = _round_width((high - low + 1) / (bars if high - low > 2 * _MOST_ROWS else _MOST_BARS))
        return np.arange(low // width * width, high + width + 1, width) - 0.5

    def _sampled(self, source: Any) -> NDArray[Any]:
        if not observations.is_simulation(source):
            return observations.whole_numbers(source)
        if self.simulated is None:
            raise observations.not_recorded(self.title)
        return observations.whole_numbers(self.simulated(source))

    def _table(self) -> Table:
        headings = [self.unit, "Chance", "At most"]
        if self._is_long:
            return Table(headings, self._grouped_rows(), self.title)
        rows = [
            [f"{value:,}", percent(chance, 2), percent(running, 2)]
            for value, chance, running in zip(self.values, self.chances, self._running, strict=True)
        ]
        if readable_fractions(self.chances):
            headings.insert(1, "Exactly")
            for row, chance in zip(rows, self.chances, strict=True):
                row.insert(1, str(chance))
        return Table(headings, rows, self.title)

    def _grouped_rows(self) -> list[list[str]]:
        low, high = self.percentile(0.5), self.percentile(99.5)
        width = _round_width((high - low + 1) / _SUMMARY_ROWS)
        starts = [self.values[0], *range((low // width + 1) * width, high + 1, width)]
        rows = []
        for start, following in zip(starts, [*starts[1:], math.inf], strict=True):
            end = following - 1
            span = f"{start:,} or more" if end == math.inf else f"{start:,}" + f" to {end:,}" * (end > start)
            rows.append([span, percent(self.between(start, end), 2), percent(self.at_most(end), 2)])
        return rows

    def __repr__(self) -> str:
        return f"{self.title}\n{self._table().text()}\n{self.summary()}"

    def _repr_html_(self) -> str:
        return chart_card(images.notebook_image(self.plot()), self._table(), self.summary())


def _number(value: float) -> float:
    if not isinstance(value, Real) or value != value:
        raise SetupError(f"Expected a number, not {brief(value)}.")
    return value


def _round_width(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is `least` or more."""
    power: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)
