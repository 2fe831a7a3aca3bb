"""Each phone books a taxi, and races the clock to midnight."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.classroom.student.sketch import PHONE_WIDTH, round_ticks
from dreamgames.course.midnight.experiment import NOTICE, RACES
from dreamgames.course.midnight.nights import clock_chart, night_over, nights_table
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin, next_hour
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, all_done
from dreamgames.wording import counted

_STRIDE = 10


@lru_cache(maxsize=1024)
def _hours(rules: Rules, seed: int, night: int) -> tuple[int, ...]:
    luck, hours = Random(f"{seed} night {night}"), [0]
    while hours[-1] < rules.hours:
        hours.append(next_hour(hours[-1], Spin(*map(luck.choice, rules.spinners))))
    return tuple(hours)


@dataclass
class Taxis(Ask):
    task: PhoneTask
    count = RACES

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        lesson, kept = self.task.lesson, turn.kept
        booked, lengths, now = kept.get("booked", []), kept.get("lengths", []), kept.get("turn", 0)
        nights = [_hours(lesson.rules, turn.seed, night) for night in range(max(1, len(booked)))]
        tonight, top = nights[-1], lesson.rules.hours
        times = [int(each) for each in round_ticks(0, max(10, 1.7 * float(lesson.experiment.exact)), 10)[1:]]

        def book(choice: int) -> None:
            kept.update(booked=[*booked, times[choice]], turn=0)

        def spin(to_the_end: int) -> None:
            kept["turn"] = min(len(tonight) - 1, len(tonight) if to_the_end else now + _STRIDE)
            if kept["turn"] == len(tonight) - 1:
                self.task.work(turn.phone).trials.append((kept["turn"],))
                turn.count_answer(lengths=[*lengths, kept["turn"]])

        if len(booked) > len(lengths):
            left = counted(top - tonight[now], "hour")
            words = (
                f"Your taxi comes on turn {booked[-1]}. After turn {now}, it is **{left} until midnight.**"
            )
            ways = [blocks.item(f"Spin {_STRIDE} turns"), blocks.item("Run to midnight")]
            control = blocks.buttons(f"{turn.at}:{now}", ways, spin, "ways")
        else:
            words = (
                night_over(booked[-1], lengths, last=turn.count >= RACES)
                if lengths
                else f"There are {RACES} nights. **For which turn will you book the first taxi?**"
            )
            ways = [blocks.item(f"Turn {time}") for time in times]
            control = all_done() if turn.count >= RACES else blocks.buttons(turn.at, ways, book, "ways picks")
        chart = clock_chart([*nights[:-1], tonight[: now + 1]], top, booked[-1:], PHONE_WIDTH)
        return [
            blocks.prose(note(words), spoken=True),
            control,
            blocks.prose(chart, nights_table(booked, lengths)),
        ]


STAGES = (PhoneStage(Taxis, notice=NOTICE),)
