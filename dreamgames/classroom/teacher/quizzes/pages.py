"""The list of a class's quizzes, and the ways to begin one."""

from functools import partial
from itertools import count

from dreamgames.classroom.quizzes import sealing
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.reveal_words import MAX_WORD
from dreamgames.classroom.quizzes.source import MAX_TITLE, QuizEntry, QuizError, QuizSource, id_from_title
from dreamgames.classroom.records import class_setup, holds, quiz_file
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.quiz_file import GivenQuiz
from dreamgames.classroom.student.session import text_box
from dreamgames.classroom.teacher.quizzes.exam_builder import ExamBuilder
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, name_key, tidy

_ABOUT = "Write your own questions, or take them from the skills, the lessons or the explorer."
# How much of a title leaves room for a number.
_STEM = MAX_TITLE - 6


def typed_title(typed: str) -> str:
    if not tidy(typed):
        raise QuizError("Type a title for the quiz first.")
    return typed


def check_title(teacher: TeacherSession, quiz: QuizSource) -> None:
    """A title is only a label, but two that are typed alike here would be mixed up."""
    others = (each for each in teacher.store.catch_up().quizzes.values() if each.id != quiz.id)
    if any(name_key(each.title) == name_key(quiz.title) for each in others):
        raise QuizError(f"This class has a quiz called “{quiz.title}” already. Choose another title.")


def _free_title(teacher: TeacherSession, title: str) -> str:
    taken = {name_key(each.title) for each in teacher.store.catch_up().quizzes.values()}
    titles = (f"{title[:_STEM]} ({number})" if number > 1 else title for number in count(1))
    return next(each for each in titles if name_key(each) not in taken)


class QuizListPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._title = text_box(screen, "Title of a new quiz", self._new)
        self._code = text_box(screen, "Quiz code", self._paste, "DGQ…")
        limit = quiz_file.MAX_STUDENTS_BYTES
        upload = screen.upload_button("Open a quiz file", self._upload, accept="", limit=limit)
        self._builder, self._which = ExamBuilder(teacher, self._make_test), kit.markup()
        self._word = text_box(screen, "That quiz is sealed. Its reveal word", self._open_sealed)
        self._unseal = kit.row(self._word, screen.button("Unseal it", self._open_sealed), css="entry")
        self._namesake = kit.row(
            self._which,
            screen.button("Keep both", partial(self._settle, True), "primary"),
            screen.button("Replace the old one", partial(self._settle, False)),
        )
        self._wait_with(None)
        self._list = kit.column(css="card")
        new = kit.column(
            kit.markup(tag("h3", "Write a quiz") + tag("p", _ABOUT)),
            kit.row(self._title, screen.button("Start the quiz", self._new, "primary"), css="entry"),
            css="card",
        )
        old = kit.column(
            kit.markup(tag("h3", "Open a quiz from somewhere else")),
            kit.row(self._code, screen.button("Open this code", self._paste), css="entry"),
            kit.row(kit.styled(upload, "small")),
            self._unseal,
            self._namesake,
            css="card",
        )
        self.widget = kit.column(self._list, self._builder.widget, kit.row(new, old, css="settings"))

    def draw(self) -> None:
        record = self._teacher.record
        self._builder.draw()
        rows = [
            self._row(quiz, "Open", counted(len(record.students(quiz.id)), "hand-in"))
            for quiz in record.quizzes.values()
        ]
        listed = set(record.quizzes)
        for other in self._teacher.store.latest():
            elsewhere = [quiz for quiz in other.quizzes.values() if quiz.id not in listed and quiz.entries]
            rows += [self._row(quiz, "Copy to this class", f"in {other.name}") for quiz in elsewhere]
            listed |= other.quizzes.keys()
        old, self._list.children = self._list.children, rows
        kit.discard(*old)
        kit.show(self._list, rows)

    def _row(self, quiz: QuizSource, label: str, about: str) -> kit.Widget:
        words = Markup('<p><b><bdi>{}</bdi></b> <span class="dg-soft">{}, {}</span></p>').format(
            quiz.title, counted(quiz.size, "question"), about
        )
        button = self._teacher.screen.button(
            label, partial(self._choose, quiz), name=f"{label}: {quiz.title}"
        )
        return kit.row(kit.markup(words, "grow"), button, css="printable")

    def _choose(self, quiz: QuizSource) -> None:
        if quiz.id in self._teacher.store.catch_up().quizzes:
            self._teacher.open_quiz(quiz.id)
        else:
            self._take(quiz)

    def _new(self) -> None:
        quiz = QuizSource.new(typed_title(self._title.value))
        check_title(self._teacher, quiz)
        self._title.value = ""
        self._take(quiz)

    def _make_test(self, title: str, entries: list[QuizEntry]) -> None:
        teacher = self._teacher
        test = QuizSource.new(_free_title(teacher, title)).edited(entries=entries)
        questions_of(test, teacher.record.rules)
        with teacher.store.changing() as record:
            record.keep_quiz(test)
            holds.hold_back(record, test.id)
        teacher.open_quiz(test.id)
        teacher.screen.announce(f"{test.title} is ready, with its answers held back.")
        teacher.screen.scroll_into_view()

    def _paste(self) -> None:
        self._open(quiz_file.from_code(self._code.value))
        self._code.value = ""

    def _upload(self, data: bytes, name: str) -> None:
        self._open(quiz_file.from_file(data, name, self._teacher.record.rules))

    def cover(self) -> None:
        self._wait_with(None)

    def _wait_with(self, given: GivenQuiz | None) -> None:
        """For its reveal word if it is sealed, and otherwise to be told whether it replaces its namesake."""
        self._waiting, self._word.value = given, ""
        kit.show(self._unseal, given and given.source.sealed)
        kit.show(self._namesake, given and not given.source.sealed)

    def _open(self, given: GivenQuiz) -> None:
        record, (quiz, setup) = self._teacher.store.catch_up(), given
        old = record.quizzes.get(quiz.id)
        copies = (each for each in record.quizzes.values() if each.title.startswith(quiz.title[:_STEM]))
        same = next((each for each in copies if each.version == quiz.version), None)
        if quiz.sealed and old and not old.sealed:
            self._teacher.open_quiz(old.id)
        elif quiz.sealed:
            self._wait_with(given)
            self._teacher.screen.focus(self._word)
        elif not (old and old.entries and quiz.id == id_from_title(quiz.title)):
            self._take(quiz.undealt, setup)
        elif same:
            self._take(same, setup)
        else:
            # With no id of its own, nothing tells an edit of that quiz from another one.
            self._wait_with(given)
            self._which.value = tag(
                "p", f"This class has a quiz called “{old.title}” already, with other questions."
            )
            self._teacher.screen.focus(self._namesake.children[1])

    def _open_sealed(self) -> None:
        if self._waiting is None:
            return
        word, (quiz, setup) = tidy(self._word.value)[:MAX_WORD], self._waiting
        if (opened := sealing.opened(quiz, [word])) is None:
            raise QuizError("That is not this quiz’s reveal word.")
        with self._teacher.store.changing() as record:
            holds.open_hand_ins(record, word)
            record.hold(quiz.id, word, class_setup.seal(word, quiz.id))
        self._take(opened.undealt, setup)

    def _settle(self, keep_both: bool) -> None:
        if self._waiting:
            quiz, setup = self._waiting
            self._take(
                quiz.copied(_free_title(self._teacher, quiz.title)) if keep_both else quiz.undealt, setup
            )

    def _take(self, quiz: QuizSource, setup: ClassSetup | None = None) -> None:
        """A quiz that is held in its code or in another class is held here too.

        It does not share another class's word, which that class may be told first.
        """
        teacher = self._teacher
        old = teacher.store.catch_up().quizzes.get(quiz.id)
        is_held = (setup and setup.locks) or any(quiz.id in each.held for each in teacher.store.latest())
        teacher.keep_quiz(quiz)
        if is_held and old is None:
            with teacher.store.changing() as record:
                holds.hold_back(record, quiz.id)
        teacher.open_quiz(quiz.id)
        if old and old.entries and old.entries != quiz.entries:
            words = "This replaces your version of this quiz. Undo brings that back. No mark has changed."
            teacher.screen.notify(words, "info")
