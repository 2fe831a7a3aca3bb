"""Fair marks, help after a miss, and practice."""

import csv
import io
import json
import re

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import all_skills, skill_named, skills_of
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.classroom.records import class_setup, mark_book, practice
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.progress import standings
from dreamgames.classroom.records.question_set import PRACTICE, question_set
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.played_out import can_play, played_out
from dreamgames.engine.rules import CLASSIC
from tests.classroom.student import Student
from tests.classroom.teacher.teacher_user import Teacher
from tests.driver import User

LESSON = lessons.build(1)
NUMBER = LESSON.questions[1]
CHOICE = next(each for each in LESSON.questions if each.one_try)
DAY = 86_400_000


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")
    monkeypatch.setattr("dreamgames.engine.chance.checked_seed", lambda seed: 7 if seed is None else seed)


class Practiser(Student):
    def __init__(self, *arguments, browser=None, **options):
        self.panel = dg.practice(*arguments, **options)
        User.__init__(self, self.panel.screen)
        self.open_page(browser)


def wrong(question):
    return next(iter(question.wrong_replies), "0.000123")


def reply(student, question, typed):
    if question.one_try:
        for letter in typed.split(", "):
            student.press(f"{letter}. " if student.buttons(f"{letter}. ") else f"Option {letter}")
    else:
        student.fill("Your answer", typed)
    return student.press("Check")


def practising():
    return Work.begin(question_set(PRACTICE, CLASSIC), "Ana")


def practise(work, among, right=True, others=()):
    question = practice.next_question(work, among, others)
    work.give(question, question.right_reply if right else wrong(question))
    return question.skill


def row_of(work):
    text = mark_book.csv_of(mark_book.student_rows([work])).decode("utf-8-sig")
    return next(csv.DictReader(io.StringIO(text)))


def test_clicking_each_option_in_turn_earns_nothing_until_a_fresh_one_is_right_at_the_first_try():
    student = Student().start().predict().press("Questions").press(CHOICE.name)
    assert "Only your first try scores" in student.text()
    assert not student.buttons("Another like this")
    for typed in (*CHOICE.wrong_replies, CHOICE.right_reply):
        reply(student, CHOICE, typed)
    assert "this scores no mark" in student.heard[-1]
    assert [row_of(student.work)[key] for key in ("Right", "Q6")] == ["0", "0"]

    student.press("Another like this")
    fresh = practice.current(student.work, CHOICE.id)
    assert fresh.skill == CHOICE.skill
    assert "&lt;p" not in student.markup()
    reply(reply(student, fresh, wrong(fresh)), fresh, fresh.right_reply)
    assert works.mark(student.work, CHOICE).status == "late"
    student.press("Another like this")
    fresh = practice.current(student.work, CHOICE.id)
    student = Student(browser=student.browser)
    reply(student, fresh, fresh.right_reply)
    assert "Question 6: made good" in student.text()
    row = row_of(works.from_code(works.code_of(student.work)))
    assert [row[key] for key in ("Right", "Out of", "Right first try", "Q6")] == ["1", "7", "0", "1"]


def test_a_choice_that_a_release_marked_right_at_a_later_try_keeps_its_mark():
    answer = {"first": wrong(CHOICE), "latest": CHOICE.right_reply, "tries": 2}
    stored = {"format": "dreamgames answers", "version": 2, "lesson": 1, "name": "Ana"}
    work = works.from_file(json.dumps(stored | {"answers": {CHOICE.id: answer}}).encode(), "old.json")
    assert works.mark(works.from_code(works.code_of(work)), CHOICE).status == "right"


def test_feedback_goes_when_another_option_is_chosen():
    student = Student().start().predict()
    first, second, *_ = CHOICE.wrong_replies
    student.answer(CHOICE, first)
    assert CHOICE.wrong_replies[first].why in student.text()
    assert "Not yet" not in student.press(f"{second}. ").text()


def test_the_solution_says_what_it_costs_first_and_can_be_turned_down():
    student = Student().start().predict()
    student.answer(NUMBER, "1/11")
    student.press("Hint").press("Show the solution")
    assert "scores no mark" in student.heard[-1]
    assert NUMBER.key not in student.text(hidden_too=True).partition("Read how")[0]
    student.press("Keep trying").answer(NUMBER)
    assert works.mark(student.work, NUMBER).right


def test_a_miss_brings_the_step_that_teaches_it_and_an_experiment_with_the_same_mistake():
    student = Student().start().predict().press("Questions").press(NUMBER.name)
    assert not student.buttons("Play it out")
    assert "Read how" not in student.text(hidden_too=True)
    student.answer(NUMBER, "1/11")
    assert advice.teaching_step(student.work, NUMBER)[2].title in student.text()
    student.press("Play it out")
    assert re.search(
        r"settled near 0\.\d+, give or take 0\.\d+\. Your method gives 0\.\d+ here, which is too",
        student.heard[-1],
    )
    assert '<div class="dg-played">' in student.press("Hint").markup()
    student.answer(NUMBER)
    assert works.mark(student.work, NUMBER).right


def test_a_hold_gives_no_help_that_would_tell_a_mark():
    code = class_setup.code_of(ClassSetup.holding(CLASSIC, {1: "mango"}))
    student = Student(class_code=code).start().predict()
    student.answer(NUMBER, "1/11")
    assert not student.buttons("Play it out") + student.buttons("Another like this")
    assert "Read how" not in student.text(hidden_too=True)
    assert "Not right" not in student.press("Chart and hand in").text()
    assert practice.known(practising(), [student.work]) == {}
    held = Practiser(1, class_code=code).start()
    assert "holding back" in held.press("Practise").text()
    assert held.work.offers == []


