"""A game of Dream Date."""

from collections.abc import Iterable

from dreamgames.engine import chance
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import Position, checked_direction
from dreamgames.engine.dream_date import Action, MoveAction, SpinAction, State, Step
from dreamgames.engine.dream_date_view import DreamDateView, view_of
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.engine.spinners import Face, Spin
from dreamgames.errors import IllegalActionError
from dreamgames.lab.bots.strategies import choose, strategy_named
from dreamgames.table.game import Game
from dreamgames.table.seats import Entrant, seats_for


class DreamDate(Game):
    """Spin, move and collect until the clock strikes midnight. `first` skips the opening spin.

    >>> game = DreamDate(["Pink", "Teal"], first="Pink")
    >>> game.spin(2, "clock")
    Spin(left=2, right='clock')
    >>> game.hour, game.cards("Pink"), game.turn
    (1, ['perfume'], 'Teal')
    """

    kind = "dream-date"

    def __init__(
        self,
        players: Iterable[Entrant],
        *,
        rules: Rules | None = None,
        seed: int | None = None,
        first: str | None = None,
        theme: str = "classic",
    ) -> None:
        super().__init__(
            seats_for(players, "Dream Date", engine.MIN_PLAYERS, engine.MAX_PLAYERS), seed, theme
        )
        starter = None if first is None else self.seat_of(first)
        self.start = engine.new_game(checked_rules(rules), len(self.seats), self.seed, starter)
        self.steps: list[Step] = []
        self._latest_spin = 0

    @property
    def state(self) -> State:
        return self.state_after(len(self.steps))

    def state_after(self, steps: int) -> State:
        return self.steps[steps - 1].state if steps else self.start

    @property
    def title(self) -> str:
        return self.words.dream_date

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def phase(self) -> engine.Phase:
        """One of "opening", "spin", "move" and "over"."""
        return self.state.phase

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
        from dreamgames.table.narration import sentences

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

    def move(self, direction: str) -> None:
        """Move "clockwise" or "counterclockwise" after a spin on the ring."""
        self.act(MoveAction(checked_direction(direction)))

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
            self.move(
                choose(
                    strategy_named(strategy) if isinstance(strategy, str) else strategy, self.view(self.turn)
                )
            )
        else:
            self.spin()

    def play_bots(self) -> None:
        """Let bots take their turns until a person has to act, or the game is over."""
        while self.bot_to_play:
            self.bot_step()

    def rematch(self) -> "DreamDate":
        """A new game with the same players and rules, which carries the tally on."""
        game = DreamDate(self.seats, rules=self.rules, seed=chance.next_seed(self.seed), theme=self.theme)
        game.earlier_wins = self.tally
        return game

    def _wins_here(self) -> list[str]:
        return self.winners

    def summary(self) -> str:
        from dreamgames.table.narration import standing_summary

        return standing_summary(self, self.state)

    def picture(self) -> str:
        from dreamgames.content import board
        from dreamgames.render import svg

        state = self.state
        pieces = [(s.colour, s.shape, place) for s, place in zip(self.seats, state.positions, strict=True)]
        scene = board.scene_art(self.rules, self.words, pieces, state.hour, state.spin)
        return svg.document(board.WIDTH, board.HEIGHT, scene)
