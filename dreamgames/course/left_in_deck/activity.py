"""Turn cards from a small pile, and choose when to stop."""

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.session import StudentSession
from dreamgames.content.themes import DECK_TITLES
from dreamgames.course.left_in_deck.decks import WANTED
from dreamgames.course.left_in_deck.game import (
    HAND,
    PILE,
    ROUNDS,
    Pile,
    after_stopping,
    after_turning,
    piles_for,
    signed,
)
from dreamgames.render.html import Markup, tag
from dreamgames.render.palette import DECK_COLOURS
from dreamgames.widgets import kit


def _cards(pile: Pile, turned: int, stopped: bool) -> Markup:
    """After the stop, the cards that were not turned show too."""
    places = []
    for place, (card, wanted) in enumerate(zip(pile.cards, pile.wanted, strict=True)):
        colours = DECK_COLOURS[card.deck]
        if place >= turned and not stopped:
            back = tag("b", DECK_TITLES[card.deck]), tag("span", f"Card {place + 1}, face down")
            places.append(tag("li", *back, css="dg-face-down", style=f"background:{colours.main}"))
            continue
        points = f": {signed(1 if wanted else -1)}" if place < turned else " (unused)"
        head = tag("b", f"{WANTED.capitalize() if wanted else f'Not {WANTED}'}{points}")
        tags = tag("small", f"Tags: {', '.join(card.tags)}")
        css = ("dg-wanted" if wanted else "dg-unwanted") + " dg-not-turned" * (place >= turned)
        places.append(
            tag("li", head, tag("span", card.text), tags, css=css, style=f"background:{colours.light}")
        )
    return tag("ol", *places, css="dg-pile", aria_label="The pile, from the top card")


class TurnOrStop(Activity):
    """It keeps the number of cards turned in each round. A round is over once its trial is recorded."""

    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        screen, self._piles = self.screen, piles_for(student.seed("piles"))
        self._stop = screen.button("Stop", self._stop_here, key="s")
        turn = screen.button("Turn a card", self._turn, "primary repeat next", key="t")
        self._choosing = kit.row(turn, self._stop, css="choice")
        self._deal = screen.button("Next pile", self._next_pile, "primary next", key="n")
        self._round, self._left, self._table, self._record = (kit.markup() for _ in range(4))
        self.lay_out(
            [self._round, self._choosing, self._deal, self.status, self._left], [self._table, self._record]
        )

    @property
    def done(self) -> bool:
        return len(self.work.trials) >= ROUNDS

    @property
    def _turned(self) -> list[int]:
        return self.work.kept.setdefault("turned", [0])

    @property
    def _pile(self) -> Pile:
        return self._piles[len(self._turned) - 1]

    @property
    def _stopped(self) -> bool:
        return len(self.work.trials) >= len(self._turned)

    def _turn(self) -> None:
        if not self._stopped:
            self._turned[-1] += 1
            if self._turned[-1] == PILE:
                self.work.trials.append(self._pile.row)
            self.commit()

    def _stop_here(self) -> None:
        if not self._stopped:
            self.work.trials.append(self._pile.row)
            self.commit()

    def _next_pile(self) -> None:
        if self._stopped and not self.done:
            self._turned.append(0)
            self.commit()

    def _tally(self) -> Grid:
        counts, possible = [sum(row) for row in self.work.trials], range(HAND + 1)
        return Grid(
            "Your piles so far",
            (f"{WANTED.capitalize()} cards in the top {HAND}", *map(str, possible)),
            (("Piles", *(str(counts.count(count)) for count in possible)),),
        )

    def _show(self) -> str:
        pile, turned, stopped = self._pile, self._turned[-1], self._stopped
        kit.show(self._choosing, not stopped)
        kit.show(self._deal, stopped and not self.done)
        self._round.value = tag("h3", f"Round {len(self._turned)} of {ROUNDS}")
        self._table.value = _cards(pile, turned, stopped)
        self._record.value = markup.html_of([self._tally()])
        good, bad = pile.left(turned)
        self._left.value = (
            "" if stopped else tag("p", f"Still face down: {good} {WANTED}, {bad} not {WANTED}.")
        )
        return after_stopping(self._piles, self._turned) if stopped else after_turning(pile, turned)


ACTIVITY = TurnOrStop
