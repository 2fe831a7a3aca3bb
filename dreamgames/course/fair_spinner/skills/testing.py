"""What a test decides, and how often it is wrong."""

from collections import Counter
from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.course.fair_spinner.chi_square import binomial
from dreamgames.render.numbers import about, out_of, percent, trimmed

# The 5% critical value for each number of equal parts.
_CRITICAL = {3: 5.99, 4: 7.81, 5: 9.49, 6: 11.07, 8: 14.07}
_THINGS = (("spinner", "spinners"), ("die", "dice"), ("prize wheel", "prize wheels"))


@skill("test-conclusion", "Say what a test shows", step="Reject, or do not reject")
def conclusion(draw: Draw) -> Question:
    size = draw.choice(list(_CRITICAL))
    thing = draw.choice(("spinner", "die") if size % 2 == 0 else ("spinner", "prize wheel"))
    critical, throws = _CRITICAL[size], 10 * size
    score = round(5 * critical * draw.choice((draw.uniform(0.2, 0.8), draw.uniform(1.25, 2)))) / 5
    reject = f"Reject it. There is evidence that the {thing} is not fair."
    keep = f"Do not reject it. There is not enough evidence that the {thing} is not fair."
    right, wrong = (reject, keep) if score >= critical else (keep, reject)

    def scores_as_much(luck: Random) -> bool:
        counts = Counter(luck.choices(range(size), k=throws))
        return sum((counts[face] - 10) ** 2 for face in range(size)) / 10 >= score

    return draw.choose(
        f"{draw.name()} tests a {thing} with {size} {'faces' if thing == 'die' else 'equal parts'}. The null "
        f"hypothesis is that it is fair. The chi-square score is {trimmed(score)}. At the 5% significance "
        f"level, the critical value is {critical}. What happens to the null hypothesis?",
        right,
        (wrong, "Reject only when the score is the critical value or more.", M.WRONG_TAIL),
        (
            f"Reject it. This proves that the {thing} is not fair.",
            "A test never gives proof. A fair one can score high by luck.",
            M.PROOF,
        ),
        (
            f"Do not reject it. This proves that the {thing} is fair.",
            "A test never gives proof. A loaded one can score low by luck.",
            M.PROOF,
        ),
        hints=(f"Is {trimmed(score)} less than {critical}?", "A test gives evidence. Can it give proof?"),
        solution=(f"{trimmed(score)} is {'more' if score >= critical else 'less'} than {critical}. {right}",),
        check=PlayOut(
            f"Each trial tests a fair {thing}. A score is unusual if 5% or fewer reach it.",
            f"Share that score {trimmed(score)} or more",
            scores_as_much,
            trials=3_000,
            points_to=lambda share: reject if share <= 0.05 else keep,
        ),
    )


@skill("fair-but-rejected", "Find how many fair things a test rejects", step="How large is too large?")
def fair_but_rejected(draw: Draw) -> Question:
    things, level, count = (
        draw.choice(_THINGS)[1],
        draw.choice((1, 2, 5, 10)),
        draw.randrange(200, 1_000, 100),
    )
    passes = draw.random() < 0.3
    rejected = count * level // 100
    answer = count - rejected if passes else rejected
    asked = "to **pass** the test" if passes else "the test to **reject**"
    return draw.ask(
        f"A factory makes {count} {things}, and **all of them are fair**. It tests each one at the {level}% "
        f"significance level. How many do you expect {asked}?",
        answer,
        "count",
        hints=(
            "The significance level is the probability that the test rejects a fair one.",
            f"Find {level}% of {count}.",
        ),
        mistakes=(
            (
                count if passes else 0,
                "A fair one can reach the critical value, only by luck.",
                M.IGNORES_LUCK,
            ),
            (count - answer, "That is the number with the opposite result.", M.COMPLEMENT),
            (
                100 - level if passes else level,
                f"That is the number in every 100. The factory tests {count}.",
                M.CHANCE_OR_COUNT,
            ),
        ),
        solution=(
            Maths(f"rejected: {count} × {level}% = {rejected}"),
            *([Maths(f"{count} − {rejected} = {answer}")] if passes else []),
        ),
        check=PlayOut(
            f"Each trial is one test, which rejects a fair one {level} times in 100.",
            f"Number that {'pass' if passes else 'are rejected'} in every {count}",
            lambda luck: (luck.randrange(100) >= level) == passes,
            times=count,
        ),
    )


