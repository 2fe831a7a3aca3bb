"""Dream Date's score chart, and a table that says the same."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from dreamgames.engine.dream_date import State, shared
from dreamgames.render import figures, palette
from dreamgames.render.markers import marker_of
from dreamgames.render.palette import COLOURS, NIGHT
from dreamgames.render.tables import Table
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import hour_words
from dreamgames.tabletop.seats import Seat
from dreamgames.wording import counted, short_names

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

ALT = "Each player’s cards turn by turn, with the clock"


def score_chart(game: DreamDate, ax: "Axes | None") -> "Figure":
    return cards_chart(game, figures.axes(ax, 7.5, 3), len(game.steps))


def _turn_ends(game: DreamDate, steps: int) -> list[State]:
    """The state at the start, and at the end of each turn in the first `steps` actions."""
    return list({state.turns: state for state in map(game.state_after, range(steps + 1))}.values())


def cards_table(game: DreamDate, steps: int) -> Table:
    rows = [[s.turns, hour_words(game, s.hour), *_counts(s)] for s in _turn_ends(game, steps)]
    return Table(["Turn", "Clock", *(seat.name for seat in _sides(game))], rows)


def _counts(state: State) -> list[int]:
    return [len(shared(state))] if state.rules.together else [len(hand) for hand in state.hands]


def _sides(game: DreamDate) -> tuple[Seat, ...]:
    """Whose cards are counted. In Together it is the whole table's, in the first player's colour."""
    shares = game.rules.together and len(game.seats) > 1
    return (replace(game.seats[0], name="The shared hand"),) if shares else game.seats


def cards_chart(game: DreamDate, ax: "Axes", steps: int) -> "Figure":
    """The first `steps` actions, with a title and a legend."""
    handles = _plot(game, ax, steps)
    figures.label(ax, "Cards, turn by turn", x="Turn", y="Cards")
    roomy = ax.figure.figure.get_figwidth() > 5
    names = [_sides(game)[0].name] if game.rules.together else short_names(game.players)
    place: dict[str, Any] = {"loc": "upper left"} if roomy else figures.under(ax, 34)
    figures.legend(ax, handles=handles, labels=[*names, "The clock"], ncols=2, **place)
    return figures.figure_of(ax, ALT)


def corner_chart(game: DreamDate, ax: "Axes", steps: int) -> "Figure":
    """For the space under the hands. Fixed margins halve the drawing, during which a click waits."""
    _plot(game, ax, steps)
    figure = ax.figure.figure
    figure.set_layout_engine(None)
    across, down = figure.get_size_inches()
    figure.subplots_adjust(0.3 / across, 0.27 / down, 1 - 0.98 / across, 1 - 0.12 / down)
    ax.text(0.015, 1, "Cards, turn by turn", figures.TITLE, fontsize=10, va="top", transform=ax.transAxes)
    key = {"facecolor": NIGHT, "alpha": 0.11, "linewidth": 0, "pad": 2}
    ax.text(0.015, 0.82, "Shading: the clock", fontsize=9, va="top", bbox=key, transform=ax.transAxes)
    return figures.figure_of(ax, ALT)


def _plot(game: DreamDate, ax: "Axes", steps: int) -> list["Artist"]:
    """Each player's line, then the clock's shading. A replay keeps the whole game's axes."""
    from matplotlib.ticker import MaxNLocator

    states = _turn_ends(game, steps)
    turns = [state.turns for state in states]
    furthest = game.state if game.phase == "over" else game.state_after(steps)
    sides, counts = _sides(game), [_counts(state) for state in states]
    top = (len(game.rules.kinds) if game.rules.together else max(4, *_counts(furthest))) + 0.8
    # The clock shares the axes, with midnight at the top.
    hours = [state.hour / game.rules.hours * top for state in states]
    handles: list[Artist] = []
    for index, seat in enumerate(sides):
        # Equal scores are nudged apart so that no line hides another.
        nudge = (index - (len(sides) - 1) / 2) * top / 55
        cards = [count[index] + nudge for count in counts]
        marked = [turn for turn in turns if turn == turns[-1] or (turn and cards[turn] > cards[turn - 1])]
        shades = COLOURS[seat.colour]
        style = {
            "marker": marker_of(seat.shape),
            "markersize": 10,
            "markeredgecolor": shades.dark,
            "markevery": marked,
        }
        handles += ax.step(turns, cards, where="post", color=shades.main, linewidth=2.2, **style)  # type: ignore[arg-type]
    # The clock ticks as a turn begins, so the last turn is shaded up to midnight.
    clock = ax.fill_between(turns, hours, step="pre", color=NIGHT, alpha=0.11, linewidth=0)
    ax.set(xlim=(0, max(10, furthest.turns) * 1.02), ylim=(-0.25, top))
    left = game.rules.hours - game.rules.hours // 2
    marks = {game.rules.hours // 2: f"{counted(left, 'hour')} left", 0: "start", game.rules.hours: "midnight"}
    # The default scale is a lambda, with which the figure could not be pickled.
    times = ax.secondary_yaxis("right", functions=(np.asarray, np.asarray))
    times.set_ticks([hour / game.rules.hours * top for hour in marks], list(marks.values()))
    times.tick_params(length=0, labelsize=9, labelcolor=palette.MUTED)
    times.spines["right"].set_visible(False)
    across, down = ax.figure.figure.get_size_inches()
    ax.xaxis.set_major_locator(MaxNLocator(round(across * 1.3), integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(round(down * 3), integer=True, steps=[1, 2, 5, 10]))
    return [*handles, clock]
