"""Whole games of Dream Date on one phone, against bots who take no time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from dreamgames.engine import chance
from dreamgames.engine.dream_date_view import Option
from dreamgames.engine.rules import Rules, rules_text
from dreamgames.games.dream_date import phone_screens
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion
from dreamgames.rooms.blocks import Block
from dreamgames.tabletop import narration
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Bot, Entrant
from dreamgames.wording import counted

STUDENT = "You"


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
        return DreamDate(entrants, rules=self.rules, seed=seed, first=first, theme=THEME.name)

    def _game(self, turn: PhoneAtQuestion) -> DreamDate:
        """The phone's game, played again from its actions if this kernel has not seen it."""
        if turn.phone not in self._games:
            setting = blocks.digest(f"{rules_text(self.rules)}{list(self.bots)}")
            if turn.kept.get("setting") != setting:
                turn.kept.update(setting=setting, actions="", game=turn.count)
            game = self._new_game(turn.seed + turn.kept["game"])
            game.id = f"{chance.draw(turn.seed, 'id', turn.kept['game'], 16**10):010x}"
            game.play_lines(game.codec.expand(turn.kept["actions"], len(game.seats)))
            game.play_bots()
            self._games[turn.phone] = game
        return self._games[turn.phone]

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        game = self._game(turn)

        def spin() -> None:
            game.spin()
            go_on()

        def move(option: Option) -> None:
            game.move(option)
            go_on()

        def go_on() -> None:
            game.play_bots()
            turn.kept["actions"] = "".join(map(game.codec.shorten, game.action_lines()))
            if game.phase == "over":
                finish()

        def finish() -> None:
            self.deliver(turn.phone, game)
            turn.count_answer()

        def again() -> None:
            turn.kept.update(actions="", game=turn.count)
            del self._games[turn.phone]

        seen = phone_screens.seen_by(game, STUDENT, len(game.steps))
        if game.phase != "over":
            top = phone_screens.turn(replace(seen, news=_my_news(game) or self.question), spin, move)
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
    return " ".join(narration.sentences(game, mine[-1], you=0)) if mine else ""
