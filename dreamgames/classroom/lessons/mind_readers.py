"""Lesson 6: the binomial distribution, significance, and many comparisons."""

from fractions import Fraction
from math import comb

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.writing import ask, choose, exercise, timings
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
    WorkedStep,
)
from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.engine.rules import Rules
from dreamgames.lab.exact.odds import odds
from dreamgames.render.numbers import about, decimal, percent

JUDGES, TESTS, CLASS = 3, 2, 30
GUESSES, LUCK = ROUNDS * JUDGES, Fraction(1, STANDS)
MISS = 1 - LUCK
SCORES = odds().guesser(GUESSES, LUCK)
# The lowest score that luck reaches less than one time in twenty.
STAR = next(score for score in SCORES if SCORES.at_least(score) < 0.05)
TAIL = float(SCORES.at_least(STAR))


def _someone(students: int) -> float:
    return 1 - (1 - TAIL) ** students


def build(rules: Rules) -> Lesson:
    return Lesson(
        number=6,
        title=TITLES[6],
        rules=rules,
        hook=(
            f"Three masked judges are each choosing a bandmate from {STANDS} hopefuls. "
            f"They choose in secret, {ROUNDS} times over, and you must say whom each one picked. "
            f"That is {GUESSES} guesses.",
            f"Score {STAR} or more, and we will declare you a **mind reader**. "
            "Somebody in this room may be about to discover a gift.",
            "Or they may not. Every new medicine, star fund manager and octopus that predicts football "
            "matches raises the same question: **is this more than luck?**",
        ),
        warm_up="Here is one judge, to practise on. Whom did they pick? This does not count.",
        prediction=Prediction(
            hunch=f"Suppose that nobody can read minds at all. In a class of {CLASS}, will somebody still "
            f"score {STAR} or more?",
            options=("Almost certainly not", "Probably not", "Probably", "Almost certainly"),
            sound=frozenset({sum(_someone(CLASS) > edge for edge in (0.1, 0.5, 0.9))}),
            moral=f"Luck alone produces a “mind reader” in {percent(_someone(CLASS))} of classes of {CLASS}.",
            prompt=f"One person guesses blindly. What is the chance that they get {STAR} or more of the "
            f"{GUESSES} right?",
        ),
        activity=Briefing(
            title="The mind-reading test",
            instructions=(
                "Look at the hopefuls, concentrate on the judge, and name their pick. "
                "Each judge has chosen before you guess.",
                "Take the test, and tell the room your score. Then take it once more: "
                "a real gift should work twice.",
            ),
            goal=TESTS,
            notice="Here is the secret: the judges picked at random, so there was no mind to read. "
            "Who had the best first test in your class? How did their second one go?",
        ),
        experiment=Experiment(
            title=f"Chance of {STAR} or more right by luck",
            unit="chance",
            exact=SCORES.at_least(STAR),
            span=(0, 1),
            trial="test",
            columns=("score",),
            possible=lambda row: row[0] <= GUESSES,
            simulate=lambda count, seed: np.random.default_rng(seed).binomial(
                GUESSES, float(LUCK), (count, 1)
            ),
            score=lambda trials: (trials[:, 0] >= STAR).astype(float),
            detail=Detail(
                title="Scores by pure luck",
                x_label=f"Right guesses out of {GUESSES}",
                y_label="Share of tests",
                unit="chance",
                categories=tuple(map(str, SCORES)),
                measure=lambda trials: (trials == np.arange(GUESSES + 1)).astype(float),
                exact=SCORES.chances,
            ),
            about="The computer certainly cannot read minds. It takes the test over and over, guessing "
            f"blindly. The first button is one class of {CLASS}: does it find a mind reader?",
            from_pool=lambda pool: [(score.right,) for score in pool.scores if score.out_of == GUESSES],
            runs=(CLASS, 1_000, 100_000),
        ),
        steps=_steps(),
        questions=_questions(),
        exit=ask(
            "exit",
            "A lab tests 20 flavours of sweet to see if any improves memory. None does. "
            "Each test, independently, has a 5% chance of a false alarm. "
            "What is the chance of **at least one** false alarm?",
            1 - 0.95**20,
            hints=(
                "Find the chance that one test stays quiet.",
                "All 20 must stay quiet for there to be no alarm. Then take that from 1.",
            ),
            mistakes=(
                (
                    1,
                    "20 × 5% is the expected number of alarms, not the chance of one. There could be none.",
                ),
                (0.05, "That is for one flavour. The lab has 20 tries."),
                (0.95**20, "That is the chance of no false alarm."),
            ),
            solution=(
                Maths(f"1 − 0.95²⁰ {about(1 - 0.95**20)}"),
                "So “lime sweets boost memory” is just the headline to expect.",
            ),
        ),
        takeaway="Before you believe in a top score, ask how often luck would do as well, and how many "
        "people had a try. Then test the winner again.",
        exercises=_exercises(),
        notes=_notes(),
        reference=(
            f"A blind guess is right with chance {LUCK}.",
            Maths("P(a score) = number of paths × chance of one path"),
        ),
    )


