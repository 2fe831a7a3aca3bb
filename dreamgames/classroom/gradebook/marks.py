"""The gradebook: a row for each student, and a column for each piece of work."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.gradebook.matching import Piece, pieces_of
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.class_work import topic_of
from dreamgames.classroom.records.gradebook_facts import Due, PaperColumn, marks_topic
from dreamgames.classroom.records.names import sort_key
from dreamgames.classroom.records.question_set import Subject, question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import DeskKept
from dreamgames.classroom.records.work import Work
from dreamgames.storage import facts

KEY = (
    "Missing work counts as 0 once its due date has passed. Until then it is left out of the total, "
    "as is work that is excused or still to score."
)


def figure(points: float) -> str:
    return f"{round(points, 2):g}"


class BookColumn(NamedTuple):
    """`key` is a lesson's number, a quiz's id or a paper column's id. `short` heads it on a screen."""

    key: str
    title: str
    short: str
    out_of: float
    due: Due


class BookMark(NamedTuple):
    """`points` are None where there is no mark to send. `earned` is what `counted` scores by itself."""

    status: Literal["scored", "to score", "sealed", "excused", "missing", "overdue", "not due"]
    points: float | None = None
    is_late: bool = False
    earned: float | None = None
    counted: Piece | None = None
    entered: Piece | None = None
    pieces: Sequence[Piece] = ()

    @property
    def words(self) -> str:
        if self.points is not None:
            return figure(self.points)
        return "missing" if self.status == "overdue" else self.status

    @property
    def note(self) -> str:
        return self.entered.entered.note if self.entered and self.entered.entered else ""


class BookRow(NamedTuple):
    """With no `student`, the name on the work fits no one student on the list. `marks` are by column."""

    label: str
    student: Student | None
    marks: dict[str, BookMark]
    pieces: Sequence[Piece]

    @property
    def works(self) -> list[Work]:
        return [piece.work for piece in self.pieces if piece.work]

    @property
    def missing(self) -> int:
        return sum(mark.status in ("missing", "overdue") for mark in self.marks.values())

    @property
    def late(self) -> int:
        return sum(mark.is_late for mark in self.marks.values())


class Gradebook(NamedTuple):
    columns: list[BookColumn]
    rows: list[BookRow]

    def only(self, keys: Collection[str]) -> "Gradebook":
        columns = [each for each in self.columns if each.key in keys]
        rows = [row._replace(marks={each.key: row.marks[each.key] for each in columns}) for row in self.rows]
        return Gradebook(columns, rows)

    def total(self, row: BookRow) -> tuple[float, float]:
        """The points, and what they are out of."""
        marks = [(row.marks[column.key], column) for column in self.columns]
        counted = [(mark, column) for mark, column in marks if mark.status in ("scored", "overdue")]
        return sum(mark.points or 0 for mark, _ in counted), sum(column.out_of for _, column in counted)

    def mean(self, column: BookColumn) -> float | None:
        points = [each for row in self.rows if (each := row.marks[column.key].points) is not None]
        return sum(points) / len(points) if points else None


def points_of(record: ClassRecord, work: Work) -> tuple[float, float, int]:
    """The points, what they are out of, and how many answers are still to score."""
    points, out_of, waiting, marks = 0.0, 0.0, 0, works.marks(work)
    for question in work.question_set().questions:
        mark, score = (
            marks[question.id],
            None if question.marks_itself else record.score_of(work, question.id),
        )
        points += min(score.points, question.points) if score else question.points * mark.right
        out_of += question.points
        waiting += question.counts and not score and mark.answer.judged.status == "unmarked"
    return points, out_of, waiting


def every_column(record: ClassRecord) -> dict[str, tuple[str, str, Subject | PaperColumn]]:
    """By key, the title and the short title of whatever could have marks."""
    found: dict[str, tuple[str, str, Subject | PaperColumn]] = {
        str(number): (f"Lesson {number}: {title}", f"Lesson {number}", number)
        for number, title in lessons.TITLES.items()
    }
    found |= {key: (f"Quiz: {quiz.title}", quiz.title, quiz) for key, quiz in record.quizzes.items()}
    papers = [
        (when, topic.removeprefix("marks/"), paper)
        for topic in record.facts.under("marks")
        for when, paper in record.facts.timed(PaperColumn, topic)
    ]
    return found | {key: (paper.title, paper.title, paper) for _, key, paper in sorted(papers)}


