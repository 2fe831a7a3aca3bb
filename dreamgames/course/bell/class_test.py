"""The normal curve over the class's own means."""

from statistics import NormalDist

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import Block
from dreamgames.classroom.records.class_data import ClassData
from dreamgames.course.bell.curve import bar_edges, means_chart, share_within
from dreamgames.course.bell.targets import ROUNDS
from dreamgames.course.bell.waits import WAITS, Waits
from dreamgames.render.numbers import decimal, percent


def class_findings(lesson: Lesson, data: ClassData) -> tuple[Block, ...]:
    """The curve is fitted to the rounds, so it tells nothing that is held back."""
    waits, totals = Waits(lesson.rules), data.trials[:, -1]
    if len(totals) < ROUNDS or not totals.std():
        return (f"**Do the means make a bell?** This chart needs {ROUNDS} rounds or more.",)
    curve = NormalDist(float(totals.mean()) / WAITS, float(totals.std()) / WAITS)
    one, two = (percent(share_within(totals, curve, sds), 0) for sds in (1, 2))
    beyond = int((totals > bar_edges(waits)[-1]).sum())
    return (
        f"**Do the means make a bell?** The means of these {len(totals):,} rounds have mean "
        f"{decimal(curve.mean)} and "
        f"standard deviation (s.d.) {decimal(curve.stdev)}. The normal curve has the same two numbers.",
        means_chart(waits, totals, curve, f"The {len(totals):,} rounds that were played"),
        f"**{one}** of the means are within 1 standard deviation, and **{two}** are within 2. "
        "A normal curve has 68% and 95%. More rounds give a smoother chart.",
        *([f"Means that are too large for the chart: {beyond:,}."] if beyond else []),
    )
