"""The skills. Stored work names each by its id, so that never changes."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Block, Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.render.numbers import about


class Repeated(NamedTuple):
    """Independent trials, each of which `succeeds` with probability `p`."""

    setting: str
    trial: str
    trials: str
    succeeds: str
    succeed: str
    p: Fraction
    picture: tuple[Block, ...] = ()

    def play(self, luck: Random, count: int) -> list[bool]:
        return [luck.randrange(self.p.denominator) < self.p.numerator for _ in range(count)]


def _trials(draw: Draw) -> Repeated:
    size = draw.choice((3, 4, 5, 6, 8))
    ways = draw.randint(1, size // 2)
    p, kind = Fraction(ways, size), draw.choice(("spinner", "bag", "life"))
    colour, other = draw.sample(stories.COLOURS, 2)
    if kind == "spinner":
        setting = f"A spinner has {size} equal faces: {ways} {colour} and {size - ways} {other}."
        picture = pictures.spinners(draw.sample([colour] * ways + [other] * (size - ways), size))
        return Repeated(setting, "spin", "spins", f"shows {colour}", f"show {colour}", p, (picture,))
    if kind == "bag":
        bag = draw.choice(stories.BAGS)
        setting = (
            f"A {bag.holder} holds {ways} {colour} and {size - ways} {other} {bag.things}. In each turn, you "
            "take one at random and **put it back**."
        )
        picture = pictures.counters({colour: ways, other: size - ways})
        return Repeated(setting, "turn", "turns", f"gives {colour}", f"give {colour}", p, (picture,))
    story = draw.choice(stories.REPEATS)
    setting = (
        f"{story.setting} Each {story.trial} {story.succeeds} with probability {p}. "
        f"The {story.trials} are independent."
    )
    return Repeated(setting, *story[1:], p)


def _all_or_none(story: Repeated, count: int, every: bool) -> tuple[str, str]:
    """The word for so many trials, and the verb that agrees with it."""
    if every:
        return "both" if count == 2 else "all", story.succeed
    return "neither" if count == 2 else "none", story.succeeds


@skill("after-a-run", "Find a probability after a run of results", step="The next spin after a gap")
def after_a_run(draw: Draw) -> Question:
    story, past, lucky = _trials(draw), draw.randint(2, 3), draw.random() < 0.5
    p, before = story.p, (story.p if lucky else 1 - story.p) ** past
    draw.need(before > Fraction(1, 30))

    def trial(luck: Random) -> bool | None:
        *first, last = story.play(luck, past + 1)
        return last if first == [lucky] * past else None

    word, verb = _all_or_none(story, past, lucky)
    run = f"{word.capitalize()} of the first {past} {story.trials} {verb}."
    done = f"The first {past} {story.trials} have already happened."
    return draw.ask(
        f"{story.setting} {run} What is the probability that the **next** {story.trial} {story.succeeds}?",
        p,
        picture=story.picture,
        hints=(f"Do the earlier {story.trials} change anything?", f"Think about one {story.trial} alone."),
        mistakes=(
            (before * p, f"That is for all {past + 1} results, before you begin. {done}", M.COUNTS_THE_PAST),
            (0 if lucky else 1, "Earlier results do not make the next result certain.", M.DUE),
        ),
        solution=(
            f"The {story.trials} are independent, so the earlier results change nothing.",
            Maths(f"P(the next {story.trial} {story.succeeds}) = {p}"),
        ),
        check=PlayOut(
            f"Each trial is {past + 1} {story.trials}. It counts only if it begins as in the question.",
            f"Share in which the last {story.trial} {story.succeeds}",
            trial,
        ),
    )


@skill("multiply-along", "Multiply for independent events", step="Multiply along the path")
def multiply_along(draw: Draw) -> Question:
    story, count, every = _trials(draw), draw.randint(2, 4), draw.random() < 0.5
    each = story.p if every else 1 - story.p
    draw.need(each**count > Fraction(1, 70) and each.denominator**count < 700)
    word, verb = _all_or_none(story, count, every)
    event = f"**{word}** of the next {count} {story.trials} {verb}"
    return draw.ask(
        f"{story.setting} What is the probability that {event}?",
        each**count,
        picture=story.picture,
        hints=(
            f"For one {story.trial}, the probability of the result that you need is {each}.",
            f"You need that result {count} times. For independent events, multiply.",
        ),
        mistakes=(
            (each, f"That is for one {story.trial}. There are {count}.", M.ONE_TRIAL),
            (each * count, "You added. For “and”, multiply.", M.AND_OR),
            (
                1 - (1 - each) ** count,
                f"That is for the result at least once. You need it {count} times.",
                M.AT_LEAST if every else M.WRONG_OPPOSITE,
            ),
        ),
        solution=(Maths(f"{' × '.join([str(each)] * count)} = {each**count} {about(each**count)}"),),
        check=PlayOut(
            f"Each trial is {count} {story.trials}.",
            f"Share in which {word} of them {verb}",
            lambda luck: story.play(luck, count) == [every] * count,
        ),
    )


@skill("at-least-once", "Find the probability of “at least one”", step="At least one")
def at_least_once(draw: Draw) -> Question:
    story, count = _trials(draw), draw.randint(2, 4)
    p, q = story.p, 1 - story.p
    draw.need(p.denominator**count < 700)
    return draw.ask(
        f"{story.setting} What is the probability that **at least one** of the next {count} {story.trials} "
        f"{story.succeeds}?",
        1 - q**count,
        picture=story.picture,
        hints=("The opposite of “at least one” is “none”.", "Find P(none), and subtract it from 1."),
        mistakes=(
            (count * p, f"You added {p} each time. That counts some outcomes twice.", M.ADDS_OVERLAP),
            (q**count, "That is the probability of none. There is one more step.", M.COMPLEMENT),
            (
                count * p * q ** (count - 1),
                "That is for exactly one. “At least one” means one or more.",
                M.AT_LEAST,
            ),
        ),
        solution=(
            Maths(f"P(none) = {' × '.join([str(q)] * count)} = {q**count}"),
            Maths(f"P(at least one) = 1 − {q**count} = {1 - q**count} {about(1 - q**count)}"),
        ),
        check=PlayOut(
            f"Each trial is {count} {story.trials}.",
            f"Share in which at least one {story.succeeds}",
            lambda luck: any(story.play(luck, count)),
        ),
    )


@skill(
    "expect-after-a-start",
    "Find an expected total after an unusual start",
    step="With more spins, an early gap matters less",
)
def expect_after_a_start(draw: Draw) -> Question:
    story = _trials(draw)
    p = story.p
    first, rest = p.denominator * draw.randint(2, 4), p.denominator * draw.randint(5, 12)
    seen, total = draw.randint(2, first // 2 + 1), first + rest
    expected = int(rest * p)
    return draw.ask(
        f"{story.setting} There will be {total} {story.trials} in total. Of the first {first}, exactly "
        f"{seen} {story.succeed}. How many of **all {total}** do you now expect to {story.succeed}?",
        seen + expected,
        "count",
        picture=story.picture,
        hints=(
            f"How many {story.trials} are left? Multiply that by the probability.",
            "Add the number that you already have.",
        ),
        mistakes=(
            (
                total * p,
                "You expected that before you began. Later results do not balance earlier ones.",
                M.DUE,
            ),
            (expected, f"That is for the last {rest}. Add the first {first} too.", M.STOPS_EARLY),
        ),
        solution=(
            f"You already have {seen}. There are {total} − {first} = {rest} {story.trials} left.",
            Maths(f"{seen} + {rest} × {p} = {seen + expected}"),
        ),
        check=PlayOut(
            f"Each trial starts with {seen}, and plays the other {rest} {story.trials}.",
            f"Mean number that {story.succeed}",
            lambda luck: seen + sum(story.play(luck, rest)),
            trials=1_000,
        ),
    )


@skill("hidden-spinner", "Estimate a hidden spinner from its results", step="Results are evidence")
def hidden_spinner(draw: Draw) -> Question:
    size, colour, name = draw.choice((5, 6, 8, 10)), draw.choice(stories.COLOURS), draw.name()
    ways, each, gap = draw.randint(2, size // 2), draw.choice((20, 30, 40)), draw.randint(4, 6)
    spins, seen = size * each, ways * each + draw.choice((-3, -2, -1, 1, 2, 3))

    def likeliest() -> str:
        best = max(range(1, size), key=lambda n: (n / size) ** seen * (1 - n / size) ** (spins - seen))
        return f"About {best}/{size}"

    return draw.choose(
        f"A hidden spinner has {size} equal faces. Some are {colour}. {name} spins it {spins} times and gets "
        f"{colour} {seen} times, but not in the last {gap} spins. What is the best estimate of the "
        f"probability that the next spin is {colour}?",
        f"About {ways}/{size}",
        (
            f"About {ways - 1}/{size}",
            f"The last {gap} spins are weak evidence. Use all {spins}.",
            M.SMALL_SAMPLE,
        ),
        (f"About {ways + 2}/{size}", f"A gap does not make {colour} more likely.", M.DUE),
        (
            "The earlier spins tell you nothing",
            "They do not change the spinner, but they are evidence about its faces.",
            M.IGNORES_CONDITION,
        ),
        hints=(f"Find the relative frequency of {colour} in all {spins} spins.", "Which option is closest?"),
        solution=(
            Maths(f"relative frequency = {seen}/{spins} {about(Fraction(seen, spins))}"),
            f"That is closest to {ways}/{size} {about(Fraction(ways, size))}.",
        ),
        check=SecondMethod(likeliest),
    )


@skill(
    "independent-or-not",
    "Say whether two events are independent",
    step="Earlier spins do not change the spinner",
)
def independent_or_not(draw: Draw) -> Question:
    bag, (colour, other), name = draw.choice(stories.BAGS), draw.sample(stories.COLOURS, 2), draw.name()
    ways, others, back = draw.randint(2, 3), draw.randint(2, 4), draw.random() < 0.5
    size, contents = ways + others, [colour] * ways + [other] * others
    same = f"Yes. The probability that the second is {colour} stays the same."
    lower, higher = (
        f"No. If the first is {colour}, the second is {way} likely to be {colour}."
        for way in ("less", "more")
    )
    wrong = (
        (lower, f"The first {bag.thing} goes back, so the {bag.holder} is the same again.", M.DUE)
        if back
        else (same, f"The first {bag.thing} stays out. What is left?", M.ASSUMES_INDEPENDENCE)
    )

    def trial(luck: Random) -> bool | None:
        first, second = luck.choices(contents, k=2) if back else luck.sample(contents, 2)
        return second == colour if first == colour else None

    return draw.choose(
        f"A {bag.holder} holds {ways} {colour} and {others} {other} {bag.things}. {name} takes one at random "
        f"and **{'puts it back' if back else 'keeps it'}**. Then {name} takes a second one at random. "
        f"Are the events “the first is {colour}” and “the second is {colour}” independent?",
        same if back else lower,
        wrong,
        (higher, f"No {colour} {bag.things} are added, so {colour} cannot become more likely.", M.DUE),
        picture=(pictures.counters({colour: ways, other: others}),),
        hints=(f"Suppose that the first is {colour}. What is in the {bag.holder} for the second?",),
        solution=(
            f"At the start, P({colour}) = {ways}/{size}. If the first is {colour}, it is then "
            f"{ways - (not back)}/{size - (not back)}.",
            "The first does not change the probability of the second, so the events are independent."
            if back
            else "The first changes the probability of the second, so the events are not independent.",
        ),
        check=PlayOut(
            f"Each trial takes two. It counts only if the first is {colour}. Compare with {ways}/{size}.",
            f"Share in which the second is {colour}",
            trial,
            points_to=lambda share: same if share > ways / size - 0.04 else lower,
        ),
    )


SKILLS = (
    independent_or_not,
    multiply_along,
    at_least_once,
    after_a_run,
    expect_after_a_start,
    hidden_spinner,
)
