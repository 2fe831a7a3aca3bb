"""A student who begins without the class code, or under a hold that is lifted, is not stranded."""

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from tests.classroom.student import Student
from tests.classroom.teacher.teacher_user import Teacher
from tests.classroom.test_lesson_panel import HELD, OWN, own_folder  # noqa: F401

HOLD = "Hold back this lesson’s answers"


def enter(student, label):
    student.control(label)._handle_custom_msg({"event": "submit"}, [])


def add_code(student, code, **options):
    return student.press("Class code").fill("Paste the code", code).press("Use this code", **options)


def after_a_restart(student, **options):
    return Student(browser=student.browser, **options)


def test_enter_in_the_name_box_goes_on_to_the_class_code():
    student = Student().fill("Your name", "Ana")
    enter(student, "Your name")
    assert student.panel.student is None and "class code" in student.heard[-1]
    enter(student, "Class code")
    assert student.work.name == "Ana"


def test_a_code_added_before_the_prediction_brings_the_classs_rules(home):
    student = after_a_restart(add_code(Student().start(), HELD))
    assert (student.work.name, student.panel.rules, student.work.held) == ("Ana", OWN, True)
    assert sum(b"Ana" in path.read_bytes() for path in home.rglob("lesson-*")) == 1


def test_the_title_follows_the_classs_rules():
    small = ClassSetup(dg.Rules(spinners=[[1, 2, 3, "clock"]] * 2))
    assert "I moved 3." in add_code(Student(3).start(), class_setup.code_of(small)).words()


def test_a_code_added_later_holds_the_answers_and_a_bad_one_changes_nothing():
    student = add_code(Student().start().predict(), HELD[:-9], expect_error=True)
    assert "cut short" in student.error and not student.work.held
    student.fill("Paste the code", HELD).press("Use this code")
    assert (student.work.prediction, student.panel.rules, student.work.held) == ("0,3", dg.Rules(), True)
    assert "other rules" in student.notice


@pytest.mark.parametrize("way", ["class code box", "reveal word box", "first page", "cell"])
def test_the_new_code_frees_a_student_who_began_under_the_hold(way):
    teacher = Teacher().press("Set up", HOLD)
    old = teacher.class_code()
    student = Student(class_code=old).start().predict()
    student.answer(lessons.build(1).questions[0])
    new, cell = teacher.press(HOLD).class_code(), {"class_code": old}
    if way == "class code box":
        add_code(student, new)
    elif way == "reveal word box":
        student.fill("Answers are held back", new).press("Reveal")
    elif way == "first page":
        student.press("Ana (not you?)").fill("Class code", new).press("Carry on as Ana")
    else:
        cell = {"class_code": new, "rules": dg.Rules()}
    student = after_a_restart(student, **cell)
    assert "Question 1: right" in student.text()
    assert add_code(student, teacher.press(HOLD).class_code()).work.held


def test_a_code_that_never_held_the_lesson_does_not_lift_the_hold():
    student = Student(class_code=HELD).start().predict()
    assert add_code(student, class_setup.code_of(ClassSetup(OWN))).work.held


def test_a_lesson_comes_back_at_the_same_question_and_line_of_working():
    student = Student().start().predict().press("Projector").press("Work it out")
    student.press("Next step").press("Next step").press("Step back").press("Questions").press("Question 4")
    again = after_a_restart(student)
    assert again.screen.large and again.words() == student.words()
    assert "Step 2 of" in again.press("Work it out").words()


def test_the_answers_file_is_at_hand_if_the_server_goes_until_the_student_leaves():
    student = Student().start().predict()
    assert works.from_file(student.rescued()["answers file"].encode(), "a") == student.work
    assert student.press("Ana (not you?)").rescued() == {}


def test_a_class_and_its_students_play_by_the_book_whatever_variant_they_are_given():
    variant, plain = dg.Rules(hours=6, moves="pick"), dg.Rules(hours=6)
    teacher = Teacher().press("Set up").upload("Open a rules file", "a.toml", b'hours = 6\nmoves = "pick"')
    assert "rulebook’s moves" in teacher.words()
    assert teacher.panel.rules == Teacher(rules=variant).panel.rules == plain
    student = Student(rules=variant).start().predict()
    assert Student(browser=student.browser, rules=variant).notice == ""
