"""A lesson's charts as a few kilobytes of SVG. Sixty students could not each wait for matplotlib."""

import math
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dreamgames.classroom.lessons.closing_chart import basis_of, estimate, interval_words, means, rounded
from dreamgames.classroom.lessons.model import Floats, Lesson, Trials
from dreamgames.classroom.questions.model import Unit
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.classroom.student.sketch import PHONE_WIDTH, Sketch, round_ticks
from dreamgames.lab.simulation.estimates import Estimate
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import decimal
from dreamgames.render.tables import Table
from dreamgames.widgets import kit

# Each has a shape of its own, so colour is never the only signal.
_MARKS = {"guess": "★", "play": "●", "simulation": "◆", "exact": "■", "contrast": "×"}


class Series(NamedTuple):
    """One of the four answers. `shares` is its wider picture, and `look` a key of `_MARKS`."""

    label: str
    look: str
    value: float | None
    words: str
    shares: Floats | None = None
    basis: str = ""


def measured(lesson: Lesson, label: str, look: str, trials: Trials) -> Series:
    experiment = lesson.experiment
    if not len(trials):
        return Series(label, look, None, "nothing yet")
    scores = experiment.score(trials)
    value = estimate(scores, experiment.unit)
    words = "nothing yet" if value is None else rounded(value, experiment.unit)
    basis = basis_of(scores, experiment)
    return Series(label, look, value, words, means(experiment.detail.measure(trials)), basis)


def exact(lesson: Lesson, held: bool) -> Series:
    experiment = lesson.experiment
    if held:
        return Series("Exact answer", "exact", None, "held back")
    shares = np.array(experiment.detail.exact, float) if experiment.detail.exact else None
    return Series(
        "Exact answer", "exact", float(experiment.exact), shown(experiment.exact, experiment.unit), shares
    )


def median_guess(lesson: Lesson, guesses: Sequence[float]) -> Series:
    if not guesses:
        return Series("Predictions", "guess", None, "nothing yet")
    middle = float(np.median(guesses))
    words = rounded(middle, lesson.experiment.unit)
    return Series("Predictions", "guess", middle, words, basis=f"median of {len(guesses):,}")


def contrast(lesson: Lesson, play: Trials) -> list[Series]:
    if (pair := lesson.experiment.detail.contrast) is None or (callable(pair[1]) and not len(play)):
        return []
    label, values = pair
    return [
        Series(
            label, "contrast", None, "", means(values(play)) if callable(values) else np.array(values, float)
        )
    ]


def _ticks(values: Sequence[float], unit: Unit) -> tuple[float, ...]:
    top = 1.12 * max([0, *values]) or 1
    return tuple(round_ticks(min([0, *values]), min(top, 1) if unit == "chance" else top, 5))


def _axes(title: str, label: str, count: int, ticks: Sequence[float], unit: Unit) -> Sketch:
    sketch = Sketch(title, label, (-0.6, count - 0.4), (ticks[0], ticks[-1]), PHONE_WIDTH)
    for tick in ticks:
        sketch.y_tick(tick, f"{decimal(100 * tick)}%" if unit == "chance" else decimal(tick))
    return sketch


def _mark(sketch: Sketch, look: str, x: float, y: float) -> None:
    sketch.write(_MARKS[look], x, y, nudge=(0, 4), css=f"mark dg-is-{look}")


