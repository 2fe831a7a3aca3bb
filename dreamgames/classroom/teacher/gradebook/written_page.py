"""Scoring written answers: one question at a time, and one answer after another."""

from functools import partial
from typing import NamedTuple

from dreamgames.classroom.gradebook import entering
from dreamgames.classroom.gradebook.marks import figure, gradebook_of
from dreamgames.classroom.handouts import plan
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records.gradebook_facts import Scored
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.teacher.controls import RevealSwitch
from dreamgames.classroom.teacher.gradebook.parts import HIDDEN, NAMES, Chooser, soft, text_field
from dreamgames.classroom.teacher.session import TeacherPage, TeacherSession
from dreamgames.render.html import Markup, join, tag
from dreamgames.widgets import kit
from dreamgames.wording import printable

_BUTTONS = 11
_NOTHING = Markup(
    '<p class="dg-card">No written answers yet. A quiz can ask for them, and so do lessons.</p>'
)


class _WrittenReply(NamedTuple):
    label: str
    work: Work
    question: Question
    score: Scored | None

    @property
    def html(self) -> Markup:
        lines = map(printable, self.work.answer(self.question.id).latest.splitlines())
        return tag("blockquote", join(lines, tag("br")), css="dg-own-words", dir="auto")


class WrittenPage(TeacherPage):
    def __init__(self, teacher: TeacherSession) -> None:
        self._teacher, screen = teacher, teacher.screen
        self._replies: list[_WrittenReply] = []
        self._open = ""
        self._names = RevealSwitch(teacher, NAMES, self.draw)
        self._question = Chooser(screen, "Written question", self._turn, "bare grow")
        self._notice, self._asked, self._reply = kit.markup(), kit.markup(css="card"), kit.markup()
        self._buttons = [
            screen.button(str(each), partial(self._score, str(each)), name=f"Give {each}")
            for each in range(_BUTTONS)
        ]
        self._points, self._note = text_field("Another score", "narrow"), text_field("Note to yourself")
        screen.on_enter(self._points, self._score)
        self._scoring = kit.column(
            kit.row(*self._buttons),
            kit.row(
                self._note, self._points, screen.button("Save the score", self._score, "small"), css="entry"
            ),
            kit.row(
                screen.button("Previous answer", partial(self._step, -1), "small repeat"),
                screen.button("Next answer", partial(self._step, 1), "small repeat"),
            ),
        )
        self._body = kit.row(self._asked, kit.column(self._reply, self._scoring, css="card"), css="settings")
        self.widget = kit.column(kit.row(self._question.widget, self._names.widget), self._notice, self._body)

    def cover(self) -> None:
        self._asked.value = self._reply.value = self._points.value = self._note.value = ""
        self._replies, self._open = [], ""

    def _by_question(self) -> dict[tuple[str, str, str], tuple[str, list[_WrittenReply]]]:
        """Those with points come first. A question that was reworded is another one."""
        record, found = self._teacher.record, dict[tuple[str, str, str], tuple[str, list[_WrittenReply]]]()
        book = gradebook_of(record)
        for column in book.columns:
            works = ((row.label, each.work) for row in book.rows for each in row.marks[column.key].pieces)
            for label, work in works:
                for question in work.question_set().questions if work else ():
                    if (
                        work
                        and work.answer(question.id).judged.status == "unmarked"
                        and not question.marks_itself
                    ):
                        key, title = (
                            (column.key, question.id, question.stamp),
                            f"{column.short}: {question.name}",
                        )
                        reply = _WrittenReply(label, work, question, record.score_of(work, question.id))
                        found.setdefault(key, (title, []))[1].append(reply)
        return dict(sorted(found.items(), key=lambda pair: not pair[1][1][0].question.counts))

    def draw(self) -> None:
        found = self._by_question()
        self._question.offer(
            (f"{title} ({_progress(replies)})", key) for key, (title, replies) in found.items()
        )
        is_showing = bool(found) and self._names.on
        self._notice.value = "" if is_showing else HIDDEN if found else _NOTHING
        for widget, shown in (
            (self._question.widget, found),
            (self._names.widget, found),
            (self._body, is_showing),
        ):
            kit.show(widget, shown)
        if not is_showing:
            self.cover()
            return
        self._replies = found[self._question.value][1]
        question = self._replies[0].question
        self._asked.value = tag("div", plan.asked(question), plan.solution(question), css="dg-plan")
        kit.show(self._scoring, question.counts)
        if question.counts:
            self._draw_reply()
        else:
            every = join(tag("p", tag("b", tag("bdi", each.label))) + each.html for each in self._replies)
            self._reply.value = soft("This question has no points.") + kit.scrolling(every, "Their answers")

    @property
    def _at(self) -> int:
        """Of the open answer, or else of the first that has no score."""
        ranks = [(each.work.id != self._open, each.score is not None) for each in self._replies]
        return ranks.index(min(ranks))

    def _draw_reply(self) -> None:
        at = self._at
        reply = self._replies[at]
        if reply.work.id != self._open:
            self._open, self._points.value = reply.work.id, ""
            self._note.value = reply.score.note if reply.score else ""
        most = figure(reply.question.points)
        status = (
            f"Scored {figure(reply.score.points)} of {most}." if reply.score else f"Score it out of {most}."
        )
        if all(each.score for each in self._replies):
            status = f"{status} Every answer to this question has its score."
        head = tag("h3", f"Answer {at + 1} of {len(self._replies)}: ", tag("bdi", reply.label))
        self._reply.value = head + reply.html + tag("p", status)
        for points, button in enumerate(self._buttons):
            kit.show(button, points <= reply.question.points < _BUTTONS)
            button.on = bool(reply.score and reply.score.points == points)

    def _turn(self) -> None:
        self.cover()
        self.draw()

    def _step(self, by: int) -> None:
        reply = self._replies[(self._at + by) % len(self._replies)]
        self._open, self._points.value = reply.work.id, ""
        self._note.value = reply.score.note if reply.score else ""
        self._draw_reply()

    def _score(self, typed: str = "") -> None:
        reply = self._replies[self._at]
        # A note can be added to a score that is there.
        typed = typed or self._points.value or (figure(reply.score.points) if reply.score else "")
        points = entering.read_points(typed, reply.question.points)
        with self._teacher.store.changing() as record:
            entering.score(record, reply.work, reply.question.id, points, self._note.value)
        if any(each.score is None for each in self._replies if each is not reply):
            self._open = ""
        self._teacher.screen.announce(f"{reply.label}: {figure(points)}.")
        self._teacher.redraw()


def _progress(replies: list[_WrittenReply]) -> str:
    if not replies[0].question.counts:
        return f"{len(replies)} to read"
    waiting = sum(each.score is None for each in replies)
    return f"{waiting} to score" if waiting else "all scored"
