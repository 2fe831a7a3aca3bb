"""The lessons as data: their figures, their questions, their exercises and their notebooks."""

import random
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.notebooks.lesson_pages import student_cells
from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.closing_chart import closing_chart, estimate, means
from dreamgames.classroom.lessons.model import as_trials
from dreamgames.classroom.lessons.writing import ask
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import LessonError, Maths
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.records import samples
from dreamgames.course.fake_spins.experiment import chance_of_run, longest_drought
from dreamgames.lab.exact import distribution_check

NUMBERS = list(lessons.TITLES)
OWN = dg.Rules(hours=10, spinners=[[1, 2, 2, 3, 4, 6, "clock"], [1, 2, 3, 3, 4, "clock"]])
every_lesson = pytest.mark.parametrize("number", NUMBERS)
both_rules = pytest.mark.parametrize("rules", [dg.Rules(), OWN], ids=["classic", "own"])
EXERCISES = [(number, each.name) for number in NUMBERS for each in lessons.build(number).exercises]
STATISTICAL = [
    (number, each.name)
    for number in NUMBERS
    for each in lessons.build(number).exercises
    if isinstance(each.check, checks.Draws)
]


def blocks_of(lesson):
    parts = [lesson.hook, *(step.blocks for step in lesson.steps)]
    return [block for part in (*parts, *(q.solution for q in lesson.all_questions)) for block in part]


@pytest.mark.parametrize(
    ("number", "exact"),
    [
        (1, 1 / 6),
        (2, 1 / 6),
        (3, 1 / 3),
        (4, 16 / 36),
        (5, 47.5556),
        (6, 835 / 19683),
        (7, 12 / 17),
        (8, 4.2518 - 4.0004),
        (9, (7.2748 + 7.1823 - 6.9039 - 6.8173) / 2),
    ],
)
def test_the_classic_figures(number, exact):
    assert float(lessons.build(number).experiment.exact) == pytest.approx(exact, abs=2e-4)


@pytest.mark.parametrize(
    ("number", "answers"),
    [
        (1, "4 1/18 1/6 25/36 125 3/16"),
        (2, "1/6 125/216 671/1296 8 1/4"),
        (3, "2/5 1/5 1/18 1/11 1/5 3/8"),
        (4, "2/9 1/9 13/36 11/36 0.15 4/5"),
        (5, "2.5 43.2 50 0.25 15"),
        (6, "32/243 32/81 0.00828 42 0.35 0.642"),
        (7, "17/30 3/13 4/9 18/43 0.54 1/12"),
        (8, "0.048 0.264 800 2500 2 0.50"),
        (9, "10/36 0.5 0.1 0.352 20 370"),
    ],
)
def test_the_classic_answers_worked_out_separately(number, answers):
    asked = [each for each in lessons.build(number).all_questions if isinstance(each, NumberQuestion)]
    verdicts = [each.mark(typed).status for each, typed in zip(asked, answers.split(), strict=True)]
    assert verdicts == ["right"] * len(asked)


def test_lesson_6_works_from_the_rounded_chance_that_it_quotes():
    school, friends = lessons.build(6).questions[3:5]
    assert school.mark("420").message == "Check the decimal point."
    assert friends.key == f"{1 - 0.958**10:.1%}"
    assert friends.solution[0].text.endswith(friends.key)
    assert friends.mark("35.2%").status == "right"  # from the unrounded chance


def test_a_mistake_that_gives_the_right_answer_is_dropped():
    mistakes = ((Fraction(6, 36), "same", Misconception.DUE), (-2, "no chance", Misconception.DUE))
    assert ask("1", "?", Fraction(1, 6), hints=(), mistakes=mistakes, solution=()).mistakes == ()


def check_questions(lesson):
    for question in lesson.all_questions:
        status = "right" if question.marks_itself else "unmarked"
        assert question.mark(question.right_reply).status == status, question.prompt
        for typed, mistake in question.wrong_replies.items():
            assert question.mark(typed)[:3] == ("wrong", mistake.why, mistake), question.prompt


@every_lesson
@both_rules
def test_a_lesson_is_whole_and_marks_its_own_answers(number, rules):
    lesson = lessons.build(number, rules)
    check_questions(lesson)
    assert len(lesson.questions) >= 5
    assert all(
        each.hints and each.solution and each.mistakes for each in lesson.all_questions if each.marks_itself
    )
    assert sum(minutes for minutes, _ in lesson.notes.timings) == 50
    assert sum(minutes for minutes, _ in lesson.notes.projector) == 10
    assert not re.search(r"\*\*|[{}$]|\bNone\b|\bnan\b|Fraction\(", markup.html_of(blocks_of(lesson)))


