"""What a lesson can ask of phones. Each question keeps a little plain data for each phone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dreamgames.content.themes import THEMES
from dreamgames.errors import SetupError
from dreamgames.rooms import blocks
from dreamgames.rooms.blocks import Block, Data
from dreamgames.wording import tidy

THEME = THEMES["friends"]


@dataclass(frozen=True)
class PhoneAtQuestion:
    """One phone at one question. `kept` outlives the kernel, and `seed` is this phone's alone."""

    phone: str
    name: str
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


def _locked(question: str, turn: PhoneAtQuestion) -> list[Block]:
    answer = turn.kept.get("answer", "")
    return [blocks.text(question), blocks.text(f"Locked in: {answer}", "Watch the big screen.", "good")]


@dataclass
class Notice(Ask):
    head: str
    words: str
    count = 0

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        return [blocks.text(self.head, self.words, "hero")]


class Welcome(Ask):
    count = 0

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        return [
            blocks.text(f"You are {turn.name}", "Keep this page open. Questions will appear here.", "hero")
        ]


@dataclass
class Choice(Ask):
    """A prediction that locks once sent. `deliver` is given the label's index."""

    question: str
    labels: Sequence[str]
    deliver: Callable[[str, int], object]

    def __post_init__(self) -> None:
        _need(self.labels, "at least one label")

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        def accept(choices: list[int]) -> None:
            self.deliver(turn.phone, choices[0])
            turn.count_answer(answer=self.labels[choices[0]])

        if turn.count:
            return _locked(self.question, turn)
        row = blocks.item("Your prediction", options=[blocks.item(label) for label in self.labels])
        return [blocks.text(self.question), blocks.form(turn.at, [row], "Lock it in", accept)]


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
            turn.count_answer(answer=f"all {self.length}")

        if turn.count:
            return _locked(self.question, turn)
        return [blocks.text(self.question), blocks.taps(turn.at, list(self.labels), self.length, accept)]


@dataclass
class Typed(Ask):
    """`check(phone, text)` returns whether that settles it, and the words to show."""

    question: str
    check: Callable[[str, str], tuple[bool, str]]

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        tries = turn.kept.get("tries", 0)

        def accept(typed: str) -> None:
            settled, words = self.check(turn.phone, typed)
            turn.kept.update(tries=tries + 1, answer=tidy(typed), words=words, count=int(settled))

        shown = [blocks.text(self.question)]
        if not turn.count:
            shown.append(blocks.entry(f"{turn.key}:{tries}", "Your answer", "Check", accept))
        if tries:
            shown.append(
                blocks.text(
                    f"You said {turn.kept['answer']}", turn.kept["words"], "good" if turn.count else ""
                )
            )
        return shown


class Feedback(NamedTuple):
    """What a phone is told about its latest `answer`. Until that is `settled`, it may give another."""

    answer: str
    words: str
    settled: bool = False


@dataclass
class Marked(Ask):
    """A typed answer, or one of `options`, which maps each answer to its button's label.

    `feedback` is asked whenever the screen is drawn, so an answer can be marked long after it was given.
    """

    question: str
    deliver: Callable[[str, str], object]
    feedback: Callable[[str], Feedback | None]
    options: Mapping[str, str] = field(default_factory=dict)

    def screen(self, turn: PhoneAtQuestion) -> list[Block]:
        told = self.feedback(turn.phone)
        shown = [blocks.text(self.question)]
        if told is None:
            return [*shown, self._control(turn, None)]
        if not told.settled:
            shown.append(self._control(turn, told.answer))
        said = self.options.get(told.answer, told.answer)
        return [*shown, blocks.text(f"You said {said}", told.words, "good" if told.settled else "")]

    def _control(self, turn: PhoneAtQuestion, latest: str | None) -> Block:
        def accept(answer: str) -> None:
            self.deliver(turn.phone, answer)
            turn.count_answer()

        if not self.options:
            return blocks.entry(turn.at, "Your answer", "Send", accept)
        answers = list(self.options)
        buttons = [blocks.item(label, on=answer == latest) for answer, label in self.options.items()]
        return blocks.buttons(turn.at, buttons, lambda index: accept(answers[index]), "plain")
