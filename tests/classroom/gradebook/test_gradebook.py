"""The gradebook in the panel and on the command line: whose work it is, what it scores, and its files."""

import csv
import io
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from dreamgames.classroom import lessons
from dreamgames.classroom.gradebook.marks import gradebook_of
from dreamgames.classroom.quizzes import sealing
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.work import Work
from dreamgames.cli import main
from dreamgames.engine.rules import CLASSIC
from dreamgames.storage import facts
from tests.classroom.teacher.teacher_user import Teacher

SAMPLES = Path(__file__).parents[2] / "samples"
LISTS = SAMPLES / "class-lists"
WORD = "jade tiger oak river lamp"
NAMES = "Show names and marks"
MARISOL, ANA, OTHER_ANA, EMILE = range(4)
QUIZ_TEXT = b"""
title = "=Dice (12)"
[[question]]
prompt = "P(six)?"
answer = "1/6"
points = 2
[[question]]
prompt = "Why?"
kind = "written"
answer = "Six faces are alike."
points = 3
"""
QUIZ: QuizSource = quiz_file.from_file(QUIZ_TEXT, "dice.toml", CLASSIC)[0]


def code(name, *replies, subject=QUIZ, clock=None):
    work = Work.begin(question_set(subject, CLASSIC), name, seed=1, clock=clock)
    for question, reply in zip(work.question_set().questions, replies, strict=False):
        work.give(question, reply)
    return works.code_of(work)


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


class Marker(Teacher):
    def with_list(self, *systems):
        for system in systems:
            self.press("Students").upload(
                "Upload a class list", "a.csv", (LISTS / f"{system}.csv").read_bytes()
            )
            self.press("Add 4 students" if self.buttons("Add 4") else "Update the list")
        return self

    def hand_in(self, *codes):
        return self.press("Hand-ins").paste("\n".join(codes)).at("Marks")

    def at(self, page):
        self.press(page)
        return self if NAMES in self.pressed() else self.press(NAMES)

    @property
    def record(self):
        return self.panel._teacher.record

    def column(self, at=-1):
        book = gradebook_of(self.record)
        return [row.marks[book.columns[at].key].words for row in book.rows]


@pytest.fixture
def teacher():
    return Marker().with_list("canvas", "moodle")


def test_a_name_that_fits_one_student_is_matched_and_any_other_is_asked_about_once(teacher):
    teacher.hand_in(code("ROY,  emile", "1/6"), code("Mari", "1/2"), code("Zed", "1/6"))
    assert teacher.column() == ["missing", "missing", "missing", "2", "0", "2"]
    assert "Who is Mari" in teacher.words() and "Marisol" in teacher.control("Whose").options[1][0]
    teacher.choose("Whose is it?", "Marisol").press("It is theirs", "Not in this class")
    right = lessons.build(1).all_questions[0].right_reply
    teacher.hand_in(code("mari", right, subject=1), code("Zed", right, subject=1))
    assert "to match" not in teacher.words()
    assert (teacher.column(0), teacher.column(1)) == (
        ["1", *["missing"] * 3],
        ["0", "missing", "missing", "2"],
    )
    assert "Who is Zed" in teacher.press("Ask again about work").words()


def test_namesakes_are_never_guessed_but_a_forms_email_or_id_tells_them_apart(teacher):
    rows = [
        "Timestamp,Email address,Student ID,Code",
        f"2026/01/05 9:00,ANA.LI2@example.org,,{code('Ana Li', '1/6')}",
        f"2026/01/05 9:01,,S1002,{code('Ana', '1/2')}",
        f"2026/01/05 9:02,,,{code('Ana Li', '1/6')}",
    ]
    teacher.press("Hand-ins").upload("Upload files", "form.csv", "\n".join(rows).encode()).at("Marks")
    assert teacher.column() == ["missing", "0", "2", "missing", "2"]
    sheet = table(teacher.press("Send back").download("Download a plain sheet")[1])
    assert "sent 2026/01/05 9:00" in sheet[1 + OTHER_ANA][-1] and "Not on the class" in sheet[-1][-1]
    teacher.press("Hand-ins", "Take that back")
    assert "9:00" not in str(teacher.record.facts.rows)


def test_a_namesake_who_joins_later_takes_nobodys_marks_and_a_wrong_match_can_be_undone(teacher):
    teacher.hand_in(code("Emile Roy", "1/6")).press("Students")
    teacher.fill("Type or paste names", "Name,Student ID\nEmile Roy,S2000").press("Read these names", "Add 1")
    assert sorted(teacher.column()) == ["2", *["missing"] * 4]
    teacher.at("Marks").choose("Student", "Roy, Émile").press("It is not their work")
    assert teacher.column()[-1] == "2" and "Who is Emile Roy" in teacher.words()


