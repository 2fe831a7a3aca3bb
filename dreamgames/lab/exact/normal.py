"""A normal curve, to lay over a distribution."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from dreamgames.lab.exact.ranges import checked_range
from dreamgames.lab.exact.tables import Floats
from dreamgames.render import figures, images
from dreamgames.render.numbers import decimal, percent
from dreamgames.render.palette import INK
from dreamgames.render.tables import Table, chart_card

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class NormalCurve:
    """Its chances are areas under the curve, so to stand in for the whole number 5, ask for 4.5 to 5.5."""

    mean: float
    sd: float
    unit: str = "Value"
    legend: ClassVar[str] = "Normal curve"

    def between(self, low: float, high: float) -> float:
        start, end = ((edge - self.mean) / self.sd / math.sqrt(2) for edge in checked_range(low, high))
        # From the nearer tail, where a tiny area is not lost in rounding.
        if start > 0:
            return (math.erfc(start) - math.erfc(end)) / 2
        return (math.erfc(-end) - math.erfc(-start)) / 2

    def at_least(self, value: float) -> float:
        return self.between(value, math.inf)

    def at_most(self, value: float) -> float:
        return self.between(-math.inf, value)

    def points(self) -> tuple[Floats, Floats]:
        """Values to four standard deviations each way, and the density at each."""
        z = np.linspace(-4, 4, 201)
        return self.mean + z * self.sd, np.exp(-(z**2) / 2) / (self.sd * math.sqrt(2 * math.pi))

    def to_pandas(self) -> "pd.DataFrame":
        """Points along the curve: the `density`, and the chance of `at_most` that value."""
        import pandas as pd

        values, density = self.points()
        columns = {"density": density, "at_most": list(map(self.at_most, values.tolist()))}
        return pd.DataFrame(columns, index=pd.Index(values, name=self.unit.lower()))

    def plot(self, ax: "Axes | None" = None) -> "Figure":
        """The curve alone. To lay it over a distribution, pass it to that one's `plot`."""
        ax = figures.axes(ax)
        ax.plot(*self.points(), color=INK, linewidth=1.8)
        ax.set_ylim(bottom=0)
        figures.label(ax, "A normal curve", self.unit, "Density")
        return figures.figure_of(ax, self.summary())

    def summary(self) -> str:
        return f"A normal curve with mean {decimal(self.mean, 4)} and standard deviation {decimal(self.sd)}."

    def _table(self) -> Table:
        rows = []
        for distance in (1, 2, 3):
            low, high = self.mean - distance * self.sd, self.mean + distance * self.sd
            span = f"{decimal(low, 4)} to {decimal(high, 4)}"
            rows.append([f"{distance} SD", span, percent(self.between(low, high), 2)])
        return Table(["Within", self.unit, "Chance"], rows, "Near the mean")

    def __repr__(self) -> str:
        return f"{self.summary()}\n{self._table().text()}"

    def _repr_html_(self) -> str:
        return chart_card(images.notebook_image(self.plot()), self._table(), self.summary())
