"""Class lists as teachers have them, read, shown and taken into a class."""

import io
import re
from pathlib import Path

import openpyxl
import pytest

from dreamgames.classroom.gradebook import list_reading
from dreamgames.classroom.gradebook.class_list import labels_of
from tests.classroom.teacher.teacher_user import Teacher

LISTS = Path(__file__).parents[2] / "samples" / "class-lists"
FOUR = ["Marisol Echeverría Quintanar", "Ana Li", "Ana Li", "Émile Roy"]


def read(data):
    [sheet] = list_reading.sheets_in(data if isinstance(data, bytes) else data.encode(), "list")
    layout = list_reading.layout_of(sheet)
    return layout.system, list(list_reading.read(sheet, layout, "list").students.values())


def upload(teacher, name):
    return teacher.press("Students").upload("Upload a class list", name, (LISTS / name).read_bytes())


def typed(teacher, names):
    return teacher.press("Students").fill("Type or paste names", names).press("Read these names")


def students(teacher):
    return teacher.panel._teacher.record.class_list


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("system", ["Canvas", "Moodle", "Google Classroom"])
def test_an_export_gives_its_students_and_nothing_else(system, encoding):
    text = (LISTS / f"{system.lower().replace(' ', '-')}.csv").read_text("utf-8")
    found, listed = read(text.encode(encoding))
    assert (found, [each.name for each in listed]) == (system, FOUR)
    assert len(set(labels_of(listed).values())) == 4
    assert listed[2].ids.get("SIS User ID") == (None if system == "Google Classroom" else "S1003")
    assert listed[2].email == ("" if system == "Canvas" else "ana.li2@example.org")


@pytest.mark.parametrize(
    "text",
    [
        "Ana Li\nBen van Roy\nCy Dunn",
        "Li, Ana\nvan Roy, Ben\nCy Dunn",
        "Ana Li, Ben van Roy, Cy Dunn",
        "1. Ana Li\n2. Ben van Roy\n\n3) Cy Dunn\n",
        "Ana\tLi\nBen\tvan Roy\nCy\tDunn",
        "Ana Li <a@x.org>\nBen van Roy <b@x.org>\nCy Dunn",
        "Ana Li, a@x.org\nBen van Roy, b@x.org\nCy Dunn",
        "Name,Group\nGirls,\nAna Li,1\nBoys,\nBen van Roy,2\nCy Dunn,1\nTotal pupils: 3,",
        "Period 3\nAna Li\nBen van Roy\nCy Dunn",
        "1\tAna Li\tRed\n2\tBen van Roy\tRed\n3\tCy Dunn\tBlue",
        "Maths, set 2\n\nNo.;Surname;Forename;Mark\n1;Li;Ana;7\n2;van Roy;Ben;8\n3;Dunn;Cy;9\n;Average;;8",
        "Nom,Prénom\nLi,Ana\nvan Roy,Ben\nNom,Prénom\nDunn,Cy",
        "Student ID,Student name\n0041,Ana Li\n0042,Ben van Roy\n0041,Ana Li\n0043,Cy Dunn",
        'Student;ID;SIS User ID;Section\n"Li, Ana";1;;A\n"van Roy, Ben";2;;A\n"Dunn, Cy";3;;A',
        "LastName,FirstName,ID,Section\nPoints Possible,,,\nLi,Ana,1,A\nvan Roy,Ben,2,A\nDunn,Cy,3,A",
        "Sukunimi,Etunimi,Posti,Koe\nPäivä,,,1.9.\nPisteet,,,9\n"
        "Li,Ana,a@x.fi,\nvan Roy,Ben,b@x.fi,\nDunn,Cy,c@x.fi,",
    ],
)
def test_a_list_reads_however_it_is_written(text):
    assert [each.name for each in read(text)[1]] == ["Ana Li", "Ben van Roy", "Cy Dunn"]


def test_a_parents_email_is_not_the_students():
    assert [each.email for each in read("Name,Parent email\nKate Adams,mum@x.org")[1]] == [""]


def test_a_later_list_takes_no_accents_away():
    teacher = typed(Teacher(), "José Álvarez").press("Add 1 student")
    typed(teacher, "Alvarez, Jose <j@x.org>").press("Update")
    assert [(each.name, each.email) for each in students(teacher)] == [("José Álvarez", "j@x.org")]


