"""What a student writes under "Think first". It travels with their work, and no mark depends on it."""

from typing import Annotated

from pydantic import Field, StrictInt

from dreamgames.storage.facts import Fact, FactSet

MAX_THOUGHT = 300


class Thought(Fact, kind="thought", slot=("step",)):
    """`step` is a place in the working, from 0."""

    step: Annotated[StrictInt, Field(ge=0, le=100)]
    words: Annotated[str, Field(max_length=MAX_THOUGHT)] = ""


def thought_at(work: FactSet, step: int) -> str:
    return next((each.words for each in work.of(Thought) if each.step == step), "")


def keep_thought(work: FactSet, step: int, words: str) -> None:
    if (words := words[:MAX_THOUGHT]) != thought_at(work, step):
        work.add(Thought(step=step, words=words), again=True)
