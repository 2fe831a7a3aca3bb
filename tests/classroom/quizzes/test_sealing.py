"""A held quiz keeps its keys, and a test has a version for each student."""

import json
import math
from dataclasses import replace

import pytest

import dreamgames as dg
from dreamgames.classroom.lessons.skills import all_skills
from dreamgames.classroom.questions.markup import prompt_html
from dreamgames.classroom.quizzes import reveal_words, sealing
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.sealed_questions import ShownQuestion
from dreamgames.classroom.records import class_setup, holds, quiz_file
from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.engine.rules import CLASSIC
from dreamgames.storage import codes
from tests.classroom.quizzes.quiz_users import SAMPLES, QuizStudent, QuizTeacher

WORD = "violet tractor under seven moons"
SECRETS = ("7/131", "3/131", "Halve it", "You doubled", "By symmetry", "Nothing remembers")


def quiz():
    chance = dg.Question(
        "How likely?",
        "7/131",
        hints=["Halve it."],
        mistakes={"3/131": "You doubled."},
        solution="By symmetry.",
    )
    choice = dg.Question("Which?", "B", options=["Heads", "Tails"])
    return dg.Quiz("Mock", [chance, choice, dg.Question("Why?", "Nothing remembers.", kind="written")])


def inside(code):
    return json.dumps(codes.decode(code, code[2], 9)[1])


def told(text):
    return [each for each in SECRETS if each in text]


def reveal(student, word):
    return student.fill("Answers are held back", word).press("Reveal")


def statuses(teacher):
    record = teacher.panel._teacher.record
    return [[mark.status for mark in works.marks(work).values()] for work in record.students(teacher.quiz.id)]


def held_by_teacher(tmp_path):
    teacher = QuizTeacher().open_file(quiz().save(tmp_path / "mock.toml"))
    return teacher.press("Give it out", "Hold back this quiz’s answers")


def test_no_code_file_or_page_holds_a_key_until_the_word_is_typed(capsys):
    mock = quiz()
    assert told(inside(mock.code())) == list(SECRETS)
    code = mock.code(hold=True)
    assert mock.reveal_word in capsys.readouterr().out
    student = QuizStudent().paste(code).start().answer(1, "14/262").answer(2, "A")
    assert "not understood" in student.answer(1, "lots 2").words() and not student.buttons("Hint")
    handed_in = student.answer(1, "14/262").hand_in()
    everything = [
        inside(code),
        inside(handed_in),
        student.markup(hidden_too=True),
        *student.browser.stored.values(),
    ]
    assert told(" ".join(everything)) == []
    assert "not the reveal word" in reveal(student, WORD).error
    reveal(student, mock.reveal_word.upper().replace(" ", "-"))
    assert "By symmetry" in student.press("Questions", "Question 1").words()
    again = QuizStudent(browser=student.browser)
    assert "By symmetry" in again.words()


def test_no_answer_changes_once_the_keys_are_revealed():
    student = QuizStudent().paste(quiz().code(hold=WORD)).start().answer(1, "3/131")
    reveal(student, WORD).press("Questions", "Question 1")
    assert "The answer is 7/131" in student.words() and "You doubled" in student.words()
    assert not student.buttons("Check")
    session = student.panel.pages.student
    for question in session.work.question_set().questions:
        session.submit(question, question.right_reply)
    marks = works.marks(works.from_code(student.hand_in())).values()
    assert [mark.status for mark in marks] == ["wrong", "blank", "blank"]


def test_lifting_the_hold_elsewhere_opens_nothing():
    mock = quiz()
    code = mock.code(hold=WORD)
    student = QuizStudent().paste(code).start().answer(1, "7/131")
    reveal(student, class_setup.code_of(ClassSetup(lifted=frozenset({mock._source.id}))))
    assert "By symmetry" not in student.markup(hidden_too=True)
    assert works.from_code(student.hand_in()).held
    snoop = QuizTeacher().press("Quizzes").fill("Quiz code", code).press("Open this code")
    assert (
        "not this quiz’s reveal word" in snoop.fill("That quiz is sealed", "a b c d").press("Unseal it").error
    )
    snoop.press("Hand-ins").paste(QuizStudent().paste(code).start("Bo").answer(2, "B").hand_in())
    snoop.choose("Lesson or quiz", "Mock").press("Give it out", "Hold back this quiz’s answers")
    assert told(snoop.state) == [] and statuses(snoop) == [["blank", "unmarked", "blank"]]
    snoop.press("Questions").fill("Reveal word", WORD).press("Open and mark them")
    assert statuses(snoop) == [["blank", "first try", "blank"]]


