"""The workshop's two tabs, and the way from them to a game and back."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import ipywidgets
import pydantic

from dreamgames.app.setup import KINDS, Setup
from dreamgames.app.workshop.cards_tab import CardsTab
from dreamgames.app.workshop.drafts import CardsDraft
from dreamgames.app.workshop.rules_tab import RulesTab
from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import Theme, theme_named
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import RulesError, SetupError, brief
from dreamgames.render.html import tag
from dreamgames.storage.files import packaged
from dreamgames.widgets import kit
from dreamgames.widgets.bridge import Page
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen

if TYPE_CHECKING:
    from dreamgames.app.workshop.trial import Trial

RULES, CARDS = KINDS


class _Place(pydantic.BaseModel):
    """Where a browser's tab is in the workshop."""

    tab: str
    playing: bool
    large: bool
    players: int
    deck: str


def _place_key(page: Page) -> str:
    return f"workshop-place:{page.place}"


class Workshop:
    """`rules` and `cards` are what the panel shows at the moment."""

    def __init__(self, rules: Rules, cards: CardPack | None, theme: Theme) -> None:
        css = packaged("dreamgames.app.workshop", "workshop.css")
        self.screen = screen = Screen(css, theme.name)
        kit.styled(screen.root, "workshop")
        self._theme = theme
        self.trial: Trial | None = None
        self._playing = False
        self.rules_tab = RulesTab(screen, theme, rules, partial(self.play, RULES))
        self.cards_tab = CardsTab(screen, theme, cards, partial(self.play, CARDS))
        titles = {RULES: f"{theme.dream_date} rules", CARDS: f"{theme.heartthrob} cards"}
        self.tab = ButtonGroup(screen, "Workshop", titles, CARDS if cards else RULES, lambda _: self._go())
        self._projector = projector = screen.button(
            "Projector", self._switch_size, "small toggle far projector"
        )
        masthead = kit.row(kit.markup(tag("h2", "Workshop")), self.tab.widget, projector, css="masthead")
        screen.show(masthead, self.rules_tab.widget, self.cards_tab.widget)
        self.widget = ipywidgets.VBox([screen.root])
        self._arrange()
        screen.offer_if_server_goes(self.rules_tab.files.rescue, self.cards_tab.files.rescue)
        for choice in (self.rules_tab.players, self.cards_tab.deck):
            for button in choice.buttons.values():
                button.on_click(screen.guard(lambda _: self._remember()))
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
        self._remember()

    def _arrange(self) -> None:
        kit.show(self.rules_tab.widget, self.tab.value == RULES)
        kit.show(self.cards_tab.widget, self.tab.value == CARDS)
        self.screen.root.layout.display = "none" if self._playing else None
        if self.trial:
            self.trial.widget.layout.display = None if self._playing else "none"

    def _go(self, *, playing: bool = False) -> None:
        self.screen.clear_notice()
        self._playing = playing
        self._arrange()
        self._remember()

    def _remember(self) -> None:
        if page := self.screen.page:
            place = _Place(
                tab=self.tab.value,
                playing=self._playing,
                large=self.screen.large,
                players=self.rules_tab.players.value,
                deck=self.cards_tab.deck.value,
            )
            self.screen.store(_place_key(page), place.model_dump_json(), for_tab=True)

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
        """In a new kernel, the browser's tab says where we were."""
        if not page.carrying_on or self.trial is not None:
            return
        with suppress(pydantic.ValidationError):
            place = _Place.model_validate_json(page.stored_for_tab.get(_place_key(page), ""))
            chosen: list[tuple[ButtonGroup[Any], object]] = [
                (self.tab, place.tab),
                (self.rules_tab.players, place.players),
                (self.cards_tab.deck, place.deck),
            ]
            for choice, value in chosen:
                if value in choice.buttons and value != choice.value:
                    choice.choose(value)
            if place.large:
                self._switch_size()
            if place.playing:
                trial = self._trial(self._setup(self.tab.value))
                trial.restores = True
                trial.to_lobby()
            self._go(playing=place.playing)


def workshop(
    rules: Rules | None = None, *, cards: CardPack | None = None, theme: str = "classic"
) -> Workshop:
    """Open the workshop in a notebook, as a cell's result. It starts from `rules` and `cards` if given."""
    if cards is not None and not isinstance(cards, CardPack):
        raise SetupError(f'cards= takes dg.CardPack.load("cards.csv"), not {brief(cards)}.')
    return Workshop(checked_rules(rules), cards, theme_named(theme))
