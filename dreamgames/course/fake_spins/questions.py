"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.render.numbers import about, decimal


def questions_for(p: Fraction, dry: int) -> tuple[Question, ...]:
    q, lots = 1 - p, p.denominator * 10
    spinner = f"A spinner shows a clock face with probability {p}."
    return (
        ask(
            "1",
            f"{spinner} Your last two spins were both clock faces. "
            "What is the probability that the next spin is a clock face?",
            p,
            skill="after-a-run",
            hints=("Has the spinner changed?", "Does the spinner know what happened before?"),
            mistakes=(
                (
                    p**3,
                    "That is for three clock faces, before any spin. Two of them have already happened.",
                    M.COUNTS_THE_PAST,
                ),
                (
                    p**2,
                    "That is for the two spins that have already happened. Think about the next spin.",
                    M.COUNTS_THE_PAST,
                ),
                (0, "A clock face is still possible. It is still on the spinner.", M.DUE),
            ),
            solution=(
                "Spins are independent, so the earlier spins change nothing.",
                Maths(f"P(clock face) = {p}"),
            ),
        ),
        ask(
            "2",
            f"{spinner} You will spin it three times. What is the probability of **no** clock faces?",
            q**3,
            skill="multiply-along",
            hints=(
                f"One spin shows a number with probability {q}.",
                "You need a number and a number and a number. For independent events, multiply.",
            ),
            mistakes=(
                (
                    1 - 3 * p,
                    f"You subtracted {p} for each spin. Then a long gap would be impossible.",
                    M.ADDS_OVERLAP,
                ),
                (p**3, "That is for three clock faces. You need three numbers.", M.COMPLEMENT),
                (q, "That is for one spin. All three spins must show a number.", M.ONE_TRIAL),
                (
                    1 - p**3,
                    "That is for “not three clock faces”. It includes one or two clock faces.",
                    M.WRONG_OPPOSITE,
                ),
            ),
            solution=(Maths(f"{q} × {q} × {q} = {q**3} {about(q**3)}"),),
        ),
        ask(
            "3",
            f"{spinner} What is the probability of **at least one** clock face in four spins?",
            1 - q**4,
            skill="at-least-once",
            hints=(
                "The opposite of “at least one” is “none”.",
                "Find the probability of four numbers, and subtract it from 1.",
            ),
            mistakes=(
                (
                    4 * p,
                    f"You added {p} for each spin. With many spins, that would give more than 1.",
                    M.ADDS_OVERLAP,
                ),
                (q**4, "That is the probability of no clock faces. There is one more step.", M.COMPLEMENT),
                (
                    4 * p * q**3,
                    "That is for exactly one clock face. “At least one” includes two or more.",
                    M.AT_LEAST,
                ),
            ),
            solution=(Maths(f"1 − {' × '.join([str(q)] * 4)} = {1 - q**4} {about(1 - q**4)}"),),
        ),
        ask(
            "4",
            f"{spinner} You will spin it {lots} times in total. The first {lots // 5} spins have no clock "
            f"face. How many clock faces do you now expect in all {lots} spins?",
            (lots - lots // 5) * p,
            "number",
            skill="expect-after-a-start",
            hints=(
                "How many spins are left?",
                "Multiply the spins that are left by the probability. The first spins added no clock faces.",
            ),
            mistakes=(
                (
                    lots * p,
                    "That was right before you began. But later spins do not balance earlier spins.",
                    M.DUE,
                ),
            ),
            solution=(
                Maths(f"0 + {lots - lots // 5} × {p} = {decimal((lots - lots // 5) * p)}"),
                "The spinner does not give extra clock faces after a gap.",
            ),
        ),
        choose(
            "5",
            "A hidden spinner has six equal faces. One, two or three of them are clock faces. "
            "In 120 spins you get 41 clock faces, with none in the last five spins. "
            "What is your best estimate of the probability that the next spin is a clock face?",
            "About 1/3",
            ("About 1/6", "Five spins are very little evidence. Use all 120 spins.", M.SMALL_SAMPLE),
            (
                "About 1/2, because a clock face must come soon",
                "A gap does not change the spinner. Use the results to estimate its faces.",
                M.DUE,
            ),
            (
                "The earlier spins tell you nothing",
                "They do not change the spinner, but they are evidence about its faces.",
                M.IGNORES_CONDITION,
            ),
            letters="ABDC",
            skill="hidden-spinner",
            hints=(
                "What is the relative frequency of a clock face in the 120 spins?",
                "How many clock faces do you expect from each possible spinner in 120 spins?",
            ),
            solution=(
                "The three possible spinners would give about 20, 40 and 60 clock faces. "
                "41 is closest to 40, so the best estimate is two faces out of six.",
            ),
        ),
        choose(
            "6",
            "Which two events are **not** independent?",
            "You take two cards from one pack: the first is a king, and the second is a king",
            (
                "A clock face on the left spinner, and a clock face on the right spinner",
                "One spinner does not change the other spinner.",
                M.DUE,
            ),
            (
                "A clock face on this spin, and a clock face on the next spin",
                "The spinner is exactly the same for the second spin.",
                M.DUE,
            ),
            (
                "A number wins the lottery this week, and the same number wins next week",
                "All the balls go back into the lottery machine each week.",
                M.DUE,
            ),
            letters="BDAC",
            skill="independent-or-not",
            hints=("When does the first event change what is left for the second event?",),
            solution=(
                "A pack has 52 cards, with 4 kings. After you take one king, the probability of a king "
                "changes from 4/52 to 3/51. A spinner does not change.",
            ),
        ),
        explain(
            "why",
            f"{spinner} Sam says, “I have had {2 * dry} spins with no clock face. Long gaps are rare, so my "
            "next spin will probably be a clock face.” Explain why Sam is wrong.",
            f"Spins are independent. A long gap is rare before it starts, but those {2 * dry} spins have "
            f"already happened, and they did not change the spinner. The probability is still {p}.",
            skill="after-a-run",
            hints=("What is different about the spinner now? Use the word “independent”.",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "You throw a fair coin four times, and get four heads. "
        "What is the probability that the next **two** throws are both tails?",
        Fraction(1, 4),
        skill="multiply-along",
        hints=(
            "Think only about the throws that have not happened yet.",
            "The throws are independent, so multiply their probabilities.",
        ),
        mistakes=(
            (
                Fraction(1, 64),
                "That is for all six throws, before the first. Four have already happened.",
                M.COUNTS_THE_PAST,
            ),
            (Fraction(1, 2), "That is for one throw. You need tails twice.", M.ONE_TRIAL),
            (Fraction(1), "Earlier heads do not make tails certain. For “and”, multiply. Do not add.", M.DUE),
        ),
        solution=(
            "The four heads do not change the next throws.",
            Maths("P(tails and tails) = 1/2 × 1/2 = 1/4"),
        ),
    )
