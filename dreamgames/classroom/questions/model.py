"""A question as plain data, with the blocks that its solution is made of."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from dreamgames.errors import DreamGamesError
from dreamgames.render.diagrams import Branch as Branch
from dreamgames.render.diagrams import Grid as Grid
from dreamgames.render.diagrams import Tree as Tree
from dreamgames.render.diagrams import Venn as Venn

Number = Fraction | float
# A "count" is a whole number. The last three are means, which may be rounded.
Unit = Literal["chance", "count", "turns", "cards", "number"]


class LessonError(DreamGamesError):
    """A lesson cannot be built from these rules, or cannot take that step now."""


@dataclass(frozen=True)
class Maths:
    """A line of working, set apart. A fraction written as 6/36 is shown stacked."""

    text: str


@dataclass(frozen=True)
class Bars:
    """A small bar chart that is its own table: a label, a length and the words for it, in each row."""

    caption: str
    rows: tuple[tuple[str, float, str], ...]
    marked: frozenset[int] = frozenset()


Block = str | Maths | Grid | Tree | Venn | Bars


class Mistake(NamedTuple):
    """A usual wrong answer, and the thinking behind it. `why` never states the right answer."""

    value: Number
    why: str


@dataclass(frozen=True)
class Question:
    """With `options`, `answer` and each mistake's value are indices into them, and a student gives a letter.

    `id` is stable: "1" to "6" or so, and "exit". `slack` is how far a right answer may stray because the
    prompt itself gives rounded figures. `marking.mark` judges what was typed.
    """

    id: str
    prompt: str
    answer: Number
    unit: Unit
    hints: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    solution: tuple[Block, ...]
    options: tuple[str, ...] = ()
    slack: float = 0
    # What other right methods give, and the significant figures that a rounded answer needs.
    also_right: tuple[Number, ...] = ()
    figures: int = 2
    # For an estimate: any reply that is this near to the answer is right too.
    within: float = 0


class Verdict(NamedTuple):
    """`status` is "unread" when nothing could be judged, and "rough" for too few digits. Neither is a try.

    `mistake` is the named one that was made, if any.
    """

    status: Literal["right", "wrong", "rough", "unread"]
    message: str
    mistake: Mistake | None = None

    @property
    def right(self) -> bool:
        return self.status == "right"
