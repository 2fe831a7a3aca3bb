"""A host in JupyterLab or the app, and phone-sized pages, under a base URL and behind a proxy."""

import copy
import re
from contextlib import ExitStack

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.fit import faults
from tests.browser.lab import (
    FLAGS,
    Notebook,
    Server,
    axe_violations,
    before_a_key,
    open_app,
    press,
    wait_until,
)
from tests.rooms.proxy import HUB, Proxy

pytestmark = pytest.mark.browser
FIRST_LOAD = 40_000
NAMES = ("Ada", "<img src=x>", "李雷")


@pytest.fixture(scope="module")
def browser(request):
    """The usual browser, to which the hub's name means this machine."""
    usual = FLAGS[:]
    FLAGS[:] = [flag.replace("rules=", f"rules=MAP {HUB} 127.0.0.1, ") for flag in usual]
    try:
        return request.getfixturevalue("browser")
    finally:
        FLAGS[:] = usual


@pytest.fixture(scope="module")
def module_server(browser, tmp_path_factory):
    options = [f"--ServerApp.local_hostnames={HUB}"]
    with Server(tmp_path_factory.mktemp("rooms"), base_url="/user/x/", options=options, lean=True) as server:
        yield server


@pytest.fixture
def proxy_to():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(Proxy(url))


@pytest.fixture
def hub(lab, proxy_to):
    public = copy.copy(lab)
    public.url = proxy_to(lab.url).url
    return public


@pytest.fixture
def new_phone(new_page, lab):
    """Opens a link on a phone. Afterwards, checks all that every phone asked for and was sent."""
    frames, strays, errors = [], [], []

    def opened(url, **options):
        phone = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, **options)
        phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        phone.on("request", lambda each: each.url.startswith((url, "data:")) or strays.append(each.url))
        phone.on("pageerror", lambda error: errors.append(error))
        phone.goto(url)
        return phone

    yield opened
    assert frames
    assert lab.token not in "".join(frames)
    assert (strays, errors) == ([], [])


def sees(phone, words):
    expect(phone.locator("main")).to_contain_text(words)


def join(phone, name):
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    expect(phone.locator("#me")).to_have_text(name)


def mark(phone, *choices):
    for row, choice in enumerate(choices):
        phone.locator("fieldset").nth(row).get_by_role("radio").nth(choice).check()


def marked(phone):
    phone.locator("fieldset").first.wait_for()
    return phone.locator("input:checked").evaluate_all(
        "(all) => all.map((radio) => [...radio.form[radio.name]].indexOf(radio))"
    )


def check_looks(phone):
    phone.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
    assert faults(phone.locator("body")) == []
    assert axe_violations(phone, "html") == []


def link_on(panel):
    expect(panel.locator(".dg-door code")).to_contain_text(HUB)
    return panel.locator(".dg-door code").inner_text()


def first_load(phone, line, words):
    """The bytes that come down the wire when a phone with an empty cache opens its screen."""
    tools = phone.context.new_cdp_session(phone)
    tools.send("Network.clearBrowserCache")
    phone.goto("about:blank")
    line.downloaded = 0
    phone.goto(line.url)
    sees(phone, words)
    check_looks(phone)
    return line.downloaded


