"""Whether a strategy's answer can depend on anything but its view.

Everything that the function can reach is looked over before it is called. Lists, dictionaries and the like
are copied, so that a change to one is noticed and can be put back.
"""

import builtins
import dis
import operator
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import partial
from numbers import Number
from types import CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

import numpy as np

OWN_CHANCE = "uses its own randomness"
KEEPS_STATE = "keeps state"
MAX_OBJECTS = 100_000

_CHANCY = (
    *("random", "_random", "secrets", "uuid", "time", "datetime", "os", "posix", "nt"),
    *("numpy.random", "scipy.stats", "dreamgames.lab.simulation", "dreamgames.table"),
)
_GAME = ("dreamgames.engine", "dreamgames.content", "dreamgames.lab.exact", "dreamgames.lab.bots.strategies")
# Libraries whose functions give the same answer to the same question.
_STEADY = (
    *("builtins", "math", "operator", "_operator", "itertools", "functools", "_functools", "collections"),
    *("statistics", "fractions", "decimal", "heapq", "_heapq", "bisect", "_bisect", "typing", "abc", "_abc"),
    *("dataclasses", "enum", "numpy", *_GAME),
)
_OUTSIDE = ("print", "input", "open", "eval", "exec", "globals", "__import__", "id", "breakpoint")
_PLAIN = (str, bytes, Number, range, Enum, np.generic, type(None), CodeType)


class NoTable(BaseException):
    """Why a strategy has to be asked at every move. Not an Exception, so that its own `except` lets it by."""


def _within(module: object, families: tuple[str, ...]) -> bool:
    return isinstance(module, str) and any(f"{module}.".startswith(f"{name}.") for name in families)


def _home(thing: object) -> object:
    if isinstance(thing, FunctionType):
        # A decorator copies `__module__` from what it wraps.
        return thing.__globals__.get("__name__")
    return thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None)


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _is_boilerplate(name: str, member: object) -> bool:
    """What Python or a dataclass adds to a class."""
    written = isinstance(member, FunctionType) and member.__code__.co_filename != "<string>"
    return name.startswith("__") and (name == "__repr__" or not written)


def _contents(holder: Any) -> list[Any]:
    if isinstance(holder, np.ndarray):
        return [holder.copy()]
    return [*holder, *holder.values()] if isinstance(holder, dict) else list(holder)


class Surroundings:
    """What a strategy can reach beside its view. Raises NoTable if that rules out a table."""

    def __init__(self, strategy: object) -> None:
        self._copies: list[tuple[Any, list[Any]]] = []
        self._names: set[str] = set()
        self._modules: list[ModuleType] = []
        seen: dict[int, object] = {}
        waiting = [strategy]
        while waiting:
            thing = waiting.pop()
            if id(thing) not in seen and not isinstance(thing, _PLAIN):
                seen[id(thing)] = thing
                waiting += self._reached_from(thing)
            if len(seen) + len(waiting) > MAX_OBJECTS:
                raise NoTable("uses more data than can be checked for changes")
            if not waiting:
                # Of a module, only what the code names.
                members = (getattr(m, name) for m in self._modules for name in self._names & set(dir(m)))
                waiting = [m for m in members if id(m) not in seen and not isinstance(m, _PLAIN)]
        self.size = sum(getattr(holder, "size", len(copy)) for holder, copy in self._copies)

    def check(self) -> None:
        """If the strategy has changed anything, put it back and raise NoTable."""
        changed = [(holder, copy) for holder, copy in self._copies if not _same(holder, copy)]
        for holder, copy in changed:
            _restore(holder, copy)
        if changed:
            raise NoTable(KEEPS_STATE)

    def _reached_from(self, thing: Any) -> list[Any]:
        home = _home(thing)
        if _within(home, _CHANCY) or _within(type(thing).__module__, _CHANCY):
            raise NoTable(OWN_CHANCE)
        if isinstance(thing, ModuleType):
            self._modules.append(thing)
            return []
        if isinstance(thing, Iterator):
            raise NoTable(KEEPS_STATE)
        if any(thing is getattr(builtins, name) for name in _OUTSIDE):
            raise NoTable(f"calls {thing.__name__}()")
        if isinstance(thing, FunctionType):
            return [] if _within(home, _STEADY) else self._used_by(thing)
        if isinstance(thing, type):
            own = (each for each in thing.__mro__ if not _within(each.__module__, _STEADY))
            members = (item for each in own for item in vars(each).items())
            return [value for name, value in members if not _is_boilerplate(name, value)]
        if isinstance(thing, MethodType | staticmethod | classmethod):
            return [thing.__func__, getattr(thing, "__self__", None)]
        if isinstance(thing, property):
            return [thing.fget]
        if isinstance(thing, partial):
            return [thing.func, thing.args, thing.keywords]
        if isinstance(thing, tuple | frozenset | MappingProxyType):
            return list(thing.values() if isinstance(thing, MappingProxyType) else thing)
        if isinstance(thing, list | dict | set | deque | bytearray | np.ndarray):
            self._copies.append((thing, copy := _contents(thing)))
            if isinstance(thing, np.ndarray):
                return list(thing.flat) if thing.dtype == object else []
            return [*copy, type(thing), getattr(thing, "default_factory", None)]
        if _within(type(thing).__module__, _STEADY) and (callable(thing) or hasattr(thing, "__get__")):
            return [getattr(thing, "__self__", None), getattr(thing, "__wrapped__", None)]
        if _within(home, (*_GAME, "typing", "_abc")):
            return []
        if hasattr(thing, "__dict__") and not getattr(thing, "__slots__", None):
            return [vars(thing), type(thing)]
        raise NoTable(f"uses a {type(thing).__name__} that cannot be checked for changes")

    def _used_by(self, function: FunctionType) -> list[Any]:
        used: list[Any] = [function.__defaults__, function.__kwdefaults__, vars(function)]
        for cell in function.__closure__ or ():
            try:
                used.append(cell.cell_contents)
            except ValueError:
                continue
        for code in _codes(function.__code__):
            self._names.update(code.co_names)
            for step in dis.get_instructions(code):
                outer = step.opname == "STORE_DEREF" and step.argval in function.__code__.co_freevars
                attribute = step.opname == "STORE_ATTR" and code.co_name not in ("__init__", "__post_init__")
                if outer or attribute or step.opname in ("STORE_GLOBAL", "DELETE_GLOBAL"):
                    raise NoTable(KEEPS_STATE)
                if step.opname == "LOAD_GLOBAL":
                    used.append(function.__globals__.get(step.argval, getattr(builtins, step.argval, None)))
                if step.opname == "IMPORT_NAME":
                    if _within(step.argval, _CHANCY) or "random" in code.co_names:
                        raise NoTable(OWN_CHANCE)
                    if not _within(step.argval, _STEADY):
                        raise NoTable(f"imports {step.argval}")
        return used


def _same(holder: Any, copy: list[Any]) -> bool:
    if isinstance(holder, np.ndarray):
        return bool(holder.tobytes() == copy[0].tobytes())
    now = _contents(holder)
    return len(now) == len(copy) and all(map(operator.is_, now, copy))


def _restore(holder: Any, copy: list[Any]) -> None:
    if isinstance(holder, np.ndarray):
        holder[...] = copy[0]
        return
    holder.clear()
    if isinstance(holder, dict):
        for key, value in zip(copy, copy[len(copy) // 2 :], strict=False):
            holder[key] = value
    elif isinstance(holder, set):
        holder.update(copy)
    else:
        holder.extend(copy)
