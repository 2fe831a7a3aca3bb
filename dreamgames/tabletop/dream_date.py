"""A game of Dream Date."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, Self

from dreamgames.content.card_pack import CardPack
from dreamgames.content.themes import Theme
from dreamgames.engine import chance
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import Position
from dreamgames.engine.dream_date import Action, SpinAction, State, Step
from dreamgames.engine.dream_date_view import DreamDateView, Option, move_of, view_of
from dreamgames.engine.rules import Rules, changes_in, checked_rules, settings_of
from dreamgames.engine.spinners import Face, Spin
from dreamgames.errors import IllegalActionError
from dreamgames.lab.bots.strategies import choose, strategy_named
from dreamgames.tabletop.dream_date_codec import DreamDateCodec
from dreamgames.tabletop.game import Game
from dreamgames.tabletop.seats import Entrant

if TYPE_CHECKING:
    from dreamgames.tabletop.save_format import Record


class DreamDate(Game):
    """Spin, move and collect until the clock strikes midnight. `first` skips the opening spin.

    >>> game = DreamDate(["Pink", "Teal"], first="Pink")
    >>> game.spin(2, "clock")
    Spin(left=2, right='clock')
    >>> game.hour, game.cards("Pink"), game.turn
    (1, ['perfume'], 'Teal')
    """

    kind = "dream-date"
    name = "Dream Date"
    code_number = 0
    min_players, max_players = engine.MIN_PLAYERS, engine.MAX_PLAYERS
    bots_have_strategies = True
    codec = DreamDateCodec()

    def __init__(
        self,
        players: Iterable[Entrant],
        *,
        rules: Rules | None = None,
        seed: int | None = None,
        first: str | None = None,
        theme: str = "classic",
    ) -> None:
        rules = checked_rules(rules)
        super().__init__(players, seed, theme, rules)
        starter = None if first is None else self.seat_of(first)
        self.start = engine.new_game(rules, len(self.seats), self.seed, starter)
        self.steps: list[Step] = []
        self._latest_spin = 0
        # The calendar day whose spins these are, in Today's date.
        self.day: date | None = None

    @classmethod
    def fewest_players(cls, rules: Rules | None) -> int:
        return checked_rules(rules).min_players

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
        return cls(players, rules=rules, seed=seed, theme=theme)

    @property
    def options(self) -> dict[str, Any]:
        return {"rules": self.rules}

    @property
    def state(self) -> State:
        return self.state_after(len(self.steps))

    def state_after(self, steps: int) -> State:
        return self.steps[steps - 1].state if steps else self.start

    @staticmethod
    def title_in(theme: Theme) -> str:
        return theme.dream_date

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def phase(self) -> engine.Phase:
        """One of "opening", "spin", "move" and "over"."""
        return self.state.phase

    @property
    def stage(self) -> str:
        return f"turn {self.turns if self.phase == 'move' else self.turns + 1}"

    @property
    def turn(self) -> str:
        """Whose turn it is; after midnight, whose turn was the last."""
        return self.seats[self.state.turn].name

    @property
    def hour(self) -> int:
        """0 at the start, and `rules.hours` at midnight."""
        return self.state.hour

    @property
    def turns(self) -> int:
        """Every player's turns so far, without the opening spin."""
        return self.state.turns

    @property
    def scores(self) -> dict[str, int]:
        return {seat.name: len(hand) for seat, hand in zip(self.seats, self.state.hands, strict=True)}

    @property
    def winners(self) -> list[str]:
        return [self.seats[seat].name for seat in engine.winners(self.state)]

    @property
    def log(self) -> list[str]:
        """What has happened, in plain sentences."""
        from dreamgames.tabletop.narration import sentences

        return [sentence for step in self.steps for sentence in sentences(self, step)]

    def position(self, name: str) -> Position:
        return self.state.positions[self.seat_of(name)]

    def cards(self, name: str) -> list[str]:
        """The kinds that a player holds, in the order taken."""
        return [card.kind for card in self.state.hands[self.seat_of(name)]]

    def view(self, name: str) -> DreamDateView:
        return view_of(self.state, self.players, self.seat_of(name))

    def spin(self, *faces: int | str) -> Spin | Face:
        """Spin, or enter what real spinners show. Returns the spin, which in the opening is one face."""
        action = engine.real_spin(self.state, faces) if faces else engine.seeded_spin(self.state)
        self.act(action)
        return Spin(*action.faces) if len(action.faces) == 2 else action.faces[0]

    def move(self, direction: str | Option | None = None, steps: int | None = None) -> None:
        """Move "clockwise" or "counterclockwise" after a spin on the ring, or take one of a view's options.

        In Take your pick, `steps` is either number or, if left out, their sum. The locket needs no direction.
        """
        self.act(move_of(direction, steps))

    def act(self, action: Action) -> None:
        step = engine.apply(self.state, action)
        if isinstance(action, SpinAction):
            self._latest_spin = len(self.steps)
        self.steps.append(step)
        self._changed()

    def undo(self) -> None:
        """Go one action back. A spin undone comes up the same again."""
        if not self.steps:
            raise IllegalActionError("There is nothing to undo: the game has not begun.")
        self.steps.pop()
        self._changed()

    @property
    def can_take_back(self) -> bool:
        """A panel undoes the latest turn and no more, so nobody scouts ahead. A bot's, only if typed in."""
        if len(self.steps) <= self._latest_spin:
            return False
        spin = self.steps[self._latest_spin].action
        typed = isinstance(spin, SpinAction) and spin.real
        return typed or not self.seats[self.state_after(self._latest_spin).turn].is_bot

    def take_back(self) -> None:
        """Undo for a panel. A bot would only move again, so its direction goes with its spin."""
        if self.seats[self.state_after(self._latest_spin).turn].is_bot:
            del self.steps[self._latest_spin + 1 :]
        self.undo()

    @property
    def bot_to_play(self) -> bool:
        return self.phase != "over" and self.seats[self.state.turn].is_bot

    def bot_step(self) -> None:
        """One action of the bot whose turn it is."""
        strategy = self.seats[self.state.turn].strategy
        assert strategy is not None
        if self.phase == "move":
            chooser = strategy_named(strategy) if isinstance(strategy, str) else strategy
            self.act(choose(chooser, self.view(self.turn)))
        else:
            self.spin()

    def play_bots(self) -> None:
        """Let bots take their turns until a person has to act, or the game is over."""
        while self.bot_to_play:
            self.bot_step()

    def rematch(self) -> Self:
        """A new game with the same players and rules, which carries the tally on."""
        game = type(self)(self.seats, rules=self.rules, seed=chance.next_seed(self.seed), theme=self.theme)
        game.earlier_wins = self.tally
        return game

    def play_again(self) -> Self:
        return self.rematch()

    def copy(self, seed: int | None = None) -> Self:
        twin = super().copy(seed)
        twin.day = self.day if seed is None else None
        return twin

    def _draws_used(self) -> dict[str, int]:
        return engine.draws_used(self.state)

    def _use_seeds(self, past: chance.Past) -> None:
        self.start = replace(self.start, seed=self.seed, past=past)
        self.steps = [
            step._replace(state=replace(step.state, seed=self.seed, past=past)) for step in self.steps
        ]

    def _actions(self, for_page: bool) -> list[Action]:
        return [step.action for step in self.steps]

    def _details(self, for_code: bool) -> dict[str, Any]:
        return {
            "first": None if self.start.first is None else self.players[self.start.first],
            "rules": changes_in(self.rules) if for_code else settings_of(self.rules),
            "day": self.day and self.day.isoformat(),
        }

    @classmethod
    def _begin(cls, record: "Record", players: Sequence[Entrant]) -> Self:
        rules = Rules().replace(**record.rules or {})
        game = cls(players, rules=rules, seed=record.seed, first=record.first, theme=record.theme)
        game.day = record.day
        return game

    def _wins_here(self) -> list[str]:
        """A game for one is won against nobody."""
        return self.winners if len(self.seats) > 1 else []

    def summary(self) -> str:
        from dreamgames.tabletop.narration import standing_summary

        return standing_summary(self, self.state)

    def picture(self) -> str:
        from dreamgames.content import board
        from dreamgames.render import svg

        state = self.state
        pieces = [(s.colour, s.shape, place) for s, place in zip(self.seats, state.positions, strict=True)]
        scene = board.scene_art(self.rules, self.words, pieces, state.hour, state.spin)
        return svg.document(board.WIDTH, board.HEIGHT, scene)