def _raised(power: int) -> str:
    return str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def _tree(path: str = "") -> tuple[Branch, ...]:
    branches = []
    for letter, word, chance in (("R", "right", LUCK), ("W", "wrong", MISS)):
        whole = path + letter
        if len(whole) < 3:
            branches.append(Branch(str(chance), word, _tree(whole)))
        else:
            total = LUCK ** whole.count("R") * MISS ** whole.count("W")
            branches.append(Branch(str(chance), f"{whole}: {total}", marked=whole.count("R") == 2))
    return tuple(branches)


def _steps() -> tuple[WorkedStep, ...]:
    path, rest = LUCK**2 * MISS, GUESSES - STAR
    tail = range(STAR, GUESSES + 1)
    return (
        WorkedStep(
            "Suppose it is only luck",
            (
                "To judge a claim, first suppose that it is false, and see what would happen anyway. "
                "That dull explanation is the **null hypothesis**. Ours says that each guess is right with "
                f"chance {LUCK}, independently.",
                Tree("One round: three guesses, R for right and W for wrong", "Start", _tree()),
                f"Three paths have exactly two right, and each has the same chance, {path}.",
                Maths(f"P(2 right out of 3) = 3 × {path} = {3 * path}"),
            ),
            ponder=f"A tree for {GUESSES} guesses has {2**GUESSES} paths. "
            "What two numbers would save you from drawing it?",
        ),
        WorkedStep(
            "Count the paths",
            (
                "You need the chance of one path, and the number of paths. "
                f"A path with {STAR} right and {rest} wrong has chance ({LUCK}){_raised(STAR)} × "
                f"({MISS}){_raised(rest)}, in whatever order they come.",
                f"The number of ways to choose which {STAR} are right is “{GUESSES} choose {STAR}”: "
                "nCr on a calculator, or a row of Pascal’s triangle.",
                Grid(
                    f"Paths through {GUESSES} guesses",
                    ("Right", *map(str, SCORES)),
                    (("Paths", *(str(comb(GUESSES, k)) for k in SCORES)),),
                    ((f"{GUESSES} choose {STAR}", frozenset({(0, STAR)})),),
                ),
                Maths(
                    f"P(exactly {STAR}) = {comb(GUESSES, STAR)} × ({LUCK}){_raised(STAR)} × "
                    f"({MISS}){_raised(rest)} {about(SCORES[STAR])}"
                ),
                "Doing this for every score gives the **binomial distribution**.",
            ),
            ponder=f"A score of {STAR + 1} would have impressed us too. What should we add up?",
        ),
        WorkedStep(
            "How surprising is it?",
            (
                f"Every score from {STAR} up would have made a mind reader, so add the whole tail.",
                Bars(
                    "Scores by luck",
                    tuple((f"{k} right", float(p), percent(p)) for k, p in SCORES.items()),
                    frozenset(tail),
                ),
                Maths(f"P({STAR} or more) = {' + '.join(percent(SCORES[k]) for k in tail)} {about(TAIL)}"),
                "The chance that luck does **at least this well** is the **p-value**. "
                "By custom, a result with a p-value under 5% is called **significant**.",
            ),
            ponder=f"So a score of {STAR} is significant. But how many people took the test?",
        ),
        WorkedStep(
            "Many tickets in the raffle",
            (
                f"One student fails to reach {STAR} with chance {decimal(1 - TAIL, 4)}. "
                f"For the class to have no mind reader, all {CLASS} must fail.",
                Maths(
                    f"P(somebody does it) = 1 − {decimal(1 - TAIL, 4)}{_raised(CLASS)} "
                    f"{about(_someone(CLASS))}"
                ),
                Bars(
                    "Chance that luck alone finds a mind reader among…",
                    tuple((f"{n} tested", _someone(n), percent(_someone(n))) for n in (1, 5, CLASS, 100)),
                    frozenset({2}),
                ),
                "It is surprising if **you** do it. It is no surprise if **somebody** does. "
                "Testing many and reporting the best is the trap of **multiple comparisons**.",
            ),
            ponder="Your class’s champion insists that their gift is real. What would be a fair test?",
        ),
        WorkedStep(
            "Test the winner again",
            (
                "Name the champion first, then give them a fresh test. "
                f"Now there is only one ticket in the raffle, and {percent(TAIL)} means what it says.",
                Maths(f"expected score by luck = {GUESSES} × {LUCK} = {GUESSES * LUCK}"),
                "That is what to expect of a lucky champion next time, the same as for anybody else. "
                "Their luck is not punished. It just does not come with them. "
                "This is **regression to the mean**, and it is why scientists repeat experiments.",
            ),
        ),
    )


