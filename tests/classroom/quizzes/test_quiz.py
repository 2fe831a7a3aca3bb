"""Quizzes in Python, in files and on the command line."""

import json
import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner

import dreamgames as dg
from dreamgames import Question, Quiz, cli
from dreamgames.classroom.records import quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_file import is_class_file, read_record
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.hand_ins import found_in
from dreamgames.cli import answers, printables
from tests.classroom.quizzes.quiz_users import SAMPLES, WEEK_3

HOUSE = dg.Rules(spinners=[[1, 2, 3, 4, "clock"], [1, 2, 3, "clock"]])


def move_of_5(rules):
    moves = [sum(face for face in spin if face != "clock") for spin in product(*rules.spinners)]
    return Fraction(moves.count(5), len(moves))


@pytest.mark.parametrize(
    ("answer", "options", "right", "wrong"),
    [
        (Fraction(1, 36), {}, ["1/36", "2.8%", "0,028", "1 in 36", 1 / 36], ["1/3", "0.03", "x", ""]),
        (1 / 36, {}, ["1/36", "2.78%"], ["1/35"]),
        ("25%", {}, ["1/4", 0.25], ["25", "0.254"]),
        (np.int64(216), {}, ["216", 216], ["220"]),
        (-2.5, {}, ["−5/2"], ["2.5"]),
        (1, {"kind": "probability"}, ["100%", "1"], ["0.9"]),
        (Fraction(35, 6), {"figures": 3}, ["5.83", "35/6"], ["5.8"]),
        (0.4, {"within": 0.02}, ["0.42", "38%", "2/5"], ["0.421", "0.37"]),
        ("Tails", {"options": ["Heads", "Tails"]}, ["B", "tails"], ["A", "C"]),
        (3, {"options": [3, 2, 1]}, ["A"], ["C"]),
        ("aa", {"options": ["AA", "Aa", "aa"]}, ["C"], ["A"]),
    ],
)
def test_a_question_marks_replies_and_survives_its_file(answer, options, right, wrong, tmp_path):
    written = Question('Say "it" \\ <b>', answer, solution=["One.", 'Two """.'], **options)
    (loaded,) = Quiz.load(Quiz("Q", [written]).save(tmp_path / "q.toml")).questions
    assert loaded == written
    assert [reply for reply in (*right, *wrong) if loaded.mark(reply).right] == right


