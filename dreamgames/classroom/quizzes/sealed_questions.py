"""A held quiz's questions as students have them: all that is shown, and no key, hint, skill or seed."""

import dataclasses
import json
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Literal

import pydantic
from pydantic import Field, JsonValue

from dreamgames.classroom.questions import model
from dreamgames.classroom.questions.choice import ChoiceQuestion, lettered
from dreamgames.classroom.questions.markup import SentDrawing, html_of
from dreamgames.classroom.questions.model import Block, Input, Question, Unit, Verdict
from dreamgames.classroom.questions.number import NumberQuestion
from dreamgames.classroom.questions.written import WrittenQuestion

_Text = Annotated[str, Field(max_length=20_000)]
_BlockName = Literal["text", "maths", "rich", "grid", "tree", "venn", "bars", "drawing"]
_BLOCKS: dict[_BlockName, type[Block]] = {
    "text": str, "maths": model.Maths, "rich": model.Rich, "grid": model.Grid, "tree": model.Tree,
    "venn": model.Venn, "bars": model.Bars, "drawing": SentDrawing,
}  # fmt: skip


@cache
def _reader(name: _BlockName) -> pydantic.TypeAdapter[Block]:
    return pydantic.TypeAdapter(_BLOCKS[name])


def _block_fields(block: Block) -> tuple[_BlockName, JsonValue]:
    if isinstance(block, str):
        return "text", block
    name = next(name for name, kind in _BLOCKS.items() if issubclass(kind, type(block)))
    return name, json.loads(json.dumps(dataclasses.asdict(block), default=sorted))


@dataclasses.dataclass(frozen=True, kw_only=True)
class SealedQuestion(Question):
    """`readers` have no true key. They only tell whether a reply can be read, and tidy it."""

    shown: Input
    readers: tuple[Question, ...]

    marks_itself: ClassVar[bool] = False

    @property
    def input(self) -> Input:
        return self.shown

    @property
    def key(self) -> str:
        return "It is sealed under the reveal word."

    @property
    def right_reply(self) -> str:
        return ""

    def reply_words(self, reply: str) -> str:
        return self.readers[0].reply_words(reply)

    def _judge(self, reply: str) -> Verdict:
        verdicts = [reader.mark(reply) for reader in self.readers]
        read = next((each for each in verdicts if each.status != "unread"), None)
        return Verdict("unmarked", "It will be marked later.", reply=read.reply) if read else verdicts[0]


class ShownQuestion(pydantic.BaseModel, frozen=True, extra="forbid"):
    """It is a choice if it has `options`, a number if it has a `unit`, and otherwise written."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,20}$")]
    prompt: _Text
    picture: tuple[tuple[_BlockName, JsonValue], ...] = ()
    points: Annotated[float, Field(gt=0, le=100)] = 1
    advice: _Text = ""
    options: Annotated[tuple[_Text, ...], Field(max_length=26)] = ()
    several: bool = False
    unit: Unit | None = None

    @classmethod
    def of(cls, question: Question) -> "ShownQuestion":
        kind: dict[str, Any] = {}
        match question:
            case NumberQuestion():
                kind = {"unit": question.unit, "advice": question.input.advice}
            case ChoiceQuestion():
                kind = {"options": [text for _, text in question.choices], "several": question.several}
        picture = tuple(map(_block_fields, question.picture))
        return cls(id=question.id, prompt=question.prompt, picture=picture, points=question.points, **kind)

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(_reader(name).validate_python(fields) for name, fields in self.picture)

    @pydantic.model_validator(mode="after")
    def _can_be_drawn(self) -> "ShownQuestion":
        try:
            html_of(self.blocks)
        except (ValueError, ArithmeticError):
            raise ValueError("a picture is damaged") from None
        return self

    def question(self, number: int) -> SealedQuestion:
        readers: list[Question] = [WrittenQuestion(prompt=self.prompt, model_answer="")]
        if self.options:
            choices = lettered(self.options)
            readers = [ChoiceQuestion(prompt=self.prompt, choices=choices, right=(), several=self.several)]
        elif self.unit:
            # Which way a region runs is part of its key, so both are read.
            blank = NumberQuestion(prompt=self.prompt, answer=0, unit=self.unit, takes_percent=True)
            readers = [blank, *(dataclasses.replace(blank, bound=way) for way in ("or more", "or less"))]
        shown = dataclasses.replace(readers[0].input, advice=self.advice or readers[0].input.advice)
        return SealedQuestion(
            id=self.id,
            number=number,
            prompt=self.prompt,
            picture=self.blocks,
            points=self.points,
            shown=shown,
            readers=tuple(readers),
        )


class Sealed(pydantic.BaseModel, frozen=True, extra="forbid"):
    """`keys` is the whole quiz, enciphered. Its version is inside too, as it would confirm a guessed key."""

    follows_rules: bool = False
    shown: Annotated[tuple[ShownQuestion, ...], Field(min_length=1, max_length=40)]
    keys: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]+={0,2}$")]
