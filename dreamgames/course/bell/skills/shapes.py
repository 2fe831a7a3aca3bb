"""Slopes, bells, and values that move together."""

import statistics
from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.course.bell.skills.spread import MEASURED
from dreamgames.render.numbers import about, percent
from dreamgames.wording import counted

_SLOPE, _BELL = (
    "A slope: high on the left, with a long tail on the right",
    "A bell: high in the middle, and low on both sides",
)


@skill("slope-or-bell", "Say what becomes a bell", step="Why a bell appears")
def slope_or_bell(draw: Draw) -> Question:
    name, things = (
        draw.name(),
        draw.choice(("phone calls", "waits for a taxi", "online videos", "visits to a website")),
    )
    results, size = draw.choice((500, 1_000, 2_000)), draw.choice((1, 1, 1, 40, 50, 80))
    if size == 1:
        does = f"{name} records {results * 20:,} {things}, and draws a chart of **all their lengths**."
        wrong = (
            _BELL,
            "A large sample shows the true shape. Only means and totals become a bell.",
            M.DATA_TURN_NORMAL,
        )
        reason = (
            "The chart shows single values. More of them make the slope smoother, but it is still a slope."
        )
    else:
        does = (
            f"{name} records {results:,} groups of {size} independent {things}, and draws a chart of **the "
            "mean length of each group**."
        )
        wrong = (_SLOPE, "That is the shape of single values. What does this chart show?", M.TOTAL_OR_MEAN)
        reason = (
            f"Each mean mixes {size} short and long values. By the central limit theorem, the means make a "
            "bell."
        )
    return draw.choose(
        f"Most {things} are short, and a few are very long. {does} Which is closest to its shape?",
        _SLOPE if size == 1 else _BELL,
        wrong,
        (
            "Flat: all the bars are about equal",
            "Rare lengths are still rare in a large sample."
            if size == 1
            else "Very high and very low means are rare.",
            M.EQUALLY_LIKELY,
        ),
        hints=("Does the chart show single values, or means?",),
        solution=(reason,),
        check=PlayOut(
            "Each trial makes one value for the chart. A bell has about half of its values below the mean. "
            "A slope has many more.",
            "Share of values below the mean",
            lambda luck: sum(luck.expovariate(1) for _ in range(size)) < size,
            trials=3_000,
            points_to=lambda share: _SLOPE if share > 0.575 else _BELL,
        ),
    )


@skill("normal-curve-areas", "Use the normal curve’s 68% and 95%", step="The normal curve")
def normal_curve_areas(draw: Draw) -> Question:
    each, away, side = draw.choice(MEASURED), draw.choice((1, 2)), draw.choice((-1, 1))
    sd, mean, within = draw.choice(each.sds), each.mean, Fraction((68, 95)[away - 1], 100)
    edge, word, tail = mean + side * away * sd, draw.choice(("over", "under")), (1 - within) / 2
    is_tail = (word == "over") == (side > 0)
    answer, area = tail if is_tail else 1 - tail, statistics.NormalDist().cdf(-away if is_tail else away)
    return draw.ask(
        f"The {each.measure} of one {each.thing} follows a normal curve, with mean {mean} {each.unit} and "
        "standard deviation "
        f"{sd} {each.unit}. About 68% of values are within 1 standard deviation of the mean, and about 95% "
        "are within 2. "
        f"Estimate the probability that the {each.measure} is **{word} {edge}** {each.unit}.",
        answer,
        also_right=(area,),
        hints=(
            f"How many standard deviations is {edge} from {mean}?",
            "Draw the bell, and shade your part. The two ends are equal.",
        ),
        mistakes=(
            (1 - within, "That is both ends of the bell together.", M.WRONG_TAIL),
            (within, "That is only the middle of the bell.", M.WRONG_TAIL),
            (1 - answer, f"That is the other side of {edge}.", M.COMPLEMENT),
        ),
        solution=(
            f"{edge} is {counted(away, 'standard deviation')} {'above' if side > 0 else 'below'} the mean.",
            Maths(f"one end: (100% − {percent(within)}) ÷ 2 = {percent(tail)}"),
            *([] if is_tail else [Maths(f"all the rest: 100% − {percent(tail)} = {percent(answer)}")]),
        ),
        check=PlayOut(
            f"Each trial measures one {each.thing}.",
            f"Share that are {word} {edge}",
            lambda luck: (luck.gauss(mean, sd) > edge) == (word == "over"),
            leeway=abs(area / answer - 1),
        ),
    )


