"""Heartthrob's cards: bring your own, look them over, mend or drop some and write more."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import ipywidgets

from dreamgames.app.workshop.drafts import CardsDraft
from dreamgames.app.workshop.history import History
from dreamgames.app.workshop.save_buttons import SaveButtons
from dreamgames.content.card_check import MAX_BYTES
from dreamgames.content.card_pack import CardPack, card_image
from dreamgames.content.card_pack_file import pack_text, read_cards
from dreamgames.content.tags import TAGS
from dreamgames.content.themes import DECK_TITLES, THEMES, Theme
from dreamgames.engine.heartthrob import DECKS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.errors import RulesError
from dreamgames.render.html import tag
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.widgets.screen import Screen
from dreamgames.wording import counted, listed

PAGE = 12
_EXAMPLES = {
    "yellow": "Once returned a library book by canoe.",
    "green": "Wants to build a lift for hedgehogs.",
    "peach": "Bakes bread in the shape of countries.",
    "purple": "Bows to automatic doors.",
}


class CardsTab:
    def __init__(self, screen: Screen, theme: Theme, pack: CardPack | None, play: Callable[[], None]) -> None:
        self._screen = screen
        self._first = 0
        self._editing: Trait | None = None
        draft = CardsDraft.of(theme.name).with_decks(pack.cards if pack else ())
        self.history = History(screen, draft, self.show)
        self.files = SaveButtons(screen, "my-cards.csv", "dg.CardPack.load", self.upload, MAX_BYTES)
        first_deck = pack.cards[0].deck if pack and pack.cards else DECKS[0]
        self.deck = ButtonGroup(screen, "Deck", DECK_TITLES, first_deck, lambda _: self._turn_to(0), "decks")
        for deck, button in self.deck.buttons.items():
            kit.styled(button, f"deck-{deck}")

        self._faces = [kit.markup() for _ in range(PAGE)]
        self._drops = [screen.button("", partial(self.drop, index), "small named") for index in range(PAGE)]
        self._edits = [
            screen.button("Edit", partial(self.edit, index), "small named") for index in range(PAGE)
        ]
        self._tiles = [
            kit.column(face, kit.row(*tools, css="choice"), css="tile")
            for face, *tools in zip(self._faces, self._edits, self._drops, strict=True)
        ]
        self._all = screen.button("", self._drop_deck, "small")
        self._previous = screen.button("Previous", lambda: self._turn_to(self._first - PAGE), "small repeat")
        self._next = screen.button("Next", lambda: self._turn_to(self._first + PAGE), "small repeat")
        self._range, self._status = kit.markup(css="soft"), kit.markup(css="status grow")

        self.text = kit.field(ipywidgets.Text(description="Write a card for this deck"), "grow writing")
        screen.on_enter(self.text, self.add)
        self.tags = [
            kit.field(
                ipywidgets.Dropdown(options=[("None", ""), *zip(TAGS, TAGS, strict=True)], description=name)
            )
            for name in ("Tag, for bots", "Second tag")
        ]
        self._add = screen.button("Add card", self.add)
        self._mending = kit.row(
            screen.button("Delete card", self.delete),
            screen.button("Cancel", self._stop_editing),
            css="hidden",
        )
        self._form = kit.row(self.text, *self.tags, self._add, self._mending, css="form")
        upload = screen.upload_button(
            "Upload", self.upload, accept=".csv,.tsv,.txt,.xlsx,.xls,.ods", limit=MAX_BYTES
        )
        starts = [
            screen.button(f"{name.capitalize()} cards", partial(self.start_from, name), "small")
            for name in THEMES
        ]
        self.widget = kit.column(
            kit.row(
                screen.button("Play with these cards", play, "primary"),
                self.history.undo_button,
                kit.styled(upload, "small"),
                *self.files.tools,
                kit.row(kit.markup("Start from", "soft"), *starts, css="choice far"),
                css="choice",
            ),
            self.files.form,
            kit.column(
                kit.row(
                    self.deck.widget,
                    self._all,
                    kit.row(self._range, self._previous, self._next, css="choice far"),
                ),
                kit.row(*self._tiles, css="tiles"),
                self._form,
                css="card",
            ),
            kit.row(self._status),
        )
        self.show()

    def _in_view(self) -> list[Trait]:
        return self.history.draft.deck(self.deck.value)[self._first : self._first + PAGE]

    def _turn_to(self, first: int) -> None:
        self._first = max(0, first)
        self.show()
        self._screen.announce(f"{DECK_TITLES[self.deck.value]}: {self._range.value}.")

    def drop(self, index: int) -> None:
        self.history.edit(self.history.draft.toggled(self._in_view()[index : index + 1]))
        self._screen.announce(self._summary()[0])

    def _drop_deck(self) -> None:
        self.history.edit(self.history.draft.toggled(self.history.draft.deck(self.deck.value)))
        self._screen.announce(self._summary()[0])

    def edit(self, index: int) -> None:
        for card in self._in_view()[index : index + 1]:
            self._editing, self.text.value = card, card.text
            for box, chosen in zip(self.tags, (*card.tags, "", ""), strict=False):
                box.value = chosen
            self.show()
            self._screen.focus(self.text)

    def _stop_editing(self) -> None:
        self._editing, self.text.value = None, ""
        self.show()

    def add(self) -> None:
        """Or mend the card that is being edited."""
        old, tags = self._editing, [box.value for box in self.tags if box.value]
        # A card from a file may have more tags than the form has lists.
        tags += old.tags[len(self.tags) :] if old else ()
        draft = self.history.draft.with_card(self.deck.value, self.text.value, tags, old)
        self._first = self._first if old else 0
        self._screen.clear_notice()
        self.history.edit(draft)
        self._stop_editing()
        self._screen.announce("The card is changed." if old else f"Added. {self._summary()[0]}")
        self._screen.focus(self.text)

    def delete(self) -> None:
        if self._editing:
            self.history.edit(self.history.draft.without(self._editing))
            self._screen.announce("The card is deleted. Undo brings it back.")
            self._screen.focus(self.text)

    def start_from(self, theme: str) -> None:
        self.history.edit(CardsDraft.of(theme))
        self._screen.announce(f"These are the {theme} cards. Undo brings back the cards that you had.")

    def upload(self, data: bytes, name: str) -> None:
        cards = read_cards(data, name)
        decks = [deck for deck in DECKS if any(card.deck == deck for card in cards)]
        self.deck.set(decks[0])
        self._first = 0
        self.history.edit(self.history.draft.with_decks(cards))
        self.show()
        replaced = listed([DECK_TITLES[deck] for deck in decks])
        self._screen.notify(
            f"{name} has {counted(len(cards), 'card')}, which now make up {replaced}.", "info"
        )

    def _summary(self) -> tuple[str, bool]:
        """What the pack comes to, and whether that stands in the way of a game."""
        try:
            cards = self.history.draft.pack().cards
        except RulesError as problem:
            return str(problem), True
        words = f"Your pack has {counted(len(cards), 'card')}."
        if empty := [DECK_TITLES[deck] for deck in DECKS if all(card.deck != deck for card in cards)]:
            words += f" For {listed(empty)}, a game uses its theme’s own."
        return words, False

    def show(self) -> None:
        draft, deck = self.history.draft, self.deck.value
        cards, counts = draft.deck(deck), Counter(card.deck for card in draft.kept)
        self._first = min(self._first, max(0, len(cards) - 1) // PAGE * PAGE)
        shown = self._in_view()
        if self._editing and self._editing not in cards:
            self._editing, self.text.value = None, ""
        self._add.description = "Change card" if self._editing else "Add card"
        self.text.description = "Change this card" if self._editing else "Write a card for this deck"
        kit.show(self._mending, self._editing)
        # The form stays in view beside the card, however far down the page it is.
        kit.set_class(self._form, "go-on", self._editing is not None)
        for each, button in self.deck.buttons.items():
            button.description = f"{DECK_TITLES[each]} ({counts[each]})"
            button.tooltip = f"Deck: {button.description}"
        for index, tile in enumerate(self._tiles):
            kit.show(tile, index < len(shown))
        parts = zip(self._tiles, self._faces, self._edits, self._drops, shown, strict=False)
        for tile, face, edit, button, card in parts:
            dropped = card in draft.dropped
            note = tag("b", "Dropped") if dropped else ", ".join(card.tags) or "no tags"
            face.value = card_image(card) + tag("p", note)
            button.description = "Keep" if dropped else "Drop"
            button.tooltip = f"{button.description}: {card.text}"
            edit.tooltip = f"Edit: {card.text}"
            kit.set_class(tile, "dropped", dropped)
            kit.set_class(tile, "editing", card == self._editing)
        self._all.description = "Drop all" if counts[deck] else "Keep all"
        self._range.value = f"{self._first + bool(shown)} to {self._first + len(shown)} of {len(cards)}"
        self._previous.disabled = self._first == 0
        self._next.disabled = self._first + PAGE >= len(cards)
        self.text.placeholder = _EXAMPLES[deck]
        words, blocked = self._summary()
        advice = "Upload a CSV or xlsx with a row for each card: its deck, its text and any tags."
        self._status.value = (
            tag("p", tag("b", "Not yet."), " ", words) if blocked else tag("p", f"{words} {advice}")
        )
        kit.set_class(self._status, "problem", blocked)
        self.files.offer(pack_text(draft.kept))
