"""Rules files: TOML as people type it."""

import difflib
import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from dreamgames.engine.rules_check import VARIANTS, whole_number
from dreamgames.errors import RulesError, SettingError, brief

KEYS = ("hours", "spinners", "locket", "ring", "moves", "goal")
# Version 2 adds `moves` and `goal`.
VERSION = 2
MAX_BYTES = 64 * 2**10
# What a word processor puts in place of quotes and spaces.
_SPACES = str.maketrans({"\u00a0": " ", "\u3000": " ", "\u200b": ""})
_QUOTES = str.maketrans({"“": '"', "”": '"', "„": '"'})


def read_toml(text: str) -> dict[str, Any]:
    """Curly quotes are changed last, as they may belong inside the text's own strings."""
    spaced = text.translate(_SPACES)
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(spaced)
    except tomllib.TOMLDecodeError as as_typed:
        try:
            return tomllib.loads(spaced.translate(_QUOTES))
        except tomllib.TOMLDecodeError as retyped:
            # Where a file has straight quotes, its curly ones are probably not the fault.
            raise (as_typed if '"' in text else retyped) from None


class _UnknownKey(SettingError):
    def __str__(self) -> str:
        return f"{brief(self.key)} {self.why}"


def settings_in(text: str) -> dict[str, Any]:
    """The keys that `text` sets."""
    try:
        document = read_toml(text)
    except (ValueError, RecursionError) as problem:
        why = "its lists are nested too deeply" if isinstance(problem, RecursionError) else str(problem)
        raise RulesError(
            f"this is not a rules file in TOML: {why}. "
            'Words need quotes, as in "clock", and lists need commas.'
        ) from None
    settings: dict[str, Any] = {}
    for typed, value in document.items():
        key = typed.strip().casefold()
        if key in settings:
            raise SettingError(key, "it is given twice.")
        settings[key] = value
    _check_version(settings.pop("version", VERSION))
    for key in settings:
        if key not in KEYS:
            near = difflib.get_close_matches(key, KEYS, n=1)
            advice = f"Did you mean {near[0]!r}?" if near else f"The keys are {', '.join(KEYS)}."
            raise _UnknownKey(key, f"is not a key of a rules file. {advice}")
    return settings


def _check_version(value: object) -> None:
    version = whole_number(value)
    if version is None or version < 1:
        raise SettingError("version", f"expected a number from 1 to {VERSION}, not {brief(value)}.")
    if version > VERSION:
        raise SettingError("version", f"{version} is from a newer dreamgames. Upgrade to open this file.")


def line_of(text: str, key: str) -> str:
    """Where `key` stands in `text`, as ", line 3"."""
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(rf"\s*{re.escape(key)}\s*=", line, re.IGNORECASE):
            return f", line {number}"
    return ""


def toml_of(settings: Mapping[str, Any]) -> str:
    def row(items: list[object]) -> str:
        return ", ".join(json.dumps(item, ensure_ascii=False) for item in items)

    def path(spaces: list[object]) -> str:
        return "".join(f"  {row(spaces[start : start + 6])},\n" for start in range(0, len(spaces), 6))

    spinners = "".join(f"  [{row(faces)}],\n" for faces in settings["spinners"])
    variants = "".join(f'{key} = "{settings[key]}"\n' for key in VARIANTS if key in settings)
    version = f"version = {VERSION}\n" if variants else ""
    return (
        f"# Rules for Dream Date.\n{version}{variants}hours = {settings['hours']}\n\n"
        f"# Faces are equally likely. Repeat a face to weight it.\nspinners = [\n{spinners}]\n\n"
        f'# From the start to the house. "" is a plain space.\nlocket = [\n{path(settings["locket"])}]\n\n'
        f"# Clockwise from the house.\nring = [\n{path(settings['ring'])}]\n"
    )
