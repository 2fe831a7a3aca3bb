"""The chart that ends every lesson: the prediction, the class's play, the simulation and the exact answer."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeGuard

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Lesson, Trials
from dreamgames.classroom.questions.model import Number, Unit
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.lab.simulation.estimates import Estimate, mean_of, share_of
from dreamgames.render import figures, palette
from dreamgames.render.numbers import decimal, percent
from dreamgames.render.palette import COLOURS, CREAM, GOLD, INK
from dreamgames.render.tables import Table
from dreamgames.wording import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class SeriesStyle(NamedTuple):
    colour: str
    marker: str
    size: float


# Each has a shape of its own, so colour is never the only signal.
PREDICTION = SeriesStyle(COLOURS["gold"].dark, "*", 21)
PLAY = SeriesStyle(COLOURS["teal"].dark, "o", 8)
SIMULATION = SeriesStyle(COLOURS["violet"].dark, "D", 6.5)
EXACT = SeriesStyle(COLOURS["pink"].dark, "s", 8)
CONTRAST = SeriesStyle(COLOURS["orange"].dark, "X", 8)
WIDTH, _SIDE_BY_SIDE = 9.4, 8.6


@dataclass(frozen=True)
class ClosingChart:
    """`figure` shows itself in a notebook, and `words` is its alt text.

    `table` is behind the four answers, and `detail` behind the wider picture. `caption` goes under it.
    """

    figure: "Figure"
    words: str
    table: Table
    detail: Table
    caption: str


class AnswerRow(NamedTuple):
    """One answer. With no `value`, its `words` stand in its place."""

    label: str
    look: SeriesStyle
    value: float | None
    words: str
    basis: str = ""


def estimate(values: Floats, unit: Unit) -> Estimate | None:
    """The mean of the values that count, with its 95% interval. None if none does."""
    values = values[~np.isnan(values)]
    if not values.size:
        return None
    if unit == "chance":
        # Not a dot product, whose threads would fight over a server that has one core.
        return share_of(float(values.sum()), float(np.square(values).sum()), values.size)
    if np.array_equal(values, values.round()):
        return mean_of(values.astype(np.int64))
    # `mean_of` sums whole numbers, so other scores go to it in ten-thousandths of the largest.
    step = float(abs(values).max()) / 10_000
    steps = mean_of((values / step).round().astype(np.int64))
    mean, margin = float(values.mean()), steps.margin * step
    return Estimate(mean, mean - margin, mean + margin)


def rounded(value: Number, unit: Unit) -> str:
    """A mean of counts need not be whole."""
    return "–" if math.isnan(value) else shown(float(value), "number" if unit == "count" else unit)


def _measured(label: str, look: SeriesStyle, lesson: Lesson, trials: Trials | None) -> AnswerRow:
    experiment = lesson.experiment
    values = np.empty(0) if trials is None or not len(trials) else experiment.score(trials)
    if (mean := estimate(values, experiment.unit)) is None:
        return AnswerRow(label, look, None, "nothing yet")
    return AnswerRow(label, look, mean, rounded(mean, experiment.unit), basis_of(values, experiment))


def basis_of(scores: Floats, experiment: Experiment) -> str:
    """Only the trials that count. “5 of 8” beside a share would be taken for that share."""
    kept = int((~np.isnan(scores)).sum())
    return counted(kept, experiment.trial) + ("" if kept == len(scores) else " used")


def _has_interval(value: float | None) -> TypeGuard[Estimate]:
    return isinstance(value, Estimate) and math.isfinite(value.margin)


def caption(experiment: Experiment, play: str, basis: str, values: Sequence[float | None]) -> str:
    """Where the answer labelled `play` comes from, and what the lines are if `values` have any."""
    said = [f"“{play}” comes from {basis}." if basis else "", experiment.scored]
    if any(map(_has_interval, values)):
        said.append("A line through a mark is its 95% interval: the true value is probably on that line.")
    return " ".join(filter(None, said))


def interval_words(value: float | None, unit: Unit) -> str:
    if not _has_interval(value):
        return ""
    write = percent if unit == "chance" else decimal
    return f"{write(value.low)} to {write(value.high)}"


def closing_chart(
    lesson: Lesson,
    *,
    prediction: Number | None = None,
    predictions: Sequence[Number] = (),
    play: Trials | None = None,
    simulation: Trials | None = None,
    exact: bool = True,
    whose: str = "Class",
    inches: float = WIDTH,
) -> ClosingChart:
    """`prediction` is the reader's own and `predictions` the class's; with only those, their median stands.

    `play` is the pooled trials, and `whose` begins its label ("Class", "Your", "Simulated class").
    `simulation` is `lesson.experiment.simulate(count, seed)`. `exact=False` holds the exact answer back.
    With few `inches`, the two halves stand one above the other.
    """
    experiment = lesson.experiment
    unit, guesses = experiment.unit, [float(each) for each in predictions]
    if prediction is None and guesses:
        middle = float(np.median(guesses))
        first = AnswerRow(
            "Predictions", PREDICTION, middle, rounded(middle, unit), f"median of {len(guesses):,}"
        )
    elif prediction is None:
        first = AnswerRow("Prediction", PREDICTION, None, "nothing yet")
    else:
        first = AnswerRow("Your prediction", PREDICTION, float(prediction), rounded(prediction, unit))
    rows = [
        first,
        _measured(f"{whose} {experiment.play_label}", PLAY, lesson, play),
        _measured("Simulation", SIMULATION, lesson, simulation),
        AnswerRow("Exact answer", EXACT, float(experiment.exact), shown(experiment.exact, unit))
        if exact
        else AnswerRow("Exact answer", EXACT, None, "held back"),
    ]
    if inches >= _SIDE_BY_SIDE:
        halves = figures.new_figure(inches, 3.9).subplots(1, 2, width_ratios=(1, 1.25))
    else:
        # Each in a figure of its own, so that the answers' long labels take no room from the other.
        figure = figures.new_figure(inches, 7.6 if inches < figures.NARROW else 6.6)
        grid = figure.add_gridspec(2)
        halves = [figure.add_subfigure(grid[row], facecolor=CREAM).add_subplot() for row in (0, 1)]
    left, right = map(figures.style, halves)
    draw_answers(left, rows, unit, experiment.span, guesses)
    figures.label(
        left,
        "Four answers",
        textwrap.fill(experiment.title, 40) if inches >= _SIDE_BY_SIDE else experiment.title,
    )
    measured = [(rows[1], play, -0.17), (rows[2], simulation, 0.17)]
    detail = draw_detail(right, experiment.detail, first, measured, exact)
    words = f"{experiment.title}. " + " ".join(f"{row.label}: {row.words}." for row in rows)
    body = [[row.label, row.words, interval_words(row.value, unit), row.basis] for row in rows]
    table = Table(["Source", experiment.title, "95% interval", "From"], body)
    under = caption(experiment, rows[1].label, rows[1].basis, [row.value for row in rows])
    return ClosingChart(figures.figure_of(left, words), words, table, detail, under)


def _mark(ax: "Axes", x: object, y: object, look: SeriesStyle, label: str = "") -> None:
    # The star is the largest mark, so it lies under the others and its points show round them.
    fill, layer = (GOLD, 3) if look is PREDICTION else (look.colour, 4)
    ax.plot(
        np.asarray(x), np.asarray(y), look.marker, ms=look.size, mfc=fill, label=label, zorder=layer,
        mec=look.colour if look is PREDICTION else CREAM, mew=0.9, clip_on=False,
    )  # fmt: skip


def draw_answers(
    ax: "Axes", rows: list[AnswerRow], unit: Unit, span: tuple[float, float], guesses: Sequence[float] = ()
) -> None:
    """The prediction is the first row, and the exact answer the last."""
    (floor, ceiling), narrow = span, figures.is_narrow(ax)
    seen = [row.value for row in rows if row.value is not None]
    if guesses:
        seen += np.quantile(guesses, (0.05, 0.95), method="nearest").tolist()
    for row in rows:
        if _has_interval(row.value):
            seen += [max(floor, row.value.low), min(ceiling, row.value.high)]
    low, high = min([0, *seen]), max([0, *seen]) or 1
    low, high = low - (high - low) * (0.08 if low else 0.02), high + (high - low) * 0.12
    ax.set_xlim(low, min(high, 1.02) if unit == "chance" else high)
    for y, row in enumerate(rows):
        if row.value is None:
            ax.text(
                (low + high) / 2, y, row.words, color=palette.MUTED, ha="center", va="center", style="italic"
            )
            continue
        if _has_interval(row.value):
            ax.plot([row.value.low, row.value.high], [y, y], "|-", color=row.look.colour, lw=1.6, ms=8)
        _mark(ax, row.value, y, row.look)
        across = (row.value - low) / (high - low)
        edge = min(0.5, len(row.words) * (0.03 if narrow else 0.018))
        ax.annotate(
            row.words, (row.value, y), (0, 10), textcoords="offset points", color=INK, fontweight="bold",
            ha="left" if across < edge else "right" if across > 1 - edge else "center", fontsize=10.5,
            bbox={"fc": CREAM, "ec": "none", "pad": 1},
        )  # fmt: skip
    if guesses:
        spread = 0.2 + np.arange(len(guesses)) % 4 * 0.06
        ax.plot(guesses, spread, ".", color=PREDICTION.colour, alpha=0.55, ms=5)
    if rows[-1].value is not None:
        ax.axvline(rows[-1].value, color=EXACT.colour, lw=1.3, ls="--", zorder=1)
    notes = [row.basis for row in rows]
    if guesses and not notes[0]:
        notes[0] = "dots: your class"
    labels = [f"{row.label}\n{note}".strip() for row, note in zip(rows, notes, strict=True)]
    if narrow:
        labels = ["\n".join(figures.folded(line, 17) for line in label.splitlines()) for label in labels]
    ax.set_yticks(range(len(rows)), labels)
    ax.set_ylim(len(rows) - 0.55, -0.65)
    if unit == "chance":
        figures.percent_axis(ax, "x")
    ax.locator_params(axis="x", nbins=4 if narrow else 5)


def means(values: Floats) -> Floats:
    """Down each column, over the values that count. NaN where none does."""
    counts = (~np.isnan(values)).sum(axis=0)
    result: Floats = np.where(counts, np.nansum(values, axis=0) / np.maximum(counts, 1), np.nan)
    return result


def _name_categories(ax: "Axes", names: Sequence[str]) -> None:
    """Many short names are thinned out. A few long ones wrap, or slant where even their words would touch."""
    inches = figures.inches_of(ax)
    letters = int(5.1 * inches if inches >= _SIDE_BY_SIDE else min(50, 13 * (inches - 0.8)))
    every = math.ceil(len(names) * (max(map(len, names)) + 1) / (1.2 * letters)) if len(names) > 6 else 1
    each, at = letters * every // len(names), range(0, len(names), every)
    if every == 1 and max(len(word) for name in names for word in name.split()) > each:
        slanting = [textwrap.fill(name, 14) for name in names]
        ax.set_xticks(at, slanting, rotation=45, ha="right", rotation_mode="anchor")
    else:
        ax.set_xticks(at, [textwrap.fill(name, each, break_long_words=False) for name in names[::every]])


def draw_detail(
    ax: "Axes",
    detail: Detail,
    prediction: AnswerRow,
    measured: Sequence[tuple[AnswerRow, Trials | None, float]],
    exact: bool,
) -> Table:
    """`measured` has each series with its trials, and how far aside it stands. The play comes first."""
    play = measured[0][1]
    x = np.arange(len(detail.categories))
    series: dict[str, Floats] = {}
    if exact and detail.exact:
        series["Exact"] = np.array(detail.exact, float)
        ax.bar(x, series["Exact"], 0.8, color="#f8c3da", label="Exact", gid="exact-bar")
    for row, trials, shift in measured:
        if trials is not None and len(trials):
            series[row.label] = means(detail.measure(trials))
            _mark(ax, x + shift, series[row.label], row.look, row.label)
            if detail.exact is None:
                # With no exact bars to stand by, only its interval says how far to trust a mark.
                for at, column in enumerate(detail.measure(trials).T):
                    if _has_interval(mean := estimate(column, detail.unit)):
                        ax.plot([at + shift] * 2, [mean.low, mean.high], "_-", color=row.look.colour, lw=1.4)
    if detail.contrast:
        label, values = detail.contrast
        if not callable(values):
            series[label] = np.array(values, float)
        elif play is not None and len(play):
            series[label] = means(values(play))
        if label in series:
            _mark(ax, x, series[label], CONTRAST, label)
    if detail.focus is not None and prediction.value is not None:
        _mark(ax, detail.focus, prediction.value, PREDICTION, prediction.label)
    _name_categories(ax, detail.categories)
    ax.set_xlim(-0.6, len(x) - 0.4)
    top = ax.get_ylim()[1] * 1.06
    ax.set_ylim(0, min(top, 1.03) if detail.unit == "chance" else top)
    figures.label(ax, detail.title, detail.x_label, detail.y_label)
    if detail.unit == "chance":
        figures.percent_axis(ax)
    handles, names = ax.get_legend_handles_labels()
    if handles:
        ax.figure.legend(
            handles=handles, loc="outside lower right", ncols=figures.columns_for(ax, names), frameon=False,
            fontsize=9.5, labelcolor=INK, handlelength=1.2, handletextpad=0.7, columnspacing=1, borderpad=0,
        )  # fmt: skip
    body = [
        [name, *(rounded(values[index], detail.unit) for values in series.values())]
        for index, name in enumerate(detail.categories)
    ]
    return Table([detail.x_label or detail.title, *series], body)
