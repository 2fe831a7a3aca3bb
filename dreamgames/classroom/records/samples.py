"""A made-up class, for trying a lesson with no students. Label it as simulated wherever it shows."""

import random

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import Number, Question, Unit
from dreamgames.classroom.records.work import Work


def typed(value: Number, unit: Unit) -> str:
    """`value` as a student might type it."""
    if isinstance(value, float):
        return f"{value:.4g}"
    return str(int(value)) if unit == "count" else str(value)


def _answer(work: Work, question: Question, luck: random.Random) -> None:
    if luck.random() >= 0.55 and question.wrong_replies:
        work.give(question, luck.choice(list(question.wrong_replies)))
        if luck.random() >= 0.7:
            return
        for _ in range(luck.randint(0, len(question.hints))):
            work.take_hint(question)
    work.give(question, question.right_reply)


def sample_class(lesson: Lesson, students: int = 30, seed: int = 1) -> list[Work]:
    """Finished work by "Simulated 1", "Simulated 2" and so on. The same seed gives the same class."""
    luck, made = random.Random(f"{lesson.number}:{seed}"), []
    for number in range(1, students + 1):
        work_id = f"{luck.getrandbits(40):010x}"
        work = Work.begin(lesson, f"Simulated {number}", seed=luck.getrandbits(48), clock=lambda: 0)
        work.id = work_id
        work.hunch = luck.randrange(len(lesson.prediction.options))
        low, high = lesson.experiment.span
        guess = luck.choice(lesson.notes.guesses) if lesson.notes.guesses else luck.uniform(low, high)
        if lesson.experiment.unit == "count":
            guess = round(guess)
        work.prediction = typed(min(high, max(low, guess)), lesson.experiment.unit)
        own = lesson.notes.sample
        trials = own(work.seed) if own else lesson.experiment.simulate(lesson.activity.goal, work.seed)
        work.trials = [tuple(row) for row in trials.tolist()]
        for question in lesson.all_questions:
            _answer(work, question, luck)
        work.note()
        made.append(work)
    return made
