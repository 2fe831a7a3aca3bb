"""A night's race to midnight, as the notebook and the class's room both show it."""

from collections.abc import Sequence

from dreamgames.classroom.student.sketch import Sketch, round_ticks
from dreamgames.course.midnight.experiment import RACES
from dreamgames.render.html import Markup
from dreamgames.render.numbers import decimal
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted


def clock_chart(nights: Sequence[Sequence[int]], top: int, booked: Sequence[int], width: int) -> Markup:
    """Each night is its hour after every turn. The last is tonight, whose booking, if any, is `booked`."""
    *earlier, hours = nights
    turn = len(hours) - 1
    across = round_ticks(0, max(2 * top, turn, *booked, *map(len, earlier)) + 1, 8)
    title = f"Night {len(nights)} of {RACES}: the game clock"
    sketch = Sketch(
        title, "Turn (grey lines are earlier nights)" if earlier else "Turn", (0, across[-1]), (0, top), width
    )
    for hour in range(top, -1, -max(1, top // 4)):
        sketch.y_tick(hour, str(hour))
    for tick in across:
        sketch.x_tick(tick, f"{tick:g}")
    for path in earlier:
        sketch.line(enumerate(path), "old")
    for when in booked:
        sketch.line([(when, 0), (when, top)], "guess")
        sketch.write("taxi", when, 0, "end", (-5, -6))
    sketch.line(enumerate(hours), "path")
    return sketch.html(f"After turn {turn}, the game clock is at hour {hours[-1]}.")


def nights_table(booked: Sequence[int], lengths: Sequence[int]) -> Markup:
    rows = [("Taxi", *booked[: len(lengths)]), ("Midnight", *lengths)]
    return (
        kit.table(Table(("Night", *range(1, len(lengths) + 1)), rows), "Your nights") if lengths else Markup()
    )


def night_over(booked: int, lengths: Sequence[int], *, last: bool) -> str:
    gap = counted(abs(lengths[-1] - booked), "turn")
    if booked == lengths[-1]:
        taxi = "Your taxi was exactly on time."
    else:
        taxi = f"Your taxi was {gap} early." if booked < lengths[-1] else f"Your taxi was {gap} late."
    then = (
        f"Your shortest night had {min(lengths)} turns, and your longest had {max(lengths)}. "
        f"The mean was {decimal(sum(lengths) / len(lengths))}."
        if last
        else "Book for the next night."
    )
    return f"**Midnight on turn {lengths[-1]}!** {taxi} {then}"
