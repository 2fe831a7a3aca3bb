"""Calling a student's function to check it, and naming a slip in its Python.

A slip is named only where the error shows it, or where the function passes once that slip is mended.
"""

import ast
import builtins
import inspect
import io
import math
import random
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from types import CodeType, FrameType, FunctionType
from typing import Any, Literal

import numpy as np

from dreamgames.errors import brief
from dreamgames.lab.exact import blame

Function = Callable[..., Any]
_MOST_LINES = 500_000
_IMPORTS = {"np": "import numpy as np", "pd": "import pandas as pd", "dg": "import dreamgames as dg"}
_IMPORTS |= {name: f"from math import {name}" for name in dir(math) if len(name) > 2}
_IMPORTS |= {name: f"from random import {name}" for name in random.__all__}
_IMPORTS |= {name: f"import {name}" for name in ("random", "math", "statistics", "itertools", "numpy")}
_IMPORTS |= {"Fraction": "from fractions import Fraction", "Counter": "from collections import Counter"}
_RETURN_IN_LOOP = (
    "Its `return` is inside a loop, so the loop stops early. Move the `return` left, to after the loop."
)


@dataclass(frozen=True)
class Checked:
    """`status` is "unread" when nothing could be judged. Only a pass is true."""

    status: Literal["right", "wrong", "unread"]
    message: str

    @property
    def right(self) -> bool:
        return self.status == "right"

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return f"Passed. {self.message}" if self.right else f"Not passed. {self.message}"


class Settled(Exception):
    """A call has already settled the check."""

    def __init__(self, message: str, status: Literal["wrong", "unread"] = "wrong") -> None:
        self.checked = Checked(status, message)


class _Endless(BaseException):
    """Not an Exception, which the function itself might catch."""


def call_of(function: Function, arguments: tuple[object, ...] = ()) -> str:
    return f"`{blame.function_name(function)}({', '.join(brief(each, 70) for each in arguments)})`"


def result_of(function: Function, arguments: tuple[object, ...] = (), *, watch: bool = True) -> Any:
    """What it prints is kept off the page. Watching for an endless loop slows the call."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            if watch:
                with _stopped_if_endless(function):
                    value = function(*arguments)
            else:
                value = function(*arguments)
    except _Endless:
        raise Settled(
            f"{call_of(function, arguments)} did not finish. One of its loops never ends."
        ) from None
    except Exception as problem:
        said = f"{call_of(function, arguments)} {blame.what_raised(function, problem)}."
        raise Settled(f"{said} {_about_the_name(problem)}".strip()) from None
    if value is not None and value is not Ellipsis:
        return value
    if printed.getvalue():
        raise Settled(
            "It prints its answer, and the check cannot use what is printed. Use `return`, not `print`."
        )
    if value is Ellipsis:
        raise Settled("It returns nothing yet. Write your code in place of the dots.", "unread")
    raise Settled(
        f"{call_of(function, arguments)} returned nothing. It must reach a `return` with its answer."
    )


def number_from(function: Function, arguments: tuple[object, ...] = (), *, watch: bool = True) -> Any:
    # A student's function may change the lists that it is given.
    value = result_of(function, arguments and deepcopy(arguments), watch=watch)
    if isinstance(value, Real | np.bool_) and math.isfinite(value):
        return value
    said = f"{call_of(function, arguments)} returned {brief(value)}."
    if isinstance(value, str):
        raise Settled(f"{said} That is text. Return a number, or True or False, with no quotation marks.")
    raise Settled(f"{said} It should return one number, or True or False.")


def judged(function: Function, judge: Callable[[Function], Checked]) -> Checked:
    """The judge's verdict, or the slip that explains it."""

    def verdict_on(version: Function) -> Checked:
        try:
            return judge(version)
        except Settled as stop:
            return stop.checked

    verdict = verdict_on(function)
    if verdict.status != "wrong" or not isinstance(function, FunctionType):
        return verdict
    for mended, slip in _mendings(function):
        if verdict_on(mended):
            return Checked("wrong", slip)
    return verdict


