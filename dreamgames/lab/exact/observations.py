"""What can be drawn over an exact answer: a simulation, or observations that somebody typed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import Position
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SetupError, brief

# Gets a quantity's numbers from a simulation.
Sampler = Callable[[Any], NDArray[Any]]


@runtime_checkable
class Simulated(Protocol):
    def sample(self, name: str, place: int | None = None) -> NDArray[Any]: ...


class Replayed(Protocol):
    """The spins and moves behind simulated games of Dream Date."""

    def spins(self) -> Counter[Spin]: ...

    def landings(self, place: int, own_turn: int | None) -> dict[Position, float]: ...

    def hands(self, place: int) -> dict[frozenset[str], float]: ...

    def holdings(self, place: int) -> dict[str, float]: ...


def replayed(simulation: object) -> Replayed:
    found: Replayed | None = getattr(simulation, "replay", None)
    if found is None:
        raise SetupError("Only a result of dg.simulate has the spins and moves to compare with this.")
    return found


# A result keeps one of these, with its first arguments filled in. Unlike a lambda, that can be pickled.


def landings(place: int, turn: int | None, simulation: object) -> dict[Position, float]:
    return replayed(simulation).landings(place, turn)


def hands(place: int, simulation: object) -> dict[frozenset[str], float]:
    return replayed(simulation).hands(place)


def holdings(place: int, simulation: object) -> dict[str, float]:
    return replayed(simulation).holdings(place)


def mean_cards(players: int, simulation: Simulated) -> dict[int, float]:
    return {place: float(np.mean(simulation.sample("cards", place))) for place in range(1, players + 1)}


def arrivals(place: int, simulation: Simulated) -> NDArray[Any]:
    """Only of the games in which the player got there."""
    turns = simulation.sample("house", place)
    arrived: NDArray[Any] = turns[turns > 0]
    return arrived


def steps(allowed: Collection[Spin], simulation: object) -> NDArray[np.int8]:
    seen = spins_among(simulation, allowed)
    return np.repeat(np.array([spin.steps for spin in seen], np.int8), list(seen.values()))


def spin_shares(allowed: Collection[Spin], simulation: object) -> dict[Spin, float]:
    seen = spins_among(simulation, allowed)
    total = seen.total()
    return {spin: count / total for spin, count in seen.items()}


def scaled(inner: Sampler, times: Fraction, plus: Fraction, simulation: object) -> NDArray[Any]:
    numbers: NDArray[np.float64] = inner(simulation).astype(float) * float(times) + float(plus)
    # Rounding must not make a whole number look like a fraction.
    return numbers.round(9)


def among(inner: Sampler, values: Sequence[float], simulation: object) -> NDArray[Any]:
    numbers = inner(simulation)
    kept: NDArray[Any] = numbers[np.isin(numbers.round(9), np.round(values, 9))]
    return kept


def totals(terms: Sequence[tuple[Sampler, int]], simulation: object) -> NDArray[Any]:
    """Totals of so many copies of each term, from its simulated numbers in a shuffled order."""
    shuffler, sums = np.random.default_rng(0), []
    for inner, copies in terms:
        numbers = shuffler.permutation(inner(simulation))
        if numbers.size < copies:
            raise SetupError(
                f"That takes {copies:,} numbers at a time, and the simulation has {numbers.size:,}."
            )
        sums.append(numbers[: numbers.size // copies * copies].reshape(-1, copies).sum(axis=1, dtype=float))
    count = min(map(len, sums))
    total: NDArray[Any] = np.sum([each[:count] for each in sums], axis=0).round(9)
    return total


def spins_among(simulation: object, allowed: Collection[Spin]) -> Counter[Spin]:
    """The simulated spins that a condition leaves."""
    seen = replayed(simulation).spins()
    kept = Counter({spin: seen[spin] for spin in allowed})
    if not kept.total():
        raise SetupError(
            "None of the simulated spins is one of these. Simulate more games, by the same rules."
        )
    return kept


def is_simulation(source: object) -> bool:
    # pandas objects and distributions have a `sample` too, which means something else.
    return isinstance(source, Simulated) and not hasattr(source, "iloc") and not hasattr(source, "chances")


def not_recorded(title: str) -> SetupError:
    return SetupError(f"A simulation keeps no record of this ({title}). Give a list of observations.")


def named(
    ax: Any, sources: tuple[object, ...], labelled: Mapping[str, object]
) -> tuple[Any, list[tuple[str, Any]]]:
    """The axes, which may have come first with no keyword, and each source with its name in a legend."""
    if ax is None and sources and hasattr(sources[0], "get_xlim"):
        ax, sources = sources[0], sources[1:]
    plain = [
        ("Simulated" if is_simulation(source) else getattr(type(source), "legend", "Observed"), source)
        for source in sources
        if source is not None
    ]
    return ax, [*plain, *labelled.items()]


def listed_observations(source: object) -> list[Any]:
    if isinstance(source, str | bytes | Mapping) or not isinstance(source, Iterable):
        raise SetupError(f"Compare with a simulation or a list of observations, not {brief(source)}.")
    if not (items := list(source)):
        raise SetupError("There are no observations to compare with: the list is empty.")
    return items


def numbers_in(source: object, *, whole: bool) -> NDArray[Any]:
    """Observations as a flat array. Blanks, as pandas reads them, are left out."""
    wanted = "whole numbers" if whole else "numbers"
    items = source if isinstance(source, np.ndarray) else listed_observations(source)
    try:
        numbers = np.asarray(items).ravel()
        if numbers.dtype.kind not in "iu":
            numbers = numbers.astype(float)
            numbers = numbers[~np.isnan(numbers)]
    except (TypeError, ValueError, OverflowError):
        raise SetupError(f"Observations are {wanted}, not {brief(source)}.") from None
    if numbers.size == 0:
        raise SetupError("There are no observations to compare with: the list is empty.")
    if numbers.dtype.kind == "f":
        odd = numbers[np.isinf(numbers) | (whole & (numbers != numbers.round()))]
        if odd.size:
            raise SetupError(f"Observations are {wanted}, not {odd[0]}.")
    return numbers
