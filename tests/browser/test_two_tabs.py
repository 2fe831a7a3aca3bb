"""A teacher and a student each work in two tabs of one browser, and nothing is lost or given away."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.classroom.records import class_file
from tests.browser.lab import Notebook, Server, open_app, press, settle, wait_until
from tests.browser.test_quiz import box
from tests.browser.test_teacher import code_in, downloaded, enter, shows

pytestmark = pytest.mark.browser
# Looks at every frame, since a name that shows for one has been seen.
WATCH_FOR_NAME = """const look = () => {
  const names = [...document.querySelectorAll(".dg bdi")].filter((each) => each.textContent === "Zoë");
  window.sawName ||= names.some((each) => each.checkVisibility({ visibilityProperty: true }));
  requestAnimationFrame(look);
}; look();"""


def in_app(server, beside, name):
    page = beside.context.new_page()
    open_app(server, page, name)
    return page.locator(".dg").first


def classes_in_browser(page):
    texts = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('teacher-class:'))")
    records = (class_file.read_record(text.encode(), key) for key, text in texts)
    return sorted(record.name for record in records if not record.facts.is_deleted)


def test_two_tabs_lose_nothing_and_a_new_one_shows_no_name(new_page, tmp_path):
    quiz = dg.Quiz(
        "Week 3", [dg.Question("A third?", "1/3"), dg.Question("Which?", "B", options=["No", "Yes"])]
    )
    with Server(tmp_path / "school", lean=True) as school:
        page, name = (
            new_page(reduced_motion="reduce"),
            school.write_notebook("import dreamgames as dg\ndg.teacher()"),
        )
        one = Notebook(school, page, name).panel
        press(one, "Page: Quizzes")
        with page.expect_file_chooser() as chooser:
            press(one, "Open a quiz file")
        chooser.value.set_files(quiz.save(tmp_path / "week.toml"))
        shows(one, "A third?")

        # Two kernels edit one quiz. A test's tabs never lose focus, so the first does not catch up.
        other = in_app(school, page, name)
        press(other, "Questions: Write a question")
        box(other, "Question").fill("Added elsewhere?")
        box(other, "Right answer").fill("7")
        press(other, "Add to the quiz")
        expect(other.locator(".dg-quiz-row:visible")).to_have_count(3)
        press(one, "Down: question 1")
        expect(one.locator(".dg-quiz-row:visible")).to_contain_text(
            ["Which?", "A third?", "Added elsewhere?"]
        )
        press(one, "Quiz page: Give it out")
        press(one, "Hold back this quiz’s answers")
        shows(one, "with the answers held back")

        sitting = school.write_notebook(f"import dreamgames as dg\ndg.quiz({code_in(one, 'DGQ')!r})")
        desk = in_app(school, page, sitting)
        enter(box(desk, "Your name or nickname"), "Zoë")
        press(desk, "A. No")
        press(desk, "Save")
        press(desk, "B. Yes")
        press(desk, "Question 2")
        enter(box(desk, "Your answer"), "1/9")
        press(desk, "Question 3")
        shows(desk, "Added elsewhere?")
        box(desk, "Your answer").press_sequentially("7.00", delay=30)
        press(desk, "Hand in")
        shows(desk, "answered 3 of the 3")
        early = code_in(desk, "DGA")
        second = in_app(school, page, sitting)
        press(second, "Carry on as Zoë", exact=False)
        press(second, "Questions")
        expect(box(second, "Your answer")).to_have_value("7.00")
        press(second, "Question 2: saved")
        expect(box(second, "Your answer")).to_have_value("1/9")
        enter(box(second, "Your answer"), "1/3")
        shows(second, "Saved.")
        settle(second.page)
        desk.page.evaluate("dispatchEvent(new Event('focus'))")
        expect(desk.locator("code:visible", has_text="DGA")).not_to_have_text(early)

        press(one, "Quiz page: Hand-ins")
        box(one, "Paste codes or a chat log").fill(code_in(desk, "DGA"))
        press(one, "Add")
        press(one, "Show names and answers")
        expect(one.get_by_role("row", name="Zoë")).to_contain_text(
            "3 of 3first tryBfirst try1/3first try7.00"
        )
        for panel in (desk, second):
            panel.page.close()

        wait_until(lambda: "widget-view" in (school.root / name).read_text(), "the notebook's save")
        projector = page.context.new_page()
        projector.add_init_script(WATCH_FOR_NAME)
        shows(Notebook(school, projector, name, run=False).panel, "The table is hidden")
        assert not projector.evaluate("sawName")
        projector.close()

        box(one, "Lesson or quiz").select_option(index=0)
        press(one, "Page: Set up")
        kept = class_file.read_record(downloaded(one, "Download this class").read_bytes(), "class.json")
        assert [work.name for quiz_id in kept.quizzes for work in kept.works(quiz_id)] == ["Zoë"]
        for called in ("Class 2", "Class 3"):
            press(one, "New class")
            expect(box(one, "Its name")).to_have_value(called)
        box(one, "Class").select_option(label="My class")
        expect(box(one, "Its name")).to_have_value("My class")
        press(one, "Delete this class")
        press(one, "Yes, delete")
        expect(box(one, "Its name")).to_have_value("Class 3")
        box(other, "Lesson or quiz").select_option(index=2)
        shows(other, "deleted in another tab")
        settle(other.page)
        wait_until(lambda: classes_in_browser(page) == ["Class 2", "Class 3"], "the browser's copies")
        assert not any(b"Zo\\u00eb" in path.read_bytes() for path in (school.home / "classes").iterdir())
    for called in ("Class 2", "Class 3"):
        offered = downloaded(other, f"Download class file of {called}")
        assert class_file.read_record(offered.read_bytes(), "class.json").name == called
