"""The worked mathematics."""

from math import comb

from dreamgames.classroom.model import Bars, Branch, Grid, Maths, Tree, WorkedStep
from dreamgames.course.mind_readers.experiment import (
    CLASS,
    GUESSES,
    LUCK,
    MISS,
    SCORES,
    STAR,
    TAIL,
    chance_of_a_star,
)
from dreamgames.render.numbers import about, decimal, percent


def _raised(power: int) -> str:
    return str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def _tree(path: str = "") -> tuple[Branch, ...]:
    branches = []
    for letter, word, chance in (("R", "right", LUCK), ("W", "wrong", MISS)):
        whole = path + letter
        if len(whole) < 3:
            branches.append(Branch(str(chance), word, _tree(whole)))
        else:
            total = LUCK ** whole.count("R") * MISS ** whole.count("W")
            branches.append(Branch(str(chance), f"{whole}: {total}", marked=whole.count("R") == 2))
    return tuple(branches)


def worked_steps() -> tuple[WorkedStep, ...]:
    path, rest = LUCK**2 * MISS, GUESSES - STAR
    tail = range(STAR, GUESSES + 1)
    return (
        WorkedStep(
            "Suppose it is only luck",
            (
                "To judge a claim, first suppose that it is false, and see what would happen anyway. "
                "That dull explanation is the **null hypothesis**. Ours says that each guess is right with "
                f"chance {LUCK}, independently.",
                Tree("One round: three guesses, R for right and W for wrong", "Start", _tree()),
                f"Three paths have exactly two right, and each has the same chance, {path}.",
                Maths(f"P(2 right out of 3) = 3 × {path} = {3 * path}"),
            ),
            ponder=f"A tree for {GUESSES} guesses has {2**GUESSES} paths. "
            "What two numbers would save you from drawing it?",
        ),
        WorkedStep(
            "Count the paths",
            (
                "You need the chance of one path, and the number of paths. "
                f"A path with {STAR} right and {rest} wrong has chance ({LUCK}){_raised(STAR)} × "
                f"({MISS}){_raised(rest)}, in whatever order they come.",
                f"The number of ways to choose which {STAR} are right is “{GUESSES} choose {STAR}”: "
                "nCr on a calculator, or a row of Pascal’s triangle.",
                Grid(
                    f"Paths through {GUESSES} guesses",
                    ("Right", *map(str, SCORES)),
                    (("Paths", *(str(comb(GUESSES, k)) for k in SCORES)),),
                    ((f"{GUESSES} choose {STAR}", frozenset({(0, STAR)})),),
                ),
                Maths(
                    f"P(exactly {STAR}) = {comb(GUESSES, STAR)} × ({LUCK}){_raised(STAR)} × "
                    f"({MISS}){_raised(rest)} {about(SCORES[STAR])}"
                ),
                "Doing this for every score gives the **binomial distribution**.",
            ),
            ponder=f"A score of {STAR + 1} would have impressed us too. What should we add up?",
        ),
        WorkedStep(
            "How surprising is it?",
            (
                f"Every score from {STAR} up would have made a mind reader, so add the whole tail.",
                Bars(
                    "Scores by luck",
                    tuple((f"{k} right", float(p), percent(p)) for k, p in SCORES.items()),
                    frozenset(tail),
                ),
                Maths(f"P({STAR} or more) = {' + '.join(percent(SCORES[k]) for k in tail)} {about(TAIL)}"),
                "The chance that luck does **at least this well** is the **p-value**. "
                "By custom, a result with a p-value under 5% is called **significant**.",
            ),
            ponder=f"So a score of {STAR} is significant. But how many people took the test?",
        ),
        WorkedStep(
            "Many tickets in the raffle",
            (
                f"One student fails to reach {STAR} with chance {decimal(1 - TAIL, 4)}. "
                f"For the class to have no mind reader, all {CLASS} must fail.",
                Maths(
                    f"P(somebody does it) = 1 − {decimal(1 - TAIL, 4)}{_raised(CLASS)} "
                    f"{about(chance_of_a_star(CLASS))}"
                ),
                Bars(
                    "Chance that luck alone finds a mind reader among…",
                    tuple(
                        (f"{n} tested", chance_of_a_star(n), percent(chance_of_a_star(n)))
                        for n in (1, 5, CLASS, 100)
                    ),
                    frozenset({2}),
                ),
                "It is surprising if **you** do it. It is no surprise if **somebody** does. "
                "Testing many and reporting the best is the trap of **multiple comparisons**.",
            ),
            ponder="Your class’s champion insists that their gift is real. What would be a fair test?",
        ),
        WorkedStep(
            "Test the winner again",
            (
                "Name the champion first, then give them a fresh test. "
                f"Now there is only one ticket in the raffle, and {percent(TAIL)} means what it says.",
                Maths(f"expected score by luck = {GUESSES} × {LUCK} = {GUESSES * LUCK}"),
                "That is what to expect of a lucky champion next time, the same as for anybody else. "
                "Their luck is not punished. It just does not come with them. "
                "This is **regression to the mean**, and it is why scientists repeat experiments.",
            ),
        ),
    )
