"""Using a panel with no browser. With no event loop, every animation finishes at once."""

import base64
import html
import re
from unittest import mock

import ipywidgets

from dreamgames.widgets import screen


class Browser:
    """What a browser keeps. A new tab shares `stored`, and has its own `tab`."""

    def __init__(self, stored=None):
        self.stored, self.tab = {} if stored is None else stored, {}

    def new_tab(self):
        return Browser(self.stored)

    def merge_facts(self, key, head, lines):
        """As storage.js does."""
        old = self.stored.get(key, "")
        facts = {}
        for line in [*(old.splitlines() if old.startswith(f"{head}\n") else ()), *lines]:
            found = re.fullmatch(r'\["([\w-]+)",(\d+),.*\],?', line)
            if found and int(found[2]) >= facts.get(found[1], (0,))[0]:
                facts[found[1]] = int(found[2]), line.removesuffix(",")
        ids = ["deleted"] if "deleted" in facts else sorted(facts)
        self.stored[key] = f"{head}\n" + ",\n".join(facts[each][1] for each in ids) + "\n]}\n"


def walk(widget, hidden_too=False):
    if hidden_too or "dg-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from walk(child, hidden_too)


def _labels(widget):
    return [label for label in (getattr(widget, "description", ""), widget.tooltip) if label]


class User:
    """Somebody at a panel's `Screen`. They can press and read only what shows."""

    def __init__(self, screen):
        self.screen, self.browser, self.heard, self.sounds = screen, None, [], []

    def open_page(self, browser=None, **page):
        """Show the panel in a browser, as a first load or a reload does. `page` has fields of `Page`."""
        self.browser = browser or self.browser or Browser()
        self.screen.bridge.send = self._sent
        kept = {"stored": dict(self.browser.stored), "stored_for_tab": dict(self.browser.tab)}
        page.setdefault("carrying_on", page.get("in_app", False))
        self.screen.bridge._handle_custom_msg({"page": kept | page}, [])
        return self

    def come_back(self):
        """From another tab."""
        self.screen.bridge._handle_custom_msg({"returned": True}, [])
        return self

    def resize(self, width):
        self.screen.bridge._handle_custom_msg({"width": width}, [])
        return self

    def rescued(self):
        """What the page would offer if the server went: the text of each code or file, by what it is."""
        kept = self.browser.stored | self.browser.tab
        return {each.what: kept[each.key] for each in self.screen.rescues if each.key in kept}

    def _sent(self, message, buffers=None):
        if "download" in message:
            self._downloaded = message["download"], buffers[0]
        if facts := message.get("store_facts"):
            self.browser.merge_facts(**facts)
        if "say" in message:
            self.heard.append(message["say"])
        if "sound" in message:
            self.sounds.append(message["sound"])
        if store := message.get("store"):
            area = self.browser.tab if store["area"] == "sessionStorage" else self.browser.stored
            area[store["key"]] = store["value"]
            if store["value"] is None:
                del area[store["key"]]

    def widgets(self, kind=ipywidgets.Widget, hidden_too=False):
        return [each for each in walk(self.screen.root, hidden_too) if isinstance(each, kind)]

    def controls(self, start="", kind=ipywidgets.Widget):
        """The usable controls whose label or name begins with `start`, exact matches first."""
        usable = (each for each in self.widgets(kind) if not getattr(each, "disabled", False))
        found = [each for each in usable if any(label.startswith(start) for label in _labels(each))]
        return sorted(found, key=lambda each: start not in _labels(each))

    def buttons(self, start=""):
        return self.controls(start, ipywidgets.Button)

    def control(self, start, kind=ipywidgets.Widget):
        found = self.controls(start, kind)
        assert found, f"no {start!r} among {[each.description for each in self.controls('', kind)]}"
        return found[0]

    def press(self, *labels):
        """Each is a deliberate press, however soon after the last."""
        for label in labels:
            with mock.patch.object(screen, "DOUBLE_CLICK", 0):
                self.control(label, ipywidgets.Button).click()
        return self

    def fill(self, label, value):
        self.control(label, ipywidgets.ValueWidget).value = value
        return self

    def upload(self, label, name, data):
        mark = next(each for each in self.control(label)._dom_classes if each.startswith("dg-upload"))
        piece = {"id": mark, "name": name, "size": len(data), "start": 0, "last": True}
        self.screen.bridge._handle_custom_msg({"file": piece}, [data])
        return self

    def download(self, label):
        """The file's name and its bytes, from a button or a link."""
        if self.buttons(label):
            self._downloaded = None
            return self.press(label)._downloaded
        name, data = re.search(rf'download="([^"]*)" href="[^,]*,([^"]*)">{label}', self.markup()).groups()
        return html.unescape(name), base64.b64decode(data)

    def markup(self, hidden_too=False):
        return " ".join(each.value for each in self.widgets(ipywidgets.HTML, hidden_too))

    def words(self, hidden_too=False):
        """The text that shows, with the tables behind the charts."""
        unstyled = re.sub(r"<style>.*?</style>", "", self.markup(hidden_too), flags=re.S)
        spaced = re.sub(r"</?(?:t[dh]|p|li|h\d|div|br|caption|summary)\b[^>]*>", " ", unstyled)
        return " ".join(html.unescape(re.sub(r"<[^>]*>", "", spaced)).split())

    @property
    def error(self):
        """The error that is showing, if any."""
        return html.unescape(re.sub(r"<[^>]*>", "", self.screen._words.value)) * self.screen._showing_error
