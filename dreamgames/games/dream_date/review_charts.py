"""After a game of Dream Date: who was likely to win when, and how much of each hand was luck."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from dreamgames.engine.dream_date import Step
from dreamgames.errors import SetupError, brief
from dreamgames.games.dream_date import charts
from dreamgames.lab.simulation import review
from dreamgames.lab.simulation.plots import named_legend
from dreamgames.render import figures, palette
from dreamgames.render.html import Markup, tag
from dreamgames.render.markers import marker_of
from dreamgames.render.numbers import percent
from dreamgames.render.palette import COLOURS, CREAM, INK
from dreamgames.render.tables import Table
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import short_names

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

WIDTH, _HEIGHT = 6.2, 2.4
# Below this width, names go under the plot, and figures are left to the table.
_BESIDE = 5.4
_PARTS = ("Expected", "Luck", "Choices", "Cards")
_COLUMNS = (50, 92, 142, 182)
_SPLIT = (
    "Expected is what the best play earns on average from that place. Luck is what the spins added or took "
    "away, and choices is what weaker moves cost."
)
_STEP, _HATCH = 0.27, "//////"

# A chart and its table share one simulation, for as long as the game ends on the same step.
_reviewed: WeakKeyDictionary[DreamDate, tuple[list[Step], review.WinChances]] = WeakKeyDictionary()


def _checked(game: object) -> DreamDate:
    if not isinstance(game, DreamDate):
        raise SetupError(f"This chart reviews a game of Dream Date, not {brief(game)}.")
    return game


def _win_chances(game: DreamDate) -> review.WinChances:
    known = _reviewed.get(_checked(game))
    if known is None or known[0] != game.steps:
        strategies = [seat.strategy for seat in game.seats]
        known = list(game.steps), review.win_chances(game.start, game.steps, game.players, strategies)
        _reviewed[game] = known
    return known[1]


def _splits(game: DreamDate) -> dict[str, review.Split]:
    return review.card_splits(_checked(game).start, game.steps, game.players)


def _marks(seat: Seat) -> dict[str, Any]:
    shades = COLOURS[seat.colour]
    return {"marker": marker_of(seat.shape), "mfc": shades.main, "mec": shades.dark, "mew": 0.8, "ms": 9}


def win_chance_note(game: DreamDate) -> str:
    """How the chances were found, as a caption."""
    found = _win_chances(game)
    margin = max(chance.margin for line in found.chances.values() for chance in line)
    if game.rules.together and len(game.seats) == 1:
        return "The chance to win is exact, with best play from each turn on."
    if game.rules.together:
        return f"{found.assumption} It is good to within {100 * margin:.1f} points."
    return (
        f"Simulated, to within {100 * margin:.1f} points. A shared win is split. {found.assumption}".strip()
    )


def win_chance_table(game: DreamDate) -> Table:
    found = _win_chances(game)
    lines = zip(found.turns, *found.chances.values(), strict=True)
    rows = [[f"{turn:,}", *(percent(chance, 0) for chance in chances)] for turn, *chances in lines]
    return Table(["After turn", *found.chances], rows)


def win_chance_chart(game: DreamDate, ax: "Axes | None" = None) -> "Figure":
    """Each player's chance to win, turn by turn, in a finished game."""
    found = _win_chances(game)
    ax, lines, last = figures.axes(ax, WIDTH, _HEIGHT), [], len(found.turns) - 1
    gap = max(len(found.chances), last // 7)
    for place, (name, chances) in enumerate(found.chances.items()):
        seat = game.seats[0 if game.rules.together else game.seat_of(name)]
        shades = COLOURS[seat.colour]
        low, high = [each.low for each in chances], [each.high for each in chances]
        ax.fill_between(found.turns, low, high, color=shades.main, alpha=0.25, linewidth=0)
        # Staggered, so that players who run level do not hide each other's shapes.
        marked = [*range(place * gap // len(found.chances), last - 1, gap), last]
        lines += ax.plot(
            found.turns, chances, color=shades.main, lw=2, markevery=marked, clip_on=False, **_marks(seat)
        )
    title = "Chance to win, turn by turn"
    figures.label(ax, title, "Turn")
    figures.percent_axis(ax)
    figures.whole_number_axis(ax)
    ax.set(xlim=(0, found.turns[-1]), ylim=(-0.04, 1.04), yticks=[0, 0.25, 0.5, 0.75, 1])
    names = _names(list(found.chances))
    if figures.inches_of(ax) < _BESIDE:
        columns = min(2, figures.columns_for(ax, names))
        named_legend(ax, lines, names, ncols=columns, **figures.under(ax, 34))
    else:
        named_legend(ax, lines, names, loc="center left", bbox_to_anchor=(1.01, 0.5))
    return figures.figure_of(ax, f"{title}. {win_chance_note(game)}")


def _names(names: Sequence[str]) -> list[str]:
    """Short enough to leave the chart its room. Wide letters may still need a second line."""
    return [figures.folded(name, 15) for name in short_names(names, 12)]


def _in_words(split: review.Split) -> list[str]:
    """To two decimals that still add up."""
    expected, choices = round(100 * split.expected), round(100 * split.choices)
    signed = (100 * split.cards - expected - choices, choices)
    changes = [f"{part / 100:+.2f}".replace("-", "−") if part else "0.00" for part in signed]
    return [f"{expected / 100:.2f}", *changes, str(split.cards)]


def luck_table(game: DreamDate) -> Table:
    return Table(["Player", *_PARTS], [[name, *_in_words(split)] for name, split in _splits(game).items()])


def _arrow(ax: "Axes", line: float, start: float, change: float, tip: float, **look: Any) -> None:
    """A bar that points the way it goes."""
    end, half = start + change, _STEP / 2
    neck = end - math.copysign(min(tip, abs(change)), change)
    if change:
        ax.fill([start, neck, end, neck, start], [line + dy for dy in (-half, -half, 0, half, half)], **look)


def _column(ax: "Axes", offset: int, heading: str, texts: Sequence[str]) -> None:
    """Figures beside the bars, `offset` points from the chart's right edge."""
    beside: dict[str, Any] = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
    beside |= {"ha": "right", "va": "center", "annotation_clip": False}
    ax.annotate(heading, (1, -0.5), (offset, 5), color=palette.MUTED, fontsize=9, **beside)
    weight = "bold" if heading == _PARTS[-1] else "normal"
    for line, text in enumerate(texts):
        ax.annotate(text, (1, line), (offset, 0), color=INK, fontsize=9.5, fontweight=weight, **beside)


def _luck_legend(ax: "Axes") -> None:
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    keys = [
        Patch(facecolor=palette.GRID, edgecolor=palette.MUTED, lw=0.6, label="Expected with best play"),
        Patch(facecolor=palette.MUTED, label="Luck of the spins"),
        Patch(facecolor=CREAM, edgecolor=INK, hatch=_HATCH, lw=0.6, label="Cost of choices"),
        Line2D([], [], marker="o", linestyle="none", color=palette.MUTED, label="Cards"),
    ]
    columns = 4 if figures.inches_of(ax) >= WIDTH else 2 if figures.inches_of(ax) >= 3.4 else 1
    figures.legend(ax, handles=keys, ncols=columns, fontsize=9, **figures.under(ax, 22))


def luck_chart(game: DreamDate, ax: "Axes | None" = None) -> "Figure":
    """Each player's cards as what best play expects, plus luck, less what their choices cost."""
    if _checked(game).rules.together:
        raise SetupError(
            "Together has no winning hand to split into luck and choices. Chart its chance to win."
        )
    splits, ax = _splits(game), figures.axes(ax, WIDTH, _HEIGHT)
    most = max(1, *(split.expected + max(0, split.luck) for split in splits.values()))
    for line, (name, split) in enumerate(splits.items()):
        seat = game.seats[game.seat_of(name)]
        shades, tip = COLOURS[seat.colour], most / 60
        # Three steps down, each starting where the one above ends.
        ax.barh(line - _STEP, split.expected, _STEP, color=shades.light, ec=shades.dark, lw=0.6)
        _arrow(ax, line, split.expected, split.luck, tip, fc=shades.main, ec=shades.dark, lw=0.6)
        lucky = split.expected + split.luck
        _arrow(ax, line + _STEP, lucky, split.choices, tip, fc=CREAM, ec=INK, hatch=_HATCH, lw=0.6)
        ax.plot(split.cards, line + _STEP, linestyle="none", clip_on=False, zorder=4, **_marks(seat))
    words = {name: _in_words(split) for name, split in splits.items()}
    if figures.inches_of(ax) >= _BESIDE:
        for offset, heading, texts in zip(_COLUMNS, _PARTS, zip(*words.values(), strict=True), strict=True):
            _column(ax, offset, heading, texts)
    ax.set_yticks(range(len(splits)), _names(list(splits)), parse_math=False)
    ax.set(xlim=(0, most * 1.04), ylim=(len(splits) - 0.4, -0.5))
    ax.grid(axis="y", visible=False)
    ax.grid(axis="x", color=palette.GRID)
    figures.whole_number_axis(ax)
    figures.label(ax, "Luck or choices?")
    _luck_legend(ax)
    told = (
        "{}: expected {}, luck {}, choices {}, cards {}.".format(name, *row) for name, row in words.items()
    )
    return figures.figure_of(ax, f"Luck or choices? {' '.join(told)}")


def statistics(game: DreamDate, inches: float) -> Markup:
    """For a `ChartBox`: each chart is that wide, and has its table."""
    height = _HEIGHT if inches >= _BESIDE else 3.2
    shown: list[tuple[Callable[[DreamDate, Axes], Figure], Table, str]] = [
        (charts.score_chart, charts.cards_table(game, len(game.steps)), charts.ALT),
        (win_chance_chart, win_chance_table(game), "The chance to win, turn by turn"),
    ]
    notes = [win_chance_note(game)]
    if not game.rules.together:
        shown.append((luck_chart, luck_table(game), "Each player’s cards as expected, luck and choices"))
        notes.append(_SPLIT)
    if not (game.day or game.state.past):
        notes.append(f"This game’s seed is {game.seed}. Type it under More in the lobby for the same spins.")
    drawn = (
        tag("div", kit.chart(draw(game, figures.axes(None, inches, height)), alt, table))
        for draw, table, alt in shown
    )
    return tag(
        "div", *drawn, tag("div", *(tag("p", note) for note in notes), css="dg-soft"), css="dg-statistics"
    )