def test_the_teacher_marks_on_arrival_whichever_of_their_words_it_was_sealed_under(tmp_path):
    teacher = held_by_teacher(tmp_path)
    student = (
        QuizStudent().paste(teacher.quiz_code()).start().answer(1, "1/2").answer(1, "3/131").answer(2, "B")
    )
    teacher.press("Show the reveal word")
    assert "could guess that" in teacher.fill("Or choose your own word", "mango").error
    teacher.fill("Or choose your own word", WORD)
    assert "You doubled" in teacher.marks(student.hand_in())
    assert statuses(teacher) == [["wrong", "first try", "blank"]]
    lifted = teacher.press("Give it out", "Hold back this quiz’s answers").quiz_code()
    assert "You doubled" in reveal(student, lifted).press("Questions", "Question 1").words()


def test_nothing_outside_the_seal_depends_on_a_key():
    def outside(answer):
        code = dg.Quiz("Mock", [dg.Question("Which?", answer, options=["Heads", "Tails"])]).code(hold=WORD)
        fields = quiz_file.from_code(code).source.fields()
        del fields["sealed"]["keys"]
        return fields

    assert outside("A") == outside("B")


def test_a_class_that_has_the_quiz_itself_needs_no_word(tmp_path):
    teacher = QuizTeacher().open_file(quiz().save(tmp_path / "mock.toml"))
    teacher.marks(QuizStudent().paste(quiz().code(hold=WORD)).start().answer(1, "7/131").hand_in())
    assert statuses(teacher) == [["first try", "blank", "blank"]]


def test_a_copy_has_its_own_word(tmp_path):
    teacher = held_by_teacher(tmp_path).fill("Another title", "Resit").press("Make a copy")
    assert len(set(teacher.panel._teacher.record.words.values())) == 2


def test_a_released_hold_still_opens_with_its_short_word():
    source = quiz()._source
    code = quiz_file.code_of(source, ClassSetup(locks={source.id: class_setup.seal("amber otter")}))
    student = QuizStudent().paste(code).start().answer(1, "7/131")
    assert "By symmetry" in reveal(student, "Amber Otter").words()


def test_words_are_one_choice_in_a_million_million():
    assert math.perm(len(set(reveal_words.WORDS)), len(reveal_words.new_word().split())) > 10**12
    by_length = sorted(reveal_words.WORDS, key=len)
    assert len(" ".join(by_length[-5:])) <= reveal_words.MAX_WORD
    assert reveal_words.is_long_enough(" ".join(by_length[:5]))
    assert not reveal_words.is_long_enough("mango mango mango mango")


def test_every_skill_asks_the_same_when_it_is_sealed():
    for skill in all_skills():
        question = replace(skill.question(3), id="1")
        shown = ShownQuestion.model_validate_json(ShownQuestion.of(question).model_dump_json()).question(1)
        assert (shown.stamp, shown.input) == (question.stamp, question.input), skill.id
        for reply in (question.right_reply, "7" if question.input.max_length < 200 else "A"):
            assert shown.mark(reply).status in ("unmarked", question.mark(reply).status), skill.id
        assert shown.mark(question.right_reply).status == "unmarked", skill.id


def test_a_drawing_in_a_code_is_only_an_image():
    drawing = ("drawing", {"svg": "<svg onload='alert(1)'></svg>", "words": "<b>"})
    html = prompt_html(ShownQuestion(id="1", prompt="?", picture=(drawing,)).question(1))
    assert "<img" in html and "<svg" not in html and "<b>" not in html