def four_answers(lesson: Lesson, answers: Sequence[Series], guesses: Sequence[float]) -> Markup:
    """`guesses` are the class's, which stand as dots beside the first answer."""
    experiment, (floor, ceiling) = lesson.experiment, lesson.experiment.span
    bands = {
        x: (max(floor, each.value.low), min(ceiling, each.value.high))
        for x, each in enumerate(answers)
        if isinstance(each.value, Estimate) and math.isfinite(each.value.margin)
    }
    values = [each.value for each in answers if each.value is not None]
    values += [*guesses, *(end for band in bands.values() for end in band)]
    sketch = _axes(
        experiment.short_title or experiment.title,
        "",
        len(answers),
        _ticks(values, experiment.unit),
        experiment.unit,
    )
    # The title has the unit, for which the columns have no room.
    bare: Unit = "chance" if experiment.unit == "chance" else "number"
    if answers[-1].value is not None:
        sketch.level(answers[-1].value, "exact")
    for index, guess in enumerate(guesses):
        sketch.write("•", -0.5 + index % 4 * 0.07, guess, nudge=(0, 4), css="others")
    for x, each in enumerate(answers):
        sketch.x_tick(x, *textwrap.wrap(each.label, 8, break_long_words=False)[:3])
        if x in bands:
            sketch.line([(x, end) for end in bands[x]], "interval")
        if each.value is None:
            for line, word in enumerate(reversed(each.words.split())):
                sketch.write(word, x, 0, nudge=(0, -6 - 12 * line), css="tick")
        else:
            _mark(sketch, each.look, x, each.value)
            sketch.write(rounded(each.value, bare), x, each.value, nudge=(0, -11))
    said = " ".join(f"{each.label}: {each.words}." for each in answers)
    return sketch.html(f"{experiment.title}. {said}")


@lru_cache(maxsize=64)
def _wider_axes(
    title: str, label: str, names: tuple[str, ...], ticks: tuple[float, ...], unit: Unit
) -> Sketch:
    """Shared, as a class's own charts are drawn at every press. Draw on a copy."""
    sketch = _axes(title, label, len(names), ticks, unit)
    every = math.ceil(len(names) * (max(map(len, names)) + 1) / sketch.letters) if len(names) > 6 else 1
    for x in range(0, len(names), every):
        sketch.x_tick(x, *textwrap.wrap(names[x], max(8, (sketch.letters - 2) // len(names))))
    return sketch


def wider_picture(lesson: Lesson, bars: Series, marks: Sequence[Series] = ()) -> Markup:
    """With no `marks`, its description has all its numbers. Otherwise put `tables` under it."""
    detail = lesson.experiment.detail
    names, drawn = detail.categories, [each for each in (bars, *marks) if each.shares is not None]
    points = [
        (each, x, float(y))
        for each in drawn
        for x, y in enumerate(() if each.shares is None else each.shares)
        if not math.isnan(y)
    ]
    title, ticks = detail.short_title or detail.title, _ticks([y for _, _, y in points], detail.unit)
    sketch = _wider_axes(title, detail.x_label, names, ticks, detail.unit).copy()
    numbers = "" if marks else "; ".join(f"{names[x]}: {rounded(y, detail.unit)}" for _, x, y in points)
    for each, x, y in points:
        if each is bars:
            sketch.bar(x, y, f"bar dg-is-{each.look}")
        else:
            _mark(sketch, each.look, x + {"play": -0.17, "simulation": 0.17}.get(each.look, 0), y)
    key = [
        tag(
            "span", tag("i", "▮" if each is bars else _MARKS[each.look], css=f"dg-is-{each.look}"), each.label
        )
        for each in drawn
    ]
    return tag(
        "figure",
        sketch.html(f"{title}. {numbers or 'The numbers are in the table below'}."),
        tag("p", *key, css="dg-series"),
    )


def tables(lesson: Lesson, answers: Sequence[Series], wider: Sequence[Series]) -> Markup:
    experiment, detail = lesson.experiment, lesson.experiment.detail
    rows = [
        (each.label, each.words, interval_words(each.value, experiment.unit), each.basis) for each in answers
    ]
    columns = {each.label: each.shares for each in wider if each.shares is not None}
    shares = [
        (name, *(rounded(column[x], detail.unit) for column in columns.values()))
        for x, name in enumerate(detail.categories)
    ]
    return kit.details(
        "The same as tables",
        kit.table(Table(("Source", "Answer", "95% interval", "From"), rows), experiment.title),
        kit.table(Table((detail.x_label or detail.title, *columns), shares), detail.title),
    )
