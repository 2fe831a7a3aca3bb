"""A quiz, which is marked as it goes, and a test, which is marked when the teacher releases it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records.gradebook_facts import Entered, marks_topic
from dreamgames.classroom.records.question_set import QuestionSet
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import ROOM, TimeLimit
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.student.room import question_cards as cards
from dreamgames.classroom.student.room.desk import ClassTask, Desk, Way, Whereabouts, onward
from dreamgames.render.numbers import trimmed
from dreamgames.rooms import blocks
from dreamgames.rooms.block_model import TimerBlock
from dreamgames.rooms.blocks import Block
from dreamgames.wording import counted, listed

# For an answer that was on its way as the time ran out.
GRACE_SECONDS = 3
NOT_STARTED, WORKING, FINISHED = range(3)


class SetTask(ClassTask):
    """A task on one lesson or quiz."""

    def __init__(self, record: ClassRecord, asked: QuestionSet) -> None:
        self.record, self.asked, self.title = record, asked, asked.title

    def work_of(self, student: str, name: str) -> Work:
        return self.record.room_work(self.asked, student, name)

    def questions(self, desk: Desk) -> Sequence[Question]:
        return desk.work.question_set().questions


class QuizTask(SetTask):
    def __init__(self, record: ClassRecord, asked: QuestionSet) -> None:
        super().__init__(record, asked)
        self.steps = [*(f"Question {each.label}" for each in asked.questions), "Finished"]

    def standing(self, desk: Desk) -> Whereabouts:
        questions = self.questions(desk)
        at = desk.part("question", len(questions) + 1)
        at = at if self.allows(at) else self.furthest or 0
        if at >= len(questions):
            return Whereabouts(len(self.steps) - 1, finished=True)
        return Whereabouts(at, None if cards.is_done(desk, questions[at]) else questions[at])

    def page(self, desk: Desk) -> list[Block]:
        if desk.started is not None:
            return [blocks.text("You took this as a test", "Those answers cannot be changed.", "hero")]
        questions, standing = self.questions(desk), self.standing(desk)
        at = standing.step
        tabs = cards.question_tabs(desk, questions, at, self.furthest)
        if standing.finished:
            words = cards.finished_words(desk, questions)
            return [tabs, blocks.text("Your teacher has your answers", words, "hero")]
        label = "Next question" if at + 1 < len(questions) else "Finish"
        way = Way(
            label,
            partial(desk.turn_to, "question", at + 1),
            not self.allows(at + 1),
            standing.question is None,
        )
        asked = cards.with_another(desk, questions[at], f"Question {at + 1} of {len(questions)}")
        return [tabs, *asked, onward(desk.at("on", at), way)]


class ExamTask(SetTask):
    """A test. Every question is on the one page, so that students can carry on while the kernel is away."""

    steps = ("Not started", "Working", "Finished")

    def __init__(self, record: ClassRecord, asked: QuestionSet, clock: Callable[[], float]) -> None:
        super().__init__(record, asked)
        self._clock = clock

    @property
    def is_released(self) -> bool:
        return self.asked.id not in self.record.held

    def collect(self) -> None:
        """Hand in every test that was started, so that nobody who has seen the key can go back to theirs."""
        for student, work in self.record.phones(self.asked.id).items():
            desk = Desk(self.record, student, work)
            desk.handed_in = desk.started is not None
            desk.keep()

    def limits(self) -> dict[str, int]:
        """Each student's extra minutes, and under "" everyone's minutes."""
        every = self.record.facts.of(TimeLimit, ROOM)
        return {each.student: each.minutes for each in every if each.set_id == self.asked.id and each.minutes}

    def minutes(self, student: str) -> int:
        limits = self.limits()
        return limits[""] + limits.get(student, 0) if "" in limits else 0

    def seconds_left(self, desk: Desk) -> float:
        minutes = self.minutes(desk.student)
        return (
            math.inf if desk.started is None or not minutes else desk.started + 60 * minutes - self._clock()
        )

    def standing(self, desk: Desk) -> Whereabouts:
        if desk.started is None:
            return Whereabouts(NOT_STARTED)
        over = desk.handed_in or self.is_released or self.seconds_left(desk) < -GRACE_SECONDS
        return Whereabouts(FINISHED, finished=True) if over else Whereabouts(WORKING)

    def place(self, desk: Desk) -> str:
        return f"{super().place(desk)}:{self.is_released}"

    def changes_by_itself(self, desk: Desk) -> bool:
        if self.is_released:
            return bool(self._unscored(desk))
        return not desk.handed_in and -10 * GRACE_SECONDS < self.seconds_left(desk) < 0

    def page(self, desk: Desk) -> list[Block]:
        step = self.standing(desk).step
        if step == NOT_STARTED:
            return self._cover(desk)
        if step == WORKING:
            return self._paper(desk)
        if self.is_released:
            # For good, though the marks may be held back again for somebody who was away.
            desk.handed_in = True
            return self._marked(desk)
        answered = len(self.questions(desk)) - len(self._blanks(desk))
        words = f"Your teacher has your {counted(answered, 'answer')}. Your marks will show here later."
        return [blocks.text("Handed in" if desk.handed_in else "Time is up", words, "hero")]

    def _cover(self, desk: Desk) -> list[Block]:
        if self.is_released:
            return [blocks.text("This test is over", "Ask your teacher about taking it.", "hero")]

        def start() -> None:
            desk.started = self._clock()

        minutes = self.minutes(desk.student)
        time = (
            f"You have {counted(minutes, 'minute')} from when you start."
            if minutes
            else "There is no time limit."
        )
        size = f"This test has {counted(len(self.questions(desk)), 'question')}."
        return [
            blocks.text(self.title, f"{size} {time} Your answers are saved as you go.", "hero"),
            blocks.button(desk.at("start"), "Start the test", start),
        ]

    def _blanks(self, desk: Desk) -> list[str]:
        return [
            str(n) for n, each in enumerate(self.questions(desk), 1) if not desk.work.answer(each.id).latest
        ]

    def _paper(self, desk: Desk) -> list[Block]:
        left = self.seconds_left(desk)
        shown: list[Block] = [TimerBlock(max(0, round(left)))] if math.isfinite(left) else []
        shown += [
            cards.saving_card(desk, each, f"Question {n}") for n, each in enumerate(self.questions(desk), 1)
        ]
        if not desk.work.places.get("sure"):
            return [*shown, blocks.button(desk.at("hand in"), "Hand in", partial(desk.turn_to, "sure", 1))]

        def decide(choice: int) -> None:
            desk.handed_in, desk.work.places["sure"] = choice == 0, 0

        blanks = self._blanks(desk)
        words = f"Still blank: {listed(blanks)}." if blanks else "You have answered every question."
        choices = [blocks.item("Yes, hand it in"), blocks.item("Keep working")]
        sure = blocks.text("Hand in now?", f"{words} You cannot change anything afterwards.", "turn")
        return [*shown, sure, blocks.buttons(desk.at("sure"), choices, decide, "ways")]

    def _unscored(self, desk: Desk) -> list[Question]:
        written = (
            each
            for each in self.questions(desk)
            if not each.marks_itself and desk.work.answer(each.id).latest
        )
        return [each for each in written if self.record.score_of(desk.work, each.id) is None]

    def _marked(self, desk: Desk) -> list[Block]:
        questions = self.questions(desk)
        waiting = self._unscored(desk)
        scored = [each for each in questions if each not in waiting]
        score, out_of = sum(cards.points(desk, each) for each in scored), sum(each.points for each in scored)
        head = f"You scored {trimmed(score, 2)} out of {trimmed(out_of, 2)}" if scored else "Handed in"
        words = "Your teacher has written answers still to mark." if waiting else ""
        for own in self.record.facts.of(Entered, marks_topic(str(self.asked.id))):
            if own.who == desk.student and own.points is not None:
                head = f"You scored {trimmed(own.points, 2)} out of {trimmed(own.out_of, 2)}"
                words = "Your teacher has given this mark by hand."
        return [
            blocks.text(head, words, "hero"),
            *(cards.locked_card(desk, each, f"Question {n}") for n, each in enumerate(questions, 1)),
        ]
