"""A made-up class, for trying a lesson with no students. Label it as simulated wherever it shows."""

import random

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import Number, Question, Unit
from dreamgames.classroom.records.work import Answer, Work


def typed(value: Number, unit: Unit) -> str:
    """`value` as a student might type it."""
    if isinstance(value, float):
        return f"{value:.4g}"
    return str(int(value)) if unit == "count" else str(value)


def _answer(question: Question, luck: random.Random) -> Answer:
    right = question.right_reply
    if luck.random() < 0.55 or not question.mistakes:
        return Answer(first=right, latest=right, tries=1)
    wrong = luck.choice(list(question.wrong_replies))
    if luck.random() < 0.7:
        return Answer(first=wrong, latest=right, tries=2, hints=luck.randint(0, len(question.hints)))
    return Answer(first=wrong, latest=wrong, tries=1)


def sample_class(lesson: Lesson, students: int = 30, seed: int = 1) -> list[Work]:
    """Finished work by "Simulated 1", "Simulated 2" and so on. The same seed gives the same class."""
    luck, made = random.Random(f"{lesson.number}:{seed}"), []
    for number in range(1, students + 1):
        work = Work.begin(lesson, f"Simulated {number}")
        work.id, work.seed = f"{luck.getrandbits(40):010x}", luck.getrandbits(48)
        work.hunch = luck.randrange(len(lesson.prediction.options))
        low, high = lesson.experiment.span
        guess = luck.choice(lesson.notes.guesses) if lesson.notes.guesses else luck.uniform(low, high)
        if lesson.experiment.unit == "count":
            guess = round(guess)
        work.prediction = typed(min(high, max(low, guess)), lesson.experiment.unit)
        own = lesson.notes.sample
        trials = own(work.seed) if own else lesson.experiment.simulate(lesson.activity.goal, work.seed)
        work.trials = [tuple(row) for row in trials.tolist()]
        work.answers = {question.id: _answer(question, luck) for question in lesson.all_questions}
        made.append(work)
    return made
