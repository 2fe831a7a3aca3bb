"""A quiz from the teacher's panel to a student's and back."""

import re

import ipywidgets
import pytest

import dreamgames as dg
from tests.classroom.quizzes.quiz_users import WEEK_3, QuizStudent, QuizTeacher
from tests.classroom.student import Student
from tests.rooms.conftest import jupyter, rooms  # noqa: F401


@pytest.fixture
def teacher():
    return QuizTeacher().new_quiz()


def prompts(teacher):
    return [entry.prompt or entry.number for entry in teacher.quiz.entries]


def test_a_quiz_is_written_answered_and_marked(teacher):
    teacher.write(
        "Two <b>clocks</b>?", "1/36", Wrong_answer_1="1/3", What_to_say="You added.", Hints="Count."
    )
    teacher.press("Write a question", "Multiple choice").fill("Question", "Which?")
    teacher.fill("Option A", "B").fill("If A is wrong", "Not that.").fill("Option C", "A")
    assert "Choose which option is right" in teacher.press("Add to the quiz").error
    teacher.fill("Right option", "C").press("Add to the quiz")
    code = teacher.quiz_code()

    ana = QuizStudent().paste(f"Here it is: {code} Good luck!").start()
    assert "Two <b>clocks</b>?" in ana.words()
    assert "You added." in ana.answer(1, "33%").words()
    assert "Hint 1. Count." in ana.press("Hint").words()
    ana.answer(1, "2.8%").answer(2, "B")
    bo = QuizStudent().paste(code).start("Bo").answer(1, "2/6").answer(2, "A")

    words = teacher.marks(f"Teacher: {code}", ana.hand_in(), bo.hand_in())
    assert "Added 2 hand-ins." in words
    assert "skipped" not in words
    assert "Ana 2 of 2 right later 2.8% first try B Bo 0 of 2" in words
    assert "Q1, 2 students: You added." in words
    name, table = teacher.download("Download the CSV")
    assert name == "quiz-week-3-answers.csv"
    assert (
        table.decode("utf-8-sig").splitlines()[1].startswith(f"Week 3,{teacher.quiz.version},Ana,2,2,1,1,1,")
    )
    assert "Ana 2 of 2" in teacher.restarted().marks()


def test_questions_are_taken_reordered_removed_and_tried(teacher):
    teacher.write("First", "1").press("From a lesson").choose("From lesson", "3.").press("Add: Exit question")
    assert not teacher.buttons("Add: Exit question")
    teacher.write("Third", "3").press("Up: question 3", "Up: question 2", "Down: question 2")
    assert prompts(teacher) == ["Third", "exit", "First"]
    assert prompts(teacher.press("Remove: question 1")) == ["exit", "First"]
    assert prompts(teacher.press("Undo")) == ["Third", "exit", "First"]
    assert "Answer: 3" not in teacher.state
    assert "Answer: 3" in teacher.press("Show answers").words()
    assert (
        "That’s right."
        in teacher.press("Try it as a student").fill("Your answer", "3").press("Check").words()
    )
    assert "0 hand-ins" in teacher.marks()


def test_an_exact_explorer_question_follows_the_rules_and_a_simulated_one_takes_near_replies(teacher):
    teacher.press("From the explorer").choose_example("Do I get").press("Add to the quiz")
    teacher.press("From the explorer").choose_example("Three cards at half time").press("Add to the quiz")
    ana = QuizStudent().paste(teacher.quiz_code()).start()

    def perfume_and_candy(rules):
        return dg.odds(rules).hands(4, 1, "greedy").chance(lambda hand: {"perfume", "candy"} <= hand)

    exact, simulated = teacher.panel._teacher.question_set.questions
    assert exact.answer == pytest.approx(perfume_and_candy(dg.Rules()))
    assert 0 < simulated.within < 0.05
    assert "That’s right." in ana.answer(2, f"{simulated.answer + simulated.within / 2:.3f}").words()
    teacher.choose("Lesson or quiz", "1.").press("Set up").fill("Hours", 8).press("Use these")
    teacher.choose("Lesson or quiz", "Week 3")
    shorter, same = teacher.panel._teacher.question_set.questions
    assert (shorter.answer, same) == (pytest.approx(perfume_and_candy(dg.Rules(hours=8))), simulated)


def test_a_question_from_a_lesson_can_be_reworded(teacher):
    teacher.press("From a lesson", "Add: Question 2", "All questions", "Edit: question 1")
    teacher.fill("Question", "In my words").press("Save the changes")
    (mine,), theirs = teacher.panel._teacher.question_set.questions, dg.lesson(1).lesson.questions[1]
    assert (mine.prompt, mine.answer) == ("In my words", theirs.answer)
    assert [each[:2] for each in mine.mistakes] == [each[:2] for each in theirs.mistakes]


@pytest.mark.parametrize("new_tab", [False, True])
def test_a_half_written_question_survives_a_restart(teacher, new_tab):
    teacher.press("Write a question").fill("Question", "Half").fill("Wrong answer 1", "1/")
    again = teacher.restarted(new_tab=new_tab)
    # The form holds a key, so a new tab does not open on it.
    assert bool(again.buttons("Add to the quiz")) != new_tab
    again.press("Write a question")
    boxes = [again.control(label, ipywidgets.ValueWidget).value for label in ("Question", "Wrong answer 1")]
    assert boxes == ["Half", "1/"]
    assert "needs both" in again.press("Add to the quiz").error


