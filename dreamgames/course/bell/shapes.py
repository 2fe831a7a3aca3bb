"""A student's three results as three small charts, one above another, for a phone."""

from collections.abc import Sequence

import numpy as np

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions.model import Drawing
from dreamgames.course.bell.waits import COLUMNS, NAMES, Waits
from dreamgames.render import svg
from dreamgames.render.html import tag

_WIDTH, _LEFT, _ROW, _TALLEST = 330, 76, 66, 46
_STEP = (_WIDTH - _LEFT - 4) / COLUMNS


def three_shapes(waits: Waits, rows: Sequence[Trial]) -> Drawing:
    """On one scale, so that their spreads can be compared."""
    counts = [np.bincount(each, minlength=COLUMNS).tolist() for each in waits.columns_of(np.array(rows)).T]
    unit, height = _TALLEST / max(4, *map(max, counts)), _ROW * len(NAMES) + 24
    across = [_LEFT + _STEP * (column + 0.5) for column in range(COLUMNS)]
    parts, said = (
        [
            tag("rect", width=_WIDTH, height=height, rx=8, fill="#fff"),
            svg.text("Rounded", 6, height - 8, 12, anchor="start", bold=False),
        ],
        [],
    )
    parts += [
        svg.text(label, x, height - 8, 12, width=_STEP - 2)
        for label, x in zip(waits.labels, across, strict=True)
    ]
    for line, (name, row) in enumerate(zip(NAMES, counts, strict=True), 1):
        floor = _ROW * line
        parts.append(svg.text(name, 6, floor - 6, 12, anchor="start"))
        parts.append(tag("path", d=f"M4 {floor}H{_WIDTH - 4}", stroke="#a9bcc4"))
        seen = [column for column, count in enumerate(row) if count]
        for column in seen:
            x, tall = across[column], row[column] * unit
            parts.append(tag("path", d=f"M{x - 12:.1f} {floor}v-{tall:.1f}h24V{floor}z", fill="#7cd6d6"))
            parts.append(svg.text(str(row[column]), x, floor - tall - 3, 11, bold=False))
        said.append(f"{name}: {', '.join(f'{row[column]} at {waits.labels[column]}' for column in seen)}.")
    words = " ".join(said)
    return Drawing(svg.document(_WIDTH, height, "".join(parts), words), words)