def test_with_no_list_each_name_has_a_row_and_can_become_the_list():
    teacher = Marker().hand_in(code("Bo", "1/6"), code("Al", "1/2"), code("Al", "1/6"))
    teacher.press("Make a class list of these names")
    assert [each.name for each in teacher.record.class_list] == ["Al", "Al", "Bo"]
    assert teacher.column() == ["0", "2", "2"] or teacher.column() == ["2", "0", "2"]
    teacher.press("Students", "Show names and codes").choose("Change a student", "Al (2)")
    teacher.choose("On the list twice?", "Al").press("Combine the two", "Yes, combine")
    assert teacher.column() == ["2", "2"]
    teacher.choose("Change a student", "Bo").press("Remove this student", "Yes, delete")
    assert teacher.column() == ["2"] and '"Bo"' not in str(teacher.record.facts.rows)


def test_written_answers_are_scored_in_turn_and_no_part_mark_is_sent_meanwhile(teacher):
    teacher.hand_in(
        code("Emile Roy", "1/6", "<i>alike</i>"), code("Marisol Echeverria Quintanar", "1/2", "Luck")
    )
    assert teacher.column() == ["to score", "missing", "missing", "to score"]
    assert [row[-1] for row in table(teacher.press("Send back").download("Download for Canvas")[1])[2:]] == [
        ""
    ] * 4
    assert "Luck" in teacher.at("Written answers").words()
    assert "<i>alike</i>" in teacher.press("Give 1").words()
    assert "more than the 3" in teacher.fill("Another score", "4").press("Save the score").error
    teacher.fill("Another score", "2,5").press("Save the score")
    assert teacher.column() == ["1", "missing", "missing", "4.5"]
    teacher.press("Previous answer", "Give 3")
    assert teacher.column()[MARISOL] == "3"
    teacher.choose("Lesson or quiz", "Dice").press("Hand-ins", "Show names and answers")
    assert "2.5 of 3" in teacher.words() and "to score" not in teacher.words()


def test_an_override_stands_over_the_work_with_its_note_until_it_is_taken_off(teacher):
    teacher.hand_in(code("Emile Roy", "1/2")).choose("Student", "Roy")
    assert (
        "more than the 5"
        in teacher.fill("New mark", "6").fill("Note", "=resat").press("Save this mark").error
    )
    teacher.fill("New mark", "80%").press("Save this mark")
    assert "scores 0 of 5. You gave 4 of 5." in teacher.words()
    teacher.choose("Student", "Marisol").press("Excuse them")
    again = teacher.restarted(new_tab=True)
    assert "Marisol" not in again.state and "resat" not in again.state
    sheet = table(again.press("Send back").download("Download a plain sheet")[1])
    assert sheet[1 + EMILE][3:] == ["4", "4", "5", "80", "0", "0", "'=Dice (12): =resat."]
    assert teacher.choose("Student", "Roy").press("Take my mark off").column() == [
        "excused",
        "missing",
        "missing",
        "0",
    ]


def test_work_is_late_or_counts_as_nothing_only_after_the_due_day_ends_where_the_teacher_is(monkeypatch):
    def at(hour):
        return lambda: int(1000 * datetime(2026, 3, 3, hour, tzinfo=UTC).timestamp())

    monkeypatch.setattr(facts, "now", at(4))
    teacher = Marker(page={"utc_offset": -300}).with_list("canvas")
    teacher.hand_in(code("Emile Roy", "1/6", clock=at(4)))
    teacher.choose("Work to date", "Dice").fill("Due on", date(2026, 3, 2)).press("Set the date")
    assert teacher.column() == [*["not due"] * 3, "2"]
    monkeypatch.setattr(facts, "now", at(7))
    teacher.hand_in(code("Marisol Echeverría Quintanar", "1/6", clock=at(6)))
    book = gradebook_of(teacher.record)
    assert [(book.total(row), row.missing, row.late) for row in book.rows] == [
        ((2, 5), 0, 1),
        ((0, 5), 1, 0),
        ((0, 5), 1, 0),
        ((2, 5), 0, 0),
    ]
    assert "2 missing · 1 late" in teacher.words()


def test_paper_marks_are_typed_down_the_list_or_pasted_and_a_slip_saves_nothing(teacher):
    teacher.at("Paper marks").fill("Title of the work", "Poster").fill("Out of", "10").press("Add a column")
    lines = teacher.control("Names and marks").value.splitlines()
    typed = "\n".join(line + mark for line, mark in zip(lines, ["7,5", "EX", "11", ""], strict=True))
    assert "Line 3" in teacher.fill("Names and marks", typed).press("Save the marks").error
    assert teacher.column() == ["missing"] * 4
    assert (
        teacher.press("Marks", "Paper marks").choose("Marks for", "Poster").control("Names and").value
        == typed
    )
    teacher.fill("Names and marks", typed.replace("11", "9/10")).press("Save the marks")
    assert teacher.column() == ["7.5", "excused", "9", "missing"]
    teacher.fill("Names and marks", f"Name\tMark\nroy\temile\t6\nMari E\t8\n{lines[OTHER_ANA]}").press(
        "Save the marks"
    )
    teacher.choose("Whose is it?", "Marisol").press("It is theirs")
    assert teacher.column() == ["8", "excused", "missing", "6"]
    assert (
        "more than one number"
        in teacher.fill("Names and marks", "Emile Roy\t3\t4").press("Save the marks").error
    )


