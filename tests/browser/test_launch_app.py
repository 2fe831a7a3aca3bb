"""What `dreamgames` and `dreamgames --app` put in a browser."""

import re
import socket
from urllib.parse import urlsplit

import nbformat
import pytest
from nbformat import v4
from playwright.sync_api import expect

from tests.browser.lab import axe_violations, press, wait_until
from tests.browser.launcher import (
    Launched,
    game_in_browser,
    outside,
    play_a_turn,
    record_requests,
    run_in_lab,
)

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def launched(browser, tmp_path_factory):
    with Launched(tmp_path_factory.mktemp("app"), "games", "--app") as server:
        yield server


@pytest.fixture
def app(launched):
    yield launched
    launched.shut_kernels()


def kernel_ids(server):
    return [kernel["id"] for kernel in server.api("kernels")]


def test_the_app_plays_with_no_code_in_sight_and_a_reload_resumes(app, new_page):
    page = new_page(reduced_motion="reduce")
    seen = record_requests(page)
    page.goto(app.address)
    game = play_a_turn(page)
    assert "dg.play" not in page.content()
    assert app.token not in page.url + page.content()
    assert page.locator(".dg").bounding_box()["width"] > 1250
    expect(page.locator(".dg-stage canvas").first).to_be_in_viewport(ratio=1)
    assert axe_violations(page, "html") == []

    (first,) = kernel_ids(app)
    page.reload()
    expect(page.locator(".dg")).to_contain_text(game.log[-1])
    press(page.locator(".dg"), "Spin")
    wait_until(lambda: game_in_browser(page).turns > game.turns, "the next turn")
    assert game_in_browser(page).log[: len(game.log)] == game.log
    wait_until(lambda: first not in kernel_ids(app) and len(app.kernels()) == 1, "the first kernel to go")

    # As when Binder culls an idle kernel, or one crashes.
    app.kernels()[0].kill()
    page.get_by_role("alert").get_by_role("button", name="Carry on").click()
    expect(page.locator(".dg")).to_contain_text(game.log[-1])
    assert len(seen) > 20
    assert outside(seen, app) == []


def test_pages_given_up_on_leave_no_kernel(app, page):
    stuck = app.write_notebook("import threading; threading.Event().wait()")
    address = urlsplit(app.address.replace("play.ipynb", stuck))
    with socket.create_connection((address.hostname, address.port)) as impatient:
        impatient.sendall(
            f"GET {address.path}?{address.query} HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode()
        )
        wait_until(app.kernels, "a kernel")
    wait_until(lambda: not app.kernels(), "the kernel of a page that never arrived to go")

    page.route("**/voila.js", lambda route: route.abort())
    page.goto(app.address)
    assert len(app.kernels()) == 1
    page.goto("about:blank")
    wait_until(lambda: not app.kernels(), "the kernel of a page that never started to go")


def test_every_notebook_is_a_link_away_and_asks_nothing_of_the_outside(app, new_page):
    maths = v4.new_markdown_cell("A half is $\\frac{1}{2}$. [Back](../start.ipynb)")
    nbformat.write(v4.new_notebook(cells=[maths]), app.root / "lessons/own.ipynb")
    page = new_page(viewport={"width": 360, "height": 740}, color_scheme="dark")
    seen = record_requests(page)
    page.goto(f"{app.url}voila/render/lessons/own.ipynb?token={app.token}")
    page.locator("mjx-container").wait_for()
    page.get_by_role("link", name="Back").click()
    page.wait_for_function("() => [...document.images].filter((image) => image.naturalWidth).length >= 4")
    expect(page.locator("a[href*='teacher'], a[href*='lab-tour']")).to_have_count(0)

    page.locator("main, [role=main]").locator("a[href*='lessons/']").first.click()
    expect(page).to_have_url(re.compile("/voila/render/lessons/"))
    for link in ("Workshop", "Play", None):
        page.locator(".dg.dg-app").first.wait_for()
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator(".jp-InputArea-editor").count() == 0
        assert not re.search(
            "Go further with|Over to you|Click the cell", page.locator("body").text_content()
        )
        if link:
            page.get_by_role("navigation").get_by_role("link", name=link).click()
            expect(page.get_by_role("navigation").locator("[aria-current]")).to_have_text(link)
    expect(page.get_by_role("navigation").get_by_role("link", name="For teachers")).to_be_visible()
    page.goto(f"{app.url}voila/render/lab-tour.ipynb")
    expect(page).to_have_url(re.compile("/voila/render/start.ipynb"))
    wait_until(lambda: len(app.kernels()) == 1, "the kernels of the pages left behind to go")
    assert outside(seen, app) == []


def test_jupyterlab_plays_and_asks_nothing_of_the_outside(app, new_page):
    page = new_page(reduced_motion="reduce")
    seen = record_requests(page)
    run_in_lab(page, f"{app.url}lab/tree/play.ipynb?token={app.token}")
    play_a_turn(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert not [url for url in seen if re.search("/lab/api/(news|update)", url)]
    assert any("/api/kernels/" in url for url in seen)
    assert outside(seen, app) == []


def test_a_phone_joins_a_room_opened_in_the_app(app, new_page):
    host, phone = new_page(), new_page(viewport={"width": 360, "height": 740})
    host.goto(app.address)
    press(host.locator(".dg"), "Play with phones")
    link = host.locator(".dg-copy code", has_text="/dreamgames/join/").inner_text()
    assert link.startswith(app.url)
    assert app.token not in link
    phone.goto(link)
    phone.get_by_role("textbox").fill("Zoë")
    phone.keyboard.press("Enter")
    expect(host.locator(".dg")).to_contain_text("1 phone in the room")
    expect(host.locator(".dg")).to_contain_text("Zoë")
