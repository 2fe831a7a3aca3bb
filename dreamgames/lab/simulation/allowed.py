"""The library code that is known to give the same answer to the same question, and to change nothing else."""

import builtins
import statistics
from collections.abc import Iterable
from functools import cache
from types import ModuleType, SimpleNamespace

import numpy as np

# Every function and class of these modules, and of the modules inside them.
_WHOLE_MODULES = """
    math cmath operator _operator itertools functools _functools collections _collections fractions decimal
    numbers heapq _heapq bisect _bisect typing abc _abc dataclasses enum copy re string
""".split()  # noqa: SIM905
_GAME_MODULES = """
    dreamgames.engine.board dreamgames.engine.spinners dreamgames.engine.rules
    dreamgames.engine.dream_date_view dreamgames.lab.exact dreamgames.lab.bots.strategies dreamgames.errors
""".split()  # noqa: SIM905
# The methods of the game's own objects that draw at random, or reach a file or a chart.
UNSTEADY_METHODS = frozenset({"sample", "load", "save", "plot"})

_BUILTINS = """
    abs all any bin bool bytearray bytes callable chr classmethod complex dict divmod enumerate filter float
    format frozenset getattr hasattr hex int isinstance issubclass iter len list map max min next object
    ord pow property range repr reversed round set slice sorted staticmethod str sum super tuple type zip
    __build_class__
"""
_STATISTICS = """
    fmean geometric_mean harmonic_mean mean median median_high median_low mode multimode pstdev pvariance
    quantiles stdev variance
"""
_NUMPY = """
    all allclose amax amin any append arange argmax argmin argsort argwhere around array array_equal asarray
    average bincount bool_ clip concatenate convolve copy count_nonzero cumprod cumsum diff dot dtype eye
    flatnonzero flip float32 float64 full hstack inner int8 int16 int32 int64 interp isclose isin linspace max
    mean median min ndarray nonzero ones ones_like outer percentile place prod quantile repeat reshape roll
    round searchsorted size sort stack std sum take tile unique var vstack where zeros zeros_like
"""
# Only to name the reason: these are no more allowed than anything else that is not listed.
_CHANCE_MODULES = ("random", "_random", "secrets", "uuid", "numpy.random", "scipy.stats")


def within(module: object, families: Iterable[str]) -> bool:
    return isinstance(module, str) and any(f"{module}.".startswith(f"{name}.") for name in families)


def is_steady_module(module: object) -> bool:
    return within(module, _WHOLE_MODULES)


def is_game_module(module: object) -> bool:
    return within(module, _GAME_MODULES)


def is_chance_module(module: object) -> bool:
    return within(module, _CHANCE_MODULES)


def is_listed(thing: object) -> bool:
    """One of the functions and classes that are allowed by name."""
    is_error = isinstance(thing, type) and issubclass(thing, BaseException) and thing.__module__ == "builtins"
    is_ufunc = isinstance(thing, np.ufunc) and getattr(np, thing.__name__, None) is thing
    return is_error or is_ufunc or id(thing) in _listed()


@cache
def _listed() -> frozenset[int]:
    libraries: dict[ModuleType, str] = {builtins: _BUILTINS, statistics: _STATISTICS, np: _NUMPY}
    members = [getattr(library, name) for library, names in libraries.items() for name in names.split()]
    return frozenset(map(id, [*members, SimpleNamespace, np.linalg.norm]))
