"""The chi-square test of one spinner, and the exact probabilities of its results."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Floats, Trials
from dreamgames.engine.rules import CLASSIC, Rules
from dreamgames.engine.spinners import CLOCK, rank

# The smallest expected count for which the test's critical values can be trusted.
LEAST_EXPECTED = 5
LEVEL = Fraction(1, 20)
# A count is far from its expected count when the difference is this or more.
FAR = 3
# On this proportion of its spins, a loaded spinner goes straight to its favourite face.
LOAD = Fraction(1, 4)


class SpinnerTest:
    """It tests the left spinner, unless only the right one has a clock face.

    `faces` are the different faces, with the clock face last. Counts come in that order.
    """

    def __init__(self, rules: Rules) -> None:
        from scipy.special import chdtri

        self.side = 0 if CLOCK in rules.spinners[0] else 1
        self.sectors = rules.spinners[self.side]
        self.faces = sorted(set(self.sectors), key=rank)
        self.names = tuple(str(face).capitalize() for face in self.faces)
        self.both_alike = Counter(rules.spinners[0]) == Counter(rules.spinners[1])
        self.is_like_a_die = Counter(self.sectors) == Counter(CLASSIC.spinners[0])
        self.fair = [Fraction(self.sectors.count(face), len(self.sectors)) for face in self.faces]
        self.spins = LEAST_EXPECTED * len(self.sectors)
        self.expected = [int(self.spins * each) for each in self.fair]
        self.freedom = len(self.faces) - 1
        # To two places, as tables print it.
        self.critical = Fraction(round(100 * chdtri(self.freedom, float(LEVEL))), 100)

    def loaded(self, favourite: int) -> list[Fraction]:
        """Each face's probability, on a spinner loaded towards `faces[favourite]`."""
        return [(1 - LOAD) * each + LOAD * (index == favourite) for index, each in enumerate(self.fair)]

    def terms(self, counts: Sequence[int]) -> list[Fraction]:
        expected = [sum(counts) * each for each in self.fair]
        return [(seen - due) ** 2 / due for seen, due in zip(counts, expected, strict=True)]

    def score(self, counts: Sequence[int]) -> Fraction:
        return sum(self.terms(counts), Fraction())

    def rejects(self, counts: Sequence[int]) -> bool:
        return self.score(counts) >= self.critical

    def scores(self, counts: Trials) -> Floats:
        """For many tallies of `spins` spins. Rounding keeps a score of exactly 6 from becoming 5.999."""
        scores: Floats = ((counts - self.expected) ** 2 / self.expected).sum(axis=1).round(9)
        return scores

    def fair_tallies(self, count: int, seed: int) -> Trials:
        return np.random.default_rng(seed).multinomial(self.spins, np.array(self.fair, float), count)

    def far_probability(self) -> float:
        """That a fair spinner has at least one count far from its expected count."""
        none_far = _low_totals(self.fair, self.spins, lambda face, n: abs(n - self.expected[face]) >= FAR, 1)
        return 1 - none_far[0]

    def accepted_scores(self, probabilities: Sequence[Fraction], spins: int) -> dict[Fraction, float]:
        """The probability of each score below the critical value. `spins` is a multiple of a test's."""
        expected = [int(spins * each) for each in self.fair]
        scale = math.lcm(*expected)

        def scaled_term(face: int, count: int) -> int:
            return (count - expected[face]) ** 2 * scale // expected[face]

        totals = _low_totals(probabilities, spins, scaled_term, math.ceil(self.critical * scale))
        return {Fraction(total, scale): probability for total, probability in totals.items()}

    def rejection_probability(self, probabilities: Sequence[Fraction], spins: int) -> float:
        return 1 - sum(self.accepted_scores(probabilities, spins).values())


def binomial(trials: int, successes: int, probability: Fraction) -> Fraction:
    return math.comb(trials, successes) * probability**successes * (1 - probability) ** (trials - successes)


def _low_totals(
    probabilities: Sequence[Fraction], spins: int, cost: Callable[[int, int], int], limit: int
) -> dict[int, float]:
    """The probability of each total of `cost(face, count)` below `limit`, over every possible tally.

    A tally's probability is spins! times the product of p**count / count!, so it builds up face by face.
    """
    # For each total so far, a weight for each number of spins used so far.
    weights = {0: np.eye(1, spins + 1)[0]}
    for face, probability in enumerate(probabilities):
        grown: dict[int, Floats] = defaultdict(lambda: np.zeros(spins + 1))
        for count in range(spins + 1):
            if (added := cost(face, count)) >= limit:
                continue
            # Scaling by spins**count keeps the weights within a float's range.
            weight = float((spins * probability) ** count / math.factorial(count))
            for total, used in weights.items():
                if total + added < limit:
                    grown[total + added][count:] += weight * used[: spins + 1 - count]
        weights = grown
    unscale = math.factorial(spins) / spins**spins
    return {total: float(used[spins]) * unscale for total, used in weights.items()}
