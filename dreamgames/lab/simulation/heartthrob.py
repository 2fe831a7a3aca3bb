"""Many games of Heartthrob at once, between guessers who are each right with a given chance."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.chance import checked_seed
from dreamgames.engine.heartthrob import MIN_PLAYERS, ROUNDS, STANDS
from dreamgames.engine.heartthrob_view import HeartthrobView
from dreamgames.engine.names import check_distinct, checked_name, seat_of
from dreamgames.errors import SetupError, brief
from dreamgames.lab import memory
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.simulation import plots
from dreamgames.lab.simulation.block import by_place
from dreamgames.lab.simulation.estimates import CHUNK, Estimate, as_percent, mean_of, share_of
from dreamgames.lab.simulation.results import HeadingsAndRows, ResultsByPlace, checked_word, plot_request
from dreamgames.lab.simulation.runs import MAX_GAMES, random_bits, running
from dreamgames.render.numbers import percent
from dreamgames.wording import counted, listed

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Chance = float | Fraction
LUCK = Fraction(1, STANDS)
USUAL_PLAYERS = 4
MAX_GUESSERS = 120
MAX_GUESSES = 10_000
MAX_SCORES = 200_000_000
MOST_BARS = 12


@runtime_checkable
class HeartthrobInProgress(Protocol):
    @property
    def players(self) -> list[str]: ...

    def view(self, name: str) -> HeartthrobView: ...


class HeartthrobSimulation(ResultsByPlace):
    """`accuracy` and `guesses`, the number each player made, are by place."""

    def __init__(
        self,
        guessers: Mapping[str, float],
        guesses: list[int],
        scores: NDArray[np.int16],
        seed: int,
        cut: bool,
    ) -> None:
        super().__init__(scores.shape[1], seed, interrupted=cut)
        self.players, self.accuracy, self.guesses = tuple(guessers), tuple(guessers.values()), tuple(guesses)
        self._scores = scores

    def _standings(self, games: slice) -> NDArray[Any]:
        return self._scores[:, games]

    @cached_property
    def _best(self) -> NDArray[np.int16]:
        best: NDArray[np.int16] = self._scores.max(axis=0)
        return best

    @cached_property
    def mean_score(self) -> tuple[Estimate, ...]:
        return tuple(map(mean_of, self._scores))

    @cached_property
    def mean_best(self) -> Estimate:
        """The mean of each game's top score."""
        return mean_of(self._best)

    def best_at_least(self, score: int) -> Estimate:
        """The share of games in which somebody reached `score`."""
        games = int(np.count_nonzero(self._best >= checked_count(score, "A score", 0, 2 * MAX_GUESSES)))
        return share_of(games, games, self.games)

    def sample(self, name: str, place: int | str | None = None) -> NDArray[Any]:
        """A number for each game: the "best" score, or a place's "score" or "wins" (all places' if none)."""
        name = checked_word(name, ("score", "best", "wins"), "sample")
        if name == "wins":
            return self._of(self._wins(), place)
        return self._widened(self._best if name == "best" else self._of(self._scores, place))

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each game: `score_1`, `won_1` and so on, the `best` score and how many `winners`."""
        return self._frame({**by_place("score", self._scores), "best": self._best, **self._win_columns()})

    def plot(self, ax: "Axes | str | None" = None, show: str | None = None) -> "Figure":
        """A chart of "wins", every "score" or each game's "best". Equal guessers get the last."""
        usual = "wins" if len(set(self.accuracy)) > 1 and len(self.players) <= MOST_BARS else "best"
        axes, show = plot_request(ax, show or usual, ("wins", "score", "best"))
        if show == "wins":
            guessers = zip(self.players, self.accuracy, strict=True)
            return self._plot_wins(
                axes, [f"{name} ({percent(chance, 0)} right)" for name, chance in guessers]
            )
        games = counted(self.games, "simulated game")
        if show == "score":
            return plots.histogram(axes, f"Every score, in {games}", "Points", self._scores.ravel())
        return plots.histogram(
            axes, f"The best of {len(self.players)} scores, in {games}", "Points", self._best
        )

    def table(self) -> HeadingsAndRows:
        lines = zip(self.players, self.accuracy, self.mean_score, self.win_share, strict=True)
        rows = [
            [name, percent(chance, 1), repr(score), as_percent(share)] for name, chance, score, share in lines
        ]
        return ["Player", "Accuracy", "Mean score", "Wins"], rows

    def _title(self) -> str:
        return counted(self.games, "simulated game")

    def _findings(self) -> list[str]:
        return [
            f"The best score is {self.mean_best!r} on average.",
            f"Shared wins, which are split evenly: {as_percent(self.shared_wins)} of games.",
        ]