def _questions() -> tuple[Question, ...]:
    one = LUCK * MISS**3
    top = STAR + 1
    rounded = {k: Fraction(f"{float(SCORES[k]):.5f}") for k in range(top, GUESSES + 1)}
    quoted = round(TAIL, 3)  # students work from the figure in the question
    none_of_ten = (1 - quoted) ** 10
    return (
        ask(
            "1",
            f"You make 5 blind guesses, each right with chance {LUCK}. "
            "What is the chance that **all five are wrong**?",
            MISS**5,
            hints=(
                "That is a single path through the tree. What is the chance of one wrong guess?",
                "Multiply along the path.",
            ),
            mistakes=(
                (LUCK**5, "That is all five right."),
                (1 - LUCK**5, "That is anything but five right, which allows a few right ones."),
                (Fraction(1, 32), "Right and wrong are not equally likely."),
                (Fraction(1, 6), "The six possible scores are not equally likely."),
            ),
            solution=(Maths(f"({MISS})⁵ = {MISS**5} {about(MISS**5)}"),),
        ),
        ask(
            "2",
            "You make 4 blind guesses. What is the chance of **exactly one** right?",
            4 * one,
            hints=(
                "Find the chance of right, wrong, wrong, wrong.",
                "In how many places could the right one come?",
            ),
            mistakes=(
                (one, "That is one path. The right guess could come in other places too."),
                (Fraction(4, 16), "Right and wrong are not equally likely."),
                (1 - MISS**4, "That is at least one right."),
                (LUCK, "The other three guesses have to be wrong as well."),
            ),
            solution=(Maths(f"4 × {LUCK} × ({MISS})³ = {4 * one} {about(4 * one)}"),),
        ),
        ask(
            "3",
            f"Sam scores {top}. By luck, "
            f"{', '.join(f'P({k}) = {float(p):.5f}' for k, p in rounded.items())}. What is Sam’s p-value?",
            float(sum(rounded.values())),
            hints=(
                "A p-value is the chance that luck does at least this well.",
                f"Add the chances of {top} and of every higher score.",
            ),
            mistakes=(
                (float(rounded[top]), f"That is exactly {top}. Higher scores are at least as good."),
                (float(sum(rounded.values()) - rounded[top]), f"“At least this well” includes {top} itself."),
            ),
            solution=(
                Maths(
                    f"{' + '.join(f'{float(p):.5f}' for p in rounded.values())} = "
                    f"{float(sum(rounded.values())):.5f}"
                ),
            ),
        ),
        ask(
            "4",
            "A whole school of 1,000 takes the test, and nobody has any gift. "
            f"Each reaches {STAR} with chance {percent(TAIL)}. About how many “mind readers” will be found?",
            round(1000 * TAIL),
            "number",
            hints=("Expected count = number of tries × chance.", "Write the percentage as a decimal first."),
            mistakes=(
                (0, "Nobody has a gift, but the test cannot tell a gift from luck."),
                (10 * round(1000 * TAIL), "Check the decimal point."),
            ),
            solution=(
                Maths(f"1,000 × {decimal(TAIL, 2)} = {round(1000 * TAIL)}"),
                "Every one of them has a significant result, and none can read minds.",
            ),
            slack=0.5,
        ),
        ask(
            "5",
            f"Ten friends take the test. Each reaches {STAR} by luck with chance {decimal(TAIL, 2)}. "
            "What is the chance that **at least one** of them does?",
            1 - none_of_ten,
            hints=(
                "What is the chance that one friend does not?",
                "Raise that to the power 10, and take the result from 1.",
            ),
            mistakes=(
                (10 * quoted, "Adding counts an outcome twice when two friends both do it."),
                (none_of_ten, "That is the chance that none does."),
                (quoted, "That is for one friend."),
            ),
            solution=(Maths(f"1 − {decimal(1 - quoted)}¹⁰ {about(1 - none_of_ten)}"),),
            slack=0.004,
        ),
        choose(
            "6",
            f"Priya takes the test once and scores {STAR}, so her p-value is {percent(TAIL)}. "
            "What does that mean?",
            f"A blind guesser would do this well {percent(TAIL)} of the time.",
            (
                f"There is a {percent(TAIL)} chance that she was only guessing.",
                "That reverses the conditional. The p-value starts by supposing that she was guessing.",
            ),
            (
                f"There is a {percent(1 - TAIL)} chance that she can read minds.",
                "That would depend on how common mind readers are, and the p-value knows nothing about that.",
            ),
            (
                f"She will score {STAR} again {percent(1 - TAIL)} of the time.",
                "A lucky score says nothing about the next one.",
            ),
            letters="ADCB",
            hints=("What did we suppose in the very first step?",),
            solution=("A p-value is P(a score this good | luck). It is not P(luck | a score this good).",),
        ),
    )


