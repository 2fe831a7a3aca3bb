"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

import math
from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.bell.working import distances, equals
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.normal import NormalCurve
from dreamgames.render.numbers import decimal, trimmed


def _as_quoted(value: float) -> Fraction:
    """To the three significant figures that a prompt gives."""
    return Fraction(f"{value:.3g}")


def questions_for(move: Distribution, length: Distribution) -> tuple[Question, ...]:
    return (
        _variance(),
        _two_moves(move),
        _mean_of_games(length),
        _normal_tail(length),
        _more_data(),
        _in_words(),
    )


def _variance() -> Question:
    return ask(
        "1",
        "A prize spinner has four equally likely faces: 1, 2, 4 and 9. What is the **variance** of one spin?",
        Fraction(38, 4),
        "number",
        skill="variance-by-hand",
        hints=(
            "Find the mean. Then subtract it from each of the four values.",
            "Square each answer. Then find the mean of the four squares.",
        ),
        mistakes=(
            (38, "That is the total of the squares. The variance is their mean.", M.TOTAL_OR_MEAN),
            (
                math.sqrt(38 / 4),
                "That is the standard deviation. The variance has no square root.",
                M.SQUARES,
            ),
            (Fraction(10, 4), "That is the mean distance. Square each distance first.", M.SQUARES),
            (
                0,
                "The positive and negative distances add up to zero. Square each one before you add.",
                M.SIGNS,
            ),
            (Fraction(102, 4), "Subtract the mean from each value before you square it.", M.STOPS_EARLY),
            (
                Fraction(38, 3),
                "Dividing by n − 1 is for a sample. These four faces are all the outcomes, so divide by n.",
                M.WRONG_TOTAL,
            ),
            (4, "That is the mean. The variance measures the spread around it.", M.MISREADS),
        ),
        solution=(
            Maths("mean = (1 + 2 + 4 + 9) ÷ 4 = 4"),
            distances((1, 2, 4, 9), Fraction(4)),
            Maths("variance = (9 + 4 + 0 + 25) ÷ 4 = 9.5"),
        ),
    )


def _two_moves(move: Distribution) -> Question:
    sd = _as_quoted(move.sd)
    variance = 2 * sd**2
    return ask(
        "2",
        f"In a board game, one move has standard deviation {decimal(sd)} spaces. You make two independent "
        "moves. "
        "What is the standard deviation of your **total** distance?",
        math.sqrt(variance),
        "number",
        also_right=(math.sqrt(2) * move.sd, math.sqrt(2 * _as_quoted(float(sd**2)))),
        skill="spread-of-a-total",
        hints=(
            "You can add variances. Square the standard deviation to get one move’s variance.",
            "Add the two variances. Then take the square root.",
        ),
        mistakes=(
            (
                2 * sd,
                "Two moves do not spread twice as far as one. Add variances, not standard deviations.",
                M.ADDS_SPREADS,
            ),
            (variance, "That is the variance of the total. One step is left.", M.SQUARES),
            (sd, "That is one move. A total of two moves has a larger spread.", M.TOTAL_OR_MEAN),
            (
                sd / math.sqrt(2),
                "That is for the mean of two moves. The question asks about their total.",
                M.TOTAL_OR_MEAN,
            ),
            (math.sqrt(2 * sd), "Square each standard deviation before you add.", M.SQUARES),
        ),
        solution=(
            Maths(f"variance = {decimal(sd)}² + {decimal(sd)}² {equals(variance, 4)}"),
            Maths(f"standard deviation: √{decimal(variance, 4)} {equals(math.sqrt(variance))}"),
        ),
    )


def _mean_of_games(length: Distribution) -> Question:
    sd = _as_quoted(length.sd)
    return ask(
        "3",
        f"The length of one game has standard deviation {decimal(sd)} turns. A class plays 25 independent "
        "games. What is the standard deviation of their **mean** length?",
        sd / 5,
        "turns",
        also_right=(length.sd / 5,),
        skill="spread-of-a-mean",
        hints=(
            "Does a mean of 25 games vary more than one game, or less?",
            "For a mean of n values, divide by the square root of n.",
        ),
        mistakes=(
            (
                sd / 25,
                "The variance is divided by 25. The standard deviation is divided by less than that.",
                M.ROOT_N,
            ),
            (
                sd,
                "That is one game. In a mean, long games and short games are mixed together.",
                M.TOTAL_OR_MEAN,
            ),
            (
                sd * 5,
                "That is for the total of the 25 games. The question asks about their mean.",
                M.TOTAL_OR_MEAN,
            ),
            (sd**2 / 25, "That is the variance of the mean. One step is left.", M.SQUARES),
        ),
        solution=(Maths(f"{decimal(sd)} ÷ √25 = {decimal(sd)} ÷ 5 {equals(sd / 5)}"),),
    )


