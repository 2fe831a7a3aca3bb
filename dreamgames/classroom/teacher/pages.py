"""The panel's simpler pages: the plan, printables and the class's data."""

from functools import partial

from dreamgames.classroom.handouts import plan, printing
from dreamgames.classroom.handouts.printing.folder import stamped
from dreamgames.classroom.handouts.printing.quiz_sheets import for_quiz
from dreamgames.classroom.teacher.class_chart import ClassChart
from dreamgames.classroom.teacher.controls import ConfirmButton, RevealSwitch, StoredChoice
from dreamgames.classroom.teacher.paste_box import PasteBox
from dreamgames.classroom.teacher.quizzes.versions import VersionCount, versions_of
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.content.themes import THEMES
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit

_COVERED = Markup(
    '<p class="dg-card">This gives answers away. Press <b>Show answers</b> when the class cannot see.</p>'
)


class PlanPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        parts = ("Aims and timings", "Other routes", "Standards", "Discussion", "The working", "Solutions")
        self._part = StoredChoice(teacher, "Plan", {part: part for part in parts}, self.draw, "grow minor")
        self._answers = RevealSwitch(teacher, "Show answers", self.draw)
        self._body = kit.markup(css="plan")
        self.widget = kit.column(kit.row(self._part.widget, self._answers.widget, css="toolbar"), self._body)

    def cover(self) -> None:
        self._body.value = ""

    def draw(self) -> None:
        lesson, answers = self._teacher.lesson, self._answers.on
        match self._part.value:
            case "Aims and timings":
                body = plan.aims(lesson) + plan.timings(lesson) + (plan.outcome(lesson) if answers else "")
            case "Standards":
                body = plan.curriculum(lesson)
            case "Discussion":
                body = plan.discussion(lesson, answers=answers)
            case _ if not answers:
                self._body.value = _COVERED
                return
            case "Other routes":
                body = plan.route(lesson) + plan.on_paper(lesson)
            case "The working":
                body = plan.working(lesson)
            case _:
                body = plan.solutions(lesson)
        self._body.value = kit.scrolling(body, self._part.value, "dg-card dg-fitted")


class PrintPage(TeacherPage):
    """A file is made only when asked for: all of them would be megabytes in the page."""

    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        looks = {name: f"{name.capitalize()}: {THEMES[name].blurb}" for name in ("friends", "classic")}
        self._theme = StoredChoice(teacher, "The games’ look", looks, self.draw, "minor")
        self._list = kit.column(css="card")
        self._listed: object = None
        words = (
            "Make a page, download it, open it and print it. Each follows this class’s rules, "
            "and fits A4 and Letter."
        )
        self._versions = VersionCount(teacher)
        self.widget = kit.column(
            kit.markup(tag("p", words)), self._versions.widget, self._list, self._theme.widget
        )

    def _printables(self) -> list[printing.Printable]:
        if self._teacher.in_quiz:
            return for_quiz(versions_of(self._teacher), self._teacher.record.rules)
        lesson = self._teacher.lesson
        return printing.for_lesson(lesson) + printing.for_games(lesson.rules, THEMES[self._theme.value])

    def cover(self) -> None:
        old, self._list.children, self._listed = self._list.children, (), None
        kit.discard(*old)

    def draw(self) -> None:
        self._versions.draw()
        wanted = (
            self._teacher.subject,
            self._teacher.record.rules,
            self._theme.value,
            self._versions.widget.value,
        )
        kit.show(self._theme.widget, not self._teacher.in_quiz)
        if wanted != self._listed:
            self.cover()
            self._list.children, self._listed = [self._row(each) for each in self._printables()], wanted

    def _row(self, printable: printing.Printable) -> kit.Widget:
        words = Markup('<p>{}: <b>{}</b>. <span class="dg-soft">{}</span></p>').format(
            printable.subject, printable.title, printable.copies
        )
        link = kit.markup()
        make = self._teacher.screen.button(
            "Make", partial(self._make, printable, link), name=f"Make: {printable.title}"
        )
        return kit.row(kit.markup(words, "grow"), make, link, css="printable")

    def _make(self, printable: printing.Printable, link: kit.Widget) -> None:
        name = printable.file_name
        link.value = kit.download(f"Download {name}", name, stamped(printable.make()), "text/html")
        self._teacher.screen.announce(f"{printable.title} is ready to download.")


class DataPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self._paste_box = PasteBox(
            teacher, "Paste the whole class chat here, names and all. Or upload sheets, saves or zips."
        )
        self._chart, self._unused = ClassChart(teacher, sample=True), kit.markup()
        self._clear = ConfirmButton(
            teacher.screen,
            "Clear this lesson’s data",
            "Delete this lesson’s results and its hand-ins?",
            self._empty,
        )
        self.widget = kit.column(
            self._paste_box.widget, self._unused, self._chart.widget, self._clear.widget, css="under-more"
        )

    def cover(self) -> None:
        self._paste_box.cover()
        self._chart.cover()
        self._clear.close()

    def draw(self) -> None:
        self._paste_box.draw()
        self._chart.draw()
        record, lesson = self._teacher.record, self._teacher.lesson
        totals = record.pool(lesson.number).for_lesson(lesson.number).totals
        has_results = totals.spins or totals.single_faces or totals.games or totals.scores
        self._unused.value = ""
        if has_results and not len(record.data(lesson).trials):
            words = (
                f"The pool holds {totals.amounts()}, but none of it is the kind of "
                f"{lesson.experiment.trial} that this lesson charts. Is the right lesson chosen?"
            )
            self._unused.value = tag("p", words, css="dg-refused")

    def _empty(self) -> None:
        with self._teacher.store.changing() as record:
            record.clear(self._teacher.number)
        self._teacher.begin()
