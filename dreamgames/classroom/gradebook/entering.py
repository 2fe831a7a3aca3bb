"""Marks that the teacher types: one student's, a sheet of them, and a written answer's score."""

import re
from datetime import UTC, date, datetime, time, timedelta

from dreamgames.classroom.gradebook.class_list import labels_of
from dreamgames.classroom.gradebook.list_reading import MAX_STUDENTS, ClassListError
from dreamgames.classroom.gradebook.marks import BookColumn, every_column, figure
from dreamgames.classroom.gradebook.matching import Matcher, name_claim, pieces_of
from dreamgames.classroom.records.class_facts import Student
from dreamgames.classroom.records.class_work import topic_of
from dreamgames.classroom.records.gradebook_facts import (
    MAX_NOTE,
    MAX_POINTS,
    Due,
    Entered,
    PaperColumn,
    Scored,
    marks_topic,
    reply_digest,
)
from dreamgames.classroom.records.names import MAX_STUDENT_NAME, new_id, student_name
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.errors import DreamGamesError, brief
from dreamgames.wording import name_key, showable, tidy

_NUMBER = r"(?:\d{1,6}(?:[.,]\d{1,6})?|\.\d{1,6})"
_POINTS = re.compile(rf"({_NUMBER}) ?(?:(%)|(?:/|of|out of) ?({_NUMBER}))?")
_EXCUSED = ("ex", "excused")
_LINE = re.compile(
    rf"(?P<who>.*?)(?:[\s:;,=]+(?P<mark>[-−]?{_POINTS.pattern}|ex|excused|-|abs|absent))?[\s:;,]*",
    re.IGNORECASE,
)
_NO_MARK = ("", "-", "abs", "absent")
_LONGEST_LINE = 400


def read_points(typed: str, out_of: float) -> float:
    """
    >>> [read_points(each, 8) for each in ("6", "6,5", "6/8", "75%")]
    [6.0, 6.5, 6.0, 6.0]
    """
    found = _POINTS.fullmatch(tidy(typed))
    if not found:
        raise ClassListError(f"Type a mark from 0 to {figure(out_of)}, not {brief(typed)}.")
    points = float(found[1].replace(",", ".")) * (out_of / 100 if found[2] else 1)
    if found[3] and float(found[3].replace(",", ".")) != round(out_of, 2):
        raise ClassListError(f"This is marked out of {figure(out_of)}, not {found[3]}.")
    if points > out_of + 0.005:
        raise ClassListError(f"{figure(points)} is more than the {figure(out_of)} that this is out of.")
    return min(points, out_of)


def _points_or_excused(typed: str, out_of: float) -> float | None:
    return None if tidy(typed).casefold() in _EXCUSED else read_points(typed, out_of)


def _note(typed: str) -> str:
    if len(note := tidy(typed)) > MAX_NOTE or not showable(note):
        raise ClassListError(f"A note has at most {MAX_NOTE} ordinary characters.")
    return note


def withdraw(record: ClassRecord, column: str, student_ids: set[str]) -> None:
    """Their own work counts again."""
    pieces = [each for each in pieces_of(record) if each.student and each.student.id in student_ids]
    entered = [each.entered for each in pieces if each.column == column]
    record.facts.erase(marks_topic(column), lambda fact: fact in entered)


def override(record: ClassRecord, column: BookColumn, student: Student, typed: str, note: str) -> None:
    points = _points_or_excused(typed, column.out_of)
    entered = Entered(
        who=student.id, name=student.name, points=points, out_of=column.out_of, note=_note(note)
    )
    record.facts.add(entered, marks_topic(column.key), again=True)


def score(record: ClassRecord, work: Work, question_id: str, points: float, note: str) -> None:
    reply = reply_digest(work.answer(question_id).latest)
    scored = Scored(question=question_id, reply=reply, points=points, note=_note(note))
    record.facts.add(scored, topic_of(work.set_id, work.id))


