"""The worked mathematics."""

from fractions import Fraction
from itertools import accumulate

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.model import Bars, Branch, Grid, Maths, Tree, WorkedStep
from dreamgames.course.midnight.experiment import length_bands
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import turns_to_gain_each_hour
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.render.numbers import decimal, percent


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
    slips = (
        (
            "Later hours take a little longer, because you may slip back and have to win an hour again. "
            f"Each try costs one turn, and has a {down} in {n} risk of costing the last wait again.",
            Maths(f"next wait = (1 + {down}/{n} × last wait) ÷ {up}/{n}"),
        )
        if down
        else ("These spinners never show two clocks, so every hour takes just as long as the first.",)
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
                f"In {n} turns, you expect the game clock to move forward {counted(up, 'time')} and " f"back {counted(down, 'time')}. For one turn, multiply each value by its probability, " "then add. The result is the **expected value**: the mean of very many turns.",
                Maths(f"(+1) × {up}/{n} + 0 × {n - up - down}/{n} + (−1) × {down}/{n} = {drift} of an hour"),
                f"No turn moves the game clock {drift} of an hour. " "An expected value does not have to be a possible outcome.",
            ),
            ponder=f"At that rate, about how many turns would {hours} hours take?",
        ),
        WorkedStep(
            "An estimate of the mean",
            (
                "Divide the number of hours by the expected change per turn.",
                Maths(f"{hours} ÷ ({drift}) = {decimal(hours / drift)} turns"),
                "This estimate is too high, because the game clock cannot go back past its start. " f"The exact mean is {decimal(mean)} turns. The last step shows how to find it."
                if down
                else "These spinners never move the game clock back, so this is the exact mean.",
            ),
            ponder="To know how much longer a game will last, do you need its whole history?",
        ),
        WorkedStep(
            "One hour at a time",
            (
                "You need only the hour that the clock shows now. A process whose future depends on its "
                "present state alone is a **Markov chain**, and we can solve it a state at a time.",
                f"The first hour comes on {up} turns in {n}, so the mean wait for it is {n} ÷ {up} = "
                f"{decimal(waits[0])} turns.",
                *slips,
                Grid(
                    "Mean turns",
                    ("Hour gained", "Wait for it", "Total so far"),
                    tuple(rows),
                    (("the mean game", frozenset({(len(rows) - 1, 1)})),),
                ),
            ),
            ponder=f"So will most games last about {round(mean)} turns?",
            ponder_tells=True,
        ),
        WorkedStep(
            "Most games are not the mean length",
            (
                "A computer can calculate the probability of every length.",
                Bars(
                    "Turns in a game",
                    tuple((name, share, percent(share)) for name, share, _ in bands),
                    frozenset(i for i, band in enumerate(bands) if band[2]),
                ),
                f"{percent(length[round(mean)])} of games last exactly {round(mean)} turns. " f"The **mode**, the most likely length, is {length.mode}. " f"The **median**, the middle length, is {length.median}. " f"The **mean** is {decimal(mean)}. A few very long games make the mean higher.",
            ),
            ponder="Somebody needs to know when this game will end. " "What should you tell them?",
        ),
        WorkedStep(
            "Give the spread too",
            (
                "It is more useful to give two numbers. Leave out the shortest 5% and the longest 5% " f"of games. The others last **from {low} to {high} turns**.",
                "The **spread** is how much the results vary. The **standard deviation** measures it: " "it is a typical distance from the mean. Square each game’s distance from the mean. " "Find the mean of those squares. Then take the square root.",
                Maths(f"mean {decimal(mean)} turns, standard deviation {decimal(length.sd)} turns"),
                "More games give a better estimate of the **mean**. " "They do not make the **next game** easier to predict.",
            ),
        ),
    )
