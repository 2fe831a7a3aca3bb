"""Asking a student's function whether something is true of a number or a hand."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import numpy as np

from dreamgames.errors import SetupError, brief
from dreamgames.lab.exact import blame

T = TypeVar("T")


def those_where(condition: Callable[[T], Any], things: Iterable[T], example: str) -> list[T]:
    """`example` is a condition that would do, for the messages."""
    if not callable(condition):
        raise SetupError(f"Give a function, such as `{example}`, not {brief(condition)}.")
    kept = []
    for thing in things:
        try:
            answer = condition(thing)
        except Exception as problem:
            raise _failure(condition, thing, f"{blame.what_raised(condition, problem)}.") from problem
        if not isinstance(answer, bool | np.bool_):
            advice = f"but it must return True or False, as `{example}` does."
            raise _failure(condition, thing, f"{blame.what_returned(answer)}, {advice}")
        if answer:
            kept.append(thing)
    return kept


def _failure(condition: object, thing: object, what: str) -> SetupError:
    return SetupError(f"For {brief(thing, 80)}, the function {blame.function_name(condition)} {what}")


def never_happens() -> SetupError:
    return SetupError("The condition never happens, so there is no chance given it: that would divide by 0.")
