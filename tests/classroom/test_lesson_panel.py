"""A lesson as a student meets it: the steps, the answers held back, and work that comes back."""

import json
import random
import re
from pathlib import Path

import ipywidgets
import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks.lesson_pages import student_cells
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.questions import markup
from dreamgames.classroom.records import class_data, class_setup, samples
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.student.lesson_panel import Report
from dreamgames.render.numbers import decimal, percent
from tests.classroom.student import Student
from tests.driver import Browser

SAMPLES = Path(__file__).parents[1] / "samples"
OWN = dg.Rules(hours=10, spinners=[[1, 2, 2, 3, 4, 6, "clock"], [1, 2, 3, 4, "clock"]])
HELD = class_setup.code_of(ClassSetup.holding(OWN, {1: "Mango"}))
every_lesson = pytest.mark.parametrize("number", lessons.TITLES)
FIRST, SECOND, *_ = lessons.build(1).questions


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")


def secrets_of(lesson):
    blocks = [block for step in lesson.steps for block in step.blocks]
    for question in lesson.all_questions:
        blocks += [*question.solution, *question.hints, *(mistake.why for mistake in question.mistakes)]
    texts = [block if isinstance(block, str) else getattr(block, "text", "") for block in blocks]
    return [markup.plain(text) for text in (*texts, lesson.prediction.moral) if len(text) > 15]


@every_lesson
def test_a_student_does_the_whole_lesson_with_no_code(number):
    student = Student(number).start().predict().play()
    lesson = student.panel.lesson
    assert len(student.work.trials) == lesson.activity.goal
    assert "DGR1-" in student.text()
    student.press("Next: Simulate")
    student.press("Simulate 1,000")
    assert student.heard[-1].startswith("After 1,000")
    assert student.markup().count("<svg") == student.markup().count("<table") == 2
    student.press("Next: Work it out")
    while student.buttons("Next step"):
        student.press("Next step")
    for question in lesson.all_questions:
        student.answer(question)
        assert ("That’s right." if question.marks_itself else question.key) in student.heard[-1]
    student.press("Next: Chart and hand in")
    assert all(words in student.heard[-1] for words in ("prediction", "Simulation", "Exact answer"))
    assert student.markup().count("<table") >= 2
    handed = works.from_code(re.search(r"DGA\d-\w+?(?=Copy)", student.text())[0])
    expected = ["first try" if each.marks_itself else "unmarked" for each in lesson.all_questions]
    assert [each.status for each in works.marks(handed).values()] == expected
    assert handed.trials == student.work.trials


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 8, 9])
def test_an_activity_plays_under_a_teachers_own_rules(number):
    student = Student(number, rules=OWN).start().predict().play()
    assert student.panel.part.activity.done
    works.check_trials(lessons.build(number, OWN), student.work.trials)


@every_lesson
def test_an_activity_carries_on_after_a_restart(number):
    before = Student(number).start().predict().play(presses=3)
    before.panel.part.hide()
    after = Student(number, before.browser)
    assert after.work is not before.work
    assert (after.work.trials, after.work.kept) == (before.work.trials, before.work.kept)
    status = before.panel.part.activity.status.value
    assert after.panel.part.activity.status.value == status
    after.press("Ana (not you?)")
    after.press("Carry on as Ana")
    assert after.panel.part.activity.status.value == status


@every_lesson
def test_run_all_gives_no_answer_away(number):
    names, shown = {}, []
    for kind, text, _ in student_cells(lessons.build(number)):
        shown.append(text)
        if kind == "code":
            *body, last = text.splitlines()
            exec("\n".join(body) if not last.startswith(" ") else text, names)
            shown.append("" if last.startswith(" ") else repr(eval(last, names)))
    student = Student(number).start()
    student.press("Predict")
    lesson, state = student.panel.lesson, student.text(hidden_too=True)
    exact = lesson.experiment.exact
    assert not [text for text in secrets_of(lesson) if text in state + " ".join(shown)]
    assert (percent(exact) if lesson.experiment.unit == "chance" else decimal(exact)) not in state
    assert str(exact) not in state
    assert sum("Over to you" in text for text in shown) == len(lesson.exercises)


