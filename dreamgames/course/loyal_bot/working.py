"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.model import Branch, Grid, Maths, Tree, WorkedStep
from dreamgames.course.loyal_bot.experiment import HALF, LOYAL, MATCHING, RANDOM, TASTE, updated
from dreamgames.render.numbers import about, decimal, percent
from dreamgames.wording import listed


def expected_bots(prior: Fraction, bots: int) -> tuple[int, int, int, int]:
    """Loyal bots, random bots, and the repeaters among each."""
    loyal, random = int(bots * prior), int(bots * (1 - prior))
    return loyal, random, int(loyal * LOYAL), int(random * RANDOM)


def bots_tree(prior: Fraction, bots: int = 300) -> Tree:
    loyal, random, faithful, flukes = expected_bots(prior, bots)

    def ends(count: int, repeats: int, chance: Fraction) -> tuple[Branch, ...]:
        return Branch(str(chance), f"{repeats} repeat", marked=True), Branch(
            str(1 - chance), f"{count - repeats} switch"
        )

    kinds = (
        Branch(str(prior), f"{loyal} loyal", ends(loyal, faithful, LOYAL)),
        Branch(str(1 - prior), f"{random} random", ends(random, flukes, RANDOM)),
    )
    return Tree("What to expect", f"{bots} bots", kinds)


def worked_steps() -> tuple[WorkedStep, ...]:
    _, _, faithful, flukes = expected_bots(HALF, 300)
    _, _, few, many = expected_bots(Fraction(1, 10), 300)
    again, fluke_again = (
        expected_bots(Fraction(faithful, faithful + flukes), faithful + flukes)[2],
        flukes * RANDOM,
    )
    after, ratio = updated(HALF, True), LOYAL / RANDOM
    return (
        WorkedStep(
            "Picture a crowd",
            (
                "Chances are slippery and head counts are not, so picture 300 bots. "
                "Before any evidence, half are loyal. That starting chance is the **prior**, or "
                "**base rate**.",
                bots_tree(HALF),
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
                bots_tree(Fraction(1, 10)),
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