@contextmanager
def _stopped_if_endless(function: Function) -> Iterator[None]:
    file, lines = getattr(getattr(function, "__code__", None), "co_filename", None), 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        if frame.f_code.co_filename != file:
            return None
        lines += 1
        if lines > _MOST_LINES:
            raise _Endless
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(before)


def _about_the_name(problem: Exception) -> str:
    if not isinstance(problem, NameError | AttributeError) or not problem.name:
        return ""
    name, trace = problem.name, problem.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if isinstance(problem, AttributeError):
        known = dir(problem.obj)
    elif name in _IMPORTS:
        return f"Add the line `{_IMPORTS[name]}` at the top of the cell."
    else:
        known = [*dir(builtins), *([*trace.tb_frame.f_locals, *trace.tb_frame.f_globals] if trace else [])]
    meant = next((each for each in known if each != name and each.casefold() == name.casefold()), None)
    return f"Capital letters matter in Python. Write `{meant}`, not `{name}`." if meant else ""


def _mendings(function: FunctionType) -> Iterator[tuple[Function, str]]:
    """The function with one usual slip mended, for each that it may have."""

    def version(code: CodeType = function.__code__, **names: object) -> Function:
        closure = function.__closure__ if code.co_freevars else None
        return FunctionType(
            code, function.__globals__ | names, function.__name__, function.__defaults__, closure
        )

    code = function.__code__
    words = [
        each for each in _constants(code) if isinstance(each, str) and each.isalpha() and not each.islower()
    ]
    for word in list(dict.fromkeys(words))[:3]:
        slip = f'Capital letters matter in Python. Write `"{word.lower()}"`, not `"{word}"`.'
        yield version(_in_lower_case(code, word)), slip
    if any("round" in each.co_names for each in (code, *_constants(code)) if isinstance(each, CodeType)):
        slip = "It rounds its answer, so the answer is not exact. Leave out `round`."
        yield version(round=lambda number, places=None: number), slip
        slip = "`round` goes to the nearest whole number, which can be too small. Round up, with `math.ceil`."
        yield version(round=lambda number, places=None: math.ceil(number)), slip
    if moved := _recompiled(function, _move_return):
        yield version(moved), _RETURN_IN_LOOP
    if powered := _recompiled(function, _mend_powers):
        yield version(powered), "In Python a power is written `**`. Write `x ** 2`, not `x ^ 2`."


def _constants(code: CodeType) -> Iterator[object]:
    for each in code.co_consts:
        yield each
        yield from _constants(each) if isinstance(each, CodeType) else each if isinstance(each, tuple) else ()


def _in_lower_case(thing: Any, word: str) -> Any:
    if isinstance(thing, CodeType):
        return thing.replace(co_consts=_in_lower_case(thing.co_consts, word))
    if isinstance(thing, tuple):
        return tuple(_in_lower_case(each, word) for each in thing)
    return word.lower() if isinstance(thing, str) and thing == word else thing


def _recompiled(function: FunctionType, mend: Callable[[str], ast.Module | None]) -> CodeType | None:
    """`mend` takes its source, and gives None if it finds nothing to change."""
    try:
        source = textwrap.dedent(inspect.getsource(function))
        module = mend(source) if source.startswith("def ") and not function.__closure__ else None
    except (OSError, SyntaxError):
        return None
    if module is None:
        return None
    compiled = compile(ast.fix_missing_locations(module), function.__code__.co_filename, "exec")
    return next(each for each in compiled.co_consts if isinstance(each, CodeType))


def _mend_powers(source: str) -> ast.Module | None:
    """In the text, since `^` binds more loosely than a power."""
    return ast.parse(source.replace("^", "**")) if "^" in source else None


def _move_return(source: str) -> ast.Module | None:
    """Its last `return`, taken out of the loop that ends the function."""
    module = ast.parse(source)
    definition = module.body[0]
    assert isinstance(definition, ast.FunctionDef)
    block = definition.body
    if not isinstance(block[-1], ast.For | ast.While):
        return None
    while isinstance(block[-1], ast.For | ast.While | ast.If):
        block = block[-1].orelse or block[-1].body
    if not isinstance(block[-1], ast.Return):
        return None
    definition.body.append(block[-1])
    block[-1] = ast.Pass()
    return module
