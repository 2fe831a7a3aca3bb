"""The nine lessons. Each is one module whose `build(rules)` gives a `model.Lesson`."""

from functools import lru_cache
from importlib import import_module

from dreamgames.classroom.model import Lesson, LessonError
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.engine.rules_check import whole_number
from dreamgames.errors import brief

TITLES = {
    1: "Where would you put a gift?",
    2: "Can you fake forty spins?",
    3: "I moved 5. Did the clock advance?",
    4: "Do two directions double my chance?",
    5: "When is midnight?",
    6: "Who reads minds?",
    7: "What does this bot like?",
    8: "Is going first unfair?",
    9: "Does thinking ahead pay?",
}
_MODULES = {
    1: "gift",
    2: "fake_spins",
    3: "conditional",
    4: "two_directions",
    5: "midnight",
    6: "mind_readers",
    7: "loyal_bot",
    8: "going_first",
    9: "thinking_ahead",
}


def checked_number(number: object) -> int:
    found = whole_number(number)
    if found is None or found not in TITLES:
        raise LessonError(f"The lessons are numbered 1 to {len(TITLES)}, so there is no {brief(number)}.")
    return found


def slug(number: int) -> str:
    """The stem of a lesson's file names.

    >>> slug(2)
    '2-fake-spins'
    """
    return f"{number}-{_MODULES[number].replace('_', '-')}"


def build(number: int, rules: Rules | None = None) -> Lesson:
    """A lesson for these rules. A `LessonError` says why they cannot carry it.

    >>> build(1).experiment.exact
    Fraction(1, 6)
    """
    return _build(checked_number(number), checked_rules(rules))


@lru_cache(maxsize=40)
def _build(number: int, rules: Rules) -> Lesson:
    try:
        lesson: Lesson = import_module(f"{__name__}.{_MODULES[number]}").build(rules)
    except LessonError as problem:
        raise LessonError(f"These rules cannot carry lesson {number}: {problem}") from None
    return lesson
