"""The workshop's two tabs, and the way from them to a game and back."""

from contextlib import suppress
from functools import partial
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import ipywidgets

from dreamgames.app.setup import KINDS, Setup
from dreamgames.app.workshop.cards_tab import CardsTab
from dreamgames.app.workshop.drafts import CardsDraft
from dreamgames.app.workshop.rules_tab import RulesTab
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import Theme, theme_named
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import RulesError, SetupError, brief
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

if TYPE_CHECKING:
    from dreamgames.app.workshop.trial import Trial

RULES, CARDS = KINDS


def _place_key(page: Page | None) -> str:
    return f"workshop-place:{page.path if page else ''}"


class Workshop:
    """`rules` and `cards` are what the panel shows at the moment."""

    def __init__(self, rules: Rules, cards: CardPack | None, theme: Theme) -> None:
        css = (files("dreamgames.app.workshop") / "workshop.css").read_text(encoding="utf-8")
        self.screen = screen = Screen(css, theme.name)
        kit.styled(screen.root, "workshop")
        self._theme = theme
        self.trial: Trial | None = None
        self.rules_tab = RulesTab(screen, theme, rules, partial(self.play, RULES))
        self.cards_tab = CardsTab(screen, theme, cards, partial(self.play, CARDS))
        titles = {RULES: f"{theme.dream_date} rules", CARDS: f"{theme.heartthrob} cards"}
        self.tab = ButtonGroup(screen, "Workshop", titles, CARDS if cards else RULES, lambda _: self._go())
        self._projector = projector = screen.button("Projector", self._switch_size, "small toggle far")
        masthead = kit.row(kit.html("<h2>Workshop</h2>"), self.tab.widget, projector, css="masthead")
        screen.show(masthead, self.rules_tab.widget, self.cards_tab.widget)
        self.widget = ipywidgets.VBox([screen.root])
        self._arrange(playing=False)
        screen.on_page(self._come_back)

    @property
    def rules(self) -> Rules:
        return self.rules_tab.rules

    @property
    def cards(self) -> CardPack:
        return self.cards_tab.history.draft.pack()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return {
            **self.widget._repr_mimebundle_(**options),
            "text/plain": "dreamgames: run this cell for the workshop",
        }

    def _switch_size(self) -> None:
        """Large type only. A full screen would shut out the game, which is a panel of its own."""
        large = not self.screen.large
        self.screen.set_large(large)
        self._projector.on = large

    def _arrange(self, *, playing: bool) -> None:
        kit.show(self.rules_tab.widget, self.tab.value == RULES)
        kit.show(self.cards_tab.widget, self.tab.value == CARDS)
        self.screen.root.layout.display = "none" if playing else None
        if self.trial:
            self.trial.widget.layout.display = None if playing else "none"

    def _go(self, *, playing: bool = False) -> None:
        self.screen.clear_notice()
        self._arrange(playing=playing)
        self.screen.store(_place_key(self.screen.page), self.tab.value + " playing" * playing, for_tab=True)

    def _setup(self, kind: str) -> Setup:
        cards = None
        # The theme's own cards keep a game's resume code short.
        if self.cards_tab.history.draft.kept != CardsDraft.of(self._theme.name).kept:
            with suppress(*(() if kind == CARDS else (RulesError,))):
                cards = self.cards
        return Setup(kind, theme=self._theme.name, rules=self.rules, cards=cards)

    def _trial(self, setup: Setup) -> "Trial":
        from dreamgames.app.workshop.trial import Trial

        if self.trial is None:
            self.trial = Trial(setup, self.back)
            self.widget.children = (self.screen.root, self.trial.widget)
        return self.trial

    def play(self, kind: str) -> None:
        setup = self._setup(kind)
        trial = self._trial(setup)
        self._go(playing=True)
        trial.try_out(setup)
        trial.take_focus()

    def back(self) -> None:
        self._go()
        self.screen.root.focus()

    def _come_back(self, page: Page) -> None:
        """A reload of the app starts a new kernel, so the browser's tab says where we were."""
        kind, _, playing = page.stored_for_tab.get(_place_key(page), "").partition(" ")
        if page.in_app and kind in KINDS and self.trial is None:
            self.tab.set(kind)
            if playing:
                self._trial(self._setup(kind)).to_lobby()
            self._arrange(playing=bool(playing))


def workshop(
    rules: Rules | None = None, *, cards: CardPack | None = None, theme: str = "classic"
) -> Workshop:
    """Open the workshop in a notebook, as a cell's result. It starts from `rules` and `cards` if given."""
    if cards is not None and not isinstance(cards, CardPack):
        raise SetupError(f'cards= takes dg.CardPack.load("cards.csv"), not {brief(cards)}.')
    return Workshop(checked_rules(rules), cards, theme_named(theme))
