"""Exact answers to questions about the games, for any rules."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import pairwise
from operator import methodcaller
from typing import TYPE_CHECKING

from dreamgames.engine.board import HOUSE, Position, checked_direction, kind_at
from dreamgames.engine.dream_date import MAX_PLAYERS, new_game
from dreamgames.engine.dream_date_view import DreamDateView, Option, move_of, view_of
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact import clock, events, guessing, journey, observations, optimal, outlook
from dreamgames.lab.exact.chance_table import ChanceTable
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.events import Event
from dreamgames.lab.exact.hands import HandChances
from dreamgames.lab.exact.policies import checked_strategy
from dreamgames.lab.exact.ranges import checked_count
from dreamgames.lab.exact.spin_table import SpinTable
from dreamgames.lab.exact.tables import tables_for
from dreamgames.lab.exact.two_events import EventTree, EventVenn, TwoWayTable
from dreamgames.render.numbers import percent
from dreamgames.wording import counted

if TYPE_CHECKING:
    import pandas as pd

LAST_TURN = 100
PLACES = ("first", "second", "third", "fourth")
_QUESTIONS = (
    ("spins()", "Every outcome of a spin"),
    ('chance("move = 5", given="one clock")', "The chance of an event"),
    ("steps()", "How far a spin moves"),
    ("two_way(first, second)", "Two events as a table"),
    ("tree(first, second)", "Two events as a tree"),
    ("venn(first, second)", "Two events as a Venn diagram"),
    ("clock_matrix()", "The clock, from hour to hour"),
    ("mean_turns()", "The mean length of a game"),
    ("length()", "Turns in a game"),
    ("turns_left(hour)", "Turns until midnight"),
    ("house()", "The turn of reaching the house"),
    ("landing(players, place, strategy)", "Where moves end"),
    ("card_chances(players, place, strategy)", "The chance of each card"),
    ("cards(players, place, strategy)", "Cards at midnight"),
    ("hands(players, place, strategy)", "Each hand at midnight"),
    ("cards_after(view, direction)", "Mean cards after going one way"),
    ("expected_cards(players, strategy)", "Mean cards, by place"),
    ("win_chance(strategy=…)", "One player winning Together"),
    ("guesser(guesses, accuracy)", "A Heartthrob guesser’s score"),
    ("best_of(n, score)", "Some lucky guesser reaching a score"),
    ("best_score(n)", "The top score among lucky guessers"),
)


class NoExactAnswerError(SetupError):
    def __init__(self, why: str) -> None:
        super().__init__(f"That has no exact answer with these rules. {why} Estimate it with dg.simulate().")


def odds(rules: Rules | None = None) -> "Odds":
    """Exact answers for these rules, or for the classic game.

    >>> exact = odds()
    >>> exact.chance("one clock", given="move = 5"), exact.chance(lambda spin: spin.steps == 5)
    (Fraction(1, 3), Fraction(1, 6))
    >>> exact.length().median, round(exact.cards(players=2, strategy="optimal").mean, 4)
    (46, 7.2748)
    """
    return Odds(checked_rules(rules))


@dataclass(frozen=True, repr=False)
class Odds:
    """`place` is a player's place in the turn order, from 1. Nothing is worked out until it is asked for."""

    rules: Rules

    def spins(self, given: Event | None = None) -> SpinTable:
        """The chance of each pair of faces."""
        chances = events.outcomes(self.rules.spinners, given)
        return SpinTable(self.rules.spinners, chances, _titled("Every spin", given))

    def chance(self, event: Event, given: Event | None = None) -> Fraction:
        """The chance of an event about one spin: text such as "move = 5", or a function of a spin."""
        return events.chance(self.rules.spinners, event, given)

    def steps(self, given: Event | None = None) -> Distribution:
        """How far one spin moves a piece."""
        chances: defaultdict[int, Fraction] = defaultdict(Fraction)
        spins = events.outcomes(self.rules.spinners, given)
        for spin, chance in spins.items():
            chances[spin.steps] += chance
        title = _titled("Steps in one spin", given)
        return Distribution.of(
            chances, title=title, unit="Steps", simulated=partial(observations.steps, tuple(spins))
        )

    def two_way(self, first: Event, second: Event) -> TwoWayTable:
        """Two events about one spin, as a table with the first down its side."""
        return TwoWayTable.of(self.rules.spinners, first, second)

    def tree(self, first: Event, second: Event) -> EventTree:
        """Two events about one spin: the first, and then the second given the first."""
        return EventTree.of(self.rules.spinners, first, second)

    def venn(self, first: Event, second: Event) -> EventVenn:
        """Two events about one spin, as circles that overlap."""
        return EventVenn.of(self.rules.spinners, first, second)

    def clock_matrix(self) -> "pd.DataFrame":
        """The chance that one turn takes the clock from each row's hour to each column's. Midnight stays."""
        import pandas as pd

        hours = pd.RangeIndex(self.rules.hours + 1)
        chances = clock.exact_turn(self.rules.spinners, self.rules.hours)
        return pd.DataFrame(chances, index=hours.rename("from"), columns=hours.rename("to"))

    def mean_turns(self, hour: int = 0) -> Fraction:
        """The mean number of turns, everybody's together, from `hour` to midnight."""
        self._check_lasts_until_midnight()
        return clock.mean_turns_left(self.rules, checked_count(hour, "hour", 0, self.rules.hours))

    def length(self) -> Distribution:
        """The turns in a game, everybody's together. The number of players makes no difference."""
        self._check_lasts_until_midnight()
        chances = clock.turns_left(self.rules, 0)
        return Distribution.counting(
            chances, title="Turns in a game", unit="Turns", simulated=methodcaller("sample", "turns")
        )

    def turns_left(self, hour: int) -> Distribution:
        """The turns still to come, everybody's together, when the clock has gained `hour` hours."""
        self._check_lasts_until_midnight()
        hour = checked_count(hour, "hour", 0, self.rules.hours)
        return Distribution.counting(
            clock.turns_left(self.rules, hour),
            title=f"Turns left from hour {hour}",
            unit="Turns",
            simulated=methodcaller("sample", "turns left"),
        )

    def house(self, players: int | None = None, place: int = 1, strategy: str = "greedy") -> Distribution:
        """A player's own turn of reaching the house.

        With `players`, only games in which they arrive count. Without, midnight is ignored.
        `strategy` matters only in Take your pick.
        """
        self._check_lasts_until_midnight()
        count, place, strategy = self._who(MAX_PLAYERS if players is None else players, place, strategy)
        if players is None and self.rules.picks and strategy == "optimal":
            raise SetupError("The optimal strategy plans for midnight, so say how many players there are.")
        chances = journey.house_turns(self.rules, None if players is None else count, place, strategy)
        note = "As if midnight never came."
        if players is not None:
            if not chances.any():
                raise SetupError(
                    "With these rules, midnight always strikes before this player reaches the house."
                )
            note = f"Going {PLACES[place - 1]} of {count}, in the {percent(chances.sum(), 2)} of games "
            note += "in which they get there."
        return Distribution.counting(
            chances / chances.sum(),
            title="Reaching the house",
            unit="Turn",
            note=note,
            simulated=partial(observations.arrivals, place),
        )

    def landing(
        self, players: int = 4, place: int = 1, strategy: str = "greedy", *, turn: int | None = None
    ) -> ChanceTable[Position]:
        """The chance of ending a move on each space: at least once in a game, or on one's own `turn`."""
        self._check_lasts_until_midnight()
        who = self._who(players, place, strategy)
        if turn is None:
            chances, title = journey.ever_landing(self.rules, *who), "Landing on each space at least once"
            note = _playing(*who)
        else:
            turn = checked_count(turn, "turn", 1, LAST_TURN)
            chances, title = journey.landing_on_turn(self.rules, *who, turn), f"Where turn {turn} lands"
            note = f"{_playing(*who)} The rest, {percent(max(0, round(1 - chances.sum(), 12)), 2)}, "
            note += "is two clocks or a game already over."
        rows = dict(zip(tables_for(self.rules).positions[1:], chances[1:].tolist(), strict=True))
        names = {at: "house" if at == HOUSE else kind_at(self.rules, at) for at in rows}
        labels = [f"{at.path} {at.space}" + (f": {name}" if name else "") for at, name in names.items()]
        marked = {at for at, name in names.items() if name}
        return ChanceTable(
            rows,
            title=title,
            heading="Space",
            labels=labels,
            note=note,
            marked=marked,
            per_game=turn is None,
            simulated=partial(observations.landings, who[1], turn),
        )

    def card_chances(self, players: int = 4, place: int = 1, strategy: str = "greedy") -> ChanceTable[str]:
        """The chance of holding each gift and each date at midnight."""
        who = self._who(players, place, strategy)
        chances = journey.holding(self.rules, *who)
        return ChanceTable(
            chances,
            title="Holding each card at midnight",
            heading="Card",
            per_game=True,
            note=_playing(*who) if chances else "This board has no cards.",
            simulated=partial(observations.holdings, who[1]),
        )

    def cards(self, players: int = 4, place: int = 1, strategy: str = "greedy") -> Distribution:
        """The number of cards that a player holds at midnight. The others' strategies make no difference."""
        who = self._who(players, place, strategy)
        return Distribution.counting(
            journey.card_counts(self.rules, *who),
            title="Cards at midnight",
            unit="Cards",
            note=_playing(*who),
            simulated=methodcaller("sample", "cards", who[1]),
        )

    def hands(self, players: int = 4, place: int = 1, strategy: str = "greedy") -> HandChances:
        """The chance of each set of cards that a player can hold at midnight.

        >>> round(odds().hands().chance(lambda hand: {"perfume", "candy"} <= hand), 3)
        0.173
        """
        who, tables = self._who(players, place, strategy), tables_for(self.rules)
        chances = journey.final_hands(self.rules, *who).tolist()
        by_hand = {frozenset(tables.kinds_in(hand)): chance for hand, chance in enumerate(chances)}
        return HandChances(by_hand, self.rules.gifts + self.rules.dates, who[1], _playing(*who))

    def cards_after(self, view: DreamDateView, direction: str | Option) -> float:
        """The cards that whoever is choosing can expect at midnight, going that way and then playing best."""
        if not isinstance(view, DreamDateView):
            raise SetupError(
                f"cards_after takes a player's view, such as game.view(game.turn), not {brief(view)}."
            )
        if view.rules != self.rules:
            raise SetupError("That game has other rules than these odds. Ask dg.odds(view.rules).")
        if self.rules.together:
            raise NoExactAnswerError("In Together, best play is for the win and not for one’s own cards.")
        move = move_of(direction)
        if not self.rules.picks:
            return outlook.cards_after(view, checked_direction(move.direction))
        end = view.going(checked_direction(move.direction), move.steps or view.steps).position
        values = {option.position: cards for option, cards in outlook.option_values(view).items()}
        if end not in values:
            raise SetupError(f"{brief(direction)} is not one of the view’s options.")
        return values[end]

    def win_chance(self, players: int = 1, strategy: str = "optimal") -> float:
        """The chance that one player of Together collects every kind of card.

        >>> round(odds(Rules(moves="pick", goal="together")).win_chance(), 6)
        0.749239
        """
        if not self.rules.together:
            raise NoExactAnswerError("Who wins depends on several players, unless one plays Together alone.")
        strategy = self._who(players, 1, strategy)[2]
        return outlook.solo_chance(view_of(new_game(self.rules, 1, seed=0), ["Player 1"], 0), strategy)

    def expected_cards(self, players: int = 4, strategy: str = "greedy") -> ChanceTable[int]:
        """The mean cards at midnight for each place, from 1."""
        players, _, strategy = self._who(players, 1, strategy)
        if self.rules.together:
            means = {1: float(self.cards(players, 1, strategy).mean)}
        else:
            means = dict(
                enumerate(optimal.from_the_start(optimal.solution(self.rules, players, strategy)), 1)
            )
        return ChanceTable(
            means,
            title="Expected cards by place",
            heading="Place",
            quantity="Expected cards",
            labels=PLACES[:players],
            note=f"{counted(players, 'player')}, with the {strategy} strategy.",
            simulated=partial(observations.mean_cards, players),
        )

    def guesser(self, guesses: int = 9, accuracy: float | Fraction = 1 / 3) -> Distribution:
        """The Heartthrob score of somebody whose every guess is right with chance `accuracy`.

        A game of four has 9 guesses each: three rounds of three other players.
        """
        guesses, right = _guessing(guesses, accuracy)
        shown = right if right.denominator <= 100 else f"{float(right):.4g}"
        return Distribution.of(
            dict(enumerate(guessing.scores(guesses, right))),
            title=f"Score from {guesses:,} guesses, each right with chance {shown}",
            unit="Score",
            simulated=methodcaller("sample", "score"),
        )

    def best_of(self, n: int, score: int, guesses: int = 9, accuracy: float | Fraction = 1 / 3) -> float:
        """The chance that at least one of `n` independent guessers scores `score` or more."""
        n, score = (
            checked_count(n, "n", 1, guessing.MOST_GUESSERS),
            checked_count(score, "score", 0, guessing.MOST_GUESSES),
        )
        reaching = guessing.best_reaches(n, guessing.scores(*_guessing(guesses, accuracy)))
        return reaching[score] if score < len(reaching) else 0.0

    def best_score(self, n: int, guesses: int = 9, accuracy: float | Fraction = 1 / 3) -> Distribution:
        """The top score among `n` independent guessers."""
        n, (guesses, right) = checked_count(n, "n", 1, guessing.MOST_GUESSERS), _guessing(guesses, accuracy)
        reaching = guessing.best_reaches(n, guessing.scores(guesses, right))
        return Distribution.of(
            {score: at_least - above for score, (at_least, above) in enumerate(pairwise([*reaching, 0.0]))},
            title=f"Best score of {n:,} guessers, with {guesses:,} guesses each",
            unit="Score",
            simulated=methodcaller("sample", "best"),
        )

    def _who(self, players: object, place: object, strategy: object) -> tuple[int, int, str]:
        count = checked_count(players, "players", self.rules.min_players, MAX_PLAYERS)
        if self.rules.together and count > 1:
            raise NoExactAnswerError("Together is worked out exactly only for players=1.")
        return count, checked_count(place, "place", 1, count), checked_strategy(strategy)

    def _check_lasts_until_midnight(self) -> None:
        if self.rules.together:
            raise NoExactAnswerError("A game of Together stops as soon as it is won.")

    def __repr__(self) -> str:
        lines = (f"  .{call:<40}{meaning}" for call, meaning in _QUESTIONS)
        return "\n".join([f"Exact odds, with midnight after {self.rules.hours} hours. Ask for:", *lines])


def _guessing(guesses: object, accuracy: object) -> tuple[int, Fraction]:
    return checked_count(guesses, "guesses", 1, guessing.MOST_GUESSES), guessing.checked_accuracy(accuracy)


def _playing(players: int, place: int, strategy: str) -> str:
    return f"Going {PLACES[place - 1]} of {players}, with the {strategy} strategy."


def _titled(title: str, given: Event | None) -> str:
    return title if given is None else f"{title}, given {events.described(given)}"
