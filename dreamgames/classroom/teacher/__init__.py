"""The teacher's kit. docs/teachers/panel.md describes it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dreamgames.classroom.teacher.panel import TeacherPanel
    from dreamgames.engine.rules import Rules

__all__ = ["teacher"]


def teacher(number: int | None = None, rules: "Rules | None" = None) -> "TeacherPanel":
    """The teacher's panel: plans, the projector route, the class's data, hand-ins and printables.

    It opens the class that was used last, or with `rules` the last one that has those rules.
    `number` is the lesson to begin on.
    """
    # The commands use this package too, and need no widgets.
    from dreamgames.classroom.teacher.panel import TeacherPanel

    return TeacherPanel(number, rules)
