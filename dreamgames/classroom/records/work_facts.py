"""The kinds of fact that a student's work is made of."""

# Pydantic copies its defaults.
# ruff: noqa: RUF012

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictInt

from dreamgames.classroom import lessons
from dreamgames.classroom.questions.model import MAX_REPLY
from dreamgames.classroom.questions.typed_numbers import MAX_TYPED
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records.names import Name
from dreamgames.storage.facts import Fact

MAX_TRIALS = 2_000
Word = Annotated[str, Field(pattern=r"^\w{1,40}$")]
QuestionId = Annotated[str, Field(pattern=r"^[\w@.:-]{1,100}$")]
Small = Annotated[StrictInt, Field(ge=0, le=10**6)]
Reply = Annotated[str, Field(max_length=MAX_REPLY)]
Lock = Annotated[str, Field(max_length=200)]


def _in_the_course(number: int) -> int:
    if number not in lessons.TITLES:
        raise ValueError(f"this version of the course has no lesson {number}")
    return number


LessonNumber = Annotated[int, AfterValidator(_in_the_course)]


class Began(Fact, kind="began", slot=()):
    """`rules` has only the keys that differ from the classic game."""

    lesson: Annotated[LessonNumber, Field(strict=True)] = 0
    rules: dict[str, Any] = {}
    seed: Annotated[StrictInt, Field(ge=0, lt=2**64, repr=False)]


class Practising(Fact, kind="practising"):
    """The work is practice, and belongs to no lesson or quiz."""


class Labelled(Fact, kind="named", slot=()):
    name: Name


class Given(Fact, kind="given", slot=()):
    """The quiz as the student has it, so that no edit changes a mark unasked."""

    quiz: QuizSource


class Predicted(Fact, kind="predicted"):
    """`hunch` is an index into the prediction's options. The first `prediction` is locked in."""

    hunch: Small | None = None
    prediction: Annotated[str, Field(max_length=MAX_TYPED)] = ""


class OwnPlay(Fact, kind="played", slot=(), counts=True):
    """`kept` is whatever else the activity remembers."""

    trials: Annotated[list[tuple[Small, ...]], Field(max_length=MAX_TRIALS)] = []
    kept: dict[Word, list[Small]] = {}


class Reached(Fact, kind="reached", slot=(), counts=True):
    """How many simulations have been run, and how many steps of the working seen."""

    simulated: Small = 0
    worked: Small = 0


class Bookmark(Fact, kind="bookmark", slot=()):
    """The open step, and the open part of each. No mark depends on it, and it makes no hand-in new."""

    step: Small = 0
    places: dict[Word, Small] = {}


class Passed(Fact, kind="passed", slot=("exercise",)):
    exercise: Word


class Held(Fact, kind="held", slot=()):
    """`lock` is the seal of the teacher's reveal word."""

    lock: Lock


class Released(Fact, kind="released"):
    lock: Lock


class Offered(Fact, kind="offered"):
    """A fresh question, as `skill@seed`. `after` is the question that it is another like, if any."""

    question: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,30}@[0-9]{1,18}$")]
    after: QuestionId | Literal[""] = ""

    @property
    def skill(self) -> str:
        return self.question.partition("@")[0]


class Tried(Fact, kind="tried"):
    """Versions 1.0 and 1.1 kept only the first and the latest try, so theirs say which they are, as `nth`."""

    question: QuestionId
    reply: Reply
    held: bool = False
    nth: Small = 0


class Drafted(Fact, kind="drafted", slot=("question", "held")):
    """What is in the box. Under a hold nothing is checked, so a draft that can be read has a `reply`."""

    question: QuestionId
    typed: Reply = ""
    held: bool = False
    reply: Reply = ""


class Hinted(Fact, kind="hinted", slot=("question", "count")):
    question: QuestionId
    count: Small


class Looked(Fact, kind="looked"):
    question: QuestionId


class Reset(Fact, kind="reset"):
    """Another version of the quiz asks something else under this id. `was` and `now` are their stamps."""

    question: QuestionId
    was: Word
    now: Word


AboutQuestion = Tried | Drafted | Hinted | Looked | Reset
