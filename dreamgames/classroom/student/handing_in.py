"""Handing in: how the work stands, what was missed, and the one code that carries it all."""

from collections.abc import Iterator
from functools import partial

from dreamgames.classroom.lessons.skills import skill_named
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted, listed

_WIN_BACK = "To win a mark back, open its question and press “Another like this”."
_LEFT = {
    "blank": "Not answered:",
    "wrong": "Not right yet.",
    "rough": "Rounded too much.",
    "late": "Not right at the first try.",
    "shown": "You saw the answer.",
}


def standing(work: Work) -> str:
    if work.is_practice:
        return f"You have answered {counted(work.answered, 'question')}."
    marks = [works.mark(work, each) for each in work.question_set().questions if each.counts]
    answered = sum(each.status != "blank" for each in marks)
    said = f"You have answered {answered} of the {counted(len(marks), 'question')}"
    if work.held or not answered:
        return f"{said}."
    return f"{said}, and got {sum(each.right for each in marks)} right."


def _left(work: Work) -> list[tuple[Question, str]]:
    """What was missed or is blank, and why. Under a hold, only the blanks can be told."""
    found = []
    for question in work.question_set().questions:
        status = works.mark(work, question).status
        if not question.is_extension and (status == "blank" or (status in _LEFT and not work.held)):
            found.append((question, _LEFT["late" if status == "wrong" and question.one_try else status]))
    return found


def still_to_do(work: Work) -> str:
    """For a page that has no room for a button to each question."""
    left = [question for question, _ in _left(work) if question.counts]
    if not left:
        return ""
    words = f"Go back to {listed([each.name.lower().replace('exit', 'the exit') for each in left])}."
    return f"{words} {_WIN_BACK}" if any(advice.can_win_back(work, each) for each in left) else words


def _code(work: Work) -> Markup:
    holds = "your answers, your prediction and your play" if work.lesson else "all your answers"
    try:
        code = kit.copyable(works.code_of(work), "answers code")
        words = f"Give your teacher this one code. It holds {holds}, and opens them on another computer."
    except SaveError:
        code, words = Markup(), "This is too long for a code, so give your teacher the file."
    file = kit.download("Download my answers file", works.file_name(work), works.text_of(work))
    same = "If your teacher wants a file, it holds the same: " if code else ""
    return markup.html_of([words]) + code + tag("p", tag("span", same, css="dg-soft"), file)


class HandInStep(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self._standing, self._advice, self._code = (kit.markup() for _ in range(3))
        self._left = kit.column(css="missed")
        self._listed: list[tuple[Question, str]] = []
        self.widget = kit.column(self._standing, self._left, self._advice, self._code, css="card")

    def draw(self) -> None:
        work, left = self.work, _left(self.work)
        self._standing.value = tag("h3", "Hand in") + markup.html_of([f"**{standing(work)}**"])
        if left != self._listed:
            old, self._listed = self._left.children, left
            self._left.children = list(self._rows(left))
            kit.discard(*old)
        kit.show(self._left, left)
        can_win_back = any(advice.can_win_back(work, question) for question, _ in left)
        self._advice.value = tag("p", _WIN_BACK) if can_win_back else ""
        kit.show(self._advice, can_win_back)
        self._code.value = _code(work)

    def _button(self, question: Question) -> kit.Widget:
        go = partial(self.student.revisit, question)
        return self.screen.button(question.name, go, "small", name=f"Go to {question.name.lower()}")

    def _rows(self, left: list[tuple[Question, str]]) -> Iterator[kit.Widget]:
        for question, why in left:
            if why != _LEFT["blank"]:
                about = (
                    tag("span", skill_named(question.skill).title, css="dg-soft") if question.skill else ""
                )
                yield kit.row(self._button(question), kit.markup(tag("p", why, " ", about)), css="one-missed")
        if blank := [question for question, why in left if why == _LEFT["blank"]]:
            yield kit.row(kit.markup(tag("p", _LEFT["blank"])), *map(self._button, blank))
