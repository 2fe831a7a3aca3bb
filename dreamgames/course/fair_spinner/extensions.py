"""Beyond the fifty minutes: the two kinds of error, a test of one face, and the exam's other words."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Grid, Maths
from dreamgames.course.fair_spinner.chi_square import LEAST_EXPECTED, LEVEL, SpinnerTest, binomial
from dreamgames.render.numbers import percent, trimmed

_TOSSES = 10


def extension_steps(test: SpinnerTest, counts: list[int]) -> tuple[WorkedStep, ...]:
    return _two_errors(test), _one_face(), _exam_words(test, counts)


def _two_errors(test: SpinnerTest) -> WorkedStep:
    loaded, rows = test.loaded(len(test.faces) - 1), []
    for spins in (test.spins, 2 * test.spins, 3 * test.spins):
        type_one = test.rejection_probability(test.fair, spins)
        type_two = 1 - test.rejection_probability(loaded, spins)
        rows.append((str(spins), percent(type_one), percent(type_two)))
    return WorkedStep(
        "Two kinds of error",
        (
            "**Type I error:** the spinner is fair, but the test rejects it. Its probability is about the "
            "significance level.",
            "**Type II error:** the spinner is loaded, but the test misses it. In this table, the loaded "
            f"spinner shows a clock face with probability {loaded[-1]}, and not {test.fair[-1]}.",
            Grid(
                "The exact probability of each error",
                ("Spins", "Fair spinner: Type I", "Loaded spinner: Type II"),
                tuple(rows),
            ),
            "A higher critical value gives fewer Type I errors, but more Type II errors. More spins give "
            "fewer Type II errors at the same significance level.",
        ),
        extension=True,
    )


def _one_face() -> WorkedStep:
    exactly = [binomial(_TOSSES, heads, Fraction(1, 2)) for heads in range(_TOSSES + 1)]
    tails = {heads: sum(exactly[heads:], Fraction()) for heads in range(7, _TOSSES + 1)}
    first = next(heads for heads, tail in tails.items() if tail <= LEVEL)
    level = percent(LEVEL)
    return WorkedStep(
        "Test one face",
        (
            f"You think that a coin shows heads too often, so you toss it {_TOSSES} times. X is the number "
            "of heads. "
            "Only a high X is evidence, so this is a **one-sided test**. It needs no chi-square score.",
            Bars(
                "Probabilities for a fair coin",
                tuple((f"X ≥ {heads}", float(tail), percent(tail)) for heads, tail in tails.items()),
                frozenset({list(tails).index(first)}),
            ),
            "The results that make you reject the null hypothesis are the **critical region**. "
            f"Go down the list, and stop at the first probability that is {level} or less.",
            f"{percent(tails[first - 1])} is more than {level}, and {percent(tails[first])} is not.",
            Maths(f"critical region: X ≥ {first}"),
        ),
        extension=True,
    )


def _exam_words(test: SpinnerTest, counts: list[int]) -> WorkedStep:
    accepted, score = test.accepted_scores(test.fair, test.spins), test.score(counts)
    p_value = 1 - sum(probability for each, probability in accepted.items() if each < score)
    return WorkedStep(
        "Two more words for exams",
        (
            "In an exam, you find the critical value in a table. You need the **degrees of freedom**: the "
            "number of counts, minus 1. (The last count is not free, because the total is fixed.)",
            Maths(f"degrees of freedom = {len(test.faces)} − 1 = {test.freedom}"),
            f"The table works when every expected count is {LEAST_EXPECTED} or more.",
            f"The spinner in step 1 scored {trimmed(score)}. A fair spinner scores that much or more with "
            "probability "
            f"{percent(p_value)}. This is the **p-value**. You reject the null hypothesis when it is "
            f"{percent(LEVEL)} or less.",
        ),
        extension=True,
    )
