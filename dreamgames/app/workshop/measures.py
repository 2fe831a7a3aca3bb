"""Length, fairness and skill of a set of rules, each beside the classic game's."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.odds import PLACES, odds
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.lab.simulation.estimates import Estimate, as_percent
from dreamgames.lab.simulation.tournament import tournament
from dreamgames.render import figures, palette
from dreamgames.render.numbers import percent
from dreamgames.render.palette import INK
from dreamgames.render.tables import Table
from dreamgames.wording import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

GAMES, FEWEST_GAMES = 100_000, 5_000
# A long game is simulated less often, so that the wait stays much the same.
TURNS = 5_000_000
# One seed for all rules, so that the same rules always show the same figures.
SEED = 1
MATCHES = (("optimal", "greedy"), ("greedy", "random"), ("optimal", "random"))
_CLASSIC_COLOUR, _CLASSIC_MARK = figures.OVERLAYS[0]


class GaugeReading(NamedTuple):
    """`figure` is the one number to watch, and `words` go on from it to make a sentence."""

    figure: str
    words: str
    classic: str
    method: str
    table: Table
    draw: Callable[["Axes"], None]
    precision: str = "Exact"

    @property
    def sentence(self) -> str:
        return f"{self.figure} {self.words} (classic: {self.classic})."


def _games(rules: Rules) -> int:
    return min(
        GAMES, max(FEWEST_GAMES, round(TURNS / float(odds(rules.by_the_book()).mean_turns()) / 1000) * 1000)
    )


@lru_cache(maxsize=4)
def _turns(rules: Rules) -> Distribution:
    """Until midnight, which no variant changes."""
    return odds(rules.by_the_book()).length()


def length(rules: Rules) -> GaugeReading:
    ours, classic = _turns(rules), _turns(CLASSIC)

    def draw(ax: "Axes") -> None:
        last = max(ours.percentile(99.5), classic.percentile(99.5))
        turns = np.arange(last + 1)
        heights = [[float(each[turn]) for turn in range(last + 1)] for each in (ours, classic)]
        ax.fill_between(turns, heights[0], step="mid", color=figures.EXACT, linewidth=0, label="Yours")
        ax.plot(turns, heights[1], color=_CLASSIC_COLOUR, linewidth=1.6, label="Classic")
        ax.set(xlim=(0, last), ylim=(0, None))
        ax.locator_params(nbins=4)
        ax.xaxis.set_major_formatter(lambda turn, _: f"{turn:,.0f}" if turn else "0 turns")
        figures.percent_axis(ax)
        figures.legend(ax, loc="upper right", handlelength=1, borderpad=0, labelspacing=0.2)

    def column(turns: Distribution) -> list[str]:
        usual = f"{turns.percentile(5):,} to {turns.percentile(95):,}"
        return [f"{turns.mean:,.1f}", f"{turns.sd:,.1f}", f"{turns.median:,}", usual]

    names = ("Mean", "Standard deviation", "Median", "9 games in 10")
    table = Table(("Turns", "Yours", "Classic"), list(zip(names, column(ours), column(classic), strict=True)))
    method = "Exact. Every player’s turns count."
    words = "turns to midnight on average" if rules.together else "turns on average"
    return GaugeReading(f"{ours.mean:,.1f}", words, f"{classic.mean:.1f}", method, table, draw)


def _precision(share: Estimate) -> str:
    return f"Simulated, ± {max(0.1, 100 * share.margin):.1f}"


def _bars(
    names: Sequence[str], ours: Sequence[Estimate], classic: Sequence[Estimate], even: float | None
) -> Callable[["Axes"], None]:
    def draw(ax: "Axes") -> None:
        at = np.arange(len(names))
        bars = ax.bar(at, ours, 0.62, color=figures.EXACT, label="Yours")
        for x, share in enumerate(ours):
            ax.annotate(
                percent(share, 1), (x, 0), (0, 3), textcoords="offset points", ha="center", size=9, c=INK
            )
        dots = ax.plot(at, classic, _CLASSIC_MARK, color=_CLASSIC_COLOUR, markersize=5.5, label="Classic")[0]
        keys: list[Any] = [bars, dots]
        if even is not None:
            keys.append(
                ax.axhline(even, color=palette.MUTED, linestyle=(0, (3, 2)), linewidth=1, label="Even")
            )
        ax.set_xticks(at, names, fontsize=9)
        ax.set(ylim=(0, 1.42 * max(*ours, *classic, 0.01)), yticks=[])
        spacing = {"handlelength": 1.1, "handletextpad": 0.4, "columnspacing": 1.2, "borderaxespad": 0}
        figures.legend(ax, handles=keys, loc="upper center", ncols=3, borderpad=0, **spacing)

    return draw


@lru_cache(maxsize=64)
def _by_place(rules: Rules, players: int) -> tuple[Estimate, ...]:
    return simulate(_games(rules), players, "greedy", rules, SEED, progress=False).win_share


@lru_cache(maxsize=64)
def _table_wins(rules: Rules, players: int, strategy: str) -> Estimate:
    return simulate(_games(rules), players, strategy, rules, SEED, progress=False).win_share[0]


def _together(rules: Rules, tables: Mapping[str, tuple[int, str]], shown: str, words: str) -> GaugeReading:
    """How often each of `tables`, a size and a strategy, wins. The classic board plays the same variant."""
    usual = CLASSIC.replace(moves=rules.moves, goal=rules.goal)
    ours, classic = ([_table_wins(each, *table) for table in tables.values()] for each in (rules, usual))
    names, place = list(tables), list(tables).index(shown)
    rows = list(zip(names, map(as_percent, ours), map(as_percent, classic), strict=True))
    return GaugeReading(
        percent(ours[place], 1),
        words,
        percent(classic[place], 1),
        f"Yours is from {_games(rules):,} simulated games of each table, with 95% intervals. "
        "Classic is the same variant on the classic board.",
        Table(("Wins", "Yours", "Classic"), rows),
        _bars(names, ours, classic, None),
        _precision(ours[place]),
    )


def fairness(rules: Rules, players: int) -> GaugeReading:
    if rules.together:
        sizes = {counted(size, "player"): (size, "greedy") for size in range(1, len(PLACES) + 1)}
        return _together(rules, sizes, counted(players, "player"), f"of greedy tables of {players} win")
    ours, classic = _by_place(rules, players), _by_place(CLASSIC, players)
    names = [place.capitalize() for place in PLACES[:players]]
    rows = list(zip(names, map(as_percent, ours), map(as_percent, classic), strict=True))
    return GaugeReading(
        percent(ours[0], 1),
        "of wins go to the first player",
        percent(classic[0], 1),
        f"Yours is from {_games(rules):,} simulated games of {players} greedy players, with 95% intervals. "
        "Shared wins are split.",
        Table(("Wins", "Yours", "Classic"), rows),
        _bars(names, ours, classic, 1 / players),
        _precision(ours[0]),
    )


@lru_cache(maxsize=64)
def _by_strategy(rules: Rules) -> tuple[list[Estimate], dict[str, Estimate]]:
    played = tournament(
        ["optimal", "greedy", "random"], _games(rules), rules=rules, seed=SEED, progress=False
    )
    return [played.against(*match) for match in MATCHES], played.mean_cards


def skill(rules: Rules) -> GaugeReading:
    if rules.together:
        tables = {name.capitalize(): (1, name) for name in ("optimal", "greedy", "random")}
        return _together(rules, tables, "Optimal", "of games won alone, with best play")
    (ours, our_cards), (classic, classic_cards) = _by_strategy(rules), _by_strategy(CLASSIC)
    names = [f"{better.capitalize()} beats {worse}" for better, worse in MATCHES]
    rows = list(zip(names, map(as_percent, ours), map(as_percent, classic), strict=True))
    rows += [
        (f"Cards for {name}", repr(our_cards[name]), repr(classic_cards[name]))
        for name in ("optimal", "greedy", "random")
    ]
    return GaugeReading(
        percent(ours[-1], 1),
        "of wins for optimal v. random",
        percent(classic[-1], 1),
        f"Yours is from {_games(rules):,} simulated games for each pair, with 95% intervals. "
        "Random flips a coin, greedy takes a new card when it can, and optimal plans ahead.",
        Table(("Skill", "Yours", "Classic"), rows),
        _bars([f"{better.capitalize()}\nv. {worse}" for better, worse in MATCHES], ours, classic, 1 / 2),
        _precision(ours[-1]),
    )
