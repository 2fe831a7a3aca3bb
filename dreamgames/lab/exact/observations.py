"""What can be drawn over an exact answer: a simulation, or observations that somebody typed."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from dreamgames.engine.board import Position
from dreamgames.engine.spinners import Spin
from dreamgames.errors import SetupError, brief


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
    # pandas objects have a `sample` too, which means something else.
    return isinstance(source, Simulated) and not hasattr(source, "iloc")


def not_recorded(title: str) -> SetupError:
    return SetupError(f"A simulation keeps no record of this ({title}). Give a list of observations.")


def named(
    ax: Any, sources: tuple[object, ...], labelled: Mapping[str, object]
) -> tuple[Any, list[tuple[str, Any]]]:
    """The axes, which may have come first with no keyword, and each source with its name in a legend."""
    if ax is None and sources and hasattr(sources[0], "get_xlim"):
        ax, sources = sources[0], sources[1:]
    plain = [
        ("Simulated" if is_simulation(source) else "Observed", source)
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


def whole_numbers(source: object) -> NDArray[Any]:
    """Observations as a flat array. Blanks, as pandas reads them, are left out."""
    items = source if isinstance(source, np.ndarray) else listed_observations(source)
    try:
        numbers = np.asarray(items).ravel()
        if numbers.dtype.kind not in "iu":
            numbers = numbers.astype(float)
            numbers = numbers[~np.isnan(numbers)]
    except (TypeError, ValueError, OverflowError):
        raise SetupError(f"Observations are whole numbers, not {brief(source)}.") from None
    if numbers.size == 0:
        raise SetupError("There are no observations to compare with: the list is empty.")
    if numbers.dtype.kind == "f" and (odd := numbers[(numbers != numbers.round()) | np.isinf(numbers)]).size:
        raise SetupError(f"Observations are whole numbers, not {odd[0]}.")
    return numbers
