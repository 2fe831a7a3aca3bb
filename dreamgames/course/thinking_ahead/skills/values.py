"""Giving a choice its expected value."""

from collections import Counter
from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Branch, Maths, Question, Tree
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.render.numbers import out_of, trimmed
from dreamgames.wording import counted


@skill(
    "either-direction",
    "Find the probability when you choose after the spin",
    step="A choice with no card now",
)
def either_direction(draw: Draw) -> Question:
    pair = stories.pair(draw)
    totals, size = Counter(map(sum, pair.outcomes)), len(pair.outcomes)
    ahead, behind = sum(pair.play(draw)), sum(pair.play(draw))
    draw.need(0 < ahead != behind > 0)
    ways, prize = totals[ahead] + totals[behind], draw.choice(("card", "coin", "star", "key"))
    return draw.ask(
        f"{pair.setting} Then you choose left or right, and move that many spaces. One {prize} is "
        f"{counted(ahead, 'space')} to your left. Another is {counted(behind, 'space')} to your right. "
        f"What is the probability that you can land exactly on a {prize}?",
        Fraction(ways, size),
        picture=pair.picture,
        hints=(
            f"Count the outcomes with a total of {ahead}, and those with {behind}.",
            "You choose after you see the total, so both totals win.",
        ),
        mistakes=(
            (Fraction(ways, 2 * size), "You choose after you see the total, so do not halve.", M.WRONG_TOTAL),
            (Fraction(2, len(totals)), "The totals are not equally likely.", M.EQUALLY_LIKELY),
            (
                Fraction(totals[ahead] * totals[behind], size**2),
                "You need one total or the other, so add.",
                M.AND_OR,
            ),
        ),
        solution=(
            pair.grid(
                "The total for each outcome", f"{ahead} or {behind}", lambda a, b: a + b in (ahead, behind)
            ),
            Maths(f"{totals[ahead]}/{size} + {totals[behind]}/{size} = {out_of(ways, size)}"),
        ),
        check=PlayOut(
            "Each trial makes one total.",
            f"Share that reach a {prize}",
            lambda luck: sum(pair.play(luck)) in (ahead, behind),
        ),
    )


_GAMBLES = (
    ("opens a chest in a video game", "coins"),
    ("spins a prize wheel", "points"),
    ("plays the last round of a quiz", "points"),
    ("plays a game at a fair", "tickets"),
)


@skill("value-of-a-choice", "Find the expected value of a choice", step="Give each choice a value")
def value_of_a_choice(draw: Draw) -> Question:
    name, (does, things) = draw.name(), draw.choice(_GAMBLES)
    prizes = sorted(draw.sample((10, 20, 30, 40, 50, 80, 100, 200), draw.choice((2, 3))))
    tenths = [draw.randint(1, 8) for _ in prizes[1:]]
    draw.need(sum(tenths) < 10)
    chances = [Fraction(each, 10) for each in (10 - sum(tenths), *tenths)]
    parts = [prize * chance for prize, chance in zip(prizes, chances, strict=True)]
    weights = list(map(float, chances))
    working = " + ".join(
        f"{prize} × {trimmed(chance)}" for prize, chance in zip(prizes, chances, strict=True)
    )
    return draw.ask(
        f"{name} {does}. The table shows what {name} can win. What is the **expected number** of {things}?",
        sum(parts, Fraction()),
        "number",
        picture=(
            pictures.table(
                "The possible results",
                (things.capitalize(), *prizes),
                ("Probability", *map(trimmed, chances)),
            ),
        ),
        hints=("Multiply each result by its probability.", "Add your answers."),
        mistakes=(
            (Fraction(sum(prizes), len(prizes)), "The results are not equally likely.", M.EQUALLY_LIKELY),
            (parts[-1], "That is only the best result’s part. Include every result.", M.MISSES_OUTCOMES),
            (
                prizes[chances.index(max(chances))],
                "That is one likely result, not the mean.",
                M.TYPICAL_FOR_MEAN,
            ),
        ),
        solution=(Maths(f"{working} = {sum(parts)}"),),
        check=PlayOut(
            "Each trial gives one result.",
            f"Mean number of {things}",
            lambda luck: luck.choices(prizes, weights)[0],
        ),
    )


