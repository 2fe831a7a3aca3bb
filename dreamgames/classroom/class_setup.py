"""What a teacher hands a class: the rules, and which lessons' answers wait for a reveal word.

It travels as a class code (DGS1-…), or as that code in a file called `class.txt` beside the notebooks.

>>> setup = ClassSetup.holding(Rules(hours=6), {3: "Mango"})
>>> again = from_code(code_of(setup))
>>> again.rules.hours, opens(again.locks[3], " mango "), opens(again.locks[3], "melon"), 4 in again.locks
(6, True, False, False)
"""

import hashlib
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dreamgames.classroom import lessons
from dreamgames.engine.rules import CLASSIC, Rules, changes_in, read_rules
from dreamgames.errors import RulesError, SaveError, SetupError
from dreamgames.storage import codes, files
from dreamgames.wording import name_key

VERSION = 1
FILE_NAME = "class.txt"
MAX_BYTES = 64 * 2**10
MAX_WORD = 60
_SEAL = re.compile(r"[0-9a-f]{12}")


def _sealed(salt: str, word: str) -> str:
    letters = "".join(filter(str.isalnum, name_key(word[: 4 * MAX_WORD])))
    return salt + hashlib.sha256(f"{salt}:{letters}".encode()).hexdigest()[:8]


def seal(word: str) -> str:
    """What a class code holds in place of a reveal word. Case, spaces and punctuation do not matter."""
    if len(word) > MAX_WORD or not any(map(str.isalnum, word)):
        raise SetupError(f"A reveal word has 1 to {MAX_WORD} letters or digits.")
    return _sealed(secrets.token_hex(2), word)


def opens(lock: str, word: str) -> bool:
    return _sealed(lock[:4], word) == lock


@dataclass(frozen=True)
class ClassSetup:
    """`locks` has a seal for each lesson number whose answers are held back."""

    rules: Rules = CLASSIC
    locks: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def holding(cls, rules: Rules, words: Mapping[int, str]) -> "ClassSetup":
        """With a reveal word for each lesson in `words`."""
        return cls(rules, {lessons.checked_number(number): seal(word) for number, word in words.items()})


def code_of(setup: ClassSetup) -> str:
    locks = {str(number): lock for number, lock in setup.locks.items()}
    payload = {"rules": changes_in(setup.rules), "locks": locks}
    return codes.encode("S", VERSION, {key: value for key, value in payload.items() if value})


def text_of(setup: ClassSetup) -> str:
    """The contents of `class.txt`."""
    return f"Lessons in this folder follow this class code.\n\n{code_of(setup)}\n"


def from_code(code: str) -> ClassSetup:
    try:
        _, payload = codes.decode(code, "S", VERSION)
    except SaveError as problem:
        raise SaveError(str(problem).replace(codes.KINDS["S"], "class code")) from None
    damaged = SaveError("This class code is damaged inside.")
    if not isinstance(payload, dict):
        raise damaged
    rules, locks = payload.get("rules", {}), payload.get("locks", {})
    if not isinstance(rules, dict) or not isinstance(locks, dict):
        raise damaged
    numbers = {str(number) for number in lessons.TITLES}
    if not all(key in numbers and _SEAL.fullmatch(str(lock)) for key, lock in locks.items()):
        raise damaged
    try:
        return ClassSetup(CLASSIC.replace(**rules), {int(key): str(lock) for key, lock in locks.items()})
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
