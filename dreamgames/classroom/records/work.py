"""One student's work on one lesson or quiz, and the answers code and answers file that carry it.

Only what the student typed is kept, so `marks` judges it afresh wherever it is opened. Anybody can edit
their own file: this is practice, not a secure exam.
"""

import re
import secrets
from string import ascii_uppercase as LETTERS
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
from pydantic import AfterValidator, Field, StrictInt

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson, Trial
from dreamgames.classroom.questions import marking, marking_v1
from dreamgames.classroom.questions.model import LessonError, Number, Question, Verdict
from dreamgames.classroom.questions.typed_numbers import MAX_TYPED, readings
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records.question_set import QuestionSet, SetId, Subject, id_of, question_set
from dreamgames.engine import chance
from dreamgames.engine.names import checked_name
from dreamgames.engine.rules import Rules, changes_in
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Fields, Format

MAX_BYTES = 2**20
# Raised whenever marking changes, so that an answer keeps the mark that it was given.
JUDGING = 2
_JUDGES = {1: marking_v1.mark, 2: marking.mark}
MAX_TRIALS = 2_000
_Typed = Annotated[str, Field(max_length=MAX_TYPED)]
_Key = Annotated[str, Field(pattern=r"^\w{1,40}$")]
_Small = Annotated[StrictInt, Field(ge=0, le=10**6)]
_Judging = Annotated[StrictInt, Field(ge=1, le=JUDGING)]


def _in_the_course(number: int) -> int:
    if number not in lessons.TITLES:
        raise ValueError(f"this version of the course has no lesson {number}")
    return number


LessonNumber = Annotated[int, AfterValidator(_in_the_course)]
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")]


def new_id() -> str:
    return secrets.token_hex(5)


def with_first_judging(fields: Fields) -> Fields:
    """Version 1's answers were all given under the first judging."""
    judged = {"first_judging": 1, "latest_judging": 1}
    answers = {key: answer | judged for key, answer in fields.get("answers", {}).items()}
    return fields | {"answers": answers, "prediction": marking_v1.as_read(fields.get("prediction", ""))}


FORMAT = Format("dreamgames answers", "an answers file", MAX_BYTES, upgrades=(with_first_judging,))


class Answer(pydantic.BaseModel):
    """The first and the latest readable tries, each with the judging that it was given under.

    `shown` means that the student gave up and looked.
    """

    first: _Typed = ""
    latest: _Typed = ""
    first_judging: _Judging = JUDGING
    latest_judging: _Judging = JUDGING
    tries: _Small = 0
    hints: _Small = 0
    shown: bool = False

    def first_verdict(self, question: Question) -> Verdict:
        return _JUDGES[self.first_judging](question, self.first)

    def verdict(self, question: Question) -> Verdict:
        return _JUDGES[self.latest_judging](question, self.latest)

    def give(self, question: Question, typed: str, *, held: bool) -> Verdict:
        """Judge `typed`, and keep it if it is a try. While `held`, asking for more digits would be a hint."""
        verdict = marking.mark(question, typed)
        if verdict.status == "unread" or (verdict.status == "rough" and not held):
            return verdict
        option = marking.option_in(question, typed) if question.options else None
        typed = typed.strip() if option is None else LETTERS[option]
        is_repeat = (typed, JUDGING) == (self.latest, self.latest_judging)
        # With no marks to go on, a changed answer is still the first try.
        is_correction = (held and self.tries == 1) or self.verdict(question).status == "rough"
        if not (is_repeat or is_correction):
            self.tries += 1
        self.latest, self.latest_judging = typed, JUDGING
        if self.tries <= 1:
            self.first, self.first_judging = typed, JUDGING
        return verdict


class Work(pydantic.BaseModel):
    """Two copies of the same work share an `id`, and the later one has the higher `revision`.

    Work on a quiz has no `lesson`. It holds the `quiz` as the student saw it, so no edit changes a mark.

    `rules` has only the keys that differ from the classic game. `prediction` is as typed, and empty until it
    is locked; `hunch` is an index into the prediction's options. `answers` is by question id. `trials` is the
    student's own play, and `kept` is whatever else the activity remembers. `passed` names the exercises
    done. `step` is the open step, and `places` the open question or line of working in each. `lock` is the
    seal of the teacher's reveal word while the answers are held back.
    """

    lesson: Annotated[LessonNumber, Field(strict=True)] = 0
    quiz: QuizSource | None = None
    name: str
    id: Id = Field(default_factory=new_id)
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
    places: dict[_Key, _Small] = {}
    lock: Annotated[str, Field(max_length=64)] = ""
    released: bool = False

    @pydantic.model_validator(mode="after")
    def _on_one_subject(self) -> "Work":
        if bool(self.lesson) == bool(self.quiz):
            raise ValueError("it must name one lesson or hold one quiz")
        return self

    @classmethod
    def begin(cls, asked: Lesson | QuestionSet, name: str) -> "Work":
        subject = asked.number if isinstance(asked, Lesson) else asked.subject
        name, rules = checked_name(name), changes_in(asked.rules)
        if isinstance(subject, int):
            return cls(lesson=subject, name=name, rules=rules)
        return cls(quiz=subject, name=name, rules=rules)

    @property
    def subject(self) -> Subject:
        return self.quiz or self.lesson

    @property
    def set_id(self) -> SetId:
        return id_of(self.subject)

    def built(self) -> Lesson:
        """The lesson as this student had it, with their rules."""
        return lessons.build(self.lesson, Rules().replace(**self.rules))

    def question_set(self) -> QuestionSet:
        """The questions as this student had them."""
        return question_set(self.subject, Rules().replace(**self.rules))

    @property
    def answered(self) -> int:
        return sum(bool(answer.latest) for answer in self.answers.values())

    @property
    def held(self) -> bool:
        return bool(self.lock) and not self.released


