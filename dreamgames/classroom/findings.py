"""What a lesson's own `findings.py` makes of the class's data. It shows under the closing chart."""

from dreamgames.classroom import lessons
from dreamgames.classroom.class_data import ClassData
from dreamgames.classroom.markup import html_of
from dreamgames.classroom.model import Block, Lesson
from dreamgames.render.html import Markup


def _no_findings(lesson: Lesson, data: ClassData) -> tuple[Block, ...]:
    return ()


def findings_html(lesson: Lesson, data: ClassData) -> Markup:
    """It tells no answer, so it shows while the answers are held back too."""
    blocks = lessons.part(lesson.number, "findings", "class_findings", _no_findings)(lesson, data)
    return html_of(blocks) if blocks else Markup()
