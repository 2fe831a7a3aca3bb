"""Whole games of Dream Date on one phone, against bots who take no time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from dreamgames.engine import chance
from dreamgames.engine.rules import Rules, rules_text
from dreamgames.rooms import blocks, dream_date_phone
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion
from dreamgames.rooms.blocks import Block
from dreamgames.table import narration
from dreamgames.table.dream_date import DreamDate
from dreamgames.table.seats import Bot, Entrant
from dreamgames.wording import counted


def _play(game: DreamDate, direction: str | None) -> None:
    dream_date_phone.play(game, direction)
    game.play_bots()


@dataclass
class Games(Ask):
    question: str
    rules: Rules
    bots: Sequence[str]
    count: int = field()
    deliver: Callable[[str, DreamDate], object] = field()
    _games: dict[str, DreamDate] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Bad bots or rules are refused now, and not on a student's phone.
        self._new_game(0)

    def _new_game(self, seed: int) -> DreamDate:
        entrants: list[Entrant] = ["You", *map(Bot, self.bots)]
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
                turn.kept.update(setting=setting, moves="", game=turn.count)
            game = self._new_game(turn.seed + turn.kept["game"])
            game.id = f"{chance.draw(turn.seed, 'id', turn.kept['game'], 16**10):010x}"
            for move in turn.kept["moves"]:
                _play(game, _MOVES[move])
            self._games[turn.phone] = game
        return self._games[turn.phone]

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        game = self._game(turn)

        def act(direction: str | None) -> None:
            _play(game, direction)
            turn.kept["moves"] += next(letter for letter, each in _MOVES.items() if each == direction)
            if game.phase == "over":
                finish()

        def finish() -> None:
            self.deliver(turn.phone, game)
            turn.count_answer()

        def again() -> None:
            turn.kept.update(moves="", game=turn.count)
            del self._games[turn.phone]

        shown = dream_date_phone.screen(game, "You", len(game.steps), act, _my_news(game) or self.question)
        if game.phase == "over":
            shown[0] = blocks.text(
                shown[0].data["label"], f"You hold {counted(game.scores['You'], 'card')}.", "hero"
            )
            if turn.count == turn.kept["game"]:
                # Bots can finish a very short game before the student's first turn.
                shown.insert(1, blocks.button(turn.at, "Count this game", finish))
            elif turn.count < self.count:
                shown.insert(1, blocks.button(turn.at, "Next game", again))
        return [
            *shown,
            blocks.progress(turn.count, self.count, f"{turn.count} of {counted(self.count, 'game')}"),
        ]


_MOVES = {"s": None, "c": "clockwise", "a": "counterclockwise"}
_SECOND_PERSON = {
    "spins": "spin",
    "moves": "move",
    "takes": "take",
    "has": "have",
    "reaches": "reach",
    "stays": "stay",
}


def _my_news(game: DreamDate) -> str:
    """The student's own latest action. The bots' turns show on the board."""
    mine = [step for index, step in enumerate(game.steps) if game.state_after(index).turn == 0]
    told = narration.sentences(game, mine[-1]) if mine else []
    return " ".join(
        " ".join(_SECOND_PERSON.get(word, word) for word in line.split()) if line.startswith("You ") else line
        for line in told
    )
