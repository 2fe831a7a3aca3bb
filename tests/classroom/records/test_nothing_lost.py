"""The ways in which a class or a student's work was once lost, each as people meet it."""

import csv
import io
import re
import shutil
import sqlite3
import threading

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import ReadingChoice
from dreamgames.classroom.pooling.sources import of_text
from dreamgames.classroom.records import class_file, class_setup, quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.teacher import intake
from dreamgames.classroom.teacher.class_store import ClassStore
from dreamgames.engine.rules import CLASSIC
from dreamgames.storage import fact_store
from tests.classroom.quizzes.quiz_users import SAMPLES, QuizStudent, QuizTeacher
from tests.classroom.records.disks import fillable_disks
from tests.classroom.records.test_any_order import Tab
from tests.classroom.student import Student
from tests.classroom.teacher.teacher_user import Teacher
from tests.classroom.teacher.test_panel import own_folder, students  # noqa: F401
from tests.driver import Browser

HOLD = "Hold back this quiz’s answers"
CODES = [works.code_of(each) for each in students(count=60)]


@pytest.fixture
def go_to(monkeypatch, tmp_path):
    return lambda place: monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path / place))


def hand_ins(teacher):
    return int(re.search(r"(\d+) hand-ins? (?:Nothing yet|The table)", teacher.press("Hand-ins").words())[1])


def rows_of(teacher):
    data = teacher.press("Hand-ins").download("Download the CSV")[1]
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def downloaded(teacher):
    return teacher.press("Set up").download("Download this class")


def opened(teacher, file):
    return teacher.press("Set up").upload("Open a class file", *file)


def quiz_of(*answers, held=False):
    teacher = QuizTeacher().new_quiz()
    for number, answer in enumerate(answers, 1):
        teacher.write(f"What is number {number}?", answer, Hints="Think.\nThink again.")
    return teacher.press("Give it out", HOLD) if held else teacher


def test_a_class_file_from_home_adds_to_what_was_pasted_at_school(go_to):
    go_to("school")
    school = Teacher()
    file = downloaded(school)
    school.press("Hand-ins").paste("\n".join(CODES[:29]))
    go_to("home")
    home = opened(Teacher(), file).press("Hand-ins").paste(CODES[29])
    assert "everything from both copies" in opened(school, downloaded(home)).words()
    assert hand_ins(school) == 30


def test_a_quiz_outlasts_opening_an_earlier_file():
    teacher = QuizTeacher()
    file = downloaded(teacher)
    teacher.new_quiz().write("How many?", "3").fill("Lesson", 1)
    assert "Week 3 1 question" in opened(teacher, file).press("Quizzes").words()


def test_a_full_disk_is_told_every_time_and_the_browser_brings_everything_back(home, monkeypatch):
    full = fillable_disks(monkeypatch)
    teacher = Teacher().press("Hand-ins").paste(CODES[0])
    full.add(home)
    for code in CODES[1:3]:
        teacher.screen.clear_notice()
        assert "The class cannot be saved on this disk" in teacher.paste(code).words()
    again = teacher.restarted()
    assert "The class cannot be saved on this disk" in again.words()
    assert (hand_ins(again), hand_ins(Teacher())) == (3, 1)
    full.clear()
    again.restarted()
    assert hand_ins(Teacher()) == 3


def test_two_kernels_paste_into_one_class_at_once():
    first = ClassStore(Tab(Browser()))
    first.add(ClassRecord.new())
    second = ClassStore(Tab(Browser()))
    second.open(second.classes[first.record.id])

    def paste(store, codes):
        for at, code in enumerate(codes):
            with store.changing() as record:
                intake.take(record, f"paste {at}", 1, of_text(code, "Chat"), ReadingChoice(""))

    kernels = [
        threading.Thread(target=paste, args=each) for each in ((first, CODES[:30]), (second, CODES[30:]))
    ]
    for kernel in kernels:
        kernel.start()
    for kernel in kernels:
        kernel.join()
    assert hand_ins(Teacher()) == 60


def test_work_finished_at_home_from_an_early_code_counts_however_much_they_moved_about(go_to):
    teacher = quiz_of("1", "2", "3")
    go_to("desk")
    student = QuizStudent().paste(teacher.quiz_code()).start().answer(1, "1")
    early = student.hand_in()
    student.press("Questions", *["Question 2", "Question 3"] * 9)
    teacher.marks(student.hand_in())
    assert "1 duplicate" in teacher.marks(early)
    go_to("home")
    assert "Ana 3 of 3" in teacher.marks(QuizStudent().paste(early).answer(2, "2").answer(3, "3").hand_in())


