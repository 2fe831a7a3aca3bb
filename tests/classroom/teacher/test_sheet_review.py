"""A sheet is shown before it is added, and every kind of file goes in by the same box."""

import re
from pathlib import Path

import pytest

from dreamgames.classroom.records.hand_ins import found_in
from tests.classroom.pooling.reading import workbook
from tests.classroom.teacher.teacher_user import Teacher

CASES = Path(__file__).parents[2] / "samples" / "classdata" / "cases"
SHEET = "Name,Left,Right\nAnnika,1,2\nBen,clock,3\nCy,9,1\nAverage,2,2"


def given(sheet, name="f.csv", number=1):
    data = sheet.encode() if isinstance(sheet, str) else sheet
    return Teacher(number).press("Class data").upload("Upload files", name, data)


def lit(teacher):
    return re.findall(r"<mark>(.*?)</mark>", teacher.state)


def test_a_plain_sheet_is_shown_and_takes_one_press():
    teacher = given(SHEET)
    assert lit(teacher) == ["1", "2", "clock", "3"]
    assert "This table 1 1 1 0 0 1" in teacher.words() and "0 predictions and 0 spins" in teacher.words()
    assert "Annika" not in teacher.state and "Annika" in teacher.press("Show names").state
    assert "0 predictions and 2 spins" in teacher.press("Add 2 spins").words()
    assert "Annika" not in teacher.state


def test_rows_and_roles_are_changed_in_the_grid():
    teacher = given(SHEET).press("Leave out row 2").press("Count row 5")
    assert lit(teacher) == ["clock", "3", "2", "2"]
    assert "not a whole layout" in teacher.fill("Role of column B", "ignore").words()
    teacher.fill("Role of column C", "faces")
    assert lit(teacher) == ["3", "1", "2"]
    assert "Added 3 single faces" in teacher.press("Add 3 single faces").words()


def test_a_tab_is_left_out_and_another_file_joins_the_check():
    rows = [["left", "right"], [1, 2]]
    teacher = given(workbook(Monday=rows, Friday=[*rows, [3, 3]]), "<b>.xlsx")
    assert "How should <b>.xlsx be read?" in teacher.words()
    teacher.press("All of them").press("Leave this table out")
    teacher.upload("Upload files", "more.csv", b"left,right\nclock,5")
    assert "0 predictions and 3 spins" in teacher.press("Add 3 spins").words()


@pytest.mark.parametrize(("answer", "spins"), [("Replace the earlier one", 3), ("Add it as well", 5)])
def test_a_sheet_that_overlaps_replaces_or_adds_and_can_be_taken_back(answer, spins):
    teacher = given(SHEET).press("Add 2 spins").paste(f"{SHEET}\nDi,4,4").press(answer).press("Add 3 spins")
    assert f"0 predictions and {spins} spins" in teacher.words()
    assert "0 predictions and 2 spins" in teacher.press("Take that back").words()


def test_the_panels_advice_names_no_flag():
    for sheet in (
        "Die 1,Die 2\n6,6\n1,2",
        "turns,winner\n44,1",
        "x,y,z\n1,2,3",
        "left,right\n6,clock\n1,clock",
    ):
        words = given(sheet).words()
        assert "f.csv" in words and not re.search(r"--\w|\w=", words)


def test_a_tally_of_moves_joins_lesson_1():
    teacher = given((CASES / "20-tally-of-moves.csv").read_bytes()).press("Add 120 moves")
    assert "0 predictions and 120 spins" in teacher.words()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("03-split-code-other-message-between.sbv", "2 hand-ins."),
        ("04-split-code-noise.txt", "1 hand-in."),
        ("05-split-code-discord.csv", "2 hand-ins."),
        ("06-chat-export.zip", "60 spins and 3 predictions"),
        ("07-hand-ins-and-results.zip", "20 spins and 1 prediction; 2 hand-ins."),
    ],
)
def test_codes_are_added_at_once_from_any_file(name, words):
    said = given((CASES / name).read_bytes(), name).words()
    assert words in said and "skipped" not in said


def test_a_forms_email_id_and_time_stay_beside_each_hand_in():
    code = re.search(r"Ben Moss: (\S+)", (CASES / "03-split-code-other-message-between.sbv").read_text())[1]
    form = f"Timestamp,Email Address,Your name,Student ID,Code\n9:10:00,ben@example.org,Ben Moss,7012,{code}"
    assert found_in(form.encode(), "form.csv").senders == [("Ben Moss", "ben@example.org", "7012", "9:10:00")]


TALLY = "Face,Count\n1,8\n2,12\n3,9\n4,11\n5,13\nclock,7"


def test_a_tally_of_faces_reaches_lesson_10s_test_and_lesson_1_says_that_it_cannot_use_it():
    tested, unused = (given(TALLY, number=number).press("Add 60 single faces").words() for number in (10, 1))
    assert "Are our real spinners fair? 60 spins" in tested and "add nothing" not in tested
    assert "add nothing to this lesson’s chart" in unused


def test_the_line_above_the_headers_is_shown_without_its_names():
    teacher = given(",Annika,,Results\nGo,Left,Right,Left,Right\n1,1,2,3,clock")
    assert "D Results" in teacher.words() and "Annika" not in teacher.state
    assert "B Annika" in teacher.press("Show names").words()
