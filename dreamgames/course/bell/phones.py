"""Each phone plays the target game against the bot."""

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask, random_trial
from dreamgames.course.bell.targets import HOW_TO_WIN, NOTICE, ROUNDS, TargetGame
from dreamgames.course.bell.waits import NAMES, SIZES, WAITS, Waits
from dreamgames.render.numbers import trimmed
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done
from dreamgames.rooms.blocks import Block

_HOW = (
    f"A wait is the number of spins until a clock face appears. Each round has {WAITS} waits. "
    f"Means are rounded. The bot always chooses the mean of {WAITS}. {HOW_TO_WIN}"
)


class TargetRounds(Ask):
    count = ROUNDS

    def __init__(self, task: PhoneTask) -> None:
        self._task, self._game = task, TargetGame(Waits(task.lesson.rules))

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        rows, choices = turn.kept.get("rows", []), turn.kept.get("choices", [])

        def accept(choice: int) -> None:
            row = random_trial(self._task.lesson)
            self._task.work(turn.phone).trials.append(row)
            turn.count_answer(rows=[*rows, list(row)], choices=[*choices, choice])

        shown = self._last_round(rows, choices) if rows else [blocks.text("Hit the target", _HOW)]
        if turn.count < ROUNDS:
            shown.append(blocks.text(self._game.targets[turn.count].title, "Which result will you use?"))
            shown.append(blocks.buttons(turn.at, [*map(blocks.item, NAMES)], accept, "ways"))
        else:
            shown.append(all_done())
        return [*shown, blocks.progress(turn.count, ROUNDS, f"{turn.count} of {ROUNDS} rounds")]

    def _last_round(self, rows: list[Trial], choices: list[int]) -> list[Block]:
        index, row = len(rows) - 1, rows[-1]
        headline, result = self._game.verdict(index, row, choices[-1])
        results = [
            blocks.item(f"{name}: {trimmed(total / size, 1)} ({'hit' if is_hit else 'miss'})")
            for name, total, size, is_hit in zip(NAMES, row, SIZES, self._game.hits(index, row), strict=True)
        ]
        return [
            blocks.text(headline, f"{result} {self._game.standing(rows, choices)}", "turn"),
            blocks.listing(f"The last target was {self._game.targets[index].words}", results, "chips"),
        ]


STAGES = (PhoneStage(TargetRounds, notice=NOTICE),)
