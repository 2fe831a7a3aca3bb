"""Heartthrob's charts. Each has a table that says the same, and none runs ahead of a reveal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dreamgames.engine.heartthrob_view import RevealedRound
from dreamgames.games.heartthrob.story import readings
from dreamgames.render import figures, palette, svg
from dreamgames.render.images import CSS_DPI
from dreamgames.render.markers import marker_of
from dreamgames.render.palette import INK
from dreamgames.render.tables import Table
from dreamgames.tabletop.heartthrob import Heartthrob
from dreamgames.wording import short_names

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.patches import Patch

POINTS = "Each player’s points by round"
READINGS = "Each player’s right guesses about each other player"
_ROUND_LOOKS = (("#f8bbd6", ""), ("#c3abf0", ".."), ("#f5c64f", "//"))
_CENTRED: dict[str, Any] = {"ha": "center", "va": "center_baseline"}


def score_chart(game: Heartthrob, ax: "Axes | None") -> "Figure":
    return points_chart(game, figures.axes(ax), game.view().rounds)


def reading_chart(game: Heartthrob, ax: "Axes | None") -> "Figure":
    return readings_chart(game, figures.axes(ax), game.view().rounds)


def points_table(game: Heartthrob, rounds: Sequence[RevealedRound]) -> Table:
    points = {name: [each.points[name] for each in rounds] for name in game.players}
    header = ["Player", *game.words.rounds[: len(rounds)], "Total"]
    return Table(header, [[name, *each, sum(each)] for name, each in points.items()])


def _bars(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound], numbered: bool = False) -> None:
    """A bar for each player, which grows from their own shape. Its parts may be `numbered` too."""
    from matplotlib.collections import PolyCollection

    places = range(len(game.seats))
    totals = [0] * len(places)
    final = [sum(each.points[name] for each in rounds) for name in game.players]
    for scored, (colour, hatch) in zip(rounds, _ROUND_LOOKS, strict=False):
        points = list(scored.points.values())
        ax.barh(places, points, 0.84, totals, color=colour, hatch=hatch, edgecolor="white", linewidth=0.8)
        for place, (before, each) in enumerate(zip(totals, points, strict=True)):
            # A bar of one part has its number once, as the total.
            if numbered and 0 < each < final[place]:
                plain = {"facecolor": colour, "linewidth": 0, "pad": 0.5} if hatch else None
                ax.text(before + each / 2, place, str(each), **_CENTRED, size=9, color=INK, bbox=plain)
        totals = [total + each for total, each in zip(totals, points, strict=True)]
    reach = max(4, *totals) * 1.15
    lanes = [[(0, y - 0.42), (reach, y - 0.42), (reach, y + 0.42), (0, y + 0.42)] for y in places]
    ax.add_collection(PolyCollection(lanes, facecolor=palette.GRID, alpha=0.45, zorder=0))
    for place, (seat, total) in enumerate(zip(game.seats, totals, strict=True)):
        ax.text(total + reach / 50, place, str(total), va="center_baseline", weight="bold", color=INK)
        shape, colour = marker_of(seat.shape), palette.COLOURS[seat.colour].main
        ax.plot(-reach / 28, place, marker=shape, ms=10, mew=0, color=colour, clip_on=False)
    ax.set_yticks(places, short_names(game.players), parse_math=False)
    ax.set(xlim=(-reach / 18, reach), ylim=(len(places) - 0.5, -0.5))
    ax.grid(False)


def _key(titles: Sequence[str]) -> list["Patch"]:
    from matplotlib.patches import Patch

    looks = zip(titles, _ROUND_LOOKS, strict=True)
    return [
        Patch(facecolor=fill, hatch=hatch, edgecolor="white", label=title) for title, (fill, hatch) in looks
    ]


def points_chart(game: Heartthrob, ax: "Axes", rounds: Sequence[RevealedRound]) -> "Figure":
    _bars(game, ax, rounds, numbered=True)
    figures.label(ax, "Points by round", x="Right guesses")
    figures.whole_number_axis(ax)
    figures.legend_below_title(ax, _key(game.words.rounds))
    return figures.figure_of(ax, POINTS)


def compact_points(
    game: Heartthrob, rounds: Sequence[RevealedRound], width: float, height: float
) -> "Figure":
    """The same in so many pixels, with the title and the key on one line, and no axis."""
    figure = figures.new_figure(width / CSS_DPI, height / CSS_DPI)
    # Margins that are set here take half the time of a layout engine's.
    figure.set_layout_engine("none")
    names = 14 + max(svg.text_width(name, 13.5) for name in short_names(game.players))
    ax = figures.style(figure.add_axes((names / width, 4 / height, 1 - (names + 4) / width, 1 - 29 / height)))
    _bars(game, ax, rounds)
    ax.set_xticks([])
    ax.spines["bottom"].set_visible(False)
    if width > 260:
        figure.text(8 / width, 1 - 17 / height, "Points", color=INK, size=10, weight="bold")
    place = {"loc": "upper right", "bbox_to_anchor": (1, 1), "bbox_transform": figure.transFigure}
    spacing = {"borderaxespad": 0.1, "columnspacing": 0.7, "handlelength": 1.1, "handletextpad": 0.3}
    figures.legend(ax, handles=_key(game.words.short_rounds), ncols=3, fontsize=9, **place, **spacing)
    return figures.figure_of(ax, POINTS)


def _readings(game: Heartthrob, rounds: Sequence[RevealedRound]) -> list[list[int]]:
    return [[readings(rounds, reader, other) for other in game.players] for reader in game.players]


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
            ax.text(other, reader, shown, **_CENTRED, weight="bold", color="#fff" if right == 3 else INK)
    names = short_names(game.players)
    slant = len(places) * max(map(len, names)) > 24
    ax.set_xticks(
        places,
        names,
        parse_math=False,
        rotation=45 * slant,
        ha="right" if slant else "center",
        rotation_mode="anchor",
    )
    ax.set_yticks(places, names, parse_math=False)
    ax.set(xlim=(-0.5, len(places) - 0.5), ylim=(len(places) - 0.5, -0.5))
    ax.grid(False)
    figures.label(ax, "Who read whom best", x="Right guesses about", y="Guesser")
    return figures.figure_of(ax, READINGS)
