"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.lessons.outcomes import MOVES_GRID
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.course.conditional import NUMBER, TITLE
from dreamgames.course.conditional.exercises import exercises_for
from dreamgames.course.conditional.experiment import CALLS, MORE, NOTICE, experiment_for, telling_moves
from dreamgames.course.conditional.notes import STANDARDS, teacher_notes
from dreamgames.course.conditional.questions import exit_question, questions_for
from dreamgames.course.conditional.working import worked_steps
from dreamgames.engine.rules import Rules
from dreamgames.wording import counted


def build(rules: Rules) -> Lesson:
    space = Space(rules)
    telling = telling_moves(space)
    require(
        len(telling) >= 2,
        "it needs two different moves that can each be made both with a clock face and without one.",
    )
    counts = telling[0]
    move, _, moved, advanced, both = counts
    return Lesson(
        number=NUMBER,
        title=f"I moved {move}. {TITLE}",
        rules=rules,
        hook=(
            f"You see your friend move {counted(move, 'space')}, but you did not see the spinners. "
            "**Did the game clock move forward?** Your friend will not tell you.",
            f"{space.described()} You move the total, and a clock face counts as 0. The **game clock** shows "
            "the hour in the game. It moves forward when **exactly one** spinner shows a clock face.",
            "You have a **clue**: some information, but not the answer. A doctor with a test result has the "
            "same problem. There is one mistake that even doctors often make.",
        ),
        warm_up="Spin a few times. Which spins move the game clock forward? These spins do not count.",
        prediction=Prediction(
            hunch=f"Question A: the move was {move}. How likely is it that the game clock moved forward? "
            f"Question B: the game clock moved forward. How likely is it that the move was {move}?",
            options=("They are the same question", "A has the bigger answer", "B has the bigger answer"),
            sound=frozenset({1 if moved < advanced else 2}),
            moral=f"They are different questions. The answer to A is {Fraction(both, moved)}, and the answer "
            f"to B is {Fraction(both, advanced)}.",
            prompt=f"Your friend’s move was {move}. "
            "What is the probability that the game clock moved forward?",
        ),
        activity=Briefing(
            title="Behind the curtain",
            instructions=(
                "The spinners are hidden. You are told only the move. Guess whether the game clock moved "
                f"forward (exactly one clock face). You have {CALLS} guesses.",
                f"Each spin goes into your table. Then add {MORE} quick spins.",
            ),
            goal=CALLS + MORE,
            notice=NOTICE,
        ),
        experiment=experiment_for(space, counts),
        steps=worked_steps(space, counts),
        questions=questions_for(space, telling[1]),
        exit=exit_question(),
        takeaway="A clue makes the sample space smaller. Count only the outcomes that fit the clue. "
        "P(A | B) and P(B | A) have the same numerator, but their denominators count different groups.",
        exercises=exercises_for(space, counts),
        notes=teacher_notes(counts),
        standards=STANDARDS,
        reference=(space.grid(MOVES_GRID), "The game clock moves forward with exactly one clock face."),
    )
