import csv
import io
import json
import re
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.questions.markup import plain
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.classroom.records import class_file, class_setup, samples, work
from dreamgames.classroom.records.class_data import result_code
from tests.classroom.teacher.teacher_user import Teacher

SAMPLES = Path(__file__).parents[2] / "samples"
PAGES = ("Plan", "Set up", "Print", "Ten-minute route", "Class data", "Room", "Hand-ins")
SPINS = b"left,right\n1,4\n2,3\n9,1\nclock,clock\n"


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def students(number=1, count=3, rules=None):
    return samples.sample_class(lessons.build(number, rules), count, seed=5)


def chat(*codes):
    return "\n".join(f"09:1{n} From Robin to Everyone: here {code} thanks" for n, code in enumerate(codes))


def test_no_page_holds_an_answer_until_asked_or_keeps_one_afterwards():
    lesson, teacher = lessons.build(3), Teacher(3)
    exact = shown(lesson.experiment.exact, "chance")
    secrets = (exact, lesson.prediction.moral, lesson.steps[1].title, "Answer:", "Listen for")
    teacher.press("Hand-ins").paste(work.code_of(students(3)[0]))

    def told():
        return [each for each in (*secrets, "Simulated 1") if each in teacher.state]

    for step in (*PAGES, "Plan", "Discussion", "The working", "Solutions", "Ten-minute route", *["Next"] * 5):
        teacher.press(step)
        assert told() == [], step
    for asks, secret in (
        (("Ten-minute route", "Reveal the exact answer"), exact),
        (("Ten-minute route", "5. Work it out", "Show step 2"), lesson.steps[1].title),
        (("Plan", "Show answers"), "Answer:"),
        (("Class data", "Reveal the exact answer"), lesson.prediction.moral),
        (("Hand-ins", "Show names and answers"), "Simulated 1"),
    ):
        assert secret in teacher.press(*asks).words()
        teacher.press("Print")
        assert told() == [], asks


@pytest.mark.parametrize("number", lessons.TITLES)
def test_every_lesson_has_its_plan_and_a_route_that_runs_to_the_chart(number):
    lesson, teacher = lessons.build(number), Teacher(number)
    assert plain(lesson.notes.aims[0]) in teacher.words()
    assert "–50 min" in teacher.words()
    assert all(code in teacher.press("Standards").words() for code in lesson.standards.common_core)
    assert "–10 min" in teacher.press("Show answers", "Other routes").words()
    assert teacher.press("Solutions").words().lower().count("answer:") == len(lesson.all_questions)
    teacher.press("Ten-minute route", "Next").fill(lesson.prediction.options[1], 12)
    teacher.fill("Guesses called out", "1; 1").press("Add the guess", "Next")
    assert lesson.activity.title in teacher.words()
    first = f"Simulate {lesson.experiment.runs[0]:,} {lesson.experiment.trial}s"
    assert f"After {lesson.experiment.runs[0]:,}" in teacher.press("Next", first).words()
    words = teacher.press("Next", "Show step 1", "Next", "Reveal the exact answer").words()
    assert "median of 2" in words
    assert f"{lesson.prediction.options[1]} 12" in words
    assert f"Exact answer {shown(lesson.experiment.exact, lesson.experiment.unit)}" in words
    assert "went wrong" not in words


def test_the_route_keeps_hands_and_play_until_it_is_started_afresh():
    teacher = Teacher().press("Ten-minute route", "Next")
    teacher.fill("Guesses called out", "1 in 8, 10% 0,3;1/2").press("Add the guess", "Remove the last")
    assert "12.5% 10% 30%" in teacher.words()
    assert "between 0" in teacher.fill("Guesses called out", "1/4; 7").press("Add the guess").words()
    teacher.press("Next", "Put the gift on space: 4", "Finish the round", "4. Simulate", "Simulate 100 spins")
    again = Teacher().press("Ten-minute route", "6. Chart")
    assert "3 predictions and 12 spins" in again.words()
    again.press("Start the route afresh", "Yes, delete", "6. Chart")
    assert "0 predictions and 0 spins" in again.words()


def test_scores_called_out_join_the_chart_unless_one_is_impossible():
    teacher = Teacher(6).press("Ten-minute route", "3. Play")
    box = "Students’ own results: the score of each test"
    assert "No test can end with '10'" in teacher.fill(box, "3 10").press("Add the results").words()
    teacher.fill(box, "3, 6 2;7").press("Add the results")
    assert re.search("Class play 50% .* 4 tests", Teacher().press("Class data").fill("Lesson", 6).words())


