"""Behind the curtain, on a phone."""

from dataclasses import dataclass
from functools import cached_property

from dreamgames.classroom.lessons.spins import Space, row_of, spin_of
from dreamgames.classroom.questions import markup
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.conditional.experiment import CALLS, MORE, NOTICE, clue_of, own_table, revealed
from dreamgames.engine import chance
from dreamgames.engine.spinners import Spin
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done

_RULE = "Did the game clock move forward? It does when exactly one spinner shows a clock face."


@dataclass
class CurtainOnPhone(Ask):
    task: PhoneTask
    count = CALLS + 1

    @cached_property
    def _clue(self) -> int:
        return clue_of(self.task.lesson.rules)

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        cells, trials = Space(self.task.lesson.rules).cells, self.task.work(turn.phone).trials
        hits = turn.kept.get("hits", [])

        def spin(index: int) -> Spin:
            return cells[chance.draw(turn.seed, "spin", index, len(cells))]

        def call(choice: int) -> None:
            secret = spin(turn.count)
            trials.append(row_of(secret))
            turn.count_answer(hits=[*hits, (choice == 0) == (secret.tick == 1)])

        def fill() -> None:
            trials.extend(row_of(spin(n)) for n in range(CALLS, CALLS + MORE))
            turn.count_answer()

        table = blocks.prose(markup.html_of(own_table([*map(spin_of, trials)], self._clue)))
        score = f"You guessed {sum(hits)} of {len(hits)} correctly."
        if turn.count > CALLS:
            return [blocks.text(score), table, all_done()]
        said = (
            f"{revealed(spin(turn.count - 1), hits[-1])} {score}" if hits else "Your friend spins in secret."
        )
        news = blocks.prose(markup.note(said), spoken=True)
        if turn.count == CALLS:
            return [news, blocks.button(turn.at, f"Add {MORE} quick spins", fill), table]
        return [
            news,
            blocks.text(
                f"Spin {turn.count + 1} of {CALLS}: “I moved {spin(turn.count).steps}.”", _RULE, "turn"
            ),
            blocks.buttons(
                turn.at, [blocks.item("Yes, it did"), blocks.item("No, it did not")], call, "ways"
            ),
            table,
        ]


STAGES = (PhoneStage(CurtainOnPhone, notice=NOTICE),)
