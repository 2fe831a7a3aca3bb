"""The exact chance of an event about one spin."""

from collections.abc import Callable, Iterable
from fractions import Fraction

import numpy as np

from dreamgames.engine.spinners import Spin, Spinners, spin_chances
from dreamgames.errors import brief
from dreamgames.lab.exact import blame
from dreamgames.lab.exact.event_text import EXAMPLES, EventError, read_event

Event = str | Callable[[Spin], bool]


def outcomes(spinners: Spinners, given: Event | None = None) -> dict[Spin, Fraction]:
    """The spins that `given` leaves, with their chances once it is known."""
    chances = spin_chances(spinners)
    if given is None:
        return chances
    test, condition = _tests(given, spinners, chances)
    if condition:
        raise EventError(
            f'A condition cannot have one of its own, as {brief(given)} does. Join them with "and".'
        )
    return _knowing(chances, test, given)


def chance(spinners: Spinners, event: Event, given: Event | None = None) -> Fraction:
    chances = outcomes(spinners, given)
    test, condition = _tests(event, spinners, chances)
    if condition:
        chances = _knowing(chances, condition, event)
    return sum((each for spin, each in chances.items() if test(spin)), Fraction())


def described(event: Event) -> str:
    return " ".join(event.split()) if isinstance(event, str) else "the condition"


def _knowing(
    chances: dict[Spin, Fraction], test: Callable[[Spin], bool], given: Event
) -> dict[Spin, Fraction]:
    left = {spin: each for spin, each in chances.items() if test(spin)}
    if not left:
        which = f" in {brief(given, 80)}" if isinstance(given, str) else ""
        raise EventError(
            f"The condition{which} never happens with these spinners, so there is no chance given it: "
            "that would divide by 0."
        )
    total = sum(left.values())
    return {spin: each / total for spin, each in left.items()}


def _tests(
    event: object, spinners: Spinners, possible: Iterable[Spin]
) -> tuple[Callable[[Spin], bool], Callable[[Spin], bool] | None]:
    if isinstance(event, str):
        read, condition = read_event(event, frozenset(spin_chances(spinners)), frozenset(possible))
        return read.spins.__contains__, None if condition is None else condition.spins.__contains__
    if not callable(event):
        raise EventError(
            f"An event is text in quotes, such as {EXAMPLES}, or a function, such as "
            f"`lambda spin: spin.steps == 5`; not {brief(event)}."
        )
    return lambda spin: _answer(event, spin), None


def _answer(function: Callable[[Spin], object], spin: Spin) -> bool:
    name = blame.function_name(function)
    try:
        answer = function(spin)
    except Exception as problem:
        hint = "A spin has .left, .right, .steps, .clocks and .tick."
        if spin.clocks and isinstance(problem, TypeError):
            hint = 'A face can be "clock", which is not a number.'
        raise EventError(
            f"For {spin}, the event {name} {blame.what_raised(function, problem)}. {hint}"
        ) from problem
    if not isinstance(answer, bool | np.bool_):
        # Usually `spin.steps == 4 or 5`, which Python finds true of every spin.
        raise EventError(
            f"For {spin}, the event {name} {blame.what_returned(answer)}, but an event is True or False. "
            "Compare something, as in `spin.steps == 5` or `spin.steps in (4, 5)`."
        )
    return bool(answer)