def test_the_later_of_two_tabs_answers_to_a_held_quiz_is_handed_in_by_either():
    teacher = quiz_of("1/3", held=True)
    one = QuizStudent().paste(teacher.quiz_code()).start()
    other = QuizStudent(browser=one.browser.new_tab()).press("Open again", "Carry on as Ana")
    one.answer(1, "1/9").hand_in()
    assert "Saved" in other.answer(1, "1/3").words()
    on_show = re.search(r"DGA\d-[A-Z2-7]+(?=Copy)", one.come_back().words())[0]
    for code in (on_show, one.hand_in(), other.hand_in()):
        assert works.from_code(code).answer(teacher.quiz.entries[0].id).first == "1/3"


def test_under_a_hold_what_is_ticked_or_typed_is_what_is_handed_in():
    quiz = dg.Quiz("Two", [dg.Question("Which?", "B", options=["No", "Yes"]), dg.Question("How many?", 12)])
    code = quiz_file.code_of(
        quiz._source, class_setup.ClassSetup(locks={quiz._source.id: class_setup.seal("a")})
    )
    student = QuizStudent().paste(code).start().answer(1, "A")
    assert "Saved" in student.press("B. ").words()
    assert "Saved" not in student.press("Question 2").fill("Your answer", "12/").words()
    assert student.press("Question 1", "Question 2").control("Your answer").value == "12/"
    student.fill("Your answer", "12").press("Question 1")
    again = QuizStudent(browser=student.browser)
    assert again.press("Question 2").control("Your answer").value == "12"
    marks = works.marks(works.from_code(again.hand_in())).values()
    assert [(each.answer.latest, each.status) for each in marks] == [("B", "first try"), ("12", "first try")]


def test_with_no_hold_a_draft_is_kept_and_is_no_try():
    student = Student().start().predict().press("Questions").fill("Your answer", "9")
    again = Student(browser=student.browser)
    assert (again.control("Your answer").value, again.work.answered) == ("9", 0)


def test_saved_is_not_shown_when_neither_the_disk_nor_the_browser_keeps_it(home, monkeypatch):
    student = QuizStudent().paste(quiz_of("3", held=True).quiz_code()).start()
    fillable_disks(monkeypatch).add(home)
    assert "Saved" in student.fill("Your answer", "2").words()
    student.screen.bridge._handle_custom_msg({"storage_failed": "facts"}, [])
    assert "Saved" not in student.fill("Your answer", "3").words()
    assert "will not keep a copy" in student.error


@pytest.mark.parametrize("left", [100, 5000])
def test_a_work_file_that_is_cut_short_gets_a_notice_and_is_never_overwritten(home, left):
    student = Student().start().predict()
    (file,) = home.rglob("*.sqlite")
    file.write_bytes(cut := file.read_bytes()[:left])
    assert "could not be opened" in Student().start().notice
    assert file.read_bytes() == cut
    assert Student(browser=student.browser).work.prediction == "0,3"
    assert [path.read_bytes() for path in home.rglob("*.damaged")] == [cut]
    assert Student().start().buttons("Yes, carry on (predicted 0,3)")


def test_moving_a_question_in_one_tab_keeps_what_another_added_and_so_does_undo():
    one = quiz_of("1", "2")
    other = one.restarted(new_tab=True).write("What is new?", "3")
    assert [each.answer for each in one.press("Down: question 1").quiz.entries] == ["2", "1", "3"]
    other.write("What is newer?", "4")
    assert [each.answer for each in one.press("Undo").quiz.entries] == ["1", "2", "3", "4"]
    other.come_back().press("Remove: question 1")
    assert "removed in another tab" in one.press("Down: question 1").error


@pytest.mark.parametrize("then", ["choose a lesson", "paste", "restart on a new server"])
def test_a_class_deleted_in_one_tab_stays_deleted_and_leaves_no_name(home, then):
    one = Teacher().press("Hand-ins").paste(CODES[0])
    other = one.restarted(new_tab=True)
    one.press("Set up", "Delete this class", "Yes, delete")
    if then == "choose a lesson":
        other.fill("Lesson", 3)
    elif then == "paste":
        assert "deleted in another tab" in other.paste(CODES[1]).error
        assert other.control("Paste codes").value == CODES[1]
    else:
        shutil.rmtree(home)
    assert hand_ins(other.restarted().fill("Lesson", 1)) == 0
    kept = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    assert "Simulated" not in str([kept, one.browser.stored])


def test_opening_a_deleted_classs_file_brings_it_back_once():
    teacher = Teacher().press("Hand-ins").paste(CODES[0])
    file = downloaded(teacher)
    opened(opened(teacher.press("Delete this class", "Yes, delete"), file), file)
    assert hand_ins(teacher) == 1
    assert len(teacher.restarted().press("Set up").control("Class").options) == 1


