"""Lesson 2: independence, droughts, and what past spins can and cannot tell."""

import random
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.spins import among
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Bars,
    Branch,
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Floats,
    Grid,
    Lesson,
    Maths,
    Prediction,
    Question,
    TeacherNotes,
    Tree,
    Trial,
    Trials,
    WorkedStep,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK
from dreamgames.render.numbers import about, decimal, percent

SPINS = 40


def side_of(rules: Rules) -> int:
    """The spinner that this lesson uses: the left one, unless only the right has a clock."""
    return 0 if CLOCK in rules.spinners[0] else 1


def clock_chance(rules: Rules) -> Fraction:
    faces = rules.spinners[side_of(rules)]
    return Fraction(faces.count(CLOCK), len(faces))


def rows_of(clocks: Sequence[bool], faked: bool) -> list[Trial]:
    """For each spin: how many before it had no clock, whether it is one, and whether it was made up."""
    rows, drought = [], 0
    for clock in clocks:
        rows.append((drought, int(clock), int(faked)))
        drought = 0 if clock else drought + 1
    return list(rows)


def longest_drought(clocks: Sequence[object]) -> int:
    return max((len(list(run)) for clock, run in groupby(map(bool, clocks)) if not clock), default=0)


def chance_of_run(chance: Fraction, length: int, spins: int = SPINS) -> float:
    """That something with this chance happens `length` times in a row, somewhere in so many spins."""
    running = [1.0] + [0.0] * (length - 1)
    for _ in range(spins):
        running = [sum(running) * float(1 - chance), *(each * float(chance) for each in running[:-1])]
    return 1 - sum(running)


def build(rules: Rules) -> Lesson:
    p, faces = clock_chance(rules), rules.spinners[side_of(rules)]
    require(
        Fraction(1, 12) <= p <= Fraction(1, 2),
        "it needs a spinner on which clocks fill from a twelfth to a half of the faces, so that forty spins "
        "show both clocks and droughts.",
    )
    dry = max(3, round(1 / p) - 1)
    return Lesson(
        number=2,
        title=TITLES[2],
        rules=rules,
        hook=(
            f"Your homework was to spin a spinner {SPINS} times and write down the results. You forgot. "
            "There are two minutes until the bell. **Could you make up a list that nobody would suspect?**",
            f"Today you use one spinner. It has {len(faces)} equal faces, with a clock on "
            f"{faces.count(CLOCK)} of them. We will call a stretch of spins with no clock a **drought**.",
            "Auditors really do catch invented accounts, and journals catch invented experiments, because "
            "people are strangely bad at being random. Let’s find out whether you are.",
        ),
        warm_up="Have a few spins. Do you start to feel that a clock must be coming? These do not count.",
        prediction=Prediction(
            hunch=f"You have spun {dry} times in a row with no clock. On the next spin, a clock is…",
            options=(
                "More likely than usual: it is due",
                "Just as likely as usual",
                "Less likely than usual",
            ),
            sound=frozenset({1}),
            moral="A clock is just as likely as usual. The spinner cannot know that you have been waiting.",
            prompt=f"After a drought of {dry} spins or more, what is the chance that the very next "
            "spin is a clock?",
        ),
        activity=Briefing(
            title="Forger and detective",
            instructions=(
                f"First forge {SPINS} spins out of your head, as convincingly as you can. "
                f"Then spin {SPINS} for real, and let the detective compare the two lists.",
                "Last, turn detective yourself, and unmask a spinner that you cannot see.",
            ),
            goal=2 * SPINS,
            notice="Show a neighbour both lists with the labels covered. Can they pick the forgery? "
            "What gives it away?",
        ),
        experiment=_experiment(rules, p, dry),
        steps=_steps(p, dry),
        questions=_questions(p, dry),
        exit=ask(
            "exit",
            "A fair coin has just landed heads four times running. "
            "What is the chance that the next **two** tosses are both tails?",
            Fraction(1, 4),
            hints=(
                "Which tosses are still to come? Only those are uncertain.",
                "Multiply along the two branches.",
            ),
            mistakes=(
                (
                    Fraction(1, 64),
                    "That is the chance of all six tosses, judged before the first. "
                    "Four have already happened.",
                ),
                (Fraction(1, 2), "That is for one toss. You need two tails in a row."),
                (
                    Fraction(1),
                    "Tails are never due, and chances along a path multiply instead of adding.",
                ),
            ),
            solution=(
                "The four heads are over, and the coin does not remember them.",
                Maths("P(tails, tails) = 1/2 × 1/2 = 1/4"),
            ),
        ),
        takeaway="Independent spins have no memory, so nothing is ever due. "
        "Real chance is clumpier than people expect, and that is how a forgery gets caught.",
        exercises=_exercises(p),
        notes=_notes(p, dry),
        reference=(
            f"One spin is a clock with chance {p}.",
            Maths("independent events: P(A and B) = P(A) × P(B)"),
        ),
    )


