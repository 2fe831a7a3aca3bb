"""What a phone sends while the kernel is down goes in when the host is back."""

import asyncio

import pytest

from tests.rooms.phones import hosting, kill_host, until
from tests.rooms.test_tables import SEED, started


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
