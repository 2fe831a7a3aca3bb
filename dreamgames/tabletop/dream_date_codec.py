"""Dream Date's actions as text."""

import re

from dreamgames.engine.board import checked_direction
from dreamgames.engine.dream_date import Action, MoveAction, SpinAction, State, real_spin, seeded_spin
from dreamgames.errors import SaveError
from dreamgames.tabletop.action_codec import NOT_AN_ACTION, ActionCodec

_LINES = {"s": "spin", "c": "move clockwise", "w": "move counterclockwise"}
_LETTERS = {line: letter for letter, line in _LINES.items()}


class DreamDateCodec(ActionCodec[Action, State]):
    """
    >>> DreamDateCodec().expand("swr3.0", players=2)
    ['spin', 'move counterclockwise', 'real 3 clock']
    """

    def write(self, action: Action) -> str:
        if isinstance(action, MoveAction):
            return f"move {action.direction}"
        return " ".join(["real" if action.real else "spin", *map(str, action.faces)])

    def read(self, line: str, state: State) -> Action:
        match line.split():
            case ["move", *direction]:
                return MoveAction(checked_direction(" ".join(direction)))
            case ["spin"]:
                return seeded_spin(state)
            case ["spin" | "real" as verb, *faces]:
                return SpinAction(real_spin(state, faces).faces, real=verb == "real")
        raise SaveError(NOT_AN_ACTION)

    def shorten(self, line: str) -> str:
        verb, *faces = line.split()
        if verb == "real":
            return "r" + ".".join(faces).replace("clock", "0")
        return _LETTERS["spin" if verb == "spin" else line]

    def expand(self, short: str, players: int) -> list[str]:
        lines = []
        for faces, letter in re.findall(r"r([\d.]+)|(.)", short):
            real = ["clock" if face == "0" else face for face in faces.split(".")]
            lines.append(_LINES.get(letter, letter) if letter else " ".join(["real", *real]))
        return lines
