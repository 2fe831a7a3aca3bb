"""Somebody at `dg.play`."""

import ipywidgets

import dreamgames as dg
from tests.driver import User


class AtTheTable(User):
    def __init__(self, *game, **options):
        self._cell = lambda: AtTheTable(*game, **options)
        self.session = dg.play(*game, **options)
        super().__init__(self.session.screen)

    @property
    def game(self):
        return self.session.game

    def box(self, label):
        return self.control(label, ipywidgets.ValueWidget)

    def is_on(self, label):
        return self.control(label, ipywidgets.Button).on

    def offered(self):
        return self.box("Carry on with").options if self.buttons("Resume") else ()

    def run_again(self, browser=None, **page):
        """The same cell in a new kernel, shown in the same tab unless there is another `browser`."""
        return self._cell().open_page(browser or self.browser, **page)
