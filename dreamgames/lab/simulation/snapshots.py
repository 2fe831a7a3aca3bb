"""Copies of whatever a strategy could change, so that a change is noticed and can be put back."""

import gc
import operator
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from types import CellType
from typing import Any

from numpy.typing import NDArray

from dreamgames.lab.simulation.allowed import is_game_module

UNSET = object()


class Snapshot(ABC):
    # How much there is to compare.
    size = 1

    @abstractmethod
    def has_changed(self) -> bool: ...

    @abstractmethod
    def restore(self) -> None: ...


class NameSnapshot(Snapshot):
    """What one name of a module stands for, if anything."""

    def __init__(self, names: dict[str, Any], name: str) -> None:
        self._names, self._name, self.value = names, name, names.get(name, UNSET)

    def has_changed(self) -> bool:
        return self._names.get(self._name, UNSET) is not self.value

    def restore(self) -> None:
        self._names[self._name] = self.value
        if self.value is UNSET:
            del self._names[self._name]


class CellSnapshot(Snapshot):
    """A variable of an enclosing function."""

    def __init__(self, cell: CellType) -> None:
        self._cell = cell
        self.value = self._now()

    def _now(self) -> Any:
        try:
            return self._cell.cell_contents
        except ValueError:
            return UNSET

    def has_changed(self) -> bool:
        return self._now() is not self.value

    def restore(self) -> None:
        self._cell.cell_contents = self.value
        if self.value is UNSET:
            del self._cell.cell_contents


class ClassSnapshot(Snapshot):
    def __init__(self, kind: type) -> None:
        self._kind, self._members = kind, dict(vars(kind))

    def _changed_names(self) -> list[str]:
        now, before = vars(self._kind), self._members
        return [name for name in {*now, *before} if now.get(name, UNSET) is not before.get(name, UNSET)]

    def has_changed(self) -> bool:
        return bool(self._changed_names())

    def restore(self) -> None:
        for name in self._changed_names():
            if name in self._members:
                setattr(self._kind, name, self._members[name])
            else:
                delattr(self._kind, name)


class CollectionSnapshot(Snapshot):
    """A list, a set, a dictionary or the like. A dictionary's `contents` are its keys, then its values."""

    def __init__(self, holder: Any) -> None:
        self._holder = holder
        self.contents = self._now()
        self.size = len(self.contents)

    def _now(self) -> list[Any]:
        return [*self._holder, *self._holder.values()] if isinstance(self._holder, dict) else [*self._holder]

    def has_changed(self) -> bool:
        now = self._now()
        return len(now) != self.size or not all(map(operator.is_, now, self.contents))

    def restore(self) -> None:
        self._holder.clear()
        if isinstance(self._holder, dict):
            for key, value in zip(self.contents, self.contents[self.size // 2 :], strict=False):
                self._holder[key] = value
        elif isinstance(self._holder, set):
            self._holder.update(self.contents)
        else:
            self._holder.extend(self.contents)


class ArraySnapshot(Snapshot):
    def __init__(self, array: NDArray[Any]) -> None:
        self._array, self._copy, self.size = array, array.copy(), array.size

    def has_changed(self) -> bool:
        return self._array.tobytes() != self._copy.tobytes()

    def restore(self) -> None:
        self._array[...] = self._copy


def _can_change(thing: Any) -> bool:
    if isinstance(thing, tuple | frozenset):
        return any(map(_can_change, thing))
    if isinstance(thing, type | Enum | Fraction):
        return False
    if is_dataclass(thing) and thing.__dataclass_params__.frozen:  # type: ignore[union-attr]
        is_ours = is_game_module(type(thing).__module__)
        return not is_ours and any(_can_change(getattr(thing, field.name, None)) for field in fields(thing))
    has_fields = hasattr(thing, "__dict__") or hasattr(thing, "__slots__")
    return has_fields or isinstance(thing, Iterator) or not isinstance(thing, Hashable)


class CacheSnapshot(Snapshot):
    """A `functools.cache` may fill up, but a list or the like in it would be a memory that nobody checks."""

    size = 10**6

    def __init__(self, cached: Any) -> None:
        self._cached = cached

    def has_changed(self) -> bool:
        # Only the garbage collector is told what a cache holds: its results, then its dictionary of them.
        held = [each for each in gc.get_referents(self._cached) if each is not vars(self._cached)]
        index = [each for each in held if isinstance(each, dict)][-1]
        results = [*index.values(), *(each for each in held if each is not index)]
        return any(_can_change(result) for result in results if result is not self._cached.__wrapped__)

    def restore(self) -> None:
        self._cached.cache_clear()
