"""What every kind of question has. `number`, `choice` and `written` each read, mark and key their own kind.

A reply is always one string. To draw a control for it, match on the question's `input`.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import ClassVar, Literal, NamedTuple

from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.errors import DreamGamesError
from dreamgames.render.diagrams import Branch as Branch
from dreamgames.render.diagrams import Grid as Grid
from dreamgames.render.diagrams import Tree as Tree
from dreamgames.render.diagrams import Venn as Venn

Number = Fraction | float
# A "count" is a whole number. The last three are means, which may be rounded.
Unit = Literal["chance", "count", "turns", "cards", "number"]
Status = Literal["right", "wrong", "unmarked", "rough", "unread"]

_NAMES = {"exit": "Exit question", "why": "Written question"}
MAX_TYPED, MAX_REPLY = 120, 2_000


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


@dataclass(frozen=True)
class Rich:
    """Text as a prompt takes it: with line breaks, tables, code and LaTeX."""

    text: str


@dataclass(frozen=True)
class Drawing:
    """An SVG picture made with `render.svg`. `words` tell all that it shows."""

    svg: str
    words: str


Block = str | Maths | Grid | Tree | Venn | Bars | Rich | Drawing


class Mistake(NamedTuple):
    """A usual wrong number, or an option's id, and the thinking behind it. `why` never gives the answer."""

    value: Number | str
    why: str
    misconception: Misconception = Misconception.OTHER


class Verdict(NamedTuple):
    """`status` is "unread" when nothing could be judged, and "rough" for too few digits. Neither is a try.

    An "unmarked" reply waits for the teacher. `mistake` is the named one that was made, if any, and `reply`
    is the reply as it should be stored.
    """

    status: Status
    message: str
    mistake: Mistake | None = None
    points: float = 0
    reply: str = ""

    @property
    def right(self) -> bool:
        return self.status == "right"

    @property
    def misconception(self) -> str:
        return self.mistake.misconception.value if self.mistake else ""


RIGHT = Verdict("right", "That’s right.")
WRONG = Verdict("wrong", "Not yet. Check your working, or take a hint.")
NO_HINT_LEFT = "Not yet. Check your working."


def made(mistake: Mistake) -> Verdict:
    return Verdict("wrong", mistake.why, mistake)


class LetteredOption(NamedTuple):
    """Its `id` is its letter, which is all that a reply stores."""

    id: str
    text: str


@dataclass(frozen=True)
class NumberInput:
    """One line. Like every input's, its `advice` goes wherever the prompt does, and gives no answer away."""

    advice: str
    placeholder: str
    max_length: ClassVar[int] = MAX_TYPED


@dataclass(frozen=True)
class ChoiceInput:
    """With `several`, more than one option can be chosen."""

    advice: str
    options: tuple[LetteredOption, ...]
    several: bool = False
    max_length: ClassVar[int] = MAX_REPLY

    def reply(self, ids: Iterable[str]) -> str:
        return ", ".join(sorted(set(ids)))

    def chosen(self, reply: str) -> list[str]:
        return [option.id for option in self.options if option.id in reply.split(", ")]

    def pressed(self, reply: str, id: str) -> str:
        """The reply after a press on that option."""
        return self.reply({*self.chosen(reply)} ^ {id}) if self.several else id


@dataclass(frozen=True)
class WrittenInput:
    advice: str
    max_length: ClassVar[int] = MAX_REPLY


Input = NumberInput | ChoiceInput | WrittenInput


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    """`id` is what stored work knows it by, and `number` its place in a quiz.

    `picture` goes with the prompt. `skill` is the id of the skill that gives more like it, and `step` the
    title of the worked step that teaches it. `check` reaches the answer without the key's arithmetic.
    """

    id: str = ""
    number: int = 0
    prompt: str
    picture: tuple[Block, ...] = ()
    hints: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    solution: tuple[Block, ...] = ()
    points: float = 1
    skill: str = ""
    step: str = ""
    check: PlayOut | SecondMethod | None = field(default=None, compare=False)

    # Whether only the first try can score, and whether a reply needs no teacher.
    one_try: ClassVar[bool] = False
    marks_itself: ClassVar[bool] = True

    @property
    def label(self) -> str:
        """What people call it: "3", or "exit"."""
        return str(self.number or self.id)

    @property
    def counts(self) -> bool:
        """Whether it is in "out of". A lesson's extensions and its written question have no points."""
        return self.points > 0

    @property
    def is_extension(self) -> bool:
        return self.marks_itself and not self.counts

    @property
    def name(self) -> str:
        if self.label in _NAMES:
            return _NAMES[self.label]
        return f"Extension {self.label}" if self.is_extension else f"Question {self.label}"

    @property
    def advice(self) -> str:
        """The small print under the prompt: how to answer, and its points unless it has one."""
        worth = f"It is worth {self.points:g} points." if self.points not in (0, 1) else ""
        if self.is_extension:
            worth = "This extension is optional. It does not change your mark."
        return f"{self.input.advice} {worth}".strip()

    @property
    def stamp(self) -> str:
        """The same for two questions that ask the same thing, whatever their keys, hints and solutions."""
        options = self.input.options if isinstance(self.input, ChoiceInput) else ()
        asked = (type(self.input).__name__, self.prompt, tuple(map(_told, self.picture)), options)
        return hashlib.sha256(repr(asked).encode()).hexdigest()[:10]

    @property
    @abstractmethod
    def input(self) -> Input: ...

    @property
    @abstractmethod
    def key(self) -> str:
        """The right answer as an answer key prints it."""

    @property
    @abstractmethod
    def right_reply(self) -> str: ...

    @property
    def wrong_replies(self) -> dict[str, Mistake]:
        """A reply that makes each named mistake."""
        return {str(mistake.value): mistake for mistake in self.mistakes}

    def mistake_words(self, mistake: Mistake) -> str:
        """The wrong answer as an answer key prints it."""
        return str(mistake.value)

    def reply_words(self, reply: str) -> str:
        """A stored reply as its teacher should see it."""
        return reply

    def mark(self, reply: str) -> Verdict:
        """No message states the right answer."""
        verdict = self._judged(reply.strip())
        return verdict._replace(
            points=self.points if verdict.right else 0, reply=verdict.reply or reply.strip()
        )

    @cached_property
    def _judged(self) -> Callable[[str], Verdict]:
        """A room marks a class's replies again at every press."""
        return lru_cache(maxsize=256)(self._judge)

    @abstractmethod
    def _judge(self, reply: str) -> Verdict: ...


def _told(block: Block) -> object:
    """What a picture tells, without how it is drawn."""
    match block:
        case Drawing():
            return block.words
        case Grid() | Bars():
            return block.rows
        case Venn():
            return block.regions
    return block
