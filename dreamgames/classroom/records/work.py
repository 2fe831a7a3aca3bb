"""One student's work on one set of questions, and the answers code and answers file that carry it.

Only what the student did is kept. It is marked wherever it is opened, and a class stores those verdicts.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial

import pydantic

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson, Trial
from dreamgames.classroom.lessons.skills import question_named
from dreamgames.classroom.questions.model import MAX_REPLY, LessonError, Number, Question, Verdict
from dreamgames.classroom.questions.typed_numbers import readings
from dreamgames.classroom.quizzes import sealing
from dreamgames.classroom.quizzes.building import ask_the_same
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import released_work
from dreamgames.classroom.records import work_facts as kinds
from dreamgames.classroom.records.answers import (
    Answer,
    Judged,
    Mark,
    answer_from,
    events_by_question,
    mark_of,
)
from dreamgames.classroom.records.names import Id, file_stem, new_id, student_name
from dreamgames.classroom.records.question_set import (
    PRACTICE,
    QuestionSet,
    SetId,
    Subject,
    id_of,
    question_set,
    subject_stem,
)
from dreamgames.engine import chance
from dreamgames.engine.rules import Rules, changes_in
from dreamgames.errors import DreamGamesError, SaveError
from dreamgames.storage import codes, files
from dreamgames.storage.documents import Fields, Format
from dreamgames.storage.facts import BareFact, Fact, FactSet, facts_in

MAX_BYTES = 2**20
FORMAT = Format(
    "dreamgames answers",
    "an answers file",
    MAX_BYTES,
    upgrades=(released_work.to_version_2, lambda fields: {"released": fields}),
)
# By question and reply.
Verdicts = Mapping[str, Mapping[str, Judged]]


@lru_cache(maxsize=32)
def _rules_from(changes: str) -> Rules:
    """Checking rules takes far longer than anything else about a piece of work."""
    return Rules().replace(**json.loads(changes))


@lru_cache(maxsize=2048)
def _fresh(question_id: str, changes: str) -> Question | None:
    """None for a skill that this version of the course lacks."""
    try:
        return question_named(question_id, _rules_from(changes))
    except LessonError:
        return None


class Work:
    """Copies of the same work share an `id`, and merge. A class's copy has the `verdicts` that it stored.

    Answers change through the methods. An activity changes `trials`, `kept` and the like in place, and `note`
    turns those changes into facts.
    """

    def __init__(self, own_id: str, facts: FactSet, verdicts: Verdicts | None = None) -> None:
        self.id, self.facts, self.verdicts = own_id, facts, verdicts or {}
        began = facts.of(kinds.Began)[0]
        self.lesson, self.rules, self.seed = began.lesson, began.rules, began.seed
        self.is_practice = bool(facts.of(kinds.Practising))
        self._noted: dict[type[Fact], Fact] = {}
        self._asked: tuple[Subject, QuestionSet] | None = None
        self._read()

    @classmethod
    def begin(
        cls,
        asked: Lesson | QuestionSet,
        name: str,
        *,
        seed: int | None = None,
        clock: Callable[[], int] | None = None,
    ) -> "Work":
        subject = asked.number if isinstance(asked, Lesson) else asked.subject
        facts, about = FactSet(clock=clock), {"lesson": subject} if isinstance(subject, int) else {}
        seed = chance.checked_seed(seed)
        facts.add(kinds.Began(rules=changes_in(asked.rules), seed=seed, **about))
        facts.add(kinds.Labelled(name=student_name(name)))
        if isinstance(subject, QuizSource):
            facts.add(kinds.Given(quiz=subject if subject.seed else subject.dealt(seed)))
        if subject == PRACTICE:
            facts.add(kinds.Practising())
        return cls(new_id(), facts)

    def _read(self) -> None:
        facts, before = self.facts, self._noted
        predictions = facts.of(kinds.Predicted)
        locked = next((each for each in predictions if each.prediction), kinds.Predicted())
        hunches = (each.hunch for each in (locked, *reversed(predictions)) if each.hunch is not None)
        self.hunch, self.prediction = next(hunches, None), locked.prediction
        self.name = facts.of(kinds.Labelled)[-1].name
        played = facts.latest(kinds.OwnPlay) or kinds.OwnPlay()
        # An activity may be holding these lists.
        if played != before.get(kinds.OwnPlay):
            self.trials: list[Trial] = list(played.trials)
            self.kept = {key: list(values) for key, values in played.kept.items()}
        reached, bookmark = facts.latest(kinds.Reached) or kinds.Reached(), facts.latest(kinds.Bookmark)
        self.simulated, self.worked = reached.simulated, reached.worked
        self.passed = sorted(each.exercise for each in facts.of(kinds.Passed))
        # Another tab must not turn this one's page.
        if not before:
            self.step, self.places = (bookmark.step, dict(bookmark.places)) if bookmark else (0, {})
        self._noted = {type(each): each for each in self._as_facts()}

    def _as_facts(self) -> tuple[Fact, ...]:
        return (
            self.facts.of(kinds.Began)[0].model_copy(update={"seed": self.seed}),
            kinds.Labelled(name=self.name),
            kinds.Predicted(hunch=self.hunch, prediction=self.prediction),
            kinds.OwnPlay(trials=[tuple(map(int, row)) for row in self.trials], kept=self.kept),
            kinds.Reached(simulated=self.simulated, worked=self.worked),
            kinds.Bookmark(step=self.step, places=self.places),
        )

    def note(self) -> FactSet:
        """The facts, with whatever has been changed in place."""
        for fact in self._as_facts():
            if fact != self._noted[type(fact)]:
                self._noted[type(fact)] = fact
                self.facts.add(fact)
        for exercise in self.passed:
            self.facts.add(kinds.Passed(exercise=exercise))
        return self.facts

    @contextmanager
    def taking_facts(self) -> Iterator[None]:
        """For whatever may add another copy's facts to this one's."""
        known = len(self.note().log)
        yield
        if len(self.facts.log) > known:
            if self.facts.is_deleted:
                raise LessonError(
                    "This work has begun again under other rules in another tab. Reload this one."
                )
            self._read()

    def merge(self, other: FactSet) -> None:
        with self.taking_facts():
            self.facts.merge(other)

    def copy(self) -> "Work":
        return Work(self.id, self.note().copy(), self.verdicts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Work) and (self.id, self.note().rows) == (other.id, other.note().rows)

    @property
    def quiz(self) -> QuizSource | None:
        given = self.facts.derived("", "quiz", partial(self.facts.latest, kinds.Given))
        return given.quiz if given else None

    @property
    def subject(self) -> Subject:
        return PRACTICE if self.is_practice else self.quiz or self.lesson

    @property
    def set_id(self) -> SetId:
        return id_of(self.subject)

    def built(self) -> Lesson:
        """The lesson as this student had it, with their rules."""
        return lessons.build(self.lesson, self.question_set().rules)

    def question_set(self) -> QuestionSet:
        """The questions as this student had them."""
        if self._asked is None or self._asked[0] is not self.subject:
            self._asked = self.subject, question_set(self.subject, _rules_from(json.dumps(self.rules)))
        return self._asked[1]

    def question(self, question_id: str) -> Question | None:
        own = next((each for each in self.question_set().questions if each.id == question_id), None)
        return own or (_fresh(question_id, json.dumps(self.rules)) if "@" in question_id else None)

    @property
    def offers(self) -> list[kinds.Offered]:
        """The fresh questions, once each, with the one in hand last."""

        def derive() -> list[kinds.Offered]:
            newest_first = {each.question: each for each in reversed(self.facts.of(kinds.Offered))}
            return list(newest_first.values())[::-1]

        return self.facts.derived("", "offers", derive)

    def own_copy(self, quiz: QuizSource) -> QuizSource:
        """A quiz's skills ask each student their own questions, which stay the same when it is edited."""
        if quiz.seed:
            return quiz
        return quiz.dealt_as(self.quiz) if self.quiz and self.quiz.seed else quiz.dealt(self.seed)

    def is_on(self, subject: Subject) -> bool:
        """Whether this is work on that very version."""
        if not isinstance(subject, QuizSource) or self.quiz is None:
            return subject == self.subject
        if subject.sealed and not self.quiz.sealed:
            return ask_the_same(subject, self.quiz, self.question_set().rules)
        return self.own_copy(subject) == self.quiz

    def move_to(self, asked: QuestionSet) -> None:
        """Go on with another version of a quiz. An answer stays unless its question is now another one."""
        if not isinstance(asked.subject, QuizSource) or self.is_on(asked.subject):
            return
        quiz = self.own_copy(asked.subject)
        asked = question_set(quiz, asked.rules)
        before = {each.stamp: self.answer(each.id) for each in self.question_set().questions}
        for new in asked.questions:
            old = self.question(new.id)
            is_reworded = old and (old.key, old.input) == (new.key, new.input) and new.stamp not in before
            if old and (old.stamp == new.stamp or (is_reworded and not quiz.sealed)):
                continue
            if old:
                self.facts.add(kinds.Reset(question=new.id, was=old.stamp, now=new.stamp))
            # Where a quiz gives no ids they go by place, so a question that has moved has another.
            if answer := before.get(new.stamp):
                for fact in released_work.summed_up(new.id, answer, held=self.held):
                    self.facts.add(fact, again=True)
        self.facts.add(kinds.Given(quiz=quiz))

    @property
    def lock(self) -> str:
        held = self.facts.latest(kinds.Held)
        return held.lock if held else ""

    @property
    def is_sealed(self) -> bool:
        return bool(self.quiz and self.quiz.sealed)

    @property
    def held(self) -> bool:
        if self.is_sealed:
            return True
        return bool(self.lock) and kinds.Released(lock=self.lock) not in self.facts.of(kinds.Released)

    @property
    def is_final(self) -> bool:
        """A quiz that was held back is a test, whose answers cannot change once they are revealed."""
        return not (can_make_good(self) or self.held)

    def is_settled(self, question: Question) -> bool:
        """Right, given up on, or part of a test that is over. Nothing is, while the answers are held back."""
        answer = self.answer(question.id)
        is_over = self.is_final and not self.is_fresh(question)
        return not self.held and (answer.shown or answer.right or is_over)

    def is_fresh(self, question: Question) -> bool:
        return any(each.question == question.id for each in self.offers)

    def hold(self, lock: str) -> None:
        self.facts.add(kinds.Held(lock=lock))

    def release(self) -> None:
        """It does nothing to a sealed quiz, which only `unseal` opens."""
        if self.held and not self.is_sealed:
            self.facts.add(kinds.Released(lock=self.lock))

    def unseal(self, words: Iterable[str]) -> bool:
        """Whether it was sealed under one of these, and is now open."""
        quiz = sealing.opened(self.quiz, words) if self.quiz and self.quiz.sealed else None
        if quiz:
            question_set(quiz, self.question_set().rules)
            self.facts.add(kinds.Given(quiz=quiz))
            self.release()
        return quiz is not None

    def judge(self, question_id: str, reply: str) -> Judged:
        if stored := self.verdicts.get(question_id, {}).get(reply):
            return stored
        question = self.question(question_id)
        return Judged.of(question.mark(reply)) if question else Judged(status="unread")

    def answer(self, question_id: str) -> Answer:
        def derive() -> Answer:
            events = self.facts.derived("", "events", partial(events_by_question, self.facts))
            return answer_from(events.get(question_id, ()), partial(self.judge, question_id))

        return self.facts.derived("", f"answer {question_id}", derive)

    @property
    def answers(self) -> Mapping[str, Answer]:
        """To each of the set's questions that the student has touched."""
        every = {each.id: self.answer(each.id) for each in self.question_set().questions}
        return {key: answer for key, answer in every.items() if answer != Answer()}

    @property
    def answered(self) -> int:
        fresh = [self.answer(each.question) for each in self.offers] if self.is_practice else []
        return sum(bool(answer.latest) for answer in (*self.answers.values(), *fresh))

    def give(self, question: Question, typed: str) -> Verdict:
        """Judge `typed`, and keep it if it is a try. While held, asking for more digits would be a hint."""
        verdict = question.mark(typed)
        if verdict.status != "unread" and (verdict.status != "rough" or self.held):
            self.facts.add(kinds.Tried(question=question.id, reply=verdict.reply, held=self.held))
        return verdict

    def draft(self, question: Question, typed: str) -> None:
        typed, verdict = typed[:MAX_REPLY], question.mark(typed) if self.held else None
        reply = verdict.reply if verdict and verdict.status != "unread" else ""
        if typed != self.answer(question.id).draft:
            self.facts.add(
                kinds.Drafted(question=question.id, typed=typed, held=self.held, reply=reply), again=True
            )

    def take_hint(self, question: Question) -> None:
        count = min(self.answer(question.id).hints + 1, len(question.hints))
        self.facts.add(kinds.Hinted(question=question.id, count=count), again=True)

    def look(self, question: Question) -> None:
        if not self.answer(question.id).shown:
            self.facts.add(kinds.Looked(question=question.id))


