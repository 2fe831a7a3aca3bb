"""Exact answers by name: a chance for each card, space or spin, or a mean for each place."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeVar

from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact import observations
from dreamgames.render import figures, images, palette
from dreamgames.render.numbers import Number, percent, readable_fractions
from dreamgames.render.palette import COLOURS, INK
from dreamgames.render.tables import Table, chart_card
from dreamgames.wording import listed

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Key = TypeVar("Key")
_MOST_NAMED_BARS, _MOST_TICKS = 16, 48


class NotInTableError(SetupError, KeyError):
    """A table has no such row."""

    def __str__(self) -> str:
        return str(self.args[0])


class ChanceTable(Mapping[Key, Number]):
    """A read-only dictionary of exact answers that shows itself as a table and a chart.

    `marked` rows stand out in a long chart. `simulated` gets the same figures from a simulation.
    With `per_game`, several rows can happen at once, so an observation is all the keys seen in a game.
    """

    def __init__(
        self,
        rows: Mapping[Key, Number],
        *,
        title: str,
        heading: str,
        quantity: str = "Chance",
        labels: Sequence[str] | None = None,
        note: str = "",
        marked: Collection[Key] = (),
        per_game: bool = False,
        simulated: Callable[[Any], Mapping[Key, float]] | None = None,
    ) -> None:
        self._rows = dict(rows)
        self._labels = list(labels or map(str, rows))
        self._heading, self._quantity, self._marked, self._simulated = heading, quantity, marked, simulated
        self._per_game, self.title, self.note = per_game, title, note

    def __getitem__(self, key: Key) -> Number:
        return self._rows[self._key(key)]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def _key(self, typed: Any) -> Key:
        key: Any = tuple(typed) if isinstance(typed, list) else typed
        key = " ".join(key.lower().split()) if isinstance(key, str) else key
        if isinstance(key, str | Real | tuple | frozenset) and key in self._rows:
            return key  # type: ignore[return-value]
        known = [repr(tuple(each) if isinstance(each, tuple) else each) for each in self]
        shown = listed(known) if len(known) <= _MOST_NAMED_BARS else f"{', '.join(known[:4])} and so on"
        raise NotInTableError(f"There is no row for {brief(typed)}. The rows are {shown or 'none'}.")

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each key, with `exact` beside the number where it is a fraction."""
        import pandas as pd

        keys: list[Any] = list(self)
        columns: dict[str, Any] = {
            self._quantity.lower().replace(" ", "_"): [float(n) for n in self.values()]
        }
        if keys and readable_fractions(self.values()):
            columns["exact"] = list(self.values())
        if keys and isinstance(keys[0], tuple):
            return pd.DataFrame(columns, index=pd.MultiIndex.from_tuples(keys, names=keys[0]._fields))  # type: ignore[attr-defined]
        return pd.DataFrame(columns, index=pd.Index(keys, name=self._heading.lower()))

    def plot(self, *observed: object, ax: "Axes | None" = None, **labelled: object) -> "Figure":
        """Bars, with dots for each simulation, list of observed keys, or dictionary of figures."""
        ax, sources = observations.named(ax, observed, labelled)
        return self.chart(ax, [(name, self._observed(source)) for name, source in sources])

    def chart(self, ax: "Axes | None", series: Sequence[tuple[str, Mapping[Key, float]]]) -> "Figure":
        """Bars, with dots for each named set of figures."""
        upright = len(self) > _MOST_NAMED_BARS
        ax = figures.axes(ax, height=3.9 if upright else 1.35 + 0.27 * max(len(self), 4) + 0.3 * bool(series))
        heights = [float(number) for number in self.values()]
        colours = [COLOURS["pink"].dark if key in self._marked else figures.EXACT for key in self]
        (ax.bar if upright else ax.barh)(range(len(self)), heights, 0.74, color=colours, label="Exact")
        slots = {key: slot for slot, key in enumerate(self)}
        for index, (name, seen) in enumerate(series):
            along, across = [slots[key] for key in seen], list(seen.values())
            x, y = (along, across) if upright else (across, along)
            figures.dots(ax, x, y, index, name, crowded=upright)
        (self._dress_upright if upright else self._dress_flat)(ax)
        if self._quantity == "Chance":
            figures.percent_axis(ax, "y" if upright else "x")
        if series:
            figures.legend_below_title(ax, [*ax.containers, *ax.lines])
        return figures.figure_of(ax, f"{self.title}. {self.note}")

    def _dress_upright(self, ax: "Axes") -> None:
        slots: list[int] = []
        for slot, key in enumerate(self):
            has_room = not slots or slot - slots[-1] >= len(self) / _MOST_TICKS
            if has_room and (key in self._marked or not self._marked):
                slots.append(slot)
        ax.set_xticks(slots, [self._labels[slot] for slot in slots], rotation=90, size=8, parse_math=False)
        ax.set_xlim(-1, len(self))
        figures.label(ax, figures.wrapped(self.title), y=self._quantity)

    def _dress_flat(self, ax: "Axes") -> None:
        ax.set_yticks(range(len(self)), self._labels, parse_math=False)
        ax.set_ylim(max(len(self), 1) - 0.4, -0.6)
        ax.set_xlim(left=0)
        ax.grid(axis="y", visible=False)
        ax.grid(axis="x", color=palette.GRID)
        for slot, number in enumerate(self.values()):
            ax.text(
                1.01, slot, self._shown(number), transform=ax.get_yaxis_transform(), va="center", color=INK
            )
        figures.label(ax, figures.wrapped(self.title), x=self._quantity)

    def _observed(self, source: Any) -> dict[Key, float]:
        if observations.is_simulation(source):
            if self._simulated is None:
                raise observations.not_recorded(self.title)
            source = self._simulated(source)
        if isinstance(source, Mapping):
            for figure in source.values():
                if not isinstance(figure, Real):
                    raise SetupError(f"Expected a number for each row, not {brief(figure)}.")
            return {self._key(key): float(figure) for key, figure in source.items()}
        items = observations.listed_observations(source)
        if self._quantity != "Chance":
            if len(items) != len(self):
                raise SetupError(f"Give {len(self)} numbers, one for each row, not {len(items)}.")
            return self._observed(dict(zip(self, items, strict=True)))
        games = map(self._keys_in, items) if self._per_game else ([self._key(item)] for item in items)
        counts = Counter(key for keys in games for key in keys)
        return {key: counts[key] / len(items) for key in self}

    def _keys_in(self, game: object) -> set[Key]:
        if not isinstance(game, list | tuple | set | frozenset):
            raise SetupError(
                f"Give a list for each game, of every {self._heading.lower()} in it, not {brief(game)}."
            )
        return set(map(self._key, game))

    def _shown(self, number: Number) -> str:
        return percent(number, 2) if self._quantity == "Chance" else f"{float(number):,.4f}"

    def _table(self) -> Table:
        rows = [
            [label, self._shown(number)] for label, number in zip(self._labels, self.values(), strict=True)
        ]
        return Table([self._heading, self._quantity], rows, self.title)

    def __repr__(self) -> str:
        return f"{self.title}\n{self._table().text()}\n{self.note}".strip()

    def _repr_html_(self) -> str:
        return chart_card(images.notebook_image(self.plot()), self._table(), self.note)
