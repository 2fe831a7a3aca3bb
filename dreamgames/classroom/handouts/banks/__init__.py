"""Question banks for other systems. Each of a quiz's skills becomes a group of versions to draw one from."""

from collections.abc import Callable
from typing import NamedTuple

from dreamgames.classroom.handouts.banks import moodle, qti
from dreamgames.classroom.handouts.banks.groups import BankGroup, groups_of
from dreamgames.classroom.quizzes.source import QuizSource

__all__ = ["FORMATS", "BankFormat", "groups_of"]


class BankFormat(NamedTuple):
    name: str
    ending: str
    write: Callable[[QuizSource, list[BankGroup]], bytes]


FORMATS = {
    "qti": BankFormat("QTI 1.2 for Canvas", ".zip", qti.package),
    "moodle": BankFormat("Moodle XML", ".xml", moodle.document),
}
