"""A student at a lesson's panel, with no browser: they press what shows, and read what is there."""

import contextlib
import html
import re
from unittest import mock

import ipywidgets

import dreamgames as dg
from dreamgames.classroom.samples import right_reply
from dreamgames.widgets import kit, screen

PREDICTIONS = {5: "30", 8: "1", 9: "2"}


def _walk(widget, hidden_too):
    if hidden_too or not kit.has_class(widget, "hidden"):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from _walk(child, hidden_too)


class Browser:
    """What a browser keeps. A new tab has its own `tab`."""

    def __init__(self, stored=None):
        self.stored, self.tab = {} if stored is None else stored, {}

    def new_tab(self):
        return Browser(self.stored)


class Student:
    def __init__(self, number=1, browser=None, **options):
        self.number, self.browser, self.heard = number, browser or Browser(), []
        self.panel = dg.lesson(number, **options)
        self.screen = self.panel.screen
        self.screen.bridge.send = self._sent
        page = {"stored": dict(self.browser.stored), "stored_for_tab": dict(self.browser.tab)}
        self.screen._receive(None, {"page": page}, [])

    def _sent(self, message):
        self.heard += [message["say"]] if "say" in message else []
        if store := message.get("store"):
            area = self.browser.tab if store["area"] == "sessionStorage" else self.browser.stored
            area[store["key"]] = store["value"]
            if store["value"] is None:
                del area[store["key"]]

    @property
    def work(self):
        return self.panel.student.work

    @property
    def notice(self):
        return html.unescape(self.screen._words.value)

    def widgets(self, kind, hidden_too=False):
        return [each for each in _walk(self.screen.root, hidden_too) if isinstance(each, kind)]

    def markup(self):
        return " ".join(each.value for each in self.widgets(ipywidgets.HTML))

    def text(self, hidden_too=False):
        """With `hidden_too`, all the text in the widgets' state."""
        parts = [each.value for each in self.widgets(ipywidgets.HTML | ipywidgets.Text, hidden_too)]
        parts += [each.description for each in self.widgets(ipywidgets.Button, hidden_too)]
        return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", " ".join(parts), flags=re.S))

    def buttons(self, start=""):
        found = self.widgets(ipywidgets.Button)
        return [b for b in found if not b.disabled and (b.tooltip or b.description).startswith(start)]

    def press(self, start, expect_error=False):
        found = self.buttons(start)
        assert found, f"no button {start!r} among {[each.description for each in self.buttons()]}"
        with mock.patch.object(screen, "DOUBLE_CLICK", 0):
            next((each for each in found if each.description == start), found[0]).click()
        failed = kit.has_class(self.screen._notice, "error") and bool(self.notice)
        assert failed == expect_error, self.notice

    def type(self, label, text):
        boxes = self.widgets(ipywidgets.Text | ipywidgets.Textarea)
        next(box for box in boxes if box.description.startswith(label)).value = text

    def upload(self, data, name, button=0):
        piece = {"id": f"dg-upload-{button}", "name": name, "size": len(data), "start": 0, "last": True}
        self.screen.guard(self.screen._receive)(None, {"file": piece}, [data])

    def start(self, name="Ana"):
        self.type("Your name", name)
        self.press("Start")
        return self

    def predict(self, typed=None):
        self.press("Predict")
        self.press("Your hunch")
        self.type("Your prediction", typed or PREDICTIONS.get(self.number, "0,3"))
        self.press("Lock in")
        return self

    def answer(self, question, typed=None):
        self.press("Exit" if question.id == "exit" else "Questions")
        if question.id != "exit":
            self.press(f"Question {question.id}")
        typed = typed or right_reply(question)
        if question.options:
            self.press(f"{typed}. ")
        else:
            self.type("Your answer", typed)
        self.press("Save" if self.work.held else "Check")

    def play(self, presses=1000):
        """Press on through the activity, as somebody in a hurry would."""
        self.press("Play")
        if self.number >= 8:
            self._play_game(presses)
            return self if presses < 100 else self._press_on(presses)
        return self._press_on(presses)

    def _play_game(self, actions):
        """With the board put away, as it would draw a chart after every turn."""
        activity = self.panel.part.activity
        activity.hide()
        game = activity._panel.game
        while game.phase != "over" and (len(game.steps) < actions or game.bot_to_play):
            game.move("clockwise") if game.phase == "move" else game.spin()

    def _press_on(self, presses):
        for _ in range(presses):
            if self.panel.part.activity.done:
                break
            if self.number == 5:
                with contextlib.suppress(StopIteration):
                    self.type("Taxi", "40")
            self.press(next(start for start in self._next_moves() if self.buttons(start)))
        return self

    def _next_moves(self):
        work = self.work
        if self.number == 1:
            return ["Finish the round"] if work.kept.get("gifts") else ["Put the gift on space: 4"]
        if self.number == 2:
            return ["2 clocks", "Spin the masked", "Spin ten", "Clock" if work.revision % 6 == 0 else "1"]
        if self.number >= 8:
            return ["Enter the tournament", "Play 10 games", "The game is fair", "Run a study", "Part: 2"]
        return {
            3: ["It advanced", "Spin in secret", "Add"],
            4: ["Clockwise", "Spin", "Next map"],
            5: ["Run to midnight", "Book"],
            6: ["Guess", "Next round", "Take the test"],
            7: ["Stamp it loyal", "Next bot", "Guess"],
        }[self.number]
