"""A room as the kernel holds it: who has joined, what each phone is shown, and what each may do."""

import json
import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dreamgames.engine.names import check_distinct, checked_name
from dreamgames.errors import DreamGamesError, IllegalActionError
from dreamgames.rooms import blocks, limits
from dreamgames.rooms.block_model import Sent, inputs
from dreamgames.rooms.blocks import Art, Block, Data
from dreamgames.rooms.link import Link, Message, RoomError, own_server

# The big screen follows a burst of answers in one step.
SETTLE = 0.12
# A picture this small costs less in the compressed socket than in a request of its own.
INLINE = 2500
TROUBLE = "Something went wrong at the host’s screen."


class Envelope(BaseModel):
    """As much of a message as is needed to answer it."""

    id: Annotated[str, Field(min_length=1, max_length=32)]


class PhoneMessage(Envelope):
    """Everything that a phone can say. The block named by `at` checks `value`."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
    at: Annotated[str, Field(max_length=200)]
    value: int | float | str | list[int]


class RoomActivity(ABC):
    """What goes on in a room. The next kernel finds the room by `topic`, and its memo under that name."""

    topic: str
    title: str
    theme: str
    # For its prose blocks.
    styles: Art | None = None
    # Whether it has yet to return to where an earlier kernel left it.
    catching_up = False

    @abstractmethod
    def joining_screen(self, phone: str) -> list[Block]: ...

    @abstractmethod
    def member_screen(self, phone: str) -> list[Block]: ...

    @abstractmethod
    def memo(self) -> Data:
        """What the server keeps for the next kernel. No phone is sent it."""

    def heard(self, phone: str) -> None:  # noqa: B027
        """Called once a phone's message has been accepted."""

    def save(self) -> None:  # noqa: B027
        """Called before any phone hears that its message counted."""

    def place(self, phone: str) -> str:
        """In a lasting room, the page goes back to its top when this changes."""
        return ""

    def keys(self) -> list[str]:
        return [notebook_key(self.topic)]

    def badge(self, phone: str) -> Art | None:
        return None


def _id_in(text: str) -> str:
    try:
        return Envelope.model_validate_json(text).id
    except ValidationError:
        return ""


def notebook_key(topic: str) -> str:
    """Names a room so that the same cell finds it again after a restart."""
    return f"{topic}:{os.environ.get('JPY_SESSION_NAME') or os.getcwd()}"


