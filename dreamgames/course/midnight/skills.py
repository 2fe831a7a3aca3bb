"""The skills. Stored work names each by its id, so that never changes."""

from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.render.numbers import decimal, percent
from dreamgames.wording import listed

_VALUES = (
    ("A prize wheel gives {name} some points.", "Points", "the number of points"),
    ("{name} opens a chest in a video game. It holds some coins.", "Coins", "the number of coins"),
    ("{name} waits for a bus.", "Minutes", "the wait, in minutes"),
    ("{name} picks a pod from a pea plant.", "Peas in the pod", "the number of peas"),
)
_WALKS = (
    (
        "A counter starts in the middle of a very long path.",
        "moves forward one space",
        "moves back one space",
        "is {goal} spaces ahead of its start",
    ),
    (
        "A frog starts in the middle of a very long ladder.",
        "jumps up one step",
        "slips down one step",
        "is {goal} steps above its start",
    ),
    (
        "A team starts a long quiz with 0 points. Its score can go below 0.",
        "wins one point",
        "loses one point",
        "has {goal} points",
    ),
)
_ENDINGS = (
    ("games of chess", "game", "turns"),
    ("bus journeys", "journey", "minutes"),
    ("repairs in a bicycle shop", "repair", "minutes"),
)
_TRIPS = (("the train", "the bus"), ("the tram", "the ferry"), ("the red bus", "the blue bus"))


def _comes_to(value: Fraction) -> str:
    return f"{'=' if Fraction(decimal(value)) == value else '≈'} {decimal(value)}"


@skill("mean-of-a-spinner", "Find the expected value of a spinner", step="The expected value of one turn")
def mean_of_a_spinner(draw: Draw) -> Question:
    faces = sorted([0, *draw.choices(range(10), k=draw.choice((3, 4, 5, 7)))])
    total, size, kinds = sum(faces), len(faces), set(faces)
    draw.need(2 < len(kinds) < size)
    setting, picture = draw.choice(
        (
            (f"A spinner has {size} equal faces", pictures.spinners(faces)),
            (f"You take one of these {size} cards at random", pictures.cards(faces)),
        )
    )
    return draw.ask(
        f"{setting}: {listed([str(face) for face in faces])}. "
        "What is the **expected value** of the number that you get?",
        Fraction(total, size),
        "number",
        picture=(picture,),
        hints=(f"Each of the {size} outcomes has probability 1/{size}.", "Add the values, then divide."),
        mistakes=(
            (Fraction(total, size - faces.count(0)), "A 0 is an outcome too. Count it.", M.MISSES_OUTCOMES),
            (total, f"That is the total. Divide it by {size}.", M.TOTAL_OR_MEAN),
            (
                Fraction(sum(kinds), len(kinds)),
                "A number that is there more than once is more likely. Count it each time.",
                M.EQUALLY_LIKELY,
            ),
        ),
        solution=(Maths(f"({' + '.join(map(str, faces))}) ÷ {size} {_comes_to(Fraction(total, size))}"),),
        check=PlayOut("Each trial gets one number.", "Mean of the numbers", lambda luck: luck.choice(faces)),
    )


@skill("mean-from-a-table", "Find an expected value from a table", step="The expected value of one turn")
def mean_from_a_table(draw: Draw) -> Question:
    setting, heading, what = draw.choice(_VALUES)
    values = sorted(draw.sample(range(1, 13), 3))
    tenths = draw.sample(draw.choice(((1, 2, 7), (1, 3, 6), (2, 3, 5), (1, 4, 5), (1, 1, 8))), 3)
    pairs = list(zip(values, tenths, strict=True))
    mean = Fraction(sum(value * each for value, each in pairs), 10)
    chances = [decimal(each / 10) for each in tenths]
    return draw.ask(
        f"{setting.format(name=draw.name())} The table shows every possible result. "
        f"What is the **expected value** of {what}?",
        mean,
        "number",
        picture=(pictures.table("The possible results", (heading, *values), ("Probability", *chances)),),
        hints=("Multiply each value by its probability.", "Then add the three results."),
        mistakes=(
            (Fraction(sum(values), 3), "The three values are not equally likely.", M.EQUALLY_LIKELY),
            (
                values[tenths.index(max(tenths))],
                "That is the most likely value. The other values count too.",
                M.TYPICAL_FOR_MEAN,
            ),
            (mean / 3, "Do not divide by 3. The probabilities already add up to 1.", M.WRONG_TOTAL),
        ),
        solution=(
            Maths(f"{' + '.join(f'{v} × {decimal(t / 10)}' for v, t in pairs)} = {decimal(mean)}"),
            "This is the mean of very many trials. It does not have to be a possible result.",
        ),
        check=PlayOut(
            "Each trial gets one result, with the table’s probabilities.",
            "Mean of the results",
            lambda luck: luck.choices(values, tenths)[0],
        ),
    )