class Mark(NamedTuple):
    """`status` is "first try", "right" (after more tries), "shown" (opened the solution), "rough" (too few
    digits, and saved while the answers were held back), "wrong" or "blank".

    `why` is the recognised misconception behind the first try, if any.
    """

    status: Literal["first try", "right", "shown", "rough", "wrong", "blank"]
    answer: Answer
    why: str = ""

    @property
    def right(self) -> bool:
        return self.status in ("first try", "right")


def _mark_of(question: Question, answer: Answer) -> Mark:
    mistake, verdict = answer.first_verdict(question).mistake, answer.verdict(question)
    why = mistake.why if mistake else ""
    if answer.shown or not answer.latest:
        return Mark("shown" if answer.shown else "blank", answer, why)
    if verdict.right:
        return Mark("first try" if answer.tries <= 1 else "right", answer, why)
    return Mark("rough" if verdict.status == "rough" else "wrong", answer, why)


def marks(work: Work) -> dict[str, Mark]:
    """One mark for each question, by id."""
    questions = work.question_set().questions
    return {each.id: _mark_of(each, work.answers.get(each.id, Answer())) for each in questions}


def read_prediction(lesson: Lesson, typed: str) -> Number:
    """The number in a typed prediction. A `LessonError` says what is wrong with it."""
    low, high = lesson.experiment.span
    for reading in readings(typed, lesson.experiment.unit):
        if low <= reading.value <= high:
            return reading.value
    raise LessonError(f"Predict a number from {low:,g} to {high:,g}.")


def predicted(work: Work) -> Number | None:
    return read_prediction(work.built(), work.prediction) if work.prediction else None


def fields_of(work: Work) -> Fields:
    return work.model_dump(mode="json", exclude_defaults=True, by_alias=True)


def code_of(work: Work) -> str:
    """The answers code, which begins DGA."""
    return codes.encode("A", FORMAT.version, fields_of(work))


def text_of(work: Work) -> str:
    """The answers file, which is JSON."""
    return FORMAT.text(fields_of(work))


def file_stem(name: str) -> str:
    return re.sub(r"\W+", "-", name).strip("-").lower()


def subject_stem(subject: Subject) -> str:
    if isinstance(subject, int):
        return f"lesson-{subject}"
    return f"quiz-{file_stem(subject.title)[:40] or subject.id}"


def file_name(work: Work) -> str:
    return f"{subject_stem(work.subject)}-{file_stem(work.name) or work.id}.json"


def from_code(code: str) -> Work:
    """The first answers code in `code`, which may be wrapped or have words round it."""
    version, fields = codes.decode(code, "A", FORMAT.version)
    name = "This answers code"
    return from_fields(FORMAT.upgrade(fields, version, name), name)


def from_file(data: bytes, name: str) -> Work:
    """An answers file, or a text file that holds an answers code."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    text = files.decode(data)
    if FORMAT.key not in text and codes.PATTERN.search(text):
        return from_code(text)
    return from_fields(FORMAT.read(data, name), name)


def check_trials(lesson: Lesson, trials: list[Trial]) -> None:
    experiment = lesson.experiment
    if not all(len(row) == len(experiment.columns) and experiment.possible(row) for row in trials):
        raise LessonError(f"It holds a {experiment.trial} that these rules cannot give.")


def from_fields(fields: object, name: str) -> Work:
    work = FORMAT.checked(Work, fields, name)
    try:
        work.name = checked_name(work.name)
        if work.quiz:
            work.question_set()
            if work.prediction or work.trials:
                raise LessonError("A quiz has no prediction and no play.")
            return work
        lesson = work.built()
        check_trials(lesson, work.trials)
        predicted(work)
        if work.hunch is not None and work.hunch >= len(lesson.prediction.options):
            raise LessonError("Its hunch is not one of the lesson’s.")
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be used. {problem}") from None
    return work