def test_a_ready_made_test_goes_out_in_versions_with_no_skill_or_seed_and_comes_back_marked():
    teacher = QuizTeacher().press("Quizzes", "Test on lessons 1 to 4", "Give it out")
    assert "1 to 200" in teacher.fill("Versions", 5000).error
    name, data = teacher.fill("Versions", 3).download("Download the students’ file")
    record = teacher.panel._teacher.record
    versions, each_code = holds.versions(record, teacher.quiz), quiz_file.codes_in(data.decode())
    asked = [questions_of(each, CLASSIC) for each in versions]
    assert len(each_code) == len({tuple(each.stamp for each in own) for own in asked}) == 3
    for secret in ('"skill"', '"seed"', versions[1].seed, record.setting("secret"), asked[1][0].hints[0]):
        assert secret not in inside(each_code[1])
    student = QuizStudent().upload("Open a quiz file", name, data).fill("Which version", 1)
    student.press("Open this version").start().answer(1, asked[1][0].right_reply)
    assert "version 2" in student.words()
    teacher.marks(student.hand_in())
    assert statuses(teacher)[0][:2] == ["first try", "blank"]
    reveal(student, teacher.press("Give it out", "Hold back this quiz’s answers").quiz_code())
    opened = works.from_code(student.hand_in())
    assert opened.quiz == versions[1] and opened.answer(teacher.quiz.entries[0].id).right and not opened.held


def test_ticks_outlast_rules_that_cannot_carry_a_skill(monkeypatch):
    skill = all_skills()[0]
    monkeypatch.setitem(vars(skill), "write", lambda draw: draw.need(draw.rules == CLASSIC))
    teacher = QuizTeacher(rules=dg.Rules(hours=7)).press("Quizzes", "Choose lessons or skills")
    assert "Tick a lesson" in teacher.press("Make the test").error
    assert f"cannot carry the skill “{skill.title}”" in teacher.press(skill.title, "Make the test").error
    assert skill.title in teacher.pressed() and not teacher.panel._teacher.record.quizzes


def test_a_ready_made_test_does_without_a_skill_that_the_rules_cannot_carry(monkeypatch):
    usual = QuizTeacher().press("Quizzes", "Test on lessons 1 to 4").quiz.entries
    skill = next(each for each in all_skills() if each.id == usual[0].skill)
    monkeypatch.setitem(vars(skill), "write", lambda draw: draw.need(False))
    asked = [each.skill for each in QuizTeacher().press("Quizzes", "Test on lessons 1 to 4").quiz.entries]
    assert len(asked) == len(usual) and skill.id not in asked


def test_a_skill_can_be_picked_twice():
    first = all_skills()[0]
    teacher = QuizTeacher().new_quiz().press("From a skill", f"Add: {first.title}", f"Add: {first.title}")
    assert [each.skill for each in teacher.quiz.entries] == [first.id] * 2


@pytest.mark.parametrize("choice, titles", [("Keep both", ["Week 4", "Week 4 (2)"]), ("Replace", ["Week 4"])])
def test_the_teacher_is_asked_about_a_second_file_with_the_same_title(choice, titles):
    teacher = QuizTeacher()
    for last in ("Two?", "Three?", "Three?"):
        text = 'title = "Week 4"\n' + "".join(
            f'[[question]]\nprompt = "{each}"\nanswer = 1\n' for each in ("One?", last)
        )
        teacher.press("Quizzes").upload("Open a quiz file", "week.toml", text.encode())
        if teacher.buttons(choice):
            assert len(teacher.panel._teacher.record.quizzes) == 1
            teacher.press(choice)
        assert teacher.quiz.entries[1].prompt == last
    assert [each.title for each in teacher.panel._teacher.record.quizzes.values()] == titles


def test_a_students_work_on_one_quiz_does_not_become_work_on_its_namesake():
    one, other = (dg.Quiz("Friday", [dg.Question(prompt, 1)]) for prompt in ("One?", "Another?"))
    student = QuizStudent().paste(one.code()).start().answer(1, "1")
    first = works.from_code(student.hand_in())
    student.press("Another quiz").paste(other.code()).press("Carry on as")
    assert works.from_code(student.answer(1, "1").hand_in()).id != first.id


def test_the_stored_sealed_code_opens():
    given = quiz_file.load(SAMPLES / "quiz-sealed-v2.txt")
    assert questions_of(sealing.opened(given.source, [WORD]), CLASSIC)[0].mark("7/131").right
