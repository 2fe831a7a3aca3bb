"""Score charts. Each has a table that says the same, and none runs ahead of a reveal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from dreamgames.engine.dream_date import State
from dreamgames.engine.heartthrob_view import RevealedRound
from dreamgames.errors import SetupError, brief
from dreamgames.render import figures, palette
from dreamgames.render.lettering import with_fonts
from dreamgames.render.markers import marker_of
from dreamgames.render.palette import COLOURS, INK, NIGHT
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.heartthrob import Heartthrob
from dreamgames.table.narration import hour_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Table = tuple[list[object], list[list[object]]]


def score_chart(game: DreamDate | Heartthrob, ax: "Axes | None" = None) -> "Figure":
    """Dream Date: each player's cards turn by turn, with the clock. Heartthrob: points by round."""
    if isinstance(game, DreamDate):
        return cards_chart(game, figures.axes(ax, 7.5, 3), len(game.steps))
    if isinstance(game, Heartthrob):
        return points_chart(game, figures.axes(ax), game.view().rounds)
    raise SetupError(f"score_chart takes a game, not {brief(game)}.")


def reading_chart(game: Heartthrob, ax: "Axes | None" = None) -> "Figure":
    """Who read whom best in Heartthrob: each player's right guesses about each other player."""
    if not isinstance(game, Heartthrob):
        raise SetupError(f"reading_chart takes a game of Heartthrob, not {brief(game)}.")
    return readings_chart(game, figures.axes(ax), game.view().rounds)


def _turn_ends(game: DreamDate, steps: int) -> list[State]:
    """The state at the start, and at the end of each turn in the first `steps` actions."""
    return list({state.turns: state for state in map(game.state_after, range(steps + 1))}.values())


def cards_table(game: DreamDate, steps: int) -> Table:
    rows = [[s.turns, hour_words(game, s.hour), *map(len, s.hands)] for s in _turn_ends(game, steps)]
    return ["Turn", "Clock", *game.players], rows


def cards_chart(game: DreamDate, ax: "Axes", steps: int, last_turn: int = 0) -> "Figure":
    """The first `steps` actions, on an axis that runs to at least `last_turn`."""
    states = _turn_ends(game, steps)
    turns = [state.turns for state in states]
    top = (
        max(4, *(len(hand) for hand in game.state_after(len(game.steps) if last_turn else steps).hands)) + 0.6
    )
    # The clock shares the axes, with midnight at the top.
    hours = [state.hour / game.rules.hours * top for state in states]
    handles = []
    for index, seat in enumerate(game.seats):
        # Equal scores are nudged apart so that no line hides another.
        cards = [len(state.hands[index]) + (index - (len(game.seats) - 1) / 2) * top / 70 for state in states]
        marked = [turn for turn in turns if turn == turns[-1] or (turn and cards[turn] > cards[turn - 1])]
        shades = COLOURS[seat.colour]
        style = {
            "marker": marker_of(seat.shape),
            "markersize": 10,
            "markeredgecolor": shades.dark,
            "markevery": marked,
        }
        handles += ax.step(turns, cards, where="post", color=shades.main, linewidth=2.2, **style)  # type: ignore[arg-type]
    clock = ax.fill_between(turns, hours, step="post", color=NIGHT, alpha=0.11, linewidth=0)
    ax.set(xlim=(0, max(10, turns[-1], last_turn) * 1.02), ylim=(-0.25, top))
    marks = sorted({0, game.rules.hours // 2, game.rules.hours})
    times = ax.secondary_yaxis("right")
    times.set_ticks(
        [hour / game.rules.hours * top for hour in marks], [hour_words(game, hour) for hour in marks]
    )
    times.tick_params(length=0, labelsize=9, labelcolor=palette.MUTED)
    times.spines["right"].set_visible(False)
    figures.label(ax, "Cards, turn by turn", x="Turn", y="Cards")
    figures.whole_number_axis(ax)
    figures.whole_number_axis(ax, "y")
    figures.legend(
        ax, handles=[*handles, clock], labels=[*game.players, "The clock"], loc="upper left", ncols=2
    )
    return with_fonts(figures.figure_of(ax, "Each player's cards turn by turn, with the clock"))


def points_table(game: Heartthrob, rounds: Sequence[RevealedRound]) -> Table:
    points = {name: [each.points[name] for each in rounds] for name in game.players}
    header: list[object] = ["Player", *game.words.rounds[: len(rounds)], "Total"]
    return header, [[name, *each, sum(each)] for name, each in points.items()]


def points_chart(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound]) -> "Figure":
    places = range(len(game.seats))
    totals = [0] * len(places)
    looks = zip(rounds, game.words.rounds, ("#f8bbd6", "#b79bec", "#f5c64f"), ("", "..", "//"), strict=False)
    for scored, title, colour, hatch in looks:
        points = list(scored.points.values())
        bars = ax.barh(
            places, points, 0.66, totals, color=colour, label=title, hatch=hatch, edgecolor="white"
        )
        ax.bar_label(
            bars, [str(each or "") for each in points], label_type="center", color=INK, weight="bold"
        )
        totals = [total + each for total, each in zip(totals, points, strict=True)]
    for place, total in enumerate(totals):
        ax.annotate(f"= {total}", (total, place), (5, 0), textcoords="offset points", va="center", color=INK)
    ax.set_yticks(places, game.players, parse_math=False)
    ax.set(xlim=(0, max(3, *totals) * 1.15), ylim=(len(places) - 0.5, -0.5 - len(places) * 0.17))
    ax.grid(False)
    figures.label(ax, "Points by round", x="Right guesses")
    figures.whole_number_axis(ax)
    if rounds:
        figures.legend(ax, loc="upper left", ncols=3, borderaxespad=0)
    return with_fonts(figures.figure_of(ax, "Each player's points by round"))


def _readings(game: Heartthrob, rounds: Sequence[RevealedRound]) -> list[list[int]]:
    def right(reader: str, other: str) -> int:
        return sum(each.guesses[reader].get(other, -1) == each.picks.get(other) for each in rounds)

    return [[right(reader, other) for other in game.players] for reader in game.players]


def readings_table(game: Heartthrob, rounds: Sequence[RevealedRound]) -> Table:
    rows: list[list[object]] = [
        [game.players[reader], *("–" if other == reader else right for other, right in enumerate(row))]
        for reader, row in enumerate(_readings(game, rounds))
    ]
    return ["Guesser", *(f"Right about {name}" for name in game.players)], rows


def readings_chart(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound]) -> "Figure":
    places = range(len(game.seats))
    grid = _readings(game, rounds)
    for reader in places:
        for other in places:
            right = grid[reader][other]
            colour = palette.GRID if reader == other else ("#fff", "#fbd0e2", "#f08cb8", "#a8124e")[right]
            ax.barh(reader, 0.94, 0.92, other - 0.47, color=colour, edgecolor=palette.GRID)
            shown = "–" if reader == other else str(right)
            ax.text(
                other,
                reader,
                shown,
                ha="center",
                va="center",
                weight="bold",
                color="#fff" if right == 3 else INK,
            )
    slant = len(places) * max(map(len, game.players)) > 36
    ax.set_xticks(
        places, game.players, parse_math=False, rotation=30 * slant, ha="right" if slant else "center"
    )
    ax.set_yticks(places, game.players, parse_math=False)
    ax.set(xlim=(-0.5, len(places) - 0.5), ylim=(len(places) - 0.5, -0.5))
    ax.grid(False)
    figures.label(ax, "Who read whom best", x="Right guesses about", y="Guesser")
    return with_fonts(figures.figure_of(ax, "Each player's right guesses about each other player"))
