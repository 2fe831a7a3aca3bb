"""What a lesson's play can ask of phones. Each question keeps a little plain data for each phone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dreamgames.content.themes import THEMES
from dreamgames.errors import SetupError
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block, Data

THEME = THEMES["friends"]


@dataclass(frozen=True)
class PhoneAtQuestion:
    """One student at one stage. `phone` is the student's id, `kept` is stored and `seed` is their own."""

    phone: str
    key: str
    seed: int
    kept: Data

    @property
    def count(self) -> int:
        return int(self.kept.get("count", 0))

    @property
    def at(self) -> str:
        return f"{self.key}:{self.count}"

    def count_answer(self, **kept: object) -> None:
        self.kept.update(kept, count=self.count + 1)


class Ask(ABC):
    """A phone has finished once it has given `count` answers."""

    count = 1

    @abstractmethod
    def screen(self, turn: PhoneAtQuestion) -> list[Block]: ...


def _need(condition: object, what: str) -> None:
    if not condition:
        raise SetupError(f"A question for phones needs {what}.")


def all_done() -> Block:
    return blocks.text("All done", "Your results have joined the class’s chart.", "good")


@dataclass
class Taps(Ask):
    """`length` taps among `labels`, such as made-up spins. `deliver` is given their indexes."""

    question: str
    labels: Sequence[str]
    length: int
    deliver: Callable[[str, list[int]], object]

    def __post_init__(self) -> None:
        # More would not fit in one message.
        _need(0 < len(self.labels) <= 100 and 0 < self.length <= 200, "1 to 100 labels and 1 to 200 taps")

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        def accept(indexes: list[int]) -> None:
            self.deliver(turn.phone, indexes)
            turn.count_answer()

        if turn.count:
            return [blocks.text(self.question), all_done()]
        return [blocks.text(self.question), blocks.taps(turn.at, list(self.labels), self.length, accept)]
