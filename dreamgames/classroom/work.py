"""One student's work on one lesson, and the answers code and answers file that carry it.

Only what the student typed is kept, so `marks` judges it afresh wherever it is opened. Anybody can edit
their own file: this is practice, not a secure exam.
"""

import json
import re
import secrets
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from pydantic import Field, StrictInt

from dreamgames.classroom import lessons
from dreamgames.classroom.amounts import MAX_TYPED, readings
from dreamgames.classroom.marking import mark
from dreamgames.classroom.model import Lesson, LessonError, Number, Trial
from dreamgames.engine import chance
from dreamgames.engine.names import checked_name
from dreamgames.engine.rules import Rules, changes_in
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files

VERSION = 1
FORMAT = "dreamgames answers"
MAX_BYTES = 2**20
MAX_TRIALS = 2_000
_Typed = Annotated[str, Field(max_length=MAX_TYPED)]
_Key = Annotated[str, Field(pattern=r"^\w{1,40}$")]
_Small = Annotated[StrictInt, Field(ge=0, le=10**6)]


class Answer(pydantic.BaseModel):
    """The first and the latest readable tries. `shown` means that the student gave up and looked."""

    first: _Typed = ""
    latest: _Typed = ""
    tries: _Small = 0
    hints: _Small = 0
    shown: bool = False


class Work(pydantic.BaseModel):
    """Two copies of the same work share an `id`, and the later one has the higher `revision`.

    `rules` has only the keys that differ from the classic game. `prediction` is as typed, and empty until it
    is locked; `hunch` is an index into the prediction's options. `answers` is by question id. `trials` is the
    student's own play, and `kept` is whatever else the activity remembers. `passed` names the exercises
    done. `lock` is the seal of the teacher's reveal word while the answers are held back.
    """

    lesson: Annotated[StrictInt, Field(ge=1, le=len(lessons.TITLES))]
    name: str
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")] = Field(default_factory=lambda: secrets.token_hex(5))
    revision: _Small = 0
    rules: dict[str, Any] = {}
    seed: Annotated[StrictInt, Field(ge=0, lt=2**64)] = Field(
        default_factory=lambda: chance.checked_seed(None), repr=False
    )
    hunch: _Small | None = None
    prediction: _Typed = ""
    trials: Annotated[list[tuple[_Small, ...]], Field(max_length=MAX_TRIALS)] = []
    kept: dict[_Key, list[_Small]] = {}
    simulated: _Small = 0
    worked: _Small = 0
    answers: dict[_Key, Answer] = {}
    passed: list[_Key] = []
    step: _Small = 0
    lock: Annotated[str, Field(max_length=64)] = ""
    released: bool = False

    @classmethod
    def begin(cls, lesson: Lesson, name: str) -> "Work":
        return cls(lesson=lesson.number, name=checked_name(name), rules=changes_in(lesson.rules))

    def built(self) -> Lesson:
        """The lesson as this student had it, with their rules."""
        return lessons.build(self.lesson, Rules().replace(**self.rules))

    @property
    def held(self) -> bool:
        return bool(self.lock) and not self.released


class Mark(NamedTuple):
    """`status` is "first try", "right" (after more tries), "shown" (opened the solution), "wrong" or "blank".

    `why` is the recognised misconception behind the first try, if any.
    """

    status: Literal["first try", "right", "shown", "wrong", "blank"]
    answer: Answer
    why: str = ""

    @property
    def right(self) -> bool:
        return self.status in ("first try", "right")


def marks(work: Work) -> dict[str, Mark]:
    """One mark for each question of the lesson, by id."""
    result = {}
    for question in work.built().all_questions:
        answer = work.answers.get(question.id, Answer())
        first = mark(question, answer.first).message
        why = first if any(first == mistake.why for mistake in question.mistakes) else ""
        if answer.shown or not answer.latest:
            result[question.id] = Mark("shown" if answer.shown else "blank", answer, why)
        elif mark(question, answer.latest).status == "right":
            result[question.id] = Mark("first try" if answer.tries <= 1 else "right", answer, why)
        else:
            result[question.id] = Mark("wrong", answer, why)
    return result


def read_prediction(lesson: Lesson, typed: str) -> Number:
    """The number in a typed prediction. A `LessonError` says what is wrong with it."""
    low, high = lesson.experiment.span
    for reading in readings(typed, lesson.experiment.unit):
        if low <= reading.value <= high:
            return reading.value
    raise LessonError(f"Predict a number from {low:,g} to {high:,g}.")


def predicted(work: Work) -> Number | None:
    return read_prediction(work.built(), work.prediction) if work.prediction else None


def _payload(work: Work) -> dict[str, Any]:
    return work.model_dump(mode="json", exclude_defaults=True)


def code_of(work: Work) -> str:
    """The answers code, which begins DGA1-."""
    return codes.encode("A", VERSION, _payload(work))


def text_of(work: Work) -> str:
    """The answers file, which is JSON."""
    return json.dumps({"format": FORMAT, "version": VERSION, **_payload(work)}, ensure_ascii=False) + "\n"


def file_name(work: Work) -> str:
    name = re.sub(r"\W+", "-", work.name).strip("-").lower() or work.id
    return f"lesson-{work.lesson}-{name}.json"


def from_code(code: str) -> Work:
    """The first answers code in `code`, which may be wrapped or have words round it."""
    return _checked(codes.decode(code, "A", VERSION)[1], "This answers code")


def from_file(data: bytes, name: str) -> Work:
    """An answers file, or a text file that holds an answers code."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    text = files.decode(data).strip()
    if not text.startswith("{") and codes.PATTERN.search(text):
        return from_code(text)
    try:
        payload = json.loads(text)
    except (ValueError, RecursionError):
        raise SaveError(f"{name} is not an answers file, or is cut short.") from None
    if not isinstance(payload, dict) or payload.get("format") != FORMAT:
        raise SaveError(f"{name} is not an answers file.")
    if payload.get("version") != VERSION:
        raise SaveError(f"{name} was made by another version of dreamgames. Upgrade to open it.")
    return _checked(payload, name)


def check_trials(lesson: Lesson, trials: list[Trial]) -> None:
    experiment = lesson.experiment
    if not all(len(row) == len(experiment.columns) and experiment.possible(row) for row in trials):
        raise LessonError(f"It holds a {experiment.trial} that these rules cannot give.")


def _checked(payload: object, what: str) -> Work:
    try:
        work = Work.model_validate(payload)
        work.name = checked_name(work.name)
        lesson = work.built()
        check_trials(lesson, work.trials)
        predicted(work)
        if work.hunch is not None and work.hunch >= len(lesson.prediction.options):
            raise LessonError("Its hunch is not one of the lesson’s.")
    except pydantic.ValidationError as problem:
        first = problem.errors()[0]
        place = ".".join(map(str, first["loc"]))[:60] or "its contents"
        raise SaveError(f"{what} is damaged at {place}: {first['msg'].lower()}.") from None
    except DreamGamesError as problem:
        raise SaveError(f"{what} cannot be used. {problem}") from None
    return work
