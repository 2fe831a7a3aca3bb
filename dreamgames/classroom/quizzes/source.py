"""A quiz as its teacher wrote it. Its file, its code, the class's file and each hand-in hold these fields."""

import difflib
import hashlib
import json
import secrets
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Annotated, Any, Literal, get_args

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field

from dreamgames.classroom.lessons.skills import MAX_SEED
from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.questions.rich_text import kept_plain
from dreamgames.classroom.quizzes.sealed_questions import Sealed
from dreamgames.errors import brief
from dreamgames.wording import listed, name_key, showable, tidy

MAX_QUESTIONS, MAX_OPTIONS, MAX_HINTS, MAX_MISTAKES = 40, 8, 5, 8
MAX_TITLE, MAX_LINE, MAX_TEXT = 80, 400, 2_000
MAX_FIGURES, MAX_POINTS, MAX_VERSIONS = 6, 100, 200

Kind = Literal["probability", "whole number", "number", "written"]
QuizId = Annotated[str, Field(pattern=r"^q[0-9a-f]{10}$")]


class QuizError(LessonError):
    """A quiz, or one of its questions, cannot be used."""


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _paragraphs(value: object) -> str:
    """People leave the quotes off a number, and may give lines as a list. Only code keeps its spaces."""
    lines = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(line, str | int | float) and not isinstance(line, bool) for line in lines):
        raise ValueError(f"expected words or a number in quotes, not {brief(value)}")
    kept, in_code = [""], False
    for line in textwrap.dedent("\n".join(map(str, lines))).splitlines():
        in_code ^= line.lstrip().startswith("```") and line.count("```") == 1
        if in_code:
            kept.append(unicodedata.normalize("NFC", line).expandtabs(4).rstrip())
        elif tidy(line) or kept[-1]:
            kept.append(tidy(line))
    if not all(map(showable, kept)):
        raise ValueError("it has a control character that cannot be shown")
    return "\n".join(kept).strip()


def _text(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError('a number with a point needs quotes, as in "0.25" = "…"')
    if isinstance(value, list | tuple):
        raise ValueError(f"expected one piece of text, not the list {brief(value)}")
    return _paragraphs(value)


def _line(value: object) -> str:
    return tidy(_text(value))


def _answer(value: object) -> str | tuple[str, ...]:
    answer = tuple(map(_line, value)) if isinstance(value, list | tuple) else _text(value)
    if len("".join(answer)) > MAX_TEXT:
        raise ValueError(f"it is too long: the limit is {MAX_TEXT:,} characters")
    return answer


def _points(value: object) -> float:
    try:
        points = float(_line(value).replace(",", "."))
    except ValueError:
        points = 0
    if not 0 < points <= MAX_POINTS:
        raise ValueError(f"expected a number above 0 and up to {MAX_POINTS}, not {brief(value)}")
    return int(points) if points.is_integer() else points


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _filled(text: str) -> str:
    if not text:
        raise ValueError("it is empty")
    return text


def _kind(value: object) -> object:
    if value is not None and (value := name_key(_line(value))) not in get_args(Kind):
        raise ValueError(f"expected {listed([repr(kind) for kind in get_args(Kind)], 'or')}")
    return value


_Line = Annotated[str, Field(max_length=MAX_LINE), BeforeValidator(_line)]
_FilledLine = Annotated[_Line, AfterValidator(_filled)]


class _Written(pydantic.BaseModel, frozen=True, extra="forbid"):
    @pydantic.model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, fields: object) -> object:
        if not isinstance(fields, dict):
            return fields
        folded = {str(key).strip().casefold(): value for key, value in fields.items()}
        if len(folded) < len(fields):
            raise ValueError("a key is given twice")
        return folded

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def fields(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)

    @property
    def fingerprint(self) -> str:
        return fingerprint(json.dumps(self.fields(), sort_keys=True))


