import re
from html import unescape
from xml.etree import ElementTree

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import printing
from dreamgames.classroom.handouts.printing import axes, folder, lesson_sheets
from dreamgames.classroom.lessons.paper_play import paper_play
from dreamgames.classroom.questions.markup import plain
from dreamgames.classroom.questions.typed_numbers import shown
from dreamgames.content.catalogue import theme_cards
from dreamgames.content.portraits import cast
from dreamgames.content.themes import THEMES
from dreamgames.games.dream_date import printables as dream_date
from dreamgames.games.heartthrob import printables as heartthrob

HOUSE = dg.Rules(hours=6, spinners=[[1, 2, 3, 7, "clock"], [1, 2, 2, 4, 5, 6, "clock"]])


def words_of(html):
    return unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", html, flags=re.DOTALL))


@pytest.mark.parametrize("number", lessons.TITLES)
def test_a_worksheet_asks_everything_and_tells_nothing(number):
    lesson = lessons.build(number)
    html = lesson_sheets.worksheet(lesson)
    # A tick on the empty axes may happen to be the answer.
    sheet = words_of(re.sub(r"<svg.*?</svg>", "", html, flags=re.DOTALL))
    for prompt in (
        lesson.prediction.hunch,
        lesson.prediction.prompt,
        *(q.prompt for q in lesson.all_questions),
    ):
        assert plain(prompt) in sheet
    assert html.count('aria-label="Empty axes') == 2
    assert html.count('<table class="form') >= 3
    told = [lesson.prediction.moral, lesson.takeaway, lesson.activity.notice]
    told += [block for q in lesson.all_questions for block in q.solution if isinstance(block, str)]
    assert [text for text in told if plain(text) in sheet] == []
    assert "48 turns" not in sheet
    first_sheet = sheet[: sheet.index("Second sheet, for after")]
    assert shown(lesson.experiment.exact, lesson.experiment.unit) not in first_sheet
    assert not any(step.ponder and plain(step.ponder) in first_sheet for step in lesson.steps)


@pytest.mark.parametrize("number", lessons.TITLES)
def test_a_key_has_the_plan_the_simulation_and_every_answer(number):
    lesson = lessons.build(number)
    key = words_of(lesson_sheets.answer_key(lesson))
    notes = lesson.notes
    expected = [
        *notes.aims,
        *paper_play(lesson).for_teacher,
        *(what for _, what in notes.timings + notes.projector),
    ]
    expected += [f"nswer: {question.key}" for question in lesson.all_questions]
    asked = [step for step in lesson.steps if step.ponder and not step.ponder_tells]
    assert all(step.ponder_answer for step in asked)
    expected += [f"Model answer: {step.ponder_answer}" for step in asked]
    assert key.index("Answers at a glance") < key.index("Fifty minutes") < key.index("Suggested lessons")
    expected += [f"{lesson.experiment.runs[-1]:,} {lesson.experiment.trial}s", "simulated class of 30"]
    assert [text for text in expected if plain(text) not in key] == []
    working = words_of(lesson_sheets.working(lesson))
    assert all(plain(step.title) in working for step in lesson.steps)


def test_dice_are_offered_only_for_the_spinners_that_they_match():
    def offers_dice(number, rules):
        return any("Two dice" in line for line in paper_play(lessons.build(number, rules)).for_teacher)

    assert [offers_dice(1, None), offers_dice(1, HOUSE), offers_dice(7, None)] == [True, False, False]


def test_every_sheet_with_spinners_offers_dice_where_they_are_the_same_game():
    reordered = dg.Rules(hours=2, spinners=[["clock", 5, 4, 3, 2, 1], [1, 3, 5, 2, 4, "clock"]])
    for rules, is_true in ((reordered, True), (HOUSE, False)):
        sheets = [lesson_sheets.worksheet(lessons.build(number, rules)) for number in (1, 2, 3, 4)]
        sheets += [dream_date.spinners(rules), dream_date.game(rules, THEMES["friends"])]
        assert ["count 6 as the clock face" in sheet for sheet in sheets] == [is_true] * 6


def test_the_axes_reach_every_exact_figure():
    for number in lessons.TITLES:
        lesson = lessons.build(number)
        experiment = lesson.experiment
        for drawing, needed in (
            (axes.four_answers(lesson), experiment.exact),
            (axes.wider_picture(lesson), max(experiment.detail.exact or [0.7])),
        ):
            labels = [each.text or "" for each in ElementTree.fromstring(drawing).iter()]
            shares = [float(label[:-1]) / 100 for label in labels if label.endswith("%")]
            assert max(shares or [float(label) for label in labels if label.isdigit()]) >= needed


def test_house_rules_reach_the_worksheet_the_key_and_the_spinners():
    lesson = lessons.build(1, HOUSE)
    sheet = words_of(lesson_sheets.worksheet(lesson))
    assert "House rules" in sheet
    assert "35 equally likely pairs" in sheet
    assert "best space: 4/35 ≈ 11.4%" in words_of(lesson_sheets.answer_key(lesson))
    spinners = dream_date.spinners(HOUSE)
    assert spinners.count('aria-label="Left spinner: 1, 2, 3, 7, clock"') == 2
    assert spinners.count('aria-label="Right spinner: 1, 2, 2, 4, 5, 6, clock"') == 2
    assert "<span>5</span><span>Mid" in spinners


def test_a_paper_game_has_four_cards_of_each_kind_and_keeps_names_as_text():
    rules = dg.Rules(locket=["", "<b>tea", ""], ring=["house", "", "a&b", "", "zoo"])
    html = dream_date.game(rules, THEMES["classic"])
    kinds = re.findall(r'class="fold-card" alt="([^:]*):', html)
    assert sorted(map(unescape, kinds)) == ["<b>tea"] * 4 + ["a&b"] * 4 + ["zoo"] * 4
    assert "<b>tea" not in html.casefold()
    assert html.count('class="piece"') == 12


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_heartthrob_has_every_card_and_its_own_rounds(theme):
    cards = words_of(heartthrob.cards(theme))
    assert all(card.text in cards for card in theme_cards(theme.name))
    assert all(portrait.name in cards for portrait in cast(theme.name))
    assert words_of(heartthrob.scoresheets(theme)).count(f"3. {theme.rounds[2]}") == 4


def test_no_printable_runs_a_script_or_names_another_file():
    for each in printing.for_lesson(lessons.build(4)) + printing.for_games(dg.Rules(), THEMES["friends"]):
        html = each.make()
        links = re.findall(
            r"""(?:src=|href=|url\()["']?([^"')]{1,8})""", re.sub(r'"data:[^"]*', '"data:', html)
        )
        assert all(link.startswith(("data:", "#")) for link in links), each.file_name
        assert "<script" not in html
        assert "@import" not in html


def test_an_edited_file_is_never_replaced(tmp_path):
    assert [folder.write(tmp_path, "a.html", text) for text in ("one\n", "two\n")] == ["a.html", "a.html"]
    path = tmp_path / "a.html"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert folder.is_unedited(path)
    path.write_bytes(edited := path.read_bytes().replace(b"two", b"mine"))
    assert [folder.write(tmp_path, "a.html", "three") for _ in range(2)] == ["a-new.html"] * 2
    (tmp_path / "a-new.html").write_text("also mine")
    assert folder.write(tmp_path, "a.html", "four") == "a-new-2.html"
    assert (path.read_bytes(), (tmp_path / "a-new.html").read_text()) == (edited, "also mine")
