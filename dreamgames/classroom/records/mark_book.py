"""Hand-ins as a table by student and question, and as a CSV."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from dreamgames.classroom.questions.markup import plain
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.answers import Answer, Mark
from dreamgames.classroom.records.gradebook_facts import Scored
from dreamgames.classroom.records.names import sort_key
from dreamgames.classroom.records.question_set import rules_for
from dreamgames.classroom.records.work import Work
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Cell, Table
from dreamgames.storage.spreadsheet import csv_text
from dreamgames.wording import name_key, printable

WORDS = {
    "first try": "first try",
    "right": "right later",
    "made good": "made good",
    "late": "not first try",
    "shown": "looked",
    "rough": "too rough",
    "unmarked": "to score",
    "wrong": "wrong",
    "blank": "blank",
}
KEY = (
    "“Right later” took more than one try. “Made good” missed it, then got a fresh one right. A choice "
    "that is “not first try” scores nothing, and nor does “looked”, which opened the solution."
)


class StudentRow(NamedTuple):
    """One student's row. `marks` and the `scores` of written answers are by each question’s label."""

    work: Work
    marks: dict[str, Mark]
    note: str
    scores: dict[str, tuple[float, float]]

    def verdict(self, label: str) -> str:
        score = self.scores.get(label)
        return f"{score[0]:g} of {score[1]:g}" if score else WORDS[self.mark(label).status]

    @property
    def counted(self) -> list[Mark]:
        return [self.marks[each.label] for each in self.work.question_set().questions if each.counts]

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.counted)

    @property
    def score(self) -> str:
        return f"{self.right} of {len(self.counted)}"

    def mark(self, label: str) -> Mark:
        # Other rules can give a lesson fewer questions.
        return self.marks.get(label) or Mark("blank", Answer())


def _order(work: Work) -> tuple[bool, int, tuple[str, str], str, str]:
    """Lessons, then quizzes. Work with the same key has the same questions, so it can share a table."""
    asked = work.question_set()
    return not work.lesson, work.lesson, sort_key(asked.title), str(asked.id), asked.version


def _marks(work: Work) -> dict[str, Mark]:
    by_id = works.marks(work)
    return {question.label: by_id[question.id] for question in work.question_set().questions}


def student_rows(
    handed_in: Sequence[Work],
    rules: Rules | None = None,
    score_of: Callable[[Work, str], Scored | None] = lambda *_: None,
) -> list[StudentRow]:
    """By subject and name. Work under other rules than `rules`, or than most, is marked by its own."""
    names = Counter((_order(work), name_key(work.name)) for work in handed_in)
    seeds = Counter((work.lesson, work.seed) for work in handed_in if work.lesson)
    ruled = [work for work in handed_in if work.quiz is None or work.quiz.follows_rules]
    usual = rules or mode([work.question_set().rules for work in ruled] or [CLASSIC])
    made = []
    for work in sorted(handed_in, key=lambda work: (_order(work), sort_key(work.name), work.id)):
        notes = {
            "same name as another": names[_order(work), name_key(work.name)] > 1,
            "same spins as another": seeds[work.lesson, work.seed] > 1,
            "other rules": work.question_set().rules != rules_for(work.subject, usual),
        }
        written = (each for each in work.question_set().questions if not each.marks_itself)
        scores = {x.label: (score.points, x.points) for x in written if (score := score_of(work, x.id))}
        marks = _marks(work)
        for label, (points, most) in scores.items():
            marks[label] = marks[label]._replace(status="right" if points >= most else "wrong")
        made.append(StudentRow(work, marks, "; ".join(note for note, on in notes.items() if on), scores))
    return made


def tables_of(rows: Sequence[StudentRow]) -> list[list[StudentRow]]:
    """The rows of each lesson, and of each version of each quiz."""
    return [list(own) for _, own in groupby(rows, lambda row: _order(row.work))]


def _heading(label: str) -> str:
    return f"Q{label}" if label.isdigit() else label.capitalize()


def _ids(rows: Sequence[StudentRow]) -> list[str]:
    return sorted(
        {key for row in rows for key in row.marks}, key=lambda key: (not key.isdigit(), key.zfill(3))
    )


def _totals(rows: Sequence[StudentRow], key: str) -> str:
    return f"{sum(row.marks[key].right for row in rows if key in row.marks)} of {len(rows)}"


def common_mistakes(rows: Sequence[StudentRow]) -> list[tuple[str, int, str]]:
    """For one table: each recognised first mistake's question, count and explanation, commonest first."""
    seen = Counter((key, mark.why) for row in rows for key, mark in row.marks.items() if mark.why)
    return [(_heading(key), count, plain(why)) for (key, why), count in seen.most_common()]


def csv_of(rows: Sequence[StudentRow]) -> bytes:
    """A typed answer has its verdict after it, which also stops a spreadsheet taking 1/6 for a date."""
    ids = _ids(rows)
    records = [_csv_record(row) for row in rows]
    columns = [
        *("Lesson", "Quiz", "Version", "Student", "Right", "Out of", "Right first try"),
        *map(_heading, ids),
        *(f"{_heading(key)} answer" for key in ids),
        *("Prediction", "Hints", "Go further", "Note"),
    ]
    used = [column for column in columns if any(column in record for record in records)]
    table: list[list[object]] = [[*used], *([record.get(column) for column in used] for record in records)]
    return csv_text(table).encode("utf-8-sig", errors="replace")


def _csv_record(row: StudentRow) -> dict[str, object]:
    work, marks = row.work, row.marks
    record: dict[str, object] = {
        "Student": work.name,
        "Right": row.right,
        "Out of": len(row.counted),
        "Right first try": sum(mark.status == "first try" for mark in row.counted),
        "Hints": sum(mark.answer.hints for mark in marks.values()),
        "Note": row.note,
    }
    for key, mark in marks.items():
        record[_heading(key)] = row.scores[key][0] if key in row.scores else int(mark.right)
        record[f"{_heading(key)} answer"] = f"{mark.answer.latest} ({row.verdict(key)})".strip()
    if work.lesson:
        guess = works.predicted(work)
        record |= {
            "Prediction": None if guess is None else round(float(guess), 6),
            "Go further": len(work.passed),
        }
    return record | work.question_set().columns


def text_of(rows: Sequence[StudentRow]) -> str:
    """One table, for a terminal."""
    ids = _ids(rows)
    header = ["Student", "Right", *map(_heading, ids), "Note" if any(row.note for row in rows) else ""]
    body = [[row.work.name, row.score, *map(row.verdict, ids), row.note] for row in rows]
    totals = ["Class", "", *(_totals(rows, key) for key in ids), ""]
    return Table(header, [*body, totals], words=range(len(header))).text()


def _over(first: Markup, second: Markup | None) -> Markup:
    return join([first, second], tag("br")) if second else first


def _cell(mark: Mark, verdict: str) -> Cell:
    typed = tag("bdi", printable(mark.answer.latest)) if mark.answer.latest else None
    return Cell(_over(tag("b", verdict), typed), f"dg-is-{mark.status.replace(' ', '-')}")


def html_of(rows: Sequence[StudentRow]) -> Markup:
    """One table, with what each student typed."""
    ids = _ids(rows)
    body: list[list[object]] = [["Whole class", "", *(tag("b", _totals(rows, key)) for key in ids)]]
    for row in rows:
        name = _over(tag("bdi", row.work.name), tag("span", row.note, css="dg-soft") if row.note else None)
        body.append([name, row.score, *(_cell(row.mark(key), row.verdict(key)) for key in ids)])
    return Table(["Student", "Right", *map(_heading, ids)], body).html("dg-table dg-mark-book")
