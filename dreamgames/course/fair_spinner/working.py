"""The worked mathematics."""

import math
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Grid, Maths
from dreamgames.course.fair_spinner.chi_square import FAR, LEAST_EXPECTED, LEVEL, SpinnerTest, binomial
from dreamgames.course.fair_spinner.class_test import conclusion, score_grid
from dreamgames.course.fair_spinner.experiment import band_names, bands_of
from dreamgames.render.numbers import about, percent, trimmed

SIMULATED_TESTS = 10_000


def worked_steps(test: SpinnerTest) -> tuple[WorkedStep, ...]:
    tallies = test.fair_tallies(SIMULATED_TESTS, seed=1)
    # An ordinary fair tally that looks suspicious, because it has too many clock faces.
    example = next(
        counts
        for counts in map(np.ndarray.tolist, tallies)
        if counts[-1] == test.expected[-1] + FAR and not test.rejects(counts)
    )
    bands = np.bincount(bands_of(test, tallies)).tolist()
    return (
        _expected_counts(test, example),
        _unequal_counts(test),
        _one_score(test, example),
        _simulated_scores(test, bands),
        _the_test(test, example),
        _two_errors(test),
    )


def _expected_counts(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    spins, clocks = test.spins, counts[-1]
    return WorkedStep(
        "Observed and expected counts",
        (
            "The **observed count** of a face is how many times it came up. Its **relative frequency** is "
            "that count divided by the number of spins.",
            Maths(f"relative frequency of the clock face = {clocks}/{spins} {about(clocks / spins)}"),
            "The **expected count** is the number of spins times the probability. It is the mean count over "
            "many tests. Exams also call it the expected frequency.",
            Maths(f"expected count of the clock face = {spins} × {test.fair[-1]} = {test.expected[-1]}"),
            Grid(
                f"One spinner, spun {spins} times",
                ("Face", *test.names),
                (("Observed", *map(str, counts)), ("Expected", *map(str, test.expected))),
            ),
        ),
    )


def _unequal_counts(test: SpinnerTest) -> WorkedStep:
    spins, expected = test.spins, test.expected[-1]
    near = range(expected - FAR + 1, expected + FAR)
    clock_is_far = 1 - sum(binomial(spins, count, test.fair[-1]) for count in near)
    perfect = math.factorial(spins) * math.prod(
        probability**count / math.factorial(count)
        for probability, count in zip(test.fair, test.expected, strict=True)
    )
    any_is_far = test.far_probability()
    return WorkedStep(
        "Fair does not mean equal counts",
        (
            "A fair spinner has equal **probabilities** for its equal parts. Its counts still vary. A "
            f"computer can add up the probabilities of all the possible tallies of {spins} spins.",
            Bars(
                "Exact probabilities for a fair spinner",
                (
                    ("Every count is as expected", float(perfect), f"1 in {round(1 / perfect):,}"),
                    (f"The clock face is {FAR} or more away", float(clock_is_far), percent(clock_is_far)),
                    (f"At least one face is {FAR} or more away", any_is_far, percent(any_is_far)),
                ),
                frozenset({2}),
            ),
            f"You look at {len(test.faces)} counts, and any of them can be far from its expected count. "
            f"If you reject every spinner like that, you reject **{percent(any_is_far)}** of the fair ones.",
        ),
        ponder="How could you measure the differences of all the faces with one number?",
    )


def _equals(value: Fraction) -> str:
    return f"{'=' if (100 * value).denominator == 1 else '≈'} {trimmed(value)}"


def _one_score(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    seen, expected, score = counts[-1], test.expected[-1], test.score(counts)
    return WorkedStep(
        "One score for the whole tally",
        (
            "For each face, find observed minus expected, O − E. Square it, so that negative differences "
            f"count too. Then divide by E, because a difference of {FAR} matters less when E is large.",
            Maths(f"clock face: ({seen} − {expected})² ÷ {expected} {_equals(test.terms(counts)[-1])}"),
            "The total is the **chi-square score**, written χ². (Say “kai square”. Exams call it the test "
            "statistic.) A larger score means a tally that is further from expected.",
            Maths(f"χ² = {' + '.join(map(trimmed, test.terms(counts)))} {_equals(score)}"),
            score_grid(test, counts, "The score of the spinner in step 1"),
        ),
        ponder="How could you find out whether a score is unusually large for a fair spinner?",
    )


def _simulated_scores(test: SpinnerTest, bands: list[int]) -> WorkedStep:
    critical, high = trimmed(test.critical), bands[-1]
    rows = zip(band_names(test), bands, strict=True)
    return WorkedStep(
        "Simulate many fair spinners",
        (
            f"A computer tested {SIMULATED_TESTS:,} fair spinners. Few of them scored {critical} or more.",
            Bars(
                f"The scores of {SIMULATED_TESTS:,} simulated fair spinners",
                tuple((name, count, f"{count:,}") for name, count in rows),
                frozenset({len(bands) - 1}),
            ),
            Maths(f"{high}/{SIMULATED_TESTS:,} {about(Fraction(high, SIMULATED_TESTS))}"),
            f"About {percent(LEVEL)} of fair spinners reach {critical}. We call {critical} the **critical "
            f"value**. The scores of {critical} or more are the **critical region**.",
            "In an exam, you find the critical value in a table. You need the **degrees of freedom**: the "
            "number of counts, minus 1. (The last count is not free, because the total is fixed.)",
            Maths(f"degrees of freedom = {len(test.faces)} − 1 = {test.freedom}"),
            f"The table works when every expected count is {LEAST_EXPECTED} or more.",
        ),
    )


def _the_test(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    accepted = test.accepted_scores(test.fair, test.spins)
    p_value = 1 - sum(probability for score, probability in accepted.items() if score < test.score(counts))
    return WorkedStep(
        "Carry out the test",
        (
            "**First,** state the **null hypothesis**, which is the claim that you test: the spinner is "
            "fair. The **alternative hypothesis** is that it is **biased**: it is not fair.",
            "**Second,** choose the **significance level** before you spin. It is the probability of the "
            f"critical region for a fair spinner. We use {percent(LEVEL)}.",
            "**Third,** spin and work out the score. If it is in the critical region, **reject** the null "
            "hypothesis. If not, do not reject it.",
            f"**Last,** say what that means. Take the spinner in step 1. {conclusion(test, counts)}",
            f"A fair spinner scores that much or more with probability {percent(p_value)}. This is the "
            f"**p-value**. You reject the null hypothesis when it is {percent(LEVEL)} or less.",
            "Now test the class’s real spinners in the same way. Add their tallies, face by face. The "
            "expected counts grow with the number of spins. The critical value stays the same.",
        ),
        ponder="The test can be wrong in two different ways. What are they?",
    )


def _two_errors(test: SpinnerTest) -> WorkedStep:
    loaded, rows = test.loaded(len(test.faces) - 1), []
    for spins in (test.spins, 2 * test.spins, 3 * test.spins):
        type_one = test.rejection_probability(test.fair, spins)
        type_two = 1 - test.rejection_probability(loaded, spins)
        rows.append((str(spins), percent(type_one), percent(type_two)))
    return WorkedStep(
        "Two kinds of error",
        (
            "**Type I error:** the null hypothesis is true, but you reject it. You call a fair spinner "
            "loaded. Its probability is about the significance level.",
            "**Type II error:** the null hypothesis is false, but you do not reject it. You miss a loaded "
            f"spinner. In this table, the loaded spinner shows a clock face with probability {loaded[-1]}, "
            f"and not {test.fair[-1]}.",
            Grid(
                "The exact probability of each error",
                ("Spins", "Fair spinner: Type I", "Loaded spinner: Type II"),
                tuple(rows),
            ),
            "A higher critical value gives fewer Type I errors, but more Type II errors. More spins give "
            "fewer Type II errors at the same significance level.",
        ),
    )
