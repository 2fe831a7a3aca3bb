"""A lesson as the room sees it: the current question, and what each phone has done at each."""

from dreamgames.engine import chance
from dreamgames.rooms import blocks
from dreamgames.rooms.aliases import joining_with_alias
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, Welcome
from dreamgames.rooms.blocks import Block, Data
from dreamgames.rooms.room import Room, RoomActivity


class LessonOnPhones(RoomActivity):
    theme = THEME.name

    def __init__(self, topic: str, title: str) -> None:
        self.topic, self.title = topic, title
        self._room: Room | None = None
        self._key = ""
        self._ask: Ask = Welcome()
        self._seed = chance.checked_seed(None)
        self._kept: dict[str, dict[str, Data]] = {}

    def enter(self, room: Room) -> None:
        self._room = room
        recalled = room.recalled.get(self.topic, {})
        self._seed, self._kept = recalled.get("seed", self._seed), recalled.get("kept", {})
        room.run(self)

    def ask(self, key: str, ask: Ask) -> None:
        self._key, self._ask = blocks.digest(key), ask
        if self._room:
            self._room.refresh()

    def progress(self) -> str:
        if not (self._room and self._ask.count):
            return ""
        kept = self._kept.get(self._key, {})
        done = sum(kept.get(phone, {}).get("count", 0) >= self._ask.count for phone in self._room.members)
        return f"{done} finished"

    def joining_screen(self, phone: str) -> list[Block]:
        assert self._room is not None
        return joining_with_alias(self._room, phone)

    def member_screen(self, phone: str) -> list[Block]:
        assert self._room is not None
        seed = chance.draw(self._seed, f"{self._key}:{phone}", 0, 2**chance.SEED_BITS)
        kept = self._kept.setdefault(self._key, {}).setdefault(phone, {})
        return self._ask.screen(PhoneAtQuestion(phone, self._room.members[phone], self._key, seed, kept))

    def memo(self) -> Data:
        return {"seed": self._seed, "kept": self._kept}