def test_heartthrob_from_the_lobby_through_a_dropped_line_and_a_restart(hub, page, new_phone, proxy_to):
    notebook = Notebook(
        hub, page, hub.write_notebook("import dreamgames as dg\nsession = dg.play(seed=7)\nsession")
    )
    panel = notebook.panel
    press(panel, "Heartthrob", exact=False)
    press(panel, "Play with phones")
    url = link_on(panel)
    assert re.fullmatch(rf"{hub.url}dreamgames/join/[\w-]{{14}}", url)
    drawn = segno.make_qr(url, error="m").svg_data_uri(border=3, dark="#000", light="#fff", omitsize=True)
    expect(panel.get_by_alt_text("QR code")).to_have_attribute("src", drawn)
    line = proxy_to(url)
    ada, bo, li = phones = new_phone(url), new_phone(line.url, color_scheme="dark"), new_phone(url)
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, name)
    expect(panel.locator(".dg-chips bdi")).to_have_text(NAMES)
    assert axe_violations(page) == []
    notebook.command("docmanager:save")
    saved = (hub.root / notebook.name).read_text()
    assert "widget-view" in saved
    assert hub.token not in saved
    assert url[-14:] not in saved
    press(panel, "Start")
    sheets = (0, 1, 2), (1, 0, 0), (2, 1, 0)

    def hand_in(*whose):
        for index in whose:
            mark(phones[index], *sheets[index])
            press(phones[index], "Hand in")

    def reveal(then):
        for name in NAMES:
            press(panel, f"Reveal {name}’s pick")
        sees(ada, f"{NAMES[2]} picked")
        check_looks(ada)
        press(panel, then)

    # A half-filled sheet survives a reload, and one handed in while the line is down arrives later.
    mark(ada, 0, 1)
    ada.reload()
    assert marked(ada) == [0, 1]
    hand_in(0, 2)
    sees(bo, "Your secret pick")
    line.cut()
    expect(bo.get_by_role("status")).to_have_text("Reconnecting…")
    hand_in(1)
    expect(bo.get_by_role("status")).to_contain_text("Not sent yet")
    expect(panel.get_by_role("button", name=f"Let a bot play for {NAMES[1]}")).to_be_visible()
    expect(panel).to_contain_text("1 away")
    expect(panel).to_contain_text(f"Waiting for {NAMES[1]}.")
    line.down = False
    reveal("Next round")

    press(panel, "Deal the rest")
    sees(ada, "Round 2 of 3")
    hand_in(0)
    sees(ada, "Your sheet is in")
    li.locator("#link").evaluate(
        "(p) => new MutationObserver(() => (window.told += p.textContent)).observe(p, {childList: true})"
    )
    notebook.kill_kernel()
    expect(panel).to_contain_text("3 phones in the room")
    assert "The host has dropped out" in li.evaluate("told")
    press(panel, "Play with phones")
    assert link_on(panel) == url
    press(panel, "Carry on with the game")
    sees(ada, "Your sheet is in")
    assert marked(ada) == [0, 1, 2]
    hand_in(1, 2)
    reveal("Next round")

    press(panel, "Deal the rest")
    sees(bo, "Round 3 of 3")
    assert 10_000 < first_load(bo, line, "Round 3 of 3") < FIRST_LOAD
    line.freeze()
    hand_in(1, 0, 2)
    reveal("And the winner is…")
    sees(ada, "You win!")
    assert notebook.evaluate("session.game.scores") == dict(zip(NAMES, (6, 3, 0), strict=True))
    press(panel, "Close the room")
    press(panel, "Yes, send everyone out")
    sees(li, "This room has closed")
    assert li.reload().status == 404


def test_dream_date_on_a_laptops_own_listener_through_a_dropped_line_and_a_restart(
    lab, page, new_phone, proxy_to
):
    cell = """import os, dreamgames as dg
os.environ["DREAMGAMES_ROOM_ADDRESS"] = "127.0.0.1"
host = dg.host("dream-date", seed=7, rules=dg.Rules(hours=4, locket=["", "perfume"]))
host"""
    notebook = Notebook(lab, page, lab.write_notebook(cell))
    panel = notebook.panel
    expect(panel).to_contain_text("This link works only on this computer")
    expect(panel.get_by_alt_text("QR code")).to_have_count(0)
    press(panel, "Let phones on this Wi-Fi join")
    expect(panel).to_contain_text("The room listens on")
    url = notebook.evaluate("host.url")
    assert not url.startswith(lab.url)
    line = proxy_to(url)
    phones = [new_phone(each, reduced_motion="reduce") for each in (url, line.url, url)]
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, name)
    press(panel, "Start")

    def steps():
        return notebook.evaluate("len(host.game.steps)")

    def play(until):
        while not notebook.evaluate(until):
            before, phone = steps(), phones[NAMES.index(notebook.evaluate("host.game.turn"))]
            phone.wait_for_function(
                "(at) => document.querySelector('.buttons')?.data.at.endsWith(at)", arg=f":{before}"
            )
            before_a_key(phone)
            phone.locator(".buttons button").last.dblclick()
            wait_until(lambda before=before: steps() > before, "the phone's action")
            assert steps() == before + 1

    press(panel, "Options")
    press(panel, "Speed: Instant")
    play(until="host.game.phase == 'move' and host.game.turn == host.game.players[1]")
    line.cut()
    expect(panel).to_contain_text("1 away")
    line.down = False
    assert 20_000 < first_load(phones[1], line, "which way?") < FIRST_LOAD
    before = steps()
    notebook.kill_kernel()
    press(panel, "Carry on with the game")
    expect(panel).to_contain_text("Playing from a phone")
    assert (notebook.evaluate("host.url"), steps()) == (url, before)
    play(until="host.game.phase == 'over'")
    log = notebook.evaluate("host.game.log")
    assert any("counterclockwise" in sentence for sentence in log)
    for phone in phones:
        sees(phone, log[-1])