def test_a_list_counts_only_once_it_has_been_seen():
    teacher = upload(Teacher(), "canvas.csv")
    assert "Émile Roy" in teacher.words() and "Row 8 is left out: “Student, Test" in teacher.words()
    assert students(teacher) == [] == students(teacher.press("Cancel"))
    assert "Émile" not in teacher.state
    upload(teacher, "canvas.csv").choose("Leave a row out", "Émile").press("Add 3 students")
    assert [each.name for each in students(teacher.restarted())] == FOUR[:3]
    assert "Marisol" not in teacher.state


def test_another_list_adds_newcomers_and_keeps_everybodys_id_and_code():
    teacher = typed(Teacher(), "emile roy\nZoë Ørsted").press("Add 2 students")
    before = {(each.id, each.code) for each in students(teacher)}
    upload(teacher, "canvas.csv").press("Add 3 students")
    upload(teacher, "moodle.csv").press("Update the list")
    upload(teacher, "google-classroom.csv").press("Update the list")
    after = students(teacher)
    assert [each.name for each in after] == [*FOUR, "Zoë Ørsted"]
    assert before < {(each.id, each.code) for each in after}
    assert [(each.ids["ID"], each.email.lower()) for each in after[1:3]] == [
        ("502", "ana.li@example.org"),
        ("503", "ana.li2@example.org"),
    ]


def test_namesakes_that_two_lists_know_differently_are_asked_about():
    teacher = upload(upload(Teacher(), "canvas.csv").press("Add 4 students"), "google-classroom.csv")
    assert "Choose who row 5 is" in teacher.press("Update the list").error
    teacher.choose("Who is row 5", "S1003").choose("Who is row 6", "S1003")
    assert "same student" in teacher.press("Update the list").error
    teacher.choose("Who is row 6", "S1002").press("Update the list")
    assert {each.email: each.ids["ID"] for each in students(teacher)}["ana.li@example.org"] == "503"


def test_typed_namesakes_are_numbered_and_not_added_twice():
    teacher = typed(Teacher(), "Ana Li\nAna Li").press("Add 2 students")
    typed(teacher, "Ana Li\nAna Li").press("Update the list")
    assert sorted(labels_of(students(teacher)).values()) == ["Ana Li", "Ana Li (2)"]


def test_a_workbooks_tab_and_columns_can_be_changed():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Ana Li"])
    for row in (["Tutor", "Child"], ["Mr Fox", "Cy Dunn"], ["Mr Fox", "Di Eze"]):
        (book["3B"] if "3B" in book else book.create_sheet("3B")).append(row)
    book.save(data)
    teacher = Teacher().press("Students").upload("Upload a class list", "a.xlsx", data.getvalue())
    teacher.choose("Tab of the workbook", "3B").press("Change the columns", "The first row is a header")
    teacher.choose("Column A", "Not needed").choose("Column B", "Whole name").press("Add 2 students")
    assert [each.name for each in students(teacher)] == ["Cy Dunn", "Di Eze"]


@pytest.mark.parametrize(
    ("text", "why"), [("1,2\n3,4", "no names"), ("Ana Li\n" * 600, "at most 500")], ids=len
)
def test_an_unreadable_list_is_explained_and_kept(text, why):
    teacher = typed(Teacher(), text)
    assert why in teacher.error and teacher.control("Type or paste names").value == text
    assert "a PDF" in teacher.upload("Upload a class list", "a.pdf", b"%PDF-1.4").error


def test_each_slip_has_one_students_code_and_a_new_code_replaces_it():
    teacher = typed(Teacher(), "<b>Ana</b> Li\nBen Roy").press("Add 2 students", "Show names and codes")
    codes = [each.code for each in students(teacher)]
    page = teacher.download("Download the slips")[1].decode()
    assert re.findall(r'"own-code">([^<]+)', page) == codes and "<b>Ana" not in page + teacher.markup()
    teacher.choose("Change a student", "Ben").press("Give them a new code")
    [new] = re.findall(r'"own-code">([^<]+)', teacher.download("Download their slip")[1].decode())
    assert new == students(teacher)[1].code and new not in codes


@pytest.mark.parametrize(("encoding", "spelling"), [("cp1252", "Peña"), ("mac-roman", "Núñez")])
def test_a_list_whose_letters_are_in_doubt_takes_one_more_press(encoding, spelling):
    data = f"Ann Lee\nAna {spelling}\nTom Hill".encode(encoding)
    teacher = Teacher().press("Students").upload("Upload a class list", "9B.csv", data)
    assert "Which of these is spelt rightly?" in teacher.words()
    words = teacher.press(spelling).words()
    assert f"Ana {spelling}" in words and "spelt rightly" not in words
