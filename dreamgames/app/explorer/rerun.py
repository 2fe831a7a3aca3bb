"""One simulated game, played again on the real board, with the question ticked off as it goes."""

from collections.abc import Callable
from typing import NamedTuple

from dreamgames.games.dream_date.panel import DreamDatePanel
from dreamgames.lab.questions.estimates import SimulatedAnswer
from dreamgames.lab.questions.measures import Measure
from dreamgames.lab.questions.question import time_words
from dreamgames.render.html import Markup, tag
from dreamgames.tabletop.dream_date import DreamDate
from dreamgames.tabletop.narration import capital
from dreamgames.tabletop.simulated_games import SimulatedGames
from dreamgames.widgets import kit
from dreamgames.widgets.screen import Screen

_FAST = 0.45


class Checkpoint(NamedTuple):
    """A part of the question, which is settled at `time`, after so many `steps`, as `outcome`."""

    words: str
    outcome: str
    steps: int
    time: str


def checkpoints(answer: SimulatedAnswer[SimulatedGames], number: int, game: DreamDate) -> list[Checkpoint]:
    question, facts, rules, row = answer.question, answer.facts, game.rules, number - 1
    turn_ends = [
        (count, step.state) for count, step in enumerate(game.steps, 1) if step.state.phase != "move"
    ]

    def checkpoint(words: str, outcome: str, measure: Measure) -> Checkpoint:
        if measure.topic.subject == "spin":
            return Checkpoint(words, outcome, turn_ends[0][0], "the first spin")
        struck = (count for count, state in turn_ends if state.hour == (measure.hour or rules.hours))
        if (steps := next(struck, None)) is None:
            return Checkpoint(words, outcome, len(game.steps), "the end")
        return Checkpoint(words, outcome, steps, time_words(measure.hour, rules))

    points = []
    for condition in question.given.conditions + question.event.conditions:
        outcome = "yes" if condition.holds(facts)[row] else "no"
        if condition.measure.topic.unit and (outcome, condition.test) != ("yes", "exactly"):
            outcome += f" ({condition.measure.read(facts)[row]})"
        points.append(checkpoint(question.condition_words(condition, rules), outcome, condition.measure))
    if quantity := question.quantity:
        points.append(checkpoint(question.quantity_words(rules), str(quantity.read(facts)[row]), quantity))
    return sorted(points, key=lambda point: point.steps)


class RecordedGame(DreamDate):
    """Its bots repeat what happened in `whole`, until it has `stop` actions."""

    def __init__(self, whole: DreamDate, steps: int) -> None:
        super().__init__(whole.seats, rules=whole.rules, seed=whole.seed, first=whole.players[0])
        self.whole, self.steps = whole, whole.steps[:steps]
        self.stop = len(self.steps)
        # The speed is stored by a game's id, and all of these share one.
        self.id = "explorer"

    @property
    def can_take_back(self) -> bool:
        return False

    @property
    def bot_to_play(self) -> bool:
        return len(self.steps) < self.stop

    def bot_step(self) -> None:
        self.act(self.whole.steps[len(self.steps)].action)


class RerunPanel(DreamDatePanel):
    """It pauses whenever a part of the question is settled. `checklist` shows those parts."""

    game: RecordedGame

    def __init__(self, screen: Screen, moved: Callable[[int], None]) -> None:
        super().__init__(screen)
        self.settings.speed = _FAST
        self._points: list[Checkpoint] = []
        self._settled: list[Checkpoint] = []
        self.checklist = kit.markup()
        self._play = screen.button("Pause", self._play_or_pause, "primary next repeat", key="p")
        self._jump = screen.button("", lambda: self._go_to(self._next_point().steps), key="f")
        self._turn.children = [
            self._controls.widget,
            kit.row(self._play, self._jump, css="transport"),
            kit.row(self.pace.speed.widget, css="options"),
        ]
        self.after.children = [screen.button("Watch it again", self._again, "small")]
        self.on_shown(self._follow)
        self.on_shown(lambda: moved(self.shown))

    @property
    def _ready(self) -> bool:
        """Nobody at the screen ever has a turn."""
        return False

    def watch(self, whole: DreamDate, points: list[Checkpoint], steps: int) -> None:
        """From the start it plays by itself. From anywhere else it waits."""
        self._points = points
        self._settled = [point for point in points if point.steps <= steps]
        self.open(RecordedGame(whole, steps))
        if not steps:
            self._play_or_pause()

    def _again(self) -> None:
        self.watch(self.game.whole, self._points, 0)

    def _go_to(self, steps: int) -> None:
        self.open(RecordedGame(self.game.whole, steps))

    def _next_point(self) -> Checkpoint:
        whole = self.game.whole
        midnight = Checkpoint("", "", len(whole.steps), "the end" if whole.rules.together else "midnight")
        return next((point for point in self._points if point.steps > self.shown), midnight)

    def _play_or_pause(self) -> None:
        game = self.game
        game.stop = len(game.steps) if game.bot_to_play else self._next_point().steps
        self._follow()
        self.refresh()

    def _follow(self) -> None:
        self._play.description = "Pause" if self.game.bot_to_play else "Play on"
        self._jump.description = f"Skip to {self._next_point().time}"
        settled = [point for point in self._points if point.steps <= self.shown]
        news = (point for point in settled if point not in self._settled)
        self.screen.announce(" ".join(f"{capital(point.words)}: {point.outcome}." for point in news))
        self._settled = settled
        self.checklist.value = tag("ul", *map(self._line, self._points), css="dg-checklist")

    def _line(self, point: Checkpoint) -> Markup:
        if point in self._settled:
            return tag("li", f"{capital(point.words)}: ", tag("b", point.outcome), css="dg-settled")
        return tag("li", f"{capital(point.words)}: ", tag("i", "wait and see"))
