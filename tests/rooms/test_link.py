"""The kernel's end of a room, against a stand-in for the server."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from tornado import websocket

import dreamgames as dg
from dreamgames.rooms import link
from dreamgames.rooms.aliases import joining_with_alias
from dreamgames.rooms.room import Room, RoomActivity
from tests.rooms.phones import until


class SlowServer:
    """It holds back its reply to a slow request until the next request comes."""

    protocol = SimpleNamespace(set_nodelay=bool)

    def __init__(self):
        self.heard, self._held, self._frames = [], [], asyncio.Queue()

    async def write_message(self, text):
        message = json.loads(text)
        self.heard.append(message)
        if "request" in message:
            self._held.append({"request": message["request"], "reply": {"code": message.get("say", "c")}})
        while self._held and "slow" not in message:
            self._frames.put_nowait(json.dumps(self._held.pop(0)))

    async def read_message(self):
        return await self._frames.get()

    def close(self):
        self._frames.put_nowait(None)

    def acks(self):
        return [ack[1] for message in self.heard for ack in message.get("acks", ())]


@pytest.fixture
def server(monkeypatch):
    server = SlowServer()

    async def connect(_):
        return server

    monkeypatch.setattr(websocket, "websocket_connect", connect)
    monkeypatch.setattr("dreamgames.rooms.room.own_server", lambda: link.Server("http://127.0.0.1/", ""))
    return server


async def test_a_reply_that_comes_too_late_does_not_answer_the_next_request(server, monkeypatch):
    line = link.Link(link.Server("http://127.0.0.1/", ""), id)
    with monkeypatch.context() as hurried:
        hurried.setattr(link, "PATIENCE", 0.05)
        with pytest.raises(dg.DreamGamesError, match="does not answer"):
            line.ask({"say": "first", "slow": True})
    assert line.ask({"say": "second"}) == {"code": "second"}
    line.close()


async def test_a_phone_is_answered_before_the_activity_starts_and_when_it_is_broken(server):
    class Waiting(RoomActivity):
        topic = title = theme = ""
        memo = dict

        def joining_screen(self, phone):
            return joining_with_alias(room, phone)

        def member_screen(self, phone):
            return []

    problems, lesson = [], Waiting()
    room = Room("key", problems.append, "own key")
    room._receive({"phone": "p", "text": '{"id": "early", "at": "join", "value": 0}'})
    room.run(lesson)
    await until(lambda: server.acks() == ["early"])
    assert list(room.members) == ["p"]
    lesson.memo = lambda: 1 / 0
    room._receive({"phone": "p", "text": '{"id": "broken", "at": "", "value": 0}'})
    await until(lambda: server.acks() == ["early", "broken"])
    assert [type(each) for each in problems] == [ZeroDivisionError]
    room.close()