def test_a_chat_log_joins_the_chart_once_and_lists_what_it_skips():
    codes = [result_code(each) for each in students()]
    log = chat(*codes, codes[0], codes[1][:30], class_setup.code_of(class_setup.ClassSetup()))
    teacher = Teacher().press("Class data").paste(log)
    assert "Added 108 spins and 3 predictions. 1 duplicate counted once. 1 skipped." in teacher.words()
    assert "Pasted text 5 This result code is cut short" in teacher.words()
    assert "Added nothing new" in teacher.paste(log).words()
    assert "3 predictions and 108 spins" in teacher.words()
    assert b"Robin" not in teacher.press("Set up").download("Download this class")[1]


def test_codes_go_to_their_own_lesson_and_sheets_to_the_open_one():
    teacher = Teacher().press("Class data").upload("Upload files", "monday.csv", SPINS).press("Add 3 spins")
    assert "monday.csv 4 " in teacher.words()
    teacher.paste(chat(result_code(students(3)[0]), work.code_of(students(5)[0])))
    assert "Filed under lesson 3: 60 spins and 1 prediction." in teacher.words()
    assert "Filed under lesson 5: 8 games and 1 prediction; 1 hand-in." in teacher.words()
    for number, amounts in ((1, "0 predictions and 3 spins"), (3, "1 prediction and 60"), (5, "and 8 games")):
        assert amounts in teacher.fill("Lesson", number).words()
    teacher.fill("Lesson", 7).upload("Upload files", "monday.csv", SPINS).press("Add 3 spins")
    assert "Is the right lesson chosen?" in teacher.words()


def test_a_save_joins_and_a_wrong_file_can_be_taken_back(tmp_path):
    game = dg.DreamDate([dg.Bot("greedy"), dg.Bot("random")], seed=3)
    game.play_bots()
    game.save(tmp_path / "game.json")
    teacher = Teacher(5).press("Class data").paste("players\tturns\twinner\n4\t40\t1").press("Add 1 game")
    teacher.upload("Upload files", "game.json", (tmp_path / "game.json").read_bytes())
    teacher.upload("Upload files", "photo.png", b"\x89PNG")
    assert "and 2 games" in teacher.words()
    assert "photo.png is a picture" in teacher.words()
    assert "and 1 game" in teacher.press("Take that back").words()
    assert "and 0 games" in teacher.press("Clear this lesson’s data", "Yes, delete").words()


def test_hand_ins_make_a_table_and_a_csv_and_join_the_chart_once():
    first, second, _ = students()
    first.name = "=<img src=x>"
    teacher = Teacher().press("Hand-ins").paste(chat(work.code_of(first), result_code(first)))
    assert "skipped" not in teacher.words()
    teacher.upload("Upload files", "b.json", work.text_of(second).encode()).press("Show names and answers")
    assert "2 hand-ins" in teacher.words()
    assert "not a secure exam" in teacher.words()
    assert "<img src=x>" not in teacher.markup()
    rows = list(csv.DictReader(io.StringIO(teacher.download("Download the CSV")[1].decode("utf-8-sig"))))
    assert [row["Student"] for row in rows] == ["'=<img src=x>", "Simulated 2"]
    assert "2 predictions and 72 spins" in teacher.press("Class data").words()


def test_a_simulated_class_says_so_and_is_never_kept():
    teacher = Teacher().press("Class data", "Try a simulated class")
    assert "Simulated class. A computer made" in teacher.words()
    assert "30 predictions and 1,080 spins" in teacher.words()
    assert "simulated" in teacher.press("Hand-ins", "Try a simulated class").download("Download the CSV")[0]
    assert "0 predictions and 0 spins" in teacher.press("Class data").words()


def test_the_class_code_carries_own_spinners_and_opens_with_the_word():
    teacher = Teacher().press("Set up").fill("Left spinner", "1, 2; 3 7 C").press("Use these")
    teacher.press("Hold back this lesson’s answers")
    setup = class_setup.from_code(teacher.class_code())
    assert setup.rules.spinners[0] == (1, 2, 3, 7, "clock")
    before = teacher.state
    word = re.search('dg-word">([^<]+)', teacher.press("Show the reveal word").markup())[1]
    assert word not in before
    assert class_setup.opens(setup.locks[1], word)
    assert word in teacher.press(*["Hold back this lesson’s answers"] * 2).words()
    teacher.fill("Or choose your own word", "Mango").press("Hold back all")
    setup = class_setup.from_file(teacher.download("Download class.txt")[1], "class.txt")
    assert (len(setup.locks), class_setup.opens(setup.locks[1], "mango")) == (len(lessons.TITLES), True)
    _, sheet = teacher.press("Print", "Make: Worksheet").download("Download lesson-1")
    assert b"30 equally likely pairs" in sheet