def _normal_tail(length: Distribution) -> Question:
    mean, sd = round(float(length.mean), 2), round(length.sd / 10, 2)
    edge = trimmed(mean + 2 * sd)
    return ask(
        "4",
        f"The mean length of 100 games is about normal, with mean {trimmed(mean)} turns and "
        f"standard deviation {trimmed(sd)}. About 95% of a normal curve is within 2 standard deviations "
        f"of its mean. Estimate the probability that the mean length is **over {edge}**.",
        Fraction(1, 40),
        also_right=(NormalCurve(0, 1).at_least(2), 0.0228),
        skill="normal-curve-areas",
        hints=(
            f"How many standard deviations is {edge} above {trimmed(mean)}?",
            "Draw the bell. What percentage is outside the middle part? How much of that is on the right?",
        ),
        mistakes=(
            (Fraction(5, 100), "That is both ends of the bell. You need only the high end.", M.WRONG_TAIL),
            (Fraction(95, 100), "That is the middle of the bell. You need the part above it.", M.WRONG_TAIL),
            (Fraction(975, 1000), f"That is the probability of a mean under {edge}.", M.COMPLEMENT),
            (
                Fraction(16, 100),
                "That is more than 1 standard deviation above the mean. Count them again.",
                M.WRONG_TAIL,
            ),
            (Fraction(475, 1000), f"That is the part between the mean and {edge}.", M.WRONG_TAIL),
        ),
        solution=(
            Maths(f"({edge} − {trimmed(mean)}) ÷ {trimmed(sd)} = 2"),
            "About 95% of values are within 2 standard deviations. The bell is symmetrical, so half of the "
            "other values are at the high end.",
            Maths("(100% − 95%) ÷ 2 = 2.5%"),
            "A calculator’s normal distribution gives 2.3%, which is also right.",
        ),
    )


def _more_data() -> Question:
    return choose(
        "5",
        "Most phone calls are short, and a few are very long. Sam draws a chart of the lengths of 50 calls. "
        "It is a slope. Then he draws a chart of 50,000 calls. What does he see?",
        "A smoother slope, with about the same standard deviation",
        (
            "A bell, because the sample is large",
            "The central limit theorem is about means. Is Sam drawing means, or single calls?",
            M.DATA_TURN_NORMAL,
        ),
        (
            "A slope with a much smaller standard deviation",
            "Dividing by √n is for a mean. Does recording more calls change how long each call is?",
            M.DATA_TURN_NORMAL,
        ),
        (
            "A flat chart, because every length has time to happen",
            "Rare lengths appear in a large sample, but they are still rare.",
            M.EQUALLY_LIKELY,
        ),
        letters="BADC",
        skill="slope-or-bell",
        hints=("Think of single waits. Do they change into a bell when you record more of them?",),
        solution=(
            "A larger sample shows the true shape more clearly, and the true shape is a slope. To see a "
            "bell, Sam could put the calls into large groups and draw the mean of each group.",
        ),
    )


def _in_words() -> Question:
    return explain(
        "why",
        "Students all over the country take the same test. The schools with the highest mean marks are "
        "mostly small. Does that show that small schools are better? Explain.",
        "No. A mean of a few students has a large spread, like the mean of 3 waits. So small schools often "
        "have very high means by luck. They often have very low means too.",
        skill="spread-of-a-mean",
        hints=("Which hit the targets at the ends more often: the mean of 3, or the mean of 9?",),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "The mass of one apple has standard deviation 20 grams. A box holds 16 apples, and their masses are "
        "independent. What is the standard deviation of their **total** mass, in grams?",
        80,
        "number",
        skill="spread-of-a-total",
        hints=(
            "Find the variance of one apple’s mass.",
            "Add up the 16 variances. Then change back to a standard deviation.",
        ),
        mistakes=(
            (
                320,
                "That adds the standard deviations. Heavy and light apples are mixed, so it is too large.",
                M.ADDS_SPREADS,
            ),
            (5, "That is for the mean mass. The question asks about the total.", M.TOTAL_OR_MEAN),
            (6400, "That is the variance of the total. One step is left.", M.SQUARES),
            (20, "That is one apple. A total has a larger spread.", M.TOTAL_OR_MEAN),
            (math.sqrt(320), "Square the standard deviation before you multiply.", M.SQUARES),
        ),
        solution=(Maths("variance = 16 × 20² = 6,400"), Maths("standard deviation = √6,400 = 80")),
    )
