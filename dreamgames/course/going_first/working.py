"""The worked mathematics."""

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.writing import margin
from dreamgames.classroom.questions.model import Bars, Grid, Maths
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
                "Suppose that the game is fair, and that there are no shared wins. "
                "The chart shows the probability of each number of wins for the first player, in "
                f"{STUDY} games.",
                Bars(
                    f"First player’s wins in {STUDY} fair games",
                    (
                        *((counted(k, "win"), float(luck[k]), percent(luck[k])) for k in range(7)),
                        ("7 or more", float(luck.at_least(7)), percent(luck.at_least(7))),
                    ),
                    frozenset(range(4, 8)),
                ),
                f"In {percent(luck.at_least(4))} of studies they win 4 or more games (the marked bars). "
                f"In {percent(luck.at_most(1))} they win 1 or none. "
                "Both results are only luck. The games in a study are a **sample**. "
                "The difference between a sample’s result and the true value is **sampling error**.",
            ),
            ponder="How could one number show the usual size of the sampling error?",
            ponder_answer="Use the typical distance between a study’s result and the true value.",
        ),
        WorkedStep(
            "The standard error",
            (
                "The **standard error** is the typical size of the sampling error. "
                "Call your study’s proportion p, and its number of games n.",
                Maths("standard error = √(p × (1 − p) ÷ n)"),
                Maths(f"30 wins in 100 games: √(0.3 × 0.7 ÷ 100) ≈ {percent(margin(0.3, 100) / 2)}"),
                "In about 95% of large studies, the result is within **two** standard errors of the "
                "true value. (More exactly, it is 1.96.) This distance is the **margin of error**.",
                f"Here the margin of error is {percent(margin(0.3, 100))}. People often say "
                f"“{decimal(100 * margin(0.3, 100), 2)} percentage points”, which means the same.",
            ),
            ponder="A study’s result is usually near the true value. "
            "If you know only the result, what can you say about the true value?",
            ponder_answer="It is probably within one margin of error of the result.",
        ),
        WorkedStep(
            "The confidence interval",
            (
                "Subtract the margin of error from your result, and also add it. "
                "The values between make a **95% confidence interval**. "
                "About 95% of these intervals include the true value. "
                "Suppose that the first player wins 30% of the games in a study.",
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
                "“Yes” does not show that the game is fair. It shows that the study was too small to decide.",
                "The method needs at least 10 wins and 10 losses: the **large counts condition**. "
                "The first row has only 3 wins, so it is only a rough guide.",
            ),
            ponder="From 100 games to 10,000, the study is 100 times as large. "
            "What happens to the margin of error?",
            ponder_answer="It is divided by 10, which is the square root of 100.",
        ),
        WorkedStep(
            "How many games is enough?",
            (
                "The margin is divided by only 10, because of the square root. "
                "To divide the margin by 2, you need 2² = 4 times as many games.",
                Bars(
                    f"Proportion of wins in {MANY:,} simulated games, each within about "
                    f"{percent(margin(0.25, MANY))}",
                    tuple(
                        (place, share, percent(share)) for place, share in zip(PLACES, shares, strict=True)
                    ),
                    frozenset({0}),
                ),
                "A very large simulation shows a real advantage. "
                f"The first player wins about {percent(0.25 + edge)} of games, not 25%. "
                f"The difference is {decimal(edge)}. To find the n that makes the margin this small, "
                "rearrange the formula.",
                Maths("n = 4 × p × (1 − p) ÷ margin²"),
                Maths(f"n = 4 × 0.25 × 0.75 ÷ {decimal(edge)}² ≈ {needed:,} games"),
                "Even a study of this size finds the advantage only about half the time. "
                "Three games with your cousin prove nothing.",
            ),
            ponder="The simulation shows that there is an advantage. What causes it?",
            ponder_answer="The game can end in the middle of a round, so "
            "the first player often has one more turn.",
        ),
        WorkedStep(
            "Why first is better",
            (
                "The game stops at midnight, even in the middle of a round. "
                f"In {percent(extra)} of games, the first player gets one more turn than the fourth. "
                "The fourth player never gets more turns than the first.",
                "Players cannot block each other. So a computer can calculate each player’s expected "
                "number of cards **exactly**, with no sampling error.",
                Grid(
                    "Exact expected cards",
                    ("Place", *PLACES),
                    (("Cards", *(f"{each:.3f}" for each in cards)),),
                ),
                Maths(f"{cards[0]:.3f} − {cards[3]:.3f} ≈ {decimal(cards[0] - cards[3], 2)} cards"),
                "This is why players spin to decide who starts. "
                "The places are not equal, but everybody has the same probability of going first.",
            ),
        ),
    )
