"""Everything that a question can be about: a number, or something that is so or is not."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal, Self

import numpy as np
import pydantic

from dreamgames.engine.dream_date import MAX_PLAYERS
from dreamgames.engine.rules import Rules
from dreamgames.engine.rules_check import MAX_HOURS, MAX_KIND
from dreamgames.engine.spinners import Spin, rank
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.questions.facts import Facts, Values

Subject = Literal["spin", "player", "game"]
# The exact chances from which a measure can be worked out.
Basis = Literal["spins", "hands", "house", "length"]


class PlainData(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")


class Measure(PlainData):
    """`name` is a key of `TOPICS`. `place` counts from 1, and no `hour` means midnight.

    `item` is a kind of card, or a face.
    """

    name: str
    place: int | None = pydantic.Field(default=None, ge=1, le=MAX_PLAYERS)
    hour: int | None = pydantic.Field(default=None, ge=1, lt=MAX_HOURS)
    item: str | None = pydantic.Field(default=None, min_length=1, max_length=MAX_KIND)

    @pydantic.model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        if self.name not in TOPICS:
            raise ValueError(f"the name must be one of {', '.join(TOPICS)}")
        topic = self.topic
        for part, needed in (("place", topic.subject == "player"), ("item", topic.items is not None)):
            if needed != (getattr(self, part) is not None):
                raise ValueError(f"{self.name} {'needs its' if needed else 'takes no'} {part}")
        if self.hour and not topic.timed:
            raise ValueError(f"{self.name} takes no hour")
        return self

    @property
    def topic(self) -> "Topic":
        return TOPICS[self.name]

    @property
    def row(self) -> int:
        return (self.place or 1) - 1

    def read(self, facts: Facts) -> Values:
        return self.topic.read(facts, self)


@dataclass(frozen=True)
class Topic:
    """A number has a `unit` and a `noun`. Anything else has the `opposite` of its `clause`.

    The words may hold {spin}, {player}, {time}, {item} and {amount}. `items` lists what {item} may be.
    """

    subject: Subject
    label: str
    read: Callable[[Facts, Measure], Values]
    clause: str
    _: KW_ONLY
    unit: str = ""
    noun: str = ""
    opposite: str = ""
    timed: bool = False
    items: Callable[[Rules], tuple[str, ...]] | None = None
    basis: Basis | None = None
    # The clause in Together, where that differs.
    together: str = ""
    # Whether it means anything with these rules and so many players.
    fits: Callable[[Rules, int], bool] = lambda _rules, _players: True


def _of_spin(value: Callable[[Spin, Measure], int]) -> Callable[[Facts, Measure], Values]:
    return lambda facts, measure: np.array([value(spin, measure) for spin in facts.spins])[facts.first_spin]


def _faces(side: int) -> Callable[[Rules], tuple[str, ...]]:
    return lambda rules: tuple(map(str, sorted(set(rules.spinners[side]), key=rank)))


def _held(facts: Facts, measure: Measure, kinds: tuple[str, ...]) -> Values:
    """How many of these kinds the player has."""
    hands = facts.at(measure.hour).hands[measure.row]
    counts: Values = np.bitwise_count(hands & tables_for(facts.rules).hand(kinds)).astype(int)
    return counts


def _leads_over_others(facts: Facts, measure: Measure) -> Values:
    cards = facts.at(measure.hour).cards
    leads: Values = cards[measure.row] - np.delete(cards, measure.row, axis=0)
    return leads


def _missing(facts: Facts, measure: Measure) -> Values:
    held = np.bitwise_count(np.bitwise_or.reduce(facts.at(measure.hour).hands, axis=0))
    lacking: Values = len(facts.rules.kinds) - held.astype(int)
    return lacking


TOPICS = {
    "steps": Topic(
        "spin",
        "steps moved",
        _of_spin(lambda spin, _: spin.steps),
        "{spin} moves {amount}",
        unit="step",
        noun="number of steps that {spin} moves",
        basis="spins",
    ),
    "clocks": Topic(
        "spin",
        "number of clocks",
        _of_spin(lambda spin, _: spin.clocks),
        "{spin} shows {amount}",
        unit="clock",
        noun="number of clocks that {spin} shows",
        basis="spins",
    ),
    "left": Topic(
        "spin",
        "left spinner shows",
        _of_spin(lambda spin, measure: str(spin.left) == measure.item),
        "{spin} shows the {item} on the left",
        opposite="{spin} does not show the {item} on the left",
        items=_faces(0),
        basis="spins",
    ),
    "right": Topic(
        "spin",
        "right spinner shows",
        _of_spin(lambda spin, measure: str(spin.right) == measure.item),
        "{spin} shows the {item} on the right",
        opposite="{spin} does not show the {item} on the right",
        items=_faces(1),
        basis="spins",
    ),
    "double": Topic(
        "spin",
        "is a double",
        _of_spin(lambda spin, _: spin.left == spin.right),
        "{spin} shows the same face twice",
        opposite="{spin} shows two different faces",
        basis="spins",
    ),
    "cards": Topic(
        "player",
        "number of cards",
        lambda facts, measure: _held(facts, measure, facts.rules.gifts + facts.rules.dates),
        "{player} holds {amount} at {time}",
        unit="card",
        noun="number of cards that {player} holds at {time}",
        timed=True,
        basis="hands",
    ),
    "gifts": Topic(
        "player",
        "number of gifts",
        lambda facts, measure: _held(facts, measure, facts.rules.gifts),
        "{player} holds {amount} at {time}",
        unit="gift",
        noun="number of gifts that {player} holds at {time}",
        timed=True,
        basis="hands",
    ),
    "dates": Topic(
        "player",
        "number of date cards",
        lambda facts, measure: _held(facts, measure, facts.rules.dates),
        "{player} holds {amount} at {time}",
        unit="date card",
        noun="number of date cards that {player} holds at {time}",
        timed=True,
        basis="hands",
    ),
    "holds": Topic(
        "player",
        "holds the card",
        lambda facts, measure: _held(facts, measure, (str(measure.item),)) > 0,
        "{player} holds the {item} card at {time}",
        opposite="{player} does not hold the {item} card at {time}",
        timed=True,
        items=lambda rules: rules.gifts + rules.dates,
        basis="hands",
    ),
    "wins": Topic(
        "player",
        "wins",
        lambda facts, measure: facts.won[measure.row],
        "{player} wins (alone or shared)",
        opposite="{player} loses",
        together="{player} wins (every kind of card is collected)",
    ),
    "leads": Topic(
        "player",
        "has the most cards",
        lambda facts, measure: np.all(_leads_over_others(facts, measure) > 0, axis=0),
        "{player} has more cards than everyone else at {time}",
        opposite="somebody has as many cards as {player}, or more, at {time}",
        fits=lambda _, players: players > 1,
        timed=True,
    ),
    "trails": Topic(
        "player",
        "has the fewest cards",
        lambda facts, measure: np.all(_leads_over_others(facts, measure) < 0, axis=0),
        "{player} has fewer cards than everyone else at {time}",
        opposite="somebody has as few cards as {player}, or fewer, at {time}",
        fits=lambda _, players: players > 1,
        timed=True,
    ),
    "house": Topic(
        "player",
        "has reached the house",
        lambda facts, measure: facts.at(measure.hour).on_ring[measure.row],
        "{player} has reached the house by {time}",
        opposite="{player} has not reached the house by {time}",
        timed=True,
        basis="house",
    ),
    "turns": Topic(
        "game",
        "turns played",
        lambda facts, measure: facts.at(measure.hour).turns,
        "the clock takes {amount} to reach {time}",
        unit="turn",
        noun="number of turns that the clock takes to reach {time}",
        timed=True,
        basis="length",
        together="the game has {amount} by {time}",
    ),
    "two_clocks": Topic(
        "game",
        "spins of two clocks",
        lambda facts, measure: facts.at(measure.hour).two_clocks,
        "two clocks are spun {amount} by {time}",
        unit="time",
        noun="number of times that two clocks are spun by {time}",
        timed=True,
    ),
    "most": Topic(
        "game",
        "biggest hand",
        lambda facts, measure: facts.at(measure.hour).cards.max(axis=0),
        "the biggest hand has {amount} at {time}",
        unit="card",
        noun="number of cards in the biggest hand at {time}",
        timed=True,
    ),
    "gap": Topic(
        "game",
        "gap from first to last",
        lambda facts, measure: np.ptp(facts.at(measure.hour).cards, axis=0),
        "the biggest hand is {amount} ahead of the smallest at {time}",
        unit="card",
        noun="number of cards between the biggest hand and the smallest at {time}",
        timed=True,
    ),
    "missing": Topic(
        "game",
        "kinds that nobody has",
        _missing,
        "the table lacks {amount} of card at {time}",
        unit="kind",
        noun="number of kinds of card that the table lacks at {time}",
        timed=True,
    ),
    "shared": Topic(
        "game",
        "the win is shared",
        lambda facts, _: facts.won.sum(axis=0) > 1,
        "the win is shared",
        opposite="one player wins alone",
        fits=lambda rules, _: not rules.together,
    ),
}
