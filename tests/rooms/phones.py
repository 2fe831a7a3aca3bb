"""A phone without a browser, and somebody at the host's screen."""

import asyncio
import json
import secrets
import time
from functools import partial
from typing import ClassVar

from tornado import httpclient, websocket

import dreamgames as dg
from dreamgames.rooms import limits
from tests.browser.lab import PATIENCE
from tests.driver import User


async def until(condition, what="a condition"):
    deadline = time.monotonic() + PATIENCE / 2
    while not (found := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        await asyncio.sleep(0.005)
    return found


async def fetch(url, **options):
    return await httpclient.AsyncHTTPClient().fetch(url, raise_error=False, follow_redirects=False, **options)


class Phone:
    """`frames` holds every frame that it has been sent."""

    everyone: ClassVar = []

    def __init__(self, url, key=None):
        self.url, self.key = url, key or secrets.token_hex(16)
        self.frames, self.view, self.host_here = [], {"blocks": []}, None
        self._acks = {}
        self._pace = limits.Allowance(limits.MESSAGES_A_SECOND * 0.8, limits.BURST - 8)

    @classmethod
    async def drop_all(cls):
        while cls.everyone:
            await cls.everyone.pop().drop()

    @classmethod
    async def joined(cls, url, name=0):
        phone = await cls(url).connect()
        assert await phone.send("join", name) is None
        return phone

    async def open(self):
        self.closed, self.view = False, {"blocks": []}
        self.socket = await websocket.websocket_connect(
            f"ws{self.url.removeprefix('http')}/socket",
            on_message_callback=self._read,
            compression_options={},
        )
        self.socket.protocol.set_nodelay(True)
        self.everyone.append(self)
        return self

    async def connect(self):
        await self.open()
        self.socket.write_message(f"hello {self.key}")
        await until(lambda: self.view["blocks"], "a first screen")
        return self

    async def drop(self):
        self.socket.close()
        await until(lambda: self.closed, "the socket to close")

    async def close_code(self):
        await until(lambda: self.closed, "the server to close the socket")
        return self.socket.close_code

    def _read(self, frame):
        if frame is None:
            self.closed = True
            return
        self.frames.append(frame)
        message = json.loads(frame)
        self.view = message.get("view", self.view)
        self.host_here = message.get("host", self.host_here)
        if waiting := self._acks.pop(message.get("ack"), None):
            waiting.set_result(message["problem"])

    async def send_text(self, text, message_id=""):
        """Why the host refused it, or None."""
        await until(self._pace.take)
        self._acks[message_id] = waiting = asyncio.get_running_loop().create_future()
        self.socket.write_message(text)
        return await asyncio.wait_for(waiting, PATIENCE / 2)

    async def send(self, at, value, message_id=None):
        message_id = message_id or secrets.token_hex(6)
        return await self.send_text(
            json.dumps({"id": message_id, "at": at, "value": value}, ensure_ascii=False), message_id
        )

    @property
    def offer(self):
        """The first block that takes input."""
        return next((block for block in self.view["blocks"] if block.get("at")), None)

    async def answer(self, value):
        return await self.send((await until(lambda: self.offer, "something to answer"))["at"], value)

    @property
    def words(self):
        return json.dumps(self.view, ensure_ascii=False)

    async def sees(self, words):
        await until(lambda: words in self.words, repr(words))


def showing(widget):
    """A widget and all inside it, but for what is hidden."""
    if "dg-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from showing(child)


class Host(User):
    """Somebody at a host's panel, who waits for what the room's messages bring."""

    def __init__(self, panel):
        super().__init__(getattr(panel, "screen", None) or panel._screen)
        self.panel = panel

    @property
    def url(self):
        return self.panel.url if hasattr(self.panel, "url") else self.panel.hosting.finder.url

    @property
    def game(self):
        return self.panel.game

    async def find(self, label):
        return (await until(lambda: self.controls(label), f"the control {label!r}"))[0]

    async def click(self, *labels):
        for label in labels:
            await until(partial(self.buttons, label), f"the button {label!r}")
            self.press(label)

    async def sees(self, words):
        await until(lambda: words in self.words(), repr(words))

    async def manage(self, name, action, new_name=""):
        """Use the host's controls on one player."""
        if self.buttons("Code and players"):
            self.press("Code and players")
        who = await self.find("Player")
        await until(lambda: name in who.options, f"{name} in the list")
        self.fill("Player", name).fill("New name", new_name)
        await self.click(action)


def hosting(*arguments, **options):
    return Host(dg.host(*arguments, **options))


async def kill_host(room, *phones):
    """As the server sees a kernel die: the socket goes, with no goodbye."""
    room.is_open = False
    room._link.close()
    await until(lambda: not any(phone.host_here for phone in phones), "the phones to hear of it")