def set_due(record: ClassRecord, column: str, day: date | None, utc_offset: int) -> None:
    """`utc_offset` is the teacher's, in minutes, as the server may be anywhere."""
    if day and not 2000 <= day.year < 2200:
        raise ClassListError(f"Check the year: it is {day.year}.")
    ends = datetime.combine(day, time.max, UTC) - timedelta(minutes=utc_offset) if day else None
    record.facts.add(Due(day=day, ends=int(1000 * ends.timestamp()) if ends else 0), marks_topic(column))


def add_paper_column(record: ClassRecord, title: str, out_of: str) -> str:
    title, found = tidy(title), re.fullmatch(_NUMBER, tidy(out_of))
    most = float(found[0].replace(",", ".")) if found else 0
    if not (any(map(str.isalnum, title)) and len(title) <= MAX_STUDENT_NAME and showable(title)):
        raise ClassListError(f"Give the work a title of up to {MAX_STUDENT_NAME} characters.")
    if any(name_key(each) == name_key(title) for each, _, _ in every_column(record).values()):
        raise ClassListError(f"There is a column called “{title}” already.")
    if not 0 < most <= MAX_POINTS:
        raise ClassListError(f"Say what it is out of: a number up to {MAX_POINTS:,}.")
    key = f"paper-{new_id()}"
    record.facts.add(PaperColumn(title=title, out_of=most), marks_topic(key))
    return key


def _fits(matcher: Matcher, labels: dict[str, str], who: str) -> tuple[str, list[str]]:
    """The name in `who`, which may be several cells of a sheet, and the students that it could be."""
    cells = [tidy(cell).strip('"') for cell in who.split("\t")]
    if exact := [key for key, label in labels.items() if label == tidy(who)]:
        return tidy(who), exact
    numbered = [key for cell in cells for key in matcher.numbered(cell)]
    if not numbered and any(map(_POINTS.fullmatch, cells)):
        raise ClassListError("It has more than one number. Keep only the name and the mark.")
    name = student_name(" ".join(cell for cell in cells if "@" not in cell) or who)
    return name, list(dict.fromkeys(numbered)) or matcher.named(name)


def enter_sheet(record: ClassRecord, column: BookColumn, text: str, before: str = "") -> int:
    """Each line is a name and a mark. Only lines that are not in `before` count, and all or none of them.

    Returns how many marks were kept.
    """
    lines, old = text.splitlines(), set(before.splitlines())
    if len(lines) > 2 * MAX_STUDENTS:
        raise ClassListError(f"That is {len(lines):,} lines. A class has at most {MAX_STUDENTS} students.")
    matcher, labels = Matcher(record), labels_of(record.class_list)
    marks, cleared = dict[str, Entered](), set[str]()
    for number, line in enumerate(lines, 1):
        if line in old or not line.strip():
            continue
        try:
            found = _LINE.fullmatch(line.strip()) if len(line) <= _LONGEST_LINE else None
            if found is None:
                raise ClassListError("It is too long.")
            (name, fits), typed = _fits(matcher, labels, found["who"]), found["mark"] or ""
            if typed.casefold() in _NO_MARK:
                if not (fits or typed or (number == 1 and "\t" in line)):
                    raise ClassListError("It does not end in a mark.")
                cleared |= set(fits if len(fits) == 1 else ())
                continue
            who = fits[0] if len(fits) == 1 else new_id() if fits else name_claim(name)
            if who in marks:
                raise ClassListError("That name has a mark on an earlier line too.")
            points = _points_or_excused(typed, column.out_of)
        except DreamGamesError as problem:
            raise ClassListError(
                f"Line {number}, {brief(line.strip())}: {problem} Nothing was saved."
            ) from None
        marks[who] = Entered(who=who, name=name, points=points, out_of=column.out_of)
    withdraw(record, column.key, cleared - marks.keys())
    for entered in marks.values():
        record.facts.add(entered, marks_topic(column.key), again=True)
    return len(marks)
