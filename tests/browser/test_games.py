"""Whole games in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import dreamgames as dg
from dreamgames.content import board, heartthrob_stage, heartthrob_table
from dreamgames.engine.board import Position
from dreamgames.games.dream_date.ways import in_order
from dreamgames.render.palette import COLOURS, DECK_COLOURS, INK, LIT
from tests.browser.lab import Notebook, axe_violations, press, wait_until
from tests.browser.playing import (
    acted,
    canvas_of,
    expect_piece,
    fill_sheet,
    fits_the_window,
    next_move,
    pixels,
    set_speed,
    spot,
)

pytestmark = pytest.mark.browser
WHOLE = (0, 0, board.WIDTH, board.HEIGHT)


def watch_requests(page, server):
    outside = []
    page.on("request", lambda r: r.url.startswith((server.url, "data:", "blob:")) or outside.append(r.url))
    return outside


def test_a_whole_game_of_dream_date_from_the_play_notebook(lab, new_page):
    page = new_page(device_scale_factor=2)
    outside = watch_requests(page, lab)
    notebook = Notebook(lab, page, lab.copy_notebook("play.ipynb"))
    panel = notebook.panel
    press(panel, "Add a bot")
    press(panel, "Add a bot")
    press(panel, "Evening: Short", exact=False)
    press(panel, "Moves: The total")
    press(panel, "More")
    panel.get_by_label("Seed").fill("5")
    assert axe_violations(page) == []
    press(panel, "Start")

    # The same game, played alongside in this process, says what the page should show.
    twin = dg.DreamDate(
        ["Pink", *(dg.Bot(name=n) for n in ("Teal", "Gold", "Violet"))], rules=dg.Rules(hours=6), seed=5
    )
    next_move(panel)
    wait_until(lambda: fits_the_window(panel), "the turn to fit the window")
    expect_piece(panel, twin.rules, twin.position("Gold"), "gold")
    assert canvas_of(panel).evaluate("c => c.width >= c.getBoundingClientRect().width * devicePixelRatio")
    directions = 0
    while (asked := next_move(panel)) != "over":
        assert asked == ("move" if twin.phase == "move" else "spin")
        if asked == "spin":
            acted(panel, lambda: panel.locator(".dg-spin").dblclick(delay=50))
            twin.spin()
        else:
            wait_until(lambda: pixels(panel, WHOLE, LIT) > 3000, "both destinations to light up")
            option = twin.view("Pink").options[directions % 2]
            target = spot(panel, twin.rules, Position("ring", option.space))
            acted(panel, lambda target=target: canvas_of(panel).click(position=target))
            twin.move(option.direction)
            directions += 1
        twin.play_bots()
        if twin.turns < 4 and twin.phase != "over":
            page.keyboard.press("f")
        elif not panel.locator(".dg-on", has_text="Instant").count() and twin.phase != "over":
            # In the middle of the bots' turns, while frames are on their way.
            notebook.reload()
            next_move(panel)
            for name in ("Teal", "Violet"):
                expect_piece(panel, twin.rules, twin.position(name), name.lower())
            set_speed(panel, "Instant")
            assert axe_violations(page) == []
    assert directions >= 2
    expect(panel.locator(".dg-verdict")).to_contain_text(twin.log[-1])
    expect(panel.locator(".dg-turning figure img")).to_have_count(max(twin.scores.values()))
    expect(panel.locator(".dg-tally")).to_contain_text(f"{twin.winners[0]} 1")
    assert axe_violations(page) == []

    press(panel, "Show: Replay")
    expect_piece(panel, twin.rules, twin.position("Teal"), "teal")
    chart = panel.locator(".dg-chart:visible").get_attribute("src")
    panel.get_by_role("slider").press("Home")
    expect_piece(panel, twin.rules, Position("locket", 0), "teal")
    expect(panel.locator(".dg-chart:visible")).not_to_have_attribute("src", chart)
    press(panel, "Rematch")
    assert next_move(panel) == "spin"
    assert outside == []


def test_a_whole_game_of_heartthrob_with_no_trace_of_a_sheet(lab, new_page):
    page = new_page()
    notebook = Notebook(lab, page, lab.copy_notebook("play.ipynb"))
    panel = notebook.panel
    press(panel, "Heartthrob")
    press(panel, "Add a person")
    press(panel, "More")
    panel.get_by_label("Seed").fill("4")
    press(panel, "Start")
    twin = dg.Heartthrob(["Pink", dg.Bot(name="Teal"), "Gold"], seed=4)
    page.evaluate("() => { OscillatorNode.prototype.stop = () => (window.sounded = true) }")
    press(panel, "Sound")

    def cards_are_drawn():
        for stand, candidate in enumerate(twin.candidates):
            for trait in candidate.traits:
                box = heartthrob_table.card_box(twin.round, stand, trait.deck)
                wait_until(
                    lambda b=box, t=trait: pixels(panel, b, DECK_COLOURS[t.deck].light) > 20_000, "a card"
                )
                assert pixels(panel, box, INK) > 1500

    def held_by_the_page():
        markup = panel.evaluate("root => root.querySelector('.dg-body').innerHTML")
        return markup.count('aria-pressed="true"')

    for round_number in (1, 2, 3):
        if round_number > 1:
            first_card = twin.candidates[2].traits[-2].text
            expect(panel.locator(".dg-prompt")).to_contain_text(first_card)
            press(panel, "Next card")
            expect(panel.locator(".dg-prompt")).to_contain_text(twin.candidates[1].traits[-2].text)
            press(panel, "Deal the rest")
            assert page.evaluate("window.sounded")
        for stand, name in enumerate(("Pink", "Gold")):
            expect(panel.locator(".dg-prompt")).to_contain_text(f"Pass the screen to {name}")
            if name == "Pink":
                before = held_by_the_page()
            else:
                assert held_by_the_page() == before
            if (round_number, name) == (3, "Gold"):
                notebook.reload()
            cards_are_drawn()
            press(panel, f"I’m {name}", exact=False)
            if (round_number, name) == (1, "Pink"):
                assert fits_the_window(panel)
                assert axe_violations(page) == []
            fill_sheet(panel, stand)
            twin.submit(name, stand, {other: stand for other in twin.players if other != name})
        for name in twin.players:
            press(panel, f"Reveal {name}’s pick")
            twin.reveal_next()
            pick = twin.view().rounds[-1].picks[name]
            expect(panel.locator(".dg-prompt")).to_contain_text(f"{name} picked {twin.candidates[pick].name}")
            assert panel.get_by_text(", right").count() <= sum(twin.view().rounds[-1].points.values())
            x, y, *_ = heartthrob_stage.on_frame(pick, 0, 1)
            top = (x - 70, y - 20, 140, 20)
            wait_until(lambda n=name, t=top: pixels(panel, t, COLOURS[n.lower()].main) > 400, "the token")
        expect(panel.get_by_text(", right")).to_have_count(sum(twin.view().rounds[-1].points.values()))
        press(panel, "Next round" if round_number < 3 else "And the winner is…")
        twin.next_round()
    expect(panel.locator(".dg-prompt")).to_contain_text(twin.result())
    expect(panel.locator(".dg-new-pictures")).to_contain_text("new pictures!")
    press(panel, "Statistics")
    expect(panel.locator(".dg-chart")).to_have_count(2)
    assert axe_violations(page) == []
    press(panel, "Another game")
    twin.next_game()
    expect(panel.locator(".dg-in-words")).to_contain_text(twin.candidates[0].name)


def test_two_games_in_one_notebook_and_errors_and_a_kernel_that_stays_free(lab, new_page):
    page = new_page()
    cells = (
        'import dreamgames as dg\none = dg.play(dg.DreamDate(["Pink", "Teal"], seed=1, first="Pink"))\none',
        'two = dg.play(dg.DreamDate(["Gold", "Violet"], seed=2, first="Violet", theme="friends"))\ntwo',
    )
    notebook = Notebook(lab, page, lab.write_notebook(*cells))
    one, two = page.locator(".dg").nth(0), page.locator(".dg").nth(1)
    set_speed(one, "Slow")
    press(one, "Spin")
    # The kernel answers while the first board is still acting out its move.
    wait_until(lambda: notebook.evaluate("one.game.turns"), "the spin")
    assert notebook.evaluate("one.panel.shown") == 0
    press(two, "Spin")
    for panel, name, game, colour in ((one, "Pink", "one", "pink"), (two, "Violet", "two", "violet")):
        next_move(panel)
        expect_piece(
            panel, dg.Rules(), Position(*notebook.evaluate(f"{game}.game.position({name!r})")), colour
        )
    assert notebook.evaluate("[one.game.turns, two.game.turns]") == [1, 1]

    # An error in the middle of a frame shows in its panel, and leaves the other canvas alive.
    notebook.evaluate("setattr(one.panel._board, '_paint_labels', lambda: 1 / 0)")
    press(one, "Spin")
    expect(one.locator(".dg-notice")).to_contain_text("ZeroDivisionError")
    acted(two, lambda: press(two, "Spin"))
    expect_piece(two, dg.Rules(), Position(*notebook.evaluate("two.game.position('Gold')")), "gold")


def test_play_goes_on_while_the_coach_studies_a_board(lab, page):
    held_up = (
        "import threading, dreamgames as dg\n"
        "from dreamgames.lab.simulation import coach\n"
        "solved = threading.Event()\n"
        "coach.warm_up = lambda *table: solved.wait()\n"
        'dg.play(dg.DreamDate(["Pink", "Teal"], seed=1, first="Pink"))'
    )
    notebook = Notebook(lab, page, lab.write_notebook(held_up))
    panel, advice = notebook.panel, notebook.panel.locator("p.dg-coach")
    press(panel, "Coach")
    expect(advice).to_contain_text("Studying this board")
    acted(panel, lambda: press(panel, "Spin"))
    assert next_move(panel) == "spin"
    expect(advice).to_contain_text("Studying this board")
    notebook.evaluate("solved.set()")
    expect(advice).to_contain_text("Chance of a card this turn")


def test_todays_date_by_key_and_by_click_with_a_reload_to_its_ending(lab, page):
    cell = "import dreamgames as dg\nsession = dg.play(dg.daily('2027-01-15'))\nsession"
    notebook = Notebook(lab, page, lab.write_notebook(cell))
    panel, twin = notebook.panel, dg.daily("2027-01-15")
    expect(panel.locator(".dg-meter")).to_contain_text("75%")
    set_speed(panel, "Instant")
    choices = 0
    while choices < 4:
        if next_move(panel) == "spin":
            acted(panel, lambda: page.keyboard.press("s"))
            twin.spin()
            continue
        options = in_order(twin.view(twin.turn).options)
        expect(panel.locator(".dg-way:visible")).to_have_count(len(options))
        if choices % 2:
            target = spot(panel, twin.rules, options[-1].position)
            acted(panel, lambda target=target: canvas_of(panel).click(position=target))
        else:
            acted(panel, lambda ways=options: page.keyboard.press(str(len(ways))))
        twin.move(options[-1])
        choices += 1
    notebook.reload()
    next_move(panel)
    assert notebook.evaluate("session.game.action_lines()") == twin.action_lines()
    assert axe_violations(page) == []
    rest = len(twin.steps)
    while twin.phase != "over":
        twin.move(twin.view(twin.turn).options[0]) if twin.phase == "move" else twin.spin()
    notebook.evaluate(f"session.game.play_lines({twin.action_lines()[rest:]})")
    expect(panel.locator(".dg-share code")).to_contain_text(f"{len(twin.cards(twin.turn))}/11")
    press(panel, "Show: Best play")
    expect(panel.locator(".dg-boards img:visible")).to_have_count(2)
    assert axe_violations(page) == []
