"""A question while it is being written: whatever is in the form's boxes, finished or not."""

from string import ascii_uppercase as LETTERS
from typing import Any

import pydantic

from dreamgames.classroom.questions.model import Maths, Number, Question
from dreamgames.classroom.questions.typed_numbers import is_simple_fraction
from dreamgames.classroom.quizzes.building import UNITS
from dreamgames.classroom.quizzes.source import QuizEntry, QuizError, entry_from
from dreamgames.wording import tidy


class QuestionDraft(pydantic.BaseModel):
    """`replaces` is the fingerprint of the entry being edited, and `right` the right option's letter.

    `mistakes` and `options` have a pair for each row of boxes: the answer, and what to say to it.
    """

    replaces: str = ""
    has_options: bool = False
    prompt: str = ""
    answer: str = ""
    kind: str = ""
    figures: int = 2
    within: str = ""
    mistakes: list[tuple[str, str]] = []
    options: list[tuple[str, str]] = []
    right: str = ""
    hints: str = ""
    solution: str = ""

    @property
    def is_blank(self) -> bool:
        return not any([self.prompt, self.answer, self.mistakes, self.options, self.hints, self.solution])

    def entry(self) -> QuizEntry:
        """A `QuizError` says what is missing or wrong."""
        if not tidy(self.prompt):
            raise QuizError("Type the question first.")
        hints = [line for line in self.hints.splitlines() if tidy(line)]
        answers = self._choices() if self.has_options else self._numbers()
        return entry_from({"prompt": self.prompt, "hints": hints, "solution": self.solution, **answers})

    def _numbers(self) -> dict[str, Any]:
        mistakes: dict[str, str] = {}
        for number, row in enumerate(self.mistakes, 1):
            typed, why = map(tidy, row)
            if bool(typed) != bool(why):
                raise QuizError(f"Wrong answer {number} needs both a number and what to say to it.")
            if typed in mistakes:
                raise QuizError(f"The wrong answer {typed} is there twice.")
            if typed:
                mistakes[typed] = why
        precision = {"kind": self.kind or None, "figures": self.figures, "within": self.within}
        return {"answer": self.answer, "mistakes": mistakes, **precision}

    def _choices(self) -> dict[str, Any]:
        """An empty row is left out, and the options after it move up."""
        rows = {
            letter: (tidy(option), tidy(why))
            for letter, (option, why) in zip(LETTERS, self.options, strict=False)
            if tidy(option + why)
        }
        if empty := [letter for letter, (option, _) in rows.items() if not option]:
            raise QuizError(f"Option {empty[0]} has a message, but no words of its own.")
        if len(rows) < 2:
            raise QuizError("Type two options or more.")
        if self.right not in rows:
            raise QuizError("Choose which option is right.")
        options = [option for option, _ in rows.values()]
        letters = (f"({letter})" if letter in options else letter for letter in LETTERS)
        keys = dict(zip(rows, letters, strict=False))
        mistakes = {keys[letter]: why for letter, (_, why) in rows.items() if why and letter != self.right}
        return {"options": options, "answer": keys[self.right], "mistakes": mistakes}


def _typed(value: Number) -> str:
    return str(value) if is_simple_fraction(value) else f"{float(value):.8g}"


def draft_of(entry: QuizEntry, question: Question) -> QuestionDraft:
    """A question that follows the rules becomes a written one, with no diagrams in its solution."""
    blocks = (each.text if isinstance(each, Maths) else each for each in question.solution)
    draft = QuestionDraft(
        replaces=entry.fingerprint,
        has_options=bool(question.options),
        prompt=question.prompt,
        hints="\n".join(question.hints),
        solution="\n".join(each for each in blocks if isinstance(each, str)),
        figures=question.figures,
        within=entry.within,
    )
    if question.options:
        whys = {int(value): why for value, why in question.mistakes}
        draft.options = [(option, whys.get(at, "")) for at, option in enumerate(question.options)]
        draft.right = LETTERS[int(question.answer)]
    elif entry.follows_rules:
        draft.answer = _typed(question.answer)
        draft.kind = next((kind for kind, unit in UNITS.items() if unit == question.unit), "number")
        draft.mistakes = [(_typed(value), why) for value, why in question.mistakes]
    else:
        draft.answer, draft.kind, draft.mistakes = (
            entry.answer,
            entry.kind or "",
            list(entry.mistakes.items()),
        )
    return draft
