"""Heartthrob's charts. Each has a table that says the same, and none runs ahead of a reveal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dreamgames.engine.heartthrob_view import RevealedRound
from dreamgames.render import figures, palette
from dreamgames.render.lettering import with_fonts
from dreamgames.render.palette import INK
from dreamgames.render.tables import Table
from dreamgames.table.heartthrob import Heartthrob

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FIGURE: dict[str, Any] = {"ha": "center", "va": "center", "weight": "bold"}


def score_chart(game: Heartthrob, ax: "Axes | None") -> "Figure":
    return points_chart(game, figures.axes(ax), game.view().rounds)


def reading_chart(game: Heartthrob, ax: "Axes | None") -> "Figure":
    return readings_chart(game, figures.axes(ax), game.view().rounds)


def points_table(game: Heartthrob, rounds: Sequence[RevealedRound]) -> Table:
    points = {name: [each.points[name] for each in rounds] for name in game.players}
    header = ["Player", *game.words.rounds[: len(rounds)], "Total"]
    return Table(header, [[name, *each, sum(each)] for name, each in points.items()])


def points_chart(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound]) -> "Figure":
    places = range(len(game.seats))
    totals = [0] * len(places)
    looks = zip(rounds, game.words.rounds, ("#f8bbd6", "#b79bec", "#f5c64f"), ("", "..", "//"), strict=False)
    for scored, title, colour, hatch in looks:
        points = list(scored.points.values())
        ax.barh(places, points, 0.66, totals, color=colour, label=title, hatch=hatch, edgecolor="white")
        for place, (before, each) in enumerate(zip(totals, points, strict=True)):
            ax.text(before + each / 2, place, str(each or ""), **_FIGURE, color=INK)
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
    return Table(["Guesser", *(f"Right about {name}" for name in game.players)], rows)


def readings_chart(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound]) -> "Figure":
    places = range(len(game.seats))
    grid = _readings(game, rounds)
    for reader in places:
        for other in places:
            right = grid[reader][other]
            colour = palette.GRID if reader == other else ("#fff", "#fbd0e2", "#f08cb8", "#a8124e")[right]
            ax.barh(reader, 0.94, 0.92, other - 0.47, color=colour, edgecolor=palette.GRID)
            shown = "–" if reader == other else str(right)
            ax.text(other, reader, shown, **_FIGURE, color="#fff" if right == 3 else INK)
    slant = len(places) * max(map(len, game.players)) > 36
    ax.set_xticks(
        places, game.players, parse_math=False, rotation=30 * slant, ha="right" if slant else "center"
    )
    ax.set_yticks(places, game.players, parse_math=False)
    ax.set(xlim=(-0.5, len(places) - 0.5), ylim=(len(places) - 0.5, -0.5))
    ax.grid(False)
    figures.label(ax, "Who read whom best", x="Right guesses about", y="Guesser")
    return with_fonts(figures.figure_of(ax, "Each player's right guesses about each other player"))
