"""A class's quizzes, as facts: a title, an order and each question apart."""

from functools import partial
from typing import Annotated

from pydantic import Field

from dreamgames.classroom.quizzes.reveal_words import MAX_WORD
from dreamgames.classroom.quizzes.source import MAX_QUESTIONS, QuizSource, source_from
from dreamgames.classroom.records.class_facts import Hold, QuizAsks, QuizMade, QuizOrdered, QuizTitled
from dreamgames.storage.facts import Fact, FactSet


class QuizWord(Fact, kind="quiz word", slot=("word",)):
    """Every word that a quiz has been sealed under, since hand-ins may still come under any of them."""

    word: Annotated[str, Field(max_length=4 * MAX_WORD)]


def keep_words(facts: FactSet, quiz_id: str, *words: str) -> None:
    for word in filter(None, words):
        facts.add(QuizWord(word=word[: 4 * MAX_WORD]), f"quiz/{quiz_id}")


def words_of(facts: FactSet, quiz_id: str) -> tuple[str, ...]:
    """The latest first."""
    now = [each.word for each in facts.of(Hold) if each.set_id == quiz_id and each.word]
    return tuple(dict.fromkeys(now + [each.word for each in reversed(facts.of(QuizWord, f"quiz/{quiz_id}"))]))


def _put_together(facts: FactSet, topic: str) -> tuple[int, QuizSource] | None:
    made, titled = facts.timed(QuizMade, topic), facts.latest(QuizTitled, topic)
    if not (made and titled):
        return None
    entries = {each.id: each.entry for each in facts.of(QuizAsks, topic)}
    ordered = facts.latest(QuizOrdered, topic) or QuizOrdered()
    # A question that was added somewhere else, and that the order has not heard of, goes last.
    ids = [each for each in dict.fromkeys([*ordered.ids, *entries]) if each in entries][:MAX_QUESTIONS]
    fields = {"id": topic.split("/")[1], "title": titled.title, "question": [entries[each] for each in ids]}
    return made[0][0], source_from(fields)


def written(facts: FactSet) -> dict[str, QuizSource]:
    """The class's own quizzes by id, oldest first."""
    found = (
        facts.derived(topic, "quiz", partial(_put_together, facts, topic)) for topic in facts.under("quiz")
    )
    return {quiz.id: quiz for _, quiz in sorted(filter(None, found), key=lambda each: each[0])}


def keep(facts: FactSet, quiz: QuizSource, time: int | None = None) -> None:
    """Only what differs from the class's copy becomes a fact."""
    topic, old, ids = f"quiz/{quiz.id}", written(facts).get(quiz.id), [each.id for each in quiz.entries]
    asks = (QuizAsks(id=each.id, entry=each) for each in quiz.entries)
    for fact in (QuizMade(), QuizTitled(title=quiz.title), *asks, QuizOrdered(ids=ids)):
        facts.add(fact, topic, time=time)
    removed = {each.id for each in old.entries} - set(ids) if old else set()
    facts.erase(topic, lambda fact: isinstance(fact, QuizAsks) and fact.id in removed)
