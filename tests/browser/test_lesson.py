"""A lesson in real JupyterLab and in the code-free app."""

import re

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.pooling import Pool
from dreamgames.classroom.questions import markup
from dreamgames.classroom.records import class_data, class_setup, samples
from dreamgames.classroom.records import work as works
from tests.browser.lab import Notebook, axe_violations, before_a_key, open_app, press

pytestmark = pytest.mark.browser


def enter(panel, label, text):
    panel.get_by_label(label).locator("visible=true").fill(text)
    panel.page.keyboard.press("Enter")


def tab_to(page, name):
    """Reach a control by the keyboard alone."""
    panel = page.locator(".dg").first
    target = panel.get_by_role("button", name=name).or_(panel.get_by_role("textbox", name=name)).first
    expect(target).to_be_enabled()
    behind = "(el) => el.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING"
    for _ in range(60):
        if target.evaluate("(el) => el === document.activeElement"):
            return
        page.keyboard.press("Shift+Tab" if target.evaluate(behind) else "Tab")
    raise AssertionError(f"Tab never reaches {name}")


def key_press(page, name):
    """As a person would: after the half second in which a second press of one button is ignored."""
    tab_to(page, name)
    before_a_key(page)
    tab_to(page, name)
    page.keyboard.press("Enter")


def test_a_student_does_lesson_1_and_a_teacher_pools_it(lab, new_page):
    page = new_page()
    lesson = lessons.build(1)
    notebook = Notebook(lab, page, lab.copy_notebook("lessons/1-gift.ipynb"))
    panel, heard = notebook.panel, notebook.panel.locator(".dg-live")
    expect(page.get_by_text("Over to you.")).to_have_count(2)
    expect(page.locator("[data-mime-type$='stderr']")).to_have_count(0)

    panel.get_by_label("Your name").fill("Ana")
    press(panel, "Start")
    press(panel, "Spin")
    expect(heard).to_contain_text("move ")
    press(panel, "Next: Predict")
    widgets = "__import__('ipywidgets').Widget.get_manager_state()"
    state = notebook.evaluate(f"str([m['state'].get('value') for m in {widgets}['state'].values()])")
    for shown in (state, page.locator(".jp-Notebook").inner_text()):
        assert "Predict a number" in shown or "Go further" in shown
        assert not re.search(r"\b1/6\b|16\.7%|0\.167\b|sample space", re.sub(r"data:image[^\"]*", "", shown))
    press(panel, "Your hunch: It makes no difference")
    enter(panel, "Your prediction", "1/11")
    press(panel, "Next: Play")
    press(panel, "Put the gift on space: 7")
    for ending in ("Round 1 is over", "Round 2 is over", "The shop is shut"):
        press(panel, "Finish the round")
        expect(heard).to_contain_text(ending)
    assert axe_violations(page) == []
    result = panel.locator(".dg-copy code").inner_text()

    press(panel, "Next: Simulate")
    press(panel, "Simulate 100,000 spins")
    line = panel.locator(".dg-sketch").first
    expect(line).to_have_attribute("aria-label", re.compile(r"After [\d,]{1,6} spins?:"))
    expect(heard).to_contain_text(re.compile(r"After 100,000 spins: 1[67]"))
    press(panel, "Next: Work it out")
    for step in lesson.steps[1:]:
        press(panel, "Next step")
        expect(panel.get_by_role("heading", name=step.title)).to_be_visible()
    press(panel, "Next: Questions")
    enter(panel, "Your answer", "2")
    expect(heard).to_contain_text("A number and a clock face also make a move")
    enter(panel, "Your answer", "4")
    expect(panel.get_by_role("button", name="Question 1: right")).to_be_visible()

    notebook.kill_kernel()
    expect(panel.get_by_role("button", name="Question 1: right")).to_be_visible()
    for number, typed in enumerate(("0,056", "16.7%", "25/36", "125"), 2):
        expect(panel).to_contain_text(lesson.questions[number - 1].prompt.replace("**", ""))
        enter(panel, "Your answer", typed)
        press(panel, "Next question")
    expect(panel).to_contain_text("Only your first try scores")
    choice = lesson.questions[5]
    for letter, said in (
        (next(iter(choice.wrong_replies)), "Not yet."),
        (choice.right_reply, "That’s right."),
    ):
        press(panel, markup.plain(choice.reply_words(letter)))
        expect(panel.locator(".dg-wrong")).to_have_count(0)
        press(panel, "Check")
        expect(heard).to_contain_text(said)
    expect(heard).to_contain_text("scores no mark")
    press(panel, "Another like this")
    expect(panel).to_contain_text("Get it right at the first try")
    press(panel, "Next: Exit")
    expect(panel).to_contain_text("A different game")
    enter(panel, "Your answer", "1/99")
    press(panel, "Play it out")
    expect(panel.locator(".dg-played .dg-sketch")).to_have_attribute("aria-label", re.compile("settled near"))
    expect(panel.locator(".dg-played .dg-note")).to_have_css("opacity", "1")
    assert axe_violations(page) == []
    enter(panel, "Your answer", "3 in 16")
    expect(heard).to_contain_text("That’s right.")
    press(panel, "Next: Chart and hand in")
    expect(panel.locator(".dg-missed")).to_contain_text("Not right at the first try")

    chat = "\n".join(f"Sam: {class_data.result_code(work)}" for work in samples.sample_class(lesson, 9))
    panel.get_by_label("Result codes").fill(f"{chat}\nAna: {result}")
    press(panel, "Add to my chart")
    four = r"Your prediction: 9.1%. Class play: [\d.]+%. Simulation: 1[67][\d.]*%. Exact answer: 1/6"
    expect(panel.locator("img.dg-chart")).to_have_attribute("alt", re.compile(four))
    assert axe_violations(page) == []
    with page.expect_download() as download:
        panel.get_by_role("link", name="Download my answers file").click()

    handed = works.from_file(download.value.path().read_bytes(), download.value.suggested_filename)
    counted = [works.mark(handed, each).status for each in lesson.all_questions if each.counts]
    assert counted == ["right", *["first try"] * 4, "late", "right"]
    pool = Pool()
    pool.add_text(f"{chat}\nAna: {result}\nAna: sorry, again {result}")
    assert len(class_data.class_data(lesson, pool).trials) == 360


