"""What a lesson, a quiz and practice share: a titled set of questions, to be asked, marked and handed in.

This is the one place that tells them apart.
"""

from dataclasses import dataclass
from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records.names import file_stem
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.wording import counted


@dataclass(frozen=True)
class Practice:
    """It has no questions of its own: each student's work holds the fresh ones that they were given."""

    id = "practice"
    title = "Practice"
    follows_rules = True


PRACTICE = Practice()
# A lesson by its number, a quiz, or practice.
Subject = int | QuizSource | Practice
# What holds, hand-ins and phones' work are filed under: a lesson's number, or a quiz's id.
SetId = int | str


class SetKind(NamedTuple):
    """What a student is told. `how_back` is for when the server has gone.

    `takes_class_code` is false where the set's own code holds all that a class code would.
    """

    noun: str
    plan: tuple[str, ...]
    how_back: str
    takes_class_code: bool


_LESSON = SetKind(
    "lesson",
    (
        "You will **predict** an answer, **play** to see what happens, **simulate** thousands of trials, and "
        "then **work it out** exactly. At the end, you will see all four on one chart.",
        "It takes about 50 minutes, and needs no code. Your work is saved as you go.",
    ),
    "Launch the lesson again, press “I began on another computer”, and open this file.",
    takes_class_code=True,
)
_QUIZ = SetKind(
    "quiz",
    (
        "This quiz has **{questions}**. Your work is saved as you go.",
        "At the end, you get a code to give to your teacher.",
    ),
    "Launch again, choose “Quiz” on the start page, and open this file.",
    takes_class_code=False,
)
_PRACTICE = SetKind(
    "practice",
    (
        "Practice gives you **fresh questions** on the skills of the course. It chooses the skills that "
        "you have missed, or have not seen for a while.",
        "A skill is **secure** after three right first tries in a row. Your work is saved as you go.",
    ),
    "Launch again, choose “Practice” on the start page, press “I began on another computer”, "
    "and open this file.",
    takes_class_code=True,
)


class QuestionSet(NamedTuple):
    """`kicker` goes above the title: "Lesson 3", or "Quiz". `version` is empty where there is only one.

    `columns` name it in a sheet of marks.
    """

    subject: Subject
    kicker: str
    title: str
    rules: Rules
    questions: tuple[Question, ...]
    version: str
    columns: dict[str, int | str]

    @property
    def id(self) -> SetId:
        return id_of(self.subject)

    @property
    def plan(self) -> list[str]:
        count = counted(len(self.questions), "question")
        return [words.format(questions=count) for words in kind_of(self.id).plan]


def id_of(subject: Subject) -> SetId:
    return subject if isinstance(subject, int) else subject.id


def kind_of(set_id: SetId) -> SetKind:
    if set_id == PRACTICE.id:
        return _PRACTICE
    return _LESSON if isinstance(set_id, int) else _QUIZ


def noun_of(subject: Subject) -> str:
    return kind_of(id_of(subject)).noun


def name_of(subject: Subject) -> str:
    """For the middle of a sentence."""
    if isinstance(subject, Practice):
        return "practice"
    return f"lesson {subject}" if isinstance(subject, int) else f"the quiz “{subject.title}”"


def subject_stem(subject: Subject) -> str:
    """For a file's name."""
    if isinstance(subject, int):
        return f"lesson-{subject}"
    if isinstance(subject, Practice):
        return subject.id
    return f"quiz-{file_stem(subject.title)[:40] or subject.id}"


def rules_for(subject: Subject, rules: Rules) -> Rules:
    """A quiz with only written questions is the same in every class."""
    return rules.by_the_book() if isinstance(subject, int) or subject.follows_rules else CLASSIC


def question_set(subject: Subject, rules: Rules) -> QuestionSet:
    """A `LessonError` says why these rules cannot carry it."""
    if isinstance(subject, int):
        lesson = lessons.build(subject, rules)
        kicker, questions = f"Lesson {subject}", lesson.all_questions
        return QuestionSet(subject, kicker, lesson.title, lesson.rules, questions, "", {"Lesson": subject})
    if isinstance(subject, Practice):
        return QuestionSet(subject, "", subject.title, rules_for(subject, rules), (), "", {})
    rules, version = rules_for(subject, rules), subject.version
    columns: dict[str, int | str] = {"Quiz": subject.title, "Version": version}
    kicker = f"Quiz, version {subject.number}" if subject.number else "Quiz"
    return QuestionSet(subject, kicker, subject.title, rules, questions_of(subject, rules), version, columns)
