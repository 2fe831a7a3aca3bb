"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Bars, Branch, Grid, Maths, Tree
from dreamgames.course.fake_spins.experiment import SPINS, chance_of_run
from dreamgames.render.numbers import about, percent


def worked_steps(p: Fraction, dry: int) -> tuple[WorkedStep, ...]:
    q, bottom = 1 - p, p.denominator**2
    crowd = 10_000
    waiting = round(crowd * q**dry)

    def second(first: Fraction, marked: bool) -> tuple[Branch, ...]:
        return (
            Branch(str(p), f"clock face: {first * p * bottom}/{bottom}"),
            Branch(str(q), f"number: {first * q * bottom}/{bottom}", marked=marked),
        )

    lengths = (dry, dry + dry // 2 + 1, 2 * dry, 3 * dry)
    runs = [chance_of_run(q, length) for length in lengths]
    lots = p.denominator * 2
    first = (Branch(str(p), "clock face", second(p, False)), Branch(str(q), "number", second(q, True)))
    return (
        WorkedStep(
            "Earlier spins do not change the spinner",
            (
                "Look at the spinner after a long gap. It has the same faces and the same arrow.",
                "Two events are **independent** when one does not change the probability of the other. "
                "Separate spins are independent. In this **tree diagram**, the probabilities for the second "
                "spin are the same after each result of the first spin.",
                "Taking two sweets from a bag is different. If you keep the first, the bag has changed.",
                Tree("Two spins", "Start", first),
            ),
            ponder="How do you find the fraction at the end of each path?",
            ponder_answer="Multiply the two probabilities along the path.",
        ),
        WorkedStep(
            "Multiply along the path",
            (
                f"The first spin is a number in {q} of all trials. In {q} of those trials, the second spin "
                "is also a number. To find a fraction of a fraction, multiply.",
                Maths(f"P(number and number) = {q} × {q} = {q * q}"),
                "For independent events, **P(A and B) = P(A) × P(B)**. This also works for more events.",
                Maths(f"P({dry} numbers) = {' × '.join([str(q)] * dry)} {about(q**dry)}"),
                f"For {dry + 1} numbers, it is {percent(q ** (dry + 1))}. Longer gaps are less likely.",
            ),
            ponder=f"Longer gaps are less likely. So is a clock face more likely after {dry} numbers?",
            ponder_answer="No. Those spins have already happened, and the spinner is the same. "
            f"The probability is still {p}.",
        ),
        WorkedStep(
            "The next spin after a gap",
            (
                f"Imagine that {crowd:,} people each spin {dry} times. We expect about {waiting:,} of them "
                "to get no clock face. Now only those people spin again, with the same spinner.",
                Grid(
                    f"The next spin for those {waiting:,} people",
                    ("Next spin", "People", "Proportion"),
                    (
                        ("Clock face", f"{round(waiting * p):,}", percent(p)),
                        ("Number", f"{waiting - round(waiting * p):,}", percent(q)),
                    ),
                    (("the probability that you were asked to predict", frozenset({(0, 1)})),),
                ),
                Maths(f"P(clock face after {dry} numbers) = {p}"),
                "A long gap is unlikely **before it starts**. But these spins have already happened, and "
                "they do not change the next spin. Believing that they do is a mistake called the "
                "**gambler’s fallacy**.",
            ),
            ponder="A person with this belief writes a fake list. What will be wrong with it?",
            ponder_answer="Its gaps will be too short, and its clock faces will be too evenly spread.",
        ),
        WorkedStep(
            "Real lists have long gaps",
            (
                f"In a fake list, people often write a clock face about once in every {dry + 1} spins. "
                f"In {SPINS} real spins, a gap can start in many places, so long gaps are common.",
                Bars(
                    f"Real lists of {SPINS} spins with a gap of at least…",
                    tuple((f"{n} spins", run, percent(run)) for n, run in zip(lengths, runs, strict=True)),
                ),
                f"Also, {percent(chance_of_run(p, 2))} of real lists have two clock faces together. "
                "A list with no long gaps and no repeats may be fake.",
            ),
            ponder="There are no extra clock faces after a gap. So how does the relative frequency get close "
            "to the probability?",
            ponder_answer="An early gap stays the same size, but it becomes a smaller and smaller part of "
            "all the spins.",
        ),
        WorkedStep(
            "With more spins, an early gap matters less",
            (
                f"Suppose that your first {lots} spins have no clock face. After that, you expect the usual "
                f"proportion of clock faces, and no extra ones. But those {lots} spins become a very small "
                "part of all your spins.",
                Grid(
                    f"After {lots} spins with no clock face",
                    ("More spins", "Expected clock faces", "Proportion of all spins"),
                    tuple(
                        (f"{n:,}", f"{int(n * p):,}", percent(n * p / (n + lots)))
                        for n in (lots, lots * 10, lots * 1000)
                    ),
                ),
                "To find an expected total, add what you already have to what you expect from the spins "
                "that "
                f"are left: 0 + {lots * 10} × {p} = {int(lots * 10 * p)}.",
            ),
            ponder="Earlier spins never change a spinner. So why did they help with the hidden spinner?",
            ponder_answer="We did not know its faces. The results were evidence about them.",
        ),
        WorkedStep(
            "Results are evidence",
            (
                "When you cannot see a spinner, its results are **evidence** about its faces. Use all the "
                "results, not only the last few.",
                "A hidden spinner with six equal faces shows 29 clock faces in 60 spins.",
                Maths("relative frequency = 29/60, which is close to 3/6"),
                "So it probably has 3 clock faces. Earlier spins help you to **estimate** a probability. "
                "They never change it.",
            ),
            ponder=f"Go back to your own spinner. Is the probability of at least one clock face in two spins "
            f"{p} + {p}?",
            ponder_answer="No. That counts two clock faces twice. "
            f"The probability is 1 − {q} × {q} = {1 - q * q}.",
        ),
        WorkedStep(
            "At least one",
            (
                "**At least one** means one or more. Three paths have at least one clock face. Only the "
                "marked path has none.",
                Tree("Two spins", "Start", first),
                "So find the probability of none, and subtract it from 1. "
                "This works for any number of spins.",
                Maths(f"P(no clock face) = {q} × {q} = {q * q}"),
                Maths(f"P(at least one) = 1 − {q * q} = {1 - q * q}"),
            ),
        ),
    )
