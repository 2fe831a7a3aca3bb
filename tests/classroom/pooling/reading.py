"""Reading a sheet as a teacher would, whichever way they answer its questions."""

import io

import openpyxl
import pytest

from dreamgames.classroom.pooling import ColumnsError, Pool

FACES = [1, 2, 3, 4, 5, "clock"]


def read(sheet, pool=None, name="f.csv", **options):
    """In text, a slash ends a row."""
    pool = pool.copy() if pool else Pool()
    pool.add_file(sheet.replace("/", "\n").encode() if isinstance(sheet, str) else sheet, name, **options)
    return pool


def question(sheet, pool=None, name="f.csv", **options):
    with pytest.raises(ColumnsError) as caught:
        read(sheet, pool, name, **options)
    return caught.value


def options_of(choice):
    return {"columns": choice.columns, "players": choice.players, "six_is_clock": choice.six_is_clock}


def answered(sheet, choice, pool=None, name="f.csv"):
    return read(sheet, pool, name, **options_of(choice))


def endings(sheet, pool=None, name="f.csv", depth=0, **options):
    """The pool after each way of answering. Every way must come to an end."""
    try:
        return [read(sheet, pool, name, **options)]
    except ColumnsError as asked:
        assert asked.choices and depth < 12
        return [
            ending
            for choice in asked.choices
            for ending in endings(sheet, pool, name, depth + 1, **options_of(choice))
        ]


def faces(pool):
    return list(pool.faces.values())


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
