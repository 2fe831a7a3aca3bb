"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Maths, Prediction
from dreamgames.course.fake_spins import NUMBER, TITLE
from dreamgames.course.fake_spins.exercises import exercises_for
from dreamgames.course.fake_spins.experiment import SPINS, clock_chance, experiment_for, side_of
from dreamgames.course.fake_spins.notes import STANDARDS, teacher_notes
from dreamgames.course.fake_spins.questions import exit_question, questions_for
from dreamgames.course.fake_spins.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK


def build(rules: Rules) -> Lesson:
    p, faces = clock_chance(rules), rules.spinners[side_of(rules)]
    require(
        Fraction(1, 12) <= p <= Fraction(1, 2),
        "it needs a spinner on which clocks fill from a twelfth to a half of the faces, so that forty spins "
        "show both clocks and droughts.",
    )
    dry = max(3, round(1 / p) - 1)
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            f"Your homework was to spin a spinner {SPINS} times and write down the results. You forgot. "
            "There are two minutes until the bell. **Could you make up a list that nobody would suspect?**",
            f"Today you use one spinner. It has {len(faces)} equal faces, with a clock on "
            f"{faces.count(CLOCK)} of them. We will call a stretch of spins with no clock a **drought**.",
            "Auditors really do catch invented accounts, and journals catch invented experiments, because "
            "people are strangely bad at being random. Let’s find out whether you are.",
        ),
        warm_up="Have a few spins. Do you start to feel that a clock must be coming? These do not count.",
        toy="left spinner" if side_of(rules) == 0 else "right spinner",
        prediction=Prediction(
            hunch=f"You have spun {dry} times in a row with no clock. On the next spin, a clock is…",
            options=(
                "More likely than usual: it is due",
                "Just as likely as usual",
                "Less likely than usual",
            ),
            sound=frozenset({1}),
            moral="A clock is just as likely as usual. The spinner cannot know that you have been waiting.",
            prompt=f"After a drought of {dry} spins or more, what is the chance that the very next "
            "spin is a clock?",
        ),
        activity=Briefing(
            title="Forger and detective",
            instructions=(
                f"First forge {SPINS} spins out of your head, as convincingly as you can. "
                f"Then spin {SPINS} for real, and let the detective compare the two lists.",
                "Last, turn detective yourself, and unmask a spinner that you cannot see.",
            ),
            goal=2 * SPINS,
            notice="Show a neighbour both lists with the labels covered. Can they pick the forgery? "
            "What gives it away?",
        ),
        experiment=experiment_for(rules, p, dry),
        steps=worked_steps(p, dry),
        questions=questions_for(p, dry),
        exit=exit_question(),
        takeaway="Independent spins have no memory, so nothing is ever due. "
        "Real chance is clumpier than people expect, and that is how a forgery gets caught.",
        exercises=exercises_for(p),
        notes=teacher_notes(p, dry),
        standards=STANDARDS,
        reference=(
            f"One spin is a clock with chance {p}.",
            Maths("independent events: P(A and B) = P(A) × P(B)"),
        ),
    )