@skill("mean-wait", "Find a mean waiting time", step="An estimate of the mean")
def mean_wait(draw: Draw) -> Question:
    story, wanted = draw.choice(stories.REPEATS), draw.randint(2, 9)
    chance = Fraction(draw.choice((10, 20, 25, 30, 40, 60, 75, 80)), 100)

    def wait(luck: Random) -> int:
        trials, got, edge = 0, 0, float(chance)
        while got < wanted:
            trials, got = trials + 1, got + (luck.random() < edge)
        return trials

    return draw.ask(
        f"{story.setting} Each {story.trial} {story.succeeds} with probability {decimal(chance)}, "
        f"independently. What is the **mean** number of {story.trials} that it takes for {wanted} of them to "
        f"{story.succeed}?",
        wanted / chance,
        "number",
        hints=("The mean wait for one success is 1 ÷ its probability.", f"You need {wanted} of those waits."),
        mistakes=(
            (wanted * chance, "A rarer event means a longer wait, so divide.", M.WRONG_WAY_UP),
            (1 / chance, f"That is the wait for one. You need {wanted}.", M.ONE_TRIAL),
            (wanted / (1 - chance), "You divided by the probability of the opposite event.", M.COMPLEMENT),
        ),
        solution=(Maths(f"{wanted} ÷ {decimal(chance)} {_comes_to(wanted / chance)}"),),
        check=PlayOut(
            f"Each trial goes on until {wanted} {story.trials} {story.succeed}.",
            f"Mean number of {story.trials}",
            wait,
            trials=2_000,
        ),
    )


@skill("forward-and-back", "Estimate a time from the expected change", step="An estimate of the mean")
def forward_and_back(draw: Draw) -> Question:
    setting, forward, back, arrives = draw.choice(_WALKS)
    down = draw.randint(1, 3)
    up, goal = draw.randint(down + 2, 9 - down), draw.choice((6, 8, 10, 12, 15, 20))
    drift, arrives = Fraction(up - down, 10), arrives.format(goal=goal)
    draw.need((goal / drift).denominator == 1)

    def walk(luck: Random) -> int:
        turns = place = 0
        while place < goal:
            roll = 10 * luck.random()
            turns, place = turns + 1, place + (roll < up) - (roll >= 10 - down)
        return turns

    return draw.ask(
        f"{setting} On each turn it {forward} with probability 0.{up}, or {back} with probability 0.{down}. "
        f"Otherwise nothing changes. What is the **mean** number of turns until it {arrives}?",
        goal / drift,
        "number",
        hints=("Find the expected change in one turn.", f"Divide {goal} by the expected change."),
        mistakes=(
            (Fraction(10 * goal, up), f"You left out the turns when it {back}.", M.MISSES_OUTCOMES),
            (Fraction(10 * goal, up + down), "A loss counts as −1, so subtract its probability.", M.SIGNS),
            (goal * drift, f"That is the expected change in {goal} turns. Divide instead.", M.WRONG_WAY_UP),
        ),
        solution=(
            Maths(f"expected change in one turn = 0.{up} − 0.{down} = {decimal(drift)}"),
            Maths(f"{goal} ÷ {decimal(drift)} = {goal / drift} turns"),
        ),
        check=PlayOut(f"Each trial goes on until it {arrives}.", "Mean number of turns", walk, trials=1_000),
    )


@skill("not-ended-yet", "Read a table of times", step="Most games are not the mean length")
def not_ended_yet(draw: Draw) -> Question:
    (things, thing, unit), step = draw.choice(_ENDINGS), draw.choice((5, 10, 15))
    times, ended = [step * n for n in range(2, 7)], [*sorted(draw.sample(range(5, 100, 5), 4)), 100]
    at = draw.randint(1, 3)
    done, band = Fraction(ended[at], 100), Fraction(ended[at + 1] - ended[at], 100)
    lengths = [next(t for t, e in zip(times, ended, strict=True) if n < e) for n in range(100)]
    return draw.ask(
        f"The table is about many {things}. You choose one {thing} at random. "
        f"What is the probability that it takes **more than** {times[at]} {unit}?",
        1 - done,
        picture=(
            pictures.table(
                "How long they take",
                (unit.capitalize(), "Share that take this long or less"),
                *((time, f"{each}%") for time, each in zip(times, ended, strict=True)),
            ),
        ),
        hints=(f"What percentage take {times[at]} {unit} or less?", "You want all the others."),
        mistakes=(
            (done, f"That is the probability of {times[at]} {unit} or less.", M.COMPLEMENT),
            (band, f"Some take more than {times[at + 1]} {unit}. They count too.", M.MISSES_OUTCOMES),
        ),
        solution=(Maths(f"100% − {percent(done)} = {percent(1 - done)}"),),
        check=PlayOut(
            f"Each trial chooses one {thing}.",
            f"Share that take more than {times[at]} {unit}",
            lambda luck: luck.choice(lengths) > times[at],
        ),
    )


