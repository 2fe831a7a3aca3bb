"""The teacher's panel as a person uses it, without a browser."""

import html
import re

import ipywidgets

import dreamgames as dg
from dreamgames.classroom.teacher.tabs import LESSON_TABS, QUIZ_TABS, tab_of
from tests.driver import User


class Teacher(User):
    """With no `browser`, it is one that has never shown the panel."""

    def __init__(self, *arguments, browser=None, page=None, **options):
        self._cell = arguments, options, page or {}
        self.panel = dg.teacher(*arguments, **options)
        super().__init__(self.panel._screen)
        self.open_page(browser, **page or {})

    def restarted(self, *, new_tab=False):
        """The same cell, run again in a new kernel."""
        arguments, options, page = self._cell
        browser = self.browser.new_tab() if new_tab else self.browser
        return Teacher(*arguments, browser=browser, page=page, **options)

    def press(self, *labels):
        """A page's name goes to its tab first."""
        for label in labels:
            page = re.sub("^(Page|Quiz page): ", "", label)
            tabs = QUIZ_TABS if self.panel._teacher.in_quiz else LESSON_TABS
            if page in tabs.get(tab_of(page), ()):
                super().press(f"Tab: {tab_of(page)}")
            super().press(label)
        return self

    def paste(self, text):
        return self.fill("Paste codes or a chat log", text).press("Add")

    def choose(self, label, option):
        choices = self.control(label, ipywidgets.Dropdown)
        choices.label = next(words for words, _ in choices.options if option in words)
        return self

    @property
    def class_name(self):
        return self.control("Class", ipywidgets.Dropdown).label

    def class_code(self):
        return re.search(r"DGS\d-[A-Z2-7]+(?=Copy)", self.words())[0]

    def pressed(self):
        return [
            button.description
            for button in self.buttons()
            if button.on and not (button.tooltip or "").startswith("Tab: ")
        ]

    @property
    def state(self):
        """All the markup and lists in the page, hidden or not."""
        lists = [str(each.options) for each in self.widgets(ipywidgets.Dropdown, hidden_too=True)]
        return " ".join([html.unescape(self.markup(hidden_too=True)), *lists])
