"""Telling a good decision from a good result."""

from fractions import Fraction

from dreamgames.classroom.lessons import pictures
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.render.numbers import about, trimmed


@skill("better-decision", "Judge a decision, and not its result", step="Good decision, bad result")
def better_decision(draw: Draw) -> Question:
    lucky, unlucky = draw.names(2)
    thing, things = draw.choice((("box", "coins"), ("door", "points"), ("wheel", "tickets")))
    a, b = draw.sample((10, 20, 30, 40, 50, 100), 2)
    p, q = draw.chance(10), draw.chance(10)
    draw.need(max(a * p, b * q) >= Fraction(3, 2) * min(a * p, b * q))
    # The larger prize is the less likely one, or nothing would need working out.
    draw.need((a - b) * (p - q) < 0)
    # The winner is sometimes right too, so that "choose the loser" is no method.
    better, worse = (lucky, unlucky) if a * p > b * q else (unlucky, lucky)
    why = M.JUDGES_BY_RESULT if worse == lucky else M.TYPICAL_FOR_MEAN
    return draw.choose(
        f"{lucky} and {unlucky} want as many {things} as possible. Both know this table. "
        f"{lucky} chooses {thing} A, and wins. {unlucky} chooses {thing} B, and gets nothing. Who made the "
        "better **decision**?",
        better,
        (worse, "Compare the expected values. Which choice would you copy 100 times?", why),
        (
            "Neither, because it is all luck",
            "The results were luck. But they chose their probabilities.",
            M.JUDGES_BY_RESULT,
        ),
        picture=(
            pictures.table(
                "You win the prize, or you get nothing",
                ("", f"Prize, in {things}", "Probability"),
                (f"{thing.capitalize()} A", a, trimmed(p)),
                (f"{thing.capitalize()} B", b, trimmed(q)),
            ),
        ),
        hints=("Use only what they knew before the result.", "Multiply each prize by its probability."),
        solution=(
            Maths(f"A: {a} × {trimmed(p)} = {a * p}"),
            Maths(f"B: {b} × {trimmed(q)} = {b * q}"),
            f"{better} chose the higher expected value. One result does not change that.",
        ),
        check=PlayOut(
            "Each trial tries A once and B once.",
            f"Mean of A’s {things} minus B’s",
            lambda luck: a * (luck.random() < p) - b * (luck.random() < q),
            points_to=lambda lead: lucky if lead > 0 else unlucky,
        ),
    )


@skill("small-gains", "Add up many small expected gains", step="A small advantage, many times")
def small_gains(draw: Draw) -> Question:
    who, game, games, things = draw.choice(
        (
            ("A bot has a new rule", "game", "games", "cards"),
            ("A football team has a new way to attack", "match", "matches", "goals"),
            ("A quiz team has a new way to guess", "quiz", "quizzes", "points"),
        )
    )
    gain, uses, count = (
        Fraction(draw.choice((2, 3, 4, 5, 8, 15)), 100),
        draw.randint(3, 9),
        draw.choice((20, 30, 40, 50)),
    )
    chance = float(gain)
    return draw.ask(
        f"{who}. Each use gives {trimmed(gain)} extra {things} on average. "
        f"It is used {uses} times in each {game}, for {count} {games}. "
        f"What is the **expected number** of extra {things} in all?",
        gain * uses * count,
        "number",
        hints=("How many times is it used in all?", "Expected values add up."),
        mistakes=(
            (gain * uses, f"That is for one {game}.", M.ONE_TRIAL),
            (gain * count, f"It is used more than once in each {game}.", M.ONE_TRIAL),
            (0, "One use usually gains nothing. But small expected values add up.", M.TYPICAL_FOR_MEAN),
        ),
        solution=(Maths(f"{trimmed(gain)} × {uses} × {count} = {trimmed(gain * uses * count)}"),),
        check=PlayOut(
            f"Each trial is {count} {games}. Each use gains 1 with probability {trimmed(gain)}.",
            f"Mean number of extra {things}",
            lambda luck: sum(luck.random() < chance for _ in range(uses * count)),
            trials=1_000,
        ),
    )


@skill("short-match", "Find how often the better player loses a match", step="A short match can mislead")
def short_match(draw: Draw) -> Question:
    name, rival = draw.names(2)
    sport = draw.choice(("chess", "table tennis", "cards", "badminton"))
    wins = Fraction(draw.randrange(55, 90, 5), 100)
    verb, p = draw.choice((("loses", 1 - wins), ("wins", wins)))
    two, one, other = 3 * p**2 * (1 - p), trimmed(p), trimmed(1 - p)
    return draw.ask(
        f"{name} plays three games of {sport} against {rival}. {name} wins each game with probability "
        f"{trimmed(wins)}, "
        f"and loses the others. The games are independent. What is the probability that {name} **{verb} at "
        "least two**?",
        two + p**3,
        hints=(
            "“At least two” is exactly two, or all three.",
            f"Exactly two can happen in 3 orders. Each has probability {one} × {one} × {other}.",
        ),
        mistakes=(
            (two, "That is exactly two. Add the probability of all three.", M.AT_LEAST),
            (1 - two - p**3, "That is the probability of the opposite result.", M.COMPLEMENT),
            (p**2, "That is the first two games only. There are other orders.", M.IGNORES_ORDER),
            (p, "That is for one game.", M.ONE_TRIAL),
        ),
        solution=(Maths(f"3 × {one}² × {other} + {one}³ {about(two + p**3)}"),),
        check=PlayOut(
            "Each trial is three games.",
            f"Share in which {name} {verb} at least two",
            lambda luck: sum((luck.random() < float(wins)) == (verb == "wins") for _ in range(3)) >= 2,
        ),
    )


SKILLS = (better_decision, small_gains, short_match)
