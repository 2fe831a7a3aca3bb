"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.course.loyal_bot.experiment import HALF, LOYAL, RANDOM, updated
from dreamgames.course.loyal_bot.working import bots_tree, expected_bots
from dreamgames.render.numbers import about, out_of


def questions_for() -> tuple[Question, ...]:
    loyal, random, faithful, flukes = expected_bots(HALF, 300)
    quarter, taste = Fraction(1, 4), (Fraction(7, 10), Fraction(2, 10), Fraction(1, 10))
    _, _, some, others = expected_bots(quarter, 300)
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
                bots_tree(quarter),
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


def exit_question() -> Question:
    return ask(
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
            (Fraction(9, 1000), "That is out of everybody. You know that you are among the positives."),
        ),
        solution=(
            "Of 1,000 people, 10 have it, and 9 of them test positive. So do 99 of the other 990.",
            Maths(f"P(allergy | positive) = {out_of(9, 108)} {about(Fraction(9, 108))}"),
        ),
    )