def _experiment(rules: Rules, p: Fraction, dry: int) -> Experiment:
    def simulate(count: int, seed: int) -> Trials:
        clocks = np.random.default_rng(seed).random(count) < float(p)
        index = np.arange(count)
        latest = np.maximum.accumulate(np.where(clocks, index, -1))
        droughts = index - 1 - np.concatenate([[-1], latest[:-1]])
        return np.column_stack([droughts, clocks, np.zeros(count)]).astype(np.int64)

    def by_drought(trials: Trials, faked: int) -> Floats:
        group = np.minimum(trials[:, :1], dry) == np.arange(dry + 1)
        return among(trials[:, 1:2], group & (trials[:, 2:] == faked))

    return Experiment(
        title=f"Chance of a clock after a drought of {dry} or more",
        unit="chance",
        exact=p,
        span=(0, 1),
        trial="spin",
        columns=("drought", "clock", "faked"),
        possible=lambda row: row[0] < 10**5 and max(row[1:]) <= 1,
        simulate=simulate,
        score=lambda trials: among(trials[:, 1], (trials[:, 0] >= dry) & (trials[:, 2] == 0)),
        detail=Detail(
            title="Does waiting help?",
            x_label="Spins since the last clock",
            y_label="Next spin is a clock",
            unit="chance",
            categories=(*map(str, range(dry)), f"{dry}+"),
            measure=lambda trials: by_drought(trials, 0),
            exact=(p,) * (dry + 1),
            focus=dry,
            contrast=("Forgeries", lambda trials: by_drought(trials, 1)),
        ),
        about=f"The computer spins on and on. Each time it has gone {dry} spins or more without a clock, it "
        "notes what comes next. If clocks fall due, that share should climb above the usual one.",
        from_spins=lambda spins: rows_of([spin[side_of(rules)] == CLOCK for spin in spins], False),
    )


