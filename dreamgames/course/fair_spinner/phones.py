"""Each phone inspects a box of spinners, and then records the spins of a real one."""

from dataclasses import dataclass

from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.fair_spinner.chi_square import SpinnerTest
from dreamgames.course.fair_spinner.experiment import Kind, row_of
from dreamgames.course.fair_spinner.inspection import (
    CALLS,
    NOTICE,
    SPINNERS_IN_BOX,
    box_of_spinners,
    revealed,
    standing,
)
from dreamgames.render.numbers import trimmed
from dreamgames.render.prose import plain
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, Taps, all_done


@dataclass
class Inspections(Ask):
    task: PhoneTask
    count = SPINNERS_IN_BOX

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        test = SpinnerTest(self.task.lesson.rules)
        box, calls = box_of_spinners(test, f"{turn.seed}:{turn.key}"), turn.kept.get("calls", [])

        def accept(call: int) -> None:
            self.task.work(turn.phone).trials.append(box[len(calls)].row)
            turn.count_answer(calls=[*calls, call])

        shown = []
        if calls:
            words = plain(revealed(test, box[len(calls) - 1], calls[-1]))
            shown.append(
                blocks.text(f"Spinner {len(calls)}", f"{words} {standing(test, box, calls)}", "turn")
            )
        if len(calls) >= self.count:
            return [*shown, all_done()]
        counts = box[len(calls)].counts
        tally = [
            blocks.item(f"{name} (expected {expected})", value=str(count), share=count / max(counts))
            for name, expected, count in zip(test.names, test.expected, counts, strict=True)
        ]
        question = f"Spinner {len(calls) + 1} of {self.count}: fair or loaded?"
        robot = (
            f"A robot scores how uneven each tally is. It says loaded for {trimmed(test.critical)} or more."
        )
        return [
            *(shown or [blocks.text("Some of these spinners are loaded", robot)]),
            blocks.listing(question, tally),
            blocks.buttons(turn.at, [*map(blocks.item, CALLS)], accept, "ways"),
        ]


def _record_real_spins(task: PhoneTask) -> Ask:
    test = SpinnerTest(task.lesson.rules)

    def answered(phone: str, taps: list[int]) -> None:
        task.work(phone).trials.append(row_of(test, Kind.OWN, taps))

    dice = " On a die, a 6 is the clock face." if test.is_like_a_die else ""
    words = f"Spin a real spinner {test.spins} times. Tap each face that you get.{dice}"
    return Taps(words, test.names, test.spins, answered)


STAGES = (PhoneStage(Inspections), PhoneStage(_record_real_spins, "real", "Real spinner (optional)", NOTICE))
