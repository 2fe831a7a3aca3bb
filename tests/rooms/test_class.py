import pytest

import dreamgames as dg
from dreamgames.rooms.aliases import ANIMALS, MOODS
from tests.rooms.phones import Host, Phone, hosting, kill_host, until


async def test_a_class_guesses_a_volunteer_across_a_restart(rooms):
    host = hosting("class", seed=4)
    volunteer, right, wrong = phones = [await Phone.joined(host.url) for _ in range(3)]
    alias = right.view["me"]["label"]
    assert (alias.split()[0] in MOODS, alias.split()[1] in ANIMALS, right.view["theme"]) == (
        True,
        True,
        "friends",
    )
    await volunteer.send("up", 0)
    await host.click("A volunteer")
    assert (await host.find("Volunteer")).options[0][0] == volunteer.view["me"]["label"]
    await host.click("Start")
    await right.sees("Hand in")
    await right.answer([0, 2])
    heard = len(right.frames)
    await volunteer.answer([2])
    await host.sees("2 of 3")
    assert len(right.frames) == heard
    url = host.url
    await kill_host(rooms[0], *phones)
    host = hosting("class")
    assert host.url == url
    await wrong.answer([0, 1])
    await host.click("Reveal")
    await right.sees("You guessed it!")
    await wrong.sees("Not this time")
    assert "The totals stay secret" in wrong.words
    assert alias in host.words()
    assert wrong.view["me"]["label"] not in host.words()
    await host.click("Finish")
    await right.sees("Top of the class!")
    await host.manage(alias, "Remove")
    await host.sees("Nobody scored")


async def class_from_the_lobby():
    host = Host(dg.play()).open_page()
    await host.click("Play with phones")
    url = host.url
    early = await Phone(url).connect()
    await host.click("Class mode")
    assert (host.url, "Everyone guesses" in host.words()) == (url, True)
    await early.sees("made-up name")
    assert await early.send("join", 0) is None
    await host.click("A bot", "Start")
    await early.sees("Hand in")
    await early.answer([1, 2])
    return host, early


@pytest.mark.parametrize("way", ["Carry on", "a restart", "the cell run again", "a reload", "a new tab"])
async def test_class_mode_from_the_lobby_keeps_the_link_and_comes_back(rooms, way):
    old, phone = await class_from_the_lobby()
    url = old.url
    if way not in ("the cell run again", "a reload"):
        await kill_host(rooms[0], phone)
    host = Host(dg.play())
    if way == "a new tab":
        await host.open_page().click("Play with phones")
    else:
        host.open_page(old.browser, carrying_on=way == "Carry on", in_app=way == "a reload")
    assert host.url == url
    await host.sees("1 of 1 are in")
    await host.click("Reveal")
    await phone.sees("Pixel the bot picked")


async def test_the_lobby_does_not_hide_class_mode(rooms):
    host, phone = await class_from_the_lobby()
    await host.click("Lobby")
    assert "1 phone in the room" in host.words()
    assert "are in" not in host.words()
    await host.click("Start", "Back to class mode")
    assert "1 of 1 are in" in host.words()
    await host.click("Lobby", "Play with phones", "Reveal")
    await phone.sees("Pixel the bot picked")


@pytest.mark.parametrize("gone", [False, True])
async def test_a_reloaded_app_has_the_room_and_the_choices_whether_or_not_the_last_kernel_has_gone(
    rooms, gone
):
    old = hosting("class").open_page(in_app=True)
    url = old.url
    first, second = phones = [await Phone.joined(url) for _ in range(2)]
    await first.send("up", 0)
    await old.click("A volunteer")
    await second.send("up", 0)
    await until(lambda: len(old.control("Volunteer").options) == 3)
    old.fill("Volunteer", alias := second.view["me"]["label"])
    await first.send("nowhere", 0)
    if gone:
        await kill_host(rooms[0], *phones)
    host = hosting("class").open_page(old.browser, in_app=True)
    assert (host.url, [room.is_open for room in rooms[1:]].count(True)) == (url, 1)
    assert host.control("Volunteer").value == alias


async def test_a_class_with_enough_in_sees_its_totals(rooms):
    host = hosting("class")
    phones = [await Phone.joined(host.url) for _ in range(6)]
    await host.click("Start")
    for phone, pick in zip(phones, (0, 0, 0, 1, 2, 2), strict=True):
        await phone.sees("Hand in")
        await phone.answer([pick, 0])
    await host.click("Reveal")
    await phones[0].sees("The class picked")
    assert [row["value"] for row in phones[0].view["blocks"][1]["items"]] == ["3", "1", "2"]
    assert "3 picked 6 guessed" in host.words()


async def test_a_restart_keeps_the_listeners_port(rooms):
    url = hosting("class", network="127.0.0.1").url
    await kill_host(rooms[0], await Phone.joined(url))
    assert hosting("class", network="127.0.0.1").url == url
