"""The frame round every panel: it shows errors, speaks to screen readers, and links to the browser."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any, Literal, ParamSpec

import ipywidgets

from dreamgames.errors import DreamGamesError
from dreamgames.render.html import style_sheet, tag
from dreamgames.storage.files import LettersInDoubt, size_words
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Bridge, Page, Rescue, lean
from dreamgames.widgets.tasks import KernelThread, Task

P = ParamSpec("P")
# Both clicks of a double click arrive, even if the first disables the button.
DOUBLE_CLICK = 0.45
# In CSS pixels: a panel in JupyterLab on a laptop, and where the stylesheets go to one column.
USUAL_WIDTH = 1200
NARROW = 644


class Screen:
    """`root` is the widget to display. `css` is added to the kit's styles.

    `stored` and `stored_for_tab` are what the browser keeps, as far as this panel knows. `width` is the room
    inside the panel, in CSS pixels.
    """

    def __init__(self, css: str = "", theme: str = "classic") -> None:
        self.page: Page | None = None
        self.stored: dict[str, str] = {}
        self.stored_for_tab: dict[str, str] = {}
        self.storage_failures = 0
        self.large = False
        self.width = USUAL_WIDTH
        self._width_watchers: list[Callable[[], None]] = []
        self.rescues: tuple[Rescue, ...] = ()
        self._thread = KernelThread()
        self._page_watchers: list[Callable[[Page], None]] = []
        self._return_watchers: list[Callable[[], None]] = []
        self._unsent: dict[str, dict[str, Any]] = {"save_notebook": {"save_notebook": True}}
        self._receivers: dict[str, tuple[int, Callable[[bytes, str], None]]] = {}
        self._arriving: dict[tuple[str, int], bytearray] = {}
        self._warned: set[str] = set()
        self.bridge = Bridge()
        self.bridge.add_class("dg-bridge")
        self.bridge.on_msg(self.guard(self._receive))
        self._words, self._showing_error = kit.markup(), False
        self._dismiss = self.button("OK", self.clear_notice, "small")
        self._notice = kit.row(self._words, self._dismiss, css="notice hidden")
        self._body = kit.column(css="body")
        styles = kit.markup(style_sheet(lean(css)), "hidden")
        self.root = ipywidgets.VBox([self.bridge, styles, self._notice, self._body])
        for name in ("dg", "mathjax_ignore", "tex2jax_ignore"):
            self.root.add_class(name)
        self.set_theme(theme)

    def show(self, *widgets: kit.Widget) -> None:
        self._body.children = widgets

    def set_theme(self, theme: str) -> None:
        kit.set_class(self.root, "friends", theme == "friends")

    def notify(self, words: str, kind: Literal["error", "info"] = "error", *answers: kit.Widget) -> None:
        old, self._notice.children = self._notice.children[1:], (self._words, *(answers or [self._dismiss]))
        kit.discard(*(each for each in old if each is not self._dismiss))
        self._words.value = tag("p", words)
        # A question that is passed over goes at the next press, as an error does.
        self._showing_error = kind == "error" or bool(answers)
        kit.set_class(self._notice, "error", kind == "error")
        kit.show(self._notice)
        self.announce(words)

    def warn_once(self, topic: str, words: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self.notify(words, "info")

    def clear_notice(self) -> None:
        self._words.value, self._showing_error = "", False
        kit.show(self._notice, False)

    def clear_error(self) -> None:
        if self._showing_error:
            self.clear_notice()

    def report(self, problem: Exception) -> None:
        if isinstance(problem, DreamGamesError):
            self.notify(str(problem))
        else:
            logging.getLogger("dreamgames").error("A panel's callback failed", exc_info=problem)
            self.notify(f"Something went wrong ({type(problem).__name__}: {problem}). Nothing is lost.")

    def guard(self, callback: Callable[P, object]) -> Callable[P, None]:
        """`callback`, with its errors shown in the panel instead of in a log that nobody reads.

        It runs on the kernel's own thread, wherever it is called from, so no two callbacks ever overlap.
        """

        def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
            def call() -> None:
                try:
                    callback(*args, **kwargs)
                except Exception as problem:
                    self.report(problem)

            self._thread.run(call)

        return guarded

    def task(self) -> Task:
        return Task(self.report)

    def button(
        self, label: str, action: Callable[[], object], css: str = "", *, key: str = "", name: str = ""
    ) -> kit.Widget:
        """A button on which a double click is one action, unless `css` has "repeat".

        In `css`, "primary", "big" and "small" set the look, and "next" is where lost focus goes.
        `key` presses it, and `name` is what a screen reader says in place of the label.
        """
        button = kit.styled(kit.Button(description=label, tooltip=name or None), f"button {css}")
        kit.styled(button, " ".join(f"key-{each}" for each in key.split()) + (" named" if name else ""))
        pressed = -math.inf

        def press(_: object) -> None:
            nonlocal pressed
            if button.disabled or (time.monotonic() - pressed < DOUBLE_CLICK and "repeat" not in css):
                return
            pressed = time.monotonic()
            self.clear_error()
            action()

        button.on_click(self.guard(press))
        return button

    def upload_button(
        self,
        label: str,
        receive: Callable[[bytes, str], None],
        *,
        accept: str,
        limit: int,
        multiple: bool = False,
    ) -> kit.Widget:
        """Calls `receive(data, name)` for each file chosen. A file past `limit` never leaves the browser."""
        button = self.button(label, lambda: None)
        mark = f"dg-upload-{len(self._receivers)}"
        button.add_class(mark)
        self._receivers[mark] = limit, receive
        self.bridge.add_upload(mark, accept=accept, limit=limit, multiple=multiple)
        return button

    def download_button(self, label: str, make: Callable[[], tuple[str, bytes]], css: str = "") -> kit.Widget:
        """`make` gives the file's name and contents at each press, so the page never holds them."""

        def send() -> None:
            name, data = make()
            self.bridge.send({"download": name}, [data])

        return self.button(label, send, css)

    def switch(
        self, label: str, changed: Callable[[bool], object], css: str = "", *, key: str = ""
    ) -> kit.Widget:
        """A small button that stays on or off. Setting its `on` does not call `changed`."""

        def flip() -> None:
            button.on = not button.on
            changed(button.on)

        button = self.button(label, flip, f"small toggle {css}", key=key)
        return button

    def projector_button(self) -> kit.Widget:
        return self.switch("Projector", self.set_large, "projector")

    def set_large(self, large: bool) -> None:
        self.large = large
        kit.set_class(self.root, "large", large)
        self._tell_resized()

    def observe(self, widget: kit.Widget, callback: Callable[[Any], object]) -> kit.Widget:
        """Call `callback` with each new value of `widget`."""
        widget.observe(self.guard(lambda change: callback(change["new"])), "value")
        return widget

    def on_enter(self, box: kit.Widget, action: Callable[[], object]) -> None:
        box.on_msg(self.guard(lambda _, message, __: message.get("event") == "submit" and action()))

    def announce(self, words: str) -> None:
        if words:
            self.bridge.send({"say": words})

    def focus(self, widget: kit.Widget) -> None:
        """Move focus to `widget` as soon as it shows, unless the player is busy outside this panel."""
        mark = f"dg-id-{widget.model_id}"
        widget.add_class(mark)
        self.bridge.send({"focus": mark})

    def scroll_into_view(self, widget: kit.Widget | None = None) -> None:
        """Bring `widget`, or else the part marked "fold", into the window."""
        if widget is not None:
            widget.add_class(f"dg-id-{widget.model_id}")
        self._send_when_shown({"scroll": "dg-fold" if widget is None else f"dg-id-{widget.model_id}"})

    def invite_focus(self) -> None:
        """Take focus from the cell that has just made this panel, or from the empty one after it."""
        self._send_when_shown({"invite": True})

    def _send_when_shown(self, message: dict[str, Any], topic: str = "") -> None:
        """Until a browser shows the panel, the latest message on each topic waits."""
        if self.page is None:
            self._unsent[topic or next(iter(message))] = message
        else:
            self.bridge.send(message)

    def store(self, key: str, value: str | None, *, for_tab: bool = False) -> None:
        """Keep text in the browser, or forget it with None. It comes back in the next `Page`."""
        area = "sessionStorage" if for_tab else "localStorage"
        known = self.stored_for_tab if for_tab else self.stored
        if value is None:
            known.pop(key, None)
        else:
            known[key] = value
        self._send_when_shown({"store": {"area": area, "key": key, "value": value}}, f"{area} {key}")

    def store_facts(self, key: str, head: str, lines: Sequence[str]) -> None:
        """Have the page that is showing merge these into its document of facts. `stored` does not follow."""
        self.bridge.send({"store_facts": {"key": key, "head": head, "lines": lines}})

    def offer_if_server_goes(self, *rescues: Rescue) -> None:
        """Replace what the page would offer. Each key is one given to `store`, for the tab or not."""
        if rescues != self.rescues:
            self.rescues = rescues
            self._send_rescues()

    def _send_rescues(self) -> None:
        self._send_when_shown({"rescues": [asdict(each) for each in self.rescues]})

    def on_page(self, watcher: Callable[[Page], None]) -> None:
        """Call `watcher` whenever a browser shows the panel: at first, and after each reload."""
        self._page_watchers.append(self.guard(watcher))

    def on_return(self, watcher: Callable[[], object]) -> None:
        """Call `watcher` when the user comes back from another tab or window, where they may have worked."""
        self._return_watchers.append(self.guard(watcher))

    @property
    def narrow(self) -> bool:
        return self.width <= NARROW

    def on_resize(self, watcher: Callable[[], object]) -> None:
        """Call `watcher` when `width` or `large` has changed, to draw again whatever was drawn for it."""
        self._width_watchers.append(self.guard(watcher))

    def _resize(self, width: int) -> None:
        if width and width != self.width:
            self.width = width
            self._tell_resized()

    def _tell_resized(self) -> None:
        for watcher in list(self._width_watchers):
            watcher()

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if "page" in message:
            self._meet(Page(**message["page"]))
        elif "width" in message:
            self._resize(message["width"])
        elif "returned" in message:
            for watcher in self._return_watchers:
                watcher()
        elif "file" in message:
            self._receive_file(message["file"], b"".join(buffers))
        elif "storage_failed" in message:
            words = "This browser will not keep a copy. Keep a code or a file to be safe."
            if message["storage_failed"] == "facts":
                self.storage_failures += 1
                self.notify(words, "info")
            else:
                self.warn_once("browser", words)

    def _meet(self, page: Page) -> None:
        is_new = self.page is None
        carrying_on = is_new and page.carrying_on
        self.page = page = replace(page, carrying_on=carrying_on, place=page.place or page.path)
        # What was stored while no page was showing is about to be sent.
        self.stored = {**page.stored, **(self.stored if is_new else {})}
        self.stored_for_tab = {**page.stored_for_tab, **(self.stored_for_tab if is_new else {})}
        kit.set_class(self.root, "app", page.in_app)
        self._resize(page.width)
        for waiting in self._unsent.values():
            self.bridge.send(waiting)
        self._unsent.clear()
        if not is_new:
            self._send_rescues()
        if carrying_on or not is_new:
            self.bridge.send({"reclaim_focus": True})
        for watcher in list(self._page_watchers):
            watcher(page)

    def _receive_file(self, piece: dict[str, Any], data: bytes) -> None:
        limit, receive = self._receivers[piece["id"]]
        if piece["size"] > limit:
            raise DreamGamesError(f"{piece['name']} is too large: the limit is {size_words(limit)}.")
        key = piece["name"], piece["size"]
        self._arriving.setdefault(key, bytearray())[piece["start"] :] = data
        if piece["last"]:
            self._hand_over(receive, bytes(self._arriving.pop(key)), piece["name"])

    def _hand_over(self, receive: Callable[[bytes, str], None], data: bytes, name: str) -> None:
        self.clear_notice()
        try:
            receive(data, name)
        except DreamGamesError as problem:
            if not isinstance(doubt := problem.__cause__, LettersInDoubt):
                raise
            spellings = [
                self.button(word, partial(self._hand_over, receive, text.encode(), name))
                for word, text in doubt.readings.items()
            ]
            self.notify(f"{name} is in an old encoding. Which of these is spelt rightly?", "info", *spellings)
            self.focus(spellings[0])
