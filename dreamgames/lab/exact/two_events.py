"""Two events about a spin, side by side: as a two-way table, a tree or a Venn diagram."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING, Self

from dreamgames.engine.spinners import Spin, Spinners
from dreamgames.errors import brief
from dreamgames.lab.exact import blame, events
from dreamgames.lab.exact.chance_table import NotInTableError
from dreamgames.render.diagram_charts import diagram_chart
from dreamgames.render.diagrams import Branch, Diagram, Grid, Tree, Venn, diagram_card
from dreamgames.render.tables import Table

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Whether the first event happens, and whether the second does.
Outcome = tuple[bool, bool]
OUTCOMES: tuple[Outcome, ...] = ((True, True), (True, False), (False, True), (False, False))


@dataclass(frozen=True, repr=False)
class TwoEvents(ABC):
    """`result[True, False]` is the chance of the first event without the second.

    `ways` counts the equally likely pairs of faces that give each of `OUTCOMES`.
    """

    first: str
    second: str
    ways: tuple[int, ...]

    @classmethod
    def of(cls, spinners: Spinners, first: events.Event, second: events.Event) -> Self:
        in_first, in_second = _spins_in(spinners, first), _spins_in(spinners, second)
        seen = [(faces in in_first, faces in in_second) for faces in product(*spinners)]
        return cls(_name(first, "A"), _name(second, "B"), tuple(map(seen.count, OUTCOMES)))

    def __getitem__(self, outcome: Outcome) -> Fraction:
        if outcome not in OUTCOMES:
            raise NotInTableError(
                f"Say whether each event happens, as in [True, False], not {brief(outcome)}."
            )
        return self._chance(*outcome)

    @abstractmethod
    def diagram(self) -> Diagram: ...

    @abstractmethod
    def to_pandas(self) -> "pd.DataFrame": ...

    def plot(self, ax: "Axes | None" = None) -> "Figure":
        return diagram_chart(self.diagram(), ax, f"{self._title}. {self.summary()}")

    def summary(self) -> str:
        both, first, second = self._chance(True, True), self._chance(True, None), self._chance(None, True)
        if both == first * second:
            verdict = f"They are independent: {first} × {second} is {both} too."
        else:
            verdict = f"They are not independent, as {first} × {second} is {first * second}."
        return f"At least one happens with chance {first + second - both}, and both with {both}. {verdict}"

    def __repr__(self) -> str:
        grid = self._grid()
        return f"{self._title}\n{Table(grid.header, grid.rows).text()}\n{self.summary()}"

    def _repr_html_(self) -> str:
        return diagram_card(self.diagram(), self.summary())

    @property
    def _title(self) -> str:
        return f"One spin: “{self.first}” and “{self.second}”"

    def _count(self, first: bool | None, second: bool | None) -> int:
        """None is either way."""
        cells = zip(OUTCOMES, self.ways, strict=True)
        return sum(ways for (one, other), ways in cells if first in (one, None) and second in (other, None))

    def _chance(self, first: bool | None, second: bool | None) -> Fraction:
        return Fraction(self._count(first, second), sum(self.ways))

    def _unreduced(self, first: bool | None, second: bool | None) -> str:
        """Over one denominator, so that the parts can be seen to add up."""
        return f"{self._count(first, second)}/{sum(self.ways)}"

    def _grid(self) -> Grid:
        rows = [
            (heading, *(self._unreduced(first, second) for second in _headings(self.second)))
            for first, heading in _headings(self.first).items()
        ]
        return Grid(self._title, ("", *_headings(self.second).values()), tuple(rows))


class TwoWayTable(TwoEvents):
    def diagram(self) -> Grid:
        return self._grid()

    def to_pandas(self) -> "pd.DataFrame":
        """The table as it shows, totals included, in fractions."""
        import pandas as pd

        rows, columns = _headings(self.first), _headings(self.second)
        cells = [[self._chance(first, second) for second in columns] for first in rows]
        return pd.DataFrame(cells, index=list(rows.values()), columns=list(columns.values()), dtype=object)


class EventTree(TwoEvents):
    """The first event, and then the second given the first. What never happens has no branches after it."""

    def diagram(self) -> Tree:
        def leaf(first: bool, second: bool) -> Branch:
            label = f"{_headings(self.second)[second]}: {self._unreduced(first, second)}"
            return Branch(str(self._given(first, second)), label)

        def fork(first: bool) -> Branch:
            leaves = (leaf(first, True), leaf(first, False)) if self._count(first, None) else ()
            return Branch(str(self._chance(first, None)), _headings(self.first)[first], leaves)

        return Tree(self._title, "Spin", (fork(True), fork(False)))

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each path: the chance of each of its two branches, and of the whole, in fractions."""
        import pandas as pd

        rows = [(self._chance(each[0], None), self._given(*each), self[each]) for each in OUTCOMES]
        columns = ["first_branch", "second_branch", "chance"]
        return pd.DataFrame(rows, index=_outcome_index(), columns=columns, dtype=object)

    def _given(self, first: bool, second: bool) -> Fraction | None:
        ways = self._count(first, None)
        return Fraction(self._count(first, second), ways) if ways else None


class EventVenn(TwoEvents):
    def diagram(self) -> Venn:
        both, first_only, second_only, neither = (self._unreduced(*outcome) for outcome in OUTCOMES)
        return Venn(self._title, self.first, self.second, first_only, both, second_only, neither)

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each region: its `ways` among the pairs of faces, and its `chance` as a fraction."""
        import pandas as pd

        return pd.DataFrame(
            {"ways": self.ways, "chance": [self[each] for each in OUTCOMES]}, _outcome_index()
        )


def _outcome_index() -> "pd.MultiIndex":
    import pandas as pd

    return pd.MultiIndex.from_tuples(OUTCOMES, names=["first", "second"])


def _spins_in(spinners: Spinners, event: events.Event) -> set[Spin]:
    return set(events.outcomes(spinners, event)) if events.chance(spinners, event) else set()


def _name(event: events.Event, letter: str) -> str:
    if isinstance(event, str):
        return events.described(event)
    name = blame.function_name(event)
    return letter if name == "lambda" else name


def _headings(name: str) -> dict[bool | None, str]:
    return {True: name, False: f"not ({name})" if " " in name else f"not {name}", None: "Total"}