@skill("only-now-matters", "Say what a wait so far tells you", step="Only the hour now matters")
def only_now_matters(draw: Draw) -> Question:
    (quick, slow), sides = draw.names(2), draw.choice((4, 6, 8))
    needs = {quick: draw.randint(2, 4), slow: draw.randint(2, 4)}
    used = {quick: draw.randint(3, 8), slow: draw.randint(25, 40)}
    same, sooner = "The expected number is the same for both.", min(needs, key=needs.__getitem__)
    right = same if needs[quick] == needs[slow] else sooner
    wrong = (
        (slow, "A long wait does not make a 1 more likely. Look only at the spaces left.", M.DUE),
        (quick, "Good luck so far does not change the die. Look only at the spaces left.", M.DUE),
        (same, "The die is the same, but the numbers of spaces left are not.", M.IGNORES_CONDITION),
    )

    def rolls(luck: Random, spaces: int) -> int:
        count = 0
        while spaces:
            count, spaces = count + 1, spaces - (luck.random() * sides < 1)
        return count

    standing = " ".join(
        f"{name} has rolled {used[name]} times, and has {needs[name]} spaces left."
        for name in draw.sample((quick, slow), 2)
    )
    return draw.choose(
        f"In a game, you roll a fair die with {sides} sides. You move one space only when you roll a 1. "
        f"{standing} **From now**, who has the lower expected number of rolls to finish?",
        right,
        *(option for option in wrong if option[0] != right),
        hints=("Do earlier rolls change the next roll?", f"Each space takes a mean of {sides} rolls."),
        solution=(
            "Earlier rolls do not matter. Only the spaces left matter.",
            *(Maths(f"{name}: {left} × {sides} = {left * sides} rolls") for name, left in needs.items()),
        ),
        check=PlayOut(
            "Each trial finishes both games.",
            f"Mean of {slow}’s rolls minus {quick}’s rolls",
            lambda luck: rolls(luck, needs[slow]) - rolls(luck, needs[quick]),
            trials=2_000,
            points_to=lambda gap: same if abs(gap) < sides / 2 else quick if gap > 0 else slow,
        ),
    )


@skill("same-mean", "Choose between equal means by their spread", step="Give the spread too")
def same_mean(draw: Draw) -> Question:
    (steady, wild), name = draw.sample(draw.choice(_TRIPS), 2), draw.name()
    mean, small, large = draw.choice((30, 35, 40, 45)), draw.randint(1, 3), draw.randint(8, 11)
    spare = draw.choice((1, 1, -1)) * draw.randint(5, 8)
    spreads = {steady: small, wild: large}
    best, worst = (steady, wild) if spare > 0 else (wild, steady)
    why = (
        "The mean time is quick enough, so a small spread is safer."
        if spare > 0
        else "The mean time is too slow, so only a large spread gives a real chance."
    )
    one, other = sorted(spreads)
    return draw.choose(
        f"{name} must arrive in {mean + spare} minutes or less. Both {one} and {other} have a mean time of "
        f"{mean} minutes. The standard deviation, in minutes, is {spreads[one]} for {one} and "
        f"{spreads[other]} for {other}. For each, a chart of the times has the shape of a bell, with the "
        "mean in the middle. "
        f"Which is more likely to get {name} there in time?",
        best.capitalize(),
        (worst.capitalize(), why, M.IGNORES_SPREAD),
        ("They are equally likely", "The means are equal, but the spread matters too.", M.IGNORES_SPREAD),
        hints=("Is a trip of the mean time quick enough?", "Which one is often far from its mean?"),
        solution=(
            f"Most times are within one standard deviation of the mean. That is {mean - small} to "
            f"{mean + small} minutes for {steady}, and {mean - large} to {mean + large} for {wild}.",
            why,
        ),
        check=PlayOut(
            "Each trial is one trip on each.",
            f"Share in time on {best}, minus the share on {worst}",
            lambda luck: (luck.gauss(0, spreads[best]) <= spare) - (luck.gauss(0, spreads[worst]) <= spare),
            points_to=lambda gap: (best if gap > 0 else worst).capitalize(),
        ),
    )


SKILLS = (
    mean_of_a_spinner,
    mean_from_a_table,
    mean_wait,
    forward_and_back,
    not_ended_yet,
    only_now_matters,
    same_mean,
)
