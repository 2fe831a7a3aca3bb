"""The gradebook as a table, for the panel and for a terminal."""

from dreamgames.classroom.gradebook.marks import BookColumn, BookMark, BookRow, Gradebook, figure
from dreamgames.render.html import Markup, join, tag
from dreamgames.render.tables import Cell, Table


def _totals(book: Gradebook, row: BookRow) -> list[str]:
    points, out_of = book.total(row)
    total = [f"{figure(points)} of {figure(out_of)}", f"{points / out_of:.0%}"] if out_of else ["", ""]
    return [*total, str(row.missing or ""), str(row.late or "")]


def _mean(book: Gradebook, column: BookColumn) -> str:
    return "" if (mean := book.mean(column)) is None else f"{mean:.1f}"


def _remarks(mark: BookMark) -> list[str]:
    is_changed = mark.entered and mark.counted and mark.status == "scored"
    said = {"late": mark.is_late, "changed": is_changed, "twice": sum(bool(x.work) for x in mark.pieces) > 1}
    return [words for words, applies in said.items() if applies]


_TOTALS = ("Total", "Percent", "Missing", "Late")


def text_of(book: Gradebook) -> str:
    body = [["Out of", *(figure(each.out_of) for each in book.columns), *[""] * len(_TOTALS)]]
    for row in book.rows:
        marks = (row.marks[each.key] for each in book.columns)
        body.append(
            [row.label, *(" ".join([each.words, *_remarks(each)]) for each in marks), *_totals(book, row)]
        )
    body.append(["Class mean", *(_mean(book, each) for each in book.columns), *[""] * len(_TOTALS)])
    return Table(["Student", *(each.short for each in book.columns), *_TOTALS], body).text()


def _head(column: BookColumn) -> Markup:
    day = column.due.day
    lines = [f"out of {figure(column.out_of)}", *([f"due {day.day} {day:%b}"] if day else [])]
    return tag("bdi", column.short, title=column.title) + join(tag("small", each) for each in lines)


def _cell(mark: BookMark) -> Cell:
    remarks = join(tag("small", each, title=mark.note or None) for each in _remarks(mark))
    return Cell(
        join([mark.words, remarks]), f"dg-is-{'late' if mark.is_late else mark.status.replace(' ', '-')}"
    )


def html_of(book: Gradebook, names: bool, has_list: bool) -> Markup:
    """Without `names` it has only the class's figures."""
    blank = [""] * len(_TOTALS) if names else []
    body: list[list[object]] = [
        ["Class mean", *blank, *(tag("b", _mean(book, each)) for each in book.columns)]
    ]
    for row in book.rows if names else ():
        name = tag("bdi", row.label) + (
            tag("small", "not on the list") if has_list and not row.student else ""
        )
        totals = (Cell(each, "dg-total") for each in _totals(book, row))
        body.append([name, *totals, *(_cell(row.marks[each.key]) for each in book.columns)])
    if not names:
        rows = [row.marks for row in book.rows if row.student or not has_list]
        done = (
            sum(bool(row[each.key].counted or row[each.key].points is not None) for row in rows)
            for each in book.columns
        )
        body.append(["Work from", *(f"{count} of {len(rows)}" for count in done)])
    header = ["Student" if names else "", *(_TOTALS if names else ()), *map(_head, book.columns)]
    return Table(header, body).html("dg-table dg-book")