def test_the_lobbys_resume_brings_the_phones_back(lab, page, new_phone):
    notebook = Notebook(lab, page, lab.write_notebook("import dreamgames as dg\ndg.play(seed=7)"))
    panel = notebook.panel
    press(panel, "Heartthrob", exact=False)
    press(panel, "Play with phones")
    url = panel.locator(".dg-door code").inner_text()
    ada, bo = new_phone(url), new_phone(url)
    join(ada, "Ada")
    join(bo, "Bo")
    press(panel, "Start")
    mark(ada, 0, 1)
    press(ada, "Hand in")
    expect(panel).to_contain_text("Waiting for Bo.")
    notebook.reload()
    expect(panel).to_contain_text("2 phones in the room")
    notebook.kill_kernel()
    press(panel, "Resume")
    expect(panel).to_contain_text("2 phones in the room")
    mark(bo, 1, 2)
    press(bo, "Hand in")
    press(panel, "Reveal Ada’s pick")
    sees(bo, "Ada picked")


def test_class_mode_in_the_app_by_keyboard(hub, page, new_phone):
    open_app(hub, page, hub.write_notebook('import dreamgames as dg\ndg.host("class", seed=3)'))
    panel = page.locator(".dg")
    url = link_on(panel)
    first, second = new_phone(url), new_phone(url, color_scheme="dark")
    for phone in (first, second):
        sees(phone, "made-up name")
        phone.keyboard.press("Tab")
        phone.keyboard.press("Enter")
        sees(phone, "You are ")
    expect(panel).to_contain_text("2 phones in the room")
    press(panel, "Everyone guesses: A volunteer")
    press(panel, "Start")
    sees(first, "Your own pick")
    before_a_key(first)
    for key in ("Tab", "Space", "Tab", "Space", "Tab", "Enter"):
        first.keyboard.press(key)
    expect(first.get_by_role("log")).to_contain_text("Your sheet is in")
    expect(first.get_by_role("button", name="Handed in")).to_be_focused()
    press(second, "Hand in")
    expect(second.get_by_role("alert")).to_contain_text("Still to choose")
    mark(second, 0, 2)
    check_looks(second)
    press(second, "Hand in")
    expect(panel).to_contain_text("2 of 2 are in")
    page.reload()
    expect(panel).to_contain_text("2 of 2 are in")
    press(panel, "They picked", exact=False)
    sees(first, "You guessed it!")
    sees(second, "Not this time")
    check_looks(second)
    expect(panel.locator(".dg-class-board bdi")).to_have_text([first.locator("#me").inner_text()])
    assert axe_violations(page) == []
    page.set_viewport_size({"width": 360, "height": 640})
    press(panel, "Code and players")
    panel.get_by_alt_text("QR code").wait_for()
    assert panel.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_a_small_window_shows_the_link_and_class_mode_keeps_it(lab, page, new_phone, proxy_to):
    cell = """import dreamgames as dg
from dreamgames.rooms import adapters
adapters.on_this_computer = lambda: [adapters.Adapter(f"127.0.0.{n}", "Wi-Fi", True) for n in (1, 2)]
dg.play(seed=7)"""
    page.set_viewport_size({"width": 1280, "height": 800})
    notebook = Notebook(lab, page, lab.write_notebook(cell, *["0"] * 12))
    panel = notebook.panel
    press(panel, "Heartthrob", exact=False)
    press(panel, "Play with phones")
    link = panel.locator(".dg-door code")
    expect(link).to_be_in_viewport(ratio=1)
    expect(panel.get_by_role("heading", name="Phones cannot get in yet")).to_be_in_viewport(ratio=1)
    expect(panel.get_by_label("This computer’s address")).to_be_in_viewport()
    panel.get_by_label("Someone with no phone", exact=True).fill("Cy")
    page.keyboard.press("Enter")
    expect(panel.locator(".dg-chips bdi")).to_have_text(["Cy"])
    assert axe_violations(page) == []
    url = link.inner_text()
    press(panel, "Class mode", exact=False)
    expect(panel).to_contain_text("Everyone guesses")
    expect(link).to_have_text(url)

    line = proxy_to(url)
    phone = new_phone(line.url)
    press(phone, "Join")
    expect(panel).to_contain_text("1 phone in the room")
    press(panel, "Start")
    for row in range(2):
        phone.locator("fieldset").nth(row).get_by_role("radio").first.check()
    line.freeze()
    press(phone, "Hand in")
    expect(phone.get_by_role("status")).to_contain_text("Not sent yet")
    expect(panel).to_contain_text("1 of 1 are in")
    expect(phone.get_by_role("status", include_hidden=True)).to_be_empty()
    press(panel, "Reveal")
    expect(panel).to_contain_text("4 random picks joined the vote")
    notebook.run_all()
    expect(notebook.panel).to_contain_text("4 random picks joined the vote")
