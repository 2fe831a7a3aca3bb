"""A whole lesson at the student's own pace, from the same `Lesson` that the notebook draws."""

import time
from functools import cached_property, partial
from typing import NamedTuple

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.closing_chart import caption, rounded
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.markup import note
from dreamgames.classroom.questions.model import MAX_TYPED, LessonError, Question
from dreamgames.classroom.records.class_findings import findings_html
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.thoughts import MAX_THOUGHT, keep_thought, thought_at
from dreamgames.classroom.records.work import predicted, read_prediction
from dreamgames.classroom.student import advice
from dreamgames.classroom.student.handing_in import standing, still_to_do
from dreamgames.classroom.student.room import charts
from dreamgames.classroom.student.room import question_cards as cards
from dreamgames.classroom.student.room.desk import Desk, Way, Whereabouts, onward
from dreamgames.classroom.student.room.lesson_play import PlayStages, Simulations, warm_up
from dreamgames.classroom.student.room.quiz_tasks import SetTask
from dreamgames.engine import chance
from dreamgames.render.html import Markup, tag
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import Tick
from dreamgames.rooms.blocks import Block

STEPS = ("Warm up", "Predict", "Play", "Simulate", "Work it out", "Questions", "Exit", "Chart")
WARM_UP, PREDICT, PLAY, SIMULATE, WORKING, QUESTIONS, EXIT, CHART = range(len(STEPS))
_POOLED_SECONDS = 2


class _Pooled(NamedTuple):
    """The class's part of the closing chart, which every student's shares."""

    when: float
    held: bool
    answers: list[charts.Series]
    guesses: list[float]
    wider: Markup
    series: list[charts.Series]
    findings: Markup


