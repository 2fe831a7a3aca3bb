"""Dream Date's actions as text."""

import re

from dreamgames.engine.dream_date import Action, MoveAction, SpinAction, State, real_spin, seeded_spin
from dreamgames.engine.dream_date_view import move_of
from dreamgames.errors import SaveError
from dreamgames.tabletop.action_codec import NOT_AN_ACTION, ActionCodec

_LINES = {"s": "spin", "c": "move clockwise", "w": "move counterclockwise", "m": "move"}
_LETTERS = {line: letter for letter, line in _LINES.items()}


class DreamDateCodec(ActionCodec[Action, State]):
    """
    >>> DreamDateCodec().expand("swr3.0m2c10", players=2)
    ['spin', 'move counterclockwise', 'real 3 clock', 'move 2', 'move clockwise 10']
    """

    def write(self, action: Action) -> str:
        if isinstance(action, MoveAction):
            return " ".join(str(word) for word in ("move", action.direction, action.steps) if word)
        return " ".join(["real" if action.real else "spin", *map(str, action.faces)])

    def read(self, line: str, state: State) -> Action:
        match line.split():
            case ["move", *direction, steps] if steps.isdecimal():
                return move_of(" ".join(direction) or None, steps)
            case ["move", *direction]:
                return move_of(" ".join(direction))
            case ["spin"]:
                return seeded_spin(state)
            case ["spin" | "real" as verb, *faces]:
                return SpinAction(real_spin(state, faces).faces, real=verb == "real")
        raise SaveError(NOT_AN_ACTION)

    def shorten(self, line: str) -> str:
        verb, *faces = line.split()
        if verb == "real":
            return "r" + ".".join(faces).replace("clock", "0")
        if verb == "spin":
            return _LETTERS[verb]
        move = line.rstrip("0123456789")
        return _LETTERS[move.strip()] + line.removeprefix(move)

    def expand(self, short: str, players: int) -> list[str]:
        lines = []
        for faces, letter, steps in re.findall(r"r([\d.]+)|(.)(\d*)", short):
            real = ["clock" if face == "0" else face for face in faces.split(".")]
            lines.append(
                f"{_LINES.get(letter, letter)} {steps}".strip() if letter else " ".join(["real", *real])
            )
        return lines
