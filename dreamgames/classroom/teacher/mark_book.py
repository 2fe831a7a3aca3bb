"""Hand-ins as a table by student and question, and as a CSV."""

import re
from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from dreamgames.classroom import work as works
from dreamgames.classroom.markup import plain
from dreamgames.classroom.work import Mark, Work
from dreamgames.engine.rules import Rules
from dreamgames.storage.spreadsheet import csv_text
from dreamgames.wording import name_key, showable

WORDS = {
    "first try": "first try",
    "right": "right later",
    "shown": "looked",
    "wrong": "wrong",
    "blank": "blank",
}
KEY = "“Right later” took more than one try. “Looked” opened the solution, and scores nothing."


class StudentRow(NamedTuple):
    """One student's row. `marks` is by question id."""

    work: Work
    marks: dict[str, Mark]
    note: str

    @property
    def right(self) -> int:
        return sum(mark.right for mark in self.marks.values())


def _natural(name: str) -> list[str]:
    return [part.zfill(24) if part.isdigit() else part for part in re.split(r"([0-9]+)", name_key(name))]


def lines(handed_in: Sequence[Work], rules: Rules | None = None) -> list[StudentRow]:
    """By lesson and name. Work under other rules than `rules`, or than most, is marked by its own."""
    names = Counter((work.lesson, name_key(work.name)) for work in handed_in)
    seeds = Counter((work.lesson, work.seed) for work in handed_in)
    usual = rules or next(iter(Counter(work.built().rules for work in handed_in).most_common(1)), (None,))[0]
    made = []
    for work in sorted(handed_in, key=lambda work: (work.lesson, _natural(work.name))):
        notes = {
            "same name as another": names[work.lesson, name_key(work.name)] > 1,
            "same spins as another": seeds[work.lesson, work.seed] > 1,
            "other rules": work.built().rules != usual,
        }
        made.append(StudentRow(work, works.marks(work), "; ".join(note for note, on in notes.items() if on)))
    return made


def _heading(question_id: str) -> str:
    return "Exit" if question_id == "exit" else f"Q{question_id}"


def _ids(rows: Sequence[StudentRow]) -> list[str]:
    return sorted(
        {key for line in rows for key in line.marks}, key=lambda key: (not key.isdigit(), key.zfill(3))
    )


def _totals(rows: Sequence[StudentRow], key: str) -> str:
    return f"{sum(line.marks[key].right for line in rows if key in line.marks)} of {len(rows)}"


def slips(rows: Sequence[StudentRow]) -> list[tuple[str, int, str]]:
    """For one lesson: each recognised first mistake's question, count and explanation, commonest first."""
    seen = Counter((key, mark.why) for line in rows for key, mark in line.marks.items() if mark.why)
    return [(_heading(key), count, plain(why)) for (key, why), count in seen.most_common()]


def _mark(line: StudentRow, key: str) -> Mark:
    # Other rules can give a lesson fewer questions.
    return line.marks.get(key) or Mark("blank", works.Answer())


def csv_of(rows: Sequence[StudentRow]) -> bytes:
    """A typed answer has its verdict after it, which also stops a spreadsheet taking 1/6 for a date."""
    ids = _ids(rows)
    table: list[list[object]] = [
        [
            *("Lesson", "Student", "Right", "Out of", "Right first try"),
            *map(_heading, ids),
            *(f"{_heading(key)} answer" for key in ids),
            *("Prediction", "Hints", "Go further", "Note"),
        ]
    ]
    for line in rows:
        work, marks = line.work, [line.marks.get(key) for key in ids]
        guess = works.predicted(work)
        table.append(
            [
                *(work.lesson, work.name, line.right, len(line.marks)),
                sum(mark.status == "first try" for mark in line.marks.values()),
                *(int(mark.right) if mark else None for mark in marks),
                *(f"{mark.answer.latest} ({WORDS[mark.status]})".strip() if mark else None for mark in marks),
                None if guess is None else round(float(guess), 6),
                sum(mark.answer.hints for mark in line.marks.values()),
                *(len(work.passed), line.note),
            ]
        )
    return csv_text(table).encode("utf-8-sig", errors="replace")


def text_of(rows: Sequence[StudentRow]) -> str:
    """One lesson's table, for a terminal."""
    ids = _ids(rows)
    table = [
        ["Student", "Right", *map(_heading, ids), "Note" if any(line.note for line in rows) else ""],
        *(
            [
                *(line.work.name, f"{line.right} of {len(line.marks)}"),
                *(WORDS[_mark(line, key).status] for key in ids),
                line.note,
            ]
            for line in rows
        ),
        ["Class", "", *(_totals(rows, key) for key in ids), ""],
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


def printable(text: str) -> str:
    return "".join(character if showable(character) else "?" for character in text)


def html_of(rows: Sequence[StudentRow]) -> str:
    """One lesson's table, with what each student typed."""
    ids = _ids(rows)

    def cell(mark: Mark) -> str:
        typed = f"<br><bdi>{escape(printable(mark.answer.latest))}</bdi>" if mark.answer.latest else ""
        return f'<td class="dg-is-{mark.status.split()[0]}"><b>{WORDS[mark.status]}</b>{typed}</td>'

    def row(line: StudentRow) -> str:
        note = f'<br><span class="dg-soft">{line.note}</span>' if line.note else ""
        return (
            f'<tr><th scope="row"><bdi>{escape(line.work.name)}</bdi>{note}</th>'
            f"<td>{line.right} of {len(line.marks)}</td>{''.join(cell(_mark(line, key)) for key in ids)}</tr>"
        )

    head = "".join(f'<th scope="col">{name}</th>' for name in ("Student", "Right", *map(_heading, ids)))
    totals = "".join(f"<td><b>{_totals(rows, key)}</b></td>" for key in ids)
    return (
        f'<table class="dg-table dg-mark-book"><thead><tr>{head}</tr></thead><tbody>'
        f'<tr><th scope="row">Whole class</th><td></td>{totals}</tr>{"".join(map(row, rows))}</tbody></table>'
    )
