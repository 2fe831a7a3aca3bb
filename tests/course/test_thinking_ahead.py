"""Lesson 9's bot, built in the class's room."""

import pytest

from dreamgames.classroom import lessons
from tests.rooms.conftest import jupyter, rooms  # noqa: F401
from tests.rooms.pupils import at_play


@pytest.mark.usefixtures("rooms")
def test_a_phone_builds_a_bot_whose_matches_agree_with_the_chart():
    async def story(teacher, phone):
        await phone.press("Build a bot", "10")
        for match in range(1, 4):
            await phone.sees(f"match {match} of 3")
            await phone.press("Play 10 games")
        await phone.sees("All done")
        await phone.sees("Now 10, next 0, close 0")
        games = teacher.record.data(lessons.build(9)).trials
        won, shared, lost = (sum(games[:, 2] == halves) for halves in (2, 1, 0))
        assert won + shared + lost == 30
        await phone.sees(f"{won} won, {shared} shared and {lost} lost")

    at_play(9, story)
