"""An activity in two halves, of which the first is a whole game on the board."""

from abc import abstractmethod
from collections.abc import Sequence

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.props import THEME
from dreamgames.classroom.student.session import StudentSession
from dreamgames.engine.board import DIRECTIONS
from dreamgames.engine.names import MAX_NAME
from dreamgames.engine.spinners import CLOCK
from dreamgames.games.dream_date.panel import DreamDatePanel
from dreamgames.games.styles import GAME_STYLES
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.seats import Bot, Entrant, Player
from dreamgames.widgets import kit
from dreamgames.widgets.button_group import ButtonGroup
from dreamgames.wording import name_key, short_names

FAST = 0.45
RULES = (
    "Spin, and move the total. First you follow the path through the locket to the friend’s house. "
    "After that you are on the ring, and choose a direction after every spin.",
    "End a move on a gift or an outing to take its card, one of each kind at most. "
    "One clock face moves the game clock forward one hour. Two clock faces move it back. "
    "At midnight, the player with the most cards wins.",
)
# Version 1.0 kept an action as a number: a direction, a spin, or from here up the faces of real spinners.
_SPIN, _REAL, _BASE = 2, 3, 22


def _replay_numbers(game: DreamDate, numbers: Sequence[int]) -> None:
    for number in numbers:
        if number < _SPIN:
            game.move(DIRECTIONS[number])
        else:
            second, first = divmod(max(0, number - _REAL), _BASE)
            game.spin(*(digit - 1 or CLOCK for digit in (first, second) if digit))


class WithGame(Activity):
    def __init__(self, student: StudentSession, rivals: Sequence[str], second_half: str) -> None:
        super().__init__(student)
        self._rivals = rivals
        self._panel: DreamDatePanel | None = None
        self._table, self.bench = kit.column(), kit.column()
        self.half = ButtonGroup(
            self.screen,
            "Part",
            {0: "1. Play a game", 1: f"2. {second_half}"},
            len(self.kept("counted")),
            lambda _: self.draw(),
            "small-choice",
        )
        self._onward = self.screen.button(second_half, lambda: self.half.choose(1), "primary")
        self.widget = kit.column(self.half.widget, self._table, self.bench)

    @classmethod
    def base_styles(cls) -> str:
        return GAME_STYLES

    @abstractmethod
    def _row(self, game: DreamDate) -> Trial: ...

    @abstractmethod
    def _show_bench(self) -> str: ...

    @property
    def bench_trials(self) -> list[Trial]:
        """The student's own game, once it is over, is the first trial."""
        return self.work.trials[len(self.kept("counted")) :]

    def _game(self) -> DreamDate:
        you = short_names([self.work.name], MAX_NAME)[0]
        names = (f"{name} bot" if name_key(name) == name_key(you) else name for name in self._rivals)
        players: list[Entrant] = [Player(you, colour="teal"), *(Bot("greedy", name=name) for name in names)]
        game = DreamDate(players, rules=self.lesson.rules, seed=self.student.seed("game"), theme=THEME.name)
        # The game's settings are stored under its id, which must be the same after a restart.
        game.id = self.work.id
        # Work keeps only numbers, so the game's own short form goes there letter by letter.
        if letters := self.kept("played"):
            game.play_lines(game.codec.expand("".join(map(chr, letters)), len(players)))
        else:
            _replay_numbers(game, self.work.kept.get("actions", []))

        def keep() -> None:
            short = "".join(map(game.codec.shorten, game.action_lines()))
            self.kept("played")[:] = map(ord, short)
            if game.phase == "over" and not self.kept("counted"):
                self.kept("counted").append(1)
                self.work.trials.insert(0, self._row(game))
            self.student.save()

        game.watch(keep)
        return game

    def hide(self) -> None:
        if self._panel:
            self._panel.close()

    def _show(self) -> str:
        playing = self.half.value == 0
        kit.show(self._table, playing)
        kit.show(self.bench, not playing)
        self.hide()
        if playing:
            if self._panel is None:
                self._panel = DreamDatePanel(self.screen)
                self._panel.settings.speed = FAST
                self._panel.after.children = [self._onward]
                self._panel.on_finished(lambda _: self.drawn())
                self._table.children = [
                    kit.markup(kit.details("How to play", markup.html_of(RULES))),
                    self._panel.widget,
                ]
            self._panel.open(self._game())
        return self._show_bench()