def _steps(p: Fraction, dry: int) -> tuple[WorkedStep, ...]:
    q, bottom = 1 - p, p.denominator**2
    crowd = 10_000
    waiting = round(crowd * q**dry)

    def second(first: Fraction, marked: bool) -> tuple[Branch, ...]:
        return (
            Branch(str(p), f"clock: {first * p * bottom}/{bottom}"),
            Branch(str(q), f"no clock: {first * q * bottom}/{bottom}", marked=marked),
        )

    lengths = (dry, dry + dry // 2 + 1, 2 * dry, 3 * dry)
    runs = [chance_of_run(q, length) for length in lengths]
    lots = p.denominator * 2
    return (
        WorkedStep(
            "A spinner has no memory",
            (
                "Look at the spinner after a long drought. It has the same faces and the same arrow. "
                "Nothing in it has been counting.",
                "Two events are **independent** when knowing about one does not change the chance of the "
                "other. Separate spins are like that. In this tree, the second set of branches is the same "
                "whichever way the first spin went.",
                Tree(
                    "Two spins",
                    "Start",
                    (Branch(str(p), "clock", second(p, False)), Branch(str(q), "no clock", second(q, True))),
                ),
            ),
            ponder="How was the fraction at the end of each path worked out?",
        ),
        WorkedStep(
            "Multiply along the path",
            (
                f"The first spin misses {q} of the time. Of those times, the second misses {q} too. "
                "A fraction of a fraction is a product.",
                Maths(f"P(miss, miss) = {q} × {q} = {q * q}"),
                "For independent events, **P(A and B) = P(A) × P(B)**. "
                f"So for a drought of {dry}, multiply {dry} times.",
                Maths(f"P({dry} misses) = {' × '.join([str(q)] * dry)} {about(q**dry)}"),
                f"One more miss would make it {percent(q ** (dry + 1))}. Longer droughts are rarer.",
            ),
            ponder=f"If longer droughts are rarer, isn’t a clock more likely after {dry} misses?",
        ),
        WorkedStep(
            "Rare to reach, but no harder to go on",
            (
                f"Picture {crowd:,} people spinning. We expect about {waiting:,} to miss {dry} times "
                "running. Now only those people spin again, with the same old spinner.",
                Grid(
                    f"The next spin of the {waiting:,} in a drought",
                    ("Next spin", "People", "Share"),
                    (
                        ("Clock", f"{round(waiting * p):,}", percent(p)),
                        ("No clock", f"{waiting - round(waiting * p):,}", percent(q)),
                    ),
                    (("what you were asked to predict", frozenset({(0, 1)})),),
                ),
                Maths(f"P(clock, after {dry} misses) = {p}"),
                "A long drought is unlikely **before it starts**. Once you are in it, the unlikely part has "
                "already happened. Believing otherwise is called the **gambler’s fallacy**.",
            ),
            ponder="So what does a forger who believes in “due” get wrong?",
        ),
        WorkedStep(
            "Real chance is clumpy",
            (
                f"A forger gets nervous and drops in a clock every {dry + 1} spins or so. "
                f"A real list of {SPINS} gives a drought many places to start, so long ones are normal.",
                Bars(
                    f"Real lists of {SPINS} spins that hold a drought of at least…",
                    tuple((f"{n} spins", run, percent(run)) for n, run in zip(lengths, runs, strict=True)),
                ),
                f"Clocks bunch up too: {percent(chance_of_run(p, 2))} of real lists have two in a row. "
                "A list with no long gap and no clump is too tidy to be true.",
            ),
            ponder="If the spinner never makes up for a drought, how can the share of clocks settle down?",
        ),
        WorkedStep(
            "Swamped, not repaid",
            (
                f"Say your first {lots} spins hold no clock. From then on you expect the usual share and "
                "nothing extra. The gap is never repaid. It just matters less and less.",
                Grid(
                    f"After {lots} misses",
                    ("More spins", "Clocks expected", "Share of all spins"),
                    tuple(
                        (f"{n:,}", f"{int(n * p):,}", percent(n * p / (n + lots)))
                        for n in (lots, lots * 10, lots * 1000)
                    ),
                ),
                "Then why do old spins help with a masked spinner, whose faces are hidden? "
                "Because they are clues to those faces. Past spins can teach you **what the spinner is**. "
                "They never change what it does.",
            ),
        ),
    )


def _questions(p: Fraction, dry: int) -> tuple[Question, ...]:
    q, lots = 1 - p, p.denominator * 10
    return (
        ask(
            "1",
            "You have just spun two clocks in a row. What is the chance that the next spin is a clock too?",
            p,
            hints=(
                "Has anything about the spinner changed?",
                "Count the clock faces, and count all the faces.",
            ),
            mistakes=(
                (
                    p**3,
                    "That is the chance of three clocks, judged before any spin. Two have already happened.",
                ),
                (
                    p**2,
                    "That is the chance of the two clocks that you already have. "
                    "The question is about the next one.",
                ),
                (0, "Nothing is used up. The clock is still there on the spinner."),
            ),
            solution=(
                "Spins are independent, so the earlier clocks change nothing.",
                Maths(f"P(clock) = {p}"),
            ),
        ),
        ask(
            "2",
            "You are about to spin three times. What is the chance that **none** of them is a clock?",
            q**3,
            hints=(f"One spin misses with chance {q}.", "For “this and this and this”, multiply."),
            mistakes=(
                (
                    1 - 3 * p,
                    f"Taking away {p} for each spin would make a long drought impossible. Multiply instead.",
                ),
                (p**3, "That is three clocks. You want three misses."),
                (q, "That is one miss. All three spins have to miss."),
                (1 - p**3, "That is the chance of anything but three clocks, which allows one or two."),
            ),
            solution=(Maths(f"{q} × {q} × {q} = {q**3} {about(q**3)}"),),
        ),
        ask(
            "3",
            "What is the chance of **at least one clock** in four spins?",
            1 - q**4,
            hints=(
                "The opposite of “at least one” is “none”.",
                "Find the chance of four misses, and take it from 1.",
            ),
            mistakes=(
                (
                    4 * p,
                    f"Adding {p} for each spin would make a clock certain after enough spins, and you have "
                    "seen that it is not.",
                ),
                (q**4, "That is the chance of no clock. There is one more step."),
                (4 * p * q**3, "That is exactly one clock. Two, three or four count as well."),
            ),
            solution=(Maths(f"1 − {' × '.join([str(q)] * 4)} = {1 - q**4} {about(1 - q**4)}"),),
        ),
        ask(
            "4",
            f"You plan to spin {lots} times. The first {lots // 5} spins bring no clock at all. "
            f"How many clocks should you now expect in the whole {lots}?",
            (lots - lots // 5) * p,
            "number",
            hints=(
                "How many spins are still to come?",
                f"Each of them is a clock with chance {p}. The early ones added none.",
            ),
            mistakes=(
                (
                    lots * p,
                    "That was right before you began. To reach it now, the spinner would have to catch up.",
                ),
            ),
            solution=(
                Maths(f"0 + {lots - lots // 5} × {p} = {decimal((lots - lots // 5) * p)}"),
                "The missing clocks are not owed to you.",
            ),
        ),
        choose(
            "5",
            "A masked spinner has six faces, and one, two or three of them are clocks. "
            "You see 41 clocks in 120 spins, and none in the last five. "
            "What is your best estimate of the chance of a clock next?",
            "About 1/3",
            ("About 1/6", "The last five spins are very little evidence beside all 120."),
            (
                "About 1/2, because one is due",
                "Even a masked spinner has no memory. Use the spins to learn its faces.",
            ),
            (
                "The old spins tell you nothing",
                "They cannot change the spinner, but they are evidence about what it is.",
            ),
            letters="ABDC",
            hints=(
                "What share of the 120 spins were clocks?",
                "How many clocks would each possible spinner give in 120 spins?",
            ),
            solution=(
                "The three spinners would give about 20, 40 and 60 clocks. "
                "A count of 41 points to two clock faces in six. The recent drought changes nothing.",
            ),
        ),
        choose(
            "6",
            "Which of these pairs of events is **not** independent?",
            "An ace as the first card dealt, and an ace as the second",
            ("A clock on the left spinner, and a clock on the right one", "Neither arrow affects the other."),
            (
                "A clock on this spin, and a clock on the next",
                "The spinner is just the same the second time.",
            ),
            (
                "A number winning last week’s lottery, and winning this week’s",
                "All the balls go back into the machine.",
            ),
            letters="BDAC",
            hints=("In which case does the first event physically change what is left?",),
            solution=(
                "With one ace gone, the chance falls from 4 in 52 to 3 in 51. "
                "A pack has a memory, and a spinner has none.",
            ),
        ),
    )


def _exercises(p: Fraction) -> tuple[Exercise, ...]:
    waits = {n: float((1 - p) ** (n - 1) * p) for n in range(1, 500)}
    lists = ([1, 2, CLOCK, 3], [CLOCK, 1, 1, 1], [2, CLOCK, 4, 4, CLOCK, 1], [CLOCK, CLOCK], [5, 5, 5])
    return (
        exercise(
            "Wait for a clock",
            intro="A `while` loop repeats until something happens. This one rolls a die until "
            "it shows a six.",
            example="""
                rolls = [random.randint(1, 6)]
                while rolls[-1] != 6:
                    rolls.append(random.randint(1, 6))
                rolls
            """,
            task="Finish `spins_until_clock`. It should spin until a clock comes up, and return the number "
            "of spins, counting the last.",
            head="""
                def spins_until_clock():
                    faces = next(each for each in lesson.rules.spinners if "clock" in each)
            """,
            solution="""
                spins = 1
                while random.choice(faces) != "clock":
                    spins += 1
                return spins
            """,
            blunder="""
                return random.sample(faces, len(faces)).index("clock") + 1
            """,
            check=checks.Draws(
                waits,
                "Every spin must be a fresh choice from all the faces, so that a clock is never due.",
                [
                    (
                        {n - 1: chance for n, chance in waits.items()},
                        "Count the spin that shows the clock too.",
                    )
                ],
            ),
        ),
        exercise(
            "Write the detective",
            intro="`dg.odds` can test independence exactly. If `given=` leaves a chance as it was, the two "
            "events are independent. Here are some invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, 3, 4, "clock"], [1, 1, 2, 3, "clock"]]))
                print(exact.chance(lambda spin: spin.right == 1))
                print(exact.chance(lambda spin: spin.right == 1, given=lambda spin: spin.left == 4))
            """,
            task="Finish `longest_drought`. Given a list of faces, it should return the length of the "
            "longest stretch with no clock.",
            head="def longest_drought(faces):",
            solution="""
                longest = drought = 0
                for face in faces:
                    drought = 0 if face == "clock" else drought + 1
                    longest = max(longest, drought)
                return longest
            """,
            blunder="""
                return sum(face != "clock" for face in faces)
            """,
            check=checks.computes(
                lambda faces: longest_drought([face == CLOCK for face in faces]),
                [(faces,) for faces in lists],
                "A clock ends a drought, and so does the end of the list.",
            ),
        ),
    )


def _notes(p: Fraction, dry: int) -> TeacherNotes:
    def sample(seed: int) -> Trials:
        luck, forged, drought = random.Random(seed), [], 0
        for _ in range(SPINS):
            forged.append(luck.random() < p * (0.1 + 2.4 * drought / dry))
            drought = 0 if forged[-1] else drought + 1
        real = [luck.random() < p for _ in range(SPINS)]
        return np.array(rows_of(forged, True) + rows_of(real, False), np.int64)

    return TeacherNotes(
        idea="Independence; runs and droughts; unmasking a hidden spinner",
        misconception="A clock is “due” after a drought.",
        aims=(
            "Say what independence means, and multiply the chances of independent events.",
            "Find the chance of “at least one” from its complement.",
            "Explain why the long run settles without anything being due.",
        ),
        timings=timings(
            "Forge in silence, then spin for real. Walk round and try to spot the forgeries yourself.",
            "Spend longest on step 3, where the fallacy lives.",
        ),
        projector=(
            (
                3,
                f"Turn your back. One volunteer forges {SPINS} spins on the board while another "
                "records real ones.",
            ),
            (
                2,
                "Pick the forgery: it is usually the list with the shorter longest drought. "
                "Vote on whether clocks fall due.",
            ),
            (2, "Run the simulation and watch the share after a drought."),
            (3, "Show step 3 and the closing chart."),
        ),
        discussion=(
            (
                "What were you thinking just before you wrote each fake clock?",
                "“It had been a while.” That is the fallacy, caught in the act.",
            ),
            (
                "A music app’s shuffle plays the same artist twice running. Is it broken?",
                "No. True shuffles clump, and one that never did would be less random.",
            ),
            (
                "When should a long drought change your mind?",
                "When you doubt the spinner. Then it makes a clock seem less likely, never more.",
            ),
        ),
        paper=(
            f"Each student writes {SPINS} made-up spins of one spinner, then {SPINS} real ones, in an order "
            "that they keep secret.",
            "They swap sheets, find the longest drought in each list, and name the forgery.",
            f"In the real lists, they mark each spin that follows {dry} misses or more, and count the clocks "
            "among those. Add up the class’s counts.",
        ),
        sheet=("Made-up spin", "Real spin"),
        guesses=(p, p, 2 * p, Fraction(1, 2), Fraction(1, 2), Fraction(7, 10), 1 - p),
        sample=sample,
    )
