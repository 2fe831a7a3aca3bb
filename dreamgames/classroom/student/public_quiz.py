"""`dg.Question`, `dg.Quiz`, `dg.quiz` and `dg.skills`.

>>> question = Question("Two clock faces?", Fraction(1, 36), mistakes={Fraction(1, 3): "You added."})
>>> question.mark("2.8%").right, question.mark("2/6").message
(True, 'You added.')
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from numbers import Integral, Rational, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.lessons.skills import all_skills, skill_named
from dreamgames.classroom.questions import markup, model
from dreamgames.classroom.questions.choice import ChoiceQuestion
from dreamgames.classroom.questions.model import MAX_TYPED, Number, Verdict
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.quizzes.building import drawn, question_of, questions_of
from dreamgames.classroom.quizzes.exams import checked_count
from dreamgames.classroom.quizzes.reveal_words import new_word
from dreamgames.classroom.quizzes.sealing import sealed
from dreamgames.classroom.quizzes.source import (
    Kind,
    QuizEntry,
    QuizError,
    QuizSource,
    entry_from,
    source_from,
)
from dreamgames.classroom.records import class_setup, quiz_file
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.engine.rules import CLASSIC, Rules, checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.render.html import style_sheet
from dreamgames.render.tables import notebook_card
from dreamgames.storage import files

if TYPE_CHECKING:
    from dreamgames.classroom.student.quiz_panel import QuizPanel

Value = Fraction | float | str


def _typed(value: object) -> object:
    """A number as a teacher would type it. Anything else is left for the entry to judge."""
    if isinstance(value, bool):
        return str(value)
    if not isinstance(value, Real):
        return value
    try:
        as_decimal = repr(float(value))
    except OverflowError:
        raise QuizError("That number is too large.") from None
    if isinstance(value, Integral | Rational) and value.denominator < 10 ** (MAX_TYPED // 3):
        return str(value)
    return as_decimal


def _each_typed(values: object) -> object:
    is_several = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
    return [_typed(each) for each in values] if isinstance(values, Iterable) and is_several else values


class Question:
    """A question of your own. `answer` is a number, or with `options` the right one's letter or words.

    A list of them makes several options right. With `kind="written"`, it is a model answer for the teacher.

    `mistakes` has what to say to each usual wrong answer. `kind` is "probability", "whole number" or
    "number", and is otherwise taken from the answer. A rounded reply needs `figures` significant figures,
    and any reply that is `within` so much of the answer is right. `rounded` says if a decimal answer is.
    """

    # Those that it was drawn under, if it came from a skill and they were given.
    _rules: Rules | None = None

    def __init__(
        self,
        prompt: str,
        answer: Value | Iterable[Value],
        *,
        options: Iterable[Value] = (),
        hints: Iterable[str] = (),
        mistakes: Mapping[Any, str] | None = None,
        solution: str | Iterable[str] = "",
        kind: Kind | None = None,
        figures: int = 2,
        within: Value = "",
        rounded: bool | None = None,
        points: float = 1,
    ) -> None:
        if isinstance(mistakes, Mapping):
            mistakes = {_typed(value): why for value, why in mistakes.items()}
        fields = {
            "prompt": prompt,
            "answer": _each_typed(_typed(answer)),
            "options": _each_typed(options),
            "hints": _each_typed(hints),
            "mistakes": mistakes or {},
            "solution": _each_typed(solution),
            "kind": kind,
            "figures": figures,
            "within": _typed(within),
            "rounded": rounded,
            "points": points,
        }
        self._entry = entry_from(fields)
        self._asked = question_of(self._entry, CLASSIC)

    @classmethod
    def _of(cls, entry: QuizEntry, asked: model.Question, rules: Rules | None) -> "Question":
        question = cls.__new__(cls)
        question._entry, question._asked, question._rules = entry, replace(asked, id="", number=0), rules
        return question

    @property
    def prompt(self) -> str:
        return self._asked.prompt

    @property
    def options(self) -> tuple[str, ...]:
        return (
            tuple(each.text for each in self._asked.choices)
            if isinstance(self._asked, ChoiceQuestion)
            else ()
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return self._asked.hints

    @property
    def points(self) -> float:
        return self._asked.points

    @property
    def answer(self) -> Number | str | tuple[str, ...]:
        """The number, the right option's words (a tuple, if several can be right), or the model answer."""
        match asked := self._asked:
            case NumberQuestion():
                return asked.answer
            case ChoiceQuestion():
                words = tuple(text for id, text in asked.choices if id in asked.right)
                return words if asked.several else words[0]
        return asked.key

    @property
    def mistakes(self) -> dict[str, str]:
        """A reply that makes each usual mistake, and what is said to it."""
        return {reply: mistake.why for reply, mistake in self._asked.wrong_replies.items()}

    def mark(self, text: Value | Iterable[Value]) -> Verdict:
        """Judge a reply as the student's panel would. The result has `right`, `message` and `points`."""
        typed = _each_typed(_typed(text))
        if isinstance(typed, list) and isinstance(asked := self._asked, ChoiceQuestion):
            typed = ", ".join(asked.option_in(str(each)) or str(each) for each in typed)
        if not isinstance(typed, str):
            raise QuizError(f'Give mark what a student would type, such as "1/6", not {brief(text)}.')
        return self._asked.mark(typed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Question) and self._asked == other._asked

    def __hash__(self) -> int:
        return hash(self.prompt)

    def __repr__(self) -> str:
        return f"<Question: {markup.plain(self.prompt)}>"

    def _repr_html_(self) -> str:
        return notebook_card(style_sheet(markup.stylesheet()), plan.asked(self._asked))


