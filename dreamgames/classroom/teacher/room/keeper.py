"""Opens the room of whichever class is open, at the same link each time, and finds it after a restart."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from dreamgames.classroom.records.room_facts import ROOM, RoomLink
from dreamgames.classroom.student.room.class_room import ClassRoom
from dreamgames.classroom.teacher.session import TeacherSession
from dreamgames.rooms import adapters, limits
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.link import RoomError
from dreamgames.rooms.relay import new_code
from dreamgames.rooms.room import Room
from dreamgames.storage import facts

# The codes of the rooms that this kernel has hosted, which a cell that is run again may take over.
_hosted: set[str] = set()


class RoomKeeper:
    """`changed` is called as students work, and as the room opens and closes."""

    def __init__(self, teacher: TeacherSession, changed: Callable[[], object]) -> None:
        self._teacher, self._changed = teacher, changed
        self._latest: ClassRoom | None = None
        self._tried: object = None
        self.finder = RoomFinder(teacher.screen, "class", self._entered, lasting=True)
        self.finder.watchers.append(self._heard)

    @property
    def class_room(self) -> ClassRoom | None:
        return self._latest if self._latest and self._latest.room.is_open else None

    @property
    def _link(self) -> RoomLink | None:
        return self._teacher.record.facts.latest(RoomLink, ROOM)

    def _left_open(self) -> RoomLink | None:
        link = self._link
        return link if link and facts.now() - link.opened < 1000 * limits.LIFE_SECONDS else None

    def _keep(self, link: RoomLink) -> None:
        if link != self._link:
            with self._teacher.store.changing() as record:
                record.facts.add(link, ROOM)

    def open(self) -> None:
        link = self._link
        self.finder.open_lasting(link.code if link else new_code(), take_over=True)

    def new_link(self) -> None:
        """The old link stops working, and everybody is signed out."""
        self.finder.close()
        self._keep(RoomLink(code=new_code()))
        self.open()

    def follow(self) -> None:
        """Keep up with the panel. Another class's students wait, as they do while a kernel restarts."""
        record, running = self._teacher.record, self.class_room
        if running and running.record is record:
            running.follow()
            return
        if running:
            self._latest = None
            running.room.close() if running.record.facts.is_deleted else running.room.leave()
        trying = record.id, self.finder.follows_a_panel
        if trying != self._tried:
            self._tried = trying
            if link := self._left_open():
                self.finder.open_lasting(
                    link.code, take_over=link.code in _hosted or self.finder.follows_a_panel
                )

    def _entered(self, room: Room) -> None:
        link = self._left_open() or RoomLink(code=room.code, opened=facts.now())
        self._keep(link)
        _hosted.add(room.code)
        if link.address:
            with suppress(RoomError):
                room.listen(adapters.listening_address(link.address))
        self._latest = ClassRoom(self._teacher.record, room, link.opened, self._teacher.store.flush)

    def _heard(self) -> None:
        latest = self._latest
        if latest and latest.record is self._teacher.record and (link := self._link):
            if latest.room.is_open:
                self._keep(
                    link.model_copy(update={"address": urlsplit(latest.room.network or "").hostname or ""})
                )
            else:
                self._latest = None
                if latest.room.is_closed_by_host:
                    self._keep(RoomLink(code=link.code))
        self._changed()
