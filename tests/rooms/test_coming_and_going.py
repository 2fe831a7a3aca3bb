"""Latecomers, absent phones, and a host who comes back."""

import asyncio

import pytest

import dreamgames as dg
from tests.rooms.phones import Host, Phone, hosting, kill_host, until
from tests.rooms.test_tables import hurry, reveal_all, seated, started

SHORT = dg.Rules(hours=2, locket=["", "perfume"])


async def play_out(host):
    """Ada plays from the kernel, and a bot has every other seat."""
    game = host.game
    while game.phase != "over":
        if game.kind == "heartthrob":
            game.submit("Ada", 0, dict.fromkeys(game.players[1:], 0))
            await reveal_all(host)
        else:
            game.move("clockwise") if game.phase == "move" else game.spin()


@pytest.mark.parametrize(("kind", "again"), [("dream-date", "Rematch"), ("heartthrob", "Another game")])
async def test_a_latecomer_and_a_covered_player_see_the_result_and_play_again(rooms, kind, again):
    host, ada, bo = await started(kind, "Ada", "Bo", rules=SHORT)
    cy = await Phone(host.url).connect()
    assert "Join now for the next game" in cy.words
    await cy.send("join", "Cy")
    await host.manage("Bo", "Let a bot play")
    await play_out(host)
    game = host.game
    await until(lambda: "hero" in ada.words)
    for phone in (bo, cy):
        await phone.sees(ada.view["blocks"][0]["note"])
    await bo.send("back", 0)
    await host.click(again)
    assert (host.game.players, host.game.options) == (["Ada", "Bo", "Cy"], game.options)
    assert host.game.tally == {**game.tally, "Cy": 0}
    await until(lambda: "next in line" not in cy.words)


async def test_no_seat_is_promised_at_a_table_full_of_people(rooms):
    host, *_ = await started("dream-date", *"ABCD")
    assert "The table is full. Join to wait in line." in (await Phone(host.url).connect()).words


@pytest.mark.parametrize(
    ("players", "expected"), [(None, ["Ada", "Bo"]), (["Pink", "Gran"], ["Ada", "Bo", "Gran"])]
)
async def test_the_lobbys_start_seats_the_phones(rooms, players, expected):
    host = Host(dg.play(players=players))
    await host.click("Play with phones")
    ada, _ = await seated(host, "Ada", "Bo")
    await host.click("Lobby", "Start")
    assert sorted(host.game.players) == expected
    await ada.sees('"Spin"')


@pytest.mark.parametrize("kind", ["dream-date", "heartthrob"])
async def test_the_turn_box_offers_a_bot_only_for_an_absent_phone_that_is_awaited(rooms, kind):
    host, ada, bo = await started(kind, "Ada", "Bo")
    await bo.drop()
    await host.sees("1 away")
    if kind == "dream-date":
        assert not host.buttons("Let a bot play")
        await ada.answer(0)
    await host.find("Let a bot play for Bo")
    await bo.connect()
    await until(lambda: not host.buttons("Let a bot play"))
    await bo.drop()
    await host.click("Let a bot play for Bo")
    assert [seat.is_bot for seat in host.game.seats] == [False, True]
    assert not host.buttons("Let a bot play")


async def test_enter_adds_someone_with_no_phone(rooms):
    host = hosting("heartthrob").fill("Someone with no phone", "Cy")
    host.control("Someone with no phone")._handle_custom_msg({"event": "submit"}, [])
    assert "<bdi>Cy</bdi>" in await until(lambda: "1 of up to 8" in host.words() and host.markup())


CELLS = {"lobby": dg.play, "host": lambda: dg.host("dream-date", players=[dg.Bot(name="Robo")])}


@pytest.mark.parametrize("gone", [False, True])
@pytest.mark.parametrize("cell", CELLS)
async def test_a_reloaded_waiting_room_has_the_same_game_and_seats(rooms, cell, gone):
    old = Host(CELLS[cell]()).open_page(in_app=True)
    if cell == "host":
        await old.manage("Robo", "Remove")
        await old.click("Lobby")
    await old.press("More").fill("Seed", "7").click("Heartthrob", "Play with phones")
    url, phones = old.url, await seated(old, *"ABCDE")
    if gone:
        await kill_host(rooms[0], *phones)
    host = Host(CELLS[cell]()).open_page(old.browser, in_app=True)
    assert host.url == url
    assert "Heartthrob: 5 of up to 8 players" in host.words()
    await host.click("Start")
    assert (host.game.kind, host.game.players) == ("heartthrob", list("ABCDE"))
    assert host.game.seed == 7


@pytest.mark.parametrize("cell", [dg.play, lambda: dg.host("dream-date")], ids=["lobby", "host"])
async def test_carry_on_returns_to_the_same_moment_with_the_phones(rooms, cell):
    old = Host(cell()).open_page()
    if old.buttons("Play with phones"):
        await old.click("Play with phones")
    ada, bo = await seated(old, "Ada", "Bo")
    await old.click("Start")
    await hurry(old)
    await ada.answer(0)
    await bo.sees("Your turn!")
    url, before = old.url, bo.view
    await kill_host(rooms[0], ada, bo)
    host = Host(cell()).open_page(old.browser, carrying_on=True)
    assert (host.url, host.game.id, host.game.log) == (url, old.game.id, old.game.log)
    await bo.send("nowhere", 0)
    assert bo.view == before
    assert await bo.answer(0) is None


async def test_presses_that_come_on_another_thread_open_and_run_a_room(rooms):
    host = Host(dg.play())

    async def press(label):
        await asyncio.to_thread((await host.find(label)).click)

    await press("Play with phones")
    await host.sees("0 phones in the room")
    ada, _ = await seated(host, "Ada", "Bo")
    await press("Start")
    assert await ada.answer(0) is None
    await press("Close the room")
    await press("Yes, send everyone out")
    await ada.close_code()
    assert (host.url, host.error) == (None, "")


async def test_an_edited_cell_keeps_the_link_and_the_phones_and_hosts_what_it_now_says(rooms):
    old = hosting("dream-date").open_page()
    url, (ada,) = old.url, await seated(old, "Ada")
    host = hosting("heartthrob", seed=5, players=[dg.Bot(name="Robo")]).open_page(old.browser)
    await host.click("Start")
    assert (host.url, host.game.players, host.game.seed) == (url, ["Ada", "Robo"], 5)
    await ada.sees("Your secret pick")
    await old.sees("The room has moved")


async def test_another_notebook_in_the_app_does_not_carry_on_the_last_ones_game(rooms):
    old, *phones = await started("dream-date", "Ada", "Bo")
    old.open_page(in_app=True, path="/a")
    await kill_host(rooms[0], *phones)
    host = hosting("heartthrob").open_page(old.browser, in_app=True, path="/b")
    assert host.game is None
    assert "Heartthrob: 2 of up to 8 players" in host.words()