def simulate_heartthrob(
    games: int,
    players: int | None = None,
    accuracy: Chance | Iterable[Chance] | Mapping[str, Chance] = LUCK,
    *,
    guesses: int | None = None,
    seed: int | None = None,
    start: HeartthrobInProgress | HeartthrobView | None = None,
    progress: bool = True,
) -> HeartthrobSimulation:
    """Play many games in which each guess is right with the guesser's `accuracy`, whatever else happens.

    `accuracy` is one chance for all, a list, or a dictionary by name. Each player makes `guesses` guesses,
    which in a real game are three for every other player. `start` is a game in progress, or a view of one.

    >>> classes = simulate_heartthrob(100_000, players=30, guesses=9, seed=1)
    >>> round(classes.best_at_least(6), 2)
    0.73
    """
    games, seed = checked_count(games, "games", 1, MAX_GAMES), checked_seed(seed)
    view = None if start is None else _view_of(start)
    guessers = _guessers(players, accuracy, view)
    if games > (most := MAX_SCORES // len(guessers)):
        raise SetupError(
            f"With {len(guessers)} players, {games:,} games are too many. The limit is {most:,}."
        )
    if view is not None and guesses is not None:
        raise SetupError("The game in start= decides how many guesses are left. Leave guesses= out.")
    if guesses is None:
        revealed = [name for each in view.rounds for name in each.picks] if view else []
        left = [ROUNDS * (len(guessers) - 1) - sum(other != name for other in revealed) for name in guessers]
    else:
        left = [checked_count(guesses, "guesses", 1, MAX_GUESSES)] * len(guessers)
    memory.check_games(games, 2 * len(guessers) + 2, "Simulating", CHUNK * 4 * len(guessers))
    points = view.scores if view else dict.fromkeys(guessers, 0)
    scores, generator = np.zeros((len(guessers), games), np.int16), np.random.Generator(random_bits(seed))
    with running(games, progress) as run:
        for first in range(0, games, CHUNK):
            block = scores[:, first : first + CHUNK]
            for line, (name, chance), count in zip(block, guessers.items(), left, strict=True):
                line[:] = points[name] + generator.binomial(count, chance, len(line))
            run.reach(first + block.shape[1])
    return HeartthrobSimulation(guessers, left, scores[:, : run.finished], seed, run.interrupted)


def _view_of(start: object) -> HeartthrobView:
    view = start.view(start.players[0]) if isinstance(start, HeartthrobInProgress) else start
    if not isinstance(view, HeartthrobView):
        raise SetupError(f"start= takes a game of Heartthrob or a view of one, not {brief(start)}.")
    return view


def _guessers(players: object, accuracy: object, view: HeartthrobView | None) -> dict[str, float]:
    several = isinstance(accuracy, Iterable) and not isinstance(accuracy, str)
    given = list(islice(accuracy, MAX_GUESSERS + 1)) if several else []  # type: ignore[call-overload]
    usual = len(view.players) if view else len(given) if several else USUAL_PLAYERS
    count = checked_count(
        usual if players is None else players, "The number of players", MIN_PLAYERS, MAX_GUESSERS
    )
    if view and count != usual:
        raise SetupError(f"The game in start= has {usual} players, not {count}.")
    names = list(view.players) if view else [f"Player {place + 1}" for place in range(count)]
    if isinstance(accuracy, Mapping) and view:
        by_name = {names[seat_of(names, name)]: chance for name, chance in accuracy.items()}
        if missing := [name for name in names if name not in by_name]:
            raise SetupError(f"accuracy= gives no chance for {listed(missing)}.")
        return {name: _checked_chance(by_name[name]) for name in names}
    if several and len(given) != count:
        raise SetupError(
            f"There are {count} players but {len(given)} accuracies. Give one for all, or one each."
        )
    if isinstance(accuracy, Mapping):
        names, given = [checked_name(name) for name in accuracy], list(accuracy.values())
        check_distinct(names)
    return dict(zip(names, map(_checked_chance, given if several else [accuracy] * count), strict=True))


def _checked_chance(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or value < 0 or not value <= 1:
        raise SetupError(f"An accuracy is a chance from 0 to 1, such as 1/3 or 0.6, not {brief(value)}.")
    return float(value)