def can_make_good(work: Work) -> bool:
    """A quiz that was ever held back is a test, whose marks are final."""
    return bool(work.lesson) or not work.lock


def mark(work: Work, question: Question) -> Mark:
    own = mark_of(work.answer(question.id), one_try=question.one_try)
    if own.is_missed and can_make_good(work):
        like_it = (each for each in work.offers if (each.after, each.skill) == (question.id, question.skill))
        if any(mark_of(work.answer(each.question)).status == "first try" for each in like_it):
            return own._replace(status="made good")
    return own


def marks(work: Work) -> dict[str, Mark]:
    """One mark for each question, by id."""
    return {each.id: mark(work, each) for each in work.question_set().questions}


def read_prediction(lesson: Lesson, typed: str) -> Number:
    """The number in a typed prediction. A `LessonError` says what is wrong with it."""
    low, high = lesson.experiment.span
    for reading in readings(typed, lesson.experiment.unit):
        if low <= reading.value <= high:
            return reading.value
    raise LessonError(f"Predict a number from {low:,g} to {high:,g}.")


def predicted(work: Work) -> Number | None:
    return read_prediction(work.built(), work.prediction) if work.prediction else None


class _AnswersCode(pydantic.BaseModel):
    id: Id
    bare: list[BareFact]


def code_of(work: Work) -> str:
    """The answers code, which begins DGA."""
    return codes.encode("A", FORMAT.version, {"id": work.id, "bare": work.note().bare()})


