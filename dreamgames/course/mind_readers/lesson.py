"""The story, the prediction and the briefing, with the other parts put together."""

from dreamgames.classroom.lessons.model import Briefing, Lesson, Prediction
from dreamgames.classroom.questions.model import Maths
from dreamgames.course.mind_readers import NUMBER, TITLE
from dreamgames.course.mind_readers.exercises import exercises_for
from dreamgames.course.mind_readers.experiment import (
    CLASS,
    GUESSES,
    LUCK,
    NOTICE,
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
            f"Three judges each pick one of {STANDS} musicians for a band. "
            f"They pick in secret, in {ROUNDS} rounds. You must guess every pick, so you make "
            f"{GUESSES} guesses.",
            f"If you get {STAR} or more right, we will call you a **mind reader**: a person who "
            "knows what others are thinking. Maybe there is one in this room.",
            "Maybe not. When a new medicine seems to work, or an octopus predicts football "
            "results, we ask the same question: **is this more than luck?**",
        ),
        warm_up="Practise with one judge. Who did they pick? This does not count.",
        toy="hopefuls",
        prediction=Prediction(
            hunch=f"Suppose that nobody can read minds at all. In a class of {CLASS}, will somebody still "
            f"score {STAR} or more?",
            options=("Almost certainly not", "Probably not", "Probably", "Almost certainly"),
            sound=frozenset({sum(chance_of_a_star(CLASS) > edge for edge in (0.1, 0.5, 0.9))}),
            moral=f"In {percent(chance_of_a_star(CLASS))} of classes of {CLASS}, somebody scores {STAR} "
            "or more just by luck.",
            prompt="Now think about only one student in that class. They guess at random. "
            f"What is the probability that they get {STAR} or more of the {GUESSES} right?",
        ),
        activity=Briefing(
            title="The mind-reading test",
            instructions=(
                "Look at the musicians, and guess which one the judge picked. "
                "Each judge picks before you guess.",
                "Tell the class your score. Then take the test again. "
                "A real mind reader should do well twice.",
            ),
            goal=TESTS,
            notice=f"{NOTICE} If you have time, try the challenge.",
        ),
        experiment=experiment_for(),
        steps=worked_steps(),
        questions=questions_for(),
        exit=exit_question(),
        takeaway="Before you believe a top score, ask two questions. "
        "How often does luck do as well? How many people tried? "
        "Then test the winner again.",
        exercises=exercises_for(),
        notes=teacher_notes(),
        standards=STANDARDS,
        reference=(
            f"A random guess is right with probability {LUCK}.",
            Maths("P(a score) = number of paths × probability of one path"),
        ),
    )
