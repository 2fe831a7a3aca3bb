"""The boxes in which a teacher writes one question, beside a preview of it."""

from collections.abc import Callable
from string import ascii_uppercase as LETTERS
from typing import Any

import ipywidgets

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing.quiz_sheets import keyed
from dreamgames.classroom.quizzes.building import question_of
from dreamgames.classroom.quizzes.draft import QuestionDraft
from dreamgames.classroom.quizzes.source import (
    MAX_FIGURES,
    MAX_MISTAKES,
    MAX_OPTIONS,
    MAX_TEXT,
    QuizEntry,
    QuizError,
)
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.errors import DreamGamesError
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.tasks import pause
from dreamgames.wording import tidy

_KINDS = {
    "Decide from the answer": "",
    "A probability": "probability",
    "A whole number": "whole number",
    "Any number": "number",
}
# Seconds after a key, so that the disk is not written for every one.
_SETTLE = 0.3
_EXACT = "Exact is best: 1/6, not 0.17"
_STYLES = {"number": "A number", "choice": "Multiple choice", "written": "Written"}
_ROUNDING = {
    None: "Is {key} exact, or is it rounded?",
    False: "A reply must equal {key}, or be a rounding of it.",
    True: "Any reply that rounds to {key} is right.",
}
_FORMATTING = (
    "**bold**, `code`, and LaTeX as in $\\frac{1}{6}$ or, on its own line, $$\\sum x$$",
    "A table:\n| Face | Count |\n|---|---|\n| 1 | 12 |",
    "Lines of code:\n```\nfor spin in spins:\n    print(spin)\n```",
    "Prices such as $5 and $10 stay as they are. Anywhere else, type \\$ for a dollar sign.",
)


def _line(label: str, css: str = "grow", hint: str = "") -> kit.Widget:
    return kit.field(ipywidgets.Text(description=label, placeholder=hint), css)


def _lines(label: str) -> kit.Widget:
    return kit.field(ipywidgets.Textarea(description=label, rows=2))


def _text(box: kit.Widget) -> str:
    # Past every limit, so the error still shows, but a huge paste is not stored.
    return str(box.value[: 2 * MAX_TEXT])


class _PairRows:
    """Rows of an answer and what to say to it. One empty row shows after those in use."""

    def __init__(self, labels: list[tuple[str, str]], fewest: int, css: str) -> None:
        self._pairs = [(_line(answer, css), _line(why)) for answer, why in labels]
        self._fewest = fewest
        self.boxes = [box for pair in self._pairs for box in pair]
        self.widget = kit.column(*(kit.row(*pair, css="entry") for pair in self._pairs))

    @property
    def value(self) -> list[tuple[str, str]]:
        rows = [(_text(answer), _text(why)) for answer, why in self._pairs]
        while rows and rows[-1] == ("", ""):
            rows.pop()
        return rows

    def set(self, rows: list[tuple[str, str]]) -> None:
        for at, (answer, why) in enumerate(self._pairs):
            answer.value, why.value = rows[at] if at < len(rows) else ("", "")

    def draw(self) -> None:
        showing = max(self._fewest, len(self.value) + 1)
        for at, row in enumerate(self.widget.children):
            kit.show(row, at < showing)


