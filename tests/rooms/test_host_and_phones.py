"""Phones and a host who is away, or ahead of them."""

import asyncio

import pytest

import dreamgames as dg
from dreamgames.app.setup import Setup
from dreamgames.app.workshop.trial import Trial
from tests.rooms.phones import Host, Phone, hosting, kill_host, until
from tests.rooms.test_tables import SEED, seated, started


async def sent_to_a_new_kernel(rooms, kind, value):
    """The phone sends again as soon as there is a host, which is before the host has its game back."""
    old, ada, bo = await started(kind, "Ada", "Bo")
    old.open_page()
    at = (await until(lambda: ada.offer))["at"]
    await kill_host(rooms[0], ada, bo)
    host = hosting(kind, seed=SEED)
    await ada.sees("Your place is kept")
    answer = asyncio.create_task(ada.send(at, value))
    await until(lambda: rooms[-1]._held)
    return old, host, answer


@pytest.mark.parametrize("way", ["Carry on", "Carry on with the game"])
@pytest.mark.parametrize(("kind", "value"), [("heartthrob", [2, 1]), ("dream-date", 0)])
async def test_a_sheet_or_a_spin_waits_for_the_game(rooms, kind, value, way):
    old, host, answer = await sent_to_a_new_kernel(rooms, kind, value)
    host.open_page(old.browser, carrying_on=way == "Carry on")
    if way != "Carry on":
        await host.click(way)
    assert await answer is None
    assert (host.game.id, len(host.game.action_lines())) == (old.game.id, 1)


async def test_a_sheet_never_goes_into_another_game(rooms):
    _, host, answer = await sent_to_a_new_kernel(rooms, "heartthrob", [2, 1])
    await host.click("Start a new game")
    assert "too late" in await answer
    assert host.game.people_to_choose == ["Ada", "Bo"]


async def test_class_modes_notice_goes_when_a_sheet_comes_in(rooms):
    host = hosting("class", seed=4)
    phone, _ = [await Phone.joined(host.url) for _ in range(2)]
    await host.click("Start", "Reveal")
    assert host.error == "Nobody has guessed yet."
    await phone.sees("Hand in")
    await phone.answer([0, 1])
    await host.sees("1 of 2")
    assert host.error == ""


async def test_the_notice_of_too_few_players_goes_when_there_are_enough(rooms):
    host = hosting("heartthrob")
    await seated(host, "Ada")
    await host.click("Start")
    assert "needs two players" in host.error
    await seated(host, "Bo")
    await until(lambda: not host.error)


async def test_phones_keep_their_seats_for_the_workshops_rules(rooms):
    trial = Trial(Setup(), lambda: None)
    trial.to_lobby()
    host = Host(trial)
    await host.click("Play with phones")
    ada, _ = await seated(host, "Ada", "Bo")
    trial.try_out(Setup(rules=dg.Rules(hours=3)))
    assert (host.game.players, host.game.rules.hours) == (["Ada", "Bo"], 3)
    await ada.sees('"Spin"')
