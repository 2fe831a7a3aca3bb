"""The page where a teacher writes, orders and tries a quiz's questions."""

from collections.abc import Callable, Sequence
from functools import partial

from dreamgames.classroom.handouts import plan
from dreamgames.classroom.handouts.printing.quiz_sheets import keyed
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.quizzes.building import question_of
from dreamgames.classroom.quizzes.draft import draft_of
from dreamgames.classroom.quizzes.source import QuizEntry, QuizError
from dreamgames.classroom.records import holds
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.quiz_panel import quiz_questions
from dreamgames.classroom.student.session import StudentSession, text_box
from dreamgames.classroom.student.work_store import WorkStore
from dreamgames.classroom.teacher.controls import RevealSwitch, StoredChoice
from dreamgames.classroom.teacher.quizzes.pickers import ExplorerPicker, LessonPicker, SkillPicker
from dreamgames.classroom.teacher.quizzes.question_form import QuestionForm
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.classroom.teacher.view import EDITOR_TOPIC, WRITING
from dreamgames.errors import DreamGamesError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted

_LIST, _WRITE, _LESSON, _TRY = "All questions", WRITING, "From a lesson", "Try it as a student"
_EMPTY = "No questions yet. Write one, or take one from a skill, a lesson or the explorer."
_SEALED = "Some hand-ins are not marked. They are sealed under a reveal word that this class lacks."
_EDITED = (
    "Work that is already handed in keeps the questions that those students saw, and its marks. "
    "Students need the new quiz code to get this change."
)


class _ForgetfulStore(WorkStore):
    def keep(self, work: Work) -> None:
        """A teacher's own try is no student's work."""


class _StudentPreview(TeacherPage):
    """The students' own page."""

    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, self.widget = teacher, kit.column()
        self._showing: object = None

    def cover(self) -> None:
        old, self.widget.children, self._showing = self.widget.children, (), None
        kit.discard(*old)

    def draw(self) -> None:
        teacher = self._teacher
        if self._showing == (teacher.quiz, teacher.record.rules):
            return
        self.cover()
        self._showing = teacher.quiz, teacher.record.rules
        try:
            work = Work.begin(teacher.question_set, "Teacher")
        except QuizError as problem:
            self.widget.children = [kit.markup(tag("p", problem, css="dg-card"))]
            return
        store = _ForgetfulStore(teacher.screen, work.set_id)
        step = quiz_questions(StudentSession(teacher.screen, store, work, lambda: None))
        step.draw()
        self.widget.children = [step.widget]


class _QuestionRow:
    """One place in the list. It outlasts a reordering, so the keyboard's focus is not lost."""

    def __init__(self, teacher: TeacherSession, at: int, actions: dict[str, Callable[[int], None]]) -> None:
        self.words = kit.markup(css="grow")
        self.buttons = {
            label: teacher.screen.button(label, partial(act, at), "small", name=f"{label}: question {at + 1}")
            for label, act in actions.items()
        }
        self.widget = kit.row(self.words, kit.row(*self.buttons.values()), css="printable quiz-row")


class QuizEditorPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._rows: list[_QuestionRow] = []
        self._listed: Sequence[QuizEntry] = ()
        self._list, self._empty = kit.column(css="card"), kit.markup(tag("p", _EMPTY, css="dg-card"))
        self._form = QuestionForm(teacher, self._save, lambda: self._part.choose(_LIST))
        self._parts: dict[str, TeacherPage | QuestionForm] = {
            _WRITE: self._form,
            "From a skill": SkillPicker(teacher, self._add),
            _LESSON: LessonPicker(teacher, self._add),
            "From the explorer": ExplorerPicker(teacher, self._add_and_show),
            _TRY: _StudentPreview(teacher),
        }
        names = {name: name for name in (_LIST, *self._parts)}
        self._part = StoredChoice(teacher, EDITOR_TOPIC, names, self._turn, "grow minor")
        self._answers = RevealSwitch(teacher, "Show answers", self.draw)
        self._undo = screen.button("Undo", self._take_back, "small", name="Undo the last change")
        self._count = kit.markup()
        self._word = text_box(screen, "Reveal word", self._unseal)
        self._sealed = kit.column(
            kit.markup(tag("p", _SEALED)),
            kit.row(self._word, screen.button("Open and mark them", self._unseal, "primary"), css="entry"),
            css="card",
        )
        self.widget = kit.column(
            self._sealed,
            kit.row(self._part.widget, self._count, self._undo, self._answers.widget, css="toolbar"),
            self._empty,
            self._list,
            *(part.widget for part in self._parts.values()),
        )

    def cover(self) -> None:
        for part in self._parts.values():
            part.cover()
        for row in self._rows:
            row.words.value = ""

    def _unseal(self) -> None:
        with self._teacher.store.changing() as record:
            opened = holds.open_hand_ins(record, self._word.value)
        if not opened:
            raise QuizError("That word opens none of them.")
        self._word.value = ""
        self._teacher.screen.notify(f"Opened and marked: {counted(opened, 'hand-in')}.", "info")
        self._teacher.redraw()

    def _turn(self) -> None:
        self.cover()
        self.draw()
        if self._part.value == _WRITE:
            self._form.take_focus()

    def draw(self) -> None:
        teacher, chosen = self._teacher, self._part.value
        entries = teacher.quiz.entries
        self._count.value = tag("p", counted(len(entries), "question"), css="dg-soft")
        kit.show(self._undo, teacher.last_edit and teacher.last_edit[0].id == teacher.quiz.id)
        kit.show(self._count, chosen != _LIST)
        kit.show(self._sealed, any(work.is_sealed for work in teacher.record.works(teacher.set_id)))
        kit.show(self._empty, chosen == _LIST and not teacher.quiz.size)
        for widget in (self._list, self._answers.widget):
            kit.show(widget, chosen == _LIST and entries)
        for name, part in self._parts.items():
            kit.show(part.widget, name == chosen)
        if chosen == _LIST:
            self._draw_list(entries)
        else:
            self._parts[chosen].draw()

    def _draw_list(self, entries: Sequence[QuizEntry]) -> None:
        actions: dict[str, Callable[[int], None]] = {
            "Up": partial(self._move, "Up", -1),
            "Down": partial(self._move, "Down", 1),
            "Edit": self._edit,
            "Remove": self._remove,
        }
        self._rows += [
            _QuestionRow(self._teacher, at, actions) for at in range(len(self._rows), len(entries))
        ]
        self._listed = entries
        self._list.children = [row.widget for row in self._rows[: len(entries)]]
        for at, (row, entry) in enumerate(zip(self._rows, entries, strict=False)):
            row.words.value = self._described(at, entry)
            row.buttons["Up"].disabled = at == 0
            row.buttons["Down"].disabled = at == len(entries) - 1

    def _question(self, entry: QuizEntry) -> Question:
        return question_of(entry, self._teacher.record.rules)

    def _described(self, at: int, entry: QuizEntry) -> Markup:
        origin = f"from lesson {entry.lesson}" if entry.lesson else "from the explorer"
        words = f"{'from a skill' if entry.skill else origin}, and follows the class’s rules"
        if entry.skill and entry.seed is None:
            words = "an example from a skill: each student gets their own"
        about = tag("span", f" · {words}", css="dg-soft")
        heading = tag("p", tag("b", f"Question {at + 1}"), about if entry.follows_rules else "")
        try:
            question = self._question(entry)
        except DreamGamesError as problem:
            return heading + tag("p", problem, css="dg-refused")
        return heading + plan.asked(question) + (keyed(question) if self._answers.on else "")

    def _entries(self) -> list[QuizEntry]:
        """As they are now, since another tab may have changed them."""
        self._teacher.store.catch_up()
        return list(self._teacher.quiz.entries)

    def _find(self, listed_at: int) -> tuple[list[QuizEntry], int]:
        """The entries as they are now, and the place among them of the one that this page lists there."""
        wanted, entries = self._listed[listed_at].id, self._entries()
        if wanted not in (ids := [each.id for each in entries]):
            self.draw()
            raise QuizError("That question has been removed in another tab.")
        return entries, ids.index(wanted)

    def _keep(self, entries: Sequence[QuizEntry], said: str) -> None:
        teacher = self._teacher
        teacher.keep_quiz(teacher.quiz.edited(entries=entries))
        teacher.screen.announce(said)
        if teacher.record.students(teacher.set_id):
            teacher.screen.warn_once(f"edited {teacher.set_id}", _EDITED)
        teacher.redraw()

    def _add(self, entry: QuizEntry) -> None:
        entries = self._entries()
        known = [each.fingerprint for each in entries]
        if entry.fingerprint in known and not (entry.skill and entry.seed is None):
            raise QuizError(f"That is question {known.index(entry.fingerprint) + 1} of this quiz already.")
        self._keep([*entries, entry], f"Added as question {len(entries) + 1}.")

    def _add_and_show(self, entry: QuizEntry) -> None:
        self._add(entry)
        self._part.choose(_LIST)

    def _save(self, entry: QuizEntry, replaces: str) -> None:
        entries = self._entries()
        same = (at for at, each in enumerate(entries) if each.fingerprint == replaces)
        at = next((at for at, each in enumerate(entries) if each.id == entry.id), next(same, None))
        if at is None:
            self._add(entry)
        else:
            entries[at] = entry.model_copy(update={"id": entries[at].id})
            self._keep(entries, f"Question {at + 1} is changed.")

    def _move(self, label: str, by: int, at: int) -> None:
        entries, at = self._find(at)
        by = max(-at, min(by, len(entries) - 1 - at))
        entries.insert(at + by, entries.pop(at))
        self._keep(entries, f"It is question {at + by + 1} now.")
        buttons = self._rows[at + by].buttons
        self._teacher.screen.focus(buttons["Edit"] if buttons[label].disabled else buttons[label])

    def _remove(self, at: int) -> None:
        entries, at = self._find(at)
        del entries[at]
        self._keep(entries, f"Question {at + 1} is removed.")
        self._teacher.screen.focus(self._undo)

    def _edit(self, at: int) -> None:
        teacher = self._teacher
        entries, at = self._find(at)
        entry, draft = entries[at], teacher.view.drafts.get(teacher.quiz.id)
        if draft is None or draft.is_blank:
            teacher.view.drafts[teacher.quiz.id] = draft_of(entry, self._question(entry))
            if entry.follows_rules:
                words = "If you save changes, it will stop following the class’s rules, and lose any diagram."
                words += " Every student will then get this same question." if entry.skill else ""
                teacher.screen.notify(words, "info")
        elif draft.replaces != entry.fingerprint:
            teacher.screen.notify("You have not finished this other question. Save it or discard it first.")
        self._part.choose(_WRITE)

    def _take_back(self) -> None:
        """Whatever another tab has changed since stays."""
        if self._teacher.last_edit:
            before, after, now = (
                {each.id: each for each in entries}
                for entries in (*(quiz.entries for quiz in self._teacher.last_edit), self._entries())
            )
            undone = {
                key: (before if now.get(key) == after.get(key) else now).get(key) for key in before | now
            }
            self._keep(list(filter(None, undone.values())), "Undone.")
            self._teacher.last_edit = None
            self.draw()
