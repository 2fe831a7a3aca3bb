"""A game of Heartthrob, and the games that follow it from the same decks."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, SupportsIndex

from dreamgames.content.card_check import checked_card
from dreamgames.content.card_pack import CardPack, checked_pack, pack_of
from dreamgames.content.catalogue import Catalogue
from dreamgames.content.themes import Theme
from dreamgames.engine import chance
from dreamgames.engine import heartthrob as engine
from dreamgames.engine.heartthrob import Sheet, State
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, view_of
from dreamgames.engine.rules import Rules
from dreamgames.errors import IllegalActionError, SaveError, brief
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.heartthrob_codec import MAX_GAMES, Action, HeartthrobCodec
from dreamgames.tabletop.seats import Entrant
from dreamgames.wording import counted, listed

if TYPE_CHECKING:
    from dreamgames.tabletop.save_format import Record


def _checked_choice(value: object, what: str) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, SupportsIndex)
        or operator.index(value) not in (0, 1, 2)
    ):
        raise IllegalActionError(f"{what} must be 0, 1 or 2 (left, middle or right), not {brief(value)}.")
    return operator.index(value)


class Heartthrob(Game):
    """Pick in secret, and guess what the others picked. Bots hand in when the last person has.

    >>> game = Heartthrob(["Pink", "Teal"], seed=7)
    >>> game.submit("Pink", pick=0, guesses={"Teal": 2})
    >>> game.submit("Teal", pick=2, guesses={"Pink": 1})
    >>> game.phase, game.round_scores
    ('reveal', {'Pink': [1], 'Teal': [0]})
    """

    kind = "heartthrob"
    name = "Heartthrob"
    code_number = 1
    min_players, max_players = engine.MIN_PLAYERS, engine.MAX_PLAYERS
    bots_have_strategies = False
    codec = HeartthrobCodec()

    def __init__(
        self,
        players: Iterable[Entrant],
        *,
        seed: int | None = None,
        theme: str = "classic",
        cards: CardPack | None = None,
    ) -> None:
        super().__init__(players, seed, theme)
        self.pack = checked_pack(cards)
        self.catalogue = Catalogue(self.theme, cards.cards if cards else ())
        self._state = engine.new_game(self.catalogue.decks, len(self.seats), self.seed)
        self.actions: list[Action] = []
        # How many players have shown their pick in the reveal under way. Screens follow it.
        self.revealed = 0
        self._undoable: list[State] = []

    @classmethod
    def set_up(
        cls,
        players: Iterable[Entrant],
        *,
        seed: int | None,
        theme: str,
        rules: Rules | None,
        cards: CardPack | None,
    ) -> Self:
        return cls(players, seed=seed, theme=theme, cards=cards)

    @property
    def options(self) -> dict[str, Any]:
        return {"cards": self.pack}

    @staticmethod
    def title_in(theme: Theme) -> str:
        return theme.heartthrob

    @property
    def state(self) -> State:
        return self._state

    @property
    def stage(self) -> str:
        return f"round {self.round}"

    @property
    def phase(self) -> engine.Phase:
        """One of "choose", "reveal" and "over"."""
        return self.state.phase

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def candidates(self) -> list[Candidate]:
        """The three on the stands, left to right."""
        return [self.catalogue.describe(stand) for stand in engine.on_the_table(self.state)]

    @property
    def round_scores(self) -> dict[str, list[int]]:
        rounds = engine.rounds_of(self.state, self.state.game)
        return {name: [each.points(seat) for each in rounds] for seat, name in enumerate(self.players)}

    @property
    def scores(self) -> dict[str, int]:
        return {name: sum(points) for name, points in self.round_scores.items()}

    @property
    def winners(self) -> list[str]:
        return [self.seats[seat].name for seat in engine.winners(self.state, self.state.game)]

    @property
    def people_to_choose(self) -> list[str]:
        """The people whose sheets are not in yet."""
        sheets = zip(self.seats, self.state.sheets, strict=True)
        return [seat.name for seat, sheet in sheets if self.phase == "choose" and not (sheet or seat.is_bot)]

    def view(self, name: str | None = None) -> HeartthrobView:
        """What one player may see; with no name, what everyone may."""
        seat = None if name is None else self.seat_of(name)
        return view_of(self.state, self.players, seat, self.revealed, self.catalogue.describe)

    def submit(self, name: str, pick: int, guesses: Mapping[str, int]) -> None:
        """Hand in a sheet, or change it while another is still out. Candidates are 0, 1 and 2."""
        engine.check_choosing(self.state)
        seat = self.seat_of(name)
        self.act((seat, self._sheet(seat, pick, guesses)))
        self._fill_in_for_bots()
        self._changed()

    def _sheet(self, seat: int, pick: object, guesses: object) -> Sheet:
        name = self.seats[seat].name
        if not isinstance(guesses, Mapping):
            raise IllegalActionError(f"Give guesses as {{name: 0, 1 or 2}}, not {brief(guesses)}.")
        by_seat = {
            self.seat_of(other): _checked_choice(g, f"The guess for {other}") for other, g in guesses.items()
        }
        if seat in by_seat:
            raise IllegalActionError(f"{name} guesses the other players only, not {name}.")
        if len(by_seat) < len(guesses):
            raise IllegalActionError(f"{name}’s sheet guesses one player twice.")
        if missing := [other for index, other in enumerate(self.players) if index not in (seat, *by_seat)]:
            raise IllegalActionError(f"{name}’s sheet has no guess for {listed(missing)}.")
        return Sheet(_checked_choice(pick, "The pick"), tuple(map(by_seat.get, range(len(self.seats)))))

    def bot_secret(self, seat: int) -> int:
        return engine.bot_secret(self.state, seat)

    def _fill_in_for_bots(self) -> None:
        for index, seat in enumerate(self.seats):
            if self.phase == "choose" and not self.people_to_choose and self.state.sheets[index] is None:
                from dreamgames.lab.bots.heartthrob import fill_sheet

                self.act(
                    (index, self._sheet(index, *fill_sheet(self.view(seat.name), self.bot_secret(index))))
                )

    def play_bots(self) -> None:
        """Have the bots hand in, if no person's sheet is out. Only a table of bots needs this."""
        self._fill_in_for_bots()
        self._changed()

    def act(self, action: Action) -> None:
        """Apply an action without telling the watchers."""
        before = self.state
        if action == "next round":
            self._state = engine.next_round(before)
        elif action == "next game":
            self._state = engine.next_game(before)
        else:
            self._state = engine.submit(before, *action)
        self.actions.append(action)
        self._undoable = [*self._undoable, before] if before.phase == self.phase == "choose" else []
        self.revealed = 0

    def undo(self) -> None:
        """Take back the latest sheet. Nothing goes back across a reveal."""
        if not self._undoable:
            raise IllegalActionError("There is no sheet to take back, and nothing is undone across a reveal.")
        self._state = self._undoable.pop()
        self.actions.pop()
        self._changed()

    def reveal_next(self) -> None:
        """Show one more player's pick on the screens. `scores` does not wait for this."""
        if self.phase != "reveal" or self.revealed == len(self.seats):
            raise IllegalActionError("There is no pick waiting to be revealed.")
        self.revealed += 1
        self._changed()

    def next_round(self) -> None:
        """Go on from a reveal. After the third, this ends the game."""
        self.act("next round")
        self._changed()

    def next_game(self) -> None:
        """Scores go back to zero, and new cards come from the same decks."""
        self.act("next game")
        self._changed()

    def play_again(self) -> Self:
        self.next_game()
        return self

    def _draws_used(self) -> dict[str, int]:
        return engine.draws_used(self.state)

    def _use_seeds(self, past: chance.Past) -> None:
        self._state = replace(self.state, seed=self.seed, past=past)
        self._undoable = [replace(state, seed=self.seed, past=past) for state in self._undoable]

    def _actions(self, for_page: bool) -> list[Action]:
        """Once every sheet is in, even a page gets them all, as nobody may redo one knowing a pick."""
        secret = len(self._undoable) if for_page else 0
        return self.actions[: len(self.actions) - secret]

    def _dealt(self) -> list[str]:
        """The ids of the cards, a line a game."""
        state = self.state
        last_rounds = [
            each for each in state.rounds if each.game < state.game and each.number == engine.ROUNDS
        ]
        tables = [*(each.stands for each in last_rounds), engine.on_the_table(state)]
        return [" ".join(card for stand in table for card in (stand.face, *stand.cards)) for table in tables]

    def _details(self, for_code: bool) -> dict[str, Any]:
        if self.state.game > MAX_GAMES:
            raise SaveError(f"A save holds up to {MAX_GAMES} games from the same decks.")
        cards = self.pack and [{"deck": c.deck, "text": c.text, "tags": c.tags} for c in self.pack.cards]
        return {"cards": cards, "revealed": self.revealed, "dealt": None if for_code else self._dealt()}

    @classmethod
    def _begin(cls, record: "Record", players: Sequence[Entrant]) -> Self:
        pack = pack_of(checked_card(card.deck, card.text, card.tags) for card in record.cards or ())
        return cls(players, seed=record.seed, theme=record.theme, cards=pack if pack.cards else None)

    def _finish_loading(self, record: "Record") -> None:
        if record.dealt is not None and record.dealt != self._dealt():
            raise SaveError("The cards that it lists are not the ones that its seed deals.")
        if len(self.people_to_choose) < sum(not seat.is_bot for seat in self.seats):
            # A record may hold the people's sheets without the bots'.
            self.play_bots()
        if self.phase == "reveal":
            self.revealed = min(record.revealed or 0, len(self.seats))

    def _wins_here(self) -> list[str]:
        games = range(1, self.state.game + 1)
        return [self.seats[seat].name for game in games for seat in engine.winners(self.state, game)]

    def result(self) -> str:
        points = counted(max(self.scores.values()), "point")
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{listed(self.winners)} {verb} with {points}!"

    def summary(self) -> str:
        view = self.view()
        if view.phase == "over":
            now = self.result()
        elif view.phase == "choose":
            now = f"Waiting for {listed(self.people_to_choose or view.waiting)}."
        else:
            now = f"Every sheet is in, and {self.revealed} of {len(self.seats)} picks are revealed."
        stands = listed([candidate.name for candidate in view.candidates])
        points = ", ".join(f"{name} {score}" for name, score in view.scores.items())
        return f"{self.title}, round {view.round} with {stands}. {now} Points: {points}."

    def picture(self) -> str:
        from dreamgames.content.heartthrob_table import table_picture

        return table_picture(self.words, self.round, self.candidates)
