"""Whether a strategy's answer can depend on anything but its view.

Everything that the function can reach is looked over before it is called. Each thing must be plain data, code
on the allow-list, or Python code of which the same is true. Whatever could be changed is copied.
"""

import builtins
import dis
import operator
import sys
import types
from collections import deque, namedtuple
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from dreamgames.lab.simulation import allowed, snapshots

OWN_CHANCE = "uses its own randomness"
KEEPS_STATE = "keeps state"
MAX_OBJECTS = 100_000
# Anything up to this size is compared after every call, and the rest after each batch of calls.
SMALL = 200

_PLAIN = {
    *(str, bytes, bool, int, float, complex, Fraction, Decimal, range, slice, object),
    *(type(None), type(...), type(NotImplemented), operator.itemgetter, operator.attrgetter),
    # How a class reaches its instances' fields.
    *(types.GetSetDescriptorType, types.MemberDescriptorType, type(namedtuple("Pair", "a b").a)),  # type: ignore[attr-defined]
}
_CACHED_FUNCTION = type(cache(len))
_BOUND_IN_C = (types.BuiltinMethodType, types.MethodWrapperType)
_UNBOUND_IN_C = (types.MethodDescriptorType, types.WrapperDescriptorType)
# What Python notes on a class about its fields and types.
_CLASS_NOTES = ("__annotat", "__dataclass_", "__orig_bases__", "__parameters__", "_abc_impl")
# Any other name in double underscores may lead behind the scenes, as `__dict__` and `__globals__` do.
_HARMLESS_NAMES = {
    f"__{name}__"
    for name in ("init", "post_init", "new", "call", "setattr", "delattr", "class", "name", "qualname")
} | {"__module__", "__doc__", "__annotations__", "__firstlineno__", "__static_attributes__"}


class UnsafeToLookUp(BaseException):
    """Why a strategy has to be asked at every move. Not an Exception, so that its own `except` lets it by."""


class StrategyReach:
    """What a strategy can reach beside its view. Raises UnsafeToLookUp unless all is known to be safe."""

    def __init__(self, strategy: object) -> None:
        self._snapshots: list[snapshots.Snapshot] = []
        self._seen: dict[int, object] = {}
        # Every name in the code met so far. Of a module, only the members so named can be reached.
        self._names: set[str] = set()
        self._modules: dict[types.ModuleType, set[str]] = {}
        self._has_game_objects = False
        waiting = [strategy]
        while waiting:
            self._visit_all(waiting)
            waiting = self._members_named()
        self._check_names()
        self._small = [each for each in self._snapshots if each.size <= SMALL]

    def has_changed(self) -> bool:
        return any(each.has_changed() for each in self._snapshots)

    def check(self, *, quickly: bool = False) -> None:
        """If the strategy has changed anything, put it back and raise UnsafeToLookUp."""
        if any(each.has_changed() for each in (self._small if quickly else self._snapshots)):
            for each in self._snapshots:
                if each.has_changed():
                    each.restore()
            raise UnsafeToLookUp(KEEPS_STATE)

    def _visit_all(self, waiting: list[object]) -> None:
        while waiting:
            thing = waiting.pop()
            if id(thing) not in self._seen and not _is_plain(thing):
                self._seen[id(thing)] = thing
                waiting += self._reached_from(thing)
            if len(self._seen) + len(waiting) > MAX_OBJECTS:
                raise UnsafeToLookUp("uses more data than can be checked for changes")

    def _members_named(self) -> list[object]:
        members: list[object] = []
        for module, done in self._modules.items():
            names = sorted(self._names - done)
            done.update(names)
            members += [getattr(module, name) for name in names if name in dir(module)]
            self._snapshots += [snapshots.NameSnapshot(vars(module), name) for name in names]
        return members

    def _check_names(self) -> None:
        hidden = {name for name in self._names if name.startswith("__") and name.endswith("__")}
        doubtful = hidden - _HARMLESS_NAMES
        if self._has_game_objects:
            doubtful |= self._names & allowed.UNSTEADY_METHODS
        if not all(allowed.is_steady_module(module.__name__) for module in self._modules):
            doubtful |= self._names & {"getattr", "attrgetter", "methodcaller"}
        if doubtful:
            raise _not_known(min(doubtful))

    def _reached_from(self, thing: Any) -> list[Any]:
        if allowed.is_listed(thing):
            return []
        if allowed.is_chance_module(_home(thing)) or allowed.is_chance_module(type(thing).__module__):
            raise UnsafeToLookUp(OWN_CHANCE)
        if isinstance(thing, Iterator):
            raise UnsafeToLookUp(KEEPS_STATE)
        if isinstance(thing, types.ModuleType):
            self._modules[thing] = set()
            return []
        if isinstance(thing, types.FunctionType):
            return self._used_by(thing)
        if isinstance(thing, type):
            return self._members_of(thing)
        if (inside := _wrapped_by(thing)) is not None:
            return inside
        return self._held_by(thing)

    def _used_by(self, function: types.FunctionType) -> list[Any]:
        if allowed.is_game_module(_home(function)):
            self._has_game_objects = True
            return []
        cells = [snapshots.CellSnapshot(cell) for cell in function.__closure__ or ()]
        self._snapshots += cells
        used = [function.__defaults__, function.__kwdefaults__, *(cell.value for cell in cells)]
        if allowed.is_steady_module(_home(function)):
            return used
        for code in _codes(function.__code__):
            self._names.update(code.co_names)
            for step in dis.get_instructions(code):
                if step.opname.endswith("_GLOBAL") or step.opname == "LOAD_NAME":
                    self._snapshots.append(snapshots.NameSnapshot(function.__globals__, step.argval))
                    used.append(function.__globals__.get(step.argval, vars(builtins).get(step.argval)))
                elif step.opname == "IMPORT_NAME":
                    used += _imported(step.argval)
        return [*used, vars(function)]

    def _members_of(self, kind: type) -> list[Any]:
        if allowed.is_game_module(kind.__module__):
            self._has_game_objects = True
            return []
        if allowed.is_steady_module(kind.__module__):
            return []
        self._snapshots.append(snapshots.ClassSnapshot(kind))
        members = {name: value for name, value in vars(kind).items() if not name.startswith(_CLASS_NOTES)}
        if is_dataclass(kind) and hasattr(members.get("__repr__"), "__wrapped__"):
            del members["__repr__"]
        if is_dataclass(kind):
            # The generated one uses hash(), and a set or a dictionary gives the same answers with any hash.
            members.pop("__hash__", None)
        if any(
            isinstance(member, _UNBOUND_IN_C) and member.__objclass__ is kind for member in members.values()
        ):
            raise _not_known(kind.__name__)
        return [*members.values(), *kind.__bases__, type(kind)]

    def _held_by(self, thing: Any) -> list[Any]:
        """The class of an object, and the data in it."""
        kind = type(thing)
        held: list[Any] = [kind]
        if allowed.is_game_module(kind.__module__) or allowed.within(kind.__module__, ["typing"]):
            return held
        if isinstance(thing, tuple | frozenset):
            held += thing
        elif isinstance(thing, list | dict | set | deque | bytearray):
            self._snapshots.append(snapshot := snapshots.CollectionSnapshot(thing))
            held += [*snapshot.contents, getattr(thing, "default_factory", None)]
        elif isinstance(thing, np.ndarray):
            self._snapshots.append(snapshots.ArraySnapshot(thing))
            held += list(thing.flat) if thing.dtype == object else []
        elif kind is _CACHED_FUNCTION:
            self._snapshots.append(cache_snapshot := snapshots.CacheSnapshot(thing))
            if cache_snapshot.has_changed():
                raise UnsafeToLookUp(KEEPS_STATE)
        elif is_dataclass(kind) and kind.__dataclass_params__.frozen:  # type: ignore[attr-defined]
            held += [getattr(thing, field.name, None) for field in fields(kind)]
        elif not hasattr(thing, "__dict__") or any(getattr(base, "__slots__", ()) for base in kind.__mro__):
            raise _not_known(f"a {kind.__name__}")
        return [*held, getattr(thing, "__dict__", None)]


