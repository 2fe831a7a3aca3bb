"""The story, the prediction and the briefing, with the other parts put together."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import require
from dreamgames.classroom.model import Briefing, Lesson, Prediction
from dreamgames.course.conditional import NUMBER
from dreamgames.course.conditional.exercises import exercises_for
from dreamgames.course.conditional.experiment import CALLS, MORE, experiment_for, telling_moves
from dreamgames.course.conditional.notes import STANDARDS, teacher_notes
from dreamgames.course.conditional.questions import exit_question, questions_for
from dreamgames.course.conditional.working import worked_steps
from dreamgames.engine.rules import Rules


def build(rules: Rules) -> Lesson:
    space = Space(rules)
    telling = telling_moves(space)
    require(
        len(telling) >= 2,
        "it needs two different moves that can each be made both with a clock and without one.",
    )
    counts = telling[0]
    move, _, moved, advanced, both = counts
    return Lesson(
        number=NUMBER,
        title=f"I moved {move}. Did the clock advance?",
        rules=rules,
        hook=(
            f"You look up from your phone just in time to see your friend move {move} spaces. "
            "The spinners have already been passed on. **Did the clock advance?** Your friend is not saying.",
            f"{space.described()} You move the total, and the game’s clock advances when **exactly one** "
            "spinner shows a clock.",
            "You have a clue, but not the answer. A doctor with a test result and a jury with a fingerprint "
            "are in the same spot, and there is one slip that catches out even them.",
        ),
        warm_up="Spin a few times. Notice which spins advance the clock. These do not count.",
        prediction=Prediction(
            hunch=f"Question A: after a move of {move}, how likely is it that the clock advanced? "
            f"Question B: after the clock advances, how likely is it that the move was {move}?",
            options=("They are the same question", "A has the bigger answer", "B has the bigger answer"),
            sound=frozenset({1 if moved < advanced else 2}),
            moral=f"They are different questions. A is {Fraction(both, moved)} and B is "
            f"{Fraction(both, advanced)}.",
            prompt=f"Your friend moved {move}. What is the chance that the clock advanced?",
        ),
        activity=Briefing(
            title="Behind the curtain",
            instructions=(
                "The spinners are hidden. You are told only how far the piece moved, and you call it: "
                f"did the clock advance? Then the curtain lifts. You have {CALLS} calls.",
                f"Every spin drops into the table. Afterwards, add {MORE} quick spins to fill it out.",
            ),
            goal=CALLS + MORE,
            notice="Which moves made you certain, and which left you guessing? "
            "Look along the top row of your table, then down the first column. Do they tell the same story?",
        ),
        experiment=experiment_for(space, counts),
        steps=worked_steps(space, counts),
        questions=questions_for(space, telling[1]),
        exit=exit_question(),
        takeaway="A clue shrinks the sample space. Ask “out of which group?” and put that group underneath. "
        "P(A | B) and P(B | A) share a top, but not a bottom.",
        exercises=exercises_for(space, counts),
        notes=teacher_notes(counts),
        standards=STANDARDS,
        reference=(space.grid("The move that each pair of faces makes"),),
    )
