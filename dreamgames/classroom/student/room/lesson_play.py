"""The steps of a lesson that are played with: the warm-up, the play and the simulation."""

from collections import defaultdict
from functools import lru_cache, partial

from dreamgames.classroom.lessons.closing_chart import rounded
from dreamgames.classroom.lessons.model import Briefing, Lesson, Toy, Trial, as_trials
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import Number
from dreamgames.classroom.records.work import Work, predicted
from dreamgames.classroom.student.phone_play import PhoneTask, play_stages
from dreamgames.classroom.student.props import describe_warm_up, hopefuls_for
from dreamgames.classroom.student.room import charts
from dreamgames.classroom.student.room.desk import Desk
from dreamgames.classroom.student.simulating import GrowingSimulation
from dreamgames.classroom.student.sketch import PHONE_WIDTH
from dreamgames.engine.spinners import Spin
from dreamgames.games.dream_date import phone_pictures as spinners
from dreamgames.games.heartthrob import phone_pictures as portraits
from dreamgames.render.html import Markup, join, tag
from dreamgames.rooms import blocks
from dreamgames.rooms.asks import THEME, PhoneAtQuestion
from dreamgames.rooms.block_model import InputBlock
from dreamgames.rooms.blocks import Block
from dreamgames.wording import counted

_RUNS_LISTED = 8
# Longer than any wait, and it keeps a page cheap however often a student spins.
_SPINS_RECALLED = 200


def warm_up(lesson: Lesson, desk: Desk) -> list[Block]:
    tries = desk.work.places.get("warm_up", 0)
    toy = _hopefuls if lesson.toy == "hopefuls" else _spinner
    shown, words = (
        _own_toy(lesson.toy, desk, tries) if isinstance(lesson.toy, Toy) else toy(lesson, desk, tries)
    )
    said = blocks.prose(note(words if tries else lesson.warm_up), spoken=bool(tries))
    return [blocks.columns([blocks.prose(markup.html_of(lesson.hook))], [blocks.card(*shown, said)])]


