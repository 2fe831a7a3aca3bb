"""The evening's wins, across games."""

from collections import Counter
from dataclasses import replace

from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.seats import Seat
from dreamgames.widgets import kit
from dreamgames.wording import shortened


class WinsTonight:
    """`seats` has the looks of everyone who has played."""

    def __init__(self) -> None:
        self.wins: dict[str, int] = {}
        self.seats: dict[str, Seat] = {}

    def count(self, game: Game) -> None:
        """A game's tally includes the wins before it."""
        self.wins = {name: wins for name, wins in game.tally.items() if wins}
        self.seats |= {seat.name: seat for seat in game.seats}

    def add_to(self, game: Game) -> None:
        """Give a game from elsewhere the wins since it was put aside, without counting any twice."""
        earlier = Counter(game.earlier_wins)
        its_own = Counter(game.tally) - earlier
        game.earlier_wins = dict(earlier | (Counter(self.wins) - its_own))

    def markup(self) -> Markup:
        ranked = sorted(self.wins.items(), key=lambda each: -each[1])
        short, names = shortened(list(self.seats | self.wins), 12), []
        for name, wins in ranked:
            seat = self.seats.get(name)
            who = kit.name_tag(replace(seat, name=short[name])) if seat else short[name]
            names.append(tag("li", who, f" {wins}"))
        return tag("div", *(["Wins tonight ", tag("ul", *names)] if names else []), css="dg-tally")