def test_the_last_page_has_one_code_which_carries_the_play_and_leads_to_what_was_missed():
    student = Student().start().predict().play()
    student.answer(NUMBER, "1/11")
    student.answer(LESSON.questions[0])
    text = student.press("Chart and hand in").text()
    (code,) = re.findall(r"DG[A-Z]\d-\w+?(?=Copy)", text)
    assert works.from_code(code).trials == student.work.trials != []
    assert f"Not right yet. {skill_named(NUMBER.skill).title}" in text
    assert not student.buttons("Go to question 1")
    assert "Another like this" in student.press("Go to question 2").text()
    assert "A different game" in student.press("Chart and hand in").press("Go to exit question").text()


def test_a_student_is_asked_how_to_read_an_unclear_sheet():
    student = Student().start().predict().press("Chart and hand in")
    student.upload("Add a file", "spins.csv", b"left,right\n1,2\n6,3\n4,4\n")
    assert "How should spins.csv be read?" in student.text()
    student.press(next(each.description for each in student.buttons() if "clock" in each.description))
    assert "Your chart now has 3 spins" in student.text()
    assert not [each for each in student.buttons() if "clock" in each.description]


def test_three_first_tries_in_a_row_make_a_skill_secure_and_a_miss_undoes_it():
    work, skill = practising(), skills_of(1)[0]
    levels = []
    for right in (True, True, False, True, True, True, False):
        practise(work, [skill], right)
        question = practice.current(work)
        work.give(question, question.right_reply)
        levels.append(standings([work])[skill.id].level)
    assert levels == ["growing", "growing", "missed", "growing", "growing", "secure", "missed"]
    assert len({work.question(each.question).stamp for each in work.offers}) == 7


def test_practice_begins_with_what_a_lesson_missed_and_makes_every_skill_secure_with_none_to_spare():
    lesson, work, skills = Work.begin(LESSON, "Ana"), practising(), skills_of(1)
    lesson.give(CHOICE, wrong(CHOICE))
    asked = [practise(work, skills, others=[lesson]) for _ in range(3 * len(skills))]
    assert asked[0] == CHOICE.skill
    assert all(each.is_secure for each in standings([work]).values())
    assert sorted(asked) == sorted(each.id for each in skills * 3)


def test_a_secure_skill_comes_back_when_it_has_not_been_seen_for_a_week(monkeypatch):
    now = [DAY]
    monkeypatch.setattr("dreamgames.storage.facts.now", lambda: now[0])
    work, old = practising(), skills_of(1)[0]
    for _ in range(3):
        practise(work, [old])
    assert old.id not in [practise(work, skills_of(1)) for _ in range(4)]
    now[0] += 8 * DAY
    assert practise(work, skills_of(1)) == old.id


def test_an_untried_question_cannot_be_swapped_for_an_easier_one():
    work, (one, other, *_) = practising(), skills_of(1)
    first = practice.next_question(work, [one])
    practice.next_question(work, [other])
    assert practice.next_question(work, [one]) == first == practice.current(work)


def test_practice_outlasts_a_restart_counts_the_lesson_and_is_handed_in():
    in_lesson = Student().start().predict()
    in_lesson.answer(NUMBER, "1/11")
    student = Practiser(browser=in_lesson.browser).start()
    assert f"{skill_named(NUMBER.skill).title} (missed)" in student.text()
    student.press("Practise what I need most")
    for _ in range(3):
        question = practice.current(student.work)
        assert question.skill == NUMBER.skill
        student = Practiser(browser=student.browser)
        reply(student, question, question.right_reply).press("Another like this")
    assert f"1 of {len(all_skills())} skills secure" in student.press("My skills").text()
    code = re.search(r"DGA\d-\w+?(?=Copy)", student.press("Hand in").text())[0]

    teacher = Teacher(1).press("Hand-ins")
    teacher.paste(code)
    assert "Filed under practice: 1 hand-in" in teacher.words()
    record = teacher.restarted().panel._teacher.record
    assert standings(record.works(PRACTICE.id))[NUMBER.skill].is_secure


def test_practice_keeps_to_a_lesson_and_refuses_one_that_there_is_not():
    student = Practiser(9).start().press("Practise")
    assert skill_named(practice.current(student.work).skill).lesson == 9
    with pytest.raises(dg.DreamGamesError, match="lesson"):
        dg.practice(99)


@pytest.mark.parametrize("number", lessons.TITLES)
def test_every_experiment_is_drawn_with_the_students_answer_at_its_own_height(number):
    work = practising()
    for skill in skills_of(number):
        question = practice.next_question(work, [skill])
        work.give(question, wrong(question))
        assert advice.teaching_step(work, question)
        assert can_play(work, question) == isinstance(question.check, PlayOut)
        if can_play(work, question) and skill is skills_of(number)[0]:
            html, words = played_out(work, question)
            ends = dict(re.findall(r'class="dg-s-(path|guess)[^>]*,([\d.]+)"', html))
            if "guess" in ends and "too" in words:
                assert (float(ends["guess"]) < float(ends["path"])) == ("too high" in words)
            assert "path" in ends
