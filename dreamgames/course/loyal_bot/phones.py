"""Each phone calls bots loyal or random, and then guesses the picks of one with a favourite."""

from dataclasses import dataclass
from functools import lru_cache

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions.markup import html_of, note
from dreamgames.classroom.student.phone_play import PhoneStage, PhoneTask
from dreamgames.classroom.student.props import hopefuls_for
from dreamgames.course.loyal_bot.calls import Fan, inspected, opened
from dreamgames.course.loyal_bot.experiment import CASES, HUNCHES, NOTICE
from dreamgames.course.loyal_bot.robots import robot_art
from dreamgames.games.heartthrob import phone_pictures
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, Ask, PhoneAtQuestion, all_done

_hopefuls = lru_cache(128)(hopefuls_for)


@dataclass
class BotCalls(Ask):
    task: PhoneTask
    count = CASES

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        bots: list[Trial] = [*map(tuple, self.task.lesson.experiment.simulate(CASES, turn.seed).tolist())]
        at = min(turn.count, CASES)

        def call(choice: int) -> None:
            self.task.work(turn.phone).trials.append(bots[at])
            turn.count_answer(call=1 - choice)

        last = (
            [note(f"**Bot {at}.** {opened(bots[at - 1], turn.kept['call'])}")] if "call" in turn.kept else []
        )
        said = [blocks.prose(*last, spoken=True)] if last else []
        table = blocks.prose(html_of([inspected(self.task.work(turn.phone).trials)]))
        if at == CASES:
            return [*said, all_done(), table]
        did, words = (
            ("repeats", "It picks the same musician twice.")
            if bots[at][1]
            else ("switches", "It picks one musician, then another.")
        )
        return [
            blocks.text(
                f"Bot {at + 1} of {CASES} {did}",
                f"{words} Is it loyal or random?",
                "turn",
                blocks.art(robot_art(at, "?")),
            ),
            blocks.buttons(turn.at, [blocks.item("It is loyal"), blocks.item("It is random")], call, "ways"),
            *said,
            table,
        ]


@dataclass
class FanPicks(Ask):
    task: PhoneTask
    count = HUNCHES

    def screen(self, turn: PhoneAtQuestion) -> list[blocks.Block]:
        three, guesses = _hopefuls(turn.seed), turn.kept.get("guesses", [])
        fan = Fan(turn.seed, [each.name for each in three], guesses)
        said, bars = blocks.prose(note(fan.words), spoken=True), blocks.prose(html_of([fan.bars]))
        if turn.count >= HUNCHES:
            return [said, all_done(), bars]

        def guess(choice: int) -> None:
            turn.count_answer(guesses=[*guesses, choice])

        names = [blocks.item(each.name) for each in three]
        return [
            said,
            phone_pictures.stands(THEME.name, three),
            blocks.buttons(turn.at, names, guess, "ways"),
            bars,
        ]


STAGES = (
    PhoneStage(BotCalls, label="Loyal or random?"),
    PhoneStage(FanPicks, "fan", "A secret favourite", NOTICE),
)
