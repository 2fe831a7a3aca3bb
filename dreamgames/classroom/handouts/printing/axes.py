"""The closing chart's empty axes, for students to fill in."""

import math

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import Unit
from dreamgames.render import svg
from dreamgames.render.html import Markup
from dreamgames.render.numbers import decimal
from dreamgames.render.paper import DRAWING_WIDTH, drawing

_SHAPES = {
    "My prediction": "M0 -7L2 -2.3L7 -1.9L3.2 1.5L4.3 6.4L0 3.8L-4.3 6.4L-3.2 1.5L-7 -1.9L-2 -2.3Z",
    "Class play": "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0 -5 0Z",
    "Simulation": "M0 -6L6 0L0 6L-6 0Z",
    "Exact answer": "M-5 -5H5V5H-5Z",
}


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers, no more than eleven, that cover the range."""
    size = 10.0 ** math.floor(math.log10((high - low) / 10))
    step = next(size * each for each in (1, 2, 5, 10, 20) if (high - low) / (size * each) <= 10 + 1e-9)
    return [step * n for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]


def _label(value: float, unit: Unit) -> str:
    return f"{round(100 * value)}%" if unit == "chance" else decimal(value)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = "#bbb") -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-width=".8"/>'


def four_answers(lesson: Lesson) -> Markup:
    """A line for each of the four answers. The scale is wide enough to give nothing away."""
    experiment = lesson.experiment
    most = float(max([experiment.exact, *(lesson.notes.guesses or experiment.span)]))
    if experiment.unit == "chance":
        ticks = _ticks(0, 0.5 if most < 0.4 else 1)
    else:
        ticks = _ticks(-2 if experiment.span[0] < 0 else 0, most * 1.25)
    left, right = 130, DRAWING_WIDTH - 22
    parts = [svg.text(experiment.title, (left + right) / 2, 146, 12, bold=False, width=right - left)]
    for index, tick in enumerate(ticks):
        x = left + (right - left) * index / (len(ticks) - 1)
        parts += [_line(x, 2, x, 112), svg.text(_label(tick, experiment.unit), x, 127, 11.5, bold=False)]
    for row, (name, shape) in enumerate(_SHAPES.items()):
        y = 15 + 28 * row
        parts += [
            svg.placed(f'<path d="{shape}" fill="none" stroke="#222" stroke-width="1.3"/>', 9, y),
            svg.text(name, 24, y + 4.5, 13, anchor="start"),
            _line(left, y, right, y, "#222"),
        ]
    return drawing(DRAWING_WIDTH, 152, "".join(parts), f"Empty axes: {experiment.title}", 184)


def wider_picture(lesson: Lesson) -> Markup:
    detail = lesson.experiment.detail
    highest = 1.5 * float(max(detail.exact)) if detail.exact and not detail.contrast else 1
    ticks = _ticks(0, min(1, math.ceil(highest * 10) / 10) if detail.unit == "chance" else highest)
    left, top, bottom = 62, 24, 184
    step = (DRAWING_WIDTH - 4 - left) / len(detail.categories)
    parts = [
        svg.text(detail.title, left, 13, 13, anchor="start"),
        svg.placed(svg.text(detail.y_label, 0, 0, 12, bold=False), 12, (top + bottom) / 2, turn=-90),
        svg.text(detail.x_label, (left + DRAWING_WIDTH) / 2, bottom + 33, 12, bold=False),
    ]
    for index, tick in enumerate(ticks):
        y = bottom - (bottom - top) * index / (len(ticks) - 1)
        parts.append(_line(left, y, DRAWING_WIDTH - 4, y, "#bbb" if index else "#222"))
        parts.append(svg.text(_label(tick, detail.unit), left - 6, y + 4, 11, anchor="end", bold=False))
    for index, name in enumerate((*detail.categories, "")):
        x = left + step * index
        parts.append(_line(x, top, x, bottom, "#bbb" if index else "#222"))
        parts.append(svg.text(name, x + step / 2, bottom + 16, 11.5, bold=False, width=step - 2))
    return drawing(DRAWING_WIDTH, 222, "".join(parts), f"Empty axes: {detail.title}", 184)
