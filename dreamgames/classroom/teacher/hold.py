"""Holding back the answers of the open lesson or quiz, until students type a reveal word."""

from collections.abc import Iterable

import ipywidgets

from dreamgames.classroom.quizzes.reveal_words import is_long_enough, new_word
from dreamgames.classroom.records import holds
from dreamgames.classroom.records.question_set import SetId, noun_of
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.wording import tidy


class HoldCard:
    """`code` names what carries the hold to students. `more` stands beside the switch."""

    def __init__(self, teacher: TeacherSession, code: str, *more: kit.Widget) -> None:
        self._teacher, self._code, screen = teacher, code, teacher.screen
        self._hold = screen.switch("", self._switch)
        self._show_word = RevealSwitch(teacher, "Show the reveal word", self.draw)
        self._word = kit.markup()
        self._own_word = kit.field(
            ipywidgets.Text(description="Or choose your own word", continuous_update=False), "grow"
        )
        screen.observe(self._own_word, self._choose_word)
        self._new_word = screen.button("New reveal word", lambda: self._choose_word(new_word()), "small")
        self.widget = kit.column(
            kit.markup(tag("h3", "Answers")),
            kit.row(self._hold, *more, self._show_word.widget, self._new_word),
            self._word,
            self._own_word,
            css="card",
        )

    def cover(self) -> None:
        self._word.value = ""

    def draw(self) -> None:
        """The word stays at hand once the hold is off, for students who began under it."""
        record, set_id = self._teacher.record, self._teacher.set_id
        word, held = record.words.get(set_id, ""), set_id in record.held
        showing = word and self._show_word.on
        self._hold.description = f"Hold back this {noun_of(self._teacher.subject)}’s answers"
        self._hold.on, self._own_word.value = held, ""
        kit.show(self._show_word.widget, word)
        kit.show(self._own_word, showing and held)
        is_weak = held and self._teacher.in_quiz and not is_long_enough(word)
        kit.show(self._new_word, is_weak or (showing and held and self._teacher.in_quiz))
        if showing:
            self._word.value = tag("p", word, css="dg-word")
        elif is_weak and word:
            self._word.value = tag("p", "This reveal word is short enough to guess. Take a new one.")
        elif held:
            self._word.value = tag("p", "Students get no marks or solutions until they type the reveal word.")
        elif word:
            words = (
                f"The hold is off. Students who began under it need the new {self._code}, or the reveal word."
            )
            self._word.value = tag("p", words)
        else:
            self._word.value = tag(
                "p", "Students are told at once whether an answer is right.", css="dg-soft"
            )

    def hold_back(self, set_ids: Iterable[SetId], word: str = "") -> None:
        with self._teacher.store.changing() as record:
            for set_id in set_ids:
                holds.hold_back(record, set_id, word)
        self._teacher.redraw()

    def _switch(self, on: bool) -> None:
        with self._teacher.store.changing() as record:
            (holds.hold_back if on else holds.lift)(record, self._teacher.set_id)
        self._teacher.redraw()

    def _choose_word(self, word: str) -> None:
        if tidy(word):
            self.hold_back([self._teacher.set_id], tidy(word))
            self._teacher.screen.notify(
                f"The {self._code} has changed with the word. Post the new one.", "info"
            )
