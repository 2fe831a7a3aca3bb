"""What a lesson and a quiz share: a titled set of questions, to be asked, held back, marked and handed in."""

from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.engine.rules import CLASSIC, Rules

# A lesson by its number, or a quiz.
Subject = int | QuizSource
# What holds, hand-ins and phones' work are filed under: a lesson's number, or a quiz's id.
SetId = int | str


class QuestionSet(NamedTuple):
    """`kicker` goes above the title: "Lesson 3", or "Quiz"."""

    subject: Subject
    kicker: str
    title: str
    rules: Rules
    questions: tuple[Question, ...]

    @property
    def id(self) -> SetId:
        return id_of(self.subject)


def id_of(subject: Subject) -> SetId:
    return subject if isinstance(subject, int) else subject.id


def noun_of(subject: Subject) -> str:
    return "lesson" if isinstance(subject, int) else "quiz"


def name_of(subject: Subject) -> str:
    """For the middle of a sentence."""
    return f"lesson {subject}" if isinstance(subject, int) else f"the quiz “{subject.title}”"


def rules_for(subject: Subject, rules: Rules) -> Rules:
    """A quiz with only written questions is the same in every class."""
    return rules if isinstance(subject, int) or subject.follows_rules else CLASSIC


def question_set(subject: Subject, rules: Rules) -> QuestionSet:
    """A `LessonError` says why these rules cannot carry it."""
    if isinstance(subject, int):
        lesson = lessons.build(subject, rules)
        return QuestionSet(subject, f"Lesson {subject}", lesson.title, lesson.rules, lesson.all_questions)
    rules = rules_for(subject, rules)
    return QuestionSet(subject, "Quiz", subject.title, rules, questions_of(subject, rules))
