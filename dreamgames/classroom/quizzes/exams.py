"""Tests, which are quizzes made of skills, and their numbered versions."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, cycle, groupby, islice, zip_longest
from typing import NamedTuple

from dreamgames.classroom.lessons.skills import Skill, all_skills
from dreamgames.classroom.quizzes.source import (
    MAX_QUESTIONS,
    MAX_VERSIONS,
    QuizEntry,
    QuizError,
    QuizSource,
    source_from,
)
from dreamgames.engine.rules import Rules
from dreamgames.errors import brief

# What most students can do in 50 minutes.
USUAL_LENGTH = 16


class Third(NamedTuple):
    """A third of the course, which has a ready-made test."""

    title: str
    lessons: range

    def entries(self, rules: Rules) -> list[QuizEntry]:
        """Other skills stand in for any that the rules cannot carry."""
        own = [each for each in all_skills() if each.lesson in self.lessons and each.suits(rules)]
        return entries_on(own, USUAL_LENGTH)

    def test(self, rules: Rules) -> QuizSource:
        return source_from({"title": self.title, "question": self.entries(rules)})


THIRDS = (
    Third("Test on lessons 1 to 4", range(1, 5)),
    Third("Test on lessons 5 to 8", range(5, 9)),
    Third("Test on lessons 9 to 12", range(9, 13)),
)


def entries_on(skills: Sequence[Skill], length: int) -> list[QuizEntry]:
    """In the course's order. Lessons take turns, and no skill comes twice unless all come once."""
    if not skills:
        raise QuizError("Tick a lesson or a skill first.")
    if not 1 <= length <= MAX_QUESTIONS:
        raise QuizError(f"A test has 1 to {MAX_QUESTIONS} questions, not {length:,}.")
    by_lesson = [list(own) for _, own in groupby(skills, lambda each: each.lesson)]
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_lesson)))
    shares = Counter(each.lesson for each in islice(cycle(in_turn), length))
    return [QuizEntry(skill=each.id) for own in by_lesson for each in _spread(own, shares[own[0].lesson])]


def _spread(skills: Sequence[Skill], count: int) -> list[Skill]:
    """Evenly, and ending on the last, which is what its lesson leads up to."""
    return [skills[math.ceil(len(skills) * at / count) - 1] for at in range(1, count + 1)]


def checked_count(count: int) -> int:
    if isinstance(count, bool) or not isinstance(count, int) or not 1 <= count <= MAX_VERSIONS:
        raise QuizError(f"Versions go from 1 to {MAX_VERSIONS}, so {brief(count)} cannot be used.")
    return count


def versions_of(quiz: QuizSource, secret: str, count: int) -> list[QuizSource]:
    """Asking for more leaves the earlier ones as they were. With no skills, there is only one."""
    numbers = range(1, checked_count(count) + 1)
    return [quiz.dealt(secret, number) for number in numbers] if quiz.varies else [quiz]
