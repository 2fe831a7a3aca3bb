"""A class as it would go: students' real codes and phones, and the teacher's panel on the projector."""

import csv
import re
import shutil

import pytest
from playwright.sync_api import expect

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts import printing
from dreamgames.content.themes import THEMES
from tests.browser.lab import CHECKOUT, Notebook, axe_violations, open_app, press
from tests.browser.launcher import Launched, outside, record_requests

pytestmark = pytest.mark.browser
PAGES = {
    "Plan": "By the end",
    "Set up": "Class code",
    "Print": "Scoresheets",
    "Ten-minute route": "Which space should you choose?",
    "Class data": "Reveal the exact answer",
    "Room": "Open the class’s room",
    "Hand-ins": "not a secure exam",
    "Quizzes": "quiz",
    "Students": "No students yet",
    "Marks": "Due dates",
}


@pytest.fixture
def school(lab):
    shutil.rmtree(lab.home, ignore_errors=True)
    shutil.copytree(CHECKOUT / "notebooks", lab.root, dirs_exist_ok=True)
    return lab


def shows(scope, words):
    expect(scope.get_by_text(words).locator("visible=true").first).to_be_visible()


def code_in(panel, opening):
    return panel.locator("code:visible", has_text=opening).inner_text()


def enter(box, text):
    box.fill(text)
    box.press("Enter")


def chart(panel):
    return panel.locator("img.dg-chart:visible")


def downloaded(panel, label):
    with panel.page.expect_download() as download:
        panel.get_by_role("link", name=label).or_(panel.get_by_role("button", name=label)).click()
    return download.value.path()


def test_a_students_own_codes_are_pooled_and_marked_and_outlive_the_kernel(school, new_page, tmp_path):
    notebook = Notebook(school, new_page(), "teacher/panel.ipynb")
    teacher = notebook.panel
    press(teacher, "Page: Set up")
    press(teacher, "Hold back this lesson’s answers")
    class_code = code_in(teacher, "DGS")

    desk = new_page(reduced_motion="reduce")
    open_app(school, desk, "lessons/1-gift.ipynb")
    student = desk.locator(".dg").first
    student.get_by_label("Class code").fill(class_code)
    enter(student.get_by_label("Your name or nickname"), "Zoë")
    press(student, "Predict")
    press(student, "Your hunch: Space 7")
    enter(student.get_by_label("Your prediction"), "1/10")
    press(student, "Play")
    press(student, "Put the gift on space: 7")
    for number in (1, 2, 3):
        press(student, "Finish the round")
        shows(student, f"Round {number}, on space 7")
    result_code = code_in(student, "DGR1-")
    press(student, "Questions")
    enter(student.get_by_label("Your answer"), "4")
    press(teacher, "Show the reveal word")
    enter(student.get_by_label("Reveal word"), teacher.locator(".dg-word").inner_text())
    press(student, "Chart and hand in")
    shows(student, "got 1 right")
    expect(chart(student)).to_have_attribute("alt", re.compile("Your play"))
    share = re.search(r"Your play: ([\d.]+%)", chart(student).get_attribute("alt"))[1]
    answers_file = tmp_path / "zoe.json"
    shutil.copy(downloaded(student, "Download my answers file"), answers_file)

    press(teacher, "Page: Class data")
    log = f"09:14 Zoë: mine is {result_code} :)\n09:15 Ade: {result_code[:40]}\n09:15 Zoë: {result_code}"
    teacher.get_by_role("textbox", name="Paste codes or a chat log").fill(log)
    press(teacher, "Add")
    shows(teacher, "1 prediction and 36 spins")
    pooled = f"Predictions: 10%. Class play: {share}. Simulation: nothing yet. Exact answer: held back."
    expect(chart(teacher)).to_have_attribute("alt", re.compile(re.escape(pooled)))
    teacher.get_by_text("1 row skipped").click()
    shows(teacher, "cut short")
    (tmp_path / "paper.csv").write_text("x,y,z\n1,2,3\n2,3,4\n5,1,1\n4,4,4\n")
    with notebook.page.expect_file_chooser() as chooser:
        press(teacher, "Upload files")
    chooser.value.set_files([tmp_path / "paper.csv", answers_file])
    shows(teacher, "How should paper.csv be read?")
    assert axe_violations(notebook.page) == []
    press(teacher, "4 spins from A ('x') and B ('y')")
    teacher.get_by_label("Role of column B").select_option(label="Not used")
    shows(teacher, "not a whole layout")
    teacher.get_by_label("Role of column C").select_option(label="Right")
    press(teacher, "Leave out row 5")
    expect(teacher.locator(".dg-sheet-lit")).to_have_text(["1", "3", "2", "4", "5", "1"])
    press(teacher, "Add 3 spins")
    shows(teacher, "1 prediction and 39 spins")

    notebook.kill_kernel()
    press(teacher, "Page: Class data")
    shows(teacher, "1 prediction and 39 spins")
    press(teacher, "Reveal the exact answer")
    expect(chart(teacher)).to_have_attribute("alt", re.compile("Exact answer: 1/6"))
    press(teacher, "Page: Hand-ins")
    press(teacher, "Show names and answers")
    expect(teacher.get_by_role("row", name="Zoë")).to_contain_text("1 of 7first try4")
    with open(downloaded(teacher, "Download the CSV"), encoding="utf-8-sig") as marks:
        assert [(row["Student"], row["Q1"], row["Q2"]) for row in csv.DictReader(marks)] == [
            ("Zoë", "1", "0")
        ]


def test_the_app_leads_from_the_start_page_to_a_route_and_every_page_suits_a_phone(new_page, tmp_path):
    page = new_page(reduced_motion="reduce", color_scheme="dark")
    seen = record_requests(page)
    with Launched(tmp_path, "kit", "--app") as app:
        page.goto(f"{app.url}voila/render/teacher/start.ipynb?token={app.token}")
        page.get_by_role("link", name="1. Where would you put a gift?").click()
        teacher = page.locator(".dg").first
        press(teacher, "Page: Ten-minute route")
        assert "def one_move" not in page.content()
        press(teacher, "Next")
        enter(teacher.get_by_label("Guesses called out"), "10%")
        press(teacher, "Route: 3. Play")
        press(teacher, "Put the gift on space: 4")
        press(teacher, "Finish the round")
        shows(teacher, "Round 1, on space 4")
        press(teacher, "Route: 6. Chart")
        shows(teacher, "1 prediction and 12 spins")
        press(teacher, "Route: 1. Story")
        page.set_viewport_size({"width": 360, "height": 640})
        for name, words in PAGES.items():
            press(teacher, f"Page: {name}")
            shows(teacher, words)
            assert axe_violations(page) == [], name
            assert teacher.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth"), name
        assert outside(seen, app) == []


def test_printables_take_the_same_few_sheets_on_a4_and_letter(page):
    lesson = lessons.build(4)
    sheets = {each.file_name: each for each in printing.for_games(lesson.rules, THEMES["friends"])}
    wanted = [(sheets["spinners.html"], 1), (sheets["scoresheets.html"], 1), (sheets["board.html"], 4)]
    wanted += [(printing.for_lesson(lessons.build(number))[0], 4) for number in lessons.TITLES]
    for printable, pages in wanted:
        page.set_content(printable.make())
        for paper in ("A4", "Letter"):
            pdf = page.pdf(format=paper, landscape=printable.file_name == "board.html")
            assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == pages, (printable.file_name, paper)
