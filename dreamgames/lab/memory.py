"""Staying within the memory that this process may use: refusing what would not fit, and a bounded cache."""

import os
import re
import sys
import threading
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from dreamgames.errors import SetupError

Function = TypeVar("Function", bound=Callable[..., Any])

MB = 10**6
# MEM_LIMIT covers the Jupyter server as well as its kernels.
SERVER = 130 * MB
# Left for the libraries that showing a result loads.
RESERVE = 40 * MB
# A smaller request is not worth the look at the system.
SMALL = 8 * MB
CACHE_BYTES = 64 * MB
# What a cached value counts for beside its arrays, so that small ones are bounded too.
_ENTRY_BYTES = MB // 4
SMALLER_BOARD = "Use fewer hours, spaces or kinds of date."

CGROUPS, OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
# By controller: its folder, and its names for the limit, the use, and the use that is only idle files.
_CGROUP_FILES = {
    "": ("", "memory.max", "memory.current", "inactive_file"),
    "memory": ("memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def check_games(games: int, bytes_each: float, what: str, working: float = 0, noun: str = "games") -> None:
    """Refuse `what`, for so many games, unless there is room for it and for `working` bytes more."""
    if games * bytes_each < SMALL:
        return
    needed, spare = games * bytes_each + working, spare_bytes()
    if needed > spare:
        # A little less than would just fit, as the room changes from one moment to the next.
        fitting = _rounded_down(max(0.9 * (spare - working), SMALL - 1) / bytes_each)
        raise _refusal(f"{what} {games:,} {noun}", needed, spare, f"Up to {fitting:,} {noun} would fit.")


def check_room(needed: float, what: str, advice: str) -> None:
    """For work that has no number of games, and shows no more than is already loaded."""
    if needed >= SMALL and needed > (spare := spare_bytes(reserve=0)):
        raise _refusal(what, needed, spare, advice)


def has_room(needed: float) -> bool:
    return needed < SMALL or needed < spare_bytes()


def _refusal(what: str, needed: float, spare: float, advice: str) -> SetupError:
    return SetupError(
        f"{what} would take about {needed / MB:,.0f} MB of memory, and there is {spare / MB:,.0f} MB to "
        f"spare. {advice}"
    )


def _rounded_down(number: float) -> int:
    """To two significant digits."""
    unit: int = 10 ** max(0, len(str(int(number))) - 2)
    return int(number) // unit * unit


def spare_bytes(reserve: int = RESERVE) -> float:
    """The least room that any limit leaves. Where none can be read, as in a browser, it is endless."""
    return max(0, min([*_cgroup_rooms(), *_process_rooms()], default=float("inf")) - reserve)


def _process_rooms() -> Iterator[int]:
    try:
        import psutil
    except ImportError:
        return
    used = psutil.Process().memory_info()
    yield psutil.virtual_memory().available
    if hub := re.fullmatch(
        r"(\d+(?:\.\d+)?) ?([KMGT]?)I?B?", os.environ.get("MEM_LIMIT", "").strip().upper()
    ):
        limit = float(hub[1]) * 1024 ** ("", "K", "M", "G", "T").index(hub[2])
        if limit:
            yield int(limit) - SERVER - used.rss
    if sys.platform == "linux":
        import resource

        for kind, taken in ((resource.RLIMIT_AS, used.vms), (resource.RLIMIT_DATA, used.data)):
            if (most := resource.getrlimit(kind)[0]) != resource.RLIM_INFINITY:
                yield most - taken


def _cgroup_rooms() -> Iterator[int]:
    """A container's limit may be on this process's own group, or on any above it."""
    for controller, group in re.findall(r"^\d+:(|memory):/(.*)$", _text(OWN_CGROUPS), re.MULTILINE):
        top, limit_file, use_file, idle_name = _CGROUP_FILES[controller]
        for level in (Path(group), *Path(group).parents):
            folder = CGROUPS / top / level
            limit, use = _text(folder / limit_file), _text(folder / use_file)
            if limit.isdigit() and use.isdigit():
                idle = re.search(rf"^{idle_name} (\d+)$", _text(folder / "memory.stat"), re.MULTILINE)
                yield int(limit) - int(use) + (int(idle[1]) if idle else 0)


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8").strip()
    except OSError:
        return ""


# From the least recently used: each value, and its size.
_cache: dict[Hashable, tuple[Any, int]] = {}
# The coach solves a board on another thread.
_cache_lock = threading.Lock()


def cached(function: Function) -> Function:
    """Like `lru_cache`, but all such functions share `CACHE_BYTES`, counted by their results' arrays."""

    @wraps(function)
    def remembering(*arguments: Hashable) -> Any:
        key = (function, *arguments)
        with _cache_lock:
            if known := _cache.pop(key, None):
                _cache[key] = known
                return known[0]
        value = function(*arguments)
        with _cache_lock:
            _cache[key] = value, _size_of(value)
            while len(_cache) > 1 and cached_bytes() > CACHE_BYTES:
                del _cache[next(iter(_cache))]
        return value

    return cast(Function, remembering)


def cached_bytes() -> int:
    return sum(size for _, size in _cache.values())


def _size_of(value: object) -> int:
    parts = [value] if isinstance(value, np.ndarray) else vars(value).values()
    arrays = [part for part in parts if isinstance(part, np.ndarray)]
    # A view holds what it was cut or broadcast from.
    return _ENTRY_BYTES + sum(getattr(array.base, "nbytes", array.nbytes) for array in arrays)