def test_an_edit_changes_no_mark_until_the_teacher_asks(teacher):
    first = teacher.write("Wrong key", "5").write("Same", "2").quiz_code()
    ana = QuizStudent().paste(first).start().answer(1, "6").answer(2, "2")
    assert "Ana 1 of 2" in teacher.marks(old := ana.hand_in())
    teacher.press("Questions", "Edit: question 1").fill("Right answer", "6").press("Save the changes")
    bo = QuizStudent().paste(teacher.quiz_code()).start("Bo").answer(1, "6").answer(2, "2")
    teacher = teacher.restarted()
    assert re.search(
        "as it is now.*Bo 2 of 2.*not the quiz as it is now.*Ana 1 of 2", teacher.marks(bo.hand_in())
    )
    teacher.press("Mark version", "Yes, mark again")
    assert "Ana 2 of 2" in teacher.marks(old)
    assert "not the quiz" not in teacher.words()
    teacher.press("Questions", "Edit: question 2").fill("Question", "Other").press("Save the changes")
    assert "Ana 2 of 2" in teacher.marks()
    assert not teacher.buttons("Mark version")


def test_a_student_keeps_the_answers_to_unchanged_questions_in_a_new_version(teacher):
    ana = QuizStudent().paste(teacher.write("One", "1").write("Two", "2").quiz_code()).start()
    ana.answer(1, "1").answer(2, "2")
    teacher.press("Questions", "Edit: question 1").fill("Question", "Seven").fill("Right answer", "7")
    code = teacher.press("Save the changes", "Up: question 2").quiz_code()
    ana.press("Another quiz").paste(code).press("Carry on as Ana")
    assert [each.description for each in ana.buttons("Question ")] == ["Question 1: right", "Question 2"]
    assert len(ana.press("Ana (not you?)").buttons("Carry on as")) == 1


def test_work_comes_back_after_a_restart_and_on_another_server(tmp_path, monkeypatch):
    ana = QuizStudent().upload("Open a quiz file", "week3.toml", WEEK_3.read_bytes()).start().answer(3, "216")
    assert "That’s right." in QuizStudent(browser=ana.browser).words()
    assert QuizStudent(browser=ana.browser.new_tab()).press("Open again: Week 3").buttons("Carry on as Ana")
    code, rescued = ana.hand_in(), ana.rescued()["answers file"].encode()
    monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path))
    for elsewhere in (QuizStudent().paste(code), QuizStudent().upload("Open a quiz file", "a.json", rescued)):
        assert "answered 1 of the 5 questions, and got 1 right" in elsewhere.press("Hand in").words()


@pytest.mark.parametrize("opened_by", ["word", "code"])
def test_held_answers_stay_out_of_the_page(opened_by):
    teacher = QuizTeacher().open_file().press("Give it out", "Hold back this quiz’s answers")
    ana = QuizStudent().paste(teacher.quiz_code()).start().answer(1, "1/3")
    assert "Saved." in ana.words()
    assert not re.search("You added|1/36|right", ana.words(hidden_too=True))
    if opened_by == "word":
        key = re.search(r'dg-word">([^<]*)', teacher.press("Show the reveal word").markup())[1]
    else:
        key = teacher.press("Hold back this quiz’s answers").quiz_code()
    assert "You added." in ana.fill("Answers are held back", key).press("Reveal").words()


def test_a_quiz_in_a_cell_follows_the_class_file_and_joins_the_teachers_class(tmp_path, monkeypatch):
    teacher = QuizTeacher(rules=dg.Rules(spinners=[[1, 2, 3, 4, "clock"], [1, 2, 3, "clock"]]))
    (tmp_path / "class.txt").write_text(teacher.press("Set up").class_code())
    monkeypatch.chdir(tmp_path)
    quiz = dg.Quiz.load(WEEK_3)
    assert "application/vnd.jupyter.widget-view+json" in quiz._repr_mimebundle_()
    code = QuizStudent(quiz._panel).start().answer(5, "3/20").hand_in()
    assert "Filed under the quiz “Week 3”: 1 hand-in." in teacher.marks(code)
    assert "Ana 1 of 5" in teacher.choose("Lesson or quiz", "Quiz: Week 3").marks()


def test_a_code_in_the_wrong_box_says_where_it_goes(teacher):
    code = teacher.write("One", "1").quiz_code()
    assert "cut short" in QuizStudent().paste(code[:-9]).error
    assert (
        "choose “Quiz”"
        in Student().fill("Class code", code).fill("Your name", "A").press("Start", True).error
    )


def test_renaming_copying_and_deleting(teacher):
    teacher.write("One", "1").press("Give it out", "Hold back").fill("Another title", "Week 4").press(
        "Rename"
    )
    record = teacher.panel._teacher.record
    assert (list(record.quizzes), list(record.held)) == ([teacher.quiz.id], [teacher.quiz.id])
    teacher.marks(QuizStudent().paste(teacher.quiz_code()).start().hand_in())
    assert (
        "already" in teacher.press("Give it out").fill("Another title", "week 4").press("Make a copy").error
    )
    teacher.fill("Another title", "Week 5").press("Make a copy").choose("Lesson or quiz", "Week 4")
    teacher.press("Give it out", "Delete this quiz", "Yes, delete", "Set up", "New class")
    assert (
        [quiz.title for quiz in record.quizzes.values()],
        [each for set_id in record.set_ids for each in record.works(set_id)],
    ) == (["Week 5"], [])
    assert prompts(teacher.press("Quizzes", "Copy to this class: Week 5")) == ["One"]


def test_an_empty_quiz_says_so_on_every_page_and_a_full_one_prints(teacher):
    for page in ("Give it out", "Print", "Room", "Hand-ins"):
        assert "This quiz has no questions." in teacher.press(page).words()
        assert not teacher.error
    teacher.press("Questions").write("One?", "1").press("Print", "Make: Question sheet")
    assert b"One?" in teacher.download("Download quiz-week-3-sheet.html")[1]