def test_a_removed_hand_in_leaves_no_name_and_returns_only_by_being_pasted(home):
    teacher = Teacher().press("Hand-ins").paste(CODES[0]).paste(CODES[1])
    stale = downloaded(teacher)
    teacher.press("Hand-ins", "Show names").choose("Hand-in to remove", "Simulated 1")
    assert hand_ins(opened(teacher.press("Remove this hand-in", "Yes, delete"), stale)) == 1
    assert "Simulated 1" not in str(
        [*map(type(home).read_bytes, home.rglob("*.sqlite")), teacher.browser.stored]
    )
    assert hand_ins(teacher.paste(CODES[0])) == 2


def test_another_classs_quiz_comes_with_its_hold_and_goes_when_it_is_taken_back(go_to):
    code = QuizStudent().paste(quiz_of("1", held=True).quiz_code()).start().answer(1, "1").hand_in()
    go_to("9A")
    teacher = QuizTeacher().press("Hand-ins").paste(code)
    record = teacher.panel._teacher.record
    assert list(record.held) == list(record.quizzes) != []
    teacher.press("Take that back")
    assert (record.quizzes, record.setup, record.has_results) == ({}, class_setup.ClassSetup(), False)


@pytest.mark.parametrize("way", ["a copy", "another class", "its code"])
def test_a_copy_of_a_held_quiz_is_held(way, go_to):
    teacher = quiz_of("1", held=True)
    if way == "a copy":
        teacher.fill("Another title", "Week 4").press("Make a copy")
    elif way == "another class":
        teacher.fill("Lesson", 1).press("Set up", "New class", "Quizzes", "Copy to this class")
    else:
        code, word = teacher.quiz_code(), teacher.panel._teacher.record.words[teacher.quiz.id]
        go_to("elsewhere")
        teacher = QuizTeacher().press("Quizzes").fill("Quiz code", code).press("Open this code")
        teacher.fill("That quiz is sealed", word).press("Unseal it")
    assert QuizStudent().paste(teacher.quiz_code()).start().buttons("Save")


@pytest.mark.parametrize("between", ["a refused paste", "a duplicate", "a look at Set up", "a restart"])
def test_take_that_back_is_still_offered(between):
    teacher = Teacher().press("Hand-ins").paste(CODES[0]).paste(CODES[1])
    teacher = {
        "a refused paste": lambda: teacher.paste("I have finished"),
        "a duplicate": lambda: teacher.paste(CODES[0]),
        "a look at Set up": lambda: teacher.press("Set up", "Hand-ins"),
        "a restart": teacher.restarted,
    }[between]()
    assert "Last time: Added 36 spins" in teacher.words()
    assert [row["Student"] for row in rows_of(teacher.press("Take that back"))] == ["Simulated 1"]
    assert not teacher.buttons("Take that back")


def test_a_new_hint_keeps_answers_and_looked_in_one_row_and_a_new_question_starts_afresh():
    teacher = quiz_of("1", "2", "3")
    first_code = teacher.quiz_code()
    student = QuizStudent().paste(first_code).start().answer(1, "1").answer(3, "3")
    teacher.marks(student.answer(2, "9").press("Hint", "Show the solution", "Show it anyway").hand_in())
    teacher.press("Questions", "Edit: question 2").fill("Hints", "Count them.").press("Save the changes")
    teacher.press("Edit: question 3").fill("Question", "And now?").fill("Right answer", "7")
    code = teacher.press("Save the changes").quiz_code()
    teacher.marks(student.press("Another quiz").paste(code).press("Carry on as Ana").hand_in())
    (row,) = rows_of(teacher)
    assert [row[f"Q{n} answer"] for n in (1, 2, 3)] == ["1 (first try)", "9 (looked)", "(blank)"]
    student.press("Another quiz").paste(first_code).press("Carry on as Ana", "Hand in")
    assert "got 2 right" in student.words()


def test_a_renamed_quiz_is_one_quiz_and_another_with_its_title_is_a_second():
    teacher = quiz_of("1")
    code = QuizStudent().paste(teacher.quiz_code()).start().answer(1, "1").hand_in()
    teacher.marks(code)
    teacher.press("Give it out").fill("Another title", "Week 4").press("Rename")
    assert "Ana 1 of 1" in teacher.marks(code)
    for prompt in ("One?", "Another?", "Another?"):
        file = f'title = "Week 4"\n[[question]]\nprompt = "{prompt}"\nanswer = 5\n'
        teacher.press("Quizzes").upload("Open a quiz file", "week.toml", file.encode())
        if teacher.buttons("Keep both"):
            teacher.press("Keep both")
    quizzes = teacher.panel._teacher.record.quizzes.values()
    assert [(each.title, each.entries[0].prompt) for each in quizzes] == [
        ("Week 4", "What is number 1?"),
        ("Week 4", "One?"),
        ("Week 4 (2)", "Another?"),
    ]


