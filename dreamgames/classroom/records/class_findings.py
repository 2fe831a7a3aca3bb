"""What a lesson's own `class_test.py` makes of the class's data. It shows under the closing chart."""

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.markup import html_of
from dreamgames.classroom.questions.model import Block
from dreamgames.classroom.records.class_data import ClassData
from dreamgames.render.html import Markup


def _no_findings(lesson: Lesson, data: ClassData) -> tuple[Block, ...]:
    return ()


def findings_html(lesson: Lesson, data: ClassData) -> Markup:
    """It tells no answer, so it shows while the answers are held back too."""
    blocks = lessons.part(lesson.number, "class_test", "class_findings", _no_findings)(lesson, data)
    return html_of(blocks) if blocks else Markup()
