"""How a student stands on each skill, from their first tries in any kind of work."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from dreamgames.classroom.records.work import Work

SECURE_RUN = 3
Level = Literal["new", "missed", "growing", "secure"]


class FirstTry(NamedTuple):
    """`time` is in milliseconds. Opening the solution with no try is a miss."""

    time: int
    skill: str
    right: bool
    misconception: str


class Standing(NamedTuple):
    """Of `tries` first tries, `right` were right, as were the latest `run`. The latest came at `last`."""

    tries: int = 0
    right: int = 0
    run: int = 0
    last: int = 0

    @property
    def is_secure(self) -> bool:
        return self.run >= SECURE_RUN

    @property
    def level(self) -> Level:
        if self.run:
            return "secure" if self.is_secure else "growing"
        return "missed" if self.tries else "new"

    @property
    def words(self) -> str:
        growing = f"{self.run} of {SECURE_RUN} in a row"
        return {"new": "not tried", "missed": "missed", "growing": growing, "secure": "secure"}[self.level]


def first_tries(work: Work) -> list[FirstTry]:
    """A missed extension is left out, as it is optional."""
    asked = [
        (each.id, each.skill, each.is_extension)
        for each in work.question_set().questions
        if each.marks_itself
    ]
    asked += [(each.question, each.skill, False) for each in work.offers]
    found = []
    for question_id, skill, is_optional in asked:
        answer = work.answer(question_id)
        right = answer.first_right and not answer.shown
        is_judged = answer.shown or answer.first_judged.status in ("right", "wrong")
        if skill and is_judged and (right or not is_optional):
            found.append(FirstTry(answer.first_time, skill, right, answer.first_judged.misconception))
    return found


def standings(works: Iterable[Work]) -> dict[str, Standing]:
    """By id, for each skill that one student has tried in these works."""
    found: dict[str, Standing] = {}
    for each in sorted((each for work in works for each in first_tries(work)), key=lambda each: each.time):
        tries, right, run, _ = found.get(each.skill, Standing())
        found[each.skill] = Standing(tries + 1, right + each.right, run + 1 if each.right else 0, each.time)
    return found
