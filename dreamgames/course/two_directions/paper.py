"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.course.two_directions.experiment import SPINS, Map, maps_for
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.paper import DRAWING_WIDTH, drawing, form


def _ring_strip(chart: Map, reach: int) -> Markup:
    """Part of the ring laid out straight, with the house in the middle and a coin on each outing."""
    step = (DRAWING_WIDTH - 4) / (2 * reach + 1)
    parts = [
        svg.text("← counterclockwise", 2, 11, 12, anchor="start", bold=False),
        svg.text(chart.name, DRAWING_WIDTH / 2, 11, 13),
        svg.text("clockwise →", DRAWING_WIDTH - 2, 11, 12, anchor="end", bold=False),
    ]
    for index, away in enumerate(range(-reach, reach + 1)):
        x = 2 + index * step
        parts.append(f'<rect x="{x:.1f}" y="16" width="{step:.1f}" height="26" fill="#fff" stroke="#555"/>')
        if away in chart.clockwise or -away in chart.counterclockwise:
            coin = 'cy="29" r="11" fill="#ffe9a3" stroke="#222" stroke-width="2"'
            parts.append(f'<circle cx="{x + step / 2:.1f}" {coin}/>')
        parts.append(
            svg.text(str(abs(away) or "House"), x + step / 2, 33.5, 12, bold=not away, width=step - 3)
        )
    return drawing(DRAWING_WIDTH, 44, "".join(parts), chart.name, 184)


def on_paper(lesson: Lesson) -> PaperPlay:
    maps = maps_for(lesson.rules)
    reach = max(move for each in maps for move in each.moves) + 1
    boxes = form([""] * (SPINS + 1), ("Move, arrows",), css="across headless")
    records = (tag("div", _ring_strip(each, reach), boxes, css="map") for each in maps)
    return PaperPlay(
        needs=f"{SPINNERS}, for each pair",
        for_teacher=(
            "Each pair uses the three maps on the worksheet. Every spin starts from the house.",
            f"They spin {SPINS} times, noting whether each direction would land on an outing, and repeat for "
            f"the other maps. The crowded map has outings {maps[-1].words}.",
            "Add up the class’s “clockwise”, “counterclockwise” and “either” counts for each "
            "map, and compare.",
        ),
        instructions=(
            f"Spin {SPINS} times for each map, always starting from the house. Circles show the "
            "outings. Write each move in a box. Add an arrow for each direction that wins: →, ← or both.",
        ),
        record=join(records),
        pooled=form(
            ["Whole class", "Spins", "Clockwise", "Counterclockwise", "Either way", "Proportion"],
            [m.name for m in maps],
        ),
        aid=sample_space(
            lesson,
            "Crowded map: write each move. Shade /// if it wins clockwise, and \\\\\\ if counterclockwise",
        ),
    )