def test_the_prediction_comes_first_and_locks():
    student = Student().start()
    assert not student.buttons("Play") and not student.buttons("Chart")
    with pytest.raises(dg.DreamGamesError, match="prediction first"):
        student.panel.go(4)
    student.press("Predict")
    student.fill("Your prediction", "1/5")
    student.press("Lock in", expect_error=True)
    student.press("Your hunch")
    student.fill("Your prediction", "20")
    student.press("Lock in", expect_error=True)
    assert "type 20%" in student.notice
    student.predict("1/5")
    with pytest.raises(dg.DreamGamesError, match="locked"):
        student.panel.student.predict(0, "1/6")
    assert student.work.prediction == "1/5"


def test_hints_come_one_at_a_time_and_a_misconception_is_explained():
    student = Student().start().predict()
    student.answer(SECOND, "1/11")
    assert "equally likely" in student.heard[-1]
    assert SECOND.hints[0] not in student.text(hidden_too=True)
    student.press("Hint")
    assert SECOND.hints[0] in student.text()
    assert SECOND.hints[1] not in student.text(hidden_too=True)
    student.press("Show the solution").press("Show it anyway")
    mark = works.marks(student.work)["2"]
    assert (mark.status, mark.right, mark.why) == ("shown", False, SECOND.mistakes[0].why)


def test_a_question_counts_once_even_from_a_copied_cell():
    student = Student().start().predict()
    copy = Student(browser=student.browser)
    for each in (student, copy):
        each.answer(FIRST, "9")
        each.answer(FIRST, "lots")
    copy.answer(FIRST)
    student.answer(SECOND)
    student.panel.student.submit(FIRST, "8")
    marks = works.marks(student.work)
    assert (marks["1"].status, marks["1"].answer.tries) == ("right", 2)
    assert sum(each.right for each in marks.values()) == 2


def test_two_kernels_with_the_same_work_lose_nothing():
    one = Student().start().predict()
    other = Student(browser=one.browser)
    other.answer(FIRST)
    one.answer(SECOND)
    other.press("Exit")
    assert sum(each.right for each in works.marks(Student(browser=one.browser).work).values()) == 2


@pytest.mark.parametrize("lost", ["disk", "browser"])
def test_answers_come_back_from_either_copy(lost, home):
    student = Student().start().predict()
    student.answer(FIRST)
    if lost == "disk":
        for path in home.rglob("*.sqlite"):
            path.write_text('{"format": "dreamgames ans')
        again = Student(browser=student.browser.new_tab())
        again.press("Carry on as Ana")
    else:
        again = Student().start(" ANA ")
        again.press("Yes, carry on")
    assert "Question 1: right" in again.text()
    assert again.work.prediction == "0,3"


def test_students_on_one_server_neither_inherit_nor_overwrite():
    ana = Student().start().predict().play()
    ana.answer(FIRST)
    namesake = Student()
    assert "Ana" not in namesake.text(hidden_too=True)
    namesake.start().press("No, start afresh")
    assert not namesake.work.prediction
    namesake.predict("1/2").play()
    assert namesake.work.trials != ana.work.trials
    offers = [button.description for button in Student().start().buttons("Yes, carry on")]
    assert sorted(offers) == ["Yes, carry on (1 question answered)", "Yes, carry on (predicted 1/2)"]


def test_another_browser_on_the_same_kernel_is_asked_who_is_working():
    student = Student().start().predict()
    student.open_page()
    assert student.work.prediction
    student.open_page(Browser())
    assert student.panel.student is None
    assert not student.start("Ben").work.prediction


def test_work_begun_before_a_class_code_keeps_its_rules():
    student = Student().start().predict()
    student.press("Ana (not you?)")
    student.fill("Class code", HELD[:-9])
    student.press("Carry on as Ana", expect_error=True)
    assert "class code is cut short" in student.notice
    student.fill("Class code", HELD)
    student.press("Carry on as Ana")
    assert student.work.prediction and "other rules" in student.notice
    student.press("Ana (not you?)")
    assert student.start().panel.rules == OWN


