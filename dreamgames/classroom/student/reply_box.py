"""A question as a student sees it, and the controls in which they give a reply of any kind."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase as LETTERS

import ipywidgets

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import ChoiceInput, NumberInput, Question, WrittenInput
from dreamgames.classroom.questions.rich_text import is_plain
from dreamgames.classroom.student.session import text_box
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen


class ReplyBox:
    """`widget` has the prompt, options and writing space. `line`, for a number, goes by the buttons.

    Enter calls `submit`, and `changed` is called whenever the student alters the reply.
    """

    def __init__(self, screen: Screen, submit: Callable[[], object], changed: Callable[[], object]) -> None:
        self._screen, self._changed = screen, changed
        self._wanted: NumberInput | ChoiceInput | WrittenInput = WrittenInput("")
        self._chosen = self._loaded = ""
        self._buttons: list[kit.Button] = []
        self._prompt, self._options = kit.markup(), kit.column(css="options")
        self.line = text_box(screen, "Your answer", submit)
        self.line.continuous_update = True
        self._page = kit.field(ipywidgets.Textarea(description="Your written answer", rows=6), "written")
        for box in (self.line, self._page):
            screen.observe(box, lambda _: self._typed())
        self.widget = kit.column(self._prompt, self._options, self._page)

    @property
    def value(self) -> str:
        match self._wanted:
            case ChoiceInput():
                return self._chosen
            case NumberInput():
                return str(self.line.value)
            case WrittenInput():
                return str(self._page.value)

    def show(self, question: Question, reply: str) -> None:
        wanted = self._wanted = question.input
        options = wanted.options if isinstance(wanted, ChoiceInput) else ()
        # A button holds only plain words, so LaTeX and code stand in a list above the buttons.
        on_buttons = all(is_plain(option.text) for option in options)
        listed = tag("ol", *(tag("li", markup.line_html(text)) for _, text in options), type="A")
        asked = tag("div", markup.prompt_html(question), "" if on_buttons else listed, css="dg-ask dg-prose")
        self._prompt.value = asked + (tag("p", question.advice, css="dg-soft") if question.advice else "")
        self._buttons += [
            self._screen.button("", partial(self._press, letter), "toggle repeat option")
            for letter in LETTERS[len(self._buttons) : len(options)]
        ]
        self._options.children = self._buttons[: len(options)]
        for button, (id, text) in zip(self._buttons, options, strict=False):
            button.description = f"{id}. {markup.plain(text)}" if on_buttons else f"Option {id}"
        kit.show(self._options, options)
        kit.set_class(self._options, "letters-only", not on_buttons)
        kit.show(self.line, isinstance(wanted, NumberInput))
        kit.show(self._page, isinstance(wanted, WrittenInput))
        if isinstance(wanted, NumberInput):
            self.line.placeholder = wanted.placeholder
        self._loaded = self._chosen = reply
        (self._page if isinstance(wanted, WrittenInput) else self.line).value = reply
        self._tick()

    def lock(self, locked: bool) -> None:
        for control in (self.line, self._page, *self._buttons):
            control.disabled = locked

    def focus(self) -> None:
        typed_in = self.line if isinstance(self._wanted, NumberInput) else self._page
        self._screen.focus(self._buttons[0] if isinstance(self._wanted, ChoiceInput) else typed_in)

    def _tick(self) -> None:
        chosen = self._wanted.chosen(self._chosen) if isinstance(self._wanted, ChoiceInput) else []
        for button, letter in zip(self._buttons, LETTERS, strict=False):
            button.on = letter in chosen

    def _press(self, letter: str) -> None:
        if isinstance(self._wanted, ChoiceInput):
            self._chosen = self._wanted.pressed(self._chosen, letter)
            self._tick()
            self._typed()

    def _typed(self) -> None:
        if self.value != self._loaded:
            self._loaded = self.value
            self._changed()
