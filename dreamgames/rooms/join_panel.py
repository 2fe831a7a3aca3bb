"""The way into a room, on the host's screen: the QR code, the link, who is in, lock and close."""

from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

import ipywidgets

from dreamgames.render import svg
from dreamgames.render.html import Markup, style_sheet, tag
from dreamgames.rooms import adapters
from dreamgames.rooms.address import WayIn
from dreamgames.rooms.finder import RoomFinder
from dreamgames.rooms.room import Room
from dreamgames.rooms.roster import Roster
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted

SECONDS_TO_CONFIRM = 6


class AddressChoice:
    """Opens a room to the local network, on whichever of this computer's addresses the host chooses."""

    def __init__(self, screen: Screen, finder: RoomFinder) -> None:
        self._finder = finder
        self._listed_for: tuple[Room, str | None] | None = None
        self._address = kit.field(ipywidgets.Dropdown(description="This computer’s address"), "address")
        screen.observe(self._address, lambda _: self._show_buttons())
        self._open = screen.button("Let phones on this Wi-Fi join", self._listen, "primary")
        self._move = screen.button("Use this address", self._listen, "small")
        self.widget = kit.row(self._address, self._open, self._move, css="addresses")

    @property
    def _listening(self) -> str | None:
        room = self._finder.room
        return urlsplit(room.network).hostname if room and room.network else None

    def _listen(self) -> None:
        if room := self._finder.room:
            room.listen(adapters.listening_address(self._address.value))

    def refresh(self, room: Room, way: WayIn) -> None:
        needed = room.network is not None or way.reach == "this computer"
        if needed and self._listed_for != (room, room.network):
            self._listed_for = room, room.network
            self._list_addresses()
        kit.show(self.widget, needed and (room.network is None or len(self._address.options) > 1))
        self._show_buttons()

    def _list_addresses(self) -> None:
        found = adapters.on_this_computer()
        chosen = self._listening or adapters.usual_address(found)
        labels = {each.address: f"{each.address} ({each.name})" for each in found}
        if chosen:
            labels.setdefault(chosen, chosen)
        self._address.options = [(label, address) for address, label in labels.items()]
        self._address.value = chosen
        kit.show(self._address, list(labels) not in ([], [chosen]))

    def _show_buttons(self) -> None:
        kit.show(self._open, self._listening is None)
        kit.show(self._move, self._listening not in (None, self._address.value))


