"""Dream Date's score chart, and a table that says the same."""

from typing import TYPE_CHECKING

import numpy as np

from dreamgames.engine.dream_date import State
from dreamgames.render import figures, palette
from dreamgames.render.lettering import with_fonts
from dreamgames.render.markers import marker_of
from dreamgames.render.palette import COLOURS, NIGHT
from dreamgames.render.tables import Table
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.narration import hour_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def score_chart(game: DreamDate, ax: "Axes | None") -> "Figure":
    return cards_chart(game, figures.axes(ax, 7.5, 3), len(game.steps))


def _turn_ends(game: DreamDate, steps: int) -> list[State]:
    """The state at the start, and at the end of each turn in the first `steps` actions."""
    return list({state.turns: state for state in map(game.state_after, range(steps + 1))}.values())


def cards_table(game: DreamDate, steps: int) -> Table:
    rows = [[s.turns, hour_words(game, s.hour), *map(len, s.hands)] for s in _turn_ends(game, steps)]
    return Table(["Turn", "Clock", *game.players], rows)


def cards_chart(game: DreamDate, ax: "Axes", steps: int, last_turn: int = 0) -> "Figure":
    """The first `steps` actions, on an axis that runs to at least `last_turn`."""
    states = _turn_ends(game, steps)
    turns = [state.turns for state in states]
    furthest = game.state if last_turn else game.state_after(steps)
    top = max(4, *map(len, furthest.hands)) + 0.6
    # The clock shares the axes, with midnight at the top.
    hours = [state.hour / game.rules.hours * top for state in states]
    handles = []
    for index, seat in enumerate(game.seats):
        # Equal scores are nudged apart so that no line hides another.
        nudge = (index - (len(game.seats) - 1) / 2) * top / 70
        cards = [len(state.hands[index]) + nudge for state in states]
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
    # The default scale is a lambda, with which the figure could not be pickled.
    times = ax.secondary_yaxis("right", functions=(np.asarray, np.asarray))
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