@every_lesson
@both_rules
def test_the_sums_in_the_working_add_up(number, rules):
    lines = [block.text for block in blocks_of(lessons.build(number, rules)) if isinstance(block, Maths)]
    checked = 0
    for line in (part for each in lines for part in each.split(", but")):
        values = []
        for side in re.split("[=≈]", line.rpartition(":")[2]):
            side = re.sub(r"(\d+/\d+)", r"(\1)", side.replace(",", "")).replace("%", "/100")
            side = re.sub("[⁰¹²³⁴-⁹]+", lambda power: f"**{power[0]}", side)
            side = side.translate(str.maketrans("×÷−⁰¹²³⁴⁵⁶⁷⁸⁹", "*/-0123456789"))
            side = re.sub(r"√(\(.*\))", r"\1**0.5", re.sub(r"(cards|turns|games|of an hour) *$", "", side))
            if re.fullmatch(r"[-+*/(). \d]+", side):
                values.append(eval(side))
        if len(values) > 1:
            assert values == pytest.approx([values[0]] * len(values), rel=0.03), line
            checked += 1
    assert checked >= 3


@every_lesson
@both_rules
def test_the_simulation_meets_the_exact_answer(number, rules):
    experiment = lessons.build(number, rules).experiment
    trials = experiment.simulate(40_000, 3)
    assert all(experiment.possible(tuple(row)) for row in trials[:500].tolist())
    found = estimate(experiment.score(trials), experiment.unit)
    assert abs(found - experiment.exact) < 2 * found.margin
    if exact := experiment.detail.exact:
        assert means(experiment.detail.measure(trials)) == pytest.approx(np.array(exact, float), abs=0.03)


def test_the_chance_of_a_drought_agrees_with_spinning():
    lists = np.random.default_rng(1).integers(0, 6, (4000, 40)) == 0
    seen = np.mean([longest_drought(each) >= 15 for each in lists.tolist()])
    assert seen == pytest.approx(chance_of_run(Fraction(5, 6), 15), abs=0.025)


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 8, 9])
def test_other_rules_give_another_worksheet(number):
    own, classic = (lessons.build(number, rules) for rules in (OWN, None))
    assert own.steps != classic.steps
    assert (own.experiment.exact, own.questions[0].answer) != (
        classic.experiment.exact,
        classic.questions[0].answer,
    )


@pytest.mark.parametrize(
    ("number", "rules", "reason"),
    [
        (1, {"spinners": [[1, 2, "clock"], [3, 6]]}, "equally likely"),
        (2, {"spinners": [[1, "clock", "clock"], [1, 2]]}, "a twelfth to a half"),
        (3, {"spinners": [[1, "clock"], [5, 9]]}, "two different moves"),
        (4, {"ring": ["house", "tennis", "", "", "beach", ""]}, "the other way round"),
        (5, {"hours": 1}, "three hours"),
        (8, {"locket": [""], "ring": ["house", "", ""]}, "no advantage"),
        (9, {"ring": ["house", "tennis", "", ""]}, "two kinds of outing"),
    ],
)
def test_rules_that_cannot_carry_a_lesson_are_refused_with_the_reason(number, rules, reason):
    with pytest.raises(LessonError, match=f"cannot carry lesson {number}: .*{reason}"):
        dg.lesson(number, dg.Rules(**rules))


@pytest.mark.parametrize("number", [0, NUMBERS[-1] + 1, "one", None, 1.5, True])
def test_a_lesson_that_is_not_there_is_refused(number):
    with pytest.raises(LessonError, match=f"numbered 1 to {NUMBERS[-1]}"):
        dg.lesson(number)


faces = st.lists(st.integers(1, 7) | st.just("clock"), min_size=2, max_size=8)


@given(faces, faces, st.integers(1, 8))
@settings(max_examples=60)
def test_any_spinners_give_a_sound_lesson_or_a_reason(left, right, hours):
    try:
        rules = dg.Rules(hours, [[*left, "clock"], right])
    except dg.DreamGamesError:
        return
    for number in (1, 2, 3, 4, 5):
        try:
            lesson = lessons.build(number, rules)
        except LessonError:
            continue
        check_questions(lesson)
        assert markup.html_of(blocks_of(lesson))


def test_an_outing_named_in_a_rules_file_stays_text():
    ring = [f"<b>{kind}" if kind in dg.Rules().dates else kind for kind in dg.Rules().ring]
    page = markup.html_of(blocks_of(lessons.build(9, dg.Rules(ring=ring))))
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


