import json
from collections import defaultdict

import pytest

import dreamgames as dg
from dreamgames.games.dream_date.phone_spins import Spins
from dreamgames.games.dream_date.quick_games import QuickGames
from dreamgames.games.heartthrob.phone_guesses import Guesses
from dreamgames.rooms import asks, limits
from dreamgames.rooms import lesson_room as lesson_rooms
from dreamgames.rooms.lesson_room import LessonRoom
from dreamgames.widgets.screen import Screen
from tests.rooms.phones import Host, Phone, kill_host, until


class Answers(defaultdict):
    def __init__(self):
        super().__init__(list)

    def __call__(self, phone, answer):
        self[phone].append(answer)
        return "Noted."

    @property
    def lists(self):
        return list(self.values())


def lesson_room(*topic):
    screen = Screen()
    room = LessonRoom(screen, *topic)
    screen.show(room.widget)
    return room


async def lesson(phones=1):
    room = lesson_room()
    assert room.url is None
    await Host(room).click("Open a room")
    return room, Answers(), *[await Phone.joined(room.url) for _ in range(phones)]


async def test_a_prediction_locks_and_reaches_latecomers(rooms):
    room, got, first = await lesson()
    changes = []
    room.on_change(lambda: changes.append(len(got)))
    room.ask("p", asks.Choice("Which?", ["Four", "Five"], got))
    assert "not one of" in await first.answer([2])
    at = first.offer["at"]
    assert await first.send(at, [1]) is None
    assert await first.send(at, [0])
    assert "Locked in: Five" in first.words
    await (await Phone.joined(room.url)).answer([0])
    assert (got.lists, room.phones) == ([[1], [0]], 2)
    await until(lambda: 2 in changes and "2 finished" in Host(room).words())
    room.say("Look up", "Now the answer.")
    await first.sees("Look up")


async def test_each_phone_has_its_own_spins_once_each_across_a_restart(rooms):
    room, got, *phones = await lesson(2)
    rules = dg.Rules(spinners=[[1, 2, 3, 4, 5, 6, "clock"], [7, 8, 9]])
    room.ask("s", Spins("Spin!", rules, 10, got))
    for phone in phones * 5:
        await phone.sees("Spin!")
        at = phone.offer["at"]
        await phone.send(at, 0)
    await kill_host(rooms[0], *phones)
    room = lesson_room()
    room.ask("s", Spins("Spin!", rules, 10, got))
    assert room.phones == 2
    assert await phones[1].send(at, 0)
    for phone in phones * 5:
        await phone.answer(0)
    first, second = got.lists
    assert len(first) == len(second) == 10
    assert first != second
    assert first[:5] != first[5:]
    assert all(spin.left in rules.spinners[0] and spin.right in rules.spinners[1] for spin in first + second)
    assert phones[0].offer is None
    assert str(rooms[1].activity.memo()["seed"]) not in "".join(phones[0].frames)


async def test_real_spins_sequences_guesses_and_typed_answers(rooms):
    room, got, phone = await lesson()
    room.ask("real", Spins("Real", dg.Rules(), 1, got, real=True))
    await phone.answer([2, 5])
    room.ask("fake", asks.Taps("Fake", ["Number", "Clock"], 3, got))
    assert await phone.answer([0, 1])
    await phone.answer([0, 1, 0])
    room.ask("who", Guesses("Who?", 2, got))
    await phone.answer(2)
    shown = [option["label"] for option in phone.offer["options"]]
    await phone.answer(0)
    assert "Noted." in phone.words
    spin, taps, first, second = got.lists[0]
    assert (spin, taps, first[:2], second[:2]) == ((3, "clock"), [0, 1, 0], (0, 2), (1, 0))
    assert [each.name for each in second.candidates] == shown != [each.name for each in first.candidates]
    room.ask("q", asks.Typed("Chance?", lambda _, typed: (typed == "1/6", "Count the ways.")))
    await phone.answer("1/9")
    assert "Count the ways." in phone.words
    await phone.answer("1/6")
    assert phone.offer is None


