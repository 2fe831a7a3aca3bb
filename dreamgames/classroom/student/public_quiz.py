"""`dg.Question`, `dg.Quiz` and `dg.quiz`.

>>> question = Question("Two clock faces?", Fraction(1, 36), mistakes={Fraction(1, 3): "You added."})
>>> question.mark("2.8%").right, question.mark("2/6").message
(True, 'You added.')
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from numbers import Integral, Rational, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.questions import marking, markup
from dreamgames.classroom.questions.model import Number, Verdict
from dreamgames.classroom.questions.typed_numbers import MAX_TYPED
from dreamgames.classroom.quizzes.building import question_of, questions_of
from dreamgames.classroom.quizzes.source import Kind, QuizEntry, QuizError, entry_from, source_from
from dreamgames.classroom.records import quiz_file
from dreamgames.engine.rules import CLASSIC, Rules, checked_rules
from dreamgames.errors import SetupError, brief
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

    `mistakes` has what to say to each usual wrong answer. `kind` is "probability", "whole number" or
    "number", and is otherwise taken from the answer. A rounded reply needs `figures` significant figures,
    and any reply that is `within` so much of the answer is right.
    """

    def __init__(
        self,
        prompt: str,
        answer: Value,
        *,
        options: Iterable[Value] = (),
        hints: Iterable[str] = (),
        mistakes: Mapping[Any, str] | None = None,
        solution: str | Iterable[str] = "",
        kind: Kind | None = None,
        figures: int = 2,
        within: Value = "",
    ) -> None:
        if isinstance(mistakes, Mapping):
            mistakes = {_typed(value): why for value, why in mistakes.items()}
        fields = {
            "prompt": prompt,
            "answer": _typed(answer),
            "options": _each_typed(options),
            "hints": _each_typed(hints),
            "mistakes": mistakes or {},
            "solution": _each_typed(solution),
            "kind": kind,
            "figures": figures,
            "within": _typed(within),
        }
        self._hold(entry_from(fields), CLASSIC)

    def _hold(self, entry: QuizEntry, rules: Rules) -> "Question":
        self._entry, self._asked = entry, question_of(entry, rules)
        return self

    @property
    def prompt(self) -> str:
        return self._asked.prompt

    @property
    def options(self) -> tuple[str, ...]:
        return self._asked.options

    @property
    def hints(self) -> tuple[str, ...]:
        return self._asked.hints

    @property
    def answer(self) -> Number | str:
        """The number, or the right option's words."""
        return self.options[int(self._asked.answer)] if self.options else self._asked.answer

    def mark(self, text: Value) -> Verdict:
        """Judge a reply as the student's panel would. The result has `right` and `message`."""
        typed = _typed(text)
        if not isinstance(typed, str):
            raise QuizError(f'Give mark what a student would type, such as "1/6", not {brief(text)}.')
        return marking.mark(self._asked, typed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Question) and self._asked == other._asked

    def __hash__(self) -> int:
        return hash(self.prompt)

    def __repr__(self) -> str:
        return f"<Question: {markup.plain(self.prompt)}>"

    def _repr_html_(self) -> str:
        return notebook_card(plan.asked(self._asked))


class Quiz:
    """Questions under a title. As a cell's result, it is the student's panel.

    Questions that come from a lesson or the explorer follow `rules`, or else the student's class code.
    """

    def __init__(self, title: str, questions: Iterable[Question], rules: Rules | None = None) -> None:
        if not isinstance(questions, Iterable) or isinstance(questions, str):
            raise QuizError(f"Give the questions as a list, not {brief(questions)}.")
        entries = []
        for number, question in enumerate(questions, 1):
            if not isinstance(question, Question):
                raise QuizError(f"Question {number} is {brief(question)}. Make it with dg.Question.")
            entries.append(question._entry)
        self._source = source_from({"title": title, "question": entries})
        self._rules = None if rules is None else checked_rules(rules)
        questions_of(self._source, self._rules or CLASSIC)

    @classmethod
    def load(cls, path: files.FilePath, rules: Rules | None = None) -> "Quiz":
        """From a quiz file. Nothing in it is run."""
        source = quiz_file.load(path, checked_rules(rules)).source
        return cls(source.title, _wrapped(source.entries, checked_rules(rules)), rules)

    def save(self, path: files.FilePath) -> Path:
        """As TOML that a person can edit."""
        return files.write_atomically(path, quiz_file.text_of(self._source), QuizError)

    @property
    def title(self) -> str:
        return self._source.title

    @property
    def questions(self) -> list[Question]:
        return _wrapped(self._source.entries, self._rules or CLASSIC)

    def __repr__(self) -> str:
        return f"<Quiz: {self.title}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from dreamgames.classroom.student.quiz_panel import panel_in_cell

        self._panel = panel_in_cell(self._source, self._rules)
        return self._panel._repr_mimebundle_(**options)


def _wrapped(entries: Iterable[QuizEntry], rules: Rules) -> list[Question]:
    return [Question.__new__(Question)._hold(entry, rules) for entry in entries]


def quiz(code: str | None = None) -> "QuizPanel":
    """The page where a student pastes a quiz code, as a cell's result. With `code`, it opens that quiz."""
    from dreamgames.classroom.student.quiz_panel import QuizPanel

    if code is not None and not isinstance(code, str):
        raise SetupError(f'A quiz code is text that begins "DGQ", not {brief(code)}.')
    return QuizPanel(None if code is None else quiz_file.from_code(code))
