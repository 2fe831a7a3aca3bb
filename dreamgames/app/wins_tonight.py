"""The evening's wins, across games."""

from collections import Counter
from dataclasses import replace

from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import shortened


class WinsTonight:
    """`seats` has the looks of everyone who has played. Once `cleared`, no game brings older wins back."""

    def __init__(self) -> None:
        self.wins: dict[str, int] = {}
        self.seats: dict[str, Seat] = {}
        self.cleared = False
        # What the game on the table had won on another evening, or before the wins were cleared.
        self._uncounted = Counter[str]()

    def clear(self) -> None:
        self.wins, self.cleared = {}, True

    def count(self, game: Game) -> None:
        """A game's tally includes the wins before it."""
        self.wins = dict(Counter(game.tally) - self._uncounted)
        self.seats |= {seat.name: seat for seat in game.seats}

    def add_to(self, game: Game) -> None:
        """Give tonight's wins to a game that comes to the table.

        It brings wins of its own only to go on with an evening that began in code or on another computer.
        """
        self.cleared |= game.reopened and game.phase == "over" and not self.wins
        goes_on = not (self.wins or self.cleared)
        wins = Counter(game.tally if goes_on else self.wins)
        its_own = Counter(game.tally) - Counter(game.earlier_wins)
        game.earlier_wins, self._uncounted = dict(wins - its_own), its_own - wins

    def markup(self) -> Markup:
        ranked = sorted(self.wins.items(), key=lambda each: -each[1])
        short, names = shortened(list(self.seats | self.wins)), []
        for name, wins in ranked:
            seat = self.seats.get(name)
            who = kit.name_tag(replace(seat, name=short[name])) if seat else short[name]
            names.append(tag("li", who, f" {wins}"))
        return tag("div", "Wins tonight ", tag("ul", *names), css="dg-tally") if names else Markup()
