"""The questions' own methods, as functions."""

from dreamgames.classroom.questions.model import NO_HINT_LEFT as NO_HINT_LEFT
from dreamgames.classroom.questions.model import RIGHT as RIGHT
from dreamgames.classroom.questions.model import WRONG as WRONG
from dreamgames.classroom.questions.model import Question, Verdict
from dreamgames.classroom.questions.model import made as made


def mark(question: Question, typed: str) -> Verdict:
    return question.mark(typed)._replace(points=0, reply="")


def precision_words(question: Question) -> str:
    return question.input.advice


def answer_words(question: Question) -> str:
    return question.key


def option_in(question: Question, typed: str) -> int | None:
    return ord(question.mark(typed).reply[0]) - ord("A")
