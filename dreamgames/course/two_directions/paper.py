"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay, sample_space
from dreamgames.course.two_directions.experiment import SPINS, Map, maps_for
from dreamgames.course.two_directions.pictures import strip_parts
from dreamgames.render import svg
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.paper import DRAWING_WIDTH, drawing, form


def _ring_strip(chart: Map, reach: int) -> Markup:
    parts = [*strip_parts(chart, reach, DRAWING_WIDTH), svg.text(chart.name, DRAWING_WIDTH / 2, 11, 13)]
    return drawing(DRAWING_WIDTH, 44, "".join(parts), chart.name, 184)


def on_paper(lesson: Lesson) -> PaperPlay:
    maps = maps_for(lesson.rules)
    reach = max(move for each in maps for move in each.moves) + 1
    boxes = form([""] * (SPINS + 1), ("Move, arrows",), css="across headless")
    records = (tag("div", _ring_strip(each, reach), boxes, css="map") for each in maps)
    return PaperPlay(
        needs=f"{SPINNERS}, for each pair",
        for_teacher=(
            "Each pair uses the three maps on the worksheet. Every spin starts from the middle.",
            f"They spin {SPINS} times, noting whether each direction would land on an outing, and repeat for "
            f"the other maps. The crowded map has outings {maps[-1].words}.",
            "Add up the class’s “clockwise”, “counterclockwise” and “either” counts for each "
            "map, and compare.",
        ),
        instructions=(
            f"Spin {SPINS} times for each map, always starting from “You”. Circles show the "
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
