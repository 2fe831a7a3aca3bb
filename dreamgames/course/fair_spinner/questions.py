"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose, explain, extension
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.fair_spinner.chi_square import LEVEL, SpinnerTest, binomial
from dreamgames.render.numbers import about, percent, trimmed
from dreamgames.wording import listed


def questions_for(test: SpinnerTest) -> tuple[Question, ...]:
    return (
        _relative_frequency(test),
        _expected_count(test),
        _score(),
        _conclusion(test),
        _type_one(),
        _in_words(),
        extension(_type_two()),
        extension(_critical_region(test)),
    )


def _relative_frequency(test: SpinnerTest) -> Question:
    spins, clocks = 2 * test.spins, 2 * test.expected[-1] + 4
    return ask(
        "1",
        f"You spin a spinner {spins} times. It shows a clock face {clocks} times. "
        "What is the **relative frequency** of the clock face?",
        Fraction(clocks, spins),
        skill="share-of-a-tally",
        hints=("Relative frequency describes what happened.", "Divide the count by the number of spins."),
        mistakes=(
            (
                test.fair[-1],
                "That is the probability for a fair spinner. Use the results of the spins.",
                M.THEORY_OR_DATA,
            ),
            (
                Fraction(clocks, spins - clocks),
                "The denominator is all the spins, not only the other faces.",
                M.ODDS,
            ),
            (
                Fraction(spins - clocks, spins),
                "That is the relative frequency of the other faces.",
                M.COMPLEMENT,
            ),
        ),
        solution=(Maths(f"{clocks}/{spins} {about(Fraction(clocks, spins))}"),),
    )


def _expected_count(test: SpinnerTest) -> Question:
    parts, clock = len(test.sectors), test.fair[-1]
    spins = 14 * test.spins
    return ask(
        "2",
        f"A fair spinner has {parts} equal parts, with a clock face on {clock * parts} of them. "
        f"A class spins it {spins} times. What is the **expected count** of the clock face?",
        spins * clock,
        "count",
        skill="count-if-fair",
        hints=("First find the probability of a clock face.", "Multiply it by the number of spins."),
        mistakes=(
            (
                test.expected[-1],
                f"That is for {test.spins} spins. With more spins, you expect more.",
                M.MISREADS,
            ),
            (
                Fraction(spins, 2),
                "“Clock face” and “not a clock face” are not equally likely here.",
                M.EQUALLY_LIKELY,
            ),
            (
                spins * (1 - clock),
                "That is the expected count of all the other faces together.",
                M.COMPLEMENT,
            ),
            (
                Fraction(spins, parts),
                "That is for one part. The clock face is on more than one.",
                M.MISSES_OUTCOMES,
            ),
        ),
        solution=(Maths(f"{spins} × {clock} = {spins * clock}"),),
    )


def _score() -> Question:
    counts, expected = (30, 18, 12), 20
    squares = [(count - expected) ** 2 for count in counts]
    score = Fraction(sum(squares), expected)
    return ask(
        "3",
        f"A spinner has three equal parts: red, blue and green. In {sum(counts)} spins, their counts are "
        f"{listed([str(count) for count in counts])}. Work out the **chi-square score**: the total of "
        "(O − E)² ÷ E for the three colours.",
        score,
        "number",
        skill="chi-square-score",
        hints=(
            f"Each expected count E is one third of {sum(counts)}.",
            f"For red, work out ({counts[0]} − {expected})² ÷ {expected}. Do the other two, and add.",
        ),
        mistakes=(
            (
                sum(squares),
                "That is the total of the squares. Divide each square by its expected count.",
                M.STOPS_EARLY,
            ),
            (0, "Positive and negative differences always add up to 0. Square each one first.", M.SIGNS),
            (
                sum(Fraction(square, count) for square, count in zip(squares, counts, strict=True)),
                "You divided by the observed counts. Divide by the expected counts.",
                M.THEORY_OR_DATA,
            ),
            (
                Fraction(sum(squares), sum(counts)),
                "Divide by the expected count, not by all the spins.",
                M.WRONG_TOTAL,
            ),
            (
                Fraction(squares[0], expected),
                "That is for red only. Every colour adds to the score.",
                M.MISSES_OUTCOMES,
            ),
        ),
        solution=(
            Maths(f"E = {sum(counts)} ÷ {len(counts)} = {expected}"),
            Maths(f"χ² = {' + '.join(f'{square}/{expected}' for square in squares)} = {trimmed(score)}"),
        ),
    )


def _conclusion(test: SpinnerTest) -> Question:
    score, critical, level = trimmed(test.critical + 3, 1), trimmed(test.critical), percent(LEVEL)
    return choose(
        "4",
        f"The null hypothesis is that a spinner is fair. Its chi-square score is {score}. At the {level} "
        f"significance level, the critical value is {critical}. What do you conclude?",
        "Reject it: there is evidence that the spinner is not fair",
        (
            "Reject it: this proves that the spinner is not fair",
            "A test never proves that. Some fair spinners score this much too.",
            M.PROOF,
        ),
        (
            "Do not reject it: a high score is a good result",
            "A high score means that the counts are far from their expected counts.",
            M.WRONG_TAIL,
        ),
        (
            f"The probability that the spinner is fair is {level}",
            f"That reverses the condition. {level} is how often a fair spinner is rejected.",
            M.SWAPS_CONDITION,
        ),
        letters="CABD",
        skill="test-conclusion",
        hints=("Is the score more than the critical value?", "Can a fair spinner ever score this much?"),
        solution=(
            f"{score} is more than {critical}, so reject the null hypothesis. A fair spinner rarely scores "
            "this much. That is evidence, but it is not proof.",
        ),
    )


