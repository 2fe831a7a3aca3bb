"""Lesson 5: expectation and spread, with the clock as a Markov chain."""

import math
from fractions import Fraction
from itertools import accumulate

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Bars,
    Branch,
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Grid,
    Lesson,
    Maths,
    Prediction,
    Question,
    TeacherNotes,
    Tree,
    Trials,
    WorkedStep,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import tick_chances, turns_to_gain_each_hour
from dreamgames.lab.exact.distribution import Distribution
from dreamgames.lab.exact.odds import odds
from dreamgames.lab.simulation.dream_date import simulate
from dreamgames.render.numbers import decimal, percent

RACES = 8
LONGEST_MEAN = 250


def build(rules: Rules) -> Lesson:
    forward, back = tick_chances(rules.spinners)
    require(rules.hours >= 3, "it needs a clock of three hours or more.")
    require(forward < 1, "the clock advances on every turn, so every game is the same length.")
    require(forward > back, "the clock must be likelier to go forward than back.")
    mean = odds(rules).mean_turns()
    require(
        mean <= LONGEST_MEAN,
        f"a game averages {decimal(mean)} turns, and the races have time for {LONGEST_MEAN}. "
        "Use fewer hours or more clocks.",
    )
    length = odds(rules).length()
    near = float(length.between(round(mean) - 2, round(mean) + 2))
    return Lesson(
        number=5,
        title=TITLES[5],
        rules=rules,
        hook=(
            "The game ends when its clock strikes midnight, and you have promised to be out of the door the "
            "moment it does. **For which turn should you book the taxi?**",
            f"The clock has {rules.hours} hours to go. If exactly one spinner shows a clock, it gains an "
            "hour. If both do, it **loses** an hour, though it never goes back past the start. "
            "Otherwise it stays put.",
            "Anybody who plans a journey, a hospital rota or a building job has your problem. "
            "The average helps. Today you find out how much it leaves out.",
        ),
        warm_up="Spin a few times, and notice how often the clock would move. These do not count.",
        prediction=Prediction(
            hunch="Suppose you knew the average length of a game. How many games would end within "
            "two turns of it?",
            options=("Most: over 60%", "About half: 40% to 60%", "Some: 20% to 40%", "Few: under 20%"),
            sound=frozenset({sum(near < edge for edge in (0.6, 0.4, 0.2))}),
            moral=f"{percent(near)} of games end within two turns of {round(mean)}.",
            prompt="On average, how many turns does a game last? Count everybody’s turns together.",
        ),
        activity=Briefing(
            title="Book the taxi",
            instructions=(
                "Book your taxi for a turn, then spin until midnight and see how close you came. "
                "Take the first few turns by hand, and let it run when you have the feel of it.",
                f"There are {RACES} nights. You may change your booking before each.",
            ),
            goal=RACES,
            notice="How far apart were your shortest night and your longest? "
            "Could any booking have been close on every night?",
        ),
        experiment=_experiment(rules, mean, length),
        steps=_steps(rules, mean, length),
        questions=_questions(rules, length),
        exit=ask(
            "exit",
            "Your bus takes 10 minutes on 8 days out of 10. On the other days it hits roadworks and "
            "takes 35. What is the expected journey time, in minutes?",
            15,
            "number",
            hints=(
                "Multiply each time by its chance.",
                "Then add. The result need not be a time that ever happens.",
            ),
            mistakes=(
                (Fraction(45, 2), "That treats the two times as equally likely."),
                (10, "That is the likeliest time. The slow days pull the mean up."),
            ),
            solution=(
                Maths("10 × 0.8 + 35 × 0.2 = 15"),
                "The journey never takes 15 minutes. That is only what it averages.",
            ),
        ),
        takeaway="An expected value is a long-run average, not a forecast for tonight. "
        "To plan, you need the spread as well.",
        exercises=_exercises(length),
        notes=_notes(rules, mean),
        reference=(
            Maths("expected value = each value × its chance, added up"),
            Maths("mean wait = 1 ÷ chance"),
        ),
    )


