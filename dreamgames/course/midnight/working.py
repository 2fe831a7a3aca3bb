"""The worked mathematics."""

from fractions import Fraction
from itertools import accumulate

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Bars, Branch, Grid, Maths, Tree
from dreamgames.course.midnight.experiment import length_bands
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import turns_to_gain_each_hour
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import counted


def worked_steps(rules: Rules, mean: Fraction, length: Distribution) -> tuple[WorkedStep, ...]:
    space, hours = Space(rules), rules.hours
    n, up, down = space.size, space.ways(lambda s: s.tick == 1), space.ways(lambda s: s.tick == -1)
    drift, waits = Fraction(up - down, n), turns_to_gain_each_hour(rules.spinners, hours)
    rows = [
        (str(hour), decimal(wait, 4), decimal(total, 4))
        for hour, (wait, total) in enumerate(zip(waits, accumulate(waits), strict=True), 1)
    ]
    if hours > 5:
        rows[3:-1] = [("…", "…", "…")]
    bands = [
        (name, float(length.between(low, high)), low <= round(mean) <= high)
        for name, low, high in length_bands(length)
    ]
    low, high = length.percentile(5), length.percentile(95)
    ended = length.at_most(low)
    later_hours = (
        (
            "A later hour takes longer. Call its mean number of turns W, and call the mean for the hour "
            f"before it V. You always use 1 turn. With probability {n - up - down}/{n} nothing changes, and "
            f"you still need W turns. With probability {down}/{n} the game clock moves back. Then you need V "
            "turns to return, and W more after that.",
            Maths(f"W = 1 + {n - up - down}/{n} × W + {down}/{n} × (V + W)"),
            "Collect the W terms on the left, then divide.",
            Maths(f"W = ({n} + {down} × V) ÷ {up}"),
            "Use each answer as V for the next hour. A formula that uses its own last answer is called a "
            "**recurrence**. For the second hour:",
            Maths(f"W = ({n} + {down} × {decimal(waits[0], 4)}) ÷ {up} ≈ {decimal(waits[1], 4)}"),
        )
        if down
        else ("These spinners never show two clock faces, so every hour has the same mean as the first.",)
    )
    return (
        WorkedStep(
            "The expected value of one turn",
            (
                Tree(
                    "One turn",
                    "Spin",
                    (
                        Branch(f"{up}/{n}", "one clock face: +1 hour"),
                        Branch(f"{n - up - down}/{n}", "no clock face: no change"),
                        Branch(f"{down}/{n}", "two clock faces: −1 hour"),
                    ),
                ),
                f"In {n} turns, you expect the game clock to move forward {counted(up, 'time')} and "
                f"back {counted(down, 'time')}. For one turn, multiply each value by its probability, "
                "then add. The result is the **expected value**: the mean of very many turns.",
                Maths(f"(+1) × {up}/{n} + 0 × {n - up - down}/{n} + (−1) × {down}/{n} = {drift} of an hour"),
                f"No turn moves the game clock {drift} of an hour. "
                "An expected value does not have to be a possible outcome.",
            ),
            ponder=f"At that rate, about how many turns would {hours} hours take?",
            ponder_answer=f"About {hours} ÷ ({drift}) = {decimal(hours / drift)} turns.",
        ),
        WorkedStep(
            "An estimate of the mean",
            (
                "Something that happens on 1/4 of turns needs a mean of 4 turns. So the **mean wait** for "
                "an event is 1 ÷ its probability. Three of those events need 3 × 4 = 12 turns.",
                "The game clock works in the same way. "
                "Divide the number of hours by the expected change per turn.",
                Maths(f"{hours} ÷ ({drift}) = {decimal(hours / drift)} turns"),
                "This estimate is too high, because the game clock cannot go back past its start. "
                f"The exact mean is {decimal(mean)} turns. The optional extension shows how to find it."
                if down
                else "These spinners never move the game clock back, so this is the exact mean.",
            ),
            ponder=f"So will most games last about {round(mean)} turns?",
            ponder_answer="No. The lengths vary a lot, and few games are very near the mean.",
            ponder_tells=True,
        ),
        WorkedStep(
            "Most games are not the mean length",
            (
                "A computer can calculate the probability of every length. The marked bar includes the mean.",
                Bars(
                    "Turns in a game",
                    tuple((name, share, percent(share)) for name, share, _ in bands),
                    frozenset(i for i, band in enumerate(bands) if band[2]),
                ),
                f"{percent(length[round(mean)])} of games last exactly {round(mean)} turns. "
                f"The **mode**, the most likely length, is {length.mode}. "
                f"The **median**, the middle length, is {length.median}. "
                f"The **mean** is {decimal(mean)}. A few very long games make the mean higher.",
                f"{percent(ended, 0)} of games have ended by turn {low}. "
                f"All the others, {percent(1 - ended, 0)}, are still going.",
            ),
            ponder="Somebody needs to know when this game will end. What should you tell them?",
            ponder_answer=f"Give a range. 90% of games last from {low} to {high} turns.",
        ),
        WorkedStep(
            "Give the spread too",
            (
                "It is more useful to give two numbers. Leave out the shortest 5% and the longest 5% "
                f"of games. The others last **from {low} to {high} turns**.",
                "The **spread** is how much the results vary. The **standard deviation** measures it: "
                "it is a typical distance from the mean. Square each game’s distance from the mean. "
                "Find the mean of those squares. Then take the square root.",
                Maths(f"mean {decimal(mean)} turns, standard deviation {decimal(length.sd)} turns"),
                "More games give a better estimate of the **mean**. "
                "They do not make the **next game** easier to predict.",
            ),
            ponder="Your game has been very slow so far. Will the game clock now move faster?",
            ponder_answer="No. Earlier spins do not change the probabilities for later spins.",
        ),
        WorkedStep(
            "Only the hour now matters",
            (
                "No. The spinners do not remember. Spins are **independent**: one does not affect another.",
                "Think of two games that show the same hour. One got there quickly, and one slowly. "
                "From now on they use the same spinners, and need the same number of hours. "
                "So they have the same expected number of turns left.",
            ),
        ),
        WorkedStep(
            "The exact mean",
            (
                "What happens next depends only on the hour now, and not on earlier turns. "
                "A process like this is a **Markov chain**. We can solve it one hour at a time.",
                f"At the start, the game clock cannot move back. It moves forward with probability {up}/{n}. "
                f"So the mean number of turns for the first hour is {n} ÷ {up} = {decimal(waits[0], 4)}.",
                *later_hours,
                Grid(
                    "Mean number of turns",
                    ("Hour", "For this hour", "Total so far"),
                    tuple(rows),
                    (("the mean for a whole game", frozenset({(len(rows) - 1, 1)})),),
                ),
            ),
            extension=True,
        ),
    )
