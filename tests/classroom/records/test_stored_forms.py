"""Every version of the answers and the class opens whole, and a bad one is refused and changes nothing."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from dreamgames.classroom import lessons
from dreamgames.classroom.records import class_file, class_setup
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_facts import Student as Enrolled
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.work import Work
from dreamgames.engine.rules import CLASSIC
from dreamgames.errors import SaveError
from dreamgames.storage import codes
from tests.classroom.student import Student
from tests.classroom.teacher.teacher_user import Teacher
from tests.classroom.teacher.test_panel import SAMPLES, own_folder, students  # noqa: F401
from tests.driver import Browser

OLD = {"lesson": 1, "name": "Ana", "id": "0123456789", "seed": 1}
FIRST = lessons.build(1).questions[0]
ROOM_ID = json.loads((SAMPLES / "teacher-class-room-v2.json").read_text())["id"]


def statuses(work):
    return [mark.status for key, mark in works.marks(work).items() if key != "why"]


def sample(name):
    return (SAMPLES / name).read_bytes()


def check_room_class(record):
    """Against what version 1.1.0 said of the class that it wrote."""
    data, (quiz,) = record.data(lessons.build(5)), record.quizzes.values()
    assert (len(data.trials), data.hunches) == (42, [4, 1, 1, 2])
    assert sorted(data.predictions) == [29, 36, 36, 36, 40, 40, 50, 71]
    first = "first try"
    assert {work.name: statuses(work) for work in record.students(5)} == {
        "Simulated 1": ["shown", first, "right", first, "wrong", "right", "right"],
        "Simulated 2": [first, "wrong", first, "wrong", "wrong", first, first],
        "Phone 1": [first, first, first, "wrong", "right", first, first],
    }
    assert {work.name: statuses(work) for work in record.students(quiz.id)} == {
        "Ana": ["right", first],
        "Phone 1": [first],
    }
    assert (quiz.entries[0].prompt, record.words, record.setup.lifted) == ("Corners?", {5: "jade otter"}, {5})
    assert (len(record.skipped(5)), record.room_results(5).asking) == (1, "2")


@pytest.mark.parametrize("version", [2, 3])
def test_a_class_with_phones_hands_and_two_versions_of_a_quiz_opens_whole_and_only_once(version):
    data = sample(f"teacher-class-room-v{version}.json")
    record = class_file.read_record(data, "class.json")
    record.facts.merge(class_file.read_record(data, "class.json").facts)
    check_room_class(record)
    edited = json.dumps(json.loads(class_file.text_of(record)), indent=2).replace("\n", "\r\n")
    check_room_class(class_file.read_record(edited.encode("utf-16"), "class.json"))


@pytest.mark.parametrize("where", ["disk", "browser", "database"])
def test_a_stored_class_is_taken_up_and_is_then_in_both_places(where, home):
    browser, folder = Browser(), home / "classes"
    folder.mkdir()
    if where == "disk":
        shutil.copy(SAMPLES / "teacher-class-room-v2.json", folder / f"{ROOM_ID}.json")
    elif where == "database":
        shutil.copy(SAMPLES / "teacher-class-room-v1.sqlite", folder / f"{ROOM_ID}.sqlite")
    else:
        browser.stored[f"teacher-class:{ROOM_ID}"] = sample("teacher-class-room-v2.json").decode()
    Teacher(browser=browser)
    assert [path.name for path in folder.iterdir()] == [f"{ROOM_ID}.sqlite"]
    check_room_class(Teacher().panel._teacher.record)
    shutil.rmtree(folder)
    check_room_class(Teacher(browser=browser).panel._teacher.record)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("where", ["disk", "browser"])
def test_work_that_a_release_left_is_carried_on(version, where, home):
    data, browser = sample(f"answers-v{version}.json"), Browser()
    if where == "disk":
        (home / "lessons").mkdir()
        (home / "lessons/lesson-1-ba04c948ec.json").write_bytes(data)
    else:
        browser.stored["lesson-1-ba04c948ec"] = data.decode()
    Student(browser=browser).start("Sample").press("Yes, carry on")
    work = Student(browser=browser).work
    assert (work.step, len(work.trials), work.kept, work.hunch) == (5, 36, {"gifts": [4, 4, 4]}, 0)
    assert statuses(work)[:2] == ["first try", "wrong" if version == 1 else "right"]


@pytest.mark.parametrize("version", [2, 3])
def test_the_sample_code_and_file_hold_the_same(version):
    work = works.from_file(sample(f"answers-v{version}.json"), "sample")
    assert work == works.from_code(sample(f"answers-v{version}.txt").decode())
    assert (statuses(work)[:3], work.places) == (["first try", "right", "blank"], {"1": 2})


def test_the_second_class_code_opens():
    setup = class_setup.from_file(sample("answers-class-v2.txt"), "class.txt")
    assert (list(setup.locks), setup.lifted) == ([1], {3})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("revisions", [(3, 9), (9, 3)])
def test_old_copies_merge_into_the_one_with_more_tries_whatever_their_revisions(order, revisions):
    answers = {"first": "9", "latest": "8", "tries": 2}, {"first": "9", "latest": "4", "tries": 5}
    fields = (
        OLD | {"revision": at, "answers": {"1": each}} for at, each in zip(revisions, answers, strict=True)
    )
    one, other = [works.from_code(codes.encode("A", 2, each)) for each in fields][::order]
    one.merge(other.facts)
    answer = one.answer("1")
    assert (answer.first, answer.latest, answer.tries, answer.right) == ("9", "4", 5, True)


def test_an_old_prediction_keeps_its_value():
    assert works.predicted(works.from_code(codes.encode("A", 1, OLD | {"prediction": "1/6²"}))) * 62 == 1


@pytest.mark.parametrize("held", [False, True])
def test_a_rough_answer_costs_no_try_and_is_saved_only_while_held(held):
    work = Work.begin(lessons.build(3), "Ana")
    asked = work.question("4")
    work.hold("abc" * held)
    work.give(asked, "9%")
    assert works.marks(work)["4"].status == ("rough" if held else "blank")
    work.release()
    work.give(asked, asked.right_reply)
    assert works.marks(work)["4"].status == "first try"


def test_an_option_is_one_try_however_it_is_written():
    work = Work.begin(lessons.build(1), "Ana")
    for typed in ("(a)", "A", " a. "):
        work.give(work.question("6"), typed)
    assert (work.answer("6").latest, work.answer("6").tries) == ("A", 1)


def test_a_change_on_a_device_that_is_still_held_is_no_first_try_once_another_has_seen_the_marks():
    ticks = iter(range(10, 1000, 10))
    desk = Work.begin(lessons.build(1), "Ana", clock=lambda: next(ticks))
    desk.hold("abc")
    desk.give(FIRST, "9")
    phone = desk.copy()
    desk.release()
    phone.give(FIRST, FIRST.right_reply)
    desk.merge(phone.facts)
    assert statuses(desk)[0] == "right"


def test_work_is_linked_to_a_student_whose_name_is_only_a_label():
    record, (work,) = ClassRecord.new(), students(count=1)
    record.add_hand_ins("paste", [work])
    for student in (Enrolled(id="a" * 10, name="Zoe"), Enrolled(id="b" * 10, name="Émile")):
        record.enrol(student)
    record.link(work.id, "a" * 10)
    in_room = record.room_work(question_set(1, CLASSIC), "b" * 10, "Émile")
    record.enrol(Enrolled(id="a" * 10, name="Zoë Brown"))
    record = class_file.read_record(class_file.text_of(record).encode(), "class.json")
    assert [record.student_of(each).name for each in (in_room, work)] == ["Émile", "Zoë Brown"]
    assert [each.name for each in record.class_list] == ["Émile", "Zoë Brown"]


@pytest.mark.parametrize("fields", [[], {"answers": []}, {"bare": [1]}, {"id": "a" * 10, "bare": []}])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_code_that_is_damaged_inside_is_refused(version, fields):
    with pytest.raises(SaveError, match="This answers code is damaged"):
        works.from_code(codes.encode("A", version, fields))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":3', '"version":4', "newer dreamgames"),
        ('"hands"', '"handstands"', "newer dreamgames"),
        ('"tried"', '"mimed"', "newer dreamgames"),
        ('"stage":', '"pace":1,"stage":', "newer dreamgames"),
        ('"count":2', '"count":-2', "damaged at count"),
        ('"results":[44]', '"results":[0]', "cannot give"),
        ('"ruled",{}', '"ruled",{"rules":{"hours":0}}', "hours"),
        ('"dreamgames-pool"', '"puddle"', "not a stored pool"),
        ('"work/5/', '"work/6/', "another lesson"),
        ('"work/5/', '"work/5/x', "damaged"),
        ("\n]}", "", "cut short"),
        pytest.param("\n]}", " " * class_file.MAX_BYTES + "]}", "too large", id="too large"),
    ],
)
def test_a_bad_class_file_gets_its_cause_and_changes_nothing(old, new, cause, home):
    text = sample("teacher-class-room-v3.json").decode()
    assert old in text
    teacher = Teacher().press("Set up").upload("Open a class file", "good.json", text.encode())

    def kept():
        return [path.read_bytes() for path in home.rglob("*.sqlite")], dict(teacher.browser.stored)

    before = kept()
    assert cause in teacher.upload("Open a class file", "bad.json", text.replace(old, new).encode()).error
    assert kept() == before


@pytest.mark.parametrize(
    "change", ["PRAGMA user_version = 2", "UPDATE facts SET kind = 'mimed' WHERE place = 1"]
)
def test_a_class_that_a_newer_version_has_written_to_is_left_alone(change, home):
    teacher = Teacher().press("Hand-ins").paste(works.code_of(students()[0]))
    (file,) = home.rglob("*.sqlite")
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        database.execute(change)
    before, again = file.read_bytes(), teacher.restarted()
    assert "newer dreamgames" in again.paste(works.code_of(students()[1])).error
    assert file.read_bytes() == before
