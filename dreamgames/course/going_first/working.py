"""The worked mathematics."""

from dreamgames.classroom.lessons.writing import margin
from dreamgames.classroom.model import Bars, Grid, Maths, WorkedStep
from dreamgames.course.going_first.experiment import FAIR, MANY, PLACES, STUDY
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import counted


def worked_steps(
    rules: Rules, cards: list[float], shares: list[float], edge: float, needed: int
) -> tuple[WorkedStep, ...]:
    luck = odds().guesser(STUDY, FAIR)
    extra = sum(float(chance) for turns, chance in odds(rules).length().items() if turns % 4)
    sizes = (STUDY, 100, 1_000, 10_000)
    return (
        WorkedStep(
            "What a fair game looks like",
            (
                "Suppose that the game is perfectly fair, and leave ties aside. "
                f"Here is how often the first player would win in a study of {STUDY} games.",
                Bars(
                    f"First player’s wins in {STUDY} fair games",
                    tuple((counted(k, "win"), float(luck[k]), percent(luck[k])) for k in range(8)),
                    frozenset(range(4, 8)),
                ),
                f"In {percent(luck.at_least(4))} of studies they win 40% or more, and in "
                f"{percent(luck.at_most(1))} they win 10% or less. Both make good headlines, and both are "
                "pure luck. The gap between a sample and the truth is **sampling error**.",
            ),
            ponder="How could you say, in one number, how far off a study is likely to be?",
        ),
        WorkedStep(
            "The size of the wobble",
            (
                "The **standard error** is a study’s typical distance from the truth. "
                "For a share p, measured in n games:",
                Maths("standard error = √(p × (1 − p) ÷ n)"),
                Maths(f"with {STUDY} games: √(0.25 × 0.75 ÷ {STUDY}) ≈ {percent(margin(0.25, STUDY) / 2)}"),
                "In all but tiny studies, the result lands within **two** standard errors of the truth about "
                "95 times in 100. That distance is the **margin of error**.",
            ),
            ponder="If the result is usually near the truth, what can you say about the truth, "
            "given the result?",
        ),
        WorkedStep(
            "An honest answer is a range",
            (
                "Reach out one margin on each side of your result, and you will usually catch the truth. "
                "That range is a **95% confidence interval**. Suppose that the first player wins 30% of the "
                "games in a study.",
                Grid(
                    "The same 30%, from studies of different sizes",
                    ("Games", "Margin", "Interval", "Could it be a fair 25%?"),
                    tuple(
                        (
                            f"{n:,}",
                            f"± {percent(margin(0.3, n))}",
                            f"{percent(0.3 - margin(0.3, n))} to {percent(0.3 + margin(0.3, n))}",
                            "Yes" if margin(0.3, n) > 0.05 else "No",
                        )
                        for n in sizes
                    ),
                ),
                "“Yes” does not show that the game is fair. It shows that the study was too small to tell.",
            ),
            ponder="The games went up 100 times, from 100 to 10,000. What happened to the margin?",
        ),
        WorkedStep(
            "How many games is enough?",
            (
                "It shrank only 10 times, because of the square root. Precision is expensive.",
                Bars(
                    f"Share of wins in {MANY:,} simulated games, each within about "
                    f"{percent(margin(0.25, MANY))}",
                    tuple(
                        (place, share, percent(share)) for place, share in zip(PLACES, shares, strict=True)
                    ),
                    frozenset({0}),
                ),
                f"A huge simulation shows a real edge: about {decimal(100 * edge)} percentage points "
                "above a fair 25%. "
                "To make the margin that small, turn the formula round.",
                Maths(f"n = 4 × 0.25 × 0.75 ÷ {decimal(edge)}² ≈ {needed:,} games"),
                "Even then, a study would spot the edge only about half the time. "
                "Three games with your cousin prove nothing.",
            ),
            ponder="The simulation shows that there is an edge. But where does it come from?",
        ),
        WorkedStep(
            "Why first is better",
            (
                "Midnight stops the game at once, even in the middle of a round. "
                f"In {percent(extra)} of games the first player has had one more turn than the fourth, and "
                "it is never the other way round.",
                "Nobody blocks anybody, so a computer can follow every path that one player might take, and "
                "find their expected cards **exactly**, with no sampling error at all.",
                Grid(
                    "Exact expected cards",
                    ("Place", *PLACES),
                    (("Cards", *(f"{each:.3f}" for each in cards)),),
                ),
                Maths(f"{cards[0]:.3f} − {cards[3]:.3f} ≈ {decimal(cards[0] - cards[3], 2)} cards"),
                "That is why the game spins to see who starts. The places are unequal, but everybody has the "
                "same chance of each.",
            ),
        ),
    )