def _bands(length: Distribution) -> list[tuple[str, float, float]]:
    low, high = length.percentile(1), length.percentile(99)
    width = next(each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500) if (high - low) / each <= 8)
    starts = range(low // width * width, high + 1, width)
    bands = [
        (f"{s}–{s + width - 1}" if width > 1 else str(s), float(s), float(s + width - 1)) for s in starts
    ]
    first = (f"≤{starts[1] - 1}", 0.0, bands[0][2])
    return [first, *bands[1:-1], (f"{starts[-1]}+", bands[-1][1], math.inf)]


def _experiment(rules: Rules, mean: Fraction, length: Distribution) -> Experiment:
    names, lows, highs = zip(*_bands(length), strict=True)

    def games(count: int, seed: int) -> Trials:
        turns = simulate(count, 2, "random", rules, seed, progress=False).sample("turns")
        return np.asarray(turns, np.int64)[:, None]

    return Experiment(
        title="Mean number of turns in a game",
        unit="turns",
        exact=float(mean),
        span=(1, 2000),
        trial="game",
        columns=("turns",),
        possible=lambda row: rules.hours <= row[0] <= 100_000,
        simulate=games,
        score=lambda trials: trials[:, 0].astype(float),
        detail=Detail(
            title="How long games really last",
            x_label="Turns",
            y_label="Share of games",
            unit="chance",
            categories=names,
            measure=lambda trials: ((trials >= np.array(lows)) & (trials <= np.array(highs))).astype(float),
            exact=tuple(length.between(low, high) for low, high in zip(lows, highs, strict=True)),
        ),
        about="Watch two things as the games pile up. In the first chart, the **average** length "
        "settles down. "
        "In the second, do the games themselves get any closer together?",
        from_pool=lambda pool: [(game.turns,) for game in pool.games()],
        runs=(20, 1_000, 50_000),
    )


def _steps(rules: Rules, mean: Fraction, length: Distribution) -> tuple[WorkedStep, ...]:
    space, hours = Space(rules), rules.hours
    n, up, down = space.size, space.ways(lambda s: s.tick == 1), space.ways(lambda s: s.tick == -1)
    drift, waits = Fraction(up - down, n), turns_to_gain_each_hour(rules.spinners, hours)
    rows = [
        (str(hour), decimal(wait, 4), decimal(total, 4))
        for hour, (wait, total) in enumerate(zip(waits, accumulate(waits), strict=True), 1)
    ]
    if hours > 5:
        rows[3:-1] = [("…", "…", "…")]
    bands = [
        (name, float(length.between(low, high)), low <= round(mean) <= high)
        for name, low, high in _bands(length)
    ]
    low, high = length.percentile(5), length.percentile(95)
    slips = (
        (
            "Later hours take a little longer, because you may slip back and have to win an hour again. "
            f"Each try costs one turn, and has a {down} in {n} risk of costing the last wait again.",
            Maths(f"next wait = (1 + {down}/{n} × last wait) ÷ {up}/{n}"),
        )
        if down
        else ("These spinners never show two clocks, so every hour takes just as long as the first.",)
    )
    return (
        WorkedStep(
            "What one turn is worth",
            (
                Tree(
                    "One turn",
                    "Spin",
                    (
                        Branch(f"{up}/{n}", "one clock: +1 hour"),
                        Branch(f"{n - up - down}/{n}", "no clock: no change"),
                        Branch(f"{down}/{n}", "two clocks: −1 hour"),
                    ),
                ),
                f"In {n} turns you would expect to gain {up} hours and lose {down}. "
                "To get the average for one turn, multiply each value by its chance and add. "
                "That is its **expected value**.",
                Maths(f"(+1) × {up}/{n} + 0 × {n - up - down}/{n} + (−1) × {down}/{n} = {drift} of an hour"),
                f"No turn ever moves the clock {drift} of an hour. An expected value need not be something "
                "that can happen.",
            ),
            ponder=f"At that rate, about how many turns would {hours} hours take?",
        ),
        WorkedStep(
            "A good first estimate",
            (
                "Time is distance divided by speed, even for a clock that staggers.",
                Maths(f"{hours} hours ÷ {drift} of an hour a turn = {decimal(hours / drift)} turns"),
                "That is a little above the true average, because it skips one rule: "
                "at the start, the clock cannot go back. A slip there costs nothing."
                if down
                else "That agrees with the simulation’s average. A second route will check it.",
            ),
            ponder="To know how much longer a game will last, do you need its whole history?",
        ),
        WorkedStep(
            "One hour at a time",
            (
                "You need only the hour that the clock shows now. A process whose future depends on its "
                "present state alone is a **Markov chain**, and we can solve it a state at a time.",
                f"The first hour comes on {up} turns in {n}, so the mean wait for it is {n} ÷ {up} = "
                f"{decimal(waits[0])} turns.",
                *slips,
                Grid(
                    "Mean turns",
                    ("Hour gained", "Wait for it", "Total so far"),
                    tuple(rows),
                    (("the mean game", frozenset({(len(rows) - 1, 1)})),),
                ),
            ),
            ponder=f"So will most games last about {round(mean)} turns?",
        ),
        WorkedStep(
            "The average is not what happens",
            (
                "The same chain gives the chance of every length, if a computer follows it turn by turn.",
                Bars(
                    "Turns in a game",
                    tuple((name, share, percent(share)) for name, share, _ in bands),
                    frozenset(i for i, band in enumerate(bands) if band[2]),
                ),
                f"Only {percent(length[round(mean)])} of games last exactly {round(mean)} turns. "
                f"The likeliest length, the **mode**, is {length.mode}. "
                f"Half of all games are over by the **median**, {length.median}. "
                f"The **mean** is {decimal(mean)}: a game can run very long but not very short, and the long "
                "ones pull it up.",
            ),
            ponder="What would you tell somebody who really has to plan around this game?",
        ),
        WorkedStep(
            "Give the spread too",
            (
                "An honest forecast is a range. Leave out the shortest 5% and the longest 5%, and games "
                f"last **from {low} to {high} turns**.",
                "The **standard deviation** puts the spread in one number: a typical distance from the mean. "
                "Square each game’s distance, average the squares, and take the square root.",
                Maths(f"mean {decimal(mean)} turns, standard deviation {decimal(length.sd)} turns"),
                "Playing more games pins down the **mean** ever more tightly. "
                "It does nothing to make the **next game** more predictable.",
            ),
        ),
    )


def _questions(rules: Rules, length: Distribution) -> tuple[Question, ...]:
    space, hours = Space(rules), rules.hours
    n, up, down = space.size, space.ways(lambda s: s.tick == 1), space.ways(lambda s: s.tick == -1)
    faces = [0 if face == "clock" else face for face in space.left]
    numbers = [face for face in faces if face] or [0]
    marks = sorted({length.percentile(each) for each in (10, 50, 75, 95)})
    table = "; ".join(f"{round(100 * length.at_most(turn))}% by turn {turn}" for turn in marks)
    late = marks[-2] if len(marks) > 1 else marks[0]
    done = Fraction(round(100 * length.at_most(late)), 100)
    return (
        ask(
            "1",
            f"The left spinner’s equal faces are worth {', '.join(map(str, faces))} spaces, with a clock as "
            "0. What is its expected value?",
            Fraction(sum(faces), len(faces)),
            "number",
            hints=(
                f"Each face has chance 1/{len(faces)}.",
                "Multiply each value by its chance and add. Or add the values, then divide.",
            ),
            mistakes=(
                (
                    Fraction(sum(numbers), len(numbers)),
                    "You have left the clock out. It is worth 0, but it still comes up.",
                ),
                (sum(faces), "That is the total. Share it among the faces."),
            ),
            solution=(
                Maths(
                    f"({' + '.join(map(str, faces))}) ÷ {len(faces)} = "
                    f"{decimal(Fraction(sum(faces), len(faces)))}"
                ),
            ),
        ),
        ask(
            "2",
            f"House rule: two clocks now do nothing. One clock still gains an hour, with chance {up}/{n}. "
            f"On average, how many turns do all {hours} hours take?",
            Fraction(hours * n, up),
            "number",
            hints=(
                "How long is the mean wait for one hour?",
                "With no slipping back, every hour takes that long.",
            ),
            mistakes=(
                (Fraction(hours * n, up - down), "That still lets the clock slip back."),
                (
                    Fraction(hours * up, n),
                    "You have multiplied by the chance. A rarer event means a longer wait, so divide.",
                ),
                (Fraction(n, up), "That is the wait for one hour."),
            ),
            solution=(Maths(f"{hours} × {n}/{up} = {decimal(Fraction(hours * n, up))} turns"),),
        ),
        ask(
            "3",
            "On some other spinners, a turn gains an hour with chance 0.3 and loses one with chance 0.1. "
            "At that rate, how many turns would it take to gain 10 hours?",
            50,
            "number",
            hints=(
                "Find the expected change in one turn.",
                "Divide the hours needed by the hours gained per turn.",
            ),
            mistakes=(
                (Fraction(100, 3), "That forgets the turns that lose an hour."),
                (25, "A lost hour counts as −1, so take its chance away."),
                (2, "That is the hours gained in 10 turns. Divide instead."),
            ),
            solution=(
                Maths("0.3 − 0.1 = 0.2 of an hour a turn"),
                Maths("10 ÷ 0.2 = 50 turns"),
                "The rule at the start trims that a little.",
            ),
        ),
        ask(
            "4",
            f"The share of games that have ended is {table}. "
            f"Your taxi comes just after turn {late}. What is the chance that you are still playing?",
            1 - done,
            hints=(f"What share of games are over by turn {late}?", "You want all the other games."),
            mistakes=((done, "That is the chance that the game is over in time."),),
            solution=(Maths(f"100% − {percent(done)} = {percent(1 - done)}"),),
            slack=0.005,
        ),
        choose(
            "5",
            "Two games both have three hours to go. One has raced there in very few turns. "
            "The other has crawled. Which should end sooner from here?",
            "Neither: they have the same prospects.",
            (
                "The slow one, because it is overdue.",
                "The spinners do not know how long you have been playing.",
            ),
            ("The fast one, because it is on a roll.", "The same spinners are on both tables."),
            letters="ABC",
            hints=("What is the state of this Markov chain?",),
            solution=(
                "Only the hour on the clock matters. How it got there changes nothing about what comes next.",
            ),
        ),
        choose(
            "6",
            "Two routes to an exam both average 30 minutes. The train’s standard deviation is 2 minutes, and "
            "the bus’s is 12. You have 38 minutes. Which is safer?",
            "The train",
            ("The bus", "A larger standard deviation means more very quick trips, and more very slow ones."),
            ("They are equally safe", "The means are equal, but you make one trip, not an average of many."),
            letters="ACB",
            hints=("For each route, how many standard deviations of spare time have you got?",),
            solution=(
                "Eight spare minutes is four standard deviations on the train, which is nearly always "
                "enough. On the bus it is less than one.",
            ),
        ),
    )


def _exercises(length: Distribution) -> tuple[Exercise, ...]:
    chances = dict(length.items())
    cases = [([1, 2], [0.5, 0.5]), ([0, 10], [0.9, 0.1]), ([-1, 0, 1], [0.2, 0.3, 0.5])]
    return (
        exercise(
            "Race the clock in code",
            intro="`dg.simulate` plays thousands of whole games at once, and `dg.odds` knows the exact "
            "answer. Here they meet, for an invented two-hour game.",
            example="""
                quick = dg.Rules(hours=2, spinners=[[1, 2, "clock"], [1, 2, 3, "clock"]])
                games = dg.simulate(5_000, rules=quick)
                dg.odds(quick).length().plot(games)
            """,
            task="Now write the race yourself. `turns_to_midnight` should spin until the hour reaches "
            "`lesson.rules.hours`, and return the number of turns.",
            head="""
                def turns_to_midnight():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                hour = turns = 0
                while hour < lesson.rules.hours:
                    clocks = [random.choice(left), random.choice(right)].count("clock")
                    if clocks == 1:
                        hour += 1
                    elif clocks == 2:
                        hour = max(0, hour - 1)
                    turns += 1
                return turns
            """,
            blunder="""
                hour = turns = 0
                while hour < lesson.rules.hours:
                    hour += [random.choice(left), random.choice(right)].count("clock")
                    turns += 1
                return turns
            """,
            check=checks.Draws(chances, "One clock gains an hour. Two clocks lose one, but never below 0."),
        ),
        exercise(
            "Any expected value",
            intro="`random.choices` draws with any chances that you like. "
            "The average of many raffle tickets comes close to their expected value.",
            example="""
                prizes = random.choices([0, 5, 100], weights=[0.9, 0.09, 0.01], k=100_000)
                sum(prizes) / len(prizes)
            """,
            task="Finish `expected_value`, for any list of values and their chances. "
            "`zip` walks along two lists side by side.",
            head="def expected_value(values, chances):",
            solution="return sum(value * chance for value, chance in zip(values, chances, strict=True))",
            blunder="return sum(values) / len(values)",
            check=checks.computes(
                lambda values, weights: float(np.dot(values, weights)),
                cases,
                "Weight each value by its own chance.",
            ),
        ),
    )


def _notes(rules: Rules, mean: Fraction) -> TeacherNotes:
    return TeacherNotes(
        idea="Expectation, spread, a Markov chain",
        misconception="The average is what happens.",
        aims=(
            "Work out an expected value, and read it as a long-run average.",
            "Find a mean waiting time from a rate, and see how a Markov chain refines it.",
            "Describe a distribution by its spread and shape as well as its centre.",
        ),
        timings=timings(
            f"{RACES} races to midnight. Keep the class’s record shortest and longest on the board.",
            "Step 3 is the hardest in the course; a younger class can take its table on trust.",
        ),
        projector=(
            (2, "Everybody writes down a turn for their taxi, and stands."),
            (3, "Run one race. Students sit as their turn passes. Run two more, and compare."),
            (2, "Run the simulation: the mean settles while the spread stays."),
            (3, "Work out the hours per turn, divide, and end on the closing chart."),
        ),
        discussion=(
            (
                "Would you book the taxi for the mean if it will not wait? What if it charges for waiting?",
                "The best booking depends on the cost of each kind of error, so it needs the "
                "whole distribution.",
            ),
            (
                "Why is the distribution lopsided?",
                f"No game is shorter than {rules.hours} turns, but there is no longest game.",
            ),
            (
                "Where else does an average mislead?",
                "Incomes, waiting lists, the depth of a river that you mean to wade.",
            ),
        ),
        paper=(
            "Each pair needs the spinners, the printed clock and a counter for its hand.",
            "They write down a booking, then spin until midnight, with a tally mark for each turn. "
            "No pieces move.",
            "After two or three races, each pair adds its lengths to a dot plot on the board.",
        ),
        sheet=("Booked for turn", "Turns"),
        guesses=tuple(Fraction(round(mean * share)) for share in (0.4, 0.5, 0.6, 0.75, 0.75, 1, 1.5)),
    )
