"""The worked mathematics."""

import math
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Grid, Maths
from dreamgames.course.fair_spinner.chi_square import FAR, LEVEL, SpinnerTest, binomial
from dreamgames.course.fair_spinner.class_test import score_grid
from dreamgames.course.fair_spinner.experiment import band_names, bands_of
from dreamgames.course.fair_spinner.extensions import extension_steps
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
        _assume(),
        _decide(test, example),
        *extension_steps(test, example),
    )


def _expected_counts(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    spins, clocks = test.spins, counts[-1]
    return WorkedStep(
        "Observed and expected counts",
        (
            "The **observed count** of a face is how many times it came up. Divide it by the number of spins "
            "to get its **relative frequency**.",
            Maths(f"clock face: {clocks}/{spins} {about(clocks / spins)}"),
            "The expected count is the number of spins times the probability.",
            Maths(f"clock face: {spins} × {test.fair[-1]} = {test.expected[-1]}"),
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
                f"A fair spinner’s counts ({FAR}+ means {FAR} or more)",
                (
                    ("All as expected", float(perfect), f"1 in {round(1 / perfect):,}"),
                    (f"Clock: {FAR}+ away", float(clock_is_far), percent(clock_is_far)),
                    (f"Any face: {FAR}+ away", any_is_far, percent(any_is_far)),
                ),
                frozenset({2}),
            ),
            f"You look at {len(test.faces)} counts, and any of them can be far from its expected count. "
            f"That happens to **{percent(any_is_far)}** of fair spinners, so it tells you very little.",
        ),
        ponder="How could you measure the differences of all the faces with one number?",
        ponder_answer="Find how far each count is from its expected count. Make them all positive, and add "
        "them up.",
    )


def _equals(value: Fraction) -> str:
    return f"{'=' if (100 * value).denominator == 1 else '≈'} {trimmed(value)}"


def _one_score(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    seen, expected, score = counts[-1], test.expected[-1], test.score(counts)
    return WorkedStep(
        "One score for the whole tally",
        (
            "Find O − E: each observed count minus its expected count. Square it, so that negative "
            "differences "
            f"count too. Then divide by E, because a difference of {FAR} matters less when E is large.",
            Maths(f"clock face: ({seen} − {expected})² ÷ {expected} {_equals(test.terms(counts)[-1])}"),
            "The total is the **chi-square score**, written χ². (Say “kai square”.) "
            "A larger score means a tally that is further from expected.",
            Maths(f"χ² = {' + '.join(map(trimmed, test.terms(counts)))} {_equals(score)}"),
            score_grid(test, counts, "The score of the spinner in step 1"),
        ),
        ponder="How could you find out whether a score is unusually large for a fair spinner?",
        ponder_answer="Test many spinners that you know are fair. See how often they score that much.",
    )


def _simulated_scores(test: SpinnerTest, bands: list[int]) -> WorkedStep:
    critical, high, level = trimmed(test.critical), bands[-1], percent(LEVEL)
    rows = zip(band_names(test), bands, strict=True)
    return WorkedStep(
        "How large is too large?",
        (
            f"A computer tested {SIMULATED_TESTS:,} fair spinners. Only {high:,} of them scored {critical} "
            "or more. "
            f"That is about {level}.",
            Bars(
                f"The scores of {SIMULATED_TESTS:,} simulated fair spinners",
                tuple((name, count, f"{count:,}") for name, count in rows),
                frozenset({len(bands) - 1}),
            ),
            f"So we call a score of {critical} or more too large. This line is the **critical value**. "
            "The robot used it.",
            f"About {level} of fair spinners still reach it, only by luck. This {level} is the "
            "**significance level**. Among 200 fair spinners, the test is wrong about this many:",
            Maths(f"200 × {level} = {200 * LEVEL}"),
        ),
    )


def _assume() -> WorkedStep:
    return WorkedStep(
        "Start by assuming that it is fair",
        (
            "A court starts by assuming that a person is innocent. It changes its mind only for strong "
            "evidence. A test does the same.",
            Grid(
                "A court and a test",
                ("", "Court", "Spinner test"),
                (
                    ("Assume", "Innocent", "Fair"),
                    ("Look at", "The evidence", "The score"),
                    ("Change your mind to", "Guilty", "Not fair"),
                ),
            ),
            "A hypothesis is an idea that you can test. The one that you assume is the **null hypothesis**: "
            "“the spinner is fair”.",
            "The other is the **alternative hypothesis**: “the spinner is not fair”.",
        ),
        ponder="A court does not have enough evidence. Does that prove that the person is innocent?",
        ponder_answer="No. They may be guilty, with too little evidence. In the same way, a low score does "
        "not prove that a spinner is fair.",
    )


def _decide(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    critical = trimmed(test.critical)
    return WorkedStep(
        "Reject, or do not reject",
        (
            "No. A test gives evidence, and never proof. To **reject** the null hypothesis is to stop "
            "assuming it. Compare the score with the critical value:",
            Grid(
                "The two results of a test",
                ("Score", "Null hypothesis", "What you say"),
                (
                    (f"{critical} or more", "Reject it", "There is evidence that it is not fair"),
                    (f"Under {critical}", "Do not reject it", "There is not enough evidence"),
                ),
            ),
            f"The spinner in step 1 scored {trimmed(test.score(counts))}. That is under {critical}, so do "
            "not reject "
            "the null hypothesis. There is not enough evidence that this spinner is loaded.",
        ),
    )