def test_the_next_student_at_the_same_screen_starts_clean():
    student = Student().start("<b>Ana").predict()
    student.answer(FIRST)
    student.press("<b>Ana (not you?)")
    student.start("Ben")
    assert not student.work.answers
    assert FIRST.solution[0] not in student.text(hidden_too=True)
    assert "<b>Ana" not in student.markup()


@pytest.mark.parametrize("carrier", ["code", "file"])
def test_work_moves_to_a_new_server(carrier, tmp_path, monkeypatch):
    student = Student(class_code=HELD).start().predict().play()
    student.answer(student.panel.lesson.questions[0])
    monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path / "elsewhere"))
    moved = Student()
    moved.press("I began on another")
    if carrier == "code":
        moved.fill("Answers code", f"mine: {works.code_of(student.work).lower()} thanks")
        moved.press("Bring it back")
    else:
        data = works.text_of(student.work).replace("\n", "\r\n").encode("utf-16")
        moved.upload("Open an answers file", "mine.json", data)
    assert (moved.work.trials, moved.work.answers["1"]) == (student.work.trials, student.work.answers["1"])
    assert moved.work.held and moved.panel.rules == OWN


def test_an_old_code_takes_nothing_away_and_another_lessons_is_refused():
    student = Student().start().predict()
    old = works.code_of(student.work)
    student.answer(FIRST)
    for number, refused in ((2, True), (1, False)):
        again = Student(number)
        again.press("I began on another")
        again.fill("Answers code", old)
        again.press("Bring it back", expect_error=refused)
    assert works.marks(again.work)["1"].right


