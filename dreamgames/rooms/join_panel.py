"""The way into a room, on the host's screen: the QR code, the link, who is in, lock and close."""

from collections.abc import Callable, Sequence
from html import escape
from importlib.resources import files

import segno

from dreamgames.render import svg
from dreamgames.rooms import address
from dreamgames.rooms.link import RoomError
from dreamgames.rooms.room import Room
from dreamgames.rooms.roster import Roster
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted

STYLES = (files("dreamgames.rooms") / "static" / "host.css").read_text(encoding="utf-8")


def qr_picture(url: str) -> str:
    code = segno.make_qr(url, error="m")
    picture = code.svg_data_uri(border=3, dark="#000", light="#fff", omitsize=True)
    return f'<img class="dg-qr" alt="QR code of the room’s link" src="{escape(picture)}">'


def chip(name: str, note: str = "", badge: str = "", *, away: bool = False) -> str:
    """`badge` is markup."""
    words = f'<span class="dg-soft">{escape(note)}</span>' if note else ""
    return f'<li class="{"dg-away" if away else ""}">{badge}<bdi>{escape(name)}</bdi>{words}</li>'


class JoinPanel:
    """`reopen` makes a new room. `people` is markup for who is in, and `roster` replaces the plain one."""

    def __init__(
        self,
        screen: Screen,
        reopen: Callable[[], object],
        *,
        note: Callable[[], str] = str,
        people: Callable[[], str] | None = None,
        roster: kit.Widget | None = None,
        tools: Sequence[kit.Widget] = (),
    ) -> None:
        self.room: Room | None = None
        self.problem = ""
        self._screen, self._note, self._people_markup = screen, note, people or self._members
        self._unfolded, self._drawn = True, ""
        self._roster = None if roster else Roster(screen, self._rename, {"Remove": self._remove})
        self._status, self._why = kit.html(css="grow"), kit.html(css="why")
        self._picture, self._words, self._people = kit.html(css="door-picture"), kit.html(), kit.html()
        self._open = screen.button("Open a room for phones", reopen)
        self._fold = screen.button("Hide the code", lambda: self.unfold(not self._unfolded), "small")
        self._lock = screen.button("Lock", self._switch_lock, "small toggle")
        self._close = screen.button("Close the room", self._confirm_close, "small")
        self._network = screen.button("Let phones on this Wi-Fi join", self.listen, "primary")
        self.extras = kit.column()
        side = kit.column(self._words, kit.row(self._network), self._people, self.extras, css="door-side")
        controls = self._roster.widget if self._roster else roster
        self._details = kit.column(kit.row(self._picture, side, css="door-main"), controls, css="card")
        self._bar = kit.row(self._status, self._fold, self._lock, self._close, *tools, css="door-bar")
        styles = kit.html(f"<style>{STYLES}</style>", "hidden")
        self.widget = kit.column(styles, self._why, kit.row(self._open), self._bar, self._details, css="door")
        screen.on_page(lambda _: self.refresh())
        self.refresh()

    @property
    def is_open(self) -> bool:
        return self.room is not None and self.room.is_open

    @property
    def way(self) -> address.Way | None:
        if self.room is None or not self.room.is_open:
            return None
        page = self._screen.page
        public = f"{page.origin}{page.base_url}" if page and page.origin.startswith("http") else None
        return address.way_in(self.room.code, self.room.server_url, public, self.room.network)

    @property
    def url(self) -> str | None:
        return way.url if (way := self.way) else None

    def connect(self, make: Callable[[], Room], *, quiet: bool = False) -> Room | None:
        """The room that `make` opens, or None with the reason shown, unless `quiet`."""
        self.problem = ""
        try:
            room = make()
        except RoomError as problem:
            self.problem = "" if quiet else str(problem)
            self._screen.announce(self.problem)
            self.refresh()
            return None
        if room.is_open and room is not self.room:
            self.room = room
            room.watchers.append(self.refresh)
        self.refresh()
        return room if room.is_open else None

    def listen(self, wish: str | None = None) -> None:
        if self.room is not None:
            self.room.listen(address.listening_address(wish))
            self.refresh()

    def unfold(self, unfolded: bool) -> None:
        self._unfolded = unfolded
        self.refresh()

    def close(self) -> None:
        if self.room is not None:
            self.room.close()

    def _confirm_close(self) -> None:
        if self.room and self.room.members and not kit.has_class(self._close, "primary"):
            self._close.description = "Yes, send everyone out"
            kit.set_class(self._close, "primary", True)
            self.room.loop.call_later(6, self._calm_close)
        else:
            self._calm_close()
            self.close()

    def _calm_close(self) -> None:
        self._close.description = "Close the room"
        kit.set_class(self._close, "primary", False)

    def _switch_lock(self) -> None:
        if self.room:
            self.room.lock(not self.room.locked)
            self.refresh()

    def _rename(self, name: str, new: str) -> None:
        if self.room and (phone := self.room.phone_of(name)):
            self.room.rename(phone, new)

    def _remove(self, name: str) -> None:
        if self.room and (phone := self.room.phone_of(name)):
            self.room.remove(phone)

    def _members(self) -> str:
        assert self.room is not None
        here = self.room.here
        chips = (
            chip(name, "" if phone in here else "away", away=phone not in here)
            for phone, name in reversed(self.room.members.items())
        )
        listing = f'<ul class="dg-chips">{"".join(chips)}</ul>'
        return kit.scrolling(listing, "Who has joined", "dg-crowd") if self.room.members else ""

    def refresh(self) -> None:
        room, way = self.room, self.way
        why = self.problem or (room.why_closed if room else "")
        self._why.value = f'<p class="dg-card">{escape(why)}</p>' if why else ""
        kit.show(self._open, way is None)
        kit.show(self._bar, way)
        kit.show(self._details, way and self._unfolded)
        if room is None or way is None:
            self._picture.value = self._words.value = self._drawn = ""
            return
        away = len(room.members.keys() - room.here)
        facts = (f"{away} away" if away else "", "locked" if room.locked else "", self._note())
        said = "".join(f" · {escape(fact)}" for fact in facts if fact)
        self._status.value = f"<p><b>{counted(len(room.members), 'phone')} in the room</b>{said}</p>"
        self._fold.description = "Hide the code" if self._unfolded else "Code and players"
        self._lock.on = room.locked
        kit.show(self._network, way.reach == "this computer" and room.network is None)
        self._people.value = self._people_markup()
        if self._roster:
            self._roster.show(list(room.members.values()))
        if way.url != self._drawn:
            self._drawn = way.url
            self._picture.value = _no_way_picture() if way.reach == "this computer" else qr_picture(way.url)
            self._words.value = _invitation(way, room.network is not None) + str(
                kit.copyable(way.url, "the link")
            )


def _no_way_picture() -> str:
    phone = (
        '<g fill="none" stroke="#8d7a92" stroke-width="4" stroke-linecap="round">'
        '<rect x="34" y="18" width="32" height="60" rx="7"/><path d="M46 69h8M20 82L80 14"/></g>'
    )
    return svg.image(svg.document(100, 100, phone), "", "dg-no-qr")


def _invitation(way: address.Way, listening: bool) -> str:
    if way.reach == "anywhere":
        return "<h2>Scan to join</h2><p>Point a phone’s camera at the code, or open the link.</p>"
    if way.reach == "this network":
        return (
            "<h2>Scan to join</h2><p>Phones must be on the same Wi-Fi as this computer. If one cannot open "
            "the link, a firewall or a guest network is in the way: try a phone’s hotspot.</p>"
        )
    offer = (
        "The room listens on an address that only this computer can reach."
        if listening
        else "You can open this room, and nothing else, to the local network. JupyterLab stays private."
    )
    return f"<h2>Phones cannot get in yet</h2><p>This link works only on this computer. {offer}</p>"