class QuestionForm:
    """It shows the open quiz's stored draft. `save(entry, replaces)` gets the finished question."""

    def __init__(
        self, teacher: TeacherSession, save: Callable[[QuizEntry, str], None], closed: Callable[[], None]
    ) -> None:
        self._teacher, self._save, self._closed, screen = teacher, save, closed, teacher.screen
        self._loading, self._keeping = False, screen.task()
        self._quiz_id = self._replaces = self._entry_id = ""
        self._style = ButtonGroup(screen, "Answer", _STYLES, "number", self._changed, "minor")
        self._points, self._model = _line("Points", "narrow", "1"), _lines("Model answer")
        exactness: dict[bool | None, str] = {False: "Exact", True: "Rounded"}
        self._rounded = ButtonGroup(screen, "The right answer is", exactness, None, self._changed, "minor")
        self._about_rounding = kit.markup(css="grow")
        self._asking = kit.row(self._rounded.widget, self._about_rounding)
        self._prompt, self._hints = _lines("Question"), _lines("Hints, one on each line (optional)")
        self._solution = _lines("Worked solution (optional)")
        self._answer, self._within = _line("Right answer", hint=_EXACT), _line("Or right within ±", "narrow")
        self._kind = kit.field(ipywidgets.Dropdown(description="Kind of answer", options=_KINDS), "grow")
        self._figures = kit.field(
            ipywidgets.Dropdown(description="Significant figures", options=range(1, MAX_FIGURES + 1)),
            "narrow",
        )
        numbers = range(1, MAX_MISTAKES + 1)
        self._mistakes = _PairRows(
            [(f"Wrong answer {n}", f"What to say to wrong answer {n}") for n in numbers],
            1,
            "narrow",
        )
        letters = LETTERS[:MAX_OPTIONS]
        self._options = _PairRows(
            [(f"Option {each}", f"If {each} is wrong, say (optional)") for each in letters], 3, "grow"
        )
        rights = {"Choose…": "", **{each: each for each in letters}}
        self._right = kit.field(ipywidgets.Dropdown(description="Right option", options=rights), "narrow")
        self._several = screen.switch("Several are right", self._changed)
        self._rights = {each: screen.switch(f"{each} is right", self._changed) for each in letters}
        self._boxes = {
            "points": self._points,
            "model_answer": self._model,
            "prompt": self._prompt,
            "answer": self._answer,
            "within": self._within,
            "hints": self._hints,
            "solution": self._solution,
        }
        self._lists = {"kind": self._kind, "figures": self._figures}
        for box in (
            *self._boxes.values(),
            *self._lists.values(),
            self._right,
            *self._mistakes.boxes,
            *self._options.boxes,
        ):
            screen.observe(box, self._changed)
        self._precision = kit.row(self._kind, self._figures, self._within, css="entry")
        self._more = screen.switch("How exact?", lambda _: self._arrange())
        self._numeric = kit.column(
            kit.row(self._answer, self._more, css="entry"),
            self._asking,
            self._precision,
            self._mistakes.widget,
        )
        self._choice = kit.column(
            self._options.widget,
            kit.row(self._right, self._several, css="entry"),
            kit.row(*self._rights.values()),
        )
        self._done = screen.button("", self._finish, "primary")
        self._preview = kit.markup(css="half card plan")
        form = kit.column(
            self._style.widget,
            self._prompt,
            kit.markup(
                kit.details("Tables, code and LaTeX", tag("pre", "\n\n".join(_FORMATTING), css="dg-as-typed"))
            ),
            self._model,
            self._numeric,
            self._choice,
            self._hints,
            self._solution,
            kit.row(
                self._points,
                self._done,
                screen.button("Discard this draft", self._discard, "small"),
                css="entry",
            ),
            css="card question-form",
        )
        self.widget = kit.row(form, self._preview, css="halves")

    @property
    def _draft(self) -> QuestionDraft:
        typed: dict[str, Any] = {name: _text(box) for name, box in self._boxes.items()}
        chosen = {name: choices.value for name, choices in self._lists.items()}
        rows: dict[str, Any] = {"mistakes": self._mistakes.value, "options": self._options.value}
        ticked = "".join(letter for letter, switch in self._rights.items() if switch.on)
        return QuestionDraft(
            replaces=self._replaces,
            id=self._entry_id,
            has_options=self._style.value == "choice",
            is_written=self._style.value == "written",
            several=self._several.on,
            right=ticked if self._several.on else self._right.value,
            rounded=self._rounded.value,
            **(chosen | typed | rows),
        )

    def _load(self, draft: QuestionDraft) -> None:
        self._loading = True
        try:
            self._replaces, self._entry_id = draft.replaces, draft.id
            self._style.set("written" if draft.is_written else "choice" if draft.has_options else "number")
            self._rounded.set(draft.rounded)
            self._several.on, self._right.value = draft.several, draft.right[:1]
            for letter, switch in self._rights.items():
                switch.on = letter in draft.right
            self._mistakes.set(draft.mistakes)
            self._options.set(draft.options)
            for name, box in self._boxes.items():
                box.value = getattr(draft, name)
            for name, choices in self._lists.items():
                choices.value = getattr(draft, name)
        finally:
            self._loading = False
        self._more.on = bool(draft.kind or draft.within or draft.figures != QuestionDraft().figures)
        self._arrange()
        self._draw_preview()

    def cover(self) -> None:
        self._quiz_id = ""
        self._load(QuestionDraft())

    def draw(self) -> None:
        """Boxes that are being typed in are left alone."""
        if self._quiz_id != self._teacher.quiz.id:
            self._quiz_id = self._teacher.quiz.id
            self._load(self._teacher.view.drafts.get(self._quiz_id) or QuestionDraft())

    def take_focus(self) -> None:
        self._teacher.screen.focus(self._prompt)

    def _changed(self, _: object) -> None:
        async def keep() -> None:
            await pause(_SETTLE)
            self._teacher.keep_view()
            self._draw_preview()

        if self._quiz_id and not self._loading:
            self._teacher.view.drafts[self._quiz_id] = self._draft
            self._arrange()
            self._keeping.start(keep)

    def _arrange(self) -> None:
        draft = self._draft
        for style, boxes in zip(_STYLES, (self._numeric, self._choice, self._model), strict=True):
            kit.show(boxes, style == self._style.value)
        for box in (self._prompt, self._model, self._solution):
            box.rows = min(14, box.value.count("\n") + 2)
        kit.show(self._asking, draft.asks_if_rounded)
        self._about_rounding.value = tag("p", _ROUNDING[draft.rounded].format(key=tidy(draft.answer)))
        kit.show(self._right, not draft.several)
        for at, switch in enumerate(self._rights.values()):
            kit.show(switch, draft.several and (switch.on or at < len(draft.options)))
        kit.show(self._precision, self._more.on)
        self._mistakes.draw()
        self._options.draw()
        self._done.description = "Save the changes" if self._replaces else "Add to the quiz"

    def _draw_preview(self) -> None:
        try:
            question = question_of(self._draft.entry(), self._teacher.record.rules)
        except DreamGamesError as problem:
            body = tag("h3", "Preview") + tag("p", problem, css="dg-soft")
        else:
            body = tag("h3", "Students see") + plan.asked(question) + tag("h3", "The key") + keyed(question)
        self._preview.value = body

    def _finish(self) -> None:
        draft = self._draft
        entry = draft.entry()
        question_of(entry, self._teacher.record.rules)
        if draft.asks_if_rounded and draft.rounded is None:
            raise QuizError(f"Is {entry.answer} exact, or is it rounded? Press Exact or Rounded.")
        self._save(entry, self._replaces)
        self._discard()

    def _discard(self) -> None:
        self._teacher.view.drafts.pop(self._quiz_id, None)
        self.cover()
        self._closed()
