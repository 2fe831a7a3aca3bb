"""The gradebook as a plain sheet, and as files for Canvas's and Moodle's import rules.

Each has only what should be imported: Canvas makes an assignment of any other column.
"""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dreamgames.classroom.gradebook.list_reading import (
    CANVAS_ID,
    IN_MOODLE,
    LOGIN,
    SCHOOL_ID,
    SECTION,
    ClassListError,
)
from dreamgames.classroom.gradebook.marks import BookMark, BookRow, Gradebook, figure
from dreamgames.classroom.records.class_facts import Student
from dreamgames.storage.spreadsheet import csv_text

# Canvas skips columns with these titles, or takes them for its own.
_RESERVED = re.compile(r".*\b(?:current|final|override) (?:score|points|grade|status)|notes|id|section", re.I)


class MarksFile(NamedTuple):
    """`left_out` has the rows that the other system could not match. `advice` is how to import it."""

    data: bytes
    left_out: list[BookRow]
    advice: str = ""


def _number(points: float | None) -> float | None:
    return None if points is None else int(rounded) if (rounded := round(points, 2)) % 1 == 0 else rounded


def _file(table: list[list[object]]) -> bytes:
    return csv_text(table).encode("utf-8-sig", errors="replace")


def _titles(book: Gradebook) -> list[str]:
    """All different, and none ending as Canvas writes an assignment's id."""
    if not book.columns:
        raise ClassListError("There are no marks to send yet.")
    titles, seen = [], Counter[str]()
    for column in book.columns:
        title = re.sub(r"\((\d+)\)", r"[\1]", column.title)
        seen[title] += 1
        titles.append(f"{title} [{seen[title]}]" if seen[title] > 1 or _RESERVED.fullmatch(title) else title)
    return titles


def _known_by(book: Gradebook, key: Callable[[Student], str]) -> list[tuple[Student, BookRow]]:
    """Those who have a `key` that nobody else has."""
    students = [(row.student, row) for row in book.rows if row.student]
    uses = Counter(key(student).casefold() for student, _ in students)
    return [
        (student, row) for student, row in students if key(student) and uses[key(student).casefold()] == 1
    ]


def _others(book: Gradebook, known: list[tuple[Student, BookRow]]) -> list[BookRow]:
    kept = {student.id for student, _ in known}
    return [row for row in book.rows if not (row.student and row.student.id in kept)]


def for_canvas(book: Gradebook) -> MarksFile:
    known = _known_by(book, lambda each: each.ids.get(CANVAS_ID, ""))
    known = known or _known_by(book, lambda each: each.ids.get(SCHOOL_ID, ""))
    if not known:
        raise ClassListError(
            "Canvas needs its own ids. Give the export of its gradebook as the class list first."
        )
    ids = (CANVAS_ID, SCHOOL_ID, LOGIN, SECTION)

    def cell(mark: BookMark) -> object:
        return "EX" if mark.status == "excused" else _number(mark.points)

    table: list[list[object]] = [
        ["Student", *ids, *_titles(book)],
        ["Points Possible", *[None] * len(ids), *(_number(each.out_of) for each in book.columns)],
    ]
    for student, row in known:
        marks = (cell(row.marks[each.key]) for each in book.columns)
        table.append([student.listed_as or student.name, *map(student.ids.get, ids), *marks])
    advice = (
        "In Canvas’s gradebook, choose Import. A column goes to the assignment with its title, or makes one."
    )
    return MarksFile(_file(table), _others(book, known), advice)


def for_moodle(book: Gradebook) -> MarksFile:
    """One student whom Moodle does not know would stop the whole import."""
    from_moodle = any(row.student and IN_MOODLE in row.student.ids for row in book.rows)

    def among(key: Callable[[Student], str]) -> Callable[[Student], str]:
        return lambda each: key(each) if IN_MOODLE in each.ids or not from_moodle else ""

    keys = {
        "Email address": among(lambda each: each.ids.get(IN_MOODLE, each.email)),
        "ID number": among(lambda each: each.ids.get(SCHOOL_ID, "")),
        "Username": among(lambda each: each.ids.get(LOGIN, "")),
    }
    heading = max(keys, key=lambda each: len(_known_by(book, keys[each])))
    if not (known := _known_by(book, keys[heading])):
        raise ClassListError(
            "Moodle needs emails or ids. Give the export of its gradebook as the class list first."
        )
    titles = (
        f"{title} (out of {figure(each.out_of)})"
        for title, each in zip(_titles(book), book.columns, strict=True)
    )
    table: list[list[object]] = [[heading, *titles]]
    for student, row in known:
        table.append(
            [keys[heading](student), *(_number(row.marks[each.key].points) for each in book.columns)]
        )
    advice = f"In Moodle’s grades, import a CSV file. Match users by “{heading}”, and map each other column."
    return MarksFile(_file(table), _others(book, known), advice)


def _notes(book: Gradebook, row: BookRow) -> str:
    notes = [] if row.student else ["Not on the class list."]
    for column in book.columns:
        mark = row.marks[column.key]
        sent = mark.counted.sent if mark.counted else None
        said = ["late" if mark.is_late else "", mark.note, f"sent {sent.time}" if sent and sent.time else ""]
        notes += [f"{column.short}: {', '.join(filter(None, said))}."] if any(said) else []
    return " ".join(notes)


def plain_sheet(book: Gradebook) -> MarksFile:
    titles = (
        f"{title} (out of {figure(each.out_of)})"
        for title, each in zip(_titles(book), book.columns, strict=True)
    )
    table: list[list[object]] = [
        ["Student", "Email", "ID", *titles, "Total", "Out of", "Percent", "Missing", "Late", "Notes"]
    ]
    for row in book.rows:
        sent = [piece.sent for piece in row.pieces if piece.sent]
        student, (points, out_of) = row.student, book.total(row)
        emails = (student.email if student else "", *(each.email for each in sent))
        ids = (student.ids.get(SCHOOL_ID) if student else "", *(each.id for each in sent))
        marks = [row.marks[each.key] for each in book.columns]
        table.append(
            [
                row.label,
                *(next(filter(None, each), "") for each in (emails, ids)),
                *(mark.words if mark.points is None else _number(mark.points) for mark in marks),
                *map(_number, (points, out_of, 100 * points / out_of if out_of else None)),
                *(row.missing, row.late, _notes(book, row)),
            ]
        )
    return MarksFile(_file(table), [])


WRITERS = {"Canvas": for_canvas, "Moodle": for_moodle}
