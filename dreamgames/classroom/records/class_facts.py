"""The kinds of fact that a class is made of, by topic. Those with a `paste` go when it is taken back."""

# Pydantic copies its defaults.
# ruff: noqa: RUF012

from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import Field, FiniteFloat, JsonValue

from dreamgames.classroom.quizzes.source import QuizEntry, QuizId, QuizSource
from dreamgames.classroom.records import class_setup
from dreamgames.classroom.records.answers import Judged
from dreamgames.classroom.records.names import Id, Name
from dreamgames.classroom.records.work_facts import LessonNumber, Lock, QuestionId, Small
from dreamgames.storage.facts import BareFact, Fact, FactSet, Time

MAX_HANDS = 500
StoredSetId = LessonNumber | QuizId
_Line = Annotated[str, Field(max_length=400)]

# The class itself, under "". Its name is a `Labelled`.


class Ruled(Fact, kind="ruled", slot=()):
    rules: dict[str, Any] = {}


class Hold(Fact, kind="hold", slot=("set_id",)):
    """With no `lock` the hold is lifted. The `word` stays, for students who began under it."""

    set_id: StoredSetId
    word: Annotated[str, Field(max_length=class_setup.MAX_WORD)] = ""
    lock: Lock = ""


class ClassSetting(Fact, kind="setting", slot=("key",)):
    key: _Line
    value: JsonValue = None


# "students"


class Student(Fact, kind="student", slot=("id",)):
    """`ids` are other systems', by their column's name. `code` is the personal code that signs them in.

    `listed_as` is “Li, Ana”, where the last name is known. No list changes one who is `renamed`.
    """

    id: Id
    name: Name
    listed_as: _Line = ""
    renamed: bool = False
    email: _Line = ""
    ids: dict[_Line, _Line] = {}
    code: _Line = ""


class Linked(Fact, kind="linked", slot=("identity",)):
    """`identity` is a piece of work's id, or a phone's."""

    identity: _Line
    student: Id


# "work/<set>/<work>"


class Arrived(Fact, kind="arrived", slot=("paste", "part")):
    """A student's facts as they reached the teacher, with the verdict that each reply got then.

    A paste brings them all at once, and a `phone` one `part` at a time. A quiz is stored once for everybody,
    so `given` has only when the student got it and its `label`.
    """

    paste: _Line = ""
    part: _Line = ""
    phone: _Line = ""
    facts: list[BareFact] = []
    verdicts: dict[QuestionId, dict[str, Judged]] = {}
    given: Time | None = None
    label: _Line = ""

    @cached_property
    def student_facts(self) -> FactSet:
        facts = FactSet()
        facts.add_bare(self.facts, "A hand-in")
        return facts


# "answered/<quiz>"


class Answered(Fact, kind="answered", slot=("label",)):
    """A version of a quiz that hand-ins hold, and the hold that it came under."""

    label: _Line
    quiz: QuizSource
    lock: Lock = ""


# "quiz/<quiz>": a fact for each question, so that two edits at once both stand.


class QuizMade(Fact, kind="quiz made", slot=()):
    pass


class QuizTitled(Fact, kind="quiz titled", slot=()):
    title: _Line


class QuizAsks(Fact, kind="quiz asks", slot=("id",)):
    id: _Line
    entry: QuizEntry


class QuizOrdered(Fact, kind="quiz ordered", slot=()):
    ids: list[_Line] = []


# "pool/<lesson>"


class Pooled(Fact, kind="pooled"):
    """`pool` holds what was added, and `dropped` the keys of what went. It `clears` the skipped list."""

    paste: _Line = ""
    pool: dict[str, Any] | None = None
    dropped: list[tuple[int, str]] = []
    clears: bool = False


# "unread"


class Unread(NamedTuple):
    """`mark` is a code's fingerprint or a file's name, to know it by if it comes again whole."""

    file: str
    row: int
    why: str
    mark: str = ""


class LeftUnread(Fact, kind="left unread"):
    """`mended` has the marks of earlier rows that this paste brought whole."""

    paste: _Line
    rows: list[Unread] = []
    mended: list[str] = []


# "room/<set>"


class Hands(Fact, kind="hands", slot=("option",)):
    option: Annotated[int, Field(ge=0, le=100)]
    count: Annotated[int, Field(ge=0, le=MAX_HANDS)]


class Guessed(Fact, kind="guessed"):
    guess: FiniteFloat


class CalledOut(Fact, kind="called out"):
    """Students' own results, where a trial is one number."""

    results: Annotated[list[Small], Field(max_length=MAX_HANDS)]


class OnProjector(Fact, kind="on projector", slot=()):
    work: Id
    facts: list[BareFact]


class Asking(Fact, kind="asking", slot=()):
    stage: _Line


class NewRound(Fact, kind="round", slot=()):
    """A new one asks phones everything afresh."""

    id: _Line


class Projected(Fact, kind="projected", slot=("question",)):
    """The room has seen this question's solution."""

    question: QuestionId
