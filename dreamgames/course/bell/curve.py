"""A chart of the rounds' means, with a normal curve drawn over it."""

import math
from statistics import NormalDist

import numpy as np

from dreamgames.classroom.lessons.model import Trials
from dreamgames.classroom.questions.model import Drawing
from dreamgames.course.bell.waits import WAITS, Waits
from dreamgames.render import svg
from dreamgames.render.html import tag
from dreamgames.render.numbers import decimal, trimmed
from dreamgames.render.palette import COLOURS, INK

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _FLOOR = 380, 232, 8, 372, 44, 192
_NEAR, _FAR, _CURVE = "#f2c94c", "#7cc7c9", COLOURS["violet"].dark


def bar_edges(waits: Waits) -> list[float]:
    """Totals of a round. Every bar holds the same number of whole totals, or the bars would look ragged."""
    sd = waits.sd * math.sqrt(WAITS)
    width = max(1, round(sd / 2))
    count = math.ceil((WAITS * waits.mean + 5 * sd - WAITS) / width)
    return [WAITS - 0.5 + width * bar for bar in range(count + 1)]


def means_chart(waits: Waits, totals: Trials, curve: NormalDist, title: str) -> Drawing:
    """The curve is scaled to the bars' own area. The band is one standard deviation each way."""
    edges = np.array(bar_edges(waits)) / WAITS
    counts = np.histogram(totals / WAITS, edges)[0].tolist()
    area = len(totals) * (edges[1] - edges[0])
    tallest = max(*counts, area * curve.pdf(curve.mean))

    def x(mean: float) -> float:
        return round(float(_LEFT + (_RIGHT - _LEFT) * max(0, min(1, mean / edges[-1]))), 1)

    def y(count: float) -> float:
        return round(float(_FLOOR - (_FLOOR - _TOP) * count / tallest), 1)

    low, high = x(curve.mean - curve.stdev), x(curve.mean + curve.stdev)
    parts: list[str] = [
        tag("rect", width=_WIDTH, height=_HEIGHT, rx=8, fill="#fff"),
        tag("rect", x=low, y=26, width=high - low, height=_FLOOR - 26, fill=_NEAR, opacity=0.3),
        svg.text(title, _WIDTH / 2, 17, 14, width=_WIDTH - 10),
    ]
    bars = [(start, end, count) for start, end, count in zip(edges, edges[1:], counts, strict=False) if count]
    for start, end, count in bars:
        place = {
            "x": x(start),
            "y": y(count),
            "width": round(x(end) - x(start), 1),
            "height": round(_FLOOR - y(count), 1),
        }
        parts.append(tag("rect", css="dg-mean-bar", fill=_FAR, stroke="#fff", stroke_width=0.6, **place))
    points = " ".join(f"{x(at)},{y(area * curve.pdf(at))}" for at in np.linspace(0, edges[-1], 120))
    parts.append(tag("polyline", points=points, fill="none", stroke=_CURVE, stroke_width=2.5))
    parts.append(tag("path", d=f"M{_LEFT} {_FLOOR}H{_RIGHT}", stroke=INK))
    for tick in range(0, math.floor(edges[-1]) + 1, waits.width):
        parts.append(tag("path", d=f"M{x(tick)} {_FLOOR}v4", stroke=INK))
        parts.append(svg.text(str(tick), x(tick), _FLOOR + 18, 14, bold=False))
    parts.append(svg.text(f"Mean of {WAITS} waits, in spins", _WIDTH / 2, _HEIGHT - 5, 14, bold=False))
    for row, (label, colour, height) in enumerate(
        (("Normal curve", _CURVE, 3), ("Within 1 s.d.", "#fbefc9", 12), ("Rounds", _FAR, 12))
    ):
        parts.append(tag("rect", x=264, y=50 + 20 * row - height / 2, width=18, height=height, fill=colour))
        parts.append(svg.text(label, 287, 54.5 + 20 * row, 14, anchor="start", bold=False))
    heights = "; ".join(f"{trimmed(start, 1)} to {trimmed(end, 1)}: {count:,}" for start, end, count in bars)
    words = (
        f"{title}. The normal curve has mean {decimal(curve.mean)} and standard deviation "
        f"{decimal(curve.stdev)}. The number of rounds in each bar is {heights}."
    )
    return Drawing(svg.document(_WIDTH, _HEIGHT, "".join(parts), words), words)


def share_within(totals: Trials, curve: NormalDist, sds: int) -> float:
    return float(np.mean(abs(totals / WAITS - curve.mean) <= sds * curve.stdev))
