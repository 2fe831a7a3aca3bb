"""A word that was meant as a command must not become a new folder of notebooks."""

import difflib
import os
from collections.abc import Collection

import click

from dreamgames.cli.working_folder import PLAY
from dreamgames.errors import brief

_OPTIONS = {"help": "--help", "version": "--version", "app": "--app"}
# What people call each command when they have forgotten its name. The game itself opens with none.
_OTHER_NAMES = {
    "print": ("worksheet", "handout", "scoresheet"),
    "answers": ("mark", "marking", "grade", "hand-in"),
    "odds": ("chance",),
    "restore": ("reset",),
    "": ("play", "start", "run", "open", "launch", "serve"),
}
# Commands make these, so it is no sign of a working folder that one exists.
_OUTPUT_FOLDERS = ("printables", "binder-links")
_LEAST_LIKENESS = 0.74


def refuse(word: str | None, commands: Collection[str]) -> None:
    """Raises a usage error if `word`, which stands where a folder goes, looks like one of `commands`."""
    if not word or word.startswith("-") or _names_a_folder(word):
        return
    meant = _meant(word.lower(), commands)
    if meant is not None:
        command_line = f"dreamgames {meant}".strip()
        raise click.UsageError(
            f"There is no command or folder of notebooks called {brief(word)}. "
            f"Did you mean `{command_line}`? "
            f"To use a folder of that name, write it as {os.path.join(os.curdir, word)}"
        )


def _names_a_folder(word: str) -> bool:
    if os.path.basename(word) != word:
        return True
    if word.lower() in _OUTPUT_FOLDERS:
        return os.path.isfile(os.path.join(word, PLAY))
    return os.path.isdir(word)


def _meant(typed: str, commands: Collection[str]) -> str | None:
    for command, names in _OTHER_NAMES.items():
        if typed.removesuffix("s") in names:
            return command
    known = [*commands, *_OPTIONS]
    misspelt = difflib.get_close_matches(typed, known, 1, _LEAST_LIKENESS)
    cut_short = [name for name in known if len(typed) > 2 and name.startswith(typed)]
    drawn_out = [name for name in commands if typed.startswith(name.removesuffix("s"))]
    near = misspelt + cut_short + drawn_out
    return _OPTIONS.get(near[0], near[0]) if near else None
