"""A question while it is being written: whatever is in the form's boxes, finished or not."""

from string import ascii_uppercase as LETTERS
from typing import Any

import pydantic

from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.model import Maths, Question, Rich
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes.number_keys import UNITS, may_be_rounded
from dreamgames.classroom.quizzes.source import QuizEntry, QuizError, entry_from
from dreamgames.wording import tidy


class QuestionDraft(pydantic.BaseModel):
    """`replaces` is the fingerprint of the entry being edited, and `right` has the right options' letters.

    `mistakes` and `options` have a pair for each row of boxes: the answer, and what to say to it.
    """

    replaces: str = ""
    id: str = ""
    has_options: bool = False
    is_written: bool = False
    several: bool = False
    rounded: bool | None = None
    points: str = ""
    model_answer: str = ""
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
        return not any(
            [
                self.prompt,
                self.answer,
                self.model_answer,
                self.mistakes,
                self.options,
                self.hints,
                self.solution,
            ]
        )

    def entry(self) -> QuizEntry:
        """A `QuizError` says what is missing or wrong."""
        if not tidy(self.prompt):
            raise QuizError("Type the question first.")
        hints = [line for line in self.hints.splitlines() if tidy(line)]
        if self.is_written:
            answers: dict[str, Any] = {"kind": "written", "answer": self.model_answer}
        else:
            answers = self._choices() if self.has_options else self._numbers()
        shared = {"id": self.id, "prompt": self.prompt, "hints": hints, "solution": self.solution}
        return entry_from(shared | answers | {"points": tidy(self.points) or 1})

    @property
    def asks_if_rounded(self) -> bool:
        if self.is_written or self.has_options or tidy(self.within):
            return False
        return may_be_rounded(self.answer) or bool(self.rounded and tidy(self.answer).isdecimal())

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
        precision: dict[str, Any] = {
            "kind": self.kind or None,
            "figures": self.figures,
            "within": self.within,
        }
        precision["rounded"] = self.rounded if self.asks_if_rounded else None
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
        if not self.right or not set(self.right) <= set(rows):
            raise QuizError("Choose which option is right.")
        options = [option for option, _ in rows.values()]
        letters = (f"({letter})" if letter in options else letter for letter in LETTERS)
        keys = dict(zip(rows, letters, strict=False))
        mistakes = {
            keys[letter]: why for letter, (_, why) in rows.items() if why and letter not in self.right
        }
        right = [keys[letter] for letter in self.right]
        answer = right if self.several or len(right) > 1 else right[0]
        return {"options": options, "answer": answer, "mistakes": mistakes}


def draft_of(entry: QuizEntry, question: Question) -> QuestionDraft:
    """A question that follows the rules becomes a typed one, with no pictures or diagrams."""
    blocks = (each.text if isinstance(each, Maths | Rich) else each for each in question.solution)
    draft = QuestionDraft(
        replaces=entry.fingerprint,
        id=entry.id,
        prompt=question.prompt,
        hints="\n".join(question.hints),
        solution="\n".join(each for each in blocks if isinstance(each, str)),
        within=entry.within,
        rounded=entry.rounded,
        points="" if entry.points == 1 else str(entry.points),
    )
    match question:
        case ChoiceQuestion():
            whys = {mistake.value: mistake.why for mistake in question.mistakes}
            draft.has_options, draft.several, draft.right = True, question.several, "".join(question.right)
            draft.options = [(text, whys.get(id, "")) for id, text in question.choices]
        case NumberQuestion() if entry.follows_rules:
            draft.answer, draft.figures = question.right_reply, question.figures
            draft.kind = next((kind for kind, unit in UNITS.items() if unit == question.unit), "number")
            draft.mistakes = [(reply, mistake.why) for reply, mistake in question.wrong_replies.items()]
            draft.rounded = False
        case NumberQuestion():
            draft.answer, draft.figures, draft.kind = str(entry.answer), entry.figures, entry.kind or ""
            draft.mistakes = list(entry.mistakes.items())
        case _:
            draft.is_written, draft.model_answer = True, question.key
    return draft
