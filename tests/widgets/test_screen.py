"""The frame round every panel."""

import asyncio
import threading

from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Rescue, lean
from dreamgames.widgets.screen import Screen
from tests.driver import User


def test_clicks_from_another_thread_run_in_order_on_the_kernels_own():
    async def kernel():
        screen, ran = Screen(), []
        buttons = [screen.button(n, lambda n=n: ran.append((n, threading.get_ident()))) for n in "abc"]
        await asyncio.to_thread(lambda: [button.click() for button in buttons])
        return ran

    assert asyncio.run(kernel()) == [(name, threading.get_ident()) for name in "abc"]


def test_an_error_in_a_click_from_another_thread_shows_in_the_panel():
    async def kernel():
        screen = Screen()
        await asyncio.to_thread(screen.button("Divide", lambda: 1 / 0).click)
        return User(screen).error

    assert "ZeroDivisionError" in asyncio.run(kernel())


def test_only_a_new_panel_is_carried_on():
    screen, told = Screen(), []
    screen.on_page(lambda page: told.append((page.carrying_on, page.place)))
    User(screen).open_page(carrying_on=True, path="/a").open_page(carrying_on=True, place="a#1")
    assert told == [(True, "/a"), (False, "a#1")]


def test_every_page_is_told_what_to_offer_if_the_server_goes():
    screen, sent = Screen(), []
    screen.bridge.send = sent.append
    screen.offer_if_server_goes(Rescue("code", "mine", "Paste it."))
    for _ in range(2):
        screen.bridge._handle_custom_msg({"page": {}}, [])
    offers = [message["rescues"] for message in sent if "rescues" in message]
    assert offers == 2 * [[{"what": "code", "key": "mine", "how": "Paste it.", "file_name": ""}]]


def test_markup_is_escaped_by_type_and_marked_while_empty():
    words = kit.markup()
    assert "dg-empty" in words._dom_classes
    words.value = "<b>"
    assert (words.value, "dg-empty" in words._dom_classes) == ("&lt;b&gt;", False)
    words.value = tag("b", "<")
    assert words.value == "<b>&lt;</b>"
    words.value = ""
    assert "dg-empty" in words._dom_classes


def test_lean_drops_only_whole_lines_of_comment():
    source = '  // why\n  go("http://a"); // kept\n/* why */\n/* a */ b { c: d } /* e */\n'
    assert lean(source) == 'go("http://a"); // kept\n/* a */ b { c: d } /* e */\n'


def test_the_browsers_storage_is_by_user_unless_binder_made_the_user_up(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ana-martinez")
    assert Screen().bridge.hub_user == "ana-martinez"
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/Our-School/dreamgames.git")
    assert Screen().bridge.hub_user == "ana-martinez"
    monkeypatch.setenv("JUPYTERHUB_USER", "our-school-dreamgames-x7k2m9qa")
    assert Screen().bridge.hub_user == ""