def text_of(work: Work) -> str:
    """The answers file, which is JSON."""
    return work.note().text(FORMAT, work.id)


def file_name(work: Work) -> str:
    return f"{subject_stem(work.subject)}-{file_stem(work.name) or work.id}.json"


def from_code(code: str) -> Work:
    """The first answers code in `code`, which may be wrapped or have words round it."""
    version, fields = codes.decode(code, "A", FORMAT.version)
    name = "This answers code"
    return checked_work(*facts_from(FORMAT.upgrade(fields, version, name), name), name)


def from_file(data: bytes, name: str) -> Work:
    """An answers file, or a text file that holds an answers code."""
    files.check_size(data, MAX_BYTES, name, SaveError)
    text = files.decode(data)
    if FORMAT.key not in text and codes.PATTERN.search(text):
        return from_code(text)
    return checked_work(*facts_from(FORMAT.read(data, name), name), name)


def facts_from(fields: Fields, name: str) -> tuple[str, FactSet]:
    if not isinstance(fields, dict) or "bare" in fields:
        code, facts = FORMAT.checked(_AnswersCode, fields, name), FactSet()
        facts.add_bare(code.bare, name)
        return code.id, facts
    return (
        released_work.facts_of(fields["released"], name) if "released" in fields else facts_in(fields, name)
    )


