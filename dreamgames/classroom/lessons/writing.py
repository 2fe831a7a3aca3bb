"""Shorthand for writing lessons."""

import math
import textwrap
from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase as LETTERS

from dreamgames.classroom.lessons.checks import Check
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.questions.model import Block, LessonError, Mistake, Number, Question, Unit


def require(condition: object, reason: str) -> None:
    if not condition:
        raise LessonError(reason)


def margin(share: float, games: int) -> float:
    return 2 * math.sqrt(share * (1 - share) / games)


def ask(
    id: str,
    prompt: str,
    answer: Number,
    unit: Unit = "chance",
    *,
    hints: Sequence[str],
    mistakes: Sequence[tuple[Number, str]],
    solution: Sequence[Block],
    slack: float = 0,
    also_right: Sequence[Number] = (),
    figures: int = 2,
) -> Question:
    """A mistake that these rules turn into the right answer, another's, or no chance at all is dropped."""
    kept: list[Mistake] = []
    for value, why in mistakes:
        taken = (answer, *also_right, *(each.value for each in kept))
        apart = all(abs(float(value - each)) > max(2 * slack, abs(float(each)) / 150) for each in taken)
        if apart and (unit != "chance" or 0 <= value <= 1) and (unit != "count" or value == int(value)):
            kept.append(Mistake(value if isinstance(value, float) else Fraction(value), why))
    exact = answer if isinstance(answer, float) else Fraction(answer)
    return Question(
        id,
        prompt,
        exact,
        unit,
        tuple(hints),
        tuple(kept),
        tuple(solution),
        slack=slack,
        also_right=tuple(also_right),
        figures=figures,
    )


def choose(
    id: str,
    prompt: str,
    right: str,
    *wrong: tuple[str, str],
    letters: str,
    hints: Sequence[str],
    solution: Sequence[Block],
) -> Question:
    """Each of `wrong` is an option and why it tempts. `letters` has the right one's letter, then theirs.

    A hand-in stores only the letter, so an option keeps its letter for good.
    """
    texts = [right, *(option for option, _ in wrong)]
    if sorted(letters) != list(LETTERS[: len(texts)]):
        raise LessonError(f"question {id} needs the letters A to {LETTERS[len(texts) - 1]}, once each.")
    answer, *others = (Fraction(LETTERS.index(letter)) for letter in letters)
    mistakes = tuple(Mistake(place, why) for place, (_, why) in zip(others, wrong, strict=True))
    options = tuple(text for _, text in sorted(zip(letters, texts, strict=True)))
    return Question(id, prompt, answer, "count", tuple(hints), mistakes, tuple(solution), options)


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
