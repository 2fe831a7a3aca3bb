"""Versioned JSON documents: how each stored format says what it is, and how a bad one is refused."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import pydantic

from dreamgames.errors import DreamGamesError, SaveError, brief
from dreamgames.storage import files

Fields = dict[str, Any]
Model = TypeVar("Model", bound=pydantic.BaseModel)


def _number(text: str) -> int | float:
    """Some editors write 7 as 7.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


@dataclass(frozen=True)
class Format:
    """`key` is the document's "format". `called` names it in messages, as in "a class file".

    `upgrades[0]` turns version 1's fields into version 2's, and so on, so the last sets the version written.
    Wherever a method takes `name`, it is what the user calls this document, such as its file's name.

    >>> notes = Format("notes", "a notes file", upgrades=(lambda old: {"lines": [old["line"]]},))
    >>> notes.read(b'{"format": "notes", "version": 1, "line": "Hi"}', "old.json")
    {'lines': ['Hi']}
    """

    key: str
    called: str
    max_bytes: int = 2**20
    upgrades: tuple[Callable[[Fields], Fields], ...] = ()
    error: type[DreamGamesError] = SaveError

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def wrap(self, fields: Mapping[str, Any]) -> Fields:
        return {"format": self.key, "version": self.version, **fields}

    def text(self, fields: Mapping[str, Any]) -> str:
        """The document as one line, for a file or the browser."""
        return json.dumps(self.wrap(fields), separators=(",", ":")) + "\n"

    def is_in(self, text: str) -> bool:
        """Whether the text is meant as this document, even if something has been put before it."""
        return bool(re.search(rf'"format"\s*:\s*"{re.escape(self.key)}"', text))

    def read(self, data: bytes, name: str) -> Fields:
        """The newest version's fields, from a file of any version."""
        return self.unwrap(self.parse(data, name), name)

    def parse(self, data: bytes, name: str) -> object:
        """JSON as people save or paste it."""
        files.check_size(data, self.max_bytes, name, self.error)
        text = files.unfenced(files.decode(data))
        if not text.strip():
            raise self.error(f"{name} is empty.")
        try:
            return json.loads(text, parse_float=_number)
        except json.JSONDecodeError as problem:
            raise self.error(f"{name} {self._fault_in(text, problem)}.") from None
        except (ValueError, RecursionError):
            raise self.error(f"{name} is not {self.called}: it holds an absurd number or nesting.") from None

    def _fault_in(self, text: str, problem: json.JSONDecodeError) -> str:
        opening, whole_opening = ("".join(each.split()) for each in (text[:200], f'{{"format":"{self.key}'))
        if self.key not in text and not whole_opening.startswith(opening):
            return f"is not {self.called}: it is not JSON"
        if text.count("{") > text.count("}") or not text.rstrip().endswith("}"):
            return f"is cut short (truncated) at line {problem.lineno}"
        return f"is damaged at line {problem.lineno}: {problem.msg.lower()}"

    def unwrap(self, document: object, name: str) -> Fields:
        if not isinstance(document, dict) or document.get("format") != self.key:
            raise self.error(f"{name} is JSON, but not {self.called}.")
        fields = {key: value for key, value in document.items() if key not in ("format", "version")}
        return self.upgrade(fields, document.get("version"), name)

    def upgrade(self, fields: Fields, version: object, name: str) -> Fields:
        if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):
            version = int(version)
        if type(version) is not int or version < 1:
            raise self.error(f"{name} has been edited: its version is {brief(version)}.")
        if version > self.version:
            raise self.error(
                f"{name} was saved by a newer dreamgames (format version {brief(version)}; this one reads "
                f"{self.version}). Upgrade to open it."
            )
        for upgrade in self.upgrades[version - 1 :]:
            try:
                fields = upgrade(fields)
            except (TypeError, ValueError, LookupError, AttributeError):
                raise self.error(f"{name} is damaged.") from None
        return fields

    def checked(self, model: type[Model], fields: object, name: str) -> Model:
        return checked(model, fields, name, self.error)


def checked(model: type[Model], fields: object, name: str, error: type[DreamGamesError] = SaveError) -> Model:
    try:
        return model.model_validate(fields)
    except pydantic.ValidationError as problem:
        first = problem.errors()[0]
        place = ".".join(map(str, first["loc"]))[:60] or "its contents"
        raise error(f"{name} is damaged at {place}: {first['msg'].lower()}.") from None
