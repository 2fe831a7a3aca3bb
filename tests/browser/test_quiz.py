"""A teacher writes a quiz with no code, a student on another server answers it, and the teacher marks it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.skills import skills_of
from tests.browser.lab import Notebook, Server, axe_violations, open_app, press, settle
from tests.browser.test_teacher import code_in, downloaded, enter, shows

pytestmark = pytest.mark.browser


def box(panel, label):
    return panel.get_by_label(label, exact=True).locator("visible=true")


def take_a_test(teacher, student):
    """It ends at the quiz where it began."""
    chooser = box(teacher, "Lesson or quiz")
    chooser.select_option(index=0)
    press(teacher, "Page: Quizzes")
    press(teacher, "Choose lessons or skills")
    press(teacher, f"1. {TITLES[1]}")
    expect(box(teacher, "Questions")).to_have_value(str(len(skills_of(1))))
    assert axe_violations(teacher.page) == []
    enter(box(teacher, "Title of the test"), "Unit test")
    shows(teacher, "each student gets their own")
    press(teacher, "Questions: From a skill")
    press(teacher, "Quiz page: Print")
    press(teacher, "Quiz page: Give it out")
    press(teacher, "Show the reveal word")
    word = teacher.locator(".dg-word")
    expect(word).to_have_text(re.compile(r"\w+( \w+){4}"))
    with teacher.page.expect_download() as download:
        press(teacher, "Download the students’ file")

    press(student, "Another quiz")
    with student.page.expect_file_chooser() as opening:
        press(student, "Open a quiz file or an answers file")
    opening.value.set_files(download.value.path())
    box(student, "Which version did your teacher give you?").select_option(label="Version 7")
    press(student, "Open this version")
    shows(student, "Quiz, version 7")
    enter(box(student, "Your name or nickname"), "Zoë")
    enter(box(student, "Your answer"), "9999")
    shows(student, "Question 1: saved")
    enter(box(student, "Answers are held back. Reveal word"), word.inner_text())
    shows(student, "Question 1: missed")
    chooser.select_option(label="Quiz: Week 3")
    press(teacher, "Quiz page: Questions")
    shows(teacher, "Two fair dice")


def test_a_quiz_goes_from_a_teacher_to_a_student_on_another_server_and_back(lab, page, new_page, tmp_path):
    notebook = Notebook(lab, page, lab.copy_notebook("teacher/panel.ipynb"))
    teacher = notebook.panel
    press(teacher, "Page: Quizzes")
    shows(teacher, "Write a quiz")
    enter(box(teacher, "Title of a new quiz"), "Week 3")
    press(teacher, "Questions: Write a question")
    box(teacher, "Question").fill("Two fair dice are rolled.\nFind $P(6, 6)$.")
    box(teacher, "Right answer").fill("1/36")
    box(teacher, "Wrong answer 1").fill("1/3")
    box(teacher, "What to say to wrong answer 1").fill("You added. Both dice must show a six.")
    box(teacher, "Hints, one on each line (optional)").fill("Draw the sample space.")
    shows(teacher, "33.3%: You added")
    expect(teacher.locator("li:visible", has_text="Draw the sample space.")).to_be_visible()
    assert axe_violations(page) == []
    notebook.kill_kernel()
    expect(box(teacher, "Right answer")).to_have_value("1/36")
    press(teacher, "Add to the quiz")

    press(teacher, "Questions: Write a question")
    press(teacher, "Answer: Multiple choice")
    box(teacher, "Question").fill("A fair coin lands heads five times. Which is more likely next?")
    for letter, option in zip("ABC", ("Heads", "Tails", "They are equally likely"), strict=True):
        box(teacher, f"Option {letter}").fill(option)
    box(teacher, "Right option").select_option(label="C")
    shows(teacher, "Answer: C. They are equally likely")
    press(teacher, "Add to the quiz")
    press(teacher, "Questions: From a lesson")
    press(teacher, "Add: Question 2")
    shows(teacher, "3 questions")
    press(teacher, "Questions: From the explorer")
    shows(teacher, "computed exactly")
    press(teacher, "Add to the quiz")
    press(teacher, "Up: question 2")
    settle(page)
    press(teacher, "Quiz page: Give it out")
    quiz_code = code_in(teacher, "DGQ2-")

    with Server(tmp_path / "elsewhere", lean=True) as elsewhere:
        phone = new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
        open_app(elsewhere, phone, elsewhere.copy_notebook("quiz.ipynb"))
        student = phone.locator(".dg").first
        enter(box(student, "Quiz code"), quiz_code)
        shows(student, "This quiz has 4 questions")
        enter(box(student, "Your name or nickname"), "Zoë")
        press(student, "C. They are equally likely")
        press(student, "Check")
        press(student, "Next question")
        shows(student, "Two fair dice")
        expect(student.locator(".dg-ask math")).to_have_text("P(6,6)")
        enter(box(student, "Your answer"), "2/6")
        shows(student, "You added.")
        assert axe_violations(phone) == []
        phone.reload()
        shows(student, "You added.")
        enter(box(student, "Your answer"), "2.8%")
        shows(student, "That’s right.")
        press(student, "Hand in")
        answers_code = code_in(student, "DGA3-")
        take_a_test(teacher, student)

    press(teacher, "Quiz page: Hand-ins")
    box(teacher, "Paste codes or a chat log").fill(f"10:02 Zoë: {answers_code}")
    press(teacher, "Add")
    press(teacher, "Show names and answers")
    expect(teacher.get_by_role("row", name="Zoë")).to_contain_text("2 of 4")
    shows(teacher, "Q2, 1 student: You added.")
    with open(downloaded(teacher, "Download the CSV"), encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert [row[key] for key in ("Quiz", "Student", "Q1", "Q2", "Q3")] == ["Week 3", "Zoë", "1", "1", "0"]
