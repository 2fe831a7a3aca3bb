"""The page that sets a class up: its name, its rules, answers held back, its code and its file."""

import re
import secrets
from html import escape

import ipywidgets

from dreamgames.classroom import class_setup, lessons
from dreamgames.classroom.model import LessonError
from dreamgames.classroom.teacher import record as records
from dreamgames.classroom.teacher.record import ClassRecord
from dreamgames.classroom.teacher.session import Confirm, Switch, TeacherPage, TeacherSession
from dreamgames.engine.names import MAX_NAME, checked_name
from dreamgames.engine.rules import CLASSIC, Rules, rules_text
from dreamgames.engine.rules_check import MAX_HOURS
from dreamgames.errors import SetupError
from dreamgames.widgets import kit
from dreamgames.wording import listed, tidy

_COLOURS = "amber copper coral golden indigo jade lemon lilac olive ruby silver violet"
_CREATURES = "badger dolphin falcon gecko heron koala lobster otter panda puffin tiger walrus"


def new_word() -> str:
    return " ".join(secrets.choice(words.split()) for words in (_COLOURS, _CREATURES))


def faces_in(typed: str) -> list[str | int]:
    """
    >>> faces_in(" 1, 2;3  Clock c")
    [1, 2, 3, 'clock', 'clock']
    """
    words = re.findall(r"[^\s,;\"'\[\]]+", typed[:1000].casefold())
    return [int(w) if re.fullmatch("[0-9]{1,9}", w) else "clock" if w == "c" else w for w in words]


def _text(label: str, css: str = "grow", **options: object) -> kit.Widget:
    return kit.field(ipywidgets.Text(description=label, **options), css)


class SetUpPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._drawing = False
        self._classes = screen.observe(
            kit.field(ipywidgets.Dropdown(description="Class"), "grow"), self._open
        )
        self._name = screen.observe(_text("Its name", continuous_update=False), self._rename)
        self._file = kit.html()
        self._delete = Confirm(screen, "Delete this class", "Delete it and all its data?", self._forget)
        self._spinners = _text("Left spinner"), _text("Right spinner")
        self._hours = kit.field(ipywidgets.Dropdown(description="Hours", options=range(1, MAX_HOURS + 1)))
        self._rules_note = kit.html()
        self._hold = Switch(screen, "Hold back this lesson’s answers", self._switch_hold)
        self._hold_all = screen.button("Hold back all nine", self._hold_every, "small")
        self._show_word = Switch(screen, "Show the reveal word", self.draw)
        self._word, self._code = kit.html(), kit.html()
        self._own_word = _text("Or choose your own word", continuous_update=False)
        screen.observe(self._own_word, self._choose_word)
        open_class = screen.upload_button(
            "Open a class file", self._open_file, limit=records.MAX_BYTES, accept=".json"
        )
        open_rules = screen.upload_button(
            "Open a rules file", self._open_rules, limit=class_setup.MAX_BYTES, accept=""
        )
        one = kit.column(
            kit.html("<h3>Class</h3>"),
            kit.row(self._classes, self._name),
            kit.row(screen.button("New class", self._new, "small"), self._delete.widget),
            kit.row(self._file, kit.styled(open_class, "small")),
            css="card",
        )
        two = kit.column(
            kit.html("<h3>Rules</h3>"),
            kit.row(*self._spinners, self._hours),
            kit.row(
                screen.button("Use these", self._use_typed, "small primary"),
                kit.styled(open_rules, "small"),
                screen.button("Classic rules", lambda: self._use(CLASSIC), "small"),
            ),
            self._rules_note,
            css="card",
        )
        three = kit.column(
            kit.html("<h3>Answers</h3>"),
            kit.row(self._hold.widget, self._hold_all, self._show_word.widget),
            self._word,
            self._own_word,
            css="card",
        )
        four = kit.column(kit.html("<h3>Class code</h3>"), self._code, css="card")
        self.widget = kit.row(one, two, three, four, css="settings")

    def cover(self) -> None:
        self._show_word.set(False)
        self._word.value = self._file.value = ""
        self._delete.close()
        rules = self._teacher.record.rules
        for field, faces in zip(self._spinners, rules.spinners, strict=True):
            field.value = " ".join(map(str, faces))
        self._hours.value = rules.hours

    def draw(self) -> None:
        record = self._teacher.record
        self._drawing = True
        try:
            classes = sorted(self._teacher.store.classes.values(), key=lambda each: (each.name, each.id))
            self._classes.options = [(each.name, each.id) for each in classes]
            self._classes.value, self._name.value, self._own_word.value = record.id, record.name, ""
        finally:
            self._drawing = False
        stem = re.sub(r"\W+", "-", record.name).strip("-").lower()
        self._file.value = kit.download("Download this class", f"class-{stem}.json", record.text())
        self._rules_note.value = self._about_rules(record.rules)
        self._draw_answers(record)

    def _about_rules(self, rules: Rules) -> str:
        if rules == CLASSIC:
            return '<p class="dg-soft">Your own spinners give every lesson new questions and answers.</p>'
        refusals = []
        for number in lessons.TITLES:
            try:
                lessons.build(number, rules)
            except LessonError as problem:
                refusals.append(f'<p class="dg-refused">{escape(str(problem))}</p>')
        download = kit.download("Download the rules file", "house.toml", rules_text(rules))
        return (
            "".join(refusals or ["<p>These house rules can carry every lesson.</p>"]) + f"<p>{download}</p>"
        )

    def _draw_answers(self, record: ClassRecord) -> None:
        word = record.words.get(self._teacher.number, "") if self._teacher.number in record.held else ""
        self._hold.set(bool(word))
        showing = word and self._show_word.on
        kit.show(self._show_word.widget, word)
        kit.show(self._own_word, showing)
        kit.show(self._hold_all, len(record.held) < len(lessons.TITLES))
        if showing:
            self._word.value = f'<p class="dg-word">{escape(word)}</p>'
        elif word:
            self._word.value = "<p>Students get no marks or solutions until they type the reveal word.</p>"
        else:
            self._word.value = '<p class="dg-soft">Students are told at once whether an answer is right.</p>'
        if record.rules == CLASSIC and not record.held:
            self._code.value = '<p class="dg-soft">Not needed: classic rules, and nothing held back.</p>'
            return
        held = (
            f" It holds back lesson {listed([str(n) for n in sorted(record.held)])}." if record.held else ""
        )
        file = kit.download("Download class.txt", class_setup.FILE_NAME, class_setup.text_of(record.setup))
        self._code.value = (
            f"<p>Post this in the class chat. Students paste it on a lesson’s first page.{held}</p>"
            + str(kit.copyable(class_setup.code_of(record.setup), "the class code"))
            + f'<p>{file} <span class="dg-soft">for a shared folder of lessons</span></p>'
        )

    def _open(self, id: str) -> None:
        if not self._drawing:
            self._teacher.store.open(self._teacher.store.classes[id])
            self._teacher.begin()

    def _rename(self, name: str) -> None:
        if not self._drawing:
            try:
                name = checked_name(name)
            except SetupError:
                raise SetupError(f"A class’s name has 1 to {MAX_NAME} ordinary characters.") from None
            with self._teacher.store.changing() as record:
                record.name = name
            self._teacher.redraw()

    def _new(self) -> None:
        self._teacher.store.replace(self._teacher.store.new_class(self._teacher.record.rules))
        self._teacher.begin()
        self._teacher.screen.focus(self._name)

    def _forget(self) -> None:
        self._teacher.store.forget()
        self._teacher.begin()

    def _open_file(self, data: bytes, name: str) -> None:
        store, record = self._teacher.store, records.read_record(data, name)
        known = store.classes.get(record.id)
        if known is not None and known.saved > record.saved and known.has_results:
            record.id, record.name = secrets.token_hex(5), store.new_class(record.rules).name
            self._teacher.screen.notify(
                f"You have a later copy of this class, so this one is {record.name}.", "info"
            )
        store.replace(record)
        self._teacher.number = record.lesson
        self._teacher.begin()

    def _open_rules(self, data: bytes, name: str) -> None:
        self._use(records.rules_in(data, name))

    def _use_typed(self) -> None:
        spinners = [faces_in(field.value) for field in self._spinners]
        self._use(self._teacher.record.rules.replace(spinners=spinners, hours=self._hours.value))

    def _use(self, rules: Rules) -> None:
        store, old = self._teacher.store, self._teacher.store.catch_up()
        if rules != old.rules and old.has_results:
            store.replace(store.new_class(rules))
            words = f"Other rules need a new class. {old.name} is still in the list, with its results."
            self._teacher.screen.notify(words, "info")
        elif rules != old.rules:
            with store.changing() as record:
                record.rules, record.pools, record.sessions = rules, {}, {}
        self._teacher.begin()

    def _hold_with(self, words: dict[int, str]) -> None:
        sealed = {number: class_setup.seal(word) for number, word in words.items()}
        with self._teacher.store.changing() as record:
            record.held |= sealed
            record.words |= words
        self.draw()

    def _switch_hold(self) -> None:
        if self._hold.on:
            self._hold_back([self._teacher.number])
            return
        with self._teacher.store.changing() as record:
            record.held.pop(self._teacher.number, None)
        self.draw()

    def _hold_every(self) -> None:
        self._hold_back([number for number in lessons.TITLES if number not in self._teacher.record.held])

    def _hold_back(self, numbers: list[int]) -> None:
        """A lesson keeps its word when it is switched off and on, so a code already posted still opens."""
        words = self._teacher.record.words
        self._hold_with({number: words.get(number) or new_word() for number in numbers})

    def _choose_word(self, word: str) -> None:
        if word and not self._drawing:
            self._hold_with({self._teacher.number: tidy(word)})
            self._teacher.screen.notify("The class code has changed with the word. Post the new one.", "info")
