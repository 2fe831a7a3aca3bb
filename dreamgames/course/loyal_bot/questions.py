"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.loyal_bot.experiment import HALF, LOYAL, RANDOM, updated
from dreamgames.course.loyal_bot.working import bots_tree, expected_bots
from dreamgames.render.numbers import about, out_of, percent

_REPEATS = f"A loyal bot repeats with probability {LOYAL}, and a random bot with probability {RANDOM}."


def questions_for() -> tuple[Question, ...]:
    loyal, random, faithful, flukes = expected_bots(HALF, 300)
    quarter, taste = Fraction(1, 4), (Fraction(7, 10), Fraction(2, 10), Fraction(1, 10))
    _, _, some, others = expected_bots(quarter, 300)
    switched = updated(HALF, False)
    return (
        ask(
            "1",
            f"Half the bots are loyal. {_REPEATS} You choose a bot at random. "
            "What is the probability that it repeats?",
            HALF * (LOYAL + RANDOM),
            skill="two-paths-to-evidence",
            hints=(
                "Two paths through the tree end in a repeat.",
                "Multiply along each path, then add the two.",
            ),
            mistakes=(
                (HALF * LOYAL, "That is the loyal path. Random bots repeat too.", M.MISSES_OUTCOMES),
                (LOYAL, "That is for a bot that you know to be loyal.", M.EXTRA_CONDITION),
                (LOYAL * RANDOM, "A bot is one kind or the other, so add the two paths.", M.AND_OR),
            ),
            solution=(Maths(f"{HALF} × {LOYAL} + {HALF} × {RANDOM} = {out_of(faithful + flukes, 300)}"),),
        ),
        ask(
            "2",
            f"Half the bots are loyal. {_REPEATS} A bot **switches** its pick. "
            "What is the probability that it is loyal?",
            switched,
            skill="bayes-rule",
            hints=(
                "Of 300 bots, how many are loyal and switch? How many are random and switch?",
                "Your bot is one of those that switch. What proportion of them are loyal?",
            ),
            mistakes=(
                (1 - LOYAL, "That is P(switch | loyal). You need P(loyal | switch).", M.SWAPS_CONDITION),
                (
                    1 - updated(HALF, True),
                    "That is P(random | repeat). Look at the bots that switch.",
                    M.MISREADS,
                ),
                (
                    HALF * (1 - LOYAL),
                    "Your denominator is all the bots. Use only the bots that switch.",
                    M.AND_GIVEN,
                ),
                (0, "Loyal bots do sometimes switch.", M.PROOF),
            ),
            solution=(
                f"{loyal - faithful} loyal bots switch, and {random - flukes} random ones.",
                Maths(f"{out_of(loyal - faithful, 300 - faithful - flukes)} {about(switched)}"),
            ),
        ),
        ask(
            "3",
            f"At a third factory, 1 bot in 4 is loyal. {_REPEATS} One of its bots repeats. "
            "What is the probability that it is loyal?",
            updated(quarter, True),
            skill="bayes-rule",
            step="The base rate matters",
            hints=(
                "Imagine 300 bots. How many are loyal this time?",
                "Count the loyal bots that repeat, and the random bots that repeat.",
            ),
            mistakes=(
                (
                    updated(HALF, True),
                    "That was for a factory where half are loyal. The base rate has changed.",
                    M.BASE_RATE,
                ),
                (LOYAL, "That is P(repeat | loyal). It ignores the base rate.", M.SWAPS_CONDITION),
                (
                    quarter,
                    "That is the probability before the evidence. Use the repeat too.",
                    M.IGNORES_CONDITION,
                ),
                (
                    quarter * LOYAL,
                    "Your denominator is all the bots. Use only the bots that repeat.",
                    M.AND_GIVEN,
                ),
            ),
            solution=(
                bots_tree(quarter),
                Maths(f"{out_of(some, some + others)} {about(updated(quarter, True))}"),
            ),
        ),
        ask(
            "4",
            f"Half the bots are loyal. {_REPEATS} A bot repeats and then switches. "
            "What is the probability that it is loyal?",
            updated(HALF, True, False),
            skill="two-clues",
            hints=(
                "Find the probability of “repeat, then switch” for each kind of bot.",
                "The two kinds are equally common. So divide the loyal probability by the sum of the two.",
            ),
            mistakes=(
                (
                    HALF,
                    "The repeat and the switch do not cancel. One is stronger evidence than the other.",
                    M.IGNORES_CONDITION,
                ),
                (switched, "That uses only the switch. The repeat still counts.", M.IGNORES_CONDITION),
                (
                    LOYAL * (1 - LOYAL),
                    "That is P(this evidence | loyal). Compare it with P(this evidence | random).",
                    M.SWAPS_CONDITION,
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
            "A bot picks three musicians with probabilities 70%, 20% and 10%. "
            "Leo guesses at random, with the same three probabilities. "
            "What is the probability that his guess is right?",
            sum((share * share for share in taste), Fraction()),
            skill="matching-guesses",
            hints=(
                "He is right when he and the bot both choose the first, or both the second, or "
                "both the third.",
                "Multiply for “both”, and add for “or”.",
            ),
            mistakes=(
                (taste[0], "He would get that by always guessing the favourite.", M.MISREADS),
                (taste[0] ** 2, "He can also be right about the other two.", M.MISSES_OUTCOMES),
                (
                    RANDOM,
                    "That is for guessing all three equally often. Leo does better than that.",
                    M.EQUALLY_LIKELY,
                ),
            ),
            solution=(
                Maths("0.7 × 0.7 + 0.2 × 0.2 + 0.1 × 0.1 = 0.54"),
                "Always guessing the favourite would give him 0.7.",
            ),
        ),
        choose(
            "6",
            "A town has 10 librarians and 300 shop workers. "
            "80% of the librarians love books, and 10% of the shop workers do. "
            "Maya is one of these 310 people, and she loves books. "
            "Which is she more likely to be?",
            "A shop worker, because there are many more shop workers.",
            (
                "A librarian, because librarians are more likely to love books.",
                "A larger proportion of librarians love books. But how many people is that?",
                M.BASE_RATE,
            ),
            (
                "Both are equally likely, because there are two jobs.",
                "Two outcomes do not have to be equally likely.",
                M.EQUALLY_LIKELY,
            ),
            letters="ABC",
            skill="likelier-kind",
            hints=("How many librarians love books? How many shop workers do?",),
            solution=(
                "80% of 10 is 8 librarians. 10% of 300 is 30 shop workers. "
                "So Maya is more likely to be a shop worker.",
            ),
        ),
        explain(
            "why",
            "Half the bots are loyal. A bot repeats, and Ana says that it is loyal. She opens it, and it is "
            "random. Was her call a bad one? Explain.",
            f"No. Of the bots that repeat, {percent(updated(HALF, True))} are loyal, so “loyal” was the best "
            f"call. The other {percent(1 - updated(HALF, True))} are random, so the best call is sometimes "
            "wrong. Judge a call by what she knew when she made it.",
            skill="likelier-kind",
            step="Keep only the bots that repeat",
            hints=("Of the bots that repeat, are more loyal or more random?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "One person in 100 has an allergy. A test is positive (it says “yes”) for 90% of "
        "people who have the allergy. It is also positive for 10% of people who do not. "
        "Your test is positive. What is the probability that you have the allergy?",
        Fraction(9, 108),
        skill="bayes-rule",
        step="The base rate matters",
        hints=(
            "Imagine 1,000 people. How many have the allergy? How many of those test positive?",
            "How many of the rest test positive? Now look only at the positives.",
        ),
        mistakes=(
            (
                Fraction(9, 10),
                "That is P(positive | allergy). It ignores how rare the allergy is.",
                M.SWAPS_CONDITION,
            ),
            (Fraction(1, 100), "That is the probability before the test.", M.IGNORES_CONDITION),
            (
                Fraction(9, 99),
                "The denominator must include everybody who tests positive, with or without the allergy.",
                M.ODDS,
            ),
            (
                Fraction(9, 1000),
                "Your denominator is everybody. Use only the people who test positive.",
                M.AND_GIVEN,
            ),
        ),
        solution=(
            "Of 1,000 people, 10 have it, and 9 of them test positive. So do 99 of the other 990.",
            Maths(f"P(allergy | positive) = {out_of(9, 108)} {about(Fraction(9, 108))}"),
        ),
    )
