"""Skills, each of which makes endless questions of one kind. A lesson's `skills.py` lists its `SKILLS`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from numbers import Integral

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.draws import Draw, DrawAgain
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.errors import brief

MAX_SEED = 2**63 - 1
_DRAWS = 300


@dataclass(frozen=True)
class Skill:
    """Stored work names it by `id`, which never changes. `step` is the title of the step that teaches it."""

    id: str
    title: str
    step: str
    write: Callable[[Draw], Question]
    lesson: int = 0

    def question(self, seed: int = 0, rules: Rules | None = None) -> Question:
        """The same for the same seed and rules. Its id is `skill@seed`."""
        whole = int(seed) if isinstance(seed, Integral) and not isinstance(seed, bool) else -1
        if not 0 <= whole <= MAX_SEED:
            raise LessonError(f"A seed is a whole number from 0 to 2**63 - 1, not {brief(seed)}.")
        draw, reason = Draw(f"{self.id}@{whole}", checked_rules(rules).by_the_book()), ""
        for _ in range(_DRAWS):
            try:
                return replace(self.write(draw), id=f"{self.id}@{whole}", skill=self.id, step=self.step)
            except DrawAgain as again:
                reason = str(again)
            except LessonError as problem:
                reason = str(problem)
                break
        raise LessonError(f"These rules cannot carry the skill “{self.title}”: {reason}")

    def suits(self, rules: Rules) -> bool:
        try:
            self.question(0, rules)
        except LessonError:
            return False
        return True


def skill(id: str, title: str, *, step: str) -> Callable[[Callable[[Draw], Question]], Skill]:
    return lambda write: Skill(id, title, step, write)


@cache
def skills_of(lesson: int) -> tuple[Skill, ...]:
    found: tuple[Skill, ...] = lessons.part(lesson, "skills", "SKILLS", ())
    return tuple(replace(each, lesson=lesson) for each in found)


def all_skills() -> list[Skill]:
    """In the course's order."""
    return [each for lesson in lessons.TITLES for each in skills_of(lesson)]


def skill_named(id: str) -> Skill:
    from difflib import get_close_matches

    skills = {each.id: each for each in all_skills()}
    if id.casefold() in skills:
        return skills[id.casefold()]
    near = get_close_matches(id.casefold(), skills, n=1)
    advice = f"Did you mean {near[0]!r}?" if near else "dg.skills() lists them."
    raise LessonError(f"There is no skill {brief(id)}. {advice}")


def question_named(id: str, rules: Rules | None = None) -> Question:
    """The question whose id is `skill@seed`."""
    name, _, seed = id.partition("@")
    if not (seed.isdecimal() and len(seed) < 20):
        raise LessonError(f"{brief(id)} is not the id of a skill’s question.")
    return skill_named(name).question(int(seed), rules)


def taught_at(question: Question, lesson: int | None = None) -> tuple[int, str] | None:
    """The number of the lesson and the title of the step that teach it. `lesson` is where it is asked."""
    if lesson and question.step:
        return lesson, question.step
    if question.skill:
        taught = skill_named(question.skill)
        return taught.lesson, taught.step
    return None
