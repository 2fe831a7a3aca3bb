import json
from collections import defaultdict

import pytest

import dreamgames as dg
from dreamgames.rooms import limits
from dreamgames.rooms.lesson_room import LessonRoom
from dreamgames.widgets.screen import Screen
from tests.rooms.phones import Phone, click, kill_host, text_of, until


class Answers(defaultdict):
    def __init__(self):
        super().__init__(list)

    def __call__(self, phone, answer):
        self[phone].append(answer)
        return "Noted."

    @property
    def lists(self):
        return list(self.values())


async def lesson(phones=1):
    room = LessonRoom(Screen())
    assert room.url is None
    await click(room, "Open a room")
    return room, Answers(), *[await Phone.joined(room.url) for _ in range(phones)]


async def test_a_prediction_locks_and_reaches_latecomers(rooms):
    room, got, first = await lesson()
    changes = []
    room.on_change(lambda: changes.append(len(got)))
    room.ask_choice("p", "Which?", ["Four", "Five"], got)
    assert "not one of" in await first.answer([2])
    at = first.offer["at"]
    assert await first.send(at, [1]) is None
    assert await first.send(at, [0])
    assert "Locked in: Five" in first.words
    await (await Phone.joined(room.url)).answer([0])
    assert (got.lists, room.phones) == ([[1], [0]], 2)
    await until(lambda: 2 in changes and "2 finished" in text_of(room))
    room.say("Look up", "Now the answer.")
    await first.sees("Look up")


async def test_a_number_keeps_to_its_range_and_step(rooms):
    room, got, phone = await lesson()
    room.ask_number("n", "How likely?", 0, 1, got, step=0.05)
    for bad in (1.01, -1, "0.5", [1], 10**400):
        assert await phone.answer(bad)
    await phone.answer(0.31)
    assert got.lists == [[0.3]]


async def test_each_phone_has_its_own_spins_once_each_across_a_restart(rooms):
    room, got, *phones = await lesson(2)
    rules = dg.Rules(spinners=[[1, 2, 3, 4, 5, 6, "clock"], [7, 8, 9]])
    room.ask_spins("s", "Spin!", rules, 10, got)
    for phone in phones * 5:
        await phone.sees("Spin!")
        at = phone.offer["at"]
        await phone.send(at, 0)
    await kill_host(rooms[0], *phones)
    room = LessonRoom(Screen())
    room.ask_spins("s", "Spin!", rules, 10, got)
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
    room.ask_spins("real", "Real", dg.Rules(), 1, got, real=True)
    await phone.answer([2, 5])
    room.ask_sequence("fake", "Fake", ["Number", "Clock"], 3, got)
    assert await phone.answer([0, 1])
    await phone.answer([0, 1, 0])
    room.ask_guesses("who", "Who?", 2, got)
    await phone.answer(2)
    shown = [option["label"] for option in phone.offer["options"]]
    await phone.answer(0)
    assert "Noted." in phone.words
    spin, taps, first, second = got.lists[0]
    assert (spin, taps, first[:2], second[:2]) == ((3, "clock"), [0, 1, 0], (0, 2), (1, 0))
    assert [each.name for each in second.candidates] == shown != [each.name for each in first.candidates]
    room.ask_text("q", "Chance?", lambda _, typed: (typed == "1/6", "Count the ways."))
    await phone.answer("1/9")
    assert "Count the ways." in phone.words
    await phone.answer("1/6")
    assert phone.offer is None


async def test_a_whole_game_on_a_phone_survives_a_restart(rooms):
    room, got, phone = await lesson()
    rules = dg.Rules(hours=6, spinners=[[1, 2], [1, "clock"]], locket=["perfume"])
    room.ask_games("g", "Play", rules, got, bots=["greedy", "random"], count=2)
    await phone.answer(0)
    before = json.dumps(phone.view)
    await kill_host(rooms[0], phone)
    LessonRoom(Screen()).ask_games("g", "Play", rules, got, bots=["greedy", "random"], count=2)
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

    room.ask_choice("p", "Which?", ["A"], refuse)
    assert await phone.answer([0]) == "Predictions have closed."
    room.ask_choice("p", "Which?", ["A"], lambda *_: 1 / 0)
    assert "went wrong" in await phone.answer([0])
    room.ask_choice("p", "Which?", ["A"], got)
    await phone.answer([0])
    assert got.lists == [[0]]


def test_with_no_server_a_lesson_goes_on_and_says_why_when_asked(monkeypatch):
    monkeypatch.delenv(limits.SERVER_VARIABLE, raising=False)
    room = LessonRoom(Screen())
    room.ask_spins("s", "Spin", dg.Rules(), 5, print)
    assert text_of(room).strip() == ""
    room.open()
    assert "extension" in text_of(room)
    assert (room.is_open, room.phones) == (False, 0)
    with pytest.raises(dg.DreamGamesError, match="a range"):
        room.ask_number("n", "How many?", 5, 5, print)


async def test_running_the_cell_again_moves_the_room_to_the_new_panel(rooms):
    old, got, phone = await lesson()
    url = old.url
    new = LessonRoom(Screen())
    new.ask_choice("p", "Which?", ["A"], got)
    await phone.answer([0])
    await until(lambda: "has moved" in text_of(old))
    assert (old.url, new.url, got.lists) == (None, url, [[0]])
    assert LessonRoom(Screen(), "another topic").url is None
