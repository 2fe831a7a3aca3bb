"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.questions.model import Branch, Grid, Maths, Tree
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
    twice = updated(HALF, True, True)
    after, ratio = updated(HALF, True), LOYAL / RANDOM
    return (
        WorkedStep(
            "Imagine 300 bots",
            (
                "It is easier to count bots than to work with probabilities, so imagine 300 bots. "
                "Before you see any evidence, the probability of “loyal” is 1/2. "
                "This is called the **base rate**, or **prior**.",
                bots_tree(HALF),
                "Two paths end in a repeat, so add them.",
                Maths(f"P(repeat) = ({faithful} + {flukes}) ÷ 300 {about(Fraction(faithful + flukes, 300))}"),
            ),
            ponder="Your bot repeated. Is it more likely to be loyal or random? How much more likely?",
            ponder_answer=f"Loyal. {faithful} loyal bots repeat and {flukes} random ones do, "
            f"so it is {decimal(ratio)} times as likely.",
        ),
        WorkedStep(
            "Keep only the bots that repeat",
            (
                f"{faithful} loyal bots repeat, and {flukes} random bots repeat. "
                "Your bot is one of these. We write “the probability of loyal, given a repeat” as "
                "P(loyal | repeat).",
                Maths(f"P(loyal | repeat) = {faithful} ÷ ({faithful} + {flukes}) = {after} {about(after)}"),
                "The probability after the evidence is called the **posterior**. "
                f"It is not {percent(LOYAL)}: that is P(repeat | loyal). "
                "This method is **Bayes’ rule**.",
                Maths("P(loyal | repeat) = P(loyal) × P(repeat | loyal) ÷ P(repeat)"),
            ),
            ponder="The same bot repeats again. Are you now more sure that it is loyal? Can you be certain?",
            ponder_answer=f"More sure, but not certain. The probability is now {percent(twice)}.",
        ),
        WorkedStep(
            "Update again",
            (
                "Find the probability of **all** the evidence for each kind of bot. "
                "Multiply along the path “repeat, then repeat”.",
                Maths(f"loyal: {LOYAL} × {LOYAL} = {LOYAL**2}"),
                Maths(f"random: {RANDOM} × {RANDOM} = {RANDOM**2}"),
                "The two kinds are equally common. So divide the loyal probability by the sum of the two.",
                Maths(f"{LOYAL**2} ÷ ({LOYAL**2} + {RANDOM**2}) {about(twice)}"),
                "You are more sure, but not certain. A switch works in the same way. Its probability is "
                f"{1 - LOYAL} for a loyal bot, and {1 - RANDOM} for a random bot.",
            ),
            ponder="Suppose that a second factory makes only 1 loyal bot in 10. "
            "Is a bot that repeats there still probably loyal?",
            ponder_answer=f"No. Only {few} loyal bots repeat, but {many} random ones do.",
        ),
        WorkedStep(
            "The base rate matters",
            (
                "Now go to a second factory, where only 1 bot in 10 is loyal.",
                bots_tree(Fraction(1, 10)),
                Maths(f"P(loyal | repeat) = {few} ÷ ({few} + {many}) {about(Fraction(few, few + many))}"),
                "The evidence is the same, but now the bot is probably random. "
                "There are so many random bots that most repeats come from them. "
                "Forgetting this is called **base rate neglect**.",
            ),
            ponder="Once you know what a bot likes, how should you guess its picks?",
            ponder_answer="Guess its favourite every time.",
        ),
        WorkedStep(
            "Guess the favourite every time",
            (
                "A bot picks three musicians with probabilities "
                f"{listed([percent(each) for each in TASTE])}. Many people guess each musician with the "
                "same probability as the bot. This is called **matching**. "
                "You are right only when you and the bot choose the same musician.",
                Maths(
                    f"matching: {' + '.join(f'{decimal(s)} × {decimal(s)}' for s in TASTE)} = "
                    f"{decimal(MATCHING)}"
                ),
                Maths(f"always the favourite: {decimal(TASTE[0])}"),
                "The bot will sometimes pick another musician, but you do not know **when**. "
                "In every round, the favourite is the best guess.",
            ),
        ),
        WorkedStep(
            "A quicker way to update",
            (
                "The **odds** are the number of loyal bots for each random bot. "
                f"A loyal bot is ({LOYAL}) ÷ ({RANDOM}) = {decimal(ratio)} times as likely to repeat. "
                f"So each repeat multiplies the odds by {decimal(ratio)}.",
                Grid(
                    "After each repeat, at the first factory",
                    ("Repeats", "Odds, loyal to random", "Probability of loyal"),
                    tuple(
                        (str(n), f"{decimal(ratio**n)} to 1", percent(updated(HALF, *[True] * n)))
                        for n in range(5)
                    ),
                ),
                "The probability gets closer to 1, but never reaches it.",
            ),
            extension=True,
        ),
    )
