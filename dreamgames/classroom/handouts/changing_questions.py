"""Which of a lesson's questions change with the rules, found by building it under other rules."""

from contextlib import suppress
from dataclasses import replace

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.engine.rules import CLASSIC

# Between them, these differ from the classic rules in the hours, both spinners and both paths.
_OTHER_RULES = (
    CLASSIC,
    CLASSIC.replace(hours=7, spinners=[[1, 2, 2, 3, 4, 6, "clock"], [1, 2, 3, 3, 4, "clock"]]),
    CLASSIC.replace(
        hours=4,
        spinners=[[1, 3, 4, "clock"], [1, 2, 5, 6, "clock"]],
        locket=CLASSIC.locket[1:],
        ring=(CLASSIC.ring[0], *CLASSIC.ring[:0:-1]),
    ),
)


def _as_asked(question: Question) -> Question:
    return replace(question, hints=(), mistakes=(), solution=())


def changing_questions(lesson: Lesson) -> list[str]:
    """The ids of the marked ones whose words, options or answer are different under other rules."""
    others = []
    for rules in _OTHER_RULES:
        with suppress(LessonError):
            others.append([_as_asked(each) for each in lessons.build(lesson.number, rules).all_questions])
    marked = [each for each in lesson.all_questions if each.marks_itself]
    return [each.id for each in marked if any(_as_asked(each) not in other for other in others)]