def test_a_disk_that_refuses_costs_nothing(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("DREAMGAMES_HOME", str(tmp_path / "file"))
    student = Student().start().predict()
    assert "will not keep a copy" in student.notice
    assert Student(browser=student.browser).work.prediction == "0,3"


def test_answers_are_held_back_until_the_reveal_word():
    student = Student()
    student.fill("Class code", HELD)
    lesson = student.start().predict().panel.lesson
    assert lesson.rules == OWN
    student.press("Work it out")
    student.answer(lesson.questions[0], "99")
    student.answer(lesson.questions[0])
    student.answer(lesson.questions[1], "0.99")
    student.press("Chart and hand in")
    everything = student.text(hidden_too=True) + " ".join(student.heard)
    assert not [text for text in (*secrets_of(lesson), "s right", ": right", "Not yet") if text in everything]
    assert "Exact answer: held back" in student.heard[-1]
    student.fill("Answers are held back", "melon")
    student.press("Reveal", expect_error=True)
    student.fill("Answers are held back", " MANGO! ")
    student.press("Reveal")
    assert "got 1 right" in student.text()
    assert works.marks(student.work)["1"].status == "first try"
    assert not Student(browser=student.browser).work.held
    assert Student(3, student.browser).start().panel.rules == OWN


@pytest.mark.parametrize("folder", [".", ".."])
def test_a_class_file_beside_the_notebook_is_followed(folder):
    Path(folder, "class.txt").write_text(class_setup.text_of(class_setup.from_code(HELD)), encoding="utf-16")
    student = Student().start()
    assert student.work.held and student.panel.rules == OWN


def test_a_damaged_class_file_is_reported_in_the_panel():
    Path("class.txt").write_text(HELD[:-9])
    assert re.search("class.txt.*cut short", Student().notice)


def test_the_class_joins_the_chart_and_my_own_code_counts_once():
    student = Student().start().predict().play()
    others = samples.sample_class(student.panel.lesson, 4)
    chat = "\n".join(
        f"10:0{n} Sam: {class_data.result_code(w)}" for n, w in enumerate([*others, student.work])
    )
    student.press("Chart and hand in")
    assert "Your play" in student.heard[-1]
    student.fill("Result codes", chat)
    student.press("Add to my chart")
    assert student.heard[-1].startswith("Your chart now has 180 spins and 5 predictions.")
    assert "Class play" in Student(browser=student.browser).heard[-1]


@every_lesson
def test_a_result_code_carries_the_play_and_no_name(number):
    lesson, pool = lessons.build(number), Pool()
    made = samples.sample_class(lesson, 3)
    pool.add_text("\n".join(map(class_data.result_code, made)))
    data = class_data.class_data(lesson, pool)
    assert sorted(map(tuple, data.trials.tolist())) == sorted(row for work in made for row in work.trials)
    assert sum(data.hunches) == len(data.predictions) == 3
    assert "Simulated" not in json.dumps(pool.to_json())


def test_spins_and_games_from_paper_join_the_lessons_that_can_use_them():
    pool = Pool()
    pool.add_text("left,right\n3,clock\nclock,2")
    pool.add_text("players,turns,winner\n4,40,1\n4,50,2")
    counts = [len(class_data.class_data(lessons.build(number), pool).trials) for number in range(1, 10)]
    assert counts == [2, 2, 2, 2, 2, 0, 0, 2, 0]


def test_one_spinners_faces_join_the_lesson_that_watches_one_spinner():
    pool = dg.pool(SAMPLES / "classdata/shapes/06-one-column.csv")
    assert [len(class_data.class_data(lessons.build(number), pool).trials) for number in (1, 2)] == [0, 12]


def test_a_checks_code_is_shown_as_code():
    shown = Report("wrong", "Use `return`, not `a < b`.")._repr_html_()
    assert "Use <code>return</code>, not <code>a &lt; b</code>." in shown


def test_a_checked_function_is_recorded_once():
    student = Student().start()
    names = {"random": random.Random(1), "lesson": student.panel}
    exec(student.panel.lesson.exercises[0].solution, names)
    for _ in range(2):
        assert repr(student.panel.check(names["one_move"])).startswith("Passed.")
    assert student.work.passed == ["one_move"]
    with pytest.raises(dg.DreamGamesError, match="no brackets"):
        student.panel.check(names["one_move"]())
    with pytest.raises(dg.DreamGamesError, match="checks one_move and chance_of"):
        student.panel.check(len)


def test_looking_ahead_with_the_sliders_beats_greedy_and_ignoring_cards_does_not():
    student = Student(9).start().predict().play()
    shares = []
    for recipe in ((10, 7, 0), (0, 0, 0)):
        for slider, value in zip(student.widgets(ipywidgets.IntSlider), recipe, strict=True):
            slider.value = value
        student.press("Enter the tournament")
        shares.append(student.work.kept["entries"][-1] / 1000)
    assert shares[0] > 0.53 > 0.35 > shares[1]


def test_a_game_left_half_played_in_version_1_goes_on_from_there():
    student = Student(9).start().predict()
    student.work.kept["actions"] = [2, 2, 3 + (4 + 1) + (5 + 1) * 22, 3 + (0 + 1) + (2 + 1) * 22]
    student.work.seed = 1
    student.play(presses=0)
    game = student.panel.part.activity._panel.game
    assert [step.action.faces for step in game.steps[2:4]] == [(4, 5), ("clock", 2)]
    student.play(presses=9)
    lines = student.panel.part.activity._panel.game.action_lines()
    assert Student(9, student.browser).panel.part.activity._panel.game.action_lines() == lines


def test_the_stored_samples_still_open():
    from_code = works.from_code((SAMPLES / "answers-v1.txt").read_text())
    assert from_code == works.from_file((SAMPLES / "answers-v1.json").read_bytes(), "sample")
    assert [each.status for each in works.marks(from_code).values()][:3] == ["first try", "wrong", "blank"]
    setup = class_setup.from_file((SAMPLES / "answers-class-v1.txt").read_bytes(), "class.txt")
    assert setup.rules.hours == 6 and class_setup.opens(setup.locks[1], "mango")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer dreamgames"),
        ({"format": "other"}, "not an answers file"),
        ({"lesson": 999}, "damaged at lesson"),
        ({"id": "../../x"}, "damaged at id"),
        ({"trials": [[9, 9]]}, "these rules cannot give"),
        ({"prediction": "lots"}, "cannot be used"),
        ({"hunch": 99}, "hunch"),
        ({"rules": {"hours": 0}}, "hours"),
        ({"name": ""}, "name is empty"),
    ],
)
def test_a_damaged_answers_file_names_the_cause(change, cause):
    document = json.loads((SAMPLES / "answers-v1.json").read_text()) | change
    with pytest.raises(dg.DreamGamesError, match=cause):
        works.from_file(json.dumps(document).encode(), "mine.json")
