"""Students' work inside a class: marked once, when it arrives, and put together again from its arrivals."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from dreamgames.classroom.questions.model import LessonError
from dreamgames.classroom.quizzes import sealing
from dreamgames.classroom.quizzes.building import ask_the_same
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.classroom.records import work_facts as kinds
from dreamgames.classroom.records.answers import Judged
from dreamgames.classroom.records.class_facts import Answered, Arrived
from dreamgames.classroom.records.class_quizzes import words_of, written
from dreamgames.classroom.records.question_set import SetId
from dreamgames.classroom.records.work import Work, is_whole
from dreamgames.storage.facts import Fact, FactSet


class Filed(NamedTuple):
    """`phone` is empty for work that was handed in."""

    work: Work
    phone: str


def topic_of(set_id: SetId, work_id: str) -> str:
    return f"work/{set_id}/{work_id}"


def _label(work: Work) -> str:
    return work.quiz.fingerprint if work.quiz else ""


def filed(facts: FactSet, topic: str) -> Filed | None:
    """The class's own copy, which is not to be changed."""
    return facts.derived(topic, "work", partial(_put_together, facts, topic))


def _put_together(facts: FactSet, topic: str) -> Filed | None:
    _, set_id, work_id = topic.split("/")
    arrivals, own = facts.of(Arrived, topic), FactSet()
    for each in arrivals:
        own.merge(each.student_facts)
    given, label = max(
        ((each.given, each.label) for each in arrivals if each.given is not None), default=(0, "")
    )
    for answered in facts.of(Answered, f"answered/{set_id}") if label else ():
        if answered.label == label:
            own.add(kinds.Given(quiz=answered.quiz), time=given)
    if not is_whole(own):
        return None
    verdicts: dict[str, dict[str, Judged]] = {}
    # The first verdict stands, among those under the student's latest version of the questions.
    for each in sorted(arrivals, key=lambda each: each.label != label):
        for question, judged in each.verdicts.items():
            verdicts[question] = judged | verdicts.get(question, {})
    return Filed(Work(work_id, own, verdicts), max(each.phone for each in arrivals))


def _verdicts(work: Work, among: Iterable[Fact]) -> dict[str, dict[str, Judged]]:
    verdicts: dict[str, dict[str, Judged]] = {}
    for fact in among:
        if isinstance(fact, kinds.Tried | kinds.Drafted) and fact.reply:
            verdicts.setdefault(fact.question, {})[fact.reply] = work.judge(fact.question, fact.reply)
    return verdicts


def _keep_quiz(facts: FactSet, work: Work, time: int | None = None) -> int | None:
    """Returns when the student got it. It is said again, to outlast a deletion that has not seen this."""
    for when, given in work.facts.timed(kinds.Given):
        answered = Answered(label=_label(work), quiz=given.quiz, lock=work.lock if work.held else "")
        facts.add(answered, f"answered/{work.set_id}", time=time, again=True)
        return when
    return None


def _is_work(kind: str, fields: dict[str, object]) -> bool:
    """Moving about, and typing with no check, are not work to hand in."""
    if kind == kinds.Drafted.kind:
        return bool(fields.get("held"))
    return kind not in (kinds.Bookmark.kind, kinds.Reached.kind, kinds.Given.kind)


def _opened(facts: FactSet, work: Work) -> Work:
    """With its keys, if they came sealed under one of this class's words, or the class has that very quiz."""
    if work.quiz is None or not work.quiz.sealed:
        return work
    opened, (given, _) = work.copy(), work.facts.timed(kinds.Given)[-1]
    with suppress(LessonError):
        quiz, own = sealing.opened(work.quiz, words_of(facts, work.quiz.id)), written(facts).get(work.quiz.id)
        if not quiz and own and not own.varies and ask_the_same(own, work.quiz, work.question_set().rules):
            quiz = own
        if quiz:
            opened.facts.add(kinds.Given(quiz=quiz), time=given + 1)
            opened.question_set()
            return opened
    return work


def hand_in(facts: FactSet, paste: str, work: Work, *, phone: str = "", time: int | None = None) -> bool:
    """Whether it brought anything new. It is stored whole, to outlast taking back an earlier copy."""
    topic, work = topic_of(work.set_id, work.id), _opened(facts, work)
    known = filed(facts, topic)
    bare = [each for each in work.note().bare() if _is_work(*each[1:])]
    both = work.copy()
    both.verdicts = {}
    if known:
        brought = FactSet()
        brought.add_bare(bare, "A hand-in")
        both = Work(work.id, known.work.facts.copy())
        both.merge(work.facts)
        if not known.work.facts.copy().merge(brought) and both.quiz == known.work.quiz:
            return False
        both.verdicts = known.work.verdicts if both.quiz == known.work.quiz else {}
    arrived = Arrived(
        paste=paste,
        part=str(len(facts.of(Arrived, topic))) if time is None else "",
        phone=phone,
        facts=bare,
        verdicts=_verdicts(both, both.facts.of(Fact)),
        given=_keep_quiz(facts, both, time),
        label=_label(both),
    )
    facts.add(arrived, topic, time=time)
    return True


def take_live(facts: FactSet, phone: str, work: Work, keys: Iterable[str]) -> None:
    """Those of a phone's facts, each with its own time, so that a later one in a slot replaces the last."""
    topic, label = topic_of(work.set_id, work.id), _label(work)
    for key in dict.fromkeys(keys):
        row = work.facts.rows[key]
        if row.kind == kinds.Given.kind:
            verdicts, given = _verdicts(work, work.facts.of(Fact)), _keep_quiz(facts, work)
            arrived = Arrived(part=key, phone=phone, verdicts=verdicts, given=given, label=label)
        else:
            verdicts = _verdicts(work, [work.facts.fact(key)])
            arrived = Arrived(
                part=key, phone=phone, facts=work.facts.bare([key]), verdicts=verdicts, label=label
            )
        facts.add(arrived, topic, time=row.time)


def mark_again(facts: FactSet, work: Work, quiz: QuizSource) -> None:
    """By another version of the quiz. Handing the same work in again changes nothing."""
    if work.quiz and work.quiz.sealed and quiz.varies and not quiz.seed:
        # Only its reveal word tells which questions were asked.
        return
    again = Work(work.id, work.facts.copy())
    again.facts.add(kinds.Given(quiz=work.own_copy(quiz)))
    verdicts, given = _verdicts(again, again.facts.of(Fact)), _keep_quiz(facts, again)
    arrived = Arrived(part=f"again {given}", verdicts=verdicts, given=given, label=_label(again))
    facts.add(arrived, topic_of(work.set_id, work.id))
