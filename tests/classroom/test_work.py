"""Answers keep the judging that they were given under, in every stored form."""

import json
from pathlib import Path

import pytest

from dreamgames.classroom import lessons
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records import record as records
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.work import Answer, Work
from dreamgames.errors import SaveError
from dreamgames.storage import codes

SAMPLES = Path(__file__).parents[1] / "samples"
# The first release called this right for lesson 2's third question, though it called 0.519 wrong.
PADDED = {"first": "0.5190", "latest": "0.5190", "tries": 1}
OLD = {"lesson": 2, "name": "Ana", "id": "0123456789", "seed": 1, "answers": {"3": PADDED}}


def question(number, question_id):
    return next(each for each in lessons.build(number).all_questions if each.id == question_id)


def status(work, question_id="3"):
    return works.marks(work)[question_id].status


def test_an_old_answer_keeps_its_mark_however_it_travels_and_a_new_one_is_judged_strictly():
    document = {"format": "dreamgames answers", "version": 1, **OLD}
    old_class = json.loads((SAMPLES / "teacher-class-v1.json").read_text(encoding="utf-8"))
    old_class |= {"hand_ins": [document], "sessions": {"2": {"phones": {"a": OLD}}}}
    record = records.read_record(json.dumps(old_class).encode(), "class.json")
    again = records.read_record(record.text().encode(), "class.json")
    copies = [works.from_code(codes.encode("A", 1, OLD)), works.from_file(json.dumps(document).encode(), "a")]
    copies += [
        works.from_code(works.code_of(copies[0])),
        *again.hand_ins.of(2),
        again.room_results(2).phones["a"],
    ]
    assert [status(work) for work in copies] == ["first try"] * 5
    assert status(works.from_code(codes.encode("A", 2, OLD))) == "wrong"


def test_going_on_with_old_work_changes_the_judging_of_the_new_try_alone():
    wrong = {"first": "0.9", "latest": "0.9", "tries": 1}
    work = works.from_code(codes.encode("A", 1, OLD | {"answers": {"3": wrong}}))
    work.answers["3"].give(question(2, "3"), "0.5190", held=False)
    answer = works.from_code(works.code_of(work)).answers["3"]
    assert (answer.first_judging, answer.latest_judging, answer.tries, status(work)) == (1, 2, 2, "wrong")


def test_an_old_prediction_keeps_its_value():
    assert works.predicted(works.from_code(codes.encode("A", 1, OLD | {"prediction": "1/6²"}))) * 62 == 1


@pytest.mark.parametrize("held", [False, True])
def test_a_rough_answer_costs_no_try_and_is_saved_only_while_held(held):
    work, asked = Work.begin(lessons.build(3), "Ana"), question(3, "4")
    answer = work.answers["4"] = Answer()
    answer.give(asked, "9%", held=held)
    assert status(work, "4") == ("rough" if held else "blank")
    answer.give(asked, str(asked.answer), held=False)
    assert status(work, "4") == "first try"


def test_an_option_is_one_try_however_it_is_written():
    answer = Answer()
    for typed in ("(a)", "A", " a. "):
        answer.give(question(1, "6"), typed, held=False)
    assert (answer.latest, answer.tries) == ("A", 1)


def test_the_second_versions_samples_open():
    work = works.from_file((SAMPLES / "answers-v2.json").read_bytes(), "sample")
    assert work == works.from_code((SAMPLES / "answers-v2.txt").read_text())
    assert (work.answers["2"].first_judging, status(work, "2"), work.places) == (1, "right", {"1": 2})
    setup = class_setup.from_file((SAMPLES / "answers-class-v2.txt").read_bytes(), "class.txt")
    assert (list(setup.locks), setup.lifted) == ([1], {3})


@pytest.mark.parametrize("fields", [[], {"answers": []}, {"answers": {"1": 2}}, OLD | {"prediction": 1}])
@pytest.mark.parametrize("version", [1, 2])
def test_a_code_that_is_damaged_inside_is_refused(version, fields):
    with pytest.raises(SaveError, match="This answers code is damaged"):
        works.from_code(codes.encode("A", version, fields))
