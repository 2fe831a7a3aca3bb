"""The chances of a number: turns, steps, cards or points, and sums and means of those."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from itertools import accumulate, pairwise
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.chance import checked_seed
from dreamgames.errors import SetupError, brief
from dreamgames.lab import memory
from dreamgames.lab.exact import distribution_chart, distribution_check, observations, sums
from dreamgames.lab.exact.conditions import never_happens, those_where
from dreamgames.lab.exact.distribution_chart import Dots
from dreamgames.lab.exact.normal import NormalCurve
from dreamgames.lab.exact.ranges import (
    LenientFraction,
    as_meant,
    checked_count,
    checked_number,
    checked_range,
)
from dreamgames.lab.exact.slips import Checked
from dreamgames.lab.exact.sums import Value
from dreamgames.render import figures, images, palette
from dreamgames.render.numbers import Number, decimal, percent, readable_fractions, trimmed
from dreamgames.render.tables import Table, chart_card

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_COPIES, MOST_DRAWS = 10**6, 10**8
_MOST_ROWS, _SUMMARY_ROWS = 21, 11
_ROUNDING = 1e-13


class NotAList(SetupError, TypeError):
    """A distribution was handed to something that takes a list."""


# Only so that `random.sample` gets as far as our own error.
@Sequence.register
@dataclass(frozen=True, repr=False)
class Distribution:
    """Each of `values`, in rising order, has the chance at the same place in `chances`.

    >>> die = Distribution.of({face: Fraction(1, 6) for face in range(1, 7)})
    >>> die[3], die.at_least(5), die.mean, die.median
    (Fraction(1, 6), Fraction(1, 3), Fraction(7, 2), 3)

    Whatever is added or subtracted is independent, even a distribution and itself.

    >>> (die + die)[7], (2 * die)[7], (die - die).mean, die.mean_of(2)[3.5]
    (Fraction(1, 6), Fraction(0, 1), Fraction(0, 1), Fraction(1, 6))

    `simulated` gets the same quantity from a simulation.
    """

    values: tuple[Value, ...]
    chances: tuple[Number, ...]
    _: KW_ONLY
    title: str = "Chances"
    unit: str = "Value"
    note: str = ""
    simulated: observations.Sampler | None = field(default=None, compare=False)
    legend: ClassVar[str] = "The other"
    # NumPy's numbers would otherwise take this for a list, and multiply each value.
    __array_ufunc__ = None

    @classmethod
    def of(cls, chances: Mapping[Value, Number], **words: Any) -> "Distribution":
        values = tuple(sorted(value for value, chance in chances.items() if chance > 0))
        return cls(values, tuple(chances[value] for value in values), **words)

    @classmethod
    def counting(cls, chances: NDArray[np.float64], **words: Any) -> "Distribution":
        """From the chances of 0, 1, 2 and so on."""
        values = np.flatnonzero(chances > 0)
        return cls(tuple(values.tolist()), tuple(chances[values].tolist()), **words)

    def __getitem__(self, value: float) -> Number:
        return self.chance(value)

    def __contains__(self, value: object) -> bool:
        return value in self.values

    def __bool__(self) -> bool:
        return True

    def _is_no_list(self, *_: object, **__: object) -> NoReturn:
        """Taken for a list of its values, it would lose their chances and give a wrong figure."""
        raise NotAList(
            "A distribution is not a list, because its values are not equally likely. For its figures, use "
            ".mean, .median, .mode, .sd, .variance or .percentile(95). For random draws, use .sample(n). "
            "Its lists are .values, .chances and .items()."
        )

    # Hidden from the type checker, so that it finds such a use too.
    if not TYPE_CHECKING:
        __iter__ = __len__ = __array__ = __array_function__ = _is_no_list

    def items(self) -> list[tuple[Value, Number]]:
        return list(zip(self.values, self.chances, strict=True))

    def chance(self, value: float) -> Number:
        return self.between(value, value)

    def between(self, low: float, high: float) -> Number:
        """The chance of a value from `low` to `high`, both included."""
        low, high = map(as_meant, checked_range(low, high))
        inside = self.chances[bisect_left(self.values, low) : bisect_right(self.values, high)]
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
    def mode(self) -> Value:
        """The likeliest value; the lowest, if several are as likely."""
        top = max(self.chances) - self._slack
        return next(value for value, chance in self.items() if chance >= top)

    @property
    def median(self) -> Value:
        return self.percentile(50)

    def percentile(self, percent: float) -> Value:
        """The lowest value with at least `percent` in 100 at or below it."""
        if not 0 <= checked_number(percent) <= 100:
            raise SetupError(f"A percentile is from 0 to 100, not {brief(percent)}.")
        index = bisect_left(self._running, Fraction(str(percent)) / 100 - self._slack)
        return self.values[min(index, len(self.values) - 1)]

    def __add__(self, other: "Distribution | Number") -> "Distribution":
        if not isinstance(other, Distribution):
            plus = _operand(other)
            return self._scaled(1, plus, f"{self.title}, plus {_written(plus)}") if plus else self
        return self._plus(other, "plus")

    __radd__ = __add__

    def __sub__(self, other: "Distribution | Number") -> "Distribution":
        if not isinstance(other, Distribution):
            return self._scaled(1, -_operand(other), f"{self.title}, minus {_written(_operand(other))}")
        return self._plus(other._scaled(-1, 0, other.title), "minus")

    def __rsub__(self, other: Number) -> "Distribution":
        return self._scaled(-1, _operand(other), f"{self.title}, taken from {_written(_operand(other))}")

    def __mul__(self, other: Number) -> "Distribution":
        return self._scaled(_operand(other), 0, f"{self.title}, times {_written(_operand(other))}")

    __rmul__ = __mul__

    def __neg__(self) -> "Distribution":
        return self * -1

    def __truediv__(self, other: Number) -> "Distribution":
        if not (divisor := _operand(other)):
            raise SetupError("A distribution cannot be divided by 0.")
        return self._scaled(1 / divisor, 0, f"{self.title}, divided by {_written(divisor)}")

    def sum_of(self, n: int) -> "Distribution":
        """The total of `n` independent copies."""
        n = checked_count(n, "n", 1, MOST_COPIES)
        if sums.is_too_wide([self._term(n)]):
            most = bisect_left(range(1, n), True, key=lambda copies: sums.is_too_wide([self._term(copies)]))
            raise _too_wide(f"Up to {most:,} copies would fit.")
        simulated = self.simulated and partial(observations.totals, [(self.simulated, n)])
        return self._with(sums.total_of([self._term(n)]), f"{self.title}: the sum of {n:,}", simulated)

    def mean_of(self, n: int) -> "Distribution":
        """The mean of `n` independent copies. Those of its values that are not whole are fractions."""
        n = checked_count(n, "n", 1, MOST_COPIES)
        return self.sum_of(n)._scaled(Fraction(1, n), 0, f"{self.title}: the mean of {n:,}")

    def given(self, condition: Callable[[Value], Any]) -> "Distribution":
        """The chances once it is known that a function of the value is True."""
        offered = {each if each.denominator == 1 else LenientFraction(each): each for each in self.values}
        kept = {offered[each] for each in those_where(condition, offered, "lambda n: n >= 5")}
        chances = {value: chance for value, chance in self.items() if value in kept}
        if not chances:
            raise never_happens()
        total = self._total(list(chances.values()))
        simulated = self.simulated and partial(observations.among, self.simulated, list(map(float, chances)))
        scaled = {value: chance / total for value, chance in chances.items()}
        return self._with(scaled, f"{self.title}, given the condition", simulated)

    def sample(self, n: int, seed: int | None = None) -> NDArray[Any]:
        """`n` independent draws. The same seed gives the same ones."""
        n, seed = checked_count(n, "n", 1, MOST_DRAWS), checked_seed(seed)
        memory.check_games(n, 24, "A sample of", noun="draws")
        values = np.array(self.values, np.int64 if self._is_whole else float)
        return np.random.default_rng([abs(seed), seed < 0]).choice(values, n, p=np.array(self.chances, float))

    def check(self, function: Callable[[], Any]) -> Checked:
        """Whether a function of no arguments returns each value with its chance: `.right` and `.message`."""
        return distribution_check.check(dict(self.items()), function)

    def normal(self) -> NormalCurve:
        """The normal curve with the same mean and standard deviation, as in `d.plot(d.normal())`."""
        if len(self.values) == 1:
            raise SetupError(f"This is always {self._shown(self.values[0])}, so no normal curve fits it.")
        return NormalCurve(float(self.mean), self.sd, self.unit)

    def _with(self, chances: Mapping[Value, Number], title: str, simulated: Any) -> "Distribution":
        return Distribution.of(chances, title=title, unit=self.unit, note=self.note, simulated=simulated)

    def _scaled(self, times: Value, plus: Value, title: str) -> "Distribution":
        chances = {sums.simplest(value * times + plus): chance for value, chance in self.items()}
        if not times:
            chances = dict.fromkeys(chances, type(self.chances[0])(1))
        simulated = self.simulated and partial(observations.scaled, self.simulated, times, plus)
        return self._with(chances, title, simulated)

    def _plus(self, other: "Distribution", word: str) -> "Distribution":
        terms = [self._term(), other._term()]
        if sums.is_too_wide(terms):
            raise _too_wide("Use numbers of a more similar size.")
        both = self.simulated and other.simulated and [(self.simulated, 1), (other.simulated, 1)]
        second = "another" if other.title == self.title else f"({other.title})"
        return Distribution.of(
            sums.total_of(terms),
            title=f"{self.title}, {word} {second}",
            unit=self.unit if other.unit == self.unit else "Value",
            note="The parts are independent.",
            simulated=both and partial(observations.totals, both),
        )

    def _term(self, copies: int = 1) -> sums.Term:
        return sums.Term(self.values, self.chances, float(self.variance), copies)

    @cached_property
    def _is_whole(self) -> bool:
        return all(value.denominator == 1 for value in self.values)

    @cached_property
    def _spacing(self) -> Value:
        return sums.spacing(self.values)

    @cached_property
    def _running(self) -> list[Number]:
        return list(accumulate(self.chances))

    @property
    def _slack(self) -> float:
        return 0 if isinstance(self.chances[0], Fraction) else _ROUNDING

    @property
    def _is_long(self) -> bool:
        """Too many values to list, or a tail of ones that all but never happen."""
        return len(self.values) > _MOST_ROWS or (
            len(self.values) > _SUMMARY_ROWS + 2 and self.chances[-1] < 1e-12
        )

    def _total(self, terms: Sequence[Number]) -> Number:
        return math.fsum(terms) if self._slack else sum(terms)

    def summary(self) -> str:
        mode, median, low, high = map(self._shown, (self.mode, *map(self.percentile, (50, 5, 95))))
        return (
            f"Mean {float(self.mean):,.2f}, standard deviation {self.sd:,.2f}, mode {mode}, median {median}. "
            f"At least 90% of the time: {low} to {high}. {self.note}"
        ).strip()

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each value: `chance`, `at_most`, and `exact` where the chances are fractions."""
        import pandas as pd

        columns: dict[str, Any] = {"chance": np.array(self.chances, float)}
        columns["at_most"] = np.array(self._running, float).clip(max=1)
        if not self._slack:
            columns["exact"] = self.chances
        values = self.values if self._is_whole else tuple(map(float, self.values))
        return pd.DataFrame(columns, index=pd.Index(values, name=self.unit.lower()))

    def plot(self, *observed: object, ax: "Axes | None" = None, **labelled: object) -> "Figure":
        """The chances as bars, with dots for each simulation, list of observations or other distribution.

        A keyword names its dots, as in `plot(simulation, ours=[41, 52, 38])`. A `normal()` is a curve.
        """
        ax, sources = observations.named(ax, observed, labelled)
        curves = [(name, source) for name, source in sources if isinstance(source, NormalCurve)]
        dots = [self._dots(name, source) for name, source in sources if not isinstance(source, NormalCurve)]
        low, high = self.values[0], self.values[-1]
        if self._is_long:
            low, high = self.percentile(0.01), self.percentile(99.9)
        bins, mean = distribution_chart.bins_for(self.values, low, high, dots), float(self.mean)
        ax = figures.axes(ax)
        drawn = distribution_chart.draw(ax, self._dots("Exact", self), bins, dots, curves)
        drawn.append(ax.axvline(mean, color=palette.MUTED, ls="--", lw=1.2, label=f"Mean {mean:,.2f}"))
        figures.label(ax, figures.wrapped(self.title), self.unit, distribution_chart.chance_label(bins))
        figures.legend_below_title(ax, drawn)
        return figures.figure_of(ax, f"{self.title}. {self.summary()}")

    def _dots(self, name: str, source: Any) -> Dots:
        if isinstance(source, Distribution):
            return Dots(name, np.array(source.values, float), np.array(source.chances, float))
        if observations.is_simulation(source):
            if self.simulated is None:
                raise observations.not_recorded(self.title)
            source = self.simulated(source)
        return Dots(name, observations.numbers_in(source, whole=self._is_whole))

    def _table(self) -> Table:
        headings = [self.unit, "Chance", "At most"]
        if self._is_long:
            return Table(headings, self._grouped_rows(), self.title)
        rows = [
            [self._shown(value), percent(chance, 2), percent(running, 2)]
            for value, chance, running in zip(self.values, self.chances, self._running, strict=True)
        ]
        if readable_fractions(self.chances):
            headings.insert(1, "Exactly")
            for row, chance in zip(rows, self.chances, strict=True):
                row.insert(1, str(chance))
        return Table(headings, rows, self.title)

    def _grouped_rows(self) -> list[list[str]]:
        low, high = self.percentile(0.5), self.percentile(99.5)
        step = 1 if self._is_whole else self._spacing
        width = distribution_chart.round_width(max(step, (high - low + step) / _SUMMARY_ROWS))
        starts = [self.values[0], *(width * index for index in range(low // width + 1, high // width + 1))]
        rows = []
        for start, following in pairwise([*starts, math.inf]):
            if following == math.inf:
                span = f"{self._shown(start)} or more"
            elif not self._is_whole:
                span = f"{self._shown(start)} to under {self._shown(following)}"
            else:
                span = self._shown(start) + f" to {self._shown(following - 1)}" * (following - 1 > start)
            first, stop = bisect_left(self.values, start), bisect_left(self.values, following)
            rows.append(
                [span, percent(self._total(self.chances[first:stop]), 2), percent(self._running[stop - 1], 2)]
            )
        return rows

    def _shown(self, value: Value) -> str:
        """To enough places to tell neighbours apart."""
        return trimmed(value, max(2, math.ceil(-math.log10(self._spacing))))

    def __repr__(self) -> str:
        return f"{self.title}\n{self._table().text()}\n{self.summary()}"

    def _repr_html_(self) -> str:
        return chart_card(images.notebook_image(self.plot()), self._table(), self.summary())


def _operand(number: object) -> Fraction:
    if isinstance(number, Distribution):
        raise SetupError(
            "Distributions can be added and subtracted, but multiplied or divided only by a number."
        )
    if not isinstance(number, Real) or not abs(number) < 1e15:  # type: ignore[operator]
        raise SetupError(
            f"A distribution combines with another or with an ordinary number, not {brief(number)}."
        )
    meant: Fraction = as_meant(number)
    return meant


def _written(number: Fraction) -> str:
    return str(number).replace("-", "−") if number.denominator < 1000 else decimal(number, 4)


def _too_wide(advice: str) -> SetupError:
    return SetupError(f"That total would have more than {sums.MOST_VALUES:,} values. {advice}")
