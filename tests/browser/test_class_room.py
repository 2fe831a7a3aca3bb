"""A teacher and three students, from a class list through a lesson and a test."""

import csv

import psutil
import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.classroom import lessons
from tests.browser.lab import CHECKOUT, Notebook, axe_violations, press
from tests.browser.test_rooms import check_looks, first_load, sees
from tests.rooms.proxy import Proxy

pytestmark = pytest.mark.browser
FIRST_LOAD = 150_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NAMES = ("Ana Ortiz", "Bo <i>Li</i>", "Émile Zola")
CLASS_LIST = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (1234)
    Points Possible,,,,,10.00
"Ortiz, Ana",501,S1,aortiz,Period 3,7.00
"<i>Li</i>, Bo",502,S2,bli,Period 3,
"Zola, Émile",503,S3,ezola,Period 3,9.00
"""
ESSAY = "Half of the outcomes are even, and each outcome is equally likely."


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def question(page, number):
    return page.locator(".card").nth(number - 1)


def do_the_lesson(page, lesson):
    press(page, "Spin")
    press(page, "Next: Predict")
    enter(page, "Your prediction", "1/9")
    expect(page.locator("form .problem:not(:empty)")).to_have_text("Choose your hunch first.")
    expect(page.get_by_label("Your prediction")).to_have_value("1/9")
    page.get_by_role("radio").first.check()
    press(page, "Lock it in")
    press(page, "Next: Play")
    press(page, "5")
    press(page, "Spin")
    sees(page, "Your play")
    check_looks(page)
    press(page, "Next: Simulate")
    press(page, "Simulate 1,000", exact=False)
    sees(page, "Your runs of 1,000")
    press(page, "Next: Work it out")
    page.get_by_label("What do you think?").fill("Count the ways")
    press(page, "Next step")
    sees(page, "You thought: Count the ways")
    press(page, "Questions")
    enter(page, "Your answer", "0.987")
    sees(page, "Not yet")
    press(page, "Hint")
    sees(page, "Hint 1.")
    check_looks(page)
    page.get_by_label("Your answer").fill(lesson.questions[0].right_reply)
    press(page, "Check")
    sees(page, "That’s right")
    press(page, "Chart")
    sees(page, "The main idea")
    check_looks(page)


def test_a_class_goes_through_a_lesson_and_a_test(lab, page, new_page, tmp_path):
    errors, frames = [], []

    def device(url, **options):
        student = new_page(reduced_motion="reduce", **options)
        student.on("pageerror", lambda error: errors.append(error))
        student.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        student.goto(url)
        return student

    def sign_in(student, name):
        student.get_by_label("Your code").fill(codes[name])
        press(student, "Sign in")
        expect(student.locator("#me")).to_have_text(name)
        return student

    def upload(label, path):
        with page.expect_file_chooser() as chooser:
            press(teacher, label)
        chooser.value.set_files(path)

    notebook = Notebook(lab, page, lab.write_notebook("import dreamgames as dg\ndg.teacher()"))
    teacher = notebook.panel
    (tmp_path / "canvas.csv").write_text(CLASS_LIST, encoding="utf-8")
    press(teacher, "Page: Students")
    upload("Upload a class list", tmp_path / "canvas.csv")
    press(teacher, "Add 3 students")
    press(teacher, "Show names and codes")
    rows = teacher.locator(".dg-class-list tr")
    codes = {name: rows.filter(has_text=name.split()[-1]).locator("code").inner_text() for name in NAMES}
    press(teacher, "Page: Room")
    press(teacher, "Open the class’s room")
    url = teacher.locator(".dg-door code").inner_text()

    with Proxy(url) as line:
        ana = device(url, **PHONE)
        enter(ana, "Your code", "ZZZZ-ZZZZ")
        sees(ana, "That is not a code in this class")
        expect(ana.get_by_label("Your code")).to_have_value("ZZZZ-ZZZZ")
        check_looks(ana)
        line.url = line.url.replace("hub.example", "127.0.0.1")
        sign_in(ana, NAMES[0])
        press(teacher, "Set this lesson")
        do_the_lesson(ana, lessons.build(1))
        bo = sign_in(device(line.url), NAMES[1])
        assert 10_000 < first_load(bo, line, "Spin") < FIRST_LOAD
    expect(teacher.get_by_role("row", name="Chart")).to_have_text("Chart1")
    expect(teacher).not_to_contain_text("Ortiz")
    assert axe_violations(page) == []

    skill = dg.skills()[0]
    written = dg.Question("Explain why.", "A secret model answer.", kind="written", points=2)
    fixed = dg.Question("What is 7 out of 13?", 7 / 13, solution="A secret working.")
    path = dg.Quiz("Unit test", [fixed, written, skill]).save(tmp_path / "unit")
    press(teacher, "Page: Quizzes")
    upload("Open a quiz file", path)
    press(teacher, "Quiz page: Room")
    enter(teacher, "Minutes (0 for no limit)", "20")
    press(teacher, "Set as a test")
    bo = sign_in(device(url), NAMES[1])
    for student in (ana, bo):
        sees(student, "You have 20 minutes")
        press(student, "Start the test")
    question(ana, 1).get_by_label("Your answer").fill("0.538")
    expect(question(ana, 1)).to_contain_text("Saved")
    question(bo, 2).get_by_label("Your answer").fill("x" * 2001)
    sees(bo, "That is 2,001 characters, and the most is 2,000.")
    expect(question(bo, 2).get_by_label("Your answer")).to_have_value("x" * 2001)
    check_looks(ana)

    # The kernel dies in mid-test. Both carry on, and Bo reloads his page meanwhile.
    psutil.Process(notebook.evaluate("__import__('os').getpid()")).kill()
    for student in (ana, bo):
        expect(student.locator("#link")).to_contain_text("Carry on")
        question(student, 2).get_by_label("Your answer").fill(ESSAY)
        expect(question(student, 2)).to_contain_text("Kept on this device")
    bo.reload()
    expect(question(bo, 2).get_by_label("Your answer")).to_have_value(ESSAY)
    page.locator(".jp-Dialog").get_by_role("button").last.click()
    notebook.wait_for_kernel()
    notebook.run_all()
    for student in (ana, bo):
        expect(question(student, 2).get_by_role("status")).to_have_text("Saved")

    # Ana moves to a laptop, and Émile comes late with no slip.
    laptop = sign_in(device(url), NAMES[0])
    sees(ana, "You have signed in on another device")
    expect(question(laptop, 1).get_by_label("Your answer")).to_have_value("0.538")
    expect(question(laptop, 2).get_by_label("Your answer")).to_have_value(ESSAY)
    emile = ana
    for version, name in ((1, "Ada"), (2, "Bea")):
        kept = (CHECKOUT / f"tests/samples/room-phone-{version}.json").read_text().replace('"join"', '"name"')
        emile.evaluate("(kept) => localStorage.setItem(localStorage.key(0), kept)", kept)
        emile.reload()
        expect(emile.get_by_label("Your full name")).to_have_value(name)
    enter(emile, "Your full name", "zola emile")
    press(teacher, "See who")
    press(teacher, "Let in")
    expect(emile.locator("#me")).to_have_text(NAMES[2])
    press(emile, "Start the test")
    question(emile, 1).get_by_label("Your answer").fill("1/2")
    for student in (emile, laptop, bo):
        press(student, "Hand in")
        press(student, "Yes, hand it in")
        sees(student, "Handed in")
    assert "secret" not in "".join(frames)
    press(teacher, "Release the marks")
    press(teacher, "Yes, release")
    sees(laptop, "You scored 1 out of 2")
    sees(emile, "A secret working")
    check_looks(emile)
    assert errors == []

    press(teacher, "Quiz page: Send back")
    with page.expect_download() as download:
        press(teacher, "Download for Canvas")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        header, _, *marks = csv.reader(file)
    lesson, test = (
        next(n for n, name in enumerate(header) if each in name) for each in ("Lesson 1", "Unit test")
    )
    by_id = {row[1]: row for row in marks}
    assert sorted(by_id) == ["501", "502", "503"]
    assert float(by_id["501"][lesson]) == 1
    assert float(by_id["503"][test]) == 0