class LessonTask(SetTask):
    steps = STEPS

    def __init__(self, record: ClassRecord, number: int) -> None:
        super().__init__(record, question_set(number, record.rules))
        self.lesson = lesson = lessons.build(number, record.rules)
        self._play, self._simulations = PlayStages(lesson), Simulations(lesson)
        self._needed = sum(not step.extension for step in lesson.steps)
        self._pooled: _Pooled | None = None

    def _is_open(self, desk: Desk, step: int) -> bool:
        return self.allows(step) and (step <= PREDICT or bool(desk.work.prediction))

    def _step(self, desk: Desk) -> int:
        return next(step for step in range(min(desk.work.step, CHART), -1, -1) if self._is_open(desk, step))

    def _part(self, desk: Desk, step: int) -> tuple[str, int, int]:
        """A step's parts: their name, which is open and how many there are."""
        key, count = {
            PLAY: ("stage", len(self._play.stages)),
            WORKING: ("working", 1 if desk.work.held else len(self.lesson.steps)),
            QUESTIONS: ("question", len(self.lesson.questions)),
        }.get(step, ("", 1))
        return key, desk.part(key, count), count

    def _question(self, desk: Desk, step: int) -> Question | None:
        if step == QUESTIONS:
            return self.lesson.questions[self._part(desk, step)[1]]
        return self.lesson.exit if step == EXIT else None

    def standing(self, desk: Desk) -> Whereabouts:
        step = self._step(desk)
        question = self._question(desk, step)
        return Whereabouts(
            step, None if not question or cards.is_done(desk, question) else question, step == CHART
        )

    def place(self, desk: Desk) -> str:
        step = self._step(desk)
        return f"{step}:{self._part(desk, step)[1]}"

    def changes_by_itself(self, desk: Desk) -> bool:
        return self._step(desk) == CHART

    def _ticks(self, desk: Desk) -> list[Tick]:
        work, lesson = desk.work, self.lesson
        done = (
            desk.work.places.get("warm_up"),
            work.prediction,
            self._play.is_done(desk),
            work.simulated,
            work.worked >= self._needed,
            all(cards.is_done(desk, each) for each in lesson.questions if each.counts),
            cards.is_done(desk, lesson.exit),
            False,
        )
        return ["done" if each else "" for each in done]

    def page(self, desk: Desk) -> list[Block]:
        step = self._step(desk)
        pages = (
            partial(warm_up, self.lesson),
            self._predict,
            self._play.page,
            self._simulations.page,
            self._working,
            self._questions,
            self._exit,
            self._closing,
        )
        shown = pages[step](desk)
        tabs = [
            blocks.item(name, on=n == step, mark=tick, off=not self._is_open(desk, n))
            for n, (name, tick) in enumerate(zip(STEPS, self._ticks(desk), strict=True))
        ]
        bar = blocks.buttons(desk.at("steps"), tabs, desk.go, "steps", "The lesson’s steps")
        return [bar, *shown, *self._ways_on(desk, step)]

    def _is_ready(self, desk: Desk, step: int, at: int) -> bool:
        if question := self._question(desk, step):
            return cards.is_done(desk, question)
        if step == WORKING:
            return desk.work.held or not self.lesson.steps[at].ponder or bool(thought_at(desk.work.facts, at))
        return self._play.is_done(desk, at) if step == PLAY else bool(self._ticks(desk)[step])

    def _ways_on(self, desk: Desk, step: int) -> list[Block]:
        key, at, count = self._part(desk, step)
        ways = [Way("Step back", partial(desk.turn_to, key, at - 1))] if step == WORKING and at else []
        ready = self._is_ready(desk, step, at)
        parts = self.lesson.steps if step == WORKING else self.lesson.questions if step == QUESTIONS else ()
        optional = [each.is_extension if isinstance(each, Question) else each.extension for each in parts]
        may_go_on = at + 1 == count or (bool(parts) and all(optional[at + 1 :]))
        if at + 1 < count:
            label = {PLAY: "Next part", WORKING: "Next step", QUESTIONS: "Next question"}[step]
            turn = partial(desk.turn_to, key, at + 1)
            ways.append(Way("Optional extension", turn) if may_go_on else Way(label, turn, ready=ready))
        if may_go_on and step < CHART:
            if not self.allows(step + 1):
                ways.append(Way("Your teacher will open the next step", str, off=True))
            elif self._is_open(desk, step + 1):
                ways.append(Way(f"Next: {STEPS[step + 1]}", partial(desk.go, step + 1), ready=ready))
        return [onward(desk.at("on", step, at), *ways)] if ways else []

    def _predict(self, desk: Desk) -> list[Block]:
        work, prediction = desk.work, self.lesson.prediction
        hunch = blocks.prose(tag("h2", "Your hunch"), markup.html_of([prediction.hunch]))
        number = blocks.prose(tag("h2", "Predict a number"), markup.html_of([prediction.prompt]))
        if work.prediction:
            chosen = cards.note("You chose:", prediction.options[work.hunch or 0])
            locked = tag(
                "p",
                f"Locked: {work.prediction}. You will see it again on the last chart.",
                css="dg-note dg-right",
            )
            return [
                blocks.columns(
                    [blocks.card(hunch, blocks.prose(chosen))],
                    [blocks.card(number, blocks.prose(locked, spoken=True))],
                )
            ]

        def lock(typed: str) -> None:
            if "hunch" not in desk.work.places:
                raise LessonError("Choose your hunch first.")
            read_prediction(self.lesson, typed)
            work.hunch, work.prediction = desk.work.places["hunch"], typed.strip()

        options = [blocks.item("", html=markup.line_html(each)) for each in prediction.options]
        chosen_so_far = [desk.work.places["hunch"]] if "hunch" in desk.work.places else []
        choice = blocks.ticks(
            desk.at("hunch"),
            "Choose one.",
            options,
            lambda n: desk.turn_to("hunch", n[0]),
            sent=chosen_so_far,
        )
        hint = "Fraction, decimal or percentage" if self.lesson.experiment.unit == "chance" else "A number"
        box = blocks.entry(desk.at("predict"), "Your prediction", "Lock it in", lock, MAX_TYPED, hint=hint)
        intro = "Say what you think now, without calculating. This is not marked, so it is fine to be wrong."
        warning = blocks.prose(
            tag("p", "Locking it opens the rest of the lesson. It cannot be changed.", css="dg-soft")
        )
        return [
            blocks.prose(tag("p", intro)),
            blocks.columns([blocks.card(hunch, choice)], [blocks.card(number, box, warning)]),
        ]

    def _working(self, desk: Desk) -> list[Block]:
        if desk.work.held:
            words = "While you wait, try it on paper. Can you get the simulation’s answer without a computer?"
            return [blocks.text("Your teacher will show the working later", words)]
        steps, at = self.lesson.steps, self._part(desk, WORKING)[1]
        step, desk.work.worked = steps[at], max(desk.work.worked, at + 1)
        shown = [
            blocks.prose(
                tag(
                    "p",
                    "Optional extension" if step.extension else f"Step {at + 1} of {self._needed}",
                    css="dg-soft",
                ),
                tag("h2", step.title, css="dg-step-title"),
                advice.recalled(steps, at, thought_at(desk.work.facts, at - 1)),
                markup.html_of(step.blocks),
            )
        ]
        if step.ponder:
            think, sent = partial(keep_thought, desk.work.facts, at), thought_at(desk.work.facts, at)
            box = blocks.entry(
                desk.at("think", at),
                "What do you think?",
                "",
                think,
                MAX_THOUGHT,
                hint="This is not marked",
                sent=sent,
                saves=True,
            )
            shown += [blocks.prose(note(f"**Think first.** {step.ponder}", "ponder")), box]
        return [blocks.card(*shown)]

    def _questions(self, desk: Desk) -> list[Block]:
        questions, at = self.lesson.questions, self._part(desk, QUESTIONS)[1]
        asked = cards.with_another(desk, questions[at], questions[at].name)
        reference = () if desk.work.held else self.lesson.reference
        reminder = [blocks.prose(advice.reminder(reference))] if reference else []
        return [cards.question_tabs(desk, questions, at), *asked, *reminder]

    def _exit(self, desk: Desk) -> list[Block]:
        return cards.with_another(desk, self.lesson.exit, "One last question. Try it alone.")

    @cached_property
    def _simulation(self) -> charts.Series:
        experiment = self.lesson.experiment
        trials = experiment.simulate(max(experiment.runs), chance.checked_seed(None) % 2**31)
        return charts.measured(self.lesson, "Simulation", "simulation", trials)

    def _class_part(self, held: bool) -> _Pooled:
        pooled, lesson = self._pooled, self.lesson
        if pooled is None or pooled.held != held or time.monotonic() > pooled.when + _POOLED_SECONDS:
            data, exact = self.record.data(lesson), charts.exact(lesson, held)
            play = charts.measured(lesson, f"Class {lesson.experiment.play_label}", "play", data.trials)
            marks = [play, self._simulation, *charts.contrast(lesson, data.trials)]
            pooled = self._pooled = _Pooled(
                time.monotonic(),
                held,
                [play, self._simulation, exact],
                data.predictions,
                charts.wider_picture(lesson, exact, marks),
                [exact, *marks],
                findings_html(lesson, data),
            )
        return pooled

    def _closing(self, desk: Desk) -> list[Block]:
        work, lesson = desk.work, self.lesson
        pooled, guess = self._class_part(work.held), float(predicted(work) or 0)
        answers = [
            charts.Series("Your prediction", "guess", guess, rounded(guess, lesson.experiment.unit)),
            *pooled.answers,
        ]
        play = pooled.answers[0]
        key = caption(lesson.experiment, play.label, play.basis, [each.value for each in answers])
        left = blocks.prose(
            charts.four_answers(lesson, answers, pooled.guesses),
            tag("p", f"Small dots are your class’s predictions. {key}", css="dg-soft"),
        )
        shown = [blocks.columns([left], [blocks.prose(pooled.wider)])]
        if not work.held:
            prediction, hunch = lesson.prediction, work.hunch or 0
            verdict = (
                "You were right." if hunch in prediction.sound else "The results show something different."
            )
            said = (
                f"**Your first guess.** {prediction.hunch} You chose “{prediction.options[hunch]}”. "
                f"{verdict} {prediction.moral}"
            )
            shown.append(blocks.prose(note(said), note(f"**The main idea.** {lesson.takeaway}", "ponder")))
        to_do = still_to_do(work)
        words = f"{standing(work)} {to_do or 'There is nothing to hand in.'}"
        return [
            *shown,
            blocks.prose(pooled.findings, charts.tables(lesson, answers, pooled.series)),
            blocks.text("Your teacher has your work", words, "" if to_do else "good"),
        ]
