"""Pictures for skills' questions. Each thing in one has a label, so no answer hangs on colour."""

import math
from collections.abc import Collection, Mapping, Sequence

from dreamgames.classroom.questions.model import Drawing, Grid
from dreamgames.render import svg
from dreamgames.render.diagrams import MARKED
from dreamgames.render.html import tag
from dreamgames.render.palette import INK
from dreamgames.wording import listed

_FILLS = {
    "red": "#f7b0a8", "blue": "#a9cdf5", "green": "#b2e2b0", "yellow": "#fbe790", "purple": "#d6bdf0",
    "orange": "#fbc98e", "white": "#ffffff", "pink": "#fbcfe4",
}  # fmt: skip
_TINTS = ("#d7f1f1", "#fdeec2", "#e8ddf7", "#fbdde3", "#dcefd2", "#dbe7fa")
_RADIUS, _ACROSS = 62, 10


def _fills(labels: Sequence[str]) -> dict[str, str]:
    """A colour's name gets that colour, and equal labels get the same one."""
    return {
        label: _FILLS.get(label, _TINTS[at % len(_TINTS)]) for at, label in enumerate(dict.fromkeys(labels))
    }


def _picture(width: float, height: float, parts: Sequence[str], words: str) -> Drawing:
    return Drawing(svg.document(width, height, "".join(parts), words), words)


def _spinner(labels: Sequence[str], fills: Mapping[str, str]) -> str:
    def at(turns: float, radius: float) -> tuple[float, float]:
        return round(radius * math.sin(math.tau * turns), 1), round(-radius * math.cos(math.tau * turns), 1)

    parts: list[str] = []
    count = len(labels)
    for place, label in enumerate(labels):
        (x, y), (to_x, to_y) = at(place / count, _RADIUS), at((place + 1) / count, _RADIUS)
        outline = f"M0 0L{x} {y}A{_RADIUS} {_RADIUS} 0 0 1 {to_x} {to_y}Z"
        x, y = at((place + 0.5) / count, _RADIUS * 0.66)
        parts.append(tag("path", d=outline, fill=fills[label], stroke=INK, stroke_linejoin="round"))
        parts.append(svg.text(label, x, y + 4.5, 15, width=min(38, 240 / count)))
    return "".join([*parts, tag("circle", r=4, fill=INK)])


def spinners(*faces: Sequence[object]) -> Drawing:
    """Spinners side by side, each with equal faces."""
    each = [[str(face) for face in spinner] for spinner in faces]
    fills, step = _fills([label for labels in each for label in labels]), 2 * _RADIUS + 16
    parts = [
        svg.placed(_spinner(labels, fills), step * (at + 0.5), _RADIUS + 2) for at, labels in enumerate(each)
    ]
    words = " ".join(f"A spinner with {len(labels)} equal faces: {listed(labels)}." for labels in each)
    return _picture(step * len(each), 2 * _RADIUS + 4, parts, words)


def counters(counts: Mapping[str, int]) -> Drawing:
    """The things in a bag: a row of discs for each kind."""
    fills, parts, y = _fills(list(counts)), [], 14
    for kind, count in counts.items():
        parts.append(svg.text(kind, 66, y + 5, 14, anchor="end", width=64))
        for at in range(count):
            place = {"cx": 86 + 25 * (at % _ACROSS), "cy": y + 25 * (at // _ACROSS)}
            parts.append(str(tag("circle", css="", r=10, fill=fills[kind], stroke=INK, **place)))
        y += 25 * max(1, math.ceil(count / _ACROSS)) + 3
    words = listed([f"{count} {kind}" for kind, count in counts.items()])
    return _picture(76 + 25 * min(_ACROSS, max(counts.values())), y - 12, parts, f"{words}.")


def cards(labels: Sequence[object], marked: Collection[int] = ()) -> Drawing:
    """Cards in a row, or the spaces of a path. Those at the `marked` places are shaded and have a star."""
    parts: list[str] = []
    for at, label in enumerate(labels):
        x, y = 2 + 42 * (at % 8), 2 + 54 * (at // 8)
        fill = MARKED if at in marked else _FILLS.get(str(label), "#ffffff")
        parts.append(tag("rect", x=x, y=y, width=37, height=49, rx=5, fill=fill, stroke=INK))
        parts.append(svg.text(str(label), x + 18.5, y + 30, 16, width=33))
        parts.append(svg.text("★", x + 18.5, y + 13, 11) if at in marked else "")
    words = listed([f"{label} (starred)" if at in marked else str(label) for at, label in enumerate(labels)])
    return _picture(42 * min(8, len(labels)), 54 * math.ceil(len(labels) / 8), parts, f"In a row: {words}.")


def table(caption: str, header: Sequence[object], *rows: Sequence[object]) -> Grid:
    """Each row begins with its heading."""
    return Grid(caption, tuple(map(str, header)), tuple(tuple(map(str, row)) for row in rows))


def two_way(
    caption: str, rows: Sequence[str], columns: Sequence[str], counts: Sequence[Sequence[int]]
) -> Grid:
    """With its totals."""
    body = [(name, *row, sum(row)) for name, row in zip(rows, counts, strict=True)]
    totals = [sum(column) for column in zip(*counts, strict=True)]
    return table(caption, ("", *columns, "Total"), *body, ("Total", *totals, sum(totals)))