def _type_one() -> Question:
    spinners, level = 400, percent(LEVEL)
    return ask(
        "5",
        f"A factory makes {spinners} spinners, and **all of them are fair**. It tests each one at the "
        f"{level} significance level. How many do you expect the test to reject?",
        spinners * LEVEL,
        "count",
        skill="fair-but-rejected",
        hints=(
            "A fair spinner can reach the critical value by luck.",
            "The significance level says how often that happens.",
        ),
        mistakes=(
            (0, "A fair spinner can reach the critical value, only by luck.", M.IGNORES_LUCK),
            (spinners * (1 - LEVEL), "That is the number that the test does not reject.", M.COMPLEMENT),
            (
                100 * LEVEL,
                f"That is the number in every 100. The factory tests {spinners}.",
                M.CHANCE_OR_COUNT,
            ),
        ),
        solution=(
            "The significance level is the probability that the test rejects a fair spinner.",
            Maths(f"{spinners} × {level} = {spinners * LEVEL}"),
        ),
    )


def _in_words() -> Question:
    return explain(
        "why",
        "Leo spins a spinner 30 times. He says: “The counts are not equal, so it is not fair.” "
        "Why may Leo be wrong? How could he check?",
        "A fair spinner almost never gives equal counts, because of luck. Leo should assume that it is "
        "fair, and "
        "work out the chi-square score. He has evidence only if the score reaches the critical value.",
        skill="test-conclusion",
        step="Fair does not mean equal counts",
        hints=("What did the tallies of the fair spinners look like?",),
    )


def _type_two() -> Question:
    spinners, rejected = 80, 52
    missed = Fraction(spinners - rejected, spinners)
    return ask(
        "6",
        f"You test {spinners} spinners at the {percent(LEVEL)} significance level. **All of them are "
        f"loaded** in the same way. The test rejects {rejected} of them. Use these results to estimate the "
        "probability of a **Type II error**.",
        missed,
        skill="kinds-of-error",
        hints=("In a Type II error, the test misses a loaded spinner.", "How many did the test miss?"),
        mistakes=(
            (
                1 - missed,
                "It is correct to reject a loaded spinner. Count the wrong decisions.",
                M.COMPLEMENT,
            ),
            (LEVEL, "That is for a Type I error, which can only happen to a fair spinner.", M.ERROR_TYPES),
            (
                1 - LEVEL,
                "The two kinds of error are not opposites. Use the results of the tests.",
                M.ERROR_TYPES,
            ),
        ),
        solution=(
            f"The test missed {spinners - rejected} of the {spinners} loaded spinners.",
            Maths(f"({spinners} − {rejected}) ÷ {spinners} {about(missed)}"),
        ),
    )


def _critical_region(test: SpinnerTest) -> Question:
    spins, level = test.spins, percent(LEVEL)
    exactly = [binomial(spins, count, test.fair[-1]) for count in range(spins + 1)]
    at_least = [sum(exactly[count:]) for count in range(spins + 1)]
    first = next(count for count, probability in enumerate(at_least) if probability <= LEVEL)
    given = [f"P(X ≥ {count}) = {percent(at_least[count], 2)}" for count in range(first - 2, first + 2)]
    return ask(
        "7",
        "Before you spin, you suspect that the clock face comes up **too often**. So you test only X, the "
        f"number of clock faces in {spins} spins. For a fair spinner, {listed(given)}. What is the smallest "
        f"value of X in the **critical region**, at the {level} significance level?",
        first,
        "count",
        bound="or more",
        skill="one-sided-test",
        hints=(
            f"For a fair spinner, the probability of the critical region must be {level} or less.",
            f"Go along the list until a probability is {level} or less.",
        ),
        mistakes=(
            (
                first - 1,
                f"That probability is more than {level}. Being near to {level} is not enough.",
                M.WRONG_TAIL,
            ),
            (
                first + 1,
                "That value is in the critical region, but a smaller value is in it too.",
                M.WRONG_TAIL,
            ),
            (
                test.expected[-1] + 1,
                "A fair spinner often gives more than the expected count.",
                M.IGNORES_LUCK,
            ),
        ),
        solution=(
            f"{given[1]}, which is more than {level}. {given[2]}, which is not. "
            f"So the critical region is X ≥ {first}.",
        ),
    )


def exit_question() -> Question:
    return choose(
        "exit",
        "A spinner has four equal parts. In 40 spins, their counts are 14, 7, 11 and 8. The chi-square score "
        "is 3, and the critical value is 7.81. What can you say?",
        "There is not enough evidence that the spinner is loaded",
        (
            "The spinner is loaded, because the counts are not equal",
            "A fair spinner’s counts vary too.",
            M.IGNORES_LUCK,
        ),
        (
            "The test proves that the spinner is fair",
            "A loaded spinner can get a low score, by luck.",
            M.PROOF,
        ),
        (
            "The spinner is loaded, because 14 is more than 7.81",
            "Compare the score with the critical value. Do not compare a count with it.",
            M.WRONG_TAIL,
        ),
        letters="BADC",
        skill="test-conclusion",
        hints=("Is the score more than the critical value?", "Can a loaded spinner get a low score?"),
        solution=(
            "3 is less than 7.81, so do not reject the null hypothesis. Fair spinners often give counts like "
            "these. The spinner may still have a small bias, which more spins could show.",
        ),
    )
