"""Each phone forges a list of spins, spins for real, and unmasks a hidden spinner."""

from collections.abc import Sequence
from dataclasses import dataclass

from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Grid
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.course.fake_spins.experiment import (
    MASK_FACES,
    MASKS,
    MOST_PEEKS,
    PEEK,
    SPINS,
    clock_chance,
    longest_drought,
    rows_of,
)
from dreamgames.engine import chance
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import Ask, PhoneAtQuestion, Taps, all_done
from dreamgames.wording import counted

_ROW = 10
_CHART = "The chart is about your earlier spins, not the hidden spinner."


def _forge(task: PhoneTask) -> Ask:
    def answered(phone: str, taps: list[int]) -> None:
        task.work(phone).trials.extend(rows_of([tap == 1 for tap in taps], faked=True))

    words = f"Make up {SPINS} spins of one spinner. Try to make them look real."
    return Taps(words, ("Number", "Clock"), SPINS, answered)


def _written(caption: str, clocks: Sequence[bool]) -> str:
    return f"**{caption}:** {' '.join('C' if clock else '–' for clock in clocks)}"


@dataclass
class RealSpins(Ask):
    task: PhoneTask
    count = SPINS // _ROW

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        p, trials, made = (
            clock_chance(self.task.lesson.rules),
            self.task.work(turn.phone).trials,
            turn.count * _ROW,
        )
        every = [chance.draw(turn.seed, "spin", n, p.denominator) < p.numerator for n in range(SPINS)]
        lists = {"Fake": [bool(row[1]) for row in trials if row[2] == 1], "Real": every[:made]}
        lists = {name: clocks for name, clocks in lists.items() if clocks}

        def spin() -> None:
            trials.extend(rows_of(every, faked=False)[made : made + _ROW])
            turn.count_answer()

        written = [_written(name, clocks) for name, clocks in lists.items()]
        shown = [
            blocks.text(f"{made} of {SPINS} real spins", "C is a clock face, and – is a number."),
            blocks.prose(markup.html_of(written)),
        ]
        if made < SPINS:
            return [*shown, blocks.button(turn.at, "Spin ten", spin)]
        rows = tuple((name, str(sum(each)), str(longest_drought(each))) for name, each in lists.items())
        notebook = Grid("The detective’s notebook", ("", "Clock faces", "Longest gap"), rows)
        caught = longest_drought(lists.get("Fake", ())) < longest_drought(every)
        verdict = (
            "**Caught!** The detective chose the list with the shorter gaps, and it was yours."
            if caught
            else "**You tricked the detective!** Your gaps are long enough to look real."
        )
        said = markup.html_of([notebook, verdict] if "Fake" in lists else [notebook])
        return [*shown, blocks.prose(said, spoken=True), all_done()]


@dataclass
class HiddenSpinner(Ask):
    task: PhoneTask

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        mask, spins = MASKS[chance.draw(turn.seed, "mask", 0, len(MASKS))], turn.kept.get("spins", PEEK)
        clocks = sum(chance.draw(turn.seed, "masked", n, MASK_FACES) < mask for n in range(spins))
        evidence = f"It showed {counted(clocks, 'clock face')} in {spins} spins."
        if turn.count:
            verdict = "You are right!" if turn.kept["named"] == mask else "More spins give a better estimate."
            return [blocks.text(f"It has {counted(mask, 'clock face')}", f"{evidence} {verdict}"), all_done()]

        def accept(choice: int) -> None:
            if choice:
                turn.count_answer(named=MASKS[choice - 1])
            else:
                turn.kept["spins"] = spins + PEEK

        more = blocks.item(f"Spin it {PEEK} more times", off=spins >= MOST_PEEKS)
        options = [more, *(blocks.item(counted(each, "clock face")) for each in MASKS)]
        question = f"It has {MASK_FACES} equal faces. How many of them are clock faces?"
        return [
            blocks.text("A new spinner is hidden", question),
            blocks.text(evidence, tone="turn"),
            blocks.buttons(f"{turn.at}:{spins}", options, accept, "ways"),
            *([blocks.prose(_CHART)] if self.task.work(turn.phone).trials else []),
        ]


STAGES = (
    PhoneStage(_forge, "forge", "Forge"),
    PhoneStage(RealSpins, label="Spin"),
    PhoneStage(
        HiddenSpinner,
        "unmask",
        "Unmask",
        notice="Which of your two lists has the longer gaps?",
    ),
)
