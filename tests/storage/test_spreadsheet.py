import contextlib
import csv
import io
import re
import struct
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dreamgames.errors import RulesError
from dreamgames.storage.spreadsheet import csv_text, read_sheets

SAMPLES = Path(__file__).parents[1] / "samples" / "classdata"
LIMIT = 2**20
CARDS = [("deck", "text"), ("green", 'Says "olé", then; bows | twice'), ("peach", "Two\nlines")]
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def read(data):
    return read_sheets(data.encode() if isinstance(data, str) else data, "f", LIMIT, RulesError)


def cells(data):
    return [row.cells for row in read(data)[0]]


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def with_sheet_xml(change):
    book = openpyxl.Workbook()
    book.active.append([1, 2])
    book.active.append([3, 4])
    with zipfile.ZipFile(io.BytesIO(saved(book))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped(parts | {"xl/worksheets/sheet1.xml": change(parts["xl/worksheets/sheet1.xml"])})


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_any_separator_encoding_and_quoting(separator, encoding, quoting):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, quoting=quoting).writerows(CARDS)
    assert cells(stream.getvalue().encode(encoding)) == CARDS


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    [sheet] = read('sep=;\nA title, with a comma\n\n"a\nb";c\n;;\n 1 ; 2 ;;\n')
    assert sheet.rows == [(1, ("A title, with a comma",)), (3, ("a\nb", "c")), (5, ("1", "2"))]


def test_a_markdown_table_has_no_rule_or_fence():
    assert cells("```\n| a | b |\n|---|:-:|\n| 1 | 2\u200b |\n```") == [("", "a", "b"), ("", "1", "2")]


@pytest.mark.parametrize("name", ["spins.xls", "spins.ods"])
def test_older_and_open_workbooks(name):
    assert cells((SAMPLES / name).read_bytes())[:2] == [("Name", "Left", "Right"), ("Zoë", "3", "clock")]


def test_repeated_cells_of_an_open_workbook_count_towards_the_limit():
    with zipfile.ZipFile(SAMPLES / "spins.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    row = b'<table:table-row table:number-rows-repeated="1000000"'
    with pytest.raises(RulesError, match="too large once unpacked"):
        read(zipped(parts | {"content.xml": parts["content.xml"].replace(b"<table:table-row", row)}))


def test_decimal_commas_do_not_split_cells():
    assert cells("5,0;3,0\n1,0;2,0") == [("5,0", "3,0"), ("1,0", "2,0")]


def test_a_stray_quote_loses_no_row():
    assert cells('a,b\n"open,1\nc,2\nd,"3"') == [("a", "b"), ('"open', "1"), ("c", "2"), ("d", '"3"')]


def test_a_workbook_gives_its_visible_sheets_as_text():
    book = openpyxl.Workbook()
    book.active.title = "First"
    book.active["B3"], book.active["C3"], book.active["D3"] = 5.0, " x ", datetime(2026, 1, 2)
    book.create_sheet("Empty")
    book.create_sheet("Hidden").append([1])
    book["Hidden"].sheet_state = "hidden"
    book.create_sheet("Last").append([0.1 + 0.2, True])
    assert [(sheet.name, sheet.rows) for sheet in read(saved(book))] == [
        ("First", [(3, ("", "5", "x", "2026-01-02"))]),
        ("Last", [(1, ("0.3", "TRUE"))]),
    ]


@pytest.mark.parametrize("size", ["A1", "A1:XFD1048576"])
def test_the_size_that_a_sheet_declares_is_ignored(size):
    assert cells(with_sheet_xml(lambda xml: xml.replace("A1:B2", size))) == [("1", "2"), ("3", "4")]


def test_a_sparse_giant_sheet_is_refused():
    wide = "".join(f'<row r="{n}"><c r="XFD{n}"><v>1</v></c></row>' for n in range(3, 5000))
    for rows in (wide, '<row r="999999999999"><c><v>1</v></c></row>'):
        with pytest.raises(RulesError, match="too large once unpacked"):
            read(with_sheet_xml(lambda xml, rows=rows: xml.replace("</sheetData>", rows + "</sheetData>")))


def test_a_zip_bomb_is_refused_even_if_it_understates_its_size():
    bomb = zipped({"xl/workbook.xml": " " * 8 * LIMIT})
    with pytest.raises(RulesError, match="too large once unpacked: the limit is 1 MB"):
        read(bomb)
    with pytest.raises(RulesError, match="damaged"):
        read(bomb.replace(struct.pack("<I", 8 * LIMIT), struct.pack("<I", 100)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"a" * (LIMIT + 1), "too large"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"<html><table>", "web page"),
        (bytes(range(256)), "binary"),
        (zipped({"content.xml": ""}), "no spreadsheet"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"a.csv": ""}), "zip archive"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (b"PK\x03\x04", "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(data, cause):
    with pytest.raises(RulesError, match=f"^f is .*{cause}"):
        read(data)


@seeded
@given(st.binary(max_size=60) | st.text("a1 ,;|\t\"\n\r='", max_size=40).map(str.encode))
def test_any_bytes_give_tidy_rows_or_a_clear_error(data):
    with contextlib.suppress(RulesError):
        rows = read(data)[0].rows
        assert [row.number for row in rows] == sorted({row.number for row in rows})
        assert all(row.cells[-1] and all(cell == cell.strip() for cell in row.cells) for row in rows)


@seeded
@given(st.lists(st.text('=+-@a ,;\t"\n\r\x00', max_size=8), min_size=1, max_size=3))
def test_no_cell_becomes_a_formula_under_any_usual_separator(row):
    for separator in ",;\t":
        for record in csv.reader(io.StringIO(csv_text([row])), delimiter=separator):
            assert not any(re.match(r"\s*[-=+@]", cell) for cell in record)


def test_written_text_reads_back():
    assert cells(csv_text([["=1+1", -2, "Lee, Sam"]])) == [("=1+1", "-2", "Lee, Sam")]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("rows", [['"|3|4', '"|5|5'], ['3|"|4', '5|"|5'], ['3|4|"', "1|1|x", '5|5|"']])
def test_ditto_marks_do_not_join_rows(separator, rows):
    expected = [tuple(row.split("|")) for row in ("a|b|c", *rows)]
    [sheet] = read("\n".join(map(separator.join, expected)))
    assert [row.cells for row in sheet] == expected
