"""Typed replies, the kinds of question, points, skills and ids: in Python, files and panels."""

import re
from fractions import Fraction
from math import factorial

import ipywidgets
import pytest

import dreamgames as dg
from dreamgames import Question, Quiz
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.printing.quiz_sheets import for_quiz
from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import QuizSource, entry_from
from dreamgames.classroom.records import quiz_file
from tests.classroom.quizzes.quiz_users import SAMPLES, WEEK_3, QuizStudent, QuizTeacher

EVERY_KIND = SAMPLES / "quiz-v2.toml"


@pytest.mark.parametrize(
    ("answer", "more", "marks"),
    [
        (
            "635013559600",
            {},
            {"635,013,559,600": "right", "635013559601": "wrong", "635013559600.5": "wrong"},
        ),
        (635013559600, {"kind": "number"}, {"635013559601": "wrong", "6.35e11": "right"}),
        (factorial(52), {}, {f"{factorial(52):,}": "right", str(factorial(52) + 1): "wrong"}),
        (48, {"within": "5%"}, {"46": "right", "50.4": "right", "45": "wrong"}),
        (0.4, {"within": "5%"}, {"0.36": "right", "0.34": "wrong"}),
        ("T", {"options": ["H", "T"]}, {"T": "right", "t": "right", "B": "right", "H": "wrong"}),
        ("bb", {"options": ["BB", "Bb", "bb"]}, {"bb": "right", "Bb": "wrong", "bB": "unread"}),
        (0.17, {}, {"1/6": "right", "0.167": "right", "0.18": "wrong"}),
        (0.17, {"rounded": False}, {"1/6": "wrong", "17/100": "right"}),
        (0.17, {"rounded": True}, {"1/6": "right", "0.174": "right", "0.175": "wrong"}),
        (0.25, {}, {"13/51": "wrong", "1/4": "right"}),
        (0.3, {}, {"1/3": "wrong"}),
        (0.14, {"mistakes": {"1/7": "No."}}, {"1/7": "wrong"}),
        (123.4, {}, {"120": "rough", "123": "right"}),
        (1, {}, {"100%": "right", "50%": "wrong"}),
        (0, {}, {"0%": "right"}),
        ("1/2", {}, {"50/50": "unread", "fifty-fifty": "unread", "50/100": "right"}),
        (10, {}, {"10 or more": "unread", "x > 9": "unread", "10 dozen": "unread"}),
        (
            ["A", "C"],
            {"options": ["2", "4", "5"]},
            {
                "c and a": "right",
                "AC": "right",
                "5; 2": "right",
                "A": "wrong",
                "A, B, C": "wrong",
                "A, Z": "unread",
            },
        ),
        ("Why not.", {"kind": "written"}, {"Why not.": "unmarked", " ": "unread", "x" * 2001: "unread"}),
    ],
    ids=range(20),
)
def test_replies_are_marked_alike_in_python_and_from_a_file(answer, more, marks, tmp_path):
    written = Question("How many?", answer, **more)
    for question in (written, *Quiz.load(Quiz("Q", [written]).save(tmp_path / "q.toml")).questions):
        assert {reply: question.mark(reply).status for reply in marks} == marks


@pytest.mark.parametrize(
    ("number", "id", "typed", "status", "said"),
    [
        (10, "5", "20 out of 400", "right", ""),
        (10, "5", "380 of 400", "wrong", "does not reject"),
        (10, "2", "70 clock faces", "right", ""),
        (10, "2", "70 green bottles", "unread", "“green bottles” was not understood"),
        *(
            (10, "7", typed, "right", "")
            for typed in ("X ≥ 10", "x>=10", "10 or more", "at least 10", "X > 9")
        ),
        (10, "7", "X > 10", "wrong", "a smaller value"),
        (10, "7", "X ≤ 10", "unread", "is a range"),
        *((11, "exit", typed, "right", "") for typed in ("80 g", "80g", "80 grams")),
        (11, "exit", "80 kg", "unread", "“kg” was not understood"),
        (4, "exit", "50/50", "unread", "odds"),
        *((4, "exit", typed, "wrong", "counted some students twice") for typed in ("33/30", "1.1", "110%")),
        (4, "exit", "80", "unread", "type 80%"),
    ],
)
def test_replies_to_the_lessons(number, id, typed, status, said):
    verdict = next(each for each in lessons.build(number).all_questions if each.id == id).mark(typed)
    assert verdict.status == status
    assert said in verdict.message


def test_a_large_key_is_printed_whole():
    assert Question("Orders?", factorial(30))._asked.key == f"{factorial(30):,}"


def test_points_go_only_to_a_right_reply():
    question = Question("Primes?", ["2", "5"], options=[2, 4, 5], points=2.5, mistakes={4: "2 × 2."})
    assert [question.mark(each).points for each in (question.answer, ["2"], "A, C")] == [2.5, 0, 2.5]
    assert question.mark("A, B").message == "2 × 2."


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('skill = "or-mor"', "no skill 'or-mor'. Did you mean 'or-more'?"),
        ('skill = "or-more"\nanswer = 1', "cannot also have answer"),
        ('prompt = "P"\nanswer = 1\nseed = 1', "Only a question from a skill"),
        ('prompt = "P"\nanswer = 1\npoints = 0', "above 0 and up to 100"),
        ('prompt = "P"\nanswer = 1\npoints = nan', "above 0 and up to 100"),
        ('prompt = "P"\nkind = "written"', "model answer is missing"),
        ('prompt = "P"\nkind = "written"\nanswer = "A"\nwithin = 1', "cannot also have within"),
        ('prompt = "P"\nanswer = [1, 2]', "only for several right options"),
        ('prompt = "P"\nanswer = "1/6"\nrounded = true', "cannot be rounded"),
        ('prompt = "P"\nanswer = 1\nhints = ["$x^$"]', "The LaTeX “x^” cannot be read"),
    ],
    ids=range(10),
)
def test_a_bad_entry_names_its_cause(body, cause):
    with pytest.raises(dg.DreamGamesError, match=rf"Question 1: .*{re.escape(cause)}"):
        quiz_file.from_file(f'title = "T"\n[[question]]\n{body}\n'.encode(), "bad.toml")