class JoinPanel:
    """`reopen` makes a new room, `note` ends the bar's line, and `tools` are buttons for the bar."""

    def __init__(
        self,
        screen: Screen,
        finder: RoomFinder,
        reopen: Callable[[], object],
        *,
        note: Callable[[], str] = str,
        tools: Sequence[kit.Widget] = (),
        for_class: bool = False,
    ) -> None:
        self._for_class = for_class
        self._screen, self.finder, self._note = screen, finder, note
        self._roster: Roster | None = None
        self._unfolded, self._confirming, self._drawn = True, False, ""
        self._status, self._why = kit.markup(css="grow"), kit.markup(css="why")
        self._picture, self._words = kit.markup(css="door-picture"), kit.markup()
        self._open = kit.row(
            screen.button("Open the class’s room", reopen, "primary")
            if for_class
            else screen.button("Open a room for phones", reopen)
        )
        self._fold = screen.button("Hide the code", lambda: self.unfold(not self._unfolded), "small")
        self._lock = screen.button("Lock", self._switch_lock, "small toggle")
        self._close = screen.button("Close the room", self._confirm_close, "small")
        self._addresses = AddressChoice(screen, finder)
        self._side = kit.column(css="door-side")
        self._main = kit.row(self._picture, self._side, css="door-main")
        self._details = kit.column(css="card")
        self._bar = kit.row(self._status, self._fold, self._lock, self._close, *tools, css="door-bar")
        styles = kit.markup(style_sheet(packaged("dreamgames.rooms", "static/host.css")), "hidden")
        self.widget = kit.column(styles, self._why, self._open, self._bar, self._details, css="door")
        finder.watchers.append(self.refresh)
        self.refresh()

    def fill(self, roster: Roster | None, *extras: kit.Widget) -> None:
        """What goes beside the code, for the room's activity."""
        self._roster = roster
        people, controls = ([roster.people], [roster.controls]) if roster else ([], [])
        self._side.children = [self._words, self._addresses.widget, *people, *extras]
        self._details.children = [self._main, *controls]
        self.refresh()

    def unfold(self, unfolded: bool, *, scroll: bool = False) -> None:
        """With `scroll`, the code and the link come into the window."""
        self._unfolded = unfolded
        kit.set_class(self.widget, "fold", scroll)
        if scroll:
            self._screen.scroll_into_view()
        self.refresh()

    def _confirm_close(self) -> None:
        room = self.finder.room
        if room and room.members and not self._confirming:
            self._set_confirming(True)
            room.loop.call_later(SECONDS_TO_CONFIRM, self._set_confirming, False)
        else:
            self._set_confirming(False)
            self.finder.close()

    def _set_confirming(self, confirming: bool) -> None:
        self._confirming = confirming
        self._close.description = "Yes, send everyone out" if confirming else "Close the room"
        kit.set_class(self._close, "primary", confirming)

    def _switch_lock(self) -> None:
        if room := self.finder.room:
            room.lock(not room.locked)
            self.refresh()

    def refresh(self) -> None:
        room, way, why = self.finder.room, self.finder.way_in, self.finder.why_closed
        self._why.value = tag("p", why, css="dg-card") if why else ""
        kit.show(self._open, way is None)
        kit.show(self._bar, way)
        kit.show(self._details, way and self._unfolded)
        if room is None or way is None:
            self._picture.value = self._words.value = self._drawn = ""
            return
        away = len(room.members.keys() - room.here)
        facts = (f"{away} away" if away else "", "locked" if room.locked else "", self._note())
        phones = tag(
            "b", f"{counted(len(room.members), 'student' if self._for_class else 'phone')} in the room"
        )
        self._status.value = tag("p", phones, *(f" · {fact}" for fact in facts if fact))
        folded = "Show the link" if self._for_class else "Code and players"
        self._fold.description = "Hide the code" if self._unfolded else folded
        self._lock.on = room.locked
        self._addresses.refresh(room, way)
        if self._roster:
            self._roster.refresh()
        if way.url != self._drawn:
            self._drawn, unreachable = way.url, way.reach == "this computer"
            kit.set_class(self._picture, "unreachable", unreachable)
            self._picture.value = _no_way_picture() if unreachable else _qr_picture(way.url)
            self._words.value = _invitation(way, room.network is not None) + kit.copyable(way.url, "the link")


def _qr_picture(url: str) -> Markup:
    import segno

    picture = segno.make_qr(url, error="m").svg_data_uri(border=3, dark="#000", light="#fff", omitsize=True)
    return tag("img", css="dg-qr", alt="QR code of the room’s link", src=picture)


def _no_way_picture() -> Markup:
    phone = (
        '<g fill="none" stroke="#8d7a92" stroke-width="4" stroke-linecap="round">'
        '<rect x="34" y="18" width="32" height="60" rx="7"/><path d="M46 69h8M20 82L80 14"/></g>'
    )
    return svg.image(svg.document(100, 100, phone), "", "dg-no-qr")


def _invitation(way: WayIn, listening: bool) -> Markup:
    if way.reach == "this computer":
        offer = (
            "The room listens on an address that only this computer can reach."
            if listening
            else "You can open this room, and nothing else, to the local network. JupyterLab stays private."
        )
        return tag("h2", "Phones cannot get in yet") + tag(
            "p", f"This link works only on this computer. {offer}"
        )
    advice = "Point a phone’s camera at the code, or open the link."
    if way.reach == "this network":
        advice = (
            "Phones must be on the same Wi-Fi as this computer. If one cannot open "
            "the link, a firewall or a guest network is in the way: try a phone’s hotspot."
        )
    return tag("h2", "Scan to join") + tag("p", advice)
