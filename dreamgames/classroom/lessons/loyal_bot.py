"""Lesson 7: Bayes' rule, base rates, and backing the favourite."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES
from dreamgames.classroom.lessons.spins import among
from dreamgames.classroom.lessons.writing import ask, choose, exercise, timings
from dreamgames.classroom.model import (
    Branch,
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Floats,
    Grid,
    Lesson,
    Maths,
    Number,
    Prediction,
    Question,
    TeacherNotes,
    Tree,
    Trials,
    WorkedStep,
)
from dreamgames.engine.heartthrob import STANDS
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import about, decimal, out_of, percent
from dreamgames.wording import listed

CASES, HUNCHES = 12, 20
HALF, LOYAL, RANDOM = Fraction(1, 2), Fraction(4, 5), Fraction(1, STANDS)
# How often the fan of the second activity picks each hopeful, from its favourite down.
TASTE = (Fraction(6, 10), Fraction(3, 10), Fraction(1, 10))
MATCHING = sum((share * share for share in TASTE), Fraction())


def updated(prior: Fraction, *repeats: bool) -> Fraction:
    """The chance that a bot is loyal, once it has repeated or switched."""
    for repeat in repeats:
        loyal, random = (LOYAL, RANDOM) if repeat else (1 - LOYAL, 1 - RANDOM)
        prior = prior * loyal / (prior * loyal + (1 - prior) * random)
    return prior


def _simulate(count: int, seed: int) -> Trials:
    luck = np.random.default_rng(seed).random((count, 3))
    loyal = luck[:, :1] < float(HALF)
    return np.hstack([loyal, luck[:, 1:] < np.where(loyal, float(LOYAL), float(RANDOM))]).astype(np.int64)


def _by_evidence(trials: Trials) -> Floats:
    loyal, first, second = trials.T
    groups = (first == 0, first >= 0, first == 1, first + second == 2)
    return np.column_stack([among(loyal, group) for group in groups])


def build(rules: Rules) -> Lesson:
    after = updated(HALF, True)
    return Lesson(
        number=7,
        title=TITLES[7],
        rules=rules,
        hook=(
            "A factory makes two kinds of bot, in equal numbers, and they look just alike. "
            f"Both choose a bandmate from {STANDS} hopefuls, round after round.",
            f"A **loyal** bot repeats its last pick {percent(LOYAL)} of the time. "
            f"A **random** bot picks any of the {STANDS} afresh, so it sometimes repeats by accident.",
            "One rolls off the line, and picks the same hopeful twice. "
            "**How sure are you that it is loyal?** Spam filters and doctors answer questions like this all "
            "day, with one short rule.",
        ),
        warm_up="Here is a bot, to practise on. Whom will it pick? This does not count.",
        prediction=Prediction(
            hunch="A second factory makes the same two kinds, but only 1 bot in 10 is loyal. "
            "One of its bots repeats its pick. That bot is…",
            options=("Probably loyal", "About fifty-fifty", "Probably random"),
            sound=frozenset({2}),
            moral=f"It is probably random: only {percent(updated(Fraction(1, 10), True))} of that factory’s "
            "repeaters are loyal.",
            prompt="Back at the first factory, where half are loyal, a bot repeats its pick. "
            "What is the chance that it is loyal?",
        ),
        activity=Briefing(
            title="Quality control",
            instructions=(
                f"Inspect {CASES} bots. Watch each one pick twice, then stamp it loyal or random. "
                "It picks once more as its panel comes off.",
                f"Then meet a bot with a secret favourite, and call as many of its next {HUNCHES} "
                "picks as you can.",
            ),
            goal=CASES,
            notice="Of your bots that repeated, what share were loyal? And with the last bot: "
            "once you had spotted its favourite, did you ever guess somebody else? Did it pay?",
        ),
        experiment=Experiment(
            title="Chance that a bot is loyal, given one repeat",
            unit="chance",
            exact=after,
            span=(0, 1),
            trial="bot",
            columns=("loyal", "repeated", "repeated again"),
            possible=lambda row: max(row) <= 1,
            simulate=_simulate,
            score=lambda trials: among(trials[:, 0], trials[:, 1] == 1),
            detail=Detail(
                title="Evidence moves the chance",
                x_label="What you have seen",
                y_label="Share that are loyal",
                unit="chance",
                categories=("One switch", "Nothing yet", "One repeat", "Two repeats"),
                measure=_by_evidence,
                exact=(updated(HALF, False), HALF, after, updated(HALF, True, True)),
                focus=2,
            ),
            about="The computer builds bots by the thousand and watches each one pick. "
            "It sets aside those that repeat, opens them up, and counts the loyal ones.",
        ),
        steps=_steps(),
        questions=_questions(),
        exit=ask(
            "exit",
            "One person in 100 has a certain allergy. A test is positive for 90% of those who have it, "
            "and for 10% of those who don’t. Your test is positive. "
            "What is the chance that you have the allergy?",
            Fraction(9, 108),
            hints=(
                "Picture 1,000 people. How many have it, and how many of those test positive?",
                "How many of the rest test positive? Now look only at the positives.",
            ),
            mistakes=(
                (Fraction(9, 10), "That is P(positive | allergy). It ignores how rare the allergy is."),
                (Fraction(1, 100), "That is the chance before the test."),
                (Fraction(9, 99), "All the positives go underneath, true ones and false ones together."),
                (
                    Fraction(9, 1000),
                    "That is out of everybody. You know that you are among the positives.",
                ),
            ),
            solution=(
                "Of 1,000 people, 10 have it, and 9 of them test positive. So do 99 of the other 990.",
                Maths(f"P(allergy | positive) = {out_of(9, 108)} {about(Fraction(9, 108))}"),
            ),
        ),
        takeaway="Start from how common each explanation is, then weigh each by how well it predicts what "
        "you saw. Evidence moves a belief; it does not replace it.",
        exercises=_exercises(),
        notes=_notes(),
        reference=(_tree(HALF),),
    )


def _crowd(prior: Fraction, bots: int) -> tuple[int, int, int, int]:
    """Loyal bots, random bots, and the repeaters among each."""
    loyal, random = int(bots * prior), int(bots * (1 - prior))
    return loyal, random, int(loyal * LOYAL), int(random * RANDOM)


def _tree(prior: Fraction, bots: int = 300) -> Tree:
    loyal, random, faithful, flukes = _crowd(prior, bots)

    def ends(count: int, repeats: int, chance: Fraction) -> tuple[Branch, ...]:
        return Branch(str(chance), f"{repeats} repeat", marked=True), Branch(
            str(1 - chance), f"{count - repeats} switch"
        )

    kinds = (
        Branch(str(prior), f"{loyal} loyal", ends(loyal, faithful, LOYAL)),
        Branch(str(1 - prior), f"{random} random", ends(random, flukes, RANDOM)),
    )
    return Tree("What to expect", f"{bots} bots", kinds)


def _steps() -> tuple[WorkedStep, ...]:
    _, _, faithful, flukes = _crowd(HALF, 300)
    _, _, few, many = _crowd(Fraction(1, 10), 300)
    again, fluke_again = _crowd(Fraction(faithful, faithful + flukes), faithful + flukes)[2], flukes * RANDOM
    after, ratio = updated(HALF, True), LOYAL / RANDOM
    return (
        WorkedStep(
            "Picture a crowd",
            (
                "Chances are slippery and head counts are not, so picture 300 bots. "
                "Before any evidence, half are loyal. That starting chance is the **prior**, or "
                "**base rate**.",
                _tree(HALF),
            ),
            ponder="Your bot repeated, so it is in one of the marked boxes. "
            "Which is likelier, and by how much?",
        ),
        WorkedStep(
            "Keep the ones that fit",
            (
                f"It is one of the {faithful} loyal repeaters, or one of the {flukes} that repeated by "
                "accident. The switchers are ruled out.",
                Maths(f"P(loyal | repeat) = {faithful} ÷ ({faithful} + {flukes}) = {after} {about(after)}"),
                f"This updated chance is the **posterior**. It is not {percent(LOYAL)}: "
                "that was P(repeat | loyal), the reverse. What you just did is **Bayes’ rule**.",
                Maths("P(loyal | repeat) = P(loyal) × P(repeat | loyal) ÷ P(repeat)"),
            ),
            ponder="The same bot repeats again. Do you have to start from scratch?",
        ),
        WorkedStep(
            "Update again",
            (
                f"No: the old posterior is the new prior. Of the {faithful} loyal repeaters, {again} repeat "
                f"again. Of the {flukes} random ones, about {round(fluke_again)} do.",
                "There is a quick way, using **odds**: the number of loyal bots for each random one. "
                f"A repeat is {LOYAL} ÷ {RANDOM} = {decimal(ratio)} times as likely "
                f"from a loyal bot, so each one multiplies the odds by {decimal(ratio)}.",
                Grid(
                    "Repeat after repeat",
                    ("Repeats", "Odds, loyal to random", "Chance of loyal"),
                    tuple(
                        (str(n), f"{decimal(ratio**n)} to 1", percent(updated(HALF, *[True] * n)))
                        for n in range(5)
                    ),
                ),
                "You grow surer and surer, but never quite certain.",
            ),
            ponder="At the second factory only 1 bot in 10 is loyal. Is a repeat just as convincing there?",
        ),
        WorkedStep(
            "The base rate matters",
            (
                _tree(Fraction(1, 10)),
                Maths(f"P(loyal | repeat) = {few} ÷ ({few} + {many}) {about(Fraction(few, few + many))}"),
                "The same evidence gives the opposite verdict. There are so many random bots that their "
                "accidents outnumber the real thing. Forgetting this is called **base rate neglect**.",
            ),
            ponder="Once you know what a bot likes, how should you guess its picks?",
        ),
        WorkedStep(
            "Back the favourite, every time",
            (
                f"Take a bot that picks its hopefuls {listed([percent(each) for each in TASTE])} "
                "of the time. Many people spread their guesses in about the same shares, which is called "
                "**matching**. It feels right, but you score only when you and the bot happen to choose "
                "the same hopeful.",
                Maths(
                    f"matching: {' + '.join(f'{decimal(s)} × {decimal(s)}' for s in TASTE)} = "
                    f"{decimal(MATCHING)}"
                ),
                Maths(f"always the favourite: {decimal(TASTE[0])}"),
                "You know that the bot will sometimes stray, but not **when**. "
                "On every single round, the favourite is the best bet.",
            ),
        ),
    )


def _questions() -> tuple[Question, ...]:
    loyal, random, faithful, flukes = _crowd(HALF, 300)
    quarter, taste = Fraction(1, 4), (Fraction(7, 10), Fraction(2, 10), Fraction(1, 10))
    _, _, some, others = _crowd(quarter, 300)
    switched = updated(HALF, False)
    return (
        ask(
            "1",
            f"Half the bots are loyal. Loyal ones repeat with chance {LOYAL}, and random ones with chance "
            f"{RANDOM}. You take a bot off the line. What is the chance that it repeats?",
            HALF * (LOYAL + RANDOM),
            hints=(
                "Two paths through the tree end in a repeat.",
                "Multiply along each path, then add the two.",
            ),
            mistakes=(
                (HALF * LOYAL, "That is the loyal path. Random bots repeat too."),
                (LOYAL, "That is for a bot that you know to be loyal."),
                (LOYAL * RANDOM, "A bot is one kind or the other, so add the two paths."),
            ),
            solution=(Maths(f"{HALF} × {LOYAL} + {HALF} × {RANDOM} = {out_of(faithful + flukes, 300)}"),),
        ),
        ask(
            "2",
            "A bot from that factory **switches** its pick. What is the chance that it is loyal?",
            switched,
            hints=(
                "Of 300 bots, how many are loyal and switch? How many are random and switch?",
                "Your bot is one of the switchers. What share of them are loyal?",
            ),
            mistakes=(
                (1 - LOYAL, "That is P(switch | loyal), the reverse."),
                (
                    1 - updated(HALF, True),
                    "That is the chance that a repeater is random. Look at the switchers.",
                ),
                (HALF * (1 - LOYAL), "That is out of all the bots. Divide by the switchers only."),
                (0, "Loyal bots do sometimes switch."),
            ),
            solution=(
                f"{loyal - faithful} loyal bots switch, and {random - flukes} random ones.",
                Maths(f"{out_of(loyal - faithful, 300 - faithful - flukes)} {about(switched)}"),
            ),
        ),
        ask(
            "3",
            "At a third factory, 1 bot in 4 is loyal. One of its bots repeats. "
            "What is the chance that it is loyal?",
            updated(quarter, True),
            hints=(
                "Picture 300 bots again. How many are loyal this time?",
                "Count the loyal repeaters and the random repeaters.",
            ),
            mistakes=(
                (
                    updated(HALF, True),
                    "That was for a factory where half are loyal. The base rate has changed.",
                ),
                (LOYAL, "That is P(repeat | loyal). It ignores the base rate."),
                (quarter, "That is the prior. The repeat is evidence, so use it."),
                (quarter * LOYAL, "That is out of all the bots. Divide by the repeaters only."),
            ),
            solution=(
                _tree(quarter),
                Maths(f"{out_of(some, some + others)} {about(updated(quarter, True))}"),
            ),
        ),
        ask(
            "4",
            "Back at the half-and-half factory, a bot repeats and then switches. "
            "What is the chance that it is loyal?",
            updated(HALF, True, False),
            hints=(
                "Find the chance of “repeat, then switch” for each kind of bot.",
                "The kinds start equally common, so divide the loyal figure by the sum of the two.",
            ),
            mistakes=(
                (HALF, "The two clues do not cancel, because they are not equally strong."),
                (switched, "That uses only the switch. The repeat still counts."),
                (
                    LOYAL * (1 - LOYAL),
                    "That is the chance of this evidence from a loyal bot. "
                    "Now compare it with a random one’s.",
                ),
            ),
            solution=(
                Maths(f"loyal: {LOYAL} × {1 - LOYAL} = {LOYAL * (1 - LOYAL)}"),
                Maths(f"random: {RANDOM} × {1 - RANDOM} = {RANDOM * (1 - RANDOM)}"),
                Maths(
                    f"{LOYAL * (1 - LOYAL)} ÷ ({LOYAL * (1 - LOYAL)} + {RANDOM * (1 - RANDOM)}) = "
                    f"{updated(HALF, True, False)}"
                ),
            ),
        ),
        ask(
            "5",
            "A bot picks its three hopefuls 70%, 20% and 10% of the time. "
            "Leo spreads his guesses at random in the same shares. What is his chance of being right?",
            sum((share * share for share in taste), Fraction()),
            hints=(
                "He is right when he and the bot both choose the first, or both the second, or "
                "both the third.",
                "Multiply for “both”, and add for “or”.",
            ),
            mistakes=(
                (taste[0], "He would get that by always guessing the favourite."),
                (taste[0] ** 2, "He can also be right about the other two."),
                (RANDOM, "That is for blind guessing. He does a little better."),
            ),
            solution=(
                Maths("0.7 × 0.7 + 0.2 × 0.2 + 0.1 × 0.1 = 0.54"),
                "Always guessing the favourite would give him 0.7.",
            ),
        ),
        choose(
            "6",
            "Maya is quiet and loves books. Is she more likely to be a librarian or to work in a shop?",
            "A shop, because so many more people work in one.",
            (
                "A librarian, because the description fits librarians far better.",
                "It does fit a larger share of librarians. But a share of how many?",
            ),
            ("Equally likely, as there are two options.", "Two options need not start equally likely."),
            letters="ABC",
            hints=("Suppose there are 30 shop workers for each librarian. Picture the crowd.",),
            solution=(
                "Say that it fits 8 of 10 librarians, and only 1 in 10 of 300 shop workers. "
                "That is still 8 librarians against 30 shop workers.",
            ),
        ),
    )


def _exercises() -> tuple[Exercise, ...]:
    def yes(chance: Number) -> dict[int, Number]:
        return {1: chance, 0: 1 - chance}

    def bayes(prior: float, if_true: float, if_false: float) -> float:
        return prior * if_true / (prior * if_true + (1 - prior) * if_false)

    return (
        exercise(
            "Build the factory",
            intro="`random.random() < 0.3` is `True` three times in ten. Here one chance depends on another.",
            example="""
                raining = random.random() < 0.3
                late = random.random() < (0.5 if raining else 0.1)
                raining, late
            """,
            task="Finish `repeater_is_loyal`. It should build bots, half of them loyal, until one repeats, "
            f"and return whether that one is loyal. Loyal bots repeat with chance {decimal(LOYAL)} and "
            f"random ones with chance {RANDOM}.",
            head="def repeater_is_loyal():",
            solution=f"""
                while True:
                    loyal = random.random() < 0.5
                    if random.random() < ({decimal(LOYAL)} if loyal else 1 / {STANDS}):
                        return loyal
            """,
            blunder=f"""
                loyal = random.random() < 0.5
                while random.random() > ({decimal(LOYAL)} if loyal else 1 / {STANDS}):
                    pass
                return loyal
            """,
            check=checks.Draws(
                yes(updated(HALF, True)),
                "Build a bot, let it pick once, and start again if it switches.",
                [
                    (yes(HALF), "When a bot switches, throw it away and build a new one."),
                    (yes(LOYAL), "That is how often a loyal bot repeats, the reverse."),
                ],
            ),
        ),
        exercise(
            "Bayes’ rule as a function",
            intro="`Fraction` keeps chances exact, however many times you update them.",
            example="""
                from fractions import Fraction

                Fraction(3, 10) * Fraction(1, 2) + Fraction(7, 10) * Fraction(1, 10)
            """,
            task="Finish `update`. `prior` is the chance of a claim. `if_true` and `if_false` are the "
            "chances of the evidence when the claim is true and when it is false. Return the posterior.",
            head="def update(prior, if_true, if_false):",
            solution="return prior * if_true / (prior * if_true + (1 - prior) * if_false)",
            blunder="return if_true / (if_true + if_false)",
            check=checks.computes(
                bayes,
                [(0.5, 0.6, 0.2), (0.1, 0.9, 0.3), (0.8, 0.5, 0.5)],
                "Weigh each path by how common it was to begin with.",
            ),
        ),
    )


def _notes() -> TeacherNotes:
    return TeacherNotes(
        idea="Bayes’ rule; guessing the favourite against matching frequencies",
        misconception="The evidence is all that matters, whatever the base rate.",
        aims=(
            "Update a probability with a tree of expected counts.",
            "Show how the same evidence leads to different verdicts from different base rates.",
            "Explain why always guessing the likeliest outcome beats matching the frequencies.",
        ),
        timings=timings(
            f"{CASES} inspections, then {HUNCHES} guesses at one bot. "
            "Do not hint that they should stick to its favourite.",
            "Draw the tree of 300 on the board, then rub out the counts and redo it for the second factory.",
        ),
        projector=(
            (2, "Describe the two kinds of bot. Collect guesses at the chance after one repeat."),
            (3, "Inspect six bots, with the class voting on each stamp."),
            (1, "Run the simulation."),
            (4, "Show the tree of 300, then the second factory’s, and end on the closing chart."),
        ),
        discussion=(
            (
                "You stamped a repeater “loyal”, and it was random. Was that a mistake?",
                "No. It was the best call on the evidence, and the best call is sometimes wrong.",
            ),
            (
                "Why do doctors not screen everybody for every rare illness?",
                "With a low base rate, most positives are false.",
            ),
            (
                "Why is it so hard to guess the favourite every time?",
                "It means accepting some misses, while matching keeps alive the hope of a perfect score.",
            ),
        ),
        paper=(
            "In pairs, one student is the bot and secretly tosses a coin: heads is loyal. "
            "They name a first pick.",
            "A loyal bot rolls a die, rolling again on a 6, and repeats on 1 to 4. "
            "A random bot repeats on 1 or 2 out of all six.",
            f"The partner calls loyal or random. Record {CASES} bots, then add up the class’s repeaters, and "
            "the loyal ones among them.",
        ),
        sheet=("Repeated?", "My call", "Loyal?"),
        guesses=(LOYAL, LOYAL, LOYAL, HALF, Fraction(2, 3), Fraction(9, 10), HALF * LOYAL),
    )
