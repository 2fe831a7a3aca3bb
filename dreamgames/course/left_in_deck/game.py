"""Turn or stop: the game with a small pile, which the computer and the phones share."""

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from dreamgames.classroom.lessons.model import Trial
from dreamgames.course.left_in_deck.decks import WANTED, all_cards, deck_of
from dreamgames.engine.heartthrob import DECKS, STANDS
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.wording import counted

ROUNDS = 12
# A pile holds this many cards with the wanted tag, and as many without.
GOOD = 3
PILE = 2 * GOOD
HAND = STANDS
NOTICE = "When is it best to stop? Does the robot agree with you?"
ROBOT_RULE = (
    f"It stops when no {WANTED} card is left, or when the last {WANTED} card is hidden among 3 or more cards."
)


@cache
def worth(good: int, bad: int) -> Fraction:
    """The expected points still to come with the best play, when these cards are left.

    >>> worth(1, 1)
    Fraction(1, 2)
    """
    if not good or not bad:
        return Fraction(good)
    turning = (good * (worth(good - 1, bad) + 1) + bad * (worth(good, bad - 1) - 1)) / (good + bad)
    return max(Fraction(), turning)


class Pile(NamedTuple):
    """From the top card down."""

    cards: list[Trait]

    @property
    def wanted(self) -> list[bool]:
        return [WANTED in card.tags for card in self.cards]

    @property
    def row(self) -> Trial:
        """The top cards, whether or not they were turned, so that where a player stops biases nothing."""
        return tuple(map(int, self.wanted[:HAND]))

    def points(self, turned: int) -> int:
        return sum(1 if wanted else -1 for wanted in self.wanted[:turned])

    def left(self, turned: int) -> tuple[int, int]:
        """How many of the face-down cards are wanted, and how many are not."""
        rest = self.wanted[turned:]
        return rest.count(True), rest.count(False)

    @property
    def robot_turns(self) -> int:
        return next(turned for turned in range(PILE + 1) if not worth(*self.left(turned)))


def piles_for(seed: int | str) -> list[Pile]:
    """One for each round, from each deck in turn."""
    luck, piles = random.Random(seed), []
    for number in range(ROUNDS):
        deck = deck_of(all_cards(), DECKS[number % len(DECKS)])
        cards = luck.sample([card for card in deck if WANTED in card.tags], GOOD)
        cards += luck.sample([card for card in deck if WANTED not in card.tags], PILE - GOOD)
        luck.shuffle(cards)
        piles.append(Pile(cards))
    return piles


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def after_turning(pile: Pile, turned: int) -> str:
    if not turned:
        return f"{PILE} cards are face down. {GOOD} of them are {WANTED}."
    latest = f"{WANTED.capitalize()}!" if pile.wanted[turned - 1] else f"Not {WANTED}."
    return f"**{latest}** Points in this round: **{signed(pile.points(turned))}**. Turn or stop?"


def after_stopping(piles: Sequence[Pile], stops: Sequence[int]) -> str:
    """`stops` has the number of cards turned in each finished round."""
    played = piles[: len(stops)]
    own = [pile.points(turned) for pile, turned in zip(played, stops, strict=True)]
    robot = [pile.points(pile.robot_turns) for pile in played]
    turned = played[-1].robot_turns
    good, bad = played[-1].left(turned)
    why = f"only {good} of the last {good + bad} was {WANTED}" if good else f"no {WANTED} card was left"
    words = (
        f"**You score {signed(own[-1])}.** The robot stopped after {counted(turned, 'card')} of the "
        f"same pile, because {why}. It scores {signed(robot[-1])}. Totals: you {signed(sum(own))}, "
        f"robot {signed(sum(robot))}."
    )
    if len(stops) < ROUNDS:
        return words
    if sum(own) == sum(robot):
        return f"{words} **The totals are equal. Well played!**"
    return f"{words} **{'You win!' if sum(own) > sum(robot) else 'The robot wins.'}**"