@skill("length-of-a-wait", "Find the probability of a wait", step="Why waits make a slope")
def length_of_a_wait(draw: Draw) -> Question:
    each, ends, count = draw.choice(stories.REPEATS), draw.chance(3, 4, 5, 6, 10), draw.randint(2, 5)
    draw.need(ends < Fraction(1, 2))
    fails, is_exact = 1 - ends, draw.random() < 0.5
    exactly, longer, chance = fails ** (count - 1) * ends, fails**count, float(ends)
    event = f"{'exactly' if is_exact else 'more than'} {count}"

    def waits_so_long(luck: Random) -> bool:
        wait = 1
        while luck.random() >= chance:
            wait += 1
        return wait == count if is_exact else wait > count

    factors = [fails] * (count - 1) + [ends if is_exact else fails]
    answer = exactly if is_exact else longer
    return draw.ask(
        f"{each.setting} Each {each.trial} {each.succeeds} with probability {ends}, independently. Count the "
        f"{each.trials} "
        f"up to and including the first that {each.succeeds}. What is the probability that this count is "
        f"**{event}**?",
        answer,
        hints=(
            f"Which of the first {count} {each.trials} must fail? Must any succeed?",
            "Multiply their probabilities.",
        ),
        mistakes=(
            (
                longer if is_exact else exactly,
                f"Must {each.trial} number {count} succeed, or fail?",
                M.AT_LEAST,
            ),
            (fails ** (count - 1), f"That is a count of {count} or more.", M.AT_LEAST),
            (1 - longer, f"That is a count of {count} or fewer.", M.AT_LEAST if is_exact else M.COMPLEMENT),
        ),
        solution=(
            f"Each {each.trial} fails with probability {fails}. "
            + (
                f"You need {counted(count - 1, 'failure')}, and then a success."
                if is_exact
                else f"The first {count} must fail. Later ones do not matter."
            ),
            Maths(f"{' × '.join(map(str, factors))} = {answer} {about(answer)}"),
        ),
        check=PlayOut(
            "Each trial counts up to the first success.", f"Share of counts that are {event}", waits_so_long
        ),
    )


# What is recorded, two things that rise together, and what raises both.
_SHARED = (
    ("days", "ice cream sales", "visits to the swimming pool", "Hot weather"),
    ("days", "umbrella sales", "traffic jams", "Rain"),
    ("towns", "the number of schools", "the number of car accidents", "A large population"),
    ("children", "shoe size", "reading speed", "Being older"),
    ("board games", "the first player’s score", "the second player’s score", "A long game"),
)


@skill("shared-cause", "Explain a correlation", step="Values that are not independent")
def shared_cause(draw: Draw) -> Question:
    cases, first, second, cause = draw.choice(_SHARED)
    count, r = draw.choice((200, 300, 500, 800)), draw.randrange(40, 85, 5) / 100
    shared, luck_only = f"{cause} increases both.", "It is only luck."

    def by_luck(luck: Random) -> bool:
        one, other = ([luck.random() for _ in range(count)] for _ in range(2))
        return statistics.correlation(one, other) >= r

    return draw.choose(
        f"{draw.name()} studies {count} {cases}. The correlation between {first} and {second} is r = {r}. "
        "What is the best explanation?",
        shared,
        (
            f"An increase in {first} causes an increase in {second}.",
            "A correlation does not show a cause. What could change both?",
            M.CAUSE,
        ),
        (
            luck_only,
            f"Luck almost never gives so strong a pattern in {count} {cases}.",
            M.ASSUMES_INDEPENDENCE,
        ),
        hints=("Look for a third thing that changes both numbers.",),
        solution=(f"{shared} So they are high together, although neither causes the other.",),
        check=SecondMethod(lambda: luck_only if any(by_luck(Random(seed)) for seed in range(20)) else shared),
    )


SKILLS = (slope_or_bell, normal_curve_areas, length_of_a_wait, shared_cause)
