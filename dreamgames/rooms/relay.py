"""The server's part of a room: it passes messages on, holds the limits, and outlives the kernel."""

import gzip
import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable
from typing import Any, Protocol

from dreamgames.rooms import limits
from dreamgames.rooms.limits import Allowance, Clock

# Twelve of these 32 make 60 bits. No two look alike.
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
CODE_LENGTH = 12
_AS_TYPED = str.maketrans("oil", "011", "- ")
_HELLO = re.compile(r"hello ([0-9a-f]{32})")

# Why a phone's socket was closed. static/socket.js acts on these.
ENDED, REPLACED, TRY_LATER, NONSENSE = 4000, 4001, 4002, 4003


class Socket(Protocol):
    def send(self, text: str) -> None: ...

    def close(self, code: int | None = None, reason: str | None = None) -> None: ...


def new_code(length: int = CODE_LENGTH) -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(4)) for _ in range(length // 4))


def code_key(typed: str) -> str:
    """
    >>> code_key("AB1O-l234") == code_key("ab101234")
    True
    """
    return typed.lower().translate(_AS_TYPED)


def _packed(**message: object) -> str:
    return json.dumps(message, separators=(",", ":"))


class Channel:
    """One room. `keys` say which kernel may take it over, and `memo` is what that kernel is told.

    A `lasting` room's code is its host's own, so that its link is the same each time that it opens.
    """

    def __init__(self, clock: Clock, code: str = "") -> None:
        self.code, self.lasting = code or new_code(), bool(code)
        self.keys: list[str] = []
        self.memo: object = None
        self.pictures: dict[str, bytes] = {}
        self.host: Socket | None = None
        self.phones: dict[str, Socket] = {}
        self.network: str | None = None
        self.stop_listening: Callable[[], None] = lambda: None
        self._clock = clock
        self._opened = self._left = clock()
        self._sockets: dict[Socket, str | None] = {}
        self._members: dict[str, Allowance] = {}
        self._visitors: dict[Socket, Allowance] = {}
        self._views: dict[str, str] = {}
        self._strangers = Allowance(limits.STRANGERS_A_SECOND, limits.STRANGERS_BURST, clock)

    @property
    def expired(self) -> bool:
        now = self._clock()
        abandoned = self.host is None and now - self._left > limits.HOSTLESS_SECONDS
        return abandoned or now - self._opened > limits.LIFE_SECONDS

    def set_host(self, host: Socket | None) -> None:
        self.host, self._left = host, self._clock()
        for socket in list(self.phones.values()):
            socket.send(_packed(host=host is not None))

    def _tell_host(self, **message: object) -> None:
        if self.host:
            self.host.send(_packed(**message))

    def update(self, news: dict[str, Any]) -> None:
        """Take the kernel's news. The memo is kept before any phone hears that its message counted."""
        self.keys, self.memo = news.get("keys", self.keys), news.get("memo", self.memo)
        if "members" in news:
            self._members = {each: self._members.get(each) or self._allowance() for each in news["members"]}
        for name, picture in news.get("pictures", {}).items():
            self.pictures.pop(name, None)
            self.pictures[name] = gzip.compress(picture.encode())
        while len(self.pictures) > limits.PICTURES:
            del self.pictures[next(iter(self.pictures))]
        for phone, view in news.get("views", {}).items():
            self._views[phone] = view
            self._send(phone, view)
        for phone, message_id, problem in news.get("acks", ()):
            self._send(phone, _packed(ack=message_id, problem=problem))
        for phone in self._views.keys() - self._members.keys():
            del self._views[phone]

    def _allowance(self) -> Allowance:
        return Allowance(limits.MESSAGES_A_SECOND, limits.BURST, self._clock)

    def _send(self, phone: str, text: str) -> None:
        if phone in self.phones:
            self.phones[phone].send(text)

    def connect(self, socket: Socket) -> None:
        if len(self._sockets) >= limits.SOCKETS:
            # There are more sockets than seats, and a player coming back must always find one.
            oldest = next(each for each, phone in self._sockets.items() if phone not in self._members)
            self.drop(oldest, TRY_LATER)
        self._sockets[socket] = None
        self._visitors[socket] = self._allowance()

    def has_greeted(self, socket: Socket) -> bool:
        return self._sockets.get(socket) is not None

    def wait_for_turn(self, socket: Socket, text: str | bytes) -> float:
        """The seconds before a message may be received.

        Phones that have not joined share an allowance. Each socket queues one message at a time, so one
        that keeps guessing cannot use up the others' turns.
        """
        if socket not in self._sockets or (self._sockets[socket] or self._phone_in(text)) in self._members:
            return 0
        wait = self._strangers.book(limits.LONGEST_WAIT)
        if wait is None:
            self.drop(socket, TRY_LATER)
        return wait or 0

    def receive(self, socket: Socket, text: str | bytes) -> None:
        if socket not in self._sockets:
            return
        phone = self._sockets[socket]
        if not isinstance(text, str):
            self.drop(socket, NONSENSE)
        elif phone is None:
            self._greet(socket, text)
        elif not self._allowed(socket, phone):
            self.drop(socket, TRY_LATER)
        elif text == "ping":
            socket.send("{}")
        elif self.host is None:
            # The phone keeps its message, and sends it again when a host is back.
            socket.send(_packed(host=False))
        else:
            self._tell_host(phone=phone, text=text)

    def _allowed(self, socket: Socket, phone: str) -> bool:
        return (self._members.get(phone) or self._visitors[socket]).take()

    def _phone_in(self, text: str | bytes) -> str | None:
        """A phone's key stops here: the kernel knows only a name that cannot be turned back into it."""
        hello = _HELLO.fullmatch(text) if isinstance(text, str) else None
        return hashlib.sha256(f"{self.code}:{hello[1]}".encode()).hexdigest()[:20] if hello else None

    def _greet(self, socket: Socket, text: str) -> None:
        if not (phone := self._phone_in(text)):
            self.drop(socket, NONSENSE)
            return
        if not self._allowed(socket, phone):
            self.drop(socket, TRY_LATER)
            return
        if phone in self.phones:
            self.drop(self.phones[phone], REPLACED)
        self._sockets[socket], self.phones[phone] = phone, socket
        socket.send(_packed(host=self.host is not None))
        if phone in self._views and self.host is None:
            socket.send(self._views[phone])
        self._tell_host(phone=phone, here=True)

    def disconnect(self, socket: Socket) -> None:
        self._visitors.pop(socket, None)
        if phone := self._sockets.pop(socket, None):
            del self.phones[phone]
            self._tell_host(phone=phone, here=False)

    def drop(self, socket: Socket, why: int) -> None:
        self.disconnect(socket)
        socket.close(why)

    def end(self, why: str) -> None:
        self._tell_host(ended=why)
        host, self.host = self.host, None
        for socket in list(self._sockets):
            self.drop(socket, ENDED)
        self.stop_listening()
        if host:
            host.close()


class Relay:
    """Every room on one server."""

    def __init__(self, clock: Clock = time.time) -> None:
        self._clock = clock
        self._channels: dict[str, Channel] = {}

    def find(self, code: str) -> Channel | None:
        self.sweep()
        return self._channels.get(code_key(code))

    def sweep(self) -> None:
        for channel in [each for each in self._channels.values() if each.expired]:
            self.end(channel, "The room has expired.")

    def end(self, channel: Channel, why: str) -> None:
        if self._channels.pop(code_key(channel.code), None):
            channel.end(why)

    def reclaim(self, key: str, *, from_host: bool) -> Channel | None:
        """The latest room with `key` whose kernel has gone, or with `from_host` even one that has not."""
        self.sweep()
        for channel in reversed(self._channels.values()):
            if key in (*channel.keys, channel.code) and (from_host or channel.host is None):
                if old := channel.host:
                    channel.host = None
                    old.send(_packed(ended="The room has moved to where this was opened again."))
                    old.close()
                return channel
        return None

    def create(self, code: str = "") -> Channel | None:
        """A new room, if need be in place of the oldest empty one. None if every room is in use."""
        self.sweep()
        if len(self._channels) >= limits.ROOMS:
            empty = next((each for each in self._channels.values() if not each.phones), None)
            if empty is None:
                return None
            self.end(empty, "This empty room was closed to make way for a new one.")
        channel = Channel(self._clock, code)
        self._channels[code_key(channel.code)] = channel
        return channel
