"""The sample space of a spin, as a two-way table."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from math import lcm
from typing import TYPE_CHECKING, Any

from dreamgames.engine.rules_check import face_of
from dreamgames.engine.spinners import Spin, Spinners, rank
from dreamgames.lab.exact import observations
from dreamgames.lab.exact.chance_table import ChanceTable
from dreamgames.render import figures, palette
from dreamgames.render.palette import COLOURS, CREAM, INK
from dreamgames.render.tables import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Colour and sign of a cell, by what the spin does to the clock.
_TICKS = {0: ("pink", ""), 1: ("gold", "+1 h"), -1: ("violet", "−1 h")}


class SpinTable(ChanceTable[Spin]):
    """The chance of each pair of faces, as in `spins[3, "clock"]`."""

    def __init__(self, spinners: Spinners, chances: Mapping[Spin, Fraction], title: str) -> None:
        self._left, self._right = (sorted(set(faces), key=rank) for faces in spinners)
        spins = [Spin(left, right) for left in self._left for right in self._right]
        self._ways = lcm(*(chance.denominator for chance in chances.values()))
        even = "all equally likely" if len(set(chances.values())) == 1 else "not all equally likely"
        super().__init__(
            {spin: chances.get(spin, Fraction()) for spin in spins},
            title=title,
            heading="Spin",
            labels=[f"{left}, {right}" for left, right in spins],
            note=f"{len(chances)} outcomes, {even}."
            if len(chances) > 1
            else "One outcome, which is certain.",
            simulated=partial(observations.spin_shares, tuple(chances)),
        )

    def _key(self, typed: Any) -> Spin:
        faces = tuple(map(face_of, typed)) if isinstance(typed, tuple | list) else ()
        return super()._key(faces if faces and None not in faces else typed)

    def _table(self) -> Table:
        def cell(spin: Spin) -> str:
            return f"{self[spin] * self._ways}/{self._ways}" if 0 < self[spin] < 1 else str(self[spin])

        rows = [[str(left), *(cell(Spin(left, right)) for right in self._right)] for left in self._left]
        return Table(["left \\ right", *map(str, self._right)], rows, self.title)

    def plot(self, *observed: object, ax: "Axes | None" = None, **labelled: object) -> "Figure":
        """The grid of outcomes, each with its move. With observed spins, bars and dots instead."""
        from matplotlib.patches import Rectangle

        if observed or labelled:
            return super().plot(*observed, ax=ax, **labelled)
        rows, columns = len(self._left), len(self._right)
        ax = figures.axes(ax, height=min(5.6, 1.2 + 0.42 * rows))
        roomy = columns <= 7 and rows <= 10
        for index, (spin, chance) in enumerate(self.items()):
            (y, x), (colour, sign) = divmod(index, columns), _TICKS[spin.tick]
            fill, edge = (COLOURS[colour].light, COLOURS[colour].main) if chance else (CREAM, palette.GRID)
            ax.add_patch(Rectangle((x - 0.46, y - 0.43), 0.92, 0.86, facecolor=fill, edgecolor=edge))
            words = f"{spin.steps}, {sign}" if roomy and sign else str(spin.steps)
            if chance:
                ax.text(x, y, words, ha="center", va="center", color=INK, size=10 if roomy else 7.5)
        ax.set_xticks(range(columns), list(map(str, self._right)))
        ax.set_yticks(range(rows), list(map(str, self._left)))
        ax.set(xlim=(-0.5, columns - 0.5), ylim=(rows - 0.5, -0.5))
        ax.tick_params(length=0, labelsize=9.5 if roomy else 7.5)
        ax.grid(visible=False)
        ax.spines["bottom"].set_visible(False)
        title = figures.wrapped(f"{self.title}: steps" + " and hours" * roomy)
        figures.label(ax, title, "Right spinner", "Left spinner")
        return figures.figure_of(ax, f"{self.title}, as a grid of the steps that each moves. {self.note}")