def _is_plain(thing: object) -> bool:
    return type(thing) in _PLAIN or isinstance(thing, np.number | np.bool_ | np.str_)


def _not_known(name: str) -> UnsafeToLookUp:
    return UnsafeToLookUp(f"uses {name}, which is not known to be safe to look up")


def _home(thing: object) -> object:
    if isinstance(thing, types.FunctionType):
        # A decorator copies `__module__` from what it wraps.
        return thing.__globals__.get("__name__")
    return thing.__name__ if isinstance(thing, types.ModuleType) else getattr(thing, "__module__", None)


def _codes(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes(constant)


def _imported(name: str) -> list[object]:
    """The module that a line inside a function imports, and its package."""
    if allowed.is_chance_module(name):
        raise UnsafeToLookUp(OWN_CHANCE)
    if name not in sys.modules:
        if allowed.is_steady_module(name):
            return []
        raise _not_known(name or "a relative import")
    # A package does not list the modules inside it until they are first imported.
    if hasattr(sys.modules[name], "__path__") and name not in ("numpy", "dreamgames", "collections"):
        raise _not_known(name)
    return [sys.modules[name]]


def _wrapped_by(thing: Any) -> list[Any] | None:
    """What a method, a property or the like stands for. None for anything else."""
    if isinstance(thing, types.MethodType | staticmethod | classmethod):
        return [thing.__func__, getattr(thing, "__self__", None)]
    if isinstance(thing, property):
        return [thing.fget, thing.fset, thing.fdel]
    if isinstance(thing, cached_property):
        return [thing.func]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords, vars(thing)]
    if isinstance(thing, _UNBOUND_IN_C):
        return [thing.__objclass__]
    if not isinstance(thing, _BOUND_IN_C):
        return None
    if thing.__self__ is not None and not isinstance(thing.__self__, types.ModuleType):
        return [thing.__self__]
    if not allowed.is_steady_module(_home(thing)):
        raise _not_known(f"{thing.__name__}()")
    return []