class Room:
    """`members` maps each phone that has joined to its name, and `here` holds the phones connected now.

    A room that a dead kernel left under `key` is taken up again, with what it kept in `recalled`.
    Without `create` there may be none, and then `is_open` is false. `own_key` finds it next time too.
    With a `code` of the host's own the room is `lasting`: its link is the same whenever it opens.
    """

    def __init__(
        self,
        key: str,
        report: Callable[[Exception], None],
        own_key: str,
        *,
        create: bool = True,
        take_over: bool = False,
        code: str = "",
    ) -> None:
        server = own_server()
        self.server_url, self._report = server.url, report
        self._link = Link(server, self._receive)
        self.loop = self._link.loop
        self.is_open = self.is_closed_by_host = False
        wish = {"protocol": limits.PROTOCOL, "key": key, "create": create, "take_over": take_over}
        try:
            found = self._link.ask({**wish, "code": code})
            self.is_open = bool(found)
        finally:
            if not self.is_open:
                self._link.close()
        memo = found.get("memo") or {}
        self.code: str = found.get("code", "")
        self.lasting = bool(code)
        self.network: str | None = found.get("network")
        self._own_key = own_key
        self.members: dict[str, str] = memo.get("members", {})
        self.locked: bool = memo.get("locked", False)
        self.recalled: dict[str, Data] = memo.get("activity", {})
        self.here: set[str] = set(found.get("here", ()))
        self.why_closed = ""
        self.activity: RoomActivity | None = None
        self.watchers: list[Callable[[], None]] = []
        self.on_removed: list[Callable[[str], None]] = []
        self._removed: list[str] = memo.get("removed", [])
        self._answered: dict[str, deque[tuple[str, str | None]]] = {}
        self._acks: list[tuple[str, str, str | None]] = []
        self._early: list[Message] = []
        # Each phone's latest answer to a screen that the activity has yet to bring back.
        self._held: dict[str, str] = {}
        self._stale: set[str] = set()
        self._shown: dict[str, str] = {}
        self._pictures: set[str] = set()
        self._flush_due = self._watchers_due = False

    def __repr__(self) -> str:
        return f"<A room with {len(self.members)} joined>"

    def run(self, activity: RoomActivity) -> None:
        self.activity, self.recalled = activity, {}
        while self._early:
            self._receive(self._early.pop(0))
        self.refresh()

    def phone_of(self, name: str) -> str | None:
        return next((phone for phone, each in self.members.items() if each == name), None)

    def check_space(self, phone: str) -> None:
        if phone not in self.members and len(self.members) >= limits.CLASS_SIZE:
            raise IllegalActionError(f"This room is full: it holds {limits.CLASS_SIZE}.")

    def admit(self, phone: str, name: str) -> None:
        self.check_space(phone)
        self.rename(phone, name)

    def rename(self, phone: str, name: str) -> None:
        name = checked_name(name)
        check_distinct([*(other for each, other in self.members.items() if each != phone), name])
        self.members[phone] = name
        self.refresh(phone)

    def release(self, phone: str) -> None:
        """Send a phone back to the joining screen."""
        self.members.pop(phone, None)
        self._answered.pop(phone, None)
        self.refresh()

    def remove(self, phone: str) -> None:
        """That phone cannot join again."""
        self.release(phone)
        self._removed.append(phone)
        for forget in self.on_removed:
            forget(phone)

    def lock(self, locked: bool = True) -> None:
        """Nobody new may join a locked room. Those who have joined can still come back."""
        self.locked = locked
        self.refresh()

    def listen(self, address: str) -> None:
        """Have the server offer this room, and nothing else, on another of this computer's addresses."""
        # Listening afresh would change the port under the phones of a room that was taken up again.
        if urlsplit(self.network or "").hostname != address:
            self.network = self._link.ask({"listen": address})["network"]
            self._tell_watchers()

    def close(self) -> None:
        if self.is_open:
            self.is_closed_by_host = True
            try:
                self._link.ask({"close": True})
            except RoomError:
                # With no server there is no room left to close.
                pass
            finally:
                self._end("")

    def leave(self) -> None:
        """The phones wait for the next host, as they do when a kernel dies."""
        if self.is_open:
            self.flush()
            self._end("")

    def _end(self, why: str) -> None:
        self.is_open, self.why_closed = False, why
        self.here.clear()
        self._link.close()
        self._tell_watchers()

    def refresh(self, phone: str | None = None) -> None:
        """Bring one phone, or all of them, up to date as soon as the kernel is free."""
        self._stale.update(self.here if phone is None else [phone])
        if self.is_open and not self._flush_due:
            self._flush_due = True
            self.loop.call_soon_threadsafe(self._guarded, self.flush)

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as problem:
            self._report(problem)

    def _screen(self, phone: str) -> list[Block]:
        assert self.activity is not None
        if phone in self.members:
            return self.activity.member_screen(phone)
        if phone in self._removed:
            return [blocks.text("You are out of this room", "The host removed this phone.", "hero")]
        if self.locked:
            return [blocks.text("This room is locked", "Ask the host to unlock it.", "hero")]
        return self.activity.joining_screen(phone)

    def _safe_screen(self, phone: str) -> list[Block]:
        """One phone's trouble must not hold back the others' screens."""
        try:
            return self._screen(phone)
        except Exception as problem:
            self._report(problem)
            return [blocks.text("One moment", TROUBLE, "hero")]

    def flush(self) -> None:
        """Send the screens that have changed, the memo and the acknowledgements, as one message."""
        while self._held and self.activity and not self.activity.catching_up:
            phone = next(iter(self._held))
            self._answer(phone, self._held.pop(phone))
            self._stale.add(phone)
        self._flush_due = False
        if not self.is_open or self.activity is None:
            return
        # If this fails no phone is answered, so each keeps what it sent.
        self.activity.save()
        acks, self._acks = self._acks, []
        news: Data = {}
        try:
            news = self._news(self.activity)
        finally:
            # Phones get their answers even if the rest cannot be made.
            self._link.send({**news, "acks": acks})
        if not self._watchers_due:
            self._watchers_due = True
            self.loop.call_later(SETTLE, self._tell_watchers)

    def _news(self, activity: RoomActivity) -> Data:
        memo = {
            "members": self.members,
            "locked": self.locked,
            "removed": self._removed,
            "activity": {activity.topic: activity.memo()},
        }
        pictures: dict[str, str] = {}

        def named(each: Art | Sent) -> object:
            if isinstance(each, Sent):
                return each.data
            if len(each.picture) <= INLINE and each is not activity.styles:
                return each.picture
            if each.name not in self._pictures:
                self._pictures.add(each.name)
                pictures[each.name] = each.picture
            return each.name

        if len(self._pictures) > limits.PICTURES // 2:
            # The server forgets its oldest pictures, so those still in use are sent afresh.
            self._pictures.clear()
        views = {}
        stale, self._stale = self._stale & self.here, set()
        for phone in stale:
            view: Data = {
                "title": activity.title,
                "theme": activity.theme,
                "me": blocks.item(self.members.get(phone, ""), art=activity.badge(phone)),
                "blocks": self._safe_screen(phone),
            }
            if self.lasting:
                view |= {"lasting": True, "styles": activity.styles, "place": activity.place(phone)}
            if (
                packed := json.dumps({"view": view}, default=named, separators=(",", ":"))
            ) != self._shown.get(phone):
                self._shown[phone] = views[phone] = packed
        keys = [self._own_key, *activity.keys()]
        return {
            "keys": keys,
            "memo": memo,
            "members": list(self.members),
            "pictures": pictures,
            "views": views,
        }

    def _tell_watchers(self) -> None:
        self._watchers_due = False
        for watcher in list(self.watchers):
            self._guarded(watcher)

    def _receive(self, message: Message) -> None:
        if not self.is_open:
            return
        if "ended" in message:
            self._end(message["ended"])
            return
        phone = message["phone"]
        if "here" in message:
            (self.here.add if message["here"] else self.here.discard)(phone)
            self._shown.pop(phone, None)
        elif self.activity is None:
            self._early.append(message)
        else:
            self._answer(phone, message["text"])
        self.refresh(phone)

    def _answer(self, phone: str, text: str) -> None:
        try:
            action = PhoneMessage.model_validate_json(text)
        except ValidationError:
            self._acks.append((phone, _id_in(text), "The host could not read that message."))
            return
        if self._is_ahead(phone, action):
            self._held[phone] = text
            return
        earlier = dict(self._answered.get(phone, ()))
        problem = earlier[action.id] if action.id in earlier else self._act(phone, action)
        if phone in self.members and action.id not in earlier:
            self._answered.setdefault(phone, deque(maxlen=64)).append((action.id, problem))
        self._acks.append((phone, action.id, problem))

    def _is_ahead(self, phone: str, action: PhoneMessage) -> bool:
        if not (self.activity and self.activity.catching_up and phone in self.members):
            return False
        return all(block.data.get("at") != action.at for block in self._safe_screen(phone))

    def _act(self, phone: str, action: PhoneMessage) -> str | None:
        """Why the action was refused, or None."""
        try:
            for block in inputs(self._screen(phone)):
                if block.at == action.at:
                    block.accept(action.value)
                    assert self.activity is not None
                    self.activity.heard(phone)
                    return None
        except DreamGamesError as problem:
            return str(problem)
        except Exception as problem:
            self._report(problem)
            return TROUBLE
        return "That came too late: the room has moved on."