@dataclass(frozen=True)
class Skill:
    """Makes endless questions of one kind. `lesson` is the number of the lesson that teaches it."""

    id: str
    title: str
    lesson: int

    def question(self, seed: int | None = None, rules: Rules | None = None) -> Question:
        """The same seed and rules always give the same one. With no seed, it is a fresh one."""
        seed = secrets.randbelow(10**9) if seed is None else seed
        asked = skill_named(self.id).question(seed, rules)
        return Question._of(entry_from({"skill": self.id, "seed": int(seed)}), asked, rules)


def skills() -> list[Skill]:
    """Every skill of the course, in its order."""
    return [Skill(each.id, each.title, each.lesson) for each in all_skills()]


class Quiz:
    """Questions under a title. As a cell's result, it is the student's panel.

    Questions from a lesson, a skill or the explorer follow `rules`, or else the student's class code.
    """

    def __init__(self, title: str, questions: Iterable[Question | Skill], rules: Rules | None = None) -> None:
        if not isinstance(questions, Iterable) or isinstance(questions, str):
            raise QuizError(f"Give the questions as a list, not {brief(questions)}.")
        entries = []
        for number, each in enumerate(questions, 1):
            if isinstance(each, Skill):
                entries.append(entry_from({"skill": each.id}))
            elif isinstance(each, Question):
                entries.append(each._entry)
                rules = each._rules if rules is None else rules
            else:
                raise QuizError(
                    f"Question {number} is {brief(each)}. Make it with dg.Question, or take a skill."
                )
        self._hold(source_from({"title": title, "question": entries}), rules)

    def _hold(self, source: QuizSource, rules: Rules | None) -> "Quiz":
        self._source, self._rules = source, None if rules is None else checked_rules(rules)
        self._secret, self._word = secrets.token_hex(16), new_word()
        self._told = ""
        questions_of(source, self._rules or CLASSIC)
        return self

    @classmethod
    def load(cls, path: files.FilePath, rules: Rules | None = None) -> "Quiz":
        """From a quiz file. Nothing in it is run."""
        return cls.__new__(cls)._hold(quiz_file.load(path, checked_rules(rules)).source, rules)

    def save(self, path: files.FilePath) -> Path:
        """As TOML that a person can edit."""
        return files.write_atomically(path, quiz_file.text_of(self._source), QuizError)

    def code(self, *, hold: bool | str = False, version: int = 1) -> str:
        """What students paste. With `hold`, its keys are sealed under `reveal_word`, which is printed.

        Or `hold` is four or more words of your own. Each `version` of a held quiz draws its skills afresh.
        """
        source, setup = self._source, ClassSetup(self._rules or CLASSIC)
        if not isinstance(hold, bool | str):
            raise QuizError(f"hold is True, False or a reveal word, not {brief(hold)}.")
        checked_count(version)
        if hold is False or source.sealed:
            return quiz_file.code_of(source, setup)
        word = self._word if hold is True else hold
        setup = ClassSetup(setup.rules, {source.id: class_setup.seal(word, source.id)})
        code = quiz_file.code_of(sealed(source.dealt(self._secret, version), setup.rules, word), setup)
        if hold is True and word != self._told:
            # It is nowhere else, and would go with the kernel.
            print(f"The reveal word is “{word}”. Keep it: only it opens this quiz, and marks its hand-ins.")
        self._word = self._told = word
        return code

    @property
    def reveal_word(self) -> str:
        """What opens the latest held code. Each `Quiz` begins with a new one."""
        return self._word

    @property
    def title(self) -> str:
        return self._source.title

    @property
    def questions(self) -> list[Question]:
        return [Question._of(*each, self._rules) for each in drawn(self._source, self._rules or CLASSIC)]

    def __repr__(self) -> str:
        return f"<Quiz: {self.title}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from dreamgames.classroom.student.quiz_panel import panel_in_cell

        self._panel = panel_in_cell(self._source, self._rules)
        return self._panel._repr_mimebundle_(**options)


def quiz(code: str | None = None) -> "QuizPanel":
    """The page where a student pastes a quiz code, as a cell's result. With `code`, it opens that quiz."""
    from dreamgames.classroom.student.quiz_panel import QuizPanel

    if code is not None and not isinstance(code, str):
        raise SetupError(f'A quiz code is text that begins "DGQ", not {brief(code)}.')
    return QuizPanel(None if code is None else quiz_file.from_code(code))