def test_the_heat_map_counts_first_tries_and_one_press_sets_practice_on_what_was_missed(teacher):
    first = lessons.build(1).all_questions[0]
    wrong, mistake = next(iter(first.wrong_replies.items()))
    teacher.hand_in(
        code("Emile Roy", wrong, subject=1),
        code("Marisol Echeverria Quintanar", first.right_reply, subject=1),
    )
    teacher.press("Plan", "Skills")
    assert "Whole class 50%" in teacher.words() and "Roy" not in teacher.state
    assert "Roy, Émile ✗" in teacher.press(NAMES).words()
    assert mistake.misconception.words in teacher.press("By misconception").words()
    teacher.press("Set practice: Roy")
    practice = [teacher.record.practice_for(each.id) for each in teacher.record.class_list]
    assert practice == [(), (), (), (first.skill,)]


def test_the_files_have_only_what_canvas_and_moodle_should_import(teacher):
    teacher.press("Students").fill("Type or paste names", "New Comer new@example.org").press(
        "Read these", "Add 1"
    )
    teacher.hand_in(code("Emile Roy", "1/6"), code("New Comer", "1/6"), code("Emile Roy", "1/9", subject=1))
    teacher.choose("Student", "Marisol").choose("Piece of work", "Dice").press(
        "Excuse them", "Send back", "Lesson 1"
    )
    assert teacher.words().count("would not know them: New Comer.") == 2
    assert table(teacher.download("Download for Canvas")[1]) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz: =Dice [12]"],
        ["Points Possible", "", "", "", "", "5"],
        ["Echeverría Quintanar, Marisol", "501", "S1001", "mecheverria", "Period 3", "EX"],
        ["Li, Ana", "502", "S1002", "ali", "Period 3", ""],
        ["Li, Ana", "503", "S1003", "ali2", "Period 3", ""],
        ["Roy, Émile", "504", "S1004", "eroy", "Period 3 and Period 5", "2"],
    ]
    assert table(teacher.download("Download for Moodle")[1]) == [
        ["Email address", "Quiz: =Dice [12] (out of 5)"],
        ["marisol@example.org", ""],
        ["ana.li@example.org", ""],
        ["ana.li2@example.org", ""],
        ["Emile.Roy@example.org", "2"],
    ]


def test_the_command_merges_class_files_and_hand_ins_and_writes_for_a_roster(tmp_path, monkeypatch, capsys):
    def run(*words):
        with pytest.raises(SystemExit) as end:
            main(["gradebook", *words])
        return end.value.code, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    teacher = Marker().hand_in(code("Emile Roy", "1/6"), code("Zed", "1/6")).press("Make a class list")
    Path("class.json").write_bytes(teacher.press("Set up").download("Download this class")[1])
    Path("chat.txt").write_text(code("marisol echeverria quintanar", "1/2"))
    wanted = "class.json", "class.json", "chat.txt", "--roster", str(LISTS / "canvas.csv")
    status, out, err = run(*wanted, "--for", "canvas", "--csv", "up.csv")
    assert status == 0 and "Left out of up.csv: Zed." in err and "2 of 5" in out
    assert [(row[1], row[-1]) for row in table(Path("up.csv").read_bytes())[2:]] == [
        ("501", "0"),
        ("502", ""),
        ("503", ""),
        ("504", "2"),
    ]
    assert "--overwrite" in run(*wanted, "--csv", "up.csv")[2]
    assert "Moodle needs emails" in run("chat.txt", "--for", "moodle", "--csv", "m.csv")[2]
    assert "No work is called Dice" in run("chat.txt", "--only", "Dice")[2]
    sealed = sealing.sealed(QUIZ, CLASSIC, WORD)
    Path("held.txt").write_text(code("Al", "1/6", subject=sealed))
    status, out, err = run("held.txt")
    assert "sealed" in out and "2 of 5" not in out and "--word" in err
    assert "2 of 5" in run("held.txt", "--word", WORD)[1]
    assert "Lesson" in run(str(SAMPLES / "teacher-class-room-v3.json"))[1]


def test_a_quiz_has_the_class_chooser_and_another_class_is_offered_a_copy():
    teacher = Marker().press("Set up", "New class").fill("Its name", "B")
    teacher.press("Quizzes").upload("Open a quiz file", "dice.toml", QUIZ_TEXT).press("Set up")
    assert len(teacher.buttons("Tab: ")) == 5
    teacher.press("New class").fill("Its name", "C").choose("Class", "B").choose("Lesson or quiz", "Dice")
    teacher.press("Give it out").choose("Class", "C").press("Copy to this class")
    assert (teacher.class_name, list(teacher.record.quizzes)) == ("C", [QUIZ.id])
