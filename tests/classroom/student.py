"""A student at a lesson's panel, with no browser: they press what shows, and read what is there."""

import html
import re
from itertools import chain

import ipywidgets

import dreamgames as dg
from dreamgames.classroom.questions.model import ChoiceInput
from dreamgames.classroom.student.with_game import WithGame
from tests.driver import User, walk

# The first of these that shows is pressed. Failing all, it is the button that the activity itself suggests.
SHORT_CUTS = (
    *("Finish the round", "2 clocks", "Spin ten", "Clockwise", "Run to midnight", "All the rest"),
    *("The game is fair", "Guess"),
)


class Student(User):
    def __init__(self, number=1, browser=None, **options):
        self.panel = dg.lesson(number, **options)
        super().__init__(self.panel.screen)
        self.open_page(browser)

    @property
    def work(self):
        return self.panel.student.work

    @property
    def notice(self):
        return html.unescape(self.screen._words.value)

    def text(self, hidden_too=False):
        """With `hidden_too`, all the text in the widgets' state."""
        parts = [each.value for each in self.widgets(ipywidgets.HTML | ipywidgets.Text, hidden_too)]
        parts += [each.description for each in self.widgets(ipywidgets.Button, hidden_too)]
        return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", " ".join(parts), flags=re.S))

    def press(self, label, expect_error=False):
        super().press(label)
        assert bool(self.error) == expect_error, self.notice
        return self

    def start(self, name="Ana"):
        self.fill("Your name", name)
        self.press("Start")
        return self

    def predict(self, typed=None):
        self.press("Predict")
        self.press("Your hunch")
        experiment = self.panel.lesson.experiment
        usual = "0,3" if experiment.unit == "chance" else str(round(experiment.exact) + 1)
        self.fill("Your prediction", typed or usual)
        self.press("Lock in")
        return self

    def answer(self, question, typed=None):
        self.press("Exit" if question.id == "exit" else "Questions")
        if question.id != "exit" and len(self.panel.lesson.questions) > 1:
            self.press(question.name)
        typed = typed or question.right_reply
        if isinstance(question.input, ChoiceInput):
            self.press(f"{typed}. ")
        else:
            self.fill("Your answer" if question.marks_itself else "Your written answer", typed)
        self.press("Save" if self.work.held or not question.marks_itself else "Check")

    def play(self, presses=1000):
        """Press on through the activity, as somebody in a hurry would."""
        self.press("Play")
        if isinstance(self.panel.part.activity, WithGame):
            self._play_game(presses)
            if presses < 100:
                return self
            self.press("Part: 2")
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
            if self.controls("Taxi", ipywidgets.Text):
                self.fill("Taxi", "40")
            self.press(self._next_move())
        return self

    def _next_move(self):
        if self.buttons("Put the gift") and not self.work.kept.get("gifts"):
            return "Put the gift on space: 4"
        if self.buttons("Rub out"):
            return "Clock" if len(self.work.facts.log) % 6 == 0 else "1"
        showing = walk(self.panel.part.activity.widget)
        suggested = (each.description for each in showing if "dg-next" in each._dom_classes)
        return next(label for label in chain(SHORT_CUTS, suggested) if self.buttons(label))