def test_the_code_free_app_by_keyboard_on_a_phone_with_the_answers_held_back(lab, new_page):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    rules = dg.Rules(spinners=[[1, 2, 3, "clock"], [1, 2, 3, "clock"]])
    code = class_setup.code_of(class_setup.ClassSetup.holding(rules, {3: "mango"}))
    open_app(lab, page, lab.copy_notebook("lessons/3-conditional.ipynb"))
    panel, heard = page.locator(".dg").first, page.locator(".dg-live")
    expect(page.get_by_text("Go further with Python")).to_be_hidden()
    expect(page.get_by_text("Over to you.").first).to_be_hidden()

    panel.get_by_label("Your name").focus()
    page.keyboard.type("Ben")
    tab_to(page, "Class code")
    page.keyboard.insert_text(code)
    page.keyboard.press("Enter")
    expect(panel.get_by_role("heading", name="I moved 3.")).to_be_visible()
    key_press(page, "Next: Predict")
    key_press(page, "They are the same question")
    tab_to(page, "Your prediction")
    page.keyboard.type("50%\n")
    key_press(page, "Next: Play")
    key_press(page, "Spin in secret")
    expect(heard).to_contain_text("Did the game clock move forward?")
    key_press(page, "Yes, it did")
    expect(heard).to_contain_text("It was ")
    assert axe_violations(page) == []
    key_press(page, "Questions")
    tab_to(page, "Your answer")
    page.keyboard.type("2/3\n")
    expect(heard).to_contain_text("Saved.")

    page.reload()
    expect(panel.get_by_role("button", name="Question 1: saved")).to_be_visible()
    enter(panel, "Reveal word", "Mango")
    expect(panel.get_by_role("button", name="Question 1: right")).to_be_visible()
    key_press(page, "Chart and hand in")
    expect(heard).to_contain_text("Exact answer: 1/2")
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert panel.evaluate("(el) => el.scrollWidth <= el.clientWidth")
    kept = [path.read_bytes() for path in (lab.home / "lessons").glob("lesson-3-*.sqlite")]
    assert [b"Ben" in each for each in kept if b"began" in each] == [True]
