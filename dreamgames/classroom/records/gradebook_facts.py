"""What a teacher adds to the students' own work: scores, paper marks, due dates and practice."""

import hashlib
from datetime import date
from typing import Annotated

from pydantic import Field

from dreamgames.classroom.records.names import Id, Name
from dreamgames.classroom.records.work_facts import QuestionId
from dreamgames.storage.facts import Fact, Time

MAX_POINTS, MAX_NOTE = 10_000, 400
BOOK = "gradebook"
_Line = Annotated[str, Field(max_length=MAX_NOTE)]
_Points = Annotated[float, Field(ge=0, le=MAX_POINTS, allow_inf_nan=False)]
_OutOf = Annotated[_Points, Field(gt=0)]


def marks_topic(column: object) -> str:
    """A column is a lesson's number, a quiz's id or a paper column's id."""
    return f"marks/{column}"


def reply_digest(reply: str) -> str:
    return hashlib.sha256(reply.encode(errors="replace")).hexdigest()[:12]


# With the work that they are about.


class FormSaid(Fact, kind="sent"):
    """What a form's row said beside a hand-in."""

    paste: _Line
    name: _Line = ""
    email: _Line = ""
    id: _Line = ""
    time: _Line = ""

    @property
    def words(self) -> str:
        return f"The form said: {', '.join(filter(None, [self.name, self.email, self.id, self.time]))}."


class Scored(Fact, kind="scored", slot=("question",)):
    """`reply` is the digest of the written answer that was read, so that a rewritten one is scored afresh."""

    question: QuestionId
    reply: _Line
    points: _Points
    note: _Line = ""


# Under `marks_topic`.


class PaperColumn(Fact, kind="paper column", slot=()):
    title: Name
    out_of: _OutOf


class Due(Fact, kind="due", slot=()):
    """`ends` is the end of that `day` where the teacher is."""

    day: date | None = None
    ends: Time = 0


class Entered(Fact, kind="entered", slot=("who",)):
    """The teacher's own mark, which stands over any work. With no `points` the student is excused.

    `who` is a student's id, or stands for a `name` on a sheet of marks that fitted no one student.
    """

    who: _Line
    name: _Line = ""
    points: _Points | None = None
    out_of: _OutOf
    note: _Line = ""


# Under `BOOK`.


class PracticeSet(Fact, kind="practice set", slot=("student",)):
    student: Id
    skills: tuple[_Line, ...] = ()
