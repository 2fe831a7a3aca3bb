"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.fair_spinner import NUMBER, TITLE
from dreamgames.course.fair_spinner.chi_square import FAR, SpinnerTest
from dreamgames.course.fair_spinner.exercises import exercises
from dreamgames.course.fair_spinner.experiment import experiment_for
from dreamgames.course.fair_spinner.inspection import NOTICE, SPINNERS_IN_BOX
from dreamgames.course.fair_spinner.notes import STANDARDS, teacher_notes
from dreamgames.course.fair_spinner.questions import exit_question, questions_for
from dreamgames.course.fair_spinner.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import percent, trimmed
from dreamgames.wording import listed

_MOST_PARTS = 12


def build(rules: Rules) -> Lesson:
    test = SpinnerTest(rules)
    require(
        len(test.faces) >= 3 and len(test.sectors) <= _MOST_PARTS and 2 * test.fair[-1] <= 1,
        f"it needs a spinner with {_MOST_PARTS} faces or fewer, so that a test is short. At least three must "
        "be different, and no more than half may be clock faces.",
    )
    experiment = experiment_for(test)
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            "Your friend has lost three games. “This spinner is not fair!” they say. "
            "**How could you find out who is right?**",
            f"The spinner has {len(test.sectors)} equal parts. On a **fair** spinner, each part is equally "
            "likely. On a **loaded** spinner, one face comes up too often. They look the same.",
            f"So you spin it {test.spins} times and make a **tally**: a count for each face. "
            f"{_expected_counts(test)} That is the **expected count**.",
        ),
        warm_up="Spin a few times. Could you tell whether this spinner is fair? These spins do not count.",
        toy="left spinner" if test.side == 0 else "right spinner",
        prediction=Prediction(
            hunch=f"In {test.spins} spins, one count is {FAR} away from its expected count. "
            "What does that tell you?",
            options=(
                "The spinner is almost certainly loaded",
                "Very little: fair spinners often do that",
                "The spinner is certainly fair",
            ),
            sound=frozenset({1}),
            moral=f"In {percent(experiment.exact)} of tests, a fair spinner has a count that is {FAR} or "
            "more away from its expected count.",
            prompt=f"You spin a **fair** spinner {test.spins} times. What is the probability that at least "
            f"one count is {FAR} or more away from its expected count (above or below)?",
        ),
        activity=Briefing(
            title="The spinner inspector",
            instructions=(
                "Some of these spinners are loaded. Look at each tally, and say fair or loaded.",
                "You play against a robot. It gives each tally a score for how far the "
                f"counts are from expected. It says loaded if the score is {trimmed(test.critical)} or more.",
            ),
            goal=SPINNERS_IN_BOX,
            notice=f"{NOTICE} If you have a real spinner and time to spare, test it too.",
        ),
        experiment=experiment,
        steps=worked_steps(test),
        questions=questions_for(test),
        exit=exit_question(),
        takeaway="A fair spinner does not give equal counts. A test asks whether the differences are larger "
        "than luck usually makes them. It gives evidence, never proof.",
        exercises=exercises(),
        notes=teacher_notes(test),
        standards=STANDARDS,
        reference=(
            Maths("expected count E = number of spins × probability"),
            Maths("χ² = the total of (O − E)² ÷ E"),
            "Reject the null hypothesis (“it is fair”) when the score is the critical value or more.",
        ),
    )


def _expected_counts(test: SpinnerTest) -> str:
    if len(set(test.expected)) == 1:
        return f"On a fair spinner, the mean count of each face is {test.expected[0]}."
    each = [f"{count} for face “{face}”" for face, count in zip(test.faces, test.expected, strict=True)]
    return f"On a fair spinner, the mean count is {listed(each)}."