@skill("kinds-of-error", "Estimate the probability of each kind of error", step="Two kinds of error")
def kinds_of_error(draw: Draw) -> Question:
    thing, things = draw.choice(_THINGS)
    fair, loaded = draw.sample((40, 50, 80, 100, 200), 2)
    blamed, missed = draw.randint(2, fair // 8), draw.randint(loaded // 8, loaded // 2)
    kind = draw.choice(("I", "II"))
    errors = [(blamed, fair), (missed, loaded)]
    (wrong, among), other = errors if kind == "I" else errors[::-1]
    meaning = f"the test rejects a fair {thing}" if kind == "I" else f"the test misses a loaded {thing}"
    tested = [(False, n < blamed) for n in range(fair)] + [(True, n >= missed) for n in range(loaded)]

    def errs(luck: Random) -> bool | None:
        is_loaded, is_rejected = luck.choice(tested)
        return is_loaded != is_rejected if is_loaded == (kind == "II") else None

    return draw.ask(
        f"A factory tries its test on some fair {things} and some loaded {things}. The null hypothesis is "
        f"that a {thing} is fair. Use one row of the table to estimate the probability of a "
        f"**Type {kind} error**.",
        Fraction(wrong, among),
        picture=(
            pictures.two_way(
                "The results",
                ("Fair", "Loaded"),
                ("Rejected", "Not rejected"),
                ((blamed, fair - blamed), (loaded - missed, missed)),
            ),
        ),
        hints=(
            f"In a Type {kind} error, {meaning}.",
            f"Use only the {'Fair' if kind == 'I' else 'Loaded'} row of the table.",
        ),
        mistakes=(
            (Fraction(*other), "That is the other kind of error.", M.ERROR_TYPES),
            (1 - Fraction(wrong, among), "Those decisions were correct. Count the wrong ones.", M.COMPLEMENT),
            (
                Fraction(wrong, fair + loaded),
                "Only one row can have this error. Divide by its total.",
                M.AND_GIVEN,
            ),
        ),
        solution=(
            f"In a Type {kind} error, {meaning}.",
            Maths(f"{out_of(wrong, among)} {about(Fraction(wrong, among))}"),
        ),
        check=PlayOut(f"Each trial picks one of the {things} at random.", f"Share in which {meaning}", errs),
    )


@skill("one-sided-test", "Find the critical region of a one-sided test", step="Test one face")
def one_sided_test(draw: Draw) -> Question:
    size, spins, level = draw.choice((3, 4, 5, 6)), draw.randrange(12, 41, 2), draw.choice((1, 5, 10))
    colour, name = draw.choice(stories.COLOURS), draw.name()
    exactly = [binomial(spins, count, Fraction(1, size)) for count in range(spins + 1)]
    tails = [sum(exactly[count:], Fraction()) for count in range(spins + 1)]
    first = next(count for count, tail in enumerate(tails) if 100 * tail <= level)
    draw.need(all(abs(100 * tail - level) > 0.02 for tail in tails))
    start = first - draw.randint(1, 3)
    given = range(start, start + 5)

    def by_scipy() -> float:
        from scipy.special import bdtrc

        return next(count for count in range(1, spins) if bdtrc(count - 1, spins, 1 / size) <= level / 100)

    return draw.ask(
        f"A spinner has {size} equal parts, and one is {colour}. {name} thinks that it shows {colour} **too "
        f"often**. The null hypothesis is that it is fair. X is the count of {colour} in {spins} spins. Use "
        f"the table. At the {level}% significance level, what is the smallest value of X in the **critical "
        "region**?",
        first,
        "count",
        bound="or more",
        picture=(
            pictures.table(
                "If the spinner is fair",
                ("Count", "Probability"),
                *((f"X ≥ {count}", percent(tails[count], 2)) for count in given),
            ),
        ),
        hints=(
            f"For a fair spinner, the critical region has probability {level}% or less.",
            f"Go down the table until a probability is {level}% or less.",
        ),
        mistakes=(
            (first - 1, f"That probability is more than {level}%.", M.WRONG_TAIL),
            (first + 1, "That is in the critical region, but a smaller value is in it too.", M.WRONG_TAIL),
        ),
        solution=(
            f"P(X ≥ {first - 1}) is {percent(tails[first - 1], 2)}, which is more than {level}%. "
            f"P(X ≥ {first}) is {percent(tails[first], 2)}, which is not. So the critical region is X ≥ "
            f"{first}.",
        ),
        check=SecondMethod(by_scipy),
    )


SKILLS = (fair_but_rejected, conclusion, kinds_of_error, one_sided_test)