def column_of(record: ClassRecord, key: str, pieces: Sequence[Piece] = ()) -> BookColumn:
    title, short, subject = every_column(record)[key]
    out_of = 0.0
    if isinstance(subject, PaperColumn):
        out_of = subject.out_of
    else:
        # The class's rules may not carry a lesson that students did under others.
        with suppress(LessonError):
            out_of = sum(each.points for each in question_set(subject, record.rules).questions)
    out_of = out_of or max((points_of(record, each.work)[1] for each in pieces if each.work), default=0)
    return BookColumn(key, title, short, out_of, record.facts.latest(Due, marks_topic(key)) or Due())


def _is_done(piece: Piece) -> bool:
    return piece.work is None or piece.work.answered > 0


def _mark(record: ClassRecord, column: BookColumn, pieces: list[Piece], now: int) -> BookMark:
    """Of two pieces of work, a test that was sat in the room counts, or else the better one."""
    mark = BookMark("missing" if not column.due.day else "overdue" if now > column.due.ends else "not due")
    best: tuple[bool, float] | None = None
    for piece in filter(_is_done, pieces):
        if work := piece.work:
            points, out_of, waiting = points_of(record, work)
            # Another version of a quiz may be out of another total.
            earned = column.out_of * points / out_of if out_of else 0
            desk = record.facts.latest(DeskKept, topic_of(work.set_id, work.id))
            rank = bool(desk and desk.started is not None), earned
            if best is None or rank > best:
                counting = (each for each in work.question_set().questions if each.counts)
                finished = max((work.answer(each.id).first_time for each in counting), default=0)
                is_late = bool(column.due.day) and finished > column.due.ends
                best, mark = rank, BookMark("scored", earned, is_late, earned, piece)
                if waiting:
                    mark = mark._replace(status="sealed" if work.is_sealed else "to score", points=None)
    for piece in pieces:
        if (entered := piece.entered) and entered.points is None:
            mark = mark._replace(status="excused", points=None, is_late=False, entered=piece)
        elif entered and entered.points is not None:
            scaled = column.out_of * entered.points / entered.out_of
            mark = mark._replace(status="scored", points=scaled, entered=piece)
    return mark._replace(pieces=pieces)


def gradebook_of(record: ClassRecord) -> Gradebook:
    """Work that fits no one student has rows of its own at the end, unless it has been set aside."""
    by_column, by_owner = defaultdict[str, list[Piece]](list), defaultdict[str, list[Piece]](list)
    for piece in pieces_of(record):
        if not piece.is_set_aside:
            by_column[piece.column].append(piece)
            by_owner[piece.student.id if piece.student else piece.claim].append(piece)
    columns = [
        column_of(record, key, by_column[key])
        for key, (_, _, subject) in every_column(record).items()
        if isinstance(subject, PaperColumn)
        or any(map(_is_done, by_column[key]))
        or (record.facts.latest(Due, marks_topic(key)) or Due()).day
    ]
    columns, now, students = [each for each in columns if each.out_of], facts.now(), record.class_list

    def row(label: str, student: Student | None, pieces: list[Piece]) -> BookRow:
        own = {each.key: [piece for piece in pieces if piece.column == each.key] for each in columns}
        return BookRow(
            label, student, {each.key: _mark(record, each, own[each.key], now) for each in columns}, pieces
        )

    labels = labels_of(students)
    rows = [row(labels[each.id], each, by_owner.pop(each.id, [])) for each in students]
    others = sorted(by_owner.values(), key=lambda pieces: (sort_key(pieces[0].name), pieces[0].claim))
    return Gradebook(columns, rows + [row(pieces[0].name, None, pieces) for pieces in others])
