"""What a teacher hands a class: the rules, and which lessons' and quizzes' answers wait for a reveal word.

It travels as a class code (DGS…), or as that code in a file called `class.txt` beside the notebooks.

>>> setup = ClassSetup.holding(Rules(hours=6), {3: "Mango"})
>>> again = from_code(code_of(setup))
>>> again.rules.hours, opens(again.locks[3], " mango "), opens(again.locks[3], "melon"), 4 in again.locks
(6, True, False, False)
"""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import pydantic

from dreamgames.classroom import lessons
from dreamgames.classroom.quizzes.reveal_words import MAX_WORD as MAX_WORD
from dreamgames.classroom.quizzes.reveal_words import checked_word, letters_of
from dreamgames.classroom.quizzes.sealing import key_of
from dreamgames.classroom.quizzes.source import QuizId, QuizSource
from dreamgames.classroom.records.question_set import SetId, rules_for
from dreamgames.engine.rules import CLASSIC, Rules, changes_in, read_rules
from dreamgames.errors import RulesError, SaveError
from dreamgames.storage import codes, files

VERSION = 2
FILE_NAME = "class.txt"
MAX_BYTES = 64 * 2**10
_MOST_WORDS = 20
BY_THE_BOOK = "Lessons use the rulebook’s moves and goal, so only your clock, spinners and board are used."
Seal = Annotated[str, pydantic.Field(pattern=r"^[0-9a-f]{12}$")]


def _sealed(salt: str, word: str, set_id: SetId = 0) -> str:
    """A quiz's is as slow to guess at as its sealed keys are."""
    letters = key_of(word, set_id).hex() if isinstance(set_id, str) else letters_of(word)
    return salt + hashlib.sha256(f"{salt}:{letters}".encode()).hexdigest()[:8]


def seal(word: str, set_id: SetId = 0) -> str:
    """What a class code holds in place of a reveal word. Case, spaces and punctuation do not matter."""
    return _sealed(secrets.token_hex(2), checked_word(word, for_quiz=isinstance(set_id, str)), set_id)


def opens(lock: str, word: str, set_id: SetId = 0) -> bool:
    """Versions 1.0 and 1.1 sealed a quiz's word as they did a lesson's."""
    return any(_sealed(lock[:4], word, each) == lock for each in (0, set_id))


@dataclass(frozen=True)
class ClassSetup:
    """`locks` has a seal for each lesson or quiz whose answers are held back. `lifted` ones no longer are.

    In the code of a quiz whose hold is lifted, `words` open the copies that were given out sealed.
    """

    rules: Rules = CLASSIC
    locks: Mapping[SetId, str] = field(default_factory=dict)
    lifted: frozenset[SetId] = frozenset()
    words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.rules.by_the_book())

    @classmethod
    def holding(cls, rules: Rules, words: Mapping[int, str]) -> "ClassSetup":
        """With a reveal word for each lesson in `words`."""
        return cls(rules, {lessons.checked_number(number): seal(word) for number, word in words.items()})

    def for_quiz(self, quiz: QuizSource) -> "ClassSetup":
        """Only what bears on that quiz."""
        locks: dict[SetId, str] = {quiz.id: self.locks[quiz.id]} if quiz.id in self.locks else {}
        return ClassSetup(rules_for(quiz, self.rules), locks, self.lifted & {quiz.id}, self.words)


class _ClassCodeFields(pydantic.BaseModel):
    rules: dict[str, Any] = {}
    locks: dict[pydantic.PositiveInt | QuizId, Seal] = {}
    lifted: frozenset[pydantic.PositiveInt | QuizId] = frozenset()
    words: Annotated[tuple[str, ...], pydantic.Field(max_length=_MOST_WORDS)] = ()


def fields_of(setup: ClassSetup) -> dict[str, Any]:
    locks = {str(key): lock for key, lock in setup.locks.items()}
    fields = {"rules": changes_in(setup.rules), "locks": locks, "lifted": sorted(setup.lifted, key=str)}
    return {key: value for key, value in (fields | {"words": setup.words[:_MOST_WORDS]}).items() if value}


def code_of(setup: ClassSetup) -> str:
    return codes.encode("S", VERSION, fields_of(setup))


def text_of(setup: ClassSetup) -> str:
    """The contents of `class.txt`."""
    return f"Lessons in this folder follow this class code.\n\n{code_of(setup)}\n"


def from_code(code: str) -> ClassSetup:
    if codes.kind_of(code) == "Q":
        raise SaveError("That is a quiz code. Go to the start page, choose “Quiz”, and paste it there.")
    return from_fields(codes.decode(code, "S", VERSION)[1])


def from_fields(payload: object) -> ClassSetup:
    try:
        given = _ClassCodeFields.model_validate(payload)
        return ClassSetup(CLASSIC.replace(**given.rules), given.locks, given.lifted, given.words)
    except pydantic.ValidationError:
        raise SaveError("This class code is damaged inside.") from None
    except RulesError as problem:
        raise SaveError(f"The rules in this class code cannot be used: {problem}") from None


def from_file(data: bytes, name: str) -> ClassSetup:
    """A class file, or a plain rules file."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    text = files.decode(data)
    if name.casefold().endswith(".toml"):
        return ClassSetup(read_rules(data, name))
    try:
        return from_code(text)
    except SaveError as problem:
        raise SaveError(f"{name}: {problem}") from None


def beside(folder: Path) -> ClassSetup | None:
    """The class file in the notebook's folder, or in the one above it."""
    for path in (folder / FILE_NAME, folder.parent / FILE_NAME):
        if path.is_file():
            return from_file(files.read_bytes(path, MAX_BYTES, SaveError), path.name)
    return None
