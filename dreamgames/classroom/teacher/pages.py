"""The panel's simpler pages: the plan, printables, the class's data and hand-ins."""

from functools import partial
from html import escape

from dreamgames.classroom import printing
from dreamgames.classroom.printing.folder import stamped
from dreamgames.classroom.teacher import mark_book, plan
from dreamgames.classroom.teacher.class_chart import ClassChart
from dreamgames.classroom.teacher.hand_ins import PRACTICE
from dreamgames.classroom.teacher.paste_box import PasteBox
from dreamgames.classroom.teacher.session import (
    SIMULATED,
    Confirm,
    Switch,
    TeacherPage,
    TeacherSession,
    sample_class,
)
from dreamgames.content.themes import THEMES
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.wording import counted

_COVERED = (
    '<p class="dg-card">This gives answers away. Press <b>Show answers</b> when the class cannot see.</p>'
)


class PlanPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        parts = ("Aims and timings", "Other routes", "Standards", "Discussion", "The working", "Solutions")
        self._part = ButtonGroup(
            teacher.screen, "Plan", {p: p for p in parts}, parts[0], lambda _: self.draw(), "grow minor"
        )
        self._answers = Switch(teacher.screen, "Show answers", self.draw)
        self._body = kit.html(css="plan")
        self.widget = kit.column(kit.row(self._part.widget, self._answers.widget, css="toolbar"), self._body)

    def cover(self) -> None:
        self._answers.set(False)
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
        self._theme = ButtonGroup(
            teacher.screen, "The games’ look", looks, "friends", lambda _: self._restyle(), "minor"
        )
        self._rows = [
            (
                kit.html(css="grow"),
                teacher.screen.button("Make", partial(self._make, index), name=f"Make: {each.title}"),
                kit.html(),
            )
            for index, each in enumerate(self._printables())
        ]
        self.widget = kit.column(
            kit.html(
                "<p>Make a page, download it, open it and print it. Each follows this class’s rules, "
                "and fits A4 and Letter.</p>"
            ),
            kit.column(*(kit.row(*row, css="printable") for row in self._rows), css="card"),
            self._theme.widget,
        )

    def _printables(self) -> list[printing.Printable]:
        lesson = self._teacher.lesson
        return printing.for_lesson(lesson) + printing.for_games(lesson.rules, THEMES[self._theme.value])

    def cover(self) -> None:
        for _, _, link in self._rows:
            link.value = ""

    def _restyle(self) -> None:
        self.cover()
        self.draw()

    def draw(self) -> None:
        for each, (words, _, _) in zip(self._printables(), self._rows, strict=True):
            group = escape(each.group.partition(":")[0])
            words.value = f'<p>{group}: <b>{each.title}</b>. <span class="dg-soft">{each.copies}</span></p>'

    def _make(self, index: int) -> None:
        each, link = self._printables()[index], self._rows[index][2]
        link.value = kit.download(
            f"Download {each.file_name}", each.file_name, stamped(each.make()), "text/html"
        )
        self._teacher.screen.announce(f"{each.title} is ready to download.")


class DataPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self._tray = PasteBox(
            teacher, "Paste the whole class chat here, names and all. Or upload saves, CSV, TSV or xlsx."
        )
        self._chart, self._unused = ClassChart(teacher, sample=True), kit.html()
        self._clear = Confirm(
            teacher.screen, "Clear this lesson’s data", "Delete what this lesson has pooled?", self._empty
        )
        self.widget = kit.column(
            self._tray.widget, self._unused, self._chart.widget, self._clear.widget, css="under-more"
        )

    def cover(self) -> None:
        self._tray.cover()
        self._chart.cover()
        self._clear.close()

    def draw(self) -> None:
        self._tray.draw()
        self._chart.draw()
        experiment, pool = self._teacher.lesson.experiment, self._teacher.record.pool(self._teacher.number)
        totals = pool.for_lesson(self._teacher.number).totals
        idle = (totals.spins or totals.games or totals.scores) and not len(
            self._teacher.record.data(self._teacher.lesson).trials
        )
        self._unused.value = (
            f'<p class="dg-refused">The pool holds {totals.amounts()}, but none of it is the kind of '
            f"{experiment.trial} that this lesson charts. Is the right lesson chosen?</p>"
            if idle
            else ""
        )

    def _empty(self) -> None:
        with self._teacher.store.changing() as record:
            record.pools.pop(self._teacher.number, None)
            record.sessions.pop(self._teacher.number, None)
            record.hand_ins.skipped.clear()
        self._teacher.begin()


class HandInsPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher = teacher
        self._tray = PasteBox(
            teacher, "Paste students’ answers codes here, or upload their files, a form’s sheet or a zip."
        )
        self._names = Switch(teacher.screen, "Show names and answers", self.draw)
        self._sample = Switch(teacher.screen, "Try a simulated class", self.draw)
        self._count, self._csv, self._body = kit.html(css="grow amounts"), kit.html(), kit.html()
        self.widget = kit.column(
            self._tray.widget,
            kit.row(self._count, self._sample.widget, self._names.widget, self._csv),
            self._body,
            kit.html(f'<p class="dg-soft">{PRACTICE}</p>'),
        )

    def cover(self) -> None:
        self._tray.cover()
        self._names.set(False)
        self._sample.set(False)
        self._body.value = self._csv.value = ""

    def draw(self) -> None:
        teacher, made_up = self._teacher, self._sample.on
        self._tray.draw()
        phones = [work for work in teacher.session.phones.values() if work.answers]
        students = (
            sample_class(teacher.number, teacher.record.rules)
            if made_up
            else teacher.record.hand_ins.of(teacher.number) + phones
        )
        rows = mark_book.student_rows(students, teacher.record.rules)
        self._count.value = f"<p><b>{counted(len(rows), 'hand-in')}</b></p>"
        name = f"lesson-{teacher.number}-{'simulated-' * made_up}answers.csv"
        self._csv.value = (
            kit.download("Download the CSV", name, mark_book.csv_of(rows), "text/csv") if rows else ""
        )
        self._body.value = SIMULATED * made_up + self._table(rows)

    def _table(self, rows: list[mark_book.StudentRow]) -> str:
        if not rows:
            return '<p class="dg-card">Nothing yet. A lesson’s last step gives a code or a file.</p>'
        if not self._names.on:
            return '<p class="dg-card">The table is hidden, in case this is on the projector.</p>'
        slips = (
            f"**{name}, {counted(count, 'student')}:** {why}"
            for name, count, why in mark_book.common_mistakes(rows)[:5]
        )
        common = f"<h3>Commonest first mistakes, and what they were told</h3>{plan.items(slips)}"
        return (
            kit.scrolling(mark_book.html_of(rows), "Answers by student and question", "dg-card")
            + f'<p class="dg-soft">{mark_book.KEY}</p>'
            + (common if mark_book.common_mistakes(rows) else "")
        )
