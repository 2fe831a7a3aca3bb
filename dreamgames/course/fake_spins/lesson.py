"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.fake_spins import NUMBER, TITLE
from dreamgames.course.fake_spins.exercises import exercises_for
from dreamgames.course.fake_spins.experiment import SPINS, clock_chance, experiment_for, side_of
from dreamgames.course.fake_spins.notes import STANDARDS, teacher_notes
from dreamgames.course.fake_spins.questions import exit_question, questions_for
from dreamgames.course.fake_spins.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK
from dreamgames.wording import counted


def build(rules: Rules) -> Lesson:
    p, faces = clock_chance(rules), rules.spinners[side_of(rules)]
    require(
        Fraction(1, 12) <= p <= Fraction(1, 2),
        "it needs a spinner on which clocks fill from a twelfth to a half of the faces, so that forty spins "
        "show both clock faces and long gaps.",
    )
    dry = max(3, round(1 / p) - 1)
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            f"Your homework was to spin a spinner {SPINS} times and write down the results. You forgot. "
            "The lesson starts in two minutes. **Can you invent a list that looks real?**",
            f"Today you use one spinner. It has {len(faces)} equal faces, with "
            f"{counted(faces.count(CLOCK), 'clock face')}. A **gap** is a group of spins, one after another, "
            "with no clock face.",
            "Experts really do find fake numbers in business records and in science, because "
            "people are bad at being random. Are you any better?",
        ),
        warm_up="Spin a few times. Do you feel that a clock face must come soon? These spins do not count.",
        toy="left spinner" if side_of(rules) == 0 else "right spinner",
        prediction=Prediction(
            hunch=f"Your last {dry} spins had no clock face. On the next spin, a clock face is…",
            options=("More likely than usual", "Just as likely as usual", "Less likely than usual"),
            sound=frozenset({1}),
            moral="A clock face is just as likely as usual. The spinner does not know that you are waiting.",
            prompt=f"You have had {dry} or more spins with no clock face. What is the probability that the "
            "next spin shows a clock face?",
        ),
        activity=Briefing(
            title="Trick the detective",
            instructions=(
                f"Invent {SPINS} spins that look real. Then make {SPINS} real spins. A detective will try to "
                "find the fake list.",
                "Last, you are the detective, with a hidden spinner.",
            ),
            goal=2 * SPINS,
            notice="Cover the labels, and show both lists to a neighbour. Can they find the fake list? How?",
        ),
        experiment=experiment_for(rules, p, dry),
        steps=worked_steps(p, dry),
        questions=questions_for(p, dry),
        exit=exit_question(),
        takeaway="Spins are independent: earlier spins do not change the probability for the next spin. "
        "Real lists have longer gaps and more repeats than most people expect.",
        exercises=exercises_for(p),
        notes=teacher_notes(p, dry),
        standards=STANDARDS,
        reference=(
            f"For one spin, P(clock face) = {p}.",
            Maths("independent events: P(A and B) = P(A) × P(B)"),
        ),
    )
