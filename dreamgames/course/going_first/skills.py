"""The skills. Stored work names each by its id, so that never changes."""

import math
from bisect import bisect
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, count
from random import Random
from typing import NamedTuple

import numpy as np

from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.lessons.writing import margin
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod, sd
from dreamgames.course.going_first.experiment import EXACT_ERRORS
from dreamgames.render.numbers import about, decimal, percent

_TWO_ERRORS = "Use two standard errors for the margin of error."


class Sampled(NamedTuple):
    """As in: In a random sample of 100 {things}, 36 {do}."""

    things: str
    do: str


_SURVEYS = (
    Sampled("games", "are won by the first player"),
    Sampled("students", "walk to school"),
    Sampled("seeds", "grow"),
    Sampled("voters", "want a new park"),
    Sampled("trains", "arrive late"),
)


def _sample(draw: Draw) -> tuple[str, Sampled, int, float]:
    survey, size = draw.choice(_SURVEYS), draw.choice((100, 200, 300, 400, 500))
    share = draw.randint(20, 80) / 100
    words = f"In a random sample of {size} {survey.things}, {round(share * size)} {survey.do}."
    return words, survey, size, share


@lru_cache(64)
def _up_to(size: int, share: float) -> list[float]:
    return list(
        accumulate(math.comb(size, k) * share**k * (1 - share) ** (size - k) for k in range(size + 1))
    )


def _study(size: int, share: float) -> Callable[[Random], float]:
    """One sample's proportion, drawn at once: hundreds of draws a trial would be too slow."""
    return lambda luck: bisect(_up_to(size, share), luck.random()) / size


def _error_line(size: int, share: float, digits: int = 3) -> Maths:
    error = margin(share, size) / 2
    written = decimal(error, digits)
    sign = "=" if math.isclose(float(written), error) else "≈"
    return Maths(f"standard error = √({decimal(share)} × {decimal(1 - share)} ÷ {size}) {sign} {written}")


@skill("standard-error", "Find the standard error of a proportion", step="The standard error")
def standard_error(draw: Draw) -> Question:
    words, survey, size, share = _sample(draw)
    error = margin(share, size) / 2
    return draw.ask(
        f"{words} What is the **standard error** of this sample proportion?",
        error,
        hints=(
            f"Use p = {decimal(share)} and n = {size}.",
            "Work out p × (1 − p) ÷ n. Take the square root.",
        ),
        mistakes=(
            (error**2, "You still need to take the square root.", M.SQUARES),
            (2 * error, "That is the margin of error, which is two standard errors.", M.MARGIN),
            (error / math.sqrt(size), "The division by n goes inside the square root.", M.ROOT_N),
        ),
        solution=(_error_line(size, share),),
        check=PlayOut(
            f"Suppose that the true proportion is {percent(share)}. Each trial is a new sample of {size} "
            f"{survey.things}.",
            "Standard deviation of the samples’ proportions",
            _study(size, share),
            statistic=sd,
        ),
    )


@skill("interval-end", "Find an end of a confidence interval", step="The confidence interval")
def interval_end(draw: Draw) -> Question:
    words, survey, size, share = _sample(draw)
    (end, opposite, sign, symbol), error = (
        draw.choice((("lower", "upper", -1, "−"), ("upper", "lower", 1, "+"))),
        margin(share, size) / 2,
    )
    answer = share + 2 * sign * error
    return draw.ask(
        f"{words} What is the **{end} end** of the 95% confidence interval for the true proportion? "
        f"{_TWO_ERRORS}",
        answer,
        hints=(
            f"The standard error is √(p × (1 − p) ÷ n), with p = {decimal(share)} and n = {size}.",
            f"Work out p {symbol} 2 × the standard error.",
        ),
        mistakes=(
            (share + sign * error, "You used one standard error. A 95% interval needs two.", M.MARGIN),
            (share - 2 * sign * error, f"That is the {opposite} end.", M.WRONG_TAIL),
            (2 * error, "That is the margin of error, and not an end of the interval.", M.MARGIN),
        ),
        solution=(
            _error_line(size, share, 4),
            Maths(f"{decimal(share)} {symbol} 2 × {decimal(error, 4)} {about(answer)}"),
        ),
        also_right=(share + EXACT_ERRORS * sign * error, share + 2 * sign * float(f"{error:.2g}")),
        figures=3,
        check=PlayOut(
            f"Suppose that the true proportion is {percent(share)}. Each trial is a new sample of {size} "
            f"{survey.things}.",
            f"The {end} end of the middle 95% of the samples’ proportions",
            _study(size, share),
            statistic=lambda shares: float(np.quantile(shares, 0.5 + sign * 0.475)),
            leeway=0.05,
        ),
    )


@skill("fair-or-not", "Say what an interval shows", step="The confidence interval")
def fair_or_not(draw: Draw) -> Question:
    name, players, games = draw.name(), draw.choice((2, 4, 5)), draw.choice((50, 100, 200, 400, 1000))
    fair = 1 / players
    share = fair + draw.randint(1, 8) / 50
    reach = margin(share, games)
    draw.need(abs(share - fair - reach) > 0.4 * reach)
    unsure, unfair = "This study cannot tell us whether the game is fair.", "The game is probably not fair."
    inside, study = share - reach < fair, _study(games, fair)
    return draw.choose(
        f"A game has {players} players. If it is fair, the first player wins {percent(fair)} of games. "
        f"{name} studies {games:,} games. The 95% confidence interval for the first player’s probability of "
        f"winning is {percent(share - reach, 0)} to {percent(share + reach, 0)}. What should {name} report?",
        unsure if inside else unfair,
        (unfair, "The fair value is inside the interval, so this may be only luck.", M.SMALL_SAMPLE)
        if inside
        else (unsure, "The whole interval is above the fair value. That is evidence.", M.IGNORES_CONDITION),
        ("This study proves that the game is fair.", "The interval includes unfair values.", M.PROOF),
        (
            "The true probability changes from day to day.",
            "It is one fixed number. The interval shows how little we know about it.",
            M.MARGIN,
        ),
        hints=(f"Is {percent(fair)} inside the interval?", "Are unfair values inside it?"),
        solution=(
            f"The interval includes {percent(fair)}, and unfair values too. More games are needed."
            if inside
            else f"The interval does not include {percent(fair)}. A fair game rarely gives such a result.",
        ),
        check=PlayOut(
            f"Each trial is a study of {games:,} fair games.",
            f"Share of studies in which the first player wins {percent(share)} or more",
            lambda luck: study(luck) >= share - 1e-9,
            points_to=lambda often: unsure if often > 0.025 else unfair,
        ),
    )


