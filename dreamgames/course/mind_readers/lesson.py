"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.model import Briefing, Lesson, Maths, Prediction
from dreamgames.course.mind_readers import NUMBER, TITLE
from dreamgames.course.mind_readers.exercises import exercises_for
from dreamgames.course.mind_readers.experiment import (
    CLASS,
    GUESSES,
    LUCK,
    STAR,
    TESTS,
    chance_of_a_star,
    experiment_for,
)
from dreamgames.course.mind_readers.notes import STANDARDS, teacher_notes
from dreamgames.course.mind_readers.questions import exit_question, questions_for
from dreamgames.course.mind_readers.working import worked_steps
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import percent


def build(rules: Rules) -> Lesson:
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=(
            f"Three masked judges are each choosing a bandmate from {STANDS} hopefuls. "
            f"They choose in secret, {ROUNDS} times over, and you must say whom each one picked. "
            f"That is {GUESSES} guesses.",
            f"Score {STAR} or more, and we will declare you a **mind reader**. "
            "Somebody in this room may be about to discover a gift.",
            "Or they may not. Every new medicine, star fund manager and octopus that predicts football "
            "matches raises the same question: **is this more than luck?**",
        ),
        warm_up="Here is one judge, to practise on. Whom did they pick? This does not count.",
        toy="hopefuls",
        prediction=Prediction(
            hunch=f"Suppose that nobody can read minds at all. In a class of {CLASS}, will somebody still "
            f"score {STAR} or more?",
            options=("Almost certainly not", "Probably not", "Probably", "Almost certainly"),
            sound=frozenset({sum(chance_of_a_star(CLASS) > edge for edge in (0.1, 0.5, 0.9))}),
            moral=f"Luck alone produces a “mind reader” in {percent(chance_of_a_star(CLASS))} "
            f"of classes of {CLASS}.",
            prompt=f"One person guesses blindly. What is the chance that they get {STAR} or more of the "
            f"{GUESSES} right?",
        ),
        activity=Briefing(
            title="The mind-reading test",
            instructions=(
                "Look at the hopefuls, concentrate on the judge, and name their pick. "
                "Each judge has chosen before you guess.",
                "Take the test, and tell the room your score. Then take it once more: "
                "a real gift should work twice.",
            ),
            goal=TESTS,
            notice="Here is the secret: the judges picked at random, so there was no mind to read. "
            "Who had the best first test in your class? How did their second one go?",
        ),
        experiment=experiment_for(),
        steps=worked_steps(),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Before you believe in a top score, ask how often luck would do as well, and how many "
        "people had a try. Then test the winner again.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(
            f"A blind guess is right with chance {LUCK}.",
            Maths("P(a score) = number of paths × chance of one path"),
        ),
    )
