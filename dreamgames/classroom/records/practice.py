"""Choosing a student's next fresh question, in practice or after a lesson's question."""

from collections.abc import Iterable, Mapping, Sequence

from dreamgames.classroom.lessons.skills import Skill, skill_named
from dreamgames.classroom.questions.model import LessonError, Question
from dreamgames.classroom.records.progress import Standing, standings
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.records.work_facts import Offered
from dreamgames.engine import chance
from dreamgames.storage import facts

# So many still fit in an answers file.
MOST_FRESH = 1_000
_SEEDS, _DRAWS = 10**6, 20
# So many skills are in hand at once, and none of the latest `_REST` is asked again while another can be.
_IN_HAND, _REST = 3, 2
_DAY = 24 * 60 * 60 * 1000
_STALE = 7 * _DAY


def current(work: Work, after: str = "") -> Question | None:
    """The latest fresh question of practice, or the latest that was asked for `after` that question."""
    latest = next((each for each in reversed(work.offers) if each.after == after), None)
    return work.question(latest.question) if latest else None


def is_tried(work: Work, question: Question) -> bool:
    answer = work.answer(question.id)
    return bool(answer.latest or answer.shown)


def _offer(work: Work, skill: Skill, after: str = "") -> Question:
    """One that is still untried comes back, so that nobody can skip to an easy one."""
    own = [each for each in work.offers if each.skill == skill.id]
    for each in own:
        waiting = work.question(each.question) if each.after == after else None
        if waiting and not is_tried(work, waiting):
            work.facts.add(each, again=True)
            return waiting
    if len(work.offers) >= MOST_FRESH:
        raise LessonError(
            f"This work holds {MOST_FRESH:,} fresh questions, which is all that fit. Hand it in, then press "
            "your name at the top and start afresh."
        )
    seen = {asked.stamp for each in own[-_DRAWS:] if (asked := work.question(each.question))}
    taken, rules = {each.question for each in own}, work.question_set().rules
    for index in range(_DRAWS * len(own), _DRAWS * (len(own) + 1)):
        question = skill.question(chance.draw(work.seed, f"fresh {skill.id}", index, _SEEDS), rules)
        if question.id not in taken and question.stamp not in seen:
            break
    work.facts.add(Offered(question=question.id, after=after))
    return question


def offers_another(work: Work, question: Question) -> bool:
    """Never under a hold, when a fresh question's solution would give the method away."""
    return bool(question.skill) and not work.held and is_tried(work, question)


def another_like(work: Work, question: Question) -> Question:
    """A fresh question of its skill. A right first try at it makes good a miss on `question`."""
    if not offers_another(work, question):
        raise LessonError("Another like this comes after you have tried the question and seen its mark.")
    return _offer(work, skill_named(question.skill), question.id)


def known(work: Work, others: Iterable[Work] = ()) -> dict[str, Standing]:
    """The standings that a student may see. Those of work that is held back would give its marks away."""
    return standings([work, *(each for each in others if not each.held and each.id != work.id)])


def _by_need(skills: Sequence[Skill], found: Mapping[str, Standing], recent: Sequence[str]) -> list[Skill]:
    """Missed, then not seen for a week, then on the way to secure, then new, then secure. Oldest first."""
    now = facts.now()
    own = {skill.id: found.get(skill.id, Standing()) for skill in skills}
    has_room = sum(each.level in ("missed", "growing") for each in own.values()) < _IN_HAND

    def need(skill: Skill) -> tuple[bool, bool, int, int]:
        standing = own[skill.id]
        is_stale = standing.is_secure and now - standing.last > _STALE
        rank = 1 if is_stale else {"missed": 0, "growing": 3, "new": 4, "secure": 5}[standing.level]
        if standing.level == "new" and has_room:
            rank = 2
        return rank == 5, skill.id in recent, rank, standing.last

    return sorted(skills, key=need)


def next_question(work: Work, among: Iterable[Skill], others: Iterable[Work] = ()) -> Question:
    """Of the skill that needs it most. `others` are the same student's lessons and quizzes."""
    recent = [each.skill for each in work.offers[-_REST:]]
    refused = LessonError("There are no skills here to practise.")
    for skill in _by_need(list(among), known(work, others), recent):
        try:
            return _offer(work, skill)
        except LessonError as problem:
            # House rules may not carry every skill.
            refused = problem
    raise refused
