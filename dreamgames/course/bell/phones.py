"""Each phone plays the target game against the bot."""

import secrets

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.bell.shapes import three_shapes
from dreamgames.course.bell.targets import HOW_TO_WIN, NOTICE, ROUNDS, TargetGame
from dreamgames.course.bell.waits import NAMES, SIZES, WAITS, Waits, row_of
from dreamgames.render.html import tag
from dreamgames.render.numbers import trimmed
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done
from dreamgames.rooms.blocks import Block

_HOW = (
    f"Each round has a target and {WAITS} waits. Before you see them, choose the result that you think will "
    f"hit the target. Means are rounded. The bot always chooses the mean of {WAITS}. {HOW_TO_WIN}"
)


class TargetRounds(Ask):
    count = ROUNDS

    def __init__(self, task: PhoneTask) -> None:
        self._task, self._waits = task, Waits(task.lesson.rules)
        self._game = TargetGame(self._waits)

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        rows, choices = turn.kept.get("rows", []), turn.kept.get("choices", [])

        def accept(choice: int) -> None:
            waits = self._waits.draw(1, secrets.randbits(31))[0].tolist()
            row = row_of(waits)
            self._task.work(turn.phone).trials.append(row)
            turn.count_answer(rows=[*rows, list(row)], choices=[*choices, choice], waits=waits)

        waits = turn.kept.get("waits", [])
        shown = self._last_round(rows, choices, waits) if rows else [blocks.text("Hit the target", _HOW)]
        if turn.count < ROUNDS:
            shown.append(blocks.text(self._game.targets[turn.count].title, "Which result will you use?"))
            shown.append(blocks.buttons(turn.at, [*map(blocks.item, NAMES)], accept, "ways"))
        else:
            shown.append(all_done())
        shown.append(blocks.progress(turn.count, ROUNDS, f"{turn.count} of {ROUNDS} rounds"))
        if rows:
            title = tag("p", tag("strong", "How often each result has happened"))
            shown.append(blocks.prose(title, markup.html_of([three_shapes(self._waits, rows)])))
        return shown

    def _last_round(self, rows: list[Trial], choices: list[int], waits: list[int]) -> list[Block]:
        index, row = len(rows) - 1, rows[-1]
        headline, result = self._game.verdict(index, row, choices[-1])
        results = [
            blocks.item(f"{name}: {trimmed(total / size, 1)} ({'hit' if is_hit else 'miss'})")
            for name, total, size, is_hit in zip(NAMES, row, SIZES, self._game.hits(index, row), strict=True)
        ]
        # Play that an earlier version saved has only its totals.
        spun = f"The waits were {', '.join(map(str, waits))}. " if waits else ""
        return [
            blocks.text(headline, f"{spun}{result} {self._game.standing(rows, choices)}", "turn"),
            blocks.listing(f"The last target was {self._game.targets[index].words}", results, "chips"),
        ]


STAGES = (PhoneStage(TargetRounds, notice=NOTICE, has_chart=True),)
