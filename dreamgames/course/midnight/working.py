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
            "What one turn is worth",
            (
                Tree(
                    "One turn",
                    "Spin",
                    (
                        Branch(f"{up}/{n}", "one clock: +1 hour"),
                        Branch(f"{n - up - down}/{n}", "no clock: no change"),
                        Branch(f"{down}/{n}", "two clocks: −1 hour"),
                    ),
                ),
                f"In {n} turns you would expect to gain {up} hours and lose {down}. "
                "To get the average for one turn, multiply each value by its chance and add. "
                "That is its **expected value**.",
                Maths(f"(+1) × {up}/{n} + 0 × {n - up - down}/{n} + (−1) × {down}/{n} = {drift} of an hour"),
                f"No turn ever moves the clock {drift} of an hour. An expected value need not be something "
                "that can happen.",
            ),
            ponder=f"At that rate, about how many turns would {hours} hours take?",
        ),
        WorkedStep(
            "A good first estimate",
            (
                "Time is distance divided by speed, even for a clock that staggers.",
                Maths(f"{hours} hours ÷ {drift} of an hour a turn = {decimal(hours / drift)} turns"),
                "That is a little above the true average, because it skips one rule: "
                "at the start, the clock cannot go back. A slip there costs nothing."
                if down
                else "That agrees with the simulation’s average. A second route will check it.",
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
            "The average is not what happens",
            (
                "The same chain gives the chance of every length, if a computer follows it turn by turn.",
                Bars(
                    "Turns in a game",
                    tuple((name, share, percent(share)) for name, share, _ in bands),
                    frozenset(i for i, band in enumerate(bands) if band[2]),
                ),
                f"Only {percent(length[round(mean)])} of games last exactly {round(mean)} turns. "
                f"The likeliest length, the **mode**, is {length.mode}. "
                f"Half of all games are over by the **median**, {length.median}. "
                f"The **mean** is {decimal(mean)}: a game can run very long but not very short, and the long "
                "ones pull it up.",
            ),
            ponder="What would you tell somebody who really has to plan around this game?",
        ),
        WorkedStep(
            "Give the spread too",
            (
                "An honest forecast is a range. Leave out the shortest 5% and the longest 5%, and games "
                f"last **from {low} to {high} turns**.",
                "The **standard deviation** puts the spread in one number: a typical distance from the mean. "
                "Square each game’s distance, average the squares, and take the square root.",
                Maths(f"mean {decimal(mean)} turns, standard deviation {decimal(length.sd)} turns"),
                "Playing more games pins down the **mean** ever more tightly. "
                "It does nothing to make the **next game** more predictable.",
            ),
        ),
    )