class QuizEntry(_Written, frozen=True):
    """One question: written out, or `lesson` and `number` to take one, an `explorer` question, or a `skill`.

    Numbers stay as they were typed. `mistakes` has what to say to each wrong answer or option's letter.
    Its quiz gives it an `id`, which edits keep. Entries that differ only in that are equal.
    """

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{0,20}$"), BeforeValidator(_line)] = ""
    prompt: Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_text)] = ""
    options: Annotated[tuple[_FilledLine, ...], Field(max_length=MAX_OPTIONS)] = ()
    answer: Annotated[str | tuple[str, ...], BeforeValidator(_answer)] = ""
    kind: Annotated[Kind | None, BeforeValidator(_kind)] = None
    figures: Annotated[int, Field(ge=1, le=MAX_FIGURES)] = 2
    within: _Line = ""
    rounded: bool | None = None
    points: Annotated[int | float, BeforeValidator(_points)] = 1
    hints: Annotated[tuple[_FilledLine, ...], Field(max_length=MAX_HINTS), BeforeValidator(_as_list)] = ()
    solution: Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_paragraphs)] = ""
    mistakes: Annotated[dict[_FilledLine, _FilledLine], Field(max_length=MAX_MISTAKES)] = {}
    lesson: int | None = None
    number: _Line = ""
    explorer: dict[str, Any] | None = None
    skill: _Line = ""
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] | None = None

    @property
    def fingerprint(self) -> str:
        content = {key: value for key, value in self.fields().items() if key != "id"}
        return fingerprint(json.dumps(content, sort_keys=True))

    @property
    def follows_rules(self) -> bool:
        return self.lesson is not None or self.explorer is not None or bool(self.skill)


def _with_ids(entries: tuple[QuizEntry, ...]) -> tuple[QuizEntry, ...]:
    """One with no id, or with an earlier one's, takes its place in the quiz, or the next free number."""
    taken, named = {entry.id for entry in entries}, {}
    for place, entry in enumerate(entries, 1):
        id = entry.id
        if not id or id in named:
            id = next(str(number) for number in count(place) if str(number) not in taken)
            taken.add(id)
        named[id] = entry.model_copy(update={"id": id})
    return tuple(named.values())


def id_from_title(title: object) -> str:
    """For a quiz that was given no id."""
    return f"q{fingerprint(name_key(str(title)))}"


def _as_plain_text(value: Any, key: str = "") -> Any:
    if isinstance(value, dict) and key != "explorer":
        return {_as_plain_text(name): _as_plain_text(each, name.casefold()) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_plain_text(each, key) for each in value]
    if not isinstance(value, str) or len(value) > 2 * MAX_TEXT:
        return value
    lines = filter(None, map(tidy, value.splitlines()))
    return kept_plain(("\n" if key == "solution" else " ").join(lines))


def _with_id(fields: dict[str, Any]) -> dict[str, Any]:
    keys = {str(key).strip().casefold(): key for key in fields}
    rest = {key: value for key, value in fields.items() if key != keys.get("id")}
    return rest | {
        "id": fields[keys["id"]] if "id" in keys else id_from_title(fields.get(keys.get("title", "")))
    }


def from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """There, a quiz was known by its title, and its text had no line breaks, code or LaTeX."""
    return {
        key: _as_plain_text(each) if key.casefold() == "question" else each for key, each in fields.items()
    }


