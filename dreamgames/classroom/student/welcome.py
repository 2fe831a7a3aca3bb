"""The first page: who is working, under which class code, and work to bring back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.quizzes.source import QuizSource, id_from_title
from dreamgames.classroom.records import class_setup, quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.names import student_name
from dreamgames.classroom.records.question_set import (
    Subject,
    id_of,
    kind_of,
    name_of,
    noun_of,
    question_set,
    rules_for,
)
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.session import text_box
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.content import board
from dreamgames.content.themes import THEMES
from dreamgames.engine.rules import CLASSIC, changes_in
from dreamgames.render import svg
from dreamgames.storage import codes
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted, name_key

_CLASS_KEY = "class-code"
_CLASS_HINT = "DGS… (with no code, just press Enter)"


def _progress(work: Work) -> str:
    if work.answered:
        return f"{counted(work.answered, 'question')} answered"
    return f"predicted {work.prediction}" if work.prediction else "just begun"


class WelcomePage:
    """`setup` is the teacher's, if the cell or a class file gave one. `begin` is called with the work."""

    def __init__(
        self,
        screen: Screen,
        store: WorkStore,
        subject: Subject,
        setup: ClassSetup | None,
        begin: Callable[[Work], None],
    ) -> None:
        self._screen, self._store, self._subject, self._begin = screen, store, subject, begin
        self._id = id_of(subject)
        self._given = setup
        # A code typed over the teacher's settings lasts until those change.
        self._class_key = _CLASS_KEY if setup is None else f"{_CLASS_KEY}:{class_setup.code_of(setup)}"
        self._known: dict[str, Work] = {}
        self._name = text_box(screen, "Your name or nickname", self._enter_name)
        self._class = text_box(screen, "Class code, if your teacher gave you one", self._start, _CLASS_HINT)
        self._code = text_box(screen, "Answers code", self._bring_code, "DGA…")
        self._offer, self._offers = kit.markup(), kit.row()
        upload = screen.upload_button(
            "Open an answers file", self._bring_file, accept=".json,.txt", limit=works.MAX_BYTES
        )
        moving = kit.column(
            kit.row(self._code, screen.button("Bring it back", self._bring_code), css="entry"),
            kit.row(upload),
            css="hidden",
        )
        art = board.scene_art((setup or ClassSetup()).rules, THEMES["friends"], [], 0)
        self._from_file = kit.markup()
        if setup and (setup.rules != CLASSIC or self._id in setup.locks):
            self._from_file.value = markup.note(f"This {noun_of(subject)} follows your teacher’s settings.")
        kit.show(self._class, setup is None or kind_of(self._id).takes_class_code)
        form = kit.column(
            kit.markup(markup.html_of(question_set(subject, (setup or ClassSetup()).rules).plan)),
            self._from_file,
            self._offer,
            self._offers,
            self._name,
            self._class,
            kit.row(
                screen.button("Start", self._start, "primary big next"),
                screen.switch("I began on another computer", lambda on: kit.show(moving, on)),
            ),
            moving,
            css="half",
        )
        picture = kit.markup(
            svg.image(svg.document(board.WIDTH, board.HEIGHT, art), "The game’s board"), "half"
        )
        self.widget = kit.row(form, picture, css="halves")

    def see(self) -> None:
        self._known |= {work.id: work for work in self._store.in_browser()}
        self._class.value = self._screen.stored.get(self._class_key) or self._class.value
        self.reset()

    def remember(self, work: Work) -> None:
        self._known[work.id] = work
        self._name.value = self._code.value = ""
        self.reset()

    def reset(self) -> None:
        self._show_offers("Have you been here before?", self._latest(self._known.values()), "Carry on as {}")

    def take_focus(self) -> None:
        self._screen.focus(self._name)

    def _latest(self, found: Iterable[Work]) -> list[Work]:
        """Without work on another version of the quiz, once that student has begun this one."""
        found = list(found)
        begun = {name_key(work.name) for work in found if work.is_on(self._subject)}
        return [work for work in found if work.is_on(self._subject) or name_key(work.name) not in begun]

    def _show_offers(self, words: str, found: Sequence[Work], label: str, *more: kit.Widget) -> None:
        old = self._offers.children
        buttons = [
            self._screen.button(
                f"{label.format(work.name)} ({_progress(work)})", partial(self.carry_on, work)
            )
            for work in found
        ]
        self._offers.children = [*buttons, *more]
        self._offer.value = markup.html_of([f"**{words}**"]) if found else ""
        kit.discard(*old)

    def setup(self) -> ClassSetup | None:
        typed = self._class.value.strip()
        setup = class_setup.from_code(typed) if typed else self._given
        self._screen.store(self._class_key, class_setup.code_of(setup) if setup and typed else None)
        return setup and replace(setup, rules=rules_for(self._subject, setup.rules))

    def _enter_name(self) -> None:
        """Enter comes by habit, before the class code has been seen."""
        if self._name.value.strip() and self._given is None and not self._class.value.strip():
            self._screen.announce("Paste your class code, or press Enter again if you have none.")
            self._screen.focus(self._class)
        else:
            self._start()

    def _start(self) -> None:
        if not self._name.value.strip():
            raise LessonError(
                "Type your name first, so that your work can be kept apart from other people’s."
            )
        name, setup = student_name(self._name.value), self.setup()
        known = [work for work in self._known.values() if name_key(work.name) == name_key(name)]
        found = {work.id: work for work in (*known, *self._store.named(name))}.values()
        namesakes = self._latest(
            work for work in found if setup is None or work.rules == changes_in(setup.rules)
        )
        if not namesakes:
            self.afresh(name)
            return
        words = "There is work saved here under that name. Is it yours?"
        fresh = self._screen.button("No, start afresh", partial(self.afresh, name))
        self._show_offers(words, namesakes, "Yes, carry on", fresh)
        self._screen.announce(words)
        self._screen.focus(self._offers.children[0])

    def afresh(self, name: str) -> None:
        setup = self.setup() or ClassSetup()
        self._open(Work.begin(question_set(self._subject, setup.rules), name), setup)

    def carry_on(self, work: Work) -> None:
        setup = self.setup()
        work = self._store.take(work)
        work.unseal(setup.words if setup else ())
        if self._is_another_quiz(work):
            self._screen.notify("Your work was on another quiz with this title. This one is new.")
            self.afresh(work.name)
            return
        # An open copy of a test would ask other questions, in place of those that were answered.
        stays = work.is_sealed and isinstance(self._subject, QuizSource) and self._subject.varies
        if not (stays or work.is_on(self._subject)):
            work.move_to(question_set(self._subject, work.question_set().rules))
            self._screen.notify(
                "This is another version of the quiz. Your answers are kept for the questions that have not "
                "changed. Hand in again when you finish.",
                "info",
            )
        if setup is None or work.rules == changes_in(setup.rules):
            self._open(work, setup)
        elif not (work.prediction or work.answered):
            self._change_rules(work, setup)
        else:
            self._open(work, setup)
            self._screen.notify(
                "This work was begun under other rules than your class’s, and keeps them. "
                "To use the class’s rules, press your name at the top and start again.",
                "info",
            )

    def _is_another_quiz(self, work: Work) -> bool:
        """A quiz that was given no id is known by its title. A new version keeps most of the questions."""
        new, old = self._subject, work.quiz
        if not isinstance(new, QuizSource) or old is None or new.id != id_from_title(new.title):
            return False
        if work.is_on(new) or (work.is_sealed and new.varies) or not work.answered:
            return False
        then, now = (question_set(each, work.question_set().rules) for each in (old, work.own_copy(new)))
        kept = {each.stamp for each in then.questions} & {each.stamp for each in now.questions}
        return 2 * len(kept) < min(old.size, new.size)

    def use_class_code(self, typed: str) -> None:
        """For work already begun: it applies at the next `carry_on`. A bad code changes nothing."""
        if not kind_of(self._id).takes_class_code and codes.kind_of(typed) == "Q":
            given = quiz_file.from_code(typed)
            asked = question_set(self._subject, (self._given or ClassSetup()).rules)
            lifts = isinstance(self._subject, QuizSource) and self._subject.sealed and not given.source.sealed
            if given.source.id != asked.id or not (lifts or given.source == self._subject):
                raise LessonError(
                    "That code is for another quiz or version. Press “Another quiz” to open it."
                )
            typed = class_setup.code_of(given.setup or ClassSetup())
        question_set(self._subject, class_setup.from_code(typed).rules)
        self._class.value = typed

    def _change_rules(self, work: Work, setup: ClassSetup) -> None:
        """Before a prediction or an answer, nothing that a student has done depends on the rules."""
        changed = Work.begin(question_set(self._subject, setup.rules), work.name)
        changed.step, changed.passed = work.step, work.passed
        if work.held:
            changed.hold(work.lock)
        self._open(changed, setup)
        self._known.pop(work.id, None)
        self._store.forget(work)

    def _open(self, work: Work, setup: ClassSetup | None) -> None:
        work = self._store.take(work)
        lock = setup.locks.get(self._id, "") if setup else ""
        if lock:
            work.hold(lock)
        elif setup and self._id in setup.lifted:
            work.release()
        self._begin(work)

    def _bring(self, work: Work) -> None:
        if work.set_id != self._id:
            raise LessonError(
                f"That work is for {name_of(work.subject)}, and this is {name_of(self._subject)}."
            )
        self.carry_on(work)

    def _bring_code(self) -> None:
        self._bring(works.from_code(self._code.value))

    def _bring_file(self, data: bytes, name: str) -> None:
        self._bring(works.from_file(data, name))
