"""How a quiz travels: as a TOML file that a person can edit, or as a quiz code (DGQ…).

The code also carries the class's rules and hold, so a student needs nothing else. The students' file is the
code of each version.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import tomli_w

from dreamgames.classroom.quizzes.building import questions_of
from dreamgames.classroom.quizzes.source import (
    MAX_VERSIONS,
    QuizError,
    QuizSource,
    from_version_1,
    id_from_title,
    source_from,
)
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.question_set import subject_stem
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.engine.rules_check import whole_number
from dreamgames.engine.rules_file import read_toml
from dreamgames.errors import SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Format

MAX_BYTES = 256 * 2**10
MAX_STUDENTS_BYTES = 16 * 2**20
FORMAT = Format("dreamgames quiz", "a quiz file", MAX_BYTES, (from_version_1,), error=QuizError)
_HEADING = "# A quiz for dreamgames. It holds the answers. Edit it in any text editor.\n"


class GivenQuiz(NamedTuple):
    """A file has no `setup`."""

    source: QuizSource
    setup: ClassSetup | None = None


def file_name(source: QuizSource) -> str:
    return f"{subject_stem(source)}.toml"


def text_of(source: QuizSource) -> str:
    source = source.edited()
    parts = [_HEADING + tomli_w.dumps(FORMAT.wrap({"title": source.title}))]
    if source.id != id_from_title(source.title):
        parts[0] += f'id = "{source.id}"  # To make another quiz from this file, delete this line.\n'
    for entry in source.entries:
        # One at a time, or short questions would be written on a line each, unlike the rest.
        body = tomli_w.dumps({"question": entry.fields()}, multiline_strings=True)
        parts.append("[[question]]\n" + body.removeprefix("[question]\n"))
    text = "\n".join(parts)
    files.check_size(text.encode(), MAX_BYTES, "This quiz", QuizError)
    return text


def _from_toml(text: str, name: str) -> QuizSource:
    if not text.strip():
        raise QuizError(f"{name} is empty.")
    try:
        document = read_toml(text)
    except RecursionError:
        raise QuizError(f"{name} is not a quiz file: its lists are nested too deeply.") from None
    except ValueError as problem:
        raise QuizError(
            f"{name} is not a quiz file in TOML: {problem}. "
            'Words and fractions need quotes, as in answer = "1/6", and lists need commas.'
        ) from None
    about = {key.casefold(): document.pop(key) for key in list(document) if key.casefold() in FORMAT.wrap({})}
    if about.get("format", FORMAT.key) != FORMAT.key:
        raise QuizError(f"{name} is not a quiz file: its format is not “{FORMAT.key}”.")
    version = about.get("version", FORMAT.version)
    fields = FORMAT.upgrade(document, whole_number(version) or version, name)
    try:
        return source_from(fields).edited()
    except QuizError as problem:
        raise QuizError(f"{name}: {problem}") from None


def from_file(data: bytes, name: str, rules: Rules = CLASSIC) -> GivenQuiz:
    """A quiz file, whose questions are checked under `rules`, or a text file that holds a quiz code."""
    files.check_size(data, MAX_STUDENTS_BYTES, name, QuizError)
    text = files.unfenced(files.decode(data, name, QuizError))
    if "[[" not in text and codes.kind_of(text):
        return from_code(next(iter(codes_in(text)), text))
    files.check_size(data, MAX_BYTES, name, QuizError)
    source = _from_toml(text, name)
    try:
        questions_of(source, rules)
    except QuizError as problem:
        raise QuizError(f"{name}: {problem}") from None
    return GivenQuiz(source)


def load(path: files.FilePath, rules: Rules = CLASSIC) -> GivenQuiz:
    return from_file(files.read_bytes(path, MAX_BYTES, QuizError), str(path), rules)


def code_of(source: QuizSource, setup: ClassSetup) -> str:
    payload = {"quiz": source.fields(), "class": class_setup.fields_of(setup.for_quiz(source))}
    return codes.encode("Q", FORMAT.version, payload)


def students_file(each_code: Sequence[str]) -> str:
    """One code, or one for each version."""
    if len(each_code) == 1:
        return f"{each_code[0]}\n"
    how = "Choose “Quiz” on the start page, and open this file. Or paste your own version’s code there.\n"
    return how + "".join(f"\nVersion {number}\n{code}\n" for number, code in enumerate(each_code, 1))


def codes_in(text: str) -> list[str]:
    """Each quiz code in a students' file, with whatever follows it."""
    return re.split(r"(?=\bDGQ[0-9]{1,3}-)", text, maxsplit=MAX_VERSIONS)[1:]


def from_code(code: str) -> GivenQuiz:
    version, payload = codes.decode(code, "Q", FORMAT.version)
    if not isinstance(payload, dict) or "quiz" not in payload:
        raise SaveError("This quiz code is damaged inside.")
    source = source_from(FORMAT.upgrade(payload["quiz"], version, "This quiz code"))
    setup = class_setup.from_fields(payload.get("class", {}))
    questions_of(source, setup.rules)
    return GivenQuiz(source, setup)
