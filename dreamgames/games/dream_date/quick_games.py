"""Whole games of Dream Date on one phone, against bots who take no time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from dreamgames.engine import chance
from dreamgames.engine.dream_date import State
from dreamgames.engine.events import Event, Moved, Spun
from dreamgames.engine.rules import Rules, rules_text
from dreamgames.games.dream_date import phone_screens
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion
from dreamgames.rooms.blocks import Block
from dreamgames.table import narration
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.seats import Bot, Entrant
from dreamgames.wording import counted

STUDENT = "You"


def _play(game: DreamDate, direction: str | None) -> None:
    """A move, or with no direction a spin."""
    if direction:
        game.move(direction)
    else:
        game.spin()
    game.play_bots()


@dataclass
class QuickGames(Ask):
    """Each game is delivered once it is over. `STUDENT` plays in a place drawn by lot."""

    question: str
    rules: Rules
    deliver: Callable[[str, DreamDate], object]
    bots: Sequence[str] = ("greedy", "greedy", "greedy")
    count: int = 1
    _games: dict[str, DreamDate] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Bad bots or rules are refused now, and not on a student's phone.
        self._new_game(0)

    def _new_game(self, seed: int) -> DreamDate:
        entrants: list[Entrant] = [STUDENT, *map(Bot, self.bots)]
        names = DreamDate(entrants, rules=self.rules).players
        first = names[chance.draw(seed, "first", 0, len(names))]
        game = DreamDate(entrants, rules=self.rules, seed=seed, first=first, theme=THEME.name)
        game.play_bots()
        return game

    def _game(self, turn: PhoneAtQuestion) -> DreamDate:
        """The phone's game, played again from its moves if this kernel has not seen it."""
        if turn.phone not in self._games:
            setting = blocks.digest(f"{rules_text(self.rules)}{list(self.bots)}")
            if turn.kept.get("setting") != setting:
                turn.kept.update(setting=setting, moves=[], game=turn.count)
            game = self._new_game(turn.seed + turn.kept["game"])
            game.id = f"{chance.draw(turn.seed, 'id', turn.kept['game'], 16**10):010x}"
            for direction in turn.kept["moves"]:
                _play(game, direction)
            self._games[turn.phone] = game
        return self._games[turn.phone]

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        game = self._game(turn)

        def act(direction: str | None = None) -> None:
            _play(game, direction)
            turn.kept["moves"].append(direction)
            if game.phase == "over":
                finish()

        def finish() -> None:
            self.deliver(turn.phone, game)
            turn.count_answer()

        def again() -> None:
            turn.kept.update(moves=[], game=turn.count)
            del self._games[turn.phone]

        seen = phone_screens.seen_by(game, STUDENT, len(game.steps))
        if game.phase != "over":
            top = phone_screens.turn(replace(seen, news=_my_news(game) or self.question), act, act)
        else:
            held = f"You hold {counted(game.scores[STUDENT], 'card')}."
            top = [phone_screens.result(replace(seen, news=held), STUDENT)]
            if turn.count == turn.kept["game"]:
                # Bots can finish a very short game before the student's first turn.
                top.append(blocks.button(turn.at, "Count this game", finish))
            elif turn.count < self.count:
                top.append(blocks.button(turn.at, "Next game", again))
        status = f"{turn.count} of {counted(self.count, 'game')}"
        return [*top, *phone_screens.table(seen), blocks.progress(turn.count, self.count, status)]


def _my_news(game: DreamDate) -> str:
    """The student's own latest action. The bots' turns show on the board."""
    mine = [step for index, step in enumerate(game.steps) if game.state_after(index).turn == 0]
    if not mine:
        return ""
    return " ".join(
        line for event in mine[-1].events for line in _told_to_student(game, event, mine[-1].state)
    )


def _told_to_student(game: DreamDate, event: Event, state: State) -> list[str]:
    if isinstance(event, Spun):
        _, *clock = narration.told(game, event, state)
        if event.spin.clocks == 2:
            return ["You spin two clocks and stay put.", *clock]
        return [f"You spin {' and '.join(map(narration.face_words, event.spin))}.", *clock]
    if not isinstance(event, Moved):
        return []
    if event.joined:
        return [f"You reach {narration.house_words(game)}, and the two go on together."]
    move = f"You move {len(event.route) - 1} {event.direction or ''}".rstrip()
    if event.taken:
        return [f"{move} and take the {event.kind} card."]
    return [f"{move} to {event.kind}, but have that card already." if event.kind else f"{move}."]
