"""Making questions that can be asked and marked from what a teacher wrote."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase as LETTERS

from dreamgames.classroom import lessons
from dreamgames.classroom.questions import marking
from dreamgames.classroom.questions.model import LessonError, Mistake, Number, Question, Unit
from dreamgames.classroom.questions.typed_numbers import readings
from dreamgames.classroom.quizzes.explored import about_spinners, exact_question
from dreamgames.classroom.quizzes.source import Kind, QuizEntry, QuizError, QuizSource
from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError, brief
from dreamgames.wording import listed, name_key

UNITS: dict[Kind, Unit] = {"probability": "chance", "whole number": "count", "number": "number"}
_LARGEST = 10**15


@lru_cache(maxsize=64)
def questions_of(source: QuizSource, rules: Rules) -> tuple[Question, ...]:
    """A `QuizError` names the question and the cause."""
    if not source.entries:
        raise QuizError("This quiz has no questions.")
    questions = []
    for number, entry in enumerate(source.entries, 1):
        try:
            questions.append(replace(question_of(entry, rules), id=str(number)))
        except DreamGamesError as problem:
            raise QuizError(f"Question {number}: {problem}") from None
    return tuple(questions)


@lru_cache(maxsize=256)
def question_of(entry: QuizEntry, rules: Rules) -> Question:
    if entry.lesson is not None or entry.number:
        _refuse_beside(entry, "A question from a lesson", allowed=("lesson", "number"))
        return _from_lesson(entry, rules)
    if entry.explorer is not None:
        _refuse_beside(entry, "A question from the explorer", allowed=("explorer", "hints"))
        return exact_question(entry, rules)
    if not entry.prompt:
        raise QuizError("The question has no words (its prompt).")
    if not entry.answer:
        raise QuizError("The right answer is missing.")
    solution = tuple(entry.solution.splitlines())
    blank = Question("1", entry.prompt, Fraction(0), "count", entry.hints, (), solution, entry.options)
    question = _multiple_choice(entry, blank) if entry.options else _numeric(entry, blank)
    _check_mistakes(question, list(entry.mistakes))
    return question


def _refuse_beside(entry: QuizEntry, what: str, allowed: tuple[str, ...]) -> None:
    if extra := [key for key in entry.fields() if key not in allowed]:
        raise QuizError(f"{what} cannot also have {listed(extra, 'or')}.")


def _from_lesson(entry: QuizEntry, rules: Rules) -> Question:
    if entry.lesson is None or not entry.number:
        raise QuizError(
            "A question from a lesson needs both lesson and number, as in lesson = 3, number = 2."
        )
    lesson = lessons.build(entry.lesson, rules)
    found = {question.id: question for question in lesson.all_questions}
    if name_key(entry.number) not in found:
        raise QuizError(
            f"Lesson {entry.lesson} has no question {brief(entry.number)}. It has {listed(list(found))}."
        )
    question = found[name_key(entry.number)]
    if question is lesson.exit or not lesson.experiment.from_spins:
        return question
    # In its lesson, the student has the spinners and the reminder at hand.
    prompt = f"{about_spinners(rules)} {question.prompt}"
    return replace(question, prompt=prompt, solution=(*lesson.reference, *question.solution))


def _number(typed: str, what: str) -> Number:
    """A decimal may be a rounded fraction, so it is kept as a float, which marking takes as inexact."""
    try:
        meant = readings(typed, "chance" if "%" in typed else "number")
    except LessonError as problem:
        raise QuizError(f"{what} {brief(typed)} cannot be read. {problem}") from None
    if "," in typed and len({each.value for each in meant}) > 1:
        either = listed([f"{float(each.value):g}" for each in meant], "or")
        raise QuizError(f"{what} {brief(typed)} could mean {either}. Type it with no comma.")
    value, step, _ = meant[0]
    if value and not Fraction(1, _LARGEST) <= abs(value) <= _LARGEST:
        raise QuizError(f"{what} {brief(typed)} is too large or too small: the limits are 1e-15 and 1e15.")
    return float(value) if step and value.denominator > 1 else value


def _kind_of(typed: str, answer: Number) -> Kind:
    if "%" in typed or 0 < answer < 1:
        return "probability"
    return "whole number" if answer == int(answer) else "number"


def _numeric(entry: QuizEntry, blank: Question) -> Question:
    answer = _number(entry.answer, "The answer")
    kind = entry.kind or _kind_of(entry.answer, answer)
    if kind == "whole number" and answer != int(answer):
        raise QuizError(f"The answer {entry.answer} is not a whole number.")
    if kind == "probability" and not 0 <= answer <= 1:
        raise QuizError(f"The answer {entry.answer} is not a probability, which is from 0 to 1.")
    mistakes = tuple(
        Mistake(_number(typed, "The wrong answer"), why) for typed, why in entry.mistakes.items()
    )
    for typed, mistake in zip(entry.mistakes, mistakes, strict=True):
        if kind == "probability" and not 0 <= mistake.value <= 1:
            raise QuizError(
                f"The wrong answer {typed} is not from 0 to 1, and students are told that anyway. "
                "Remove it, or make the kind of answer “number”."
            )
    question = replace(blank, answer=answer, unit=UNITS[kind], mistakes=mistakes, figures=entry.figures)
    if not entry.within:
        return question
    within = _number(entry.within, "The margin (within)")
    if within <= 0:
        raise QuizError(f"The margin (within) must be more than 0, not {entry.within}.")
    return replace(question, within=float(within))


def _option(question: Question, typed: str, what: str) -> Fraction:
    chosen = marking.option_in(question, typed)
    if typed in question.options:
        by_words = question.options.index(typed)
        if len(typed) == 1 and chosen not in (None, by_words):
            raise QuizError(
                f"{what} {brief(typed)} is one option’s letter and another’s words. "
                "Put the letter in brackets, as in “(A)”."
            )
        chosen = by_words
    if chosen is None:
        last = LETTERS[len(question.options) - 1]
        raise QuizError(f"{what} {brief(typed)} is not one of the options. Give a letter from A to {last}.")
    return Fraction(chosen)


def _multiple_choice(entry: QuizEntry, blank: Question) -> Question:
    allowed = ("prompt", "options", "answer", "hints", "solution", "mistakes")
    _refuse_beside(entry, "A multiple-choice question", allowed)
    if len(entry.options) < 2:
        raise QuizError("A multiple-choice question needs two options or more.")
    if repeated := [option for option in entry.options if entry.options.count(option) > 1]:
        raise QuizError(f"The option {brief(repeated[0])} is there twice.")
    mistakes = [Mistake(_option(blank, key, "The wrong answer"), why) for key, why in entry.mistakes.items()]
    return replace(blank, answer=_option(blank, entry.answer, "The answer"), mistakes=tuple(mistakes))


def _check_mistakes(question: Question, as_typed: list[str]) -> None:
    """A student who makes a named mistake must get its message."""
    for typed, mistake in zip(as_typed, question.mistakes, strict=True):
        reply = LETTERS[int(mistake.value)] if question.options else typed
        if marking.mark(question, reply).right:
            raise QuizError(f"The wrong answer {brief(typed)} would be marked right.")
        if sum(float(each.value) == float(mistake.value) for each in question.mistakes) > 1:
            raise QuizError(f"The wrong answer {brief(typed)} is there twice.")
