"""Saying where a student's own function went wrong."""

import functools
import linecache
import sys
import traceback
from pathlib import Path
from types import CodeType

from dreamgames.errors import brief

_LONGEST_QUOTE = 200


def _unwrapped(function: object) -> object:
    return function.func if isinstance(function, functools.partial) else function


def function_name(function: object) -> str:
    inner = _unwrapped(function)
    return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")


def _code_of(function: object) -> CodeType | None:
    inner = _unwrapped(function)
    inner = getattr(inner, "__wrapped__", inner)
    return getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)


def _cell(filename: str) -> int | None:
    """The number of the notebook cell that IPython compiled under this name."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    found = shell.compile.format_code_name(filename) if shell else None
    digits = "".join(filter(str.isdigit, found[1])) if found else ""
    return int(digits) if digits else None


def _line(filename: str, number: int) -> str:
    cell = _cell(filename)
    source = linecache.getline(filename, number).strip()[:_LONGEST_QUOTE]
    where = f"line {number} of {Path(filename).name if cell is None else f'cell [{cell}]'}"
    return f"{where} (`{source}`)" if source else where


def defined_at(function: object) -> str:
    """A sentence that says where a function begins, if that is known."""
    code = _code_of(function)
    return f" It begins on {_line(code.co_filename, code.co_firstlineno)}." if code else ""


def what_raised(function: object, problem: BaseException) -> str:
    """The exception, and the last line of the student's own code that it passed through."""
    code = _code_of(function)
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(problem.__traceback__)][
        1:
    ]
    own = [(file, line) for file, line in frames if (code and file == code.co_filename) or _cell(file)]
    message = str(problem).rstrip(".")[:_LONGEST_QUOTE]
    what = f"raised {type(problem).__name__}" + (f" ({message})" if message else "")
    return f"{what} on {_line(*(own or frames)[-1])}" if frames else what


def what_returned(result: object) -> str:
    return "returned None (is a `return` missing?)" if result is None else f"returned {brief(result)}"
