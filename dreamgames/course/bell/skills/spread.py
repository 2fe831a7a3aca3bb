"""The spread of one value, of a total and of a mean."""

import math
from fractions import Fraction
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions import play_out
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.course.bell.working import distances, equals
from dreamgames.render.numbers import trimmed
from dreamgames.wording import listed


class Measured(NamedTuple):
    """As in: the {measure} of one {thing} has mean {mean} {unit}."""

    measure: str
    thing: str
    things: str
    unit: str
    mean: int
    sds: tuple[int, ...]


MEASURED = (
    Measured("mass", "apple", "apples", "grams", 150, (6, 8, 10, 12, 15, 20)),
    Measured("mass", "egg", "eggs", "grams", 60, (3, 5, 6, 7)),
    Measured("length", "song", "songs", "seconds", 200, (12, 15, 18, 24, 30)),
    Measured("length", "bus journey", "bus journeys", "minutes", 40, (3, 5, 6, 7)),
    Measured("length", "board game", "board games", "turns", 80, (6, 8, 10, 12)),
)


@skill("variance-by-hand", "Work out a variance and a standard deviation", step="Measure the spread")
def variance_by_hand(draw: Draw) -> Question:
    values = sorted(draw.choices(range(1, 13), k=draw.choice((4, 5))))
    size, mean = len(values), Fraction(sum(values), len(values))
    squares = sum((value - mean) ** 2 for value in values)
    draw.need(mean.denominator == 1 and squares)
    variance, numbers = Fraction(squares) / size, listed(list(map(str, values)))
    story, picture = draw.choice(
        (
            (
                f"A spinner has {size} equally likely faces: {numbers}. You spin it once.",
                pictures.spinners(values),
            ),
            (f"You take one of {size} cards at random. Their numbers are {numbers}.", pictures.cards(values)),
        )
    )
    rooted = draw.random() < 0.5
    asked, sd = "standard deviation" if rooted else "variance", math.sqrt(variance)
    finish = math.sqrt if rooted else Fraction
    return draw.ask(
        f"{story} What is the **{asked}** of the number that you get?",
        sd if rooted else variance,
        "number",
        picture=(picture,),
        hints=(
            "Find the mean. Subtract it from each value, and square each answer.",
            "The variance is the mean of the squares. The standard deviation is its square root.",
        ),
        mistakes=(
            (
                variance if rooted else sd,
                "The standard deviation is the square root of the variance. Which do you need?",
                M.SQUARES,
            ),
            (finish(squares), "You added the squares. Find their mean.", M.TOTAL_OR_MEAN),
            (
                finish(Fraction(squares) / (size - 1)),
                "These are all the outcomes, so divide by n, not n − 1.",
                M.WRONG_TOTAL,
            ),
            (mean, "That is the mean. You need the spread around it.", M.MISREADS),
        ),
        solution=(
            Maths(f"mean = {sum(values)} ÷ {size} = {mean}"),
            distances(values, mean),
            Maths(f"variance: {squares} ÷ {size} {equals(variance, 4)}"),
            *([Maths(f"standard deviation: √{trimmed(variance)} {equals(sd)}")] if rooted else []),
        ),
        check=PlayOut(
            "Each trial gives one number.",
            f"The {asked} of the numbers",
            lambda luck: luck.choice(values),
            play_out.sd if rooted else play_out.variance,
        ),
    )


def _setting(draw: Draw, counts: tuple[int, ...]) -> tuple[Measured, int, int, str]:
    each, count = draw.choice(MEASURED), draw.choice(counts)
    sd = draw.choice(each.sds)
    return (
        each,
        sd,
        count,
        (
            f"The {each.measure} of one {each.thing} has mean {each.mean} {each.unit} and standard deviation "
            f"{sd} {each.unit}. "
            f"{draw.name()} measures {count} {each.things}. The results are independent."
        ),
    )


@skill("spread-of-a-total", "Find the standard deviation of a total", step="Add the variances")
def spread_of_a_total(draw: Draw) -> Question:
    each, sd, count, story = _setting(draw, (2, 3, 4, 5, 9, 16))
    variance = count * sd**2
    return draw.ask(
        f"{story} What is the standard deviation of their **total** {each.measure}, in {each.unit}?",
        math.sqrt(variance),
        "number",
        hints=(
            "Square the standard deviation to get the variance of one.",
            f"Add the {count} variances. Then take the square root.",
        ),
        mistakes=(
            (count * sd, "Add the variances, not the standard deviations.", M.ADDS_SPREADS),
            (variance, "That is the variance of the total. One step is left.", M.SQUARES),
            (sd / math.sqrt(count), "That is for their mean. You need their total.", M.TOTAL_OR_MEAN),
            (sd, "That is for only one. A total has a larger spread.", M.TOTAL_OR_MEAN),
        ),
        solution=(
            Maths(f"variance = {count} × {sd}² = {variance:,}"),
            Maths(f"standard deviation: √{variance:,} {equals(math.sqrt(variance))}"),
        ),
        check=PlayOut(
            f"Each trial adds up {count} {each.things}.",
            "Standard deviation of the totals",
            lambda luck: sum(luck.gauss(each.mean, sd) for _ in range(count)),
            play_out.sd,
            trials=4_000,
        ),
    )


@skill("spread-of-a-mean", "Find the standard deviation of a mean", step="A mean has a smaller spread")
def spread_of_a_mean(draw: Draw) -> Question:
    each, sd, count, story = _setting(draw, (4, 9, 16, 25, 36))
    root = math.isqrt(count)
    return draw.ask(
        f"{story} What is the standard deviation of their **mean** {each.measure}, in {each.unit}?",
        Fraction(sd, root),
        "number",
        hints=(
            "Does a mean vary more than one value, or less?",
            "For a mean of n values, divide by the square root of n.",
        ),
        mistakes=(
            (Fraction(sd, count), "Divide by the square root of n, not by n.", M.ROOT_N),
            (sd * root, "That is for their total. You need their mean.", M.TOTAL_OR_MEAN),
            (sd, "That is for only one. In a mean, high and low values are mixed.", M.TOTAL_OR_MEAN),
        ),
        solution=(Maths(f"{sd} ÷ √{count} = {sd} ÷ {root} {equals(sd / root)}"),),
        check=PlayOut(
            f"Each trial finds the mean of {count} {each.things}.",
            "Standard deviation of the means",
            lambda luck: sum(luck.gauss(each.mean, sd) for _ in range(count)) / count,
            play_out.sd,
            trials=2_500,
        ),
    )


SKILLS = (variance_by_hand, spread_of_a_total, spread_of_a_mean)
