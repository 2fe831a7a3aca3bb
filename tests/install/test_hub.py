"""Two students and their phones on a real JupyterHub."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from tests.browser.lab import press, wait_until
from tests.browser.launcher import outside, play_a_turn, record_requests, run_first_cell
from tests.install.hub import Hub

pytestmark = pytest.mark.install
APP = "voila/render/dreamgames/play.ipynb"
PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def hub(browser, tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub"), ["ana", "ben"]) as hub:
        yield hub


def saves_of(hub, user):
    return {path: path.read_bytes() for path in hub.home_of(user).glob("**/dreamgames/autosaves/*.json")}


def test_two_users_of_one_computer_keep_their_own_games(hub, page):
    seen = record_requests(page)
    hub.log_in(page, "ana", "lab/tree/dreamgames/play.ipynb")
    run_first_cell(page)
    anas_game = play_a_turn(page)
    anas_saves = saves_of(hub, "ana")
    assert [dg.load(path).seed for path in anas_saves] == [anas_game.seed]
    page.goto(f"{hub.url}hub/logout")

    hub.log_in(page, "ben", APP)
    panel = page.locator(".dg")
    press(panel, "Heartthrob")
    expect(panel.get_by_role("button", name="Resume")).to_be_hidden()
    press(panel, "Start")
    bens_saves = wait_until(lambda: saves_of(hub, "ben"), "Ben's autosave")
    assert [type(dg.load(path)) for path in bens_saves] == [dg.Heartthrob]
    assert saves_of(hub, "ana") == anas_saves
    assert page.request.get(f"{hub.url}user/ana/api/contents").status == 403
    assert outside(seen, hub) == []


def test_the_app_knows_that_its_server_is_alive_and_phones_join_with_no_login(hub, page, new_page):
    sockets = []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.on("Network.webSocketHandshakeResponseReceived", lambda event: sockets.append(event["response"]))
    hub.log_in(page, "ana", APP)
    panel = page.locator(".dg")
    press(panel, "Heartthrob")
    press(panel, "Play with phones")
    link = panel.locator(".dg-door code").inner_text()
    assert link.startswith(f"{hub.url}user/ana/dreamgames/join/")
    assert "permessage-deflate" in sockets[-1]["headersText"]

    phones = {name: new_page(viewport=PHONE) for name in ("Zoë", "Bo")}
    for name, phone in phones.items():
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
    expect(panel).to_contain_text("2 phones in the room")
    press(panel, "Start")
    for phone in phones.values():
        expect(phone.locator("main")).to_contain_text("Your secret pick")
        assert phone.request.get(f"{hub.url}user/ana/api/contents").status == 403

    # The app asks after its kernel every few seconds.
    for _ in range(3):
        with page.expect_response(lambda reply: "/api/kernels" in reply.url) as asked:
            pass
        assert asked.value.ok
    assert page.locator(".dg-stopped").count() == 0
