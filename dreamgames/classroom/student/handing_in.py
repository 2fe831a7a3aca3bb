"""Handing in: how many questions are answered, the answers code and the answers file."""

from dreamgames.classroom.questions import markup
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.session import LessonStep, StudentSession
from dreamgames.errors import SaveError
from dreamgames.render.html import Markup, tag
from dreamgames.widgets import kit
from dreamgames.wording import counted


def handing_in(work: Work) -> Markup:
    by_id = works.marks(work)
    marks = [by_id[each.id] for each in work.question_set().questions if each.counts]
    answered = sum(each.status != "blank" for each in marks)
    standing = f"You have answered {answered} of the {counted(len(marks), 'question')}"
    standing += "." if work.held or not answered else f", and got {sum(each.right for each in marks)} right."
    try:
        code = kit.copyable(works.code_of(work), "answers code")
        words = (
            "Give your teacher this code or the file. Either one also opens your work on another computer."
        )
    except SaveError:
        code, words = Markup(), "This is too long for a code, so give your teacher the file."
    file = kit.download("Download my answers file", works.file_name(work), works.text_of(work))
    return (
        tag("h3", "Hand in")
        + markup.html_of([f"**{standing}** {words}"])
        + code
        + tag("p", file)
        + tag("p", "This is practice, not a secure exam.", css="dg-soft")
    )


class HandInStep(LessonStep):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        self.widget = kit.markup(css="card")

    def draw(self) -> None:
        self.widget.value = handing_in(self.work)
