"""No edit to a lesson or to the marking changes what a stored reply means.

For each question the sample has replies, each with the status that version 1.1.0 gave it. A wrong option has
its place among the question's mistakes too, and a named mistake has its misconception.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.questions.model import ChoiceInput
from dreamgames.classroom.quizzes.building import questions_of

SAMPLES = Path(__file__).parents[1] / "samples"
FROZEN = [json.loads(line) for line in (SAMPLES / "marks-v1.jsonl").read_text("utf-8").splitlines()]


def questions(frozen):
    rules = dg.Rules(**frozen["rules"])
    if "lesson" in frozen:
        return lessons.build(frozen["lesson"], rules).all_questions
    source = dg.Quiz.load(SAMPLES / frozen["quiz"])._source
    assert (source.id, source.version) == (frozen["id"], frozen["version"])
    return questions_of(source, rules)


def mark_of(question, reply):
    verdict = question.mark(reply)
    if verdict.mistake is None:
        return verdict.status
    place = [question.mistakes.index(verdict.mistake)] if isinstance(question.input, ChoiceInput) else []
    return " ".join(map(str, [verdict.status, *place, verdict.misconception]))


def marks(asked, frozen):
    by_id = {question.id: question for question in asked}
    return {
        id: {reply: mark_of(by_id[id], reply) for reply in replies} for id, replies in frozen["marks"].items()
    }


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda each: f"lesson{each.get('lesson', '')}-")
def test_every_reply_keeps_its_mark(frozen):
    assert marks(questions(frozen), frozen) == frozen["marks"]


@pytest.mark.parametrize(("number", "id"), [(10, "4"), (10, "exit"), (11, "5"), (11, "7")])
def test_swapping_two_wrong_options_letters_is_noticed(number, id):
    frozen = FROZEN[number - 1]

    def swapped(question):
        one, other, *rest = question.mistakes
        return replace(
            question, mistakes=(one._replace(value=other.value), other._replace(value=one.value), *rest)
        )

    asked = [swapped(each) if each.id == id else each for each in questions(frozen)]
    assert marks(asked, frozen) != frozen["marks"]


def test_lesson_1_s_letters_follow_the_best_move_as_they_did():
    def right_letter(face):
        rules = dg.Rules(hours=2, spinners=[[face, face, face + 1, 1, "clock"], [1, 1, 1, 2, 3]])
        return lessons.build(1, rules).questions[5].right_reply

    assert "".join(map(right_letter, range(4, 19))) == "AACCBDDBCCDCCAA"