def _exercises() -> tuple[Exercise, ...]:
    best = dict(odds().best_score(CLASS, GUESSES, LUCK).items())
    return (
        exercise(
            "Take the test in code",
            intro="`True` counts as 1, so `sum` counts successes. This is the number of sixes in 20 rolls, "
            "and then its exact distribution.",
            example="""
                print(sum(random.randint(1, 6) == 6 for _ in range(20)))
                dg.odds().guesser(guesses=20, accuracy=1 / 6)
            """,
            task=f"Finish `lucky_score`. It should make {GUESSES} blind guesses among {STANDS} hopefuls, and "
            "return how many are right.",
            head="def lucky_score():",
            solution=f"return sum(random.randrange({STANDS}) == random.randrange({STANDS}) for _ in "
            f"range({GUESSES}))",
            blunder=f"return random.randint(0, {GUESSES})",
            check=checks.Draws(
                dict(SCORES.items()),
                f"Make each guess separately, right with chance {LUCK}.",
                [
                    (
                        dict.fromkeys(SCORES, 1 / len(SCORES)),
                        "It makes every score equally likely. Simulate the guesses, not the score.",
                    )
                ],
            ),
        ),
        exercise(
            "Crown a champion",
            intro="`max` picks the best of many tries. The more tries, the better the best looks.",
            example="""
                for tries in (1, 10, 1000):
                    print(tries, max(random.randint(1, 100) for _ in range(tries)))
            """,
            task=f"Finish `top_score`. It should give the test to {CLASS} blind guessers, and return "
            "the best score.",
            head="def top_score():",
            solution=f"""
                scores = []
                for _ in range({CLASS}):
                    scores.append(sum(random.random() < 1 / {STANDS} for _ in range({GUESSES})))
                return max(scores)
            """,
            blunder=f"""
                score = sum(random.random() < 1 / {STANDS} for _ in range({GUESSES}))
                return max([score] * {CLASS})
            """,
            check=checks.Draws(
                best,
                f"Test {CLASS} separate students.",
                [
                    (
                        dict(SCORES.items()),
                        "That is one student’s score. Each student needs guesses of their own.",
                    )
                ],
            ),
        ),
    )


def _notes() -> TeacherNotes:
    return TeacherNotes(
        idea="The binomial distribution; significance; many comparisons",
        misconception="The top scorer must have skill.",
        aims=(
            "Build a binomial probability from one path’s chance and the number of paths.",
            "Say what a p-value is, and what it is not.",
            "Explain why the best of many needs a fresh test.",
        ),
        timings=timings(
            "After the first test, crown the top scorers with ceremony and interview them. "
            "Then run the second.",
            "Step 4 is the point of the lesson, so keep time for it.",
        ),
        projector=(
            (1, "Everybody stands. Announce a search for mind readers."),
            (
                4,
                f"Play the {GUESSES} guesses on the screen. Students show one, two or three fingers, and "
                "keep their own score.",
            ),
            (2, f"Applaud the champion. Then simulate a class of {CLASS} a few times."),
            (3, "Show step 4 and the closing chart."),
        ),
        discussion=(
            (
                "What did our champion say their method was?",
                "People find reasons for luck very readily. Be kind: everybody does.",
            ),
            (
                "An advert shows the one fund in fifty that beat the market five years running. "
                "What do you ask?",
                "How many funds there were, and how this one did after it was chosen.",
            ),
            (
                "With real friends as judges, could somebody truly beat luck?",
                "Yes, by knowing their tastes. The way to find out is the same: name them first, then test.",
            ),
        ),
        paper=(
            f"Secretly roll a die {GUESSES} times: 1 or 2 is left, 3 or 4 is middle, and 5 or 6 is right.",
            "“Transmit” each pick in silence while students write their guess. "
            "Read out the picks, and let them mark their own.",
            "Make a dot plot of the scores. Then run a second test, and follow the top scorers.",
        ),
        sheet=("My guess", "The pick", "Right?"),
        guesses=(0.01, 0.05, 0.1, 0.1, 0.15, 0.2, LUCK),
    )
