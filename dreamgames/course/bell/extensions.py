"""Beyond the fifty minutes: the geometric distribution, and correlation from the shared game clock."""

import math
from dataclasses import replace

import numpy as np

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.writing import ask, choose, extension
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Bars, Block, Grid, Maths, Question
from dreamgames.course.bell.waits import Waits
from dreamgames.course.bell.working import equals
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.render.numbers import about, decimal, percent, trimmed

GAMES, SIMULATED_GAMES = 30, 40_000
_SEED = 1
_WEAK = 0.1


def extension_steps(rules: Rules, waits: Waits) -> tuple[WorkedStep, ...]:
    return _geometric(waits), _in_the_game(rules), replace(_correlation(rules), extension=True)


def _in_the_game(rules: Rules) -> WorkedStep:
    move, length = odds(rules).steps(), odds(rules).length()
    rows = (
        ("One move, in spaces", move.mean, move.variance),
        ("One game, in turns", length.mean, length.variance),
        (f"Mean of {GAMES} games", length.mean, length.variance / GAMES),
    )
    mean, sd = float(length.mean), length.sd / math.sqrt(GAMES)
    return WorkedStep(
        "The same rules for whole games",
        (
            f"The rules for waits work for any independent values. Imagine that each class plays {GAMES} "
            "board games.",
            Grid(
                "Exact values",
                ("", "Mean", "Variance", "Standard deviation"),
                tuple(
                    (name, decimal(centre), decimal(variance), decimal(math.sqrt(variance)))
                    for name, centre, variance in rows
                ),
            ),
            Maths(f"{decimal(length.sd, 4)} ÷ √{GAMES} {equals(sd)}"),
            f"The means are close to a normal curve. So in about 95% of classes, the mean length is between "
            f"{trimmed(mean - 2 * sd, 1)} and {trimmed(mean + 2 * sd, 1)} turns.",
        ),
        extension=True,
    )


def _geometric(waits: Waits) -> WorkedStep:
    ends, goes_on = waits.probability, 1 - waits.probability
    chances = {wait: goes_on ** (wait - 1) * ends for wait in range(1, 9)}
    return WorkedStep(
        "Why waits make a slope",
        (
            f"Each spin ends the wait with probability p = {ends}. A wait of 3 needs two spins with no "
            "clock face, and then a spin with at least one.",
            Maths(f"P(wait is 3) = {goes_on} × {goes_on} × {ends} {about(chances[3])}"),
            Bars(
                "The probability of each wait, up to 8",
                tuple((str(wait), float(chance), percent(chance)) for wait, chance in chances.items()),
                frozenset({2}),
            ),
            "A wait is more than 2 when the first 2 spins have no clock face, whatever comes next.",
            Maths(f"P(wait is more than 2) = {goes_on} × {goes_on} {about(goes_on**2)}"),
            f"Each bar is {goes_on} of the bar before it. This is a **geometric distribution**. "
            "Its mean is 1 ÷ p, and its variance is (1 − p) ÷ p².",
        ),
        extension=True,
    )


def _correlation(rules: Rules) -> WorkedStep:
    title = "Values that are not independent"
    games = simulate(SIMULATED_GAMES, 4, "greedy", rules, _SEED, progress=False)
    first, second, turns = games.sample("cards", 1), games.sample("cards", 2), games.sample("turns")
    meaning = (
        "The **correlation** r measures how closely two values follow a straight line. It is from −1 to 1. "
        "It is positive when they are usually high together, and 0 when they are independent."
    )
    if not (first.var() and second.var()):
        same = "a player had the same number of cards in every simulated game, so there is no r to find."
        return WorkedStep(title, (meaning, f"With these rules, {same}"))
    is_long = turns > np.median(turns)
    groups = (("Shorter games", ~is_long), ("Longer games", is_long))
    rows = tuple((name, decimal(first[kept].mean()), decimal(second[kept].mean())) for name, kept in groups)
    r = float(np.corrcoef(first, second)[0, 1])
    blocks: tuple[Block, ...] = (
        f"The computer simulated {SIMULATED_GAMES:,} games between four Greedy bots. "
        "It counted the cards of the first two players.",
        Grid("Mean number of cards (simulated)", ("", "First player", "Second player"), rows),
        meaning,
        Maths(f"r ≈ {trimmed(r)} (simulated)"),
    )
    if r < _WEAK:
        weak = "With these rules, one player’s high score is not a good sign of a high score for the other."
        return WorkedStep(title, (*blocks, weak))
    added, of_total = first.var() + second.var(), (first + second).var()
    return WorkedStep(
        title,
        (
            *blocks,
            "One player’s cards do not **cause** the other’s. They share the game clock, and a long game "
            "gives both players more turns.",
            f"So here you cannot add the variances. That gives {decimal(added)}, but the variance of the "
            f"two players’ total was {decimal(of_total)}.",
        ),
    )


def extension_questions(waits: Waits) -> tuple[Question, ...]:
    ends, goes_on = waits.probability, 1 - waits.probability
    questions = (
        ask(
            "6",
            f"Each spin ends a wait with probability {ends}. "
            "What is the probability that a wait is **more than 4** spins?",
            goes_on**4,
            skill="length-of-a-wait",
            hints=(
                "What must happen on each of the first 4 spins?",
                "Find the probability that one spin does not end the wait. The spins are independent.",
            ),
            mistakes=(
                (goes_on**3 * ends, "That is a wait of exactly 4 spins.", M.AT_LEAST),
                (goes_on**4 * ends, "That is a wait of exactly 5 spins. Longer waits count too.", M.AT_LEAST),
                (1 - goes_on**4, "That is a wait of 4 spins or fewer.", M.COMPLEMENT),
                (goes_on**3, "That includes a wait of exactly 4 spins.", M.AT_LEAST),
                (goes_on**5, "That leaves out a wait of exactly 5 spins.", M.AT_LEAST),
                (ends**4, "That is four spins that all show a clock face.", M.COMPLEMENT),
            ),
            solution=(
                "The first 4 spins must all have no clock face. What happens after them does not matter.",
                Maths(f"P(more than 4) = ({goes_on})⁴ {about(goes_on**4)}"),
            ),
        ),
        choose(
            "7",
            "A club records many games. When Ana wins many cards, Ben usually wins many cards "
            "in the same game. Players never give or take each other’s cards. What is the best explanation?",
            "A long game gives both of them more turns.",
            (
                "Ana’s cards cause Ben to win more cards.",
                "A correlation does not show a cause. Look for something that changes both numbers.",
                M.CAUSE,
            ),
            (
                "It is only luck, because their spins are independent.",
                "Luck does not give the same pattern in many games. What do the two players share?",
                M.ASSUMES_INDEPENDENCE,
            ),
            letters="CAB",
            skill="shared-cause",
            hints=("What decides when the game ends? Is it the same for Ana and Ben?",),
            solution=(
                "Both numbers depend on a third one: the length of the game. That gives a positive "
                "correlation, although neither player helps the other.",
            ),
        ),
    )
    return tuple(map(extension, questions))
