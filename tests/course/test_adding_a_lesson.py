"""A folder with two files is a whole lesson, and nothing else has to know of it."""

import re
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats

from dreamgames import cli, course
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import notebooks
from dreamgames.classroom.lessons.closing_chart import estimate
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.records import samples
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_data import result_code
from dreamgames.cli.printables import command as print_command
from tests.classroom.student import Student
from tests.classroom.teacher.teacher_user import Teacher
from tests.rooms.conftest import jupyter, rooms  # noqa: F401
from tests.rooms.pupils import at_play

NUMBER = 99


@pytest.fixture(autouse=True)
def pocket_money(monkeypatch):
    monkeypatch.setattr(course, "__path__", [*course.__path__, str(Path(__file__).parent / "more_lessons")])
    yield import_module("dreamgames.course.pocket_money.lesson")
    # The next test builds the lesson afresh.
    lessons._folders_in.cache_clear()
    for name in [name for name in sys.modules if name.startswith("dreamgames.course.pocket_money")]:
        del sys.modules[name]


@pytest.mark.parametrize("unit", ["number", "count"])
def test_a_student_does_it_and_hands_it_in(unit, pocket_money):
    pocket_money.UNIT = unit
    student = Student(NUMBER).start().predict("2").press("Play").press("One flip")
    assert "1 of 20 flips" in student.words()
    first = list(student.work.trials)
    student.play()
    assert (len(student.work.trials), student.work.trials[:1]) == (20, first)
    student.press("Next: Simulate").press("Simulate 100,000")
    assert float(re.search(r": ([\d.]+), give or take 0\.003", student.heard[-1])[1]) == pytest.approx(
        1, abs=0.02
    )
    assert "Weigh each pay" in student.press("Next: Work it out").words()
    for question in student.panel.lesson.all_questions:
        student.answer(question)
    student.press("Chart and hand in")
    handed = works.from_file(student.download("Download my answers")[1], "answers.json")
    assert handed.answers["1"].latest == "E"
    assert [each.status for each in works.marks(handed).values()] == ["first try"] * 2


@pytest.mark.parametrize("scores", [[0.5, 1.5, 0.25, 0.75, 0.5], [-0.001, 0.002, 0.004]])
def test_fractional_scores_keep_their_fractions(scores):
    found = estimate(np.array(scores), "number")
    assert found == pytest.approx(np.mean(scores))
    assert (found.low, found.high) == pytest.approx(
        tuple(stats.ttest_1samp(scores, 0).confidence_interval()), rel=1e-3
    )


@pytest.mark.usefixtures("rooms")
def test_a_phone_plays_it_and_answers_with_a_fifth_option():
    async def story(teacher, phone):
        await phone.sees("Every flip joins")
        await phone.answer(0)
        await phone.sees("Heads: ")
        assert len(teacher.panel._teacher.record.data(lessons.build(NUMBER)).trials) == 1
        await phone.press("Questions")
        await phone.sees("E. 5 heads")
        await phone.reply([4])
        await phone.sees("That’s right")

    at_play(NUMBER, story)


def test_the_teacher_has_its_plan_its_route_its_chart_and_its_marks():
    teacher = Teacher(NUMBER)
    assert "–50 min" in teacher.words()
    assert "lists no standards" in teacher.press("Standards").words()
    assert "Compare with a neighbour" in teacher.press("Discussion").words()
    assert "records 20 flips" in teacher.press("Show answers", "Other routes").words()
    assert "Answer: E. 5 heads" in teacher.press("Solutions").words()
    teacher.press("Ten-minute route", "3. Play", "All the rest")
    made = samples.sample_class(lessons.build(NUMBER), 3)
    assert (
        "2 predictions and 60 flips"
        in teacher.press("Class data").paste("\n".join(map(result_code, made[:2]))).words()
    )
    teacher.press("Hand-ins").paste(works.code_of(made[2]))
    assert "Simulated 3" in teacher.press("Show names and answers").words()


def test_it_prints(tmp_path):
    result = CliRunner().invoke(
        print_command, [str(tmp_path), "--lesson", str(NUMBER)], catch_exceptions=False, **cli._SETTINGS
    )
    assert result.exit_code == 0

    def sheet(name):
        return (tmp_path / f"lesson-99-pocket-money-{name}.html").read_text(encoding="utf-8")

    assert "Record 20 flips" in sheet("worksheet")
    assert "<li>5 heads</li></ol>" in sheet("worksheet")
    assert "Weigh each pay" in sheet("working")
    assert "E. 5 heads" in sheet("key")


def test_it_gets_notebooks_and_a_card_on_the_start_page():
    made = notebooks.all_files(Path(__file__).parents[2])
    assert "dg.lesson(99)" in made["lessons/99-pocket-money.ipynb"]
    assert "Go further" not in made["lessons/99-pocket-money.ipynb"] + made["teacher/99-pocket-money.ipynb"]
    assert "99. What does the coin pay?" in made["start.ipynb"]


def test_two_folders_cannot_share_a_number(monkeypatch):
    monkeypatch.setattr(course.pocket_money, "NUMBER", 1)
    lessons._folders_in.cache_clear()
    with pytest.raises(LessonError, match=r"gift and .*pocket_money are both lesson 1"):
        lessons.build(1)


def test_listing_the_lessons_loads_none_of_their_parts():
    lessons._folders_in.cache_clear()
    del sys.modules["dreamgames.course.pocket_money.lesson"]
    assert (lessons.TITLES[NUMBER], lessons.slug(NUMBER)) == ("What does the coin pay?", "99-pocket-money")
    assert "dreamgames.course.pocket_money.lesson" not in sys.modules
