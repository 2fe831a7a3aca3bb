"""One student at one task, and what every task has."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from typing import NamedTuple

from dreamgames.classroom.questions.model import Question
from dreamgames.classroom.records.class_work import topic_of
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.classroom.records.room_facts import DeskKept
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.records.work_facts import Began
from dreamgames.engine import chance
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block

# One at a time, and off the kernel's loop, so that a class's simulations keep nobody's answers waiting.
_SIMULATOR = ThreadPoolExecutor(1, "dreamgames simulation")


class Desk:
    """What is changed here or in `work` is stored before the student's page hears that it counted."""

    def __init__(
        self, record: ClassRecord, student: str, work: Work, redraw: Callable[[], object] = str
    ) -> None:
        self._redraw = redraw
        # The moment and the label of a press that costs a mark, until it is confirmed.
        self.confirming = "", ""
        self.running: set[str] = set()
        self.results: dict[str, list[Block]] = {}
        self.record, self.student, self.work = record, student, work
        self._topic = topic_of(work.set_id, work.id)
        kept = record.facts.latest(DeskKept, self._topic) or DeskKept()
        self.started, self.handed_in = kept.started, kept.handed_in
        self.play = deepcopy(kept.play)
        self.last_press = time.monotonic()
        self._tag = blocks.digest(f"{student}:{work.id}")

    def keep(self) -> None:
        fields = {name: getattr(self, name) for name in DeskKept.model_fields}
        if fields != dict(self.record.facts.latest(DeskKept, self._topic) or DeskKept()):
            self.record.facts.add(DeskKept(**fields), self._topic)

    def at(self, *moment: object) -> str:
        """The same after a restart, so that what was sent meanwhile still fits, and nobody else's."""
        return ":".join(map(str, (self._tag, *moment)))

    def draw(self, purpose: str, index: int = 0, choices: int = 2**chance.SEED_BITS) -> int:
        """This student's own luck."""
        return chance.draw(self.work.seed, purpose, index, choices)

    def has_seen_solution(self, question: Question) -> bool:
        """On the projector. Somebody who began the work afterwards was not there."""
        shown = self.record.room_results(self.work.set_id).solution_shown(question.id)
        return shown > self.work.facts.timed(Began)[0][0]

    def simulate(self, key: str, run: Callable[[], list[Block]]) -> None:
        """`key` is in `running` until its `results` are ready. `run` must not touch the record."""

        def finish(done: "asyncio.Future[list[Block]]") -> None:
            self.running.discard(key)
            self._redraw()
            self.results[key] = done.result()

        self.running.add(key)
        asyncio.get_running_loop().run_in_executor(_SIMULATOR, run).add_done_callback(finish)

    def go(self, step: int) -> None:
        self.work.step = step

    def part(self, key: str, count: int) -> int:
        return min(self.work.places.get(key, 0), count - 1)

    def turn_to(self, key: str, index: int) -> None:
        self.work.places[key] = index


class Whereabouts(NamedTuple):
    """For the live view. `step` is an index into the task's steps, and `question` is open and unsettled."""

    step: int
    question: Question | None = None
    finished: bool = False


class ClassTask(ABC):
    """What a class is set. `furthest` is the step that the teacher holds everyone to, if any."""

    title: str
    steps: Sequence[str]
    furthest: int | None = None

    @abstractmethod
    def work_of(self, student: str, name: str) -> Work: ...

    @abstractmethod
    def page(self, desk: Desk) -> list[Block]: ...

    @abstractmethod
    def standing(self, desk: Desk) -> Whereabouts: ...

    @abstractmethod
    def questions(self, desk: Desk) -> Sequence[Question]: ...

    def place(self, desk: Desk) -> str:
        """The page goes back to its top when this changes."""
        return str(self.standing(desk).step)

    def changes_by_itself(self, desk: Desk) -> bool:
        """Whether to draw the page again every few seconds."""
        return False

    def allows(self, step: int) -> bool:
        return self.furthest is None or step <= self.furthest


class Way(NamedTuple):
    """A button at the foot of a page. It stands out once the student is `ready` for it."""

    label: str
    go: Callable[[], object]
    off: bool = False
    ready: bool = False


def onward(at: str, *ways: Way) -> Block:
    options = [blocks.item(way.label, off=way.off, on=way.ready and not way.off) for way in ways]
    return blocks.buttons(at, options, lambda index: ways[index].go(), "onward")
