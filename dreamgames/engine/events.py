"""What happens in Dream Date, as facts for a board to act out and a log to tell."""

from dataclasses import dataclass

from dreamgames.engine.board import Direction, Position
from dreamgames.engine.spinners import Face, Spin


@dataclass(frozen=True, slots=True)
class OpeningSpun:
    seat: int
    face: Face


@dataclass(frozen=True, slots=True)
class OpeningTied:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Starts:
    seat: int


@dataclass(frozen=True, slots=True)
class Spun:
    seat: int
    spin: Spin
    hour_before: int
    hour: int


@dataclass(frozen=True, slots=True)
class Moved:
    """`direction` is None in the locket. `kind` lies where the move ends, and `taken` says if it was new."""

    seat: int
    route: tuple[Position, ...]
    direction: Direction | None
    kind: str | None
    taken: bool

    @property
    def joined(self) -> bool:
        """The move ended at the house, where the two figures join."""
        return self.route[0].path != self.route[-1].path


@dataclass(frozen=True, slots=True)
class Midnight:
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GiftsLost:
    """In Together, the last piece that could have reached these gifts has gone past them."""

    kinds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Completed:
    """In Together, the table holds every kind of card. The game ends with this, and no `Midnight`."""

    winners: tuple[int, ...]


Event = OpeningSpun | OpeningTied | Starts | Spun | Moved | Midnight | GiftsLost | Completed
