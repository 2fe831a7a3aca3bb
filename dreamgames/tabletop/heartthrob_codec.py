"""Heartthrob's actions as text."""

import re
from typing import Literal

from dreamgames.engine.heartthrob import Sheet, State
from dreamgames.errors import SaveError
from dreamgames.tabletop.action_codec import NOT_AN_ACTION, ActionCodec

# A seat hands in a sheet, or the table goes on.
Action = tuple[int, Sheet] | Literal["next round", "next game"]
MAX_GAMES = 500
_LINES = {"n": "next round", "g": "next game"}
_LETTERS = {line: letter for letter, line in _LINES.items()}


class HeartthrobCodec(ActionCodec[Action, State]):
    """
    >>> HeartthrobCodec().expand("20-1n", players=3)
    ['sheet 1 2 0-1', 'next round']
    """

    def write(self, action: Action) -> str:
        if isinstance(action, str):
            return action
        seat, sheet = action
        guesses = "".join("-" if guess is None else str(guess) for guess in sheet.guesses)
        return f"sheet {seat} {sheet.pick} {guesses}"

    def read(self, line: str, state: State) -> Action:
        if line == "next round":
            return "next round"
        if line == "next game":
            if state.game >= MAX_GAMES:
                raise SaveError(f"The limit is {MAX_GAMES} games.")
            return "next game"
        if sheet := re.fullmatch(r"sheet ([0-7]) ([012]) ([012]*)-([012]*)", line):
            seat, pick, before, after = sheet.groups()
            guesses = (*map(int, before), None, *map(int, after))
            if len(before) == int(seat) and len(guesses) == len(state.sheets):
                return int(seat), Sheet(int(pick), guesses)
        raise SaveError(NOT_AN_ACTION)

    def shorten(self, line: str) -> str:
        # The dash among the guesses already says whose sheet it is.
        return _LETTERS.get(line) or "".join(line.split()[2:])

    def expand(self, short: str, players: int) -> list[str]:
        return [
            _LINES.get(letter, letter) if letter else f"sheet {guesses.find('-')} {pick} {guesses}"
            for pick, guesses, letter in re.findall(rf"(\d)([\d-]{{{players}}})|(.)", short)
        ]
