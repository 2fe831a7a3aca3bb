"""Everything that a teacher has for one class, worked out from its facts."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial

from pydantic import JsonValue

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.model import Lesson, as_trials
from dreamgames.classroom.pooling import Pool, Skipped, result_codes
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import class_facts as kinds
from dreamgames.classroom.records import class_pools, class_quizzes, class_work
from dreamgames.classroom.records.class_data import ClassData, add_works, class_data, data_of
from dreamgames.classroom.records.class_facts import Student, Unread
from dreamgames.classroom.records.class_setup import ClassSetup
from dreamgames.classroom.records.class_work import Filed, topic_of
from dreamgames.classroom.records.gradebook_facts import BOOK, PracticeSet, Scored, marks_topic, reply_digest
from dreamgames.classroom.records.names import file_stem, new_id, sort_key, student_name
from dreamgames.classroom.records.question_set import QuestionSet, SetId
from dreamgames.classroom.records.room_results import RoomResults
from dreamgames.classroom.records.work import Work
from dreamgames.classroom.records.work_facts import Labelled
from dreamgames.engine.rules import CLASSIC, Rules, changes_in
from dreamgames.storage.facts import FactSet


@dataclass
class _LiveWork:
    """`stored` is how much of its facts' log the class has. `seen` is the class's copy when last compared."""

    work: Work
    stored: int = 0
    seen: Filed | None = None


class ClassRecord:
    """Each lesson has its own pool, so Monday's spins do not answer Tuesday's question."""

    def __init__(self, own_id: str, facts: FactSet) -> None:
        self.id, self.facts = own_id, facts
        self._live: dict[tuple[SetId, str], _LiveWork] = {}
        self._touched: set[tuple[SetId, str]] = set()

    @classmethod
    def new(cls, name: str = "My class", rules: Rules = CLASSIC) -> "ClassRecord":
        record = cls(new_id(), FactSet())
        record.name, record.rules = name, rules
        return record

    @property
    def name(self) -> str:
        return (self.facts.latest(Labelled) or Labelled(name="My class")).name

    @name.setter
    def name(self, name: str) -> None:
        self.facts.add(Labelled(name=student_name(name)))

    @property
    def rules(self) -> Rules:
        def ruled() -> Rules:
            return CLASSIC.replace(**(self.facts.latest(kinds.Ruled) or kinds.Ruled()).rules)

        return self.facts.derived("", "rules", ruled)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.facts.add(kinds.Ruled(rules=changes_in(rules.by_the_book())))

    @property
    def file_name(self) -> str:
        return f"class-{file_stem(self.name) or self.id}.json"

    def setting(self, key: str) -> JsonValue:
        return next((each.value for each in self.facts.of(kinds.ClassSetting) if each.key == key), None)

    def set(self, key: str, value: JsonValue) -> None:
        self.facts.add(kinds.ClassSetting(key=key, value=value))

    # Holds

    @property
    def words(self) -> dict[SetId, str]:
        return {each.set_id: each.word for each in self.facts.of(kinds.Hold) if each.word}

    @property
    def held(self) -> dict[SetId, str]:
        """The seal of each set whose answers are held back now. A visiting quiz keeps its hold."""
        locks: dict[SetId, str] = {each.quiz.id: each.lock for each in self._visiting()}
        locks |= {each.set_id: each.lock for each in self.facts.of(kinds.Hold)}
        return {set_id: locks[set_id] for set_id in sorted(locks, key=str) if locks[set_id]}

    @property
    def setup(self) -> ClassSetup:
        held = self.held
        return ClassSetup(self.rules, held, frozenset(self.words.keys() - held.keys()))

    def hold(self, set_id: SetId, word: str, lock: str) -> None:
        """With no `lock`, the hold is lifted."""
        self.facts.add(kinds.Hold(set_id=set_id, word=word, lock=lock))

    def hold_as(self, set_id: SetId, other: "ClassRecord", other_id: SetId) -> None:
        """As `other` holds that set, if it does or did."""
        word, lock = other.words.get(other_id, ""), other.held.get(other_id, "")
        if word or lock:
            self.hold(set_id, word, lock)

    # Students

    @property
    def class_list(self) -> list[Student]:
        def order(student: Student) -> tuple[object, ...]:
            listed = (student.listed_as or student.name).replace("’", "").replace("'", "")
            name = [sort_key(part) for part in listed.split(",")]
            return name, sorted(student.ids.items()), student.email, student.id

        return sorted(self.facts.of(Student, "students"), key=order)

    def enrol(self, student: Student) -> None:
        """Or change the student who has that id."""
        self.facts.add(student, "students")

    def link(self, identity: str, student_id: str) -> None:
        self.facts.add(kinds.Linked(identity=identity, student=student_id), "students")

    def student_of(self, work: Work) -> Student | None:
        """By a link from the work or its phone. In the room, a student's own id can stand for the phone."""

        def known() -> dict[str, Student | None]:
            students: dict[str, Student | None] = {each.id: each for each in self.class_list}
            links = self.facts.of(kinds.Linked, "students")
            return students | {each.identity: students.get(each.student) for each in links}

        by_identity, filed = self.facts.derived("students", "known", known), self._filed(work.set_id, work.id)
        return by_identity.get(work.id) or by_identity.get(filed.phone if filed else "")

    def practice_for(self, student_id: str) -> tuple[str, ...]:
        """The skills that the teacher has set this student, weakest first."""
        return next(
            (each.skills for each in self.facts.of(PracticeSet, BOOK) if each.student == student_id), ()
        )

    def score_of(self, work: Work, question_id: str) -> Scored | None:
        """The teacher's score of a written answer, unless it has been rewritten since."""
        wanted = question_id, reply_digest(work.answer(question_id).latest)
        scores = self.facts.of(Scored, topic_of(work.set_id, work.id))
        return next((each for each in scores if (each.question, each.reply) == wanted), None)

    # Quizzes

    def _visiting(self) -> list[kinds.Answered]:
        """Quizzes that were written somewhere else, and are here for as long as a hand-in holds them."""
        own, found = class_quizzes.written(self.facts), []
        for topic in self.facts.under("answered"):
            answered = self.facts.latest(kinds.Answered, topic)
            if answered and answered.quiz.id not in own and any(self._all_filed(answered.quiz.id)):
                locks = [each.lock for each in self.facts.of(kinds.Answered, topic) if each.lock]
                found.append(answered.model_copy(update={"lock": locks[-1] if locks else ""}))
        return found

    @property
    def quizzes(self) -> dict[str, QuizSource]:
        return class_quizzes.written(self.facts) | {
            each.quiz.id: each.quiz.undealt for each in self._visiting()
        }

    def keep_quiz(self, quiz: QuizSource) -> None:
        if quiz.id not in self.words:
            self.hold_as(quiz.id, self, quiz.id)
        class_quizzes.keep(self.facts, quiz)

    def delete_quiz(self, quiz_id: str) -> None:
        self.clear(quiz_id)
        self.facts.erase("", lambda fact: isinstance(fact, kinds.Hold) and fact.set_id == quiz_id)
        for topic in (f"quiz/{quiz_id}", f"answered/{quiz_id}"):
            self.facts.erase(topic)

    def mark_again(self, quiz: QuizSource, version: str) -> None:
        """Judge the work on that version by `quiz`."""
        for work in self.works(quiz.id):
            if work.question_set().version == version:
                class_work.mark_again(self.facts, work, quiz)

    # Work

    def _filed(self, set_id: SetId, work_id: str) -> Filed | None:
        return class_work.filed(self.facts, topic_of(set_id, work_id))

    def _all_filed(self, set_id: SetId) -> Iterable[Filed]:
        self.note()
        return filter(None, map(partial(class_work.filed, self.facts), self.facts.under(f"work/{set_id}")))

    @property
    def set_ids(self) -> list[SetId]:
        return [*lessons.TITLES, *self.quizzes]

    def works(self, set_id: SetId) -> list[Work]:
        """With the verdicts that the class stored. They are not to be changed."""
        return [each.work for each in self._all_filed(set_id)]

    def phones(self, set_id: SetId) -> dict[str, Work]:
        return {each.phone: each.work for each in self._all_filed(set_id) if each.phone}

    def students(self, set_id: SetId) -> list[Work]:
        """Everybody who has handed in, and each phone that has answered a question."""
        return [each.work for each in self._all_filed(set_id) if not each.phone or each.work.answered]

    def add_hand_ins(self, paste: str, works: Iterable[Work]) -> list[Work]:
        """Returns those that brought something new, once each."""
        new = {(work.set_id, work.id): work for work in works if class_work.hand_in(self.facts, paste, work)}
        return list(new.values())

    def room_work(self, asked: QuestionSet, phone: str, name: str = "") -> Work:
        """The phone's work, about to change, under the class's hold and on its version of the questions."""
        key = asked.id, phone
        live = self._live.get(key)
        filed = self._filed(asked.id, live.work.id) if live else None
        if live is None or (live.stored and filed is None):
            phones = self.phones(asked.id)
            if phone in phones:
                live = _LiveWork(phones[phone].copy(), len(phones[phone].facts.rows))
            else:
                taken = {work.name for work in phones.values()}
                names = (f"Phone {number}" for number in range(len(phones) + 1, 2 * len(phones) + 2))
                live = _LiveWork(Work.begin(asked, name or next(each for each in names if each not in taken)))
            self._live[key] = live
        elif filed and filed is not live.seen:
            self._store_live(key)
            live.work.merge(filed.work.facts)
            live.stored, live.seen = len(live.work.facts.log), filed
        self._touched.add(key)
        live.work.verdicts = {}
        live.work.move_to(asked)
        if lock := self.held.get(asked.id):
            live.work.hold(lock)
        else:
            live.work.release()
        return live.work

    def _store_live(self, key: tuple[SetId, str]) -> None:
        live = self._live[key]
        log = live.work.note().log
        class_work.take_live(self.facts, key[1], live.work, log[live.stored :])
        live.stored = len(log)

    def note(self, *, done: bool = False) -> FactSet:
        """The facts, with what phones have done. Unless they are `done`, their work may change again."""
        for key in sorted(self._touched, key=str):
            self._store_live(key)
        if done:
            self._touched.clear()
        return self.facts

    def remove_student(self, set_id: SetId, work_id: str) -> None:
        """With the prediction and the play that their work gave to the chart."""
        self.note(done=True).erase(topic_of(set_id, work_id))
        if isinstance(set_id, int):
            dropped = (set_id, result_codes.short_id(work_id))
            self.facts.add(kinds.Pooled(dropped=[dropped]), f"pool/{set_id}")

    def clear(self, set_id: SetId) -> None:
        """Delete a lesson's or a quiz's results."""
        for topic in (
            *self.note(done=True).under(f"work/{set_id}"),
            f"pool/{set_id}",
            marks_topic(set_id),
            "unread",
        ):
            self.facts.erase(topic)
        self.room_results(set_id).clear()

    # Pastes

    def pasted_pool(self, number: int) -> Pool:
        """What was pooled from sheets and result codes. Change a copy, and give it to `keep_pool`."""
        return class_pools.pooled(self.facts, number, self.rules)

    def keep_pool(self, paste: str, number: int, changed: Pool) -> None:
        if fact := class_pools.difference(paste, self.pasted_pool(number), changed):
            self.facts.add(fact, f"pool/{number}")

    def pool(self, number: int, only: Collection[str] | None = None) -> Pool:
        """A copy, with the play in every hand-in, or `only` in those with these ids."""
        filed = self._all_filed(number) if only is None else (self._filed(number, each) for each in only)
        pool = self.pasted_pool(number).copy()
        add_works(pool, (each.work for each in filed if each and not each.phone))
        return pool

    @property
    def unread(self) -> list[Unread]:
        rows: dict[Unread, None] = {}
        for each in self.facts.of(kinds.LeftUnread, "unread"):
            rows = dict.fromkeys(row for row in [*rows, *each.rows] if row.mark not in each.mended)
        return list(rows)

    def add_unread(self, paste: str, rows: Iterable[Unread], whole: Collection[str]) -> None:
        """`whole` has the marks of what could be read, which mend any row that has the same."""
        known = self.unread
        new = [row for row in dict.fromkeys(rows) if row not in known and row.mark not in whole]
        if (mended := sorted({row.mark for row in known if row.mark and row.mark in whole})) or new:
            self.facts.add(kinds.LeftUnread(paste=paste, rows=new, mended=mended), "unread")

    def skipped(self, set_id: SetId) -> list[Skipped]:
        faults = self.pasted_pool(set_id).faults if isinstance(set_id, int) else []
        return [*faults, *(Skipped(each.file, each.row, each.why) for each in self.unread)]

    def clear_skipped(self, set_id: SetId) -> None:
        self.facts.erase("unread")
        self.facts.add(kinds.Pooled(clears=True), f"pool/{set_id}")

    def take_back(self, paste: str) -> None:
        """Whatever else has been added, here or anywhere, stays."""
        for topic in {row.topic for row in self.facts.rows.values() if paste in row.body}:
            self.facts.erase(topic, lambda fact: getattr(fact, "paste", "") == paste)

    # The chart

    def room_results(self, set_id: SetId) -> RoomResults:
        return RoomResults(self.facts, set_id)

    @property
    def has_results(self) -> bool:
        if any(any(self._all_filed(set_id)) for set_id in self.set_ids):
            return True
        return any(self.room_results(n).projected or any(self.pasted_pool(n).totals) for n in lessons.TITLES)

    def data(self, lesson: Lesson) -> ClassData:
        """The pool, the phones, the hands and the projector together."""
        results = self.room_results(lesson.number)
        live = [*self.phones(lesson.number).values(), *filter(None, [results.projector])]
        pooled = class_data(lesson, self.pool(lesson.number))
        room = data_of(lesson, [work for work in live if work.question_set().rules == lesson.rules])
        called = [(each,) for each in results.called if lesson.experiment.possible((each,))]
        return ClassData(
            as_trials([*pooled.trials.tolist(), *room.trials.tolist(), *called], lesson.experiment),
            [*pooled.predictions, *room.predictions, *results.guesses],
            [votes + room.hunches[at] + results.votes.get(at, 0) for at, votes in enumerate(pooled.hunches)],
            pooled.faces,
        )
