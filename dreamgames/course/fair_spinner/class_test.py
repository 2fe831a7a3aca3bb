"""The test of real spins: one student's, or the whole class's."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Lesson, Trials
from dreamgames.classroom.questions.model import Block, Grid
from dreamgames.classroom.records.class_data import ClassData
from dreamgames.course.fair_spinner.chi_square import FAR, LEVEL, SpinnerTest
from dreamgames.course.fair_spinner.experiment import Kind
from dreamgames.render.numbers import percent, trimmed
from dreamgames.wording import counted

_KINDS = {
    "Fair, from the box": (Kind.FAIR,),
    "Loaded, from the box": (Kind.LOADED,),
    "Real (fair or not)": (Kind.OWN, Kind.POOLED),
}


def score_grid(test: SpinnerTest, counts: Sequence[int], caption: str) -> Grid:
    spins = sum(counts)
    return Grid(
        caption,
        ("Face", *test.names, "Total"),
        (
            ("Observed, O", *map(trimmed, (*counts, spins))),
            ("Expected, E", *(trimmed(spins * each) for each in (*test.fair, Fraction(1)))),
            ("(O − E)² ÷ E", *map(trimmed, (*test.terms(counts), test.score(counts)))),
        ),
    )


def conclusion(test: SpinnerTest, counts: Sequence[int]) -> str:
    score = f"The chi-square score is **{trimmed(test.score(counts))}**."
    critical, level = trimmed(test.critical), percent(LEVEL)
    if test.rejects(counts):
        return (
            f"{score} That is {critical} or more. At the {level} level, there is **evidence** that the "
            "spinner is not fair."
        )
    return (
        f"{score} That is less than {critical}. At the {level} level, there is **not enough evidence** that "
        "the spinner is loaded. This does not prove that it is fair."
    )


def class_tally(test: SpinnerTest, data: ClassData) -> list[int]:
    """Every spin that the class recorded, and none from the inspector's game."""
    kinds, tallies = data.trials[:, 0], data.trials[:, 1:]
    if test.both_alike:
        pooled = np.array([data.faces.get(face, 0) for face in test.faces])
    else:
        pooled = tallies[kinds == Kind.POOLED].sum(axis=0)
    return [int(count) for count in pooled + tallies[kinds == Kind.OWN].sum(axis=0)]


def _by_kind(test: SpinnerTest, trials: Trials) -> Grid:
    rows = []
    for name, kinds in _KINDS.items():
        tallies = trials[np.isin(trials[:, 0], kinds), 1:]
        far = (abs(tallies - test.expected) >= FAR).any(axis=1).sum()
        rejected = (test.scores(tallies) >= float(test.critical)).sum()
        rows.append((name, f"{len(tallies):,}", f"{far:,}", f"{rejected:,}"))
    header = ("Spinners", "Tests", f"A count {FAR} or more away", f"Score {trimmed(test.critical)} or more")
    return Grid("Only the fair spinners are in the four answers", header, tuple(rows))


def class_findings(lesson: Lesson, data: ClassData) -> tuple[Block, ...]:
    test = SpinnerTest(lesson.rules)
    counts, kinds = class_tally(test, data), _by_kind(test, data.trials)
    if sum(counts) < test.spins:
        return (
            kinds,
            f"**Are our real spinners fair?** The test needs {test.spins} real spins or more. Test a real "
            "spinner at the end of the play, or add a file with the class’s tally.",
        )
    caption = f"Are our real spinners fair? {counted(sum(counts), 'spin')}, added together"
    return kinds, score_grid(test, counts, caption), conclusion(test, counts)