@every_lesson
def test_the_closing_chart_holds_all_four(number):
    lesson = lessons.build(number)
    experiment = lesson.experiment
    play = as_trials([row for work in samples.sample_class(lesson, 6) for row in work.trials], experiment)
    closing = closing_chart(lesson, prediction=0.25, play=play, simulation=experiment.simulate(2000, 1))
    drawn = {line.get_marker(): float(np.ravel(line.get_xdata())[0]) for line in closing.figure.axes[0].lines}
    assert drawn["*"] == 0.25
    assert drawn["o"] == pytest.approx(np.nanmean(experiment.score(play)))
    assert drawn["D"] == pytest.approx(np.nanmean(experiment.score(experiment.simulate(2000, 1))))
    assert drawn["s"] == float(experiment.exact)
    assert [row[0].split()[0] for row in closing.table[1]] == ["Your", "Class", "Simulation", "Exact"]


def test_the_star_lies_under_a_cross_at_the_same_value():
    lesson = lessons.build(12)
    detail = lesson.experiment.detail
    wider = closing_chart(lesson, prediction=detail.contrast[1][detail.focus]).figure.axes[1]
    marks = {line.get_marker(): line for line in wider.lines}
    assert marks["*"].get_zorder() < marks["X"].get_zorder()
    assert marks["*"].get_markersize() > 2 * marks["X"].get_markersize()


def test_the_caption_speaks_only_of_what_is_drawn():
    lesson = lessons.build(7)
    assert "interval" not in closing_chart(lesson, prediction=0.5).caption
    play = as_trials([(1, 1, 1), (0, 1, 0), (0, 0, 0)], lesson.experiment)
    said = closing_chart(lesson, play=play, whose="Your").caption
    assert "“Your play” comes from 2 bots used." in said and "95% interval" in said


def test_a_chart_whose_only_value_is_negative_shows_it():
    low, high = closing_chart(lessons.build(9), prediction=-2, exact=False).figure.axes[0].get_xlim()
    assert low < -2 < 0 < high


def test_a_held_back_chart_has_no_exact_answer():
    closing = closing_chart(lessons.build(1), prediction=0.3, exact=False)
    assert "16.7" not in f"{closing.words}{closing.table}{closing.detail}"
    assert not closing.figure.axes[1].patches


def function_from(lesson, name, version):
    exercise = next(each for each in lesson.exercises if each.name == name)
    names = {"random": random.Random(), "dg": dg, "lesson": lesson}
    exec(getattr(exercise, version), names)
    return exercise.check, names[name], names["random"]


@pytest.mark.parametrize(("number", "name"), EXERCISES)
@both_rules
def test_an_exercise_passes_its_solution_and_fails_a_typical_blunder(number, name, rules):
    for version, status in (("solution", "right"), ("blunder", "wrong"), ("starter", "unread")):
        check, function, luck = function_from(lessons.build(number, rules), name, version)
        luck.seed(1)
        assert check(function).status == status, version


def test_a_right_simulation_passes_on_100_seeds_and_a_wrong_one_fails():
    for version, status in (("solution", "right"), ("blunder", "wrong")):
        check, function, luck = function_from(lessons.build(1), "one_move", version)
        for seed in range(100):
            luck.seed(seed)
            assert check(function).status == status


@pytest.mark.parametrize(("number", "name"), STATISTICAL)
def test_every_statistical_check_tells_right_from_wrong_on_100_seeds(number, name):
    """Draws come from what each function is seen to do, which is quicker than calling it 400,000 times."""
    check, _, _ = function_from(lessons.build(number), name, "solution")
    _, blunder, luck = function_from(lessons.build(number), name, "blunder")
    luck.seed(2)
    values, counts = np.unique([blunder() for _ in range(8000)], return_counts=True)
    wrong = dict(zip(values.tolist(), counts / counts.sum(), strict=True))
    for chances, passes in ((check.chances, True), (wrong, False)):
        weights = np.array(list(chances.values()), float)
        for seed in range(100):
            drawn = np.random.default_rng(seed).multinomial(distribution_check.CALLS, weights / weights.sum())
            seen = {value: int(count) for value, count in zip(chances, drawn, strict=True) if count}
            assert distribution_check.fits(seen, check.chances) == passes


def test_the_order_of_drawing_makes_no_difference():
    check = lessons.build(1).exercises[0].check
    luck = np.random.default_rng(5)
    assert check(lambda: luck.integers(0, 6, 2)[::-1].sum()).status == "right"


@pytest.mark.parametrize(
    ("function", "words"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "five", "is text"), (lambda: 5, "same answer")],
)
def test_a_broken_function_is_told_what_it_did(function, words):
    assert words in lessons.build(1).exercises[0].check(function).message


@every_lesson
def test_a_students_notebook_is_the_same_under_any_rules(number):
    assert student_cells(lessons.build(number, OWN)) == student_cells(lessons.build(number))