async def test_a_whole_game_on_a_phone_survives_a_restart(rooms):
    room, got, phone = await lesson()
    rules = dg.Rules(hours=6, spinners=[[1, 2], [1, "clock"]], locket=["perfume"])
    room.ask("g", QuickGames("Play", rules, got, bots=["greedy", "random"], count=2))
    await phone.answer(0)
    before = json.dumps(phone.view)
    await kill_host(rooms[0], phone)
    lesson_room().ask("g", QuickGames("Play", rules, got, bots=["greedy", "random"], count=2))
    await phone.drop()
    assert json.dumps((await phone.connect()).view) == before
    while phone.offer:
        assert await phone.answer(0) is None
    first, second = got.lists[0]
    assert (first.phase, second.phase, first.players[0]) == ("over", "over", "You")
    assert first.id != second.id
    assert first.seed != second.seed


async def test_a_callback_may_refuse_an_answer_and_a_bug_loses_nothing(rooms):
    room, got, phone = await lesson()

    def refuse(*_):
        raise dg.DreamGamesError("Predictions have closed.")

    room.ask("p", asks.Choice("Which?", ["A"], refuse))
    assert await phone.answer([0]) == "Predictions have closed."
    room.ask("p", asks.Choice("Which?", ["A"], lambda *_: 1 / 0))
    assert "went wrong" in await phone.answer([0])
    room.ask("p", asks.Choice("Which?", ["A"], got))
    await phone.answer([0])
    assert got.lists == [[0]]


def test_with_no_server_a_lesson_goes_on_and_says_why_when_asked(monkeypatch):
    monkeypatch.delenv(limits.SERVER_VARIABLE, raising=False)
    room = lesson_room()
    room.ask("s", Spins("Spin", dg.Rules(), 5, print))
    assert Host(room).words().strip() == ""
    room.open()
    assert "extension" in Host(room).words()
    assert (room.is_open, room.phones) == (False, 0)


async def test_running_the_cell_again_moves_the_room_to_the_new_panel(rooms):
    old, got, phone = await lesson()
    url = old.url
    new = lesson_room()
    new.ask("p", asks.Choice("Which?", ["A"], got))
    await phone.answer([0])
    await Host(old).sees("has moved")
    assert (old.url, new.url, got.lists) == (None, url, [[0]])
    assert lesson_room("another topic").url is None


async def test_options_are_buttons_and_a_held_answer_is_corrected_and_marked_later(rooms):
    room, _, phone = await lesson()
    latest, held = {}, [True]

    def feedback(who):
        if who not in latest:
            return None
        return asks.Feedback(latest[who], "Saved." if held else "Right!", settled=not held)

    room.ask("q", asks.Marked("Which?", latest.__setitem__, feedback, {"A": "Four", "B": "Five"}))
    await phone.sees("Which?")
    assert (phone.offer["type"], phone.offer["options"]) == (
        "buttons",
        [{"label": "Four"}, {"label": "Five"}],
    )
    assert [await phone.answer(0), await phone.answer(1)] == [None, None]
    assert [option.get("on") for option in phone.offer["options"]] == [None, True]
    assert "You said Five" in phone.words
    assert "Right!" not in phone.words
    held.clear()
    room.refresh()
    await phone.sees("Right!")
    assert (phone.offer, list(latest.values())) == (None, ["B"])
    await Host(room).sees("1 finished")


@pytest.mark.parametrize("gone", [False, True])
async def test_a_reloaded_app_has_the_lessons_phones_whether_or_not_the_last_kernel_has_gone(rooms, gone):
    old, got, phone = await lesson()
    url, browser = old.url, Host(old).open_page(in_app=True).browser
    old.ask("", asks.Notice("Before", ""))
    await phone.sees("Before")
    lesson_rooms._rooms_here.clear()
    if gone:
        await kill_host(rooms[0], phone)
    new = lesson_room()
    new.ask("p", asks.Choice("Which?", ["A"], got))
    Host(new).open_page(browser, in_app=True)
    await phone.answer([0])
    assert (new.url, got.lists) == (url, [[0]])
