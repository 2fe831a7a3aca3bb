"""Reading the numbers that a teacher typed for a question: its key, its margin and its usual mistakes."""

from dataclasses import replace
from fractions import Fraction

from dreamgames.classroom.questions.model import LessonError, Mistake, Number, Unit
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.typed_numbers import TypedNumber, meanings
from dreamgames.classroom.quizzes.source import Kind, QuizEntry, QuizError
from dreamgames.errors import brief
from dreamgames.wording import listed

UNITS: dict[Kind, Unit] = {"probability": "chance", "whole number": "count", "number": "number"}
_LARGEST = 10**15
# The outcomes of two dice.
_USUAL_DENOMINATORS = range(2, 37)


def _read(typed: str, what: str, prompt: str = "") -> TypedNumber:
    try:
        meant = meanings(typed, "chance" if "%" in typed else "number", prompt)
    except LessonError as problem:
        raise QuizError(f"{what} {brief(typed)} cannot be read. {problem}") from None
    if len({each.value for each in meant}) > 1 and ("," in typed or not meant[-1].step):
        either = listed([f"{float(each.value):g}" for each in meant], "or")
        advice = "Type it with no comma." if "," in typed else "Type just the number."
        raise QuizError(f"{what} {brief(typed)} could mean {either}. {advice}")
    value = meant[0].value
    if value.denominator > 1 and not Fraction(1, _LARGEST) <= abs(value) <= _LARGEST:
        raise QuizError(f"{what} {brief(typed)} is too large or too small: the limits are 1e-15 and 1e15.")
    return meant[0]


def _value(number: TypedNumber) -> Number:
    """A decimal may be a rounded fraction, so it is kept as a float, which marking takes as inexact."""
    return float(number.value) if number.step and number.value.denominator > 1 else number.value


def may_be_rounded(typed: str) -> bool:
    """Whether this key is a decimal or a percentage, so that only its teacher knows if it is exact."""
    try:
        key = _read(typed, "")
    except QuizError:
        return False
    return 0 < key.step < 1 and key.value.denominator > 1


def _rounded_fractions(key: TypedNumber, mistakes: list[Number]) -> tuple[Fraction, ...]:
    """Where nobody said whether a key is exact, the simpler fractions that round to it: 1/6 for 0.17."""
    if key.digits < 2 or any(abs(Fraction(each) - key.value) <= key.step for each in mistakes):
        return ()
    near = {Fraction(round(key.value * n), n) for n in _USUAL_DENOMINATORS if n < key.value.denominator}
    return tuple(sorted(each for each in near if abs(each - key.value) < key.step / 2))


def _kind_of(typed: str, answer: Number) -> Kind:
    if "%" in typed or 0 < answer < 1:
        return "probability"
    return "whole number" if answer == int(answer) else "number"


def number_question(entry: QuizEntry, typed: str) -> NumberQuestion:
    key = _read(typed, "The answer", entry.prompt)
    answer = _value(key)
    kind = entry.kind or ("number" if entry.rounded and key.step >= 1 else _kind_of(typed, answer))
    if kind == "whole number" and answer != int(answer):
        raise QuizError(f"The answer {typed} is not a whole number.")
    if kind == "probability" and not 0 <= answer <= 1:
        raise QuizError(f"The answer {typed} is not a probability, which is from 0 to 1.")
    if entry.rounded and not key.step:
        raise QuizError(f"The answer {typed} is a fraction, so it cannot be rounded.")
    wrong = [_value(_read(each, "The wrong answer", entry.prompt)) for each in entry.mistakes]
    question = NumberQuestion(
        prompt=entry.prompt,
        answer=answer,
        unit=UNITS[kind],
        mistakes=tuple(map(Mistake, wrong, entry.mistakes.values())),
        figures=entry.figures,
        rounded_to=key.step if entry.rounded else 0,
        also_right=_rounded_fractions(key, wrong) if entry.rounded is None else (),
        takes_percent=entry.kind is None and answer in (0, 1),
    )
    question = _with_margin(question, entry.within) if entry.within else question
    # A student who makes a named mistake must get its message.
    for each, value in zip(entry.mistakes, wrong, strict=True):
        if kind == "probability" and value < 0:
            raise QuizError(
                f"The wrong answer {each} is below 0, and students are told that anyway. Remove it."
            )
        if question.mark(each).right:
            raise QuizError(f"The wrong answer {brief(each)} would be marked right.")
        if sum(value == other or float(value) == other for other in wrong) > 1:
            raise QuizError(f"The wrong answer {brief(each)} is there twice.")
    return question


def _with_margin(question: NumberQuestion, typed: str) -> NumberQuestion:
    """A percentage is a share of the answer, or percentage points if the answer is a probability."""
    within = _read(typed.removeprefix("±").strip(), "The margin (within)", question.prompt).value
    if within <= 0:
        raise QuizError(f"The margin (within) must be more than 0, not {typed}.")
    is_share = "%" in typed and question.unit != "chance"
    return replace(question, within_share=within) if is_share else replace(question, within=within)