@skill("now-and-next", "Add what you win now to what you expect next", step="Think backwards")
def now_and_next(draw: Draw) -> Question:
    name, thing = draw.name(), draw.choice(("card", "coin", "star", "point"))
    now, later = draw.randint(1, 4), draw.randint(2, 6)
    low, high = sorted((draw.chance(10), draw.chance(10)))
    left, right = now + later * low, later * high
    draw.need(low < high and left > right)

    def lead(luck: Random) -> int:
        return now + later * (luck.random() < low) - later * (luck.random() < high)

    return draw.ask(
        f"{name} can go left or right in a board game.\n\n"
        f"**Left** wins {counted(now, thing)} now. Next turn it wins {later} more with probability "
        f"{trimmed(low)}.\n"
        f"**Right** wins nothing now. Next turn it wins {counted(later, thing)} with probability "
        f"{trimmed(high)}.\n\n"
        f"For these two turns, how much **higher** is the expected number of {thing}s for left?",
        left - right,
        "number",
        hints=(
            "For each direction, add what it wins now to its expected value next turn.",
            "Subtract the value of right from the value of left.",
        ),
        mistakes=(
            (left, "That is the value of left. Compare it with right.", M.STOPS_EARLY),
            (left - now - right, "Include what left wins now.", M.MISSES_OUTCOMES),
            (now - right, "Left can also win next turn.", M.MISSES_OUTCOMES),
        ),
        solution=(
            Maths(f"left: {now} + {later} × {trimmed(low)} = {trimmed(left)}"),
            Maths(f"right: 0 + {later} × {trimmed(high)} = {trimmed(right)}"),
            Maths(f"{trimmed(left)} − {trimmed(right)} = {trimmed(left - right)}"),
        ),
        check=PlayOut(
            "Each trial plays left once and right once.", "Mean of left minus right", lead, trials=20_000
        ),
    )


_SECOND_CHANCES = (
    ("The game is nearly over. {name} gets one more turn", "turn", "cards"),
    ("{name} is in a quiz, and reaches the last round", "round", "points"),
    ("{name} plays a video game, and finds a secret level", "level", "coins"),
)


@skill("if-the-turn-comes", "Find the value of a turn that may not come", step="Think backwards")
def if_the_turn_comes(draw: Draw) -> Question:
    name, (story, turn, things) = draw.name(), draw.choice(_SECOND_CHANCES)
    comes, wins, prize = draw.chance(10), draw.chance(4, 5, 10), draw.choice((2, 4, 5, 10, 20))
    value = comes * wins * prize
    ends = (Branch(trimmed(wins), f"{prize} {things}", marked=True), Branch(trimmed(1 - wins), "0"))
    return draw.ask(
        f"{story.format(name=name)} with probability {trimmed(comes)}. If that happens, {name} wins {prize} "
        f"extra {things} "
        f"with probability {trimmed(wins)}. Otherwise there are no extra {things}. What is the **expected "
        f"number** of extra {things}?",
        value,
        "number",
        hints=(
            f"{name} needs the {turn}, and then the win. Multiply along the path.",
            f"Multiply that probability by the number of {things}.",
        ),
        mistakes=(
            (wins * prize, f"That assumes that the {turn} is certain.", M.AND_GIVEN),
            ((comes + wins) * prize, "Both things must happen, so multiply.", M.AND_OR),
            (comes * wins, f"That is the probability of winning. How many {things} is a win?", M.STOPS_EARLY),
        ),
        solution=(
            Tree(
                "Two things must happen",
                "Start",
                (Branch(trimmed(comes), turn, ends), Branch(trimmed(1 - comes), f"no {turn}")),
            ),
            Maths(f"{trimmed(comes)} × {trimmed(wins)} × {prize} = {trimmed(value, 3)}"),
        ),
        check=PlayOut(
            "Each trial is one game.",
            f"Mean number of extra {things}",
            lambda luck: prize * (luck.random() < comes and luck.random() < wins),
        ),
    )


SKILLS = (either_direction, value_of_a_choice, now_and_next, if_the_turn_comes)
