"""Every lesson reads rightly, and agrees with its own marking, under house rules too."""

import html
import re
from contextlib import suppress

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.paper_play import paper_play
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import LessonError, Maths, NumberInput

HOUSE_RULES = {
    "uneven": {"spinners": [[1, 2, 3, "clock"], [2, 2, 6, "clock", "clock"]]},
    "never back": {"hours": 3, "spinners": [[1, 2, 3], [1, 2, 4, "clock"]]},
    "one hour": {"hours": 1},
    "two hours": {"hours": 2},
    "tiny board": {"hours": 4, "locket": ["", "candy"], "ring": ["house", "tennis", "", "", "beach", "", ""]},
}
SLIPS = re.compile(
    r"(?<![\d.,/–] )(?<![\d.,/–])(?<!to )(?<!or )\b1 (?:space|card|turn|hour|game|time|way|outcome|spin)s\b"
    r"|about 0 \w+|(\(\w+, \w+\))(?:,| and) \1|\bnan\b|Fraction\(|\*\*"
)


@pytest.fixture(params=lessons.TITLES)
def versions(request):
    """A lesson under the classic rules, and under each of the others that can carry it."""
    built = [lessons.build(request.param)]
    for rules in HOUSE_RULES.values():
        with suppress(LessonError):
            built.append(lessons.build(request.param, dg.Rules(**rules)))
    return built


def words_of(lesson):
    guess, paper = lesson.prediction, paper_play(lesson)
    blocks = [*lesson.hook, lesson.warm_up, guess.hunch, *guess.options, guess.moral, guess.prompt]
    blocks += [*lesson.activity.instructions, lesson.activity.notice, lesson.experiment.about]
    blocks += [lesson.takeaway, *paper.instructions, *paper.for_teacher]
    blocks += [text for pair in lesson.notes.discussion for text in pair]
    for step in lesson.steps:
        blocks += [step.title, *step.blocks, step.ponder]
    for each in lesson.all_questions:
        blocks += [
            each.prompt,
            *(text for _, text in getattr(each.input, "options", ())),
            *each.hints,
            *each.solution,
        ]
        blocks += [mistake.why for mistake in each.mistakes]
    return html.unescape(re.sub("<[^>]*>", "|", str(markup.html_of(blocks))))


def test_no_sentence_has_a_slip(versions):
    words = "|".join(map(words_of, versions))
    assert [words[max(0, slip.start() - 30) : slip.end()] for slip in SLIPS.finditer(words)] == []


def test_the_key_and_the_end_of_each_solution_are_marked_right(versions):
    for question in (each for lesson in versions for each in lesson.all_questions):
        if not isinstance(question.input, NumberInput):
            continue
        assert question.mark(f"= {question.key}").right, question.id
        for line in [block.text for block in question.solution if isinstance(block, Maths)][-1:]:
            last = re.findall(r"\d[\d,./]*%?", line)[-1]
            assert question.mark(last).right, (question.id, line)
