"""The play on paper. What students read here tells no answer."""

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.lessons.paper_play import SPINNERS, PaperPlay
from dreamgames.course.fake_spins.experiment import SPINS, side_of
from dreamgames.render.html import join
from dreamgames.render.paper import form, numbered


def on_paper(lesson: Lesson) -> PaperPlay:
    dry = lesson.experiment.detail.focus
    side = ("left", "right")[side_of(lesson.rules)]
    lists = (
        numbered("Spin", SPINS, ("C or –",), f"List {name}. Longest gap: ______", most=20) for name in "AB"
    )
    return PaperPlay(
        needs=SPINNERS,
        for_teacher=(
            f"Each student writes {SPINS} invented spins of one spinner and {SPINS} real spins. They keep "
            "secret which list is which.",
            "They swap sheets, find the longest gap in each list, and say which list is fake.",
            f"In each list, they circle every spin that follows a gap of {dry} or more, and count the clock "
            "faces that they circled. Add up the class’s counts.",
        ),
        instructions=(
            f"Secretly choose list A or B. **Invent** {SPINS} spins for it: "
            "C for a clock face, – for a number. "
            f"Fill the other list with **real** spins of the {side} spinner.",
            "Swap sheets. Find the longest gap in each list. Which list is fake?",
            f"Circle every spin that comes straight after {dry} or more spins with no clock face.",
        ),
        written=(
            (
                "Which list is fake?",
                "Probably the list with the shorter longest gap. People who invent spins spread the clock "
                "faces too evenly. This is evidence, not proof.",
            ),
        ),
        record=join(lists),
        pooled=form(
            ["", "Circled spins", "Circled clock faces", "Relative frequency"],
            ("My real list", "Class’s real lists", "Class’s fake lists"),
        ),
    )
