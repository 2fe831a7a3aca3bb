"""The teacher's panel as a person uses it, without a browser."""

import base64
import re
from html import unescape

import dreamgames as dg
from tests.rooms.phones import showing


def everything(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from everything(child)


class Teacher:
    def __init__(self, *arguments, **options):
        self.panel = dg.teacher(*arguments, **options)
        self.screen = self.panel._screen
        self.widget = self.screen.root

    def control(self, label):
        for each in showing(self.widget):
            if label in (getattr(each, "description", None), getattr(each, "tooltip", None)):
                return each
        raise AssertionError(f"Nothing called {label!r} is showing.")

    def press(self, *labels):
        for label in labels:
            self.control(label).click()
        return self

    def fill(self, label, value):
        self.control(label).value = value
        return self

    def paste(self, text):
        return self.fill("Paste codes or a chat log", text).press("Add")

    def upload(self, label, name, data):
        mark = next(each for each in self.control(label)._dom_classes if each.startswith("dg-upload"))
        piece = {"id": mark, "name": name, "size": len(data), "start": 0, "last": True}
        self.screen.bridge._handle_custom_msg({"file": piece}, [data])
        return self

    def _html(self, widgets):
        return " ".join(each.value for each in widgets if type(each).__name__.endswith("HTML"))

    @property
    def html(self):
        return self._html(showing(self.widget))

    @property
    def words(self):
        """What shows, with the tables behind the charts."""
        return unescape(re.sub(r"<[^>]*>", "", re.sub("</t[dh]>", " ", self.html)))

    @property
    def state(self):
        """All the markup in the page, hidden or not."""
        return unescape(self._html(everything(self.widget)))

    def download(self, label):
        name, data = re.search(rf'download="([^"]*)" href="[^,]*,([^"]*)">{label}', self.html).groups()
        return name, base64.b64decode(data)
