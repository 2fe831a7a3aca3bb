"""The worked mathematics."""

from math import comb

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Branch, Grid, Maths, Tree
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


def raised(power: int) -> str:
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
                "To test a claim, first assume that it is false. "
                "This assumption is the **null hypothesis**. Ours says that each guess is right with "
                f"probability {LUCK}. It also says that the guesses are **independent**: one does not "
                "affect another.",
                Tree("One round: three guesses, R for right and W for wrong", "Start", _tree()),
                "Multiply along a path to find its probability. "
                f"Three paths have exactly two right, and each has the same probability, {path}.",
                Maths(f"P(2 right out of 3) = 3 × {path} = {3 * path}"),
            ),
            ponder=f"A tree for {GUESSES} guesses has {2**GUESSES} paths. "
            "Which two numbers do you need, so that you do not have to draw it?",
            ponder_answer="The probability of one path, and the number of paths that give the score.",
        ),
        WorkedStep(
            "Count the paths",
            (
                "You need the probability of one path, and the number of paths. "
                f"Every path with {STAR} right and {rest} wrong has probability ({LUCK}){raised(STAR)} "
                f"× ({MISS}){raised(rest)}.",
                f"The number of ways to choose which {STAR} guesses are right is called “{GUESSES} "
                f"choose {STAR}”. Use nCr on a calculator, or this table.",
                Grid(
                    f"Paths through {GUESSES} guesses",
                    ("Right", *map(str, SCORES.values)),
                    (("Paths", *(str(comb(GUESSES, k)) for k in range(GUESSES + 1))),),
                    ((f"{GUESSES} choose {STAR}", frozenset({(0, STAR)})),),
                ),
                Maths(
                    f"P(exactly {STAR}) = {comb(GUESSES, STAR)} × ({LUCK}){raised(STAR)} × "
                    f"({MISS}){raised(rest)} {about(SCORES[STAR])}"
                ),
                "Doing this for every score gives the **binomial distribution**.",
            ),
            ponder=f"A score of {STAR + 1} also makes you a “mind reader”. "
            "Which probabilities should we add?",
            ponder_answer=f"The probabilities of {STAR} and of every higher score, up to {GUESSES}.",
        ),
        WorkedStep(
            "How surprising is it?",
            (
                f"Every score of {STAR} or more makes you a “mind reader”, so add all their probabilities.",
                Bars(
                    "Scores by luck",
                    tuple((f"{k} right", float(p), percent(p)) for k, p in SCORES.items()),
                    frozenset(tail),
                ),
                Maths(f"P({STAR} or more) = {' + '.join(percent(SCORES[k]) for k in tail)} {about(TAIL)}"),
                "The **p-value** is the probability of this score **or more**, if the null hypothesis "
                "is true. A result with a p-value under 5% is usually called **significant**.",
            ),
            ponder=f"So a score of {STAR} is significant. But how many people took the test?",
            ponder_answer="The whole class did. With so many tries, somebody will probably be lucky.",
        ),
        WorkedStep(
            "Many people take the test",
            (
                f"In a class of {CLASS}, the expected number of “mind readers” is {CLASS} × "
                f"{decimal(TAIL, 2)} ≈ {decimal(CLASS * TAIL, 2)}. "
                f"One student scores less than {STAR} with probability {decimal(1 - TAIL, 4)}. "
                f"The class has no “mind reader” only if all {CLASS} students score less than {STAR}.",
                Maths(
                    f"P(at least one “mind reader”) = 1 − {decimal(1 - TAIL, 4)}{raised(CLASS)} "
                    f"{about(chance_of_a_star(CLASS))}"
                ),
                Bars(
                    "Probability of at least one “mind reader”, by luck",
                    tuple(
                        (f"{n} tested", chance_of_a_star(n), percent(chance_of_a_star(n)))
                        for n in (1, 5, CLASS, 100)
                    ),
                    frozenset({2}),
                ),
                "It is surprising if **you** do it. It is not surprising if **somebody** does it. "
                "If you test many people and report only the best, luck looks like skill. "
                "This is the problem of **multiple comparisons**.",
            ),
            ponder="Your class’s winner says that they really can read minds. What would be a fair test?",
            ponder_answer="Choose that student first, and then give them a new test.",
        ),
        WorkedStep(
            "Test the winner again",
            (
                "Choose the winner first. Then give them a new test. "
                f"Only one person takes it, so the probability of {STAR} or more by luck is "
                f"{percent(TAIL)} again.",
                Maths(f"expected score by luck = {GUESSES} × {LUCK} = {GUESSES * LUCK}"),
                "A lucky winner has the same expected score as everybody else. "
                "So their second score is usually lower than their first. "
                "This is **regression to the mean**. It is one reason why scientists repeat "
                "experiments.",
            ),
        ),
    )
