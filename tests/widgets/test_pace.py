"""Sounds are sent only when they are wanted, and stop with the movement that they follow."""

import asyncio

import pytest

from dreamgames.widgets.game_settings import GameSettings
from dreamgames.widgets.pace import Pace
from dreamgames.widgets.screen import Screen
from tests.app.at_the_table import AtTheTable
from tests.driver import User


def listening(**page):
    screen = Screen()
    settings = GameSettings(screen)
    settings.sound = True
    return User(screen).open_page(**page), Pace(screen, settings), settings


@pytest.mark.parametrize("page", [{}, {"in_app": True}])
def test_sound_is_off_until_chosen_and_then_remembered(page):
    user = AtTheTable("dream-date", players=["Ana", "Ben"], seed=1).open_page(**page).press("Spin")
    assert user.sounds == [] and not user.is_on("Sound")
    user.press("Sound", "Spin")
    assert user.sounds[0]["name"] == "spinner"
    assert user.run_again(**page).is_on("Sound")
    assert AtTheTable().open_page(user.browser.new_tab(), **page).is_on("Sound")
    assert not AtTheTable().open_page(in_app=True).is_on("Sound")


def test_a_sound_is_as_long_as_its_movement():
    user, pace, settings = listening()
    settings.speed = 0.45
    pace.sound("hops", 2, 7)
    assert user.sounds == [{"name": "hops", "seconds": 0.9, "count": 7}]
    user, pace, _ = listening(reduced_motion=True)
    pace.sound("hops", 2, 7)
    pace.sound("drum roll", 2)
    assert [cue["seconds"] for cue in user.sounds] == [0.2, 2]


@pytest.mark.parametrize(("name", "value"), [("skipping", True), ("speed", 0.0), ("sound", False)])
def test_skipping_or_switching_off_is_silent_at_once(name, value):
    user, pace, settings = listening()
    pace.sound("midnight", 3, 12)
    setattr(pace if name == "skipping" else settings, name, value)
    for _ in range(50):
        pace.sound("spinner", 1)
    assert user.sounds[1:] == [None]


def test_a_movement_that_is_undone_takes_its_sound_with_it():
    user, pace, _ = listening()

    async def undo_half_way():
        pace.sound("hops", 60)
        hopping = asyncio.create_task(pace.wait(60))
        await asyncio.sleep(0)
        hopping.cancel()
        await asyncio.wait([hopping])

    asyncio.run(undo_half_way())
    assert user.sounds[1:] == [None]
