"""A student's work as versions 1.0 and 1.1 stored it, turned into facts.

The same copy always gives the same facts, and an earlier and a later copy merge into the later.
"""

from collections.abc import Iterator
from typing import Annotated, Any

import pydantic
from pydantic import Field, StrictInt

from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import work_facts as kinds
from dreamgames.classroom.records.answers import Answer
from dreamgames.classroom.records.names import Id, Name, new_id
from dreamgames.classroom.records.work_facts import Reply, Small, Word
from dreamgames.storage.documents import Fields, checked
from dreamgames.storage.facts import Fact, FactSet

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def to_version_2(fields: Fields) -> Fields:
    """Version 1 took a prediction's raised digits for ordinary ones."""
    return fields | {"prediction": fields.get("prediction", "").translate(_RAISED)}


class _ReleasedAnswer(pydantic.BaseModel):
    first: Reply = ""
    latest: Reply = ""
    tries: Small = 0
    hints: Small = 0
    shown: bool = False


class _ReleasedWork(pydantic.BaseModel):
    lesson: Annotated[kinds.LessonNumber, Field(strict=True)] = 0
    quiz: QuizSource | None = None
    name: Name
    id: Id = Field(default_factory=new_id)
    revision: Small = 0
    rules: dict[str, Any] = {}
    seed: Annotated[StrictInt, Field(ge=0, lt=2**64)] = 0
    answers: dict[Word, _ReleasedAnswer] = {}
    passed: list[Word] = []
    lock: kinds.Lock = ""
    released: bool = False


def summed_up(question: str, answer: Answer | _ReleasedAnswer, *, held: bool) -> Iterator[Fact]:
    """Facts that come to the same answer, where the tries between the first and the latest are not known."""
    if answer.shown:
        yield kinds.Looked(question=question)
    if answer.hints:
        yield kinds.Hinted(question=question, count=answer.hints)
    if answer.first and answer.tries > 1:
        yield kinds.Tried(question=question, reply=answer.first, nth=1)
    if isinstance(answer, Answer) and answer.right and answer.tries > 1 and not answer.is_old:
        # With an `nth`, a choice would score as it did in those versions.
        yield kinds.Tried(question=question, reply=answer.first, nth=answer.tries - 1)
        yield kinds.Tried(question=question, reply=answer.latest)
    elif answer.latest:
        yield kinds.Tried(question=question, reply=answer.latest, held=held, nth=max(1, answer.tries))


def facts_of(fields: Any, name: str) -> tuple[str, FactSet]:
    """From version 2's fields. It kept no times, so `revision` orders its facts, before any new one."""
    old, facts = checked(_ReleasedWork, fields, name), FactSet()
    now = 4 * old.revision + 4

    def part(kind: type[Fact]) -> Any:
        return checked(kind, {key: fields[key] for key in kind.model_fields if key in fields}, name)

    subject = {"lesson": old.lesson} if old.lesson else {}
    facts.add(kinds.Began(rules=old.rules, seed=old.seed, **subject), time=0)
    facts.add(kinds.Labelled(name=old.name), time=now)
    if old.quiz:
        facts.add(kinds.Given(quiz=old.quiz), time=now)
    if (predicted := part(kinds.Predicted)) != kinds.Predicted():
        facts.add(predicted, time=0 if predicted.prediction else now)
    played, reached = part(kinds.OwnPlay), part(kinds.Reached)
    facts.add(played, time=2 * (len(played.trials) + sum(map(len, played.kept.values()))))
    facts.add(reached, time=2 * (reached.simulated + reached.worked))
    facts.add(part(kinds.Bookmark), time=now)
    for exercise in old.passed:
        facts.add(kinds.Passed(exercise=exercise), time=0)
    if old.lock:
        facts.add(kinds.Held(lock=old.lock), time=now)
    if old.lock and old.released:
        facts.add(kinds.Released(lock=old.lock), time=now + 3)
    is_held = bool(old.lock) and not old.released
    for question, answer in old.answers.items():
        for fact in summed_up(question, answer, held=is_held):
            facts.add(fact, time=now + (fact.nth > 1) if isinstance(fact, kinds.Tried) else 0)
    return old.id, facts
