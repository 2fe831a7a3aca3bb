"""The page that sets a class up: its name, its rules, answers held back, its code and its file."""

from collections.abc import Collection

import ipywidgets

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import class_file, class_setup, holds
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.names import MAX_STUDENT_NAME, student_name
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.teacher.controls import ConfirmButton
from dreamgames.classroom.teacher.hold import HoldCard
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.engine.rules import CLASSIC, Rules, rules_text
from dreamgames.engine.rules_check import MAX_HOURS
from dreamgames.engine.spinners import typed_spinner
from dreamgames.errors import SetupError
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.wording import listed


def _soft(words: str) -> Markup:
    return tag("p", words, css="dg-soft")


def _named(set_ids: Collection[SetId], record: ClassRecord) -> str:
    numbers = sorted(each for each in set_ids if isinstance(each, int))
    names = [f"lesson {listed([str(number) for number in numbers])}"] if numbers else []
    return listed([*names, *(f"“{quiz.title}”" for quiz in record.quizzes.values() if quiz.id in set_ids)])


def _text(label: str, css: str = "grow", **options: object) -> kit.Widget:
    return kit.field(ipywidgets.Text(description=label, **options), css)


class SetUpPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._drawing = False
        self._rules_shown: Rules | None = None
        self._name = screen.observe(_text("Its name", continuous_update=False), self._rename)
        self._file = screen.download_button("Download this class", self._class_file, "small")
        self._delete = ConfirmButton(screen, "Delete this class", "Delete it and all its data?", self._forget)
        self._spinners = _text("Left spinner"), _text("Right spinner")
        self._hours = kit.field(ipywidgets.Dropdown(description="Hours", options=range(1, MAX_HOURS + 1)))
        self._rules_note = kit.markup()
        self._hold_all = screen.button(f"Hold back all {lessons.count_in_words()}", self._hold_every, "small")
        self._hold, self._code = HoldCard(teacher, "class code", self._hold_all), kit.markup()
        open_class = screen.upload_button(
            "Open a class file", self._open_file, limit=class_file.MAX_BYTES, accept=".json"
        )
        open_rules = screen.upload_button(
            "Open a rules file", self._open_rules, limit=class_setup.MAX_BYTES, accept=""
        )
        one = kit.column(
            kit.markup(tag("h3", "Class")),
            kit.row(self._name),
            kit.row(screen.button("New class", self._new, "small"), self._delete.widget),
            kit.row(self._file, kit.styled(open_class, "small")),
            css="card",
        )
        two = kit.column(
            kit.markup(tag("h3", "Rules")),
            kit.row(*self._spinners, self._hours),
            kit.row(
                screen.button("Use these", self._use_typed, "small primary"),
                kit.styled(open_rules, "small"),
                screen.button("Classic rules", lambda: self._use(CLASSIC), "small"),
            ),
            self._rules_note,
            css="card",
        )
        four = kit.column(kit.markup(tag("h3", "Class code")), self._code, css="card")
        self.widget = kit.row(one, two, self._hold.widget, four, css="settings")

    def cover(self) -> None:
        self._hold.cover()
        self._delete.close()
        self._rules_shown = None

    def draw(self) -> None:
        record = self._teacher.record
        self._drawing = True
        try:
            self._name.value = record.name
        finally:
            self._drawing = False
        # Spinners that are being typed outlast other changes on the page.
        if record.rules != self._rules_shown:
            self._draw_rules(record.rules)
        self._hold.draw()
        kit.show(self._hold_all, lessons.TITLES.keys() - record.held.keys())
        self._code.value = self._about_code(record.setup)

    def _draw_rules(self, rules: Rules) -> None:
        self._rules_shown, self._hours.value = rules, rules.hours
        for field, faces in zip(self._spinners, rules.spinners, strict=True):
            field.value = " ".join(map(str, faces))
        if rules == CLASSIC:
            self._rules_note.value = _soft(
                "With your own spinners, many questions get new figures and answers."
            )
            return
        refusals = []
        for number in lessons.TITLES:
            try:
                lessons.build(number, rules)
            except LessonError as problem:
                refusals.append(tag("p", problem, css="dg-refused"))
        verdict = join(refusals) or tag("p", "These house rules can carry every lesson.")
        download = kit.download("Download the rules file", "house.toml", rules_text(rules))
        self._rules_note.value = verdict + tag("p", download)

    def _about_code(self, setup: ClassSetup) -> Markup:
        if setup == ClassSetup():
            return _soft("Not needed: classic rules, and nothing held back.")
        words = "Post this in the class chat. Students paste it under “Class code” in a lesson."
        if setup.locks:
            words += f" It holds back {_named(setup.locks, self._teacher.record)}."
        if setup.lifted:
            words += f" It opens the answers of {_named(setup.lifted, self._teacher.record)}."
        file = kit.download("Download class.txt", class_setup.FILE_NAME, class_setup.text_of(setup))
        return (
            tag("p", words)
            + kit.copyable(class_setup.code_of(setup), "the class code")
            + tag("p", file, " ", tag("span", "for a shared folder of lessons", css="dg-soft"))
        )

    def _rename(self, name: str) -> None:
        if not self._drawing:
            try:
                name = student_name(name)
            except SetupError:
                raise SetupError(f"A class’s name has 1 to {MAX_STUDENT_NAME} ordinary characters.") from None
            with self._teacher.store.changing() as record:
                record.name = name
            self._teacher.redraw()

    def _new(self) -> None:
        self._teacher.store.add(self._teacher.store.new_class(self._teacher.record.rules))
        self._teacher.begin()
        self._teacher.screen.focus(self._name)

    def _forget(self) -> None:
        self._teacher.store.forget()
        self._teacher.begin()

    def _class_file(self) -> tuple[str, bytes]:
        with self._teacher.store.changing() as record:
            return record.file_name, class_file.text_of(record).encode()

    def _open_file(self, data: bytes, name: str) -> None:
        store = self._teacher.store
        if store.add(class_file.read_record(data, name)):
            words = f"{store.record.name} was here already. It now has everything from both copies."
            self._teacher.screen.notify(words, "info")
        self._teacher.begin()

    def _open_rules(self, data: bytes, name: str) -> None:
        rules = class_file.rules_in(data, name)
        self._use(rules.by_the_book())
        if rules.is_variant:
            self._teacher.screen.notify(class_setup.BY_THE_BOOK, "info")

    def _use_typed(self) -> None:
        spinners = [typed_spinner(field.value) for field in self._spinners]
        self._use(self._teacher.record.rules.replace(spinners=spinners, hours=self._hours.value))

    def _use(self, rules: Rules) -> None:
        store, old = self._teacher.store, self._teacher.store.catch_up()
        if rules != old.rules and old.has_results:
            new = store.new_class(rules)
            for quiz in old.quizzes.values():
                if not quiz.sealed:
                    new.keep_quiz(quiz)
                    if quiz.id in old.held:
                        holds.hold_back(new, quiz.id)
            for number in lessons.TITLES:
                new.hold_as(number, old, number)
            for student in old.class_list:
                new.enrol(student)
            store.add(new)
            words = f"Other rules need a new class. {old.name} is still in the list, with its results."
            if new.held:
                words += f" {new.name} holds back the same answers. Its quizzes have new reveal words."
            self._teacher.screen.notify(words, "info")
        elif rules != old.rules:
            with store.changing() as record:
                record.rules = rules
        self._teacher.begin()

    def _hold_every(self) -> None:
        held = self._teacher.store.catch_up().held
        self._hold.hold_back(number for number in lessons.TITLES if number not in held)
