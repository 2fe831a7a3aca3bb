"""What a student's tries at one question come to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import pydantic

from dreamgames.classroom.questions.model import Verdict
from dreamgames.classroom.records.work_facts import (
    AboutQuestion,
    Drafted,
    Hinted,
    Looked,
    Released,
    Reset,
    Tried,
)
from dreamgames.storage.facts import Fact, FactSet


class Judged(pydantic.BaseModel, frozen=True, extra="forbid"):
    """What is stored of a verdict. `why` is what a recognised mistake was told."""

    status: Literal["right", "wrong", "rough", "unmarked", "unread"] = "right"
    points: Annotated[float, pydantic.Field(ge=0, allow_inf_nan=False)] = 0
    misconception: str = ""
    why: str = ""

    @classmethod
    def of(cls, verdict: Verdict) -> "Judged":
        why = verdict.mistake.why if verdict.mistake else ""
        return cls(status=verdict.status, points=verdict.points, misconception=verdict.misconception, why=why)


_NO_REPLY = Judged(status="unread")


@dataclass(frozen=True)
class Answer:
    """The first and the latest readable tries, with how each was judged.

    `shown` means that the student looked at the solution before getting it right. `draft` is what their box
    should hold, and `time` is the latest try's, in milliseconds. `is_old` means that version 1.0 or 1.1 took
    the latest try, when a choice scored at any try.
    """

    first: str = ""
    latest: str = ""
    tries: int = 0
    hints: int = 0
    shown: bool = False
    draft: str = ""
    time: int = 0
    first_judged: Judged = _NO_REPLY
    judged: Judged = _NO_REPLY
    first_time: int = 0
    is_old: bool = False

    @property
    def right(self) -> bool:
        return self.judged.status == "right"

    @property
    def first_right(self) -> bool:
        return self.first_judged.status == "right"


_Event = tuple[int, AboutQuestion | Released]


def events_by_question(facts: FactSet) -> dict[str, list[_Event]]:
    """In order of time. The lifting of a hold is about every question."""
    found: dict[str, list[_Event]] = {}
    for time, fact in facts.timed(Fact):
        if isinstance(fact, AboutQuestion):
            found.setdefault(fact.question, []).append((time, fact))
        elif isinstance(fact, Released):
            for events in found.values():
                events.append((time, fact))
    return found


def _on_latest_version(events: Iterable[_Event]) -> list[_Event]:
    """What was done about a question that has been replaced is set aside, until that question comes back."""
    aside: dict[str, list[_Event]] = {}
    current: list[_Event] = []
    stamp = ""
    for time, event in events:
        if not isinstance(event, Reset):
            current.append((time, event))
        elif event.now != stamp:
            aside[event.was], stamp = current, event.now
            current = aside.get(stamp, [])
    return current


def answer_from(events: Iterable[_Event], judge: Callable[[str], Judged]) -> Answer:
    """`events` are in order of time, and may come from several devices."""
    first = latest = draft = ""
    tries = hints = when = began = 0
    shown = is_blind = is_old = False
    for time, event in _on_latest_version(events):
        status = judge(latest).status if latest else ""
        match event:
            case Hinted():
                hints = max(hints, event.count)
            case Released():
                is_blind = False
            case Looked():
                shown, is_blind = shown or status != "right", False
                began = began or time
            case Drafted(reply=""):
                draft = draft if status == "right" and not event.held else event.typed
            case Tried() | Drafted():
                nth = event.nth if isinstance(event, Tried) else 0
                # With no mark to go on, a changed answer is still the same try.
                is_correction = (is_blind and event.held) or status in ("rough", "unmarked")
                if nth:
                    if nth < tries or (status == "right" and nth > tries):
                        continue
                    tries = nth
                elif status == "right" and not is_correction:
                    continue
                elif event.reply != latest and not is_correction:
                    tries += 1
                is_blind = event.held and (is_blind or event.reply != latest)
                latest, draft, when = event.reply, getattr(event, "typed", event.reply), time
                first, began, is_old = latest if tries == 1 else first, began or time, bool(nth)
    at_first, at_last = (judge(reply) if reply else _NO_REPLY for reply in (first, latest))
    return Answer(first, latest, tries, hints, shown, draft, when, at_first, at_last, began, is_old)


class Mark(NamedTuple):
    """`status` is "first try", "right" (after more tries), "shown" (opened the solution), "rough" (too few
    digits, and saved while the answers were held back), "unmarked" (for the teacher), "wrong" or "blank".
    It is "late" for a choice that was right only after a wrong one, which scores nothing, and "made good" for
    any miss that was followed by a right first try at a fresh question.

    `why` is the recognised misconception behind the first try, if any.
    """

    status: Literal["first try", "right", "made good", "late", "shown", "rough", "unmarked", "wrong", "blank"]
    answer: Answer
    why: str = ""

    @property
    def right(self) -> bool:
        """Whether it earns the question's points."""
        return self.status in ("first try", "right", "made good")

    @property
    def is_missed(self) -> bool:
        return self.status in ("late", "shown", "rough", "wrong")


def mark_of(answer: Answer, *, one_try: bool = False) -> Mark:
    why, status = answer.first_judged.why, answer.judged.status
    if answer.shown or not answer.latest:
        return Mark("shown" if answer.shown else "blank", answer, why)
    if status == "right":
        later: Literal["late", "right"] = "late" if one_try and not answer.is_old else "right"
        return Mark("first try" if answer.tries <= 1 else later, answer, why)
    return Mark("wrong" if status == "unread" else status, answer, why)
