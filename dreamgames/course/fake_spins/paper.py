"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.model import Lesson
from dreamgames.classroom.paper_play import SPINNERS, PaperPlay
from dreamgames.course.fake_spins.experiment import SPINS, side_of
from dreamgames.render.html import join
from dreamgames.render.paper import form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    dry = len(lesson.experiment.detail.categories) - 1
    side = ("left", "right")[side_of(lesson.rules)]
    lists = (
        numbered("Spin", SPINS, ("C or –",), f"List {name}. Longest drought: ______", most=20)
        for name in "AB"
    )
    return PaperPlay(
        needs=SPINNERS,
        for_teacher=(
            f"Each student writes {SPINS} made-up spins of one spinner, then {SPINS} real ones, in an order "
            "that they keep secret.",
            "They swap sheets, find the longest drought in each list, and name the forgery.",
            f"In the real lists, they mark each spin that follows {dry} misses or more, and count the clocks "
            "among those. Add up the class’s counts.",
        ),
        instructions=(
            f"Secretly choose list A or B, and **make up** {SPINS} spins in it: "
            "C for a clock, – for a number. "
            f"Fill the other with **real** spins of the {side} spinner.",
            "Swap sheets. Find the longest drought in each list, and name the forgery.",
        ),
        record=join(lists),
        pooled=form(
            ["", f"Spins after a drought of {dry} or more", "Clocks among those", "Share"],
            ("My real list", "Class’s real lists", "Class’s forgeries"),
        ),
    )
