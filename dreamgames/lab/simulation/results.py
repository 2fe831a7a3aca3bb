"""What the results of every simulation can do: show as a table and a chart, and give win shares."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.names import seat_of
from dreamgames.errors import SetupError, brief
from dreamgames.lab import memory
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.exact.tables import frozen
from dreamgames.lab.simulation import plots
from dreamgames.lab.simulation.block import by_place
from dreamgames.lab.simulation.estimates import CHUNK, Estimate, WinTally, share_of, win_parts, winners_in
from dreamgames.render import images
from dreamgames.render.tables import Table, chart_card
from dreamgames.wording import counted, listed

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

HeadingsAndRows = tuple[list[str], list[list[str]]]
# Up to this many rows a DataFrame has 64-bit numbers, which no arithmetic of a student's overflows.
ROOMY_ROWS = 1_000_000


class Results(ABC):
    """`games` counts those finished. `seed` repeats the run."""

    def __init__(self, games: int, seed: int, interrupted: bool) -> None:
        self.games, self.seed, self.interrupted = games, seed, interrupted

    @abstractmethod
    def _title(self) -> str: ...

    @abstractmethod
    def _findings(self) -> list[str]: ...

    @abstractmethod
    def table(self) -> HeadingsAndRows:
        """The headings and rows that a notebook shows, as text."""

    @abstractmethod
    def plot(self, ax: "Axes | None" = None) -> "Figure": ...

    def summary(self) -> str:
        """What the table leaves out, in sentences."""
        return " ".join(self._sentences())

    def _sentences(self) -> list[str]:
        cut = ["The run was interrupted; these are the games it finished."] * self.interrupted
        return [*cut, *self._findings(), f"± gives a 95% interval. Seed {self.seed}."]

    def __len__(self) -> int:
        return self.games

    def __repr__(self) -> str:
        return "\n".join([self._title(), "", Table(*self.table()).text(), "", *self._sentences()])

    def _repr_html_(self) -> str:
        table = Table(*self.table(), caption=self._title())
        return chart_card(images.notebook_image(self.plot()), table, self.summary())

    def _check_memory(self, bytes_each: float, what: str) -> None:
        memory.check_games(self.games, bytes_each, what)

    def _widened(self, numbers: NDArray[Any]) -> NDArray[np.int64]:
        self._check_memory(8 * numbers.size / self.games, "A sample of")
        return numbers.astype(np.int64)

    def _frame(self, columns: Mapping[str, Any]) -> "pd.DataFrame":
        import pandas as pd

        index, roomy = pd.RangeIndex(1, self.games + 1, name="game"), self.games <= ROOMY_ROWS
        if roomy:
            self._check_memory(8 * len(columns), "A table of")
        shown = {}
        for name, line in columns.items():
            if isinstance(line, np.ndarray):
                # Without room for a copy, the frame shares the rows, and so must not write to them.
                line = line.astype(np.int64 if line.dtype.kind == "i" else bool) if roomy else frozen(line[:])
            shown[name] = line
        return pd.DataFrame(shown, index=index, copy=False)


class ResultsByPlace(Results):
    """The same players in every game. A `place` is a number from 1, or a name in `players`."""

    players: tuple[str, ...]

    @abstractmethod
    def _standings(self, games: slice) -> NDArray[Any]:
        """[place, game]: the highest wins."""

    def _chunks(self) -> list[slice]:
        return [slice(start, start + CHUNK) for start in range(0, self.games, CHUNK)]

    @cached_property
    def _tally(self) -> WinTally:
        tally = WinTally(len(self.players))
        for games in self._chunks():
            tally.add(self._standings(games))
        return tally

    @property
    def win_share(self) -> tuple[Estimate, ...]:
        """By place, with a shared win split evenly. In Together, each has the table's."""
        return self._tally.shares()

    @property
    def shared_wins(self) -> Estimate:
        """The share of games with more than one winner."""
        return share_of(self._tally.shared, self._tally.shared, self.games)

    def _win_columns(self) -> dict[str, NDArray[Any]]:
        self._check_memory(len(self.players) + 1, "A table of")
        won, winners = np.empty((len(self.players), self.games), bool), np.empty(self.games, np.int8)
        for games in self._chunks():
            won[:, games], winners[games] = winners_in(self._standings(games))
        return {**by_place("won", won), "winners": winners}

    def _wins(self) -> NDArray[np.float64]:
        # With room for the running totals of one place, which a chart adds.
        self._check_memory(10 * len(self.players) + 16, "The wins of")
        return win_parts(self._standings(slice(None)))

    def _of(self, lines: NDArray[Any], place: int | str | None) -> NDArray[Any]:
        """One place's line, or every place's end to end."""
        if place is None:
            return lines.ravel()
        if isinstance(place, str) and not place.isdigit():
            index = seat_of(self.players, place)
        elif place in self.players:
            index = self.players.index(str(place))
        else:
            index = checked_count(place, "place", 1, len(self.players)) - 1
        line: NDArray[Any] = lines[index]
        return line

    def _plot_wins(self, ax: "Axes | None", labels: list[str]) -> "Figure":
        title = f"Who wins, in {counted(self.games, 'simulated game')}"
        return plots.bars(ax, title, labels, self.win_share, even=1 / len(labels))


def checked_word(word: object, known: Collection[str], what: str) -> str:
    if not isinstance(word, str) or word.strip().casefold() not in known:
        choices = listed([f'"{each}"' for each in known], "or")
        raise SetupError(f"There is no {what} called {brief(word)}. Choose {choices}.")
    return word.strip().casefold()


def plot_request(ax: Any, show: object, known: Collection[str]) -> tuple["Axes | None", str]:
    """`plot("turns")` is as good as `plot(show="turns")`."""
    if isinstance(ax, str):
        ax, show = None, ax
    return ax, checked_word(show, known, "chart")
