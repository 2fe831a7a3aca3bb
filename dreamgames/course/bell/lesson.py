"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.bell import NUMBER, TITLE
from dreamgames.course.bell.exercises import exercises_for
from dreamgames.course.bell.experiment import experiment_for
from dreamgames.course.bell.extensions import extension_questions, extension_steps
from dreamgames.course.bell.notes import STANDARDS, teacher_notes
from dreamgames.course.bell.questions import exit_question, questions_for
from dreamgames.course.bell.targets import HOW_TO_WIN, MORE, NOTICE, ROUNDS
from dreamgames.course.bell.waits import WAITS, Waits
from dreamgames.course.bell.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import decimal, percent

LONGEST_MEAN = 250


def build(rules: Rules) -> Lesson:
    waits, exact = Waits(rules), odds(rules)
    require(
        waits.probability <= Fraction(1, 2),
        "more than half of the spins show a clock face, so most waits are just one spin. "
        "Use fewer clock faces.",
    )
    require(
        exact.mean_turns() <= LONGEST_MEAN,
        f"the mean length of a game is {decimal(exact.mean_turns())} turns, and the limit here is "
        f"{LONGEST_MEAN}. Use fewer hours or more clock faces.",
    )
    length, middle = exact.length(), waits.words(waits.middle)
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "Spin both spinners again and again, until you see **at least one clock face**. Count the spins, "
            "including the last one. That number is a **wait**. If your third spin is the first with a "
            "clock face, the wait is 3.",
            "Some waits are short and some are very long. What happens when you take the **mean** of "
            "several waits? (Add them up, and divide by how many there are.)",
            "Many charts in science have the shape of a **bell**: high in the middle, and low on both sides. "
            "Today you find out where that shape comes from.",
        ),
        warm_up="Spin until you see a clock face. How long was your wait? These spins do not count.",
        prediction=Prediction(
            hunch="You record 1,000 waits. You draw a bar for each length of wait, to show how often it "
            "happened. What shape is your chart?",
            options=(
                "A bell: highest in the middle",
                "Flat: all the bars are about equal",
                "A slope: highest at 1, then lower and lower",
            ),
            sound=frozenset({2}),
            moral="Single waits make a slope, however many you record. It is their means that make a bell.",
            prompt=f"One wait is {middle} spins with probability "
            f"{percent(waits.chance(1, waits.middle), 0)}. Now take the mean of {WAITS} waits, and round it "
            f"to a whole number. What is the probability that it is {middle}?",
        ),
        activity=Briefing(
            title="Hit the target",
            instructions=(
                f"Each round has a target and {WAITS} waits. Before the spins, choose your result: the first "
                f"wait, the mean of the first 3, or the mean of all {WAITS}. Means are rounded.",
                f"The bot always chooses the mean of {WAITS}. {HOW_TO_WIN}",
            ),
            goal=ROUNDS + MORE,
            notice=NOTICE,
        ),
        experiment=experiment_for(waits),
        steps=(*worked_steps(waits), *extension_steps(rules, waits)),
        questions=(*questions_for(exact.steps(), length), *extension_questions(waits)),
        exit=exit_question(),
        takeaway="For independent values, add the variances, not the standard deviations. "
        "The mean of many values has a small spread and a bell shape. The values themselves keep their "
        "own shape.",
        exercises=exercises_for(rules, waits),
        notes=teacher_notes(waits),
        standards=STANDARDS,
        reference=(
            Maths("standard deviation = √variance"),
            Maths("variance of a total of independent values = the sum of their variances"),
            Maths("standard deviation of a mean of n values = standard deviation of one value ÷ √n"),
        ),
    )