def _spinner(lesson: Lesson, desk: Desk, tries: int) -> tuple[list[Block], str]:
    left, right = lesson.rules.spinners
    first = max(min(1, tries), tries - _SPINS_RECALLED)
    cells = [desk.draw("warm_up", n, len(left) * len(right)) for n in range(first, tries + 1)]
    spins = [Spin(left[cell // len(right)], right[cell % len(right)]) for cell in cells]
    spin = spins[-1]
    words = {
        "left spinner": f"The left spinner shows **{spin.left}**.",
        "right spinner": f"The right spinner shows **{spin.right}**.",
    }.get(str(lesson.toy)) or describe_warm_up(lesson.number, spins)
    again = blocks.button(desk.at("warm_up", tries), "Spin", partial(desk.turn_to, "warm_up", tries + 1))
    return [spinners.spinner(lesson.rules, THEME, spin if tries else (), tries), again], words


def _own_toy(toy: Toy, desk: Desk, tries: int) -> tuple[list[Block], str]:
    block, words = toy.after(desk.draw("warm_up"), tries)
    again = blocks.button(desk.at("warm_up", tries), toy.button, partial(desk.turn_to, "warm_up", tries + 1))
    return [blocks.prose(markup.html_of([block])), again], words


def _hopefuls(_: Lesson, desk: Desk, tries: int) -> tuple[list[Block], str]:
    three, pick = hopefuls_for(desk.draw("warm_up")), desk.draw("warm-up pick", tries, 3)

    def guess(choice: int) -> None:
        desk.work.places.update({"warm_up": tries + 1, "guess": choice})

    verdict = "You guessed right!" if desk.work.places.get("guess") == pick else "Not this time."
    names = blocks.buttons(
        desk.at("warm_up", tries), [blocks.item(each.name) for each in three], guess, "ways"
    )
    return [portraits.stands(THEME.name, three), names], f"The pick was **{three[pick].name}**. {verdict}"


class PlayStages:
    """What the lesson's `phones.py` asks, one stage after another."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._works: dict[str, Work] = {}
        self.stages = play_stages(lesson)
        self._asks = [stage.ask(PhoneTask(lesson, self._works.__getitem__)) for stage in self.stages]
        # A page is built twice for each press: to check the press, and to answer it.
        self._chart = lru_cache(128)(self._own_chart)

    def is_done(self, desk: Desk, index: int = 0) -> bool:
        return bool(desk.play.get(self.stages[index].id, {}).get("count", 0) >= self._asks[index].count)

    def page(self, desk: Desk) -> list[Block]:
        index = desk.part("stage", len(self.stages))
        stage, self._works[desk.student] = self.stages[index].id, desk.work
        kept = desk.play.setdefault(stage, {})
        asked = self._asks[index].screen(
            PhoneAtQuestion(desk.student, desk.at(stage), desk.draw(stage), kept)
        )
        controls = max(
            (n for n, block in enumerate(asked, 1) if isinstance(block, InputBlock)), default=len(asked)
        )
        beside = asked[controls:]
        if desk.work.trials and not self.stages[index].has_chart:
            beside.append(self._chart(tuple(desk.work.trials)))
        if self.is_done(desk, index) and index == len(self.stages) - 1:
            beside.append(
                blocks.prose(
                    note(
                        f"**Talk about it.** {self.stages[index].notice or Briefing().notice}",
                        "ponder",
                    )
                )
            )
        tabs = [
            blocks.item(each.label, on=n == index, mark="done" if self.is_done(desk, n) else "")
            for n, each in enumerate(self.stages)
        ]
        choice = blocks.buttons(desk.at("stages"), tabs, partial(desk.turn_to, "stage"), "tabs", "Parts")
        return [*([choice] if len(tabs) > 1 else []), blocks.columns(asked[:controls], beside)]

    def _own_chart(self, trials: tuple[Trial, ...]) -> Block:
        lesson = self._lesson
        own = charts.measured(lesson, "Your play", "play", as_trials(trials, lesson.experiment))
        return blocks.prose(charts.wider_picture(lesson, own))


class Simulations:
    """Each press is a fresh simulation of the student's own."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._earlier: dict[str, dict[int, list[str]]] = defaultdict(dict)

    def page(self, desk: Desk) -> list[Block]:
        experiment, running = self._lesson.experiment, "simulation" in desk.running
        sizes = [
            blocks.item(f"Simulate {counted(size, experiment.trial)}", off=running)
            for size in experiment.runs
        ]
        advice = "Run the smallest a few times. Is the answer the same each time? Then run a larger one."
        result = desk.results.get("simulation") or [blocks.prose(note("Running…" if running else advice))]
        return [
            blocks.prose(markup.html_of([experiment.about])),
            blocks.buttons(
                desk.at("simulate", desk.work.simulated), sizes, partial(self._start, desk), "ways"
            ),
            *result,
        ]

    def _start(self, desk: Desk, choice: int) -> None:
        desk.work.simulated += 1
        size, seed = self._lesson.experiment.runs[choice], desk.draw("simulation", desk.work.simulated)
        guess = predicted(desk.work) or 0
        desk.simulate("simulation", partial(self._run, self._earlier[desk.student], size, seed, guess))

    def _run(self, earlier: dict[int, list[str]], size: int, seed: int, guess: Number) -> list[Block]:
        experiment = self._lesson.experiment
        run = GrowingSimulation(self._lesson, experiment.simulate(size, seed), guess)
        last, value = len(run.sizes) - 1, run.estimates[-1]
        earlier.setdefault(size, []).append("nothing" if value is None else rounded(value, experiment.unit))
        runs: Markup = join(
            tag("p", tag("b", f"Your runs of {count:,}: "), ", ".join(got[-_RUNS_LISTED:]))
            for count, got in sorted(earlier.items())
        )
        said = note(f"**{run.words(last)}** The shaded band is where the true answer probably lies.")
        return [
            blocks.prose(said, spoken=True),
            blocks.prose(run.frame(last, PHONE_WIDTH), runs, run.tables()),
        ]
