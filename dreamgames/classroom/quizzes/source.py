"""A quiz as its teacher wrote it. Its file, its code, the class's file and each hand-in hold these fields."""

import difflib
import hashlib
import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field

from dreamgames.classroom.questions.model import LessonError
from dreamgames.errors import brief
from dreamgames.wording import listed, name_key, showable, tidy

MAX_QUESTIONS, MAX_OPTIONS, MAX_HINTS, MAX_MISTAKES = 40, 8, 5, 8
MAX_TITLE, MAX_LINE, MAX_TEXT = 80, 400, 2_000
MAX_FIGURES = 6

Kind = Literal["probability", "whole number", "number"]
QuizId = Annotated[str, Field(pattern=r"^q[0-9a-f]{10}$")]


class QuizError(LessonError):
    """A quiz, or one of its questions, cannot be used."""


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _paragraphs(value: object) -> str:
    """People leave the quotes off a number, and may give paragraphs as a list."""
    lines = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(line, str | int | float) and not isinstance(line, bool) for line in lines):
        raise ValueError(f"expected words or a number in quotes, not {brief(value)}")
    kept = [tidy(line) for each in lines for line in str(each).splitlines()]
    if not all(map(showable, kept)):
        raise ValueError("it has a control character that cannot be shown")
    return "\n".join(filter(None, kept))


def _line(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError('a number with a point needs quotes, as in "0.25" = "…"')
    if isinstance(value, list | tuple):
        raise ValueError(f"expected one piece of text, not the list {brief(value)}")
    return _paragraphs(value).replace("\n", " ")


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

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def fields(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)

    @property
    def fingerprint(self) -> str:
        return fingerprint(json.dumps(self.fields(), sort_keys=True))


class QuizEntry(_Written, frozen=True):
    """One question: written out, or `lesson` and `number` to take one, or an `explorer` question.

    Numbers stay as they were typed. `mistakes` has what to say to each wrong answer or option's letter.
    """

    prompt: Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_line)] = ""
    options: Annotated[tuple[_FilledLine, ...], Field(max_length=MAX_OPTIONS)] = ()
    answer: _Line = ""
    kind: Annotated[Kind | None, BeforeValidator(_kind)] = None
    figures: Annotated[int, Field(ge=1, le=MAX_FIGURES)] = 2
    within: _Line = ""
    hints: Annotated[tuple[_FilledLine, ...], Field(max_length=MAX_HINTS), BeforeValidator(_as_list)] = ()
    solution: Annotated[str, Field(max_length=MAX_TEXT), BeforeValidator(_paragraphs)] = ""
    mistakes: Annotated[dict[_FilledLine, _FilledLine], Field(max_length=MAX_MISTAKES)] = {}
    lesson: int | None = None
    number: _Line = ""
    explorer: dict[str, Any] | None = None

    @property
    def follows_rules(self) -> bool:
        return self.lesson is not None or self.explorer is not None


class QuizSource(_Written, frozen=True):
    """A quiz is known by its title. Each edit of its questions is another `version` of it."""

    title: Annotated[str, Field(max_length=MAX_TITLE), BeforeValidator(_line), AfterValidator(_filled)]
    entries: Annotated[tuple[QuizEntry, ...], Field(max_length=MAX_QUESTIONS, alias="question")] = ()

    @property
    def id(self) -> str:
        return f"q{fingerprint(name_key(self.title))}"

    @property
    def version(self) -> str:
        # The letter stops a spreadsheet from taking it for a number.
        return "V" + fingerprint("".join(entry.fingerprint for entry in self.entries))[:6].upper()

    @property
    def follows_rules(self) -> bool:
        return any(entry.follows_rules for entry in self.entries)


def _cause(error: Mapping[str, Any], key: str, model: type[_Written]) -> str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            keys = [field.alias or name for name, field in model.model_fields.items()]
            near = ["prompt"] if key == "question" else difflib.get_close_matches(key, keys, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else f"The keys are {listed(keys)}."
            return f"{brief(key)} is not a key here. {advice}"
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
        return QuizSource.model_validate(fields)
    except pydantic.ValidationError as problem:
        first = problem.errors()[0]
        match first["loc"]:
            case ("question", int(index), *inner):
                cause = _cause(first, str(inner[0]) if inner else "", QuizEntry)
                raise QuizError(f"Question {index + 1}: {cause}") from None
            case place:
                cause = _cause(first, str(place[0]) if place else "", QuizSource)
                raise QuizError(cause[0].upper() + cause[1:]) from None