def test_a_skill_gives_the_same_question_for_a_seed_in_python_and_in_a_quiz(tmp_path):
    skill = dg.skills()[1]
    seventh = skill.question(seed=7)
    assert (skill.lesson, seventh) == (1, skill.question(seed=7))
    assert seventh.mark(seventh.answer).right
    quiz = Quiz.load(Quiz("T", [skill, skill, seventh]).save(tmp_path / "t.toml"))
    assert quiz.questions[2] == seventh and quiz.questions[0] != quiz.questions[1]
    assert Quiz("Another", quiz.questions).questions == quiz.questions
    one, other = (questions_of(quiz._source, dg.Rules(), seed) for seed in ("Ana", "Bo"))
    assert one[:2] != other[:2] and one[2] == other[2]
    with pytest.raises(dg.DreamGamesError, match="A seed is a whole number"):
        skill.question(seed="seven")


def test_ids_outlast_a_new_title_new_words_and_a_new_order():
    quiz = QuizSource.new("T").edited(entries=[entry_from({"prompt": each, "answer": 1}) for each in "ab"])
    one, other = quiz.entries
    later = quiz.edited(title="U", entries=[other, one.model_copy(update={"prompt": "c"})])
    later = quiz_file.from_file(quiz_file.text_of(later).encode(), "t.toml").source
    asked = questions_of(later, dg.Rules())
    assert (later.id, [(each.id, each.label) for each in asked]) == (
        quiz.id,
        [(other.id, "1"), (one.id, "2")],
    )
    assert len({quiz.id, QuizSource.new("T").id, quiz.copied("T").id}) == 3


def test_a_question_that_was_copied_in_the_file_gets_its_own_id():
    text = 'title = "T"\n' + '[[question]]\nid = "2"\nprompt = "P"\nanswer = 1\n' * 2
    assert [each.id for each in quiz_file.from_file(text.encode(), "t").source.entries] == ["2", "3"]


def test_the_stored_file_of_every_kind_opens_and_prints():
    quiz = Quiz.load(EVERY_KIND)
    assert [each.points for each in quiz.questions] == [1, 2, 3, 1]
    assert [each.answer for each in quiz.questions[:2]] == [Fraction(3, 10), ("$\\frac{1}{6}$", "`1 - 5/6`")]
    assert "```\nfor roll in [randint(1, 6)]:\n    print(roll == 6)\n```" in quiz.questions[1].prompt
    fenced = f"```toml\n{quiz_file.text_of(quiz._source)}```\n"
    assert quiz_file.from_file(fenced.encode(), "pasted").source == quiz._source
    sheet, key = (each.make() for each in for_quiz([quiz._source], dg.Rules()))
    for part in (
        "<mfrac>",
        "<pre",
        "<td",
        "It is worth 3 points.",
        "Choose every option",
        'class="dg-ruled"',
        "<svg",
    ):
        assert part in sheet
    assert "no memory" in key and "no memory" not in sheet


def test_the_editor_asks_if_a_decimal_is_rounded_and_keeps_a_draft_with_bad_latex():
    teacher = QuizTeacher().new_quiz().write("Find $\\frac{1}{$.", "0.17")
    assert "Each { needs a }" in teacher.error
    teacher = teacher.restarted()
    assert teacher.control("Question", ipywidgets.ValueWidget).value == "Find $\\frac{1}{$."
    assert "exact, or is it rounded?" in teacher.fill("Question", "Find it.").press("Add to the quiz").error
    teacher.press("The right answer is: Rounded", "Add to the quiz")
    assert "That’s right." in QuizStudent().paste(teacher.quiz_code()).start().answer(1, "0.1667").words()


def test_an_unread_reply_costs_no_try():
    ana = QuizStudent().upload("Open a quiz file", "week3.toml", WEEK_3.read_bytes()).start()
    assert "“lots!?x” was not understood" in ana.answer(3, "lots!?x").words()
    assert "first try" in QuizTeacher().open_file().marks(ana.answer(3, "216").hand_in())


def test_a_teacher_writes_and_a_student_answers_the_other_kinds():
    teacher = QuizTeacher().new_quiz().press("Write a question", "Answer: Multiple choice")
    teacher.fill("Question", "Primes?").fill("Option A", "2").fill("Option B", "4").fill("Option C", "5")
    teacher.press("Several are right", "A is right", "C is right", "Add to the quiz")
    teacher.press("Write a question", "Answer: Written").fill("Question", "Why?").fill("Points", "2")
    teacher.fill("Model answer", "Because.").press("Add to the quiz", "Edit: question 1", "Save the changes")
    assert [(each.answer, each.points) for each in teacher.quiz.entries] == [(("A", "C"), 1), ("Because.", 2)]
    ana = QuizStudent().paste(teacher.quiz_code()).start().press("A. 2", "B. 4", "C. 5", "B. 4", "Check")
    assert "That’s right." in ana.words()
    essay = "It is so.\n" * 30 + "<b>Truly</b>"
    ana.press("Next question").fill("Your written answer", essay).press("Save")
    assert "Your teacher will mark this answer." in ana.words() and "Because." not in ana.words(
        hidden_too=True
    )
    assert (
        QuizStudent(browser=ana.browser).control("Your written answer", ipywidgets.ValueWidget).value == essay
    )