def test_bad_rules_change_nothing_and_new_rules_keep_the_old_class():
    teacher = (
        Teacher()
        .press("Class data")
        .upload("Upload files", "a.csv", SPINS)
        .press("Add 3 spins")
        .press("Set up")
    )
    assert "banana" in teacher.fill("Left spinner", "1 banana").press("Use these").words()
    assert teacher.panel.rules == dg.Rules()
    teacher.upload("Open a rules file", "tiny.toml", b'spinners = [[1, "clock"], [1, 1]]')
    assert "cannot carry lesson 1" in teacher.words()
    assert "Choose another lesson" in teacher.press("Class data").words()
    teacher.press("Set up").control("Class").label = "My class"
    assert "and 3 spins" in teacher.press("Class data").words()
    assert Teacher(rules=dg.Rules()).press("Class data").words().count("and 3 spins") == 1
    assert Teacher(rules=dg.Rules(hours=5)).panel.rules.hours == 5


def test_two_notebooks_add_to_one_class():
    one = Teacher().press("Class data").upload("Upload files", "a.csv", SPINS).press("Add 3 spins")
    Teacher().press("Class data").paste("left,right\n5,5\n").press("Add 1 spin")
    assert "and 5 spins" in one.paste("left,right\n4,4\n").press("Add 1 spin").words()


def test_a_class_moves_by_its_file_or_the_browser_to_an_empty_disk(monkeypatch, tmp_path):
    teacher = Teacher().fill("Lesson", 3).press("Hand-ins").paste(work.code_of(students(3)[0]))
    name, data = teacher.press("Set up").fill("Its name", "Period 3/B").download("Download this class")
    assert name == "class-period-3-b.json"
    monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path / "one"))
    moved = Teacher().press("Set up").upload("Open a class file", name, data)
    assert "1 hand-in" in moved.fill("Lesson", 3).press("Hand-ins").words()
    monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path / "two"))
    teacher.browser.stored["teacher-class:x"] = "{"
    found = teacher.restarted(new_tab=True)
    assert "1 prediction and 60 spins" in found.press("Class data").words()
    found.press("Set up", "Delete this class", "Yes, delete")
    assert [b"Period" in path.read_bytes() for path in (tmp_path / "two/classes").iterdir()] == [False]


def test_an_older_file_does_not_replace_newer_results():
    teacher = Teacher().press("Class data").upload("Upload files", "a.csv", SPINS).press("Add 3 spins")
    name, old = teacher.press("Set up").download("Download this class")
    teacher.press("Class data").paste("left,right\n5,5\n").press("Add 1 spin").press("Set up").upload(
        "Open a class file", name, old
    )
    assert "everything from both copies" in teacher.words()
    assert "and 4 spins" in teacher.press("Class data").words()


def test_a_disk_that_cannot_be_written_gives_a_warning_and_the_class_goes_on(home):
    (home / "classes").write_text("in the way")
    teacher = Teacher().press("Class data").paste("left,right\n5,5\n").press("Add 1 spin")
    assert "cannot be saved on this disk" in teacher.words()
    assert "and 1 spin" in teacher.words()


@pytest.mark.parametrize("version", [1, 2])
def test_the_sample_class_file_opens_even_when_an_editor_saved_it_again(version):
    text = (SAMPLES / f"teacher-class-v{version}.json").read_text(encoding="utf-8")
    for data in (
        text.encode(),
        json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"),
    ):
        opened = class_file.read_record(data, "class.json")
        data = opened.data(lessons.build(1))
        assert (opened.name, opened.words, len(opened.works(1))) == ("Simulated class", {1: "mango"}, 2)
        assert (len(data.trials), len(data.predictions), sum(data.hunches)) == (3 + 72 + 12, 3, 9)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer dreamgames"),
        ({"format": "other"}, "not a class file"),
        ({"id": "../../x"}, "damaged at id"),
        ({"rules": {"hours": 0}}, "hours"),
        ({"sessions": {"1": {"votes": [-1]}}}, "damaged at sessions.1.votes"),
        ({"sessions": {"1": {"projector": {"lesson": 1, "name": "A", "trials": [[9, 9]]}}}}, "cannot give"),
        ({"hand_ins": [{"lesson": 1}]}, "not an answers file"),
        ({"pools": {"1": {}}}, "not a stored pool"),
    ],
)
def test_a_damaged_class_file_is_refused_with_the_cause(change, cause):
    document = json.loads((SAMPLES / "teacher-class-v1.json").read_text(encoding="utf-8"))
    with pytest.raises(dg.DreamGamesError, match=cause):
        class_file.read_record(json.dumps(document | change).encode(), "class.json")


def test_bad_arguments_are_refused():
    with pytest.raises(dg.DreamGamesError, match=f"numbered 1 to {len(lessons.TITLES)}"):
        dg.teacher(99)
    with pytest.raises(dg.DreamGamesError, match="rules= takes"):
        dg.teacher(rules="house.toml")