@skill("intervals-that-miss", "Find how many intervals miss", step="The confidence interval")
def intervals_that_miss(draw: Draw) -> Question:
    survey, studies = draw.choice(_SURVEYS), 20 * draw.randint(2, 15)
    misses = draw.random() < 0.6
    share, study = Fraction(5 if misses else 95, 100), _study(1000, 0.4)
    event = "do **not** include" if misses else "**include**"

    def trial(luck: Random) -> bool:
        found = study(luck)
        return (abs(found - 0.4) > EXACT_ERRORS * math.sqrt(found * (1 - found) / 1000)) == misses

    return draw.ask(
        f"{studies} teams each take their own large random sample of {survey.things}, to find the proportion "
        f"that {survey.do}. Each team reports a correct 95% confidence interval. What is the expected number "
        f"of intervals that {event} the true value?",
        studies * share,
        "count",
        hints=(
            "What percentage of such intervals include the true value?",
            f"There are {studies} intervals.",
        ),
        mistakes=(
            (0 if misses else studies, "A correct method can still get an unusual sample.", M.IGNORES_LUCK),
            (studies * (1 - share), "That is the number of the other intervals.", M.COMPLEMENT),
            (100 * share, "That is the percentage. How many intervals is that?", M.CHANCE_OR_COUNT),
        ),
        solution=(
            "About 95% of such intervals include the true value, and 5% do not.",
            Maths(f"{percent(share)} of {studies} = {studies * share}"),
        ),
        check=PlayOut(
            "Each trial is one team’s sample and its interval.",
            f"Intervals that {'miss' if misses else 'include'} the true value, in every {studies}",
            trial,
            times=studies,
            leeway=0.02,
        ),
    )


@skill("shrink-the-margin", "Find the sample that shrinks a margin", step="How many games is enough?")
def shrink_the_margin(draw: Draw) -> Question:
    survey, size = draw.choice(_SURVEYS), draw.choice((50, 60, 80, 100, 150, 200))
    wide, narrow = draw.choice(((6, 3), (6, 2), (8, 4), (8, 2), (4, 2), (9, 3), (5, 1), (4, 1), (10, 2)))
    times = wide // narrow
    # The margin has to be one that a sample of this size can have.
    draw.need(margin(0.1, size) <= wide / 100 <= margin(0.5, size))
    return draw.ask(
        f"A sample of {size} {survey.things} gives a margin of error of {wide}%. You want a margin of error "
        f"of {narrow}%, for the same proportion. How many {survey.things} do you need in all?",
        size * times**2,
        "count",
        hints=(
            f"The margin must be divided by {times}.",
            f"So the square root of n must be {times} times as large.",
        ),
        mistakes=(
            (size * times, f"That divides the margin by only √{times}.", M.ROOT_N),
            (Fraction(size, times), "A smaller sample makes the margin wider.", M.WRONG_WAY_UP),
        ),
        solution=(
            f"To divide the margin by {times}, multiply the sample size by {times}² = {times**2}.",
            Maths(f"{size} × {times**2} = {size * times**2:,}"),
        ),
        check=SecondMethod(
            lambda: next(n for n in count(1) if margin(0.3, n) * wide <= margin(0.3, size) * narrow + 1e-12)
        ),
    )


@skill("sample-size", "Find the sample size for a margin", step="How many games is enough?")
def sample_size(draw: Draw) -> Question:
    survey, share = draw.choice(_SURVEYS), Fraction(draw.choice((10, 20, 25, 30, 40, 50, 60, 70, 80)), 100)
    wanted = Fraction(draw.choice((1, 2, 4, 5)), 100)
    needed = 4 * share * (1 - share) / wanted**2
    draw.need(needed % 2 == 0)
    return draw.ask(
        f"You expect that about {percent(share)} of {survey.things} {survey.do}. You want a margin of error "
        f"of {percent(wanted)}. {_TWO_ERRORS} How many {survey.things} do you need in your sample?",
        needed,
        "count",
        hints=("n = 4 × p × (1 − p) ÷ margin².", f"Use p = {decimal(share)} and margin = {decimal(wanted)}."),
        mistakes=(
            (needed / 4, "That uses one standard error. The margin of error is two.", M.MARGIN),
            (needed / 2, "Square the 2 as well. That gives 4.", M.SQUARES),
            (needed * wanted, "The margin has to be squared.", M.SQUARES),
        ),
        solution=(
            Maths(f"n = 4 × {decimal(share)} × {decimal(1 - share)} ÷ {decimal(wanted)}² = {int(needed):,}"),
        ),
        check=SecondMethod(
            lambda: next(n for n in count(1) if margin(float(share), n) <= float(wanted) + 1e-12)
        ),
    )


SKILLS = (standard_error, interval_end, fair_or_not, intervals_that_miss, shrink_the_margin, sample_size)
