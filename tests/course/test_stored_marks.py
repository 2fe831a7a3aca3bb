"""Work handed in with version 1.0 keeps its marks. The sample was made and marked by that version.

Each line has one hand-in, and for each question what else might be typed, grouped by how it was marked.
That version rounded more loosely, so of those only the options' letters must still mean the same.
"""

import json
from itertools import zip_longest
from pathlib import Path

import pytest

from dreamgames.classroom.records import work as works
from dreamgames.storage import codes

SAMPLE = Path(__file__).parents[1] / "samples" / "hand-ins-v1.jsonl"
HAND_INS = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


def handed_in(code, replies):
    """The answers file that version 1.0 writes for this work with these first tries."""
    answers = {id: {"first": typed, "latest": typed, "tries": 1} for id, typed in replies.items()}
    payload = codes.decode(code, "A", 1)[1] | {"answers": answers}
    document = {"format": "dreamgames answers", "version": 1, **payload}
    return works.from_file(json.dumps(document).encode(), "answers.json")


@pytest.mark.parametrize("stored", HAND_INS)
def test_a_hand_in_keeps_its_marks(stored):
    work = works.from_code(stored["code"])
    marks = works.marks(work)
    assert {id: marks[id].status for id in stored["marks"]} == stored["marks"]
    questions = {question.id: question for question in work.built().all_questions}
    tries = [
        [(id, typed, verdict) for verdict, replies in verdicts.items() for typed in replies.split()]
        for id, verdicts in stored["typed"].items()
        if verdicts["right"].isalpha()
    ]
    for row in zip_longest(*tries):
        one_each = list(filter(None, row))
        marks = works.marks(handed_in(stored["code"], {id: typed for id, typed, _ in one_each}))
        for id, typed, verdict in one_each:
            assert marks[id].right == (verdict == "right"), (id, typed)
            if verdict.startswith("mistake"):
                assert marks[id].why == questions[id].mistakes[int(verdict.split()[1])].why, (id, typed)