def test_a_verdict_is_stored_when_it_arrives_and_no_later_marking_changes_it(monkeypatch):
    teacher = Teacher().press("Hand-ins").paste("\n".join(CODES[:5]))
    before, question = rows_of(teacher), lessons.build(1).questions[0]
    monkeypatch.setattr(type(question), "mark", lambda *_: pytest.fail("It was marked again."))
    assert rows_of(teacher.restarted()) == before


@pytest.mark.parametrize(
    "shown", [("Hand-ins", "Show names"), ("Set up", "Hold back this", "Show the reveal")]
)
def test_a_second_tab_on_the_same_kernel_opens_covered_and_a_reload_does_not(shown):
    teacher = Teacher().press("Hand-ins").paste(CODES[0]).press(*shown)
    secret = next(iter(teacher.panel._teacher.record.words.values()), "Simulated 1")
    assert secret in teacher.open_page().words()
    assert secret not in teacher.open_page(teacher.browser.new_tab()).state


def test_a_new_tab_does_not_open_on_a_draft_questions_key():
    teacher = quiz_of().press("Write a question").fill("Question", "How many?").fill("Right answer", "4711")
    assert teacher.restarted().control("Right answer").value == "4711"
    for new_tab in (teacher.restarted(new_tab=True), teacher.open_page(Browser())):
        assert "4711" not in str([getattr(each, "value", "") for each in new_tab.widgets(hidden_too=True)])


def test_every_class_is_offered_when_the_server_goes_in_any_browser():
    teacher = Teacher().press("Hand-ins").paste(CODES[0]).press("Set up", "New class", "Hand-ins")
    for each in (teacher.paste("\n".join(CODES[1:3])), Teacher()):
        found = (class_file.read_record(text.encode(), "a") for text in each.rescued().values())
        assert {record.name: len(record.works(1)) for record in found} == {"My class": 1, "Class 2": 2}


def test_the_browser_has_a_hand_in_before_the_teacher_is_told():
    teacher = Teacher().press("Hand-ins")
    sent, order = teacher.screen.bridge.send, []
    teacher.screen.bridge.send = lambda message: (order.extend(message), sent(message))
    for box in teacher.widgets(hidden_too=True):
        box.observe(lambda change: "1 hand-in" in str(change["new"]) and order.append("shown"), "value")
    teacher.paste(CODES[0])
    assert order.index("store_facts") < min(order.index("shown"), order.index("say"))


def test_a_class_too_large_for_the_browser_says_so_and_still_sends_what_the_disk_refuses(home, monkeypatch):
    full, teacher = fillable_disks(monkeypatch), Teacher().press("Hand-ins")
    monkeypatch.setattr(fact_store, "BROWSER_LIMIT", 3000)
    assert "too large for the browser" in teacher.paste("\n".join(CODES[:5])).words()
    assert teacher.rescued() == {}
    full.add(home)
    assert hand_ins(teacher.paste(CODES[5]).restarted()) == 6


def test_one_more_hand_in_reads_and_writes_as_much_in_a_large_class_as_in_a_small(monkeypatch):
    connect, statements, counts = sqlite3.connect, [], []

    def traced(*given, **options):
        database = connect(*given, **options)
        database.set_trace_callback(statements.append)
        return database

    monkeypatch.setattr(sqlite3, "connect", traced)
    for size in (5, 50):
        teacher = Teacher().press("Set up", "New class", "Hand-ins").paste("\n".join(CODES[:size]))
        statements.clear()
        teacher.paste(CODES[-1])
        counts.append((len(statements), sum(each.startswith("REPLACE") for each in statements)))
    assert counts[0] == counts[1] and counts[0][1] == 1


def test_names_sort_as_people_expect_and_long_ones_work():
    long = "María de los Ángeles Fernández-Villaverde y Montenegro"
    student = Student(9).start(long).predict().play(presses=2)
    teacher = Teacher().press("Hand-ins").paste((SAMPLES / "accented-names.txt").read_text(encoding="utf-8"))
    assert [row["Student"].split()[0] for row in rows_of(teacher)] == ["Ana", "Émile", "Ömer", "Oscar", "Zoe"]
    assert rows_of(teacher.fill("Lesson", 9).paste(works.code_of(student.work)))[0]["Student"] == long
    with pytest.raises(dg.DreamGamesError, match="limit is 80"):
        Work.begin(lessons.build(1), "A" * 81)


def test_an_answer_follows_its_question_when_a_quiz_with_no_ids_gains_one_before_it():
    one, two = dg.Question("One?", 1), dg.Question("Two?", 2)
    student = QuizStudent(dg.quiz(quiz_file.code_of(dg.Quiz("Q", [one])._source, class_setup.ClassSetup())))
    work = works.from_code(student.start().answer(1, "5").answer(1, "1").hand_in())
    work.move_to(question_set(dg.Quiz("Q", [two, one])._source, CLASSIC))
    assert [each.status for each in works.marks(work).values()] == ["blank", "right"]
