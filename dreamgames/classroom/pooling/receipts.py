"""What the teacher is told after adding something: how much, how it was read, and whom to ask again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dreamgames.classroom.pooling.records import ReadingChoice
from dreamgames.wording import counted, listed

_LETTERS_SHOWN = 8
_SHAPES = {
    "games": "a game in each row",
    "spins": "a spin in each row",
    "rows of spins": "several spins in each row",
    "pair tally": "a tally by pair",
    "two-way table": "a two-way table",
    "faces": "single faces, not paired",
    "face tally": "a tally by face, not paired",
    "moves": "moves, without their faces",
    "move tally": "a tally of moves",
}


def _columns_called(letters: tuple[str, ...]) -> str:
    if len(letters) > _LETTERS_SHOWN:
        return f"{len(letters)} columns from {letters[0]} to {letters[-1]}"
    return f"column{'s' if len(letters) > 1 else ''} {', '.join(letters)}"


class SheetReading(NamedTuple):
    """How one table was read: column letters by role, and the columns of numbers that were `left_out`.

    >>> print(SheetReading("a.csv", {"faces": ("A",), "count": ("B",)}, ("C",)))
    Read as a tally by face, not paired: column A as “faces” and column B as “count”; column C left out.
    """

    file: str
    columns: Mapping[str, tuple[str, ...]]
    left_out: tuple[str, ...] = ()
    six_is_clock: bool = False

    @property
    def shape(self) -> str:
        roles = self.columns.keys()
        paired = "left" in roles or "right" in roles
        if "turns" in roles:
            return "games"
        if "moves" in roles or "move_tallies" in roles:
            return "moves" if len(roles) == 1 and "moves" in roles else "move tally"
        if "tallies" in roles:
            return "two-way table" if paired else "face tally"
        if "count" in roles:
            return "pair tally" if paired else "face tally"
        if paired:
            return "rows of spins" if len(self.columns["left"]) > 1 else "spins"
        return "faces"

    @property
    def how(self) -> str:
        roles = [
            f"{_columns_called(letters)} as “{role.removeprefix('move_')}”"
            for role, letters in self.columns.items()
        ]
        if "left" in self.columns and self.columns["left"] == self.columns.get("right"):
            roles[:2] = [f"{_columns_called(self.columns['left'])} as both spinners"]
        parts = [listed(roles)]
        if self.six_is_clock:
            parts.append("6 as the clock")
        if self.left_out:
            parts.append(f"{_columns_called(self.left_out)} left out")
        return f"{_SHAPES[self.shape]}: {'; '.join(parts)}"

    def figures(self) -> dict[str, Any]:
        columns = {role: list(letters) for role, letters in self.columns.items()}
        return self._asdict() | {"shape": self.shape, "columns": columns, "left_out": list(self.left_out)}

    def __str__(self) -> str:
        return f"Read as {self.how}."


class BrokenCode(NamedTuple):
    """`line` is the message, which shows whom to ask. It names a student, so it is never stored."""

    file: str
    row: int
    why: str
    line: str


class Added(NamedTuple):
    """Amounts of each kind. `trials` counts a lesson's `observations` by the row, such as a game.

    >>> print(Added(spins=12, skipped=2))
    Added 12 spins. 2 skipped.
    """

    spins: int = 0
    games: int = 0
    scores: int = 0
    predictions: int = 0
    observations: int = 0
    duplicates: int = 0
    skipped: int = 0
    single_faces: int = 0
    trials: int = 0
    moves: int = 0

    def since(self, before: "Added") -> "Added":
        return Added(*(now - then for now, then in zip(self, before, strict=True)))

    def amounts(self, trial: str | None = None) -> str:
        """`trial` is a lesson's word for one row of its play.

        >>> Added(games=1, predictions=1, observations=17, trials=8).amounts("game")
        '9 games and 1 prediction'
        """
        numbers = {
            "spin": self.spins,
            "single face": self.single_faces,
            "move": self.moves,
            "game": self.games,
            "Heartthrob score": self.scores,
        }
        if trial:
            numbers[trial] = numbers.get(trial, 0) + self.trials
        numbers |= {"prediction": self.predictions, "observation": 0 if trial else self.observations}
        return listed([counted(number, noun) for noun, number in numbers.items() if number > 0])

    def __str__(self) -> str:
        sentences = [f"Added {self.amounts() or 'nothing new'}."]
        if self.duplicates:
            sentences.append(f"{counted(self.duplicates, 'duplicate')} counted once.")
        if self.skipped:
            sentences.append(f"{self.skipped:,} skipped.")
        return " ".join(sentences)


class Receipt(Added):
    """What one file or paste added. `offers` are other readings, and `replaced` counts earlier sheets."""

    readings: tuple[SheetReading, ...] = ()
    broken: tuple[BrokenCode, ...] = ()
    offers: tuple[ReadingChoice, ...] = ()
    replaced: int = 0

    def __str__(self) -> str:
        replaced = [f"That replaces {counted(self.replaced, 'earlier sheet')}."] if self.replaced else []
        return "\n".join(dict.fromkeys([super().__str__(), *replaced, *map(str, self.readings)]))
