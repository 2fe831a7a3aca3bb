"""Simulated games of Dream Date, a row for each."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dreamgames.lab.simulation import plots
from dreamgames.lab.simulation.estimates import Estimate, as_percent, mean_of, share_of
from dreamgames.lab.simulation.lineup import StrategyPath, path_sentences
from dreamgames.lab.simulation.replay import Replay
from dreamgames.lab.simulation.results import HeadingsAndRows, ResultsByPlace, checked_word, plot_request
from dreamgames.lab.simulation.tidy_tables import hands_table, turns_table
from dreamgames.wording import counted

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_ENDINGS = ["Wins", "One card short", "Further off"]


class Simulation(ResultsByPlace):
    """`players` and `strategies` are in turn order. `paths` says how each strategy was run."""

    def __init__(
        self,
        replay: Replay,
        strategies: tuple[str, ...],
        paths: dict[str, StrategyPath],
        seed: int,
        interrupted: bool,
    ) -> None:
        super().__init__(len(replay.rows.turns), seed, interrupted)
        self.rules, self.players = replay.moment.rules, replay.moment.players
        self.strategies, self.paths = strategies, paths
        self._moment, self._rows, self.replay = replay.moment, replay.rows, replay

    def _standings(self, games: slice) -> NDArray[Any]:
        return self._rows.standings(games)

    @cached_property
    def mean_turns(self) -> Estimate:
        """Every player's turns from the game's beginning, without the opening spin."""
        return mean_of(self._rows.turns)

    @cached_property
    def mean_cards(self) -> tuple[Estimate, ...]:
        return tuple(map(mean_of, self._rows.cards))

    def sample(self, name: str, place: int | str | None = None) -> NDArray[Any]:
        """A number for each game: "turns", "turns left", or a place's "cards", "dates", "wins" or "house".

        "turns left" counts from `start`. "wins" is 1, 0 or a part of a shared win. "house" is which of
        the player's own turns reached the house, or 0 if none did. With no place, every place's numbers
        follow one another.
        """
        name = checked_word(name, ("turns", "turns left", "cards", "dates", "wins", "house"), "sample")
        if name in ("turns", "turns left"):
            turns = self._widened(self._rows.turns)
            turns -= 0 if name == "turns" else self._moment.turns
            return turns
        if name == "wins":
            return self._of(self._wins(), place)
        lines = self._arrivals if name == "house" else getattr(self._rows, name)
        return self._widened(self._of(lines, place))

    @cached_property
    def _arrivals(self) -> NDArray[np.int32]:
        self._check_memory(4 * len(self.players), "Finding the arrivals of")
        return self.replay.arrivals()

    def to_pandas(self, rows: str = "games") -> "pd.DataFrame":
        """A table with a row for each of the "games", for each player's "hands", or for all the "turns".

        games: `turns`; `cards_1`, `dates_1`, `won_1` and so on; and how many `winners`. In Together, also
        how many kinds were `missing`.
        hands: `game`, `place`, `cards`, `won`, and True or False for each kind of card.
        turns, as each ends: `game`, `turn`, `place`, `left`, `right`, `hour`, `path`, `space`, the `card`
        that it took if any, and the player's `cards` so far.
        """
        rows = checked_word(rows, ("games", "hands", "turns"), "table")
        if rows == "games":
            return self._frame(self._rows.columns() | self._win_columns())
        return hands_table(self.replay) if rows == "hands" else turns_table(self.replay)

    def plot(self, ax: "Axes | str | None" = None, show: str = "wins") -> "Figure":
        """A chart of "wins", "cards", "turns", or the win shares "settling" as the games add up."""
        axes, show = plot_request(ax, show, ("wins", "cards", "turns", "settling"))
        labels = list(self.players)
        if len(set(self.strategies)) > 1:
            labels = [f"{name} ({strategy})" for name, strategy in zip(labels, self.strategies, strict=True)]
        games = counted(self.games, "simulated game")
        if show == "cards":
            return plots.bars(axes, f"Cards at midnight, in {games}", labels, self.mean_cards)
        if show == "turns":
            return plots.histogram(axes, f"How long a game lasts, in {games}", "Turns", self._rows.turns)
        if self.rules.together:
            return self._plot_together(axes, show, games)
        if show == "settling":
            return plots.settling(axes, labels, self._wins())
        return self._plot_wins(axes, labels)

    def _plot_together(self, axes: "Axes | None", show: str, games: str) -> "Figure":
        if show == "settling":
            return plots.settling(axes, ["The table"], self._wins()[:1])
        assert self._rows.missing is not None
        counts = np.bincount(np.minimum(self._rows.missing, 2), minlength=3).tolist()
        shares = [share_of(count, count, self.games) for count in counts]
        return plots.bars(axes, f"How the table does, in {games}", _ENDINGS, shares, as_shares=True)

    def table(self) -> HeadingsAndRows:
        lines = zip(self.players, self.strategies, self.mean_cards, self.win_share, strict=True)
        rows = [[name, strategy, repr(cards), as_percent(share)] for name, strategy, cards, share in lines]
        return ["In turn order", "Strategy", "Mean cards", "Wins"], rows

    def _title(self) -> str:
        since = f", from turn {self._moment.turns:,}" if self._moment.turns else ""
        return f"{counted(self.games, 'simulated game')}{since}"

    def _findings(self) -> list[str]:
        return [
            f"A game lasts {self.mean_turns!r} turns on average.",
            f"The table collects every kind of card in {as_percent(self.win_share[0])} of games."
            if self.rules.together
            else f"Shared wins, which are split evenly: {as_percent(self.shared_wins)} of games.",
            *path_sentences(self.paths),
        ]