def check_trials(lesson: Lesson, trials: list[Trial]) -> None:
    experiment = lesson.experiment
    if not all(len(row) == len(experiment.columns) and experiment.possible(row) for row in set(trials)):
        raise LessonError(f"It holds a {experiment.trial} that these rules cannot give.")


def is_whole(facts: FactSet) -> bool:
    """Whether these are a piece of work, and not only part of one."""
    began = facts.of(kinds.Began)
    subjects = (began and began[0].lesson, facts.of(kinds.Given), facts.of(kinds.Practising))
    return bool(began and facts.of(kinds.Labelled)) and sum(map(bool, subjects)) == 1


def checked_work(own_id: str, facts: FactSet, name: str) -> Work:
    if not is_whole(facts):
        raise SaveError(f"{name} is damaged: it must name one student, and one lesson or quiz.")
    work = Work(own_id, facts)
    try:
        work.question_set()
        if work.prediction or work.trials or work.hunch is not None:
            if not work.lesson:
                raise LessonError("A quiz has no prediction and no play.")
            lesson = work.built()
            check_trials(lesson, work.trials)
            predicted(work)
            if (work.hunch or 0) >= len(lesson.prediction.options):
                raise LessonError("Its hunch is not one of the lesson’s.")
    except DreamGamesError as problem:
        raise SaveError(f"{name} cannot be used. {problem}") from None
    return work
