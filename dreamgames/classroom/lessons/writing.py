"""Shorthand for writing lessons."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase as LETTERS
from typing import Any

from dreamgames.classroom.lessons.checks import Check
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import (
    Block,
    LessonError,
    LetteredOption,
    Mistake,
    Number,
    Question,
    Unit,
)
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.written import WrittenQuestion

# A wrong number or option, what to say to it, and the habit behind it.
Slip = tuple[Number, str, Misconception]
WrongOption = tuple[str, str, Misconception]


def require(condition: object, reason: str) -> None:
    if not condition:
        raise LessonError(reason)


def margin(share: float, games: int) -> float:
    return 2 * math.sqrt(share * (1 - share) / games)


def exact(value: Number) -> Number:
    return value if isinstance(value, float) else Fraction(value)


def ask(
    id: str,
    prompt: str,
    answer: Number,
    unit: Unit = "chance",
    *,
    hints: Sequence[str],
    mistakes: Sequence[Slip],
    solution: Sequence[Block],
    **more: Any,
) -> Question:
    """A mistake that these rules turn into the right answer, or another's, is dropped.

    `more` is `NumberQuestion`'s other fields, such as `skill`, `step`, `also_right` and `figures`.
    """
    kept: list[Mistake] = []
    # A "probability" above 1 comes last, so that it never takes another mistake's place.
    for value, why, misconception in sorted(mistakes, key=lambda slip: unit == "chance" and slip[0] > 1):
        taken = (answer, *more.get("also_right", ()), *(Fraction(each.value) for each in kept))
        apart = all(abs(float(value - each)) > abs(float(each)) / 150 for each in taken)
        if apart and (unit != "chance" or value >= 0) and (unit != "count" or value == int(value)):
            kept.append(Mistake(exact(value), why, misconception))
    return NumberQuestion(
        id=id,
        prompt=prompt,
        answer=exact(answer),
        unit=unit,
        hints=tuple(hints),
        mistakes=tuple(kept),
        solution=tuple(solution),
        **more,
    )


def choose(
    id: str,
    prompt: str,
    right: str,
    *wrong: WrongOption,
    letters: str,
    hints: Sequence[str],
    solution: Sequence[Block],
    **more: Any,
) -> Question:
    """`letters` has the right option's letter, then each wrong one's. `more` is such as `skill` and `step`.

    A hand-in stores only the letter, so an option keeps its letter for good.
    """
    texts = [right, *(text for text, _, _ in wrong)]
    if sorted(letters) != list(LETTERS[: len(texts)]):
        raise LessonError(f"question {id} needs the letters A to {LETTERS[len(texts) - 1]}, once each.")
    mistakes = tuple(
        Mistake(letter, why, kind) for letter, (_, why, kind) in zip(letters[1:], wrong, strict=True)
    )
    return ChoiceQuestion(
        id=id,
        prompt=prompt,
        choices=tuple(sorted(map(LetteredOption, letters, texts))),
        right=(letters[0],),
        hints=tuple(hints),
        mistakes=mistakes,
        solution=tuple(solution),
        **more,
    )


def explain(id: str, prompt: str, model_answer: str, *, hints: Sequence[str], **more: Any) -> Question:
    """A lesson's written question, whose id is "why". It has no points, as its model answer is shown."""
    return WrittenQuestion(
        id=id, prompt=prompt, model_answer=model_answer, hints=tuple(hints), points=0, **more
    )


def extension(question: Question) -> Question:
    """Optional, and outside "out of"."""
    return replace(question, points=0)


def exercise(
    title: str, *, intro: str, example: str, task: str, head: str, solution: str, blunder: str, check: Check
) -> Exercise:
    """`head` is the `def` line, then any names to set up before it. Every version shares it."""

    def code(text: str) -> str:
        return textwrap.dedent(text).strip("\n").rstrip()

    signature, _, names = code(head).partition("\n")
    opening = f"{code(names)}\n\n\n{signature}".lstrip()

    def function(body: str) -> str:
        return f"{opening}\n{textwrap.indent(code(body), '    ')}"

    name = signature.removeprefix("def ").partition("(")[0]
    starter = function("return ...")
    return Exercise(
        name, title, intro, code(example), task, starter, function(solution), function(blunder), check
    )
