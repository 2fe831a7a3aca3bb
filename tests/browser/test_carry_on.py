"""One press brings every panel back after a real cull, and the work outlives the server too."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.classroom.records import work as works
from tests.browser.lab import Notebook, Server, axe_violations, open_app, press, wait_until
from tests.browser.playing import acted, next_move

pytestmark = pytest.mark.browser

# Binder's cull, in seconds. It waits for a file, or on a busy machine it would strike between two clicks.
CULL = """from pathlib import Path
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

class CullsOnRequest(AsyncMappingKernelManager):
    async def cull_kernels(self):
        if Path("cull").exists():
            await super().cull_kernels()

c.ServerApp.kernel_manager_class = CullsOnRequest
c.MappingKernelManager.cull_idle_timeout = 4
c.MappingKernelManager.cull_interval = 1
c.MappingKernelManager.cull_connected = True
"""
FIRST_CELL = "import dreamgames as dg\nopen('runs', 'a').write('once ');"
PANELS = {
    "lesson": "dg.lesson(1)",
    "game": 'dg.play("dream-date", players=["Pink", "Teal"])',
    "teacher": "dg.teacher(1)",
    "workshop": "dg.workshop()",
    "room": 'dg.host("dream-date")',
}
# In the app a lesson hides the cells round it.
SHOW_EVERY_CELL = "#dreamgames-app .jp-Cell { display: block !important }"
RED_LINKS = """[...document.querySelectorAll(".jupyter-widgets-disconnected")]
  .filter((el) => getComputedStyle(el, "::before").display !== "none").length"""


@pytest.fixture(scope="module")
def module_server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("culling")
    (folder / "jupyter_config_dir").mkdir()
    (folder / "jupyter_config_dir/jupyter_server_config.py").write_text(CULL)
    with Server(folder, base_url="/user/x/", lean=True) as server:
        yield server


def cull(server):
    (server.root / "cull").touch()
    wait_until(lambda: not server.api("kernels"), "the cull")
    (server.root / "cull").unlink()


def carry_on(panel):
    panel.get_by_role("alert").get_by_role("button", name="Carry on").click()
    expect(panel.locator(".dg-stopped-card")).to_have_count(0)


class Evening:
    """Every kind of panel on one page, each some way into its work."""

    def __init__(self, page, phone):
        self.page, self.phone = page, phone
        cells = page.locator(".jp-CodeCell:has(.dg)")
        self.panels = {name: cells.nth(place).locator(".dg").first for place, name in enumerate(PANELS)}
        lesson, game, teacher, workshop, room = self.panels.values()

        acted(game, lambda: press(game, "Spin"))
        next_move(game)
        self.log = game.locator(".dg-log").inner_text()
        lesson.get_by_label("Your name").fill("Ana")
        press(lesson, "Start", exact=False)
        press(lesson, "Next: Predict")
        press(teacher, "Page: Hand-ins")
        workshop.get_by_label("First spinner").fill("6 6 clock")
        self.link = room.locator(".dg-copy code", has_text="/join/").text_content()
        phone.goto(self.link)
        phone.get_by_label("Your name").fill("Zoë")
        phone.keyboard.press("Enter")
        expect(room).to_contain_text("Zoë")

    def expect_stopped(self):
        for panel in self.panels.values():
            expect(panel.get_by_role("alert")).to_contain_text("Your work is safe")
            expect(panel.locator("button:not([inert] *)")).to_have_text(["Carry on"])
        assert self.page.evaluate(RED_LINKS) == 0

    def expect_the_same_moment(self):
        lesson, game, teacher, workshop, room = self.panels.values()
        expect(game.locator(".dg-log")).to_have_text(self.log, use_inner_text=True)
        expect(lesson.get_by_role("button", name="Your hunch: It makes no difference")).to_be_visible()
        expect(teacher.get_by_role("button", name="Page: Hand-ins")).to_have_attribute("aria-pressed", "true")
        expect(workshop.get_by_label("First spinner")).to_have_value("6 6 clock")
        expect(room.locator(".dg-copy code", has_text="/join/")).to_have_text(self.link)
        expect(room).to_contain_text("Zoë")
        expect(room).to_contain_text("1 phone in the room")
        expect(self.phone.locator("#me")).to_have_text("Zoë")
        acted(game, lambda: press(game, "Spin"))


def test_in_jupyterlab_after_a_cull_and_a_restart(lab, page, new_page):
    notebook = Notebook(lab, page, lab.write_notebook(FIRST_CELL, *PANELS.values()))
    evening = Evening(page, new_page())
    cull(lab)
    evening.expect_stopped()
    assert axe_violations(page, ".dg-stopped-card") == []
    for panel in evening.panels.values():
        carry_on(panel)
    evening.expect_the_same_moment()

    page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    evening.expect_stopped()
    lesson, source = evening.panels["lesson"], "jupyterapp.shell.currentWidget.model.cells.get(1).sharedModel"
    page.evaluate(f"{source}.setSource('dg.lesson(2)')")
    press(lesson, "Carry on")
    expect(lesson.get_by_role("alert")).to_contain_text("has been edited")
    page.evaluate(f"{source}.setSource('{PANELS['lesson']}')")
    press(lesson, "Carry on")
    expect(lesson.get_by_role("button", name="Your hunch: It makes no difference")).to_be_enabled()
    expect(lesson.get_by_role("alert")).to_have_count(0)
    assert notebook.evaluate("open('runs').read()") == "once "


def test_in_the_app_after_a_cull_and_when_the_server_goes(lab, page, new_page):
    open_app(lab, page, lab.write_notebook("import dreamgames as dg", *PANELS.values()))
    page.add_style_tag(content=SHOW_EVERY_CELL)
    evening = Evening(page, new_page())
    cull(lab)
    evening.expect_stopped()
    last_activity = lab.api("status")["last_activity"]
    page.wait_for_event("response", lambda response: "/api/kernels" in response.url)
    assert lab.api("status")["last_activity"] == last_activity
    lesson, game, *_ = evening.panels.values()
    with page.expect_event("load"):
        press(game, "Carry on")
    page.add_style_tag(content=SHOW_EVERY_CELL)
    evening.expect_the_same_moment()

    page.route("**/api/kernels**", lambda route: route.abort())
    expect(game.get_by_role("alert")).to_contain_text("The server is not answering")
    expect(game.get_by_role("alert")).to_contain_text("To launch again, open the link")
    assert dg.resume(game.get_by_role("alert").locator("code").inner_text()).log[-1] in game.text_content()
    with page.expect_download() as download:
        lesson.get_by_role("alert").get_by_role("link", name="Download").click()
    assert works.from_file(download.value.path().read_bytes(), "The download").name == "Ana"
    # It was only the Wi-Fi.
    page.unroute("**/api/kernels**")
    acted(game, lambda: press(game, "Spin"))
