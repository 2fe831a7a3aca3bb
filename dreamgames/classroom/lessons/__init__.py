"""The catalogue. It finds the lessons in `dreamgames.course`, where each is a folder named by its stable id.

| File | Defines | If it is left out |
|---|---|---|
| `__init__.py` | `NUMBER`, `TITLE` and `TOPIC`, and imports nothing | `TOPIC` may be |
| `lesson.py` | `build(rules)`, which gives a `model.Lesson` | It is needed |
| `notes.py` | `STANDARDS`, the same `model.Standards` as the lesson has | The lesson is built to find them |
| `skills.py` | `SKILLS`, each a `skills.Skill` | It has no fresh questions |
| `activity.py` | `ACTIVITY`, a subclass of `student.activity.Activity` | A button runs one trial |
| `warm_up.py` | `describe(spins)`, which words the warm-up's last spin | It says the move |
| `activity.css` | The activity's own styles | None |
| `phones.py` | `STAGES`, which are `phone_play.PhoneStage`s | Phones spin, or run one trial |
| `paper.py` | `on_paper(lesson)`, which gives a `paper_play.PaperPlay` | Blank tables for the trials |

Stored work names a lesson by its number, so that never changes.
"""

import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module, resources
from importlib.util import find_spec
from types import ModuleType
from typing import TypeVar

from dreamgames.classroom.lessons.model import Lesson
from dreamgames.classroom.questions.model import LessonError
from dreamgames.engine.rules import Rules, checked_rules
from dreamgames.engine.rules_check import whole_number
from dreamgames.errors import brief

T = TypeVar("T")

# Named and not imported, since the lessons are built on this package.
_COURSE = "dreamgames.course"
_COUNTS = "no one two three four five six seven eight nine ten eleven twelve"


def _folders() -> dict[int, ModuleType]:
    return _folders_in(*import_module(_COURSE).__path__)


@cache
def _folders_in(*places: str) -> dict[int, ModuleType]:
    found: dict[int, ModuleType] = {}
    for entry in pkgutil.iter_modules(places, f"{_COURSE}."):
        if entry.ispkg:
            folder = import_module(entry.name)
            if (other := found.setdefault(folder.NUMBER, folder)) is not folder:
                raise LessonError(f"{other.__name__} and {entry.name} are both lesson {folder.NUMBER}.")
    return dict(sorted(found.items()))


class _Titles(Mapping[int, str]):
    def __getitem__(self, number: int) -> str:
        return str(_folders()[number].TITLE)

    def __iter__(self) -> Iterator[int]:
        return iter(_folders())

    def __len__(self) -> int:
        return len(_folders())


TITLES: Mapping[int, str] = _Titles()


def checked_number(number: object) -> int:
    found = whole_number(number)
    if found is None or found not in TITLES:
        raise LessonError(f"The lessons are numbered 1 to {max(TITLES)}, so there is no {brief(number)}.")
    return found


def count_in_words() -> str:
    words = _COUNTS.split()
    return words[len(TITLES)] if len(TITLES) < len(words) else str(len(TITLES))


def topic(number: int) -> str:
    return getattr(_folders()[number], "TOPIC", "")


def slug(number: int) -> str:
    """The stem of a lesson's file names.

    >>> slug(2)
    '2-fake-spins'
    """
    lesson_id = _folders()[number].__name__.removeprefix(f"{_COURSE}.")
    return f"{number}-{lesson_id.replace('_', '-')}"


def part(number: int, module: str, name: str, default: T) -> T:
    """`name` from a module of the lesson's folder, or `default` if the folder has no such module."""
    path = f"{_folders()[number].__name__}.{module}"
    found: T = getattr(import_module(path), name) if find_spec(path) else default
    return found


def activity_styles(number: int) -> str:
    file = resources.files(_folders()[number]) / "activity.css"
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def build(number: int, rules: Rules | None = None) -> Lesson:
    """A lesson for these rules. A `LessonError` says why they cannot carry it.

    >>> build(1).experiment.exact
    Fraction(1, 6)
    """
    return _build(_folders()[checked_number(number)], checked_rules(rules).by_the_book())


@lru_cache(maxsize=40)
def _build(folder: ModuleType, rules: Rules) -> Lesson:
    try:
        lesson: Lesson = import_module(f"{folder.__name__}.lesson").build(rules)
    except LessonError as problem:
        raise LessonError(f"These rules cannot carry lesson {folder.NUMBER}: {problem}") from None
    return lesson