class QuizSource(_Written, frozen=True):
    """A quiz keeps its `id` under any title. Each edit of its questions is another `version` of it.

    One student's copy has the `seed` that its skills are drawn from, and on paper or in a code a `number`.
    While it is held, it is `sealed`, and has no entries and no seed.
    """

    title: Annotated[str, Field(max_length=MAX_TITLE), BeforeValidator(_line), AfterValidator(_filled)]
    id: QuizId
    entries: Annotated[
        tuple[QuizEntry, ...], Field(max_length=MAX_QUESTIONS, alias="question"), AfterValidator(_with_ids)
    ] = ()
    seed: Annotated[str, Field(pattern=r"^[0-9a-f]{0,32}$", repr=False)] = ""
    number: Annotated[int, Field(ge=0, le=MAX_VERSIONS)] = 0
    sealed: Sealed | None = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_old_records(cls, fields: object) -> object:
        """Hand-ins and class files hold a quiz with no version of its own. Only version 1 has no id."""
        return _with_id(from_version_1(fields)) if isinstance(fields, dict) and "id" not in fields else fields

    @staticmethod
    def new(title: str) -> "QuizSource":
        return source_from({"title": title, "id": f"q{secrets.token_hex(5)}"})

    def edited(self, *, title: str | None = None, entries: Iterable[QuizEntry] | None = None) -> "QuizSource":
        """A new entry gets an id that no earlier version has used."""
        if self.sealed:
            raise QuizError("This quiz is sealed. Type its reveal word first.")
        named = [
            entry if entry.id else entry.model_copy(update={"id": f"e{secrets.token_hex(3)}"})
            for entry in (self.entries if entries is None else entries)
        ]
        return source_from(
            {"title": self.title if title is None else title, "id": self.id, "question": named}
        )

    def copied(self, title: str) -> "QuizSource":
        return QuizSource.new(title).edited(entries=self.edited().entries)

    @property
    def varies(self) -> bool:
        """Whether students get different questions."""
        return any(entry.skill and entry.seed is None for entry in self.entries)

    def dealt(self, secret: object, number: int = 0) -> "QuizSource":
        """One student's copy. Its seed tells nothing of the secret, or of any other copy."""
        seed = hashlib.sha256(f"{secret}/{self.id}/{number}".encode()).hexdigest()[:32]
        return self.model_copy(update={"seed": seed, "number": number}) if self.varies else self

    def dealt_as(self, other: "QuizSource") -> "QuizSource":
        """For the student who has `other`, which may be an earlier version."""
        return self.model_copy(update={"seed": other.seed, "number": other.number}) if self.varies else self

    @property
    def undealt(self) -> "QuizSource":
        return self.model_copy(update={"seed": "", "number": 0})

    @property
    def size(self) -> int:
        return len(self.sealed.shown if self.sealed else self.entries)

    @property
    def version(self) -> str:
        if self.sealed:
            return "sealed"
        marks = (
            entry.fingerprint + ("" if entry.id == str(place) else entry.id)
            for place, entry in enumerate(self.entries, 1)
        )
        # The letter stops a spreadsheet from taking it for a number.
        return "V" + fingerprint("".join(marks))[:6].upper()

    @property
    def follows_rules(self) -> bool:
        return self.sealed.follows_rules if self.sealed else any(each.follows_rules for each in self.entries)


def _cause(error: Mapping[str, Any], key: str, model: type[_Written]) -> str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            keys = [field.alias or name for name, field in model.model_fields.items()]
            keys = keys[:3] if model is QuizSource else keys
            near = ["prompt"] if key == "question" else difflib.get_close_matches(key, keys, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else f"The keys are {listed(keys)}."
            return f"{brief(key)} is not a key here. {advice}"
        case "string_pattern_mismatch":
            cause = f"{brief(error['input'])} is not an id. Delete that line, and one is made"
        case "missing":
            return f"it has no {key}."
        case "too_long" if key == "question":
            return f"a quiz has at most {MAX_QUESTIONS} questions."
        case "too_long" | "string_too_long" if isinstance(error["input"], str):
            cause = f"it is too long: the limit is {limits['max_length']:,} characters"
        case "too_long":
            cause = f"there are too many: the limit is {limits['max_length']}"
        case "value_error":
            cause = str(limits["error"])
        case "tuple_type" | "model_type" if key in ("question", ""):
            return "each question begins with the line [[question]]."
        case "tuple_type":
            cause = 'expected a list, such as ["one", "two"]'
        case "dict_type" if key == "mistakes":
            cause = 'expected wrong answers with what to say to each, such as "1/3" = "You added."'
        case _:
            cause = f"{error['msg'].lower()}, not {brief(error['input'])}"
    return f"{key}: {cause}." if key else f"{cause}."


def entry_from(fields: object) -> QuizEntry:
    try:
        return QuizEntry.model_validate(fields)
    except pydantic.ValidationError as problem:
        first = problem.errors()[0]
        cause = _cause(first, str(first["loc"][0]) if first["loc"] else "", QuizEntry)
        raise QuizError(cause[0].upper() + cause[1:]) from None


def source_from(fields: object) -> QuizSource:
    """A `QuizError` names the question and the cause."""
    try:
        return QuizSource.model_validate(_with_id(fields) if isinstance(fields, dict) else fields)
    except pydantic.ValidationError as problem:
        first = problem.errors()[0]
        match first["loc"]:
            case ("question", int(index), *inner):
                cause = _cause(first, str(inner[0]) if inner else "", QuizEntry)
                raise QuizError(f"Question {index + 1}: {cause}") from None
            case place:
                cause = _cause(first, str(place[0]) if place else "", QuizSource)
                raise QuizError(cause[0].upper() + cause[1:]) from None