def test_a_named_mistake_gets_its_message_however_it_is_typed():
    question = Question(
        "Two clocks?", Fraction(1, 36), hints="Count.", mistakes={Fraction(1, 3): "You added."}
    )
    assert {question.mark(each).message for each in ("2/6", "33%", "0.333")} == {"You added."}
    assert question.hints == ("Count.",)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('prompt = "P"', "answer is missing"),
        ("answer = 1", "no words"),
        ('prompt = "P"\nanswer = "lots"', "'lots' cannot be read"),
        ('prompt = "P"\nanswer = "1/0"', "denominator"),
        ('prompt = "P"\nanswer = nan', "cannot be read"),
        ('prompt = "P"\nanswer = 1e-99', "too small"),
        ('prompt = "P"\nanswer = true', "answer: expected words"),
        ('prompt = "P"\nanswer = "2,500"', "could mean 2500 or 2.5"),
        ('prompt = "P"\nanswer = "__import__(\'os\')"', "cannot be read"),
        ('prompt = "P"\nanswer = 2\nkind = "probability"', "not a probability"),
        ('prompt = "P"\nanswer = 2\nkind = "odds"', "kind: expected 'probability'"),
        ('prompt = "P"\nanswer = 1\nhint = "H"', "Did you mean 'hints'"),
        ('prompt = "P"\nanswer = 1\nhints = ["1","2","3","4","5","6"]', "the limit is 5"),
        (f'prompt = "{"P" * 2001}"\nanswer = 1', "the limit is 2,000 characters"),
        ('prompt = "P\\u001b"\nanswer = 1', "control character"),
        ('prompt = "P"\nanswer = 1\nmistakes = { 0.5 = "No." }', "needs quotes"),
        ('prompt = "P"\nanswer = "1/2"\nmistakes = { "50%" = "No." }', "would be marked right"),
        ('prompt = "P"\nanswer = "1/2"\nmistakes = { "-1/6" = "No." }', "below 0"),
        ('prompt = "P"\noptions = ["x", "y"]\nanswer = "C"', "from A to B"),
        ('prompt = "P"\noptions = ["B", "A"]\nanswer = "A"', "in brackets"),
        ('prompt = "P"\noptions = ["x", "x"]\nanswer = "A"', "twice"),
        ('prompt = "P"\noptions = ["x"]\nanswer = "A"', "two options"),
        ("lesson = 1\nnumber = 40", "no question '40'"),
        ("lesson = 99\nnumber = 1", "no 99"),
        ("lesson = 1\nnumber = 1\nanswer = 3", "cannot also have answer"),
        ("explorer = { a = 1 }", "not an explorer question"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_names_the_question_and_the_cause(body, cause):
    text = f'title = "T"\n[[question]]\nprompt = "Fine"\nanswer = 1\n[[question]]\n{body}\n'
    with pytest.raises(dg.DreamGamesError, match=rf"^bad\.toml: Question 2: .*{re.escape(cause)}"):
        quiz_file.from_file(text.encode(), "bad.toml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('title = "T"', "no questions"),
        ('[[question]]\nprompt = "P"\nanswer = 1', "no title"),
        ('title = "T"\n[question]\nprompt = "P"', "[[question]]"),
        ('title = "T"\n[[question]]\nanswer = 1/6', "line 3"),
        ('version = 3\ntitle = "T"', "newer dreamgames"),
        ('title = "T"\n' + '[[question]]\nprompt = "P"\nanswer = 1\n' * 41, "at most 40"),
        ("#" * 300_000, "the limit is 256 KB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_file_that_is_no_quiz_is_refused(text, cause):
    with pytest.raises(dg.DreamGamesError, match=re.escape(cause)):
        quiz_file.from_file(text.encode(), "bad.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    text = WEEK_3.read_text("utf-8").replace("\n", "\r\n").replace("prompt ", "Prompt\u00a0")
    text = text.replace("version = 1\r\ntitle", 'version = "1"\r\ntitle').replace(
        "lesson = 1", 'lesson = "1"'
    )
    assert quiz_file.from_file(text.encode(encoding), "week3.toml") == quiz_file.load(WEEK_3)


@pytest.mark.parametrize("rules", [dg.Rules(), HOUSE])
def test_taken_questions_follow_the_rules_and_written_ones_do_not(rules, tmp_path):
    quiz = Quiz.load(Quiz.load(WEEK_3).save(tmp_path / "again.toml"), rules)
    from_lesson = dg.lesson(1, rules).lesson.questions[1].answer
    expected = [Fraction(1, 36), "Neither", 216, from_lesson, move_of_5(rules)]
    assert (quiz.title, [question.answer for question in quiz.questions]) == ("Week 3", expected)


def test_a_fault_is_found_on_its_own_line_below_curly_quotes():
    with pytest.raises(dg.DreamGamesError, match="line 4"):
        quiz_file.from_file(
            'title = "The “and” rule"\n[[question]]\nprompt = "P"\nanswer = 1/6'.encode(), "q"
        )


def test_a_question_about_a_spin_names_the_spinners_away_from_its_lesson():
    for question in Quiz.load(WEEK_3, HOUSE).questions[3:]:
        assert "1, 2, 3, 4 and a clock" in question.prompt


def test_the_stored_code_hand_in_and_class_open_whole():
    source, setup = quiz_file.from_code((SAMPLES / "quiz-v1.txt").read_text())
    assert (source, setup.rules, list(setup.locks)) == (quiz_file.load(WEEK_3).source, HOUSE, [source.id])
    work = works.from_file((SAMPLES / "answers-quiz-v2.json").read_bytes(), "answers")
    record = read_record((SAMPLES / "teacher-class-quiz-v2.json").read_bytes(), "class")
    (filed,) = record.students(source.id)
    assert (works.marks(filed), record.quizzes) == (works.marks(work), {source.id: source})
    statuses = [mark.status for mark in works.marks(work).values()]
    assert statuses == ["wrong", "first try", "blank", "blank", "first try"]


def test_a_code_carries_only_its_own_hold():
    source = Quiz("T", [Question("P", 1)])._source
    setup = ClassSetup(HOUSE, {1: "0" * 12, source.id: "1" * 12})
    assert quiz_file.from_code(quiz_file.code_of(source, setup)).setup == ClassSetup(
        locks={source.id: "1" * 12}
    )


def test_the_print_command_makes_a_sheet_with_no_answers_and_a_key(tmp_path):
    result = CliRunner().invoke(printables.command, [str(tmp_path), "--quiz", str(WEEK_3)], **cli._SETTINGS)
    assert "Made 2 printables" in result.output
    sheet, key = ((tmp_path / f"quiz-week-3-{each}.html").read_text("utf-8") for each in ("sheet", "key"))
    assert "three dice" in sheet
    for secret in ("1/36", "You added", "Count the cells", "C. Neither"):
        assert secret in key
        assert secret not in sheet


def test_the_answers_command_needs_no_quiz_file(tmp_path):
    files = [str(SAMPLES / name) for name in ("answers-quiz-v2.json", "answers-v2.json")]
    result = CliRunner().invoke(
        answers.command, [*files, "--csv", str(tmp_path / "marks.csv")], **cli._SETTINGS
    )
    assert re.search(r"Quiz: Week 3, version V\w{6} \(1 student\)", result.output)
    assert "Q1, 1 student: You added." in result.output
    header, _, quiz_row = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert header.startswith("Lesson,Quiz,Version,Student,Right,Out of")
    assert re.match(r",Week 3,V\w{6},Ana,2,5,", quiz_row)


def test_a_quiz_keeps_its_version_when_an_editor_sorts_its_keys():
    data = (SAMPLES / "teacher-class-quiz-v2.json").read_bytes()
    tidied = f"```json\n{json.dumps(json.loads(data), sort_keys=True, indent=2)}\n```".encode()
    before, after = ([q.version for q in read_record(each, "f").quizzes.values()] for each in (data, tidied))
    assert before == after != []
    assert is_class_file(tidied)


def test_a_version_may_be_in_quotes():
    text = (SAMPLES / "quiz-v1.toml").read_text(encoding="utf-8").replace("version = 1", 'version = "1"')
    assert len(quiz_file.from_file(text.encode(), "quiz.toml").source.entries) == 5


def test_an_answers_file_with_a_line_put_before_it_names_that_line():
    found = found_in(b"From Sam:\n" + (SAMPLES / "answers-quiz-v2.json").read_bytes(), "sam.json")
    assert "damaged at line 1" in found.unread[0].why
